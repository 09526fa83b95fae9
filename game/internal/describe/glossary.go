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
	sim.TermMoment:    {meaning: "A moment is a plant doing its job, which sets off its graft."},
	sim.TermGift:      {meaning: "A gift is what a graft does at each moment of its bed."},
	sim.TermBonus:     {meaning: "Bonuses add up, and stardust multiplies the total."},
	sim.TermBestCrop:  {meaning: "The best crop is the one that gains most from stardust."},
	sim.TermLowLine:   {meaning: "The low line is the string of stars across the sky."},
	sim.TermPinch:     {meaning: "A pinch is one helping of stardust."},
	sim.TermParasite:  {"Parasites are {kinds:lower}.", func(k *sim.Kind) bool { return k.Family() == sim.FamilyParasite }},
	sim.TermPlanted:   {meaning: "A planted bed is one that you have put a seed in."},
	sim.TermWild:      {meaning: "A wild bed is one with no seed of yours."},
	sim.TermFormation: {meaning: "A formation is meteors that fall together."},
	sim.TermHelper:    {"Helpers are {kinds:lower}.", func(k *sim.Kind) bool { return k.Role() == sim.RoleHelper }},
	sim.TermImpact:    {meaning: "An impact is a meteor that hits the city."},
	sim.TermChain:     {meaning: "A chain is several meteors popped by one blast."},
	sim.TermBlast:     {meaning: "A pop's blast takes the meteors near it."},
	sim.TermMiss:      {meaning: "A miss is a shot at empty sky."},
	sim.TermRation:    {meaning: "The ration is the harvest due by nightfall."},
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
		return text.Format("A bed rests for up to {time} between moments.", seconds(g.Rest))
	case sim.TermGift:
		return text.Plural{"One moment brings {count} gifts at most."}.Format(sim.MaxGiftsAtOnce)
	case sim.TermCascade:
		return text.Format("A cascade is grafts going off less than {time} apart.", seconds(g.Window))
	case sim.TermPlump:
		return text.Plural{"Plumping adds {gain} to a crop's worth, {count} times at most."}.Format(sim.MaxPlump, measure("gain", sim.Percent, float64(g.Plump)))
	case sim.TermUmbrella:
		return text.Plural{"An umbrella bounces one meteor within {reach}. A bed holds {count}."}.Format(sim.MaxUmbrellas, measure("reach", sim.Pixels, float64(g.Cover.Float())))
	case sim.TermSpark:
		return text.Plural{"Up to {count} sparks can wait."}.Format(sim.MaxSparks)
	case sim.TermImpact:
		return text.If(r.City.Grace > 0, "Meteors that land within {time} of an impact do not count.", seconds(r.City.Grace))
	}
	return ""
}
