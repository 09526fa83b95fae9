package sky

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/look"
	"duskbloom/game/internal/view/paint"
	"duskbloom/game/internal/view/scenery"
	"duskbloom/render/draw"
)

// dangerHeight is how far above the city a meteor starts to light the place where it will strike.
const dangerHeight = 150

// DrawIntents shows what each meteor and thief is about to do, and what is being done to it.
func DrawIntents(f *paint.Frame) {
	mark := f.Batch.Mark()
	for i := range f.Meteors {
		m := &f.Meteors[i]
		drawLanding(f, m)
		if m.State == sim.Hunting && m.Bed != sim.NoBed {
			at := f.Place(&m.Body) // and the short way to its plant, which may be round the side
			drawThreat(f, at, at.Add(geom.Point(m.Pos.To(geom.Fixed(geom.Crown(&f.Plants[m.Bed], m.Bed))))))
		}
		if m.Kind.Does(sim.Pull) {
			drawPull(f, m)
		}
	}
	paint.Wrap(f.Batch, mark)
	for i := range f.Creatures {
		if c := &f.Creatures[i]; !c.Kind.Traits().Harmless && c.Bed != sim.NoBed && (c.State == sim.Hunting || c.State == sim.Feeding) {
			goal := geom.Crown(&f.Plants[c.Bed], c.Bed)
			if c.Kind.Does(sim.Burrow) {
				goal = geom.Root(c.Bed)
			}
			drawThreat(f, f.Place(&c.Body), goal)
		}
	}
}

// drawThreat points the way from a thief to the plant that it is after. It gives way to the trail of the player's aim.
func drawThreat(f *paint.Frame, from, to vec) {
	if !f.NoSigns {
		strength := 1 - 0.55*f.Lock.Level*curve.If(f.Promise.Pinches > 0)
		paint.DottedLine(f.Batch, art.MarkArrow, from, to, 38, f.Time*2, 0.8, paint.Warning.Mix(paint.Cream, 0.2).Fade(strength))
	}
}

func drawLanding(f *paint.Frame, m *sim.Meteor) {
	at, velocity := f.Place(&m.Body), geom.Point(m.Vel)
	height := sim.ImpactY - at.Y()
	if height > dangerHeight || velocity.Y() < 0.3 {
		return
	}
	near := curve.Ramp(dangerHeight, 0, height)
	paint.Glow(f.Batch, at.Add(velocity.Mul(height/velocity.Y())), vec{40 + 30*near, 14 + 12*near}, paint.Light(paint.Danger, near))
}

// drawPull shows a lodestone's field, and the meteors caught in it.
func drawPull(f *paint.Frame, stone *sim.Meteor) {
	at, colour := f.Place(&stone.Body), look.OfKind(stone.Kind).Trail.Core.Color
	for i := range 10 {
		t := curve.Fract(f.Time*0.8 + float32(i%2)/2)
		angle := float32(i)*geom.Turn/10 + t*0.5
		paint.Stamp(f.Batch, art.BitChevron, at.Add(geom.Polar(angle, curve.Lerp(95, 34, t*t))), 0.9, angle+geom.Turn/2, paint.Light(colour, curve.Hump(t)*0.8))
	}
	for i := range f.Meteors {
		if m := &f.Meteors[i]; m.Puller == stone.ID {
			from := at.Add(geom.Point(stone.Pos.To(m.Pos)))
			paint.DottedLine(f.Batch, art.BitChevron, from, at, 15, f.Time*4, 0.7, paint.Light(colour, 0.9))
		}
	}
}

// DrawWrapRings opens a ring at both sides of the field, level with each meteor that is crossing from one to the other.
func DrawWrapRings(f *paint.Frame) {
	const notice = 70 // how near a side a meteor comes before they open
	for i := range f.Meteors {
		m := &f.Meteors[i]
		at, radius := f.Place(&m.Body), m.Radius.Float()
		open := curve.Ease(radius+notice, radius*0.7, min(at.X(), sim.Width-at.X()))
		if open == 0 {
			continue
		}
		for _, x := range [...]float32{0, sim.Width} {
			ring, size := vec{x, at.Y()}, vec{24, radius * 1.35}.Mul(open)
			paint.Glow(f.Batch, ring, size.Mul(1.4), paint.Light(scenery.SeamColour, 0.55*open))
			paint.Put(f.Batch, art.LightHoop, ring, size.Mul(1.0/paint.HoopRadius), 0, paint.Flame(scenery.SeamColour, open))
		}
	}
}

// DrawLowLine marks the band of sky in which a lone pop earns stardust: a string of stars, with a haze beneath.
func DrawLowLine(f *paint.Frame) {
	const haze, dashes = 46, 4 // the dashes of a bed
	b, y := f.Batch, geom.LowLine(f.World)
	if y == 0 || f.NoSigns || f.Signs.Level == 0 {
		return
	}
	mark := b.Mark()
	if !f.LowQuality {
		b.Stretch(art.LightEdge, draw.Rect{X: 0, Y: -sim.Width * 0.55, W: haze, H: sim.Width * 1.1}, paint.Light(paint.Gold, 0.3))
		b.Since(mark).Turn(0, 0, geom.Turn/4).Move(sim.Width/2, y)
	}
	for i := range sim.Beds*dashes + 1 {
		x := float32(i) * sim.BedWidth / dashes
		if i%dashes == 0 { // so that the stars part the sky above one bed from that above the next
			paint.Stamp(b, art.MarkStar, vec{x, y}, 0.68+0.1*curve.Sin(f.Time*2+x), 0, paint.Gold)
			continue
		}
		b.Line(x-8, y, x+8, y, 5, paint.Ink.Fade(0.55))
		b.Line(x-7, y, x+7, y, 2.4, paint.Gold)
	}
	if f.Novice && f.Pinches(1, sim.Vec{Y: f.Rules.Stardust.Low + sim.Px(1)}) > 0 {
		f.Tag(f.Line().Message("Low line: pop below it for stardust"), vec{24, y}, 420, paint.Lettering(paint.SmallText, paint.Gold, draw.Left), paint.Ink)
	}
	b.Since(mark).Fade(f.Signs.Level)
}
