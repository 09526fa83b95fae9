package shaders

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"duskbloom/shaders/internal/dialect"
	"duskbloom/shaders/internal/look"
	"duskbloom/shaders/internal/store"
)

// trim leaves of the particle effects only what differs from the built-in ones.
func trim(name, text string) string {
	if name != ParticlesFile {
		return text
	}
	shipped, _ := fs.ReadFile(builtinFiles, name) // it is embedded
	if text == string(shipped) {
		return ""
	}
	return look.TrimParticles(text, string(shipped))
}

// needs returns the files that a stack draws with, the game's own among them. Of a shader that has a
// fault they are those of its last good version, unless the fault is in the look's own copy.
func (s *Set) needs(stack Stack) map[string]store.File {
	needed := map[string]store.File{ParticlesFile: s.particles}
	for _, f := range s.particlePictures {
		needed[f.Name] = f
	}
	for _, name := range slices.Concat(glslFiles, stack.Shaders()) {
		if name == skyFile && stack.Sky != "" {
			continue
		}
		used := s.tried[name]
		for _, each := range s.shaders() {
			if each.Name == name {
				used = each
			}
		}
		if used != nil {
			maps.Copy(needed, used.Files)
		}
	}
	for _, name := range stack.Textures {
		if f, has := s.served[name]; has {
			needed[name] = f
		}
	}
	for name := range needed {
		if newest := s.served[name]; newest.From == store.Look {
			needed[name] = newest
		}
	}
	return needed
}

// Fresh returns copies of the files that a stack needs and that the look's file lacks, or has otherwise.
// A copy that is no longer wanted is empty. Unless all is set, those in the folder are left there.
func (s *Set) Fresh(stack Stack, all bool) map[string]string {
	fresh := map[string]string{}
	for name, f := range s.needs(stack) {
		old, had := s.look.Files[name]
		if f.From == store.Look || f.From == store.Folder && !all && !had {
			continue
		}
		copied := ""
		if f.From != store.Builtin {
			copied = s.sources.layers(nil).Copy(f)
		}
		if copied != old {
			fresh[name] = copied
		}
	}
	return fresh
}

// reached names the files that a look comes to from its stack and the game's own shaders, and says
// whether all of them could be read.
func (s *Set) reached(l Look) (names map[string]store.File, whole bool) {
	layers := s.sources.layers(l.Files)
	layers.Added, layers.Unsaved = nil, nil
	r := newReading(store.New(layers, store.Memory{}, nil), Builtin())
	r.readStack(l.Stack)
	if l.Sky != "" { // the look's own sky.frag waits beneath it
		r.stack.Sky = ""
		r.readSky()
	}
	return r.files.Served, r.faults == nil
}

// withCopies returns a look that was made from old, with the files that a save gives it. A copy that
// only old needed goes. One that neither needs may be work in progress, and stays unless tidy is set.
func (s *Set) withCopies(l, old Look, all, tidy bool) Look {
	l.Files = map[string]string{}
	maps.Copy(l.Files, s.look.Files)
	needed := s.needs(l.Stack)
	maps.DeleteFunc(l.Files, func(name, _ string) bool { return needed[name].From != store.Look })
	maps.Copy(l.Files, old.Files)
	maps.Copy(l.Files, s.Fresh(l.Stack, all))
	if text, has := l.Files[ParticlesFile]; has {
		l.Files[ParticlesFile] = trim(ParticlesFile, text)
	}
	maps.DeleteFunc(l.Files, func(_, copied string) bool { return copied == "" })

	before, _ := s.reached(old)
	after, whole := s.reached(l)
	gone := slices.DeleteFunc(old.Shaders(), func(name string) bool { return slices.Contains(l.Shaders(), name) })
	maps.DeleteFunc(l.Files, func(name, _ string) bool {
		owned := slices.ContainsFunc(gone, func(shader string) bool { return store.InPlaceOf(shader, name) })
		given := slices.Contains(slices.Collect(maps.Values(old.Textures)), name) && store.IsAdded(name)
		return after[name].From == 0 && needed[name].From == 0 && (owned || given || whole && (tidy || before[name].From != 0))
	})
	return l
}

