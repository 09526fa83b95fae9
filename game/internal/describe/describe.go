// Package describe is where the screens get their words about content: kinds, cards, weather and feats.
//
// A function that returns a [text.Message] allocates nothing. One that returns a string has translated it and
// filled in its numbers: call it when a screen opens, not for each frame.
package describe

import (
	"cmp"

	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// Title names a kind.
func Title(k *sim.Kind) text.Message { return text.Message(k.Text().Title) }

// Description says what a kind does, and of a boss whether it is a finale.
func Description(k *sim.Kind) string {
	return text.Sentences(text.If(k.Traits().Tier == sim.TierFinale, "A final boss."), BossText(k))
}

// BossText is a boss's description without its rank, which the night has told already.
func BossText(k *sim.Kind) string { return text.Message(k.Text().Description).String() }

// Meeting is the line that a kind gets when it is first met, after its title. A boss has its tactics instead.
func Meeting(k *sim.Kind) text.Message { return text.Message(k.Text().Meet) }

// Tactics says how a boss is beaten, as its day begins.
func Tactics(k *sim.Kind) text.Message {
	return text.Message(cmp.Or(k.Text().Tactics, k.Text().Description))
}

// Shut says why a boss cannot be hurt now.
func Shut(k *sim.Kind) text.Message { return text.Message(k.Text().Shut) }

// Pitch is the line on a seed's packet.
func Pitch(k *sim.Kind) text.Message {
	return text.Message(cmp.Or(k.Text().Pitch, k.Text().Description))
}

// Trick is what a plant learns in a bed of the last level.
func Trick(k *sim.Kind) text.Message { return text.Message(k.Text().Trick) }

// Try says what to do to a kind in its exhibit.
func Try(k *sim.Kind) text.Message { return text.Message(k.Text().Try) }

// Duty says what a guard or a helper does in place of earning points: "shoots rocks". Other kinds have none.
func Duty(k *sim.Kind) text.Message { return text.Message(k.Text().Duty) }

// DutyHeading names what a guard or a helper counts: "Meteors stopped".
func DutyHeading(k *sim.Kind) text.Message { return text.Message(k.Text().DutyHeading) }

// DutyDone says how much of its duty a guard or a helper has done: "12 stopped".
func DutyDone(k *sim.Kind, count int) string {
	return text.Plural{cmp.Or(k.Text().DutyCount, "{count}")}.Format(count, text.Short("count", count, 1_000_000))
}

// Where says where in the game a kind is found.
func Where(k *sim.Kind, r *sim.Rules) string {
	t := k.Traits()
	var places []string
	for mode := range sim.ModeExhibit {
		if t.Modes.Has(mode) || mode == sim.ModeSeason && t.Day == 1 {
			places = append(places, text.Format("{mode:lower}", text.Msg("mode", Mode(mode))))
		}
	}
	rivals := r.Pool.Kinds.Where(func(other *sim.Kind) bool { return other.Traits().Tier == t.Tier }).Len()
	if day := r.Season.DayOf(t.Tier); k.Boss() && day > 0 {
		places = append(places, text.Plural{"day {day} of every season", "day {day} of one season in {count:word}"}.Format(rivals, text.Int("day", day)))
	}
	for town := range r.Towns().Where(func(c *sim.Card) bool { return c.Visitors().Has(k) }).All() {
		places = append(places, text.Format("a season in {town}", text.Msg("town", CardTitle(town))))
	}
	// Where there are towns, what flies comes on no fixed day.
	roams := r.Edition.Grafts() && !k.Modded && (t.Family == sim.FamilyMeteor || t.Family == sim.FamilyCreature)
	return text.Sentence(text.Commas(append(places,
		text.If(t.Guest, "some rounds of Dusk"),
		text.If(t.Day > 1 && roams, "some seasons in any town"),
		text.If(t.Day > 1 && !roams, "a season from day {day}", text.Int("day", t.Day)),
		text.If(t.Role != sim.NoRole, "the night stall"),
	)...))
}

// Seed says what a bed of a kind does at a level, with its numbers.
func Seed(w *sim.World, k *sim.Kind, level int) string {
	words, life, grade := k.Text(), w.Life(k), w.Rules.Level(level)
	does, trick, pays := cmp.Or(words.Does, words.Description), "", ""
	if level == sim.MaxLevel {
		does, trick = cmp.Or(words.DoesAtLevel3, does), Trick(k).String()
	}
	if k.Role() == sim.RoleCrop {
		pays = text.Plural{
			"Pays {points} after {count} watering. Holds up to ×{most} stardust.", "Pays {points} after {count} waterings. Holds up to ×{most} stardust.",
		}.Format(life.Waterings, text.Int("points", life.Points*grade.Points/100), text.Int("most", w.Capacity(k, level)))
	}
	args := append(placeholders(w.Rules.KindNumbers(k), grade.Vigour), measure("reach", sim.Pixels, float64(sim.BedWidth*w.ReachInBeds(k, level))))
	return text.Sentences(pays, text.Format(text.Message(does), append(args, borrowed(does, w.Rules)...)...), trick)
}

// CardTitle names a card, a gardener or a rung.
func CardTitle(c *sim.Card) text.Message { return text.Message(c.Text().Title) }

// Gardener names the gardener of a stored round. A pack's, which may be gone, is called after its folder.
func Gardener(o sim.Options) text.Message {
	return CardTitle(rulebook.Base().CardOrStandIn(o.Gardener))
}

// CardText says what a card does, with its numbers. It is empty for a card that the rules do not have.
func CardText(c *sim.Card, r *sim.Rules) string {
	if c = r.Card(c.String()); c == nil {
		return ""
	}
	words := c.Text().Description
	if r.Edition == sim.FirstEdition {
		words = cmp.Or(c.Text().Edition1, words)
	}
	return cardWords(words, c, r)
}

// CardNote gives the limits and figures that a card's text has no room for: its own, and those of its terms. In edition 1 none has any.
func CardNote(c *sim.Card, r *sim.Rules) string {
	if c = r.Card(c.String()); c == nil || r.Edition == sim.FirstEdition {
		return ""
	}
	return text.Sentences(cardWords(c.Text().Note, c, r), Limits(r, c.Text().Terms...))
}

func cardWords(words string, c *sim.Card, r *sim.Rules) string {
	args := append(placeholders(r.AllNumbersOf(&c.Thing), 100), text.Int("usual_most_dust", r.Stardust.Most))
	return text.Format(text.Message(words), append(args, borrowed(words, r)...)...)
}

// WeatherTitle names a day's weather.
func WeatherTitle(w *sim.Weather) text.Message { return text.Message(w.Text().Title) }

// WeatherText says what the weather does, with its numbers.
func WeatherText(w *sim.Weather, r *sim.Rules) string {
	return text.Format(text.Message(w.Text().Description), placeholders(r.AllNumbersOf(&w.Thing), 100)...)
}

// FeatTitle names a feat.
func FeatTitle(f *progress.Feat) text.Message { return text.Message(f.Title) }

// FeatText says how a feat is done.
func FeatText(f *progress.Feat) string {
	return text.Format(text.Message(f.Description), text.Int("goal", f.Goal))
}
