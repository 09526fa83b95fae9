package draw

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unsafe"

	"duskbloom/render/draw/font"
)

// Align says which part of a line lies at the x it is drawn at.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Weights for [Style].
const (
	Regular int8 = 0
	Bold    int8 = 18
	Heavy   int8 = 30
)

// Style is how text looks.
type Style struct {
	Size   float32 // the em, in field units; capitals are about 0.72 of it
	Color  Color   // White if it is left out
	Align  Align
	Weight int8
	// Outline and Shadow are drawn behind the letters unless they are zero.
	Outline, Shadow Color
	// Spacing is extra room between letters, in ems.
	Spacing float32
	// Width, unless it is 0, is where lines wrap.
	Width float32
	// Face, unless nil, is used in place of the atlas's font wherever it has the letters.
	Face *font.Face
}

const (
	outlineWeight = 62         // about 0.06 em
	shadowDrop    = 0.07       // ems
	emsPerWeight  = 1.0 / 1016 // both sides of a stroke grow, so letters move apart
)

// LineHeight is the distance from one line of text to the next.
func (s Style) LineHeight() float32 { return s.Size * font.LineHeight }

func (s *Style) ink() Color {
	if s.Color == fadedOut {
		return Color{}
	}
	return cmp.Or(s.Color, White)
}

// layout is the style in the font's terms.
func (s *Style) layout() font.Style {
	return font.Style{Face: s.Face, Tracking: s.Spacing + float32(s.Weight)*emsPerWeight, Width: s.Width / s.Size, Anchor: float32(s.Align) / 2}
}

// Text draws text with the middle of its first line's capitals at y, so that a
// label is centred on the y of its button. Lines break at newlines and wrap at
// the style's width. Text returns the height that [Atlas.Measure] would.
func (b *Batch) Text(text string, x, y float32, style Style) (height float32) {
	if b.Atlas.Font == nil {
		return 0
	}
	layout := style.layout()
	if style.Weight > Bold && strings.ContainsFunc(text, isHan) {
		style.Weight = Bold // any more would fill in their counters
	}
	first, letter := b.Mark(), Sprite{ScaleX: style.Size, ScaleY: style.Size, Color: style.ink(), Weight: style.Weight}
	_, lines := b.Atlas.Font.Set(text, layout, func(glyph int, across, down float32) {
		b.Add(letter)
		s := &b.Sprites[len(b.Sprites)-1]
		s.X, s.Y, s.Picture = x+across*style.Size, y+down*style.Size, FirstGlyph+Picture(glyph)
	})
	if !style.Outline.IsClear() || !style.Shadow.IsClear() {
		b.underlay(first, style)
	}
	return float32(lines) * style.LineHeight()
}

func isHan(r rune) bool { return r >= '一' && unicode.Is(unicode.Han, r) }

// Bytes is [Batch.Text] for text built in a reused buffer.
func (b *Batch) Bytes(text []byte, x, y float32, style Style) (height float32) {
	return b.Text(borrow(text), x, y, style)
}

// Number draws n with commas between its thousands.
func (b *Batch) Number(n int, x, y float32, style Style) {
	var buf [32]byte
	b.Bytes(AppendNumber(buf[:0], n), x, y, style)
}

// AppendNumber appends n with commas between its thousands.
func AppendNumber(dst []byte, n int) []byte {
	var buf [20]byte
	digits := strconv.AppendInt(buf[:0], int64(n), 10)
	for i, digit := range digits {
		dst = append(dst, digit)
		if left := len(digits) - 1 - i; left > 0 && left%3 == 0 && digit != '-' {
			dst = append(dst, ',')
		}
	}
	return dst
}

// Measure returns the width of text's longest line and the height of all its lines.
func (a *Atlas) Measure(text string, style Style) (width, height float32) {
	if a.Font == nil {
		return 0, 0
	}
	ems, lines := a.Font.Set(text, style.layout(), nil)
	return ems * style.Size, float32(lines) * style.LineHeight()
}

// Squeeze returns a style that wraps, made as much smaller as it must be for text to be no taller than height.
// It gives up a third of the size, at most, to keep a long word whole.
func (a *Atlas) Squeeze(text string, height float32, style Style) Style {
	if a.Font != nil && style.Width > 0 {
		if whole := style.Width / a.Font.LongestWord(text, style.layout()); whole > style.Size*2/3 {
			style.Size = min(style.Size, whole)
		}
	}
	for _, tall := a.Measure(text, style); tall > height+0.01 && style.Size > 1; _, tall = a.Measure(text, style) {
		style.Size = float32(math.Ceil(float64(2*style.Size))-1) / 2 // the next half unit down
	}
	return style
}

// MeasureBytes is [Atlas.Measure] for text built in a reused buffer.
func (a *Atlas) MeasureBytes(text []byte, style Style) (width, height float32) {
	return a.Measure(borrow(text), style)
}

// borrow views text as a string without copying it. The string must not be kept.
func borrow(text []byte) string { return unsafe.String(unsafe.SliceData(text), len(text)) }

// underlay turns the letters from first on into their shadow and their outline,
// each time adding the letters again on top.
func (b *Batch) underlay(first int, style Style) {
	weight := style.Weight
	if !style.Outline.IsClear() {
		weight = int8(min(int(weight)+outlineWeight, 110))
	}
	layers := [...]struct {
		color Color
		drop  float32
	}{{style.Shadow, shadowDrop * style.Size}, {style.Outline, 0}}
	for _, layer := range layers {
		if layer.color.IsClear() {
			continue
		}
		end := b.Mark()
		b.Sprites = append(b.Sprites, b.Sprites[first:]...)
		for ; first < end; first++ {
			s := &b.Sprites[first]
			s.Color, s.Weight = layer.color, weight
			s.Y += layer.drop
		}
	}
}
