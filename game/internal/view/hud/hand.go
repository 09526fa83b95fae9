package hud

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/sounds"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/cards"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

const (
	actSeconds   = 1.4
	runSeconds   = 0.7 // within which the next card to act climbs the scale
	slotSize     = 42
	tokenPitch   = slotSize + 6
	slotPitch    = 236 // with its readout
	handY        = sim.Height - 23
	handAboveY   = 100
	handNameRoom = 66
)

// act is a card seen to act, with the points that it added to a harvest, if any.
type act struct {
	card   *sim.Card
	points int
}

// hand is the cards that have lately acted.
type hand struct {
	acts  curve.Pool[act]
	run   int     // how many in a row
	fresh float32 // seconds for which the run may go on
}

func addsToHarvest(e *sim.Event) bool {
	return e.Type == sim.EventCard && e.Amount != 0 && e.Card.Pays()
}

// lightCard makes a card shine. One that acts all the time is heard only when it starts, unless it pays.
func (h *HUD) lightCard(a act, from vec) {
	last := h.hand.lastAct(a.card)
	if last == nil || a.points != 0 {
		h.sounds.Play(sounds.Of(a.card.String(), sounds.Any, sounds.Act), from.X(), h.hand.run)
		h.hand.run, h.hand.fresh = h.hand.run+1, runSeconds
	}
	switch {
	case last == nil:
		h.hand.acts.Add(a, 0, actSeconds)
	case a.points != 0 || last.Item.points == 0:
		last.Item, last.Age = a, 0
	}
}

func (h *hand) lastAct(card *sim.Card) *curve.Timed[act] {
	for i := range h.acts {
		if h.acts[i].Item.card == card {
			return &h.acts[i]
		}
	}
	return nil
}

func (h *hand) advance(seconds float32) {
	h.acts.Advance(seconds)
	if curve.Drain(&h.fresh, seconds); h.fresh == 0 {
		h.run = 0
	}
}

// shine returns how brightly a card shows that it has acted.
func (h *hand) shine(card *sim.Card) float32 {
	if a := h.lastAct(card); a != nil {
		return curve.Ramp(0.6, 0.1, a.Age)
	}
	return 0
}

// NoticeRoom returns the strip of soil beside the cards.
func (h *HUD) NoticeRoom(w *sim.World) draw.Rect {
	const gap = 10
	left, held := float32(gap), len(w.Hand.Slotted())
	if held > 0 && h.settings.Shows(paint.Cards) {
		left += tokenPitch*float32(held) + handNameRoom
	}
	return draw.Rect{X: left + gap, Y: handY + min(h.margin, slotSize) - slotSize/2, W: sim.Width - left - 2*gap, H: slotSize}
}

// drawHand lays the cards in a corner of the soil, and reads out the one under the pointer. In a pause they spread out, and all are read.
// Their pictures are drawn together, since they share a page of the atlas.
func (h *HUD) drawHand(f *paint.Frame) {
	b, held := f.Batch, f.Hand.Slotted()
	if len(held) == 0 || !f.Shows(paint.Cards) {
		return
	}
	pitch, first := float32(tokenPitch), vec{10 + slotSize/2, handY + min(h.margin, slotSize)}
	if f.HideTargets {
		pitch = min(slotPitch, (sim.Width-20)/float32(len(held)))
	}
	if f.HandAtTop {
		first[1] = handAboveY - h.margin
	}
	slot := func(i int) vec { return first.Add(vec{pitch * float32(i), 0}) }
	for i := range held {
		place := draw.Rect{X: slot(i).X() - slotSize/2, Y: slot(i).Y() - slotSize/2, W: pitch - 8, H: slotSize}
		if f.HideTargets {
			h.hand.drawSlot(f, &held[i], place, slotSize)
		} else if place.Contains(f.Pointer.Elem()) {
			h.hand.drawSlot(f, &held[i], draw.Rect{X: place.X, Y: place.Y - slotSize - 6, W: slotPitch - slotSize, H: slotSize}, 0)
		}
	}
	for i := range held {
		lit := h.hand.shine(held[i].Card)
		cards.Token(b, held[i].Card, slot(i).X(), slot(i).Y()-6*lit, slotSize, lit)
	}
	if !f.HideTargets {
		f.Write(f.Line().Message("Cards"), slot(len(held)).Sub(vec{slotSize / 2, 0}), handNameRoom, paint.Lettering(paint.SmallText, paint.Ash, draw.Left))
	}
}

// drawSlot writes beside a card its name, what it makes of a harvest now, and what it has just added, or else has today.
func (h *hand) drawSlot(f *paint.Frame, held *sim.Held, place draw.Rect, indent float32) {
	const least = 60
	at, room := vec{place.X + indent + 9, place.Y + place.H/2}, place.W-indent-16
	if room < least {
		return
	}
	art.Plate(f.Batch, place, 12, paint.Ink.Mix(cards.Colour(held.Card), 0.45*h.shine(held.Card)).Fade(0.85))
	figures, colour := f.Line(), paint.Gold
	if factor := f.Factor(held); factor > 0 {
		if f.Options.Edition.HasLevels() { // whose bonuses add up
			figures = figures.Signed(factor - 100).Add("%  ")
		} else {
			figures = figures.Times(factor).Add("  ")
		}
		colour = paint.Gold.Mix(paint.Ash, curve.If(factor == 100))
	}
	if a := h.lastAct(held.Card); a != nil && a.Item.points != 0 {
		figures, colour = figures.Signed(a.Item.points), paint.Mint
		if f.TextSize > 100 {
			figures = figures[:0].Signed(a.Item.points)
		}
	} else if held.Today.Points != 0 && f.TextSize <= 100 {
		figures = figures.Message("{points} today", text.Short("points", held.Today.Points, 1000))
	}
	var title [192]byte
	name := paint.Line(title[:0]).Message(describe.CardTitle(held.Card))
	switch {
	case len(figures) == 0:
		f.Write(name, at, room, paint.Lettering(paint.SmallText, paint.Cream, draw.Left))
	case f.TextSize > 100: // two lines would not fit
		f.Write(append(name.Add(" "), figures...), at, room, paint.Lettering(paint.SmallText, colour, draw.Left))
	default:
		f.Write(name, geom.Above(at, 10), room, paint.Lettering(paint.SmallText, paint.Cream, draw.Left))
		f.Write(figures, geom.Above(at, -10), room, paint.Lettering(paint.SmallText, colour, draw.Left))
	}
}
