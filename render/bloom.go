package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// bloom holds the small pictures that bright light is spread through. Their size
// follows the view, not the window, so bloom looks and costs the same at any size.
type bloom struct {
	scene      target // half the view's size
	glow, temp target // a quarter
}

// blurSteps are the strides, in texels, of the blur's passes. Each is run along
// both axes, and fills the gaps that the one before it left.
var blurSteps = [...]float32{2.5, 1}

func (r *Renderer) drawBloom(f *frame, fade float32) {
	if fade == 0 || f.Overdraw {
		return
	}
	bright, blur := r.program(bloomProgram), r.program(blurProgram)
	if bright == nil || blur == nil || r.program(copyProgram) == nil {
		return
	}
	r.account.begin("bloom")
	b := &r.bloom
	quarter := f.cells(4)
	half := quarter.Mul(2)
	b.scene.resize(half, smooth)
	b.glow.resize(quarter, smooth)
	b.temp.resize(quarter, smooth)

	b.scene.write()
	blit(f.camera.framebuffer, f.camera.area, image.Rectangle{Max: half})

	gl.Disable(gl.BLEND)
	r.use(bright, tuning{f.List, f.Inputs, quarter})
	gl.Uniform1f(bright.at[fadeInput], fade)
	r.filter(&b.scene, &b.glow)

	r.use(blur, tuning{f.List, f.Inputs, quarter})
	for _, step := range blurSteps {
		gl.Uniform2f(blur.at[axisInput], step/float32(b.glow.size.X), 0)
		r.filter(&b.glow, &b.temp)
		gl.Uniform2f(blur.at[axisInput], 0, step/float32(b.glow.size.Y))
		r.filter(&b.temp, &b.glow)
	}

	gl.Enable(gl.BLEND)
	gl.BlendFunc(gl.ONE_MINUS_DST_COLOR, gl.ONE) // lightens without clipping, so the suns keep their colour
	r.copyFrom(&b.glow, f, &f.camera, f.screen.view)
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
