package curve

import (
	"math"
	"testing"
)

func TestEasingsStartAtZeroAndStayAtOne(t *testing.T) {
	for name, ease := range map[string]func(float32) float32{
		"Arrive": Arrive, "Overshoot": Overshoot, "Ease": func(x float32) float32 { return Ease(0, 1, x) },
	} {
		for x, want := range map[float32]float64{-3: 0, 0: 0, 1: 1, 40: 1} {
			if got := ease(x); math.Abs(float64(got)-want) > 1e-6 {
				t.Errorf("%s(%v) = %v, want %v", name, x, got, want)
			}
		}
	}
}

func TestApproachIsTheSameAtAnyFrameRate(t *testing.T) {
	want := Approach(10, 2, 3, 1)
	for _, rate := range []int{30, 240} {
		value := float32(10)
		for range rate {
			value = Approach(value, 2, 3, 1/float32(rate))
		}
		if math.Abs(float64(value-want)) > 1e-3 {
			t.Errorf("%d steps reach %v, and one reaches %v", rate, value, want)
		}
	}
}
