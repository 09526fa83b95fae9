package save

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"duskbloom/game/internal/text"
)

// value is a setting as the file has it.
type value interface {
	// String returns the value in TOML.
	String() string
	// set takes what the TOML decoder made of a value. With a fault it has
	// still done its best.
	set(typed any) fault
}

type toggle struct{ on *bool }

func (t toggle) String() string { return strconv.FormatBool(*t.on) }

func (t toggle) set(typed any) fault {
	switch word(typed) {
	case "true", "yes", "on", "1":
		*t.on = true
	case "false", "no", "off", "0":
		*t.on = false
	default:
		return faultOf("{setting} must be true or false.")
	}
	return nil
}

type number struct {
	n *int
	Range
}

func (v number) String() string { return strconv.Itoa(*v.n) }

func (v number) set(typed any) fault {
	x, err := parseNumber(typed)
	if err == nil {
		*v.n = int(math.Round(min(max(x, float64(v.Min)), float64(v.Max))))
	}
	if err != nil || float64(*v.n) != x {
		return faultOf("{setting} must be a whole number from {least} to {most}.", text.Str("least", strconv.Itoa(v.Min)), text.Str("most", strconv.Itoa(v.Max)))
	}
	return nil
}

// parseNumber also takes a number in quotes or with a per cent sign.
func parseNumber(typed any) (float64, error) {
	x, err := strconv.ParseFloat(strings.TrimRight(word(typed), "% "), 64)
	if math.IsNaN(x) {
		return 0, strconv.ErrSyntax
	}
	return x, err
}

type choice[T ~uint8] struct {
	chosen *T
	names  []string
}

func (c choice[T]) String() string { return strconv.Quote(c.names[*c.chosen]) }

func (c choice[T]) set(typed any) fault {
	i := slices.Index(c.names, word(typed))
	if i < 0 {
		return faultOf("{setting} must be one of {names}.", text.Str("names", text.Commas(c.names...)))
	}
	*c.chosen = T(i)
	return nil
}

type languageTag struct{ tag *string }

func (l languageTag) String() string { return strconv.Quote(*l.tag) }

// set keeps any tag, which may be a pack's or a later release's.
func (l languageTag) set(typed any) fault {
	switch tag, is := text.ParseTag(word(typed)); {
	case word(typed) == text.Auto:
		*l.tag = text.Auto
	case is:
		*l.tag = tag
	default:
		return faultOf(`{setting} must be "auto" or a language's tag, such as "de" or "pt-BR".`)
	}
	return nil
}

type kindList struct{ kinds *Names }

func (l kindList) String() string {
	var names []string
	for kind := range strings.FieldsSeq(string(*l.kinds)) {
		names = append(names, strconv.Quote(kind))
	}
	return "[" + strings.Join(names, ", ") + "]"
}

// set keeps any name, which may be a pack's or a later release's.
func (l kindList) set(typed any) fault {
	names, ok := typed.([]any)
	if !ok {
		return faultOf(`{setting} must be a list of objects, such as ["rock", "weed"].`)
	}
	*l.kinds = ""
	for _, name := range names {
		*l.kinds = l.kinds.With(word(name))
	}
	return nil
}

// Names is a set of names, kept as one sorted text so that settings can be compared.
type Names string

// Has reports whether a name is in the set.
func (n Names) Has(name string) bool {
	for each := range strings.FieldsSeq(string(n)) {
		if each == name {
			return true
		}
	}
	return false
}

// With returns the set with one more name.
func (n Names) With(name string) Names {
	names := strings.Fields(string(n) + " " + name)
	slices.Sort(names)
	return Names(strings.Join(slices.Compact(names), " "))
}

// Paths is a list of paths, kept as one text so that settings can be compared.
type Paths string

// PathsOf makes a list. No path has a NUL in it.
func PathsOf(paths []string) Paths { return Paths(strings.Join(paths, "\x00")) }

// All returns the paths.
func (p Paths) All() []string {
	return strings.FieldsFunc(string(p), func(r rune) bool { return r == 0 })
}

type pathList struct{ paths *Paths }

func (l pathList) String() string {
	var quoted []string
	for _, path := range l.paths.All() {
		q, _ := json.Marshal(strings.ToValidUTF8(path, "\uFFFD")) // unlike Go's escapes, JSON's are all TOML's too
		quoted = append(quoted, strings.ReplaceAll(string(q), "\x7f", `\u007f`))
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

func (l pathList) set(typed any) fault {
	list, ok := typed.([]any)
	if !ok {
		return faultOf(`{setting} must be a list of packs, such as ["example"].`)
	}
	var paths []string
	for _, path := range list {
		paths = append(paths, fmt.Sprint(path))
	}
	*l.paths = PathsOf(paths)
	return nil
}

// word folds letter case, and the wide letters and digits of East Asian keyboards.
func word(typed any) string {
	return strings.ToLower(strings.TrimSpace(width.Fold.String(fmt.Sprint(typed))))
}
