package bot_test

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	. "duskbloom/game/internal/bot" //nolint:revive // the tests read as the package does
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

// hands is what is measured of a bot, in seconds and shares.
type hands struct {
	shots  []float64 // from one click to the next, where it did nothing between
	missed []float64 // 1 for each click that hit nothing
	spans  []float64 // from one turn of its attention to the next
	starts []float64 // before it first does anything
}

func measureHands(name string, dusks uint64) (h hands) {
	seconds := func(ticks int) float64 { return float64(ticks) / float64(sim.Second) }
	rules := rulebook.Default()
	for seed := range dusks {
		options := sim.DefaultOptions(sim.ModeDusk, seed)
		options.Unfallable = true
		w := sim.New(options, rules)
		b, _ := New(name, seed)
		lastClick, lastTurn, inSky, begun := 0, 0, false, false
		b.Play(w, func(cmd sim.Command) {
			misses := w.Tally.Misses
			if w.Step(cmd); !begun && (cmd != sim.Command{}) {
				h.starts, begun = append(h.starts, seconds(w.Tick)), true
			}
			switch {
			case cmd.Click:
				if h.missed = append(h.missed, float64(w.Tally.Misses-misses)); lastClick > 0 {
					h.shots = append(h.shots, seconds(w.Tick-lastClick))
				}
				lastClick = w.Tick
			case !b.Aiming():
				lastClick = 0
			}
			if b.InSky() != inSky {
				if lastTurn > 0 {
					h.spans = append(h.spans, seconds(w.Tick-lastTurn))
				}
				lastTurn, inSky = w.Tick, b.InSky()
			}
		})
	}
	slices.Sort(h.spans)
	return h
}

func TestTheSlowBotsHaveTheHandsThatTheManualGives(t *testing.T) {
	for name, want := range map[string]struct{ shot, missed, leastSpan, mostSpan, stare float64 }{
		"newcomer": {1, 1.0 / 4, 3, 6, 10},
		"casual":   {0.75, 1.0 / 8, 2, 4, 0},
	} {
		h := measureHands(name, 100)
		shot, missed, span, start := stat.Mean(h.shots, nil), stat.Mean(h.missed, nil), h.spans[len(h.spans)/2], slices.Max(h.starts)
		t.Logf("%s: %.2f s a shot, %.3f missed, spans from %.1f s with a median of %.1f, begins within %.1f s", name, shot, missed, h.spans[0], span, start)
		if math.Abs(shot-want.shot) > 0.05 || math.Abs(missed-want.missed) > 0.025 {
			t.Errorf("%s takes %.2f s a shot and misses %.3f, want %v and %v", name, shot, missed, want.shot, want.missed)
		}
		if h.spans[0] < want.leastSpan || span > want.mostSpan {
			t.Errorf("%s turns after %.1f s at the least and %.1f at the median", name, h.spans[0], span)
		}
		if start < want.stare || start > want.stare+3 { // an empty sky gives it nothing to do at first
			t.Errorf("%s begins after up to %.1f s", name, start)
		}
	}
}

func TestTheMetronomeKeepsItsBeatAndNeverAims(t *testing.T) {
	for _, beat := range []sim.Ticks{sim.Second * 8 / 10, 2 * sim.Second} {
		w, shots := sim.New(sim.DefaultOptions(sim.ModeDusk, 1), rulebook.Default()), 0
		b, _ := New("metronome", 1)
		b.KeepBeat(beat)
		b.Play(w, func(cmd sim.Command) {
			if cmd.Click || cmd.Lock != 0 && (w.Tick%int(beat) > int(w.Rules.Click.Haste) || cmd.Lock != cmp.Or(w.Urgent(), sim.NoTarget)) {
				t.Fatalf("with a beat of %d ticks, at tick %d: %+v", beat, w.Tick, cmd)
			}
			if w.Step(cmd); cmd.Lock != 0 {
				shots++
			}
		})
		if shots < 5 || w.Tally.Watered == 0 {
			t.Errorf("with a beat of %d ticks it fires %d times and waters %d", beat, shots, w.Tally.Watered)
		}
	}
}
