// Package overlay is the shader workbench: a panel over any screen that tunes
// the shaders, reloads them and the rule numbers from files, bends time, and
// shows what a frame costs. While it is closed it only supplies the look.
package overlay

import (
	"time"

	"duskbloom/game/internal/overlay/panel"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view"
	"duskbloom/input"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// Config is how an Overlay starts.
type Config struct {
	Atlas *draw.Atlas
	Open  bool
	// ShaderDir and RulesFile, unless empty, are read and watched.
	ShaderDir, RulesFile string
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

// Overlay is the workbench. Each frame it is given Update, Draw and Shown, in that order.
type Overlay struct {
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

// New starts the workbench. It fails if ShaderDir or RulesFile cannot be used at all.
func New(config Config) (*Overlay, error) {
	o := &Overlay{config: config, panel: panel.New(config.Atlas, field), open: config.Open, problems: problems{log: config.Log}}
	o.tuner.look = followGame
	o.trials.at = input.Point{X: sim.Width * 0.45, Y: sim.Height * 0.4}
	o.clock = newClock()
	return o, o.openFiles()
}

// Update answers one frame of input. It returns the input that is left for the
// game, and how far the world should move on.
func (o *Overlay) Update(in *input.Snapshot, elapsed time.Duration, stage Stage) (*input.Snapshot, time.Duration) {
	if o.stage.View != nil {
		o.stage.View.Hour = nil
	}
	o.stage = stage
	o.pollFiles()
	o.readKeys(in)
	if !o.open {
		return in, elapsed
	}

	seconds := float32(elapsed.Seconds())
	typing := o.panel.Typing()
	o.panel.Begin(in, seconds)
	o.layOut()
	o.panel.End()
	if !o.panel.Dragging() {
		o.looks.endGesture()
	}
	o.meter.advance(seconds, o.tab == insightTab)
	elapsed = o.passTime(elapsed)
	o.repeatEffect(float32(elapsed.Seconds()))
	o.views.clock += elapsed.Seconds()
	return o.leftOver(in, typing), elapsed
}

// toggle opens or closes the panel. Closing gives the game its own time and
// picture back; only the tuned values stay.
func (o *Overlay) toggle() {
	o.open, o.changed = !o.open, true
	o.panel.Reset()
	o.clock, o.views, o.trials.repeat = newClock(), views{}, false
	o.tuner.before, o.tuner.look = false, followGame
}

func (o *Overlay) layOut() {
	p := o.panel
	p.Cover(o.problems.card)
	p.Cover(o.views.covered(p.Frame()))
	o.layHandles()
	if !p.Title("Workbench", o.meter.title) {
		return
	}
	o.layTime()
	p.Space()
	row, _ := p.Row(1)
	for i, name := range tabNames {
		if p.Tab(panel.Cell(row, i, len(tabNames)), name, o.tab == tab(i)) {
			defer o.turnTo(tab(i))
		}
	}
	p.Space()
	switch o.tab {
	case shadersTab:
		o.layShaders()
	case sceneTab:
		o.layScene()
	case insightTab:
		o.layInsight()
	}
}

func (o *Overlay) turnTo(t tab) {
	o.tab = t
	o.panel.ScrollToTop()
}

// leftOver hides the pointer from the game while it is on the panel, and the
// keys while they are typing a value.
func (o *Overlay) leftOver(in *input.Snapshot, typing bool) *input.Snapshot {
	o.outside = in.Held(input.MouseLeft) && (o.outside || in.Pressed(input.MouseLeft))
	o.rest = *in
	o.rest.Unfocused = false // the focus is in an editor, and the pause menu would hide what is being tuned
	if typing {
		o.rest.ReleaseAll()
	}
	if !o.outside && (o.panel.Dragging() || o.panel.Covers(in.Pointer)) {
		o.rest.Pointer, o.rest.PointerMoved = nowhere, false
		for button := input.MouseLeft; button.Device() == input.Mouse; button++ {
			o.rest.Release(button)
		}
	}
	return &o.rest
}

// touch marks the round on the screen as one that sets no score.
func (o *Overlay) touch() { o.stage.World.Tampered = true }

// Look returns the shaders' values for a stage, as tuned.
func (o *Overlay) Look(stage Stage) shaders.Values {
	return o.looks.shown(o.tuner.day(stage), o.tuner.before)
}

// Draw adds the workbench to a finished list. The stage may be another than
// Update was given, if the screen has changed since.
func (o *Overlay) Draw(list *draw.List, stage Stage) {
	o.changed = false
	if !o.clock.scrubbed {
		o.clock.hour, o.clock.own = list.Sky.Hour, list.Sky.Hour
	}
	list.Profile, list.Overdraw = o.open && o.tab == insightTab, o.views.overdraw
	if o.open {
		o.preview(list)
		o.views.draw(list, stage, o.panel.Frame(), o.panel.Pointer())
	}
	if o.camera.path != "" && !o.camera.whole {
		return
	}
	if o.open || o.files.watching() {
		o.problems.draw(&list.Overlay, o.panel.Frame())
	}
	if o.open {
		o.panel.Draw(&list.Overlay)
	}
}

// Open reports whether the panel is showing.
func (o *Overlay) Open() bool { return o.open }

// Changed reports whether the next picture will differ from the last by the workbench's doing.
func (o *Overlay) Changed() bool { return o.open || o.changed }

// Widgets lists the panel's controls, for the trace.
func (o *Overlay) Widgets() []ui.Widget { return o.panel.Widgets() }
