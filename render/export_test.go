package render

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
)

// Static returns a function that draws a list's world from a buffer that never
// changes: the floor under the cost of any way of sending sprites.
func (r *Renderer) Static(list *draw.List, width, height int) func() {
	still := draw.NewList(list.World.Atlas, list.Width, list.Height)
	still.Quality = list.Quality
	still.World.Show(draw.Retain(list.World.Sprites), 0, 0)
	r.Draw(still, width, height)
	return func() { r.Draw(still, width, height) }
}

// Prepare is for the tests of an effect's uniforms.
var Prepare = (*Renderer).prepare

// AsOnGPU leaves out what is done for software GL's sake, and reports whether that is a change.
func (r *Renderer) AsOnGPU() (changed bool) {
	changed, r.software = r.software, false
	return changed
}

// ProveSlow tells Auto quality of many frames whose drawing takes so long.
func (r *Renderer) ProveSlow(drawing time.Duration) {
	for range 500 {
		if r.governor.timing() {
			r.governor.drawingTook(drawing)
		}
		r.FrameTook(drawing)
	}
}

// ReadWindow returns what Draw has drawn.
func ReadWindow(width, height int) *image.RGBA { return readPixels(image.Pt(width, height)) }

// PlainBlend returns a function that blends a picture over the whole window with
// a bilinear filter and the plainest shader: the yardstick for fill. Its texels
// are RGBA and off the pixel grid, and it is a strip, so software GL cannot take its fast path.
func (r *Renderer) PlainBlend(t testing.TB, width, height int) func() {
	var veil target
	createTexture(&veil.texture, sourceUnit, smooth)
	t.Cleanup(veil.delete)
	texels := bytes.Repeat([]byte{16, 64, 32, 128}, width*height)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(width), int32(height), 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(texels))
	f := newFrame(draw.NewList(nil, float32(width), float32(height)), 0, image.Pt(width, height))
	offGrid := draw.Rect{X: 0.25, Y: 0.25, W: f.Width, H: f.Height}
	return func() {
		blendOver()
		f.screen.bind()
		p := r.program(copyProgram)
		r.use(p, tuning{})
		p.setWindow(offGrid, f.screen.view)
		veil.read()
		gl.DrawArrays(gl.TRIANGLE_STRIP, 0, 4)
	}
}

// RefusePrograms stands for a driver that will not compile any of the renderer's own files that holds a word.
func (r *Renderer) RefusePrograms(word string) {
	for i := range r.programs.own {
		p := &r.programs.own[i]
		p.delete()
		p.sources = slices.Clone(p.sources)
		for j, s := range p.sources {
			if strings.Contains(s.text, word) {
				p.sources[j].text += "\n#error refused\n"
			}
		}
	}
}
