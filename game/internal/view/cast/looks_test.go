package cast

import (
	"fmt"
	"testing"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

func newBatch() *draw.Batch { return &draw.Batch{Atlas: look.Atlas()} }

func TestEveryKindHasALookThatSuitsItsFamily(t *testing.T) {
	accents, fruits := map[draw.Color]*sim.Kind{}, map[draw.Picture]*sim.Kind{}
	for k := range rulebook.Base().Kinds() {
		l := look.OfKind(k)
		rigged := l.Form == look.Plant && plantRigs[l.Rig] != nil || l.Form.Flies() && flyerRigs[l.Rig] != nil || l.Form == look.Fixture && (l.Rig == cityRig || l.Rig == gardenerRig)
		if l != look.BuiltIn(k.String()) || l.Rig != "" && !rigged {
			t.Errorf("%v has no look for its family, or names a rig, %q, that rigs.go lacks", k, l.Rig)
		}
		if other, taken := accents[l.Accent.Color]; taken {
			t.Errorf("%v has no accent of its own (see %v)", k, other)
		}
		if other, taken := fruits[l.Fruit]; isPlant(k) && (taken || l.Fruit == art.StandInBerry) {
			t.Errorf("%v has no fruit of its own (see %v)", k, other)
		}
		accents[l.Accent.Color], fruits[l.Fruit] = k, k
	}
}

func TestNoTwoSilhouettesAreAlike(t *testing.T) {
	// Outlines are centred and brought to one size first, so a mere resize or recolour of another fails.
	const mostOverlap = 0.8
	figures := map[string]outline{}
	for k := range rulebook.Base().Kinds() {
		if !isPlant(k) {
			b := newBatch()
			Portrait(b, k, 0, 0, 200, 1)
			figures[k.String()] = outlineOf(b)
			continue
		}
		for _, stage := range stages {
			if look.OfKind(k).Rig == "" && stage.name != "ripe" {
				continue // one picture has one outline
			}
			b := newBatch()
			newPen(b, 0, 0).plant(look.OfKind(k), stage.pose)
			figures[fmt.Sprint(k, ", ", stage.name)] = outlineOf(b)
		}
	}
	worst, pair := 0.0, ""
	for nameA, a := range figures {
		for nameB, b := range figures {
			if nameA >= nameB {
				continue
			}
			overlap := a.overlap(&b)
			if overlap > mostOverlap {
				t.Errorf("%s and %s share %.0f%% of their outline", nameA, nameB, 100*overlap)
			}
			if overlap > worst {
				worst, pair = overlap, nameA+" and "+nameB
			}
		}
	}
	t.Logf("the closest of %d silhouettes are %s, at %.0f%%", len(figures), pair, 100*worst)
}

func TestPortraitsFillTheirBoxAndStayInIt(t *testing.T) {
	const size = 100
	for k := range rulebook.Base().Kinds() {
		slack := float32(8) // by which a flame may pass the edge
		if look.OfKind(k).Rig == gardenerRig {
			slack = 16 // at the top of a jump
		}
		for clock := float32(0); clock < 12; clock += 0.29 {
			b := newBatch()
			Portrait(b, k, 0, 0, size, clock)
			box := extent(b)
			if reach := max(-box.X, -box.Y, box.X+box.W, box.Y+box.H); reach > size/2+slack || max(box.W, box.H) < size*0.6 {
				t.Errorf("%v at %.2f s covers %+v in a box of %d", k, clock, box, size)
				break
			}
		}
	}
}

func TestPlantsKeepToTheirBeds(t *testing.T) {
	const overhang = 16
	for k := range rulebook.Base().Kinds() {
		if !isPlant(k) {
			continue
		}
		for _, stage := range stages {
			b := newBatch()
			newPen(b, 0, 0).plant(look.OfKind(k), stage.pose)
			if box := extent(b); max(-box.X, box.X+box.W) > sim.BedWidth/2+overhang || -box.Y > sim.PlantHeight+overhang {
				t.Errorf("%v, %s, covers %+v", k, stage.name, box)
			}
		}
	}
}

func TestMeteorsAreAsLargeAsTheirHitAreaAndShowOnAnySky(t *testing.T) {
	for k := range rulebook.Base().Kinds() {
		if k.Family() != sim.FamilyMeteor {
			continue
		}
		b := newBatch()
		newPen(b, 0, 0).flyer(look.OfKind(k), cruise(1))
		dark, bright := contrasts(b)
		if box := extent(b); min(box.W, box.H) < 52 || dark < 150 || bright < 150 {
			t.Errorf("%v is %.0fx%.0f, with %d dark and %d bright pixels", k, box.W, box.H, dark, bright)
		}
	}
}
