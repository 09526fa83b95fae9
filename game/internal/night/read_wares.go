package night

import (
	"fmt"
	"strconv"
	"strings"

	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

func (r reader) readOffer(i int) {
	sale, o := &r.w.Market.Offers[i], &r.offers[i]
	e, peg := &r.entries[atOffer+spot(i)], &r.entries[atPeg+spot(i)]
	if !sale.ForSale() {
		*e = entry{label: "Sold", title: "Sold", text: "Reroll for new offers, or wait for tomorrow night's."}
		*peg = entry{label: "Hold", title: e.title, text: e.text}
		return
	}
	o.ware, o.held = ware{sale.Seed, sale.Card}, sale.Held
	buy := sim.Command{Choice: sim.ChooseBuy, Item: uint8(i)}
	if sale.Seed != sim.NoKind {
		*e, o.raises = r.explainSeed(sale.Seed)
		o.text = pitch(sale.Seed)
		for int(buy.Bed) < sim.Beds-1 && !r.w.Beds[buy.Bed].Takes(sale.Seed) {
			buy.Bed++
		}
		r.charge(e, "plant", buy, "No bed can take it")
	} else {
		*e, o.text = r.explainOffer(sale.Card), sale.Card.Text(r.w.Rules)
		r.charge(e, "buy", buy, "Sell a card to make room")
	}
	e.value = strconv.Itoa(e.price)

	*peg = entry{label: "Hold " + e.label, title: "Hold " + e.label, text: "An offer that you hold stays through rerolls, and is here again tomorrow night. Holding is free."}
	r.charge(peg, "hold", sim.Command{Choice: sim.ChooseHold, Item: uint8(i)}, "")
	if o.held {
		peg.verb, peg.value = "let go", "Held"
	}
}

// pitch is what a seed's packet says.
func pitch(seed sim.Kind) string { return seed.Role().String() + ". " + seed.Info().Pitch }

// explainSeed tells of the best bed that a seed could make, and returns its level if that is above the first.
func (r reader) explainSeed(seed sim.Kind) (e entry, raises int) {
	e = entry{label: seed.Info().Title, title: seed.Info().Title, aside: seed.Role().String() + " seed"}
	for i := range r.w.Beds {
		if b := &r.w.Beds[i]; b.Kind == seed && b.Takes(seed) {
			e.touches[i], raises = true, max(raises, b.LevelWith(seed))
		}
	}
	if e.text = r.w.SeedText(seed, max(1, raises)); raises > 0 {
		e.text = fmt.Sprintf("At level %d: %s", raises, e.text)
	} else {
		e.touches = r.bedsWhere(func(b *sim.Bed) bool { return !b.Kept() })
	}
	if raises < sim.MaxLevel {
		e.text += fmt.Sprintf(" Level %d: %s", sim.MaxLevel, seed.Info().Trick)
	}
	return e, raises
}

func (r reader) explainCard(held *sim.Held) entry {
	card := held.Card
	e := entry{
		label: card.Title(), title: card.Title(), aside: fmt.Sprintf("%v, %s", card.Rarity(), strings.ToLower(card.Suit().String())),
		text: card.Text(r.w.Rules), touches: r.bedsWhere(card.Touches),
	}
	if factor := r.hiddenFactor(held); factor != "" {
		e.text += " As things stand, that is " + factor + "."
	}
	return e
}

// hiddenFactor returns a factor that a card's text does not give outright: it has grown, or is counted from the garden.
func (r reader) hiddenFactor(held *sim.Held) string {
	percent := r.w.Factor(held)
	factor := "×" + strconv.FormatFloat(float64(percent)/100, 'f', -1, 64)
	if percent <= 100 || strings.Contains(held.Card.Text(r.w.Rules), factor) {
		return ""
	}
	return factor
}

func (r reader) readHand(carried spot) {
	hand := r.w.Hand.Slotted()
	for i := range r.slots {
		s, slot := atSlot+spot(i), &r.slots[i]
		switch e := &r.entries[s]; {
		case i < len(hand):
			*e, slot.card = r.explainCard(&hand[i]), hand[i].Card
			e.text += slot.credit(&hand[i])
			sell := sim.Command{Choice: sim.ChooseSell, Item: uint8(i)}
			r.charge(e, fmt.Sprint("sell for ", -r.w.Price(sell)), sell, "")
			if e.label, e.value = "Sell "+e.label, slot.earned; s == carried {
				e.aside = "Press again to sell it"
			}
		case i < r.w.Slots():
			*e = entry{label: "Empty slot", title: "Empty slot", text: fmt.Sprintf("You can hold %d cards. They act from left to right.", r.w.Slots())}
		default:
			*e, slot.shut = entry{label: "Shut slot", title: "Shut slot", text: "In this season, it takes no card."}, true
		}
	}

	r.gardener = r.w.Options.Gardener
	e := &r.entries[atGardener]
	held := r.w.Hand.Find(r.gardener)
	*e = r.explainCard(held)
	e.aside, e.text = "Your gardener", e.text+new(slot).credit(held)
	if rung := r.w.Options.Rung; rung > 0 {
		var rules []string
		for _, card := range sim.Rungs()[:rung] {
			rules = append(rules, card.Title())
		}
		e.text += fmt.Sprintf("\nRung %d: %s.", rung, strings.Join(rules, ", "))
	}
}

// credit says what a card did today: in a word on its slot, and in full on a line for its note.
func (s *slot) credit(held *sim.Held) string {
	today := held.Today
	if today.Points != 0 {
		s.earned = signed(today.Points)
		return fmt.Sprintf("\nIt added %s today, and %s this season.", brief(today.Points), brief(held.Season.Points))
	}
	switch today.Acts {
	case 0:
		return ""
	case 1:
		s.earned = "once"
		return "\nIt acted once today."
	}
	s.earned = fmt.Sprint(today.Acts, " times")
	return fmt.Sprintf("\nIt acted %d times today.", today.Acts)
}

func signed(points int) string {
	var sign []byte
	if points >= 0 {
		sign = append(sign, '+')
	}
	return string(draw.AppendShort(sign, points, 10_000))
}
