package paint

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/text"
	"duskbloom/render/draw"
)

// The limits of text.
const (
	ShortFrom = 100_000 // from here on a number is written short
	SmallText = 18      // the least that can be read in a window of half the field's size
)

// Line is text that is put together in a buffer, so that it allocates nothing.
type Line []byte

// Line returns an empty line, which is valid until the next call.
func (f *Frame) Line() Line { return f.line[:0] }

// Add adds signs or figures, which are the same in every language.
func (l Line) Add(signs string) Line { return append(l, signs...) }

// Message adds a message in the player's language.
func (l Line) Message(m text.Message, args ...text.Arg) Line { return text.Append(l, m, args...) }

// Plural adds a message about a count.
func (l Line) Plural(p text.Plural, count int, args ...text.Arg) Line {
	var all [4]text.Arg
	return p.Append(l, count, append(append(all[:0], Amount("count", count)), args...)...)
}

// Break starts a new line.
func (l Line) Break() Line { return append(l, '\n') }

// Number adds a number, written short if it is large.
func (l Line) Number(n int) Line { return text.AppendShort(l, n, ShortFrom) }

// Signed adds a number with its sign.
func (l Line) Signed(n int) Line {
	if n >= 0 {
		l = l.Add("+")
	}
	return l.Number(n)
}

// Times adds a percentage as a factor of three figures or so: ×1.45.
func (l Line) Times(percent int) Line {
	if l = l.Add("×"); percent >= 100*100 {
		return l.Number(percent / 100)
	}
	if percent >= 10*100 {
		percent -= percent % 10
	}
	return text.AppendDecimal(l, float64(percent)/100)
}

// Amount is a number in a message, written as the HUD's are.
func Amount(name string, n int) text.Arg { return text.Short(name, n, ShortFrom) }

// Enlarged returns the size of a text for a player who has asked for so many per cent. Large text gains least.
func Enlarged(size float32, percent int) float32 {
	return size + SmallText*float32(max(percent-100, 0))/100
}

// Enlarge returns a size of text as the player wants it.
func (s *Settings) Enlarge(size float32) float32 { return Enlarged(size, s.TextSize) }

// Fit returns a style at the player's size, or smaller if a line would be wider than room, and the line's width.
func (f *Frame) Fit(line Line, room float32, style draw.Style) (draw.Style, float32) {
	style.Size = f.Enlarge(style.Size)
	width, _ := f.Batch.Atlas.MeasureBytes(line, style)
	if width > room {
		style.Size, width = style.Size*room/width, room
	}
	return style, width
}

// Write draws a line that is fitted to its room, and returns its width.
func (f *Frame) Write(line Line, at vec, room float32, style draw.Style) float32 {
	style, width := f.Fit(line, room, style)
	f.Batch.Bytes(line, at.X(), at.Y(), style)
	return width
}

// Tag is Write on a plate of its own, for a line that must be read whatever is behind it.
func (f *Frame) Tag(line Line, at vec, room float32, style draw.Style, fill draw.Color) float32 {
	style, width := f.Fit(line, room, style)
	height := style.Size + 6
	art.Plate(f.Batch, draw.Rect{X: at.X() - width*float32(style.Align)/2 - 9, Y: at.Y() - height/2, W: width + 18, H: height}, height/2, fill)
	f.Batch.Bytes(line, at.X(), at.Y(), style)
	return width
}
