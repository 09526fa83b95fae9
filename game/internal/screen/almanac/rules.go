package almanac

import (
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
)

// ruleEntries tells the rules that belong to no one thing.
func ruleEntries(r *sim.Rules) []entry {
	times := func(n int) string { return describe.Factor(100 * n) }
	topic := func(title text.Message, exhibit *sim.Kind, try, body text.Message, facts ...describe.Fact) entry {
		return entry{title: ui.Named(title), exhibit: exhibit, try: try.String(), text: body.String(), facts: facts}
	}
	chains := topic("Chains", r.Cast.Meteor, "Point at a rock: rings mark those that its blast would take.",
		"A pop's blast takes the meteors near it. Formations draw together as they fall, so it pays to wait.",
		fact("Reach of a blast", describe.Distance(r.Click.Blast)))
	misses := topic("Misses", r.Cast.Meteor, "Click the empty sky, then a rock at once.",
		"A shot at empty sky is a miss. For a moment afterwards your pops have no blast and drop no stardust.",
		fact("A miss lasts", describe.Time(r.Click.Jam)), fact("The lock reloads in", describe.Time(r.Click.Reload)))
	pinches := topic("Pinches", r.Cast.Crop, "Point at a meteor to see its pinches, and the bed that they would fall on.",
		"Stardust falls on the bed under the meteor that you hit. Each pinch raises that fruit's multiple, "+
			"and finishes the stage that it is growing. On bare soil or a parasite it is wasted.",
		fact("A pinch adds", number(r.Pinch())), fact("A wild crop holds up to", times(r.Stardust.Most)))
	if r.Edition == sim.FirstEdition {
		return []entry{pinches, chains, misses}
	}
	pinches.text = text.Sentences(pinches.text, text.If(r.Pay.Harvest > 0, "In a season, a harvest with stardust on it gives pearls to spend."))
	chains.text = text.Sentences(chains.text, text.Format("A chain drops a pinch for each meteor after the first, at any height."))
	misses.text = text.Sentences(misses.text, text.Format("So is a locked shot that comes before the notch on its reload bar."))
	lowLine := topic("Low line", r.Cast.Crop, "Pop a rock above the line, then one below it.",
		"A lone meteor drops a pinch only if it is popped below the string of stars. Spitters hold their fire until then too, and what they shoot drops nothing.")
	beds := topic("Planted beds", r.Cast.Guard, "A guard's line shows the sky that it covers.",
		"A seed bought at night keeps its bed for its kind. The same seed again raises the level. "+
			"A planted guard or helper is never harvested: it starts the day ripe, and needs one watering when it tires.",
		fact("Points at level 2 and 3", text.Commas(percent(r.LevelTwo.Points), percent(r.LevelThree.Points))),
		fact("Stardust held at level 2 and 3", text.Commas(times(r.Stardust.Most*r.LevelTwo.Dust/100), times(r.Stardust.Most*r.LevelThree.Dust/100))),
		fact("Regrows after", describe.Time(r.Garden.Regrow)))
	growth := text.Format("{first}% to {last}%", text.Int("first", r.Ration.Growth), text.Int("last", r.Ration.LastGrowth))
	ration := topic("Ration", r.Kind("city"), describe.Try(r.Kind("city")),
		"Each day of a season the city needs a harvest, and pops do not count. A shortfall costs it health in proportion. "+
			"Once it is fed, each harvest mends it.",
		fact("On the first day", number(r.Ration.First)), fact("Each day, beside the last", growth),
		fact("Health lost if none is met", number(r.Ration.Hunger)), fact("Health from a harvest, once fed", number(r.City.Repair)))
	if ration.health = true; !r.Edition.Grafts() {
		return []entry{pinches, chains, lowLine, misses, beds, ration}
	}
	ration.text = text.Format("Each day of a season the city needs a harvest, and pops do not count. A shortfall empties districts for good, " +
		"more on later days and more the second time. Once the city is fed, each harvest mends it.")
	ration.facts[2] = fact("Districts emptied on day 1", text.Format("{least} to {most}", text.Int("least", r.Ration.LeastEmptied), text.Int("most", r.Ration.MostEmptied)))
	lock := topic("The lock", r.Cast.Meteor, "Choose “Try it”, walk under a rock, and fire.",
		"Keys and pads can fire at a locked target, and never miss it. The lock takes only what is near the gardener, so walking is aiming. "+
			"A shot with nothing in reach is a miss.",
		fact("Reach to each side", describe.Distance(r.Click.Reach)), fact("Reloads in", describe.Time(r.Click.Reload)), fact("Or, after a miss, in", describe.Time(r.Click.Dry)))
	grafting := topic("Grafting", r.Cast.Crop, "The Grafts page has every pair, to read about and to try.",
		"At night, put a seed or a planted bed on another plant. That plant goes on as it was, and gives the other's gift at each of its own moments. "+
			"Gifts set off more moments, in a cascade.",
		fact("The first graft costs", pearls(r.Graft.Fee)), fact("Each one raises that by", pearls(r.Graft.Rise)), fact("Rest between moments", describe.Time(r.Graft.Rest)))
	return []entry{pinches, chains, lowLine, misses, lock, beds, grafting, ration}
}
