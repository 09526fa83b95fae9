package view

import (
	"strconv"

	"duskbloom/game/internal/art"
	"duskbloom/render/draw"
)

const (
	shortFrom = 100_000 // from here on a number is written short
	smallText = 18      // the least that can be read in a window of half the field's size
)

// words is a line that is put together in a buffer, so that it allocates nothing.
type words []byte

func (w words) and(text string) words { return append(w, text...) }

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
func (v *View) fitted(b *draw.Batch, text words, room float32, style draw.Style) (draw.Style, float32) {
	style.Size = v.enlarged(style.Size)
	width, _ := b.Atlas.MeasureBytes(text, style)
	if width > room {
		style.Size, width = style.Size*room/width, room
	}
	return style, width
}

// write draws a line that is fitted to its room, and returns its width.
func (v *View) write(b *draw.Batch, text words, at vec, room float32, style draw.Style) float32 {
	style, width := v.fitted(b, text, room, style)
	b.Bytes(text, at.X(), at.Y(), style)
	return width
}

// tag is write on a plate of its own, for a line that must be read whatever is behind it.
func (v *View) tag(b *draw.Batch, text words, at vec, room float32, style draw.Style, fill draw.Color) float32 {
	style, width := v.fitted(b, text, room, style)
	height := style.Size + 6
	art.Plate(b, draw.Rect{X: at.X() - width*float32(style.Align)/2 - 9, Y: at.Y() - height/2, W: width + 18, H: height}, height/2, fill)
	b.Bytes(text, at.X(), at.Y(), style)
	return width
}
