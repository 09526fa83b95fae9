package pack

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"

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

// repertoire lists ranges of runes in rising order. Those that no face has are left out.
var repertoire = [][2]rune{
	{' ', '~'}, {'¡', 'ž'}, {'Ș', 'ț'}, {'ˇ', 'ˇ'}, {'΄', 'ώ'}, {'Ѐ', 'џ'}, {'Ґ', 'ґ'},
	{'–', '—'}, {'‘', '„'}, {'•', '•'}, {'…', '…'}, {'‹', '›'}, {'€', '€'}, {'№', '№'},
	{'←', '↕'}, {'−', '−'}, {'∞', '∞'}, {'≈', '≈'}, {'≤', '≥'},
	{'■', '□'}, {'▲', '▲'}, {'►', '►'}, {'▼', '▼'}, {'◄', '◄'}, {'○', '○'}, {'●', '●'}, {'♥', '♥'},
}

// Face is a typeface, and how to set it.
type Face struct {
	// TTF is a TrueType file.
	TTF []byte
	// Scale sizes the letters against the em; 0 means 1.
	Scale float64
	// Thicken is added to each side of every stroke, in ems.
	Thicken float64
}

// An openFace is a face whose file has been parsed.
type openFace struct {
	Face
	*sfnt.Font
	slashedZero bool
}

// bakeFont returns the font and its glyphs' images, numbered from first.
func bakeFont(face Face, first draw.Picture) (draw.Font, []Source, error) {
	faces := []openFace{{Face: face}, {Face: Face{TTF: gomedium.TTF}}}
	for i := range faces {
		f := &faces[i]
		var err error
		if f.Font, err = sfnt.Parse(f.TTF); err != nil {
			return draw.Font{}, nil, fmt.Errorf("typeface: %w", err)
		}
		f.Scale, f.slashedZero = cmp.Or(f.Scale, 1), bytes.Equal(f.TTF, gomedium.TTF)
	}
	metrics, err := faces[0].Metrics(nil, loadedEm, font.HintingNone)
	if err != nil {
		return draw.Font{}, nil, fmt.Errorf("typeface: %w", err)
	}
	baked := draw.Font{CapHeight: float32(math.Abs(ems(metrics.CapHeight)) * faces[0].Scale)}
	var sources []Source
	for _, span := range repertoire {
		for r := span[0]; r <= span[1]; r++ {
			i := slices.IndexFunc(faces, func(f openFace) bool { return f.index(r) != 0 })
			if i < 0 {
				continue
			}
			source, advance, err := faces[i].bakeGlyph(r)
			if err != nil {
				return draw.Font{}, nil, fmt.Errorf("glyph %q: %w", r, err)
			}
			baked.Glyphs = append(baked.Glyphs, draw.Glyph{Rune: r, Picture: first + draw.Picture(len(sources)), Advance: advance})
			sources = append(sources, source)
		}
	}
	evenDigits(baked.Glyphs, sources)
	return baked, sources, nil
}

// index returns the number of a rune's glyph, or 0 if the face has none.
func (f openFace) index(r rune) sfnt.GlyphIndex {
	index, _ := f.GlyphIndex(nil, r)
	return index
}

func (f openFace) bakeGlyph(r rune) (Source, float32, error) {
	advance, err := f.GlyphAdvance(nil, f.index(r), loadedEm, font.HintingNone)
	if err != nil {
		return Source{}, 0, err
	}
	segments, err := f.LoadGlyph(nil, f.index(r), loadedEm, nil)
	if err != nil {
		return Source{}, 0, err
	}
	if r == '0' && f.slashedZero {
		segments = hollowed(segments)
	}
	texel := func(v fixed.Int26_6) int { return int(math.Round(ems(v) * f.Scale * emTexels)) }
	box, edges := segments.Bounds(), flatten(segments)
	bounds := image.Rect(texel(box.Min.X), texel(box.Min.Y), texel(box.Max.X), texel(box.Max.Y))
	bounds = bounds.Inset(-int((glyphSpread/2+f.Thicken)*emTexels) - 1)
	return field(bounds, emTexels, glyphSpread, func(p point) float64 {
		return edges.distance(point{p.x / f.Scale, p.y / f.Scale})*f.Scale + f.Thicken
	}), float32(ems(advance) * f.Scale), nil
}

// evenDigits centres each digit in the zero's width, so that a number does not
// shake as it counts.
func evenDigits(glyphs []draw.Glyph, sources []Source) {
	const zero = '0' - ' '
	for i := zero; i < zero+10; i++ {
		sources[i].PivotX -= (glyphs[zero].Advance - glyphs[i].Advance) / 2 * emTexels
		glyphs[i].Advance = glyphs[zero].Advance
	}
}

// hollowed returns a glyph's outer contour round a smaller, mirrored copy of itself. It
// takes the slash out of Go Medium's zero, which reads as an eight when it is small.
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
