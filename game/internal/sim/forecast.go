package sim

// Weather bends one day of a season.
type Weather uint8

// The weathers.
const (
	WeatherClear Weather = iota
	WeatherGale
	WeatherDrought
	WeatherBloom
	WeatherHail
	weatherEnd
)

// WeatherCount is the length of an array indexed by weather.
const WeatherCount = int(weatherEnd)

var weathers = [weatherEnd]struct{ title, text string }{
	WeatherClear:   {"Clear", "A still evening."},
	WeatherGale:    {"Gale", "Meteors drift far to the side."},
	WeatherDrought: {"Drought", "Thirsty plants wilt sooner."},
	WeatherBloom:   {"Bloom", "Plants sprout thick and fast."},
	WeatherHail:    {"Hail", "More meteors, but slower ones."},
}

// Title returns the weather's heading.
func (w Weather) Title() string { return weathers[w].title }

// Text says what the weather does.
func (w Weather) Text() string { return weathers[w].text }

// weathered returns percent on a day of that weather, and 100 on any other.
func (f *Forecast) weathered(weather Weather, percent int) int {
	if f.Weather != weather {
		return 100
	}
	return percent
}

// Forecast is what a day will bring.
type Forecast struct {
	Day     int
	Weather Weather
	Boss    Kind      // or NoKind
	Bosses  [2]Kind   // of the week: the lesser and the finale, where they are known beforehand
	Ration  int       // the harvest that is due by nightfall; 0 where the city does not eat
	Meteors int       // about how many will fall
	Kinds   Set[Kind] // all that may appear
	New     Set[Kind] // those that no earlier day had, two at most; or a dusk's guests
}

// mostMeteorsAMinute caps the rate of endless days, far beyond what anyone can pop.
const mostMeteorsAMinute = 600

// plainForecast works out a day from the numbers and the pool, with the mother comet on every seventh.
func (w *World) plainForecast(day int) Forecast {
	f := Forecast{Day: day, Kinds: w.preset.cast}
	r := w.stream(day, streamForecast)
	switch w.Options.Mode {
	case ModeDusk:
		f.New = w.guests(&r)
		f.Kinds = f.Kinds.With(f.New)
	case ModeSeason:
		f.Kinds = w.kindsWhere(func(s *kindSpec) bool { return s.day > 0 && s.day <= day })
		if day > 1 {
			f.New = w.kindsWhere(func(s *kindSpec) bool { return s.day == day })
		}
		if day%SeasonDays == 0 {
			f.Boss = KindMotherComet
			break
		}
		if f.Kinds = f.Kinds.Without(SetOf(KindMotherComet)); day > 2 {
			f.Weather = Weather(r.Below(int(weatherEnd)))
		}
	}
	f.Meteors = w.meteorsOf(&f)
	return f
}

// meteorsOf returns how many meteors a day of that number and weather brings.
func (w *World) meteorsOf(f *Forecast) int {
	sky, rate := &w.Rules.Sky, 0
	switch w.Options.Mode {
	case ModeDusk:
		rate = sky.DuskRate
	case ModeSeason:
		rate = sky.FirstRate + (sky.LastRate-sky.FirstRate)*(min(f.Day, SeasonDays)-1)/(SeasonDays-1) +
			sky.EndlessRate*max(0, f.Day-SeasonDays)
	}
	rate = rate * w.difficulty().Rate * f.weathered(WeatherHail, w.Rules.Weather.HailRate) / (100 * 100)
	rate = rate * w.gunnerPercent() / 100
	return min(rate, mostMeteorsAMinute) * int(w.Length/Second) / 60
}

// guests picks a meteor, a plant and a creature from the wider cast, so that no two dusks are alike.
func (w *World) guests(r *Rand) Set[Kind] {
	welcome := w.kindsWhere(func(s *kindSpec) bool { return s.guest })
	return SetOf(
		draw(r, welcome.Among(w.kindsWhere((*kindSpec).isMeteor))),
		draw(r, welcome.Among(w.kindsWhere((*kindSpec).isPlant))),
		draw(r, welcome.Among(w.kindsWhere((*kindSpec).isCreature))),
	)
}
