// Package mods keeps the list of the packs that a player has, knows which of them are on, and reads each again
// when it changes. It also finds all that is wrong with a pack, and writes the starter that a maker begins from.
package mods

import (
	"cmp"
	"path/filepath"
	"slices"

	"duskbloom/assets/disk"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/text"
)

// Choice is which packs are on, as the settings keep it. One in the packs folder goes by its name there, and any
// other by its path. Off has only the second sort, so that they stay on the list.
type Choice struct{ On, Off []string }

// Entry is one pack on the list.
type Entry struct {
	Path   string
	On     bool
	InUse  *pack.Pack  // the last good version, or nil
	Faults pack.Faults // of the latest version: why that is not in use, or else what is wrong with its words

	given   bool // by the command line, so that its being on is not remembered
	wasOn   bool // by the settings, if it is given
	reading reading
	told    string // the faults that the player has been told of
}

// Missing reports whether the pack's folder or zip is gone.
func (e *Entry) Missing() bool { return e.reading.missing }

// Given reports whether the pack is on for this launch alone.
func (e *Entry) Given() bool { return e.given }

// FirstFault returns the first of the faults, with its file's place in the pack and not its whole path.
func (e *Entry) FirstFault() string { return e.Short(e.Faults[0]) }

// Short words a fault without the path that leads to the pack.
func (e *Entry) Short(f pack.Fault) string {
	if inPack, err := filepath.Rel(e.Path, f.File); err == nil && filepath.IsLocal(inPack) {
		f.File = filepath.ToSlash(inPack)
	}
	if f.File == "." {
		f.File = filepath.Base(e.Path)
	}
	return f.Error()
}

// Stale reports whether an earlier version is in use, because the latest has a fault.
func (e *Entry) Stale() bool { return e.InUse != nil && e.InUse != e.reading.pack }

// Pack returns the latest version that could be read, or nil.
func (e *Entry) Pack() *pack.Pack { return cmp.Or(e.reading.pack, e.InUse) }

// Title returns what to call the pack, even if it cannot be read.
func (e *Entry) Title() string {
	if p := e.Pack(); p != nil {
		return Title(p)
	}
	return pack.Plain(filepath.Base(e.Path))
}

// Title returns what to call a pack.
func Title(p *pack.Pack) string { return pack.Plain(cmp.Or(text.Message(p.Title).String(), p.Name)) }

// Change is news of one pack.
type Change struct {
	*Entry
	What What
}

// What is a sort of news.
type What uint8

// The sorts of news.
const (
	Started  What = iota // it has come into use
	Reloaded             // a new version has
	Refused              // it has a fault, and is either Stale or not in use
	Gone                 // it is on, but Missing
)

// Library is the packs that a player has. It is for one goroutine.
type Library struct {
	Folder  string // whose packs are listed; empty if there is no data folder
	Entries []*Entry
	Book    *rulebook.Book // of those in use
	Version int            // rises whenever the entries or the book may have changed

	watcher *disk.Watcher[readings]
	last    readings
	dirty   bool
}

// Open lists the packs in a folder, those that a choice names, and those given on the command line, which are on.
// None is in use until [Library.Update].
func Open(folder string, choice Choice, given []string) *Library {
	l := &Library{Folder: folder, Book: rulebook.Base()}
	for _, path := range given {
		e := l.entry(path)
		e.On, e.given = true, true
	}
	for _, name := range choice.On {
		e := l.entry(l.pathOf(name))
		e.On, e.wasOn = true, true
	}
	for _, name := range choice.Off {
		l.entry(l.pathOf(name))
	}
	l.watch()
	return l
}

func (l *Library) pathOf(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(l.Folder, name)
}

func (l *Library) installed(path string) bool { return filepath.Dir(path) == filepath.Clean(l.Folder) }

// entry returns the entry for a path, which it adds if need be.
func (l *Library) entry(path string) *Entry {
	path = rootOf(path)
	i := slices.IndexFunc(l.Entries, func(e *Entry) bool { return e.Path == path || disk.Same(e.Path, path) })
	if i < 0 {
		i, l.Entries = len(l.Entries), append(l.Entries, &Entry{Path: path})
	}
	return l.Entries[i]
}

// Short is [Entry.Short] for a fault in any of the packs.
func (l *Library) Short(f pack.Fault) string {
	for _, e := range l.Entries {
		if short := e.Short(f); short != f.Error() {
			return e.Title() + ": " + short
		}
	}
	return f.Error()
}

// Choice returns what the settings should keep.
func (l *Library) Choice() (c Choice) {
	for _, e := range l.Entries {
		on := e.On && (!e.given || e.wasOn)
		switch {
		case on && l.installed(e.Path):
			c.On = append(c.On, filepath.Base(e.Path))
		case on:
			c.On = append(c.On, e.Path)
		case !e.given && !l.installed(e.Path):
			c.Off = append(c.Off, e.Path)
		}
	}
	return c
}

// Turn turns a pack on or off, as of the next [Library.Update].
func (l *Library) Turn(e *Entry, on bool) { e.On, e.given, e.told, l.dirty = on, false, "", true }

// Add turns on the pack at a path, which stays where it is. It refuses what is no pack at all. One that
// only has faults is listed, and comes into use when they are mended.
func (l *Library) Add(path string) (*Entry, error) {
	path = rootOf(path)
	if r := read(path); r.pack == nil && r.faults[0].File == path {
		return nil, r.faults
	}
	e := l.entry(path)
	l.Turn(e, true)
	l.watch()
	return e, nil
}

// Update takes up whatever has changed on disk or been turned on or off. When nothing has, it allocates nothing.
func (l *Library) Update() []Change {
	if l.watcher == nil {
		return nil
	}
	if fresh, changed := l.watcher.Poll(); changed {
		l.last, l.dirty = fresh, true
	}
	if !l.dirty {
		return nil
	}
	l.dirty = false
	l.Version++
	l.list()
	before := map[*Entry]*pack.Pack{}
	for _, e := range l.Entries {
		before[e] = e.InUse
	}
	l.resolve()
	return l.news(before)
}

// list brings the entries into line with the last readings. A pack that is gone stays listed only while it is on.
func (l *Library) list() {
	for _, e := range l.Entries {
		e.reading = reading{missing: true}
	}
	for _, r := range l.last {
		if !r.missing {
			l.entry(r.path).reading = r
		}
	}
	l.Entries = slices.DeleteFunc(l.Entries, func(e *Entry) bool { return e.Missing() && !e.On })
}

func (l *Library) news(before map[*Entry]*pack.Pack) (changes []Change) {
	for _, e := range l.Entries {
		what, state := Reloaded, ""
		switch {
		case !e.On:
			continue
		case e.Missing():
			what, state = Gone, "missing"
		case e.InUse == nil || e.Stale():
			what, state = Refused, e.Faults.Error()
		case before[e] == nil:
			what = Started
		}
		if state != e.told || e.InUse != before[e] {
			changes = append(changes, Change{e, what})
		}
		e.told = state
	}
	return changes
}

// Close stops watching.
func (l *Library) Close() {
	if l.watcher != nil {
		l.watcher.Close()
		l.watcher = nil
	}
}
