//go:build linux

// Peers measures package render beside other 2D engines, and the game against
// the renderer's targets. Run it from this folder. It prints Markdown tables and
// draws a chart; with -docs it rewrites both in docs/performance.md.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

const repository = "../.."

func main() {
	rounds := flag.Int("rounds", 9, "interleaved rounds for each figure")
	docs := flag.Bool("docs", false, "rewrite the figures and the chart in docs/")
	peersOnly := flag.Bool("peers-only", false, "leave out the game and the Go benchmarks")
	flag.Parse()
	if *rounds < 1 || flag.NArg() > 0 || *docs && *peersOnly {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*rounds, *docs, *peersOnly); err != nil {
		fmt.Fprintln(os.Stderr, "peers:", err)
		os.Exit(1)
	}
}

func run(rounds int, docs, peersOnly bool) error {
	dir, err := os.MkdirTemp("", "peers")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	b := &bench{dir: dir, rounds: rounds, figures: map[key]series{}}

	stages := []func() error{b.buildEngines, b.buildGame, b.raceScenes, b.timeStarts, b.weighGame, b.runGoBenchmarks}
	if peersOnly {
		stages = []func() error{b.buildEngines, b.raceScenes, b.timeStarts}
	}
	for _, stage := range stages {
		if err := stage(); err != nil {
			return err
		}
	}

	report := b.report()
	fmt.Print(report)
	chart := filepath.Join(repository, "bin", "performance.svg")
	if docs {
		chart = filepath.Join(repository, "docs", "performance.svg")
		if err := splice(filepath.Join(repository, "docs", "performance.md"), report); err != nil {
			return err
		}
	}
	progress("drawing %s", chart)
	return b.drawChart(chart)
}

var began = time.Now()

func progress(format string, args ...any) {
	fmt.Fprintf(os.Stderr, "[%3.0f s] %s\n", time.Since(began).Seconds(), fmt.Sprintf(format, args...))
}
