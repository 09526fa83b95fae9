package sim

import (
	"cmp"
	"slices"
)

// MaxRungs is the most rungs that the ladder can have.
const MaxRungs = 15

func (c *compiler) declareCard(def *CardDef) {
	card := &Card{table: &c.cards, suit: def.Suit, seasonal: def.Seasonal, compounds: def.Compounds, touches: def.Touches}
	if !declare(c, card, &def.ThingDef, c.cardsByName) {
		return
	}
	c.declareNumbers(&card.Thing, &def.ThingDef, nil)
	switch def.Suit {
	case SuitGardener:
		c.gardeners = append(c.gardeners, card)
	case SuitRung:
		if c.rungs = append(c.rungs, card); len(c.rungs) > MaxRungs {
			c.fault(&def.Source, "", "the ladder has room for %d rungs", MaxRungs)
		}
	case SuitTown, SuitCaller, SuitPrize:
	default:
		card.suit = Suit(c.choose(&def.Source, "family", suitNames[:SuitGardener], def.Family))
		card.rarity = Rarity(c.choose(&def.Source, "rarity", rarityNames, cmp.Or(def.Rarity, rarityNames[Common])))
	}
}

func (c *compiler) defineCard(card *Card, def *CardDef) {
	s := &def.Source
	if def.Needs != "" {
		card.needs = c.kindNamed(s, "needs", def.Needs, "meteor, plant or creature", func(*Kind) bool { return true })
	}
	for _, name := range def.Touches {
		if !slices.Contains(roleNames, name) && name != touchesGrafted && name != touchesEnds {
			c.kindNamed(s, "touches", name, "role or plant", (*Kind).IsPlant)
		}
	}
	for _, b := range def.Beds {
		kind := c.kindNamed(s, "beds", b.Kind, "crop, guard or helper", func(k *Kind) bool { return k.Role() != NoRole })
		bed := &card.beds[c.within(s, "beds.bed", b.Bed, 0, Beds-1)]
		if *bed = (Bed{Kind: kind, Level: 1}); b.Scion != "" {
			bed.Scion = c.kindNamed(s, "beds", b.Scion, "other plant with a gift", kind.Bears)
		}
	}
	if def.Beds != nil && def.Suit != SuitGardener {
		c.fault(s, "beds", "only a gardener starts with beds")
	}
	c.defineTown(card, def)
	card.offeredIf = c.formula(&card.Thing, s, "offered_if", def.OfferedIf, &vocabulary{where: "offered_if", derived: true})
	if len(def.Modifiers)+len(def.Triggers)+len(def.Beds) == 0 {
		c.fault(s, "", "it does nothing: give it a [[modifier]] or a [[trigger]]")
	}
	c.setNumbers(&def.ThingDef, c.defaults.AllNumbersOf(&card.Thing), true)
	card.uniform = !c.compileRules(&card.Thing, &def.ThingDef, nil) && !card.global.hooks.has(statMultiplier) &&
		len(card.global.rules[statPay]) == 1 && card.global.rules[statPay][0].change == changeTimes
}

func (c *compiler) defineTown(card *Card, def *CardDef) {
	s := &def.Source
	if def.Suit != SuitTown && (def.Ground != "" || def.Special != nil || def.Visitors != nil) {
		c.fault(s, "", "only a town has ground, special beds and visitors")
	}
	card.ground = groundNames[c.choose(s, "ground", groundNames, def.Ground)]
	for _, bed := range def.Special {
		card.special |= 1 << c.within(s, "special", bed, 0, Beds-1)
	}
	for _, name := range def.Visitors {
		card.visitors.add(c.kindNamed(s, "visitors", name, "meteor or creature", (*Kind).flies))
	}
}
