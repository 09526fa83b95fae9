package rulebook

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/sim"
)

// Template returns a rules file that holds every number of an edition: its own file, and then the numbers that
// the definitions of things give.
func (b *Book) Template(edition sim.Edition) []byte {
	text := slices.Clone(pack.Base().File(rulesFile(edition)))
	given, _, _ := decode(text) // it is built in
	var order []string
	sections := map[string][]byte{}
	for _, n := range b.Rules(edition).Numbers() {
		if _, there := given[n.Name()]; there {
			continue
		}
		if sections[n.Section] == nil {
			order = append(order, n.Section)
		}
		least, most := n.Range()
		note := fmt.Sprintf("%.7g to %.7g%s", least, most, strings.TrimSuffix(" "+string(n.Unit), " n"))
		if n.Label != "" {
			note = pack.Plain(n.Label) + ": " + note
		}
		sections[n.Section] = fmt.Appendf(sections[n.Section], "%s = %s   # %s\n", n.Key, n.Written(), note)
	}
	for _, section := range order {
		head := fmt.Appendf(nil, "\n[%s]\n", section)
		if !bytes.Contains(text, head) {
			text = append(text, head...)
		}
		text = bytes.Replace(text, head, slices.Concat(head, sections[section]), 1)
	}
	return text
}
