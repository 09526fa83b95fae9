package view

import (
	"strconv"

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

// write draws a line at the player's size, or smaller if it would be wider than room, and returns its width.
func (v *View) write(b *draw.Batch, text words, at vec, room float32, style draw.Style) float32 {
	style.Size = v.enlarged(style.Size)
	width, _ := b.Atlas.MeasureBytes(text, style)
	if width > room {
		style.Size, width = style.Size*room/width, room
	}
	b.Bytes(text, at.X(), at.Y(), style)
	return width
}
