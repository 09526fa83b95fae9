package render

import (
	"bytes"
	"image"
	"testing"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/render/draw"
)

// Static uploads a list once and returns a function that draws it from where it
// lies: the floor under the cost of any way of sending sprites.
func (r *Renderer) Static(t testing.TB, list *draw.List, width, height int) func() {
	var own spriteStream
	own.create()
	t.Cleanup(own.delete)
	swap := func() { r.sprites, own = own, r.sprites }
	swap()
	defer swap()
	size := image.Pt(width, height)
	f := &frame{List: list, area: letterbox(list, size), layers: r.uploadSprites(list)}
	return func() {
		swap()
		r.runPasses(f, size, 0)
		swap()
	}
}

// ReadWindow returns what Draw has drawn.
func ReadWindow(width, height int) *image.RGBA { return readPixels(image.Pt(width, height)) }

// PlainBlend returns a function that blends a picture over the whole window with
// a bilinear filter and the plainest shader: the yardstick for fill. Its texels
// are RGBA and off the pixel grid, so software GL cannot take its fast path.
func (r *Renderer) PlainBlend(t testing.TB, width, height int) func() {
	var veil target
	createTexture(&veil.texture, sourceUnit, gl.LINEAR)
	t.Cleanup(veil.delete)
	texels := bytes.Repeat([]byte{16, 64, 32, 128}, width*height)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(width), int32(height), 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(texels))
	f := &frame{List: &draw.List{}, area: image.Rect(0, 0, width, height)}
	return func() {
		f.bind()
		blendOver()
		r.copyFrom(&veil, f, mgl32.Vec2{0.25 / float32(width), 0.25 / float32(height)})
	}
}
