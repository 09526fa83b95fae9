package render

import (
	"testing"
	"time"

	"duskbloom/render/draw"
)

func TestAutoQualitySettlesWithoutFlicker(t *testing.T) {
	const ms = time.Millisecond
	for name, test := range map[string]struct {
		software  bool
		low, high time.Duration // what a frame costs on each tier
		limiter   time.Duration // the least that another program lets a frame take
		hitches   bool
		want      draw.Quality
		changes   int
	}{
		"a GPU waiting for vsync":          {low: 16 * ms, high: 17 * ms, want: draw.High},
		"a GPU with hitches":               {low: 2 * ms, high: 3 * ms, hitches: true, want: draw.High},
		"a GPU held to 30 frames a second": {low: 2 * ms, high: 4 * ms, limiter: 33 * ms, want: draw.High},
		"a weak GPU held to 30":            {low: 10 * ms, high: 25 * ms, limiter: 33 * ms, want: draw.Low, changes: 1},
		"a weak GPU":                       {low: 16 * ms, high: 33 * ms, want: draw.Low, changes: 1},
		"slow software":                    {software: true, low: 15 * ms, high: 30 * ms, want: draw.Low},
		"fast software":                    {software: true, low: 3 * ms, high: 7 * ms, want: draw.High, changes: 1},
		"fast until bloom is turned on":    {software: true, low: 3 * ms, high: 25 * ms, want: draw.Low, changes: 2},
	} {
		g := governor{judging: true}
		g.start(test.software)
		tier, bloom, _ := g.choose(draw.Auto)
		changes := 0
		for frame := range 3600 {
			work := map[draw.Quality]time.Duration{draw.Low: test.low, draw.High: test.high}[tier]
			if test.hitches && frame%10 == 0 {
				work = 200 * ms
			}
			if g.timing() {
				g.drawingTook(work)
			}
			g.observe(max(work, test.limiter))
			nextTier, nextBloom, _ := g.choose(draw.Auto)
			if nextTier != tier {
				changes++
			}
			if step := nextBloom - bloom; step > 0.1 || step < -0.1 {
				t.Errorf("%s: bloom jumped from %g to %g", name, bloom, nextBloom)
			}
			tier, bloom = nextTier, nextBloom
		}
		if tier != test.want || changes != test.changes || (bloom > 0) != (tier == draw.High) {
			t.Errorf("%s: %v with bloom %g after %d changes, want %v after %d", name, tier, bloom, changes, test.want, test.changes)
		}
	}
}
