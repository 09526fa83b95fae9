package dialect

import (
	"cmp"
	"fmt"
	"image"
	"regexp"
	"slices"

	"duskbloom/render/draw"
	"duskbloom/shaders/internal/store"
	"duskbloom/shaders/internal/tunable"
)

// source is what a channel reads. Looks hold these numbers.
type source uint8

const (
	fromUnwired source = iota // noise, with a warning
	fromTexture               // its own
	fromPicture
	fromNoise
	fromKeyboard
	fromNothing
	fromCube
	fromBufferA // and B to D after it
	sources     = fromBufferA + 4
)

var sourceLabels = [sources]string{"", "Its texture", "The picture", "Noise", "Keyboard", "Nothing", "Cube A", "Buffer A", "Buffer B", "Buffer C", "Buffer D"}

// channel is a foreign shader's sampler, which can be wired to anything.
type channel struct {
	name, tab     string // of its controls, and of their heading
	uniform, size string // the sampler, and the uniform that is told its size, if any
	shape         string // the sampler's type; empty for sampler2D
	source        source
	sampling      draw.Sampling
	texture       func(Host) *image.RGBA // its own, or nil
	standIn       string                 // the file that its texture stands in for, if it does

	first int // the place of its controls among the effect's tunables
}

// A channel's controls, in order.
const (
	sourceControl = iota
	fileControl
	filterControl
	repeatControl
	flipControl
)

// addUnwired adds a channel of which nothing is known. In an effect, it may be meant for the picture.
func (e *Effect) addUnwired(c *channel, mayBePicture bool) {
	if mayBePicture && !e.isSky {
		c.source, e.Filter, e.Either = fromPicture, true, true
	}
	c.sampling.Repeat, c.sampling.TopDown = c.source != fromPicture, c.shape != ""
	e.channels = append(e.channels, c)
}

// choosesLevel matches a read that names a mipmap, or has a bias towards one.
var choosesLevel = regexp.MustCompile(`texture(2D)?(Lod|Grad)|texture(2D)?\s*\([^,]+,([^,()]|\(([^()]|\([^()]*\))*\))+,`)

// filterFor guesses at a channel's filter. Mipmaps that were not meant would show seams.
func filterFor(code string) draw.Filter {
	if choosesLevel.MatchString(code) {
		return draw.Mipmap
	}
	return draw.Smooth
}

// offers reports whether the channel can be wired to a source.
func (c *channel) offers(e *Effect, s source) bool {
	switch {
	case s == c.source || s == fromNoise:
		return true
	case s >= fromCube:
		return e.bufferOf(s) >= 0 && (s == fromCube && c.shape == "samplerCube" || s != fromCube && c.shape == "")
	}
	return c.shape == "" && (s == fromPicture && !e.isSky || s == fromKeyboard || s == fromNothing)
}

func (e *Effect) bufferOf(s source) int {
	return slices.IndexFunc(e.buffers, func(b buffer) bool { return b.source == s })
}

func (c *channel) controls(e *Effect) []tunable.Tunable {
	menu := new(tunable.Menu)
	for s := range sources {
		if c.offers(e, s) {
			menu.Labels, menu.Values = append(menu.Labels, cmp.Or(sourceLabels[s], "Not wired")), append(menu.Values, float32(s))
		}
	}
	control := func(suffix, help string, kind tunable.Kind, value, most float32, menu *tunable.Menu) tunable.Tunable {
		return tunable.Tunable{
			Name: c.name + suffix, Group: c.tab + c.uniform, Help: help, Kind: kind, Size: 1, Max: most, Integer: true, Default: [4]float32{value}, Menu: menu,
		}
	}
	box := map[bool]float32{true: 1}
	filters := &tunable.Menu{Labels: []string{draw.Smooth: "Linear", draw.Nearest: "Nearest", draw.Mipmap: "Mipmap"}, Values: []float32{0, 1, 2}}
	return []tunable.Tunable{
		sourceControl: control("-reads", "What it reads, unless it is given a file", tunable.Enum, float32(c.source), float32(sources-1), menu),
		fileControl:   {Name: c.name, Group: c.tab + c.uniform, Kind: tunable.Texture},
		filterControl: control("-filter", "What it gives between texels", tunable.Enum, float32(c.sampling.Filter), 2, filters),
		repeatControl: control("-repeat", "It tiles, rather than holding its edge", tunable.Toggle, box[c.sampling.Repeat], 1, nil),
		flipControl:   control("-flip", "As Shadertoy's VFlip: an image's 0,0 is its bottom left", tunable.Toggle, box[!c.sampling.TopDown], 1, nil),
	}
}

