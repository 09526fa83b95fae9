//go:build linux

package main

import (
	"fmt"
	"os"
	"slices"
	"time"
)

const emptyScene = "empty"

// timeStarts measures from starting each program to its first frame, with nothing to draw.
func (b *bench) timeStarts() error {
	file, err := b.saveScene(emptyScene)
	if err != nil {
		return err
	}
	starters := slices.Concat(b.engines, []engine{{name: bare, before: []string{b.path("bare")}}})
	for round := range b.rounds {
		progress("starting: round %d of %d", round+1, b.rounds)
		for _, e := range starters {
			if err := b.timeStart(e.name, e.command(file)); err != nil {
				return err
			}
		}
		if b.game != nil {
			if err := b.timeStart(game, b.game, b.announce()); err != nil {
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
	b.record(who, emptyScene, startMS, float64(p.startUp)/float64(time.Millisecond))
	b.record(who, emptyScene, peakMB, peak)
	return err
}

// announce is the setting that makes the game answer its first frame as an engine does.
func (b *bench) announce() string { return "LD_PRELOAD=" + b.path("announce.so") }

func (b *bench) buildGame() error {
	progress("building the game")
	b.game = []string{b.path("duskbloom"), "--size", "1280x720", "--mute", "--data-dir", b.path("data")}
	_, err := tool(repository, "go", "build", "-o", b.game[0], "./cmd/app")
	return err
}

const playFor = 15 * time.Second

// weighGame takes the game's peak memory while a bot plays it.
func (b *bench) weighGame() error {
	progress("playing for %v", playFor)
	p, err := launch(slices.Concat(b.game, []string{"--mode", "dusk", "--bot", "expert", "--seed", "1"}), b.announce())
	if err != nil {
		return err
	}
	defer p.stop()
	// Start-up's peak, when the atlas is held twice, is a figure of its own.
	if err := os.WriteFile(fmt.Sprintf("/proc/%d/clear_refs", p.cmd.Process.Pid), []byte("5"), 0); err != nil {
		return err
	}
	time.Sleep(playFor)
	peak, err := p.peakMemory()
	b.record(game, "play", peakMB, peak)
	return err
}
