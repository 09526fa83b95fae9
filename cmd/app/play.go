package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"duskbloom/cmd/app/internal/loop"
	"duskbloom/cmd/app/internal/notice"
	"duskbloom/cmd/app/internal/outlet"
	"duskbloom/game"
)

// playOptions are the flags of the commands that open the window.
type playOptions struct {
	loop.Options
	trace, vitals string
}

func (o *playOptions) addWindowFlags(f *flags) {
	f.size(&o.Size, "the window's size, `WxH`, before the display's scaling; at least 640x360")
	f.BoolVar(&o.Game.Fullscreen, "fullscreen", false, "start in fullscreen")
	f.number(&o.FPS, "fps", "draw at most `N` frames a second; the game's speed stays the same", 10, 1000)
	f.BoolVar(&o.Mute, "mute", false, "do not open the sound device")
	f.path(&o.Game.DataDir, "data-dir", "keep settings, scores and replays in `DIR`")
	f.BoolVar(&o.Game.Debug, "debug", false, "open the workbench, as F3 does")
	f.path(&o.Game.ShaderDir, "shaders", "read and watch the shaders in `DIR`; an empty one gets the built-in shaders")
	f.language(&o.Game.Language, showLanguage)
	f.look(&o.Game.Look)
	f.packs(&o.Game.Packs, playWithPack+", and read it again when it changes")
	f.path(&o.trace, "trace", "write the game's state to `FILE`, as JSON, ten times a second")
	f.path(&o.vitals, "vitals", "write memory, goroutines and OpenGL objects to `FILE`, as JSON, every five seconds")
}

func playCommand(args []string) error {
	var o playOptions
	f := newFlags("With no command, Duskbloom opens its window. Each command has its own --help.")
	f.choice(&o.Game.Mode, "mode", "go straight into a round of `M`", game.Modes())
	f.level(&o.Game.Level)
	f.seed(func(seed uint64) { o.Game.Seed = &seed }, "play every round from seed `N`")
	f.choice(&o.Game.Bot, "bot", "let the bot `NAME` play", game.Bots())
	f.choice(&o.Game.Difficulty, "difficulty", "play at `D`, whatever the settings say", game.Difficulties())
	f.edition(&o.Game.Edition)
	f.season(&o.Game.Gardener, &o.Game.Town, &o.Game.Rung)
	f.code(&o.Game.Code)
	f.path(&o.Game.RulesFile, "rules", "read and watch the rules' numbers in `FILE`")
	f.path(&o.Game.RecordFile, "record", "write each round's replay to `FILE`")
	showVersion := f.Bool("version", false, "print the version")
	o.addWindowFlags(f)
	if _, err := f.parse(args, 0); commands[f.Arg(0)] != nil && !errors.Is(err, flag.ErrHelp) {
		return misuse("the command %s must come before the flags", f.Arg(0))
	} else if err != nil {
		return err
	}
	if *showVersion {
		fmt.Println(versionLine())
		return nil
	}
	return o.play()
}

// play opens the files that the flags name, and runs the game until the player or a signal ends it.
func (o playOptions) play() error {
	o.Version, o.Game.Log, o.Game.SystemLanguages = versionLine(), os.Stderr, systemLanguages()
	if o.Game.DataDir == "" {
		if folder, err := usualDataDir(); err != nil {
			o.Notices = append(o.Notices, notice.NoDataFolder(err))
		} else {
			o.Game.DataDir = folder
		}
	}
	if g := &o.Game; g.Gardener != "" || g.Town != "" || g.Rung != 0 {
		// What the settings' packs add, and what is wrong with a pack, is left to the game to say.
		if err := checkSeason(g.Gardener, g.Town, g.Rung, g.Packs); errors.As(err, &usageError{}) && len(game.Packs(g.DataDir)) == 1 {
			return err
		}
	}
	if err := checkLanguage(o.Game.Language, o.Game.Packs); err != nil && len(game.Packs(o.Game.DataDir)) == 1 {
		return err
	}
	stored := namedPath{"data-dir", o.Game.DataDir} // which parsing has not seen, if it is the usual one
	if err := checkOutputs([]namedPath{stored, {"trace", o.trace}, {"vitals", o.vitals}, {"record", o.Game.RecordFile}}); err != nil {
		return err
	}
	outlet.OutliveReaders()
	for to, path := range map[*io.Writer]string{&o.Game.Trace: o.trace, &o.Vitals: o.vitals} {
		if path == "" {
			continue
		}
		file, err := outlet.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		*to = file
	}

	signalled, stopListening := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stopListening()
	// If the game hangs instead of closing, a later signal ends it.
	context.AfterFunc(signalled, func() { time.AfterFunc(2*time.Second, stopListening) })
	return loop.Run(signalled, o.Options)
}
