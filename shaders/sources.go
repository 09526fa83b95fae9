package shaders

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strings"

	"duskbloom/assets/disk"
	"duskbloom/shaders/internal/dialect"
	"duskbloom/shaders/internal/glsl"
	"duskbloom/shaders/internal/look"
	"duskbloom/shaders/internal/store"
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
	// Added has the paths of files that the user has picked, by the names that [Set.NameFor] gave them.
	Added map[string]string
	// Unsaved has copies of files that are not in the look's file, or are newer than those.
	Unsaved map[string]string
	// Allowed has the folders that a shader may read from, beside its own.
	Allowed []string
}

func (s Sources) looksDir() string { return cmp.Or(s.Dir, s.LooksDir) }

// layers returns the store's layers, with a look's copies among them.
func (s Sources) layers(copies map[string]string) store.Layers {
	return store.Layers{Added: s.Added, Folder: s.Dir, Unsaved: s.Unsaved, Look: copies, Builtin: builtinFiles, Allowed: s.Allowed, Trim: trim}
}

// Read returns the set that the sources hold. Whatever is unusable there stays as it is in last.
func (s Sources) Read(last *Set) *Set { return s.read(last, nil) }

// Watch reads the sources for the watcher's first poll, and again whenever a file that it tried is saved.
func (s Sources) Watch(last *Set) *disk.Watcher[*Set] {
	return disk.Follow(func(watch func(path string)) *Set {
		last = s.read(last, watch)
		return last
	})
}

// reading is a set that is being read.
type reading struct {
	files *store.Store
	last  *Set
	parts
}

func newReading(files *store.Store, last *Set) *reading {
	return &reading{files, last, parts{
		core: map[string]*glsl.Shader{}, effects: map[string]*Effect{}, textures: map[string]texture{}, tried: map[string]*glsl.Shader{},
	}}
}

func (s Sources) read(last *Set, watch func(string)) *Set {
	memory := last.memory
	if s.Look != last.sources.Look {
		memory = memory.ForAnotherLook()
	}
	r := newReading(store.New(s.layers(nil), memory, watch), last)
	r.sources = s
	lookFaults := r.readLook()
	r.files.Look = r.look.Files
	r.readStack(*cmp.Or(s.Stack, &r.look.Stack))
	r.readSavedEffects()
	r.decodeTextures()
	if r.groups = r.dayLikeGroups(); r.groups != nil {
		lookFaults = r.readLook()
	}
	r.fault(lookFaults...)
	r.listFolder()
	r.memory, r.served, r.refusals = r.files.Memory, r.files.Served, r.files.Refusals
	return r.assemble()
}

// readStack reads the game's own files, and those that a stack names.
func (r *reading) readStack(stack Stack) {
	r.stack = stack
	r.readSky()
	for _, file := range glslFiles[1:] {
		s, problems := r.readShader(file, func(string) bool { return true }) // the renderer defines what it likes in these
		r.addCore(file, s, problems)
	}
	for _, file := range stack.Effects {
		r.fault(r.readEffect(file)...)
	}
	for _, file := range slices.Sorted(maps.Values(stack.Textures)) {
		if err := r.readTexture(file); err != nil {
			if r.fault(Problem{File: file, Message: err.Error()}); r.files.Crowded {
				break
			}
		}
	}
	r.readParticles()
}

// readSavedEffects reads what the saved look needs to be compared with, which is no reason to complain.
func (r *reading) readSavedEffects() {
	refusals, crowded := r.files.Refusals, r.files.Crowded
	for _, file := range r.look.Effects {
		if !slices.Contains(r.stack.Effects, file) {
			r.readEffect(file)
		}
	}
	r.files.Refusals, r.files.Crowded = refusals, crowded
	r.headroom = r.files.Room() / int64(len(r.stack.Effects)+1)
}

func (r *reading) fault(problems ...Problem) {
	const most = 100 // more would only flood the terminal
	for _, p := range problems {
		if len(r.faults) < most && !slices.Contains(r.faults, p) {
			r.faults = append(r.faults, p)
		}
	}
}

