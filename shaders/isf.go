package shaders

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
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

func (s *shader) isISF() bool { return isfOpening.MatchString(s.files[s.name].content) }

const isfPrelude = lenient + `uniform vec2 resolution;
#define RENDERSIZE resolution
const int PASSINDEX = ` + passMark + `;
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
out vec4 duskbloom_fragment;`

const isfFragmentMain = `void main() {
    duskbloom_fragment = vec4(0.0);
    main_();
    vec4 c = duskbloom_fragment, under = textureLod(duskbloom_picture, isf_FragNormCoord, 0.0);
    if (` + shownMark + `) duskbloom_fragment = %s;
}`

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

var isfNames = func() map[string]string {
	names := maps.Clone(foreignNames)
	maps.Copy(names, map[string]string{
		"gl_FragColor": "duskbloom_fragment", "vv_FragNormCoord": "isf_FragNormCoord", "vv_vertShaderInit": "isf_vertShaderInit",
	})
	return names
}()

// isf is a translation in progress.
type isf struct {
	*Effect
	source       *shader
	declarations strings.Builder
}

// translateISF declares a file's inputs and buffers, and wraps its stages.
func (r *reading) translateISF(e *Effect, s *shader) []Problem {
	header, problems := readISFHeader(s)
	if problems != nil {
		return problems
	}
	s.rename(isfNames)
	t := &isf{Effect: e, source: s}
	if err := cmp.Or(t.addInputs(header.Inputs), t.addImports(r, header.Imported)); err != nil {
		return []Problem{{File: s.name, Message: err.Error()}}
	}
	targets, err := t.addBuffers(header)
	if err != nil {
		return []Problem{{File: s.name, Message: err.Error()}}
	}
	vertex, problems := r.readISFVertex(s)
	if problems != nil {
		return problems
	}
	shown, prelude := overPicture, isfPrelude+t.declarations.String()
	if e.Filter {
		shown = overBlack
	}
	e.fragment = s.wrapped(prelude+isfFragmentPrelude, fmt.Sprintf(isfFragmentMain, shown))
	e.vertex = vertex.wrapped(prelude+isfVertexPrelude, "void main() { main_(); }")
	for _, into := range targets {
		e.addPass(into)
	}
	if last := targets[len(targets)-1]; last != toPicture {
		e.addShowing(last, shown)
	}
	return nil
}

func readISFHeader(s *shader) (header isfHeader, problems []Problem) {
	text := s.files[s.name].content
	span := isfOpening.FindStringSubmatchIndex(text)[2:]
	err := json.Unmarshal([]byte(text[span[0]:span[1]]), &header)
	if err == nil {
		return header, nil
	}
	at := span[0]
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at += int(syntax.Offset) - 1
	} else if kind, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		at, err = at+int(kind.Offset)-1, fmt.Errorf("%s cannot be a JSON %s", strings.ToUpper(kind.Field), kind.Value)
	}
	return header, []Problem{{s.name, 1 + strings.Count(text[:at], "\n"), "in its ISF header: " + err.Error()}}
}

// readISFVertex reads the .vs file beside a shader, or makes the usual one.
func (r *reading) readISFVertex(s *shader) (*shader, []Problem) {
	for _, extension := range [...]string{".vs", ".vert"} {
		p := r.refer(s.files[s.name].place, strings.TrimSuffix(path.Base(s.name), path.Ext(s.name))+extension)
		if _, err := r.read(p); errors.Is(err, errMissing) {
			continue
		}
		vertex, problems := r.readShader(p)
		vertex.rename(isfNames)
		maps.Copy(s.files, vertex.files)
		return vertex, problems
	}
	return &shader{name: s.name, lines: []line{{code: "void main_() { isf_vertShaderInit(); }"}}}, nil
}

var wholeIdentifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)

