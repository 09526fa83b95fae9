package dialect

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/jsonc"

	"duskbloom/shaders/internal/glsl"
	"duskbloom/shaders/internal/store"
	"duskbloom/shaders/internal/tunable"
)

// isfHeader is the JSON that opens a file in the Interactive Shader Format.
type isfHeader struct {
	Inputs []isfInput
	Passes []struct {
		Target            string
		Persistent, Float any
		Width, Height     any
	}
	Imported json.RawMessage
	Kept     any `json:"PERSISTENT_BUFFERS"` // version 1's list of names, or table of them
}

type isfInput struct {
	Name, Type, Label string
	Default, Min, Max any
	Values            []float32
	Labels            []any
}

var isfOpening = regexp.MustCompile(`(?s)^(?:\s|//[^\n]*\n)*/\*\s*(\{\s*["}].*?)\*/`)

func isISF(s *glsl.Shader) bool { return isfOpening.MatchString(s.Files[s.Name].Content) }

const isfPrelude = `uniform vec2 resolution;
#define RENDERSIZE resolution
uniform float TIME, TIMEDELTA;
uniform int FRAMEINDEX;
uniform vec4 DATE;
vec2 IMG_SIZE(sampler2D from) { return vec2(textureSize(from, 0)); }
vec4 IMG_NORM_PIXEL(sampler2D from, vec2 at) { return textureLod(from, at, 0.0); }
vec4 IMG_PIXEL(sampler2D from, vec2 at) { return textureLod(from, at / IMG_SIZE(from), 0.0); }
#define IMG_THIS_NORM_PIXEL(from) IMG_NORM_PIXEL(from, isf_FragNormCoord)
#define IMG_THIS_PIXEL(from) IMG_NORM_PIXEL(from, isf_FragNormCoord)
`

const isfFragmentPrelude = `#define varying in
in vec2 isf_FragNormCoord;
uniform sampler2D duskbloom_picture;
vec4 duskbloom_under() { return textureLod(duskbloom_picture, isf_FragNormCoord, 0.0); }
out vec4 duskbloom_fragment;`

const isfFragmentMain = `void main() {
    duskbloom_fragment.a = %d.0;
    main_();
    vec4 c = duskbloom_fragment, under = duskbloom_under();
    duskbloom_fragment = %s;
}`

// usesAlpha matches any use of the result that takes in its alpha. A shader with none means it to be opaque.
var usesAlpha = regexp.MustCompile(`\bduskbloom_fragment\b\s*(?:[^.\s]|\.\s*\w*[awq])`)

const isfVertexPrelude = `#define varying out
out vec2 isf_FragNormCoord;
void isf_vertShaderInit() {
    isf_FragNormCoord = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    gl_Position = vec4(isf_FragNormCoord * 2.0 - 1.0, 0.0, 1.0);
}`

// What a filter leaves clear is black, and a generator lies over the picture.
const (
	overBlack   = "vec4(c.rgb * clamp(c.a, 0.0, 1.0), 1.0)"
	overPicture = "vec4(mix(under.rgb, c.rgb, clamp(c.a, 0.0, 1.0)), 1.0)"
)

var isfNames = map[string]string{"vv_FragNormCoord": "isf_FragNormCoord", "vv_vertShaderInit": "isf_vertShaderInit", "main": "main_"}

// isf is a translation in progress.
type isf struct {
	*Effect
	source       *glsl.Shader
	declarations strings.Builder
}

// translateISF declares a file's inputs and buffers, and wraps its stages.
func translateISF(files *store.Store, e *Effect, s *glsl.Shader) []store.Problem {
	header, problems := readISFHeader(s)
	if problems != nil {
		return problems
	}
	var inputs []string
	for _, in := range header.Inputs {
		inputs = append(inputs, in.Name)
	}
	names := foreignNames(s, inputs...)
	maps.Copy(names, isfNames)
	s.Rename(names)
	t := &isf{Effect: e, source: s}
	if err := cmp.Or(t.addInputs(header.Inputs), t.addImports(files, header.Imported)); err != nil {
		return []store.Problem{{File: s.Name, Message: err.Error()}}
	}
	targets, err := t.addBuffers(header)
	if err != nil {
		return []store.Problem{{File: s.Name, Message: err.Error()}}
	}
	vertex, problems := readISFVertex(files, s, names)
	if problems != nil {
		return problems
	}
	shown, alpha := overPicture, 1
	if e.Filter {
		shown = overBlack
	}
	if usesAlpha.MatchString(s.LiveCode()) {
		alpha = 0
	}
	for i, into := range targets {
		prelude, result := fmt.Sprintf("%sconst int PASSINDEX = %d;\n%s", isfPrelude, i, &t.declarations), "c"
		if into == toPicture {
			result = shown
		}
		e.addPass(pass{
			fragment: e.ported(s, prelude+isfFragmentPrelude, fmt.Sprintf(isfFragmentMain, alpha, result), false),
			vertex:   e.ported(vertex, prelude+isfVertexPrelude, "void main() { main_(); }", false), into: into,
		})
	}
	if last := targets[len(targets)-1]; last != toPicture {
		e.addShowing(last, shown)
	}
	return nil
}

