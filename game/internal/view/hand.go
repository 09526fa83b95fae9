package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/sounds"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/cards"
	"duskbloom/render/draw"
)

const (
	actSeconds = 1.4
	runSeconds = 0.7 // within which the next card to act climbs the scale
	slotSize   = 42
	slotPitch  = 236
	handY      = sim.Height - 23
	handAboveY = 132
)

// act is a card seen to act, with the points that it added to a harvest, if any.
type act struct {
	card   *sim.Card
	points int
}

// hand counts the cards that have acted in a row.
type hand struct {
	run   int
	fresh float32 // seconds for which the run may go on
}

// onCard lights a card at once, unless it waits for its turn in the count of a harvest.
func (v *View) onCard(_ *sim.World, e *sim.Event) {
	if !addsToHarvest(e) {
		v.lightCard(act{e.Card, e.Amount}, point(e.Pos))
	}
}

func addsToHarvest(e *sim.Event) bool {
	return e.Type == sim.EventCard && e.Amount != 0 && e.Card.Pays()
}

// lightCard makes a card shine. One that acts all the time is heard only when it starts, unless it pays.
func (v *View) lightCard(a act, from vec) {
	last := v.lastAct(a.card)
	if last == nil || a.points != 0 {
		v.playStep(sounds.Of(a.card.String(), sounds.Any, sounds.Act), from, v.hud.hand.run)
		v.hud.hand = hand{v.hud.hand.run + 1, runSeconds}
	}
	switch {
	case last == nil:
		v.acts.add(a, 0, actSeconds)
	case a.points != 0 || last.it.points == 0:
		last.it, last.age = a, 0
	}
}

func (v *View) lastAct(card *sim.Card) *brief[act] {
	for i := range v.acts {
		if v.acts[i].it.card == card {
			return &v.acts[i]
		}
	}
	return nil
}

func (v *View) advanceHand(seconds float32) {
	v.acts.advance(seconds)
	if drain(&v.hud.hand.fresh, seconds); v.hud.hand.fresh == 0 {
		v.hud.hand.run = 0
	}
}

// drawHand lays the cards along the soil. Their pictures are drawn together, since they share a page of the atlas.
func (v *View) drawHand(b *draw.Batch, w *sim.World) {
	held := w.Hand.Slotted()
	slots := len(held)
	if w.Today.Ration > 0 && w.Options.Mode == sim.ModeSeason {
		slots = max(slots, w.Slots())
	}
	if slots == 0 {
		return
	}
	pitch := min(slotPitch, (sim.Width-40)/float32(slots))
	first := vec{(sim.Width-pitch*float32(slots))/2 + slotSize/2 + 4, handY + min(v.hud.spare, slotSize)}
	if v.HandAtTop {
		first[1] = handAboveY - v.hud.spare
	}
	slot := func(i int) vec { return first.Add(vec{pitch * float32(i), 0}) }
	for i := range slots {
		place := draw.Rect{X: slot(i).X() - slotSize/2, Y: slot(i).Y() - slotSize/2, W: pitch - 8, H: slotSize}
		if i < len(held) {
			v.drawSlot(b, w, &held[i], place)
		} else {
			art.Plate(b, place, 12, ink.Fade(0.3))
		}
	}
	for i := range slots {
		var card *sim.Card
		var lit float32
		if i < len(held) {
			card, lit = held[i].Card, v.shine(held[i].Card)
		}
		cards.Token(b, card, slot(i).X(), slot(i).Y()-6*lit, slotSize, lit)
	}
	if !v.Veiled {
		v.drawTallyCards(b)
	}
}

// shine returns how brightly a card shows that it has acted.
func (v *View) shine(card *sim.Card) float32 {
	if a := v.lastAct(card); a != nil {
		return curve.Ramp(0.6, 0.1, a.age)
	}
	return 0
}

// drawSlot writes beside a card its name, what it makes of a harvest now, and what it has just added, or else has today.
func (v *View) drawSlot(b *draw.Batch, w *sim.World, held *sim.Held, place draw.Rect) {
	const least = 60
	at, room := vec{place.X + slotSize + 9, place.Y + place.H/2}, place.W-slotSize-16
	if room < least {
		return
	}
	art.Plate(b, place, 12, ink.Mix(cards.Colour(held.Card), 0.45*v.shine(held.Card)).Fade(0.72))
	var buffer, title lineBuffer
	figures, colour := words(buffer[:0]), gold
	if factor := w.Factor(held); factor > 0 {
		figures = figures.times(factor).and("  ")
		colour = gold.Mix(ash, curve.If(factor == 100))
	}
	if a := v.lastAct(held.Card); a != nil && a.it.points != 0 {
		figures, colour = figures.signed(a.it.points), mint
		if v.TextSize > 100 {
			figures = figures[:0].signed(a.it.points)
		}
	} else if held.Today.Points != 0 && v.TextSize <= 100 {
		figures = figures.message("{points} today", text.Short("points", held.Today.Points, 1000))
	}
	name := words(title[:0]).message(describe.CardTitle(held.Card))
	switch {
	case len(figures) == 0:
		v.write(b, name, at, room, lettering(smallText, cream, draw.Left))
	case v.TextSize > 100: // two lines would not fit
		v.write(b, append(name.and(" "), figures...), at, room, lettering(smallText, colour, draw.Left))
	default:
		v.write(b, name, above(at, 10), room, lettering(smallText, cream, draw.Left))
		v.write(b, figures, above(at, -10), room, lettering(smallText, colour, draw.Left))
	}
}
