package mods

import (
	"errors"
	"slices"

	"duskbloom/game/internal/language"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/text"
)

// resolve puts into use the latest version of each pack that is on, where it can. One that has a fault keeps the
// version that it had, and of two that clash the one that was in use stays.
func (l *Library) resolve() {
	var waiting []*Entry
	for _, e := range l.Entries {
		if !e.On || e.Missing() {
			e.InUse = nil
		}
		latest := e.reading.pack
		if e.Faults = e.reading.faults; !e.On || latest == nil || latest == e.InUse {
			continue
		}
		if e.Faults = checkMedia(latest); e.Faults == nil {
			waiting = append(waiting, e)
		}
	}
	if l.use(waiting...) != nil {
		l.useOneByOne(waiting)
	}
	for _, e := range l.Entries {
		if e.InUse != nil && !e.Stale() {
			e.Faults = append(checkWords(e.InUse, l.Book), language.Check(e.InUse)...)
		}
	}
}

func (l *Library) useOneByOne(waiting []*Entry) {
	if l.use() != nil { // one of those in use needed a pack that is now off
		for _, e := range l.Entries {
			if e.InUse != nil && !e.Stale() {
				waiting = append(waiting, e)
			}
			e.InUse = nil
		}
		l.Book = rulebook.Base()
	}
	for left := 0; left != len(waiting); { // again after any success, since one pack may need another
		left = len(waiting)
		waiting = slices.DeleteFunc(waiting, func(e *Entry) bool {
			e.Faults = l.use(e)
			return e.Faults == nil
		})
	}
}

// use puts the latest version of some packs into use beside the others, unless that has faults.
func (l *Library) use(latest ...*Entry) pack.Faults {
	var packs []*pack.Pack
	for _, e := range l.Entries {
		if slices.Contains(latest, e) {
			packs = append(packs, e.reading.pack)
		} else if e.InUse != nil {
			packs = append(packs, e.InUse)
		}
	}
	if len(packs) != len(l.Book.Mods) || slices.ContainsFunc(packs, func(p *pack.Pack) bool { return !slices.Contains(l.Book.Mods, p) }) {
		book, err := rulebook.Compile(packs...)
		if faults, faulty := errors.AsType[pack.Faults](err); faulty {
			return faults
		}
		l.Book = book
	}
	for _, e := range latest {
		e.InUse = e.reading.pack
	}
	return nil
}

// Load compiles the packs at some paths, for a command that has no use for their art and sounds.
func Load(paths []string) (*rulebook.Book, error) {
	packs, faults := openAll(paths)
	if faults != nil {
		return nil, faults
	}
	return rulebook.Compile(packs...)
}

// openAll reads each pack once, however often it is named.
func openAll(paths []string) (packs []*pack.Pack, faults pack.Faults) {
	var named Library
	for _, path := range paths {
		named.entry(path)
	}
	for _, e := range named.Entries {
		if r := read(e.Path); r.pack != nil {
			packs = append(packs, r.pack)
		} else {
			faults = append(faults, r.faults...)
		}
	}
	return packs, faults
}

// Playable refuses a code that needs other packs than those in use, and names them if they are on the list.
func (l *Library) Playable(code progress.Code) error {
	err := code.Playable(l.Book.Fingerprint)
	if err == nil {
		return nil
	}
	var titles []string
	for _, p := range l.matching(code.Packs) {
		titles = append(titles, Title(p))
	}
	if titles == nil {
		return err
	}
	return errors.New(text.Plural{"that code needs the pack {packs} on, and no other", "that code needs the packs {packs} on, and no others"}.
		Format(len(titles), text.Str("packs", text.List(titles...))))
}

// matching returns the listed packs that together have a fingerprint, or nil. It tries the smallest sets first,
// and gives up on the larger ones when there are many.
func (l *Library) matching(fingerprint uint32) []*pack.Pack {
	const mostTries = 300
	var packs []*pack.Pack
	for _, e := range l.Entries {
		if p := e.Pack(); p != nil && rulebook.Fingerprint(p) != 0 {
			packs = append(packs, p)
		}
	}
	type candidate struct {
		set  []*pack.Pack
		next int // the first of the packs that may still be added
	}
	for queue, i := []candidate{{}}, 0; i < len(queue); i++ {
		c := queue[i]
		if rulebook.Fingerprint(c.set...) == fingerprint {
			return c.set
		}
		for j := c.next; j < len(packs) && len(queue) < mostTries; j++ {
			queue = append(queue, candidate{append(slices.Clip(c.set), packs[j]), j + 1})
		}
	}
	return nil
}
