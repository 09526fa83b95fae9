package shaders

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/natefinch/atomic"
)

const lookVersion = 1

// ReadLook returns the values in a look file. One that is wrong is left out and
// the rest hold. If the file as a whole is of no use, the map is nil.
func (s *Set) ReadLook(path string) (Values, []Problem) {
	return s.readLook(os.DirFS(filepath.Dir(path)), filepath.Base(path))
}

func (s *Set) readLook(files fs.FS, file string) (Values, []Problem) {
	text, problems := readText(files, file)
	if problems != nil {
		return nil, problems
	}
	var document map[string]any
	meta, err := toml.Decode(text, &document)
	if err != nil {
		var syntax toml.ParseError
		if errors.As(err, &syntax) {
			return nil, []Problem{{file, syntax.Position.Line, syntax.Message + " (a slip, or a half-written file)"}}
		}
		return nil, []Problem{{File: file, Message: err.Error()}}
	}
	if err := checkVersion(document); err != nil {
		return nil, []Problem{{file, lineOf(text, "version"), err.Error()}}
	}
	values := Values{}
	// Names are unique across shaders, so the tables are only for the reader.
	for _, key := range meta.Keys() {
		name, raw := key[len(key)-1], lookUp(document, key)
		if _, table := raw.(map[string]any); table || key.String() == "version" {
			continue
		}
		if value, err := s.decodeValue(name, raw); err != nil {
			problems = append(problems, Problem{file, lineOf(text, name), err.Error()})
		} else {
			values[name] = value
		}
	}
	return values, problems
}

var errNewer = errors.New("it is from a newer version of the program")

func checkVersion(document map[string]any) error {
	switch version, ok := number(document["version"]); {
	case version > lookVersion:
		return fmt.Errorf("%w (version %g; this one reads %d)", errNewer, version, lookVersion)
	case !ok || version != lookVersion:
		return fmt.Errorf("it must begin with version = %d: the file may be half-written", lookVersion)
	}
	return nil
}

func lookUp(document map[string]any, key toml.Key) any {
	for _, name := range key[:len(key)-1] {
		document, _ = document[name].(map[string]any)
	}
	return document[key[len(key)-1]]
}

// lineOf finds the line that sets a key, or returns 0.
func lineOf(text, name string) int {
	for i, line := range strings.Split(text, "\n") {
		if key, _, ok := strings.Cut(line, "="); ok && strings.TrimSpace(key) == name {
			return i + 1
		}
	}
	return 0
}

func number(raw any) (float32, bool) {
	switch v := raw.(type) {
	case int64:
		return float32(v), true
	case float64:
		return float32(v), true
	}
	return 0, false
}

func (s *Set) decodeValue(name string, raw any) (value [4]float32, err error) {
	t, ok := s.tunable(name)
	if !ok {
		return value, fmt.Errorf("no shader has an annotated uniform named %s", name)
	}
	if text, ok := raw.(string); ok && t.Kind == Color {
		if value, err = parseColor(text, t.Size); err != nil {
			err = fmt.Errorf("%s: %w", name, err)
		}
		return value, err
	}
	list, isList := raw.([]any)
	if !isList {
		list = []any{raw}
	}
	ok = len(list) == t.Size
	for i := 0; ok && i < t.Size; i++ {
		value[i], ok = number(list[i])
	}
	if !ok {
		return value, fmt.Errorf("%s is %v, but needs a value such as %s", name, raw, t.encode(t.Default))
	}
	return value, t.Check(value)
}

// WriteLook saves, atomically, those of values that differ from under, the look
// that the file will lie over. Colours are kept to eight bits a channel. The
// comment that opens an existing file stays; a file from a newer version is
// never replaced.
func (s *Set) WriteLook(path string, values, under Values) error {
	var out bytes.Buffer
	old, _ := readText(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	var document map[string]any
	if _, err := toml.Decode(old, &document); err == nil && errors.Is(checkVersion(document), errNewer) {
		return fmt.Errorf("%s was not replaced: %w", path, errNewer)
	}
	for line := range strings.Lines(old) {
		if line[0] != '#' {
			break
		}
		fmt.Fprintln(&out, strings.TrimSpace(line))
	}
	fmt.Fprintf(&out, "version = %d\n", lookVersion)
	group := ""
	for _, t := range s.tunables {
		value, set := values[t.Name]
		if base, has := under[t.Name]; !set || has && base == value {
			continue
		}
		if err := t.Check(value); err != nil {
			return fmt.Errorf("%s was not saved: %w", path, err)
		}
		if t.Group != group {
			group = t.Group
			fmt.Fprintf(&out, "\n[%s]\n", group)
		}
		fmt.Fprintf(&out, "%s = %s\n", t.Name, t.encode(value))
	}
	return atomic.WriteFile(path, &out)
}

// encode writes a value as TOML.
func (t Tunable) encode(value [4]float32) string {
	parts := make([]string, t.Size)
	for i := range parts {
		if t.Kind == Color {
			parts[i] = fmt.Sprintf("%02X", int(math.Round(float64(value[i])*255)))
		} else {
			parts[i] = strconv.FormatFloat(float64(value[i]), 'g', -1, 32)
		}
	}
	switch {
	case t.Kind == Color:
		return `"#` + strings.Join(parts, "") + `"`
	case t.Size == 1:
		return parts[0]
	}
	return "[" + strings.Join(parts, ", ") + "]"
}
