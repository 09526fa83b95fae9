package template

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// AddPack takes the strings under [text] and [labels] in each definition of a pack that is in a book, and what its
// characters say. One with {count} in it is a plural. The files are named as if the pack were in a folder.
func (t *Template) AddPack(folder string, p *pack.Pack, book *rulebook.Book) {
	for _, thing := range p.Things {
		t.addDefinition(folder, thing, thing.Category.File, book.Rules(sim.LatestEdition))
		for edition := range sim.LatestEdition {
			if earlier := fmt.Sprintf("edition%d.toml", edition); edition > 0 && thing.File(earlier) != nil {
				t.addDefinition(folder, thing, earlier, book.Rules(edition))
			}
		}
	}
}

func (t *Template) addDefinition(folder string, thing pack.Thing, file string, rules *sim.Rules) {
	where := path.Join(folder, thing.Path(file))
	var whole map[string]any
	if err := toml.Unmarshal([]byte(thing.Pack.Text(thing.Path(file))), &whole); err != nil {
		t.faults = append(t.faults, fmt.Errorf("%s: %w", where, err))
	}
	t.addSayings(where, whole)
	for _, name := range [...]string{"text", "labels"} {
		table, _ := whole[name].(map[string]any)
		for _, key := range slices.Sorted(maps.Keys(table)) {
			english, _ := table[key].(string)
			forms := text.Plural{english}
			if strings.Contains(english, "{count}") {
				forms[1] = english
			}
			t.Add(where, forms, name+"."+key+examples(thing.Name, english, rules))
		}
	}
}

var placeholder = regexp.MustCompile(`\{[^{}#]+\}`)

// examples says what a text's placeholders stand for, since some bring their unit with them.
func examples(thing, english string, rules *sim.Rules) (note string) {
	for _, p := range placeholder.FindAllString(english, -1) {
		if shown := text.Message(p).English(describe.Examples(thing, english, rules)...); shown != p {
			note += fmt.Sprintf("; %s is like “%s”", p, shown)
		}
	}
	return note
}

// addSayings takes each string whose key is "say", however deep in a definition it lies.
func (t *Template) addSayings(where string, value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			t.addSayings(where, item)
		}
	case map[string]any:
		if english, ok := value["say"].(string); ok {
			note := ""
			if who, named := value["who"].(string); named {
				note = "said by " + who
			}
			t.Add(where, text.Plural{english}, note)
		}
		for _, key := range slices.Sorted(maps.Keys(value)) {
			t.addSayings(where, value[key])
		}
	}
}
