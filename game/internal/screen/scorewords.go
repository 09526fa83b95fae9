package screen

import (
	"fmt"
	"strings"

	"duskbloom/game/internal/save"
	"duskbloom/game/internal/sim"
)

func modeTitle(o sim.Options) string {
	if o.Daily {
		return fmt.Sprintf("Daily %d-%02d-%02d", o.Seed/10000, o.Seed/100%100, o.Seed%100)
	}
	name := o.Mode.String()
	return strings.ToUpper(name[:1]) + name[1:]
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
	usual := sim.DefaultOptions(o.Mode, o.Seed)
	var parts []string
	note := func(differs bool, text string) {
		if differs {
			parts = append(parts, text)
		}
	}
	note(o.Edition != usual.Edition, fmt.Sprint("edition ", o.Edition))
	note(o.Chosen && o.Daily, "later tries")
	note(o.Chosen && !o.Daily, "chosen seeds")
	note(o.Mode != sim.ModeGarden, "aimed by "+o.Aim.String())
	note(o.Players == 2, "two players")
	note(o.CityHealth != usual.CityHealth, fmt.Sprint("city health ", o.CityHealth))
	note(o.Speed != usual.Speed, fmt.Sprint("speed ", o.Speed, "%"))
	note(o.RoundSeconds != usual.RoundSeconds, fmt.Sprint(o.RoundSeconds, " s rounds"))
	note(o.AutoWater, "auto-water")
	note(o.Unfallable, "city cannot fall")
	note(len(parts) == 0, "the usual rules")
	text := strings.Join(parts, " · ")
	return strings.ToUpper(text[:1]) + text[1:]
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
