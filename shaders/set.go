// Package shaders holds the renderer's GLSL and the values that tune it, either
// built in or read from a folder that is being edited. It needs no graphics library.
//
// A uniform becomes a [Tunable] through a comment on its line:
//
//	uniform float glow = 0.5;          // @range 0 2 Any further words are help
//	uniform vec3 zenith;               // @color #120E30
//	uniform vec2 sun = vec2(300, 380); // @point
//
// A [Look] is values for them. The game's own is eight TOML files: look.toml lies over
// the shaders' defaults, and day1.toml to day7.toml each lie over look.toml. Any other
// is one file. A look may also name an [Effect] for the sky, and a stack of them over the world.
//
// This package puts a [Set] together and saves its look. The jobs themselves are under internal:
// store finds files, glsl reads a shader, tunable knows the annotations, dialect makes passes,
// and look is the looks' format.
package shaders

import (
	"cmp"
	"embed"
	"image"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"duskbloom/render/draw"
	"duskbloom/shaders/internal/dialect"
	"duskbloom/shaders/internal/glsl"
	"duskbloom/shaders/internal/look"
	"duskbloom/shaders/internal/store"
)

//go:embed builtin
var embedded embed.FS

// builtinFiles cannot fail: the folder's name is checked when it is embedded.
var builtinFiles, _ = fs.Sub(embedded, "builtin")

const skyFile = "sky.frag"

// glslFiles is in the order that their tunables are listed.
var glslFiles = []string{
	skyFile, "tint.vert", "tint.frag", "particles.vert", "bloom.frag", "bloom.blur.frag", "light.frag", "light.rim.frag",
	"sprite.vert", "quad.vert", "screen.vert", "copy.frag",
}

func wrapDay(day int) int {
	if day <= 0 {
		return 0
	}
	return (day-1)%Days + 1
}

// Set is every shader and look at one moment. It never changes, and neither may
// the slices and maps that it returns.
type Set struct {
	parts

	code     map[string]string // of each of the core
	tunables []Tunable
	known    map[string]Tunable // those, and the built-in sky's that another sky lacks
	defaults Values
	values   [Days + 1]Values
	samplers []Tunable // the textures of the core
	clashes  []Problem
}

// parts is what was read. The rest of a set is worked out from it.
type parts struct {
	sources   Sources
	core      map[string]*glsl.Shader // by the names of glslFiles
	sky       *Effect                 // in place of sky.frag, or nil
	effects   map[string]*Effect      // nil for one that cannot be used
	textures  map[string]texture
	particles store.File
	library   []string
	headroom  int64

	particlePictures []store.File

	look     Look
	lookFile *look.File // of a look that is one file
	groups   []string   // see look.Source
	stack    Stack

	// These are of the newest reading, whether or not it could be used.
	tried    map[string]*glsl.Shader
	served   map[string]store.File
	refusals []Refusal
	memory   store.Memory
	faults   []Problem
	warnings []Problem
}

var builtin func() *Set

// Reading a set refers back to the built-in one, so this cannot be the variable's initialiser.
func init() { builtin = sync.OnceValue(func() *Set { return Sources{}.read(&Set{}, nil) }) }

// Builtin returns the shaders and looks that are embedded in the program.
func Builtin() *Set { return builtin() }

// Source returns a shader's GLSL as a driver should get it: with its comments
// blanked and its includes expanded. [Set.Locate] finds where a line came from.
func (s *Set) Source(file string) string { return s.code[file] }

// Tunables lists the annotated uniforms, with each group's together, and then those of the effects.
func (s *Set) Tunables() []Tunable { return s.tunables }

// Defaults returns the values written in the shaders.
func (s *Set) Defaults() Values { return s.defaults }

// Values returns every tunable's value on a day, counted as for [LookFile].
// It allocates nothing.
func (s *Set) Values(day int) Values { return s.values[wrapDay(day)] }

// Resolve returns every tunable's value on a day of some look.
func (s *Set) Resolve(look *Look, day int) Values {
	values := make(Values, len(s.known))
	for name, t := range s.known {
		values[name] = look.Value(t, day)
	}
	return values
}

// Look returns the look as its files hold it.
func (s *Set) Look() Look { return s.look }

// Sky returns the effect that stands in for sky.frag, or nil.
func (s *Set) Sky() *Effect { return s.sky }

