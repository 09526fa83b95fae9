package almanac

import (
	"fmt"
	"math"
	"slices"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// page is one part of the almanac.
type page struct {
	title   text.Message
	named   bool // its entries are chosen by name, not by picture
	rows    int  // of tiles, that leave room for an entry's words
	entries []entry
	leaves  screen.Pages
}

// entry is what the almanac says of one thing, and what it puts on the stage.
type entry struct {
	title            text.Message
	aside, text, try string
	face             string // of a card: its text without its note
	facts            []describe.Fact

	exhibit *sim.Kind
	card    *sim.Card
	weather *sim.Weather
	health  bool // the stage shows the city's, or the boss's
}

// key names an entry in a way that outlasts a reload.
func (e *entry) key() string {
	switch {
	case e.card != nil:
		return e.card.Name
	case e.weather != nil:
		return e.weather.Name
	case e.aside == "": // a rule, which borrows its exhibit
		return string(e.title)
	}
	return e.exhibit.Name
}

func (e *entry) words() string { return fmt.Sprint(e.title, e.aside, e.text, e.try, e.facts) }

// allPages holds all that the rules have, and nothing waits to be unlocked.
func allPages(r *sim.Rules, record *progress.Record) []page {
	pages := []page{
		{title: "Objects", rows: 5, entries: objectEntries(r)},
		{title: "Cards", rows: 7, entries: cardEntries(r, record)},
		{title: "Gardeners", rows: 6, entries: gardenerEntries(r, record)},
		{title: "Weather", rows: 5, named: true, entries: weatherEntries(r)},
		{title: "Stardust", rows: 5, named: true, entries: ruleEntries(r)},
	}
	return slices.DeleteFunc(pages, func(p page) bool { return len(p.entries) == 0 })
}

func fact(label text.Message, value string) describe.Fact {
	return describe.Fact{Label: label.String(), Value: value}
}

func number(n int) string  { return text.Format(describe.Plainly, text.Int("number", n)) }
func percent(n int) string { return text.Format(describe.InPercent, text.Int("number", n)) }

func objectEntries(r *sim.Rules) (entries []entry) {
	for kind := range r.Pool.Kinds.All() {
		traits := kind.Traits()
		e := entry{
			title: describe.Title(kind), aside: describe.Family(traits.Family).String(),
			text: describe.Description(kind), try: describe.Try(kind).String(), facts: describe.Facts(kind, r),
			exhibit: kind, health: kind.Boss() || kind.Name == "city" || kind.Does(sim.Mend),
		}
		if kind.Boss() {
			e.aside = text.Format("Boss")
		} else if traits.Role != sim.NoRole && r.Edition > sim.FirstEdition {
			trick := text.Format("At level {level}: {effect}", text.Int("level", sim.MaxLevel), text.Msg("effect", describe.Trick(kind)))
			if e.aside = describe.Role(traits.Role).String(); describe.Trick(kind) != "" {
				e.try = text.Lines(e.try, trick)
			}
		}
		entries = append(entries, e)
	}
	family := func(e entry) int {
		if !e.exhibit.Boss() {
			return int(e.exhibit.Family())
		}
		return int(sim.FamilyCreature) + 1
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return family(a) - family(b) })
	return entries
}

func cardEntry(r *sim.Rules, record *progress.Record, card *sim.Card, aside string, facts ...describe.Fact) entry {
	if feat := record.KeyTo(card); feat != nil && r.Edition > sim.FirstEdition {
		facts = append(facts, fact("Opened by the feat", describe.FeatTitle(feat).String()))
	}
	face := describe.CardText(card, r)
	return entry{title: describe.CardTitle(card), aside: aside, face: face, text: text.Sentences(face, describe.CardNote(card, r)), facts: facts, exhibit: r.Kind("gardener"), card: card}
}

func cardEntries(r *sim.Rules, record *progress.Record) (entries []entry) {
	for card := range r.Pool.Cards.Where((*sim.Card).ForSale).All() {
		e := cardEntry(r, record, card, describe.Suit(card.Suit()).String())
		if r.Edition > sim.FirstEdition {
			prices := [...]int{sim.Common: r.Market.Common, sim.Uncommon: r.Market.Uncommon, sim.Rare: r.Market.Rare}
			e.facts = append(e.facts, fact(describe.Rarity(card.Rarity()), text.Plural{"{count} fruit"}.Format(prices[card.Rarity()])))
		}
		if card.Needs() != nil {
			e.facts = append(e.facts, fact("Offered only with", describe.Title(card.Needs()).String()))
		}
		entries = append(entries, e)
	}
	slices.SortStableFunc(entries, func(a, b entry) int {
		return 4*(int(a.card.Suit())-int(b.card.Suit())) + int(a.card.Rarity()) - int(b.card.Rarity())
	})
	return entries
}