// Tidy returns a stack without the textures that were given to shaders which it no longer has.
func (s *Set) Tidy(stack Stack) Stack {
	stack = stack.Clone()
	maps.DeleteFunc(stack.Textures, func(name, _ string) bool {
		if _, known := s.known[name]; !look.Scoped(name) {
			return !known && s.faults == nil
		}
		return !strings.HasPrefix(name, particlesScope) && !slices.ContainsFunc(append(stack.Shaders(), skyFile), func(file string) bool { return strings.HasPrefix(name, dialect.Scope(file)) })
	})
	return stack
}

// Copy is a file that a look holds.
type Copy struct {
	Name  string
	Path  string // where on disk it is taken from; empty if the look has it already
	Bytes int
}

// Packs lists the files that a look would hold if it were saved as one file now.
func (s *Set) Packs(now Look) []Copy { return s.list(s.withCopies(now, s.look, true, false).Files) }

func (s *Set) list(files map[string]string) (list []Copy) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		list = append(list, Copy{name, s.served[name].Path, len(files[name])})
	}
	return list
}

// probe reads one shader or texture alone.
func probe(layers store.Layers, name string) *reading {
	r := newReading(store.New(layers, store.Memory{}, nil), &Set{})
	if r.readEffect(name); IsImage(name) {
		_, _ = r.files.Open(name) // one that cannot be read is not served
	}
	return r
}

func (s Sources) probePath(picked string) (r *reading, name string) {
	name = store.AddedName(picked, 1)
	return probe(Sources{Added: map[string]string{name: picked}, Allowed: s.Allowed}.layers(nil), name), name
}

// fingerprint stands for the contents of all that has been read, whatever the names.
func (r *reading) fingerprint() string {
	var sums []string
	for _, f := range r.files.Served {
		sums = append(sums, fmt.Sprintf("%x", sha256.Sum256([]byte(f.Content))))
	}
	slices.Sort(sums)
	return fmt.Sprintf("%.12x", sha256.Sum256([]byte(strings.Join(sums, ""))))
}

// Fingerprint stands for the contents of a file on disk and of all that it refers to.
func (s Sources) Fingerprint(picked string) string {
	r, _ := s.probePath(picked)
	return r.fingerprint()
}

// NameFor returns the name that a file on disk should have in the look. If the look has a copy of that
// very file, as it is or with one of its earlier fingerprints, it is the copy's. Otherwise it is one
// that nothing else has, nor is among those taken.
func (s *Set) NameFor(picked string, earlier, taken []string) string {
	if name, inside := store.Within(s.sources.Dir, picked); inside && !strings.Contains("/"+name, "/.") {
		return name
	}
	copies := store.Layers{Unsaved: s.sources.Unsaved, Look: s.look.Files, Builtin: builtinFiles}
	held := slices.Concat(slices.Sorted(maps.Keys(copies.Unsaved)), slices.Sorted(maps.Keys(copies.Look)))
	own := append(slices.Clone(earlier), s.sources.Fingerprint(picked))
	for _, name := range held {
		sameFile := store.IsAdded(name) && path.Base(name) == path.Base(store.AddedName(picked, 1)) && !slices.Contains(taken, name)
		if sameFile && slices.Contains(own, probe(copies, name).fingerprint()) {
			return name
		}
	}
	held = slices.Concat(held, taken, s.look.Shaders())
	for n := 1; ; n++ {
		// Two files whose names differ only in their endings would share their values.
		name := store.AddedName(picked, n)
		if !slices.ContainsFunc(held, func(other string) bool { return dialect.Scope(other) == dialect.Scope(name) }) {
			return name
		}
	}
}

// IsFilter reports whether a shader reads the picture, and so is an effect rather than a sky.
// One that cannot be read is judged by what can be.
func (s Sources) IsFilter(picked string) bool {
	r, name := s.probePath(picked)
	if e := r.effects[name]; e != nil {
		return e.Filter
	}
	tried := r.tried[name]
	return tried == nil || !store.HasExtension(name, ".json") && (r.files.Refusals == nil || slices.ContainsFunc([]string{"iChannel0", "sampler2D", "inputImage"}, tried.Mentions))
}
