package night

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
)

// readStall hangs out the offers that there are.
func (r reader) readStall() {
	var stocked []int
	for i, o := range &r.w.Market.Offers {
		if o.Seed != nil || o.Card != nil {
			stocked = append(stocked, i)
		}
	}
	for place, i := range stocked {
		r.hang(i, place, len(stocked))
		r.readOffer(i)
		r.readPeg(i)
	}
}

func (r reader) readOffer(i int) {
	sale, o, e := &r.w.Market.Offers[i], &r.offers[i], &r.entries[atOffer+spot(i)]
	if sale.Sold {
		*e = titled("Sold", text.Format("There will be new offers tomorrow night."))
		if r.shows(atReroll) {
			e.text = text.Format("Reroll for new offers, or wait for tomorrow night's.")
		}
		return
	}
	o.ware, o.held, o.prize = ware{sale.Seed, sale.Card}, sale.Held, sale.Free
	buy := sim.Command{Choice: sim.ChooseBuy, Item: uint8(i)}
	if sale.Seed != nil {
		*e, o.raises = r.explainSeed(sale.Seed)
		o.text, o.takes = pitch(sale.Seed), r.bedsWhere(func(bed int) bool { return r.w.Takes(sale.Seed, bed) })
		use, verb := buy, text.Message("{#action}plant")
		for bed := range sim.Beds {
			if plant := dropCommand(atOffer+spot(i), bed); r.w.WouldAllow(plant) {
				use = plant
			} else if graft := graftCommand(atOffer+spot(i), bed); !r.w.WouldAllow(use) && r.w.WouldAllow(graft) {
				use = graft
			}
		}
		if o.grafts = r.graftable(i); o.grafts {
			verb = "{#action}plant or graft"
			e.text = r.withGift(sale.Seed, o.raises)
		}
		if !r.w.Deals(sim.ChooseBuy) { // a level sells it only as a scion
			o.text, o.takes, verb = describe.Gift(sale.Seed, r.w.Rules), beds{}, "{#action}graft"
		}
		r.offerAction(e, verb, use, "It fits in no bed")
	} else {
		*e, o.text, o.idle = r.explainOffer(sale.Card), describe.CardText(sale.Card, r.w.Rules), r.lapsed(sale.Card)
		if r.offerAction(e, "{#action}buy", buy, "Sell a card to make room"); o.prize {
			e.aside, e.verb = text.Format("Your prize. Take it tonight, or keep the offer"), text.Format("{#action}take")
		}
	}
	e.value = strconv.Itoa(e.price)
}

// graftable reports whether any bed would take an offer's seed as its scion.
func (r reader) graftable(offer int) bool {
	return r.bedsWhere(func(bed int) bool { return r.w.WouldAllow(graftCommand(atOffer+spot(offer), bed)) }) != beds{}
}

// withGift tells of a seed and of what it gives as a scion.
func (r reader) withGift(seed *sim.Kind, raises int) string {
	return text.Sentences(r.seedAt(seed, raises), text.Format("As a graft it gives {gift}: {effect}",
		text.Msg("gift", describe.GiftName(seed)), text.Str("effect", describe.Gift(seed, r.w.Rules))))
}

