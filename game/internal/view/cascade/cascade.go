// Package cascade draws what grafts do: each gift on its way to what it touches, what gifts leave behind, and the light
// that runs from bed to bed as moments follow one another. All of it is drawn behind the meteors.
package cascade

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/fx"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/game/internal/view/sfx"
	"duskbloom/render/draw"
)

type vec = geom.Vec

const (
	rootY        = sim.RootY + 24 // of the light in the soil, along the planters' fronts
	runSeconds   = 0.22           // for that to go from one bed to the next
	long         = 5              // a cascade that ends in flowers
	great        = 7              // and one that may end in fireworks
	milestone    = 10             // each so many steps is marked, for one that never ends
	cheerSeconds = 3              // the least between two lesser cheers
)

// Cascade is the grafts' doings in one view.
type Cascade struct {
	fx     *fx.Effects
	labels *fx.Labels
	sounds *sfx.Queue

	gifts
	umbrellas umbrellas
	slowed    curve.Toggle // the whole sky is

	length, best int // of the one under way, and of the day's longest
	last         int // the bed of its latest moment
	beds         [sim.Beds]link
	runs         curve.Pool[run]
	counter      curve.Toggle
	counterX     float32
	gardenerX    float32
	shade        float32 // over the land, from 0 to 1
	counted      int     // what the counter shows, which is kept as it fades
	punch        float32 // 1 at each step, then falling
	cheered      float32 // seconds until it may cheer again
}

// A link is a bed's part in a cascade.
type link struct {
	lit    curve.Toggle
	struck float32 // 1 at its moment, then falling
	colour draw.Color
}

// A run is light in the soil, on its way between two beds.
type run struct {
	from, to float32
	colour   draw.Color
}

// New returns one that celebrates through the given effects, labels and sounds.
func New(effects *fx.Effects, labels *fx.Labels, sounds *sfx.Queue) *Cascade {
	c := &Cascade{fx: effects, labels: labels, sounds: sounds, runs: make(curve.Pool[run], 0, 8)}
	c.flights, c.bolts, c.umbrellas.spent = make(curve.Pool[flight], 0, 20), make(curve.Pool[bolt], 0, 4), make(curve.Pool[flight], 0, 6)
	c.names = make(curve.Pool[name], 0, mostNames)
	return c
}

// Follow notes where the gardener is. It comes before a tick's events.
func (c *Cascade) Follow(w *sim.World) { c.gardenerX = w.Gardener.Pos.X.Float() }

// React answers an event. Sparks fly to the pointer.
func (c *Cascade) React(w *sim.World, e *sim.Event, pointer vec) {
	c.followGift(w, e, pointer)
	c.umbrellas.react(w, e)
	switch {
	case e.Type == sim.EventDayStart:
		c.best = 0
	case e.Type == sim.EventMoment && e.Other != nil:
		c.step(e)
	case e.Type == sim.EventCascade:
		c.finish(w, e.Count)
	}
}

func (c *Cascade) step(e *sim.Event) {
	colour, x := cast.Accent(e.Other), geom.Root(e.Bed).X()
	if c.length == 0 {
		c.counterX = c.clearOfGardener(x)
	} else if c.last != e.Bed {
		c.runs.Add(run{geom.Root(c.last).X(), x, colour}, 0, 2*runSeconds)
	}
	c.length, c.counted, c.last, c.punch = e.Count, e.Count, e.Bed, 1
	b := &c.beds[e.Bed]
	b.lit.On, b.struck, b.colour = true, 1, colour
	c.fx.Fire("moment", fx.Site{At: geom.Above(geom.Root(e.Bed), 90), Colour: colour})
	if e.Count >= sim.LeastCascade {
		c.fx.Fire("sap", fx.Site{At: vec{x, sim.RootY}, Colour: colour})
	}
	if e.Count%milestone == 0 && c.cheered == 0 {
		c.cheered = cheerSeconds
		c.flower()
		c.sounds.Play(audio.Cascade, x, e.Count/milestone)
	}
}

// flower throws petals from each bed that has had a part.
func (c *Cascade) flower() {
	for bed, b := range c.beds {
		if b.lit.On {
			c.fx.Fire("blossom", fx.Site{At: geom.Above(geom.Root(bed), 100), Colour: b.colour})
		}
	}
}

