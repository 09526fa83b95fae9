package balance

import (
	"fmt"
	"io"
	"math"
	"slices"

	"duskbloom/game/internal/sim"
)

// Row is one measurement, and the range that it should fall in.
type Row struct {
	Question, Measure string
	Least, Most       float64
	Estimate          func(*Lab) Estimate
}

// Holds reports whether a measured value meets the row's target.
func (r Row) Holds(e Estimate) bool { return e.Value >= r.Least && e.Value <= r.Most }

func (r Row) target() string {
	switch {
	case math.IsInf(r.Most, 1):
		return fmt.Sprintf("%.0f%% or more", 100*r.Least)
	case math.IsInf(r.Least, -1):
		return fmt.Sprintf("%.0f%% or less", 100*r.Most)
	}
	return fmt.Sprintf("%.0f to %.0f%%", 100*r.Least, 100*r.Most)
}

func survives(s Series) func(*Lab) Estimate {
	return func(l *Lab) Estimate { return Share(l.Play(s).Survived) }
}

func scores(a, b Series) func(*Lab) Estimate {
	return func(l *Lab) Estimate { return Ratio(l.Play(a).Score, l.Play(b).Score) }
}

var unbounded = math.Inf(1)

// OneGame is the row that the design stands on: aiming stardust pays.
var OneGame = Row{
	"Are the halves one game?", "`expert` scores, of `unaimed`, in dusk", 1.3, unbounded, scores(dusk("expert"), dusk("unaimed")),
}

var targets = []Row{
	{"Does skill pay?", "`novice` wins seasons", 0.05, 0.15, survives(season("novice"))},
	{"", "`average` wins seasons", 0.42, 0.58, survives(season("average"))},
	{"", "`expert` wins seasons", 0.85, 0.95, survives(season("expert"))},
	{"", "`novice` outlasts dusks", 0.5, unbounded, survives(dusk("novice"))},
	{"Do both halves matter?", "`sky-only` scores, of `expert`", -unbounded, 0.35, scores(season("sky-only"), season("expert"))},
	{"", "`garden-only` scores, of `expert`", -unbounded, 0.35, scores(season("garden-only"), season("expert"))},
	OneGame,
	{"", "`expert` scores, of `unaimed`", 1.3, unbounded, scores(season("expert"), season("unaimed"))},
	{"Does spam fail?", "`spam` scores, of `expert`, in dusk", -unbounded, 0.6, scores(dusk("spam"), dusk("expert"))},
	{"", "`spam` scores, of `expert`", -unbounded, 0.6, scores(season("spam"), season("expert"))},
	{"Does timing matter?", "`expert` scores, of `harvest-at-once`", 1.15, unbounded, scores(season("expert"), season("harvest-at-once"))},
	{"", "`expert` scores, of `harvest-late`", 1.15, unbounded, scores(season("expert"), season("harvest-late"))},
	{"Is there more than one build?", "the best of three builds scores, of the worst", -unbounded, 1.15, buildSpread},
}

func buildSpread(l *Lab) Estimate {
	builds := [][]float64{
		l.Play(season("build-orchard")).Score, l.Play(season("build-chains")).Score, l.Play(season("build-fortress")).Score,
	}
	slices.SortFunc(builds, func(a, b []float64) int { return int(mean(a) - mean(b)) })
	return Ratio(builds[len(builds)-1], builds[0])
}

// mostCardGain is the most that one card may add to the share of seasons won.
const mostCardGain = 0.15

// Table is one table of the report.
type Table struct {
	Name  string
	Write func(*Lab, io.Writer) // as Markdown, a line at a time as the results come in
}

// Tables lists the report's tables.
var Tables = []Table{{"targets", writeTargets}, {"bots", writeBots}, {"difficulty", writeDifficulty}, {"cards", writeCards}}

func verdict(holds bool) string {
	if holds {
		return "holds"
	}
	return "**falls short**"
}

func percent(e Estimate) string {
	return fmt.Sprintf("%.1f%% (%.1f to %.1f)", 100*e.Value, 100*e.Low, 100*e.High)
}

func writeTargets(l *Lab, out io.Writer) {
	fmt.Fprint(out, "| Question | Measure | Target | Measured (95% interval) | |\n|---|---|---|---|---|\n")
	for _, row := range targets {
		e := row.Estimate(l)
		fmt.Fprintf(out, "| %s | %s | %s | %s | %s |\n", row.Question, row.Measure, row.target(), percent(e), verdict(row.Holds(e)))
	}
}

func writeBots(l *Lab, out io.Writer) {
	fmt.Fprint(out, "| Bot | Dusk score | Dusks outlasted | Season score | Seasons won |\n|---|---|---|---|---|\n")
	for _, name := range []string{
		"novice", "average", "expert", "unaimed", "sky-only", "garden-only", "spam", "harvest-at-once", "harvest-late",
		"build-orchard", "build-chains", "build-fortress",
	} {
		d, s := l.Play(dusk(name)), l.Play(season(name))
		fmt.Fprintf(out, "| `%s` | %.0f | %.0f%% | %.0f | %.0f%% |\n", name, mean(d.Score), 100*mean(d.Survived), mean(s.Score), 100*mean(s.Survived))
	}
}

func writeDifficulty(l *Lab, out io.Writer) {
	fmt.Fprint(out, "| Difficulty | Meteor rate | Speed | Damage | `novice` wins | `average` wins | `expert` wins |\n|---|---|---|---|---|---|---|\n")
	for d, scale := range []sim.DifficultyRules{sim.Easy: l.Rules.Easy, sim.Normal: l.Rules.Normal, sim.Hard: l.Rules.Hard} {
		line := fmt.Sprintf("| %s | %d%% | %d%% | %d%% |", sim.Difficulty(d), scale.Rate, scale.Speed, scale.Damage)
		for _, name := range []string{"novice", "average", "expert"} {
			s := season(name)
			s.Difficulty = sim.Difficulty(d)
			line += fmt.Sprintf(" %.0f%% |", 100*mean(l.Play(s).Survived))
		}
		fmt.Fprintln(out, line)
	}
}

func writeCards(l *Lab, out io.Writer) {
	s := season("cardless")
	without := l.Play(s)
	fmt.Fprintf(out, "| Card | Rule | Points of win rate added to %.0f%% | Score, of none | |\n|---|---|---|---|---|\n", 100*mean(without.Survived))
	for s.Gift = range sim.Cards() {
		with := l.Play(s)
		gain := Difference(with.Survived, without.Survived)
		fmt.Fprintf(out, "| %s | %s | %+.1f (%+.1f to %+.1f) | %.0f%% | %s |\n", s.Gift.Title(), s.Gift.Text(l.Rules),
			100*gain.Value, 100*gain.Low, 100*gain.High, 100*Ratio(with.Score, without.Score).Value, verdict(gain.Value <= mostCardGain))
	}
}
