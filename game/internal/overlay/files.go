package overlay

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/shaders"
)

// files is what the workbench reads from disk while the game runs.
type files struct {
	shaders    *shaders.Watcher
	uncompiled *shaders.Set // to be handed to the renderer
	compiling  *shaders.Set // handed over, and not yet answered for
	reloads    int

	rulesFile *rulesWatcher
	rules     *sim.Rules // from the file; nil until it has been good once
	builtIn   *sim.Rules
	rulesNote string
}

func (f *files) watching() bool { return f.shaders != nil || f.rulesFile != nil }

func (o *Overlay) openFiles() (err error) {
	c, f := &o.config, &o.files
	if c.ShaderDir != "" {
		if f.shaders, err = shaders.Watch(c.ShaderDir); err != nil {
			return err
		}
		o.looks = newLooks(shaders.Builtin(), c.ShaderDir, false)
	} else {
		o.openSavedLooks()
	}
	f.builtIn = rulebook.Default()
	f.rulesNote = "Start with --rules FILE to edit the numbers live."
	if c.RulesFile != "" {
		if f.rulesFile, err = watchRules(c.RulesFile); err != nil {
			o.Close()
			return err
		}
		f.rulesNote = "Watching " + filepath.Base(c.RulesFile)
	}
	o.pollFiles()
	return nil
}

func (o *Overlay) openSavedLooks() {
	o.looks = newLooks(shaders.Builtin(), "", true)
	o.tuner.list(o.looks.set)
	if o.config.DataDir == "" {
		return
	}
	o.looks.dir = filepath.Join(o.config.DataDir, "looks")
	// Whoever saved these may be playing now, with the panel closed.
	o.problems.log = o.config.Notify
	o.problems.set(inLooks, o.looks.dir, o.looks.load(), nil)
	o.problems.log = o.config.Log
}

func (o *Overlay) pollFiles() {
	if w := o.files.shaders; w != nil {
		if update, ok := w.Poll(); ok {
			o.takeShaders(update)
		}
	}
	if w := o.files.rulesFile; w != nil {
		if update, ok := w.poll(); ok {
			o.takeRules(update)
		}
	}
}

func (o *Overlay) takeShaders(update shaders.Update) {
	old := o.looks.set
	o.looks.reload(update.Set)
	if o.stage.World != nil {
		o.pointOutHiddenDefaults(old)
	}
	if o.tuner.list(update.Set); o.tuner.reveal != "" {
		o.tab = shadersTab
	}
	o.problems.set(inFolder, o.config.ShaderDir, update.Problems, nil)
	o.files.uncompiled, o.changed = update.Set, true
}

// pointOutHiddenDefaults explains a save that seems to have done nothing.
func (o *Overlay) pointOutHiddenDefaults(old *shaders.Set) {
	for _, t := range o.looks.set.Tunables() {
		if was, known := old.Defaults()[t.Name]; known && was != t.Default && o.Look(o.stage)[t.Name] != t.Default {
			o.panel.Complain(fmt.Sprintf("%s has a new default, but its tuned value lies over it.", t.Name))
		}
	}
}

func (o *Overlay) takeRules(update rulesUpdate) {
	o.problems.set(inRules, filepath.Dir(o.config.RulesFile), update.problems, nil)
	if o.changed = true; update.rules == nil {
		return
	}
	o.files.rules = update.rules
	if w := o.stage.World; w != nil && !o.stage.Playback {
		w.SetRules(update.rules)
		o.panel.Say("Reloaded the rules.")
	}
}

// Rules returns the numbers that new rounds should be played by, and whether they are a file's.
func (o *Overlay) Rules() (rules *sim.Rules, custom bool) {
	return cmp.Or(o.files.rules, o.files.builtIn), o.files.rules != nil
}

// Shaders returns, once, a set that the renderer should compile, or nil.
func (o *Overlay) Shaders() *shaders.Set {
	f := &o.files
	set := f.uncompiled
	if set != nil {
		f.compiling, f.uncompiled = set, nil
	}
	return set
}

// Shown takes the cost of the frame just shown, and the compiler's answer if Shaders gave it work.
func (o *Overlay) Shown(cost Cost, problems []shaders.Problem) {
	if o.open {
		o.meter.add(cost)
	}
	f := &o.files
	if f.compiling == nil {
		return
	}
	// A compiler's later complaints about a line only follow from its first.
	problems = slices.CompactFunc(slices.Clone(problems), func(a, b shaders.Problem) bool { return a.File == b.File && a.Line == b.Line && a.Line > 0 })
	o.problems.set(inCompiler, o.config.ShaderDir, problems, f.compiling)
	if f.reloads++; f.reloads > 1 && len(problems)+len(o.problems.found[inFolder]) == 0 && !o.panel.Saying() {
		o.panel.Say("Reloaded the shaders.")
	}
	f.compiling, o.changed = nil, true
}

// Close stops watching, and says if tuned values are being left behind.
func (o *Overlay) Close() {
	if o.files.shaders != nil {
		o.files.shaders.Close()
	}
	if o.files.rulesFile != nil {
		o.files.rulesFile.close()
	}
	o.files.shaders, o.files.rulesFile = nil, nil
	if o.looks.unsaved() {
		o.config.Log("The values tuned in the workbench were not saved.")
	}
}
