package night

import (
	"fmt"
	"strings"

	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// A reader puts a world at night into a scene.
type reader struct {
	*scene
	w *sim.World
}

func read(w *sim.World, carried spot) *scene {
	r := reader{&scene{}, w}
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
		r.entries[carried].verb = "put back"
	}
	return r.scene
}

// charge has a spot's press give a command. If the rules would not allow it, that is for want of fruit or else for the given reason.
func (r reader) charge(e *entry, verb string, cmd sim.Command, otherwise string) {
	e.verb, e.command, e.price = verb, cmd, r.w.Price(cmd)
	switch {
	case r.w.Allows(cmd):
	case e.price > r.w.Fruit:
		e.refusal = fmt.Sprintf("Needs %d more fruit", e.price-r.w.Fruit)
	default:
		e.refusal = otherwise
	}
}

func (r reader) readLedger() {
	today, due := &r.w.Today, r.w.Forecast.Ration
	r.harvest, r.ration, r.short = brief(today.Harvest), brief(due), today.Harvest < due
	past := fmt.Sprintf("You met today's ration of %s.", brief(today.Ration))
	r.verdict = "met " + brief(today.Ration)
	if r.hungry = !today.Fed(); r.hungry {
		r.verdict = "short of " + brief(today.Ration)
		past = fmt.Sprintf("You fell short of today's %s, and hunger cost %d health.", brief(today.Ration), today.Hunger)
	}
	ahead := "A harvest like today's would meet tomorrow's."
	switch {
	case 10*today.Harvest < due:
		ahead = "Tomorrow needs far more than today's harvest."
	case r.short:
		ahead = fmt.Sprintf("Tomorrow needs %d%% more than you harvested.", ((due-today.Harvest)*100+today.Harvest-1)/today.Harvest)
	}
	r.entries[atLedger] = entry{
		label: "Ration", value: r.ration, title: "The city must eat", aside: "Score " + brief(r.w.Score),
		text:    fmt.Sprintf("%s %s A shortfall costs up to %d health.", past, ahead, r.w.Rules.Ration.Hunger),
		touches: r.bedsWhere(func(b *sim.Bed) bool { return b.Kind.Role() == sim.RoleCrop }),
	}
}

func (r reader) readTomorrow() {
	f := &r.w.Forecast
	what, text := f.Weather.Title(), f.Weather.Text()
	if f.Boss != sim.NoKind {
		what, text = "the "+f.Boss.Info().Title, "A boss. "+describe(f.Boss)
	}
	text += fmt.Sprintf(" About %d meteors will fall.", f.Meteors)
	var fresh []string
	for kind := range f.New.All() {
		if kind != f.Boss {
			fresh = append(fresh, kind.Info().Title)
		}
	}
	if len(fresh) > 0 {
		text += " New: " + strings.Join(fresh, ", ") + "."
	}
	r.entries[atTomorrow] = entry{label: "Tomorrow", value: what, title: fmt.Sprintf("Tomorrow is day %d: %s", f.Day, strings.ToLower(what)), text: text}
}

// describe leaves out of a boss's description what the night has said already.
func describe(boss sim.Kind) string { return strings.TrimPrefix(boss.Info().Description, "A finale. ") }

func (r reader) readBosses() {
	f := &r.w.Forecast
	week := (f.Day - 1) / sim.SeasonDays * sim.SeasonDays
	for i, day := range [bossCount]int{week + sim.LesserBossDay, week + sim.SeasonDays} {
		kind, rank := f.Bosses[i], [bossCount]string{"Boss", "Finale"}[i]
		b := boss{kind: kind, when: fmt.Sprintf("%s on day %d", rank, day), tomorrow: day == f.Day, past: day < f.Day}
		if b.tomorrow {
			b.when = rank + " tomorrow"
		}
		r.bosses[i] = b
		r.entries[atBoss+spot(i)] = entry{
			label: kind.Info().Title, value: b.when, title: kind.Info().Title, aside: b.when,
			text: describe(kind) + " Break it by nightfall, or it strikes the city.",
		}
	}
}

func (r reader) readPurse() {
	w, pay := r.w, &r.w.Market.Pay
	r.fruit, r.interest = w.Fruit, w.Interest(w.Fruit)
	r.entries[atPurse] = entry{
		label: "Fruit", value: fmt.Sprint(w.Fruit), title: "Fruit to spend",
		aside: fmt.Sprint("Today brought ", pay.Wage+pay.Harvests+pay.Bonus+pay.Interest),
		text: fmt.Sprintf("Wage %d, harvests with stardust %d, beating the ration %d, interest %d.\nEvery %d left unspent earns 1 more by tomorrow night, up to %d.",
			pay.Wage, pay.Harvests, pay.Bonus, pay.Interest, w.Rules.Pay.InterestEvery, w.Interest(sim.MostPoints)),
	}
}

func (r reader) readButtons() {
	w := r.w
	r.health, r.maxHealth = w.City.Health, w.City.MaxHealth
	button := func(s spot, label, verb string, choice sim.Choice, otherwise, text string) *entry {
		e := &r.entries[s]
		*e = entry{label: label, title: label, text: text}
		r.charge(e, verb, sim.Command{Choice: choice}, otherwise)
		return e
	}
	button(atReroll, "Reroll", "reroll", sim.ChooseReroll, "",
		"Hang out new seeds and cards, but for those that you hold. Each reroll tonight costs more, and what you did before it can no longer be undone.").priced = true
	button(atUndo, "Undo", "undo", sim.ChooseUndo, "Nothing to undo",
		"Take back your last purchase, sale, swap or mending, at no cost. You can go back as far as the last reroll.")
	mend := button(atMend, "Mend", "mend", sim.ChooseRepair, "",
		fmt.Sprintf("Give the city back %d health. Today it lost %d to the sky and %d to hunger. When it has none, the season is lost.",
			w.Rules.Market.MendHealth, w.Today.Struck, w.Today.Hunger))
	mend.aside, mend.priced = fmt.Sprintf("The city has %d of %d", r.health, r.maxHealth), true
	if r.health == r.maxHealth {
		mend.refusal = "The city is whole"
	}
	tomorrow := &r.entries[atTomorrow]
	button(atNextDay, "Next day", "begin", sim.ChooseNextDay, "", tomorrow.text).title = tomorrow.title
	if r.spots = atFinish; w.Allows(sim.Command{Choice: sim.ChooseRetire}) {
		button(atFinish, "Finish", "finish", sim.ChooseRetire, "", "End the season here, and keep its score.")
		r.spots++
	}
}

func (r reader) bedsWhere(test func(*sim.Bed) bool) (found beds) {
	for i := range found {
		found[i] = test(&r.w.Beds[i])
	}
	return found
}

// brief writes points in no more than seven characters.
func brief(points int) string { return string(draw.AppendShort(nil, points, 1_000_000)) }
