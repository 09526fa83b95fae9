// Package dialect turns a sky or an effect into passes, whether it is written in the game's own way,
// for Shadertoy, for glslViewer or as ISF, and runs those passes from frame to frame.
package dialect

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"duskbloom/render/draw"
	"duskbloom/shaders/internal/glsl"
	"duskbloom/shaders/internal/store"
	"duskbloom/shaders/internal/tunable"
)

// CentreName is that of the control that moves a foreign sky.
const CentreName = "sky-centre"

const (
	mostPasses = 16

	// No uniform can have these names.
	switchName = "switched-on"
	scaleName  = "sky-scale"
)

// Effect is a shader that covers the picture, or stands in for the sky, in one pass or several.
// It never changes.
type Effect struct {
	File string
	// Filter says that it reads the picture. Either says that it could be the sky all the same, and read noise.
	Filter, Either bool
	// Tunables has a [tunable.Toggle] for the whole effect first, unless it is the sky.
	Tunables []tunable.Tunable

	Scope    string       // that begins their names
	Fragment *glsl.Shader // as it was written, with the files and the uniforms of all its passes

	isSky    bool
	foreign  bool     // it is given the uniforms of other hosts
	ownClock bool     // its time counts from when it starts, since it builds its buffers then
	uniforms []string // of each tunable; empty for one that the run itself reads
	pictures []string // the samplers that read the picture unless they are given a texture
	channels []*channel
	buffers  []buffer
	passes   []pass
	bytes    int64 // of its buffers, untuned
}

// buffer is a picture that an effect's passes write and read.
type buffer struct {
	draw.Target
	uniform       string
	width, height formula // nil for the picture's
	source        source  // by which a channel reads it, if any can
}

type pass struct {
	shader           *draw.Shader
	fragment, vertex *glsl.Shader // as they are compiled; vertex may be nil
	into             int          // a buffer, or toPicture
	channels         []*channel
	hint             func(code, message string) string // adds to a driver's complaint about a line; may be nil
}

const toPicture = -1

// Name is the effect's file without its folder or its extension.
func (e *Effect) Name() string { return store.Stem(e.File) }

// Shaders lists the programs of its passes.
func (e *Effect) Shaders() (list []*draw.Shader) {
	for _, p := range e.passes {
		list = append(list, p.shader)
	}
	return list
}

// Locate moves a compiler's problem with a stage of one of [Effect.Shaders] to the file and line that it came from.
func (e *Effect) Locate(shader *draw.Shader, p store.Problem, inVertexStage bool) store.Problem {
	at := e.passes[slices.Index(e.Shaders(), shader)]
	if inVertexStage && at.vertex != nil {
		return at.vertex.Locate([]store.Problem{p})[0]
	} else if at.hint != nil {
		p.Message += at.hint(at.fragment.CodeAt(p), p.Message)
	}
	return at.fragment.Locate([]store.Problem{p})[0]
}

var (
	mainImage = regexp.MustCompile(`\bmainImage\b`)
	ownMain   = regexp.MustCompile(`\bvoid\s+main\s*\(`)
)

var predefined = regexp.MustCompile(`^(PASS|(DOUBLE_)?BUFFER_\d+|HW_PERFORMANCE|RENDERSIZE|IMG_\w+|i[A-Z]\w+|_\w+|varying|texture2D)$`)

// IsPredefined reports whether some dialect may define a macro before the shader's own code.
func IsPredefined(macro string) bool { return predefined.MatchString(macro) }

// HasMain tells a shader's text from that of a file which is only there to be included.
func HasMain(text []byte) bool { return ownMain.Match(text) || mainImage.Match(text) }

// IsPlainSky reports whether a shader can take the place of sky.frag as it stands.
func IsPlainSky(s *glsl.Shader) bool {
	return s.Builtin() || !isISF(s) && !isExport(s) && !isShadertoy(s) && !isViewer(s) &&
		!s.Mentions("@pass") && !strings.Contains(s.LiveCode(), "sampler2D previous")
}

// Scope returns what begins the names of an effect's tunables.
func Scope(file string) string {
	if !strings.Contains(file, "/") {
		file = "effects/" + file
	}
	return strings.TrimSuffix(file, path.Ext(file)) + "/"
}

