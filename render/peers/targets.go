//go:build linux

package main

import "math"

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

func (b *bench) ratio(who, against, sceneName, unit string) float64 {
	return b.get(who, sceneName, unit).over(b.get(against, sceneName, unit)).median()
}

// bestPeer is the least of the peers' figures over ours.
func (b *bench) bestPeer(sceneName, unit string) float64 {
	best := math.NaN()
	for _, peer := range b.engines[1:] {
		if r := b.ratio(peer.name, ours, sceneName, unit); math.IsNaN(best) || r < best {
			best = r
		}
	}
	return best
}

func (b *bench) targets() table {
	var all []target
	for _, h := range heats {
		if h.lead > 0 {
			all = append(all, target{"The best peer's whole frame over ours, " + h.name, b.bestPeer(h.name, frameMS), atLeast, h.lead})
		}
	}
	all = append(all, target{"The best peer's submit over ours", b.bestPeer(overhead.name, submitNS), atLeast, 5})
	if b.noSwap {
		all = append(all, target{"Whole frame over the static floor, overhead", b.own("Sprites/scene=overhead/part=frame", "x-floor"), atMost, 1.3})
	}
	const low, high = "Busy/size=720p/quality=low", "Busy/size=720p/quality=high"
	overBare := b.get(game, "play", peakMB).median() - b.get(bare, empty.name, peakMB).median()
	all = append(all,
		target{"A million retained sprites: CPU time over streaming them", b.own("Retained", "x-streamed"), atMost, 0.01},
		target{"A sprite's cost among 1,000,000 over that among 10,000", b.own("Scaling/sprites=1000000", "sec/sprite") / b.own("Scaling/sprites=10000", "sec/sprite"), atMost, 1.1},
		target{"Allocations in a frame of play", max(b.own(low, "allocs/op"), b.own(high, "allocs/op")), atMost, 0},
	)
	// The rest are set for software GL, the worst case.
	if !b.noSwap {
		all = append(all,
			target{"`busy` in full-screen blends, low", b.own(low, "x-blend"), atMost, 3},
			target{"`busy` in full-screen blends, high", b.own(high, "x-blend"), atMost, 6},
			target{"`busy` at 1080p on auto, in full-screen blends", b.own("Busy/size=1080p/quality=auto", "x-blend"), atMost, 1.7},
			target{"`busy`'s p99 frame over its median, low", b.own(low, "p99/median"), atMost, 1.5},
			target{"`busy`'s p99 frame over its median, high", b.own(high, "p99/median"), atMost, 1.5},
			target{"Clicks in 100 that show in the first frame begun after them, at 60 frames a second", b.own("ClickToScreen/fps=60", "%-in-first-frame"), atLeast, 95},
			target{"The same at up to 144", b.own("ClickToScreen/fps=144", "%-in-first-frame"), atLeast, 95},
			target{"The same trials with no click that show a change", max(b.own("ClickToScreen/fps=60", "%-with-no-click"), b.own("ClickToScreen/fps=144", "%-with-no-click")), atMost, 5},
			target{"The game's start over a bare window's", b.ratio(game, bare, empty.name, startMS), atMost, 1.5},
			target{"The game's start over empty Ebitengine's", b.ratio(game, ebiten, empty.name, startMS), atMost, 1},
			target{"The game's peak memory in play less a bare window's, MB", overBare, atMost, 90},
		)
	}
	t := table{{"Measure", "Target", "Figure", ""}}
	for _, each := range all {
		t = append(t, each.row())
	}
	return t
}
