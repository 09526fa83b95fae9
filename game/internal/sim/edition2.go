package sim

// Edition 2 is the game of a kept garden: stardust must be earned, the city must eat, and the night is a market.
// Players' replays depend on every line.

var secondEdition = edition{
	gardeners: true,
	lessons:   secondLessons,
	open:      (*World).openKeptGarden,
	forecast:  (*World).hungryForecast,
	morning:   (*World).rouseGarden,
	formation: (*World).thinningFormation,
	sow: func(w *World) {
		w.regrow()
		w.sowWild()
	},
	pinches:   (*World).earnedPinches,
	earn:      (*World).earnDust,
	gathered:  (*World).sellHarvest,
	doneEarly: (*World).triumph,
	shortfall: (*World).shareOfHunger,
	settle:    (*World).feedCity,
	openShop:  (*World).openMarket,
	allows:    (*World).marketAllows,
	buy:       (*World).trade,
	hash:      (*World).secondHash,
}

// hungryForecast is plainForecast with a ration, and with two bosses that are known from the season's start.
func (w *World) hungryForecast(day int) {
	f, days, bosses := &w.Forecast, w.SeasonDays(), w.Forecast.Bosses
	if w.Options.Mode == ModeSeason && (day%days == 1 || bosses[0] == nil) {
		bosses = w.drawBosses((day - 1) / days)
	}
	w.plainForecast(day, bosses)
	if w.Options.Daily { // whose garden is that of a season well under way
		f.Meteors = f.Meteors * w.Rules.Daily.Rate / 100
	}
	f.Meteors = w.modify(statRate, subject{}, f.Meteors)
	if w.Options.Mode == ModeSeason {
		sky := &w.Rules.Sky
		f.Ration, f.Bosses = w.ration(day), bosses
		f.Meteors = f.Meteors * [...]int{100, TierLesser: sky.LesserRate, TierFinale: sky.FinaleRate}[w.Rules.Season.BossOn(day)] / 100
	}
}

// thinningFormation sends smaller formations as the season goes on, so that there are more of them than one hand can pop.
func (w *World) thinningFormation() (size int, meeting Vec) {
	sky := &w.Rules.Sky
	size = w.sky.Between(sky.LeastGroup, sky.MostGroup)
	days := w.Rules.Season.Days()
	size -= (sky.Thinning*clamp(w.Day-2, 0, days-2)/(days-2) + w.sky.Below(100)) / 100
	meeting = Vec{Px(w.sky.Below(Width)), w.Rules.Stardust.Low.Percent(w.sky.Between(60, 95))}
	return w.use(statFormation, atBed(BedAt(meeting.X)), max(1, size)), meeting
}

// earnedPinches gives a pinch for each meteor of a chain after the first, or one for a lone meteor that is low;
// and one more above a kept plant that slows meteors.
func (w *World) earnedPinches(chain int, at Vec) int {
	o, pinches := w.plainPinches(chain, at)
	return w.modify(statPinches, o, pinches)
}

func (w *World) plainPinches(chain int, at Vec) (o subject, pinches int) {
	o = atBed(BedAt(at.X)).inChain(chain)
	o.low = w.Low(at)
	bell := w.slowerUnder(at.X)
	return o, max(chain-1, bit(o.low)) + bit(bell != nil && bell.Level > 0) + w.Sparks
}

func (w *World) earnDust(seen Vec) {
	w.blast(seen, w.blastOfPop())
	o, pinches := w.plainPinches(w.chain, seen)
	if bell := w.slowerUnder(seen.X); bell != nil {
		w.work(bell.Bed, 1)
	}
	w.Tally.LowPops += bit(o.low && o.chain == 1)
	w.shower(seen, w.use(statDustBed, o, int(o.bed)), w.use(statPinches, o, pinches))
	w.Sparks = 0
	if w.trigger(onHit, o); o.chain > 1 {
		w.trigger(onChain, o)
	}
}

// secondHash is firstHash and what edition 2 adds, where a zero counts for nothing. It is as frozen as firstHash: see [newState].
func (w *World) secondHash() hasher {
	h := w.firstHash()
	t, f, d, g := &w.Tally, &w.Forecast, &w.Today, &w.Gardener
	h.addSparse(bit(w.Starved), t.LowPops, t.Guarded, t.BestFruit, f.Ration, f.Boss.ID(), f.Bosses[0].ID(), f.Bosses[1].ID())
	h.addSparse(d.Harvest, d.Ration, d.Fruit, d.Struck, d.Hunger, bit(d.Broken))
	h.addSparse(w.Tutorial.Step, int(w.Tutorial.age))
	h.addSparse(g.Queue[:g.Queued]...)
	h.addSparse(g.Queued, w.Market.Rerolls, w.history.count)
	for _, held := range w.Hand.All() {
		h.addSparse(held.Card.ID(), held.Count, int(held.When))
	}
	for bed := range Beds {
		b, p := &w.Beds[bed], &w.Plants[bed]
		h.addSparse(b.Kind.ID(), b.Level, b.Dust, int(b.fallow), b.Season, p.Level, p.Charge)
	}
	for _, o := range &w.Market.Offers {
		h.addSparse(o.Seed.ID(), o.Card.ID(), bit(o.Held), bit(o.Sold))
	}
	for i := range w.Meteors {
		m := &w.Meteors[i]
		h.addSparse(bit(m.Shut), int(m.clock))
	}
	for i := range w.Creatures {
		h.addSparse(w.Creatures[i].grown)
	}
	for i := range w.Shots {
		h.addSparse(bit(w.Shots[i].Bursts))
	}
	return h
}
