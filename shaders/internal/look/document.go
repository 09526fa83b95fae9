package look

import (
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/pelletier/go-toml/v2/unstable"
)

// document is TOML cut into statements, so that one can change while the rest stay as they were typed.
type document struct {
	statements []statement
	closing    string // the comments after the last
}

// statement is a table's header, or a key with its value.
type statement struct {
	key    toml.Key // from the root
	table  int      // how many of the key's parts a header gives: all of them, if this is one
	line   int
	above  string // blank lines and comments
	lead   string // the text up to the value
	value  string
	tail   string // the rest of its last line
	inside string // the comments within the value, a line each
}

func (s statement) isHeader() bool { return s.table == len(s.key) }

// beside returns the comment at the end of the line, if there is one.
func (s statement) beside() string {
	if !strings.Contains(s.tail, "#") {
		return ""
	}
	return " " + strings.TrimSpace(s.tail)
}

// comments returns the lines of a text that are comments.
func comments(text string) (lines string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "#") {
			lines += line + "\n"
		}
	}
	return lines
}

// split cuts up a text that is known to be TOML. An inline table becomes a line for each of its keys.
func split(text string) (d document) {
	if !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	parser := unstable.Parser{KeepComments: true}
	parser.Reset([]byte(text))
	var table toml.Key
	done, line := 0, 1
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.Comment {
			continue
		}
		var s statement
		if node.Kind != unstable.KeyValue {
			table = nil
		}
		key, valueAt, end := measure(text, node)
		if s.key = slices.Concat(table, key); node.Kind != unstable.KeyValue {
			table = key
		}
		keys := node.Key()
		keys.Next()
		start := strings.LastIndexByte(text[:keys.Node().Raw.Offset], '\n') + 1
		next := end + strings.IndexByte(text[end:], '\n') + 1
		s.above, s.lead, s.value, s.tail = text[done:start], text[start:valueAt], text[valueAt:end], text[end:next]
		s.table, s.line = len(table), line+strings.Count(s.above, "\n")
		line, done = line+strings.Count(text[done:next], "\n"), next
		if !s.isHeader() && node.Value().Kind == unstable.InlineTable {
			d.flatten(text, s, node.Value())
			continue
		} else if !s.isHeader() {
			s.inside = commentsIn(node.Value())
		}
		d.add(s)
	}
	d.closing += text[done:]
	return d
}

// measure returns a statement's own key, and where its value begins and ends. A header's is empty.
func measure(text string, node *unstable.Node) (key toml.Key, valueAt, end int) {
	for parts := node.Key(); parts.Next(); {
		key, end = append(key, string(parts.Node().Data)), int(parts.Node().Raw.Offset+parts.Node().Raw.Length)
	}
	if node.Kind != unstable.KeyValue {
		end = len(text) - len(strings.TrimLeft(text[end:], " \t]"))
		end = len(strings.TrimRight(text[:end], " \t"))
		return key, end, end
	}
	return key, len(text) - len(strings.TrimLeft(text[end:], " \t=")), int(node.Raw.Offset + node.Raw.Length)
}

func commentsIn(node *unstable.Node) (lines string) {
	if node.Kind == unstable.Comment {
		lines = string(node.Data) + "\n"
	}
	for children := node.Children(); children.Next(); {
		lines += commentsIn(children.Node())
	}
	return lines
}

// add appends a statement, below whatever comments are waiting.
func (d *document) add(s statement) {
	s.above, d.closing = d.closing+s.above, ""
	d.statements = append(d.statements, s)
}

func (d *document) flatten(text string, outer statement, table *unstable.Node) {
	d.closing += outer.above + comments(outer.tail)
	for children := table.Children(); children.Next(); {
		node := children.Node()
		if node.Kind == unstable.Comment {
			d.closing += commentsIn(node)
			continue
		}
		key, valueAt, end := measure(text, node)
		s := newStatement(slices.Concat(outer.key, key), outer.table, text[valueAt:end])
		if s.line, s.inside = outer.line, commentsIn(node.Value()); node.Value().Kind == unstable.InlineTable {
			d.flatten(text, s, node.Value())
		} else {
			d.add(s)
		}
	}
}

func newStatement(key toml.Key, table int, value string) statement {
	return statement{key: key, table: table, lead: key[table:].String() + " = ", value: value, tail: "\n"}
}

func (d *document) String() string {
	var text strings.Builder
	for _, s := range d.statements {
		for _, part := range [...]string{s.above, s.lead, s.value, s.tail} {
			text.WriteString(part)
		}
	}
	return text.String() + d.closing
}

func (d *document) find(key toml.Key) int {
	return slices.IndexFunc(d.statements, func(s statement) bool { return slices.Equal(s.key, key) })
}

func hasPrefix(key, prefix toml.Key) bool {
	return len(key) >= len(prefix) && slices.Equal(key[:len(prefix)], prefix)
}

// set gives a key a value. A new one follows the others of its table. It returns the statement.
func (d *document) set(key toml.Key, value string) *statement {
	if i := d.find(key); i >= 0 {
		s := &d.statements[i]
		s.above, s.value, s.inside = s.above+s.inside, value, ""
		return s
	}
	parent := key[:len(key)-1]
	for i, s := range slices.Backward(d.statements) {
		if s.table <= len(parent) && hasPrefix(s.key, parent) {
			d.statements = slices.Insert(d.statements, i+1, newStatement(key, s.table, value))
			return &d.statements[i+1]
		}
	}
	at := slices.IndexFunc(d.statements, func(s statement) bool { return s.isHeader() && rank(s.key) > rank(key) })
	if at < 0 {
		at = len(d.statements)
	}
	header := statement{key: parent, table: len(parent), above: "\n", lead: "[" + parent.String() + "]", tail: "\n"}
	d.statements = slices.Insert(d.statements, at, header, newStatement(key, len(parent), value))
	return &d.statements[at+1]
}

// rank puts the stack first in a file, and the files last.
func rank(key toml.Key) int { return map[string]int{"stack": -1, "files": 1}[key[0]] }

// remove takes out a key, and its table's header if that leaves it empty. Their comments stay.
func (d *document) remove(key toml.Key) {
	i := d.find(key)
	if i < 0 {
		return
	}
	d.removeAt(i)
	if i > 0 && d.statements[i-1].isHeader() && (i == len(d.statements) || d.statements[i].isHeader()) {
		d.removeAt(i - 1)
	}
}

func (d *document) removeAt(i int) {
	s := d.statements[i]
	kept := s.above + s.inside + comments(s.tail)
	switch d.statements = slices.Delete(d.statements, i, i+1); {
	case strings.TrimSpace(kept) == "":
	case i == len(d.statements):
		d.closing = kept + d.closing
	default:
		d.statements[i].above = kept + d.statements[i].above
	}
}
