package sim

// Edition 2 is the game of a kept garden: stardust must be earned, the city must eat, and the night is a market.
// Players' replays depend on every line.

var secondEdition = edition{
	pool: func() Pool {
		return Pool{Kinds: upTo(kindEnd - 1), Cards: everyCard().Where(func(c Card) bool { return !cards[c].retired })}
	},
	leaves:    []Mode{ModeMeteors, ModeGarden},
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
	settle:    (*World).feedCity,
	openShop:  (*World).openMarket,
	allows:    (*World).marketAllows,
	buy:       (*World).trade,
	hash:      (*World).secondHash,
}

// LesserBossDay is the day of each week on which the lesser boss comes. The finale comes on the last.
const LesserBossDay = 4

// hungryForecast is plainForecast with a ration, and with two bosses a week that are known from its start.
func (w *World) hungryForecast(day int) Forecast {
	f := w.plainForecast(day)
	if w.Options.Daily { // whose garden is that of a season well under way
		f.Meteors = f.Meteors * w.Rules.Daily.Rate / 100
	}
	f.Meteors = w.bend(statRate, occasion{}, f.Meteors)
	if w.Options.Mode != ModeSeason {
		return f
	}
	f.Ration, f.Bosses, f.Boss = w.ration(day), w.Forecast.Bosses, NoKind
	if day%SeasonDays == 1 || f.Bosses[0] == NoKind {
		r := w.stream((day-1)/SeasonDays, streamBosses)
		for i, due := range [...]int{LesserBossDay, SeasonDays} {
			f.Bosses[i] = draw(&r, w.kindsWhere(func(s *kindSpec) bool { return s.Boss && s.day == due }))
		}
	}
	switch day % SeasonDays {
	case LesserBossDay:
		f.Boss, f.Weather = f.Bosses[0], WeatherClear
		f.Meteors = w.bend(statRate, occasion{}, w.meteorsOf(&f)) * w.Rules.Sky.LesserRate / 100
	case 0:
		f.Boss = f.Bosses[1]
		f.Meteors = f.Meteors * w.Rules.Sky.FinaleRate / 100
	}
	others := w.kindsWhere(func(s *kindSpec) bool { return s.Boss }).Without(SetOf(f.Boss))
	f.Kinds, f.New = f.Kinds.Without(others), f.New.Without(others)
	return f
}

// thinningFormation sends smaller formations as the season goes on, so that there are more of them than one hand can pop.
func (w *World) thinningFormation() (size int, meeting Vec) {
	sky := &w.Rules.Sky
	size = w.sky.Between(sky.LeastGroup, sky.MostGroup)
	size -= (sky.Thinning*clamp(w.Day-2, 0, SeasonDays-2)/(SeasonDays-2) + w.sky.Below(100)) / 100
	meeting = Vec{Px(w.sky.Below(Width)), w.Rules.Stardust.Low.Percent(w.sky.Between(60, 95))}
	return w.use(statFormation, occasion{bed: BedAt(meeting.X)}, max(1, size)), meeting
}

// earnedPinches gives a pinch for each meteor of a chain after the first, or one for a lone meteor that is low;
// and one more above a kept driftbell.
func (w *World) earnedPinches(chain int, at Vec) int {
	o, pinches := w.plainPinches(chain, at)
	return w.bend(statPinches, o, pinches)
}

func (w *World) plainPinches(chain int, at Vec) (o occasion, pinches int) {
	o = occasion{bed: BedAt(at.X), detail: detail{low: w.Low(at)}}.counting(chain)
	bell := w.driftbellUnder(at.X)
	return o, max(chain-1, bit(o.low)) + bit(bell != nil && bell.Level > 0)
}

func (w *World) earnDust(seen Vec) {
	w.blast(seen, w.blastOfPop())
	o, pinches := w.plainPinches(w.chain, seen)
	if bell := w.driftbellUnder(seen.X); bell != nil {
		w.work(bell.Bed, 1)
	}
	w.Tally.LowPops += bit(o.low && o.count() == 1)
	w.shower(seen, w.use(statDustBed, o, o.bed), w.use(statPinches, o, pinches))
	if w.tell(hit, o); o.count() > 1 {
		w.answerChain(o)
	}
}

// answerChain tells the plants, the boss and the cards of a chain.
func (w *World) answerChain(o occasion) {
	for bed := range w.Plants {
		if p := &w.Plants[bed]; p.Alive() && w.kinds[p.Kind].plant.chained != nil {
			w.kinds[p.Kind].plant.chained(w, p, o)
		}
	}
	w.provokeBoss(chained, o)
	w.tell(chained, o)
}

// secondHash is firstHash and what edition 2 adds. There a zero counts for nothing, so a later release may
// put a value at the end of any list, if it is zero wherever that release's new kinds and cards are absent.
func (w *World) secondHash() hasher {
	h := w.firstHash()
	t, f, d, g := &w.Tally, &w.Forecast, &w.Today, &w.Gardener
	h.addSparse(bit(w.Starved), t.LowPops, t.Guarded, t.BestFruit, f.Ration, int(f.Boss), int(f.Bosses[0]), int(f.Bosses[1]))
	h.addSparse(d.Harvest, d.Ration, d.Fruit, d.Struck, d.Hunger, bit(d.Broken))
	h.addSparse(w.Tutorial.Step, int(w.Tutorial.age))
	h.addSparse(g.Queue[:g.Queued]...)
	h.addSparse(g.Queued, w.Market.Rerolls, w.history.count)
	for _, held := range w.Hand.All() {
		h.addSparse(int(held.Card), held.Count, int(held.When))
	}
	for bed := range Beds {
		b, p := &w.Beds[bed], &w.Plants[bed]
		h.addSparse(int(b.Kind), b.Level, b.Dust, int(b.fallow), b.Season, p.Level, p.Charge)
	}
	for _, o := range &w.Market.Offers {
		h.addSparse(int(o.Seed), int(o.Card), bit(o.Held), bit(o.Sold))
	}
	for i := range w.Meteors {
		m := &w.Meteors[i]
		h.addSparse(bit(m.Shut), int(m.spell))
	}
	for i := range w.Creatures {
		h.addSparse(w.Creatures[i].grown)
	}
	for i := range w.Shots {
		h.addSparse(bit(w.Shots[i].Bursts))
	}
	return h
}
