// Package tunable describes the uniforms that can be changed while the game runs: how a comment
// declares one, which values it takes, and how a look writes them.
package tunable

import (
	"encoding/hex"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Kind is the sort of control that suits a tunable.
type Kind uint8

// The kinds, with the annotation and the GLSL types of each.
const (
	Range   Kind = iota // @range MIN MAX: float, int, or a vector of either
	Color               // @color, or @color #RRGGBB for its default: vec3 or vec4
	Point               // @point: a vec2 that is a place in the field
	Toggle              // @toggle: bool, int or float
	Enum                // @enum A B C: an int that counts them from 0
	Texture             // @texture FILE.png: sampler2D. It has no components
	Trigger             // an ISF event: a bool that is true for one frame
)

// Values holds uniforms' values by name, in the form that a draw list takes them.
type Values = map[string][4]float32

// pointLimit is how far from the origin a Point may be dragged or typed.
const pointLimit = 4000

// Tunable is a uniform that can be changed while the program runs.
type Tunable struct {
	// Name is the uniform's, with its index if it is one of an array. An effect's
	// has the effect's scope before it, as in effects/crt/curve.
	Name     string
	Group    string // its @group, or its file's name up to the first dot
	Section  string // within the group
	File     string
	Line     int
	Help     string
	Kind     Kind
	Size     int     // components: 1 to 4
	Min, Max float32 // of each component
	Step     float32 // that its slider moves by; 0 is any
	Integer  bool    // it is of an int or bool type
	Default  [4]float32
	Menu     *Menu  // of an Enum
	Image    string // a Texture's file; empty for one that has none of its own
}

// Menu is the choices of an [Enum].
type Menu struct {
	Labels []string
	Values []float32
}

// Label is the last part of the name.
func (t Tunable) Label() string { return t.Name[strings.LastIndexByte(t.Name, '/')+1:] }

// Check returns an error that says why t cannot take a value, or nil.
func (t Tunable) Check(value [4]float32) error {
	for _, v := range value[:t.Size] {
		switch {
		case math.IsNaN(float64(v)):
			return fmt.Errorf("%s is NaN, which is not a number", t.Label())
		case v < t.Min || v > t.Max:
			return fmt.Errorf("%s is %g, outside its range of %g to %g", t.Label(), v, t.Min, t.Max)
		case t.Integer && float64(v) != math.Round(float64(v)):
			return fmt.Errorf("%s is %g, and must be a whole number", t.Label(), v)
		}
	}
	return nil
}

// Decode reads a value as the TOML library gives it.
func (t Tunable) Decode(raw any) (value [4]float32, err error) {
	if text, ok := raw.(string); ok && t.Kind == Color {
		if value, err = parseColor(text, t.Size); err != nil {
			err = fmt.Errorf("%s: %w", t.Label(), err)
		}
		return value, err
	} else if ok && t.Kind == Enum && slices.Contains(t.Menu.Labels, text) {
		return [4]float32{t.Menu.Values[slices.Index(t.Menu.Labels, text)]}, nil
	}
	value, count := Numbers(raw)
	if count != t.Size || count == 0 {
		return value, fmt.Errorf("%s is %v, but needs a value such as %s", t.Label(), raw, t.Encode(t.Default))
	}
	return value, t.Check(value)
}

// Numbers reads a number or a list of up to four, as TOML or JSON gives them. With anything else the count is 0.
func Numbers(raw any) (value [4]float32, count int) {
	list, isList := raw.([]any)
	if !isList {
		list = []any{raw}
	}
	if len(list) > len(value) {
		return value, 0
	}
	for i, each := range list {
		switch v := each.(type) {
		case int64:
			value[i] = float32(v)
		case float64:
			value[i] = float32(v)
		case bool:
			if v {
				value[i] = 1
			}
		default:
			return value, 0
		}
	}
	return value, len(list)
}

// Encode writes a value as TOML.
func (t Tunable) Encode(value [4]float32) string {
	inHex := t.Kind == Color && slices.Min(value[:]) >= 0 && slices.Max(value[:]) <= 1
	parts := make([]string, t.Size)
	for i := range parts {
		if inHex {
			parts[i] = fmt.Sprintf("%02X", int(math.Round(float64(value[i])*255)))
		} else {
			parts[i] = strconv.FormatFloat(float64(value[i]), 'g', -1, 32)
		}
	}
	switch {
	case inHex:
		return `"#` + strings.Join(parts, "") + `"`
	case t.Kind == Toggle:
		return strconv.FormatBool(value[0] != 0)
	case t.Size == 1:
		return parts[0]
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

// ParseColor reads #RRGGBB or #RRGGBBAA.
func ParseColor(text string) ([4]float32, error) { return parseColor(text, 4) }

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
