package cards

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// A sky is the colours behind a card's picture: high, and low.
type sky [2]look.Colour

func skyOf(high, low uint32) sky { return sky{{Color: draw.Hex(high)}, {Color: draw.Hex(low)}} }

// draw fills a window of the given height about the origin.
func (s sky) draw(b *draw.Batch, height float32) {
	mark := b.Mark()
	b.Place(art.CardSky, 0, 0, 1, s[0].Color)
	b.Place(art.CardGlow, 0, 0, 1, s[1].Color)
	b.Place(art.CardLand, 0, 0, 1, draw.White)
	b.Since(mark).Scale(0, 0, 1, height/windowHeight)
}

var gardenSky = skyOf(0x14305C, 0x3C9C98)

// repairs pictures edition 1's offer to mend the city, which is not a card.
var repairs = look.Tableau{Sky: skyOf(0x3A1C68, 0xE8788A), Figures: []look.Figure{
	{Thing: "city", X: -14, Y: 5.6, Size: 112},
	{Picture: look.Part(art.LifeScaffold), X: -58, Y: 52, Size: 1},
	{Picture: look.Part(art.PropHammer), X: 50, Y: 4, Size: 1.1, Angle: -0.6, Float: true},
	{Picture: look.Part(art.PropBurst), X: 16, Y: -8, Size: 0.36},
}}

func drawTableau(b *draw.Batch, t *look.Tableau, x, y, scale, clock float32) {
	whole := b.Mark()
	sky(t.Sky).draw(b, windowHeight)
	for i, f := range t.Figures {
		mark := b.Mark()
		if l := look.BuiltIn(f.Thing); l != nil {
			cast.Figure(b, l, 0, 0, f.Size, clock+float32(i))
		} else {
			b.Place(f.Picture.Picture(), 0, 0, f.Size, draw.White)
		}
		if f.Mirror {
			b.Since(mark).Scale(0, 0, -1, 1)
		}
		if f.Float {
			f.Y += 1.5 * curve.Sin(clock*1.8+float32(i))
		}
		b.Since(mark).Turn(0, 0, f.Angle).Move(f.X, f.Y)
	}
	art.Miniatures(b.Since(whole).Scale(0, 0, scale, scale).Move(x, y))
}
