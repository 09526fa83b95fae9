package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// bloom holds the small pictures that bright light is spread through. Their size
// follows the field, not the window, so bloom looks and costs the same at any size.
type bloom struct {
	scene      target // half the field's size
	glow, temp target // a quarter
}

// blurSteps are the strides, in texels, of the blur's passes. Each is run along
// both axes, and fills the gaps that the one before it left.
var blurSteps = [...]float32{2.5, 1}

func (r *Renderer) drawBloom(f *frame, fade float32) {
	if fade == 0 || f.Overdraw {
		return
	}
	b := &r.bloom
	half := image.Pt(max(round(f.Width/2), 2), max(round(f.Height/2), 2))
	b.scene.resize(half, gl.LINEAR)
	b.glow.resize(half.Div(2), gl.LINEAR)
	b.temp.resize(half.Div(2), gl.LINEAR)

	b.scene.write()
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, f.framebuffer)
	from := f.area
	gl.BlitFramebuffer(int32(from.Min.X), int32(from.Min.Y), int32(from.Max.X), int32(from.Max.Y),
		0, 0, int32(half.X), int32(half.Y), gl.COLOR_BUFFER_BIT, gl.LINEAR)

	gl.Disable(gl.BLEND)
	bright := &r.programs[bloomProgram]
	bright.use(f.Uniforms)
	gl.Uniform1f(bright.at[fadeInput], fade)
	r.filter(&b.scene, &b.glow)

	blur := &r.programs[blurProgram]
	blur.use(f.Uniforms)
	for _, step := range blurSteps {
		gl.Uniform2f(blur.at[axisInput], step/float32(b.glow.size.X), 0)
		r.filter(&b.glow, &b.temp)
		gl.Uniform2f(blur.at[axisInput], 0, step/float32(b.glow.size.Y))
		r.filter(&b.temp, &b.glow)
	}

	f.bind()
	gl.Enable(gl.BLEND)
	gl.BlendFunc(gl.ONE_MINUS_DST_COLOR, gl.ONE) // lightens without clipping, so the suns keep their colour
	r.copyFrom(&b.glow, f, mgl32.Vec2{})
	blendOver()
}

// filter runs the program in use from one target into another.
func (r *Renderer) filter(from, to *target) {
	from.read()
	to.write()
	r.cover()
}

func (b *bloom) delete() {
	b.scene.delete()
	b.glow.delete()
	b.temp.delete()
}
