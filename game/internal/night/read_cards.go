package night

import (
	"cmp"
	"strconv"
	"strings"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

func (r reader) readOffer(i int) {
	sale, o := &r.w.Market.Offers[i], &r.offers[i]
	e, peg := &r.entries[atOffer+spot(i)], &r.entries[atPeg+spot(i)]
	if !sale.ForSale() {
		*e = titled("Sold", text.Format("Reroll for new offers, or wait for tomorrow night's."))
		*peg = entry{name: ui.Named("{#verb}Hold"), title: e.title, text: e.text}
		return
	}
	o.ware, o.held = ware{sale.Seed, sale.Card}, sale.Held
	buy := sim.Command{Choice: sim.ChooseBuy, Item: uint8(i)}
	if sale.Seed != nil {
		*e, o.raises = r.explainSeed(sale.Seed)
		o.text = pitch(sale.Seed)
		for int(buy.Bed) < sim.Beds-1 && !r.w.Beds[buy.Bed].Takes(sale.Seed) {
			buy.Bed++
		}
		r.offerAction(e, "{#action}plant", buy, "No bed can take it")
	} else {
		*e, o.text = r.explainOffer(sale.Card), describe.CardText(sale.Card, r.w.Rules)
		r.offerAction(e, "{#action}buy", buy, "Sell a card to make room")
	}
	e.value = strconv.Itoa(e.price)

	*peg = titled("Hold {offer}", text.Format("An offer that you hold stays through rerolls, and is here again tomorrow night. Holding is free."),
		text.Msg("offer", e.name.Label))
	r.offerAction(peg, "{#action}hold", sim.Command{Choice: sim.ChooseHold, Item: uint8(i)}, "")
	if o.held {
		peg.verb, peg.value = text.Format("{#action}let go"), text.Format("Held")
	}
}

// pitch is what a seed's packet says.
func pitch(seed *sim.Kind) string {
	return text.Format("{role}. {pitch}", text.Msg("role", describe.Role(seed.Role())), text.Msg("pitch", describe.Pitch(seed)))
}

var seedRoles = [...]text.Message{sim.RoleCrop: "Crop seed", sim.RoleGuard: "Guard seed", sim.RoleHelper: "Helper seed"}

// explainSeed tells of the best bed that a seed could make, and returns its level if that is above the first.
func (r reader) explainSeed(seed *sim.Kind) (e entry, raises int) {
	e = titled(describe.Title(seed), "")
	e.aside = seedRoles[seed.Role()].String()
	for i := range r.w.Beds {
		if b := &r.w.Beds[i]; b.Kind == seed && b.Takes(seed) {
			e.touches[i], raises = true, max(raises, b.LevelWith(seed))
		}
	}
	if e.text = describe.Seed(r.w, seed, max(1, raises)); raises > 0 {
		e.text = text.Format("At level {level}: {effect}", text.Int("level", raises), text.Str("effect", e.text))
	} else {
		e.touches = r.bedsWhere(func(b *sim.Bed) bool { return !b.Kept() })
	}
	if raises < sim.MaxLevel {
		e.text = text.Sentences(e.text, text.Format("Level {level}: {trick}", text.Int("level", sim.MaxLevel), text.Msg("trick", describe.Trick(seed))))
	}
	return e, raises
}

func (r reader) explainCard(held *sim.Held) entry {
	card := held.Card
	e := titled(describe.CardTitle(card), describe.CardText(card, r.w.Rules))
	e.aside = text.Format("{rarity}, {family:lower}", text.Msg("rarity", describe.Rarity(card.Rarity())), text.Msg("family", describe.Suit(card.Suit())))
	e.touches = r.bedsWhere(func(b *sim.Bed) bool {
		idle, _ := r.w.IdleOn(card, b)
		return card.Touches(b) && (!idle || r.w.Factor(held) > 0) // what one bed sets off may pay on all of them
	})
	if factor := r.hiddenFactor(held); factor != "" {
		e.text = text.Sentences(e.text, text.Format("As things stand, that is {factor}.", text.Str("factor", factor)))
	}
	e.text = text.Sentences(e.text, cmp.Or(r.warning(card), describe.CardNote(card, r.w.Rules)))
	return e
}

// hiddenFactor returns a factor that a card's text does not give outright: it has grown, or is counted from the garden.
func (r reader) hiddenFactor(held *sim.Held) string {
	percent := r.w.Factor(held)
	factor := describe.Factor(percent)
	if percent <= 100 || strings.Contains(describe.CardText(held.Card, r.w.Rules), factor) {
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
			e.text = text.Lines(e.text, slot.credit(&hand[i]))
			sell := sim.Command{Choice: sim.ChooseSell, Item: uint8(i)}
			r.offerAction(e, "{#action}sell for {refund}", sell, "")
			if e.name, e.value = ui.Named("Sell {card}", text.Msg("card", describe.CardTitle(slot.card))), slot.earned; s == carried {
				e.aside = text.Format("Press again to sell it")
			}
		case i < r.w.Slots():
			*e = titled("Empty slot", text.Plural{"You can hold {count} card.", "You can hold {count} cards. They act from left to right."}.Format(r.w.Slots()))
		default:
			*e, slot.shut = titled("Shut slot", text.Format("In this season, it takes no card.")), true
		}
	}

	r.gardener = r.w.Rules.Card(r.w.Options.Gardener)
	e := &r.entries[atGardener]
	held := r.w.Hand.Find(r.gardener.Name)
	*e = r.explainCard(held)
	e.aside, e.text = text.Format("Your gardener"), text.Lines(e.text, new(slot).credit(held))
	if rung := r.w.Options.Rung; rung > 0 {
		var rules []string
		for _, card := range r.w.Rules.Rungs()[:rung] {
			rules = append(rules, describe.CardTitle(card).String())
		}
		e.text = text.Lines(e.text, text.Format("Rung {rung}: {rules}.", text.Int("rung", rung), text.Str("rules", text.Commas(rules...))))
	}
}

// credit says what a card did today: in a word on its slot, and in full on a line for its note.
func (s *slot) credit(held *sim.Held) string {
	today := held.Today
	if today.Points != 0 {
		s.earned = signed(today.Points)
		return text.Format("It added {today} today, and {season} this season.", brief("today", today.Points), brief("season", held.Season.Points))
	}
	if today.Acts == 0 {
		return ""
	}
	s.earned = text.Plural{"once", "{count} times"}.Format(today.Acts)
	return text.Plural{"It acted once today.", "It acted {count} times today."}.Format(today.Acts)
}

func signed(points int) string {
	var sign []byte
	if points >= 0 {
		sign = append(sign, '+')
	}
	return string(draw.AppendShort(sign, points, 10_000))
}
