package sim

// Tomorrow is one of the two days that a night offers.
type Tomorrow struct {
	Weather *Weather `json:"weather,omitzero"`
	Prize   Prize    `json:"prize,omitzero"` // for feeding the city on it
}

// Prize is fruit, or a card that the next market gives away.
type Prize struct {
	Fruit int   `json:"fruit,omitzero" range:"0 1e6"`
	Card  *Card `json:"card,omitzero"`
}

// The places in Market.Tomorrows.
const (
	PlainDay = iota
	HardDay
)

// Outlook returns the forecast as it would be with one of Market.Tomorrows. It is for showing, and no rule asks.
func (w *World) Outlook(choice int) Forecast {
	trial := *w // a forecast only reads
	trial.Market.Tomorrow = choice
	w.edition.forecast(&trial, w.Forecast.Day)
	return trial.Forecast
}

// offerTomorrows draws a plain day and a hard one, neither of them today's again unless that was clear.
func (w *World) offerTomorrows(today *Weather) {
	m, day, rules := &w.Market, w.Day+1, &w.Rules.Market
	r := w.stream(day, streamTomorrow)
	for choice := range m.Tomorrows {
		m.Tomorrows[choice] = Tomorrow{Weather: draw(&r, w.Rules.Pool.Days.Where(func(d *Weather) bool {
			return d.day <= day && bit(d.hard) == choice && (d != today || d.Plain())
		}))}
	}
	hard := &m.Tomorrows[HardDay]
	if hard.Weather == nil {
		return
	}
	if r.Chance(rules.CardPrizes) {
		hard.Prize.Card = draw(&r, w.cardStock().Without(m.cards()).Where(func(c *Card) bool { return c.rarity != Common }))
	}
	if hard.Prize.Card == nil {
		hard.Prize.Fruit = rules.Prize + rules.PrizeRise*min(day, w.SeasonDays())
	}
}

// awardPrize hands over what a hard day has won. A card takes the last place on the stall that is not held; one
// that cannot be had or used is paid for instead.
func (w *World) awardPrize() {
	m := &w.Market
	if card := m.Won.Card; card != nil && w.cardStock().Has(card) {
		for i := Offers - 1; i >= SeedOffers; i-- {
			if o := &m.Offers[i]; o.Card == card || !o.Held && !m.Sells(card) {
				*o = Offer{Card: card, Free: true}
				return
			}
		}
	}
	if m.Won.Card != nil {
		m.Won = Prize{Fruit: w.listPrice(m.Won.Card)}
	}
	w.Fruit = min(w.Fruit+m.Won.Fruit, mostFruit)
}

// inviteCaller brings one on some nights: never the first or two in a row, and none that has called before.
func (w *World) inviteCaller(calledLastNight bool) {
	r := w.stream(w.Day, streamCaller)
	if w.Day == 1 || calledLastNight || !r.Chance(w.Rules.Market.Callers) || w.Hand.size-len(w.Hand.Slotted()) >= MaxHeld-MaxSlots {
		return
	}
	w.Market.Caller = draw(&r, w.Rules.Pool.Cards.Without(w.Market.Called).Where(func(c *Card) bool {
		return c.suit == SuitCaller && w.Suits(c) && w.bargainPrice(c) <= w.Fruit
	}))
	w.Market.Called.add(w.Market.Caller)
}

func (w *World) bargainPrice(caller *Card) int { return w.Rules.Value(&caller.orNone().Thing, "price") }

// accept takes the caller's bargain, which is a card that fills no slot.
func (w *World) accept() {
	caller := w.Market.Caller
	w.Market.Caller = nil
	w.Hand.keep(caller)
	if held := w.Hand.Find(caller.Name); held != nil {
		s := w.enterScope(atBed(packetBed), 0)
		s.runCard(held, onAccepted)
		s.leave()
	}
}