func readISFHeader(s *glsl.Shader) (header isfHeader, problems []store.Problem) {
	text := s.Files[s.Name].Content
	span := isfOpening.FindStringSubmatchIndex(text)[2:]
	err := json.Unmarshal(jsonc.ToJSON([]byte(text[span[0]:span[1]])), &header) // which keeps every offset
	if err == nil {
		return header, nil
	}
	at := span[0]
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at += int(syntax.Offset) - 1
	} else if kind, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		at, err = at+int(kind.Offset)-1, fmt.Errorf("%s cannot be a JSON %s", strings.ToUpper(kind.Field), kind.Value)
	}
	return header, []store.Problem{{File: s.Name, Line: 1 + strings.Count(text[:at], "\n"), Message: "in its ISF header: " + err.Error()}}
}

// readISFVertex reads the .vs file beside a shader, or makes the usual one.
func readISFVertex(files *store.Store, s *glsl.Shader, names map[string]string) (*glsl.Shader, []store.Problem) {
	for _, extension := range [...]string{".vs", ".vert"} {
		name := store.Stem(s.Name) + extension
		f, err := files.Beside(s.Files[s.Name], name)
		if errors.Is(err, store.ErrMissing) {
			continue
		} else if err != nil {
			return nil, []store.Problem{{File: s.Name, Message: fmt.Sprintf("cannot use %s: %v", name, err)}}
		}
		vertex, problems := glsl.Read(files, IsPredefined, glsl.Part{File: f})
		vertex.Rename(names)
		maps.Copy(s.Files, vertex.Files)
		return vertex, problems
	}
	return glsl.Generated(s.Name, "void main_() { isf_vertShaderInit(); }"), nil
}

var wholeIdentifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)

func (t *isf) declare(glslType, name string) error {
	if !wholeIdentifier.MatchString(name) {
		return fmt.Errorf("its ISF header has the name %q, which GLSL cannot use", name)
	}
	uniform := t.source.UniformOf(name)
	fmt.Fprintf(&t.declarations, "uniform %s %s;\n", glslType, uniform)
	if glslType == "sampler2D" { // some files use these, which one host declares for its own purposes
		fmt.Fprintf(&t.declarations, "#define _%s_imgRect vec4(0.0, 0.0, IMG_SIZE(%s))\n#define _%[1]s_imgSize IMG_SIZE(%[2]s)\n", name, uniform)
	}
	return nil
}

// isfTypes gives each type of input its GLSL type and its control.
var isfTypes = map[string]struct {
	glsl    string
	kind    tunable.Kind
	size    int
	integer bool
}{
	"float": {"float", tunable.Range, 1, false}, "long": {"int", tunable.Range, 1, true}, "bool": {"bool", tunable.Toggle, 1, true}, "event": {"bool", tunable.Trigger, 1, true},
	"point2D": {"vec2", tunable.Range, 2, false}, "color": {"vec4", tunable.Color, 4, false}, "image": {"sampler2D", tunable.Texture, 0, false},
}

func (t *isf) addInputs(inputs []isfInput) error {
	for _, in := range inputs {
		kind, known := isfTypes[in.Type]
		switch {
		case in.Type == "audio" || in.Type == "audioFFT":
			return fmt.Errorf("it draws sound (its input %s), and the game gives shaders none", in.Name)
		case in.Name == "startImage" || in.Name == "endImage":
			return errors.New("it is a transition between two pictures, and the game has only one")
		case !known:
			return fmt.Errorf("its input %s has the type %q, which is not in ISF 2", in.Name, in.Type)
		}
		if err := t.declare(kind.glsl, in.Name); err != nil {
			return err
		}
		if kind.kind == tunable.Texture {
			t.Filter, t.pictures = true, append(t.pictures, t.source.UniformOf(in.Name))
		}
		if in.Name != "inputImage" {
			t.source.Tunables = append(t.source.Tunables, in.control(tunable.Tunable{Name: in.Name, File: t.File, Help: in.Label, Kind: kind.kind, Size: kind.size, Integer: kind.integer}))
		}
	}
	return nil
}

