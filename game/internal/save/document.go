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

const mostBrokenLines = 50 // after which the rest is taken for garbage

var (
	oneLine = regexp.MustCompile(`[^\r\n]*(\r\n?|\n)|[^\r\n]+`)
	// pasted undoes what editors, chats and web pages do to text.
	pasted = strings.NewReplacer("“", `"`, "”", `"`, "\u00A0", " ", "```toml", "", "```", "")

	beforeComment = regexp.MustCompile(`^("(\\.|[^"\\])*"|'[^']*'|[^#])*`)
	heading       = regexp.MustCompile(`^\[(.*)\]$`)
	assignment    = regexp.MustCompile(`^([\w."' \t-]+)=\s*(.+)$`)
	keyFolder     = strings.NewReplacer("-", "_", " ", "_", `"`, "", "'", "")
)

func parseDocument(text string) *document {
	d := &document{text: text, lines: oneLine.FindAllString(text, -1), newline: "\n", ends: map[string]int{}}
	if strings.Contains(text, "\r\n") {
		d.newline = "\r\n"
	}
	var section, code string
	var to int
	for at := 0; at < len(d.lines) && len(d.broken) < mostBrokenLines; at = to {
		if code, to = d.statement(at); code == "" {
			continue
		}
		if m := heading.FindStringSubmatch(code); m != nil {
			section = foldKey(m[1])
		} else if m := assignment.FindStringSubmatch(code); m != nil && decodeValue(m[2]) != nil {
			d.add(section, m[1], entry{typed: decodeValue(m[2]), text: m[2], from: at, to: to, nested: strings.Contains(m[1], ".")})
		} else {
			d.broken, to = append(d.broken, at), at+1
		}
		d.ends[section] = to
	}
	return d
}

// statement returns what begins on a line, without comments, and the line after it. Only a list runs on over lines.
func (d *document) statement(at int) (code string, to int) {
	codeOf := func(line int) string {
		return strings.TrimSpace(beforeComment.FindString(pasted.Replace(d.lines[line])))
	}
	parts := []string{codeOf(at)}
	_, value, _ := strings.Cut(parts[0], "=")
	isList := strings.HasPrefix(strings.TrimSpace(value), "[")
	for to = at + 1; isList && to < len(d.lines) && !strings.HasSuffix(parts[len(parts)-1], "]"); to++ {
		next := codeOf(to)
		if heading.MatchString(next) || assignment.MatchString(next) { // the list was never closed
			break
		}
		parts = append(parts, next)
	}
	return strings.Join(parts, " "), to
}

// decodeValue reads a value as TOML, or else as words left bare: hard, True, [Left, A]. It returns nil for neither.
func decodeValue(text string) any {
	var table struct{ V any }
	if _, err := toml.Decode("V = "+text, &table); err == nil || strings.ContainsAny(text, `"'{`) {
		return table.V
	}
	list := heading.FindStringSubmatch(text)
	if list == nil {
		return text
	}
	var words []any
	for word := range strings.SplitSeq(list[1], ",") {
		words = append(words, word)
	}
	return words
}

func (d *document) add(section, key string, e entry) {
	e.path = strings.TrimPrefix(section+"."+foldKey(key), ".")
	inner, isTable := e.typed.(map[string]any)
	if !isTable {
		d.entries = append(d.entries, e)
	}
	for _, key := range slices.Sorted(maps.Keys(inner)) {
		d.add(e.path, key, entry{typed: inner[key], text: e.text, from: e.from, to: e.to, nested: true})
	}
}

func foldKey(key string) string { return keyFolder.Replace(strings.ToLower(strings.TrimSpace(key))) }

// splitComment cuts a line before the first # that is outside quotes.
func splitComment(line string) (code, comment string) {
	code = beforeComment.FindString(line)
	return code, line[len(code):]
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
		for _, later := range lines[e.from+1 : e.to] { // of a list, which now takes one line
			_, comment := splitComment(later)
			line += comment
		}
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
