package describe

import (
	"cmp"
	"fmt"
	"strconv"

	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// ModeTitle names a round's mode, and a daily by its date.
func ModeTitle(o sim.Options) string {
	if o.Daily {
		return text.Format("Daily {date}", text.Str("date", text.DateInFigures(int(o.Seed/10000), int(o.Seed/100%100), int(o.Seed%100))))
	}
	return Mode(o.Mode).String()
}

// DifficultyArg is a difficulty as {difficulty}.
func DifficultyArg(d sim.Difficulty) text.Arg {
	return text.Msg("difficulty", Difficulties[d])
}

// TableTitle names the table of scores that a round belongs to.
func TableTitle(o sim.Options) string {
	return text.Commas(plainTitle(o), text.If(o.Stock.Packs != 0, "with packs"))
}

// WithPacks says which packs something has, if any: "with the pack example".
func WithPacks(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return text.Plural{"with the pack {packs}", "with the packs {packs}"}.Format(len(names), text.Str("packs", text.List(names...)))
}

// PacksMark tells one set of packs from another by their fingerprint, which is all that a score keeps of them.
func PacksMark(fingerprint uint32) string {
	return text.If(fingerprint != 0, "packs {mark}", text.Str("mark", fmt.Sprintf("%04X", fingerprint>>16)))
}

func plainTitle(o sim.Options) string {
	switch difficulty := DifficultyArg(o.Difficulty); {
	case o.Mode == sim.ModeGarden:
		return ModeTitle(o)
	case o.Daily && o.Mode == sim.ModeSeason:
		return ModeTitle(o)
	case o.Rung > 0:
		return text.Format("{gardener}, rung {rung}, {difficulty:lower}", text.Msg("gardener", Gardener(o)), text.Int("rung", o.Rung), difficulty)
	case o.Gardener != "":
		return text.Format("{gardener}, {difficulty:lower}", text.Msg("gardener", Gardener(o)), difficulty)
	default:
		return text.Format("{mode}, {difficulty:lower}", text.Str("mode", ModeTitle(o)), difficulty)
	}
}

var aimedBy = [...]text.Message{sim.AimMouse: "aimed by mouse", sim.AimKeyboard: "aimed by keyboard", sim.AimGamepad: "aimed by gamepad"}

// TableRules lists what sets a table apart, beyond its mode and difficulty.
func TableRules(o sim.Options) string {
	return text.Capital(cmp.Or(text.Dots(
		OtherEdition(o.Edition, sim.LatestEdition.For(o.Mode)),
		text.If(o.Chosen && o.Daily, "later tries"),
		text.If(o.Chosen && !o.Daily, "{#random number}chosen seeds"),
		text.If(o.Mode != sim.ModeGarden, aimedBy[o.Aim]),
		Departures(o),
	), text.Format("the usual rules")))
}

// OtherEdition names an edition, unless it is the usual one.
func OtherEdition(edition, usual sim.Edition) string {
	return text.If(edition != usual, "edition {number}", text.Int("number", int(edition)))
}

// Departures lists the options that are not the standard ones, but for the difficulty.
func Departures(o sim.Options) string {
	usual := sim.DefaultOptions(o.Mode, o.Seed)
	return text.Dots(
		PacksMark(o.Stock.Packs),
		text.If(o.Players == 2, "two players"),
		text.If(o.CityHealth != usual.CityHealth, "city health {health}", text.Int("health", o.CityHealth)),
		text.If(o.Speed != usual.Speed, "speed {percent}%", text.Int("percent", o.Speed)),
		text.If(o.RoundSeconds != usual.RoundSeconds, "{seconds} s rounds", text.Int("seconds", o.RoundSeconds)),
		text.If(o.AutoWater, "auto-water"),
		text.If(o.Unfallable, "city cannot fall"),
	)
}

// ClockArg is ticks as {time}.
func ClockArg(ticks int) text.Arg { return text.Str("time", string(AppendClock(nil, ticks))) }

// A number with its unit.
const (
	InPercent text.Message = "{number}%"
	InSeconds text.Message = "{number} s"
	Plainly   text.Message = "{number}"
)

// AppendClock writes ticks as minutes and seconds.
func AppendClock(dst []byte, ticks int) []byte {
	seconds := ticks / int(sim.Second)
	return append(strconv.AppendInt(dst, int64(seconds/60), 10), ':', byte('0'+seconds%60/10), byte('0'+seconds%10))
}
