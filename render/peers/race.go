//go:build linux

package main

import (
	"fmt"
	"math"
	"os"

	"duskbloom/render/internal/scene"
	"duskbloom/render/peers/internal/contest"
)

const (
	framesARound  = 4
	submitsARound = 20
	// Ebitengine snaps corners to thirds of a pixel, which shows in sprites of 2x2.
	largestPixelGap = 3
	// Package render makes these settings for software GL's sake, so the peers get them too.
	keepHeap = "GLIBC_TUNABLES=glibc.malloc.trim_threshold=134217728:glibc.malloc.mmap_threshold=1048576"
)

func (b *bench) saveScene(name string) (string, error) {
	atlas, err := scene.Atlas()
	if err != nil {
		return "", err
	}
	file := b.path(name + ".scene")
	return file, contest.Save(file, atlas, scene.Named(name))
}

func (b *bench) raceScenes() error {
	for _, name := range scene.Names {
		if err := b.race(name, "frames", b.timeFrames, keepHeap); err != nil {
			return err
		}
	}
	return b.race("overhead", "submitting", b.timeSubmit, keepHeap, "LD_PRELOAD="+b.path("nodraw.so"))
}

// turn measures one engine for one round.
type turn func(p *process, who, sceneName string, round int) error

// race has every engine up at once, taking short turns, so that the figures of
// a round are taken under the same conditions.
func (b *bench) race(sceneName, what string, take turn, environment ...string) error {
	file, err := b.saveScene(sceneName)
	if err != nil {
		return err
	}
	var running []*process
	for _, e := range b.engines {
		p, err := launch(e.command(file), environment...)
		if err != nil {
			return err
		}
		defer p.stop()
		running = append(running, p)
	}
	for round := range b.rounds {
		progress("%s, %s: round %d of %d", sceneName, what, round+1, b.rounds)
		for i := range running {
			// Each round starts with the next engine.
			n := (i + round) % len(running)
			if err := take(running[n], b.engines[n].name, sceneName, round); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *bench) timeFrames(p *process, who, sceneName string, round int) error {
	seconds, _, err := p.order("run %d", framesARound)
	if err != nil {
		return err
	}
	b.record(who, sceneName, frameMS, 1000*seconds/framesARound)
	if round > 0 {
		return nil
	}
	// Before the shot, which takes memory of its own.
	peak, err := p.peakMemory()
	if err != nil {
		return err
	}
	b.record(who, sceneName, peakMB, peak)
	gap, err := b.compareWithOurs(p, who)
	b.record(who, sceneName, pixelGap, gap)
	if err == nil && gap > largestPixelGap {
		err = fmt.Errorf("%s does not draw the same %s scene: its pixels are %.2f %s from ours", who, sceneName, gap, pixelGap)
	}
	return err
}

// compareWithOurs returns the mean difference of a colour channel between an
// engine's picture and ours, which is taken first.
func (b *bench) compareWithOurs(p *process, who string) (float64, error) {
	if _, _, err := p.order("shot %s", b.path(who+".rgba")); err != nil {
		return 0, err
	}
	theirs, err := os.ReadFile(b.path(who + ".rgba"))
	if err != nil {
		return 0, err
	}
	reference, err := os.ReadFile(b.path(ours + ".rgba"))
	if err != nil {
		return 0, err
	}
	return meanGap(reference, theirs), nil
}

// meanGap compares pictures by the average colours of their 8x8 blocks.
func meanGap(a, b []byte) float64 {
	const block = 8
	if len(a) != len(b) {
		return math.Inf(1)
	}
	var gaps [scene.Height / block][scene.Width / block][3]float64
	for i := range a {
		if pixel, channel := i/4, i%4; channel < 3 {
			gaps[pixel/scene.Width/block][pixel%scene.Width/block][channel] += float64(a[i]) - float64(b[i])
		}
	}
	var sum float64
	for _, row := range gaps {
		for _, gap := range row {
			sum += math.Abs(gap[0]) + math.Abs(gap[1]) + math.Abs(gap[2])
		}
	}
	return sum / (scene.Width * scene.Height * 3)
}

// timeSubmit takes the processor time of frames whose draw calls are dropped, less that of their motion.
func (b *bench) timeSubmit(p *process, who, sceneName string, _ int) error {
	_, whole, err := p.order("run %d", submitsARound-contest.Lead)
	if err != nil {
		return err
	}
	_, motion, err := p.order("move %d", submitsARound)
	b.record(who, sceneName, submitNS, float64(whole-motion)/float64(submitsARound*len(scene.Named(sceneName))))
	return err
}
