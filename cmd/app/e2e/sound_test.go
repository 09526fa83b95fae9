//go:build linux

package e2e

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"duskbloom/assets"
	"duskbloom/audio"
	"duskbloom/audio/soundtest"
	"duskbloom/cmd/app/internal/rig"
)

// recognised is how like its sample a stretch of the recording must be.
const recognised = 0.6

// launchHeard starts a game whose sound device is a recording.
func launchHeard(t *testing.T, settings string, args ...string) (*rig.Game, *soundtest.Sink) {
	t.Helper()
	sink, d := soundtest.StartSink(t), rig.NewDesktop(t)
	d.Env = append(d.Env, sink.Env()...)
	d.Settings(settings)
	return d.Launch(append([]string{"--fps", "20"}, args...)...), sink
}

func TestWithNoSoundDeviceTheGamePlaysOnAfterOneNotice(t *testing.T) {
	t.Parallel()
	g := rig.Launch(t, "--mode", "dusk")
	noticed := g.Wait("the notice", func(s rig.State) bool { return len(s.Notices) > 0 })
	g.Wait("play to go on", func(s rig.State) bool { return s.Tick > noticed.Tick+60 })
	g.Close()
	if said := g.Stderr(); !strings.Contains(said, "No sound device") || strings.Count(said, "\n") != 1 {
		t.Errorf("the game said %q", said)
	}
}

// checkMusic looks for a snatch of a piece's opening in what is played from a time on.
func checkMusic(t *testing.T, sink *soundtest.Sink, from float64, piece audio.Piece) {
	t.Helper()
	var heard soundtest.Clip
	rig.Until(t, "enough music", func() bool {
		// A busy machine leaves gaps of dead silence, and the music goes on after each from where it was.
		heard = slices.DeleteFunc(sink.Heard(from, sink.Now()+0.5), func(frame [2]float64) bool { return frame == [2]float64{} })
		return heard.Seconds() > 6
	})
	mixer, best := audio.NewMixer(), 0.0
	mixer.Set(audio.Mix{Piece: piece, Master: 100, Music: 100})
	opening := soundtest.Render(mixer, 4)
	for at := 2.0; at < 4 && best < recognised; at += 0.25 {
		_, likeness := heard.Find(opening.Between(at, at+0.25))
		best = max(best, likeness)
	}
	if best < recognised {
		t.Errorf("the piece is not in the recording: the best likeness is %.2f", best)
	}
}

func TestTheMenuAndPlayEachHaveTheirMusic(t *testing.T) {
	t.Parallel()
	g, sink := launchHeard(t, "[audio]\neffects = 0\n[game]\ntutorial_offered = true\n", "--seed", "1")
	g.WaitScreen("menu")
	checkMusic(t, sink, 0, audio.MenuMusic)

	g.Click("Play")
	g.Click("Meteors")
	g.WaitScreen("play")
	checkMusic(t, sink, sink.Now(), audio.PlayMusic)
}

// An effect is a sound and the event that it belongs to.
type effect struct {
	sound    audio.Sound
	seconds  float64 // of its start that tell it from the others
	happened func(rig.State) bool
}

func sunberryRipening(t *testing.T) audio.Sound {
	t.Helper()
	var recipes map[string]audio.Recipe
	if file, err := fs.ReadFile(assets.Base(), "plants/sunberry/sounds.toml"); err != nil || toml.Unmarshal(file, &recipes) != nil {
		t.Fatal("the sunberry's sounds cannot be read:", err)
	}
	sound, _ := recipes["ripen"].Sound("ripen")
	return sound
}

func anyObject(kind, state string) func(rig.State) bool {
	return func(s rig.State) bool { _, found := s.Find(is(kind, state)); return found }
}

// likeness says how like the effect anything in a clip is, whichever step of the scale it was on.
func (e effect) likeness(clip soundtest.Clip) (best float64) {
	for step := range 3 {
		mixer := audio.NewMixer()
		mixer.Set(audio.Mix{Master: 100, Effects: 100})
		mixer.Play(audio.Cue{Sound: e.sound, Step: step})
		sample := soundtest.Render(mixer, e.seconds)
		_, whole := clip.Find(sample)
		_, high := treble(clip).Find(treble(sample))
		best = max(best, whole, high)
	}
	return best
}

// treble takes a clip's second difference, which brings a faint, high sound out from under lower ones.
func treble(clip soundtest.Clip) soundtest.Clip {
	high := make(soundtest.Clip, len(clip))
	for i := 2; i < len(clip); i++ {
		for side := range high[i] {
			high[i][side] = clip[i][side] - 2*clip[i-1][side] + clip[i-2][side]
		}
	}
	return high
}

