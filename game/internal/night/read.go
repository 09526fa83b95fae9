package night

import (
	"strconv"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

// A reader puts a world at night into a model.
type reader struct {
	*model
	w *sim.World
}

func read(w *sim.World, carried spot) *model {
	r := reader{&model{}, w}
	r.readLedger()
	r.readTomorrow()
	r.readBosses()
	r.readPurse()
	r.readButtons()
	r.readHand(carried)
	for i := range r.offers {
		r.readOffer(i)
	}
	r.readBeds(carried)
	if r.portable(carried) {
		r.entries[carried].verb = text.Format("{#action}put back")
	}
	return r.model
}

// offerAction has a spot's press give a command. If the rules would not allow it, that is for want of fruit or else for the given reason.
func (r reader) offerAction(e *entry, verb text.Message, cmd sim.Command, otherwise text.Message) {
	e.command, e.price = cmd, r.w.Price(cmd)
	e.verb = text.Format(verb, text.Int("refund", -e.price))
	switch {
	case r.w.Allows(cmd):
	case e.price > r.w.Fruit:
		e.refusal = text.Plural{"Needs {count} more fruit"}.Format(e.price - r.w.Fruit)
	default:
		e.refusal = otherwise.String()
	}
}

func (r reader) readLedger() {
	today, due := &r.w.Today, r.w.Forecast.Ration
	r.harvest, r.ration, r.short = figures(today.Harvest), figures(due), today.Harvest < due
	ration := brief("ration", today.Ration)
	past := text.Format("You met today's ration of {ration}.", ration)
	r.verdict = text.Format("met {ration}", ration)
	if r.hungry = !today.Fed(); r.hungry {
		r.verdict = text.Format("short of {ration}", ration)
		past = text.Plural{"You fell short of today's {ration}, and hunger cost {count} health."}.Format(today.Hunger, ration)
	}
	ahead := text.Format("A harvest like today's would meet tomorrow's.")
	switch {
	case 10*today.Harvest < due:
		ahead = text.Format("Tomorrow needs far more than today's harvest.")
	case r.short:
		more := ((due-today.Harvest)*100 + today.Harvest - 1) / today.Harvest
		ahead = text.Format("Tomorrow needs {percent}% more than you harvested.", text.Int("percent", more))
	}
	r.entries[atLedger] = entry{
		name: ui.Named("Ration"), value: r.ration,
		title: text.Format("The city must eat"), aside: text.Format("Score {points}", brief("points", r.w.Score)),
		text:    text.Sentences(past, ahead, text.Plural{"A shortfall costs up to {count} health."}.Format(r.w.Rules.Ration.Hunger)),
		touches: r.bedsWhere(func(b *sim.Bed) bool { return b.Kind.Role() == sim.RoleCrop }),
	}
}

func (r reader) readTomorrow() {
	f, e := &r.w.Forecast, &r.entries[atTomorrow]
	day, weather := text.Int("day", f.Day), describe.WeatherTitle(f.Weather)
	*e = entry{
		name: ui.Named("Tomorrow"), value: weather.String(),
		title: text.Format("Tomorrow is day {day}: {weather:lower}", day, text.Msg("weather", weather)),
		text:  describe.WeatherText(f.Weather).String(),
	}
	if f.Boss != nil {
		boss := text.Msg("boss", describe.Title(f.Boss))
		e.value, e.title = text.Format("the {boss}", boss), text.Format("Tomorrow is day {day}: the {boss:lower}", day, boss)
		e.text = text.Sentences(text.Format("A boss."), describe.BossText(f.Boss))
	}
	var fresh []string
	for kind := range r.w.Unmet().All() {
		if kind != f.Boss {
			fresh = append(fresh, describe.Title(kind).String())
		}
	}
	e.text = text.Sentences(e.text,
		text.Plural{"About {count} meteor will fall.", "About {count} meteors will fall."}.Format(f.Meteors),
		text.If(len(fresh) > 0, "New: {kinds}.", text.Str("kinds", text.Commas(fresh...))))
}

var bossDates = [bossCount]struct{ later, tomorrow text.Message }{
	{"Boss on day {day}", "Boss tomorrow"},
	{"Finale on day {day}", "Finale tomorrow"},
}

func (r reader) readBosses() {
	f, season := &r.w.Forecast, r.w.Rules.Season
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
		e := titled(describe.Title(kind), text.Sentences(describe.BossText(kind), text.Format("Break it by nightfall, or it strikes the city.")))
		e.value, e.aside = b.when, b.when
		r.bosses[i], r.entries[atBoss+spot(i)] = b, e
	}
}

