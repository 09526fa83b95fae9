package game

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
	"duskbloom/render/draw/font"
)

// A picture's text is judged from its sprites alone, so that it makes no difference what drew it.

// mark is a line of text, or a plate that text may stand on.
type mark struct {
	draw.Rect
	words    string  // of a line
	size     float32 // of a line; 0 for a plate
	baseline float32
	follows  bool // the line continues the one before it
	opaque   bool
}

// plates gives the width and height of the body of each picture that text stands on. Its shadow lies outside that.
var plates = map[draw.Picture][2]float32{
	art.SkinPanel: {160, 160}, art.SkinPlate: {48, 48}, art.CardFrame: {120, 120}, art.SkinButton: {160, 52}, art.SkinTab: {100, 40}, art.SkinKey: {36, 36},
}

// marksOf returns those of a batch in the order of drawing, but for what a shade over the whole field has put in the background.
func marksOf(b *draw.Batch) (marks []mark) {
	var last draw.Sprite
	for i, s := range b.Sprites {
		glyph, isGlyph := b.Atlas.Glyph(s.Picture)
		_, isPlate := plates[s.Picture]
		switch part := s.Part(); {
		case isGlyph && s.Weight <= draw.Heavy && s.Color.A == 255 && s.ScaleX == s.ScaleY: // not an outline, a shadow or on its way in
			marks, last = addLetter(marks, s, last, glyph), s
		case isPlate && part.X == 0 && part.Y == 0 && s.Color.A > 64:
			marks = append(marks, plateAt(b, i))
		case !isGlyph && s.Color.A > 50 && s.ScaleX*b.Atlas.Quad(s.Picture).W >= Width && s.ScaleY*b.Atlas.Quad(s.Picture).H >= Height:
			marks = marks[:0]
		}
	}
	return marks
}

func addLetter(marks []mark, s, last draw.Sprite, glyph font.Glyph) []mark {
	size, above, below := s.ScaleX, float32(0.7), float32(0) // accents and tails may touch
	if unicode.In(glyph.Rune, unicode.Han, unicode.Hangul) {
		above, below = 0.78, 0.08
	}
	next := mark{Rect: draw.Rect{X: s.X, Y: s.Y - above*size, W: glyph.Advance * size, H: (above + below) * size}, words: string(glyph.Rune), size: size, baseline: s.Y}
	if len(marks) == 0 || marks[len(marks)-1].size != size || s.Color != last.Color || s.Weight != last.Weight {
		return append(marks, next)
	}
	line := &marks[len(marks)-1]
	gap, drop := s.X-line.X-line.W, s.Y-line.baseline
	if max(drop, -drop) > 0.4*size || gap < -size || gap > 1.2*size {
		next.follows = max(drop-font.LineHeight*size, font.LineHeight*size-drop) < 0.01
		return append(marks, next)
	}
	if next.H > line.H {
		line.Y, line.H = next.Y, next.H
	}
	if gap > 0.17*size {
		line.words += " "
	}
	if line.words += next.words; unicode.Is(unicode.Ideographic, glyph.Rune) || glyph.Rune < 0x3000 || unicode.IsLetter(glyph.Rune) { // wide stops are mostly blank
		line.W = max(line.W, next.X+next.W-line.X)
	} else {
		line.W += next.W / 2
	}
	return marks
}

// plateAt joins the slices that begin at a sprite.
func plateAt(b *draw.Batch, first int) mark {
	s, end := b.Sprites[first], first+1
	for end < len(b.Sprites) && b.Sprites[end].Picture == s.Picture && b.Sprites[end].Part().X+b.Sprites[end].Part().Y > 0 {
		end++
	}
	body, corner, last := plates[s.Picture], s, b.Sprites[end-1]
	left, top := corner.X-body[0]/2*corner.ScaleX, corner.Y-body[1]/2*corner.ScaleY
	right, bottom := last.X+body[0]/2*last.ScaleX, last.Y+body[1]/2*last.ScaleY
	return mark{Rect: draw.Rect{X: left, Y: top, W: right - left, H: bottom - top}, opaque: s.Color.A > 200}
}

func meets(a, b draw.Rect) bool {
	return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
}

func within(a, b draw.Rect) bool {
	return a.X >= b.X && a.Y >= b.Y && a.X+a.W <= b.X+b.W && a.Y+a.H <= b.Y+b.H
}

// textFaults says what is wrong with each line of a batch that can be seen, and how many those are.
func textFaults(b *draw.Batch) (faults []string, lines int) {
	marks := marksOf(b)
	ink := func(i int) draw.Rect { return marks[i].Inset(1) }
	hidden := func(i int) bool {
		return slices.ContainsFunc(marks[i+1:], func(m mark) bool { return m.opaque && within(ink(i), m.Rect) })
	}
	home := make([]int, len(marks)) // the plate that each line stands on
	for i, line := range marks {
		for home[i] = i - 1; home[i] >= 0 && (marks[home[i]].size > 0 || !within(ink(i), marks[home[i]].Rect)); {
			home[i]--
		}
		if line.size == 0 || hidden(i) {
			continue
		}
		lines++
		fault := func(format string, args ...any) {
			faults = append(faults, fmt.Sprintf("“%s” %s", line.words, fmt.Sprintf(format, args...)))
		}
		switch {
		case strings.ContainsAny(line.words, "\uFFFD{}"):
			fault("has a letter that no font has, or a placeholder")
		case !within(ink(i), draw.Rect{W: Width, H: Height}):
			fault("leaves the field at %.0f, %.0f", line.X, line.Y)
		case line.size < ui.Readable:
			fault("is too small to read: %.1f", line.size)
		case line.follows && home[i] != home[i-1]:
			fault("falls off its plate")
		}
		for j := home[i] + 1; j < len(marks); j++ {
			switch other := marks[j]; {
			case j == i || !meets(ink(i), other.Rect):
			case other.size == 0 && !within(ink(i), other.Rect):
				fault("crosses the edge of a plate")
				j = len(marks)
			case other.size > 0 && j < i && !hidden(j):
				fault("overlaps “%s”", other.words)
			}
		}
	}
	return faults, lines
}

func lettersIn(b *draw.Batch) (letters int) {
	for _, m := range marksOf(b) {
		letters += len(strings.ReplaceAll(m.words, " ", ""))
	}
	return letters
}
