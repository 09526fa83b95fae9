package sim

import "slices"

// The market's stall: seeds first, then cards.
const (
	SeedOffers = 3
	Offers     = SeedOffers + 3
)

// mostFruit is where the purse stops filling.
const mostFruit = 1 << 24

// Market is what is sold between two days from edition 2 on. World.Price says what a choice costs.
type Market struct {
	Offers  [Offers]Offer `json:"offers"`
	Rerolls int           `json:"rerolls" range:"0 2e9"` // made tonight
	Pay     Pay           `json:"pay"`

	// From edition 3:
	Bought    int         `json:"bought,omitzero" range:"0 1e6" hash:"bought"` // seeds and cards, tonight
	Tomorrows [2]Tomorrow `json:"tomorrows,omitzero" hash:"tomorrows"`         // they stay through the day that was chosen
	Tomorrow  int         `json:"tomorrow,omitzero" range:"0 1" hash:"tomorrow"`
	Won       Prize       `json:"won,omitzero"`                  // by the day just ended
	Caller    *Card       `json:"caller,omitzero" hash:"caller"` // until it is answered
	Called    Set[*Card]  `json:"called,omitzero"`
	CalledOn  int         `json:"called_on,omitzero" range:"0 1e6" hash:"called"` // the day of the last call
}

// Offer is a seed or a card for sale. It is neither if nothing was left to offer.
type Offer struct {
	Seed *Kind `json:"seed,omitzero"`
	Card *Card `json:"card,omitzero"`
	Held bool  `json:"held,omitzero"`
	Sold bool  `json:"sold,omitzero"`
	Free bool  `json:"free,omitzero" hash:"free"` // it is a prize, and stays through rerolls
}

// ForSale reports whether there is something to buy.
func (o *Offer) ForSale() bool { return !o.Sold && (o.Seed != nil || o.Card != nil) }

// Pay is the fruit that the day just ended brought.
type Pay struct {
	Harvests int `json:"harvests"` // in its course
	Wage     int `json:"wage"`
	Bonus    int `json:"bonus"`    // for beating the ration
	Interest int `json:"interest"` // on what was saved last night
}

// Open reports whether the game has a market at all, and not edition 1's shop.
func (m *Market) Open() bool { return m.Offers != [Offers]Offer{} }

func (w *World) openMarket() {
	rules, d := &w.Rules.Pay, &w.Today
	wage := w.atScale(rules.Wage + rules.Raise*(min(w.Day, w.SeasonDays())-1))
	pay := Pay{Harvests: d.Fruit, Wage: w.modify(statWage, subject{}, wage), Interest: w.Interest(w.Fruit - d.Fruit)}
	if d.Fed() {
		pay.Bonus = w.atScale(min((d.Harvest-d.Ration)*100/d.Ration/rules.BonusEvery, rules.MostBonus))
	}
	w.Fruit = min(w.Fruit+pay.Wage+pay.Bonus+pay.Interest, mostFruit)
	w.Market.Pay, w.Market.Rerolls = pay, 0
	w.restockMarket()
}

// Interest returns the fruit that so much, left unspent tonight, would earn by tomorrow night.
func (w *World) Interest(saved int) int {
	return clamp(saved/w.Rules.Pay.InterestEvery, 0, w.atScale(w.Rules.Pay.MostInterest))
}

// atScale scales fruit to the day's length and the number of players, as the fruit from harvests is by itself.
// From edition 3 a harvest pays none, and nothing is scaled.
func (w *World) atScale(fruit int) int {
	if w.edition.grafts {
		return fruit
	}
	percent := 100
	if w.Options.Players == 2 {
		percent = w.Rules.Market.TwoPlayers
	}
	return (fruit*percent*w.Options.RoundSeconds + 100*60 - 1) / (100 * 60)
}

