package overlay

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"duskbloom/assets"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/shaders"
)

// rulesUpdate is one reading of the rules file: its numbers, or what is wrong with it.
type rulesUpdate struct {
	rules    *sim.Rules
	problems []shaders.Problem
}

// rulesWatcher rereads the rules file when it is saved.
type rulesWatcher struct {
	updates chan rulesUpdate
	stop    chan struct{}
}

// rulesPoll is also how long the file must lie still before it is read.
const rulesPoll = 80 * time.Millisecond

// watchRules first writes the built-in numbers to a file that is missing. The
// first update is ready when it returns.
func watchRules(path string) (*rulesWatcher, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		if err := os.WriteFile(path, assets.Rules(), 0o644); err != nil {
			return nil, fmt.Errorf("cannot write the built-in rules: %w", err)
		}
	}
	w := &rulesWatcher{updates: make(chan rulesUpdate, 1), stop: make(chan struct{})}
	first := stampOf(path)
	w.updates <- readRules(path)
	go w.watch(path, first)
	return w, nil
}

func (w *rulesWatcher) watch(path string, read stamp) {
	for last := read; ; {
		select {
		case <-w.stop:
			return
		case <-time.After(rulesPoll):
		}
		now := stampOf(path)
		if now == last && now != read {
			read = now
			select {
			case w.updates <- readRules(path):
			case <-w.stop:
			}
		}
		last = now
	}
}

func (w *rulesWatcher) poll() (rulesUpdate, bool) {
	select {
	case update := <-w.updates:
		return update, true
	default:
		return rulesUpdate{}, false
	}
}

func (w *rulesWatcher) close() { close(w.stop) }

// stamp changes when a file does. It is zero for one that is not there.
type stamp struct{ modified, size int64 }

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{info.ModTime().UnixNano(), info.Size()}
}

func readRules(path string) rulesUpdate {
	rules, err := rulebook.Load(path)
	if err == nil {
		return rulesUpdate{rules: rules}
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
	return rulesUpdate{problems: []shaders.Problem{problem}}
}
