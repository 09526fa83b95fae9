package night

import (
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
)

// readTomorrow reads the two forecasts, or the only one.
func (r reader) readTomorrow() {
	w := r.w
	if !w.WouldAllow(chooseForecast(1 - w.Market.Tomorrow)) {
		r.rest, r.entries[atTomorrow] = atTomorrow, r.explainDay(&w.Forecast)
		e := &r.entries[atTomorrow]
		e.text = text.Sentences(e.text, text.If(r.grafting && w.Forecast.Ration > 0, "The ration is {ration}.", brief("ration", w.Forecast.Ration)))
		return
	}
	r.rest = atForecast + spot(w.Market.Tomorrow)
	for i, tomorrow := range w.Market.Tomorrows {
		outlook := w.Outlook(i)
		f, e := &r.forecasts[i], &r.entries[atForecast+spot(i)]
		*f, *e = forecast{tomorrow, figures(outlook.Ration), i == w.Market.Tomorrow}, r.explainDay(&outlook)
		e.name, e.value = ui.Named([...]text.Message{sim.PlainDay: "Plain day", sim.HardDay: "Hard day"}[i]), describe.WeatherTitle(f.Weather).String()
		e.aside, e.text = text.Format("Ration {ration}", brief("ration", outlook.Ration)), text.Lines(e.text, r.prizeOnShow(f.Prize))
		if f.chosen {
			e.value = text.Format("{weather}, chosen", text.Str("weather", e.value))
		} else {
			e.title = text.Format("Or choose: {weather:lower}", text.Msg("weather", describe.WeatherTitle(f.Weather)))
			r.offerAction(e, "{#action}choose this day", chooseForecast(i), "")
		}
	}
}

func chooseForecast(i int) sim.Command {
	return sim.Command{Choice: sim.ChooseForecast, Item: uint8(i)}
}

func (r reader) explainDay(f *sim.Forecast) entry {
	day, weather := text.Int("day", f.Day), text.Msg("weather", describe.WeatherTitle(f.Weather))
	e := entry{
		name: ui.Named("Tomorrow"), value: describe.WeatherTitle(f.Weather).String(),
		title: text.Format("Tomorrow is day {day}: {weather:lower}", day, weather), text: describe.WeatherText(f.Weather, r.w.Rules),
	}
	switch boss := text.Msg("boss", describe.Title(f.Boss)); {
	case f.Boss == nil:
	case r.grafting: // where a boss has weather too, and its own note says the rest
		e.value, e.title = text.Format("the {boss}", boss), text.Format("Tomorrow is day {day}: the {boss:lower}", day, boss)
		e.text = text.Sentences(text.Format("{weather}: {effect}", weather, text.Str("effect", e.text)), text.Format("A boss comes."))
	default:
		e.value, e.title = text.Format("the {boss}", boss), text.Format("Tomorrow is day {day}: the {boss:lower}", day, boss)
		e.text = text.Sentences(text.Format("A boss."), describe.BossText(f.Boss))
	}
	var fresh []string
	for kind := range f.New.Without(r.w.Seen).All() {
		if kind != f.Boss {
			fresh = append(fresh, describe.Title(kind).String())
		}
	}
	if f.Meteors > 0 {
		e.text = text.Sentences(e.text, text.Plural{"About {count} meteor will fall.", "About {count} meteors will fall."}.Format(f.Meteors))
	}
	e.text = text.Sentences(e.text, text.If(len(fresh) > 0, "New: {kinds}.", text.Str("kinds", text.Commas(fresh...))))
	return e
}

func (r reader) prizeOnShow(p sim.Prize) string {
	switch {
	case p.Card != nil:
		return text.Format("Feed the city to win {card}: {effect}", text.Msg("card", describe.CardTitle(p.Card)), text.Str("effect", describe.CardText(p.Card, r.w.Rules)))
	case p.Fruit > 0:
		return text.Plural{"Feed the city on this day to win {count} pearl.", "Feed the city on this day to win {count} pearls."}.Format(p.Fruit)
	}
	return ""
}

var bossDates = [bossCount]struct{ later, tomorrow text.Message }{
	{"Boss on day {day}", "Boss tomorrow"},
	{"Final boss: day {day}", "Final boss tomorrow"},
}

func (r reader) readBosses() {
	w := r.w
	f, season := &w.Forecast, w.Season()
	for i, kind := range f.Bosses {
		first := season.DayOf(kind.Traits().Tier)
		if kind == nil || first == 0 {
			continue
		}
		day := (f.Day-1)/season.Days()*season.Days() + first
		b := boss{kind: kind, when: text.Format(bossDates[i].later, text.Int("day", day)), tomorrow: day == f.Day, past: day < f.Day}
		if b.tomorrow {
			b.when = bossDates[i].tomorrow.String()
		}
		stake := text.Format("Beat it by nightfall, or it strikes the city.")
		if r.grafting && kind.Traits().Tier == sim.TierFinale {
			stake = text.Format("Beat it by nightfall, or the season is lost.")
		}
		e := titled(describe.Title(kind), text.Sentences(describe.BossText(kind), stake))
		if prize := w.Rules.Own(kind.Prize()); w.Rules.Pool.Cards.Has(prize) && !w.Hand.Has(prize) && !b.past {
			b.prize, e.text = prize, text.Sentences(e.text,
				text.Format("Its prize is the {prize}: {effect}", text.Msg("prize", describe.CardTitle(prize)), text.Str("effect", describe.CardText(prize, w.Rules))))
		}
		if e.value, e.aside = b.when, b.when; !b.past || !r.grafting {
			r.bosses[i], r.entries[atBoss+spot(i)] = b, e
		}
	}
	if !r.shows(atBoss) {
		r.places[atBoss+1].Y = r.places[atBoss].Y + r.places[atBoss].H/2
	}
}
