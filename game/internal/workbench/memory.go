package workbench

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"duskbloom/assets/disk"
	"duskbloom/shaders"
)

const (
	memoryFile    = "workbench.toml"
	memoryVersion = 1
	// draftDelay is how long tuning must have rested before it is put aside, in case the game is killed.
	draftDelay = 1.5
)

// memory is what the workbench keeps from one launch to the next.
type memory struct {
	Version int                    `toml:"version"`
	Look    string                 `toml:"look,omitempty"`
	Unsaved map[string]storedDraft `toml:"unsaved,omitempty"` // by the path of the look, or of its folder
	// Allowed has the folders that any shader may read from.
	Allowed []string `toml:"allowed,omitempty"`
	// Packed has, by path, the fingerprints that a file had when looks took copies of it. So it is known
	// again after an edit, and no look need hold a path.
	Packed map[string][]string `toml:"packed,omitempty"`
	Clip   clipChoice          `toml:"clip,omitempty"`
}

// storedDraft is a look as it was saved and as it was left, so that only the difference need be put back.
type storedDraft struct {
	Was string `toml:"was"`
	Now string `toml:"now"`
}

type draft struct{ was, now shaders.Look }

// drafting is the state of the open look's draft.
type drafting struct {
	changes int     // of the look, when it was last seen
	wait    float32 // seconds until it is put aside; 0 if it has been
}

func memoryIn(dataDir string) disk.File {
	return disk.File{Path: filepath.Join(dataDir, memoryFile), LimitMiB: 64}
}

func decodeMemory(data []byte) (m memory, err error) {
	switch _, err := toml.Decode(disk.Text(data), &m); {
	case m.Version > memoryVersion:
		return memory{}, errors.New("it is from a newer version of the program")
	case err != nil:
		return memory{}, disk.Damage("is not TOML")
	}
	return m, nil
}

func readMemory(dataDir string) (memory, error) {
	if dataDir == "" {
		return memory{}, nil
	}
	data, err := memoryIn(dataDir).Read()
	if err != nil {
		return memory{}, err
	}
	return decodeMemory(data)
}

func (wb *Workbench) recall() {
	var err error
	if wb.memory, err = readMemory(wb.config.DataDir); err != nil {
		wb.config.Log(fmt.Sprintf("%s was not read: %v.", memoryIn(wb.config.DataDir).Path, err))
	}
}

// memorise makes one change, here and in the file as it is now.
func (wb *Workbench) memorise(change func(*memory)) {
	apply := func(m *memory) {
		if m.Version = memoryVersion; m.Unsaved == nil {
			m.Unsaved = map[string]storedDraft{}
		}
		if m.Packed == nil {
			m.Packed = map[string][]string{}
		}
		change(m)
	}
	if apply(&wb.memory); wb.config.DataDir == "" {
		return
	}
	_, err := memoryIn(wb.config.DataDir).Update(func(old []byte) ([]byte, error) {
		m, err := decodeMemory(old)
		if err != nil {
			return nil, err
		}
		apply(&m)
		return toml.Marshal(m)
	})
	if err != nil {
		text := fmt.Sprintf("The choice of look and any unsaved tuning will be lost when the game closes: %s: %v.", memoryFile, err)
		wb.config.Log(text)
		wb.panel.Complain(text)
	}
}

// choose makes a look the one that the game starts with.
func (wb *Workbench) choose(name string) { wb.memorise(func(m *memory) { m.Look = name }) }

// notePacked remembers what those files on disk are like, of which a look has just taken copies.
func (wb *Workbench) notePacked(copies map[string]string) {
	const mostVersions = 16
	for name, path := range wb.files.sources.Added {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(copies)), func(copied string) bool { return strings.HasPrefix(copied, name) }) {
			continue
		}
		if now := wb.files.sources.Fingerprint(path); !slices.Contains(wb.memory.Packed[path], now) && utf8.ValidString(path) {
			wb.memorise(func(m *memory) {
				earlier := m.Packed[path]
				m.Packed[path] = append(earlier[max(0, len(earlier)-mostVersions):], now)
			})
		}
	}
}

func (wb *Workbench) draftKey(path string) string {
	return cmp.Or(path, wb.config.ShaderDir, defaultLook)
}

func (wb *Workbench) draftOf(path string) draft {
	stored, has := wb.memory.Unsaved[wb.draftKey(path)]
	if !has {
		return draft{}
	}
	was, errWas := shaders.UnmarshalLook(stored.Was)
	now, errNow := shaders.UnmarshalLook(stored.Now)
	if err := cmp.Or(errWas, errNow); err != nil {
		wb.config.Log(fmt.Sprintf("The unsaved tuning in %s could not be read%v.", memoryFile, err))
		return draft{}
	}
	return draft{was, now}
}

// keepDraft puts the unsaved tuning aside, or forgets what was put aside if there is none now.
func (wb *Workbench) keepDraft() {
	l, key := &wb.looks, wb.draftKey(wb.files.sources.Look)
	var next storedDraft
	if l.changes == 0 { // no look has been opened yet
		return
	}
	if l.edited {
		was, now := l.saved, l.now
		was.Files, now.Files = map[string]string{}, l.set.Fresh(now.Stack, false)
		for name, copied := range now.Files {
			if copied == "" {
				delete(now.Files, name)
			} else if old, had := l.saved.Files[name]; had {
				was.Files[name] = old
			}
		}
		wb.notePacked(now.Files)
		next = storedDraft{l.set.MarshalLook(was), l.set.MarshalLook(now)}
	}
	if next != wb.memory.Unsaved[key] {
		wb.memorise(func(m *memory) {
			if m.Unsaved[key] = next; !l.edited {
				delete(m.Unsaved, key)
			}
		})
	}
}

func (wb *Workbench) keepDraftSoon(seconds float32) {
	d := &wb.drafting
	if d.changes != wb.looks.changes {
		d.changes, d.wait = wb.looks.changes, draftDelay
	} else if d.wait > 0 {
		if d.wait = max(d.wait-seconds, 0); d.wait == 0 {
			wb.keepDraft()
		}
	}
}