func (r reader) readPurse() {
	w, pay := r.w, &r.w.Market.Pay
	r.fruit, r.interest = w.Fruit, w.Interest(w.Fruit)
	r.entries[atPurse] = entry{
		name: ui.Named("Fruit"), value: strconv.Itoa(w.Fruit), title: text.Format("Fruit to spend"),
		aside: text.Format("Today brought {fruit}", text.Int("fruit", pay.Wage+pay.Harvests+pay.Bonus+pay.Interest)),
		text: text.Lines(
			text.Format("Wage {wage}, earned by day {harvests}, beating the ration {bonus}, interest {interest}.",
				text.Int("wage", pay.Wage), text.Int("harvests", pay.Harvests), text.Int("bonus", pay.Bonus), text.Int("interest", pay.Interest)),
			text.Plural{"Every {count} left unspent earns 1 more by tomorrow night, up to {most}."}.Format(
				w.Rules.Pay.InterestEvery, text.Int("most", w.Interest(sim.MostPoints)))),
	}
}

func (r reader) readButtons() {
	w := r.w
	r.health, r.maxHealth = w.City.Health, w.City.MaxHealth
	button := func(s spot, label, verb text.Message, choice sim.Choice, otherwise text.Message, note string) *entry {
		e := &r.entries[s]
		*e = titled(label, note)
		r.offerAction(e, verb, sim.Command{Choice: choice}, otherwise)
		return e
	}
	button(atReroll, "Reroll", "{#action}reroll", sim.ChooseReroll, "", text.Format(
		"Hang out new seeds and cards, but for those that you hold. Each reroll tonight costs more, and what you did before it can no longer be undone.")).priced = true
	button(atUndo, "Undo", "{#action}undo", sim.ChooseUndo, "Nothing to undo", text.Format(
		"Take back your last purchase, sale, swap or mending, at no cost. You can go back as far as the last reroll."))
	mend := button(atMend, "Mend", "{#action}mend", sim.ChooseRepair, "", text.Sentences(
		text.Plural{"Give the city back {count} health."}.Format(w.Rules.Market.MendHealth),
		text.Format("Today it lost {sky} to the sky and {hunger} to hunger. When it has none, the season is lost.",
			text.Int("sky", w.Today.Struck), text.Int("hunger", w.Today.Hunger))))
	mend.aside, mend.priced = text.Format("The city has {health} of {most}", text.Int("health", r.health), text.Int("most", r.maxHealth)), true
	if r.health == r.maxHealth {
		mend.refusal = text.Format("The city is whole")
	}
	tomorrow := &r.entries[atTomorrow]
	button(atNextDay, "Next day", "{#action}begin", sim.ChooseNextDay, "", tomorrow.text).title = tomorrow.title
	if r.spots = atFinish; w.Allows(sim.Command{Choice: sim.ChooseRetire}) {
		button(atFinish, "Finish", "{#action}finish", sim.ChooseRetire, "", text.Format("End the season here, and keep its score."))
		r.spots++
	}
}

func (r reader) bedsWhere(test func(*sim.Bed) bool) (found beds) {
	for i := range found {
		found[i] = test(&r.w.Beds[i])
	}
	return found
}

// titled returns an entry whose widget and note have the same name.
func titled(title text.Message, note string, args ...text.Arg) entry {
	name := ui.Named(title, args...)
	return entry{name: name, title: name.Caption, text: note}
}

// brief is points in a message, in no more than seven characters.
func brief(name string, points int) text.Arg { return text.Short(name, points, shortFrom) }

// figures is brief by itself.
func figures(points int) string { return string(draw.AppendShort(nil, points, shortFrom)) }

const shortFrom = 1_000_000