// restockMarket draws every offer anew but those that are held: a crop, a guard, any seed, and the cards.
func (w *World) restockMarket() {
	m := &w.Market
	r := w.stream(w.Day, streamMarket)
	r = NewRand(uint64(r), uint64(m.Rerolls))
	seeds, stock := w.kindsWhere(func(t *Traits) bool { return t.Role != NoRole }), w.cardStock().Without(SetOf(m.Tomorrows[HardDay].Prize.Card))
	for i := range m.Offers {
		if o := &m.Offers[i]; !o.Held && !o.Free || !o.ForSale() || w.Hand.Has(o.Card) {
			*o = Offer{}
		} else {
			seeds, stock = seeds.Without(SetOf(o.Seed)), stock.Without(SetOf(o.Card))
		}
	}
	for i := range m.Offers {
		switch o := &m.Offers[i]; {
		case o.Held || o.Free:
		case i < SeedOffers:
			role := [SeedOffers]Role{RoleCrop, RoleGuard, NoRole}[i]
			o.Seed = drawWeighted(&r, seeds.Where(func(k *Kind) bool { return role == NoRole || k.Role() == role }), w.seedWeight)
			seeds = seeds.Without(SetOf(o.Seed))
		default:
			o.Card = drawWeighted(&r, stock, w.cardWeight)
			stock = stock.Without(SetOf(o.Card))
		}
	}
	w.forgetDeals()
}

// cardStock returns the cards that could be offered: those not held, that have what they need to work.
func (w *World) cardStock() Set[*Card] {
	return w.Rules.Pool.Cards.Without(w.Hand.Cards()).Where(func(c *Card) bool { return c.ForSale() && w.Suits(c) })
}

// Suits reports whether a card has what it needs: a bed kept for its plant, or else its kind in the forecast; and whatever else it asks.
func (w *World) Suits(c *Card) bool {
	switch needs := c.Needs(); {
	case c.offeredIf.Given() && !w.holds(&c.offeredIf):
		return false
	case needs == nil:
		return true
	case needs.Role() != NoRole:
		return w.Keeps(needs)
	default:
		return w.Forecast.Kinds.Has(needs)
	}
}

func (w *World) holds(condition *expression) bool {
	s := w.enterScope(subject{}, 0)
	defer s.leave()
	s.owner = owner{memory: &noPlant.Memory}
	return s.eval(condition) != 0
}

// seedWeight favours what is already planted, so that a garden can be raised.
func (w *World) seedWeight(k *Kind) int {
	if w.Keeps(k) || k.traits.Staple {
		return w.Rules.Market.KeptWeight
	}
	return 100
}

func (w *World) cardWeight(c *Card) int {
	m := &w.Rules.Market
	return [...]int{Common: m.CommonWeight, Uncommon: m.UncommonWeight, Rare: m.RareWeight}[c.Rarity()]
}

// Slots returns how many cards can be held, beside the gardener's and the rungs'.
func (w *World) Slots() int { return max(1, w.modify(statSlots, subject{}, w.Rules.Market.Slots)) }

// Price returns what a choice at the market costs. A sale's is below zero.
func (w *World) Price(cmd Command) int {
	rules, item := &w.Rules.Market, int(cmd.Item)
	switch cmd.Choice {
	case ChooseBuy:
		if item < Offers && !w.Market.Offers[item].Free {
			return w.modify(statPrice, subject{}, w.listPrice(w.Market.Offers[item].Card))
		}
	case ChooseGraftSeed:
		return w.Price(Command{Choice: ChooseBuy, Item: cmd.Item}) + w.GraftFee()
	case ChooseGraftBed:
		return w.GraftFee()
	case ChooseAccept:
		return w.bargainPrice(w.Market.Caller)
	case ChooseSell:
		if held := w.Hand.Slotted(); item < len(held) {
			return -w.listPrice(held[item].Card) * rules.Resale / 100
		}
	case ChooseReroll:
		return w.atScale(rules.Reroll + rules.RerollRise*w.Market.Rerolls)
	case ChooseRepair:
		return w.atScale(rules.Mend)
	}
	return 0
}

// listPrice returns the price of a card, or with nil of a seed.
func (w *World) listPrice(c *Card) int {
	m := &w.Rules.Market
	if c == nil {
		return w.atScale(m.Seed)
	}
	return w.atScale([...]int{Common: m.Common, Uncommon: m.Uncommon, Rare: m.Rare}[c.Rarity()])
}

func (m *Market) cards() (s Set[*Card]) {
	for _, o := range &m.Offers {
		s.add(o.Card)
	}
	return s
}

// Sells reports whether a card is on the stall, sold or not.
func (m *Market) Sells(c *Card) bool {
	return slices.ContainsFunc(m.Offers[:], func(o Offer) bool { return o.Card == c })
}