// Effect returns one of the stack's effects, or nil if it could not be used.
func (s *Set) Effect(file string) *Effect { return s.effects[file] }

// Effects lists the effects that can be used, after the sky if that is one.
func (s *Set) Effects() []*Effect {
	list := []*Effect{s.sky}
	for _, file := range slices.Sorted(maps.Keys(s.effects)) {
		list = append(list, s.Effect(file))
	}
	return slices.DeleteFunc(list, func(e *Effect) bool { return e == nil })
}

// Sites lists where a variable can be watched: in the sky, and then in some of the effects.
func (s *Set) Sites(effects []string) (sites []Site) {
	if s.sky != nil {
		sites = s.sky.Sites()
	} else {
		sites = dialect.SkySites(s.core[skyFile], s.code["screen.vert"])
	}
	for _, file := range effects {
		if e := s.effects[file]; e != nil {
			sites = append(sites, e.Sites()...)
		}
	}
	return sites
}

// Library names the effects that there are to add: the built-in ones, and those in the folder's effects folder.
func (s *Set) Library() []string { return s.library }

// Image returns the pixels of a [Texture]: those of the file that instead names for it, or else of its own. They may be nil.
func (s *Set) Image(t *Tunable, instead map[string]string) *image.RGBA {
	return cmp.Or(s.textures[instead[t.Name]].pixels, s.textures[t.Image].pixels)
}

// Headroom is how many bytes each effect's buffers may grow by as it is tuned.
func (s *Set) Headroom() int64 { return s.headroom }

// Refusals lists the files that were not read because their folders are not among [Sources.Allowed].
func (s *Set) Refusals() []Refusal { return s.refusals }

// landValues are those of the sky's that the land is coloured by. They keep their controls under any sky.
var landValues = []string{"lowSky", "hazeColor", "landColor", "warmSunColor", "coolSunColor", "cloudCover", "cloudLight", "cloudShade"}

func (p parts) assemble() *Set {
	s := &Set{parts: p, code: map[string]string{}, known: map[string]Tunable{}}
	for _, file := range glslFiles {
		if s.code[file] = p.core[file].Code(); file != skyFile || p.sky == nil {
			s.add(p.core[file].Tunables)
		}
	}
	if p.sky != nil || !p.core[skyFile].Builtin() {
		s.addLand()
	}
	var groups []string
	for _, t := range s.tunables {
		if groups = append(groups, t.Group); t.Kind == Texture {
			s.samplers = append(s.samplers, t)
		}
	}
	slices.SortStableFunc(s.tunables, func(a, b Tunable) int { return slices.Index(groups, a.Group) - slices.Index(groups, b.Group) })
	for _, e := range s.Effects() {
		s.add(e.Tunables)
	}
	s.defaults = s.Resolve(&Look{}, 0)
	for day := range s.values {
		s.values[day] = s.Resolve(&p.look, day)
	}
	return s
}

func (s *Set) add(tunables []Tunable) {
	for _, t := range tunables {
		switch other, taken := s.known[t.Name]; {
		case !taken:
			s.tunables, s.known[t.Name] = append(s.tunables, t), t
		case other.File != t.File: // and so not one file that two shaders include
			s.clashes = append(s.clashes, Problem{File: t.File, Line: t.Line, Message: glsl.AlreadyAnnotated(other).Error()})
		}
	}
}

// addLand keeps those of the built-in sky's values that the sky in use lacks.
func (s *Set) addLand() {
	for _, t := range Builtin().core[skyFile].Tunables {
		if _, has := s.known[t.Name]; has {
			continue
		}
		if s.known[t.Name] = t; slices.Contains(landValues, t.Name) {
			t.Group = "land"
			s.tunables = append(s.tunables, t)
		}
	}
}

// AppendTextures adds the images of the game's own shaders to a list's inputs, as [Set.Image] finds them.
func (s *Set) AppendTextures(to []draw.Input, instead map[string]string) []draw.Input {
	for i := range s.samplers {
		to = append(to, draw.Input{Name: s.samplers[i].Name, Image: s.Image(&s.samplers[i], instead)})
	}
	return to
}

// Afresh returns the set as one to read on from, with no memory of which files were there or were changed.
func (s *Set) Afresh() *Set {
	fresh := *s
	fresh.memory = store.Memory{}
	return &fresh
}
