package look

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"duskbloom/shaders/internal/store"
	"duskbloom/shaders/internal/tunable"
)

// Version 1 has values alone. Version 2 adds scoped values, days, a stack and files, and is
// written only by a look that has some of those.
const version = 2

// LimitMiB is the size of the largest look, which is one that holds files.
const LimitMiB = 32

const mostEffects = 64

// ErrNewer is the cause of a fault in a look that a later release wrote.
var ErrNewer = errors.New("it is from a newer version of the program")

// Whole is the [Source.Day] of a look that is one file.
const Whole = -1

// Source says what a look's file is to be read as.
type Source struct {
	Name string // for problems; empty for one that is built in
	// Day is Whole, or which of the eight files of the game's own look it is. Those have one layer each.
	Day int
	// Groups has the names of the shaders' groups, whose tables are never taken for days.
	Groups []string
}

// File is a look as its file has it.
type File struct {
	Look
	// Warnings point out whatever may not be read as its writer meant.
	Warnings []store.Problem

	source  Source
	version float32
	text    string
}

// Fault is why a whole file is of no use.
type Fault struct {
	store.Problem
	cause error
}

func (f Fault) Unwrap() error { return f.cause }

// Parse reads a look's file. Any error is a [Fault].
func (from Source) Parse(data []byte) (f File, err error) {
	refuse := func(line int, err error) (File, error) {
		return File{}, Fault{store.Problem{File: from.Name, Line: line, Message: err.Error()}, err}
	}
	f.source = from
	f.text, err = store.Text(data)
	if err == nil && len(f.text) > store.TextLimitMiB<<20 && !strings.Contains(f.text, "\n[files]") {
		err = store.TooLarge(store.TextLimitMiB)
	}
	if err != nil {
		return refuse(0, err)
	}
	var tree map[string]any
	meta, err := toml.Decode(f.text, &tree)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return refuse(syntax.Position.Line, errors.New(syntax.Message+" (a slip, or a half-written file)"))
	}
	places := map[string]statement{}
	for _, s := range split(f.text).statements {
		places[s.key.String()] = s
	}
	if err = cmp.Or(err, f.readVersion(tree["version"])); err != nil {
		return refuse(places["version"].line, err)
	}
	if tree["stack"] != nil || tree["files"] != nil {
		if err = f.readStack(); err != nil {
			return refuse(places["stack"].line, err)
		}
	}
	f.Look = f.Clone()
	for _, key := range meta.Keys() {
		raw := lookUp(tree, key)
		if _, table := raw.(map[string]any); table || raw == nil || slices.Contains(ownKeys, key[0]) {
			continue
		}
		place := places[key.String()]
		setting := Setting{raw: raw, file: from.Name, line: place.line, above: comments(place.above), beside: place.beside()}
		if setting.literal, err = literal(raw); err != nil {
			return refuse(setting.line, fmt.Errorf("%s is not a number, a colour or a list of numbers", key))
		}
		f.add(key, setting)
	}
	return f, nil
}

var dayTable = regexp.MustCompile(`(?i)^\s*day[ _+-]*(\d+)\s*$`)

// IsDay reports whether a table's name would be taken for a day's.
func IsDay(table string) bool { return dayTable.MatchString(table) }

// add puts a setting in the layer that its key says.
func (f *File) add(written toml.Key, setting Setting) {
	warn := func(format string, args ...any) {
		f.Warnings = append(f.Warnings, setting.Problem(fmt.Errorf(format, args...)))
	}
	key, day := written, 0
	isGroup := len(key) == 2 && slices.Contains(f.source.Groups, key[0])
	if match := dayTable.FindStringSubmatch(key[0]); match != nil && len(key) > 1 && !isGroup {
		named, _ := strconv.Atoi(match[1]) // too many digits is the largest int
		switch {
		case named < 1 || named > Days:
			warn("%s is ignored: the days are day1 to day%d", key, Days)
			return
		case f.source.Day == Whole:
			day = named
		case f.source.Day != named:
			warn("%s is ignored: in the game's own look, that day's values are in %s", key, FileOfDay(named))
			return
		}
		key = key[1:]
	}
	// A shader's names are unique, so their tables are only for the reader.
	name := strings.Join(key, "/")
	if len(key) < 3 {
		name, setting.table = key[len(key)-1], strings.Join(key[:len(key)-1], "")
	}
	earlier, twice := f.Layers[day][name]
	if twice {
		warn("%s is given on line %d too, and this one counts", name, earlier.line)
	}
	setting.keys = slices.Concat(earlier.keys, []toml.Key{written})
	f.Layers[day][name] = setting
}

// Table is the name of the table that a shader's setting stands in, if any.
func (s Setting) Table() string { return s.table }

func (f *File) readStack() error {
	var parts struct {
		Stack Stack
		Files map[string]string
	}
	meta, err := toml.Decode(f.text, &parts)
	if err != nil {
		return fmt.Errorf("[stack] has a sky, a list of effects and a table of textures, all names of files: %w", err)
	}
	for _, key := range meta.Undecoded() {
		if key[0] == "stack" {
			return fmt.Errorf("%s is unknown: [stack] has sky, effects and textures", key)
		}
	}
	if len(parts.Stack.Effects) > mostEffects {
		return fmt.Errorf("it has %d effects, and the limit is %d", len(parts.Stack.Effects), mostEffects)
	}
	f.Stack, f.Files = parts.Stack, parts.Files
	return nil
}

func (f *File) readVersion(raw any) error {
	given, count := tunable.Numbers(raw)
	switch f.version = given[0]; {
	case f.version > version:
		return fmt.Errorf("%w (version %g; this one reads %d)", ErrNewer, f.version, version)
	case count != 1 || f.version != 1 && f.version != 2:
		return errors.New("it must begin with version = 1 or 2: the file may be half-written")
	}
	return nil
}

func lookUp(tree map[string]any, key toml.Key) any {
	for _, name := range key[:len(key)-1] {
		tree, _ = tree[name].(map[string]any)
	}
	return tree[key[len(key)-1]]
}

// ownKeys are the file's own, and hold no settings.
var ownKeys = []string{"version", "stack", "files"}

// literal writes a value as TOML on one line, and numbers just as a tuned value's are written.
func literal(raw any) (string, error) {
	switch v := raw.(type) {
	case int64, float64:
		number, _ := tunable.Numbers(v)
		return strings.ToLower(strconv.FormatFloat(float64(number[0]), 'g', -1, 32)), nil
	case []any:
		parts := make([]string, len(v))
		for i := range v {
			var err error
			if parts[i], err = literal(v[i]); err != nil {
				return "", err
			}
		}
		return "[" + strings.Join(parts, ", ") + "]", nil
	}
	text, err := toml.Marshal(map[string]any{"v": raw})
	value, ok := strings.CutPrefix(strings.TrimSpace(string(text)), "v = ")
	if err != nil || !ok {
		return "", errors.New("it is a list of tables")
	}
	return value, nil
}
