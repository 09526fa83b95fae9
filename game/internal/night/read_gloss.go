package night

import (
	"slices"
	"strings"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// glossary explains the words of the cards, the least known first.
var glossary = []struct {
	word    string
	meaning text.Message
}{
	{"low line", "The low line is the string of stars across the sky."},
	{"pinch", "A pinch is one helping of stardust."},
	{"parasite", "Parasites are weeds and herbivores."},
	{"planted", "A planted bed is one that you have put a seed in."},
	{"wild", "A wild bed is one with no seed of yours."},
	{"formation", "A formation is meteors that fall together."},
	{"helper", "Helpers are dewcaps and starcatchers."},
	{"impact", "An impact is a meteor that hits the city."},
	{"chain", "A chain is several meteors popped by one blast."},
	{"blast", "A pop's blast takes the meteors near it."},
	{"a miss", "A miss is a shot at empty sky."},
	{"ration", "The ration is the harvest due by nightfall."},
	{"guard", "Guards are plants that defend the city while ripe."},
	{"stardust", "Stardust multiplies the fruit that it falls on."},
}

// explainOffer tells what a card's face does not: what it would do for this garden, and what its words mean.
func (r reader) explainOffer(card *sim.Card) entry {
	const mostLines = 3
	held, face := &sim.Held{Card: card}, strings.ToLower(describe.CardText(card, r.w.Rules))
	e := r.explainCard(held)
	var lines []string
	if factor := r.hiddenFactor(held); factor != "" {
		lines = append(lines, text.Format("For you, it would start at {factor}.", text.Str("factor", factor)))
	}
	if beds := r.bedsTouched(card, &e.touches); beds != "" {
		lines = append(lines, beds)
	}
	for _, g := range glossary {
		if len(lines) < mostLines && strings.Contains(face, g.word) {
			lines = append(lines, g.meaning.String())
		}
	}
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
