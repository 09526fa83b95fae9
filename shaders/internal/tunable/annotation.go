package tunable

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"duskbloom/render/draw"
	"duskbloom/shaders/internal/store"
)

// Annotation is a uniform, as the comment on its line describes it.
type Annotation struct {
	Tunable
	typeName string
	count    int          // of an array; 0 for a single value
	colours  [][4]float32 // given after @color
	ranged   bool
	kinds    []string // the tags that say what it is

	Pass   *draw.Target // the buffer of a @pass
	Strays []string     // words that look like tags and are none
}

type glslType struct {
	size    int
	integer bool
}

var (
	declaration = regexp.MustCompile(`^uniform\s+(?:(?:high|medium|low)p\s+)?(\w+)\s+(\w+)\s*(?:\[\s*(\d+)\s*\])?\s*(?:=\s*([^;]+?)\s*)?;$`)
	glslTypes   = map[string]glslType{
		"float": {1, false}, "vec2": {2, false}, "vec3": {3, false}, "vec4": {4, false},
		"int": {1, true}, "ivec2": {2, true}, "ivec3": {3, true}, "ivec4": {4, true},
		"bool": {1, true}, "sampler2D": {},
	}
)

const longestArray = 64

// tags read the words after each annotation, and return those that are left over.
var tags = map[string]func(a *Annotation, words []string) (rest []string, err error){
	"@range": (*Annotation).readRange, "@color": (*Annotation).readColor, "@colour": (*Annotation).readColor,
	"@point": (*Annotation).readPoint, "@toggle": (*Annotation).readToggle, "@enum": (*Annotation).readEnum,
	"@texture": (*Annotation).readTexture, "@pass": (*Annotation).readPass, "@step": (*Annotation).readStep,
	"@group": (*Annotation).readGroup,
}

// IsTag reports whether a word is an annotation.
func IsTag(word string) bool { return tags[strings.ToLower(word)] != nil }

// Annotate reads a line's code and the words of its comment, of which the first begins with @.
// Even with an error, the result has its name if that is known.
func Annotate(code string, words []string) (a Annotation, list []Tunable, err error) {
	match := declaration.FindStringSubmatch(code)
	if match == nil {
		return a, nil, fmt.Errorf("%s must follow one whole uniform on its line, as in: uniform float glow = 1.0; // @range 0 2", words[0])
	}
	glsl, known := glslTypes[match[1]]
	a.typeName, a.Name, a.Size, a.Integer = match[1], match[2], glsl.size, glsl.integer
	a.count, _ = strconv.Atoi(match[3]) // none is 0, and too many digits is the largest int
	switch {
	case !known:
		return a, nil, fmt.Errorf("%s is of type %s; only float, int, their vectors, bool and sampler2D can be tuned", a.Name, a.typeName)
	case a.count > longestArray || a.count > 0 && a.Size == 0:
		return a, nil, fmt.Errorf("%s cannot be tuned: an array may have up to %d numbers or vectors", a.Name, longestArray)
	}
	if err = a.readTags(words); err == nil {
		list, err = a.elements(match[4])
	}
	if err != nil {
		return a, nil, fmt.Errorf("%s: %w", a.Name, err)
	}
	return a, list, nil
}

func (a *Annotation) readTags(words []string) error {
	if !IsTag(words[0]) {
		return fmt.Errorf("%s is unknown; the annotations are @range, @color, @point, @toggle, @enum, @texture, @pass, @step and @group", words[0])
	}
	var help []string
	for len(words) > 0 {
		end := len(words)
		if i := slices.IndexFunc(words[1:], IsTag); i >= 0 {
			end = 1 + i
		}
		rest, err := tags[strings.ToLower(words[0])](a, words[1:end])
		if err != nil {
			return err
		}
		help, words = append(help, rest...), words[end:]
	}
	a.Help = strings.Join(help, " ")
	a.Strays = slices.DeleteFunc(help, func(word string) bool { return word[0] != '@' })
	switch {
	case len(a.kinds) > 1:
		return fmt.Errorf("it cannot be both %s and %s", a.kinds[0], a.kinds[1])
	case a.kinds == nil && !a.ranged:
		return errors.New("it needs an annotation that says what it is, such as @range 0 1")
	}
	return nil
}

// is gives the uniform its kind, if it is of a type that suits it. A @range has the last word on its limits.
func (a *Annotation) is(kind Kind, tag string, least, most float32, types ...string) error {
	a.Kind, a.kinds = kind, append(a.kinds, tag)
	if !a.ranged {
		a.Min, a.Max = least, most
	}
	if !slices.Contains(types, a.typeName) {
		return fmt.Errorf("for %s it must be a %s", tag, strings.Join(types, " or a "))
	}
	return nil
}

func (a *Annotation) readRange(words []string) ([]string, error) {
	if len(words) < 2 {
		return nil, errors.New("@range needs two numbers, as in @range 0 1")
	}
	low, errLow := parseNumber(words[0])
	high, errHigh := parseNumber(words[1])
	switch err := cmp.Or(errLow, errHigh); {
	case err != nil:
		return nil, fmt.Errorf("in @range, %w", err)
	case low >= high:
		return nil, fmt.Errorf("@range %g %g must go from low to high", low, high)
	case a.Size == 0 || a.typeName == "bool":
		return nil, fmt.Errorf("a %s has no @range; a bool takes @toggle, and a sampler2D @texture", a.typeName)
	}
	a.ranged, a.Min, a.Max = true, low, high
	return words[2:], nil
}

