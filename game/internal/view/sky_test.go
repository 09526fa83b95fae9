package view

import (
	"fmt"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/sounds"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

func tinted(s draw.Sprite) bool { return s.Tint == paint.HoverTint }

func TestOnlyTheMeteorUnderTheCursorIsTinted(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.rock(300, 200)
	s.rock(800, 200)
	for _, pointer := range []Pointer{{X: 500, Y: 200, Active: true}, {X: 300, Y: 200}} {
		if s.pointer = pointer; len(s.find(tinted)) > 0 {
			t.Errorf("pointer %+v tints something", pointer)
		}
	}
	s.pointer = Pointer{X: 310, Y: 210, Active: true}
	found := s.find(tinted)
	if len(found) == 0 || s.view.Hover().ID != s.Meteors[0].ID {
		t.Fatalf("%d sprites are tinted and the hover is %+v", len(found), s.view.Hover())
	}
	for _, sprite := range found {
		if pivot(sprite).Sub(vec{300, 200}).Len() > 40 {
			t.Errorf("a sprite at %v is tinted", pivot(sprite))
		}
	}
}

func TestMeteorOnAnEdgeIsDrawnTintedAndTrailedOnBothSides(t *testing.T) {
	for _, pointerX := range []float32{4, sim.Width - 4} {
		s := newScene(sim.ModeMeteors)
		s.rock(6, 200)
		s.pointer = Pointer{X: pointerX, Y: 200, Active: true}
		for _, side := range []vec{{6, 200}, {sim.Width + 6, 200}} {
			body := s.find(func(sprite draw.Sprite) bool { return tinted(sprite) && pivot(sprite).Sub(side).Len() < 30 })
			if trail := s.near(art.LightRibbon, side, 30); len(body) == 0 || len(trail) == 0 {
				t.Errorf("pointer at %v: %d tinted sprites and %d of trail at %v", pointerX, len(body), len(trail), side)
			}
		}
	}
}

func TestTrailFollowsItsMeteorThroughAWrap(t *testing.T) {
	s := newScene(sim.ModeMeteors)
	m := s.rock(sim.Width-20, 200)
	for range 60 {
		m.Pos = m.Pos.Add(m.Vel)
		m.Pos.X = sim.WrapX(m.Pos.X)
		m.Prev = m.Pos.Sub(m.Vel)
		s.happen()
	}
	if len(s.near(art.LightRibbon, vec{sim.Width - 40, 175}, 30)) == 0 {
		t.Error("no trail is left on the side that the meteor came from")
	}
	if across := s.near(art.LightRibbon, vec{sim.Width / 2, 200}, 450); len(across) > 0 {
		t.Errorf("the trail crosses the field, at %v", pivot(across[0]))
	}
}

func TestTrailOutlivesItsMeteorForAMoment(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.rock(600, 300)
	s.happen()
	s.Meteors = nil
	if s.wait(0.1); len(s.all(art.LightRibbon)) == 0 {
		t.Error("the trail vanished with its meteor")
	}
	if s.wait(0.5); len(s.all(art.LightRibbon)) > 0 {
		t.Error("the trail never faded")
	}
}

func TestHoverLightsTheBedBeneathAndSaysWhetherDustWouldHelp(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.rock(450, 420)
	s.pointer = Pointer{X: 450, Y: 420, Active: true}
	if len(s.all(art.LightColumn)) > 0 || !s.reads("Stardust wasted: no plant") {
		t.Error("an empty bed is lit, or not named")
	}
	s.plant(3, rulebook.Base().Kind("sunberry"), sim.Ripe).Dust = 2
	s.happen()
	if len(s.near(art.LightColumn, geom.Root(3), 30)) != 1 || len(s.all(art.MarkCross)) > 0 || !s.reads(fmt.Sprint("×", 2+s.Rules.Pinch())) {
		t.Error("a plant that dust would feed is not lit and promised its next multiple")
	}
	s.Jam = 10
	s.draw()
	if s.wait(0.2); len(s.all(art.LightColumn)) > 0 || s.reads(fmt.Sprint("×", 2+s.Rules.Pinch())) {
		t.Error("dust is promised after a miss")
	}
}

func TestShockRingStopsAtTheBlastsRadius(t *testing.T) {
	for _, radius := range []int{60, 90} {
		s := newScene(sim.ModeDusk)
		s.happen(sim.Event{Type: sim.EventBlast, Pos: spot(600, 300), Amount: radius, Count: 1})
		var widest float32
		for range 40 {
			for _, ring := range s.near(art.LightRing, vec{600, 300}, 1) {
				widest = max(widest, ring.ScaleX*atlas.Pictures[art.LightRing].Quad.W/2)
			}
			s.happen()
		}
		if mgl32.Abs(widest-float32(radius)) > 6 {
			t.Errorf("a blast of radius %d shows a ring of %v", radius, widest)
		}
	}
}

func chain(places int) (events []sim.Event) {
	for place := 1; place <= places; place++ {
		events = append(events, sim.Event{Type: sim.EventPop, Kind: rulebook.Base().Kind("rock"), Pos: spot(600, 300), Amount: 10 * place, Count: place})
	}
	return append(events, sim.Event{Type: sim.EventBlast, Pos: spot(600, 300), Amount: 90, Count: places})
}

func TestChainShowsRisingScoresApartAndClimbsTheScale(t *testing.T) {
	s := newScene(sim.ModeMeteors)
	s.happen(chain(3)...)
	s.wait(0.4)
	for _, score := range []string{"+10", "+20", "+30", "Chain of 3"} {
		if !s.reads(score) {
			t.Errorf("%q is not shown", score)
		}
	}
	signs := s.find(func(sprite draw.Sprite) bool { r, _ := letter(sprite); return r == '+' && sprite.Color != paint.Ink })
	for i, a := range signs {
		for _, b := range signs[:i] {
			if gap := mgl32.Abs(a.Y - b.Y); gap < 22 {
				t.Errorf("two scores are %v apart", gap)
			}
		}
	}
	if steps := s.steps(audio.Pop); !slices.Equal(steps, []int{0, 1, 2}) {
		t.Errorf("the pops are at steps %v", steps)
	}
}

func TestChainWithAftershocksIsCelebratedOnce(t *testing.T) {
	s := newScene(sim.ModeSeason)
	events := chain(3)
	s.happen(append(events, events[3], events[3])...)
	s.wait(0.3)
	chains := s.find(func(sprite draw.Sprite) bool { r, _ := letter(sprite); return r == 'h' && sprite.Color != paint.Ink })
	if rings := len(s.all(art.LightRing)); rings != 3 || len(chains) != 1 {
		t.Errorf("%d rings and %d labels of a chain, want 3 and 1", rings, len(chains))
	}
}

func TestChainHoldsThePictureFor50msWhileTheRulesRunOn(t *testing.T) {
	for places, wantHeld := range map[int]int{1: 0, 2: 3} {
		s := newScene(sim.ModeDusk)
		m := s.rock(100, 100)
		s.draw()
		shown, held := s.view.frame.Place(&m.Body), 0
		events := chain(places)
		for range 20 {
			m.Prev, m.Pos = m.Pos, m.Pos.Add(m.Vel)
			s.happen(events...)
			s.draw()
			now := s.view.frame.Place(&m.Body)
			held += int(curve.If(now.Sub(shown).Len() < 0.01))
			shown, events = now, nil
		}
		if held != wantHeld || shown != geom.Point(m.Pos) {
			t.Errorf("a chain of %d holds %d frames, and leaves a meteor at %v drawn at %v", places, held, geom.Point(m.Pos), shown)
		}
	}
}

func TestMissIsShownAtTheCursorUntilItsJamEnds(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.play(sim.Command{Click: true, X: 300, Y: 300})
	s.pointer = Pointer{X: 700, Y: 250, Active: true}
	ticks, jam := 0, int(s.Jam)
	for ; ticks < 2*jam && len(s.near(art.MarkCross, vec{700, 250}, 45)) > 0; ticks++ {
		s.play(sim.Command{})
	}
	if jam == 0 || ticks != jam || !s.heard(audio.Miss) {
		t.Errorf("the miss shows for %d ticks, want %d; heard: %v", ticks, jam, s.heard(audio.Miss))
	}
}

func TestReticleIsDrawnOnlyWhenAskedFor(t *testing.T) {
	s := newScene(sim.ModeDusk)
	for want, reticle := range []bool{false, true} {
		s.pointer = Pointer{X: 400, Y: 300, Active: true, Reticle: reticle}
		if got := len(s.near(art.MarkReticle, vec{400, 300}, 0)); got != want {
			t.Errorf("%d reticles with Reticle %v", got, reticle)
		}
	}
}

var impact = sim.Event{Type: sim.EventImpact, Kind: rulebook.Base().Kind("rock"), Pos: spot(450, sim.ImpactY), Bed: 3, Amount: 10}

func TestImpactShakesBurnsSmokesAndLeavesAMark(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.happen(impact)
	if s.draw(); (vec{s.list.ShakeX, s.list.ShakeY}).Len() < 1 {
		t.Error("no shake")
	}
	at := geom.Point(impact.Pos)
	if s.wait(0.5); len(s.near(art.BitFlame, at, 60)) == 0 || len(s.near(art.BitPuff, at, 120)) == 0 || !s.reads("-10") {
		t.Error("fire, smoke or the damage is missing")
	}
	if s.wait(10); len(s.near(art.MarkScorch, at, 40)) != 1 || len(s.all(art.BitFlame)) > 0 || s.list.ShakeX != 0 {
		t.Error("ten seconds on there should be a scorch mark, and calm")
	}
}

func TestAssistsTurnShakeAndFlashesOff(t *testing.T) {
	for _, off := range []bool{false, true} {
		s := newScene(sim.ModeDusk)
		s.view.NoShake, s.view.NoFlashes = off, off
		s.happen(append(chain(1), impact)...)
		flashes := len(s.all(art.LightFlare)) + len(s.near(art.LightEdge, vec{0, geom.Middle.Y()}, 100))
		if shakes := s.list.ShakeX != 0 || s.list.ShakeY != 0; shakes == off || (flashes == 0) != off {
			t.Errorf("assists %v: shakes %v, %d flashes", off, shakes, flashes)
		}
	}
}

func TestEffectsNeverHideAMeteor(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.rock(450, 480)
	s.plant(3, rulebook.Base().Kind("sunberry"), sim.Thirsty)
	s.pointer = Pointer{X: 450, Y: 480, Active: true}
	s.happen(append(chain(3), impact)...)
	s.wait(0.1)
	s.draw()
	world := s.list.World.Sprites
	for _, sprite := range world[slices.IndexFunc(world, tinted):] {
		if pivot(sprite).Sub(vec{450, 480}).Len() > 40 {
			t.Errorf("picture %d at %v is drawn after the meteor", sprite.Picture, pivot(sprite))
		}
	}
	for _, sprite := range s.list.Interface.Sprites {
		if _, ok := letter(sprite); ok && pivot(sprite).Sub(vec{450, 480}).Len() < 36 {
			t.Errorf("a label covers the meteor, at %v", pivot(sprite))
		}
	}
	// Particles are drawn over meteors, so none may be half as large as one.
	const largest = 48 * 48 / 2
	for _, e := range s.view.Effects.Effects {
		for _, sp := range e.Sprays {
			quad := atlas.Pictures[sp.Picture].Quad
			if area := quad.W * quad.H * sp.Size[1] * sp.Size[1]; area > largest {
				t.Errorf("%s has particles that cover %v", e.Name, area)
			}
		}
	}
}

func TestMeteorsStandStillOnceTheGameIsOver(t *testing.T) {
	s := newScene(sim.ModeMeteors)
	m := s.rock(400, 300)
	s.Phase = sim.PhaseOver
	for _, phase := range []float32{0, 0.5} {
		s.view.Draw(s.list, s.World, phase, Pointer{})
		if at := s.view.frame.Place(&m.Body); at != geom.Point(m.Pos) {
			t.Errorf("at phase %v the meteor is drawn at %v", phase, at)
		}
	}
}

func TestMeteorsShowAndSoundTheirPlans(t *testing.T) {
	for name, c := range map[string]struct {
		arrange func(s *scene, m *sim.Meteor)
		picture draw.Picture
		at      vec
		sound   audio.Sound
	}{
		"seeker": {func(s *scene, m *sim.Meteor) {
			s.plant(7, rulebook.Base().Kind("sunberry"), sim.Ripe)
			m.Kind, m.State, m.Bed = rulebook.Base().Kind("seeker"), sim.Hunting, 7
		}, draw.Stroke, vec{680, 360}, sounds.Of("", sounds.Any, sounds.Hunt)},
		"lodestone": {func(s *scene, m *sim.Meteor) {
			m.Puller = 1001
			s.rock(700, 200).Kind = rulebook.Base().Kind("lodestone")
			s.pointer = Pointer{X: 700, Y: 200, Active: true}
		}, art.BitChevron, vec{480, 200}, sounds.Of("", sounds.Any, sounds.Pull)},
		"driftbell": {func(s *scene, m *sim.Meteor) {
			s.plant(3, rulebook.Base().Kind("driftbell"), sim.Ripe)
			m.Slowed = true
		}, draw.Disc, vec{400, 200}, sounds.Of("", sounds.Any, sounds.Slow)},
	} {
		s := newScene(sim.ModeDusk)
		m := s.rock(400, 200)
		s.happen()
		before := len(s.near(c.picture, c.at, 70))
		c.arrange(s, m)
		if s.wait(0.6); len(s.near(c.picture, c.at, 70)) <= before || !s.heard(c.sound) {
			t.Errorf("%s: %d sprites before, %d after; heard: %v", name, before, len(s.near(c.picture, c.at, 70)), s.heard(c.sound))
		}
	}
}

func TestALowQualityPictureLosesItsHalosButNoThreat(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.rock(400, 300)
	s.plant(2, rulebook.Base().Kind("sunberry"), sim.Ripe)
	s.wait(1)
	isHalo := func(s draw.Sprite) bool { return s.Picture == art.CommonHaze && s.Color.A == 0 }
	count := func() [3]int {
		return [3]int{len(s.find(isHalo)), len(s.all(art.LightRibbon)), len(s.all(art.MarkRipe)) + len(s.all(art.LightComa))}
	}
	full := count()
	s.view.LowQuality = true
	if lean := count(); full[0] == 0 || lean[0] != 0 || lean[1] != full[1]/2 || lean[2] != full[2] {
		t.Errorf("halos, links of trail and signs: %v in full, %v at low quality", full, lean)
	}
}

// The copy that goes over the interface is cut off at the field's top.
func TestAMeteorAboveTheFieldOfATallScreenKeepsItsBodyOnEitherTier(t *testing.T) {
	bodies := func(low bool) (count int) {
		s := newScene(sim.ModeDusk)
		s.list.Fill(1280, 960)
		s.view.MeteorsOnTop, s.view.LowQuality = true, low
		s.rock(640, -4)
		s.draw()
		for _, sprite := range s.list.World.Sprites {
			if sprite.Color.A == 255 && (vec{sprite.X - 640, sprite.Y + 4}).Len() < 36 {
				count++
			}
		}
		return count
	}
	if low, high := bodies(true), bodies(false); high == 0 || low != high {
		t.Errorf("its body is %d sprites on low and %d on high", low, high)
	}
}
