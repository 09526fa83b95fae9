package workbench

import (
	"fmt"
	"path/filepath"
	"slices"

	"duskbloom/shaders"
)

// files is what the workbench reads from disk while the game runs.
type files struct {
	shaders    *shaders.Watcher
	uncompiled *shaders.Set // to be handed to the renderer
	compiling  *shaders.Set // handed over, and not yet answered for
	reloads    int
}

func (wb *Workbench) openFiles() (err error) {
	c, f := &wb.config, &wb.files
	if c.ShaderDir != "" {
		if f.shaders, err = shaders.Watch(c.ShaderDir); err != nil {
			return err
		}
		wb.looks = newLooks(shaders.Builtin(), c.ShaderDir, false)
	} else {
		wb.openSavedLooks()
	}
	wb.pollFiles()
	return nil
}

func (wb *Workbench) openSavedLooks() {
	wb.looks = newLooks(shaders.Builtin(), "", true)
	wb.tuner.list(wb.looks.set)
	if wb.config.DataDir == "" {
		return
	}
	wb.looks.dir = filepath.Join(wb.config.DataDir, "looks")
	// Whoever saved these may be playing now, with the panel closed.
	wb.problems.log = wb.config.Notify
	wb.problems.set(inLooks, wb.looks.dir, wb.looks.load(), nil)
	wb.problems.log = wb.config.Log
}

func (wb *Workbench) pollFiles() {
	if w := wb.files.shaders; w != nil {
		if update, ok := w.Poll(); ok {
			wb.takeShaders(update)
		}
	}
}

func (wb *Workbench) takeShaders(update shaders.Update) {
	old := wb.looks.set
	wb.looks.reload(update.Set)
	if wb.stage.World != nil {
		wb.pointOutHiddenDefaults(old)
	}
	if wb.tuner.list(update.Set); wb.tuner.reveal != "" {
		wb.tab = shadersTab
	}
	wb.problems.set(inFolder, wb.config.ShaderDir, update.Problems, nil)
	wb.files.uncompiled, wb.changed = update.Set, true
}

// pointOutHiddenDefaults explains a save that seems to have done nothing.
func (wb *Workbench) pointOutHiddenDefaults(old *shaders.Set) {
	for _, t := range wb.looks.set.Tunables() {
		if was, known := old.Defaults()[t.Name]; known && was != t.Default && wb.Look(wb.stage)[t.Name] != t.Default {
			wb.panel.Complain(fmt.Sprintf("%s has a new default, but its tuned value lies over it.", t.Name))
		}
	}
}

// ShowRulesProblems shows what is wrong with the rules file now, in place of what was before.
func (wb *Workbench) ShowRulesProblems(list []shaders.Problem) {
	wb.problems.set(inRules, filepath.Dir(wb.config.RulesFile), list, nil)
	wb.changed = true
}

// Say puts a line of news at the foot of the panel.
func (wb *Workbench) Say(text string) { wb.panel.Say(text) }

// Shaders returns, once, a set that the renderer should compile, or nil.
func (wb *Workbench) Shaders() *shaders.Set {
	f := &wb.files
	set := f.uncompiled
	if set != nil {
		f.compiling, f.uncompiled = set, nil
	}
	return set
}

// Shown takes the cost of the frame just shown, and the compiler's answer if Shaders gave it work.
func (wb *Workbench) Shown(cost Cost, problems []shaders.Problem) {
	if wb.open {
		wb.meter.add(cost)
	}
	f := &wb.files
	if f.compiling == nil {
		return
	}
	// A compiler's later complaints about a line only follow from its first.
	problems = slices.CompactFunc(slices.Clone(problems), func(a, b shaders.Problem) bool { return a.File == b.File && a.Line == b.Line && a.Line > 0 })
	wb.problems.set(inCompiler, wb.config.ShaderDir, problems, f.compiling)
	if f.reloads++; f.reloads > 1 && len(problems)+len(wb.problems.found[inFolder]) == 0 && !wb.panel.Saying() {
		wb.panel.Say("Reloaded the shaders.")
	}
	f.compiling, wb.changed = nil, true
}

// Close stops watching, and says if tuned values are being left behind.
func (wb *Workbench) Close() {
	if wb.files.shaders != nil {
		wb.files.shaders.Close()
	}
	wb.files.shaders = nil
	if wb.looks.unsaved() {
		wb.config.Log("The values tuned in the workbench were not saved.")
	}
}
