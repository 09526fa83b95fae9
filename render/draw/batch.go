package draw

import (
	"math"
	"slices"
)

// Sprite is one picture placed in the field. Its 32 bytes go to the GPU as they are.
type Sprite struct {
	X, Y           float32 // where the picture's pivot is
	ScaleX, ScaleY float32 // negative flips
	Angle          float32 // about the pivot
	Color          Color   // multiplies the picture; the zero Color is invisible
	Tint           Color   // mixed into the picture by its alpha, as in Hex(0xffffff).Fade(0.5)
	Picture        Picture
	Weight         int8 // moves a glyph's edge outward; 127 is half its Spread. See also Glows
	part           part
}

// Batch is sprites that are drawn in order: in one call, unless they change their
// page, clip or shader on the way.
type Batch struct {
	Atlas   *Atlas
	Sprites []Sprite
	// Runs counts in Sprites, so take none out ahead of a run.
	Runs   []Run
	inputs []Input
}

// Reset empties the batch and keeps its memory.
func (b *Batch) Reset() { b.Sprites, b.Runs, b.inputs = b.Sprites[:0], b.Runs[:0], b.inputs[:0] }

// Add appends a sprite.
func (b *Batch) Add(s Sprite) { b.Sprites = append(b.Sprites, s) }

// Append copies a group to the end of the batch.
func (b *Batch) Append(g Group) { b.Sprites = append(b.Sprites, g...) }

// Extend appends n zero sprites and returns them to be filled in. For tens of
// thousands, setting their fields in place is several times faster than Add.
func (b *Batch) Extend(n int) Group {
	mark := b.Mark()
	b.Sprites = slices.Grow(b.Sprites, n)[:mark+n]
	clear(b.Sprites[mark:])
	return b.Since(mark)
}

// Place draws p upright with its pivot at x, y.
func (b *Batch) Place(p Picture, x, y, scale float32, c Color) {
	b.Add(Sprite{X: x, Y: y, ScaleX: scale, ScaleY: scale, Color: c, Picture: p})
}

// Rect fills r.
func (b *Batch) Rect(r Rect, c Color) {
	x, y := r.Centre()
	b.Add(Sprite{X: x, Y: y, ScaleX: r.W, ScaleY: r.H, Color: c, Picture: Square})
}

// Frame draws a border just inside r.
func (b *Batch) Frame(r Rect, width float32, c Color) {
	b.Rect(Rect{r.X, r.Y, r.W, width}, c)
	b.Rect(Rect{r.X, r.Y + r.H - width, r.W, width}, c)
	b.Rect(Rect{r.X, r.Y + width, width, r.H - 2*width}, c)
	b.Rect(Rect{r.X + r.W - width, r.Y + width, width, r.H - 2*width}, c)
}

// Line draws a straight line with smooth sides.
func (b *Batch) Line(x0, y0, x1, y1, width float32, c Color) {
	dx, dy := float64(x1-x0), float64(y1-y0)
	b.Add(Sprite{
		X: (x0 + x1) / 2, Y: (y0 + y1) / 2,
		ScaleX: float32(math.Hypot(dx, dy)), ScaleY: width,
		Angle: float32(math.Atan2(dy, dx)), Color: c, Picture: Stroke,
	})
}

// Circle fills a circle.
func (b *Batch) Circle(x, y, radius float32, c Color) { b.Place(Disc, x, y, 2*radius, c) }

// Mark returns the batch's present end, for [Batch.Since].
func (b *Batch) Mark() int { return len(b.Sprites) }

// Since returns the sprites added after mark, to be changed together. The group
// is valid until the batch next grows.
func (b *Batch) Since(mark int) Group { return b.Sprites[mark:] }

// Group is a run of sprites. Its methods change them in place and can be chained.
type Group []Sprite

// Move shifts the group.
func (g Group) Move(dx, dy float32) Group {
	for i := range g {
		g[i].X += dx
		g[i].Y += dy
	}
	return g
}

// Scale resizes the group about x, y. A negative factor mirrors it. Turned
// sprites are stretched along their own axes, as a sprite cannot be sheared.
func (g Group) Scale(x, y, byX, byY float32) Group {
	for i := range g {
		s := &g[i]
		s.X, s.Y = x+(s.X-x)*byX, y+(s.Y-y)*byY
		s.ScaleX, s.ScaleY = s.ScaleX*byX, s.ScaleY*byY
		if byX*byY < 0 {
			s.Angle = -s.Angle
		}
	}
	return g
}

// Turn rotates the group about x, y.
func (g Group) Turn(x, y, angle float32) Group {
	sin64, cos64 := math.Sincos(float64(angle))
	sin, cos := float32(sin64), float32(cos64)
	for i := range g {
		s := &g[i]
		dx, dy := s.X-x, s.Y-y
		s.X, s.Y = x+dx*cos-dy*sin, y+dx*sin+dy*cos
		s.Angle += angle
	}
	return g
}

// Fade multiplies the group's opacity by alpha.
func (g Group) Fade(alpha float32) Group { return g.Light(Color{}.Mix(White, alpha)) }

// Light multiplies the group's colours by c.
func (g Group) Light(c Color) Group {
	for i := range g {
		g[i].Color = g[i].Color.Times(c)
	}
	return g
}

// Tint sets the tint of every sprite in the group.
func (g Group) Tint(c Color) Group {
	for i := range g {
		g[i].Tint = c
	}
	return g
}
