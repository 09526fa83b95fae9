package sim

// Weather is the definition of a kind of day. Its rules hold from that day's forecast until its nightfall.
type Weather struct {
	Thing
	table *[]*Weather
	day   int // the first of a season on which it can come
	hard  bool
}

// Text returns the weather's words. They are shared, and must not be changed.
func (w *Weather) Text() *Text { return &w.text }

// Plain reports whether the weather changes nothing.
func (w *Weather) Plain() bool { return w.global.hooks == hookSet{} }

// Hard reports whether the weather is one that a prize is offered for.
func (w *Weather) Hard() bool { return w.hard }

// String returns the weather's name.
func (w *Weather) String() string { return w.Name }

// MarshalText returns the weather's name.
func (w *Weather) MarshalText() ([]byte, error) { return []byte(w.Name), nil }

// UnmarshalText reads a weather's name, and no more. See [Bind].
func (w *Weather) UnmarshalText(name []byte) error { return w.standIn(name) }

func (w *Weather) place() (*Thing, *[]*Weather) { return &w.Thing, w.table }

// Forecast is what a day will bring.
type Forecast struct {
	Day     int
	Weather *Weather   // never nil
	Boss    *Kind      // or nil
	Bosses  [2]*Kind   // of the season: the lesser and the finale, where they are known beforehand
	Ration  int        // the harvest that is due by nightfall; 0 where the city does not eat
	Meteors int        // about how many will fall
	Kinds   Set[*Kind] // all that may appear
	New     Set[*Kind] // those that no earlier day had; or a dusk's guests
}

// Unmet returns the kinds that the forecast calls new, but for those that have come early, as a boss can bring them.
func (w *World) Unmet() Set[*Kind] { return w.Forecast.New.Without(w.Seen) }

// mostMeteorsAMinute caps the rate of endless days, far beyond what anyone can pop.
const mostMeteorsAMinute = 600

// plainForecast works out a day from the numbers and the pool, given the bosses that there are to meet.
func (w *World) plainForecast(day int, bosses [2]*Kind) {
	f := &w.Forecast
	*f = Forecast{Day: day, Weather: w.Rules.weathers[1], Kinds: w.modeKinds()}
	r := w.stream(day, streamForecast)
	switch w.Options.Mode {
	case ModeDusk:
		f.New = w.guests(&r)
		f.Kinds = f.Kinds.With(f.New)
	case ModeSeason:
		if tier := w.Rules.Season.BossOn(day); tier != NoTier {
			f.Boss = bosses[tier-TierLesser]
		} else if weather := draw(&r, w.Rules.Pool.Days.Where(func(d *Weather) bool { return d.day <= day })); weather != nil {
			f.Weather = weather
		}
		f.Kinds = w.kindsWhere(func(t *Traits) bool { return t.Day > 0 && t.Day <= day }).With(SetOf(f.Boss))
		if day > 1 {
			f.New = w.kindsWhere(func(t *Traits) bool { return t.Day == day })
		}
		if day <= w.SeasonDays() {
			f.New.add(f.Boss)
		}
	}
	w.watch(&f.Weather.Thing)
	f.Meteors = w.meteorsOn(day)
}

// modeKinds returns the kinds that the mode always has.
func (w *World) modeKinds() Set[*Kind] {
	return w.kindsWhere(func(t *Traits) bool { return t.Modes.Has(w.Options.Mode) })
}

// meteorsOn returns how many meteors a day brings, in the weather that is forecast.
func (w *World) meteorsOn(day int) int {
	sky, days, rate := &w.Rules.Sky, w.Rules.Season.Days(), 0
	switch w.Options.Mode {
	case ModeDusk:
		rate = sky.DuskRate
	case ModeSeason:
		rate = sky.FirstRate + (sky.LastRate-sky.FirstRate)*(min(day, days)-1)/(days-1) + sky.EndlessRate*max(0, day-days)
	}
	rate = rate * w.difficulty().Rate * w.modify(statSkyRate, subject{}, 100) / (100 * 100)
	rate = rate * w.gunnerPercent() / 100
	return min(rate, mostMeteorsAMinute) * int(w.Length/Second) / 60
}

// guests picks a meteor, a plant and a creature from the wider cast, so that no two dusks are alike.
func (w *World) guests(r *Rand) Set[*Kind] {
	welcome := w.kindsWhere(func(t *Traits) bool { return t.Guest })
	return SetOf(draw(r, welcome.Among(w.Rules.meteors)), draw(r, welcome.Among(w.Rules.plants)), draw(r, welcome.Among(w.Rules.creatures)))
}
