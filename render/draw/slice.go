package draw

// part selects a piece of a picture; sprite.vert decodes it. Below firstCrop,
// bits 0-1 choose a third across and bits 2-3 a third down, 0 meaning all.
// From there up it is the number of cropSteps kept, from the left.
type part uint8

const (
	firstCrop = 16
	cropSteps = 256 - firstCrop
)

// Part is for renderers. It returns the piece of its picture that s shows, in fractions of the whole.
func (s *Sprite) Part() Rect {
	if s.part >= firstCrop {
		return Rect{W: float32(s.part-firstCrop) / cropSteps, H: 1}
	}
	third := func(n part) (start, length float32) {
		if n == 0 {
			return 0, 1
		}
		return float32(n-1) / 3, 1.0 / 3
	}
	x, w := third(s.part & 3)
	y, h := third(s.part >> 2)
	return Rect{x, y, w, h}
}

// Stretch draws p so that it fills r.
func (b *Batch) Stretch(p Picture, r Rect, c Color) {
	b.fit(Sprite{Picture: p, Color: c}, b.Atlas.Pictures[p].Quad, r)
}

// Crop draws the left part of what [Batch.Stretch] would: a bar that is filled
// to the given fraction.
func (b *Batch) Crop(p Picture, r Rect, fraction float32, c Color) {
	steps := int(unit(fraction)*cropSteps + 0.5)
	if steps == 0 {
		return
	}
	b.Stretch(p, r, c)
	if steps < cropSteps {
		b.Sprites[len(b.Sprites)-1].part = part(firstCrop + steps)
	}
}

// ThreeSlice fills r with p, scaled to r's height. The picture's left and right
// thirds keep their shape and its middle third stretches.
func (b *Batch) ThreeSlice(p Picture, r Rect, c Color) {
	quad := b.Atlas.Pictures[p].Quad
	b.row(Sprite{Picture: p, Color: c}, quad, r, quad.W/3*r.H/quad.H)
}

// NineSlice fills r with p cut in thirds both ways. The corners keep their shape
// at the given scale and the rest stretches.
func (b *Batch) NineSlice(p Picture, r Rect, scale float32, c Color) {
	quad := b.Atlas.Pictures[p].Quad
	third := quad.H / 3
	ys := cuts(r.Y, r.H, third*scale)
	for i := range 3 {
		from := Rect{quad.X, quad.Y + float32(i)*third, quad.W, third}
		to := Rect{r.X, ys[i], r.W, ys[i+1] - ys[i]}
		b.row(Sprite{Picture: p, Color: c, part: part(i+1) << 2}, from, to, quad.W/3*scale)
	}
}

// row draws from's three thirds across to, with ends of the given width.
func (b *Batch) row(s Sprite, from, to Rect, end float32) {
	third := from.W / 3
	xs := cuts(to.X, to.W, end)
	for i := range 3 {
		s.part = s.part&^3 | part(i+1)
		b.fit(s, Rect{from.X + float32(i)*third, from.Y, third, from.H}, Rect{xs[i], to.Y, xs[i+1] - xs[i], to.H})
	}
}

// cuts divides a span into two ends and a middle.
func cuts(start, length, end float32) [4]float32 {
	end = min(end, length/2)
	return [4]float32{start, start + end, start + length - end, start + length}
}

// fit adds s so that from, a part of its picture's quad, lands on to.
func (b *Batch) fit(s Sprite, from, to Rect) {
	if to.W <= 0 || to.H <= 0 || from.W <= 0 || from.H <= 0 {
		return
	}
	s.ScaleX, s.ScaleY = to.W/from.W, to.H/from.H
	s.X, s.Y = to.X-from.X*s.ScaleX, to.Y-from.Y*s.ScaleY
	b.Add(s)
}
