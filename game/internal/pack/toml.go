package pack

import (
	"bytes"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// Document is a TOML file of a pack that has been read, kept so that faults can name their lines.
type Document struct {
	pack *Pack
	file string
	text []byte
}

// Decode reads a TOML file of a pack into a struct. A key that the struct lacks is a fault, since it is most likely a slip.
func Decode[T any](p *Pack, file string, into *T) (Document, Faults) {
	d, data := Document{pack: p, file: file}, p.File(file)
	switch {
	case data == nil:
		return d, Faults{p.Fault(file, 0, "the file is missing")}
	case len(data) > MaxTOMLSize:
		return d, Faults{p.Fault(file, 0, "it is larger than %d KiB", MaxTOMLSize>>10)}
	}
	d.text = []byte(p.Text(file))
	err := toml.NewDecoder(bytes.NewReader(d.text)).DisallowUnknownFields().Decode(into)
	if strict, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		var faults Faults
		for _, e := range strict.Errors {
			line, _ := e.Position()
			faults = append(faults, p.Fault(file, line, "there is no such key as %s here", strings.Join(e.Key(), ".")))
		}
		return d, faults
	} else if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := syntax.Position()
		return d, Faults{p.Fault(file, line, "%s", plainMessage(syntax))}
	} else if err != nil {
		return d, Faults{p.Fault(file, 0, "%s", plainMessage(err))}
	}
	return d, nil
}

// plainMessage words the decoder's complaint for someone who knows no Go.
func plainMessage(err error) string {
	message := strings.TrimPrefix(err.Error(), "toml: ")
	if rest, ok := strings.CutPrefix(message, "cannot decode TOML "); ok {
		given, _, _ := strings.Cut(rest, " into ")
		return "this key does not take a value of the type " + given
	}
	return message
}

// Fault describes a fault at a key, such as "numbers.gain". Tables that repeat count from 0, as in "trigger.1.when".
// If the file lacks the key, the fault is at the nearest table that would hold it.
func (d Document) Fault(key, format string, args ...any) Fault {
	lines, key := d.lines(), strings.ToLower(key)
	for lines[key] == 0 && key != "" {
		key = key[:max(0, strings.LastIndex(key, "."))]
	}
	return d.pack.Fault(d.file, max(1, lines[key]), format, args...)
}

// lines returns the line of each key. It is only asked for when there is a fault, so a sound file is parsed once.
func (d Document) lines() map[string]int {
	var parser unstable.Parser
	lines, repeats := map[string]int{}, map[string]int{}
	var table []string
	for parser.Reset(d.text); parser.NextExpression(); {
		node := parser.Expression()
		var keys []string
		line := 0
		for it := node.Key(); it.Next(); {
			keys, line = append(keys, strings.ToLower(string(it.Node().Data))), parser.Shape(it.Node().Raw).Start.Line
		}
		switch name := strings.Join(keys, "."); node.Kind {
		case unstable.ArrayTable:
			keys = append(keys, strconv.Itoa(repeats[name]))
			repeats[name]++
			table = keys
		case unstable.Table:
			table = keys
		default:
			keys = slices.Concat(table, keys)
		}
		lines[strings.Join(keys, ".")] = line
	}
	return lines
}
