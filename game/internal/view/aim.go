package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/render/draw"
)

// aim is what the pointer promises: what a shot's blast would take, and where its stardust would fall.
type aim struct {
	pointer Pointer
	promise sim.Promise // the zero Promise unless a meteor is hovered
	from    vec         // that meteor
	radius  float32     // of it, or 0
	lock    eased

	missed  vec
	jamSpan sim.Ticks
}

// point finds what is under the pointer, by the same Pick that a click uses.
func (v *View) point(f *frame, pointer Pointer) {
	v.hover = sim.Target{Bed: sim.NoBed}
	if pointer.Active && f.Phase == sim.PhasePlaying {
		v.hover = f.Pick(int(pointer.X), int(pointer.Y), sim.BlendOf(f.phase))
		if bed, on := v.SignAt(pointer.X, pointer.Y); on && v.hover.ID == 0 {
			v.hover = sim.Target{Kind: f.Plants[bed].Kind, Ground: true, Bed: bed}
		}
		v.figures.Watch(pointer.X, pointer.Y)
	}
	a := &v.aim
	a.pointer, a.promise, a.radius, a.lock.on = pointer, sim.Promise{}, 0, v.hover.ID != 0
	for i := range f.Meteors {
		if m := &f.Meteors[i]; m.ID == v.hover.ID {
			if a.from, a.radius = v.place(&m.Body), m.Radius.Float(); f.Armed() {
				a.promise = f.Foresee(m, m.At(sim.BlendOf(f.phase)))
			}
		}
	}
	for bed := range v.beds {
		b := &v.beds[bed]
		b.lit.on = a.promise.Pinches > 0 && bed == a.promise.Bed
		b.promise.on = b.lit.on && f.WantsDust(&f.Plants[bed])
	}
	for i := range f.Dust {
		v.beds[f.Dust[i].Bed].lit.on = !v.NoSigns
	}
}

// drawDustColumn lights each bed that stardust is falling on, or would: in gold if it would help.
func (v *View) drawDustColumn(f *frame) {
	for bed := range v.beds {
		level := v.beds[bed].lit.shown()
		if level == 0 {
			continue
		}
		colour, strength := ash, 0.4*level
		if f.DustHelps(&f.Plants[bed]) {
			colour, strength = gold, 0.8*level
		}
		column(f.world, above(root(bed), -22), sim.BedWidth*1.15, 330, light(colour, strength))
		glow(f.world, root(bed), vec{78, 20}, light(colour, 1.2*strength))
	}
}

// drawPromise leads the eye from the hovered meteor to its bed. For a chain it dots the blast's reach, and rings those within it.
func (v *View) drawPromise(f *frame) {
	b, a := f.world, &v.aim
	if a.promise.Pinches > 0 {
		p := &f.Plants[a.promise.Bed]
		if to := crown(p, a.promise.Bed); f.DustHelps(p) {
			drawChute(b, a.promise.Bed, a.from.Y(), v.beds[a.promise.Bed].lit.shown())
			b.Line(a.from.X(), a.from.Y(), to.X(), to.Y(), 8, ink.Fade(0.8))
			b.Line(a.from.X(), a.from.Y(), to.X(), to.Y(), 4, gold)
			procession(b, art.MarkStar, a.from, to, 44, v.clock*2, 1.15, cream)
		} else {
			stamp(b, art.MarkCross, above(root(a.promise.Bed), -16), 1, 0, ash)
		}
	}
	if a.promise.Chain < 2 {
		return
	}
	const dashes = 20
	mark, radius := b.Mark(), f.BlastRadius().Float()
	for i := range dashes {
		angle := v.clock*0.5 + float32(i)*turn/dashes
		at := a.from.Add(polar(angle, radius*curve.Lerp(0.7, 1, curve.Arrive(a.lock.level))))
		put(b, art.BitSpark, at, vec{0.6, 0.7}, angle+turn/4, light(cream, 0.7*a.lock.level))
	}
	for i := range f.Meteors {
		if m := &f.Meteors[i]; m.ID != v.hover.ID && f.Catches(fixed(a.from), m) {
			stamp(b, art.LightHoop, v.place(&m.Body), m.Radius.Float()*1.1/hoopRadius, 0, flame(cream, 1))
		}
	}
	wrap(b, mark)
}

// drawChute frames a bed from a height down to the soil, in lines that show on any land and to any eye.
func drawChute(b *draw.Batch, bed int, top, level float32) {
	const half, foot, toe = sim.BedWidth/2 - 5, sim.RootY + 28, 26
	top = min(max(top, sim.RootY-300), sim.RootY-sim.PlantHeight)
	for pass, c := range [...]draw.Color{ink.Fade(0.8), cream} {
		for _, side := range [...]float32{-1, 1} {
			x, width := root(bed).X()+side*half, 8-4*float32(pass)
			b.Line(x, curve.Lerp(foot, top, level), x, foot+width/2, width, c)
			b.Line(x, foot, x-side*toe, foot, width, c)
		}
	}
}