func (r reader) readPeg(i int) {
	offer, peg, hold := &r.entries[atOffer+spot(i)], &r.entries[atPeg+spot(i)], sim.Command{Choice: sim.ChooseHold, Item: uint8(i)}
	if !r.w.WouldAllow(hold) {
		if !r.grafting {
			*peg = entry{name: ui.Named("{#an offer, until tomorrow}Keep"), title: offer.title, text: offer.text}
		}
		return
	}
	*peg = titled("Keep {offer}", text.Format("An offer that you keep stays through rerolls, and is here again tomorrow night. Keeping is free."),
		text.Msg("offer", offer.name.Label))
	if r.offerAction(peg, "{#action}keep", hold, ""); r.offers[i].held {
		peg.verb, peg.value = text.Format("{#action}let go"), text.Format("{#an offer, until tomorrow}Kept")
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
	if e.text = r.seedAt(seed, raises); raises == 0 {
		e.touches = r.bedsWhere(func(i int) bool { return !r.w.Beds[i].Kept() && r.w.Takes(seed, i) })
	}
	if raises < sim.MaxLevel {
		e.text = text.Sentences(e.text, text.Format("Level {level}: {trick}", text.Int("level", sim.MaxLevel), text.Msg("trick", describe.Trick(seed))))
	}
	return e, raises
}

// seedAt says what a seed's bed would do: a new one, or one that it raises to a level.
func (r reader) seedAt(seed *sim.Kind, raises int) string {
	effect := describe.Seed(r.w, seed, max(1, raises))
	if raises == 0 {
		return effect
	}
	return text.Format("At level {level}: {effect}", text.Int("level", raises), text.Str("effect", effect))
}

func (r reader) explainCard(held *sim.Held) entry {
	card := held.Card
	e := titled(describe.CardTitle(card), describe.CardText(card, r.w.Rules))
	e.aside = text.Format("{rarity}, {family:lower}", text.Msg("rarity", describe.Rarity(card.Rarity())), text.Msg("family", describe.Suit(card.Suit())))
	e.touches = r.bedsWhere(func(bed int) bool {
		idle, _ := r.idleOn(card, bed)
		return r.w.Touches(card, bed) && (!idle || r.w.Factor(held) > 0) // what one bed sets off may pay on all of them
	})
	if factor := r.hiddenFactor(held); factor != "" {
		e.text = text.Sentences(e.text, text.Format("Right now, that is {factor}.", text.Str("factor", factor)))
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
			*e, slot.card, slot.idle = r.explainCard(&hand[i]), hand[i].Card, r.lapsed(hand[i].Card)
			e.text = text.Lines(e.text, slot.credit(&hand[i]))
			if sell := (sim.Command{Choice: sim.ChooseSell, Item: uint8(i)}); r.w.Allows(sell) {
				r.offerAction(e, "{#action}sell for {refund}", sell, "")
				e.name = ui.Named("Sell {card}", text.Msg("card", describe.CardTitle(slot.card)))
			}
			if e.value = slot.earned; s == carried {
				e.aside = text.Format("Press again to sell it")
			}
		case r.grafting: // where an empty slot is only drawn
			slot.shut = i >= r.w.Slots()
		case i < r.w.Slots():
			*e = titled("Empty slot", text.Plural{"You can hold {count} card.", "You can hold {count} cards. They act from left to right."}.Format(r.w.Slots()))
		default:
			*e, slot.shut = titled("Closed slot", text.Format("It cannot hold a card this season.")), true
		}
	}
	r.dealsInCards = len(hand) > 0 || slices.ContainsFunc(r.w.Market.Offers[:], func(o sim.Offer) bool { return o.Card != nil })
	r.readGardener()
}

func (r reader) readGardener() {
	held := r.w.Hand.Find(r.w.Options.Gardener)
	if held == nil {
		return
	}
	e := &r.entries[atGardener]
	r.gardener, *e = held.Card, r.explainCard(held)
	e.aside, e.text = text.Format("Your gardener"), text.Lines(e.text, new(slot).credit(held))
	if rung := r.w.Options.Rung; rung > 0 {
		var rules []string
		for _, card := range r.w.Rules.Rungs()[:rung] {
			rules = append(rules, describe.CardTitle(card).String())
		}
		e.text = text.Lines(e.text, text.Format("Rung {rung}: {rules}.", text.Int("rung", rung), text.Str("rules", text.Commas(rules...))))
	}
}

// readKeepsakes lists the bargains and prizes, the newest first and a few at a time.
func (r reader) readKeepsakes(page int) {
	const perPage = 3
	var lines []string
	for _, held := range slices.Backward(r.w.Hand.Keepsakes()) {
		r.keepsakes = append(r.keepsakes, held.Card)
		lines = append(lines, text.Format("{card}: {effect}", text.Msg("card", describe.CardTitle(held.Card)), text.Str("effect", describe.CardText(held.Card, r.w.Rules))))
	}
	pages := slices.Collect(slices.Chunk(lines, perPage))
	if len(pages) == 0 {
		return
	}
	e := titled("Keepsakes", text.Lines(pages[page%len(pages)]...))
	e.value, e.aside = strconv.Itoa(len(lines)), text.Format("Prizes and bargains. They need no slot")
	e.verb = text.If(len(pages) > 1, "{#action}see the others")
	r.entries[atKeepsakes] = e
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
	s.earned = text.Plural{"{#a card acted}once", "{count}×"}.Format(today.Acts)
	return text.Plural{"It acted once today.", "It acted {count} times today."}.Format(today.Acts)
}

func signed(points int) string {
	var sign []byte
	if points >= 0 {
		sign = append(sign, '+')
	}
	return string(text.AppendShort(sign, points, 10_000))
}
