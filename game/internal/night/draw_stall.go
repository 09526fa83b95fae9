package night

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/game/internal/view/cast"
	"duskbloom/input"
	"duskbloom/render/draw"
)

func (n *Night) drawStall(b *draw.Batch) {
	if n.question.topic != noQuestion {
		return
	}
	for i := range n.offers {
		if n.shows(atOffer + spot(i)) {
			x, _ := n.places[atOffer+spot(i)].Centre()
			drawCord(b, x)
			break
		}
	}
	for _, each := range [...]func(*Night, *draw.Batch, int){(*Night).drawOffer, (*Night).drawPeg} {
		for i := range n.offers {
			if n.shows(atOffer + spot(i)) {
				each(n, b, i)
			}
		}
	}
}

// drawCord draws the line that the offers hang from, slack between their pegs.
func drawCord(b *draw.Batch, peg float32) {
	const links, reach = 6, offerCount + 1 // pitches to each side, which span any window
	at := func(link int) (x, y float32) {
		along := float32(link) / links
		return peg + offerPitch*along, cordY + 7*curve.Hump(curve.Fract(along))
	}
	for link := -reach * links; link < reach*links; link++ {
		x0, y0 := at(link)
		x1, y1 := at(link + 1)
		b.Line(x0, y0, x1, y1, 3, draw.Hex(0xC49A78))
	}
}

func (n *Night) drawOffer(b *draw.Batch, i int) {
	o, s := &n.offers[i], atOffer+spot(i)
	r, e, mark := n.places[s], &n.entries[s], b.Mark()
	x, y := r.Centre()
	if o.gone() {
		art.Framed(b, art.FaceBody, r, draw.White.Fade(0.3))
		art.Framed(b, art.FaceEdge, r, ui.Lilac.Mix(ui.Gold, n.lit[s]).Fade(0.2+0.6*n.lit[s]))
		ui.Box(b, e.title, x, y, r.W-24, r.H/2, ui.Sized(small, 21))
		return
	}
	glow := max(n.glow(s), curve.If(n.carried == s))
	if o.seed != nil {
		cards.Packet(b, o.seed, o.text, r, glow, n.clock)
	} else {
		cards.Face(b, o.card, o.text, r, glow, n.clock)
	}
	switch {
	case o.raises > 0:
		cornerBadge(b, n.format("{#of a bed}Level {level}", text.Int("level", o.raises)), r, ui.Gold)
	case e.refusal != "" && e.price <= n.pearls:
		cornerBadge(b, n.format("{#for another card}No room"), r, coral)
	case o.idle:
		cornerBadge(b, n.format("No use now"), r, coral)
	case o.prize:
		cornerBadge(b, n.format("Prize"), r, ui.Gold)
	}
	if o.grafts {
		drawGift(b, o.seed, r.X+20, r.Y+20)
	}
	if _, choosing := n.carried.offer(); e.price > n.pearls || choosing && n.carried != s {
		b.Since(mark).Light(dim.Mix(draw.White, 0.25+0.5*n.lit[s]))
	}
	panel(b, ui.Around(x, r.Y+r.H, 78, 32), n.lit[s], ui.Night)
	n.price(b, e.price, x, r.Y+r.H)
	n.react(b, mark, s)

	// It drops onto its peg and swings, and then only stirs in the breeze.
	age := max(0, n.dealt[i])
	swing := 0.12*curve.Exp(-5*age)*curve.Sin(13*age) + 0.006*(1-glow)*curve.Sin(1.3*n.clock+float32(i))
	b.Since(mark).Turn(x, cordY, swing).Move(0, -24*(1-curve.Arrive(age/dealSeconds))).Fade(curve.Unit(2 * age / dealSeconds))
}

// cornerBadge sets one in a card's top right corner, or beneath the peg if it is too long to fit beside that.
func cornerBadge(b *draw.Batch, word []byte, card draw.Rect, c draw.Color) {
	const overhang, peg = 2, 10
	width, _ := b.Atlas.MeasureBytes(word, badgeText)
	width += badgePadding
	badge(b, word, card.X+card.W+overhang-width/2, card.Y+14+12*curve.If(width > card.W/2+overhang-peg), c)
}

const badgePadding = 18

var badgeText = draw.Style{Size: smallest, Color: ui.Night, Align: draw.Centre, Weight: draw.Heavy}

// badge letters a word on a bright pill.
func badge(b *draw.Batch, word []byte, x, y float32, c draw.Color) {
	width, _ := b.Atlas.MeasureBytes(word, badgeText)
	r := ui.Around(x, y, width+badgePadding, 24)
	art.Plate(b, r.Inset(-2), 13, ui.Night)
	art.Plate(b, r, 11, c)
	b.Bytes(word, x, y, badgeText)
}

// drawPeg draws the peg that holds an offer for tomorrow. It is named whenever the offer is pointed at.
func (n *Night) drawPeg(b *draw.Batch, i int) {
	s := atPeg + spot(i)
	x, _ := n.places[s].Centre()
	b.Place(art.StallPeg, x, cordY+10, 1+0.2*n.lit[s], draw.White)
	mark := b.Mark()
	switch o := &n.offers[i]; {
	case o.held:
		n.line = text.Append(append(n.line[:0], "  "...), "{#an offer, until tomorrow}Kept") // with room for the icon
		badge(b, n.line, x, cordY+2, ui.Mint.Mix(draw.White, 0.6*n.lit[s]))
		b.Place(art.IconHold, x-34, cordY, 0.7, ui.Gold)
	case !o.gone() && n.carried == nowhere && n.live(s):
		badge(b, n.format("{#an offer, until tomorrow}Keep"), x, cordY+2, ui.Lilac.Mix(ui.Gold, n.glow(s)))
		b.Since(mark).Fade(curve.Unit(4*n.glow(s) + n.lit[atOffer+spot(i)]))
	}
}

// drawCarried draws the seed or the bed's plant that the mouse has in hand.
func (n *Night) drawCarried(b *draw.Batch) {
	if n.device != input.Mouse || !n.portable(n.carried) || n.target != nowhere {
		return
	}
	kind := n.kindAt(n.carried)
	if _, over := n.pointed.bed(); kind != nil && !over {
		cast.Packet(b, kind, n.pointer.X+26, n.pointer.Y+34, 72, n.clock)
	}
}
