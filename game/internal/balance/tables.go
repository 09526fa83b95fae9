package balance

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

// Table is one table of the report.
type Table struct {
	Name  string
	Write func(*Lab, io.Writer) // as Markdown, a line at a time as the results come in
}

// Tables lists the report's tables.
var Tables = []Table{{"targets", writeTargets}, {"wares", writeWares}, {"journey", writeJourney}}

// writeTargets writes every row, and then the strategies that break some of them.
func writeTargets(l *Lab, out io.Writer) {
	var breakers []*finding
	writeHead(out, "Question", "Measure", "Target", "Measured (95% interval)", "")
	for _, row := range targets(l.Rules) {
		if !strings.Contains(row.Question+" "+row.Measure, l.Only) {
			continue
		}
		e, by := row.read(l)
		verdict := string(row.Target.Judge(e))
		if by != nil && verdict != string(Holds) {
			if !slices.Contains(breakers, by) {
				breakers = append(breakers, by)
			}
			verdict += fmt.Sprintf(": strategy %c", 'A'+slices.Index(breakers, by))
		}
		writeRow(out, row.Question, row.Measure, row.Target.String(), row.Target.unit.format(e), verdict)
	}
	for _, note := range l.notes {
		fmt.Fprintf(out, "\n%s\n", note)
	}
	for i, f := range breakers {
		fmt.Fprintf(out, "\n**Strategy %c:** %s.\n%s\n", 'A'+i, f.quest, f.Best)
	}
}

func writeRow(out io.Writer, cells ...string) {
	fmt.Fprintf(out, "| %s |\n", strings.Join(cells, " | "))
}

func writeHead(out io.Writer, cells ...string) {
	writeRow(out, cells...)
	fmt.Fprintln(out, strings.Repeat("|---", len(cells))+"|")
}
