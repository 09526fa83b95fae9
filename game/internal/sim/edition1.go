package sim

// This file and edition1_*.go hold what only edition 1 needs. Players' replays depend on every line.

var firstEdition = edition{
	lessons:  firstLessons,
	open:     (*World).openGarden,
	forecast: func(w *World, day int) { w.plainForecast(day, [2]*Kind{1: w.Rules.Cast.Boss}) },
	morning:  func(*World) {},
	formation: func(w *World) (int, Vec) {
		sky := &w.Rules.Sky
		size := w.sky.Between(sky.LeastGroup, sky.MostGroup) + (min(w.Day, w.SeasonDays())-1)*sky.GroupGrowth/(w.SeasonDays()-1)
		return size, Vec{Px(w.sky.Below(Width)), Px(w.sky.Between(260, 400))}
	},
	pinches:   func(*World, int, Vec) int { return 1 },
	doneEarly: func(*World) bool { return false },
	sow:       (*World).sowWild,
	earn: func(w *World, seen Vec) {
		w.dropDust(seen)
		w.blast(seen, w.blastOfPop())
	},
	gathered: func(w *World, harvest Event) {
		w.Fruit += harvest.Count
		w.repair(w.Rules.City.Repair)
	},
	settle:   func(*World) {},
	openShop: (*World).openStall,
	allows:   (*World).stallAllows,
	buy:      (*World).buyAtStall,
	hash:     (*World).firstHash,
}

// Shop is what edition 1 sells between two days. Prices are in fruit.
type Shop struct {
	Offers       [3]*Card `json:"offers"` // nil where none is left to offer
	Bought       *Card    `json:"bought"` // one card a night at most
	CardPrice    int      `json:"card_price" range:"0 2e9"`
	RepairPrice  int      `json:"repair_price"`
	RepairHealth int      `json:"repair_health"`
}

func (w *World) openStall() {
	prices := &w.Rules.Shop
	w.Shop = Shop{
		CardPrice:   prices.CardPrice + prices.CardRise*w.Hand.size,
		RepairPrice: prices.RepairPrice, RepairHealth: prices.RepairHealth,
	}
	stock := w.Rules.Pool.Cards.Without(w.Hand.Cards()).Where(func(c *Card) bool {
		return c.Needs() == nil || w.Forecast.Kinds.Has(c.Needs())
	})
	r := w.stream(w.Day, streamShop)
	for i := range w.Shop.Offers {
		w.Shop.Offers[i] = draw(&r, stock)
		stock = stock.Without(SetOf(w.Shop.Offers[i]))
	}
}

func (w *World) stallAllows(cmd Command) bool {
	switch c := cmd.Choice; c {
	case ChooseCard0, ChooseCard1, ChooseCard2:
		return w.Shop.Bought == nil && w.Shop.Offers[c-ChooseCard0] != nil && w.Fruit >= w.Shop.CardPrice
	case ChooseRepair:
		return w.City.Health < w.City.MaxHealth && w.Fruit >= w.Shop.RepairPrice
	}
	return false
}

func (w *World) buyAtStall(cmd Command) {
	if cmd.Choice == ChooseRepair {
		w.pay(w.Shop.RepairPrice, nil)
		w.repair(w.Shop.RepairHealth)
		return
	}
	w.Shop.Bought = w.Shop.Offers[cmd.Choice-ChooseCard0]
	w.Hand.take(Held{Card: w.Shop.Bought})
	w.pay(w.Shop.CardPrice, w.Shop.Bought)
}

const secondDawn = "second-dawn"

// risen reports whether the second dawn is used up, which is the only count that a card of edition 1 keeps.
func (w *World) risen() bool {
	held := w.Hand.Find(secondDawn)
	return held != nil && held.Count > 0
}
