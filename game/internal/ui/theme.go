package ui

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/text"
	"duskbloom/render/draw"
)

// The menus' colours. Every text colour keeps 4.5:1 on a panel, a button and a lit row.
var (
	Cream = draw.Hex(0xFFF3D6)
	Gold  = draw.Hex(0xFFD98A)
	Mint  = draw.Hex(0xA5F0B5)
	Lilac = draw.Hex(0xC9B8EC)
	Night = draw.Hex(0x120E30)
	Plum  = draw.Hex(0x33226A)
)

// The menus' text styles. Those with an outline can stand on the open sky.
var (
	Title   = draw.Style{Size: 44, Color: Gold, Align: draw.Centre, Weight: draw.Heavy, Outline: Night, Shadow: Night.Fade(0.6)}
	Heading = draw.Style{Size: 26, Color: Gold, Weight: draw.Bold}
	Label   = draw.Style{Size: 23, Color: Cream, Weight: draw.Bold}
	Body    = draw.Style{Size: 20, Color: Cream}
	Aside   = draw.Style{Size: 18, Color: Lilac}
	Caption = draw.Style{Size: 21, Color: Cream, Align: draw.Centre, Weight: draw.Bold, Outline: Night}
)

// Centred returns a style that centres its lines.
func Centred(s draw.Style) draw.Style {
	s.Align = draw.Centre
	return s
}

// Flush returns a style whose lines end at the x they are drawn at.
func Flush(s draw.Style) draw.Style {
	s.Align = draw.Right
	return s
}

// Wrapped returns a style that wraps at a width.
func Wrapped(s draw.Style, width float32) draw.Style {
	s.Width = width
	return s
}

// Sized returns a style in another size.
func Sized(s draw.Style, size float32) draw.Style {
	s.Size = size
	return s
}

// Coloured returns a style in another colour.
func Coloured(s draw.Style, c draw.Color) draw.Style {
	s.Color = c
	return s
}

// Number draws a whole number as the player's language writes it.
func Number(b *draw.Batch, n int, x, y float32, s draw.Style) {
	var buffer [48]byte
	b.Bytes(text.AppendNumber(buffer[:0], n), x, y, s)
}

// Plate fills r with a plain rounded plate.
func Plate(b *draw.Batch, r draw.Rect, c draw.Color) { art.Plate(b, r, min(14, r.H/4), c) }

// Divider draws an ornamental rule about x, y.
func Divider(b *draw.Batch, x, y, scale float32) { b.Place(art.SkinDivider, x, y, scale, draw.White) }

// KeyCap draws a key with its name, from x rightwards, and returns its width.
func KeyCap(b *draw.Batch, name string, x, y float32) float32 {
	w, _ := b.Atlas.Measure(name, keyCapStyle)
	w = max(keyCapHeight, w+22)
	art.Key.Draw(b, draw.Rect{X: x, Y: y - keyCapHeight/2, W: w, H: keyCapHeight}, draw.White)
	b.Text(name, x+w/2, y-2, keyCapStyle)
	return w
}

const keyCapHeight = 36

var keyCapStyle = draw.Style{Size: 18, Color: Night, Align: draw.Centre, Weight: draw.Heavy}
