//go:build linux

package main

import (
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"
	"strings"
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
	fmt.Fprintf(&out, "\n### Beside the peers\n\nWhole frames in milliseconds, and submit in nanoseconds a sprite. In brackets, as a multiple of ours in the same round. A peer is level if its lead or ours is less than the interquartile range of those multiples, or than 5%%.\n\n%s\n%s", b.speeds(), b.footprints())
	for _, why := range b.missing {
		fmt.Fprintf(&out, "\n%s\n", why)
	}
	if !b.peersOnly {
		fmt.Fprintf(&out, "\n### What each part costs\n\n%s\n%s", b.parts(), b.play())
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
	if v < 0.095 {
		return fmt.Sprintf("%.2g", v)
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
		text += fmt.Sprintf(" (%s×%s)", digits(ratio.median()), map[bool]string{true: ", level"}[ratio.level()])
	}
	return text
}

func (b *bench) speeds() table {
	t := table{{"Engine"}}
	for _, h := range heats {
		t[0] = append(t[0], h.name)
	}
	t[0] = append(t[0], "submit")
	for _, e := range b.engines {
		row := []string{e.name}
		for _, h := range heats {
			row = append(row, b.cell(e.name, h.name, frameMS))
		}
		t = append(t, append(row, b.cell(e.name, overhead.name, submitNS)))
	}
	return t
}

func (b *bench) footprints() table {
	t := table{{"Program", "Start to first frame, ms", "Peak memory then, MB", "On overhead, MB", "Pixel difference from ours, of 255, in its worst scene"}}
	for _, e := range slices.Concat(b.engines, []engine{{name: bare}, {name: game}}) {
		if len(b.get(e.name, empty.name, startMS)) == 0 {
			continue
		}
		worst, gap := -1.0, ""
		for _, h := range heats {
			if this := b.get(e.name, h.name, pixelGap).median(); this > worst && e.name != ours {
				worst, gap = this, fmt.Sprintf("%.3f", this)
			}
		}
		t = append(t, []string{
			e.name, b.cell(e.name, empty.name, startMS), digits(b.get(e.name, empty.name, peakMB).median()),
			b.cell(e.name, "overhead", peakMB), gap,
		})
	}
	return t
}

func (b *bench) parts() table {
	t := table{{"A whole frame at 720p of", "ms"}}
	for _, part := range [][2]string{
		{"Nothing", "Pass/pass=empty"},
		{"One plain full-screen bilinear blend", "Pass/pass=blend"},
		{"2,000 glyphs", "Pass/pass=text"},
		{"The sky, a band redrawn", "Pass/pass=sky-band"},
		{"The sky, all redrawn", "Pass/pass=sky-whole"},
		{"Bloom", "Pass/pass=bloom"},
		{"30 lights of radius 120, low", "Pass/pass=lights"},
		{"An effect that only copies", "Pass/pass=effect"},
		{"2,000 particles", "Particles/particles=2000"},
		{"50,000 particles", "Particles/particles=50000"},
		{"1,000 sprites of 2×2", "Scaling/sprites=1000"},
		{"1,000,000 sprites of 2×2", "Scaling/sprites=1000000"},
	} {
		t = append(t, []string{part[0], digits(1000 * b.own(part[1], "sec/op"))})
	}
	return t
}

// own is a Go benchmark's figure.
func (b *bench) own(name, unit string) float64 { return b.get(goBenchmarks, name, unit).median() }

func (b *bench) play() table {
	t := table{{"The game", "ms", "In full-screen blends", "World's scale", "Draw calls"}}
	for _, row := range [][2]string{
		{"`play`, low", "Play/size=720p/quality=low"},
		{"`play`, low, 1080p", "Play/size=1080p/quality=low"},
		{"`busy`, low", "Busy/size=720p/quality=low"},
		{"`busy`, high", "Busy/size=720p/quality=high"},
		{"`busy`, low, 1080p", "Busy/size=1080p/quality=low"},
		{"`busy`, high, 1080p", "Busy/size=1080p/quality=high"},
		{"`busy`, auto, 1080p", "Busy/size=1080p/quality=auto"},
		{"fixed, low", "Fixed/quality=low"},
		{"fixed, high", "Fixed/quality=high"},
	} {
		name := row[1]
		t = append(t, []string{row[0], digits(1000 * b.own(name, "sec/op")), digits(b.own(name, "x-blend")), digits(b.own(name, "world-scale")), digits(b.own(name, "draws/op"))})
	}
	return t
}

// splice replaces what lies between the two marks of a page's section.
func splice(page, section, figures string) error {
	text, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	start, end := "<!-- "+section+" -->\n", "<!-- end of "+section+" -->\n"
	before, rest, _ := strings.Cut(string(text), start)
	_, after, found := strings.Cut(rest, end)
	if !found {
		return fmt.Errorf("%s lacks the lines %q and %q", page, start, end)
	}
	return os.WriteFile(page, []byte(before+start+figures+end+after), 0o644)
}
