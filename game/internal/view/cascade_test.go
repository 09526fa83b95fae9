package view

import (
	"slices"
	"testing"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/geom"
	"duskbloom/render/draw"
)

func TestEachScionsGiftFliesAndIsNamedAndHeardInItsOwnVoice(t *testing.T) {
	scions := 0
	for scion := range rulebook.Base().Kinds() {
		stock := rulebook.Base().Kind("sunberry")
		if scion == stock {
			stock = rulebook.Base().Kind("spitter")
		}
		if !stock.Bears(scion) {
			continue
		}
		scions++
		s := newScene(sim.ModeSeason)
		s.plant(4, stock, sim.Ripe)
		s.happen(sim.Event{Type: sim.EventGift, Kind: scion, Bed: 4, Pos: spot(576, sim.RootY), To: spot(576, sim.RootY), Count: 1})
		if s.wait(0.3); len(s.near(cast.Gift(scion), geom.Root(4), 400)) != 2 { // in the air, and beside its name
			t.Errorf("%v's gift is not seen", scion)
		}
		s.mustRead(t, "Gift: "+describe.GiftName(scion).String())
		if !slices.ContainsFunc(s.view.Cues(), func(c audio.Cue) bool { return c.Sound.String() == scion.Name+".gift" }) {
			t.Errorf("%v's gift is not heard", scion)
		}
	}
	if scions < 12 {
		t.Errorf("only %d plants can be scions", scions)
	}
}

func TestACascadeIsCountedAndClimbsTheScaleAndItsEndIsCheered(t *testing.T) {
	const length = 8
	s, base := newScene(sim.ModeSeason), rulebook.Base()
	for s.Cascade < length {
		s.Cascade++
		s.happen(sim.Event{Type: sim.EventMoment, Kind: base.Kind("spitter"), Other: base.Kind("dewcap"), Bed: s.Cascade, Count: s.Cascade})
		s.wait(0.3)
	}
	if len(s.near(art.MarkBloom, geom.Root(length), sim.BedWidth)) != 1 || !s.reads("Cascade: 8 in a row") {
		t.Error("no flower counts it at its latest bed")
	}
	if steps := s.steps(audio.Moment); !slices.Equal(steps, []int{0, 1, 2, 3, 4, 5, 6, 7}) {
		t.Errorf("its moments sound at steps %v", steps)
	}
	s.Cascade = 0
	s.happen(sim.Event{Type: sim.EventCascade, Count: length})
	s.wait(0.5)
	if s.mustRead(t, "Cascade of 8"); !s.heard(audio.GreatCascade) || len(s.all(art.MarkBloom)) > 0 {
		t.Error("its end is not marked")
	}
}

func TestACascadesTagsKeepOffTheGardener(t *testing.T) {
	base := rulebook.Base()
	for bed := range sim.Beds {
		s := newScene(sim.ModeSeason)
		s.Gardener.Pos.X, s.Cascade = sim.BedX(bed), sim.LeastCascade
		s.Gardener.Prev = s.Gardener.Pos
		s.happen()
		at := spot(sim.BedX(bed).Int(), sim.RootY)
		s.happen(
			sim.Event{Type: sim.EventMoment, Kind: base.Kind("spitter"), Other: base.Kind("dewcap"), Bed: bed, Count: s.Cascade},
			sim.Event{Type: sim.EventGift, Kind: base.Kind("dewcap"), Bed: bed, Pos: at, To: at, Count: 1},
		)
		s.wait(0.4)
		s.mustRead(t, "Gift: Rain", "Cascade: 3 in a row")
		for _, piece := range s.find(func(s draw.Sprite) bool { _, lettered := letter(s); return lettered }) {
			if pivot(piece).Sub(geom.Root(bed)).Len() < 45 {
				t.Fatalf("at bed %d a letter is on the gardener, at %v", bed, pivot(piece))
			}
		}
	}
}
