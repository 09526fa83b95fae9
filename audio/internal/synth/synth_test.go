package synth

import (
	"math"
	"testing"

	"duskbloom/audio/soundtest"
)

func record(seconds float32, next func(*Stereo)) (c soundtest.Clip) {
	var s Stereo
	for range int(seconds / BlockSeconds) {
		next(&s)
		for i := range s.L {
			c = append(c, [2]float64{float64(s.L[i]), float64(s.R[i])})
		}
	}
	return c
}

func held(wave Wave, pitch float32) Note {
	patch := &Patch{Partials: [5]Partial{{Wave: wave, Ratio: 1, Level: 1}}, Attack: .01, Release: .01}
	return Note{Patch: patch, Pitch: pitch, Length: 10, Level: .5}
}

func solo(n Note, seconds float32) soundtest.Clip {
	bus := NewBus(1, 2)
	bus.Play(n)
	return record(seconds, bus.Render)
}

func TestTonesAreInTuneAndDoNotAlias(t *testing.T) {
	for _, wave := range []Wave{Sine, Warm, Hollow} {
		for pitch := float32(45); pitch < 140; pitch += 7 {
			heard := solo(held(wave, pitch), .7).Between(.1, .7)
			if pitch > 93 && heard.Peak() < -200 {
				continue // left out, since it would have folded back
			}
			spectrum, hertz := heard.Spectrum(), float64(Hertz(pitch))
			stray := spectrum.Share(func(f float64) bool { return math.Abs(math.Remainder(f, hertz)) > 15 })
			if got := spectrum.Pitch(); math.Abs(got-float64(pitch)) > .12 || stray > -80 {
				t.Errorf("wave %d at pitch %v sounds %.2f, with %.0f dB off its harmonics", wave, pitch, got, stray)
			}
		}
	}
}

func TestTheReverbIsWideAndDiesInItsTime(t *testing.T) {
	n := held(Noise, 81)
	n.Length, n.Patch.Reverb = .05, 1
	heard := solo(n, 2)
	if fall := heard.Between(.4, .7).Loudness() - heard.Between(1.4, 1.7).Loudness(); math.Abs(fall-30) > 4 {
		t.Errorf("a two-second reverb falls %.0f dB in a second", fall)
	}
	tail := heard.Between(.3, 1)
	if _, likeness := tail.Channel(0).Find(tail.Channel(1)); likeness > .4 {
		t.Errorf("the two sides have a likeness of %.2f", likeness)
	}
}

func TestTheWeakestVoicesGiveWayWithoutAClick(t *testing.T) {
	bus := NewBus(3, 1)
	for i := range 20 {
		n := held(Sine, 50+float32(i))
		n.Level, n.Delay = .01*float32(i*7%20+1), .01*float32(i)
		bus.Play(n)
	}
	if click := record(.4, bus.Render).Click(); click > -80 || len(bus.voices) != 3 {
		t.Fatalf("%d voices are left, after a click of %.0f dBFS", len(bus.voices), click)
	}
	for _, v := range bus.voices {
		if v.Level < .175 {
			t.Errorf("a voice of level %v outlasted a stronger one", v.Level)
		}
	}
}

func TestTheLimiterCatchesASuddenPeakAndThenLetsGo(t *testing.T) {
	var limiter Limiter
	var dice Dice
	var block int
	heard := record(3, func(s *Stereo) {
		for i := range s.L {
			s.L[i], s.R[i] = .25, .25
			if block > 10 && block < 200 && dice.Roll() > .99 {
				s.R[i] = 20 * dice.Roll()
			}
		}
		block++
		limiter.Apply(s)
	})
	if peak := heard.Peak(); peak > -1.99 {
		t.Errorf("the peak is %.2f dBFS", peak)
	}
	if before, after := heard[BlockFrames][0], heard[len(heard)-1][0]; before != .25 || after < .249 {
		t.Errorf("a steady 0.25 comes out as %v before the peaks and %v after", before, after)
	}
}
