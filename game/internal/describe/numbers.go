package describe

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// Fact is one of a kind's numbers, ready to be shown.
type Fact struct{ Label, Value string }

// familyLabels names the numbers that a whole family has. A number with no label is not shown.
var familyLabels = map[sim.Family]map[string]text.Message{
	sim.FamilyMeteor: {
		"points": "Points", "radius": "A shot hits it within", "speed": "Speed, compared to a rock", "damage": "Damage, compared to a rock",
		"health": "Hits to beat it", "hit_points": "Points for each hit", "shield": "Shield after each hit", "shed_every": "Drops meteors every",
	},
	sim.FamilyBenign: {
		"points": "Points", "waterings": "Waterings to ripen", "grow": "Growth between waterings", "thirst": "Survives thirst for", "ripe": "Stays ripe for",
	},
	sim.FamilyParasite: {
		"points": "Points when fully grown", "stages": "Stages of growth", "grow": "Time for each stage", "ripe": "Lives, fully grown, for",
	},
	sim.FamilyCreature: {"speed": "Speed", "feed": "Time at each plant", "stay": "Leaves after"},
	// A fixture's are in the section of the rules that has its name.
	sim.FamilyFixture: {
		"speed": "Walking speed", "action": "Time to tend a plant", "damage": "Health lost to each rock", "repair": "Health from each harvest",
		"health_points": "Bonus per health at nightfall", "sown_weeds": "Most weeds left by impacts",
	},
}

// Facts returns a kind's numbers.
func Facts(k *sim.Kind, r *sim.Rules) (facts []Fact) {
	for _, n := range r.Numbers() {
		label := text.Message(n.Label)
		if !n.Own {
			label = familyLabels[k.Family()][n.Key]
		}
		// A percentage of 100 would only say that the kind is no different from the usual.
		if n.Section == k.String() && label != "" && (n.Unit != sim.Percent || n.Value() != 100) {
			facts = append(facts, Fact{label.String(), amount(n.Unit, n.Value())})
		}
	}
	return facts
}

// WeatherFacts returns the numbers of a kind of day.
func WeatherFacts(w *sim.Weather, r *sim.Rules) (facts []Fact) {
	for _, n := range r.NumbersOf(&w.Thing) {
		if n.Label != "" {
			facts = append(facts, Fact{text.Message(n.Label).String(), amount(n.Unit, n.Value())})
		}
	}
	return facts
}

// GardenerFacts gives what harvests pay with one card and with a full hand of a family, if that gardener pays by it.
func GardenerFacts(gardener *sim.Card, r *sim.Rules) (facts []Fact) {
	options := sim.DefaultOptions(sim.ModeSeason, 0)
	options.Gardener = gardener.Name
	w := sim.New(options, r)
	for suit := range sim.SuitGardener {
		family := slices.Collect(r.Pool.Cards.Where(func(c *sim.Card) bool { return c.Suit() == suit }).All())
		for _, count := range [...]int{1, w.Slots()} {
			if count > len(family) {
				break
			}
			if factor := w.FactorWith(gardener, family[:count]...); factor != w.FactorWith(gardener) {
				label := text.Plural{"Fruit pays, with {count} {family} card", "Fruit pays, with {count} {family} cards"}
				facts = append(facts, Fact{label.Format(count, text.Msg("family", Suit(suit))), Factor(factor)})
			}
		}
	}
	return facts
}

// placeholders fills in a thing's numbers: {gain} with its unit, and {×gain} as a factor.
// Those that a level makes smaller are divided by its vigour.
func placeholders(numbers []sim.Number, vigour int) (args []text.Arg) {
	for _, n := range numbers {
		value := n.Value()
		if n.ByLevel {
			value = value * 100 / float64(vigour)
			if value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'g', 2, 64), 64); n.Unit == sim.Percent {
				value = math.Floor(n.Value() * 100 / float64(vigour))
			}
		}
		args = append(args, measure(n.Key, n.Unit, value), text.Measure("×"+n.Key, Factor(int(value)), math.Trunc(value)/100))
	}
	return args
}

// borrowed fills in the numbers of the kinds that some English names, as in {dewcap.gift_beds}.
func borrowed(words string, r *sim.Rules) []text.Arg {
	var numbers []sim.Number
	for k := range r.Kinds() {
		if strings.Contains(words, k.Name+".") {
			for _, n := range r.KindNumbers(k) {
				n.Key = k.Name + "." + n.Key
				numbers = append(numbers, n)
			}
		}
	}
	return placeholders(numbers, 100)
}

// measure is an amount as a placeholder.
func measure(name string, unit sim.Unit, value float64) text.Arg {
	figure := math.Round(value*100) / 100
	if unit == sim.Pixels || unit == sim.Speed {
		figure = beds(value)
	}
	return text.Measure(name, amount(unit, value), figure)
}

// Examples returns the placeholders that a thing's words may have, to show a translator what they stand for.
func Examples(thing, words string, r *sim.Rules) []text.Arg {
	numbers := slices.DeleteFunc(r.Numbers(), func(n sim.Number) bool { return n.Section != thing })
	return append(placeholders(numbers, 100), borrowed(words, r)...)
}

// amount writes a number as a player would measure it: in beds, where a file has pixels.
func amount(unit sim.Unit, value float64) string {
	rounded := text.Decimal("amount", math.Round(value*100)/100)
	switch unit {
	case sim.Percent:
		// Translators: where a space goes before the sign, use the no-break space U+00A0.
		return text.Format("{amount}%", rounded)
	case sim.Seconds:
		return text.Format("{amount} s", rounded)
	case sim.Pixels:
		return inBeds(value, text.Plural{"{count} bed", "{count} beds"})
	case sim.Speed:
		return inBeds(value, text.Plural{"{count} bed a second", "{count} beds a second"})
	}
	return text.Format("{amount}", rounded)
}

// beds measures to a tenth of a bed.
func beds(pixels float64) float64 { return math.Round(10*pixels/sim.BedWidth) / 10 }

func inBeds(pixels float64, form text.Plural) string {
	return form.Format(int(beds(pixels)), text.Decimal("count", beds(pixels)))
}

// Factor writes a percentage as cards do: ×1.5.
func Factor(percent int) string {
	return text.Format("×{factor}", text.Decimal("factor", float64(percent)/100))
}

// Distance measures a length in beds.
func Distance(length sim.Fix) string { return amount(sim.Pixels, float64(length.Float())) }

// Time measures ticks in seconds.
func Time(t sim.Ticks) string { return amount(sim.Seconds, float64(t.Seconds())) }
