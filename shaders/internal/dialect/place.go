package dialect

import (
	"cmp"
	"math"
	"slices"

	"duskbloom/render/draw"
	"duskbloom/shaders/internal/tunable"
)

// placeControls move and scale a sky that knows nothing of the land before it.
var placeControls = [...]tunable.Tunable{
	{Name: CentreName, Group: "Place", Help: "Where the middle of the shader's picture goes. Past its edges it is mirrored",
		Kind: tunable.Point, Size: 2, Min: -4000, Max: 4000, Default: [4]float32{usualWidth / 2, usualHeight / 2}},
	{Name: scaleName, Group: "Place", Help: "How large it is", Kind: tunable.Range, Size: 1, Min: 0.25, Max: 4, Default: [4]float32{1}},
}

// placing is the last pass of a sky that has been moved or scaled.
type placing struct {
	moved  bool
	place  [3]float32 // the centre in fractions of the picture, and the scale
	inputs [2]draw.Input
}

var placeShader = &draw.Shader{Name: "the sky's place", Fragment: `#version 410 core
uniform sampler2D sky;
uniform vec3 place;
in vec2 uv;
out vec4 fragment;
void main() {
    vec2 at = (uv - place.xy) / place.z + 0.5;
    fragment = texture(sky, 1.0 - abs(1.0 - mod(at, 2.0)));
}`}

// follow takes up the controls, and tells the shader where the pointer is in its own picture.
func (p *placing) follow(r *Run, m *Moment) {
	first := slices.Index(r.uniforms, "")
	centre, scale, usual := r.value(first, r.values), r.value(first+1, r.values)[0], placeControls[0].Default
	if p.moved = !m.Solo && (centre != usual || scale != 1); !p.moved {
		return
	}
	p.place = [3]float32{0.5 + (centre[0]-usual[0])/cmp.Or(m.View.W, usualWidth), 0.5 - (centre[1]-usual[1])/cmp.Or(m.View.H, usualHeight), scale}
	for _, places := range [...][]float32{r.given.mouse[:], r.given.pointer[:]} {
		for i, v := range places {
			if inside := (math.Abs(float64(v))-float64(p.place[i%2]))/float64(scale) + 0.5; v != 0 { // its sign is the button's
				places[i] = float32(math.Copysign(min(max(inside, 1e-6), 1), float64(v)))
			}
		}
	}
}

func (p *placing) pass() draw.Effect {
	p.inputs = [...]draw.Input{{Name: "place", Value: p.place[:]}, {Name: "sky", Sampling: draw.Sampling{Override: true}}}
	return draw.Effect{Shader: placeShader, Inputs: p.inputs[:]}
}
