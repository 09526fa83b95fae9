package shaders

import (
	"maps"
	"slices"
	"strings"
)

// Look is everything that can be tuned: values for all days and for each, and the shaders that are laid over the game.
type Look struct {
	// Layers holds the values of all days, and then each day's own, which lie over those.
	Layers [Days + 1]Layer
	Stack
	// Files holds copies of the shaders and textures that the look needs, by name.
	Files map[string]string
}

// Stack names the files that a look draws with, beyond the game's own.
type Stack struct {
	Sky      string   // empty for sky.frag
	Effects  []string // in order
	Textures map[string]string
}

// Clone returns a copy that shares nothing.
func (s Stack) Clone() Stack { return Stack{s.Sky, slices.Clone(s.Effects), maps.Clone(s.Textures)} }

// Equal reports whether two stacks name the same files.
func (s Stack) Equal(other Stack) bool {
	return s.Sky == other.Sky && slices.Equal(s.Effects, other.Effects) && maps.Equal(s.Textures, other.Textures)
}

// Layer is some settings, by their tunables' names.
type Layer map[string]Setting

// Setting is one value of a look. It is kept as it was written, so that one which no shader
// can use just now is not lost.
type Setting struct {
	literal string     // as TOML
	raw     any        // as decoded from a file, or nil for one that was tuned
	value   [4]float32 // of one that was tuned

	file, table   string
	line          int
	above, beside string // its comments
}

// Tuned returns the setting that gives t a value.
func (t Tunable) Tuned(value [4]float32) Setting {
	return Setting{literal: t.encode(value), value: value, table: t.Group}
}

// For returns the setting as t's value. One that was tuned is held inside t's range; one from a file must be inside it.
func (s Setting) For(t Tunable) ([4]float32, error) {
	if s.raw == nil {
		return t.clamp(s.value), nil
	}
	return t.decode(s.raw)
}

// Problem places an error at the setting's line.
func (s Setting) Problem(err error) Problem { return Problem{s.file, s.line, err.Error()} }

// Same reports whether two settings would be saved alike.
func (s Setting) Same(other Setting) bool { return s.literal == other.literal }

// Clone returns a copy that can be changed.
func (l Look) Clone() Look {
	for day, layer := range l.Layers {
		l.Layers[day] = Layer{}
		maps.Copy(l.Layers[day], layer)
	}
	l.Stack = l.Stack.Clone()
	return l
}

// Equal reports whether two looks would be saved alike, their files aside.
func (l Look) Equal(other Look) bool {
	return l.Stack.Equal(other.Stack) && slices.EqualFunc(l.Layers[:], other.Layers[:], Layer.equal)
}

func (l Layer) equal(other Layer) bool { return maps.EqualFunc(l, other, Setting.Same) }

// Value returns a tunable's value on a day, which is 0 outside a season.
func (l *Look) Value(t Tunable, day int) [4]float32 {
	for _, layer := range [...]Layer{l.Layers[day], l.Layers[0]} {
		if setting, ok := layer[t.Name]; ok {
			if value, err := setting.For(t); err == nil {
				return value
			}
		}
	}
	return t.Default
}

// Changed returns the look with the changes that turned was into now.
func (l Look) Changed(was, now Look) Look {
	l = l.Clone()
	for day, layer := range l.Layers {
		for name, setting := range now.Layers[day] {
			if !setting.Same(was.Layers[day][name]) {
				if setting.raw == nil {
					setting.above, setting.beside = layer[name].above, layer[name].beside
				}
				layer[name] = setting
			}
		}
		for name := range was.Layers[day] {
			if _, kept := now.Layers[day][name]; !kept {
				delete(layer, name)
			}
		}
	}
	if !now.Stack.Equal(was.Stack) {
		l.Stack = now.Stack.Clone()
	}
	return l
}

// overShipped turns the layers of a look in one file, whose values for all days cover the
// built-in days, into those of eight files, where a day's own lie on top.
func (l Look) overShipped() Look {
	l = l.Clone()
	for day := 1; day <= Days; day++ {
		for name, setting := range shippedLook().Layers[day] {
			_, everyDay := l.Layers[0][name]
			if _, own := l.Layers[day][name]; !own && !everyDay {
				l.Layers[day][name] = setting
			}
		}
	}
	return l
}

// lessShipped undoes overShipped.
func (s *Set) lessShipped(l Look) Look {
	l = l.Clone()
	for day := 1; day <= Days; day++ {
		for name, shipped := range shippedLook().Layers[day] {
			_, everyDay := l.Layers[0][name]
			own, has := l.Layers[day][name]
			if t, known := s.known[name]; !everyDay && !has && known {
				l.Layers[day][name] = t.Tuned(t.Default)
			} else if !everyDay && own.Same(shipped) {
				delete(l.Layers[day], name)
			}
		}
	}
	return l
}

// scoped reports whether a name is that of an effect's or a particle effect's value.
func scoped(name string) bool { return strings.Contains(name, "/") }
