package workbench

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/workbench/panel"
	"duskbloom/input"
	"duskbloom/render/draw"
)

// views is what the Insight tab lays over the scene.
type views struct {
	hitAreas, ranges, overdraw, atlas bool
	bare                              bool // hides the menus and the HUD
	solo                              bool // hides all but the sky's shader

	stress float32 // sprites
	clock  float64 // that they move by
	text   []byte
}

const mostStress = 200_000

// draw adds what lies in the scene. A clip leaves the overlay out, so a picture for saving has it all beneath that.
func (v *views) draw(list *draw.List, stage Stage, forSaving bool) {
	over := &list.Overlay
	if forSaving {
		over = &list.Interface
	}
	if v.bare {
		list.Interface.Reset()
	}
	v.addStress(&list.World)
	if v.ranges {
		drawRanges(over, stage.World)
	}
	if v.hitAreas {
		drawHitAreas(over, stage)
	}
}

// Solo shows the sky's shader alone, or stops doing so.
func (wb *Workbench) Solo(on bool) { wb.views.solo = on }

func leaveOnlySky(list *draw.List) {
	sky := list.Sky
	list.Reset()
	list.Sky, list.Quality = sky, draw.Low // which has no bloom
	list.Sky.On = true
}

// addStress keeps no state for its sprites: a number gives each its place and speed.
func (v *views) addStress(b *draw.Batch) {
	colours := [...]draw.Color{draw.Hex(0xFFD98A), draw.Hex(0x8FF0E8), draw.Hex(0xA5F0B5), draw.Hex(0xFFF3D6)}
	// Places are fractions of the field in 32 bits, so that they wrap by overflowing.
	now := uint32(v.clock * (1 << 12))
	for i := range uint32(v.stress) {
		h := scramble(i)
		x, y := scramble(h)+now*uint32(int32(h)>>15), h*0x9E3779B1+now*uint32(int32(h<<16)>>15)
		b.Add(draw.Sprite{
			X: float32(x>>8) * (sim.Width / float32(1<<24)), Y: float32(y>>8) * (sim.Height / float32(1<<24)),
			ScaleX: 0.2, ScaleY: 0.2, Angle: float32(h >> 24), Color: colours[i%4], Picture: art.BitStar,
		})
	}
}

func scramble(x uint32) uint32 {
	x = (x ^ x>>16) * 0x45D9F3B
	x = (x ^ x>>16) * 0x45D9F3B
	return x ^ x>>16
}

// hides reports whether the game's buttons cannot be seen, and so must not be clicked.
func (v *views) hides() bool { return v.bare || v.solo || v.atlas }

// drawAtlas shows the texture, and magnifies the picture pointed at.
func (v *views) drawAtlas(b *draw.Batch, scene draw.Rect, pointer input.Point) {
	const margin, caption = 8, 26
	card := scene.Inset(margin)
	panel.Card(b, card)
	size := b.Atlas.Pictures[draw.Sheet].Texels.Size()
	room := card.Inset(margin)
	scale := min(room.W/float32(size.X), (room.H-caption)/float32(size.Y))
	sheet := draw.Rect{X: room.X, Y: room.Y + caption, W: float32(size.X) * scale, H: float32(size.Y) * scale}
	ground := draw.Hex(0x3A3F4D)
	b.Rect(sheet, ground)
	b.Stretch(draw.Sheet, sheet, draw.White)

	v.text = append(appendSize(v.text[:0], size.X, size.Y), " texels, "...)
	v.text = append(draw.AppendNumber(v.text, len(b.Atlas.Pictures)), " pictures"...)
	for i, region := range b.Atlas.Pictures {
		t := region.Texels
		r := draw.Rect{X: sheet.X + float32(t.Min.X)*scale, Y: sheet.Y + float32(t.Min.Y)*scale, W: float32(t.Dx()) * scale, H: float32(t.Dy()) * scale}
		if draw.Picture(i) == draw.Sheet || b.Atlas.Pictures[i].Page > 0 || !r.Contains(pointer.X, pointer.Y) {
			continue
		}
		b.Frame(r.Inset(-1), 1, panel.Accent)
		const side = 220
		lens := draw.Rect{X: room.X + room.W - side, Y: room.Y + room.H - side, W: side, H: side}
		if lens.Inset(-margin).Contains(pointer.X, pointer.Y) {
			lens.Y = sheet.Y
		}
		b.Rect(lens, ground)
		b.Frame(lens, 1, panel.Accent)
		zoom := (side - 2*margin) / max(r.W, r.H)
		x, y := lens.Centre()
		b.Stretch(draw.Picture(i), draw.Rect{X: x - r.W*zoom/2, Y: y - r.H*zoom/2, W: r.W * zoom, H: r.H * zoom}, draw.White)
		v.text = draw.AppendNumber(append(v.text, "  ·  picture "...), i)
		v.text = appendSize(append(v.text, " is "...), t.Dx(), t.Dy())
		break
	}
	b.Bytes(v.text, room.X, room.Y+caption/2-3, panel.Plain)
}

func appendSize(to []byte, w, h int) []byte {
	return draw.AppendNumber(append(draw.AppendNumber(to, w), " × "...), h)
}
