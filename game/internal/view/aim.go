package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// aim is what the pointer promises: where a click's dust would fall, and how far its blast would reach.
type aim struct {
	bed  int // NoBed when a click would drop no dust
	from vec // the hovered meteor
	lock eased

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
	a.bed, a.lock.on = sim.NoBed, v.hover.ID != 0
	for i := range f.Meteors {
		m := &f.Meteors[i]
		if m.ID != v.hover.ID {
			continue
		}
		a.from = v.place(&m.Body)
		if f.Armed() && m.Open() {
			a.bed = v.hover.Bed
		}
	}
	for bed := range v.beds {
		v.beds[bed].lit.on = bed == a.bed
		v.beds[bed].promise.on = bed == a.bed && f.WantsDust(&f.Plants[bed])
	}
}

// drawDustColumn lights the bed beneath the hovered meteor: in gold, with falling stars, if its dust would help.
func (v *View) drawDustColumn(f *frame) {
	b, a := f.world, &v.aim
	for bed := range v.beds {
		level := v.beds[bed].lit.shown()
		if level == 0 {
			continue
		}
		foot := above(root(bed), -22)
		height := max(foot.Y()-a.from.Y(), 200)
		if !f.DustHelps(&f.Plants[bed]) {
			column(b, foot, sim.BedWidth*1.1, height, light(ash, 0.34*level))
			glow(b, root(bed), vec{66, 16}, light(ash, 0.5*level))
			continue
		}
		column(b, foot, sim.BedWidth*1.2, height, light(gold, 0.58*level))
		glow(b, root(bed), vec{78, 20}, light(gold, level))
		for i := range 9 {
			t := curve.Fract(v.clock*0.7 + float32(i)*0.618)
			at := vec{foot.X() + 34*curve.Sin(float32(i)*2.4), foot.Y() - height*(1-t)}
			stamp(b, art.BitStar, at, 0.7, 0, light(cream, curve.Hump(t)*level))
		}
	}
}

// drawPromise dots the reach of the blast round the hovered meteor, and crosses out a bed where its dust would be wasted.
func (v *View) drawPromise(f *frame) {
	b, a := f.world, &v.aim
	if a.bed != sim.NoBed && !f.DustHelps(&f.Plants[a.bed]) {
		stamp(b, art.MarkCross, above(root(a.bed), -16), 0.8, 0, ash)
	}
	if a.bed == sim.NoBed || v.hover.Kind.Info().Boss {
		return
	}
	const dashes = 20
	mark, radius := b.Mark(), f.BlastRadius().Float()
	for i := range dashes {
		angle := v.clock*0.5 + float32(i)*turn/dashes
		at := a.from.Add(polar(angle, radius*curve.Lerp(0.7, 1, curve.Arrive(a.lock.level))))
		put(b, art.BitSpark, at, vec{0.6, 0.7}, angle+turn/4, light(cream, 0.7*a.lock.level))
	}
	wrap(b, mark)
}

// drawPointer draws the reticle, and the mark of a miss for as long as it costs blast and dust.
func (v *View) drawPointer(b *draw.Batch, w *sim.World, pointer Pointer) {
	if w.Phase != sim.PhasePlaying {
		return
	}
	at := v.aim.missed
	if pointer.Active {
		at = vec{pointer.X, pointer.Y}
	}
	if pointer.Active && pointer.Reticle {
		lock := curve.Smooth(v.aim.lock.level)
		stamp(b, art.MarkReticle, at, 1+0.2*lock, lock*turn/8, draw.White.Fade(1-0.5*curve.If(w.Reload > 0)))
	}
	if w.Jam > 0 {
		left := float32(w.Jam) / float32(max(v.aim.jamSpan, w.Jam))
		at = at.Add(vec{5 * left * left * curve.Sin(v.clock*50), 0})
		dial(b, at, 29, 1, ink.Fade(0.8))
		dial(b, at, 29, left, cream)
		stamp(b, art.MarkCross, at.Add(vec{24, -24}), 0.7+0.4*left*left, 0, danger)
	}
}
