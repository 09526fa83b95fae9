//go:build linux

package main

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"duskbloom/render/internal/scene"
)

func TestPicturesThatDifferInColourOrSizeAreToldApart(t *testing.T) {
	fill := func(pixel ...byte) []byte { return bytes.Repeat(pixel, scene.Width*scene.Height) }
	grey := fill(100, 100, 100, 255)
	if gap := meanGap(grey, fill(100, 100, 100, 0), hd); gap != 0 {
		t.Errorf("alpha alone makes a gap of %g", gap)
	}
	if gap := meanGap(grey, fill(112, 88, 100, 255), hd); gap != 8 {
		t.Errorf("gap = %g, want 8", gap)
	}
	if gap := meanGap(grey, grey[4:], hd); gap <= largestPixelGap {
		t.Errorf("a short picture makes a gap of %g", gap)
	}
}

func TestRatiosAreTakenWithinARound(t *testing.T) {
	if got := (series{20, 300, 8}).over(series{10, 100, 8}).median(); got != 2 {
		t.Errorf("median ratio = %g, want 2", got)
	}
}

func TestALeadWithinTheSpreadIsLevel(t *testing.T) {
	if !(series{1.03, 1.03, 1.03}).level() || !(series{1, 1.1, 1.2}).level() || (series{1.4, 1.5, 1.6}).level() {
		t.Error("want 1.03 and a scattered 1.1 level, and a steady 1.5 a lead")
	}
}

func TestATargetIsMetOnlyByAFigure(t *testing.T) {
	for want, each := range map[string]target{
		"met":          {value: 1.05, relation: atMost, bound: 1.05},
		"**missed**":   {value: 3.9, relation: atLeast, bound: 4},
		"not measured": {value: math.NaN(), relation: atMost, bound: 1},
	} {
		if row := each.row(); !slices.Contains(row, want) {
			t.Errorf("%v gives %q, want %q", each, row, want)
		}
	}
}

func TestBenchmarkFiguresAreKeptByNameWhateverTheCores(t *testing.T) {
	b := &bench{figures: map[key]series{}}
	err := b.readBenchmarks("gl: llvmpipe\ncpu: Some CPU\nBenchmarkBusy/quality=low-16 \t600\t25000000 ns/op\t3.4 x-blend\nPASS\n")
	if got := []float64{math.Round(1000 * b.own("Busy/quality=low", "sec/op")), b.own("Busy/quality=low", "x-blend")}; err != nil || !slices.Equal(got, []float64{25, 3.4}) {
		t.Errorf("figures = %v, %v", got, err)
	}
	if want := []string{"llvmpipe", "Some CPU"}; !slices.Equal(b.settings, want) {
		t.Errorf("settings = %q", b.settings)
	}
}
