package dialect

import (
	"fmt"
	"regexp"
	"strings"

	"duskbloom/render/draw"
	"duskbloom/shaders/internal/glsl"
)

var (
	// viewerSigns are those of WebGL, and the uniforms that glslViewer and Shadertoy give, where they have no value of their own.
	viewerSigns = regexp.MustCompile(`gl_FragColor|#\s*version\s+(100|3\d0\s+es)\b|` +
		`\buniform\b[^;=]*\b(u_(resolution|time|mouse|date|delta|frame|tex\d+|(b|doubleB)uffer\d+)|iResolution)\b[^;=]*;`)
	viewerBuffer = regexp.MustCompile(`^u_(buffer|doubleBuffer)(\d+)$`)
)

// isViewer reports whether a shader with its own main was written for WebGL or glslViewer.
func isViewer(s *glsl.Shader) bool { return viewerSigns.MatchString(s.LiveCode()) }

// translateOwn makes a pass for each buffer that a shader with its own main declares, and then one for the picture.
func translateOwn(e *Effect, s *glsl.Shader) {
	e.foreign = isViewer(s)
	defines := map[int]string{} // what a buffer's pass is known by, beside its number
	for _, b := range s.Buffers {
		e.buffers = append(e.buffers, buffer{Target: b.Target, uniform: b.Name})
	}
	feedback, code := false, s.LiveCode()
	if e.foreign {
		names := foreignNames(s)
		delete(names, "resolution")
		names["v_texcoord"] = "uv"
		s.Rename(names)
	}
	for _, u := range s.Plain {
		switch match := viewerBuffer.FindStringSubmatch(u.Name); {
		case u.Name == "previous":
			feedback = true
		case u.Type != "sampler2D" || e.foreign && mentions(code, u.Name) < 2:
		case match != nil:
			defines[len(e.buffers)] = "#define " + map[string]string{"buffer": "BUFFER_", "doubleBuffer": "DOUBLE_BUFFER_"}[match[1]] + match[2]
			e.buffers = append(e.buffers, buffer{Target: draw.Target{Float: true, Keep: true}, uniform: u.Name})
		case e.foreign:
			c := &channel{name: u.Name, uniform: s.UniformOf(u.Name), size: u.Name + "Resolution", sampling: draw.Sampling{Filter: filterFor(code)}}
			e.addUnwired(c, true)
		default:
			e.Filter, e.pictures = true, append(e.pictures, u.Name)
		}
	}
	if feedback {
		e.buffers = append(e.buffers, buffer{Target: draw.Target{Float: true, Keep: true}, uniform: "previous"})
	}
	for i := range min(len(e.buffers), mostPasses) { // one more is too many already
		e.addOwnPass(i, defines[i])
	}
	if feedback {
		e.addShowing(len(e.buffers)-1, "vec4(c.rgb, 1.0)")
	} else {
		e.addOwnPass(toPicture, "")
	}
}

func (e *Effect) addOwnPass(into int, define string) {
	s, prelude := e.Fragment, fmt.Sprintf("#define PASS %d\n%s", len(e.passes), define)
	if !e.foreign {
		e.addPass(pass{fragment: s.Wrapped(prelude, ""), into: into})
		return
	}
	if strings.Contains(s.LiveCode(), "duskbloom_fragment") && s.Output() == "" {
		prelude += "\n#define varying in\nout vec4 duskbloom_fragment;"
	}
	e.addPass(pass{fragment: e.ported(s, prelude, "", false), into: into, channels: e.channels})
}
