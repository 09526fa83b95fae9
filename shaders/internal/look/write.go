package look

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"duskbloom/shaders/internal/tunable"
)

// Blank returns a file that holds nothing yet.
func (from Source) Blank() File {
	return File{Look: Look{}.Clone(), source: from, version: 1, text: "version = 1\n"}
}

// Holds reports whether a text reads as the given look.
func (from Source) Holds(text string, l Look) bool {
	f, err := from.Parse([]byte(text))
	return err == nil && f.Equal(l) && maps.Equal(f.Files, l.Files)
}

// Rewrite returns the file's text, edited so that it holds a look. Only what differs is touched, and
// no comment is dropped. New values go in the groups of the known tunables, in the order that those are listed.
func (f File) Rewrite(l Look, listed []tunable.Tunable, known map[string]tunable.Tunable) string {
	d := split(f.text)
	switch l.Sky {
	case f.Sky:
	case "":
		d.remove(toml.Key{"stack", "sky"})
	default:
		d.set(toml.Key{"stack", "sky"}, quoted(l.Sky))
	}
	if !slices.Equal(l.Effects, f.Effects) {
		d.set(toml.Key{"stack", "effects"}, quoted(append([]string{}, l.Effects...)))
	}
	d.setTexts(toml.Key{"stack", "textures"}, f.Textures, l.Textures)
	order := map[string]int{}
	for i, t := range listed {
		order[t.Name] = i - len(listed)
	}
	for day := range l.Layers {
		d.setLayer(day, f.Layers[day], l.Layers[day], order, known)
	}
	d.setTexts(toml.Key{"files"}, f.Files, l.Files)
	if f.version < version && !l.fitsVersion1() {
		d.set(toml.Key{"version"}, "2")
	}
	return d.String()
}

func (l Look) fitsVersion1() bool {
	return l.Stack.Equal(Stack{}) && len(l.Files) == 0 && !slices.ContainsFunc(slices.Collect(maps.Keys(l.Layers[0])), Scoped) &&
		!slices.ContainsFunc(l.Layers[1:], func(layer Layer) bool { return len(layer) > 0 })
}

func (d *document) setLayer(day int, old, layer Layer, order map[string]int, known map[string]tunable.Tunable) {
	for _, name := range slices.SortedFunc(maps.Keys(layer), func(a, b string) int { return cmp.Or(order[a]-order[b], cmp.Compare(a, b)) }) {
		setting := layer[name]
		if keys := old[name].keys; keys == nil {
			s := d.set(keyOf(day, cmp.Or(known[name].Group, setting.table), name), setting.literal)
			s.above, s.tail = setting.above, setting.beside+"\n"
		} else if !setting.Same(old[name]) {
			d.set(keys[len(keys)-1], setting.literal)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(old)) {
		if _, kept := layer[name]; !kept {
			for _, key := range old[name].keys {
				d.remove(key)
			}
		}
	}
}

// keyOf returns where a new setting is written.
func keyOf(day int, group, name string) toml.Key {
	reserved := func(table string) bool {
		return table == "" || IsDay(table) || slices.Contains(ownKeys, strings.ToLower(table))
	}
	key := toml.Key(strings.Split(name, "/"))
	if len(key) < 3 || reserved(key[0]) {
		if key = (toml.Key{group, name}); reserved(group) {
			key[0] = "values"
		}
	}
	if day > 0 {
		key = slices.Insert(key, 0, strings.TrimSuffix(FileOfDay(day), ".toml"))
	}
	return key
}

// setTexts changes a table of strings. Those of several lines are written as they stand, so that shaders stay readable.
func (d *document) setTexts(table toml.Key, old, texts map[string]string) {
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		text := texts[name]
		if before, had := old[name]; had && before == text {
			continue
		}
		awkward := strings.Contains(text+"'", "'''") || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' || r == 0x7f })
		if strings.Contains(text, "\n") && !awkward {
			text = "'''\n" + text + "'''"
		} else {
			text = quoted(text)
		}
		d.set(slices.Concat(table, toml.Key{name}), text)
	}
	for _, name := range slices.Sorted(maps.Keys(old)) {
		if _, kept := texts[name]; !kept {
			d.remove(slices.Concat(table, toml.Key{name}))
		}
	}
}

func quoted[T string | []string](value T) string {
	text, _ := literal(value) // these types cannot fail
	return text
}
