package cast

import (
	"image"
	"testing"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// count returns how many of a picture's solid pixels pass a test.
func count(img *image.RGBA, test func(r, g, b int) bool) (n int) {
	for i := 0; i < len(img.Pix); i += 4 {
		if p := img.Pix[i : i+4]; p[3] > 200 && test(int(p[0]), int(p[1]), int(p[2])) {
			n++
		}
	}
	return n
}

func area(b *draw.Batch) int { return count(paint(b), func(_, _, _ int) bool { return true }) }

func TestEachLevelMakesBothPlantAndBedGrander(t *testing.T) {
	for k := range rulebook.Base().Kinds() {
		if !keepable(k) {
			continue
		}
		var plant, bed [4]int
		for level := range bed {
			b := newBatch()
			newPen(b, 0, 0).plant(look.OfKind(k), plantPose{growth: 1, bloom: 1, side: 1, ready: 1, rank: rankOf(level)})
			plant[level] = area(b)
			b.Reset()
			SleepingBed(b, k, nil, level, 0, 0, 1, 0)
			bed[level] = area(b)
			if box := extent(b); max(-box.X, box.X+box.W) > sim.BedWidth/2+16 || -box.Y > sim.PlantHeight+22 {
				t.Errorf("%v at level %d covers %+v", k, level, box)
			}
		}
		for level := 1; level < len(bed); level++ {
			if 100*bed[level] < 105*bed[level-1] || level > 1 && 100*plant[level] < 102*plant[level-1] {
				t.Errorf("%v, from wild to level 3, covers %v pixels, and %v with its bed", k, plant, bed)
			}
		}
	}
}

func TestABossIsToldFromItsMeteorsAndShutFromOpen(t *testing.T) {
	fiery := func(r, g, b int) bool { return r > 80 && 10*g < 6*r && 10*b < 7*r }
	b := newBatch()
	rock(newPen(b, 0, 0), cruise(1))
	if 3*count(paint(b), fiery) < area(b) {
		t.Fatal("a rock is not of the colours that this test looks for")
	}
	for k := range rulebook.Base().Kinds() {
		if !k.Boss() {
			continue
		}
		var pictures []*image.RGBA
		for _, s := range bossStates {
			b.Reset()
			newPen(b, 0, 0).flyer(look.OfKind(k), s)
			if n := count(paint(b), fiery); 30*n > area(b) {
				t.Errorf("%v has %d pixels in a rock's colours", k, n)
			}
			for _, part := range b.Sprites {
				if solid(part) && b.Atlas.Pictures[part.Picture].Page == 0 {
					t.Fatalf("%v keeps picture %d on the page that is always in memory", k, part.Picture)
				}
			}
			pictures = append(pictures, paint(b))
		}
		changed := 0
		for i, shut := range pictures[0].Pix {
			if gap := int(shut) - int(pictures[1].Pix[i]); i%4 == 1 && gap*gap > 60*60 {
				changed++
			}
		}
		if changed < 500 {
			t.Errorf("%v changes only %d pixels as it opens", k, changed)
		}
	}
}

func TestEachGardenerHasAnOutlineOfItsOwnThatFitsItsPortrait(t *testing.T) {
	seen := map[string]outline{}
	for _, who := range rulebook.Base().Gardeners() {
		name := who.String()
		b := newBatch()
		GardenerPortrait(b, name, 0, 0, 200, 1)
		own := outlineOf(b)
		for other, o := range seen {
			if overlap := own.overlap(&o); overlap > 0.7 {
				t.Errorf("%s and %s share %.0f%% of their outline", name, other, 100*overlap)
			}
		}
		seen[name] = own
		for clock := float32(0); clock < 12; clock += 0.53 {
			b.Reset()
			GardenerPortrait(b, name, 0, 0, 100, clock)
			if box := extent(b); max(-box.X, -box.Y, box.X+box.W, box.Y+box.H) > 60 {
				t.Errorf("%s at %.2f s covers %+v in a box of 100", name, clock, box)
			}
		}
	}
}
