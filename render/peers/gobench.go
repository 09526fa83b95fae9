//go:build linux

package main

import (
	"slices"
	"strings"

	"golang.org/x/perf/benchfmt"
)

// goBenchmarks is the "who" of the figures that Go benchmarks give.
const goBenchmarks = "go test"

// runGoBenchmarks takes the figures that need the renderer's insides or the game.
func (b *bench) runGoBenchmarks() error {
	for _, run := range []struct{ program, pattern, time, timeOnGPU string }{
		{"render.test", "Sprites//part=frame", "25x", "40x"},
		{"render.test", "Scaling|Retained|Pass|Particles", "1s", "0.3s"},
		{"render.test", "Busy/size=720p/quality=(low|high)", "480x", "60x"},
		{"render.test", "Busy/size=1080p", "120x", "30x"},
		{"render.test", "Fixed", "120x", "30x"},
		{"render.test", "Play//quality=low", "120x", "30x"},
		{"loop.test", "ClickToScreen", "100x", ""},
	} {
		command := []string{b.path(run.program), "-test.run=^$", "-test.bench=" + run.pattern, "-test.benchtime=" + run.time}
		if b.noSwap {
			if run.timeOnGPU == "" {
				continue
			}
			command = append(command, "-test.benchtime="+run.timeOnGPU, "-noswap")
		}
		progress("go test -bench %s", run.pattern)
		out, err := tool(command...)
		if err == nil {
			err = b.readBenchmarks(out)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readBenchmarks records each figure under its benchmark's name. Times are in seconds.
func (b *bench) readBenchmarks(out string) error {
	reader := benchfmt.NewReader(strings.NewReader(out), "go test")
	for reader.Scan() {
		result, ok := reader.Result().(*benchfmt.Result)
		if !ok {
			continue
		}
		if device := result.GetConfig("gl"); device != "" {
			b.settings = []string{device, result.GetConfig("cpu")}
		}
		name, parts := result.Name.Parts()
		parts = slices.DeleteFunc(parts, func(part []byte) bool { return part[0] == '-' }) // the number of cores
		for _, figure := range result.Values {
			b.record(goBenchmarks, string(name)+string(slices.Concat(parts...)), figure.Unit, figure.Value)
		}
	}
	return reader.Err()
}
