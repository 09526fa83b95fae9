//go:build linux

package main

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// bench is one run: what could be built, and all that has been measured.
type bench struct {
	options
	temp     string   // for scene files and pictures
	engines  []engine // ours first
	missing  []string // why each absent peer is absent
	settings []string // the hardware, as the Go benchmarks name it
	figures  map[key]series
}

// key names a figure: who was measured, on what, and in which unit.
type key struct{ who, scene, unit string }

// The units of the figures that the runner takes itself.
const (
	frameMS  = "ms a frame"
	submitNS = "ns a sprite"
	startMS  = "ms to start"
	peakMB   = "MB at peak"
	pixelGap = "levels of 255"
)

func (b *bench) record(who, scene, unit string, value float64) {
	k := key{who, scene, unit}
	b.figures[k] = append(b.figures[k], value)
}

func (b *bench) get(who, scene, unit string) series { return b.figures[key{who, scene, unit}] }

// series is one figure, round by round.
type series []float64

// quantile is NaN for a figure that was not measured.
func (s series) quantile(q float64) float64 {
	if len(s) == 0 {
		return math.NaN()
	}
	return stat.Quantile(q, stat.Empirical, slices.Sorted(slices.Values(s)), nil)
}

func (s series) median() float64 { return s.quantile(0.5) }

// spread is half the interquartile range, as a percentage of the median.
func (s series) spread() float64 { return 50 * (s.quantile(0.75) - s.quantile(0.25)) / s.median() }

// level reports whether ratios are too near 1 to call a lead. Whole runs differ by 5% even where their rounds agree.
func (s series) level() bool {
	return len(s) > 0 && math.Abs(s.median()-1) < max(s.quantile(0.75)-s.quantile(0.25), 0.05)
}

// over divides s by other round by round, which cancels the machine's drift.
func (s series) over(other series) series {
	n := min(len(s), len(other))
	return floats.DivTo(make(series, n), s[:n], other[:n])
}
