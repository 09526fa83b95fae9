package screen

import (
	"fmt"
	"slices"
	"strings"

	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/sim"
)

// page is one part of the almanac.
type page struct {
	title   string
	named   bool // its entries are chosen by name, not by picture
	entries []entry
}

// entry is what the almanac says of one thing, and what it puts on the stage.
type entry struct {
	title, aside, text, try string
	facts                   []sim.Fact

	exhibit sim.Kind
	card    sim.Card
	weather sim.Weather
	health  bool // the stage shows the city's, or the boss's
}

// almanacPages holds all that the rules have, and nothing waits to be unlocked.
func almanacPages(r *sim.Rules) []page {
	pages := []page{
		{title: "Objects", entries: objectEntries(r)},
		{title: "Cards", entries: cardEntries(r)},
		{title: "Gardeners", entries: gardenerEntries(r)},
		{title: "Weather", named: true, entries: weatherEntries(r)},
		{title: "Stardust", named: true, entries: ruleEntries(r)},
	}
	return slices.DeleteFunc(pages, func(p page) bool { return len(p.entries) == 0 })
}

func fact(label string, value ...any) sim.Fact {
	return sim.Fact{Label: label, Value: fmt.Sprint(value...)}
}

func objectEntries(r *sim.Rules) (entries []entry) {
	for kind := range r.Pool.Kinds.All() {
		info := kind.Info()
		e := entry{
			title: info.Title, aside: info.Family.String(), text: info.Description, try: info.Try, facts: kind.Facts(r),
			exhibit: kind, health: info.Boss || kind == sim.KindCity || kind == sim.KindHeartroot,
		}
		if info.Boss {
			e.aside = "Boss"
		} else if info.Role != sim.NoRole && r.Edition > sim.FirstEdition {
			e.aside, e.try = info.Role.String(), fmt.Sprintf("%s\nAt level %d: %s", info.Try, sim.MaxLevel, info.Trick)
		}
		entries = append(entries, e)
	}
	family := func(e entry) int {
		if info := e.exhibit.Info(); !info.Boss {
			return int(info.Family)
		}
		return int(sim.FamilyCreature) + 1
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return family(a) - family(b) })
	return entries
}

func cardEntry(r *sim.Rules, card sim.Card, aside string, facts ...sim.Fact) entry {
	if feat := progress.KeyTo(card); feat != nil && r.Edition > sim.FirstEdition {
		facts = append(facts, fact("Opened by the feat", feat.Title))
	}
	return entry{title: card.Title(), aside: aside, text: card.Text(r), facts: facts, exhibit: sim.KindGardener, card: card}
}

func cardEntries(r *sim.Rules) (entries []entry) {
	for card := range r.Pool.Cards.Where(sim.Card.ForSale).All() {
		e := cardEntry(r, card, card.Suit().String())
		if r.Edition > sim.FirstEdition {
			prices := [...]int{sim.Common: r.Market.Common, sim.Uncommon: r.Market.Uncommon, sim.Rare: r.Market.Rare}
			e.facts = append(e.facts, fact(card.Rarity().String(), prices[card.Rarity()], " fruit"))
		}
		if card.Needs() != sim.NoKind {
			e.facts = append(e.facts, fact("Offered only with", card.Needs().Info().Title))
		}
		entries = append(entries, e)
	}
	slices.SortStableFunc(entries, func(a, b entry) int {
		return 4*(int(a.card.Suit())-int(b.card.Suit())) + int(a.card.Rarity()) - int(b.card.Rarity())
	})
	return entries
}

// gardenerEntries has the ladder's rungs too.
func gardenerEntries(r *sim.Rules) (entries []entry) {
	if r.Edition == sim.FirstEdition {
		return nil
	}
	for _, card := range sim.Gardeners() {
		var beds []string
		for _, bed := range card.StartingBeds() {
			if bed.Kept() {
				beds = append(beds, bed.Kind.Info().Title)
			}
		}
		entries = append(entries, cardEntry(r, card, "Gardener", fact("Starts with", strings.Join(beds, ", "))))
	}
	for i, card := range sim.Rungs() {
		e := cardEntry(r, card, fmt.Sprint("Rung ", i+1))
		if i > 0 {
			e.facts = []sim.Fact{fact("Keeps the rules of", "every rung below")}
		}
		entries = append(entries, e)
	}
	return entries
}

