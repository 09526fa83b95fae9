package game

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"duskbloom/assets/disk"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/shaders"
)

// rulesReading is one reading of the rules file: its numbers, or what is wrong with it.
type rulesReading struct {
	rules    *sim.Rules
	problems []shaders.Problem
}

// watchRules plays by a file's numbers from now on. A file that is missing is
// first written, with the built-in ones.
func (g *Game) watchRules(path string, edition sim.Edition) error {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		if err := disk.Write(path, rulebook.Base().Template(g.session.Rules.Edition)); err != nil {
			return fmt.Errorf("cannot write the built-in rules: %w", err)
		}
	}
	g.rules = disk.Watch(func() rulesReading { return readRules(path, edition) }, path)
	g.pollRules()
	return nil
}

// pollRules takes up the file's numbers if it has been saved, and reports
// whether it did. The last good ones stay in force while it has a fault.
func (g *Game) pollRules() bool {
	if g.rules == nil {
		return false
	}
	reading, ok := g.rules.Poll()
	if ok {
		g.workbench.ShowRulesProblems(reading.problems)
	}
	if reading.rules == nil {
		return false
	}
	g.session.Rules, g.session.CustomRules = reading.rules, true
	return true
}

// reloadRules gives newly saved numbers to the round on the screen too.
func (g *Game) reloadRules() {
	if r := g.director.Round(); g.pollRules() && !r.Playback() {
		r.World.SetRules(g.session.Rules)
		g.workbench.Say("Reloaded the rules.")
	}
}

func readRules(path string, edition sim.Edition) rulesReading {
	rules, err := rulebook.Base().Load(path, edition)
	if err == nil {
		return rulesReading{rules: rules}
	}
	// The error begins "path: " or "path:line: ".
	problem := shaders.Problem{File: filepath.Base(path), Message: err.Error()}
	if rest, ok := strings.CutPrefix(problem.Message, path+":"); ok {
		line, message, _ := strings.Cut(rest, " ")
		problem.Line, _ = strconv.Atoi(strings.TrimSuffix(line, ":"))
		problem.Message = message
	}
	if errors.Is(err, fs.ErrNotExist) {
		problem.Message = "the file is missing or was deleted"
	}
	return rulesReading{problems: []shaders.Problem{problem}}
}