func (r *reading) readShader(name string, predefined func(macro string) bool) (*glsl.Shader, []Problem) {
	f, err := r.files.Open(name)
	if err != nil {
		return nil, []Problem{{File: name, Message: err.Error()}}
	}
	s, problems := glsl.Read(r.files, predefined, glsl.Part{File: f})
	r.tried[name] = s
	return s, problems
}

func (r *reading) addCore(file string, s *glsl.Shader, problems []Problem) {
	if problems != nil {
		r.core[file] = r.last.core[file]
		r.fault(problems...)
		return
	}
	group, _, _ := strings.Cut(file, ".")
	r.fault(s.Annotate(r.files, group, r.last.core[file])...)
	for _, b := range s.Buffers {
		b.At.Message = "only an effect or a sky can have a @pass"
		r.fault(b.At)
	}
	r.core[file] = migrated(s.Versioned(), file)
}

// readSky reads the sky as sky.frag if it can stand as that, and otherwise as an effect.
func (r *reading) readSky() {
	s, problems := r.readShader(cmp.Or(r.stack.Sky, skyFile), dialect.IsPredefined)
	if problems == nil && dialect.IsPlainSky(s) {
		r.addCore(skyFile, s, nil)
		return
	}
	if problems == nil {
		r.sky, problems = r.translate(s, true, r.last.sky)
	}
	if r.fault(problems...); r.sky == nil {
		r.sky, r.core[skyFile] = r.last.sky, r.last.core[skyFile]
	} else {
		r.core[skyFile] = Builtin().core[skyFile]
	}
}

func (r *reading) readEffect(file string) []Problem {
	if _, done := r.effects[file]; done {
		return nil
	}
	var e *Effect
	s, problems := r.readShader(file, dialect.IsPredefined)
	if problems == nil {
		e, problems = r.translate(s, false, r.last.effects[file])
	}
	r.effects[file] = cmp.Or(e, r.last.effects[file])
	return problems
}

// translate makes an effect, if there is memory for each time that the stack runs it.
func (r *reading) translate(s *glsl.Shader, asSky bool, last *Effect) (*Effect, []Problem) {
	e, problems := dialect.Translate(r.files, s, asSky, last)
	if e == nil {
		return nil, problems
	}
	runs := len(slices.DeleteFunc(slices.Clone(r.stack.Effects), func(file string) bool { return file != s.Name }))
	if err := r.files.Reserve(e.Bytes() * int64(max(runs, 1))); err != nil {
		return nil, append(problems, Problem{File: s.Name, Message: err.Error()})
	}
	return e, problems
}

func (r *reading) readTexture(name string) error {
	f, err := r.files.Open(name)
	if err != nil {
		return err
	}
	return r.files.AddTexture(f)
}

// texture is an image file and its pixels.
type texture struct {
	content string
	pixels  *image.RGBA
}

// decodeTextures comes last, so that a look with too many is refused before any is decoded.
func (r *reading) decodeTextures() {
	for _, name := range slices.Sorted(maps.Keys(r.files.Textures)) {
		f := r.files.Textures[name]
		if old := r.last.textures[name]; old.content == f.Content {
			r.textures[name] = old
		} else if r.files.Crowded {
			continue
		} else if pixels, err := store.Decode(f); err != nil {
			r.fault(Problem{File: name, Message: err.Error()})
		} else {
			r.textures[name] = texture{f.Content, pixels}
		}
	}
	for name, t := range r.last.textures { // for whatever stays as it was
		if _, has := r.textures[name]; !has && r.faults != nil {
			r.textures[name] = t
		}
	}
}

// dayLikeGroups names the groups whose tables, as 1.1.0 wrote them, could be taken for days.
func (r *reading) dayLikeGroups() (groups []string) {
	for _, s := range r.core {
		for _, t := range s.Tunables {
			if look.IsDay(t.Group) && !slices.Contains(lookFiles(), t.Group+".toml") {
				groups = append(groups, t.Group)
			}
		}
	}
	return groups
}