// listenFor plays until every effect's event has happened, and removes those that were heard at it, and better than before it.
func listenFor(t *testing.T, effects map[string]effect, args ...string) {
	t.Helper()
	g, sink := launchHeard(t, "[audio]\nmusic = 0\n[game]\nround_seconds = 30\nspeed = 150\ncity_health = 500\n", args...)
	times := map[string]float64{}
	g.Wait("the round to end", func(s rig.State) bool {
		for name, e := range effects {
			if times[name] == 0 && e.happened(s) {
				times[name] = sink.Now()
			}
		}
		return len(times) == len(effects) || s.Screen == "gameover"
	})
	sink.Heard(sink.Now(), sink.Now()+1.5)
	g.Close()
	for name, at := range times {
		before, then := effects[name].likeness(sink.Heard(at-2, at-0.7)), effects[name].likeness(sink.Heard(at-0.7, at+1.5))
		if t.Logf("%s: likeness %.2f before its event, %.2f at it", name, before, then); then > max(before, recognised) {
			delete(effects, name)
		}
	}
}

func TestEachEffectSoundsAtItsEvent(t *testing.T) {
	t.Parallel()
	// The halves of the game are heard apart, so that fewer sounds lie over each other.
	for _, round := range []struct {
		mode, bot string
		effects   map[string]effect
	}{
		{"garden", "expert", map[string]effect{
			"walking":    {audio.Footstep, 0.08, anyObject("gardener", "walking")},
			"watering":   {audio.Water, 0.1, func(s rig.State) bool { return s.Tally.Watered > 0 }},
			"growing":    {sunberryRipening(t), 0.15, anyObject("sunberry", "ripe")},
			"harvesting": {audio.Harvest, 0.15, func(s rig.State) bool { return s.Tally.Harvested > 0 }},
			"points":     {audio.Points, 0.08, func(s rig.State) bool { return s.Tally.Harvested > 0 }}, // as the fruit reaches the score
			"uprooting":  {audio.Uproot, 0.15, func(s rig.State) bool { return s.Tally.Uprooted > 0 }},
		}},
		{"garden", "idle", map[string]effect{
			"wilting":   {audio.Wilt, 0.15, anyObject("", "wilted")},
			"finishing": {audio.Finish, 0.6, func(s rig.State) bool { return s.TimeLeft == 0 }},
		}},
		{"meteors", "novice", map[string]effect{
			"popping": {audio.Pop, 0.1, func(s rig.State) bool { return s.Tally.Popped > 0 }},
		}},
		{"meteors", "idle", map[string]effect{
			"impact": {audio.Impact, 0.1, func(s rig.State) bool { return s.Tally.Impacts > 0 }},
		}},
	} {
		t.Run(round.mode+" "+round.bot, func(t *testing.T) {
			t.Parallel()
			// Only an effect's first playing is a known wave, and another may drown it: then a new round tries again.
			for seed := 1; seed <= 6 && len(round.effects) > 0; seed++ {
				listenFor(t, round.effects, "--mode", round.mode, "--bot", round.bot, "--seed", fmt.Sprint(seed))
			}
			for name := range round.effects {
				t.Errorf("%s was never heard", name)
			}
		})
	}
}

func TestTheBusiestPlayNeverClips(t *testing.T) {
	t.Parallel()
	const loudest = "[audio]\nmaster = 100\nmusic = 100\neffects = 100\n"
	g, sink := launchHeard(t, loudest+"[game]\nspeed = 150\nplayers = 2\nround_seconds = 300\n[assists]\nunfallable_city = true\n",
		"--bot", "spam", "--difficulty", "hard", "--seed", "1")
	g.Wait("a long spell of play", func(s rig.State) bool { return s.Tick > 1200 })
	if peak := sink.Heard(0, sink.Now()).Peak(); peak > -1 || peak < -20 {
		t.Errorf("the peak is %.1f dBFS", peak)
	}
}

func TestLosingTheSoundDeviceCostsANoticeAndNoBusyLoop(t *testing.T) {
	t.Parallel()
	g, sink := launchHeard(t, calm, "--bot", "expert", "--seed", "1")
	g.Wait("some sound", func(rig.State) bool { return !sink.Heard(0, sink.Now()).Silent() })
	withSound := busyness(g)
	sink.Unplug()
	g.WaitStderr("sound device has gone")
	rig.Until(t, "the game to be no busier than it was with sound", func() bool { return busyness(g) < withSound+0.1 })
	lost := g.Now()
	g.Wait("play to go on", func(s rig.State) bool { return s.Tick > lost.Tick+30 })
	g.Close()
}

func TestVolumeZeroIsSilence(t *testing.T) {
	t.Parallel()
	g, sink := launchHeard(t, "[audio]\nmaster = 0\n[game]\nspeed = 150\n", "--bot", "expert", "--seed", "1")
	g.Wait("some noisy play", func(s rig.State) bool { return s.Tally.Watered > 0 && s.Tally.Popped > 0 })
	if heard := sink.Heard(0, sink.Now()+0.5); !heard.Silent() || g.Stderr() != "" {
		t.Errorf("the peak is %.1f dBFS, and the game said %q", heard.Peak(), g.Stderr())
	}
}
