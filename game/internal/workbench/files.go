package workbench

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"duskbloom/assets/disk"
	"duskbloom/game/internal/particles"
	"duskbloom/shaders"
)

// files is what the workbench reads from disk while the game runs. A set that has been read is
// used only once the renderer has answered for it, so a shader that fails changes nothing.
type files struct {
	sources shaders.Sources
	watcher *disk.Watcher[*shaders.Set]
	stack   shaders.Stack // that the watcher was started for

	read       *shaders.Set // the newest
	uncompiled *shaders.Set // to be handed to the renderer
	compiling  *shaders.Set // handed over, and not yet answered for
	sound      *shaders.Set // the last that it accepted
	answered   bool         // at least once
	newer      bool         // than the copies that the look's file holds

	spare    map[string]string // copies that the look no longer has, in case Undo wants them
	question string            // about a folder that a shader may not read

	particles string // the text that looks.book was last read from
	badSparks []shaders.Problem
}

func (wb *Workbench) openFiles() error {
	c, f, l := &wb.config, &wb.files, &wb.looks
	if c.ShaderDir != "" {
		if err := shaders.Seed(c.ShaderDir); err != nil {
			return err
		}
	}
	f.sources = shaders.Sources{Dir: c.ShaderDir, LooksDir: looksDir(c.DataDir)}
	f.read, f.sound, f.particles = shaders.Builtin(), shaders.Builtin(), shaders.Builtin().Particles()
	l.set, l.book = f.sound, particles.Builtin()
	if err := c.checkPaths(); err != nil {
		return err
	}
	wb.recall()
	f.sources.Allowed = wb.memory.Allowed
	for _, folder := range c.Allowed {
		wb.setAllowed(folder, true)
	}
	look, err := wb.firstLook()
	if err == nil {
		wb.openLook(look)
	}
	return err
}

func builtinEffect(name string) (file string, ok bool) {
	file = "effects/" + name + ".frag"
	return file, slices.Contains(shaders.BuiltinEffects(), file)
}

func (c *Config) checkPaths() error {
	if c.Sky != "" && !isFile(c.Sky) {
		return fmt.Errorf("there is no file %s", c.Sky)
	}
	for _, path := range c.Effects {
		if _, builtin := builtinEffect(path); !builtin && !isFile(path) {
			var names []string
			for _, file := range shaders.BuiltinEffects() {
				names = append(names, nameOf(file))
			}
			return fmt.Errorf("there is no file %s, and the built-in effects are %s", path, strings.Join(names, ", "))
		}
	}
	for _, folder := range c.Allowed {
		if err := checkFolder(folder); err != nil {
			return err
		}
	}
	return nil
}

// admitFlags names the command line's files, as the open look allows. One that has gone since is left out.
func (wb *Workbench) admitFlags() (flags shaders.Stack) {
	if wb.config.Sky != "" {
		flags.Sky, _ = wb.admit(wb.config.Sky)
	}
	for _, path := range wb.config.Effects {
		if name, builtin := builtinEffect(path); builtin {
			flags.Effects = append(flags.Effects, name)
		} else if name, err := wb.admit(path); err == nil {
			flags.Effects = append(flags.Effects, name)
		}
	}
	return flags
}

// refresh reads everything again for the stack as it is now, and takes it up.
func (wb *Workbench) refresh(last *shaders.Set) {
	wb.take(wb.reread(new(wb.looks.stack.Clone()), last))
}

// reread reads everything again at once, for a stack or else for the look's own, and watches it from then on.
func (wb *Workbench) reread(stack *shaders.Stack, last *shaders.Set) *shaders.Set {
	f := &wb.files
	wb.stopWatching()
	if f.sources.Stack = stack; wb.editing() || wb.open {
		f.watcher = f.sources.Watch(last)
		f.read, _ = f.watcher.Poll() // the first is always there
	} else {
		f.read = f.sources.Read(last)
	}
	f.stack = *cmp.Or(stack, new(f.read.Look().Stack))
	return f.read
}

// editing reports whether someone may be changing the files. A player's are watched only while the panel is open.
func (wb *Workbench) editing() bool {
	return wb.config.ShaderDir != "" || wb.config.Look != "" || len(wb.files.sources.Added) > 0
}

func (wb *Workbench) stopWatching() {
	if f := &wb.files; f.watcher != nil {
		f.watcher.Close()
		f.watcher = nil
	}
}

// pollFiles takes up whatever has been saved, and reads what the stack has come to need.
func (wb *Workbench) pollFiles() {
	f := &wb.files
	if f.watcher != nil {
		if set, ok := f.watcher.Poll(); ok {
			f.read = set
			wb.take(set)
		}
	}
	if !f.stack.Equal(wb.looks.stack) {
		wb.refresh(f.read)
	}
}

