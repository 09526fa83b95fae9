package panel

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

// Measures, in field units.
const (
	width        = 320
	margin       = 8
	padding      = 10
	gap          = 3
	titleHeight  = 28
	footerHeight = 58
	windowRadius = 7
	radius       = 3
	tagHeight    = 18

	// RowHeight is the height of a control.
	RowHeight = 19
	rowPitch  = RowHeight + gap
)

// The window is a neutral slate, so that it neither passes for the game's own
// menus nor colours the eye's judgement of the scene.
var (
	windowColour  = draw.Hex(0x171920)
	ruleColour    = draw.Hex(0x323744)
	controlColour = draw.Hex(0x2A2E3A)
	hoverColour   = draw.Hex(0x3B4152)
	fillColour    = draw.Hex(0x2C6470)

	// Well is the dark ground of fields and graphs.
	Well   = draw.Hex(0x0B0C11)
	Accent = draw.Hex(0x6FDCD6)
	Amber  = draw.Hex(0xFFC56E) // marks what is changed and not saved
	Good   = draw.Hex(0x9BE8A8)
	Bad    = draw.Hex(0xFF9482)
)

// The styles of text.
var (
	Plain   = draw.Style{Size: 12.5, Color: draw.Hex(0xE8EAF0)}
	Dim     = draw.Style{Size: 12, Color: draw.Hex(0xA0A7B8)}
	Heading = draw.Style{Size: 13, Color: draw.White, Weight: draw.Bold}
	small   = draw.Style{Size: 11.5, Color: Dim.Color}
)

func aligned(s draw.Style, align draw.Align) draw.Style {
	s.Align = align
	return s
}

// Wrapped is the style of a paragraph of some width.
func Wrapped(width float32) draw.Style {
	style := small
	style.Width = width
	return style
}

func lit(s draw.Style, glow float32) draw.Style {
	s.Color = s.Color.Mix(draw.White, glow)
	return s
}

// Ground fills a part of the window that the scene does not reach.
func Ground(b *draw.Batch, r draw.Rect) { b.Rect(r, windowColour.Mix(Well, 0.5)) }

// Card draws the ground of a window or a popup.
func Card(b *draw.Batch, r draw.Rect) { art.Plate(b, r, windowRadius, windowColour) }

// Tag draws a name that can be read over any scene, centred on x, y.
func Tag(b *draw.Batch, text string, x, y float32, c draw.Color) {
	style := aligned(Plain, draw.Centre)
	style.Color = c
	w, _ := b.Atlas.Measure(text, style)
	art.Plate(b, draw.Rect{X: x - w/2 - 6, Y: y - tagHeight/2, W: w + 12, H: tagHeight}, radius, Well.Fade(0.8))
	b.Text(text, x, y, style)
}

// Progress draws some words over a bar that is filled to share, centred on x, y.
func Progress(b *draw.Batch, words string, x, y, share float32) {
	style := aligned(Plain, draw.Centre)
	style.Size = 17
	w, _ := b.Atlas.Measure(words, style)
	w = max(w, 260)
	Card(b, draw.Rect{X: x - w/2 - 16, Y: y - 28, W: w + 32, H: 56})
	b.Text(words, x, y-9, style)
	b.Rect(draw.Rect{X: x - w/2, Y: y + 9, W: w, H: 8}, controlColour)
	b.Rect(draw.Rect{X: x - w/2, Y: y + 9, W: w * clamp(share, 0, 1), H: 8}, Accent)
}

func (p *Panel) plate(r draw.Rect, c draw.Color) { art.Plate(&p.Batch, r, radius, c) }

func (p *Panel) caption(r draw.Rect, text string, s draw.Style) {
	x, y := r.Centre()
	p.Batch.Text(text, x, y, aligned(ui.Fitted(p.Batch.Atlas, text, r.W-2*gap, s), draw.Centre))
}

func (p *Panel) label(r draw.Rect, text string, s draw.Style) {
	const inset = 6
	p.Batch.Text(text, r.X+inset, r.Y+r.H/2, ui.Fitted(p.Batch.Atlas, text, r.W-2*inset, s))
}
