//go:build linux

// Peers measures package render beside other 2D engines, and the game against
// the renderer's targets. Run it from this folder. It prints Markdown tables and
// draws a chart; with -docs it rewrites both in docs/performance.md.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

const repository = "../.."

// options are the flags.
type options struct {
	rounds                                       int
	programs, only                               string
	docs, peersOnly, noSwap, buildOnly, prebuilt bool
}

func main() {
	var o options
	flag.IntVar(&o.rounds, "rounds", 9, "interleaved rounds for each figure")
	flag.BoolVar(&o.docs, "docs", false, "rewrite the figures and the chart in docs/")
	flag.BoolVar(&o.peersOnly, "peers-only", false, "leave out the game and the Go benchmarks")
	flag.StringVar(&o.only, "only", "", "race only on the scenes whose names begin with `TEXT`, and measure nothing else")
	flag.BoolVar(&o.noSwap, "noswap", false, "let two frames overlap in place of each swap: for a GPU under Xvfb, where the swap is a slow copy")
	flag.StringVar(&o.programs, "programs", "", "keep the built programs in `DIR`")
	flag.BoolVar(&o.buildOnly, "build-only", false, "build them and stop, to measure on a machine with no compiler")
	flag.BoolVar(&o.prebuilt, "prebuilt", false, "use those that are there")
	flag.Parse()
	if o.rounds < 1 || flag.NArg() > 0 || o.docs && (o.peersOnly || o.only != "") || o.programs == "" && (o.buildOnly || o.prebuilt) {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(o); err != nil {
		fmt.Fprintln(os.Stderr, "peers:", err)
		os.Exit(1)
	}
}

func run(o options) (err error) {
	b := &bench{options: o, figures: map[key]series{}}
	if b.temp, err = os.MkdirTemp("", "peers"); err != nil {
		return err
	}
	defer os.RemoveAll(b.temp)
	if b.programs, err = filepath.Abs(cmp.Or(o.programs, b.temp)); err != nil {
		return err
	}
	if !o.prebuilt {
		if err := b.build(); err != nil || o.buildOnly {
			return err
		}
	}

	stages := []func() error{b.findEngines, b.raceScenes, b.timeStarts, b.weighGame, b.runGoBenchmarks}
	if o.only != "" {
		stages, b.peersOnly = stages[:2], true
	} else if o.peersOnly {
		stages = stages[:3]
	}
	for _, stage := range stages {
		if err := stage(); err != nil {
			return err
		}
	}
	return b.publish()
}

// publish prints the report and draws the chart. A GPU's figures have a section of their own in the docs.
func (b *bench) publish() error {
	report := b.report()
	fmt.Print(report)
	section, folder := "figures", "bin"
	if b.noSwap {
		section = "GPU figures"
	}
	if b.docs {
		folder = "docs"
		if err := splice(filepath.Join(repository, folder, "performance.md"), section, report); err != nil || b.noSwap {
			return err
		}
	}
	chart := filepath.Join(repository, folder, "performance.svg")
	progress("drawing %s", chart)
	return b.drawChart(chart)
}

var began = time.Now()

func progress(format string, args ...any) {
	fmt.Fprintf(os.Stderr, "[%3.0f s] %s\n", time.Since(began).Seconds(), fmt.Sprintf(format, args...))
}
