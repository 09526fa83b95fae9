package shaders

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"duskbloom/render/draw"
)

const (
	mostPasses = 16
	switchName = "switched-on" // no uniform can have this name
)

// Effect is a shader that covers the picture, or stands in for the sky, in one pass or several.
// It may be written in our own way, as Shadertoy's mainImage, or as ISF. It never changes.
type Effect struct {
	File string
	// Filter says that it reads the picture. Either says that it could be the sky all the same, and read noise.
	Filter, Either bool
	// Tunables has a [Toggle] for the whole effect first, unless it is the sky.
	Tunables []Tunable

	scope            string
	fragment, vertex *shader  // as they are compiled, but for the number of the pass; vertex may be nil
	uniforms         []string // of each tunable
	pictures         []string // the samplers that read the picture unless they are given a texture
	buffers          []buffer
	passes           []pass
	broken           bool // it has only its files
}

// buffer is a picture that an effect's passes write and read.
type buffer struct {
	draw.Target
	uniform       string
	width, height formula // nil for the picture's
	at            Problem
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
func (e *Effect) Name() string { return stem(e.File) }

// Shaders lists the programs of its passes.
func (e *Effect) Shaders() (list []*draw.Shader) {
	for _, p := range e.passes {
		list = append(list, p.shader)
	}
	return list
}

// Locate moves a compiler's problem with one of the effect's stages to the file and line that it came from.
func (e *Effect) Locate(p Problem, inVertexStage bool) Problem {
	stage := e.fragment
	if inVertexStage && e.vertex != nil {
		stage = e.vertex
	}
	return stage.locate([]Problem{p})[0]
}

var (
	mainImage = regexp.MustCompile(`\bvoid\s+mainImage\s*\(`)
	ownMain   = regexp.MustCompile(`\bvoid\s+main\s*\(`)
	outVec4   = regexp.MustCompile(`(?m)^\s*(?:layout\s*\([^)]*\)\s*)?out\s+vec4\s+(\w+)\s*;`)
)

func (s *shader) isShadertoy() bool {
	code := s.code()
	return mainImage.MatchString(code) && !ownMain.MatchString(code)
}

// isPlainSky reports whether a shader can take the place of sky.frag as it stands.
func (s *shader) isPlainSky() bool {
	return s.builtin() || !s.isISF() && !s.isShadertoy() && !slices.ContainsFunc(s.lines, func(l line) bool {
		return strings.Contains(l.text, "@pass") || strings.Contains(l.code, "gl_FragColor") || strings.Contains(l.code, "sampler2D previous")
	})
}

// makeEffect translates a shader that has been read. If it cannot, the effect is nil.
func (r *reading) makeEffect(s *shader, asSky bool, last *Effect) (*Effect, []Problem) {
	e := &Effect{File: s.name, scope: strings.TrimSuffix(s.name, path.Ext(s.name)) + "/"}
	if !strings.Contains(s.name, "/") {
		e.scope = effectsFolder + "/" + e.scope
	}
	var problems []Problem
	if s.isISF() {
		if problems = r.translateISF(e, s); problems != nil {
			return nil, problems
		}
	} else {
		var before *shader
		if last != nil {
			before = last.fragment
		}
		if problems = r.readAnnotations(s, "", before); s.isShadertoy() {
			translateShadertoy(e, s, asSky)
		} else {
			translateOwn(e, s)
		}
	}
	switch {
	case asSky && e.Filter:
		return nil, []Problem{{File: s.name, Message: "it is a filter, which needs a picture to read: use it as an effect, not as the sky"}}
	case len(e.passes) > mostPasses:
		return nil, []Problem{{File: s.name, Message: fmt.Sprintf("it has %d passes, and the limit is %d", len(e.passes), mostPasses)}}
	}
	e.listTunables(asSky)
	return e.or(last), problems
}

// or returns last if nothing has changed since, so that it is not compiled again and keeps its buffers.
func (e *Effect) or(last *Effect) *Effect {
	if last != nil && !last.broken && len(last.Tunables) == len(e.Tunables) && maps.Equal(last.fragment.files, e.fragment.files) {
		return last
	}
	return e
}

func (e *Effect) listTunables(asSky bool) {
	if !asSky {
		e.Tunables = []Tunable{{Name: e.scope + switchName, Group: e.Name(), File: e.File, Kind: Toggle, Size: 1, Max: 1, Default: [4]float32{1}}}
		e.uniforms = []string{""}
	}
	for _, t := range e.fragment.tunables {
		e.uniforms = append(e.uniforms, e.fragment.uniformOf(t.Name))
		t.Name, t.Group, t.Section = e.scope+t.Name, e.Name(), t.Group
		e.Tunables = append(e.Tunables, t)
	}
}

// addPass adds the next pass of the effect's own code.
func (e *Effect) addPass(into int) {
	numbered := strings.NewReplacer(passMark, fmt.Sprint(len(e.passes)), shownMark, fmt.Sprint(into == toPicture))
	program := &draw.Shader{Name: e.File, Fragment: numbered.Replace(e.fragment.code())}
	if e.vertex != nil {
		program.Vertex = numbered.Replace(e.vertex.code())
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
void main() { vec4 c = texture(%[2]s, uv), under = texture(duskbloom_picture, uv); fragment = %s; }`, versionLine, e.buffers[from].uniform, colour)
	e.passes = append(e.passes, pass{&draw.Shader{Name: e.File, Fragment: code}, toPicture})
}

// legacy lets a shader written for WebGL 1 or glslViewer compile as 410 core.
const legacy = `#define varying in
#define texture2D texture
out vec4 duskbloom_fragment;`

// translateOwn makes a pass for each @pass, and then one for the picture.
func translateOwn(e *Effect, s *shader) {
	prelude := "#define PASS " + passMark
	if code := s.code(); strings.Contains(code, "gl_FragColor") && !outVec4.MatchString(code) {
		prelude += "\n" + legacy
		s.rename(map[string]string{"gl_FragColor": "duskbloom_fragment", "v_texcoord": "uv", "u_time": "time", "u_resolution": "resolution"})
	}
	e.fragment, e.buffers = s.wrapped(prelude, ""), s.buffers
	for i := range e.buffers {
		e.addPass(i)
	}
	feedback := false
	for _, u := range s.plain {
		if feedback = feedback || u.name == "previous"; u.typeName == "sampler2D" && u.name != "previous" {
			e.Filter, e.pictures = true, append(e.pictures, u.name)
		}
	}
	if !feedback {
		e.addPass(toPicture)
		return
	}
	last := len(e.buffers)
	e.buffers = append(e.buffers, buffer{Target: draw.Target{Float: true, Keep: true}, uniform: "previous"})
	e.addPass(last)
	e.addShowing(last, "vec4(c.rgb, 1.0)")
}

var identifier = regexp.MustCompile(`\b[A-Za-z_]\w*`)

// rename changes some identifiers wherever they stand in the code.
func (s *shader) rename(names map[string]string) {
	s.renamed = names
	for i := range s.lines {
		s.lines[i].code = identifier.ReplaceAllStringFunc(s.lines[i].code, s.uniformOf)
	}
}

// uniformOf returns what an identifier is called in the code that is compiled.
func (s *shader) uniformOf(name string) string {
	if other, ok := s.renamed[name]; ok {
		return other
	}
	return name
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
