//go:build linux

package main

import (
	"fmt"
	"image"
	"math"
	"os"
	"strings"

	"gonum.org/v1/gonum/floats"

	"duskbloom/render/peers/internal/contest"
)

const (
	largestPixelGap = 0.25
	// A GPU needs this many times the frames to be timed at all.
	framesOnGPU = 12
	// What render.KeepHeap does for the game, done for every engine.
	keepHeap = "GLIBC_TUNABLES=glibc.malloc.trim_threshold=134217728:glibc.malloc.mmap_threshold=1048576"
)

// entry is a heat with its scene file written.
type entry struct {
	heat
	file    string
	window  image.Point
	sprites int
}

func (b *bench) enter(h heat) (entry, error) {
	stage, err := h.stage()
	if err != nil {
		return entry{}, err
	}
	if b.noSwap {
		h.frames *= framesOnGPU
	}
	e := entry{h, b.scratch(h.name + ".scene"), stage.Window, len(stage.Bodies)}
	return e, stage.Save(e.file)
}

// preload returns the settings that put engines/preload in front of OpenGL.
func (b *bench) preload(switches ...string) []string {
	environment := []string{"LD_PRELOAD=" + b.path("preload.so")}
	for _, name := range switches {
		environment = append(environment, "PEERS_"+name+"=1")
	}
	return environment
}

func (b *bench) wants(name string) bool { return strings.HasPrefix(name, b.only) }

func (b *bench) raceScenes() error {
	var switches []string
	if b.noSwap {
		switches = []string{"NO_SWAP"}
	}
	for _, h := range heats {
		if !b.wants(h.name) {
			continue
		}
		if err := b.race(h, "frames", b.timeFrames, switches); err != nil {
			return err
		}
	}
	if !b.wants("submit") {
		return nil
	}
	return b.race(overhead, "submitting", b.timeSubmit, append(switches, "NO_DRAW"))
}

// turn measures one engine for one round.
type turn func(p *process, who string, e entry, round int) error

// race has every engine up at once, taking short turns, so that the figures of
// a round are taken under the same conditions.
func (b *bench) race(h heat, what string, take turn, switches []string) error {
	entry, err := b.enter(h)
	if err != nil {
		return err
	}
	rounds := b.rounds
	if h.name == still.name {
		rounds = min(rounds, 3) // its frames take seconds
	}
	var running []*process
	for _, e := range b.engines {
		p, err := launch(e.command(entry.file), append(b.preload(switches...), keepHeap)...)
		if err != nil {
			return err
		}
		defer p.stop()
		running = append(running, p)
	}
	for round := range rounds {
		progress("%s, %s: round %d of %d", h.name, what, round+1, rounds)
		for i := range running {
			// Each round starts with the next engine.
			n := (i + round) % len(running)
			if err := take(running[n], b.engines[n].name, entry, round); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *bench) timeFrames(p *process, who string, e entry, round int) error {
	seconds, _, err := p.order("run %d", e.frames)
	if err != nil {
		return err
	}
	b.record(who, e.name, frameMS, 1000*seconds/float64(e.frames))
	if round > 0 {
		return nil
	}
	// Before the shot, which takes memory of its own.
	peak, err := p.peakMemory()
	if err != nil {
		return err
	}
	b.record(who, e.name, peakMB, peak)
	gap, err := b.compareWithOurs(p, who, e.window)
	b.record(who, e.name, pixelGap, gap)
	if err == nil && gap > largestPixelGap {
		err = fmt.Errorf("%s does not draw the same %s scene: its pixels are %.2f %s from ours", who, e.name, gap, pixelGap)
	}
	return err
}

// compareWithOurs returns the mean difference of a colour channel between an
// engine's picture and ours, which is taken first.
func (b *bench) compareWithOurs(p *process, who string, size image.Point) (float64, error) {
	if _, _, err := p.order("shot %s", b.scratch(who+".rgba")); err != nil {
		return 0, err
	}
	theirs, err := os.ReadFile(b.scratch(who + ".rgba"))
	if err != nil {
		return 0, err
	}
	reference, err := os.ReadFile(b.scratch(ours + ".rgba"))
	if err != nil {
		return 0, err
	}
	return meanGap(reference, theirs, size), nil
}

// meanGap compares pictures by the average colours of their 8x8 blocks.
func meanGap(a, b []byte, size image.Point) float64 {
	const block = 8
	if len(a) != len(b) {
		return math.Inf(1)
	}
	gaps := make([]float64, size.X/block*size.Y/block*3)
	for i := range a {
		if pixel, channel := i/4, i%4; channel < 3 {
			gaps[(pixel/size.X/block*(size.X/block)+pixel%size.X/block)*3+channel] += float64(a[i]) - float64(b[i])
		}
	}
	return floats.Norm(gaps, 1) / float64(size.X*size.Y*3)
}

// timeSubmit takes the processor time of frames whose draw calls are dropped, less that of their motion.
func (b *bench) timeSubmit(p *process, who string, e entry, _ int) error {
	const submitsARound = 20
	_, whole, err := p.order("run %d", submitsARound-contest.Lead)
	if err != nil {
		return err
	}
	_, motion, err := p.order("move %d", submitsARound)
	b.record(who, e.name, submitNS, float64(whole-motion)/float64(submitsARound*e.sprites))
	return err
}
