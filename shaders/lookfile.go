package shaders

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
)

// Version 1 has values alone. Version 2 adds scoped values, days, a stack and files, and is
// written only by a look that has some of those.
const (
	lookVersion  = 2
	lookLimitMiB = 32 // of one that carries files
)

var errNewer = errors.New("it is from a newer version of the program")

// lookText is a look file as it was read.
type lookText struct {
	Look
	heading string // the comment that opens it
}

// parseLook reads a look file. Where days is false, a table such as [day2] is like any other.
func parseLook(file string, data []byte, days bool) (l lookText, err error) {
	refuse := func(line int, err error) (lookText, error) {
		return l, lookFault{Problem{file, line, err.Error()}, err}
	}
	text, err := cleanText(data)
	if err == nil && len(text) > textLimitMiB<<20 && !strings.Contains(text, "\n[files]") {
		err = tooLarge(textLimitMiB)
	}
	if err != nil {
		return refuse(0, err)
	}
	var document map[string]any
	meta, err := toml.Decode(text, &document)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return refuse(syntax.Position.Line, errors.New(syntax.Message+" (a slip, or a half-written file)"))
	}
	places := findKeys(text)
	if err = cmp.Or(err, checkVersion(document)); err != nil {
		return refuse(places["version"].line, err)
	}
	if document["stack"] != nil || document["files"] != nil {
		if l.Look, err = decodeStack(text); err != nil {
			return refuse(0, err)
		}
	}
	l.Look, l.heading = l.Clone(), places["version"].above
	for _, key := range meta.Keys() {
		raw := lookUp(document, key)
		if _, table := raw.(map[string]any); table || raw == nil || slices.Contains(ownKeys, key[0]) {
			continue
		}
		setting := places[key.String()]
		setting.file, setting.raw = file, raw
		if setting.literal, err = literal(raw); err != nil {
			return refuse(setting.line, fmt.Errorf("%s is not a number, a colour or a list of numbers", key))
		}
		day := 0
		if n := dayOf(key[0]); days && n > 0 && len(key) > 1 {
			day, key = n, key[1:]
		}
		// A shader's names are unique, so their tables are only for the reader.
		name := strings.Join(key, "/")
		if len(key) < 3 {
			name, setting.table = key[len(key)-1], strings.Join(key[:len(key)-1], "")
		}
		l.Layers[day][name] = setting
	}
	return l, nil
}

// lookFault is why a whole look file is of no use.
type lookFault struct {
	Problem
	cause error
}

func (f lookFault) Unwrap() error { return f.cause }

// decodeStack returns a look that has a file's stack and the files that it carries, and no layers.
func decodeStack(text string) (Look, error) {
	var parts struct {
		Stack Stack
		Files map[string]string
	}
	meta, err := toml.Decode(text, &parts)
	if err != nil {
		return Look{}, fmt.Errorf("[stack] has a sky, a list of effects and a table of textures, all names of files: %w", err)
	}
	for _, key := range meta.Undecoded() {
		if key[0] == "stack" {
			return Look{}, fmt.Errorf("%s is unknown: [stack] has sky, effects and textures", key)
		}
	}
	return Look{Stack: parts.Stack, Files: parts.Files}, nil
}

func checkVersion(document map[string]any) error {
	switch version, count := numbers(document["version"]); {
	case version[0] > lookVersion:
		return fmt.Errorf("%w (version %g; this one reads %d)", errNewer, version[0], lookVersion)
	case count != 1 || version[0] != 1 && version[0] != 2:
		return errors.New("it must begin with version = 1 or 2: the file may be half-written")
	}
	return nil
}

func lookUp(document map[string]any, key toml.Key) any {
	for _, name := range key[:len(key)-1] {
		document, _ = document[name].(map[string]any)
	}
	return document[key[len(key)-1]]
}

// ownKeys are the file's own, and hold no settings.
var ownKeys = []string{"version", "stack", "files"}

// reserved reports whether a table of that name would be read as something other than a group or a folder.
func reserved(table string) bool { return dayOf(table) > 0 || slices.Contains(ownKeys, table) }

func dayOf(table string) int {
	if day, err := strconv.Atoi(strings.TrimPrefix(table, "day")); err == nil && day >= 1 && day <= Days && table[0] == 'd' {
		return day
	}
	return 0
}

