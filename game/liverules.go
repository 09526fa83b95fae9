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

// rulesFile is the file of numbers that the game is played by, if there is one.
type rulesFile struct {
	path    string
	edition sim.Edition // that was asked for, or 0
	watcher *disk.Watcher[struct{}]
}

// watchRules plays by a file's numbers from now on. A file that is missing is
// first written, with the numbers of the built-in pack and of those that are on.
func (g *Game) watchRules(config Config) error {
	s, path := g.session, config.RulesFile
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		if err := disk.Write(path, s.Packs.Book.Template(s.Rules.Edition)); err != nil {
			return fmt.Errorf("cannot write the built-in rules: %w", err)
		}
	}
	g.rules = rulesFile{path, sim.Edition(config.Edition), disk.Watch(func() (saved struct{}) { return }, path)}
	g.rules.watcher.Poll()
	if g.loadRules(); len(config.Packs) > 0 && !s.Rules.Open {
		return refusePacks(s.Rules.Edition)
	}
	return nil
}

// loadRules takes up the file's numbers, and reports whether it could. The last good ones stay in force while it has a fault.
func (g *Game) loadRules() bool {
	rules, err := g.session.Packs.Book.Load(g.rules.path, g.rules.edition)
	if g.workbench.ShowRulesProblems(problemsOf(g.rules.path, err)); err == nil {
		g.session.Rules, g.session.CustomRules = rules, true
	}
	return err == nil
}

// reloadRules gives newly saved numbers to the round on the screen too.
func (g *Game) reloadRules() {
	if g.rules.watcher == nil {
		return
	}
	r := g.director.Round()
	if _, saved := g.rules.watcher.Poll(); !saved || !g.loadRules() || r.Playback() {
		return
	}
	rules := g.session.Rules
	if own := r.World.Rules.Content; own != rules.Content { // it was begun before the packs changed
		var err error
		if rules, err = (&rulebook.Book{Content: own}).Load(g.rules.path, g.rules.edition); err != nil {
			g.workbench.Say("The rules apply from the next round: this one has other packs.")
			return
		}
	}
	r.World.SetRules(rules)
	g.workbench.Say("Reloaded the rules.")
}

func problemsOf(path string, err error) []shaders.Problem {
	if err == nil {
		return nil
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
	return []shaders.Problem{problem}
}
