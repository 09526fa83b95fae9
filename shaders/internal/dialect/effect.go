// Package dialect turns a sky or an effect into passes, whether it is written in the game's own way,
// as Shadertoy's mainImage or as ISF, and runs those passes from frame to frame.
package dialect

import (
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

const (
	mostPasses = 16
	switchName = "switched-on" // no uniform can have this name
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
	Fragment *glsl.Shader // as it is compiled, but for the number of the pass

	vertex   *glsl.Shader // likewise, or nil
	uniforms []string     // of each tunable
	pictures []string     // the samplers that read the picture unless they are given a texture
	buffers  []buffer
	passes   []pass
	bytes    int64 // of its buffers, untuned
}

// buffer is a picture that an effect's passes write and read.
type buffer struct {
	draw.Target
	uniform       string
	width, height formula // nil for the picture's
}

type pass struct {
	shader *draw.Shader
	into   int // a buffer, or toPicture
}

const toPicture = -1

// passMark stands in a prelude for the number of the pass. Each pass is compiled apart,
// since software GL would otherwise pay for all of them in each.
const passMark = "$pass"

// Name is the effect's file without its folder or its extension.
func (e *Effect) Name() string { return store.Stem(e.File) }

// Shaders lists the programs of its passes.
func (e *Effect) Shaders() (list []*draw.Shader) {
	for _, p := range e.passes {
		list = append(list, p.shader)
	}
	return list
}

// Locate moves a compiler's problem with one of the effect's stages to the file and line that it came from.
func (e *Effect) Locate(p store.Problem, inVertexStage bool) store.Problem {
	stage := e.Fragment
	if inVertexStage && e.vertex != nil {
		stage = e.vertex
	}
	return stage.Locate([]store.Problem{p})[0]
}

var (
	mainImage = regexp.MustCompile(`\bvoid\s+mainImage\s*\(`)
	ownMain   = regexp.MustCompile(`\bvoid\s+main\s*\(`)
)

var predefined = regexp.MustCompile(`^(PASS|HW_PERFORMANCE|RENDERSIZE|IMG_\w+|i[A-Z]\w+|_\w+|varying|texture2D)$`)

// IsPredefined reports whether some dialect may define a macro before the shader's own code.
func IsPredefined(macro string) bool { return predefined.MatchString(macro) }

// HasMain tells a shader's text from that of a file which is only there to be included.
func HasMain(text []byte) bool { return ownMain.Match(text) || mainImage.Match(text) }

// IsPlainSky reports whether a shader can take the place of sky.frag as it stands.
func IsPlainSky(s *glsl.Shader) bool {
	return s.Builtin() || !isISF(s) && !isShadertoy(s) && !s.Mentions("@pass") &&
		!strings.Contains(s.LiveCode(), "gl_FragColor") && !strings.Contains(s.LiveCode(), "sampler2D previous")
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
	e := &Effect{File: s.Name, Scope: Scope(s.Name)}
	var problems []store.Problem
	if isISF(s) {
		if problems = translateISF(files, e, s); problems != nil {
			return nil, problems
		}
	} else {
		var before *glsl.Shader
		if last != nil {
			before = last.Fragment
		}
		if problems = s.Annotate(files, "", before); isShadertoy(s) {
			translateShadertoy(e, s, asSky)
		} else {
			translateOwn(e, s)
		}
	}
	if asSky && e.Filter {
		return nil, []store.Problem{{File: s.Name, Message: "it is a filter, which needs a picture to read: use it as an effect, not as the sky"}}
	}
	if err := checkPasses(max(len(e.passes), len(s.Buffers)+1)); err != nil {
		return nil, []store.Problem{{File: s.Name, Message: err.Error()}}
	}
	e.listTunables(asSky)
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
	return slices.Contains(e.pictures, uniform) || slices.ContainsFunc(e.Start().inputs, func(in draw.Input) bool { return in.Name == uniform })
}

// or returns last if nothing has changed since, so that it is not compiled again and keeps its buffers.
func (e *Effect) or(last *Effect) *Effect {
	if last != nil && len(last.Tunables) == len(e.Tunables) && maps.Equal(last.Fragment.Files, e.Fragment.Files) {
		return last
	}
	return e
}

func (e *Effect) listTunables(asSky bool) {
	if !asSky {
		e.Tunables = []tunable.Tunable{{Name: e.Scope + switchName, Group: e.Name(), File: e.File, Kind: tunable.Toggle, Size: 1, Max: 1, Default: [4]float32{1}}}
		e.uniforms = []string{""}
	}
	for _, t := range e.Fragment.Tunables {
		e.uniforms = append(e.uniforms, e.Fragment.UniformOf(t.Name))
		t.Name, t.Group, t.Section = e.Scope+t.Name, e.Name(), t.Group
		e.Tunables = append(e.Tunables, t)
	}
}

// addPass adds the next pass of the effect's own code.
func (e *Effect) addPass(into int) {
	numbered := strings.NewReplacer(passMark, fmt.Sprint(len(e.passes)), shownMark, fmt.Sprint(into == toPicture))
	program := &draw.Shader{Name: e.File, Fragment: numbered.Replace(e.Fragment.Code())}
	if e.vertex != nil {
		program.Vertex = numbered.Replace(e.vertex.Code())
	}
	e.passes = append(e.passes, pass{program, into})
}

// shownMark stands in a wrapping for whether the pass draws the picture.
const shownMark = "$shown"

// addShowing adds a pass that makes the picture from a buffer, by a GLSL expression of its colour c and the picture's own, under.
func (e *Effect) addShowing(from int, colour string) {
	code := fmt.Sprintf(`%s
uniform sampler2D %s, duskbloom_picture;
in vec2 uv;
out vec4 fragment;
void main() { vec4 c = texture(%[2]s, uv), under = texture(duskbloom_picture, uv); fragment = %s; }`, glsl.VersionLine, e.buffers[from].uniform, colour)
	e.passes = append(e.passes, pass{&draw.Shader{Name: e.File, Fragment: code}, toPicture})
}

// lenient allows more implicit conversions where the driver can, as the hosts that foreign shaders were written in do.
const lenient = "#extension GL_ARB_shading_language_420pack : enable\n"

// foreignNames frees the words that GLSL 4.10 or the renderer has taken and WebGL has not.
var foreignNames = func() map[string]string {
	names := map[string]string{"texture2D": "texture", "texture2DLod": "textureLod"}
	for word := range strings.FieldsSeq("resolution sample patch subroutine filter input output active common partition noise1 noise2 noise3 noise4 main") {
		names[word] = word + "_"
	}
	return names
}()
