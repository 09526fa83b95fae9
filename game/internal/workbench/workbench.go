// Package workbench is a panel over any screen that tunes the shaders, reloads
// them from files, bends time, and shows what a frame costs. While it is closed
// it only supplies the look.
package workbench

import (
	"time"

	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view"
	"duskbloom/game/internal/workbench/panel"
	"duskbloom/input"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// Config is how a Workbench starts.
type Config struct {
	Atlas *draw.Atlas
	Open  bool
	// ShaderDir, unless empty, is read and watched.
	ShaderDir string
	// RulesFile names the file that the game is watching, if any.
	RulesFile string
	// DataDir takes screenshots, and the saved looks if there is no ShaderDir.
	DataDir string
	// Log is told of each fault in a file. Notify is for what must be seen even
	// with the panel closed.
	Log, Notify func(string)
}

// Stage is the world that is on the screen.
type Stage struct {
	World    *sim.World
	View     *view.View
	Look     int  // the day whose look it has, as for shaders.LookFile
	Playback bool // of a replay, which nothing may be added to
}

type tab uint8

const (
	shadersTab tab = iota
	sceneTab
	insightTab
)

var (
	tabNames = [...]string{"Shaders", "Scene", "Insight"}
	field    = draw.Rect{W: sim.Width, H: sim.Height}
	nowhere  = input.Point{X: -sim.Width, Y: -sim.Height}
)

// Workbench is the panel and all that it tunes. Each frame it is given Update, Draw and Shown, in that order.
type Workbench struct {
	config Config
	panel  *panel.Panel
	open   bool
	tab    tab
	stage  Stage

	files    files
	looks    *looks
	tuner    tuner
	clock    clock
	trials   trials
	views    views
	meter    meter
	camera   camera
	problems problems

	rest    input.Snapshot // what is left for the game
	outside bool           // the mouse button went down off the panel, and is still down
	held    modifiers      // at the end of the last frame
	changed bool
	text    []byte
}

// New starts the workbench. It fails if ShaderDir cannot be used at all.
func New(config Config) (*Workbench, error) {
	wb := &Workbench{config: config, panel: panel.New(config.Atlas, field), open: config.Open, problems: problems{log: config.Log}}
	wb.trials.rulesNote = rulesNote(config.RulesFile)
	wb.tuner.look = followGame
	wb.trials.at = input.Point{X: sim.Width * 0.45, Y: sim.Height * 0.4}
	wb.clock = newClock()
	return wb, wb.openFiles()
}

// Update answers one frame of input. It returns the input that is left for the
// game, and how far the world should move on.
func (wb *Workbench) Update(in *input.Snapshot, elapsed time.Duration, stage Stage) (*input.Snapshot, time.Duration) {
	if wb.stage.View != nil {
		wb.stage.View.Hour = nil
	}
	wb.stage = stage
	wb.pollFiles()
	wb.readKeys(in)
	if !wb.open {
		return in, elapsed
	}

	seconds := float32(elapsed.Seconds())
	typing := wb.panel.Typing()
	wb.panel.Begin(in, seconds)
	wb.layOut()
	wb.panel.End()
	if !wb.panel.Dragging() {
		wb.looks.endGesture()
	}
	wb.meter.advance(seconds, wb.tab == insightTab)
	elapsed = wb.passTime(elapsed)
	wb.repeatEffect(float32(elapsed.Seconds()))
	wb.views.clock += elapsed.Seconds()
	return wb.leftOver(in, typing), elapsed
}

// toggle opens or closes the panel. Closing gives the game its own time and
// picture back; only the tuned values stay.
func (wb *Workbench) toggle() {
	wb.open, wb.changed = !wb.open, true
	wb.panel.Reset()
	wb.clock, wb.views, wb.trials.repeat = newClock(), views{}, false
	wb.tuner.before, wb.tuner.look = false, followGame
}

func (wb *Workbench) layOut() {
	p := wb.panel
	p.Cover(wb.problems.card)
	p.Cover(wb.views.covered(p.Frame()))
	wb.layHandles()
	if !p.Title("Workbench", wb.meter.title) {
		return
	}
	wb.layTime()
	p.Space()
	row, _ := p.Row(1)
	for i, name := range tabNames {
		if p.Tab(panel.Cell(row, i, len(tabNames)), name, wb.tab == tab(i)) {
			defer wb.turnTo(tab(i))
		}
	}
	p.Space()
	switch wb.tab {
	case shadersTab:
		wb.layShaders()
	case sceneTab:
		wb.layScene()
	case insightTab:
		wb.layInsight()
	}
}

func (wb *Workbench) turnTo(t tab) {
	wb.tab = t
	wb.panel.ScrollToTop()
}

// leftOver hides the pointer from the game while it is on the panel, and the
// keys while they are typing a value.
func (wb *Workbench) leftOver(in *input.Snapshot, typing bool) *input.Snapshot {
	wb.outside = in.Held(input.MouseLeft) && (wb.outside || in.Pressed(input.MouseLeft))
	wb.rest = *in
	wb.rest.Unfocused = false // the focus is in an editor, and the pause menu would hide what is being tuned
	if typing {
		wb.rest.ReleaseAll()
	}
	if !wb.outside && (wb.panel.Dragging() || wb.panel.Covers(in.Pointer)) {
		wb.rest.Pointer, wb.rest.PointerMoved = nowhere, false
		for button := input.MouseLeft; button.Device() == input.Mouse; button++ {
			wb.rest.Release(button)
		}
	}
	return &wb.rest
}

// touch marks the round on the screen as one that sets no score.
func (wb *Workbench) touch() { wb.stage.World.Tampered = true }

// Look returns the shaders' values for a stage, as tuned.
func (wb *Workbench) Look(stage Stage) shaders.Values {
	return wb.looks.shown(wb.tuner.day(stage), wb.tuner.before)
}

// Draw adds the workbench to a finished list. The stage may be another than
// Update was given, if the screen has changed since.
func (wb *Workbench) Draw(list *draw.List, stage Stage) {
	wb.changed = false
	if !wb.clock.scrubbed {
		wb.clock.hour, wb.clock.own = list.Sky.Hour, list.Sky.Hour
	}
	list.Profile, list.Overdraw = wb.open && wb.tab == insightTab, wb.views.overdraw
	if wb.open {
		wb.preview(list)
		wb.views.draw(list, stage, wb.panel.Frame(), wb.panel.Pointer())
	}
	if wb.camera.path != "" && !wb.camera.whole {
		return
	}
	if wb.open || wb.config.ShaderDir != "" || wb.config.RulesFile != "" {
		wb.problems.draw(&list.Overlay, wb.panel.Frame())
	}
	if wb.open {
		wb.panel.Draw(&list.Overlay)
	}
}

// Open reports whether the panel is showing.
func (wb *Workbench) Open() bool { return wb.open }

// Changed reports whether the next picture will differ from the last by the workbench's doing.
func (wb *Workbench) Changed() bool { return wb.open || wb.changed }

// Widgets lists the panel's controls, for the trace.
func (wb *Workbench) Widgets() []ui.Widget { return wb.panel.Widgets() }
