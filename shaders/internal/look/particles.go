package look

import (
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// TrimParticles takes from a file of particle effects whatever the built-in one gives anyway, with
// that one's comments. It is empty if nothing else is left. A file that is not TOML stays whole.
func TrimParticles(text, builtin string) string {
	var own, shipped map[string]any
	if _, err := toml.Decode(text, &own); err != nil {
		return text
	}
	_, _ = toml.Decode(builtin, &shipped) // a test holds that it has no problems
	d, recoloured := split(text), []string{}
	same := func(key ...string) bool { return reflect.DeepEqual(lookUp(own, key), lookUp(shipped, key)) }
	needed := map[string]bool{}
	for _, s := range d.statements {
		if len(s.key) == 2 && s.key[0] == "palette" && !same(s.key...) {
			recoloured, needed["palette"] = append(recoloured, s.key[1]), true
		}
	}
	for _, s := range d.statements {
		// A colour of the palette is looked up as its file is read, so an effect that names a changed one differs too.
		usesOne := slices.ContainsFunc(recoloured, func(name string) bool {
			return strings.Contains(s.value, `"`+name+`"`) || strings.Contains(s.value, "'"+name+"'")
		})
		if name := s.key[0]; name != "palette" && !needed[name] && (usesOne || !same(name)) {
			needed[name] = true
		}
	}
	if len(needed) == 0 {
		return ""
	}
	all := d.statements
	d.statements, d.closing = nil, ""
	for _, s := range all {
		asShipped := len(s.key) == 2 && s.key[0] == "palette" && !slices.Contains(recoloured, s.key[1])
		if needed[s.key[0]] && !asShipped {
			d.add(s)
		} else {
			d.closing += linesNotIn(builtin, comments(s.above+s.inside+s.tail))
		}
	}
	d.closing += split(text).closing
	return strings.TrimLeft(d.String(), "\n")
}

func linesNotIn(other, text string) (lines string) {
	for line := range strings.Lines(text) {
		if !strings.Contains(other, line) {
			lines += line
		}
	}
	return lines
}

// ParticlePictures lists the pictures that a file of particle effects names, the game's own among them.
func ParticlePictures(text string) (names []string) {
	type part struct{ Picture string }
	var file map[string]toml.Primitive
	meta, _ := toml.Decode(text, &file) // its faults are told where its effects are read
	for _, each := range file {
		var effect struct{ Spray, Flash []part }
		_ = meta.PrimitiveDecode(each, &effect)
		for _, p := range slices.Concat(effect.Spray, effect.Flash) {
			names = append(names, p.Picture)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
