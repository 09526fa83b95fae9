// Package view turns a world into sprites, and its events into particles and sound cues.
// It only reads the world: nothing here can change how a round plays out.
package view

import (
	"math"
	"math/rand/v2"
	"slices"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/particles"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/scenery"
	"duskbloom/render/draw"
)

// clockPeriod is where the clock of looping motion wraps, so that a float32 keeps it smooth.
const clockPeriod = 3600

// Pointer is where the player aims, in the field.
type Pointer struct {
	X, Y    float32
	Active  bool // it is in the field and no widget has it
	Reticle bool // draw a reticle: it is moved by keys or a stick, so the system's cursor is not there
}

// Settings is how a view is to show its world. It is all that a fresh view of the same round must be given.
type Settings struct {
	NoShake, NoFlashes bool
	NoSigns            bool     // the world is only a backdrop: it shows no indicators, glow or points
	Veiled             bool     // nothing that can be shot at is shown, so that a pause gives no free aim
	NoGarden           bool     // the plants and the gardener are left to a screen that draws its own
	Lean               bool     // leave out what is only soft light, for a machine that pays for every pixel
	Contrast           bool     // dim the land, and leave out its weather and its lights
	Raised             bool     // DrawFront lifts the meteors over the interface
	Novice             bool     // the player is new, so the low line is named
	HandAtTop          bool     // a screen uses the bottom of the field, so the cards stand at the top
	TextSize           int      // per cent; 0 is 100
	Marks              [3]int   // the scores that earn a dusk's medals, lowest first; or zeros
	Night              bool     // it is night, as it always is between two days
	Hour               *float32 // unless nil, the time of day to show in place of the world's, from 0 to 1
	Effects            *particles.Book
}

// View presents one world. Make a new one for each round.
type View struct {
	Settings

	random  *rand.Rand // apart from the rules' stream
	clock   float32
	camera  camera
	figures cast.Figures
	scenery scenery.Scenery
	phase   float32 // of the last picture; a hit-stop takes it below zero
	hover   sim.Target
	aim     aim
	beds    [sim.Beds]bed
	placed  [sim.Beds]draw.Rect // where each bed's sign stood in the last picture
	signs   eased               // they bow out when play stops
	watered int                 // the bed that the can is poured on
	hud     hud
	ending  ending
	night   eased
	casters draw.Batch // scratch, for what casts a shadow

	particles *draw.Particles
	trails    []trail
	obstacles []obstacle
	flashes   pool[placedFlash]
	flares    pool[draw.Light]
	labels    pool[label]
	tokens    pool[token]
	tallies   pool[tally]
	acts      pool[act]
	scars     pool[vec]
	furrows   pool[vec]
	cues      []audio.Cue
	bare      sim.World // what is drawn while Veiled
}

// New returns a view whose effects are scattered by seed.
func New(seed uint64) *View {
	return &View{
		Settings:  Settings{Effects: particles.Builtin()},
		random:    rand.New(rand.NewPCG(seed, 0)),
		hover:     sim.Target{Bed: sim.NoBed},
		hud:       hud{banner: banner{text: make(words, 0, 1024)}, letters: make([]draw.Sprite, 0, 1024)},
		signs:     eased{on: true, level: 1},
		particles: draw.NewParticles(4096),
		trails:    make([]trail, 0, 2*sim.MaxMeteors),
		obstacles: make([]obstacle, 0, sim.Beds+sim.MaxMeteors+sim.MaxCreatures),
		flashes:   make(pool[placedFlash], 0, 40),
		casters:   draw.Batch{Sprites: make([]draw.Sprite, 0, 2048)},
		flares:    make(pool[draw.Light], 0, mostFlares),
		labels:    make(pool[label], 0, 24),
		tokens:    make(pool[token], 0, 32),
		tallies:   make(pool[tally], 0, sim.Beds),
		acts:      make(pool[act], 0, 24),
		scars:     make(pool[vec], 0, 10),
		furrows:   make(pool[vec], 0, 48),
		cues:      make([]audio.Cue, 0, maxCues),
	}
}

// Observe answers the events of the tick that w has just played. Call it after every step.
func (v *View) Observe(w *sim.World) {
	v.figures.Observe(w)
	v.observeHUD(w)
	v.observeObstacles(w)
	for i := range w.Events {
		e := &w.Events[i]
		reactions[e.Type](v, w, e)
		v.observeFlare(e)
	}
	v.followNight(w)
	v.signs.on = w.Phase == sim.PhasePlaying
	v.observeMeteors(w)
	if w.Phase == sim.PhasePlaying {
		v.observeCreatures(w)
		v.observeGarden(w)
	}
}

