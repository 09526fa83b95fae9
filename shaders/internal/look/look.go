// Package look is the format of looks: values for all days and for each, a stack of shaders, and
// copies of the files that those need. It reads a look's file, and edits it in place.
package look

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"duskbloom/shaders/internal/store"
	"duskbloom/shaders/internal/tunable"
)

// Days is the number of daily looks.
const Days = 7

// FileOfDay names the one of the game's own look's eight files that holds a day, or all days for 0.
func FileOfDay(day int) string {
	if day == 0 {
		return "look.toml"
	}
	return fmt.Sprintf("day%d.toml", day)
}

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

// Shaders names the sky, if there is one, and the effects.
func (s Stack) Shaders() []string {
	return slices.DeleteFunc(append([]string{s.Sky}, s.Effects...), func(name string) bool { return name == "" })
}

// changed returns the stack with the changes that turned was into now.
func (s Stack) changed(was, now Stack) Stack {
	if now.Sky != was.Sky {
		s.Sky = now.Sky
	}
	if !slices.Equal(now.Effects, was.Effects) {
		effects := slices.DeleteFunc(slices.Clone(now.Effects), func(name string) bool {
			return slices.Contains(was.Effects, name) && !slices.Contains(s.Effects, name)
		})
		for _, name := range s.Effects {
			if !slices.Contains(was.Effects, name) && !slices.Contains(now.Effects, name) {
				effects = append(effects, name)
			}
		}
		s.Effects = effects
	}
	textures := map[string]string{}
	maps.Copy(textures, s.Textures)
	for name, file := range now.Textures {
		if was.Textures[name] != file {
			textures[name] = file
		}
	}
	maps.DeleteFunc(textures, func(name, _ string) bool { return was.Textures[name] != "" && now.Textures[name] == "" })
	s.Textures = textures
	return s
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
	keys          []toml.Key // that give it in its file; the last counts
	above, beside string     // its comments
}

// Tuned returns the setting that gives t a value.
func Tuned(t tunable.Tunable, value [4]float32) Setting {
	return Setting{literal: t.Encode(value), value: value, table: t.Group}
}

// For returns the setting as t's value. One that was tuned is held inside t's range; one from a file must be inside it.
func (s Setting) For(t tunable.Tunable) ([4]float32, error) {
	if s.raw == nil {
		return t.Clamp(s.value), nil
	}
	return t.Decode(s.raw)
}

// Problem places an error at the setting's line.
func (s Setting) Problem(err error) store.Problem {
	return store.Problem{File: s.file, Line: s.line, Message: err.Error()}
}

// Written reports whether the setting is from a file of the user's.
func (s Setting) Written() bool { return s.file != "" }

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
func (l *Look) Value(t tunable.Tunable, day int) [4]float32 {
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
	l.Stack = l.changed(was.Stack, now.Stack)
	return l
}

// Over turns the layers of a look in one file, whose values for all days cover the
// built-in days, into those of eight files, where a day's own lie on top.
func (l Look) Over(shipped Look) Look {
	l = l.Clone()
	for day := 1; day <= Days; day++ {
		for name, setting := range shipped.Layers[day] {
			_, everyDay := l.Layers[0][name]
			if _, own := l.Layers[day][name]; !own && !everyDay {
				l.Layers[day][name] = setting
			}
		}
	}
	return l
}

// Less undoes Over.
func (l Look) Less(shipped Look, tunables map[string]tunable.Tunable) Look {
	l = l.Clone()
	for day := 1; day <= Days; day++ {
		for name, builtin := range shipped.Layers[day] {
			_, everyDay := l.Layers[0][name]
			own, has := l.Layers[day][name]
			if t, known := tunables[name]; !everyDay && !has && known {
				l.Layers[day][name] = Tuned(t, t.Default)
			} else if !everyDay && own.Same(builtin) {
				delete(l.Layers[day], name)
			}
		}
	}
	return l
}

// Only returns what one of the eight files of the game's own look holds.
func (l Look) Only(day int) Look {
	part := Look{Layers: [Days + 1]Layer{l.Layers[day]}}
	if day == 0 {
		part.Stack, part.Files = l.Stack, l.Files
	}
	return part
}

// Scoped reports whether a name is that of an effect's or a particle effect's value.
func Scoped(name string) bool { return strings.Contains(name, "/") }
