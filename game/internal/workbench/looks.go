package workbench

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"duskbloom/shaders"
)

// layers holds values for each look file. The first lies over the shaders'
// defaults, and each of the others over the first.
type layers [shaders.Days + 1]shaders.Values

func (l *layers) clone() (c layers) {
	for day, values := range l {
		c[day] = maps.Clone(values)
	}
	return c
}

func (l *layers) put(day int, name string, value [4]float32) {
	if l[day] == nil {
		l[day] = shaders.Values{}
	}
	l[day][name] = value
}

// layersOf takes a set's looks apart again, into what each adds to the one beneath.
func layersOf(set *shaders.Set) (own layers) {
	for day := range own {
		under := set.Values(0)
		if day == 0 {
			under = set.Defaults()
		}
		own[day] = difference(set.Values(day), under)
	}
	return own
}

func difference(values, under shaders.Values) shaders.Values {
	values = maps.Clone(values)
	maps.DeleteFunc(values, func(name string, value [4]float32) bool { return under[name] == value })
	return values
}

// looks is the tunables' values: those in the files, and the edits that lie over them.
type looks struct {
	set *shaders.Set
	dir string // of the files; empty if there is nowhere to save
	// sparse says that the folder need not have every file: the built-in look stands in.
	sparse bool

	files, edits  layers
	before, after layers // every tunable's value, without the edits and with them

	undos, redos []layers // of edits
	gesture      bool     // the last undo step is still being added to
}

const undoSteps = 200

func newLooks(set *shaders.Set, dir string, sparse bool) *looks {
	l := &looks{set: set, dir: dir, sparse: sparse, files: layersOf(set)}
	l.resolve()
	return l
}

// shown returns every tunable's value on a day.
func (l *looks) shown(day int, before bool) shaders.Values {
	if before {
		return l.before[day]
	}
	return l.after[day]
}

// resolve works out before and after. A value whose uniform has gone is passed
// over and one outside a narrowed range is held inside it, but neither is
// forgotten: the next save of the shader may bring it back.
func (l *looks) resolve() {
	for day := range l.files {
		for _, t := range l.set.Tunables() {
			l.before.put(day, t.Name, topmost(t, l.files[day], l.files[0]))
			l.after.put(day, t.Name, topmost(t, l.edits[day], l.files[day], l.edits[0], l.files[0]))
		}
	}
}

func topmost(t shaders.Tunable, stack ...shaders.Values) (value [4]float32) {
	for _, values := range stack {
		if found, ok := values[t.Name]; ok {
			for i := range t.Size {
				value[i] = min(max(found[i], t.Min), t.Max)
			}
			return value
		}
	}
	return t.Default
}

// reload takes up a new set. Edits survive, except where a file has just been
// given a value of its own: whatever was done last shows.
func (l *looks) reload(set *shaders.Set) {
	files := layersOf(set)
	for day := range files {
		maps.DeleteFunc(l.edits[day], func(name string, _ [4]float32) bool {
			value, has := files[day][name]
			old, had := l.files[day][name]
			_, known := l.set.Defaults()[name]
			return has && known && (!had || value != old)
		})
	}
	l.set, l.files, l.before, l.after = set, files, layers{}, layers{}
	l.resolve()
}

// unsaved reports whether any look differs from its file.
func (l *looks) unsaved() bool {
	for day := range l.edits {
		if l.edited(day) {
			return true
		}
	}
	return false
}

func (l *looks) edited(day int) bool {
	for name := range l.edits[day] {
		if l.after[day][name] != l.rest(day, name) {
			return true
		}
	}
	return false
}

// rest returns what a value would be without the day's own edit.
func (l *looks) rest(day int, name string) [4]float32 {
	if _, own := l.files[day][name]; own || day == 0 {
		return l.before[day][name]
	}
	return l.after[0][name]
}

// tune changes one value. All the changes up to endGesture are one undo step.
func (l *looks) tune(day int, name string, value [4]float32) {
	if l.after[day][name] != value {
		l.remember()
		if l.edits.put(day, name, value); value == l.rest(day, name) {
			delete(l.edits[day], name)
		}
		l.resolve()
	}
}

func (l *looks) remember() {
	if !l.gesture {
		l.undos = append(l.undos[max(0, len(l.undos)-undoSteps):], l.edits.clone())
		l.redos, l.gesture = nil, true
	}
}

func (l *looks) endGesture() { l.gesture = false }

func (l *looks) undo() { l.travel(&l.undos, &l.redos) }
func (l *looks) redo() { l.travel(&l.redos, &l.undos) }

func (l *looks) travel(from, to *[]layers) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, l.edits)
		l.edits, *from, l.gesture = (*from)[last], (*from)[:last], false
		l.resolve()
	}
}

// reset tunes a day back to the look that the game ships with.
func (l *looks) reset(day int) {
	shipped := layersOf(shaders.Builtin())
	for _, t := range l.set.Tunables() {
		l.tune(day, t.Name, topmost(t, shipped[day], shipped[0]))
	}
}

func (l *looks) path(day int) string { return filepath.Join(l.dir, shaders.LookFile(day)) }

// load drops the edits and reads the files again.
func (l *looks) load() (problems []shaders.Problem) {
	if l.unsaved() {
		l.remember()
	}
	l.edits = layers{}
	shipped := layersOf(shaders.Builtin())
	for day := range l.files {
		if _, err := os.Stat(l.path(day)); l.dir == "" || l.sparse && err != nil {
			l.files[day] = shipped[day]
			continue
		}
		values, found := l.set.ReadLook(l.path(day))
		if problems = append(problems, found...); values != nil {
			l.files[day] = values
		}
	}
	l.resolve()
	return problems
}

// save writes each look that has edits, and returns the files' names.
func (l *looks) save() (names string, err error) {
	if l.dir == "" {
		return "", errors.New("there is no data folder")
	}
	if err := os.MkdirAll(l.dir, 0o755); err != nil {
		return "", err
	}
	var saved []string
	for day := range l.edits {
		if !l.edited(day) {
			continue
		}
		if err := l.saveDay(day); err != nil {
			return "", err
		}
		l.resolve()
		saved = append(saved, shaders.LookFile(day))
	}
	return strings.Join(saved, ", "), nil
}

func (l *looks) saveDay(day int) error {
	path, under := l.path(day), l.after[0]
	if day == 0 {
		under = l.set.Defaults()
	}
	if err := l.backUpIfFaulty(path); err != nil {
		return err
	}
	if err := l.set.WriteLook(path, l.after[day], under); err != nil {
		return err
	}
	// An undo step holds edits, so what it took from the old file must become one.
	for name := range l.edits[day] {
		for _, history := range [...][]layers{l.undos, l.redos} {
			for i := range history {
				if _, has := history[i][day][name]; !has {
					history[i].put(day, name, l.rest(day, name))
				}
			}
		}
	}
	l.files[day], l.edits[day] = difference(l.after[day], under), nil
	return nil
}

// backUpIfFaulty keeps a copy of a file that holds something which was not
// understood, and which saving would therefore lose.
func (l *looks) backUpIfFaulty(path string) error {
	if _, problems := l.set.ReadLook(path); problems == nil {
		return nil
	}
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	for n := 1; ; n++ {
		backup := fmt.Sprintf("%s.old-%d", path, n)
		if old, err := os.ReadFile(backup); err != nil || slices.Equal(old, text) {
			return os.WriteFile(backup, text, 0o644)
		}
	}
}
