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

// steer plays ten minutes at 60 frames a second. The world costs cost(frame) at full size, and less with its area.
func steer(height int, cost func(frame int) time.Duration, limiter time.Duration) (scale float32, changes int) {
	g := governor{judging: true}
	g.start(true)
	g.resize(height)
	scale = 1
	for frame := range 36000 {
		work := 3*time.Millisecond + time.Duration(float32(cost(frame))*scale*scale)
		if g.timing() {
			g.drawingTook(work)
		}
		g.observe(max(work, limiter))
		if _, _, next := g.choose(draw.Auto); next != scale {
			scale, changes = next, changes+1
		}
	}
	return scale, changes
}

func TestAutoQualityShrinksTheWorldWithoutPumping(t *testing.T) {
	const ms = time.Millisecond
	type cost = func(frame int) time.Duration
	steady := func(d time.Duration) cost { return func(int) time.Duration { return d } }
	during := func(busy func(frame int) bool) cost {
		return func(frame int) time.Duration {
			return map[bool]time.Duration{true: 24 * ms, false: 3 * ms}[busy(frame)]
		}
	}
	for name, test := range map[string]struct {
		height  int
		cost    cost
		limiter time.Duration
		scale   float32
		changes int
	}{
		"it keeps up":                        {height: 1080, cost: steady(12 * ms), scale: 1},
		"a slow display":                     {height: 1080, cost: steady(5 * ms), limiter: 33 * ms, scale: 1},
		"a little slow":                      {height: 1080, cost: steady(24 * ms), scale: 0.75, changes: 1},
		"very slow":                          {height: 1080, cost: steady(200 * ms), scale: 0.5, changes: 3},
		"very slow at 4K":                    {height: 2160, cost: steady(400 * ms), scale: 0.25, changes: 5},
		"very slow in a small window":        {height: 540, cost: steady(200 * ms), scale: 1},
		"one busy minute":                    {height: 1080, cost: during(func(n int) bool { return n < 3600 }), limiter: 16 * ms, scale: 1, changes: 2},
		"busy and calm by turns of 30 s":     {height: 1080, cost: during(func(n int) bool { return n/1800%2 == 0 }), scale: 0.75, changes: 3},
		"a busy quarter second now and then": {height: 1080, cost: during(func(n int) bool { return n%300 < 15 }), scale: 1},
	} {
		if scale, changes := steer(test.height, test.cost, test.limiter); scale != test.scale || changes != test.changes {
			t.Errorf("%s: scale %g after %d changes, want %g after %d", name, scale, changes, test.scale, test.changes)
		}
	}
}
