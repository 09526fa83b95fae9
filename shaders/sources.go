package shaders

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

const (
	effectsFolder = "effects"
	looksFolder   = "looks"
)

// Sources says where a set is read from. Its zero value is the built-in set.
type Sources struct {
	// Dir may hold any of the built-in files, to be used in their place, and more effects.
	Dir string
	// LooksDir holds look.toml and the days' files, if there is no Dir.
	LooksDir string
	// Look, unless empty, is used in place of those eight: the path of a file, or one of [BuiltinLooks].
	Look string
	// Stack, unless nil, is read as well as the look's effects, and in place of its sky.
	Stack *Stack
	// Outside has the paths of files that are not in Dir, by the names that the stack knows them by.
	Outside map[string]string
	// Carried has copies of files, as a look does.
	Carried map[string]string
}

func (s Sources) looksDir() string { return cmp.Or(s.Dir, s.LooksDir) }

// Read returns the set that the sources hold. Whatever is unusable there stays as it is in last.
func (s Sources) Read(last *Set) *Set { return s.read(last, func(string) {}) }

// reading is a set that is being read.
type reading struct {
	finder
	last *Set
	next parts
}

func (s Sources) read(last *Set, watch func(string)) *Set {
	r := &reading{finder: finder{Sources: s, watch: watch, seen: map[string]bool{}, before: map[string]string{}}, last: last}
	if maps.Copy(r.seen, last.seen); s.Look == last.sources.Look {
		maps.Copy(r.before, last.before)
	}
	r.next = parts{sources: s, core: map[string]*shader{}, effects: map[string]*Effect{}, textures: map[string]texture{}, seen: r.seen, before: r.before}
	p := &r.next
	lookFaults := r.readLook()
	r.carried = map[string]string{}
	maps.Copy(r.carried, p.look.Files)
	maps.Copy(r.carried, s.Carried)
	p.carried, p.stack = r.carried, *cmp.Or(s.Stack, &p.look.Stack)

	r.readSky()
	for _, file := range glslFiles[1:] {
		s, problems := r.readShader(r.locate(file))
		r.addCore(file, s, problems)
	}
	for _, file := range p.stack.Effects {
		r.fault(r.readEffect(file)...)
	}
	for _, file := range p.look.Effects {
		r.readEffect(file) // for comparing with the saved look, which is no reason to complain
	}
	for _, file := range slices.Sorted(maps.Values(p.stack.Textures)) {
		if _, err := r.readTexture(r.locate(file)); err != nil {
			r.fault(Problem{File: file, Message: err.Error()})
		}
	}
	var err error
	if p.particles, err = r.read(r.locate(ParticlesFile)); err != nil {
		p.particles = last.particles
		r.fault(Problem{File: ParticlesFile, Message: err.Error()})
	}
	for name, t := range last.textures { // for the shaders that stay as they were
		if _, has := p.textures[name]; !has && p.faults != nil {
			p.textures[name] = t
		}
	}
	r.fault(lookFaults...)
	r.listFolder()
	return p.assemble()
}

func (r *reading) fault(problems ...Problem) {
	for _, p := range problems {
		if !slices.Contains(r.next.faults, p) {
			r.next.faults = append(r.next.faults, p)
		}
	}
}

func (r *reading) addCore(file string, s *shader, problems []Problem) {
	if problems != nil {
		r.next.core[file] = r.last.core[file]
		r.fault(problems...)
		return
	}
	group, _, _ := strings.Cut(file, ".")
	r.fault(r.readAnnotations(s, group, r.last.core[file])...)
	for _, b := range s.buffers {
		b.at.Message = "only an effect or a sky can have a @pass"
		r.fault(b.at)
	}
	if !slices.ContainsFunc(s.lines, line.isVersion) {
		s = s.wrapped("", "")
	}
	r.next.core[file] = s.migrated(file)
}

// readSky reads the sky as sky.frag if it can stand as that, and otherwise as an effect.
func (r *reading) readSky() {
	s, problems := r.readShader(r.locate(cmp.Or(r.next.stack.Sky, skyFile)))
	if problems == nil && s.isPlainSky() {
		r.addCore(skyFile, s, nil)
		return
	}
	if problems == nil {
		r.next.sky, problems = r.makeEffect(s, true, r.last.sky)
	}
	if r.fault(problems...); r.next.sky == nil {
		r.next.sky, r.next.core[skyFile] = r.last.sky, r.last.core[skyFile]
	} else {
		r.next.core[skyFile] = Builtin().core[skyFile]
	}
}

func (r *reading) readEffect(file string) []Problem {
	if r.next.effects[file] != nil {
		return nil
	}
	var e *Effect
	s, problems := r.readShader(r.locate(file))
	if problems == nil {
		e, problems = r.makeEffect(s, false, r.last.effects[file])
	}
	r.next.effects[file] = cmp.Or(e, r.last.Effect(file), &Effect{File: file, fragment: s, broken: true})
	return problems
}

