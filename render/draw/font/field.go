package font

import (
	"cmp"
	"image"
	"math"
	"slices"

	opentype "github.com/go-text/typesetting/font"
	sfnt "github.com/go-text/typesetting/font/opentype"
)

// A glyph's picture is a distance field, so that one serves every size and weight.
const (
	// EmTexels is how many of its texels make an em.
	EmTexels = 56
	// Spread is the distance over which it goes from 0 to 255: half outside the edge and half inside.
	Spread = 0.25
)

// Field makes the picture of a glyph, by its number. It covers the glyph's Bounds.
func (f *Font) Field(number int) *image.Alpha {
	f.mu.Lock()
	g := f.drawn[number]
	var shape opentype.GlyphOutline
	f.guard(func() {
		if face := f.open(g.face.Face); face != nil {
			shape, _ = face.tables.GlyphDataOutline(g.id)
		}
	})
	f.mu.Unlock()
	if g.Rune == '0' && g.face.Face == GoMedium {
		shape.Segments = unslashed(shape.Segments)
	}
	return flatten(shape.Segments, g.face.unit*EmTexels).field(g.Bounds, g.face.Thicken*EmTexels)
}

// unslashed returns a zero's outer contour round a smaller, mirrored copy of itself. With
// its slash, Go Medium's reads as an eight when it is small.
func unslashed(zero []opentype.Segment) []opentype.Segment {
	const narrower, shorter = 0.53, 0.82
	outer := zero[:1+slices.IndexFunc(zero[1:], func(s opentype.Segment) bool { return s.Op == sfnt.SegmentOpMoveTo })]
	low, high := outer[0].Args[0], outer[0].Args[0]
	for _, s := range outer {
		for _, p := range s.ArgsSlice() {
			low.X, low.Y, high.X, high.Y = min(low.X, p.X), min(low.Y, p.Y), max(high.X, p.X), max(high.Y, p.Y)
		}
	}
	x, y := (low.X+high.X)/2, (low.Y+high.Y)/2
	for _, s := range outer {
		for i, p := range s.Args {
			s.Args[i] = opentype.SegmentPoint{X: x - (p.X-x)*narrower, Y: y + (p.Y-y)*shorter}
		}
		outer = append(outer, s)
	}
	return outer
}

type point struct{ x, y float32 }

func (a point) to(b point) point      { return point{b.x - a.x, b.y - a.y} }
func (a point) dot(b point) float32   { return a.x*b.x + a.y*b.y }
func (a point) cross(b point) float32 { return a.x*b.y - a.y*b.x }

func lerp(a, b point, t float32) point { return point{a.x + (b.x-a.x)*t, a.y + (b.y-a.y)*t} }

type edge struct{ a, b point }

// outline is a glyph's contours as straight edges, in texels.
type outline []edge

func flatten(segments []opentype.Segment, scale float32) (edges outline) {
	const tolerance = 0.06 // texels from the true curve
	var start, pen point
	lineTo := func(p point) {
		if p != pen {
			edges, pen = append(edges, edge{pen, p}), p
		}
	}
	for _, segment := range segments {
		controls, n := [4]point{pen}, len(segment.ArgsSlice())
		for i, p := range segment.ArgsSlice() {
			controls[i+1] = point{p.X * scale, -p.Y * scale}
		}
		if segment.Op == sfnt.SegmentOpMoveTo {
			lineTo(start)
			start, pen = controls[1], controls[1]
			continue
		}
		var bend float32
		for i := 1; i < n; i++ {
			d := controls[i].to(lerp(controls[i-1], controls[i+1], 0.5))
			bend = max(bend, sqrt(d.dot(d))*float32(n*(n-1)))
		}
		steps := min(int(sqrt(bend/4/tolerance))+1, 16)
		for step := 1; step < steps; step++ {
			c := controls
			for degree := n; degree > 0; degree-- { // de Casteljau
				for i := range degree {
					c[i] = lerp(c[i], c[i+1], float32(step)/float32(steps))
				}
			}
			lineTo(c[0])
		}
		lineTo(controls[n])
	}
	lineTo(start)
	return edges
}

func sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

// crossing returns where the edge meets a level line, and 1 or -1 for its direction, or 0 if it does not.
func (e edge) crossing(y float32) (x float32, winding int) {
	switch {
	case e.a.y <= y && y < e.b.y:
		winding = 1
	case e.b.y <= y && y < e.a.y:
		winding = -1
	default:
		return 0, 0
	}
	return e.a.x + (e.b.x-e.a.x)*(y-e.a.y)/(e.b.y-e.a.y), winding
}

