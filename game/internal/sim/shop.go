package sim

// Shop is what is for sale between two days. Prices are in fruit.
type Shop struct {
	Offers       [3]Card `json:"offers"` // NoCard where none is left to offer
	Bought       Card    `json:"bought"` // one card a night at most
	CardPrice    int     `json:"card_price"`
	RepairPrice  int     `json:"repair_price"`
	RepairHealth int     `json:"repair_health"`
}

func (w *World) openShop() {
	prices := &w.Rules.Shop
	w.Phase = PhaseShop
	w.Shop = Shop{
		CardPrice:   prices.CardPrice + prices.CardRise*w.Cards.Len(),
		RepairPrice: prices.RepairPrice, RepairHealth: prices.RepairHealth,
	}
	var stock Set[Card]
	for c := range Cards() {
		if w.inStock(c) {
			stock.add(c)
		}
	}
	r := w.stream(w.Day, streamShop)
	for i := range w.Shop.Offers {
		w.Shop.Offers[i] = draw(&r, stock)
		stock &^= SetOf(w.Shop.Offers[i])
	}
}

// Allows reports whether a choice can be made now.
func (w *World) Allows(c Choice) bool {
	shopping := w.Phase == PhaseShop
	switch c {
	case ChooseCard0, ChooseCard1, ChooseCard2:
		return shopping && w.Shop.Bought == NoCard && w.Shop.Offers[c-ChooseCard0] != NoCard && w.Fruit >= w.Shop.CardPrice
	case ChooseRepair:
		return shopping && w.City.Health < w.City.MaxHealth && w.Fruit >= w.Shop.RepairPrice
	case ChooseNextDay:
		return shopping
	case ChooseEndless:
		return w.Phase == PhaseWon
	case ChooseRetire:
		return w.Phase == PhaseWon || shopping && w.Won()
	}
	return false
}

func (w *World) choose(c Choice) {
	switch c {
	case ChooseRepair:
		w.pay(w.Shop.RepairPrice, NoCard)
		w.repair(w.Shop.RepairHealth)
	case ChooseNextDay:
		w.Day, w.Clock, w.Phase = w.Day+1, 0, PhasePlaying
		w.emit(Event{Type: EventDayStart, Pos: skyCentre, Count: w.Day})
	case ChooseEndless:
		w.Phase = PhaseShop
	case ChooseRetire:
		w.end()
	default:
		w.Shop.Bought = w.Shop.Offers[c-ChooseCard0]
		w.Cards.add(w.Shop.Bought)
		w.pay(w.Shop.CardPrice, w.Shop.Bought)
	}
}

func (w *World) pay(fruit int, card Card) {
	w.Fruit -= fruit
	w.emit(Event{Type: EventBuy, Pos: skyCentre, Amount: fruit, Count: int(card)})
}

// inStock reports whether the shop could offer a card for tomorrow.
func (w *World) inStock(c Card) bool {
	needs := cards[c].needs
	return !w.Cards.Has(c) && (needs == NoKind || w.Forecast.Kinds.Has(needs))
}

// Grant hands over a card for nothing, if the shop could be offering it, to measure what it is worth.
func (w *World) Grant(card Card) {
	if w.Phase == PhaseShop && w.inStock(card) {
		w.Cards.add(card)
		w.Tampered = true
	}
}