func (r *reading) readTexture(p place) (t texture, err error) {
	if !IsImage(p.name) {
		return t, errors.New("a texture must be a PNG or JPEG file")
	}
	if t.file, err = r.read(p); err != nil {
		return t, err
	}
	if old := r.last.textures[p.name]; old.content == t.content && old.pixels != nil {
		t.pixels = old.pixels
	} else if t.pixels, err = decodeImage(t.content); err != nil {
		return t, err
	}
	r.next.textures[p.name] = t
	return t, nil
}

var shippedLook = sync.OnceValue(func() (l Look) {
	for day := range l.Layers {
		data, _ := fs.ReadFile(builtinFiles, LookFile(day)) // a test holds that these have no problems
		text, _ := parseLook("", data, false)
		l.Layers[day] = text.Layers[0]
	}
	return l
})

func (r *reading) readLook() (problems []Problem) {
	look := &r.next.look
	*look = shippedLook()
	same := r.last.sources.Look == r.Look && r.last.core != nil
	if r.Look != "" {
		text, err := r.readNamedLook()
		if err == nil {
			*look = text.overShipped()
			return nil
		}
		if same {
			*look = r.last.look
		}
		return []Problem{asProblem(filepath.Base(r.Look), err)}
	}
	for day := 0; day <= Days && r.looksDir() != ""; day++ {
		path := filepath.Join(r.looksDir(), LookFile(day))
		r.watch(path)
		text, err := readLookFile(path, false)
		if errors.Is(err, errMissing) && (!r.seen[path] || r.Dir == "") {
			continue
		}
		if r.seen[path] = true; err != nil {
			if problems = append(problems, asProblem(LookFile(day), err)); !same {
				continue
			}
			text.Look = r.last.look.only(day)
			text.Files = r.last.look.Files
		}
		if look.Layers[day] = text.Layers[0]; day == 0 {
			look.Stack, look.Files = text.Stack, text.Files
		}
	}
	return problems
}

func (r *reading) readNamedLook() (lookText, error) {
	if data, err := fs.ReadFile(builtinFiles, path.Join(looksFolder, r.Look+".toml")); err == nil {
		return parseLook(r.Look, data, true)
	}
	r.watch(r.Look)
	return readLookFile(r.Look, true)
}

// BuiltinLooks names the looks that the game ships with, beside its own.
func BuiltinLooks() (names []string) {
	files, _ := fs.Glob(builtinFiles, looksFolder+"/*.toml") // the pattern is sound
	for _, file := range files {
		names = append(names, stem(file))
	}
	return names
}

// BuiltinEffects names the files of the effects that the game ships with.
func BuiltinEffects() []string {
	files, _ := fs.Glob(builtinFiles, effectsFolder+"/*.frag") // the pattern is sound
	return files
}

// listFolder finds the effects that could be added, and the files that nothing reads.
func (r *reading) listFolder() {
	p := &r.next
	if p.library = BuiltinEffects(); r.Dir == "" {
		return
	}
	r.watch(r.Dir)
	r.watch(filepath.Join(r.Dir, effectsFolder))
	effects, _ := os.ReadDir(filepath.Join(r.Dir, effectsFolder)) // it need not be there
	for _, entry := range effects {
		if name := effectsFolder + "/" + entry.Name(); IsShader(name) && entry.Name()[0] != '.' && !slices.Contains(p.library, name) && hasMain(filepath.Join(r.Dir, name)) {
			p.library = append(p.library, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(r.before)) {
		if r.before[name] != "" {
			p.strays = append(p.strays, Problem{File: name, Message: "the look has its own copy, which is used until this file is next changed"})
		}
	}
	entries, _ := os.ReadDir(r.Dir) // each of its files has been tried, and any error told
	for _, entry := range entries {
		name := entry.Name()
		_, err := fs.Stat(builtinFiles, name)
		ours := IsShader(name) || hasExtension(name, ".vert", ".vs", ".toml")
		if ours && err != nil && name[0] != '.' && !strings.Contains(name, ".old-") && !r.seen[filepath.Join(r.Dir, name)] && filepath.Join(r.Dir, name) != r.Look {
			p.strays = append(p.strays, Problem{File: name, Message: "nothing reads this file. An effect belongs in the folder effects, and a sky is named sky.frag or given with --sky"})
		}
	}
}

// hasMain tells an effect from a file that is only there to be included.
func hasMain(path string) bool {
	if !hasExtension(path, ".glsl") {
		return true
	}
	text, _ := readLimited(path, textLimitMiB) // what cannot be read has no main
	return ownMain.Match(text) || mainImage.Match(text)
}

// IsFilter reports whether a shader reads the picture, and so is an effect rather than a sky.
// One that cannot be read counts as an effect.
func IsFilter(file string) bool {
	name := "probe/" + filepath.Base(file)
	r := &reading{finder: finder{Sources: Sources{Outside: map[string]string{name: file}}, watch: func(string) {}, seen: map[string]bool{}}, last: &Set{}}
	r.next.effects, r.next.textures = map[string]*Effect{}, map[string]texture{}
	r.readEffect(name)
	return r.next.effects[name].Filter || r.next.effects[name].broken
}