// Advance moves the effects on. Call it once a frame, but not while the game is paused.
func (v *View) Advance(seconds float32) {
	seconds = v.camera.advance(seconds)
	v.clock = float32(math.Mod(float64(v.clock+seconds), clockPeriod))
	v.figures.Advance(seconds)
	v.particles.Advance(seconds)
	v.flashes.advance(seconds)
	v.flares.advance(seconds)
	v.night.advance(seconds / nightSeconds)
	v.labels.advance(seconds)
	v.scars.advance(seconds)
	v.furrows.advance(seconds)
	v.fadeTrails(seconds)
	v.signs.advance(seconds * 4)
	v.aim.lock.advance(seconds * 8)
	v.advanceBeds(seconds)
	v.advanceTallies(seconds)
	v.advanceTokens(seconds)
	v.advanceHUD(seconds)
	v.advanceEnding(seconds)
}

// frame is what one picture is drawn from, and into.
type frame struct {
	*sim.World
	world *draw.Batch
	phase float32
	hour  float32
}

// Draw adds the world to list, as it is when phase (0 to 1) of the time to the next tick has passed.
func (v *View) Draw(list *draw.List, w *sim.World, phase float32, pointer Pointer) {
	v.phase = phase - v.camera.lag*float32(sim.Second)
	if w.Phase != sim.PhasePlaying {
		phase, v.phase = 1, 1
		v.signs.on = false // a season may be taken up by night, with no tick observed
	}
	if v.Veiled {
		v.bare = *w
		v.bare.Meteors, v.bare.Creatures, w = nil, nil, &v.bare
	}
	v.hud.letters = v.hud.letters[:0]
	v.followNight(w)
	v.figures.Dress(w)
	f := &frame{World: w, world: &list.World, phase: phase, hour: v.hour(w)}
	v.point(f, pointer)
	if !v.Veiled {
		list.Particles = v.particles
	}
	if !v.NoShake {
		list.ShakeX, list.ShakeY = v.camera.offset(v.clock)
	}

	v.addLights(list, f)
	v.drawBackdrop(list, f)
	v.tidyLights(list)
	v.drawGleams(&list.Scenery, f)
	v.drawShadows(&list.Scenery, f)
	mark := f.world.Mark()
	v.drawScars(f)
	v.drawDustColumn(f)
	f.world.Since(mark).Glow()
	v.drawGarden(f)
	v.scenery.Front(list)
	v.dropHalos(f.world, mark)
	v.drawGates(f)

	// From here on the order keeps effects behind signs, and both behind every threat.
	// None of it is dimmed by the dusk.
	keepToField(list)
	mark = f.world.Mark()
	clear(v.placed[:])
	v.drawLowLine(f)
	v.drawReaches(f)
	v.drawPlans(f)
	v.drawTrails(f)
	v.drawFlashes(f.world)
	v.drawDust(f)
	v.drawPromise(f)
	v.drawCreatures(f, harmless)
	if !v.NoSigns {
		v.drawSigns(f)
		v.drawErrands(f)
	}
	if !v.NoSigns && !v.Veiled {
		v.drawLabels(f, &list.Interface)
		v.drawTallies(&list.Interface)
	}
	v.drawCreatures(f, !harmless)
	v.drawMeteors(f)
	v.dropHalos(f.world, mark)
	f.world.Since(mark).Glow()
	fadeAboveField(list, mark)
}

// dropHalos takes them out of a lean picture. No clip or shadow may have begun since mark.
func (v *View) dropHalos(b *draw.Batch, mark int) {
	if v.Lean {
		b.Sprites = b.Sprites[:mark+len(slices.DeleteFunc(b.Since(mark), isHalo))]
	}
}

// isHalo reports whether a sprite is the light round one of the cast, and not a shadow.
func isHalo(s draw.Sprite) bool { return s.Picture == art.CommonHaze && s.Color.A == 0 }

// Hover returns what was under the pointer in the last picture drawn.
func (v *View) Hover() sim.Target { return v.hover }

// Place returns where a moving thing was drawn in the last picture.
func (v *View) Place(body *sim.Body) (x, y float32) { return v.place(body).Elem() }

func (v *View) place(body *sim.Body) vec { return between(point(body.Prev), point(body.Pos), v.phase) }

// pulse swings between 0 and 1 so many times a second, or holds at a half when flashes are off.
func (v *View) pulse(rate float32) float32 {
	if v.NoFlashes {
		return 0.5
	}
	return 0.5 + 0.5*curve.Sin(v.clock*rate*turn)
}

// every reports whether this is one tick in n. Objects take turns by their ID.
func every(n int, w *sim.World, id sim.ID) bool { return (w.Tick+int(id))%n == 0 }
