package pack

import (
	"fmt"
	"image"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"duskbloom/render/draw"
)

const (
	emTexels    = 56
	glyphSpread = 0.25 // ems: half inside the edge and half outside
	// Outlines are loaded this large so that their fixed-point rounding is lost.
	loadedEm = fixed.Int26_6(2048 << 6)
)

// repertoire lists ranges of runes in rising order. Those the font lacks are left out.
var repertoire = [][2]rune{
	{' ', '~'}, {'¡', 'ž'}, {'Ș', 'ț'}, {'ˇ', 'ˇ'}, {'΄', 'ώ'}, {'Ѐ', 'џ'}, {'Ґ', 'ґ'},
	{'–', '—'}, {'‘', '„'}, {'•', '•'}, {'…', '…'}, {'‹', '›'}, {'€', '€'}, {'№', '№'},
	{'←', '↕'}, {'−', '−'}, {'∞', '∞'}, {'≈', '≈'}, {'≤', '≥'},
	{'■', '□'}, {'▲', '▲'}, {'►', '►'}, {'▼', '▼'}, {'◄', '◄'}, {'○', '○'}, {'●', '●'}, {'♥', '♥'},
}

// bakeFont returns the font and its glyphs' images, numbered from first.
func bakeFont(first draw.Picture) (draw.Font, []Source, error) {
	face, err := sfnt.Parse(gomedium.TTF)
	if err != nil {
		return draw.Font{}, nil, err
	}
	var buf sfnt.Buffer
	metrics, err := face.Metrics(&buf, loadedEm, font.HintingNone)
	if err != nil {
		return draw.Font{}, nil, err
	}
	baked := draw.Font{CapHeight: float32(math.Abs(ems(metrics.CapHeight)))}
	var sources []Source
	for _, span := range repertoire {
		for r := span[0]; r <= span[1]; r++ {
			index, err := face.GlyphIndex(&buf, r)
			if err != nil || index == 0 {
				continue
			}
			source, advance, err := bakeGlyph(face, &buf, index, r == '0')
			if err != nil {
				return draw.Font{}, nil, fmt.Errorf("glyph %q: %w", r, err)
			}
			baked.Glyphs = append(baked.Glyphs, draw.Glyph{Rune: r, Picture: first + draw.Picture(len(sources)), Advance: advance})
			sources = append(sources, source)
		}
	}
	return baked, sources, nil
}

func bakeGlyph(face *sfnt.Font, buf *sfnt.Buffer, index sfnt.GlyphIndex, unslash bool) (Source, float32, error) {
	advance, err := face.GlyphAdvance(buf, index, loadedEm, font.HintingNone)
	if err != nil {
		return Source{}, 0, err
	}
	segments, err := face.LoadGlyph(buf, index, loadedEm, nil)
	if err != nil {
		return Source{}, 0, err
	}
	if unslash {
		segments = hollowed(segments)
	}
	texel := func(v fixed.Int26_6) int { return int(math.Round(ems(v) * emTexels)) }
	box := segments.Bounds()
	bounds := image.Rect(texel(box.Min.X), texel(box.Min.Y), texel(box.Max.X), texel(box.Max.Y))
	bounds = bounds.Inset(-emTexels*glyphSpread/2 - 1)
	return field(bounds, emTexels, glyphSpread, flatten(segments).distance), float32(ems(advance)), nil
}

// hollowed returns a glyph's outer contour round a smaller, mirrored copy of itself. It
// takes the slash out of the font's zero, which reads as an eight when it is small.
func hollowed(segments sfnt.Segments) sfnt.Segments {
	const narrower, shorter = 53, 82 // per cent
	box, outer := segments.Bounds(), segments
	for i := 1; i < len(segments); i++ {
		if segments[i].Op == sfnt.SegmentOpMoveTo {
			outer = segments[:i:i]
			break
		}
	}
	middle := box.Min.Add(box.Max).Div(fixed.I(2))
	for _, s := range outer {
		for i, p := range s.Args {
			s.Args[i] = fixed.Point26_6{X: middle.X - (p.X-middle.X)*narrower/100, Y: middle.Y + (p.Y-middle.Y)*shorter/100}
		}
		outer = append(outer, s)
	}
	return outer
}

func ems(v fixed.Int26_6) float64 { return float64(v) / float64(loadedEm) }

// outline is a glyph's contours as straight edges.
type outline [][2]point

// flatten turns TrueType's lines and quadratic curves into an outline.
func flatten(segments sfnt.Segments) outline {
	const steps = 5 // edges to a curve
	var edges outline
	var pen point
	lineTo := func(p point) { edges, pen = append(edges, [2]point{pen, p}), p }
	for _, segment := range segments {
		a := point{ems(segment.Args[0].X), ems(segment.Args[0].Y)}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen = a
		case sfnt.SegmentOpQuadTo:
			from, to := pen, point{ems(segment.Args[1].X), ems(segment.Args[1].Y)}
			for i := 1.0; i < steps; i++ {
				t := i / steps
				lineTo(lerp(lerp(from, a, t), lerp(a, to, t), t))
			}
			lineTo(to)
		default:
			lineTo(a)
		}
	}
	return edges
}

func lerp(a, b point, t float64) point { return point{a.x + (b.x-a.x)*t, a.y + (b.y-a.y)*t} }

// distance is how far p lies inside the outline, by the non-zero winding rule.
func (o outline) distance(p point) float64 {
	nearest, winding := math.Inf(1), 0
	for _, edge := range o {
		a, b := edge[0], edge[1]
		ex, ey, px, py := b.x-a.x, b.y-a.y, p.x-a.x, p.y-a.y
		dx, dy := px, py
		if along, length := px*ex+py*ey, ex*ex+ey*ey; along >= length {
			dx, dy = px-ex, py-ey
		} else if along > 0 {
			dx, dy = px-ex*along/length, py-ey*along/length
		}
		if d := dx*dx + dy*dy; d < nearest {
			nearest = d
		}
		switch side := ex*py - ey*px; {
		case a.y <= p.y && p.y < b.y && side > 0:
			winding++
		case b.y <= p.y && p.y < a.y && side < 0:
			winding--
		}
	}
	if winding == 0 {
		return -math.Sqrt(nearest)
	}
	return math.Sqrt(nearest)
}