// finish is the payoff. Only the day's longest gets the whole of it, so that it stays a treat.
func (c *Cascade) finish(w *sim.World, length int) {
	record, x := length >= great && length > c.best, geom.Root(c.last).X()
	if c.best = max(c.best, length); !record && (length < long || c.cheered > 0) {
		c.fx.Fire("blossom", fx.Site{At: vec{x, rootY}, Colour: paint.Gold})
		c.sounds.Play(audio.Cascade, x, 0)
		return
	}
	c.cheered = cheerSeconds
	c.flower()
	label := fx.Label{At: vec{x, sim.RootY - 280}, Phrase: "Cascade of {number}", Number: length, Size: 32, Colour: paint.Mint}
	if !record {
		c.labels.Show(label, 0)
		c.sounds.Play(audio.Cascade, x, 2)
		return
	}
	label.Size, label.Colour = 48, paint.Gold
	c.labels.Show(label, 0.1)
	c.fx.Flash(fx.Flash{Picture: art.LightRays, From: 1, To: 3.2, Life: 1, Colour: paint.Gold, Glare: true}, label.At)
	c.sounds.Play(audio.GreatCascade, x, 0)
	c.sounds.Play(audio.GardenerCheer, w.Gardener.Pos.X.Float(), 0)
	c.fx.Camera.Shake(0.4)
	for bed, b := range c.beds {
		if delay := 0.05 * float32(max(bed-c.last, c.last-bed)); b.lit.On {
			c.fx.Flash(fx.Flash{Picture: art.LightColumn, From: 1.2, To: 3, Life: 1.1, Delay: delay, Colour: b.colour}, geom.Root(bed))
			c.fx.Fire("fountain", fx.Site{At: geom.Above(geom.Root(bed), 90), Colour: b.colour})
		}
	}
}

// Observe follows the world after a tick's events.
func (c *Cascade) Observe(w *sim.World) {
	c.endGift(w)
	c.frost = w.Frost
	c.umbrellas.follow(w)
	playing := w.Phase == sim.PhasePlaying
	if w.Cascade == 0 || !playing {
		c.length = 0
		for bed := range c.beds {
			c.beds[bed].lit.On = false
		}
	}
	c.counter.On, c.slowed.On = c.length >= sim.LeastCascade, w.Frost > 0 && playing
}

// Advance moves the animations on.
func (c *Cascade) Advance(seconds float32) {
	c.advanceGifts(seconds)
	c.umbrellas.advance(seconds)
	c.runs.Advance(seconds)
	c.counter.Advance(seconds * 5)
	c.slowed.Advance(seconds * 3)
	c.counterX = curve.Approach(c.counterX, c.clearOfGardener(geom.Root(c.last).X()), 18, seconds)
	for bed := range c.beds {
		c.beds[bed].lit.Advance(seconds * 4)
		curve.Drain(&c.beds[bed].struck, seconds*2)
	}
	c.shade = curve.Approach(c.shade, curve.Ramp(sim.LeastCascade-1, great, float32(c.length)), 3, seconds)
	curve.Drain(&c.punch, seconds*4)
	curve.Drain(&c.cheered, seconds)
}

// DrawStage goes behind the plants. It shades the land as a cascade builds, and lights each bed that has had a part.
func (c *Cascade) DrawStage(f *paint.Frame) {
	if f.NoGarden {
		return
	}
	mark := f.Batch.Mark()
	if c.shade > 0.02 && !f.LowQuality && !f.NoFlashes && !f.HighContrast {
		f.Batch.Rect(f.List.Visible().Inset(-20), paint.Ink.Fade(0.5*c.shade))
	}
	for bed, b := range c.beds {
		if level := max(b.struck, curve.Smooth(b.lit.Level)*(0.25+0.45*c.heat())); level > 0 && !f.LowQuality {
			paint.Glow(f.Batch, geom.Above(geom.Root(bed), 75), vec{72, 120}, paint.Flame(b.colour, 0.5*level))
		}
	}
	f.Batch.Since(mark).Glow()
}

// Draw draws what goes before the plants.
func (c *Cascade) Draw(f *paint.Frame) {
	if f.NoGarden {
		return
	}
	c.drawSlowedSky(f)
	c.drawRoots(f)
	c.umbrellas.draw(f)
	c.drawGifts(f)
}

