package describe

import (
	"cmp"
	"slices"

	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// PointsText is a number of points.
var PointsText = text.Plural{"{count} point", "{count} points"}

// Bests gives the best chain and the best fruit.
func Bests(t sim.Tally) string {
	return text.Dots(
		text.If(t.BestChain > 0, "Best chain {length}", text.Int("length", t.BestChain)),
		text.If(t.BestFruit > 0, "Best fruit {points}", text.Int("points", t.BestFruit)))
}

// Streak counts the dailies played in a row, if they are more than one.
func Streak(days int) string {
	if days < 2 {
		return ""
	}
	return text.Plural{"{count} day in a row", "{count} days in a row"}.Format(days)
}

// DailyRules says what sets a try at the daily apart from everyone's first.
func DailyRules(o sim.Options) string {
	return text.Dots(text.If(o.Chosen, "a later try"), OtherEdition(o.Edition, sim.LatestEdition), Departures(o))
}

var medalsWon = [...]text.Message{progress.Bronze: "bronze medal", progress.Silver: "silver medal", progress.Gold: "gold medal"}

// DailyLine is a daily's result, to be shared.
func DailyLine(s *progress.Story) string {
	result := text.Dots(PointsText.Format(s.Points), medalsWon[s.Medal].String(), dailyOutcome(s),
		text.Format("{#in a row of small phrases}{bests:lower}", text.Str("bests", Bests(s.Tally))), Streak(s.Streak), DailyRules(s.Options))
	return text.Format("Duskbloom {daily:lower}: {result}", text.Str("daily", ModeTitle(s.Options)), text.Str("result", result))
}

func dailyOutcome(s *progress.Story) string {
	switch {
	case s.Options.Mode != sim.ModeSeason:
		return text.If(s.Cause != "", "the city fell")
	case s.Won:
		return text.Format("{#in a row of small phrases}won in {town}", text.Msg("town", TownTitle(s.Options)))
	case s.Cause != "":
		return text.Format("lost on day {day} in {town}", text.Int("day", s.Day), text.Msg("town", TownTitle(s.Options)))
	}
	return text.Format("unfinished")
}

// SeasonOutcome says how a season ended, and why if it was lost.
func SeasonOutcome(s *progress.Story) string {
	switch day := text.Int("day", s.Day); {
	case s.Cause != "":
		return text.Sentences(text.If(s.Won, "The season was won."), downfall(s))
	case !s.Won:
		return text.Format("The season was left on day {day}.", day)
	case s.Day > s.Options.SeasonDays():
		return text.Format("The season was won, and the city stood until day {day}.", day)
	}
	return text.Plural{"{count:Word} evening, and the city's lights still burn.", "{count:Word} evenings, and the city's lights still burn."}.Format(s.Day)
}

// downfall says why a season's city fell.
func downfall(s *progress.Story) string {
	var last sim.Day
	if len(s.Days) > 0 {
		last = s.Days[len(s.Days)-1]
	}
	day := text.Int("day", s.Day)
	switch {
	case s.Cause == sim.Finale && last.Boss != nil:
		return text.Format("{boss} was not beaten by nightfall on day {day}, so the season was lost.", day, text.Msg("boss", Title(last.Boss)))
	case s.Cause == sim.Hunger:
		return text.Format("The city starved on day {day}: it needed {due}, and you harvested {harvest}.",
			day, text.Int("harvest", last.Harvest), text.Int("due", last.Ration))
	case last.Boss != nil && !last.Broken:
		return text.Plural{"The city fell on day {day}, with {boss} unbeaten. Meteors cost it {count} health that day."}.Format(
			last.Struck, day, text.Msg("boss", Title(last.Boss)))
	}
	return text.Plural{"The city fell on day {day}, when meteors cost it {count} health."}.Format(last.Struck, day)
}

// SeasonLosses says where the city's health went, and after a loss what would have kept more of it.
func SeasonLosses(s *progress.Story) string {
	var sky, hunger, emptied int
	for _, day := range s.Days {
		sky, hunger, emptied = sky+day.Struck, hunger+day.Hunger, emptied+day.Emptied
	}
	if s.Options.Gardener == "" { // the first edition has no ration, and no seeds to buy
		return ""
	}
	losses := text.Plural{"In all, meteors took {count} health and hunger {hunger}."}.Format(sky, text.Int("hunger", hunger))
	switch health := text.Int("health", sky); {
	case !slices.ContainsFunc(s.Days, func(d sim.Day) bool { return d.Harvest < d.Ration }) && hunger == 0:
		losses = text.Plural{"In all, meteors took {count} health, and nobody went hungry."}.Format(sky)
		losses = cmp.Or(text.If(sky == 0, "Nothing hit the city, and nobody went hungry."), losses)
	case emptied > 0:
		losses = text.Plural{
			"In all, meteors took {health} health, and hunger emptied {count} district.", "In all, meteors took {health} health, and hunger emptied {count} districts.",
		}.Format(emptied, health)
	}
	if s.Cause == "" || s.Won || len(s.Days) == 0 {
		return losses
	}
	return text.Sentences(losses, advice(s, sky, hunger).String())
}

// advice answers whatever hurt a fallen city most, with something that the player could have done by then.
func advice(s *progress.Story, sky, hunger int) text.Message {
	last := s.Days[len(s.Days)-1]
	if s.Cause == sim.Finale && last.Boss != nil {
		return Tactics(last.Boss)
	}
	if hunger > sky || last.Hunger > last.Struck {
		switch {
		case last.Harvest == 0:
			return "Water the thirsty plants, and harvest them when they are ripe."
		case s.Day == 1:
			return "Pop meteors low above a crop: stardust multiplies its fruit."
		case !slices.ContainsFunc(s.Beds[:], func(b sim.Bed) bool { return b.Kind.Role() == sim.RoleCrop }):
			return "Only crops feed the city well: plant some."
		case s.Options.Edition.Grafts():
			return "Upgrade a crop, and give its neighbours grafts that help it."
		}
		return "Upgrade a crop, and find cards that make it pay more."
	}
	switch {
	case s.Tally.Popped == 0:
		return "Pop the meteors before they hit the city."
	case last.Boss != nil && !last.Broken:
		return Tactics(last.Boss)
	case s.Day == 1:
		return "Wait until meteors bunch, then pop one: its blast pops the rest."
	}
	return "Guards stop what you cannot: plant them early, and upgrade them."
}

// ShortOutcome is seasonOutcome for a list.
func ShortOutcome(s *progress.Story) string {
	switch day := text.Int("day", s.Day); {
	case s.Won && s.Day > s.Options.SeasonDays():
		return text.Format("Won, and on to day {day}", day)
	case s.Won:
		return text.Format("Won")
	case s.Cause == sim.Hunger:
		return text.Format("Starved on day {day}", day)
	case s.Cause == sim.Finale:
		return text.Format("Lost to the boss")
	case s.Cause != "":
		return text.Format("Fell on day {day}", day)
	default:
		return text.Format("Left on day {day}", day)
	}
}