// gardenerEntries has the ladder's rungs too.
func gardenerEntries(r *sim.Rules, record *progress.Record) (entries []entry) {
	if r.Edition == sim.FirstEdition {
		return nil
	}
	for _, card := range r.Gardeners() {
		facts := append(describe.GardenerFacts(card, r), fact("Starts with", describe.StartingPlants(card)))
		entries = append(entries, cardEntry(r, record, card, text.Format("Gardener"), facts...))
	}
	for i, card := range r.Rungs() {
		e := cardEntry(r, record, card, screen.RungName(i+1).Caption)
		if i > 0 {
			e.facts = []describe.Fact{fact("Keeps the rules of", text.Format("every rung below"))}
		}
		entries = append(entries, e)
	}
	return entries
}

func weatherEntries(r *sim.Rules) (entries []entry) {
	for weather := range r.Pool.Days.All() {
		entries = append(entries, entry{
			title: describe.WeatherTitle(weather), aside: text.Format("Weather"), text: describe.WeatherText(weather, r), facts: describe.WeatherFacts(weather, r),
			try: text.Format("In a season, each night tells the next day's weather."), exhibit: r.Cast.Crop, weather: weather,
		})
	}
	return entries
}

// ruleEntries tells how stardust is earned, and what it is for.
func ruleEntries(r *sim.Rules) []entry {
	seconds := func(t sim.Ticks) string {
		return text.Format(describe.InSeconds, text.Decimal("number", math.Round(100*float64(t.Seconds()))/100))
	}
	times := func(n int) string { return describe.Factor(100 * n) }
	topic := func(title text.Message, exhibit *sim.Kind, try, body text.Message, facts ...describe.Fact) entry {
		return entry{title: title, exhibit: exhibit, try: try.String(), text: body.String(), facts: facts}
	}
	chains := topic("Chains", r.Cast.Meteor, "Point at a rock: rings mark those that its blast would take.",
		"A pop's blast takes the meteors near it. Formations draw together as they fall, so it pays to wait.",
		fact("Reach of a blast", describe.Distance(r.Click.Blast)))
	misses := topic("Misses", r.Cast.Meteor, "Click the empty sky, then a rock at once.",
		"A shot at empty sky is a miss. For a moment afterwards your pops have no blast and drop no stardust.",
		fact("A miss lasts", seconds(r.Click.Jam)), fact("The lock reloads in", seconds(r.Click.Reload)))
	pinches := topic("Pinches", r.Cast.Crop, "Point at a meteor to see its pinches, and the bed that they would fall on.",
		"Stardust falls on the bed under the meteor that you hit. Each pinch raises that fruit's multiple, "+
			"and finishes the stage that it is growing. On bare soil or a parasite it is wasted.",
		fact("A pinch adds", number(r.Pinch())), fact("A wild crop holds up to", times(r.Stardust.Most)))
	if r.Edition == sim.FirstEdition {
		return []entry{pinches, chains, misses}
	}
	pinches.text = text.Sentences(pinches.text, text.Format("In a season, a harvest with stardust on it gives fruit to spend."))
	chains.text = text.Sentences(chains.text, text.Format("A chain drops a pinch for each meteor after the first, at any height."))
	misses.text = text.Sentences(misses.text, text.Format("So is a locked shot that comes before the notch on its reload bar."))
	lowLine := topic("Low line", r.Cast.Crop, "Pop a rock above the line, then one below it.",
		"A lone meteor drops a pinch only if it is popped below the string of stars. Spitters hold their fire until then too, and what they shoot drops nothing.")
	beds := topic("Planted beds", r.Cast.Guard, "A guard's line shows the sky that it covers.",
		"A seed bought at night keeps its bed for its kind. The same seed again raises the level. "+
			"A planted guard or helper is never harvested: it starts the day ripe, and needs one watering when it tires.",
		fact("Points at level 2 and 3", text.Commas(percent(r.LevelTwo.Points), percent(r.LevelThree.Points))),
		fact("Stardust held at level 2 and 3", text.Commas(times(r.Stardust.Most*r.LevelTwo.Dust/100), times(r.Stardust.Most*r.LevelThree.Dust/100))),
		fact("Regrows after", seconds(r.Garden.Regrow)))
	growth := text.Format("{first}% to {last}%", text.Int("first", r.Ration.Growth), text.Int("last", r.Ration.LastGrowth))
	ration := topic("Ration", r.Kind("city"), describe.Try(r.Kind("city")),
		"Each day of a season the city needs a harvest, and pops do not count. A shortfall costs it health in proportion. "+
			"Once it is fed, each harvest mends it.",
		fact("On the first day", number(r.Ration.First)), fact("Each day, beside the last", growth),
		fact("Health lost if none is met", number(r.Ration.Hunger)), fact("Health from a harvest, once fed", number(r.City.Repair)))
	ration.health = true
	return []entry{pinches, chains, lowLine, misses, beds, ration}
}
