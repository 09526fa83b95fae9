package scenery

import (
	"testing"

	"duskbloom/assets"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// A landscape counts on the order of the parts in its sheets, which the compiler cannot check.
func TestEachLandscapeFindsItsPicturesOnAPageOfItsOwn(t *testing.T) {
	pictures, owners := assets.PagedAtlas().Pictures, map[uint16]bool{0: true}
	for land, l := range landscapes {
		page := pictures[l.soil].Page
		if owners[page] {
			t.Errorf("landscape %d shares page %d", land, page)
		}
		owners[page] = true
		rows := func(p draw.Picture) (top, bottom float32) {
			if pictures[p].Page != page {
				t.Errorf("landscape %d: picture %d is on page %d, not %d", land, p, pictures[p].Page, page)
			}
			return pictures[p].Quad.Y, pictures[p].Quad.Y + pictures[p].Quad.H
		}
		for i, plan := range l.districts {
			var last float32
			for storey := range storeys {
				top, bottom := rows(plan.walls(storey))
				if lit, _ := rows(plan.windows(storey)); top >= last || lit < top-8 || lit > bottom {
					t.Errorf("landscape %d, district %d: storey %d spans %v to %v, with windows from %v", land, i, storey, top, bottom, lit)
				}
				last = top
			}
			if top, bottom := rows(plan.shutters()); top > -25 || bottom > 0 {
				t.Errorf("landscape %d, district %d: its shutters span %v to %v", land, i, top, bottom)
			}
			if _, bottom := rows(plan.glints()); bottom < 10 {
				t.Errorf("landscape %d, district %d: its glints are not in the water", land, i)
			}
		}
		for _, p := range []draw.Picture{l.far.body, l.mid.body, l.near, l.soil} {
			if q := pictures[p].Quad; q.X > Extent.X || q.X+q.W < Extent.X+Extent.W {
				t.Errorf("landscape %d: picture %d spans only %v", land, p, q)
			}
		}
		if _, bottom := rows(l.soil); bottom < Extent.Y+Extent.H {
			t.Errorf("landscape %d: the soil ends at %v", land, bottom)
		}
	}
}

func TestSeedsVisitEachLandscapeInTurn(t *testing.T) {
	for seed, want := range map[uint64]look.Landscape{1: look.Lakeside, 2: look.Oasis, 3: look.Fjord, 4: look.Lakeside, 5: look.Oasis} {
		if got := LandOf(&sim.World{Options: sim.Options{Seed: seed}}); got != want {
			t.Errorf("seed %d is played in %d, want %d", seed, got, want)
		}
	}
}

func TestEveryWeatherCanBeSeen(t *testing.T) {
	for _, thing := range pack.Base().Things {
		drifts := look.Of(thing.Name, look.Day).Weather.Drifts
		if thing.Category != pack.Days || thing.Name == "clear" {
			continue
		} else if len(drifts) == 0 {
			t.Fatalf("%s has no drift", thing.Name)
		}
		s, picture := newStage(), drifts[0].Picture.Picture()
		calm := count(s.list.World, picture)
		s.Weather = thing.Name
		if s.play(0); count(s.list.World, picture) < calm+15 {
			t.Errorf("%s puts nothing on the air", thing.Name)
		}
	}
}

func TestTheGardenDarkensAndThenItsLanternsAreLit(t *testing.T) {
	s := newStage()
	noon := s.list.Ambient
	s.Hour = 1
	if s.play(0); noon != draw.White || s.list.Ambient.R > 160 || count(s.list.World, art.LifeLamp) > 0 {
		t.Errorf("the light goes from %v to %v, with %d lanterns up", noon, s.list.Ambient, count(s.list.World, art.LifeLamp))
	}
	s.Hour = Night
	if s.play(0); count(s.list.World, art.LifeLamp) != sim.Beds+1 || len(s.list.Lights) != sim.Beds+1 {
		t.Errorf("the night has %d lanterns and %d lights", count(s.list.World, art.LifeLamp), len(s.list.Lights))
	}
}
