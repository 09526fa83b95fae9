// Package view turns a world into sprites, and its events into particles and sound cues. It only reads the world:
// nothing here can change how a round plays out.
//
// Each part of the picture is a package of its own. A View hands them each tick, and draws them in order.
package view

import (
	"math"

	"duskbloom/audio"
	"duskbloom/game/internal/particles"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/aim"
	"duskbloom/game/internal/view/cascade"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/fx"
	"duskbloom/game/internal/view/garden"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/hud"
	"duskbloom/game/internal/view/lighting"
	"duskbloom/game/internal/view/paint"
	"duskbloom/game/internal/view/scenery"
	"duskbloom/game/internal/view/sfx"
	"duskbloom/game/internal/view/sky"
	"duskbloom/render/draw"
)

type (
	// Settings is how a view is to show its world.
	Settings = paint.Settings
	// Parts is a set of the figures and signs that can be left out: see [paint.Score] and those after it.
	Parts = paint.Parts
	// Pointer is where the player aims, in the field.
	Pointer = aim.Pointer
)

// View presents one world. Make a new one for each round.
// Nothing points into it, so that the workbench can exchange it with one of the past.
type View struct {
	*Settings
	frame *paint.Frame

	figures *cast.Figures
	scenery scenery.Scenery
	sky     *sky.Sky
	garden  *garden.Garden
	signs   garden.Signs
	cascade *cascade.Cascade
	aim     aim.Aim
	lights  *lighting.Lights
	effects *fx.Effects
	labels  *fx.Labels
	ending  fx.Ending
	hud     *hud.HUD
	sounds  *sfx.Queue

	lanterns lanterns

	raised  bool      // this picture's meteors go over the interface
	emptied sim.World // what is drawn while the targets are hidden
}

// New returns a view whose effects are scattered by seed.
func New(seed uint64) *View { return newView(&Settings{Effects: particles.Builtin()}, seed) }

func newView(settings *Settings, seed uint64) *View {
	v := &View{Settings: settings, figures: new(cast.Figures), lights: lighting.New(), sounds: sfx.New()}
	v.frame, v.effects, v.labels = paint.NewFrame(settings), fx.New(settings, seed), fx.NewLabels(settings)
	v.sky, v.garden = sky.New(v.effects, v.figures), garden.New(v.effects, v.figures)
	v.cascade = cascade.New(v.effects, v.labels, v.sounds)
	v.hud = hud.New(settings, v.effects, v.labels, v.sounds)
	return v
}

// Blank returns a view that shares v's settings and has nothing in it, whose clock reads the given time.
func (v *View) Blank(seed uint64, clock float32) *View {
	blank := newView(v.Settings, seed)
	blank.frame.Time = clock
	return blank
}

// Observe answers the events of the tick that w has just played. Call it after every step.
func (v *View) Observe(w *sim.World) {
	v.followLevel(w)
	v.lanterns.observe(w)
	v.figures.Observe(w)
	v.hud.Follow(w)
	v.cascade.Follow(w)
	v.labels.FindObstacles(w)
	for i := range w.Events {
		e := &w.Events[i]
		v.effects.React(w, e)
		v.labels.React(w, e)
		v.ending.React(w, e)
		v.lights.React(e)
		v.scenery.React(e)
		v.sky.React(w, e)
		v.garden.React(w, e)
		v.signs.React(e)
		v.cascade.React(w, e, v.aim.SparkSpot(w))
		v.aim.React(w, e)
		v.hud.React(w, e)
		v.sounds.React(w, e)
		v.NoGarden = v.NoGarden && e.Type != sim.EventDayStart
	}
	v.followNight(w)
	v.sky.Observe(w)
	v.cascade.Observe(w)
	v.sounds.Observe(w)
	if v.frame.Signs.On = w.Phase == sim.PhasePlaying; v.frame.Signs.On {
		v.garden.Observe(w)
		v.signs.Observe(w)
		v.hud.Appraise(w)
	}
}

// followNight lets the night fall by degrees. A new day begins at once.
func (v *View) followNight(w *sim.World) {
	if v.frame.Night.On = w.Phase == sim.PhaseShop; !v.frame.Night.On {
		v.frame.Night.Level = 0
	}
}

// Advance moves the effects on. Call it once a frame, but not while the game is paused.
func (v *View) Advance(seconds float32) {
	const clockPeriod = 3600 // where the time of looping motion wraps, so that a float32 keeps it smooth
	const nightSeconds = 1.2 // for it to fall
	f := v.frame
	seconds = v.effects.Camera.Advance(seconds)
	f.Time = float32(math.Mod(float64(f.Time+seconds), clockPeriod))
	f.Night.Advance(seconds / nightSeconds)
	f.Signs.Advance(seconds * 4)
	f.Lock.Advance(seconds * 8)
	v.figures.Advance(seconds)
	v.lanterns.advance(seconds)
	v.effects.Advance(seconds)
	v.labels.Advance(seconds)
	v.lights.Advance(seconds)
	v.sky.Advance(seconds)
	v.garden.Advance(seconds)
	v.signs.Advance(seconds)
	v.cascade.Advance(seconds)
	v.aim.Advance(seconds)
	v.hud.Advance(seconds)
	v.ending.Advance(seconds, v.effects)
}

// Cues returns the sounds asked for since the last call. The slice is reused.
func (v *View) Cues() []audio.Cue { return v.sounds.Take() }

// Hover returns what was under the pointer in the last picture drawn.
func (v *View) Hover() sim.Target { return v.frame.Hover }

// SignAt returns the bed whose sign was at a point of the last picture, if one was.
func (v *View) SignAt(x, y float32) (bed int, on bool) { return v.signs.At(x, y) }

// Place returns where a moving thing was drawn in the last picture.
func (v *View) Place(body *sim.Body) (x, y float32) { return v.frame.Place(body).Elem() }

// Margin returns how far above its usual place the top of the HUD was last drawn.
func (v *View) Margin() float32 { return v.hud.Margin() }

// NoticeRoom returns the strip of soil beside the cards, where a notice covers nothing.
func (v *View) NoticeRoom(w *sim.World) draw.Rect { return v.hud.NoticeRoom(w) }

// Reword takes up a new language.
func (v *View) Reword(w *sim.World) { v.hud.Reword(w) }

// Announcing reports whether a banner is on show.
func (v *View) Announcing() bool { return v.hud.Announcing() }

// Clock is the time of the view's looping motion, in seconds.
func (v *View) Clock() float32 { return v.frame.Time }

// Reseed scatters the next effects by a seed, so that a tick that is shown again looks the same.
func (v *View) Reseed(seed uint64) { v.effects.Reseed(seed) }

// Fire sets off an effect at a point of the field, and none that plays with it.
func (v *View) Fire(e *particles.Effect, x, y float32) {
	v.effects.Emit(e, fx.Site{At: geom.Vec{x, y}, To: geom.Vec{x + 130, y}, Colour: paint.Amber})
}
