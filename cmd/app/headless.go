package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"duskbloom/game"
)

func simCommand(args []string) error {
	const mostGames = 10_000_000
	s := game.Simulation{Seed: 1, Games: 1}
	f := newFlags("sim lets a bot play with no display, on every core, and prints how each game ended.")
	f.choice(&s.Mode, "mode", "play rounds of `M`", game.Modes())
	f.choice(&s.Bot, "bot", "let the bot `NAME` play", game.Bots())
	f.level(&s.Level)
	seeded := false
	f.seed(func(seed uint64) { s.Seed, seeded = seed, true }, "play the first game from seed `N` (default 1)")
	f.number(&s.Games, "games", "play `K` games, from seeds N to N+K-1 (default 1)", 1, mostGames)
	f.choice(&s.Difficulty, "difficulty", "play at `D` (default normal)", game.Difficulties())
	f.edition(&s.Edition)
	f.season(&s.Gardener, &s.Town, &s.Rung)
	f.code(&s.Code)
	f.packs(&s.Packs, playWithPack)
	f.path(&s.RulesFile, "rules", "read the rules' numbers in `FILE`")
	f.path(&s.RecordFile, "record", "write the game's replay to `FILE`")
	asJSON := f.Bool("json", false, "print a line of JSON for each game in place of the table")
	stdio := f.Bool("stdio", false, "let another program play: print each state as a line of JSON, and read a line in answer")
	_, err := f.parse(args, 0)
	if err == nil {
		err = checkSeason(s.Gardener, s.Town, s.Rung, s.Packs)
	}
	switch {
	case err != nil:
		return err
	case s.Mode == "" && s.Code == "" && s.Level == "" || s.Bot == "" && !*stdio:
		return misuse("sim needs --mode or --level, and --bot or --stdio")
	case s.Code != "" && (seeded || s.Games > 1):
		return misuse("a code names one season and its seed, so --code cannot go with --seed or --games")
	case s.RecordFile != "" && s.Games > 1:
		return misuse("a replay holds one game, so --record cannot go with --games %d", s.Games)
	case *stdio:
		return simOverStdio(s)
	case *asJSON:
		return game.Simulate(s, printJSON)
	}

	var results table
	if err := game.Simulate(s, results.print); err != nil {
		return err
	}
	results.printSummary()
	return nil
}

func printJSON(result game.Result) error { return json.NewEncoder(os.Stdout).Encode(result) }

// table prints results for a person to read, as they come.
type table struct {
	games, survived int
	score           float64
}

func (t *table) print(r game.Result) error {
	const row = "%8v %9v %7v  %-9v %8v %10v %9v %8v %7v\n"
	if t.games == 0 {
		fmt.Printf(row, "seed", "score", "health", "outcome", "ticks", "harvested", "uprooted", "watered", "popped")
	}
	t.games++
	t.score += float64(r.Score)
	if r.Outcome == "survived" {
		t.survived++
	}
	_, err := fmt.Printf(row, r.Seed, r.Score, r.Health, r.Outcome, r.Ticks, r.Harvested, r.Uprooted, r.Watered, r.Popped)
	return err
}

func (t *table) printSummary() {
	if t.games > 1 {
		fmt.Printf("\nMean score %.0f. The city survived %d of %d games.\n", t.score/float64(t.games), t.survived, t.games)
	}
}

func replayCommand(args []string) error {
	var o playOptions
	f := newFlags("replay plays a recorded round in the window, or with --verify checks it with no display.")
	verify := f.Bool("verify", false, "print the result as JSON, and fail at the first state that differs from the recording")
	o.addWindowFlags(f)
	files, err := f.parse(args, 1)
	if err != nil {
		return err
	}
	if len(files) == 0 {
		return misuse("replay needs a file")
	}
	if !*verify {
		if o.Game.ReplayFile, err = filepath.Abs(files[0]); err != nil {
			return err
		}
		return o.play()
	}

	result, err := game.VerifyReplay(files[0])
	if result.Mode == "" {
		return err
	}
	// A replay that can no longer be played still shows what it recorded.
	return errors.Join(err, printJSON(result))
}
