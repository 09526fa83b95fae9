package art

import "duskbloom/render/draw"

// Strip is a part of the skin that stretches to any width and scales to any height.
type Strip struct {
	picture draw.Picture
	w, h    float32 // its body in the sheet, without the shadow or glow
}

// The strips. Cream text reads on them all but Key, which wants dark text.
var (
	Button    = Strip{SkinButton, 160, 52}
	ButtonLit = Strip{SkinButtonLit, 160, 52}
	Row       = Strip{SkinRow, 120, 40} // behind the line in focus
	Track     = Strip{SkinTrack, 60, 13}
	Fill      = Strip{SkinFill, 60, 9}
	Key       = Strip{SkinKey, 36, 36}
	Tab       = Strip{SkinTab, 100, 40}
	TabLit    = Strip{SkinTabLit, 100, 40}
)

// Draw fits the strip's body to r. Its shadow or glow falls outside.
func (s Strip) Draw(b *draw.Batch, r draw.Rect, c draw.Color) {
	b.ThreeSlice(s.picture, overhang(b.Atlas.Pictures[s.picture].Quad, s.w, s.h, r, r.H/s.h), c)
}

// Panel draws a dark panel over r, with sprigs at two corners. It is best from
// 140 units each way; keep its contents 24 from the edge.
func Panel(b *draw.Batch, r draw.Rect) {
	const side = 160
	scale := min(1, r.W/side, r.H/side)
	b.NineSlice(SkinPanel, overhang(b.Atlas.Pictures[SkinPanel].Quad, side, side, r, scale), scale, draw.White)
}

// Card draws the frame of a card over r, lit by glow, from 0 to 1.
func Card(b *draw.Batch, r draw.Rect, glow float32) {
	Framed(b, CardFrame, r, draw.White)
	if glow > 0.01 {
		Framed(b, CardFrameLit, r, draw.White.Fade(glow))
	}
}

// Framed fits a picture whose body is 120 units square to r. Its corners keep their size.
func Framed(b *draw.Batch, p draw.Picture, r draw.Rect, c draw.Color) {
	const side = 120
	b.NineSlice(p, overhang(b.Atlas.Pictures[p].Quad, side, side, r, 1), 1, c)
}

// Plate fills r with c, with corners of the given radius.
func Plate(b *draw.Batch, r draw.Rect, radius float32, c draw.Color) {
	const side, corner = 48, 14
	scale := radius / corner
	b.NineSlice(SkinPlate, overhang(b.Atlas.Pictures[SkinPlate].Quad, side, side, r, scale), scale, c)
}

// overhang widens r by as much as quad reaches beyond a body of w by h about its pivot.
func overhang(quad draw.Rect, w, h float32, r draw.Rect, scale float32) draw.Rect {
	return draw.Rect{
		X: r.X + (quad.X+w/2)*scale, W: r.W + (quad.W-w)*scale,
		Y: r.Y + (quad.Y+h/2)*scale, H: r.H + (quad.H-h)*scale,
	}
}
