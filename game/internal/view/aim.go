package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// aim is what the pointer promises: what a shot's blast would take, and where its stardust would fall.
type aim struct {
	pointer Pointer
	promise sim.Promise // the zero Promise unless a meteor is hovered
	from    vec         // that meteor
	lock    eased

	missed  vec
	jamSpan sim.Ticks
}

// point finds what is under the pointer, by the same Pick that a click uses.
func (v *View) point(f *frame, pointer Pointer) {
	v.hover = sim.Target{Bed: sim.NoBed}
	if pointer.Active && f.Phase == sim.PhasePlaying {
		v.hover = f.Pick(int(pointer.X), int(pointer.Y), sim.BlendOf(f.phase))
		v.troupe.Watch(pointer.X, pointer.Y)
	}
	a := &v.aim
	a.pointer, a.promise, a.lock.on = pointer, sim.Promise{}, v.hover.ID != 0
	for i := range f.Meteors {
		if m := &f.Meteors[i]; m.ID == v.hover.ID && f.Armed() {
			a.from, a.promise = v.place(&m.Body), f.Foresee(m, m.At(sim.BlendOf(f.phase)))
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

// drawPromise dots the reach of the hovered meteor's blast, rings those that it would take, and leads the eye to its bed.
func (v *View) drawPromise(f *frame) {
	b, a := f.world, &v.aim
	if a.promise.Pinches > 0 {
		p := &f.Plants[a.promise.Bed]
		if to := crown(p, a.promise.Bed); f.DustHelps(p) {
			drawChute(b, a.promise.Bed, a.from.Y(), v.beds[a.promise.Bed].lit.shown())
			procession(b, art.MarkStar, a.from, to, 30, v.clock*3, 0.8, gold)
		} else {
			procession(b, art.MarkStar, a.from, to, 30, v.clock*3, 0.45, ash)
			stamp(b, art.MarkCross, above(root(a.promise.Bed), -16), 1, 0, ash)
		}
	}
	if a.promise.Chain == 0 || v.hover.Kind.Info().Boss {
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

// drawPinches says beside the hovered meteor how much stardust it would drop, in an edition where that differs.
func (v *View) drawPinches(b *draw.Batch, f *frame) {
	a := &v.aim
	if a.promise.Chain == 0 || lowLine(f.World) == 0 || v.hover.Kind.Info().Boss {
		return
	}
	colour, at := gold, a.from
	if a.promise.Pinches == 0 {
		colour = ash
	}
	for i := range 8 { // the first place round it that is clear, for a chain's meteors stand close
		at = a.from.Add(polar(0.5+float32(i)*turn*3/8, 74)).Sub(vec{8, 0})
		if at.X() > 16 && at.X() < sim.Width-40 && !overTarget(f, at.Add(vec{8, 0}), vec{14, 6}) {
			break
		}
	}
	var buffer [8]byte
	stamp(b, art.MarkStar, at, 0.9, 0, colour)
	v.write(b, words(buffer[:0]).number(a.promise.Pinches), at.Add(vec{13, 0}), 60, lettering(22, colour, draw.Left))
}

// drawPointer draws the reticle, the lock's reload, and the mark of a miss for as long as it costs blast and dust.
func (v *View) drawPointer(b *draw.Batch, w *sim.World) {
	if w.Phase != sim.PhasePlaying {
		return
	}
	at, pointer := v.aim.missed, v.aim.pointer
	if pointer.Active {
		at = vec{pointer.X, pointer.Y}
	}
	if pointer.Active && pointer.Reticle {
		lock := curve.Smooth(v.aim.lock.level)
		stamp(b, art.MarkReticle, at, 1+0.2*lock, lock*turn/8, draw.White.Fade(1-0.7*curve.If(w.Reload > 0)))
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
	colour := mint
	if click.Haste > 0 && w.Reload > click.Haste {
		colour = warning
	}
	capsule(b, left, left+width, y, 6, ink)
	capsule(b, left, along(w.Reload), y, 3.5, colour)
	if click.Haste > 0 {
		b.Line(along(click.Haste), y-7, along(click.Haste), y+7, 2.5, cream)
	}
}
