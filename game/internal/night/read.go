package night

import (
	"cmp"
	"strconv"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
)

// A reader puts a world at night into a model.
type reader struct {
	*model
	w      *sim.World
	trials map[trial]idleness // which are slow, and asked for again and again
}

func newReader(w *sim.World) reader {
	if !w.Options.Edition.Grafts() {
		return readerOf(&model{layout: marketLayout()}, w)
	}
	return readerOf(&model{layout: townLayout(), grafting: true, grafts: w.Grafts}, w)
}

func readerOf(m *model, w *sim.World) reader { return reader{m, w, map[trial]idleness{}} }

func read(w *sim.World, s state) *model {
	r := newReader(w)
	r.readLedger()
	r.readTown()
	r.readTomorrow()
	r.readBosses()
	r.readPurse()
	r.readButtons(s.wasHurt)
	r.readStall()
	r.readHand(s.carried)
	r.readKeepsakes(s.page)
	r.readBeds(s.carried)
	r.readNews()
	r.readQuestion(s)
	return r.model
}

// offerAction has a spot's press give a command. If the rules would not allow it, that is for want of pearls or else for the given reason.
func (r reader) offerAction(e *entry, verb text.Message, cmd sim.Command, otherwise text.Message) {
	e.command, e.price = cmd, r.w.Price(cmd)
	e.verb, e.refusal = text.Format(verb, text.Int("refund", -e.price)), ""
	switch {
	case r.w.Allows(cmd):
	case e.price > r.w.Fruit && (otherwise == "" || r.w.WouldAllow(cmd)):
		e.refusal = text.Plural{"Needs {count} more pearl", "Needs {count} more pearls"}.Format(e.price - r.w.Fruit)
	default:
		e.refusal = cmp.Or(otherwise, "Not tonight").String()
	}
}

func (r reader) readLedger() {
	today, due := &r.w.Today, r.w.Forecast.Ration
	if today.Ration == 0 {
		return
	}
	r.harvest, r.ration, r.short = figures(today.Harvest), figures(due), today.Harvest < due
	ration := brief("ration", today.Ration)
	past := text.Format("You met today's ration of {ration}.", ration)
	r.verdict = text.Format("{#today's ration was}met {ration}", ration)
	if r.hungry = !today.Fed(); r.hungry {
		r.verdict = text.Format("{#today's harvest was}short of {ration}", ration)
		past = text.Plural{"You missed today's ration of {ration}. Hunger cost {count} health."}.Format(today.Hunger, ration)
	}
	ahead := text.Format("A harvest like today's is enough for tomorrow.")
	switch {
	case 10*today.Harvest < due:
		ahead = text.Format("Tomorrow needs far more than today's harvest.")
	case r.short:
		more := ((due-today.Harvest)*100 + today.Harvest - 1) / today.Harvest
		ahead = text.Format("Tomorrow needs {percent}% more than you harvested.", text.Int("percent", more))
	}
	stake := text.Plural{"Hunger costs up to {count} health."}.Format(r.w.Rules.Ration.Hunger)
	if r.grafting {
		stake = r.districtsAtStake()
		if r.hungry {
			past = text.Plural{"You missed today's ration of {ration}, and {count} district emptied.", "You missed today's ration of {ration}, and {count} districts emptied."}.Format(today.Emptied, ration)
		}
	}
	r.entries[atLedger] = entry{
		name: ui.Named("Ration"), value: r.ration,
		title: text.Format("The city must eat"), aside: text.Format("Score {points}", brief("points", r.w.Score)),
		text:    text.Sentences(past, ahead, stake),
		touches: r.bedsOf(sim.RoleCrop),
	}
}

// districtsAtStake says what a shortfall would cost tomorrow, which is more once the city has gone hungry.
func (r reader) districtsAtStake() string {
	atRisk := func(harvest int) int {
		w := *r.w
		w.Day, w.Today = w.Forecast.Day, sim.Day{Harvest: harvest, Ration: w.Forecast.Ration}
		return w.AtRisk()
	}
	least, most := atRisk(r.w.Forecast.Ration-1), atRisk(0)
	switch {
	case least == sim.Beds-r.w.City.Emptied():
		return text.Format("Another hungry day would empty the city.")
	case least == most:
		return text.Plural{"A hungry day empties {count} district for good.", "A hungry day empties {count} districts for good."}.Format(most)
	}
	return text.Plural{"A hungry day empties {least} to {count} districts for good."}.Format(most, text.Int("least", least))
}

func (r reader) readTown() {
	w := r.w
	if r.town = w.Town(); r.town == nil {
		return
	}
	e := titled(describe.CardTitle(r.town), text.Sentences(describe.TownRule(r.town, w.Rules), describe.CardNote(r.town, w.Rules)))
	for i := range r.emptied {
		r.emptied[i], e.touches[i] = w.City.Districts[i].Empty, w.Special(i)
	}
	e.aside = text.Format("No district is empty")
	if emptied := w.City.Emptied(); emptied > 0 {
		e.aside = text.Plural{"Hunger has emptied {count} of its {all} districts"}.Format(emptied, text.Int("all", sim.Beds))
	}
	e.value = e.aside
	r.entries[atTown] = e
}