// drawCorners frames the hovered meteor as a target.
func (v *View) drawCorners(b *draw.Batch) {
	a := &v.aim
	if a.radius == 0 {
		return
	}
	const arm = 13
	half := a.radius * curve.Lerp(1.1, 0.92, curve.Arrive(a.lock.level))
	for pass, c := range [...]draw.Color{ink, cream} {
		width := 7.5 - 4*float32(pass)
		for _, side := range [...]vec{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
			x, y := a.from.Add(side.Mul(half)).Elem()
			b.Line(x+side.X()*width/2, y, x-side.X()*(arm+width/2), y, width, c)
			b.Line(x, y, x, y-side.Y()*(arm+width/2), width, c)
		}
	}
}

// waste says why stardust would do a bed no good, or returns "" if it would help.
func waste(w *sim.World, p *sim.Plant) text.Message {
	switch {
	case w.DustHelps(p):
		return ""
	case !p.Alive():
		return "{#why stardust would be wasted}empty bed"
	case p.Kind.Family() == sim.FamilyParasite:
		return "{#why stardust would be wasted}weed"
	case !w.Posted(p):
		return "{#why stardust would be wasted}full"
	case p.Kind.Role() == sim.RoleGuard:
		return "{#why stardust would be wasted}guard"
	}
	return "{#why stardust would be wasted}helper"
}

// drawPinches says beside the hovered meteor how much stardust it would drop, or why that would be wasted.
func (v *View) drawPinches(b *draw.Batch, w *sim.World) {
	a := &v.aim
	if a.promise.Pinches == 0 || lowLine(w) == 0 || v.NoSigns || v.hover.Kind.Boss() {
		return
	}
	var buffer lineBuffer
	icon, line, style := art.MarkStar, words(buffer[:0]).number(a.promise.Pinches), lettering(24, gold, draw.Left)
	if why := waste(w, &w.Plants[a.promise.Bed]); why != "" {
		icon, line, style = art.MarkCross, words(buffer[:0]).message(why), lettering(smallText, ash.Mix(cream, 0.5), draw.Left)
	}
	const iconWidth = 24
	style, width := v.fitted(b, line, 120, style)
	half := vec{(iconWidth + width) / 2, 10}
	aside := vec{a.radius + 8 + half.X(), 0}
	at, other := a.from.Add(aside), a.from.Sub(aside)
	if at.X()+half.X() > sim.Width || other.X() > half.X() && v.obstructed(at, half) && !v.obstructed(other, half) {
		at = other
	}
	left := at.X() - half.X()
	stamp(b, icon, vec{left + 10, at.Y()}, 0.85, 0, style.Color)
	b.Bytes(line, left+iconWidth, at.Y(), style)
}

// drawPointer marks the target, and draws the reticle, the lock's reload, and the mark of a miss for as long as it costs blast and dust.
func (v *View) drawPointer(b *draw.Batch, w *sim.World) {
	if w.Phase != sim.PhasePlaying {
		return
	}
	v.drawCorners(b)
	v.drawPinches(b, w)
	at, pointer := v.aim.missed, v.aim.pointer
	if pointer.Active {
		at = vec{pointer.X, pointer.Y}
	}
	if pointer.Active && pointer.Reticle {
		size := 1 - 0.55*curve.If(v.aim.radius > 0) // a meteor has its corners, and should still be seen
		stamp(b, art.MarkReticle, at, size, 0, draw.White.Fade(1-0.7*curve.If(w.Reload > 0)))
		drawReload(b, w, at)
	}
	if w.Jam > 0 {
		left := float32(w.Jam) / float32(max(v.aim.jamSpan, w.Jam))
		at = at.Add(vec{5 * left * left * curve.Sin(v.clock*50), 0})
		dial(b, at, 29, 1, ink.Fade(0.8))
		dial(b, at, 29, left, cream)
		stamp(b, art.MarkCross, at.Add(vec{24, -24}), 0.7+0.4*left*left, 0, danger)
	}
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
	colour := cream
	if click.Haste > 0 && w.Reload > click.Haste {
		colour = warning
	}
	stamp(b, art.MarkHourglass, vec{left - 17, y}, 0.9, 0, colour)
	capsule(b, left, left+width, y, 6, ink)
	capsule(b, left, along(w.Reload), y, 3.5, colour)
	if click.Haste > 0 {
		b.Line(along(click.Haste), y-7, along(click.Haste), y+7, 2.5, ash)
	}
}
