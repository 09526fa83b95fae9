package soundtest

import (
	"math"
	"testing"
)

func tone(hertz, level, seconds float64) Clip {
	c := make(Clip, frames(seconds))
	for i := range c {
		x := level * math.Sin(2*math.Pi*hertz*float64(i)/Rate)
		c[i] = [2]float64{x, x}
	}
	return c
}

func TestLoudnessMatchesTheStandardsReferenceTone(t *testing.T) {
	if got := tone(997, 1, 1).Channel(0).Loudness(); math.Abs(got+3.01) > .02 {
		t.Errorf("a full-scale 997 Hz tone on one side reads %.2f LUFS, want -3.01", got)
	}
}

func TestClickTellsASmallJumpFromALoudTone(t *testing.T) {
	c := tone(440, .8, .5)
	if got := c.Click(); got > -100 {
		t.Errorf("a clean tone reads %.0f", got)
	}
	for i := len(c) / 2; i < len(c); i++ {
		c[i][0] += .01
	}
	if got := c.Click(); math.Abs(got+60) > 3 {
		t.Errorf("a jump of -40 dBFS reads %.0f, want about -60", got)
	}
}

func TestFindGivesTheTimeOfASoundAndNoLikenessToAnother(t *testing.T) {
	c := append(append(make(Clip, Rate/2), tone(440, .1, .2)...), make(Clip, Rate/2)...)
	if at, likeness := c.Find(tone(440, 1, .2)); at != .5 || likeness < .999 {
		t.Errorf("found at %v s with likeness %.3f", at, likeness)
	}
	if _, likeness := c.Find(tone(523, 1, .2)); likeness > .2 {
		t.Errorf("another tone has likeness %.3f", likeness)
	}
}
