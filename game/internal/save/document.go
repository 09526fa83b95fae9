package save

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// document is a TOML file taken a statement at a time. That way one bad line
// costs one setting, and a value can be changed with the rest left as typed.
type document struct {
	text    string
	lines   []string // each with its own line end
	newline string   // for a line that is added
	entries []entry
	ends    map[string]int // for each [section], the line after its last statement
	broken  []int          // lines that make no sense, from 0
}

// entry is one key with its value.
type entry struct {
	path     string // section.key, folded
	typed    any
	text     string // the value as typed
	from, to int    // its lines
	nested   bool   // a dotted key, or inside an inline table
}

const (
	longestStatement = 12 // lines
	mostBrokenLines  = 50 // after which the rest is taken for garbage
)

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	oneLine  = regexp.MustCompile(`[^\r\n]*(\r\n?|\n)|[^\r\n]+`)
	// typography undoes what word processors and web pages do to pasted text.
	typography = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'", "\u00A0", " ", "\uFEFF", "", "\u200B", "")
	keyFolder  = strings.NewReplacer("-", "_", " ", "_")
)

func parseDocument(text string) *document {
	d := &document{text: text, lines: oneLine.FindAllString(text, -1), newline: "\n", ends: map[string]int{}}
	if strings.Contains(text, "\r\n") {
		d.newline = "\r\n"
	}
	section := ""
	for at := 0; at < len(d.lines) && len(d.broken) < mostBrokenLines; at++ {
		code, _ := splitComment(typography.Replace(d.lines[at]))
		switch code = strings.TrimSpace(code); {
		case code == "", strings.HasPrefix(code, "```"): // the fence comes along from a chat or a web page
			continue
		case code[0] == '[':
			section = foldKey(strings.Trim(code, "[]\"' \t"))
			if !strings.HasSuffix(code, "]") {
				d.broken = append(d.broken, at)
			}
		default:
			at = d.parseStatement(section, at, code)
		}
		d.ends[section] = at + 1
	}
	return d
}

// parseStatement reads the `key = value` that starts on a line, and returns its last line.
func (d *document) parseStatement(section string, at int, code string) int {
	key, text, _ := strings.Cut(code, "=")
	text = strings.TrimSpace(text)
	whole := code
	for last := at; ; last++ {
		if d.decode(section, whole, entry{text: text, from: at, to: last + 1}) {
			return last
		}
		if !strings.HasPrefix(text, "[") || last+1 == min(len(d.lines), at+longestStatement) {
			break
		}
		whole += "\n" + strings.TrimRight(d.lines[last+1], "\r\n")
	}
	if text == "" || !d.decode(section, key+"="+withQuotes(text), entry{text: text, from: at, to: at + 1}) {
		d.broken = append(d.broken, at)
	}
	return at
}

// withQuotes mends the commonest slip, words left bare: True, hard, [Left, A].
func withQuotes(text string) string {
	if strings.ContainsAny(text, `"'`) {
		return text
	}
	list, isList := strings.CutPrefix(text, "[")
	if list, closed := strings.CutSuffix(list, "]"); isList && closed {
		return "['" + strings.ReplaceAll(list, ",", "','") + "']"
	} else if isList {
		return text
	}
	return "'" + text + "'"
}

func (d *document) decode(section, statement string, e entry) bool {
	var table map[string]any
	if _, err := toml.Decode(strings.ToValidUTF8(statement, "\uFFFD"), &table); err != nil {
		return false
	}
	d.add(section, table, e)
	return true
}

func (d *document) add(section string, table map[string]any, e entry) {
	for _, key := range slices.Sorted(maps.Keys(table)) {
		e.path, e.typed = strings.TrimPrefix(section+"."+foldKey(key), "."), table[key]
		if inner, ok := e.typed.(map[string]any); ok {
			d.add(e.path, inner, entry{text: e.text, from: e.from, to: e.to, nested: true})
		} else {
			d.entries = append(d.entries, e)
		}
	}
}

func foldKey(key string) string { return keyFolder.Replace(strings.ToLower(strings.TrimSpace(key))) }

// splitComment cuts a line before the first # that is outside quotes.
func splitComment(line string) (code, comment string) {
	var quote byte
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '\\' && quote == '"':
			i++
		case c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		case quote == 0 && c == '#':
			return line[:i], line[i:]
		}
	}
	return line, ""
}

// find returns the entry that counts for a path: the last.
func (d *document) find(path string) (entry, bool) {
	for _, e := range slices.Backward(d.entries) {
		if e.path == path {
			return e, true
		}
	}
	return entry{}, false
}

// flat reports whether every key stands by itself under a [section], as with needs.
func (d *document) flat() bool {
	return !slices.ContainsFunc(d.entries, func(e entry) bool { return e.nested })
}

// with returns the document with a field's value changed or added. Every other line keeps its bytes.
func (d *document) with(f field) *document {
	lines := slices.Clone(d.lines)
	if e, ok := d.find(f.path()); ok {
		bare := strings.TrimRight(lines[e.from], "\r\n")
		code, comment := splitComment(bare)
		key, _, _ := strings.Cut(code, "=")
		line := withComment(key+"= "+f.value.String(), len(code), comment) + lines[e.from][len(bare):]
		return parseDocument(strings.Join(slices.Replace(lines, e.from, e.to, line), ""))
	}
	added := f.line() + d.newline
	at, ok := d.ends[f.section]
	if !ok {
		at, added = len(lines), "["+f.section+"]"+d.newline+added
	}
	if at > 0 && !strings.ContainsAny(lines[at-1], "\r\n") {
		added = d.newline + added
	}
	return parseDocument(strings.Join(slices.Insert(lines, at, added), ""))
}

func withComment(code string, column int, comment string) string {
	if comment == "" {
		return code
	}
	return code + strings.Repeat(" ", max(1, column-len(code))) + comment
}
