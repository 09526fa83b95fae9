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
	chains := topic("Chains", r.Cast.Meteor, "Point at a rock: rings mark those that its blast would pop.",
		"A pop's blast pops the meteors near it. Groups bunch together as they fall, so it pays to wait.",
		fact("Reach of a blast", describe.Distance(r.Click.Blast)))
	misses := topic("{#noun}Misses", r.Cast.Meteor, "Click the empty sky, then a rock at once.",
		"A shot at empty sky is a miss. For a moment afterwards your pops have no blast and drop no stardust.",
		fact("A miss lasts", describe.Time(r.Click.Jam)), fact("Lock-on reloads in", describe.Time(r.Click.Reload)))
	pinches := topic("Stardust", r.Cast.Crop, "Point at a meteor to see how much stardust it would drop, and where.",
		"Stardust falls on the bed under the meteor that you pop. It raises that fruit's multiplier, "+
			"and makes the plant finish its stage of growth. On bare soil or a parasite it is wasted.",
		fact("Each one adds", number(r.Pinch())), fact("A wild crop holds up to", times(r.Stardust.Most)))
	if r.Edition == sim.FirstEdition {
		return []entry{pinches, chains, misses}
	}
	pinches.text = text.Sentences(pinches.text, text.If(r.Pay.Harvest > 0, "In a season, a harvest with stardust on it gives pearls to spend."))
	chains.text = text.Sentences(chains.text, text.Format("A chain drops 1 stardust for each meteor after the first, high or low."))
	misses.text = text.Sentences(misses.text, text.Format("A lock-on shot before the notch on the reload bar is a miss too."))
	lowLine := topic("Starry line", r.Cast.Crop, "Pop a rock above the line, then one below it.",
		"A lone meteor drops stardust only if you pop it below the starry line. Spitters wait until then too, and what they shoot drops nothing.")
	beds := topic("Planted beds", r.Cast.Guard, "A guard's line shows the sky that it covers.",
		"A seed that you plant grows back in its bed. The same seed again upgrades it. A planted guard or helper is never harvested: "+
			"it starts the day ripe, and needs one watering when it tires.",
		fact("Points at level 2 and 3", text.Commas(percent(r.LevelTwo.Points), percent(r.LevelThree.Points))),
		fact("Stardust held at level 2 and 3", text.Commas(times(r.Stardust.Most*r.LevelTwo.Dust/100), times(r.Stardust.Most*r.LevelThree.Dust/100))),
		fact("Regrows after", describe.Time(r.Garden.Regrow)))
	growth := text.Format("{first}% to {last}%", text.Int("first", r.Ration.Growth), text.Int("last", r.Ration.LastGrowth))
	ration := topic("Ration", r.Kind("city"), describe.Try(r.Kind("city")),
		"Each day of a season the city needs its ration. Only fruit counts. The more that is missing, "+
			"the more health it loses. Once it is fed, each harvest mends it.",
		fact("On the first day", number(r.Ration.First)), fact("Compared to the day before", growth),
		fact("Health lost with no harvest", number(r.Ration.Hunger)), fact("Health from a harvest, once fed", number(r.City.Repair)))
	if ration.health = true; !r.Edition.Grafts() {
		return []entry{pinches, chains, lowLine, misses, beds, ration}
	}
	ration.text = text.Format("Each day of a season the city needs its ration. Only fruit counts. A hungry day empties districts for good: " +
		"more on later days, and more the second time. Once it is fed, each harvest mends it.")
	ration.facts[2] = fact("Districts emptied on day 1", text.Format("{least} to {most}", text.Int("least", r.Ration.LeastEmptied), text.Int("most", r.Ration.MostEmptied)))
	lock := topic("Lock-on", r.Cast.Meteor, "Choose “Try it”, walk under a rock, and fire.",
		"With keys or a gamepad, your aim locks on to a meteor and always hits. It reaches only meteors near the gardener, "+
			"so walk to aim. A shot with nothing in reach is a miss.",
		fact("Reach to each side", describe.Distance(r.Click.Reach)), fact("Reloads in", describe.Time(r.Click.Reload)), fact("Or, after a miss, in", describe.Time(r.Click.Dry)))
	grafting := topic("Grafting", r.Cast.Crop, "The Grafts page has every pair, to read about and to try.",
		"At night, put a seed or a planted bed on another plant. That plant works as before, "+
			"and gives the other's gift each time it is triggered. Gifts can trigger more plants, in a cascade.",
		fact("The first graft costs", pearls(r.Graft.Fee)), fact("Each one adds to the price", pearls(r.Graft.Rise)), fact("Rest between triggers", describe.Time(r.Graft.Rest)))
	return []entry{pinches, chains, lowLine, misses, lock, beds, grafting, ration}
}
