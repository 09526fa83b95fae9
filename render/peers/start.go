//go:build linux

package main

import (
	"fmt"
	"os"
	"slices"
	"time"
)

// timeStarts measures from starting each program to its first frame, with nothing to draw.
func (b *bench) timeStarts() error {
	entry, err := b.enter(empty)
	if err != nil {
		return err
	}
	starters := slices.Concat(b.engines, []engine{{name: bare, before: []string{b.path("bare")}}})
	for round := range b.rounds {
		progress("starting: round %d of %d", round+1, b.rounds)
		for _, e := range starters {
			if err := b.timeStart(e.name, e.command(entry.file)); err != nil {
				return err
			}
		}
		if !b.peersOnly {
			if err := b.timeStart(game, b.game(), b.preload("ANNOUNCE")...); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *bench) timeStart(who string, command []string, environment ...string) error {
	p, err := launch(command, environment...)
	if err != nil {
		return err
	}
	defer p.stop()
	peak, err := p.peakMemory()
	b.record(who, empty.name, startMS, float64(p.startUp)/float64(time.Millisecond))
	b.record(who, empty.name, peakMB, peak)
	return err
}

func (b *bench) game(flags ...string) []string {
	return append([]string{b.path("duskbloom"), "--size", "1280x720", "--mute", "--data-dir", b.scratch("data")}, flags...)
}

const playFor = 15 * time.Second

// weighGame takes the game's peak memory while a bot plays it.
func (b *bench) weighGame() error {
	progress("playing for %v", playFor)
	p, err := launch(b.game("--mode", "dusk", "--bot", "expert", "--seed", "1"), b.preload("ANNOUNCE")...)
	if err != nil {
		return err
	}
	defer p.stop()
	// Start-up's peak is a figure of its own.
	if err := os.WriteFile(fmt.Sprintf("/proc/%d/clear_refs", p.cmd.Process.Pid), []byte("5"), 0); err != nil {
		return err
	}
	time.Sleep(playFor)
	peak, err := p.peakMemory()
	b.record(game, "play", peakMB, peak)
	return err
}