func (r reader) readPurse() {
	w, pay := r.w, &r.w.Market.Pay
	r.pearls, r.interest, r.prizePearls = w.Fruit, w.Interest(w.Fruit), w.Market.Won.Fruit
	wage, day, bonus := text.Int("wage", pay.Wage), text.Int("harvests", pay.Harvests), text.Int("bonus", pay.Bonus)
	sums := text.Lines(
		text.Format("Wage {wage}, earned in play {harvests}, extra harvest {bonus}, interest {interest}.", wage, day, bonus, text.Int("interest", pay.Interest)),
		text.Plural{"Every {count} that you save earns 1 more by tomorrow night, up to {most}."}.Format(
			w.Rules.Pay.InterestEvery, text.Int("most", w.Interest(sim.MostPoints))))
	if r.grafting {
		sums = text.Sentences(text.Format("Wage: {wage}.", wage), text.If(pay.Bonus > 0, "For extra harvest: {bonus}.", bonus),
			text.If(pay.Harvests > 0, "Earned in play: {harvests}.", day), text.If(r.prizePearls > 0, "The hard day's prize: {prize}.", text.Int("prize", r.prizePearls)),
			text.Format("You keep what you do not spend. Spending never lowers the score."))
	}
	r.entries[atPurse] = entry{
		name: ui.Named("Pearls"), value: strconv.Itoa(w.Fruit), title: text.Format("Pearls to spend"), text: sums,
		aside: text.Format("Today brought {pearls}", text.Int("pearls", pay.Wage+pay.Harvests+pay.Bonus+pay.Interest+r.prizePearls)),
	}
}

func (r reader) readButtons(wasHurt bool) {
	w := r.w
	r.health, r.maxHealth = w.City.Health, w.City.MaxHealth
	button := func(s spot, label, verb text.Message, choice sim.Choice, otherwise text.Message, note string) *entry {
		e, cmd := new(titled(label, note)), sim.Command{Choice: choice}
		if r.offerAction(e, verb, cmd, otherwise); !w.WouldAllow(cmd) {
			return e
		}
		r.entries[s] = *e
		return &r.entries[s]
	}
	button(atReroll, "Reroll", "{#action}reroll", sim.ChooseReroll, "", text.Format(
		"Get new seeds and cards. Offers that you keep will stay. Each reroll tonight costs more, and you cannot undo what you did before it.")).priced = true
	button(atUndo, "Undo", "{#action}undo", sim.ChooseUndo, "Nothing to undo", text.Format(
		"Take back the last thing that you did tonight, at no cost. You can go back as far as the last reroll."))
	if wasHurt || !r.grafting {
		mend := button(atMend, "{#verb}Mend", "{#action}mend", sim.ChooseRepair, "", text.Sentences(
			text.Plural{"Give the city back {count} health."}.Format(w.Rules.Market.MendHealth), r.losses()))
		mend.aside, mend.priced = text.Format("The city has {health} of {most}", text.Int("health", r.health), text.Int("most", r.maxHealth)), true
		if r.health == r.maxHealth {
			mend.refusal = text.Format("The city is unhurt")
		}
	}
	tomorrow := &r.entries[r.rest]
	button(atNextDay, "Next day", "{#action}begin", sim.ChooseNextDay, "", tomorrow.text).title = tomorrow.title
	button(atFinish, "{#verb}Finish", "{#action}finish", sim.ChooseRetire, "", text.Format("End the season here, and keep its score."))
	if next, finish := &r.places[atNextDay], r.places[atFinish]; r.shows(atFinish) && finish.Y == next.Y {
		next.X, next.W = next.X+finish.W+4, next.W-finish.W-4
	}
}

func (r reader) losses() string {
	sky := text.Int("sky", r.w.Today.Struck)
	if !r.grafting {
		return text.Format("Today it lost {sky} to meteors and {hunger} to hunger. At 0 health, the season is lost.", sky, text.Int("hunger", r.w.Today.Hunger))
	}
	return text.Sentences(text.Format("Today it lost {sky} to meteors. At 0 health, the season is lost.", sky),
		text.If(r.w.City.Emptied() > 0, "Mending brings nobody back to an empty district."))
}

func (r reader) bedsWhere(test func(bed int) bool) (found beds) {
	for i := range found {
		found[i] = test(i)
	}
	return found
}

// bedsOf returns the beds that are kept for a role, or with none the wild ones.
func (r reader) bedsOf(role sim.Role) beds {
	return r.bedsWhere(func(i int) bool { return r.w.Beds[i].Kind.Role() == role })
}

// titled returns an entry whose widget and note have the same name.
func titled(title text.Message, note string, args ...text.Arg) entry {
	name := ui.Named(title, args...)
	return entry{name: name, title: name.Caption, text: note}
}

// brief is points in a message, in no more than seven characters.
func brief(name string, points int) text.Arg { return text.Short(name, points, shortFrom) }

// figures is brief by itself.
func figures(points int) string { return string(text.AppendShort(nil, points, shortFrom)) }

const shortFrom = 1_000_000
