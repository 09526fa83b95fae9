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
			if err := b.timeStart(e.name, emptyScene, e.command(file)); err != nil {
				return err
			}
		}
		if b.game != nil {
			if err := b.timeStart(game, emptyScene, b.game); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *bench) timeStart(who, sceneName string, command []string) error {
	p, err := launch(command)
	if err != nil {
		return err
	}
	defer p.stop()
	peak, err := p.peakMemory()
	b.record(who, sceneName, startMS, float64(p.startUp)/float64(time.Millisecond))
	b.record(who, sceneName, peakMB, peak)
	return err
}

// buildGame builds the game, whose trace stands in for an engine's first answer.
func (b *bench) buildGame() error {
	progress("building the game")
	b.game = []string{b.path("duskbloom"), "--size", "1280x720", "--mute", "--data-dir", b.path("data"), "--trace", "/dev/stdout"}
	_, err := tool(repository, "go", "build", "-o", b.game[0], "./cmd/app")
	return err
}

const playFor = 15 * time.Second

// weighGame takes the game's peak memory while a bot plays it.
func (b *bench) weighGame() error {
	progress("playing for %v", playFor)
	p, err := launch(slices.Concat(b.game, []string{"--mode", "dusk", "--bot", "expert", "--seed", "1"}))
	if err != nil {
		return err
	}
	defer p.stop()
	// Start-up's peak, when the atlas is held twice, is a figure of its own.
	if err := os.WriteFile(fmt.Sprintf("/proc/%d/clear_refs", p.cmd.Process.Pid), []byte("5"), 0); err != nil {
		return err
	}
	for end := time.Now().Add(playFor); time.Now().Before(end); {
		if !p.answers.Scan() {
			break
		}
	}
	peak, err := p.peakMemory()
	b.record(game, "play", peakMB, peak)
	return err
}
