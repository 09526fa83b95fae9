package render

import (
	"image"
	"testing"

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
