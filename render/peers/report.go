//go:build linux

package main

import (
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"
	"strings"

	"duskbloom/render/internal/scene"
)

// table is a Markdown table whose first row is its heading.
type table [][]string

func (t table) String() string {
	var out strings.Builder
	for _, row := range slices.Insert(t, 1, slices.Repeat([]string{"---"}, len(t[0]))) {
		fmt.Fprintf(&out, "| %s |\n", strings.Join(row, " | "))
	}
	return out.String()
}

func (b *bench) report() string {
	var out strings.Builder
	machine := append(slices.Clone(b.settings), fmt.Sprint(runtime.NumCPU(), " cores"), runtime.Version())
	fmt.Fprintf(&out, "Measured on: %s. Figures of the peers and of start-up are medians of %d interleaved rounds, and ± is half the interquartile range. The rest are from one run of each benchmark, with ratios paired frame by frame.\n", strings.Join(machine, "; "), b.rounds)
	fmt.Fprintf(&out, "\n### Against the targets\n\n%s", b.targets())
	fmt.Fprintf(&out, "\n### Beside the peers\n\nIn brackets, as a multiple of ours in the same round.\n\n%s\n%s", b.speeds(), b.footprints())
	for _, why := range b.missing {
		fmt.Fprintf(&out, "\n%s\n", why)
	}
	if b.game != nil {
		fmt.Fprintf(&out, "\n### What each part costs\n\nWhole frames, swap included.\n\n%s", b.parts())
	}
	return out.String()
}

// digits writes v to three significant figures, or as a whole number.
func digits(v float64) string {
	if v >= 99.95 || v == math.Trunc(v) {
		return fmt.Sprintf("%.0f", v)
	}
	if v >= 9.995 {
		return fmt.Sprintf("%.1f", v)
	}
	return fmt.Sprintf("%.2f", v)
}

// cell gives a figure with its spread and, for a peer, its ratio to ours.
func (b *bench) cell(who, sceneName, unit string) string {
	s := b.get(who, sceneName, unit)
	if len(s) == 0 {
		return ""
	}
	text := digits(s.median())
	if len(s) > 1 {
		text += fmt.Sprintf(" ±%.0f%%", s.spread())
	}
	if ratio := s.over(b.get(ours, sceneName, unit)); who != ours && len(ratio) > 0 {
		text += fmt.Sprintf(" (%s×)", digits(ratio.median()))
	}
	return text
}

func (b *bench) speeds() table {
	t := table{{"Engine", "Overhead, ms", "Typical, ms", "Mixed, ms", "Submit, ns a sprite"}}
	for _, e := range b.engines {
		row := []string{e.name}
		for _, name := range scene.Names {
			row = append(row, b.cell(e.name, name, frameMS))
		}
		t = append(t, append(row, b.cell(e.name, "overhead", submitNS)))
	}
	return t
}

func (b *bench) footprints() table {
	t := table{{"Program", "Start to first frame, ms", "Peak memory then, MB", "On overhead, MB", "Mean pixel difference from ours, of 255"}}
	for _, e := range slices.Concat(b.engines, []engine{{name: bare}, {name: game}}) {
		if len(b.get(e.name, emptyScene, startMS)) == 0 {
			continue
		}
		var gaps []string
		for _, name := range scene.Names {
			if gap := b.get(e.name, name, pixelGap); gap != nil && e.name != ours {
				gaps = append(gaps, fmt.Sprintf("%.3f", gap.median()))
			}
		}
		t = append(t, []string{
			e.name, b.cell(e.name, emptyScene, startMS), digits(b.get(e.name, emptyScene, peakMB).median()),
			b.cell(e.name, "overhead", peakMB), strings.Join(gaps, " / "),
		})
	}
	return t
}

func (b *bench) parts() table {
	t := table{{"Frame", "ms"}}
	for _, part := range [][2]string{
		{"Empty", "Pass/pass=empty"},
		{"One plain full-screen bilinear blend", "Pass/pass=blend"},
		{"2,000 glyphs", "Pass/pass=text"},
		{"The sky, a band redrawn", "Pass/pass=sky-band"},
		{"The sky, all redrawn", "Pass/pass=sky-whole"},
		{"Bloom", "Pass/pass=bloom"},
		{"2,000 particles", "Particles/particles=2000"},
		{"50,000 particles", "Particles/particles=50000"},
		{"1,000 sprites of 2×2", "Scaling/sprites=1000"},
		{"1,000,000 sprites of 2×2", "Scaling/sprites=1000000"},
		{"The game's `play` scene, low", "Play/quality=low"},
		{"The game's `busy` scene, low", "Busy/quality=low"},
		{"The game's `busy` scene, high", "Busy/quality=high"},
	} {
		t = append(t, []string{part[0], digits(b.get(goBenchmarks, part[1], "ns/op").median() / 1e6)})
	}
	return t
}

const spliceStart, spliceEnd = "<!-- figures -->\n", "<!-- end of figures -->\n"

// splice replaces what lies between a page's two marks.
func splice(page, figures string) error {
	text, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	before, rest, _ := strings.Cut(string(text), spliceStart)
	_, after, found := strings.Cut(rest, spliceEnd)
	if !found {
		return fmt.Errorf("%s lacks the lines %q and %q", page, spliceStart, spliceEnd)
	}
	return os.WriteFile(page, []byte(before+spliceStart+figures+spliceEnd+after), 0o644)
}