// mayMeet is a quick test of whether two edges' heights overlap.
func (e edge) mayMeet(other edge) bool {
	above, below := other.a.y < e.a.y && other.a.y < e.b.y, other.a.y > e.a.y && other.a.y > e.b.y
	return (!above || other.b.y >= e.a.y || other.b.y >= e.b.y) && (!below || other.b.y <= e.a.y || other.b.y <= e.b.y)
}

func (o outline) contains(p point) bool {
	sum := 0
	for _, e := range o {
		if x, winding := e.crossing(p.y); winding != 0 && x < p.x {
			sum += winding
		}
	}
	return sum != 0
}

// border returns the outline without the parts that lie inside it. Contours overlap in variable fonts
// and under cedillas, and the edges there would show as seams.
func (o outline) border() (kept outline) {
	const aside = 0.02
	var cuts []float32
	for _, e := range o {
		along := e.a.to(e.b)
		cuts = append(cuts[:0], 0, 1)
		for _, other := range o {
			if !e.mayMeet(other) {
				continue
			}
			across, gap := other.a.to(other.b), e.a.to(other.a)
			if area := along.cross(across); area != 0 {
				if t, u := gap.cross(across)/area, gap.cross(along)/area; t > 1e-3 && t < 1-1e-3 && u > -1e-3 && u < 1+1e-3 {
					cuts = append(cuts, t)
				}
			}
		}
		slices.Sort(cuts)
		k := aside / sqrt(along.dot(along))
		for i, t := range cuts[1:] {
			m := lerp(e.a, e.b, (cuts[i]+t)/2)
			if !o.contains(point{m.x - along.y*k, m.y + along.x*k}) || !o.contains(point{m.x + along.y*k, m.y - along.x*k}) {
				kept = append(kept, edge{lerp(e.a, e.b, cuts[i]), lerp(e.a, e.b, t)})
			}
		}
	}
	return kept
}

// field samples the distance inside the outline, by the non-zero winding rule. The edge gets one half.
func (o outline) field(bounds image.Rectangle, thicken float32) *image.Alpha {
	const spread = Spread * EmTexels
	type crossing struct {
		x       float32
		winding int
	}
	var crossings []crossing
	img, squares := image.NewAlpha(bounds), o.border().distances(bounds, spread/2+max(thicken, -thicken))
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		crossings = crossings[:0]
		for _, e := range o {
			if x, winding := e.crossing(float32(y) + 0.5); winding != 0 {
				crossings = append(crossings, crossing{x, winding})
			}
		}
		slices.SortFunc(crossings, func(a, b crossing) int { return cmp.Compare(a.x, b.x) })
		ahead, winding := crossings, 0
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			for ; len(ahead) > 0 && ahead[0].x < float32(x)+0.5; ahead = ahead[1:] {
				winding += ahead[0].winding
			}
			i := img.PixOffset(x, y)
			d := sqrt(squares[i])
			if winding == 0 {
				d = -d
			}
			img.Pix[i] = uint8(min(max(int(128+255*(d+thicken)/spread), 0), 255))
		}
	}
	return img
}

// distances returns the square of each texel's distance from the nearest edge, as far as reach.
func (o outline) distances(bounds image.Rectangle, reach float32) []float32 {
	squares := slices.Repeat([]float32{reach * reach}, bounds.Dx()*bounds.Dy())
	for _, e := range o {
		along := e.a.to(e.b)
		perLength := 1 / max(along.dot(along), 1e-12)
		near := image.Rect(int(e.a.x), int(e.a.y), int(e.b.x), int(e.b.y)).Inset(-int(reach) - 1).Intersect(bounds)
		for y := near.Min.Y; y < near.Max.Y; y++ {
			row := squares[(y-bounds.Min.Y)*bounds.Dx()+near.Min.X-bounds.Min.X:][:near.Dx()]
			p := e.a.to(point{float32(near.Min.X) + 0.5, float32(y) + 0.5})
			for i := range row {
				d := p
				if t := p.dot(along) * perLength; t >= 1 {
					d = along.to(p)
				} else if t > 0 {
					d = point{p.x - along.x*t, p.y - along.y*t}
				}
				if square := d.dot(d); square < row[i] {
					row[i] = square
				}
				p.x++
			}
		}
	}
	return squares
}
