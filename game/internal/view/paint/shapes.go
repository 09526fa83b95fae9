package paint

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/geom"
	"duskbloom/render/draw"
)

// The sizes of pictures at scale 1, as they are drawn in assets/art/effects.
const (
	glowRadius   = 32
	RingRadius   = 87
	HoopRadius   = 30
	DialRadius   = 16
	DialArcs     = 12
	ribbonSize   = 32
	columnWidth  = 64
	columnHeight = 128
	RippleReach  = 64
	BeamWidth    = 76
	BeamLength   = 128
)

// Put draws a picture.
func Put(b *draw.Batch, p draw.Picture, at, scale vec, angle float32, c draw.Color) {
	if c.IsClear() {
		return // software GL pays for a clear sprite as for any other
	}
	b.Add(draw.Sprite{Picture: p, X: at.X(), Y: at.Y(), ScaleX: scale.X(), ScaleY: scale.Y(), Angle: angle, Color: c})
}

// Stamp draws a picture at one scale in both directions.
func Stamp(b *draw.Batch, p draw.Picture, at vec, scale, angle float32, c draw.Color) {
	Put(b, p, at, vec{scale, scale}, angle, c)
}

// Glow draws a soft ellipse of light.
func Glow(b *draw.Batch, at, radii vec, c draw.Color) {
	Put(b, art.LightGlow, at, radii.Mul(1.0/glowRadius), 0, c)
}

// Column draws a shaft of light that stands on foot and fades out at its sides and top.
func Column(b *draw.Batch, foot vec, width, height float32, c draw.Color) {
	Put(b, art.LightColumn, foot, vec{width / columnWidth, height / columnHeight}, 0, c)
}

// Ribbon draws one piece of a ribbon, which reaches as far as its neighbours' centres, before and after.
func Ribbon(b *draw.Batch, before, after vec, width float32, c draw.Color) {
	along := after.Sub(before)
	Put(b, art.LightRibbon, geom.Between(before, after, 0.5), vec{along.Len(), width}.Mul(1.0/ribbonSize), geom.Heading(along), c)
}

// Dial draws part of a circle, clockwise from the top.
func Dial(b *draw.Batch, at vec, radius, fraction float32, c draw.Color) {
	scale, arcs := radius/DialRadius, fraction*DialArcs
	if arcs < 1 {
		for i := range 3 {
			dot := at.Add(geom.Polar(fraction*geom.Turn*float32(i)/2-geom.Turn/4, radius))
			b.Circle(dot.X(), dot.Y(), 2*scale, c)
		}
		return
	}
	for i := float32(0); i < arcs; i++ {
		Stamp(b, art.MarkArc, at, scale, min(i, arcs-1)*geom.Turn/DialArcs, c)
	}
}

// Capsule draws a level bar with round ends, which lie outside left and right.
func Capsule(b *draw.Batch, left, right, y, radius float32, c draw.Color) {
	b.Circle(left, y, radius, c)
	b.Circle(right, y, radius, c)
	b.Line(left, y, right, y, 2*radius, c)
}

// DottedLine draws pictures that file from one point to another, a step further each time travel passes 1.
func DottedLine(b *draw.Batch, p draw.Picture, from, to vec, gap, travel, scale float32, c draw.Color) {
	way := to.Sub(from)
	length, angle := way.Len(), geom.Heading(way)
	for d := curve.Fract(travel) * gap; d < length; d += gap {
		ends := min(curve.Ramp(0, gap, d), curve.Ramp(0, gap, length-d))
		Stamp(b, p, geom.Between(from, to, d/length), scale, angle, c.Fade(ends))
	}
}

// An Edge is a band of colour round a figure.
type Edge struct {
	Width  float32
	Colour draw.Color
}

// Outline puts edges round the solid sprites since mark, the widest first. Their light and shade stay behind.
func Outline(b *draw.Batch, mark int, edges ...Edge) {
	end := b.Mark()
	for _, s := range b.Sprites[mark:end] {
		if s.Picture == art.CommonHaze {
			b.Add(s)
		}
	}
	for _, edge := range edges {
		var last draw.Sprite
		for _, s := range b.Sprites[mark:end] {
			// The links of a stalk lie so close that the edge of one covers the next.
			near := s.Picture == last.Picture && (vec{s.X - last.X, s.Y - last.Y}).Len() < edge.Width
			if s.Color.A == 255 && s.Picture != art.CommonHaze && !near {
				last, s.Color, s.Tint = s, draw.White, edge.Colour
				b.Add(grown(s, b.Atlas.Quad(s.Picture), edge.Width))
			}
		}
	}
	for _, s := range b.Sprites[mark:end] {
		if s.Picture != art.CommonHaze {
			b.Add(s)
		}
	}
	b.Sprites = append(b.Sprites[:mark], b.Sprites[end:]...)
}

// Wrap repeats, on the far side of the field, the sprites since mark that reach past one of its joined sides.
func Wrap(b *draw.Batch, mark int) {
	for _, s := range b.Since(mark) {
		quad := b.Atlas.Quad(s.Picture)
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

// grown returns a sprite stretched about its middle, so that each side of its quad moves out by width.
func grown(s draw.Sprite, quad draw.Rect, width float32) draw.Sprite {
	if s.ScaleX == 0 || s.ScaleY == 0 {
		return s
	}
	more := vec{2 * width / quad.W * s.ScaleX / mgl32.Abs(s.ScaleX), 2 * width / quad.H * s.ScaleY / mgl32.Abs(s.ScaleY)}
	x, y := quad.Centre()
	back := mgl32.Rotate2D(s.Angle).Mul2x1(vec{x * more.X(), y * more.Y()})
	s.X, s.Y, s.ScaleX, s.ScaleY = s.X-back.X(), s.Y-back.Y(), s.ScaleX+more.X(), s.ScaleY+more.Y()
	return s
}
