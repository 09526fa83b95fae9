package cards

import (
	"math"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

var (
	ink   = draw.Hex(0x1B0F3F)
	cream = draw.Hex(0xFFF3D6)
)

const (
	margin   = 10
	bodySize = 19 // of a card's text, unless that would not fit
	footRoom = 18 // under its text, for a price to overlap its edge
)

// Face draws a whole card over r, which is best about 200 wide and from 250 high. Its text is the caller's
// to keep, since working it out from the rules allocates. It is lit by glow, from 0 to 1.
func Face(b *draw.Batch, card *sim.Card, body string, r draw.Rect, glow, clock float32) {
	s, rare := suitOf(card), rarityOf(card)
	blank(b, r, s.colour, glow)
	x, _ := r.Centre()
	height, mark := pictureHeight(r), b.Mark()
	illustrate(b, card, height, clock)
	b.Since(mark).Move(x, r.Y+margin+height/2)

	if rare.sprig != 0 {
		b.Place(rare.sprig, r.X+1, r.Y+r.H-1, 0.8, draw.White)
		b.Add(draw.Sprite{Picture: rare.sprig, X: r.X + r.W - 1, Y: r.Y + 1, ScaleX: 0.8, ScaleY: 0.8, Angle: math.Pi, Color: draw.White})
	}
	if rare.crest != 0 {
		b.Add(draw.Sprite{Picture: rare.crest, X: x, Y: r.Y + r.H + 2, ScaleX: 1.5, ScaleY: 1, Color: draw.White}) // low, to clear the text
	}
	gems(b, rare, r.X+r.W-28, r.Y+height-14, 1.1)
	if card.ForSale() {
		b.Place(art.FaceRoundel, r.X+16, r.Y+16, 1.1, s.colour)
		b.Place(s.sign, r.X+16, r.Y+16, 0.72, s.colour)
	}
	letter(b, describe.CardTitle(card), body, r, s.colour, cream)
}

// Repairs draws edition 1's offer to mend the city as Face does a card.
func Repairs(b *draw.Batch, body string, r draw.Rect, glow, clock float32) {
	blank(b, r, unsuited.colour, glow)
	height := pictureHeight(r)
	drawTableau(b, &repairs, r.X+r.W/2, r.Y+margin+height/2, height/windowHeight, clock)
	letter(b, "Repairs", body, r, unsuited.colour, cream)
}

func blank(b *draw.Batch, r draw.Rect, edge draw.Color, glow float32) {
	halo(b, r, edge, glow)
	art.Framed(b, art.FaceBody, r, draw.White)
	art.Framed(b, art.FaceEdge, r, edge)
}

// Packet draws a seed's packet as Face does a card.
func Packet(b *draw.Batch, kind *sim.Kind, body string, r draw.Rect, glow, clock float32) {
	halo(b, r, cream, glow)
	art.Framed(b, art.StallPacket, r, draw.White)
	x, _ := r.Centre()
	height, mark := pictureHeight(r), b.Mark()
	gardenSky.draw(b, height-6)
	b.Since(mark).Move(x, r.Y+margin+3+height/2)
	cast.Portrait(b, kind, x, r.Y+height*0.48, height*1.08, clock)
	letter(b, describe.Title(kind), body, r, cast.Accent(kind).Mix(cream, 0.25), ink)
}

func pictureHeight(r draw.Rect) float32 { return min(windowHeight, 0.65*r.H-72) }

func halo(b *draw.Batch, r draw.Rect, c draw.Color, glow float32) {
	shadow := r
	shadow.Y += 5
	art.Framed(b, art.FaceHaloLight, shadow, ink.Fade(0.55))
	if glow > 0.01 {
		art.Framed(b, art.FaceHaloLight, r.Inset(-2), c.Fade(glow))
	}
}

// letter writes a title on a ribbon under the picture, and the text under that.
func letter(b *draw.Batch, name text.Message, body string, r draw.Rect, ribbon, letters draw.Color) {
	title := name.String()
	x, _ := r.Centre()
	y := r.Y + margin + pictureHeight(r) + 9
	b.ThreeSlice(art.FaceRibbon, draw.Rect{X: r.X - 5, Y: y - 18, W: r.W + 10, H: 36}, ribbon)
	heading := draw.Style{Size: 21, Color: ink, Align: draw.Centre, Weight: draw.Heavy}
	if width, _ := b.Atlas.Measure(title, heading); width > r.W-24 {
		heading.Size *= (r.W - 24) / width
	}
	b.Text(title, x, y, heading)

	room := textRoom(r)
	style, height := fitted(b.Atlas, body, room)
	style.Color = letters
	b.Text(body, x, room.Y+(room.H-height)/2.4+style.LineHeight()/2, style)
}

func textRoom(r draw.Rect) draw.Rect {
	top := margin + pictureHeight(r) + 28
	return draw.Rect{X: r.X + 7, Y: r.Y + top, W: r.W - 14, H: r.H - top - footRoom}
}

// fitted returns the largest style in which text fits a room, and its height.
func fitted(atlas *draw.Atlas, body string, room draw.Rect) (style draw.Style, height float32) {
	style = atlas.Squeeze(body, room.H, draw.Style{Size: bodySize, Align: draw.Centre, Weight: draw.Bold / 2, Width: room.W})
	_, height = atlas.Measure(body, style)
	return style, height
}

// TextSize returns the size at which Face or Packet would letter a text.
func TextSize(atlas *draw.Atlas, body string, r draw.Rect) float32 {
	style, _ := fitted(atlas, body, textRoom(r))
	return style.Size
}
