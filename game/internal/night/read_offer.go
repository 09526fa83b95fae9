package night

import (
	"slices"
	"unicode/utf8"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// explainOffer tells what a card's face does not: what it would do for this garden, its limits, and what its words mean.
func (r reader) explainOffer(card *sim.Card) entry {
	const room = 165 // letters, up to which the note is filled with what is only nice to know
	held, face := &sim.Held{Card: card}, describe.CardText(card, r.w.Rules)
	e := r.explainCard(held)
	warning, note := r.warning(card), describe.CardNote(card, r.w.Rules)
	factor := r.hiddenFactor(held)
	e.large = text.Sentences(face, warning, note) // the face does not follow the text size
	e.text = text.Sentences(warning, text.If(factor != "", "For you, it would start at {factor}.", text.Str("factor", factor)), r.gardenersGain(card), note)
	add := func(line string) {
		if longer := text.Sentences(e.text, line); utf8.RuneCountInString(longer) <= room {
			e.text = longer
		}
	}
	if warning == "" {
		add(r.bedsTouched(&e.touches))
	}
	for _, term := range describe.Terms(card, r.w.Rules) {
		add(term)
	}
	if e.text == "" {
		e.text = text.Plural{
			"It works by itself, from your {count} card slot.", "It works by itself, from one of your {count} card slots.",
		}.Format(r.w.Slots())
	}
	return e
}

// gardenersGain says what the gardener would make of a harvest with one more card, if that would change it.
func (r reader) gardenersGain(card *sim.Card) string {
	gardener := r.w.Rules.Card(r.w.Options.Gardener)
	if gardener == nil {
		return ""
	}
	hand := slices.Collect(r.w.Hand.Cards().All())
	now, then := r.w.FactorWith(gardener, hand...), r.w.FactorWith(gardener, append(hand, card)...)
	return text.If(now != then, "It would take {gardener} from {now} to {then}.",
		text.Msg("gardener", describe.CardTitle(gardener)), text.Str("now", describe.Factor(now)), text.Str("then", describe.Factor(then)))
}

// warning says why a card cannot act in this garden, or in a part of it. It is empty if nothing is known to stop it.
func (r reader) warning(card *sim.Card) string {
	if r.lapsed(card) {
		return text.Format("Nothing in your garden works with it yet.")
	}
	for i := range r.w.Beds {
		bed := &r.w.Beds[i]
		plant := text.Msg("plant", describe.Title(bed.Kind))
		switch idle, because := r.idleOn(card, i); {
		case because != nil && r.idleOnEveryCrop(card, because):
			return text.Format("With {card}, none of your crops can make it act.", text.Msg("card", describe.CardTitle(because)))
		case because != nil:
			return text.Format("With {card}, your {plant:lower} never makes it act.", text.Msg("card", describe.CardTitle(because)), plant)
		case idle && bed.Kept():
			return text.Format("At level {level}, your {plant:lower} never makes it act.", text.Int("level", bed.Level), plant)
		}
	}
	switch {
	case r.bedsWhere(func(i int) bool { return r.w.Touches(card, i) }) != beds{}:
	case r.w.Rules.Pool.Kinds.Where(func(k *sim.Kind) bool { return k.Role() != sim.NoRole && card.Touches(&sim.Bed{Kind: k, Level: 1}) }).Len() > 0:
		return text.Format("You have planted no bed that it works with.")
	case card.Touches(&sim.Bed{}):
		return text.Format("You have no wild bed for it to work with.")
	}
	return ""
}

type trial struct {
	card *sim.Card
	bed  int
}

type idleness struct {
	idle    bool
	because *sim.Card
}

// idleOn is [sim.World.IdleOn], tried only once.
func (r reader) idleOn(card *sim.Card, bed int) (idle bool, because *sim.Card) {
	found, known := r.trials[trial{card, bed}]
	if !known {
		found.idle, found.because = r.w.IdleOn(card, bed)
		r.trials[trial{card, bed}] = found
	}
	return found.idle, found.because
}

// lapsed reports whether the garden lacks what a card must have to be offered.
func (r reader) lapsed(card *sim.Card) bool { return r.grafting && card.ForSale() && !r.w.Suits(card) }

func (r reader) idleOnEveryCrop(card, because *sim.Card) bool {
	return r.bedsWhere(func(i int) bool {
		_, by := r.idleOn(card, i)
		return r.w.Beds[i].Kind.Role() == sim.RoleCrop && by != because
	}) == beds{}
}

// bedsTouched counts the beds that a card would work with.
func (r reader) bedsTouched(touched *beds) string {
	count, earned := 0, 0
	for i, is := range touched {
		if is {
			count, earned = count+1, earned+r.w.Beds[i].Today
		}
	}
	switch {
	case count == 0:
		return ""
	case earned == 0:
		return text.Plural{"It works with {count} of your beds."}.Format(count)
	}
	return text.Plural{"It works with {count} of your beds, which earned {points} today."}.Format(count, brief("points", earned))
}
