package dialect

import (
	"cmp"
	"fmt"
	"path"

	"duskbloom/render/draw"
	"duskbloom/shaders/internal/glsl"
)

// Site is a file or a tab, as one pass runs it. A variable can be watched on any of its lines.
type Site struct {
	Name string

	effect *Effect // nil for the game's own kind of sky
	pass   int
	code   *glsl.Shader
	vertex string
	text   glsl.Text
}

// Sites lists the effect's, those of its picture first.
func (e *Effect) Sites() (sites []Site) {
	for i := len(e.passes) - 1; i >= 0; i-- {
		p := e.passes[i]
		for n, text := range p.fragment.Texts() {
			name := cmp.Or(text.Tab, path.Base(text.File))
			if text.Tab != "" || n > 0 {
				name = e.Name() + ": " + name
			}
			if p.into != toPicture {
				if b := e.buffers[p.into]; n > 0 || b.source == 0 {
					name += ", for " + cmp.Or(sourceLabels[b.source], b.uniform)
				}
			}
			sites = append(sites, Site{name, e, i, p.fragment, p.shader.Vertex, text})
		}
	}
	return sites
}

// SkySites lists those of a sky that stands as sky.frag, which has a vertex stage.
func SkySites(sky *glsl.Shader, vertex string) (sites []Site) {
	for _, text := range sky.Texts() {
		sites = append(sites, Site{Name: path.Base(text.File), code: sky, vertex: vertex, text: text})
	}
	return sites
}

// Line returns one as it was written, counted from 1.
func (s Site) Line(number int) string { return s.code.Line(s.text, number) }

// Watch is a copy of a pass that draws a variable's value. The pass itself goes on as it was.
type Watch struct {
	// Values has them once the list is drawn, if Listed. See [glsl.Unwatched].
	Values draw.Target
	Listed bool   // set as it is added to a list
	Fault  string // the driver's reason, if it refuses the copy

	site   Site
	shader *draw.Shader
	given  [10]float32
	inputs []draw.Input
}

// Watch returns one of a variable, as it is when a line has run for the last time.
func (s Site) Watch(line int, variable string) (*Watch, error) {
	code, err := s.code.Watching(s.text, line, variable)
	if err != nil {
		return nil, err
	}
	return &Watch{site: s, shader: &draw.Shader{Name: "the watch", Fragment: code.Code(), Vertex: s.vertex}}, nil
}

// unwatchedShader leaves its mark in the pixels that the copy discards.
var unwatchedShader = &draw.Shader{Name: "the watch", Fragment: fmt.Sprintf("%s\nout vec4 c;\nvoid main() { c = vec4(%g); }", glsl.VersionLine, glsl.Unwatched)}

// append adds the watch, given the pass that it is a copy of. That must follow it, so that both read the same.
func (w *Watch) append(to []draw.Effect, of draw.Effect) []draw.Effect {
	if w.Values, w.Listed = (draw.Target{Float: true}), true; of.Into != nil {
		w.Values.Width, w.Values.Height, w.Values.Scale, w.Values.Fit = of.Into.Width, of.Into.Height, of.Into.Scale, of.Into.Fit
	}
	return append(to, draw.Effect{Shader: unwatchedShader, Into: &w.Values}, draw.Effect{Shader: w.shader, Inputs: of.Inputs, Into: &w.Values, Fault: &w.Fault})
}

// AppendSky adds the watch if it is in sky.frag, which no [Run] draws. It gives that what the renderer does, and the list's inputs.
func (w *Watch) AppendSky(to []draw.Effect, list *draw.List) []draw.Effect {
	if w.site.effect != nil {
		return to
	}
	view := list.Visible()
	w.given = [...]float32{
		list.Width, list.Height, view.X / view.W, (list.Height - view.Y - view.H) / view.H, view.W / list.Width, view.H / list.Height,
		1 / view.W, float32(list.Sky.Day), list.Sky.Hour, list.Sky.Clock,
	}
	g := &w.given
	w.inputs = append(append(w.inputs[:0], list.Inputs...),
		draw.Input{Name: "field", Value: g[0:2]}, draw.Input{Name: "uvShift", Value: g[2:4]}, draw.Input{Name: "uvScale", Value: g[4:6]},
		draw.Input{Name: "pixelsPerUnit", Value: g[6:7], Fractions: true},
		draw.Input{Name: "day", Value: g[7:8]}, draw.Input{Name: "hour", Value: g[8:9]}, draw.Input{Name: "clock", Value: g[9:10]})
	return w.append(to, draw.Effect{Inputs: w.inputs})
}
