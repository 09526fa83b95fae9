package view

import (
	"strconv"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/text"
	"duskbloom/render/draw"
)

const (
	shortFrom = 100_000 // from here on a number is written short
	smallText = 18      // the least that can be read in a window of half the field's size
)

// words is a line that is put together in a buffer, so that it allocates nothing.
type words []byte

// lineBuffer has room for a line of the HUD in any language.
type lineBuffer [192]byte

// and adds signs or figures, which are the same in every language.
func (w words) and(signs string) words { return append(w, signs...) }

func (w words) message(m text.Message, args ...text.Arg) words { return text.Append(w, m, args...) }

// plural adds a message about a count.
func (w words) plural(p text.Plural, count int, args ...text.Arg) words {
	var all [4]text.Arg
	return p.Append(w, count, append(append(all[:0], amount("count", count)), args...)...)
}

// line starts a new line.
func (w words) line() words { return append(w, '\n') }

// amount is a number in a message, written as the HUD's are.
func amount(name string, n int) text.Arg { return text.Short(name, n, shortFrom) }

func (w words) number(n int) words { return draw.AppendShort(w, n, shortFrom) }

// signed adds a number with its sign.
func (w words) signed(n int) words {
	if n >= 0 {
		w = w.and("+")
	}
	return w.number(n)
}

// times adds a percentage as a factor of three figures or so: ×1.45.
func (w words) times(percent int) words {
	if w = w.and("×"); percent >= 100*100 {
		return w.number(percent / 100)
	}
	if percent >= 10*100 {
		percent -= percent % 10
	}
	return strconv.AppendFloat(w, float64(percent)/100, 'f', -1, 64)
}

// Enlarged returns the size of a text for a player who has asked for so many per cent. Large text gains least.
func Enlarged(size float32, percent int) float32 {
	return size + smallText*float32(max(percent-100, 0))/100
}

func (v *View) enlarged(size float32) float32 { return Enlarged(size, v.TextSize) }

// fitted returns a style at the player's size, or smaller if a line would be wider than room, and the line's width.
func (v *View) fitted(b *draw.Batch, line words, room float32, style draw.Style) (draw.Style, float32) {
	style.Size = v.enlarged(style.Size)
	width, _ := b.Atlas.MeasureBytes(line, style)
	if width > room {
		style.Size, width = style.Size*room/width, room
	}
	return style, width
}

// write draws a line that is fitted to its room, and returns its width.
func (v *View) write(b *draw.Batch, line words, at vec, room float32, style draw.Style) float32 {
	style, width := v.fitted(b, line, room, style)
	b.Bytes(line, at.X(), at.Y(), style)
	return width
}

// tag is write on a plate of its own, for a line that must be read whatever is behind it.
func (v *View) tag(b *draw.Batch, line words, at vec, room float32, style draw.Style, fill draw.Color) float32 {
	style, width := v.fitted(b, line, room, style)
	height := style.Size + 6
	art.Plate(b, draw.Rect{X: at.X() - width*float32(style.Align)/2 - 9, Y: at.Y() - height/2, W: width + 18, H: height}, height/2, fill)
	b.Bytes(line, at.X(), at.Y(), style)
	return width
}
