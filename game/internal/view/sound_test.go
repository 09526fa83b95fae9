package view

import (
	"regexp"
	"slices"
	"testing"

	"duskbloom/audio"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/sfx"
)

// patience does only what the almanac tells its reader to try: it pops a meteor that has sunk low, or that passes a creature.
func patience(w *sim.World) sim.Command {
	for _, m := range w.Meteors {
		passes := func(c sim.Creature) bool { return c.Pos.Sub(m.Pos).Within(sim.Px(80)) }
		if len(w.Creatures) == 0 && m.Pos.Y > w.Rules.Stardust.Low+sim.Px(20) || slices.ContainsFunc(w.Creatures, passes) {
			return sim.Command{Click: true, X: int16(m.Pos.X.Int()), Y: int16(m.Pos.Y.Int())}
		}
	}
	return sim.Command{}
}

func TestEveryKindsOwnSoundsAreCuedInItsExhibit(t *testing.T) {
	heard := map[string]bool{}
	for kind := range rulebook.Base().Kinds() {
		options := sim.DefaultOptions(sim.ModeExhibit, 1)
		options.Exhibit = kind
		players := []func(*sim.World) sim.Command{patience}
		for _, name := range []string{"idle", "spam", "expert", "harvest-at-once"} {
			players = append(players, newBot(t, name).Command)
		}
		for _, player := range players {
			s := sceneOf(options)
			for range 30 * sim.Second {
				if boss := s.Boss(); boss != nil && s.Clock > 20*sim.Second {
					boss.Health = 1 // however it is tuned, its end is heard
				}
				for i := range s.Plants {
					if p := &s.Plants[i]; p.Kind == kind && p.State == sim.Ripe && s.Clock == 20*sim.Second {
						p.State, p.Stage = sim.Thirsty, p.Stages-1 // so that one which stands all day ripens too
					}
				}
				s.play(player(s.World))
				for _, cue := range s.view.Cues() {
					heard[cue.Sound.String()] = true
				}
			}
		}
	}
	for _, thing := range pack.Base().Things {
		for _, table := range regexp.MustCompile(`(?m)^\[(.+)\]\nweight`).FindAllSubmatch(thing.File("sounds.toml"), -1) {
			// No exhibit has grafts or talk. The tests of cascades and of faces hear those.
			if cue := string(table[1]); cue != "gift" && cue != "speak" && !heard[thing.Name+"."+cue] {
				t.Errorf("%s.%s is never cued", thing.Name, cue)
			}
		}
	}
}

func TestCuesPanWithPositionAndAreHandedOverOnce(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.happen(sim.Event{Type: sim.EventFootstep, Pos: spot(0, sim.FeetY)}, sim.Event{Type: sim.EventFootstep, Pos: spot(960, sim.FeetY)})
	if got, want := s.view.Cues(), []audio.Cue{{Sound: audio.Footstep, Pan: -1}, {Sound: audio.Footstep, Pan: 0.5}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if again := s.view.Cues(); len(again) > 0 {
		t.Errorf("%v are cued twice", again)
	}
}

func TestMusicFollowsRipePlantsAndTheCitysHealth(t *testing.T) {
	s := newScene(sim.ModeDusk)
	if mix := sfx.Music(s.World); mix != (audio.Mix{Piece: audio.PlayMusic, Day: 1}) {
		t.Errorf("a calm day has %+v", mix)
	}
	s.plant(1, rulebook.Base().Kind("sunberry"), sim.Ripe)
	s.plant(2, rulebook.Base().Kind("weed"), sim.Ripe)
	s.City.Health = 10
	if mix := sfx.Music(s.World); mix.Ripe != 1 || mix.Tension != 1 {
		t.Errorf("one ripe crop and a failing city have %+v", mix)
	}
}

func TestEachBossHasMusicOfItsOwn(t *testing.T) {
	pieces := map[audio.Piece]*sim.Kind{audio.NoMusic: nil}
	for kind := range rulebook.Base().Kinds() {
		if !kind.Boss() {
			continue
		}
		s := newScene(sim.ModeDusk)
		s.Meteors = []sim.Meteor{{ID: 1, Kind: kind}}
		piece := sfx.Music(s.World).Piece
		if other, taken := pieces[piece]; taken {
			t.Errorf("%v has the music of %q", kind, other)
		}
		pieces[piece] = kind
	}
}
