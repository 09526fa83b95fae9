// Package workbench is a panel beside any screen that tunes the shaders, the effects and
// the particles, reloads them from files, keeps looks, bends time, and shows what a frame
// costs. While it is closed it only supplies the look.
package workbench

import (
	"slices"
	"time"

	"duskbloom/game/internal/round"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view"
	"duskbloom/game/internal/view/scenery"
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
	// Look is a look's name or path. Sky and Effects are paths, or an effect's name, and lie over the look.
	Look, Sky string
	Effects   []string
	// Allowed has more folders that shaders may read from. They are remembered.
	Allowed []string
	// RulesFile names the file that the game is watching, if any.
	RulesFile string
	// DataDir takes screenshots, named looks, unsaved tuning, and the game's own look if there is no ShaderDir.
	DataDir string
	// Log is told of each fault in a file. Notify is for what must be seen even
	// with the panel closed.
	Log, Notify func(string)
}

// Stage is the world that is on the screen.
type Stage struct {
	Round    *round.Round // nil for a world that stands still
	World    *sim.World
	View     *view.View
	Look     int  // the day whose look it has, as for shaders.LookFile
	Playback bool // of a replay, which nothing may be added to
}

type tab uint8

const (
	shadersTab tab = iota
	effectsTab
	particlesTab
	looksTab
	sceneTab
	insightTab
)

var (
	tabNames = [...]string{"Shaders", "Effects", "Particles", "Looks", "Scene", "Insight"}
	field    = draw.Rect{W: sim.Width, H: sim.Height}
	nowhere  = input.Point{X: -sim.Width, Y: -sim.Height}
)

// Workbench is the panel and all that it tunes. Each frame it is given Update, Dress, Draw and Shown, in that order.
type Workbench struct {
	config Config
	panel  *panel.Panel
	open   bool
	tab    tab
	stage  Stage
	dock   dock

	files    files
	looks    looks
	shelf    shelf
	memory   memory
	drafting drafting
	tuner    tuner
	stack    stack
	sparks   sparks
	clock    clock
	history  history
	trials   trials
	views    views
	lens     lens
	calls    calls
	meter    meter
	camera   camera
	film     film
	problems problems

	rest    input.Snapshot // what is left for the game
	pointer input.Point    // where it last was in the scene
	outside bool           // the mouse button went down off the panel, and is still down
	held    modifiers      // at the end of the last frame
	hidden  bool           // the last picture was for saving, and so had no panel
	changed bool
	text    []byte
}

// New starts the workbench. It fails if ShaderDir cannot be used at all, or a file that is named is not there.
func New(config Config) (*Workbench, error) {
	config.Log, config.Notify = inPlainText(config.Log), inPlainText(config.Notify)
	wb := &Workbench{config: config, panel: panel.New(config.Atlas, field), open: config.Open, problems: problems{log: config.Log}}
	wb.trials.rulesNote = rulesNote(config.RulesFile)
	wb.trials.at = input.Point{X: sim.Width * 0.45, Y: sim.Height * 0.4}
	wb.clock = newClock()
	wb.Fit(field, field)
	return wb, wb.openFiles()
}

// inPlainText keeps whatever a file's names hold from acting on a terminal.
func inPlainText(tell func(string)) func(string) {
	return func(text string) { tell(shaders.Plain(text)) }
}

// Update answers one frame of input. It returns the input that is left for the
// game, and how far the world should move on.
func (wb *Workbench) Update(in *input.Snapshot, elapsed time.Duration, stage Stage) (*input.Snapshot, time.Duration) {
	if wb.stage.View != nil {
		wb.stage.View.FixedHour = nil
	}
	wb.stage = stage
	seconds := float32(elapsed.Seconds())
	if wb.film.due += elapsed; wb.Replaying() {
		wb.watchFilm(in)
	} else {
		wb.readKeys(in)
	}
	if wb.startFilm(); wb.Replaying() {
		wb.rest = input.Snapshot{Pointer: nowhere, PadConnected: in.PadConnected, Layout: in.Layout}
		return &wb.rest, 0
	}
	in.Dropped = slices.DeleteFunc(in.Dropped, wb.takeDropped)
	if wb.open {
		in, elapsed = wb.updatePanel(in, elapsed)
	}
	wb.pollFiles()
	wb.keepDraftSoon(seconds)
	wb.warnOfChannels()
	wb.stack.press(in)
	if wb.stack.point(in, wb.dock.view); in.Pointer != nowhere {
		wb.pointer = in.Pointer
	}
	stage.View.Effects = wb.showing().book
	return in, elapsed
}

