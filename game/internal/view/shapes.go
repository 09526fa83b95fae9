package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// The sizes of pictures at scale 1, as they are drawn in assets/art/effects.
const (
	glowRadius   = 32
	ringRadius   = 87
	hoopRadius   = 30
	dialRadius   = 16
	dialArcs     = 12
	ribbonSize   = 32
	columnWidth  = 64
	columnHeight = 128
	rippleReach  = 64
	beamWidth    = 76
	beamLength   = 128
)

func put(b *draw.Batch, p draw.Picture, at, scale vec, angle float32, c draw.Color) {
	if c == (draw.Color{}) {
		return // software GL pays for a clear sprite as for any other
	}
	b.Add(draw.Sprite{Picture: p, X: at.X(), Y: at.Y(), ScaleX: scale.X(), ScaleY: scale.Y(), Angle: angle, Color: c})
}

func stamp(b *draw.Batch, p draw.Picture, at vec, scale, angle float32, c draw.Color) {
	put(b, p, at, vec{scale, scale}, angle, c)
}

// glow draws a soft ellipse of light.
func glow(b *draw.Batch, at, radii vec, c draw.Color) {
	put(b, art.LightGlow, at, radii.Mul(1.0/glowRadius), 0, c)
}

// column draws a shaft of light that stands on foot and fades out at its sides and top.
func column(b *draw.Batch, foot vec, width, height float32, c draw.Color) {
	put(b, art.LightColumn, foot, vec{width / columnWidth, height / columnHeight}, 0, c)
}

// link draws one piece of a ribbon, which reaches as far as its neighbours' centres, before and after.
func link(b *draw.Batch, before, after vec, width float32, c draw.Color) {
	along := after.Sub(before)
	put(b, art.LightRibbon, between(before, after, 0.5), vec{along.Len(), width}.Mul(1.0/ribbonSize), heading(along), c)
}

// dial draws part of a circle, clockwise from the top.
func dial(b *draw.Batch, at vec, radius, fraction float32, c draw.Color) {
	scale, arcs := radius/dialRadius, fraction*dialArcs
	if arcs < 1 {
		for i := range 3 {
			dot := at.Add(polar(fraction*turn*float32(i)/2-turn/4, radius))
			b.Circle(dot.X(), dot.Y(), 2*scale, c)
		}
		return
	}
	for i := float32(0); i < arcs; i++ {
		stamp(b, art.MarkArc, at, scale, min(i, arcs-1)*turn/dialArcs, c)
	}
}

// capsule draws a level bar with round ends, which lie outside left and right.
func capsule(b *draw.Batch, left, right, y, radius float32, c draw.Color) {
	b.Circle(left, y, radius, c)
	b.Circle(right, y, radius, c)
	b.Line(left, y, right, y, 2*radius, c)
}

// procession draws pictures that file from one point to another, a step further each time travel passes 1.
func procession(b *draw.Batch, p draw.Picture, from, to vec, gap, travel, scale float32, c draw.Color) {
	way := to.Sub(from)
	length, angle := way.Len(), heading(way)
	for d := curve.Fract(travel) * gap; d < length; d += gap {
		ends := min(curve.Ramp(0, gap, d), curve.Ramp(0, gap, length-d))
		stamp(b, p, between(from, to, d/length), scale, angle, c.Fade(ends))
	}
}

// outline puts an edge round the solid sprites since mark.
func outline(b *draw.Batch, mark int, c draw.Color) {
	const width, copies = 2.6, 5
	end := b.Mark()
	for i := range copies {
		shift := polar(float32(i)*turn/copies-turn/4, width)
		for _, s := range b.Sprites[mark:end] {
			if s.Color.A == 255 {
				s.X, s.Y, s.Color, s.Tint = s.X+shift.X(), s.Y+shift.Y(), draw.White, c
				b.Add(s)
			}
		}
	}
	b.Sprites = append(b.Sprites, b.Sprites[mark:end]...)
	b.Sprites = append(b.Sprites[:mark], b.Sprites[end:]...)
}

// wrap repeats, on the far side of the field, the sprites since mark that reach past one of its joined sides.
func wrap(b *draw.Batch, mark int) {
	for _, s := range b.Since(mark) {
		quad := b.Atlas.Pictures[s.Picture].Quad
		corner := vec{max(-quad.X, quad.X+quad.W) * s.ScaleX, max(-quad.Y, quad.Y+quad.H) * s.ScaleY}
		switch reach := corner.Len(); {
		case s.X < reach:
			s.X += sim.Width
			b.Add(s)
		case s.X > sim.Width-reach:
			s.X -= sim.Width
			b.Add(s)
		}
	}
}
