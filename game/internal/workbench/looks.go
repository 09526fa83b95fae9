package workbench

import (
	"maps"
	"slices"
	"strings"

	"duskbloom/game/internal/particles"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

const (
	allDays   = 0
	undoSteps = 200
)

// looks is the look being tuned: as its files hold it, and as it is now.
type looks struct {
	set  *shaders.Set
	book *particles.Book

	pictures pictures

	saved, now shaders.Look
	// flags is what the command line lays over the look. It becomes a part of it only when
	// the look is saved or its stack is changed, so that it is not there at the next launch.
	flags shaders.Stack

	before, after [shaders.Days + 1]*resolved // of saved and of now, each worked out when first asked for
	stack         shaders.Stack               // now's, with the flags'
	edited        bool
	changes       int // counts them, for whoever must follow

	undos, redos []shaders.Look
	gesture      bool // the last undo step is still being added to
}

// resolved is one day of a look, ready to draw with.
type resolved struct {
	values shaders.Values
	book   *particles.Book
}

// open turns to another look.
func (l *looks) open(saved shaders.Look) {
	l.saved, l.now, l.undos, l.redos = saved, saved.Clone(), nil, nil
	l.changed()
}

// reload takes up what the files hold. Edits survive, except where a file has just been
// given a value of its own: whatever was done last shows, and Undo does not take back what was typed there.
func (l *looks) reload(saved shaders.Look) {
	if !saved.Equal(l.saved) {
		for _, steps := range [...][]shaders.Look{l.undos, l.redos} {
			for i := range steps {
				steps[i] = steps[i].Changed(l.saved, saved)
			}
		}
	}
	l.saved, l.now = saved, l.now.Changed(l.saved, saved)
	l.changed()
}

func (l *looks) changed() {
	clear(l.before[:])
	clear(l.after[:])
	l.edited, l.changes = !l.now.Equal(l.saved), l.changes+1
	l.stack = l.now.Stack.Clone()
	for _, file := range l.flags.Effects {
		// A file that an earlier launch saved into the look is being edited, and is not wanted twice.
		if !slices.Contains(l.now.Effects, file) || slices.Contains(shaders.BuiltinEffects(), file) {
			l.stack.Effects = append(l.stack.Effects, file)
		}
	}
	if l.flags.Sky != "" {
		l.stack.Sky = l.flags.Sky
	}
}

// unsaved reports whether Save has anything to write.
func (l *looks) unsaved() bool { return l.edited || !l.flags.Equal(shaders.Stack{}) }

// shown returns a day of the look as it is now, or as it was saved.
func (l *looks) shown(day int, before bool) *resolved {
	look, cached := &l.now, &l.after[day]
	if before {
		look, cached = &l.saved, &l.before[day]
	}
	if *cached == nil {
		values := l.set.Resolve(look, day)
		for _, t := range l.particleTunables(look) {
			values[t.Name] = look.Value(t, day)
		}
		*cached = &resolved{values, l.book.Tuned(values).Pictured(func(t *shaders.Tunable) (draw.Picture, bool) {
			return l.pictures.numberOf(l.set.Image(t, look.Textures))
		})}
	}
	return *cached
}

// particleTunables lists those of the particle effects that a look has any value for.
func (l *looks) particleTunables(look *shaders.Look) (list []shaders.Tunable) {
	var effects []*particles.Effect
	for _, layer := range look.Layers {
		for name := range layer {
			if e := l.book.Owner(name); e != nil && !slices.Contains(effects, e) {
				effects, list = append(effects, e), append(list, e.Tunables()...)
			}
		}
	}
	return list
}

func (r *resolved) value(t *shaders.Tunable) [4]float32 {
	if value, ok := r.values[t.Name]; ok {
		return value
	}
	return t.Default
}

// tune changes one value, for all days or for the one on show. All the changes up to
// endGesture are one undo step. It returns a day that keeps a value of its own, or 0.
func (l *looks) tune(covers, day int, t *shaders.Tunable, value [4]float32) (apart int) {
	if l.shown(day, false).value(t) == value {
		return 0
	}
	l.remember()
	defer l.changed()
	if value == l.shown(day, true).value(t) && l.restore(covers, day, t, value) {
		return 0
	}
	layer := l.now.Layers[covers]
	if delete(layer, t.Name); l.now.Value(*t, covers) != value {
		layer[t.Name] = shaders.Tuned(*t, value)
	}
	for other := 1; other <= shaders.Days && covers == allDays; other++ {
		own, has := l.now.Layers[other][t.Name]
		if other == day || own.Same(shaders.Builtin().Look().Layers[other][t.Name]) {
			delete(l.now.Layers[other], t.Name)
		} else if has {
			apart = other
		}
	}
	return apart
}

// restore puts a value's saved settings back, and reports whether that gives the value wanted.
func (l *looks) restore(covers, day int, t *shaders.Tunable, wanted [4]float32) bool {
	for each, layer := range l.now.Layers {
		if _, has := layer[t.Name]; each == covers || covers == allDays && !has {
			if saved, had := l.saved.Layers[each][t.Name]; had {
				layer[t.Name] = saved
			} else {
				delete(layer, t.Name)
			}
		}
	}
	return l.now.Value(*t, day) == wanted
}

// restack changes the sky, the effects or their textures, as an undo step of its own.
func (l *looks) restack(change func(*shaders.Stack)) {
	l.adoptFlags()
	l.remember()
	change(&l.now.Stack)
	l.endGesture()
	l.changed()
}

func (l *looks) adoptFlags() {
	l.now.Stack, l.flags = l.stack.Clone(), shaders.Stack{}
	l.changed()
}

// readyToSave makes the look all that is on show, and no more.
func (l *looks) readyToSave() {
	l.adoptFlags()
	l.now.Stack = l.set.Tidy(l.now.Stack)
	l.changed()
}

func (l *looks) remember() {
	if !l.gesture {
		l.undos = append(l.undos[max(0, len(l.undos)-undoSteps):], l.now.Clone())
		l.redos, l.gesture = nil, true
	}
}

func (l *looks) endGesture() { l.gesture = false }

func (l *looks) undo() { l.travel(&l.undos, &l.redos) }
func (l *looks) redo() { l.travel(&l.redos, &l.undos) }

func (l *looks) travel(from, to *[]shaders.Look) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, l.now)
		l.now, *from, l.gesture = (*from)[last], (*from)[:last], false
		l.changed()
	}
}

// become makes the look another, as an undo step of its own.
func (l *looks) become(look shaders.Look) {
	if !look.Equal(l.now) {
		l.remember()
		l.now, l.gesture = look.Clone(), false
		l.changed()
	}
}

// reset tunes all days, or one, back to what the game ships with. It spares the stack, and any value that no shader has just now.
func (l *looks) reset(covers int) {
	look := l.now.Clone()
	for day, layer := range look.Layers {
		if covers == allDays || covers == day {
			maps.DeleteFunc(layer, func(name string, _ shaders.Setting) bool {
				_, known := l.set.Defaults()[name]
				return known || strings.Contains(name, "/")
			})
			maps.Copy(layer, shaders.Builtin().Look().Layers[day])
		}
	}
	l.become(look)
}
