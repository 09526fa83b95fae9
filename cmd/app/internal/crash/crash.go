// Package crash turns a crash into files that a player can send: a report and, where the program
// is still able to write one, the replay of the round.
package crash

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
)

// Recorder keeps reports in a folder. Every report first goes to one pending file, which is all that
// the runtime can write to as it dies; the next launch finds it there and tells the player.
type Recorder struct {
	folder  string
	pending *os.File
	failure error // why there is no pending file
}

// Watch starts recording crashes under a data folder. If the last run crashed, it returns that report's path.
func Watch(dataDir string) (r *Recorder, earlier string) {
	if dataDir == "" {
		return &Recorder{failure: errors.New("there is no data folder")}, ""
	}
	r = &Recorder{folder: filepath.Join(dataDir, "crashes")}
	pending := filepath.Join(r.folder, "pending")
	if info, err := os.Stat(pending); err == nil && info.Size() > 0 {
		if report := r.name(info) + ".txt"; os.Rename(pending, report) == nil {
			earlier = report
		}
	}
	if r.failure = os.MkdirAll(r.folder, 0o755); r.failure != nil {
		return r, earlier
	}
	if r.pending, r.failure = os.OpenFile(pending, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644); r.failure == nil {
		r.failure = debug.SetCrashOutput(r.pending, debug.CrashOptions{})
	}
	return r, earlier
}

// name dates a crash by its pending file, so that the next launch arrives at the same name.
func (r *Recorder) name(pending os.FileInfo) string {
	return filepath.Join(r.folder, pending.ModTime().Format("2006-01-02-150405"))
}

// Close stops recording.
func (r *Recorder) Close() {
	_ = debug.SetCrashOutput(nil, debug.CrashOptions{}) // only a file can be refused
	r.pending.Close()
}

// Report records a recovered panic and returns the error to show. Call it from the deferred function that
// recovered, while the stack still stands. replay may return nil, or panic in its turn.
func (r *Recorder) Report(cause any, version string, replay func() []byte) error {
	report := fmt.Appendf(nil, "%s\npanic: %v\n\n%s", version, cause, debug.Stack())
	name, err := r.write(report)
	if err != nil {
		return fmt.Errorf("the game crashed, and the report could not be saved (%w). Here it is:\n%s", err, report)
	}
	where := "The report is " + name + ".txt"
	if round := attempt(replay); round != nil && os.WriteFile(name+".replay", round, 0o644) == nil {
		where += " and the round's replay is " + name + ".replay"
	}
	return fmt.Errorf("the game crashed: %v\n%s", cause, where)
}

func (r *Recorder) write(report []byte) (name string, err error) {
	if r.failure != nil {
		return "", r.failure
	}
	if _, err := r.pending.Write(report); err != nil {
		return "", err
	}
	info, err := r.pending.Stat()
	if err != nil {
		return "", err
	}
	return r.name(info), os.WriteFile(r.name(info)+".txt", report, 0o644)
}

func attempt(replay func() []byte) []byte {
	defer func() { _ = recover() }()
	return replay()
}