// wired returns the source that a channel is set to. One that it lacks just now is its own.
func (c *channel) wired(e *Effect, values tunable.Values) source {
	if s := e.value(c.first+sourceControl, values)[0]; slices.Contains(e.Tunables[c.first+sourceControl].Menu.Values, s) {
		return source(s)
	}
	return c.source
}

// bind adds a channel's inputs to those of its pass.
func (r *Run) bind(to []draw.Input, c *channel, set Host, m *Moment) []draw.Input {
	setting := func(control int) float32 { return r.value(c.first+control, r.values)[0] }
	in := draw.Input{Name: c.uniform, Image: set.Image(&r.Tunables[c.first+fileControl], m.Textures), Sampling: draw.Sampling{
		Override: true, Filter: draw.Filter(setting(filterControl)), Repeat: setting(repeatControl) != 0, TopDown: setting(flipControl) == 0,
	}}
	switch s := c.wired(r.Effect, r.values); {
	case in.Image != nil:
	case s == fromTexture:
		in.Image = c.texture(set)
	case s == fromNothing:
		in.Image = blackTexel
	case s == fromKeyboard:
		in.Target = &r.keyboard.target
	case s >= fromCube:
		in.Target = &r.targets[r.bufferOf(s)]
	case s != fromPicture:
		in.Image = unknownTextures[c.shape]()
	}
	if to = append(to, in); c.size != "" {
		in.Name, in.Value, in.Fractions = c.size, wholePicture, true
		to = append(to, in)
	}
	return to
}

var wholePicture = []float32{1, 1}

// Unwired warns of each channel that does not read what the shader's author gave it, as some values and textures have them.
func (e *Effect) Unwired(values tunable.Values, textures map[string]string) (warnings []store.Problem) {
	for _, c := range e.channels {
		w := store.Problem{File: e.File}
		switch s := c.wired(e, values); {
		case textures[e.Tunables[c.first+fileControl].Name] != "" || !e.On(values):
		case s == fromUnwired:
			w.Message = fmt.Sprintf("%s%s has nothing in it, so it reads noise: give it a texture, a buffer or the keyboard in the workbench", c.tab, c.uniform)
		case s == fromTexture && c.standIn != "":
			w.Message = fmt.Sprintf("%s%s reads a stand-in for one of Shadertoy's textures. For the real one, put %s beside this file", c.tab, c.uniform, c.standIn)
		}
		if w.Message != "" {
			warnings = append(warnings, w)
		}
	}
	return warnings
}

// The states of a key in [Moment.Keys].
const (
	KeyHeld    = 1 << iota
	KeyPressed // in this frame
	KeyToggled // by each press
)

// keyboard is Shadertoy's: a column for each key code, and a row for each state.
type keyboard struct {
	target draw.Target
	keys   [256]float32
	inputs [1]draw.Input
}

var keyboardShader = &draw.Shader{Name: "the keyboard", Fragment: `#version 410 core
uniform vec4 keys[64];
out vec4 fragment;
void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    fragment = vec4(int(keys[at.x / 4][at.x % 4]) >> at.y & 1, 0.0, 0.0, 1.0);
}`}

func (k *keyboard) pass(m *Moment) draw.Effect {
	k.target, k.keys, k.inputs[0] = draw.Target{Width: len(k.keys), Height: 3}, m.Keys, draw.Input{Name: "keys", Value: k.keys[:]}
	return draw.Effect{Shader: keyboardShader, Inputs: k.inputs[:], Into: &k.target}
}
