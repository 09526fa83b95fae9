//go:build linux

package main

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
)

// goBenchmarks is the "who" of the figures that package render's benchmarks give.
const goBenchmarks = "go test"

// runGoBenchmarks takes the figures that need the renderer's insides or the game.
func (b *bench) runGoBenchmarks() error {
	dir := filepath.Join(repository, "render")
	if _, err := tool(dir, "go", "test", "-c", "-o", b.path("render.test")); err != nil {
		return err
	}
	for _, run := range []struct{ pattern, time string }{
		{"Sprites//part=frame", "25x"},
		{"Scaling", "1s"},
		{"Pass|Particles", "1s"},
		{"Busy", "600x"},
		{"Play/quality=low", "360x"},
	} {
		progress("go test -bench %s", run.pattern)
		out, err := tool(dir, b.path("render.test"), "-test.run=^$", "-test.bench="+run.pattern, "-test.benchtime="+run.time)
		if err != nil {
			return err
		}
		b.readBenchmarks(out)
	}
	return nil
}

// readBenchmarks records each figure in the Go benchmark format under its benchmark's name.
func (b *bench) readBenchmarks(out string) {
	b.settings = nil
	for line := range strings.Lines(out) {
		if name, value, _ := strings.Cut(strings.TrimSpace(line), ": "); name == "cpu" || name == "gl" {
			b.settings = append(b.settings, value)
		}
		fields := strings.Fields(line)
		if !strings.HasPrefix(line, "Benchmark") {
			continue
		}
		name := strings.TrimSuffix(strings.TrimPrefix(fields[0], "Benchmark"), fmt.Sprint("-", runtime.GOMAXPROCS(0)))
		for i := 2; i+1 < len(fields); i += 2 {
			if value, err := strconv.ParseFloat(fields[i], 64); err == nil {
				b.record(goBenchmarks, name, fields[i+1], value)
			}
		}
	}
}