// DrawWords names the latest gifts, and counts the cascade.
func (c *Cascade) DrawWords(f *paint.Frame) {
	if f.NoGarden {
		return
	}
	if c.drawNames(f); c.counter.Level > 0 {
		c.drawCounter(f)
	}
}

// clearOfGardener returns the nearest place to x at which a tag is in the field, and beside the gardener.
func (c *Cascade) clearOfGardener(x float32) float32 {
	const least, most = nameRoom / 2, sim.Width - nameRoom/2
	x = mgl32.Clamp(x, least, most)
	left, right := c.gardenerX-elbowRoom, c.gardenerX+elbowRoom
	switch {
	case x <= left || x >= right:
		return x
	case right > most || left >= least && x < c.gardenerX:
		return left
	}
	return right
}

// heat returns how far the cascade has built, from 0 to 1.
func (c *Cascade) heat() float32 { return curve.Ramp(1, 12, float32(c.counted)) }

// drawRoots lights the soil under each bed that has had a part, and sends a bead of light from each to the next.
func (c *Cascade) drawRoots(f *paint.Frame) {
	for bed, b := range c.beds {
		if level := curve.Smooth(b.lit.Level); level > 0 {
			at := vec{geom.Root(bed).X(), rootY}
			paint.Ribbon(f.Batch, at.Sub(vec{sim.BedWidth, 0}), at.Add(vec{sim.BedWidth, 0}), 6+6*c.heat(), paint.Flame(b.colour, level))
		}
	}
	for r, t := range c.runs.Running {
		head, tail := curve.Lerp(r.from, r.to, curve.Ramp(0, 0.5, t)), curve.Lerp(r.from, r.to, curve.Ramp(0.15, 1, t))
		paint.Ribbon(f.Batch, vec{tail, rootY}, vec{2*head - (head+tail)/2, rootY}, 16, paint.Flame(r.colour.Mix(paint.Cream, 0.5), 1))
		paint.Stamp(f.Batch, art.BitStar, vec{head, rootY}, 2*curve.Ramp(0.7, 0.5, t), 6*t, paint.Cream)
	}
}

// drawCounter tells the cascade's length on a tag, which rides that light and warms as it builds.
func (c *Cascade) drawCounter(f *paint.Frame) {
	at, mark := vec{c.counterX, rootY - 2}, f.Batch.Mark()
	colour := paint.Mint.Mix(paint.Gold, curve.Ramp(0.2, 0.5, c.heat())).Mix(paint.Pink, curve.Ramp(0.7, 1, c.heat()))
	line := f.Line().Message("Cascade: {number} in a row", paint.Amount("number", c.counted))
	width := f.Tag(line, at.Add(vec{12, 0}), nameRoom-50, paint.Lettering(paint.SmallText, colour, draw.Centre), paint.Ink)
	paint.Stamp(f.Batch, art.MarkBloom, at.Sub(vec{width/2 + 8, 0}), 0.55, 0.4*float32(c.counted)-0.4*c.punch, colour)
	size := curve.Overshoot(c.counter.Level) * (1 + 0.15*c.punch*c.punch)
	f.Batch.Since(mark).Scale(at.X(), at.Y(), size, size)
}

// drawSlowedSky hangs frost in the air, and at the screen's sides, while a chime lasts. The meteors have their own rims of ice.
func (c *Cascade) drawSlowedSky(f *paint.Frame) {
	const flakes = 12
	level, colour := curve.Smooth(c.slowed.Level), draw.Hex(0xA6B8FF)
	if level == 0 || f.HighContrast {
		return
	}
	for i := range flakes {
		n := float32(i)
		fall := curve.Fract(n*0.618 + f.Time*0.02)
		at := vec{(n + 0.5 + 0.2*curve.Sin(f.Time*0.5+n)) * sim.Width / flakes, curve.Lerp(sim.SkyTop, 430, fall)}
		paint.Stamp(f.Batch, art.BitFlake, at, 0.7+0.4*curve.Fract(n*0.37), 0.3*f.Time+n, paint.Light(colour, 0.75*level*min(1, 3*curve.Hump(fall))))
	}
	if !f.LowQuality {
		for range 2 {
			f.Batch.Stretch(art.LightEdge, draw.Rect{X: -6, Y: -60, W: 80, H: 620}, paint.Light(colour, 0.5*level))
		}
		f.Batch.Since(f.Batch.Mark()-1).Scale(sim.Width/2, 0, -1, 1)
	}
}
