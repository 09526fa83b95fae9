// Package describe is where the screens get their words about content: kinds, cards, weather and feats.
//
// A function that returns a [text.Message] allocates nothing. One that returns a string has translated it and
// filled in its numbers: call it when a screen opens, not for each frame.
package describe

import (
	"strings"

	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// Title names a kind.
func Title(k sim.Kind) text.Message { return text.Message(k.Info().Title) }

// Description says what a kind does.
func Description(k sim.Kind) text.Message { return text.Message(k.Info().Description) }

// BossText is a boss's description without its rank, which the night has told already.
func BossText(k sim.Kind) string { return strings.TrimPrefix(Description(k).String(), "A finale. ") }

// Pitch is the line on a seed's packet.
func Pitch(k sim.Kind) text.Message { return text.Message(k.Info().Pitch) }

// Trick is what a plant learns in a bed of the last level.
func Trick(k sim.Kind) text.Message { return text.Message(k.Info().Trick) }

// Try says what to do to a kind in its exhibit.
func Try(k sim.Kind) text.Message { return text.Message(k.Info().Try) }

// Duty says what a guard or a helper does in place of earning points: "shoots rocks". Other kinds have none.
func Duty(k sim.Kind) text.Message { return text.Message(k.Info().Duty.Does) }

// DutyHeading names what a guard or a helper counts: "Meteors stopped".
func DutyHeading(k sim.Kind) text.Message { return text.Message(k.Info().Duty.Counts) }

// DutyDone says how much of its duty a guard or a helper has done: "12 stopped".
func DutyDone(k sim.Kind, count int) string {
	return text.Plural{"{count} " + k.Info().Duty.Unit}.Format(count, text.Short("count", count, 1_000_000))
}

// Where says where in the game a kind is found.
func Where(k sim.Kind) string { return k.Where() }

// Fact is one of a kind's numbers, ready to be shown.
type Fact struct{ Label, Value string }

// Facts returns a kind's numbers.
func Facts(k sim.Kind, r *sim.Rules) (facts []Fact) {
	for _, f := range k.Facts(r) {
		facts = append(facts, Fact(f))
	}
	return facts
}

// Seed says what a bed of a kind does at a level, with its numbers.
func Seed(w *sim.World, k sim.Kind, level int) string { return w.SeedText(k, level) }

// CardTitle names a card, a gardener or a rung.
func CardTitle(c sim.Card) text.Message { return text.Message(c.Title()) }

// CardText says what a card does, with its numbers.
func CardText(c sim.Card, r *sim.Rules) string { return c.Text(r) }

// Factor writes a percentage as cards do: ×1.5.
func Factor(percent int) string {
	return text.Format("×{factor}", text.Decimal("factor", float64(percent)/100))
}

// Distance measures a length in beds.
func Distance(length sim.Fix) string { return length.InBeds() }

// WeatherTitle names a day's weather.
func WeatherTitle(w sim.Weather) text.Message { return text.Message(w.Title()) }

// WeatherText says what the weather does.
func WeatherText(w sim.Weather) text.Message { return text.Message(w.Text()) }

// FeatTitle names a feat.
func FeatTitle(f *progress.Feat) text.Message { return text.Message(f.Title) }

// FeatText says how a feat is done.
func FeatText(f *progress.Feat) string { return f.Text() }
