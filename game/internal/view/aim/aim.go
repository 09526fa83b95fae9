// Package aim draws the pointer, and a preview of what a shot would do: what its blast would take, and where its
// stardust would fall.
package aim

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/fx"
	"duskbloom/game/internal/view/garden"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/game/internal/view/query"
	"duskbloom/render/draw"
)

type vec = geom.Vec

// Pointer is where the player aims, in the field.
type Pointer struct {
	X, Y    float32
	Active  bool // it is in the field and no widget has it
	Reticle bool // draw a reticle: it is moved by keys or a stick, so the system's cursor is not there
	Locking bool // the lock does the aiming, whether or not it has a target
}

// Aim is the pointer and what it is on.
type Aim struct {
	pointer Pointer
	from    vec                    // the hovered meteor
	radius  float32                // of it, or 0
	lit     [sim.Beds]curve.Toggle // the hovered meteor's dust would fall on a bed

	missed  vec
	jamSpan sim.Ticks
	locking curve.Toggle
	dry     float32 // 1 when the lock has just fired at nothing, then falling
}

// React notes where a miss was.
func (a *Aim) React(w *sim.World, e *sim.Event) {
	if e.Type == sim.EventMiss {
		a.missed, a.jamSpan = geom.Point(e.Pos), w.Jam
	}
	if query.FiredAtNothing(w, e) {
		a.dry = 1
	}
}

// Advance fades the light on the beds, and the lock's reach.
func (a *Aim) Advance(seconds float32) {
	a.locking.Advance(seconds * 4)
	curve.Drain(&a.dry, seconds*1.2)
	for bed := range a.lit {
		a.lit[bed].Advance(seconds * 8)
	}
}

// Pick tells the frame what is under the pointer, by the same rule that a click uses.
func (a *Aim) Pick(f *paint.Frame, pointer Pointer, signs *garden.Signs) {
	f.Hover, f.Pointer = sim.Target{Bed: sim.NoBed}, vec{}
	if pointer.Active && f.Phase == sim.PhasePlaying {
		f.Pointer = vec{pointer.X, pointer.Y}
		f.Hover = f.Pick(int(pointer.X), int(pointer.Y), sim.BlendOf(f.Blend))
		if bed, on := signs.At(pointer.X, pointer.Y); on && f.Hover.ID == 0 {
			f.Hover = sim.Target{Kind: f.Plants[bed].Kind, Ground: true, Bed: bed}
		}
	}
	a.pointer, f.Promise, a.radius, f.Lock.On = pointer, sim.Promise{}, 0, f.Hover.ID != 0
	for i := range f.Meteors {
		if m := &f.Meteors[i]; m.ID == f.Hover.ID {
			if a.from, a.radius = f.Place(&m.Body), m.Radius.Float(); f.Armed() {
				f.Promise = f.Foresee(m, m.At(sim.BlendOf(f.Blend)))
			}
		}
	}
	if !f.Shows(paint.Stardust) {
		f.Promise.Pinches = 0
	}
	for bed := range a.lit {
		a.lit[bed].On = f.Promise.Pinches > 0 && bed == f.Promise.Bed && f.DustHelps(&f.Plants[bed])
	}
}

// DrawDustColumns lights the bed that stardust would fall on, if it would help.
func (a *Aim) DrawDustColumns(f *paint.Frame) {
	for bed := range a.lit {
		level := a.lit[bed].Shown()
		if level == 0 {
			continue
		}
		colour, strength := paint.Gold, 0.8*level
		paint.Column(f.Batch, geom.Above(geom.Root(bed), -22), sim.BedWidth*1.15, 330, paint.Light(colour, strength))
		paint.Glow(f.Batch, geom.Root(bed), vec{78, 20}, paint.Light(colour, 1.2*strength))
	}
}

// DrawPreview leads the eye from the hovered meteor to its bed. For a chain it dots the blast's reach, and rings those within it.
func (a *Aim) DrawPreview(f *paint.Frame) {
	b := f.Batch
	if p := &f.Plants[max(f.Promise.Bed, 0)]; f.Promise.Pinches > 0 && f.DustHelps(p) {
		to := geom.Crown(p, f.Promise.Bed)
		b.Line(a.from.X(), a.from.Y(), to.X(), to.Y(), 7, paint.Ink.Fade(0.7))
		b.Line(a.from.X(), a.from.Y(), to.X(), to.Y(), 3, paint.Gold)
		paint.DottedLine(b, art.MarkStar, a.from, to, 44, f.Time*2, 1, paint.Cream)
	}
	if f.Promise.Chain < 2 || !f.Shows(paint.Chains) {
		return
	}
	const dashes = 20
	mark, radius := b.Mark(), f.BlastRadius().Float()
	for i := range dashes {
		angle := f.Time*0.5 + float32(i)*geom.Turn/dashes
		at := a.from.Add(geom.Polar(angle, radius*curve.Lerp(0.7, 1, curve.Arrive(f.Lock.Level))))
		paint.Put(b, art.BitSpark, at, vec{0.6, 0.7}, angle+geom.Turn/4, paint.Light(paint.Cream, 0.7*f.Lock.Level))
	}
	for i := range f.Meteors {
		if m := &f.Meteors[i]; m.ID != f.Hover.ID && f.Catches(geom.Fixed(a.from), m) {
			paint.Stamp(b, art.LightHoop, f.Place(&m.Body), m.Radius.Float()*1.1/paint.HoopRadius, 0, paint.Flame(paint.Cream, 1))
		}
	}
	paint.Wrap(b, mark)
}