// Translate makes the passes of a shader that has been read. If it cannot, the effect is nil.
// Last is the effect's previous version, if it had one.
func Translate(files *store.Store, s *glsl.Shader, asSky bool, last *Effect) (*Effect, []store.Problem) {
	e := &Effect{File: s.Name, Scope: Scope(s.Name), Fragment: s, isSky: asSky}
	var before *glsl.Shader
	if last != nil {
		before = last.Fragment
	}
	var problems []store.Problem
	switch {
	case isISF(s):
		problems = translateISF(files, e, s)
	case isExport(s):
		problems = translateExport(files, e, before)
	case isShadertoy(s):
		problems = translatePasted(files, e, before)
	default:
		problems = s.Annotate(files, "", before)
		translateOwn(e, s)
	}
	if e.passes == nil {
		return nil, problems
	}
	if asSky && e.Filter && !e.Either {
		return nil, []store.Problem{{File: s.Name, Message: "it is a filter, which needs a picture to read: use it as an effect, not as the sky"}}
	}
	if err := checkPasses(max(len(e.passes), len(e.buffers), len(s.Buffers)+1)); err != nil {
		return nil, []store.Problem{{File: s.Name, Message: err.Error()}}
	}
	e.listTunables()
	e.bytes = e.bufferBytes(usualWidth, usualHeight, e.defaults())
	return e.or(last), problems
}

func checkPasses(count int) error {
	if count > mostPasses {
		return fmt.Errorf("it has %d passes, and the limit is %d", count, mostPasses)
	}
	return nil
}

// Gives reports whether the game sets a uniform of the effect's.
func (e *Effect) Gives(uniform string) bool {
	isChannel := slices.ContainsFunc(e.channels, func(c *channel) bool { return c.uniform == uniform || c.size == uniform })
	return isChannel || slices.Contains(e.pictures, uniform) || slices.ContainsFunc(e.Start().inputs, func(in draw.Input) bool { return in.Name == uniform })
}

// or returns last if nothing has changed since, so that it is not compiled again and keeps its buffers.
func (e *Effect) or(last *Effect) *Effect {
	if last != nil && len(last.Tunables) == len(e.Tunables) && last.isSky == e.isSky && maps.Equal(last.Fragment.Files, e.Fragment.Files) {
		return last
	}
	return e
}

func (e *Effect) listTunables() {
	add := func(uniform string, t tunable.Tunable) {
		t.Name, t.Group, t.Section, t.File = e.Scope+t.Name, e.Name(), t.Group, cmp.Or(t.File, e.File)
		e.Tunables, e.uniforms = append(e.Tunables, t), append(e.uniforms, uniform)
	}
	if !e.isSky {
		add("", tunable.Tunable{Name: switchName, Kind: tunable.Toggle, Size: 1, Max: 1, Default: [4]float32{1}})
	}
	for _, t := range e.Fragment.Tunables {
		add(e.Fragment.UniformOf(t.Name), t)
	}
	if e.isSky {
		for _, t := range placeControls {
			add("", t)
		}
	}
	for _, c := range e.channels {
		c.first = len(e.Tunables)
		for _, t := range c.controls(e) {
			add("", t)
		}
	}
}

// addPass adds a pass. Each is compiled apart, since software GL would otherwise pay for all of them in each.
func (e *Effect) addPass(p pass) {
	if p.shader = (&draw.Shader{Name: e.File, Fragment: p.fragment.Code()}); p.vertex != nil {
		p.shader.Vertex = p.vertex.Code()
	}
	e.passes = append(e.passes, p)
}

// addShowing adds a pass that makes the picture from a buffer, by a GLSL expression of its colour c and the picture's own, under.
func (e *Effect) addShowing(from int, colour string) {
	code := fmt.Sprintf(`%s
uniform sampler2D %s, duskbloom_picture;
in vec2 uv;
out vec4 fragment;
void main() { vec4 c = texture(%[2]s, uv), under = texture(duskbloom_picture, uv); fragment = %s; }`, glsl.VersionLine, e.buffers[from].uniform, colour)
	e.addPass(pass{fragment: glsl.Generated(e.File, code), into: toPicture})
}

func (e *Effect) warn(format string, args ...any) {
	if warning := (store.Problem{File: e.File, Message: fmt.Sprintf(format, args...)}); !slices.Contains(e.Fragment.Warnings, warning) {
		e.Fragment.Warnings = append(e.Fragment.Warnings, warning)
	}
}
