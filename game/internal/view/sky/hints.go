package sky

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/look"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

// dangerHeight is how far above the city a meteor starts to light the place where it will strike.
const dangerHeight = 150

// DrawIntents shows what each meteor is about to do, and what is being done to it.
func DrawIntents(f *paint.Frame) {
	mark := f.Batch.Mark()
	for i := range f.Meteors {
		m := &f.Meteors[i]
		drawLanding(f, m)
		if m.State == sim.Hunting && m.Bed != sim.NoBed {
			at := f.Place(&m.Body) // and the short way to its plant, which may be round the side
			drawThreat(f, at, at.Add(geom.Point(m.Pos.To(geom.Fixed(geom.Crown(&f.Plants[m.Bed], m.Bed))))))
		}
		if m.Kind.Does(sim.Pull) && m.ID == f.Hover.ID {
			drawPull(f, m)
		}
	}
	for i := range f.Creatures {
		if c := &f.Creatures[i]; c.Kind.Does(sim.Burrow) && c.State == sim.Hunting && c.Bed != sim.NoBed {
			at := f.Place(&c.Body) // its warning may be a whole garden away
			drawThreat(f, at, vec{geom.Root(c.Bed).X(), at.Y()})
		}
	}
	paint.Wrap(f.Batch, mark)
}

// drawThreat draws a line from a seeker or a burrower to the plant that it is after.
func drawThreat(f *paint.Frame, from, to vec) {
	if !f.NoSigns {
		f.Batch.Line(from.X(), from.Y(), to.X(), to.Y(), 2, paint.Warning.Fade(0.6))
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

// drawPull joins a lodestone to the meteors that it has caught.
func drawPull(f *paint.Frame, stone *sim.Meteor) {
	at, colour := f.Place(&stone.Body), look.OfKind(stone.Kind).Trail.Core.Color
	for i := range f.Meteors {
		if m := &f.Meteors[i]; m.Puller == stone.ID {
			from := at.Add(geom.Point(stone.Pos.To(m.Pos)))
			paint.DottedLine(f.Batch, art.BitChevron, from, at, 15, f.Time*4, 0.7, paint.Light(colour, 0.9))
		}
	}
}

// DrawLowLine marks the height below which a lone pop earns stardust, with a string of stars.
// It is boldest under the pointer. In a level, and for a new player, it is named until it has become a habit.
func DrawLowLine(f *paint.Frame) {
	const stars = 2 * sim.Beds
	b, y := f.Batch, geom.LowLine(f.World)
	shown, learning := lowLineShown(f)
	if !shown {
		return
	}
	mark := b.Mark()
	for i := range stars + 1 {
		const pitch = sim.Width / stars
		x := float32(i) * pitch
		near := max(curve.If(f.HighContrast || learning), 0.6, f.Lock.Level*curve.Ease(260, 60, mgl32.Abs(x-f.Pointer.X())))
		b.Line(x-pitch/2, y+1.5-near, x+pitch/2, y+1.5-near, 1.5+4*near, paint.Ink.Fade(0.2+0.4*near)) // or it is lost against the sunset
		b.Line(x-pitch/2, y, x+pitch/2, y, 1.2+1.3*near, paint.Gold.Fade(0.35+0.65*near))
		paint.Stamp(b, art.MarkStar, vec{x, y}, 0.34+0.4*near+0.04*curve.Sin(f.Time*2+x), 0, paint.Gold.Fade(0.7+0.3*near))
	}
	b.Since(mark).Fade(f.Signs.Level)
}

// NameLowLine tells a learner what it is for.
func NameLowLine(f *paint.Frame) {
	if shown, learning := lowLineShown(f); shown && learning && f.Pinches(1, sim.Vec{Y: f.Rules.Stardust.Low + sim.Px(1)}) > 0 {
		mark, y := f.Batch.Mark(), geom.LowLine(f.World)
		f.Tag(f.Line().Message("Pop below the starry line for stardust"), vec{24, y}, 420, paint.Lettering(paint.SmallText, paint.Gold, draw.Left), paint.Ink)
		f.Batch.Since(mark).Fade(f.Signs.Level)
	}
}

func lowLineShown(f *paint.Frame) (shown, learning bool) {
	const habit = 6
	shown = geom.LowLine(f.World) != 0 && !f.NoSigns && f.Signs.Level > 0 && f.Shows(paint.Stardust) && f.Can(sim.HandShoots)
	return shown, (f.Novice || f.Level() != nil) && f.Tally.LowPops < habit && (f.Level() == nil || !f.Level().Dark)
}