// literal writes a value as TOML, on one line.
func literal(raw any) (string, error) {
	text, err := toml.Marshal(map[string]any{"v": raw})
	value, ok := strings.CutPrefix(strings.TrimSpace(string(text)), "v = ")
	if err != nil || !ok {
		return "", errors.New("it is a list of tables")
	}
	return value, nil
}

var lastComment = regexp.MustCompile(`^(?:[^#"']|"[^"]*"|'[^']*')*(#.*)$`)

// findKeys returns the line and the comments of each key, which the TOML library does not keep.
func findKeys(text string) map[string]Setting {
	found := map[string]Setting{}
	table, above := "", ""
	for i, line := range strings.Split(text, "\n") {
		switch line = strings.TrimSpace(line); {
		case line == "[files]":
			return found
		case strings.HasPrefix(line, "#"):
			above += line + "\n"
		case strings.HasPrefix(line, "["):
			name, _, _ := strings.Cut(line[1:], "]")
			table = strings.TrimSpace(name) + "."
		case strings.Contains(line, "="):
			key, _, _ := strings.Cut(line, "=")
			setting := Setting{line: i + 1, above: above}
			if match := lastComment.FindStringSubmatch(line); match != nil {
				setting.beside = " " + match[1]
			}
			found[table+strings.TrimSpace(key)], above = setting, ""
		}
	}
	return found
}

// encode writes a look's layers as they are, with the set's tunables first and in their order.
func (s *Set) encode(l lookText) []byte {
	var body bytes.Buffer
	version := 1
	if !l.Stack.Equal(Stack{}) {
		version = 2
		body.WriteString("\n[stack]\n")
		if l.Sky != "" {
			fmt.Fprintf(&body, "sky = %s\n", mustLiteral(l.Sky))
		}
		fmt.Fprintf(&body, "effects = %s\n", mustLiteral(append([]string{}, l.Effects...)))
		writeTexts(&body, "stack.textures", l.Textures)
	}
	for day, layer := range l.Layers {
		if day > 0 && len(layer) > 0 || slices.ContainsFunc(slices.Collect(maps.Keys(layer)), scoped) {
			version = 2
		}
		s.encodeLayer(&body, day, layer)
	}
	if writeTexts(&body, "files", l.Files); len(l.Files) > 0 {
		version = 2
	}
	return fmt.Appendf(nil, "%sversion = %d\n%s", l.heading, version, &body)
}

func (s *Set) encodeLayer(out *bytes.Buffer, day int, layer Layer) {
	rank := map[string]int{}
	for i, t := range s.tunables {
		rank[t.Name] = i - len(s.tunables)
	}
	var headers []string
	tables := map[string]string{}
	for _, name := range slices.SortedFunc(maps.Keys(layer), func(a, b string) int { return cmp.Or(rank[a]-rank[b], cmp.Compare(a, b)) }) {
		setting, key := layer[name], toml.Key(strings.Split(name, "/"))
		if len(key) < 3 || reserved(key[0]) {
			table := cmp.Or(s.known[name].Group, setting.table, "values")
			if reserved(table) {
				table = "values"
			}
			key = toml.Key{table, name}
		}
		if day > 0 {
			key = slices.Insert(key, 0, fmt.Sprint("day", day))
		}
		header := key[:len(key)-1].String()
		if tables[header] == "" {
			headers = append(headers, header)
		}
		tables[header] += fmt.Sprintf("%s%s = %s%s\n", setting.above, key[len(key)-1:], setting.literal, setting.beside)
	}
	for _, header := range headers {
		fmt.Fprintf(out, "\n[%s]\n%s", header, tables[header])
	}
}

// writeTexts writes a table of strings, with those of several lines as they stand, so that shaders stay readable.
func writeTexts(out *bytes.Buffer, table string, texts map[string]string) {
	if len(texts) > 0 {
		fmt.Fprintf(out, "\n[%s]\n", table)
	}
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		text := texts[name]
		awkward := strings.Contains(text+"'", "'''") || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' || r == 0x7f })
		if strings.Contains(text, "\n") && !awkward {
			text = "'''\n" + text + "'''"
		} else {
			text = mustLiteral(text)
		}
		fmt.Fprintf(out, "%s = %s\n", toml.Key{name}, text)
	}
}

func mustLiteral[T string | []string](value T) string {
	text, _ := literal(value) // these types cannot fail
	return text
}
