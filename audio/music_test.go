package audio

import (
	"math"
	"slices"
	"testing"

	"duskbloom/audio/soundtest"
)

func opening(mix Mix, seconds float64) soundtest.Clip {
	return soundtest.Render(mixerWith(mix), seconds)
}

func TestEveryPieceAndDayIsCleanLevelAndItsOwn(t *testing.T) {
	var mixes []Mix
	for _, piece := range allPieces() {
		mixes = append(mixes, full(piece))
		for day := 2; day <= weekDays && piece.daily(); day++ {
			mixes = append(mixes, Mix{Piece: piece, Day: day, Master: 100, Music: 100})
		}
	}
	var earlier []soundtest.Clip
	for _, mix := range mixes {
		heard := opening(mix, 10)
		if got := heard.Loudness(); math.Abs(got-musicLoudness) > 2 {
			t.Errorf("%+v: %.1f LUFS", mix, got)
		}
		if lean := heard.Channel(0).Loudness() - heard.Channel(1).Loudness(); math.Abs(lean) > 1.5 {
			t.Errorf("%+v: leans %.1f dB to the left", mix, lean)
		}
		if click := heard.Click(); click > noClick {
			t.Errorf("%+v: a click of %.0f dBFS", mix, click)
		}
		if offset := heard.Between(2, 4).Spectrum().Share(func(hertz float64) bool { return hertz < 10 }); offset > -50 {
			t.Errorf("%+v: %.0f dB of the power is under 10 Hz", mix, offset)
		}
		bar := heard.Between(0, 2.5)
		for i, other := range earlier {
			if mixes[i].Piece != mix.Piece && mixes[i].Day != mix.Day {
				continue // they share neither a band nor a tune
			}
			if _, likeness := bar.Find(other); likeness > .75 {
				t.Errorf("%+v opens like %+v: %.2f", mix, mixes[i], likeness)
			}
		}
		earlier = append(earlier, bar)
	}
}

// without returns what a has that b has not.
func without(a, b soundtest.Clip) soundtest.Clip {
	rest := slices.Clone(a)
	for i := range rest {
		rest[i] = [2]float64{a[i][0] - b[i][0], a[i][1] - b[i][1]}
	}
	return rest
}

func TestRipePlantsAndDangerAddVoicesThatCanBeHeard(t *testing.T) {
	layered := func(ripe int, tension float32) soundtest.Clip {
		return opening(Mix{Piece: PlayMusic, Ripe: ripe, Tension: tension, Master: 100, Music: 100}, 5)
	}
	for name, added := range map[string]soundtest.Clip{
		"one ripe":   without(layered(1, 0), layered(0, 0)),
		"two ripe":   without(layered(2, 0), layered(1, 0)),
		"three ripe": without(layered(3, 0), layered(2, 0)),
		"danger":     without(layered(0, 1), layered(0, 0)),
	} {
		if got := added.Loudest(.1) - musicLoudness; got < -7 || got > 2 {
			t.Errorf("%s adds a voice %.1f dB from the music's level", name, got)
		}
	}
}

func TestAChangeOfPieceLeavesNoGap(t *testing.T) {
	m := mixerWith(full(MenuMusic))
	soundtest.Render(m, 2)
	m.Set(full(PlayMusic))
	heard, fresh := soundtest.Render(m, 5), opening(full(PlayMusic), 5)
	old := without(heard, fresh)
	if start, end := old.Between(0, .2).Loudness(), old.Between(4, 5).Loudness(); start < -32 || end > -70 {
		t.Errorf("the old piece is at %.0f LUFS as the new begins and %.0f four seconds on", start, end)
	}
}

func TestARoundPlayedAgainGetsAnotherArrangement(t *testing.T) {
	m := mixerWith(full(PlayMusic))
	soundtest.Render(m, .1)
	m.Set(full(NoMusic))
	if !soundtest.Render(m, 5.5).Between(5.2, 5.5).Silent() {
		t.Error("the music did not stop")
	}
	m.Set(full(PlayMusic))
	second := opening(Mix{Piece: PlayMusic, Day: 2, Master: 100, Music: 100}, 1)
	if _, likeness := soundtest.Render(m, 1.1).Find(second); likeness < .99 {
		t.Errorf("the second round's likeness to the second day is %.2f", likeness)
	}
}

func TestMufflingTakesAwayTheTreble(t *testing.T) {
	treble := func(muffled bool) float64 {
		heard := opening(Mix{Piece: PlayMusic, Muffled: muffled, Master: 100, Music: 100}, 2).Between(.5, 2)
		return heard.Spectrum().Share(func(hertz float64) bool { return hertz > 2000 })
	}
	if lost := treble(false) - treble(true); lost < 15 {
		t.Errorf("the treble is only %.0f dB down", lost)
	}
}

func TestSleepingMusicHoldsItsPlace(t *testing.T) {
	wakeAfter := func(seconds float64) soundtest.Clip {
		m := mixerWith(full(PlayMusic))
		soundtest.Render(m, 1)
		m.Set(Mix{Piece: PlayMusic, Asleep: true, Master: 100, Music: 100})
		if !soundtest.Render(m, seconds).Between(.6, seconds).Silent() {
			t.Error("the music plays in its sleep")
		}
		m.Set(full(PlayMusic))
		return soundtest.Render(m, 1)
	}
	if short := wakeAfter(1); short.Silent() || !slices.Equal(short, wakeAfter(9)) {
		t.Error("the music did not go on from where it fell asleep")
	}
}

func TestTheMusicStandsBackForAJingle(t *testing.T) {
	alone := opening(full(PlayMusic), 4)
	under := without(soundtest.Render(mixerWith(full(PlayMusic), Cue{Sound: Finish}), 4), hear(4, Cue{Sound: Finish}))
	during := under.Between(1, 2).Loudness() - alone.Between(1, 2).Loudness()
	after := under.Between(3, 4).Loudness() - alone.Between(3, 4).Loudness()
	if during > -9 || math.Abs(after) > .5 {
		t.Errorf("the music moves %.1f dB during the jingle and %.1f after it", during, after)
	}
}
