package render

import (
	"image"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
)

// drawCanvases draws the batches that go into targets.
func (r *Renderer) drawCanvases(f *frame) {
	for i, l := range f.canvases {
		t := f.Canvases[i].Target
		if t == nil {
			continue
		}
		r.chain.ready(t, f.screen.area.Size())
		b := r.chain.buffer(t)
		if slices.ContainsFunc(l.runs, func(run draw.Run) bool { return run.Target == t }) {
			before := b.flip(b.front().size, b.front().format)
			blit(before.framebuffer, image.Rectangle{Max: before.size}, image.Rectangle{Max: before.size})
		}
		b.mipmapped, b.cubed = false, false
		through := f.screen.onto(b.front())
		if t.Width > 0 && t.Height > 0 {
			through.view = draw.Rect{W: float32(t.Width), H: float32(t.Height)}
		}
		blendOver()
		r.drawLayer(f, "canvas", l, &through, spriteProgram)
	}
}

// pastedRecord covers a texture once if that is counted as one texel. A target's first row is its bottom, so
// the record takes the next repeat down, which is mirrored.
var pastedRecord = pictureRecord{quad: draw.Rect{X: -0.5, Y: -0.5, W: 1, H: 1}, width: 1, y: 1, height: 1}

// drawPasted draws sprites from a target in place of the atlas. p is the program in use.
func (r *Renderer) drawPasted(p *program, t *draw.Target, sprites span, through *lens) {
	b := r.chain.buffer(t)
	source := b.front()
	if source.framebuffer == through.framebuffer {
		source = &b.sides[b.shown^1] // where drawCanvases has left what it held
	}
	bindTexture(atlasUnit, source.texture)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.MIRRORED_REPEAT)
	gl.Uniform2f(p.at[texelSizeInput], 1, 1)
	r.drawQuads(p, sprites)
	source.format.apply()
}
