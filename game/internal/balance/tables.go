package balance

import (
	"fmt"
	"io"
	"strings"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
)

// Table is one table of the report.
type Table struct {
	Name  string
	Write func(*Lab, io.Writer) // as Markdown, a line at a time as the results come in
}

// Tables lists the report's tables.
var Tables = []Table{
	{"targets", writeTargets}, {"builds", writeBuilds}, {"rungs", writeRungs}, {"difficulty", writeDifficulty}, {"wares", writeWares},
}

func writeTargets(l *Lab, out io.Writer) {
	writeHead(out, "Question", "Measure", "Target", "Measured (95% interval)", "")
	for _, row := range Targets {
		e := row.Estimate(l)
		writeRow(out, row.Question, row.Measure, row.Target.String(), row.Target.unit.format(e), string(row.Target.Judge(e)))
	}
}

func writeRow(out io.Writer, cells ...string) {
	fmt.Fprintf(out, "| %s |\n", strings.Join(cells, " | "))
}

func writeHead(out io.Writer, cells ...string) {
	writeRow(out, cells...)
	fmt.Fprintln(out, strings.Repeat("|---", len(cells))+"|")
}

func (l *Lab) winsCell(s Series) string { return fmt.Sprintf("%.0f%%", 100*wins(s)(l).Value) }

func writeBuilds(l *Lab, out io.Writer) {
	head := []string{"Wins on hard"}
	for _, gardener := range l.Rules.Gardeners() {
		head = append(head, gardener.Text().Title)
	}
	writeHead(out, head...)
	for _, s := range builds(nil) {
		row := []string{"`" + s.Bot + "`"}
		for _, s.Gardener = range l.Rules.Gardeners() {
			row = append(row, l.winsCell(s))
		}
		writeRow(out, row...)
	}
	writeRow(out, append([]string{"`planner`", l.winsCell(hard("planner"))}, make([]string, len(head)-2)...)...)
}

func writeRungs(l *Lab, out io.Writer) {
	writeHead(out, "Rung", "Adds", "`expert` wins")
	for i, rung := range l.Rules.Rungs() {
		writeRow(out, fmt.Sprint(i+1, ". ", rung.Text().Title), describe.CardText(rung, l.Rules), l.winsCell(onRung("expert", i+1)))
	}
}

func writeDifficulty(l *Lab, out io.Writer) {
	writeHead(out, "Difficulty", "Meteor rate", "Speed", "Damage", "Ration", "`novice` wins", "`average` wins", "`expert` wins")
	for d, scale := range []sim.DifficultyRules{sim.Easy: l.Rules.Easy, sim.Normal: l.Rules.Normal, sim.Hard: l.Rules.Hard} {
		row := []string{sim.Difficulty(d).String()}
		for _, share := range []int{scale.Rate, scale.Speed, scale.Damage, scale.Ration} {
			row = append(row, fmt.Sprint(share, "%"))
		}
		for _, name := range []string{"novice", "average", "expert"} {
			row = append(row, l.winsCell(Series{Mode: sim.ModeSeason, Difficulty: sim.Difficulty(d), Bot: name}))
		}
		writeRow(out, row...)
	}
}
