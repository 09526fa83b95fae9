package view

import (
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"duskbloom/game/internal/alloctest"
	"duskbloom/game/internal/particles"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/sfx"
)

func eventTypes() iter.Seq[sim.EventType] {
	return func(yield func(sim.EventType) bool) {
		for kind := sim.EventSpawn; int(kind) < sim.EventTypeCount; kind++ {
			if !yield(kind) {
				return
			}
		}
	}
}

// sceneAfter returns a season's scene in which one event of a type has just happened.
func sceneAfter(kind sim.EventType) *scene {
	s := newScene(sim.ModeSeason)
	s.plant(3, rulebook.Base().Kind("sunberry"), sim.Ripe).Dust = 2
	count := 3
	if kind == sim.EventDeal {
		count = int(sim.ChooseSell)
	}
	s.happen(sim.Event{
		Type: kind, Kind: rulebook.Base().Kind("rock"), Other: rulebook.Base().Kind("sunberry"), Bed: 3, Pos: spot(450, 300), To: spot(450, 500), Amount: 10, Count: count,
		Card: rulebook.Base().Card("splash"),
	})
	return s
}

func TestEveryEventIsSeenOrHeard(t *testing.T) {
	for kind := range eventTypes() {
		if kind == sim.EventShower || kind == sim.EventLull {
			continue // the sky itself shows them
		}
		s := sceneAfter(kind)
		quiet := sceneAfter(sim.EventLull).sprites()
		if slices.Equal(s.sprites(), quiet) && s.view.effects.Particles.Len() == 0 && len(s.view.Cues()) == 0 {
			t.Errorf("event %d passes unnoticed", kind)
		}
	}
}

func TestEveryEffectThatTheCodeNamesIsInTheFile(t *testing.T) {
	files, _ := filepath.Glob("*/*.go")
	named, found := regexp.MustCompile(`(?:\.Fire\w*\(|effect: )"([\w-]+)"`), false
	for _, file := range files {
		code, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range named.FindAllSubmatch(code, -1) {
			if found = true; len(particles.Builtin().Playing(string(name[1]))) == 0 {
				t.Errorf("%s names the effect %s, which does not exist", file, name[1])
			}
		}
	}
	if !found {
		t.Error("no names were found")
	}
}

func seasonOptions() sim.Options {
	options := sim.DefaultOptions(sim.ModeSeason, 1)
	options.Unfallable = true
	return options
}

func TestWatchingASeasonChangesNothingAndLeavesNoSpriteBroken(t *testing.T) {
	s, unwatched, player := sceneOf(seasonOptions()), sceneOf(seasonOptions()), newBot(t, "average")
	s.pointer = Pointer{X: 600, Y: 300, Active: true, Reticle: true}
	for n := 0; s.Phase != sim.PhaseOver && s.Day <= rulebook.Default().Season.Days(); n++ {
		command := player.Command(s.World)
		s.play(command)
		unwatched.Step(command)
		if n%7 > 0 {
			continue
		}
		for _, sprite := range s.sprites() {
			if sum := sprite.X + sprite.Y + sprite.ScaleX + sprite.ScaleY + sprite.Angle; !(sum > -1e5 && sum < 1e5) {
				t.Fatalf("tick %d draws %+v", s.Tick, sprite)
			}
		}
	}
	if s.Hash() != unwatched.Hash() {
		t.Error("the view changed the world")
	}
}

// lateSeason returns a scene at the start of a season's last day, and a frame of play in it.
func lateSeason(t testing.TB) (*scene, func()) {
	s, player := sceneOf(seasonOptions()), newBot(t, "average")
	for s.Day < rulebook.Default().Season.Days() {
		s.Step(player.Command(s.World))
	}
	s.view.MeteorsOnTop, s.list.Lights = true, slices.Grow(s.list.Lights, 256)
	s.list.World.Sprites = slices.Grow(s.list.World.Sprites, 8192)
	s.list.Interface.Sprites = slices.Grow(s.list.Interface.Sprites, 2048)
	return s, func() {
		s.play(player.Command(s.World))
		if len(s.Meteors) > 0 {
			x, y := s.Meteors[0].Pos.Float()
			s.pointer = Pointer{X: x, Y: y, Active: true, Reticle: true}
		}
		s.draw()
		s.view.Cues()
		sfx.Music(s.World)
	}
}

func TestFramesOfPlayAllocateNothing(t *testing.T) {
	_, frame := lateSeason(t)
	allocations := alloctest.Find(func() {
		for range 25 * sim.Second {
			frame()
		}
	})
	if allocations != "" {
		t.Error("allocations:", allocations)
	}
}

func BenchmarkFrame(b *testing.B) {
	s, frame := lateSeason(b)
	for range 20 * sim.Second {
		frame()
	}
	for b.Loop() {
		s.view.Advance(tick)
		s.draw()
	}
}

func TestTwoViewsCanChangePlacesAsARewindHasThemDo(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.plant(3, rulebook.Base().Kind("sunberry"), sim.Ripe)
	s.wait(1)
	s.draw()
	past := s.view.Blank(1, 0)
	*s.view, *past = *past, *s.view
	s.Plants[3], s.Tick, s.view.HighContrast = sim.Plant{}, 0, true

	unmoved := newScene(sim.ModeDusk)
	unmoved.view.HighContrast = true
	if got, want := s.sprites(), unmoved.sprites(); !slices.Equal(got, want) {
		t.Errorf("it draws %d sprites, and a view that has not moved draws %d", len(got), len(want))
	}
}
