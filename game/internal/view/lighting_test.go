package view

import (
	"slices"
	"testing"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/scenery"
	"duskbloom/render/draw"
)

func (s *scene) drawAt(hour float32) *draw.List {
	s.view.FixedHour = &hour
	s.list.Reset()
	s.view.Draw(s.list, s.World, 1, s.pointer)
	return s.list
}

func litAt(list *draw.List, x, y float32) bool {
	return slices.ContainsFunc(list.Lights, func(l draw.Light) bool { return (vec{l.X - x, l.Y - y}).Len() < l.Radius/2 })
}

func TestMeteorsAlwaysShineAndTheGardenOnlyAtDusk(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.rock(900, 420)
	s.plant(1, rulebook.Base().Kind("sunberry"), sim.Ripe)
	s.wait(2)
	for _, hour := range []float32{0.1, 1} {
		list := s.drawAt(hour)
		if meteor, fruit := litAt(list, 900, 420), litAt(list, geom.Root(1).X(), 570); !meteor || fruit != (hour == 1) {
			t.Errorf("at hour %v the meteor shines: %v, and the fruit: %v", hour, meteor, fruit)
		}
	}
}

func TestABlastShinesUnlessFlashesAreOff(t *testing.T) {
	for _, off := range []bool{false, true} {
		s := newScene(sim.ModeDusk)
		s.view.NoFlashes = off
		s.happen(sim.Event{Type: sim.EventBlast, Pos: spot(600, 300), Amount: 100, Count: 1})
		if lit := litAt(s.drawAt(0), 600, 300); lit == off {
			t.Errorf("flashes off: %v; lit: %v", off, lit)
		}
		if s.wait(1); litAt(s.drawAt(0), 600, 300) {
			t.Error("the light has not died")
		}
	}
}

func TestDuskDimsNoThreatAndHighContrastDimsNoPlant(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.rock(900, 200)
	for _, sprite := range s.drawAt(1).World.Sprites {
		if (vec{sprite.X - 900, sprite.Y - 200}).Len() < 40 && !sprite.Glows() {
			t.Errorf("picture %d of the meteor is dimmed", sprite.Picture)
		}
	}
	s.view.HighContrast = true
	list := s.drawAt(1)
	veiled := slices.ContainsFunc(list.Scenery.Sprites, func(sp draw.Sprite) bool {
		return sp.Picture == draw.Square && sp.ScaleX == sim.Width && sp.Color.A > 128
	})
	if list.Ambient != (draw.Color{}) || len(list.Lights) > 0 || !veiled {
		t.Errorf("in high contrast the ambient is %v, with %d lights; the land is veiled: %v", list.Ambient, len(list.Lights), veiled)
	}
}

func TestShadowsPartAndLengthenAndGoWithTheSuns(t *testing.T) {
	s := newScene(sim.ModeDusk)
	reach := func(hour float32) (left, right float32) {
		for _, run := range s.drawAt(hour).World.Runs {
			left, right = min(left, run.Shadow.DX), max(right, run.Shadow.DX)
		}
		return left, right
	}
	earlyLeft, earlyRight := reach(0)
	lateLeft, lateRight := reach(0.8)
	if left, right := reach(1); !(lateLeft < earlyLeft && earlyLeft < 0 && 0 < earlyRight && earlyRight < lateRight) || left != right {
		t.Errorf("they reach %v to %v early, %v to %v late, and %v to %v at sunset", earlyLeft, earlyRight, lateLeft, lateRight, left, right)
	}
}

func TestNightFallsBetweenDaysAndLiftsAtOnce(t *testing.T) {
	s := newScene(sim.ModeSeason)
	s.Phase = sim.PhaseShop
	s.wait(3)
	night := s.view.hour(s.World)
	s.Phase = sim.PhasePlaying
	if s.happen(); night != scenery.Night || s.view.hour(s.World) > 0.1 {
		t.Errorf("the hour is %v at night and %v after it", night, s.view.hour(s.World))
	}
}
