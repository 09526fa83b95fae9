package dialect

import (
	"regexp"
	"strings"

	"duskbloom/render/draw"
	"duskbloom/shaders/internal/glsl"
)

var outVec4 = regexp.MustCompile(`(?m)^\s*(?:layout\s*\([^)]*\)\s*)?out\s+vec4\s+(\w+)\s*;`)

// legacy lets a shader written for WebGL 1 or glslViewer compile as 410 core.
const legacy = `#define varying in
#define texture2D texture
out vec4 duskbloom_fragment;`

// translateOwn makes a pass for each @pass, and then one for the picture.
func translateOwn(e *Effect, s *glsl.Shader) {
	prelude := "#define PASS " + passMark
	if code := s.LiveCode(); strings.Contains(code, "gl_FragColor") && !outVec4.MatchString(code) {
		prelude += "\n" + legacy
		s.Rename(map[string]string{"gl_FragColor": "duskbloom_fragment", "v_texcoord": "uv", "u_time": "time", "u_resolution": "resolution"})
	}
	e.Fragment = s.Wrapped(prelude, "")
	for i, b := range s.Buffers[:min(len(s.Buffers), mostPasses)] { // one more is too many already
		e.buffers = append(e.buffers, buffer{Target: b.Target, uniform: b.Name})
		e.addPass(i)
	}
	feedback := false
	for _, u := range s.Plain {
		if feedback = feedback || u.Name == "previous"; u.Type == "sampler2D" && u.Name != "previous" {
			e.Filter, e.pictures = true, append(e.pictures, u.Name)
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
