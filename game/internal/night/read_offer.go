package night

import (
	"slices"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// explainOffer tells what a card's face does not: what it would do for this garden, and what its words mean.
func (r reader) explainOffer(card *sim.Card) entry {
	const mostLines = 3
	held := &sim.Held{Card: card}
	e := r.explainCard(held)
	var lines []string
	if factor := r.hiddenFactor(held); factor != "" {
		lines = append(lines, text.Format("For you, it would start at {factor}.", text.Str("factor", factor)))
	}
	if beds := r.bedsTouched(card, &e.touches); beds != "" {
		lines = append(lines, beds)
	}
	lines = append(lines, describe.Terms(card, r.w.Rules)...)
	lines = lines[:min(len(lines), mostLines)]
	if len(lines) < 2 {
		lines = append(lines, text.Plural{
			"It works by itself, from your {count} card slot.", "It works by itself, from one of your {count} card slots.",
		}.Format(r.w.Slots()))
	}
	e.large, e.text = e.text, text.Sentences(lines...) // the face does not follow the text size
	return e
}

// bedsTouched counts the beds that a card would work with, or warns that the garden lacks them.
func (r reader) bedsTouched(card *sim.Card, touched *beds) string {
	count, earned := 0, 0
	for i, is := range touched {
		if is {
			count, earned = count+1, earned+r.w.Beds[i].Today
		}
	}
	switch {
	case count == 0 && slices.ContainsFunc(slices.Collect(r.w.Rules.Pool.Kinds.All()), func(k *sim.Kind) bool {
		return k.Role() != sim.NoRole && card.Touches(&sim.Bed{Kind: k, Level: 1})
	}):
		return text.Format("You have planted no bed that it works with.")
	case count == 0:
		return ""
	case earned == 0:
		return text.Plural{"It works with {count} of your beds."}.Format(count)
	}
	return text.Plural{"It works with {count} of your beds, which earned {points} today."}.Format(count, brief("points", earned))
}
