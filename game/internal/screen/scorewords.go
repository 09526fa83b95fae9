package screen

import (
	"cmp"
	"fmt"

	"duskbloom/game/internal/save"
	"duskbloom/game/internal/sim"
)

func modeTitle(o sim.Options) string {
	if o.Daily {
		return fmt.Sprintf("Daily %d-%02d-%02d", o.Seed/10000, o.Seed/100%100, o.Seed%100)
	}
	return capital(o.Mode.String())
}

func tableTitle(o sim.Options) string {
	switch {
	case o.Mode == sim.ModeGarden:
		return modeTitle(o)
	case o.Rung > 0:
		return fmt.Sprintf("%s, rung %d, %v", o.Gardener.Title(), o.Rung, o.Difficulty)
	case o.Gardener != sim.NoCard:
		return o.Gardener.Title() + ", " + o.Difficulty.String()
	}
	return modeTitle(o) + ", " + o.Difficulty.String()
}

// describe lists what sets a table apart, beyond its mode and difficulty.
func describe(o sim.Options) string {
	return capital(cmp.Or(joined(
		phrase(o.Edition != sim.LatestEdition.For(o.Mode), "edition ", o.Edition),
		phrase(o.Chosen && o.Daily, "later tries"),
		phrase(o.Chosen && !o.Daily, "chosen seeds"),
		phrase(o.Mode != sim.ModeGarden, "aimed by ", o.Aim),
		departures(o),
	), "the usual rules"))
}

// departures lists the options that are not the standard ones, but for the difficulty.
func departures(o sim.Options) string {
	usual := sim.DefaultOptions(o.Mode, o.Seed)
	return joined(
		phrase(o.Players == 2, "two players"),
		phrase(o.CityHealth != usual.CityHealth, "city health ", o.CityHealth),
		phrase(o.Speed != usual.Speed, "speed ", o.Speed, "%"),
		phrase(o.RoundSeconds != usual.RoundSeconds, o.RoundSeconds, " s rounds"),
		phrase(o.AutoWater, "auto-water"),
		phrase(o.Unfallable, "city cannot fall"),
	)
}

func outcome(s save.Score) string {
	season := s.Options.Mode == sim.ModeSeason
	switch {
	case s.Unranked && season:
		return fmt.Sprint("day ", s.Day, ", not ranked")
	case s.Unranked:
		return "not ranked"
	case season && s.Day > sim.SeasonDays:
		return fmt.Sprint("won, and on to day ", s.Day)
	case season && s.Fallen:
		return fmt.Sprint("fell on day ", s.Day)
	case season:
		return "won"
	case s.Options.Mode == sim.ModeMeteors && s.Ticks > 0:
		return fmt.Sprintf("%d popped in %s", s.Tally.Popped, appendClock(nil, s.Ticks))
	case s.Options.Mode == sim.ModeMeteors:
		return fmt.Sprint(s.Tally.Popped, " popped")
	case s.Fallen:
		return "the city fell"
	}
	return fmt.Sprint(s.Tally.Harvested, " harvested")
}
