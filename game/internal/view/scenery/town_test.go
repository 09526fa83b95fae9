package scenery

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// all returns the sprites of a picture that can be seen, in either layer.
func (s *stage) all(p draw.Picture) []draw.Sprite {
	return slices.DeleteFunc(slices.Concat(s.list.Scenery.Sprites, s.list.World.Sprites), func(sp draw.Sprite) bool {
		return sp.Picture != p || sp.Color.IsClear()
	})
}

func TestAGroundLiesUnderItsBedsAloneInAnyLight(t *testing.T) {
	for name, ground := range grounds {
		for _, m := range []Moment{{}, {Hour: Night}, {Dim: true, Lean: true}} {
			s := newStage()
			s.Moment = m
			s.Ground, s.Special[2], s.Special[7] = name, true, true
			s.play(0)
			if got := s.all(ground.back); len(got) != 2 || got[0].X != site(2).X() || got[1].X != site(7).X() || got[0].Color.B < 160 {
				t.Errorf("%s in %+v is drawn as %+v", name, m, got)
			}
		}
	}
}

func TestAllThatBlowsGoesWithATownsWind(t *testing.T) {
	for _, wind := range []float32{-0.8, 0.8} {
		s := newStage()
		s.Land, s.Wind, s.Weather = look.Highmoor, wind, "gale" // whose own wind is to the right
		s.play(2)
		for _, p := range []draw.Picture{art.GroundSock, art.GroundGust, art.LifePennant} {
			if got := s.all(p); len(got) == 0 || got[0].ScaleX*wind < 0.4 {
				t.Errorf("in a wind of %v picture %d is drawn as %+v", wind, p, got)
			}
		}
		if lean := s.all(art.LifeKite)[0].X - highmoor.kites[0].at().X(); lean*wind < 50 {
			t.Errorf("in a wind of %v a kite is %v from its anchor", wind, lean)
		}
		before := s.all(art.LifeDash)[0]
		if s.play(0); (s.all(art.LifeDash)[0].X-before.X)*wind <= 0 {
			t.Errorf("the gale blows against a wind of %v", wind)
		}
		for _, m := range []Moment{{Wind: wind, Dim: true}, {Wind: wind, Calm: true}} {
			s.Moment = m
			if s.play(0); len(s.all(art.GroundGust)) > 0 || len(s.all(art.GroundSock)) == 0 {
				t.Errorf("%+v should have windsocks and no gusts", m)
			}
		}
	}
}

func TestTheTideWarnsCoversItsBedsAndGoes(t *testing.T) {
	s := newStage()
	for _, step := range []struct {
		tide      Tide
		low, high float32 // rows that its surface is between
	}{{Coming, sim.RootY + 20, sim.RootY}, {Covered, highWaterY + 5, highWaterY - 5}} {
		s.Tide[0], s.Tide[1] = step.tide, step.tide
		s.play(1)
		crests := s.all(art.GroundCrest)
		for _, c := range crests {
			if c.Y > step.low+2 || c.Y < step.high || c.X > 2*sim.BedWidth+16 {
				t.Errorf("at tide %d there is a wave at %v, %v", step.tide, c.X, c.Y)
			}
		}
		if len(crests) < 5 {
			t.Errorf("tide %d has %d waves", step.tide, len(crests))
		}
	}
	s.Tide = [sim.Beds]Tide{}
	if s.play(1.1); len(s.all(art.GroundTide)) > 0 {
		t.Error("the tide has not gone out")
	}
}

func TestAnEmptiedDistrictIsLeftAndStandsWholeDarkAndShuttered(t *testing.T) {
	const left, hurt = 3, 6
	for land, l := range landscapes {
		s := newStage()
		s.Land, s.Hour, s.Empty[left], s.Ruin[left], s.Ruin[hurt] = look.Landscape(land), 1, true, 0.5, 0.5
		if s.play(3); len(s.all(art.FolkBoat)) == 0 {
			t.Errorf("landscape %d: nobody is seen to leave", land)
		}
		s.Won = true // which mends all else
		s.play(voyageSeconds)
		plan := l.districts[left]
		if s.standing(left) != storeys || len(s.all(plan.windows(foot))) > 0 || len(s.all(plan.shutters())) != 1 || len(s.all(art.FolkBoat)) > 0 {
			t.Errorf("landscape %d: the district is not deserted", land)
		}
		if len(s.all(l.districts[hurt].shutters())) > 0 {
			t.Errorf("landscape %d: a district that was only hurt is shuttered", land)
		}
		s.Empty[left] = false
		if s.play(voyageSeconds); len(s.all(plan.windows(foot))) == 0 || len(s.all(plan.shutters())) > 0 {
			t.Errorf("landscape %d: settlers have not opened it up", land)
		}
	}
}

func TestOnlyThoseWhoAreLeftComeOutToEat(t *testing.T) {
	s := newStage()
	s.Empty[0], s.Empty[9] = true, true
	if s.play(3); len(s.all(art.FolkDinerGreen)) > 0 {
		t.Error("they eat before they are fed")
	}
	s.Fed = true
	s.play(2)
	eating := slices.Concat(s.all(diners[0]), s.all(diners[1]), s.all(diners[2]))
	if len(eating) != 2*(sim.Beds-2) || slices.ContainsFunc(eating, func(d draw.Sprite) bool { return d.X < sim.BedWidth }) {
		t.Errorf("those who eat are %+v", eating)
	}
}

func TestTheShieldLastsAsLongAsTheGraceAndAFizzleLess(t *testing.T) {
	s := newStage()
	s.Grace = 1
	s.React(&sim.Event{Type: sim.EventSpared, Pos: sim.Vec{X: sim.Px(300)}})
	if s.play(0.2); len(s.all(art.FolkShield)) != sim.Beds || len(s.all(art.FolkRing)) != 1 || s.all(art.FolkRing)[0].X != 300 {
		t.Errorf("the shield is %+v, and the fizzle %+v", s.all(art.FolkShield), s.all(art.FolkRing))
	}
	s.Grace = 0
	if s.play(fizzleSeconds); len(s.all(art.FolkShield))+len(s.all(art.FolkRing)) > 0 {
		t.Error("something is left")
	}
}

// Without a graphics card every pixel of World is paid for in every frame.
func TestWhatMovesCoversLittleOfTheScreen(t *testing.T) {
	for _, thing := range pack.Base().Things {
		if thing.Category != pack.Days {
			continue
		}
		for _, m := range []Moment{
			{Land: look.Highmoor, Wind: 0.8},
			{Land: look.Tidewater, Tide: [sim.Beds]Tide{Covered, Covered, Covered, 7: Coming, Coming, Coming}},
			{Ground: "pond", Special: [sim.Beds]bool{2: true, true, true, true, true, true}},
		} {
			s := newStage()
			s.Moment = m
			s.Weather, s.Lean, s.Fed, s.Grace = thing.Name, true, true, 1
			s.play(1)
			var area float32
			for _, sp := range s.list.World.Sprites {
				quad := s.list.World.Atlas.Pictures[sp.Picture].Quad
				if sp.Picture == art.GroundTide { // each sprite is a third of it, and runs off the screen
					quad.W, quad.H = quad.W/3, sim.Height-sp.Y
				}
				area += mgl32.Abs(quad.W * sp.ScaleX * quad.H * sp.ScaleY)
			}
			if share := area / (sim.Width * sim.Height); share > 0.5 {
				t.Errorf("%s in landscape %d covers %.2f of it", thing.Name, m.Land, share)
			}
		}
	}
}
