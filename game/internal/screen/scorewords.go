package screen

import (
	"cmp"
	"fmt"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

func modeTitle(o sim.Options) string {
	if o.Daily {
		return text.Format("Daily {date}", text.Str("date", fmt.Sprintf("%d-%02d-%02d", o.Seed/10000, o.Seed/100%100, o.Seed%100)))
	}
	return describe.Mode(o.Mode).String()
}

func difficultyArg(d sim.Difficulty) text.Arg {
	return text.Msg("difficulty", describe.Difficulties[d])
}

func tableTitle(o sim.Options) string {
	switch difficulty := difficultyArg(o.Difficulty); {
	case o.Mode == sim.ModeGarden:
		return modeTitle(o)
	case o.Rung > 0:
		return text.Format("{gardener}, rung {rung}, {difficulty:lower}", text.Msg("gardener", describe.Gardener(o)), text.Int("rung", o.Rung), difficulty)
	case o.Gardener != "":
		return text.Format("{gardener}, {difficulty:lower}", text.Msg("gardener", describe.Gardener(o)), difficulty)
	default:
		return text.Format("{mode}, {difficulty:lower}", text.Str("mode", modeTitle(o)), difficulty)
	}
}

var aimedBy = [...]text.Message{sim.AimMouse: "aimed by mouse", sim.AimKeyboard: "aimed by keyboard", sim.AimGamepad: "aimed by gamepad"}

// tableRules lists what sets a table apart, beyond its mode and difficulty.
func tableRules(o sim.Options) string {
	return text.Capital(cmp.Or(text.Dots(
		otherEdition(o.Edition, sim.LatestEdition.For(o.Mode)),
		text.If(o.Chosen && o.Daily, "later tries"),
		text.If(o.Chosen && !o.Daily, "{#random number}chosen seeds"),
		text.If(o.Mode != sim.ModeGarden, aimedBy[o.Aim]),
		departures(o),
	), text.Format("the usual rules")))
}

// otherEdition names an edition, unless it is the usual one.
func otherEdition(edition, usual sim.Edition) string {
	return text.If(edition != usual, "edition {number}", text.Int("number", int(edition)))
}

// departures lists the options that are not the standard ones, but for the difficulty.
func departures(o sim.Options) string {
	usual := sim.DefaultOptions(o.Mode, o.Seed)
	return text.Dots(
		text.If(o.Players == 2, "two players"),
		text.If(o.CityHealth != usual.CityHealth, "city health {health}", text.Int("health", o.CityHealth)),
		text.If(o.Speed != usual.Speed, "speed {percent}%", text.Int("percent", o.Speed)),
		text.If(o.RoundSeconds != usual.RoundSeconds, "{seconds} s rounds", text.Int("seconds", o.RoundSeconds)),
		text.If(o.AutoWater, "auto-water"),
		text.If(o.Unfallable, "city cannot fall"),
	)
}

func outcome(s save.Score) string {
	season, day := s.Options.Mode == sim.ModeSeason, text.Int("day", s.Day)
	switch {
	case s.Unranked && season:
		return text.Format("day {day}, not ranked", day)
	case s.Unranked:
		return text.Format("not ranked")
	case season && s.Day > s.Options.SeasonDays():
		return text.Format("won, and on to day {day}", day)
	case season && s.Fallen:
		return text.Format("fell on day {day}", day)
	case season:
		return text.Format("won")
	case s.Options.Mode == sim.ModeMeteors && s.Ticks > 0:
		return text.Plural{"{count} popped in {time}"}.Format(s.Tally.Popped, clockArg(s.Ticks))
	case s.Options.Mode == sim.ModeMeteors:
		return text.Plural{"{count} popped"}.Format(s.Tally.Popped)
	case s.Fallen:
		return text.Format("the city fell")
	}
	return text.Plural{"{count} harvested"}.Format(s.Tally.Harvested)
}

func clockArg(ticks int) text.Arg { return text.Str("time", string(appendClock(nil, ticks))) }
