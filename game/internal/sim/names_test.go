package sim_test

import (
	"math"

	"duskbloom/game/internal/rulebook"
	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

// The built-in content with the cards of editions 1 and 2, and the things in it that tests call by name.
var (
	base = rulebook.Of(2).Content

	SeasonDays    = rulebook.Default().Season.Days()
	LesserBossDay = rulebook.Default().Season.DayOf(TierLesser)

	KindBooster      = base.Kind("booster")
	KindBriar        = base.Kind("briar")
	KindBurrower     = base.Kind("burrower")
	KindCity         = base.Kind("city")
	KindDewcap       = base.Kind("dewcap")
	KindDriftbell    = base.Kind("driftbell")
	KindGeode        = base.Kind("geode")
	KindHeartroot    = base.Kind("heartroot")
	KindHerbivore    = base.Kind("herbivore")
	KindIceComet     = base.Kind("ice-comet")
	KindLanternvine  = base.Kind("lanternvine")
	KindLeviathan    = base.Kind("leviathan")
	KindLodestone    = base.Kind("lodestone")
	KindMoonmelon    = base.Kind("moonmelon")
	KindMoth         = base.Kind("moth")
	KindMotherComet  = base.Kind("mother-comet")
	KindParasol      = base.Kind("parasol")
	KindQuickcress   = base.Kind("quickcress")
	KindReaver       = base.Kind("reaver")
	KindRock         = base.Kind("rock")
	KindSeedPod      = base.Kind("seed-pod")
	KindSeeker       = base.Kind("seeker")
	KindSpitter      = base.Kind("spitter")
	KindSplitter     = base.Kind("splitter")
	KindStarcatcher  = base.Kind("starcatcher")
	KindSunberry     = base.Kind("sunberry")
	KindSuneater     = base.Kind("suneater")
	KindThundergourd = base.Kind("thundergourd")
	KindUFO          = base.Kind("ufo")
	KindWeed         = base.Kind("weed")
	WeatherBloom     = base.Weather("bloom")
	WeatherDrought   = base.Weather("drought")
	WeatherGale      = base.Weather("gale")
	WeatherHail      = base.Weather("hail")
)

func valueOf(r *Rules, name string) (float64, Unit) {
	for _, n := range r.Numbers() {
		if n.Name() == name {
			return n.Value(), n.Unit
		}
	}
	panic("there is no number " + name)
}

func numberOf(r *Rules, name string) int {
	value, _ := valueOf(r, name)
	return int(value)
}

func ticksOf(r *Rules, name string) Ticks {
	seconds, _ := valueOf(r, name)
	return Ticks(math.Round(seconds * float64(Second)))
}

// lengthOf returns a length, or a speed as the length that it covers in a tick.
func lengthOf(r *Rules, name string) Fix {
	pixels, unit := valueOf(r, name)
	if unit == Speed {
		pixels /= float64(Second)
	}
	return Fix(math.Round(pixels * float64(Pixel)))
}
