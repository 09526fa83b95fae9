package sim

// Edition 3 is the game of grafts and towns: the sky forgives, hunger does not, and each night chooses tomorrow.

var thirdEdition = edition{
	gardeners: true,
	grafts:    true,
	open:      (*World).openTown,
	forecast:  (*World).townForecast,
	morning:   (*World).rouseGarden,
	formation: (*World).thinningFormation,
	sow:       secondEdition.sow,
	pinches:   (*World).earnedPinches,
	earn:      (*World).earnDust,
	gathered:  (*World).sellHarvest,
	doneEarly: (*World).triumph,
	shortfall: (*World).healthAtRisk,
	settle:    (*World).settleTown,
	openShop:  (*World).openFair,
	allows:    (*World).marketAllows,
	buy:       (*World).trade,
	hash:      (*World).secondHash,
}

// openTown plants the gardener's beds and the packet wherever the town's ground takes them.
func (w *World) openTown() {
	if w.Options.Mode == ModeSeason {
		for bed, b := range w.Rules.Card(w.Options.Gardener).StartingBeds() {
			w.plantNear(b, bed)
		}
		packet := w.Packets()[w.Options.Opening]
		for i := range w.modify(statPacket, subject{}, 1) {
			w.plantNear(Bed{Kind: packet.Seed, Level: 1}, packetBed-i)
		}
		w.Hand.take(Held{Card: packet.Card})
		if w.Options.Daily {
			w.graftDaily()
		}
		w.townForecast(w.Day)
	}
	w.Today.Ration = w.Forecast.Ration
	w.rouseGarden()
	w.openGarden()
}

func (w *World) plantNear(b Bed, wanted int) {
	if bed := w.freeBedFor(b.Kind, wanted); bed != NoBed && b.Kept() {
		w.Beds[bed] = b
	}
}

// graftDaily gives the daily's short season a garden that is under way: a guard with a scion, and a purse.
func (w *World) graftDaily() {
	r := w.stream(0, streamDaily)
	stock := draw(&r, w.kindsWhere(func(t *Traits) bool { return t.Staple }))
	scion := draw(&r, w.kindsWhere(func(t *Traits) bool { return t.Role == RoleCrop }).Where(stock.Bears))
	w.plantNear(Bed{Kind: stock, Level: 1, Scion: scion}, packetBed+1)
	w.Fruit = w.Rules.Daily.Purse
}

// townForecast is a season's day in its town, in the weather that the night chose.
func (w *World) townForecast(day int) {
	f := &w.Forecast
	if w.Options.Mode != ModeSeason {
		w.plainForecast(day, [2]*Kind{})
		return
	}
	tier, sky := w.season.BossOn(day), &w.Rules.Sky
	*f = Forecast{Day: day, Weather: w.Rules.weathers[1], Bosses: w.drawBosses((day - 1) / w.SeasonDays())}
	if chosen := w.Market.Tomorrows[w.Market.Tomorrow].Weather; chosen != nil {
		f.Weather = chosen
	}
	if tier != NoTier {
		f.Boss = f.Bosses[tier-TierLesser]
	}
	w.watch(&f.Weather.Thing)
	all, today := w.arrivals(day)
	dated := w.Rules.Pool.Kinds.Where(func(k *Kind) bool { return k.traits.Day == 1 || k.traits.Day > 1 && (k.Modded || !k.flies()) })
	sent := w.Rules.Pool.Kinds.Where(func(k *Kind) bool { return w.modify(statComes, subject{kind: k}, 0) != 0 })
	f.Kinds = all.With(sent).With(dated.Where(func(k *Kind) bool { return k.traits.Day <= day })).With(SetOf(f.Boss))
	f.New = today.With(sent).With(dated.Where(func(k *Kind) bool { return day > 1 && k.traits.Day == day })).With(SetOf(f.Boss))
	f.Ration = w.ration(day)
	f.Meteors = w.modify(statRate, subject{}, w.meteorsOn(day)) * [...]int{100, TierLesser: sky.LesserRate, TierFinale: sky.FinaleRate}[tier] / 100
}

// settleTown settles the ration, and hands over what the day has won.
func (w *World) settleTown() {
	m := &w.Market
	w.trigger(onNightfall, subject{})
	w.emptyDistricts()
	w.Today.Weather, w.Today.Hard, m.Won = w.Forecast.Weather, m.Tomorrow == HardDay, Prize{}
	if w.Today.Fed() {
		m.Won = m.Tomorrows[m.Tomorrow].Prize
	}
	m.Tomorrows, m.Tomorrow = [2]Tomorrow{}, PlainDay
	if prize := w.Rules.Own(w.Forecast.Boss.Prize()); w.Today.Broken && w.Rules.Pool.Cards.Has(prize) && !w.Hand.Has(prize) && w.City.Health > 0 {
		w.Hand.keep(prize)
		w.emit(Event{Type: EventPrize, Kind: w.Forecast.Boss, Card: prize, Pos: skyCentre})
	}
}

// openFair is openMarket with the day's prize, two tomorrows and perhaps a caller.
func (w *World) openFair() {
	m := &w.Market
	called := m.CalledOn == w.Day-1
	m.Caller, m.Bought = nil, 0
	for i := range m.Offers {
		m.Offers[i].Free = m.Offers[i].Free && m.Offers[i].Held
	}
	w.openMarket()
	w.awardPrize()
	w.offerTomorrows(w.Today.Weather)
	if w.inviteCaller(called); m.Caller != nil {
		m.CalledOn = w.Day
	}
	w.townForecast(w.Forecast.Day)
	w.forgetDeals()
}
