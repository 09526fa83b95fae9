package describe

import (
	"cmp"
	"slices"

	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

var glossary = [...]struct {
	meaning text.Message
	kinds   func(*sim.Kind) bool // that it lists, if any
}{
	sim.TermMoment:    {meaning: "A plant is triggered when it does its job. Its graft then acts."},
	sim.TermGift:      {meaning: "A gift is what a graft does when its bed is triggered."},
	sim.TermBonus:     {meaning: "Bonuses add up, and stardust multiplies the total."},
	sim.TermBestCrop:  {meaning: "The best crop is the one that gains most from stardust."},
	sim.TermLowLine:   {meaning: "The starry line is the row of stars across the sky."},
	sim.TermPinch:     {meaning: "Each stardust raises a fruit's multiplier."},
	sim.TermParasite:  {"Parasites are {kinds:lower}.", func(k *sim.Kind) bool { return k.Family() == sim.FamilyParasite }},
	sim.TermPlanted:   {meaning: "A planted bed is one that you have put a seed in."},
	sim.TermWild:      {meaning: "A wild bed is one with no seed of yours."},
	sim.TermFormation: {meaning: "A group is meteors that fall together."},
	sim.TermHelper:    {"Helpers are {kinds:lower}.", func(k *sim.Kind) bool { return k.Role() == sim.RoleHelper }},
	sim.TermImpact:    {meaning: "An impact is a meteor that hits the city."},
	sim.TermChain:     {meaning: "A chain is several meteors popped by one blast."},
	sim.TermBlast:     {meaning: "A pop makes a blast, which pops meteors near it."},
	sim.TermMiss:      {meaning: "A miss is a shot at empty sky."},
	sim.TermRation:    {meaning: "The ration is what you must harvest by nightfall."},
	sim.TermGuard:     {meaning: "Guards are plants that defend the city while ripe."},
	sim.TermStardust:  {meaning: "Stardust multiplies the fruit that it falls on."},
}

// Terms explains the terms that a card's definition lists, the least known first.
func Terms(c *sim.Card, r *sim.Rules) (sentences []string) {
	for term, entry := range glossary {
		if entry.meaning == "" || !slices.Contains(c.Text().Terms, sim.Term(term)) {
			continue
		}
		var kinds []string
		for k := range r.Pool.Kinds.All() {
			if entry.kinds != nil && entry.kinds(k) {
				kinds = append(kinds, cmp.Or(text.Message(k.Text().Plural), Title(k)).String())
			}
		}
		if entry.kinds == nil || len(kinds) > 0 {
			sentences = append(sentences, text.Format(entry.meaning, text.Str("kinds", text.List(kinds...))))
		}
	}
	return sentences
}

// Limits states the figures that the rules attach to some terms. Unlike a meaning, a limit is never left out for want of room.
func Limits(r *sim.Rules, terms ...sim.Term) (sentences string) {
	for _, term := range terms {
		sentences = text.Sentences(sentences, limit(term, r))
	}
	return sentences
}

func limit(term sim.Term, r *sim.Rules) string {
	seconds := func(t sim.Ticks) text.Arg { return measure("time", sim.Seconds, float64(t.Seconds())) }
	switch g := &r.Graft; term {
	case sim.TermMoment:
		return text.Format("A bed rests for up to {time} between triggers.", seconds(g.Rest))
	case sim.TermGift:
		return text.Plural{"One trigger gives {count} gifts at most."}.Format(sim.MaxGiftsAtOnce)
	case sim.TermCascade:
		return text.Format("A cascade is grafts acting less than {time} apart.", seconds(g.Window))
	case sim.TermPlump:
		return text.Plural{"Fattening makes a crop pay {gain} more, up to {count} times."}.Format(sim.MaxPlump, measure("gain", sim.Percent, float64(g.Plump)))
	case sim.TermUmbrella:
		return text.Plural{"An umbrella bounces one meteor within {reach}. Up to {count} per bed."}.Format(sim.MaxUmbrellas, measure("reach", sim.Pixels, float64(g.Cover.Float())))
	case sim.TermSpark:
		return text.Plural{"You can store {count} sparks."}.Format(sim.MaxSparks)
	case sim.TermImpact:
		return text.If(r.City.Grace > 0, "For {time} after an impact, other meteors do no harm.", seconds(r.City.Grace))
	}
	return ""
}
