package audio

import (
	"math"
	"slices"
	"testing"

	"duskbloom/audio/soundtest"
)

func hear(seconds float64, cues ...Cue) soundtest.Clip {
	return soundtest.Render(mixerWith(full(NoMusic), cues...), seconds)
}

func TestEverySoundHasItsWeightAndSoftEdges(t *testing.T) {
	for _, s := range allSounds() {
		r := s.recipe
		heard := hear(float64(r.seconds())+.1, Cue{Sound: s})
		if off := heard.Loudest(.1) - musicLoudness - float64(r.weight); math.Abs(off) > 1 {
			t.Errorf("sound %v is off its weight: its decibels should be %.1f", s, float64(r.decibels)-off)
		}
		if peak, click := heard.Peak(), heard.Click(); peak > -2.5 || click > noClick {
			t.Errorf("sound %v peaks at %.1f dBFS, with a click of %.0f", s, peak, click)
		}
		if harsh := heard.Spectrum().Share(func(hertz float64) bool { return hertz > 5000 }); harsh > -10 {
			t.Errorf("sound %v has %.0f dB of its power above 5 kHz", s, harsh)
		}
	}
}

func TestEveryNoteOfEveryTakeIsInKey(t *testing.T) {
	fMajor := []int{5, 7, 9, 10, 0, 2, 4}
	for _, s := range allSounds() {
		for take := range 14 {
			for _, n := range s.perform(nil, Cue{Sound: s, Step: take}, take, 0) {
				for _, pitch := range []float32{n.Pitch, n.Pitch + n.Glide} {
					if !n.Patch.Unpitched && (pitch != float32(int(pitch)) || !slices.Contains(fMajor, int(pitch)%12)) {
						t.Errorf("sound %v, take %d, plays pitch %v", s, take, pitch)
					}
				}
			}
		}
	}
}

// voiceprint is a coarse spectrogram of a sound's first half second, scaled to a length of one.
func voiceprint(s Sound) (levels []float64) {
	const window = .04
	heard := hear(.5, Cue{Sound: s})
	var total float64
	for at := 0.; at+window < .5; at += window / 2 {
		for _, power := range heard.Between(at, at+window).Spectrum() {
			levels, total = append(levels, power), total+power
		}
	}
	for i := range levels {
		levels[i] = math.Sqrt(levels[i] / total)
	}
	return levels
}

func TestNoTwoSoundsAreAlike(t *testing.T) {
	prints := map[Sound][]float64{}
	for i, s := range allSounds() {
		prints[s] = voiceprint(s)
		for _, other := range allSounds()[:i] {
			var likeness float64
			for i, level := range prints[s] {
				likeness += level * prints[other][i]
			}
			if likeness > .8 {
				t.Errorf("sounds %v and %v have a likeness of %.2f", other, s, likeness)
			}
		}
	}
}

func TestAChainClimbsThePentatonicScale(t *testing.T) {
	for step, want := range []float64{72, 74, 77, 79, 81, 84, 86, 89, 91, 93, 96, 96} {
		if got := hear(.3, Cue{Sound: Pop, Step: step}).Spectrum().Pitch(); math.Abs(got-want) > .15 {
			t.Errorf("step %d sounds pitch %.2f, want %v", step, got, want)
		}
	}
}

func TestPopsOfOneFrameAreHeardInTurn(t *testing.T) {
	heard := hear(1, Cue{Sound: Pop}, Cue{Sound: Pop, Step: 2}, Cue{Sound: Pop, Step: 4})
	for i := range 3 {
		at, _ := heard.Find(hear(.1, Cue{Sound: Pop, Step: 2 * i}))
		if want := float64(i) * float64(Pop.gap); math.Abs(at-want) > .01 {
			t.Errorf("pop %d comes at %.3f s, want %.3f", i, at, want)
		}
	}
}

func TestAFloodOfOneCueIsHeardOnce(t *testing.T) {
	if !slices.Equal(hear(.5, slices.Repeat([]Cue{{Sound: Impact}}, 500)...), hear(.5, Cue{Sound: Impact})) {
		t.Error("500 impacts in a frame differ from one")
	}
}

func TestRepeatsVary(t *testing.T) {
	for _, s := range allSounds() {
		take := func(n int) phrase { return s.perform(nil, Cue{Sound: s}, n, 0) }
		if take(0)[0].Level == take(1)[0].Level || take(1)[0].Level == take(2)[0].Level {
			t.Errorf("sound %v repeats itself", s)
		}
	}
	m := mixerWith(full(NoMusic), Cue{Sound: Footstep})
	first := soundtest.Render(m, .5).Between(0, .1)
	m.Play(Cue{Sound: Footstep})
	if _, likeness := soundtest.Render(m, .2).Find(first); likeness > .95 {
		t.Errorf("two footsteps have a likeness of %.2f", likeness)
	}
}

func TestSoundsPanButStayInBothEars(t *testing.T) {
	for pan, want := range map[float32][2]float64{-1: {6, 14}, 0: {-1.5, 1.5}, 1: {-14, -6}} {
		heard := hear(.3, Cue{Sound: Pop, Pan: pan})
		if lean := heard.Channel(0).Loudness() - heard.Channel(1).Loudness(); lean < want[0] || lean > want[1] {
			t.Errorf("pan %v leans %.1f dB to the left", pan, lean)
		}
	}
}

func TestASoundStartsWithinAFrameAndEndsInExactSilence(t *testing.T) {
	heard := hear(5, Cue{Sound: Pop})
	if start := heard.Between(0, .008).Peak(); start < heard.Peak()-4 {
		t.Errorf("the first 8 ms peak at %.0f dBFS and the whole at %.0f", start, heard.Peak())
	}
	if !heard.Between(4.8, 5).Silent() {
		t.Error("it never ends")
	}
}
