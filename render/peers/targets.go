//go:build linux

package main

import (
	"math"

	"duskbloom/render/internal/scene"
)

// target is a figure and the bound that it is meant to keep.
type target struct {
	what     string
	value    float64 // NaN if it was not measured
	relation string
	bound    float64
}

const atMost, atLeast = "at most", "at least"

func (t target) row() []string {
	figure, verdict := digits(t.value), "**missed**"
	switch {
	case math.IsNaN(t.value):
		figure, verdict = "", "not measured"
	case t.relation == atMost && t.value <= t.bound, t.relation == atLeast && t.value >= t.bound:
		verdict = "met"
	}
	return []string{t.what, t.relation + " " + digits(t.bound), figure, verdict}
}

func (b *bench) targets() table {
	own := func(name, unit string) float64 { return b.get(goBenchmarks, name, unit).median() }
	ratio := func(who, against, sceneName, unit string) float64 {
		return b.get(who, sceneName, unit).over(b.get(against, sceneName, unit)).median()
	}
	var all []target
	for _, name := range scene.Names {
		all = append(all, target{"Whole frame over the static floor, " + name, own("Sprites/scene="+name+"/part=frame", "x-floor"), atMost, 1.05})
	}
	for _, name := range scene.Names {
		best, lead := math.NaN(), 1.0
		for _, peer := range b.engines[1:] {
			if r := ratio(peer.name, ours, name, frameMS); math.IsNaN(best) || r < best {
				best = r
			}
		}
		if name == "overhead" {
			lead = 1.25
		}
		all = append(all, target{"The best peer's whole frame over ours, " + name, best, atLeast, lead})
	}
	const low, high = "Busy/quality=low", "Busy/quality=high"
	all = append(all,
		target{"DrawTriangles's submit over ours", ratio(triangles, ours, "overhead", submitNS), atLeast, 10},
		target{"DrawImage's submit over ours", ratio(images, ours, "overhead", submitNS), atLeast, 40},
		target{"SDL's submit over ours", ratio(sdl, ours, "overhead", submitNS), atLeast, 4},
		target{"A sprite's cost among 1,000,000 over that among 10,000", own("Scaling/sprites=1000000", "ns/sprite") / own("Scaling/sprites=10000", "ns/sprite"), atMost, 1.1},
		target{"Allocations in a frame of play", max(own(low, "allocs/op"), own(high, "allocs/op")), atMost, 0},
		target{"Draw calls in a frame of play, low", own(low, "draws/op"), atMost, 8},
		target{"`play` in full-screen blends, low", own("Play/quality=low", "x-blend"), atMost, 3},
		target{"`busy` in full-screen blends, low", own(low, "x-blend"), atMost, 3},
		target{"`busy` in full-screen blends, high", own(high, "x-blend"), atMost, 6},
		target{"`busy`'s p99 frame over its median, low", own(low, "p99/median"), atMost, 1.5},
		target{"`busy`'s p99 frame over its median, high", own(high, "p99/median"), atMost, 1.5},
		target{"The game's start over a bare window's", ratio(game, bare, emptyScene, startMS), atMost, 2},
		target{"The game's start over empty Ebitengine's", ratio(game, triangles, emptyScene, startMS), atMost, 1},
		target{"The game's peak memory in play less a bare window's, MB", b.get(game, "play", peakMB).median() - b.get(bare, emptyScene, peakMB).median(), atMost, 100},
		target{"The same while it starts, MB", b.get(game, emptyScene, peakMB).median() - b.get(bare, emptyScene, peakMB).median(), atMost, 100},
	)
	t := table{{"Measure", "Target", "Figure", ""}}
	for _, each := range all {
		t = append(t, each.row())
	}
	return t
}