func (wb *Workbench) updatePanel(in *input.Snapshot, elapsed time.Duration) (*input.Snapshot, time.Duration) {
	seconds := float32(elapsed.Seconds())
	typing := wb.panel.Typing()
	wb.history.follow(wb.stage.Round)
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
// picture back; only the look stays.
func (wb *Workbench) toggle() {
	wb.open, wb.changed = !wb.open, true
	wb.panel.Reset()
	wb.history.resume()
	wb.history.follow(nil)
	wb.dock.place(false, field)
	wb.clock, wb.views, wb.lens, wb.calls, wb.trials.repeat = newClock(), views{}, lens{}, calls{}, false
	wb.tuner.before, wb.tuner.covers = false, allDays
	if wb.editing() {
		return
	}
	if wb.stopWatching(); wb.open && wb.config.DataDir != "" {
		wb.refresh(wb.files.read)
	}
}

// show opens the panel at a tab.
func (wb *Workbench) show(t tab) {
	if !wb.open {
		wb.toggle()
	}
	wb.turnTo(t)
}

func (wb *Workbench) layOut() {
	p := wb.panel
	wb.dock.place(!p.Folded(), p.Room())
	if p.Cover(wb.dock.strip); wb.views.hides() || wb.history.back > 0 {
		p.Cover(wb.dock.scene)
	} else {
		p.Cover(wb.problems.card)
	}
	wb.layHandles()
	if !p.Title("Workbench", wb.meter.title) {
		return
	}
	if wb.dock.on {
		wb.layTime()
	}
	row, _ := p.Row(1)
	for i, name := range tabNames {
		if p.Tab(panel.Cell(row, i, len(tabNames)), name, wb.tab == tab(i)) {
			defer wb.turnTo(tab(i))
		}
	}
	if p.Space(); wb.tab <= looksTab {
		wb.layLookButtons()
		wb.layRefusal()
	}
	[...]func(*Workbench){
		(*Workbench).layShaders, (*Workbench).layEffects, (*Workbench).layParticles,
		(*Workbench).layLooks, (*Workbench).layScene, (*Workbench).layInsight,
	}[wb.tab](wb)
}

func (wb *Workbench) turnTo(t tab) {
	if wb.tab, wb.tuner.texture, wb.calls = t, "", (calls{}); t == looksTab {
		wb.shelf.names, wb.shelf.doomed = Looks(wb.config.DataDir), false
	}
	wb.panel.ScrollToTop()
}

// leftOver hides the pointer from the game while it is on the panel, and the
// keys while they are typing a value. The game gets the pointer's place in the scene.
func (wb *Workbench) leftOver(in *input.Snapshot, typing bool) *input.Snapshot {
	wb.outside = in.Held(input.MouseLeft) && (wb.outside || in.Pressed(input.MouseLeft))
	wb.rest = *in
	wb.rest.Unfocused = false // the focus is in an editor, and the pause menu would hide what is being tuned
	if typing {
		wb.rest.ReleaseAll()
	}
	if wb.dock.on {
		wb.rest.Pointer = wb.dock.toScene(in.Pointer)
		for i := range in.Presses {
			in.Presses[i].At = wb.dock.toScene(in.Presses[i].At)
		}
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

// Dress readies a list and a stage for the screens to draw, in the look as tuned. The stage may
// be another than Update was given, if the screen has changed since. If the round has been
// rewound, its world and view are those of the past from now until the end of Draw.
func (wb *Workbench) Dress(list *draw.List, stage Stage) {
	if wb.stage = stage; wb.history.round != stage.Round {
		wb.history.back = 0
	}
	wb.history.swap()
	look := wb.showing()
	list.Uniforms, stage.View.Effects = look.values, look.book
	if wb.files.sound.Sky() != nil {
		scenery.Water(list)
	}
	if stage.View.FixedHour = nil; wb.clock.scrubbed {
		stage.View.FixedHour = &wb.clock.hour
	}
}

// Draw adds the effects and the workbench to a list that the screens have filled.
func (wb *Workbench) Draw(list *draw.List) {
	defer wb.history.swap()
	wb.changed, wb.hidden = false, wb.film.of != noSubject || wb.camera.path != "" && !wb.camera.whole
	if !wb.clock.scrubbed {
		wb.clock.hour, wb.clock.own = list.Sky.Hour, list.Sky.Hour
	}
	list.Profile, list.Overdraw, list.Calls = wb.open && wb.tab == insightTab, wb.views.overdraw, wb.calls.asked()
	list.PointerX, list.PointerY, list.Stage, list.Exact = wb.pointer.X, wb.pointer.Y, draw.Rect{}, false
	if wb.open {
		wb.preview(list)
	}
	if wb.views.solo {
		leaveOnlySky(list)
	}
	if wb.runEffects(list); wb.open {
		wb.views.draw(list, wb.stage, wb.hidden)
		wb.drawLens(list)
	}
	switch {
	case wb.hidden:
	case wb.open:
		wb.drawPanel(list)
	case wb.editing() || wb.config.RulesFile != "":
		wb.problems.draw(&list.Overlay, problemRoom)
	}
	switch {
	case wb.camera.path != "":
	case wb.open && !wb.hidden:
		wb.drawProgress(&list.Overlay, wb.dock.scene)
	default:
		wb.drawProgress(&list.Overlay, wb.dock.view)
	}
}

// problemRoom is where problems are shown when there is no strip under the scene.
var problemRoom = draw.Rect{X: 8, Y: 76, W: 640, H: 400}

func (wb *Workbench) drawPanel(list *draw.List) {
	b, room := &list.Overlay, problemRoom
	if wb.dock.draw(list); wb.dock.on {
		room = wb.dock.strip.Inset(8)
		room.Y, room.H = room.Y+leastStrip-8, room.H-leastStrip+8
	}
	if wb.lens.drawMark(b, wb.dock.scene); wb.views.atlas {
		wb.views.drawAtlas(b, wb.dock.scene, wb.panel.Pointer())
	}
	wb.panel.Draw(b)
	wb.problems.draw(b, room)
}

// Shown takes the cost of the frame just shown.
func (wb *Workbench) Shown(cost Cost) {
	if wb.open {
		wb.meter.add(cost)
		wb.meter.timeEffects(wb.stack.ran)
	}
}

// Open reports whether the panel is showing.
func (wb *Workbench) Open() bool { return wb.open }

// Changed reports whether the next picture will differ from the last by the workbench's doing.
func (wb *Workbench) Changed() bool { return wb.open || wb.changed }

// Widgets lists the panel's controls, for the trace.
func (wb *Workbench) Widgets() []ui.Widget { return wb.panel.Widgets() }