// control gives a tunable the input's default, and limits that hold it whatever the header says.
func (in isfInput) control(t tunable.Tunable) tunable.Tunable {
	given, count := tunable.Numbers(in.Default)
	if t.Kind == tunable.Color && count < 4 {
		given[3] = 1
	}
	ends := slices.Clone(given[:min(count, t.Size)])
	switch {
	case t.Integer && t.Kind == tunable.Range && len(in.Values) > 0:
		t.Kind, t.Menu = tunable.Enum, &tunable.Menu{Values: in.Values}
		for i, value := range in.Values {
			label := fmt.Sprint(value)
			if i < len(in.Labels) {
				label = fmt.Sprint(in.Labels[i])
			}
			t.Menu.Labels = append(t.Menu.Labels, label)
		}
		if ends = append(ends, in.Values...); count == 0 {
			given[0] = in.Values[0]
		}
	case t.Kind == tunable.Range:
		least, _ := tunable.Numbers(in.Min)
		most, has := tunable.Numbers(in.Max)
		if has == 0 {
			most = [4]float32{1, 1}
		}
		ends = slices.Concat(ends, least[:t.Size], most[:t.Size])
	case t.Kind == tunable.Color:
		ends = append(ends, 0, 1)
	default:
		ends = []float32{0, 1}
	}
	if t.Min, t.Max = slices.Min(ends), slices.Max(ends); t.Min == t.Max {
		t.Max++
	}
	t.Default = t.Clamp(given)
	return t
}

// addImports takes a table of names, as the specification has it, or a list, as some editors write.
func (t *isf) addImports(files *store.Store, raw json.RawMessage) error {
	type entry struct{ Name, Path string }
	var list []entry
	var table map[string]entry
	if raw != nil && json.Unmarshal(raw, &list) != nil && json.Unmarshal(raw, &table) != nil {
		return errors.New("each of its IMPORTED images must have one PATH: cube maps are not supported")
	}
	for _, name := range slices.Sorted(maps.Keys(table)) {
		list = append(list, entry{name, table[name].Path})
	}
	for _, each := range list {
		image, err := t.source.AddTexture(files, t.source.Files[t.File], each.Path)
		if err = cmp.Or(err, t.declare("sampler2D", each.Name)); err != nil {
			return err
		}
		t.source.Tunables = append(t.source.Tunables, tunable.Tunable{Name: each.Name, File: t.File, Kind: tunable.Texture, Image: image})
	}
	return nil
}

// addBuffers returns where each pass draws.
func (t *isf) addBuffers(header isfHeader) (targets []int, err error) {
	if err := checkPasses(len(header.Passes)); err != nil {
		return nil, err
	}
	for i, p := range header.Passes {
		at := slices.IndexFunc(t.buffers, func(b buffer) bool { return b.uniform == t.source.UniformOf(p.Target) })
		if at < 0 && (p.Target != "" || i < len(header.Passes)-1) {
			name := cmp.Or(p.Target, fmt.Sprint("duskbloom_unread", i))
			b := buffer{uniform: t.source.UniformOf(name)}
			b.Float, b.Keep = truth(p.Float), truth(p.Persistent) || header.keeps(name)
			var errWidth, errHeight error
			b.width, errWidth = t.formula(p.Width)
			b.height, errHeight = t.formula(p.Height)
			if err := cmp.Or(errWidth, errHeight, t.declare("sampler2D", name)); err != nil {
				return nil, err
			}
			at, t.buffers = len(t.buffers), append(t.buffers, b)
		}
		targets = append(targets, at)
	}
	if targets == nil {
		targets = []int{toPicture}
	}
	return targets, nil
}

func (h isfHeader) keeps(target string) bool {
	list, _ := h.Kept.([]any)
	table, _ := h.Kept.(map[string]any)
	return table[target] != nil || slices.ContainsFunc(list, func(name any) bool { return fmt.Sprint(name) == target })
}

func truth(raw any) bool {
	value, _ := tunable.Numbers(raw)
	return value[0] > 0 || strings.EqualFold(fmt.Sprint(raw), "true")
}
