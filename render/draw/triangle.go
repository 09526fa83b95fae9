package draw

// Point is a place in the field.
type Point struct{ X, Y float32 }

// Corner is one of a triangle's three.
type Corner struct {
	X, Y  float32
	Color Color
}

// Triangle fills a triangle, blending its corners' colours. Its edges are hard, so triangles that share
// one have no seam. Those in a row take one draw call.
//
// Each corner is a sprite of no size, so a [Group] moves, turns and fades triangles too. They are lit like
// sprites, but [Batch.Shade], [Batch.Cast], [Batch.Append] and [Retain] pass them over.
func (b *Batch) Triangle(p, q, r Corner) {
	if n := len(b.Runs); n >= 2 && b.Runs[n-2].Triangles && b.Runs[n-1].From == b.Mark() {
		b.Runs[n-1].From += 3
	} else {
		b.nextRun().Triangles = true
		b.nextRun().From += 3
	}
	for _, c := range [...]Corner{p, q, r} {
		b.Add(Sprite{X: c.X, Y: c.Y, Color: c.Color})
	}
}

// Polygon fills a shape whose first point can see all the others, as that of any convex one can.
func (b *Batch) Polygon(c Color, points ...Point) {
	corner := func(i int) Corner { return Corner{points[i].X, points[i].Y, c} }
	for i := 2; i < len(points); i++ {
		b.Triangle(corner(0), corner(i-1), corner(i))
	}
}

// Polyline draws a [Batch.Line] from each point to the next, with round joints and ends.
func (b *Batch) Polyline(width float32, c Color, points ...Point) {
	for i, p := range points {
		if b.Circle(p.X, p.Y, width/2, c); i > 0 {
			b.Line(points[i-1].X, points[i-1].Y, p.X, p.Y, width, c)
		}
	}
}
