package screen

import (
	"fmt"
	"slices"
	"strings"

	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

func grouped(n int) string { return string(draw.AppendNumber(nil, n)) }

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// joined sets the phrases that are not empty in a row.
func joined(phrases ...string) string {
	return strings.Join(slices.DeleteFunc(phrases, func(p string) bool { return p == "" }), " · ")
}

func phrase(so bool, parts ...any) string {
	if !so {
		return ""
	}
	return fmt.Sprint(parts...)
}

func bests(t sim.Tally) string {
	return joined(phrase(t.BestChain > 0, "Best chain ", t.BestChain), phrase(t.BestFruit > 0, "Best fruit ", grouped(t.BestFruit)))
}

func streakText(days int) string { return phrase(days > 1, days, " days in a row") }

// describeDaily says what sets a try at the daily apart from everyone's first.
func describeDaily(o sim.Options) string {
	return joined(phrase(o.Chosen, "a later try"), phrase(o.Edition != sim.LatestEdition, "edition ", o.Edition), departures(o))
}

// dailyLine is a daily's result, to be shared.
func dailyLine(s *progress.Story) string {
	return "Duskbloom " + strings.ToLower(modeTitle(s.Options)) + ": " + joined(
		grouped(s.Points)+" points", phrase(s.Medal > progress.NoMedal, s.Medal, " medal"), phrase(s.Cause != "", "the city fell"),
		strings.ToLower(bests(s.Tally)), streakText(s.Streak), describeDaily(s.Options))
}

// seasonOutcome says how a season ended, and why if it was lost.
func seasonOutcome(s *progress.Story) string {
	var last sim.Day
	if len(s.Days) > 0 {
		last = s.Days[len(s.Days)-1]
	}
	city := phrase(s.Won, "The season was won. ") + "The city"
	switch {
	case s.Cause == sim.Hunger:
		return fmt.Sprintf("%s starved on day %d: the harvest was %s of the %s that it needed.", city, s.Day, grouped(last.Harvest), grouped(last.Ration))
	case s.Cause != "" && last.Boss != sim.NoKind && !last.Broken:
		return fmt.Sprintf("%s fell on day %d, with %s unbroken. The sky cost it %d health that day.", city, s.Day, last.Boss.Info().Title, last.Struck)
	case s.Cause != "":
		return fmt.Sprintf("%s fell on day %d, when meteors cost it %d health.", city, s.Day, last.Struck)
	case !s.Won:
		return fmt.Sprintf("The season was left on day %d.", s.Day)
	case s.Day > sim.SeasonDays:
		return fmt.Sprintf("The season was won, and the city stood until day %d.", s.Day)
	}
	return "Seven evenings, and the city's lights still burn."
}

// seasonLosses says where the city's health went, and after a loss what would have kept more of it.
func seasonLosses(s *progress.Story) string {
	var sky, hunger int
	for _, day := range s.Days {
		sky, hunger = sky+day.Struck, hunger+day.Hunger
	}
	if s.Options.Gardener == sim.NoCard { // the first edition has no ration, and no seeds to buy
		return ""
	}
	text := fmt.Sprintf("In all, the sky took %d health and hunger %d.", sky, hunger)
	switch {
	case s.Cause == "" || s.Won:
		return text
	case hunger > sky:
		return text + " Raise a crop's level, and find cards that multiply it."
	}
	return text + " Guards stop what one hand cannot: plant more of them, and sooner."
}

// shortOutcome is seasonOutcome for a list.
func shortOutcome(s *progress.Story) string {
	switch {
	case s.Won:
		return "Won" + phrase(s.Day > sim.SeasonDays, ", and on to day ", s.Day)
	case s.Cause == sim.Hunger:
		return fmt.Sprint("Starved on day ", s.Day)
	case s.Cause != "":
		return fmt.Sprint("Fell on day ", s.Day)
	}
	return fmt.Sprint("Left on day ", s.Day)
}
