// Package cards draws the cards, from a token in the HUD to a whole face, and the packets that seeds are sold in.
//
// A card's picture is its look's. Its suit is told by colour, sign and the shape of its token; its rarity by
// gems, and by silver or gold at its corners.
package cards

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// The size of a picture's window at scale 1, and of the square that holds an emblem or a token.
const (
	windowWidth, windowHeight = 176, 136
	emblemSize, tileSize      = 96, 116
)

const clearDay = "clear"

func lookOf(card *sim.Card) *look.Look { return look.Of(card.String(), look.Card) }

// illustrate draws a card's picture about the origin, in a window of the given height.
func illustrate(b *draw.Batch, card *sim.Card, height, clock float32) {
	if t := &lookOf(card).Tableau; len(t.Figures) > 0 {
		drawTableau(b, t, 0, 0, height/windowHeight, clock)
		return
	}
	s := suitOf(card)
	clock += look.Phase(card.String())
	s.sky.draw(b, height)
	b.Add(draw.Sprite{Picture: art.PropRays, ScaleX: height / 150, ScaleY: height / 150, Angle: 0.1 * clock, Color: s.colour.Fade(0.5)})
	for i := range 4 {
		n := float32(i)
		life := curve.Fract(0.16*clock + 0.37*n)
		x := (56 + 16*curve.Fract(0.6*n)) * float32(1-2*(i%2))
		b.Place(s.sign, x, (0.25-0.6*life)*height, 0.36, s.colour.Fade(0.6*curve.Hump(life)))
	}
	emblem(b, card, 0, 2*curve.Sin(1.6*clock)-2, min(height*0.94, 114), 0.035*curve.Sin(1.1*clock))
}

// Emblem draws what stands for a card, a town, a prize or a caller, with no frame, in a square of any size centred on x, y.
// It stirs with the clock.
func Emblem(b *draw.Batch, card *sim.Card, x, y, size, clock float32) {
	mark := b.Mark()
	clock += look.Phase(card.String())
	emblem(b, card, x, y+0.015*size*curve.Sin(1.6*clock), size, 0.02*curve.Sin(1.1*clock))
	art.Minify(b.Atlas, b.Since(mark))
}

// DayEmblem draws what stands for a kind of day, as Emblem does a card but still. With none of its own, it has the clear day's.
func DayEmblem(b *draw.Batch, day *sim.Weather, x, y, size float32) {
	l := look.BuiltIn(clearDay)
	if day != nil && look.Of(day.Name, look.Day).Emblem != 0 {
		l = look.Of(day.Name, look.Day)
	}
	mark := b.Mark()
	b.Add(draw.Sprite{Picture: l.Emblem, Tint: l.Tint.Color, X: x, Y: y, ScaleX: size / emblemSize, ScaleY: size / emblemSize, Color: draw.White})
	art.Minify(b.Atlas, b.Since(mark))
}

// emblem draws what stands for a card, in a square of the given size.
func emblem(b *draw.Batch, card *sim.Card, x, y, size, angle float32) {
	if l := lookOf(card); l.Picture != 0 {
		b.Add(draw.Sprite{Picture: l.Picture, Tint: l.Tint.Color, X: x, Y: y, ScaleX: size / emblemSize, ScaleY: size / emblemSize, Angle: angle, Color: draw.White})
	} else if card.Suit() == sim.SuitGardener {
		cast.GardenerPortrait(b, card.String(), x, y, 1.3*size, 0)
	} else { // a stand-in
		s := suitOf(card)
		b.Place(s.sign, x, y, size/56, s.colour)
	}
}

// Token draws a card small, in a square of the given size centred on x, y. NoCard is an empty slot.
// As lit goes from 0 to 1 it swells and shines, for a card that has just acted.
func Token(b *draw.Batch, card *sim.Card, x, y, size, lit float32) {
	mark, scale := b.Mark(), size/tileSize*(1+0.22*lit)
	switch t, s := &lookOf(card).Tableau, suitOf(card); {
	case card == nil:
		b.Place(art.TileEmpty, 0, 0, 1, draw.White)
	case len(t.Figures) > 0:
		drawTableau(b, t, 0, 0, float32(tileSize)/windowWidth, 0)
	default:
		if lit > 0.01 {
			b.Place(art.FaceHaloLight, 0, 0, 1, s.colour.Fade(lit).Additive())
		}
		b.Add(draw.Sprite{Picture: s.tile, ScaleX: 1, ScaleY: 1, Color: draw.White, Tint: s.colour.Fade(0.6 * lit)})
		emblem(b, card, 0, 0, 84, 0)
	}
	g := b.Since(mark).Scale(0, 0, scale, scale).Move(x, y)
	if size <= 56 {
		art.Coarsen(g)
	} else if card.Suit() == sim.SuitCaller { // whose picture is finer than a card's
		art.Minify(b.Atlas, g)
	}
}

// gems draws a gem for an uncommon card and two for a rare one.
func gems(b *draw.Batch, r *rarity, x, y, scale float32) {
	for i := range r.gems {
		b.Place(art.FaceGem, x+14*scale*(float32(i)-float32(r.gems-1)/2), y, scale, r.metal)
	}
}