// DrawPointer marks the target, and draws the reticle, the lock's reload, and the mark of a miss for as long as it costs blast and dust.
func (a *Aim) DrawPointer(f *paint.Frame, labels *fx.Labels) {
	if f.Phase != sim.PhasePlaying {
		return
	}
	b := f.Batch
	a.drawCorners(f)
	a.drawSparks(f)
	a.drawPinches(f, labels)
	at, pointer := a.missed, a.pointer
	if pointer.Active {
		at = vec{pointer.X, pointer.Y}
	}
	if pointer.Active && pointer.Reticle {
		size := 1 - 0.55*curve.If(a.radius > 0) // a meteor has its corners, and should still be seen
		paint.Stamp(b, art.MarkReticle, at, size, 0, draw.White.Fade(1-0.7*curve.If(f.Reload > 0)))
		drawReload(b, f.World, at)
	} else if pointer.Locking && f.Jam == 0 && f.LockReach() > 0 {
		drawReload(b, f.World, vec{f.Place(&f.Gardener.Body).X(), lockY})
	}
	if f.Jam > 0 {
		left := float32(f.Jam) / float32(max(a.jamSpan, f.Jam))
		at = at.Add(vec{5 * left * left * curve.Sin(f.Time*50), 0})
		paint.Dial(b, at, 29, 1, paint.Ink.Fade(0.8))
		paint.Dial(b, at, 29, left, paint.Cream)
		paint.Stamp(b, art.MarkCross, at.Add(vec{24, -24}), 0.7+0.4*left*left, 0, paint.Danger)
	}
}

// drawCorners frames the hovered meteor as a target.
func (a *Aim) drawCorners(f *paint.Frame) {
	if a.radius == 0 {
		return
	}
	const arm = 13
	half := a.radius * curve.Lerp(1.1, 0.92, curve.Arrive(f.Lock.Level))
	for pass, c := range [...]draw.Color{paint.Ink, paint.Cream} {
		width := 7.5 - 4*float32(pass)
		for _, side := range [...]vec{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
			x, y := a.from.Add(side.Mul(half)).Elem()
			f.Batch.Line(x+side.X()*width/2, y, x-side.X()*(arm+width/2), y, width, c)
			f.Batch.Line(x, y, x, y-side.Y()*(arm+width/2), width, c)
		}
	}
}

// drawPinches says beside the hovered meteor how much stardust it would drop, or why that would be wasted.
func (a *Aim) drawPinches(f *paint.Frame, labels *fx.Labels) {
	if f.Promise.Pinches == 0 || geom.LowLine(f.World) == 0 || f.NoSigns || f.Hover.Kind.Boss() {
		return
	}
	line, colour := f.Line(), paint.Gold
	if f.Promise.Chain > 1 && f.Shows(paint.Chains) { // which is why it drops any above the line
		line = line.Message("Chain of {number}", paint.Amount("number", f.Promise.Chain)).Add("  ")
	}
	line = line.Plural(text.Plural{"+{count} stardust"}, f.Promise.Pinches)
	if why := waste(f.World, &f.Plants[f.Promise.Bed]); why != "" {
		line, colour = f.Line().Message("Stardust wasted: {why}", text.Msg("why", why)), paint.Ash.Mix(paint.Cream, 0.5)
	}
	style, width := f.Fit(line, 300, paint.Lettering(paint.SmallText, colour, draw.Centre))
	half := vec{width / 2, 10}
	aside := vec{a.radius + 8 + half.X(), 0}
	at, other := a.from.Add(aside), a.from.Sub(aside)
	if at.X()+half.X() > sim.Width || other.X() > half.X() && labels.Obstructed(at, half) && !labels.Obstructed(other, half) {
		at = other
	}
	f.Batch.Bytes(line, at.X(), at.Y(), style)
}

// waste says why stardust would do a bed no good, or returns "" if it would help.
func waste(w *sim.World, p *sim.Plant) text.Message {
	switch {
	case w.DustHelps(p):
		return ""
	case !p.Alive():
		return "{#why stardust would be wasted}no plant"
	case p.Kind.Family() == sim.FamilyParasite:
		return "{#why stardust would be wasted}on a weed"
	case !w.Posted(p):
		return "{#why stardust would be wasted}crop full"
	case p.Kind.Role() == sim.RoleGuard:
		return "{#why stardust would be wasted}on a guard"
	}
	return "{#why stardust would be wasted}on a helper"
}

// drawReload fills a bar above the reticle. From its notch on, a shot waits its turn and is no miss.
func drawReload(b *draw.Batch, w *sim.World, at vec) {
	const width, height = 56, 46
	if w.Reload == 0 {
		return
	}
	click := &w.Rules.Click
	left, y := at.X()-width/2, at.Y()-height
	along := func(wait sim.Ticks) float32 { return left + width*curve.Ramp(float32(click.Reload), 0, float32(wait)) }
	colour := paint.Cream
	if click.Haste > 0 && w.Reload > click.Haste {
		colour = paint.Warning
	}
	paint.Stamp(b, art.MarkHourglass, vec{left - 17, y}, 0.9, 0, colour)
	paint.Capsule(b, left, left+width, y, 6, paint.Ink)
	paint.Capsule(b, left, along(w.Reload), y, 3.5, colour)
	if click.Haste > 0 {
		b.Line(along(click.Haste), y-7, along(click.Haste), y+7, 2.5, paint.Ash)
	}
}
