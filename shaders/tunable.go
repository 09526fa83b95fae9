package shaders

import (
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"iter"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Kind is the sort of control that suits a tunable.
type Kind uint8

// The kinds, with the annotation and the GLSL types of each.
const (
	Range Kind = iota // @range MIN MAX: float, vec2, vec3 or vec4
	Color             // @color, or @color #RRGGBB for its default: vec3 or vec4
	Point             // @point: a vec2 that is a place in the field
)

// pointLimit is how far from the origin a Point may be dragged or typed.
const pointLimit = 4000

// Tunable is a uniform that can be changed while the program runs.
type Tunable struct {
	Name     string
	Group    string // its file's name up to the first dot
	File     string
	Line     int
	Help     string
	Kind     Kind
	Size     int     // components: 1 to 4
	Min, Max float32 // of each component
	Default  [4]float32
	Section  string
	Integer  bool
}

// Check returns an error that says why t cannot take a value, or nil.
func (t Tunable) Check(value [4]float32) error {
	for _, v := range value[:t.Size] {
		if math.IsNaN(float64(v)) {
			return fmt.Errorf("%s is NaN, which is not a number", t.Name)
		}
		if v < t.Min || v > t.Max {
			return fmt.Errorf("%s is %g, outside its range of %g to %g", t.Name, v, t.Min, t.Max)
		}
	}
	return nil
}

// annotation is a line whose comment begins with @.
type annotation struct {
	line  int
	code  string
	words []string
}

// annotations finds them, given a shader's text and the same with comments blanked.
func annotations(text, code string) iter.Seq[annotation] {
	return func(yield func(annotation) bool) {
		codeLines := strings.Split(code, "\n")
		for i, line := range strings.Split(text, "\n") {
			_, comment, _ := strings.Cut(line, "//")
			note := annotation{i + 1, strings.TrimSpace(codeLines[i]), strings.Fields(comment)}
			if len(note.words) > 0 && note.words[0][0] == '@' && !commentedOut(line, note.code) && !yield(note) {
				return
			}
		}
	}
}

// commentedOut reports whether a line's declaration is inside a block comment.
func commentedOut(line, code string) bool {
	return code == "" && !strings.HasPrefix(strings.TrimSpace(line), "//")
}

var (
	declaration = regexp.MustCompile(`^uniform\s+(\w+)\s+(\w+)\s*(?:=\s*([^;]+?)\s*)?;$`)
	typeSizes   = map[string]int{"float": 1, "vec2": 2, "vec3": 3, "vec4": 4}
)

// tunable reads the annotation. Even with an error, the result has its name if that is known.
func (a annotation) tunable(file string) (Tunable, error) {
	match := declaration.FindStringSubmatch(a.code)
	if match == nil {
		return Tunable{}, fmt.Errorf("%s must follow one whole uniform on its line, as in: uniform float glow = 1.0; // @range 0 2", a.words[0])
	}
	typeName, initial := match[1], match[3]
	group, _, _ := strings.Cut(file, ".")
	t := Tunable{Name: match[2], Group: group, File: file, Line: a.line, Size: typeSizes[typeName]}
	if t.Size == 0 {
		return t, fmt.Errorf("%s is of type %s; only float, vec2, vec3 and vec4 can be tuned", t.Name, typeName)
	}
	help, err := t.readKind(strings.ToLower(a.words[0]), a.words[1:])
	if err != nil {
		return t, fmt.Errorf("%s: %w", t.Name, err)
	}
	t.Help = strings.Join(help, " ")
	if initial != "" {
		if t.Default, err = parseInitialiser(initial, t.Size); err != nil {
			return t, fmt.Errorf("%s: %w", t.Name, err)
		}
	}
	return t, t.Check(t.Default)
}

// readKind sets t's kind, limits and default from an annotation, and returns the words left over.
func (t *Tunable) readKind(tag string, words []string) (rest []string, err error) {
	switch tag {
	case "@range":
		if len(words) < 2 {
			return nil, errors.New("@range needs two numbers, as in @range 0 1")
		}
		low, errLow := parseNumber(words[0])
		high, errHigh := parseNumber(words[1])
		if err := cmp.Or(errLow, errHigh); err != nil {
			return nil, fmt.Errorf("in @range, %w", err)
		}
		if low >= high {
			return nil, fmt.Errorf("@range %g %g must go from low to high", low, high)
		}
		t.Kind, t.Min, t.Max = Range, low, high
		for i := range t.Size {
			t.Default[i] = min(max(0, low), high)
		}
		return words[2:], nil
	case "@color", "@colour":
		if t.Size < 3 {
			return nil, errors.New("a colour must be a vec3 or a vec4")
		}
		t.Kind, t.Max = Color, 1
		if len(words) > 0 && words[0][0] == '#' {
			t.Default, err = parseColor(words[0], t.Size)
			words = words[1:]
		}
		return words, err
	case "@point":
		if t.Size != 2 {
			return nil, errors.New("a point must be a vec2")
		}
		t.Kind, t.Min, t.Max = Point, -pointLimit, pointLimit
		return words, nil
	}
	return nil, fmt.Errorf("%s is unknown; the annotations are @range, @color and @point", tag)
}

// parseInitialiser reads a number, or a vector of one number or of size numbers.
func parseInitialiser(text string, size int) (value [4]float32, err error) {
	if _, inside, ok := strings.Cut(text, "("); ok && strings.HasPrefix(text, "vec") {
		text = strings.TrimSuffix(inside, ")")
	}
	numbers := strings.Split(text, ",")
	if len(numbers) != 1 && len(numbers) != size {
		return value, fmt.Errorf("its default has %d numbers and needs %d", len(numbers), size)
	}
	for i := range size {
		if value[i], err = parseNumber(strings.TrimSpace(numbers[i%len(numbers)])); err != nil {
			return value, fmt.Errorf("in its default, %w", err)
		}
	}
	return value, nil
}

func parseNumber(text string) (float32, error) {
	v, err := strconv.ParseFloat(strings.TrimRight(text, "fF"), 32)
	if err != nil || math.IsNaN(v) || math.IsInf(v, 0) {
		return 0, fmt.Errorf("%q is not a plain number", text)
	}
	return float32(v), nil
}

// parseColor reads #RRGGBB or #RRGGBBAA.
func parseColor(text string, size int) (value [4]float32, err error) {
	channels, err := hex.DecodeString(strings.TrimPrefix(text, "#"))
	if err != nil || len(channels) != 3 && len(channels) != size {
		return value, fmt.Errorf("%q is not a colour such as #FFD98A", text)
	}
	for i, channel := range append(channels, 255)[:size] {
		value[i] = float32(channel) / 255
	}
	return value, nil
}

// ParseColor reads #RRGGBB or #RRGGBBAA.
func ParseColor(text string) ([4]float32, error) { return parseColor(text, 4) }