func (t *isf) declare(glslType, name string) error {
	if !wholeIdentifier.MatchString(name) {
		return fmt.Errorf("its ISF header has the name %q, which GLSL cannot use", name)
	}
	uniform := t.source.uniformOf(name)
	fmt.Fprintf(&t.declarations, "uniform %s %s;\n", glslType, uniform)
	if glslType == "sampler2D" { // some files use these, which one host declares for its own purposes
		fmt.Fprintf(&t.declarations, "#define _%s_imgRect vec4(0.0, 0.0, IMG_SIZE(%s))\n#define _%[1]s_imgSize IMG_SIZE(%[2]s)\n", name, uniform)
	}
	return nil
}

// isfTypes gives each type of input its GLSL type and its control.
var isfTypes = map[string]struct {
	glsl string
	kind Kind
}{
	"float": {"float", Range}, "long": {"int", Range}, "bool": {"bool", Toggle}, "event": {"bool", Trigger},
	"point2D": {"vec2", Range}, "color": {"vec4", Color}, "image": {"sampler2D", Texture},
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
		if kind.kind == Texture {
			t.Filter, t.pictures = true, append(t.pictures, t.source.uniformOf(in.Name))
		}
		if in.Name != "inputImage" {
			glsl := glslTypes[kind.glsl]
			t.source.tunables = append(t.source.tunables, in.control(Tunable{Name: in.Name, File: t.File, Help: in.Label, Kind: kind.kind, Size: glsl.size, Integer: glsl.integer}))
		}
	}
	return nil
}

// control gives a tunable the input's default, and limits that hold it whatever the header says.
func (in isfInput) control(t Tunable) Tunable {
	given, count := numbers(in.Default)
	if t.Kind == Color && count < 4 {
		given[3] = 1
	}
	ends := slices.Clone(given[:min(count, t.Size)])
	switch {
	case t.Integer && t.Kind == Range && len(in.Values) > 0:
		t.Kind, t.Menu = Enum, &Menu{Values: in.Values}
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
	case t.Kind == Range:
		least, _ := numbers(in.Min)
		most, has := numbers(in.Max)
		if has == 0 {
			most = [4]float32{1, 1}
		}
		ends = slices.Concat(ends, least[:t.Size], most[:t.Size])
	case t.Kind == Color:
		ends = append(ends, 0, 1)
	default:
		ends = []float32{0, 1}
	}
	if t.Min, t.Max = slices.Min(ends), slices.Max(ends); t.Min == t.Max {
		t.Max++
	}
	t.Default = t.clamp(given)
	return t
}

// addImports takes a table of names, as the specification has it, or a list, as some editors write.
func (t *isf) addImports(r *reading, raw json.RawMessage) error {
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
		image, err := r.addTexture(t.source, t.source.files[t.File].place, each.Path)
		if err = cmp.Or(err, t.declare("sampler2D", each.Name)); err != nil {
			return err
		}
		t.source.tunables = append(t.source.tunables, Tunable{Name: each.Name, File: t.File, Kind: Texture, Image: image})
	}
	return nil
}

// addBuffers returns where each pass draws.
func (t *isf) addBuffers(header isfHeader) (targets []int, err error) {
	for i, p := range header.Passes {
		at := slices.IndexFunc(t.buffers, func(b buffer) bool { return b.uniform == t.source.uniformOf(p.Target) })
		if at < 0 && (p.Target != "" || i < len(header.Passes)-1) {
			name := cmp.Or(p.Target, fmt.Sprint("duskbloom_unread", i))
			b := buffer{uniform: t.source.uniformOf(name)}
			b.Float, b.Keep = truth(p.Float), truth(p.Persistent) || header.keeps(name)
			var errWidth, errHeight error
			b.width, errWidth = t.formula(p.Width)
			b.height, errHeight = t.formula(p.Height)
			if err := cmp.Or(errWidth, errHeight, t.declare("sampler2D", name)); err != nil {
				return nil, err
			}
			at, t.buffers = len(t.buffers), append(t.buffers, b)
		}
		if targets = append(targets, at); len(targets) > mostPasses {
			return nil, fmt.Errorf("it has %d passes, and the limit is %d", len(header.Passes), mostPasses)
		}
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
	value, _ := numbers(raw)
	return value[0] > 0 || strings.EqualFold(fmt.Sprint(raw), "true")
}
