package view

import (
	"iter"
	"os"
	"regexp"
	"slices"
	"testing"

	"duskbloom/game/internal/alloctest"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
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

func TestEveryEventHasAReactionThatIsSeenOrHeard(t *testing.T) {
	for kind := range eventTypes() {
		if reactions[kind] == nil {
			t.Fatalf("event %d has no reaction", kind)
		}
		s := sceneAfter(kind)
		v := s.view
		seen := v.particles.Len()+len(v.flashes)+len(v.labels) > 0 || v.hud.banner.life > 0
		if ofTheSky := kind == sim.EventShower || kind == sim.EventLull; !seen && len(v.cues) == 0 && !ofTheSky {
			t.Errorf("event %d passes unnoticed", kind)
		}
	}
}

func TestEveryEffectThatTheCodeNamesIsInTheFileAndShows(t *testing.T) {
	code, err := os.ReadFile("effects.go")
	names := regexp.MustCompile(`Effect += "(.*)"`).FindAllSubmatch(code, -1)
	if err != nil || len(names) == 0 {
		t.Fatal("no names:", err)
	}
	for _, name := range names {
		v := New(1)
		if v.fire(Effect(name[1]), site{}); v.particles.Len()+len(v.flashes) == 0 {
			t.Errorf("the effect %s shows nothing", name[1])
		}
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
	s.view.Raised, s.list.Lights = true, slices.Grow(s.list.Lights, 256)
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
		Music(s.World)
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