func weatherEntries(r *sim.Rules) (entries []entry) {
	n := &r.Weather
	facts := [sim.WeatherCount][]sim.Fact{
		sim.WeatherGale:    {fact("Drift beside a clear day's", n.GaleDrift, "%")},
		sim.WeatherDrought: {fact("Time that a thirsty plant lasts", n.DroughtThirst, "%")},
		sim.WeatherBloom:   {fact("Time between wild sprouts", n.BloomSprout, "%")},
		sim.WeatherHail:    {fact("Meteors beside a clear day's", n.HailRate, "%"), fact("Their speed", n.HailSpeed, "%")},
	}
	for weather := range sim.Weather(sim.WeatherCount) {
		entries = append(entries, entry{
			title: weather.Title(), aside: "Weather", text: weather.Text(), facts: facts[weather],
			try: "In a season, each night tells the next day's weather.", exhibit: sim.KindSunberry, weather: weather,
		})
	}
	return entries
}

// ruleEntries tells how stardust is earned, and what it is for.
func ruleEntries(r *sim.Rules) []entry {
	seconds := func(t sim.Ticks) string { return fmt.Sprintf("%.3g s", t.Seconds()) }
	chains := entry{
		title: "Chains", exhibit: sim.KindRock, try: "Point at a rock: rings mark those that its blast would take.",
		text:  "A pop's blast takes the meteors near it. Formations draw together as they fall, so it pays to wait.",
		facts: []sim.Fact{fact("Reach of a blast", r.Click.Blast.InBeds())},
	}
	misses := entry{
		title: "Misses", exhibit: sim.KindRock, try: "Click the empty sky, then a rock at once.",
		text:  "A shot at empty sky is a miss. For a moment afterwards your pops have no blast and drop no stardust.",
		facts: []sim.Fact{fact("A miss lasts", seconds(r.Click.Jam)), fact("The lock reloads in", seconds(r.Click.Reload))},
	}
	pinches := entry{
		title: "Pinches", exhibit: sim.KindSunberry, try: "Point at a meteor to see its pinches, and the bed that they would fall on.",
		text: "Stardust falls on the bed under the meteor that you hit. Each pinch raises that fruit's multiple, " +
			"and finishes the stage that it is growing. On bare soil or a parasite it is wasted.",
		facts: []sim.Fact{fact("A pinch adds", r.Pinch()), fact("A wild crop holds up to", "×", r.MostDust(sim.NoKind, 0))},
	}
	if r.Edition == sim.FirstEdition {
		return []entry{pinches, chains, misses}
	}
	pinches.text += " In a season, only a harvest with stardust on it gives fruit to spend."
	chains.text += " A chain drops a pinch for each meteor after the first, at any height."
	misses.text += " So is a locked shot that comes before the notch on its reload bar."
	return []entry{pinches, chains, {
		title: "Low line", exhibit: sim.KindSunberry, try: "Pop a rock above the line, then one below it.",
		text: "A lone meteor drops a pinch only if it is popped below the string of stars. Spitters hold their fire until then too, and what they shoot drops nothing.",
	}, misses, {
		title: "Planted beds", exhibit: sim.KindSpitter, try: "A guard's line shows the sky that it covers.",
		text: "A seed bought at night keeps its bed for its kind. The same seed again raises the level. " +
			"A planted guard or helper is never harvested: it starts the day ripe, and needs one watering when it tires.",
		facts: []sim.Fact{
			fact("Points at level 2 and 3", r.LevelTwo.Points, "%, ", r.LevelThree.Points, "%"),
			fact("Stardust held at level 2 and 3", "×", r.MostDust(sim.NoKind, 2), ", ×", r.MostDust(sim.NoKind, sim.MaxLevel)),
			fact("Regrows after", seconds(r.Garden.Regrow)),
		},
	}, {
		title: "Ration", exhibit: sim.KindCity, health: true, try: sim.KindCity.Info().Try,
		text: "Each day of a season the city needs a harvest, and pops do not count. A shortfall costs it health in proportion. " +
			"Once it is fed, each harvest mends it.",
		facts: []sim.Fact{
			fact("On the first day", r.Ration.First), fact("Each day, beside the last", r.Ration.Growth, "% to ", r.Ration.LastGrowth, "%"),
			fact("Health lost if none is met", r.Ration.Hunger), fact("Health from a harvest, once fed", r.City.Repair),
		},
	}}
}