func (wb *Workbench) take(set *shaders.Set) {
	f := &wb.files
	if fresh := stillFresh(f.sources.Unsaved, wb.looks.saved.Files, set.Look().Files); len(fresh) < len(f.sources.Unsaved) {
		f.sources.Unsaved = fresh
		set = wb.reread(f.sources.Stack, set)
	}
	wb.looks.reload(set.Look())
	f.question = questionAbout(set.Refusals())
	if set.Particles() != f.particles {
		wb.takeParticles(set.Particles())
	}
	same := set.SameCode(f.sound)
	if same || !f.answered { // at the start there is nothing better to show
		wb.use(set)
	}
	if f.uncompiled = set; same && !wb.editing() && !f.answered && f.compiling == nil {
		f.uncompiled, f.sound = nil, set
		wb.report(set, set, nil, nil)
	}
	wb.changed = true
}

func (wb *Workbench) takeParticles(text string) {
	f, old := &wb.files, wb.looks.book
	var book *particles.Book
	if book, f.badSparks = particles.Builtin().Read(text); book != nil {
		wb.looks.book = book
		wb.looks.changed()
		wb.listParticles(old)
	}
	f.particles = text
}

// use makes the controls and the values those of a set.
func (wb *Workbench) use(set *shaders.Set) {
	old := wb.looks.set
	wb.looks.set = set
	wb.looks.changed()
	if wb.stage.World != nil {
		wb.pointOutHiddenDefaults(old)
	}
	wb.listControls()
	wb.files.newer = len(set.Fresh(wb.looks.stack, wb.files.sources.Look != "")) > 0
}

// pointOutHiddenDefaults explains a save that seems to have done nothing.
func (wb *Workbench) pointOutHiddenDefaults(old *shaders.Set) {
	for _, t := range wb.looks.set.Tunables() {
		if was, known := old.Defaults()[t.Name]; known && was != t.Default && wb.showing().values[t.Name] != t.Default {
			wb.panel.Complain(fmt.Sprintf("%s has a new default, but its tuned value lies over it.", t.Label()))
		}
	}
}

// ShowRulesProblems shows what is wrong with the rules file now, in place of what was before.
func (wb *Workbench) ShowRulesProblems(list []shaders.Problem) {
	wb.problems.set(inRules, list, func(shaders.Problem) (path, code string) { return wb.config.RulesFile, "" })
	wb.changed = true
}

// Say puts a line of news at the foot of the panel.
func (wb *Workbench) Say(text string) { wb.panel.Say(text) }

// Shaders returns, once, a set that the renderer should try, or nil.
func (wb *Workbench) Shaders() *shaders.Set {
	f := &wb.files
	set := f.uncompiled
	if set != nil {
		f.compiling, f.uncompiled = set, nil
	}
	return set
}

// Compiled takes the renderer's answer, if Shaders gave it work.
func (wb *Workbench) Compiled(problems []shaders.Problem, compiled shaders.Compiled) {
	f := &wb.files
	tried := f.compiling
	if tried == nil {
		return
	}
	// A compiler's later complaints about a line only follow from its first.
	problems = slices.CompactFunc(slices.Clone(problems), func(a, b shaders.Problem) bool { return a.File == b.File && a.Line == b.Line && a.Line > 0 })
	sound := tried.Without(problems, f.sound)
	reloaded := f.answered && !sound.SameCode(f.sound) && len(sound.Effects()) == len(f.sound.Effects())
	if wb.use(sound); reloaded && problems == nil && !wb.panel.Saying() {
		wb.panel.Say("Reloaded the shaders.")
	}
	wb.report(tried, sound, problems, compiled)
	f.sound, f.compiling, f.answered, wb.changed = sound, nil, true, true
	wb.warnOfChannels()
}

// report shows all that is wrong with the files, the compiler's problems first.
func (wb *Workbench) report(tried, sound *shaders.Set, problems []shaders.Problem, compiled shaders.Compiled) {
	unused, warnings := sound.Audit(compiled)
	wb.markUnused(unused)
	// Whoever saved a look may be playing now, with the panel closed.
	if wb.problems.log = wb.config.Log; !wb.open && !wb.editing() {
		wb.problems.log = wb.config.Notify
	}
	where := func(p shaders.Problem) (path, code string) { return tried.Path(p.File), tried.Line(p) }
	wb.problems.set(inShaders, slices.Concat(problems, sound.Problems(), wb.files.badSparks, wb.checkParticleValues()), where)
	wb.problems.log = wb.config.Log
	wb.problems.set(inPassing, warnings, where)
}

// checkParticleValues finds the saved values that no particle effect can take.
func (wb *Workbench) checkParticleValues() (problems []shaders.Problem) {
	l := &wb.looks
	tunables := l.particleTunables(&l.saved)
	for _, layer := range l.saved.Layers {
		for _, name := range slices.Sorted(maps.Keys(layer)) {
			err := fmt.Errorf("no particle effect has %s; its value stays in the file", name)
			if i := slices.IndexFunc(tunables, func(t shaders.Tunable) bool { return t.Name == name }); i >= 0 {
				_, err = layer[name].For(tunables[i])
			}
			if err != nil && strings.HasPrefix(name, particles.Scope) {
				problems = append(problems, layer[name].Problem(err))
			}
		}
	}
	return problems
}

// Close stops watching, and keeps whatever is tuned and not saved for the next launch.
func (wb *Workbench) Close() {
	wb.stopWatching()
	wb.keepDraft()
}