func (a *Annotation) readColor(words []string) ([]string, error) {
	if err := a.is(Color, "@color", 0, 1, "vec3", "vec4"); err != nil {
		return nil, err
	}
	for len(words) > 0 && words[0][0] == '#' && len(a.colours) < max(a.count, 1) {
		colour, err := parseColor(words[0], a.Size)
		if err != nil {
			return nil, err
		}
		a.colours, words = append(a.colours, colour), words[1:]
	}
	return words, nil
}

func (a *Annotation) readPoint(words []string) ([]string, error) {
	return words, a.is(Point, "@point", -pointLimit, pointLimit, "vec2")
}

func (a *Annotation) readToggle(words []string) ([]string, error) {
	return words, a.is(Toggle, "@toggle", 0, 1, "bool", "int", "float")
}

func (a *Annotation) readEnum(words []string) ([]string, error) {
	if len(words) < 2 {
		return nil, errors.New("@enum needs two names or more, as in @enum Soft Hard")
	}
	a.Menu = &Menu{Labels: words}
	for i := range words {
		a.Menu.Values = append(a.Menu.Values, float32(i))
	}
	return nil, a.is(Enum, "@enum", 0, float32(len(words)-1), "int", "float")
}

func (a *Annotation) readTexture(words []string) ([]string, error) {
	last := slices.IndexFunc(words, func(word string) bool { return store.IsImage(strings.Trim(word, `"`)) })
	if last < 0 {
		return nil, errors.New("@texture needs a PNG or JPEG file, as in @texture noise.png")
	}
	a.Image = strings.Trim(strings.Join(words[:last+1], " "), `"`)
	return words[last+1:], a.is(Texture, "@texture", 0, 0, "sampler2D")
}

func (a *Annotation) readPass(words []string) ([]string, error) {
	a.Pass = new(draw.Target)
	for ; len(words) > 0; words = words[1:] {
		switch scale, err := parseNumber(words[0]); {
		case words[0] == "float":
			a.Pass.Float = true
		case words[0] == "keep":
			a.Pass.Keep = true
		case err != nil:
			return words, a.is(Texture, "@pass", 0, 0, "sampler2D")
		case scale <= 0 || scale > 1:
			return nil, fmt.Errorf("the scale of a @pass must be above 0 and at most 1, not %g", scale)
		default:
			a.Pass.Scale = scale
		}
	}
	return nil, a.is(Texture, "@pass", 0, 0, "sampler2D")
}

func (a *Annotation) readStep(words []string) (rest []string, err error) {
	if len(words) > 0 {
		a.Step, err = parseNumber(words[0])
	}
	if err != nil || a.Step <= 0 {
		return nil, errors.New("@step needs a number above 0, as in @step 0.25")
	}
	return words[1:], nil
}

// readGroup takes one word, or several in quotation marks.
func (a *Annotation) readGroup(words []string) ([]string, error) {
	if len(words) == 0 {
		return nil, errors.New("@group needs a name, as in @group Mist")
	}
	last := 0
	if words[0][0] == '"' {
		last = max(0, slices.IndexFunc(words, func(word string) bool { return strings.HasSuffix(word, `"`) }))
	}
	a.Group = strings.Trim(strings.Join(words[:last+1], " "), `"`)
	return words[last+1:], nil
}

// elements returns the uniform as a tunable with its default, or as one for each element of its array.
func (a *Annotation) elements(initialiser string) (list []Tunable, err error) {
	if a.Pass != nil {
		return nil, nil
	}
	initials := []string{initialiser}
	if a.count > 0 && initialiser != "" {
		if initials = arguments(initialiser); len(initials) != a.count {
			return nil, fmt.Errorf("its default has %d elements and needs %d", len(initials), a.count)
		}
	}
	for i := range max(a.count, 1) {
		t := a.Tunable
		if a.count > 0 {
			t.Name = fmt.Sprintf("%s[%d]", a.Name, i)
		}
		switch {
		case initialiser != "":
			t.Default, err = parseInitialiser(initials[i], t.Size)
		case a.colours != nil:
			t.Default = a.colours[i%len(a.colours)]
		default:
			t.Default = t.Clamp([4]float32{})
		}
		if err = cmp.Or(err, t.Check(t.Default)); err != nil {
			return nil, err
		}
		list = append(list, t)
	}
	return list, nil
}

// Clamp returns the nearest value that t can take.
func (t Tunable) Clamp(value [4]float32) (held [4]float32) {
	for i, v := range value[:t.Size] {
		if t.Integer {
			v = float32(math.Round(float64(v)))
		}
		held[i] = min(max(v, t.Min), t.Max)
	}
	return held
}

// arguments returns what stands between the commas of a constructor's outermost brackets.
func arguments(call string) (list []string) {
	depth, from := 0, 0
	for i, c := range call {
		if depth == 1 && (c == ',' || c == ')') {
			list, from = append(list, strings.TrimSpace(call[from:i])), i+1
		}
		switch c {
		case '(':
			if depth++; depth == 1 {
				from = i + 1
			}
		case ')':
			depth--
		}
	}
	return list
}

// parseInitialiser reads a number, or a vector of one number or of size numbers.
func parseInitialiser(text string, size int) (value [4]float32, err error) {
	given := []string{text}
	if strings.HasPrefix(strings.TrimPrefix(text, "i"), "vec") {
		given = arguments(text)
	}
	if len(given) != 1 && len(given) != size {
		return value, fmt.Errorf("its default has %d numbers and needs %d", len(given), size)
	}
	truth := strings.NewReplacer("true", "1", "false", "0")
	for i := range size {
		if value[i], err = parseNumber(truth.Replace(given[i%len(given)])); err != nil {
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
