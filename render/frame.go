package render

import (
	"image"
	"math"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/render/draw"
)

// frame is where one list is being drawn.
type frame struct {
	*draw.List
	framebuffer uint32
	area        image.Rectangle // the field's pixels
	layers
	shake image.Point // in whole pixels, y down, which keeps the backdrop sharp
}

// letterbox returns the largest centred area of size that has the field's shape.
func letterbox(list *draw.List, size image.Point) image.Rectangle {
	scale := min(float32(size.X)/list.Width, float32(size.Y)/list.Height)
	inner := image.Pt(max(round(list.Width*scale), 1), max(round(list.Height*scale), 1))
	return image.Rectangle{Max: inner}.Add(size.Sub(inner).Div(2))
}

func round(v float32) int { return int(math.Round(float64(v))) }

func (f *frame) pixelsPerUnit() float32 { return float32(f.area.Dx()) / f.Width }

// guardBand is how many pixels the viewport reaches past the field when quads are
// drawn. The scissor trims those that hang over, which is far cheaper than clipping.
const guardBand = 512

// view maps the field, moved by shift pixels, to clip space: a scale, then an offset.
func (f *frame) view(shift image.Point) mgl32.Vec4 {
	w, h := float32(f.area.Dx()), float32(f.area.Dy())
	perX, perY := 2/(w+2*guardBand), -2/(h+2*guardBand)
	return mgl32.Vec4{perX * w / f.Width, perY * h / f.Height, perX * (float32(shift.X) - w/2), perY * (float32(shift.Y) - h/2)}
}

func (f *frame) bind() { aim(f.framebuffer, f.area) }

func (r *Renderer) drawTo(framebuffer uint32, list *draw.List, size image.Point) {
	tier, glow := r.governor.choose(list.Quality)
	r.governor.judging = list.Quality == draw.Auto && list.Sky.On
	r.stats = draw.Stats{Quality: tier}
	if size.X < 1 || size.Y < 1 || list.Width <= 0 || list.Height <= 0 {
		return
	}
	f := &frame{List: list, framebuffer: framebuffer, area: letterbox(list, size)}
	f.shake = image.Pt(round(list.ShakeX*f.pixelsPerUnit()), round(list.ShakeY*f.pixelsPerUnit()))
	f.layers = r.uploadSprites(list)
	r.runPasses(f, size, glow)
	r.sprites.endFrame()
	r.atlas.endFrame()
}

func (r *Renderer) runPasses(f *frame, size image.Point, glow float32) {
	r.timers.startFrame(f.Profile)
	r.pass(draw.BackdropPass, func() { r.drawGround(f, size) })
	r.pass(draw.WorldPass, func() { r.drawSprites(f, f.world, f.area, f.shake) })
	r.pass(draw.ParticlePass, func() { r.drawParticles(f) })
	r.pass(draw.BloomPass, func() { r.drawBloom(f, glow) })
	r.pass(draw.InterfacePass, func() {
		r.drawSprites(f, f.controls, f.area, image.Point{})
		blendOver()
		r.drawSprites(f, f.overlay, f.area, image.Point{})
	})
	r.stats.GPU = r.timers.endFrame()
}

// drawGround draws the bars, the sky and the scenery, and sets the blend for what follows.
func (r *Renderer) drawGround(f *frame, size image.Point) {
	kept := f.Sky.On && !f.Overdraw
	if kept {
		r.refreshBackdrop(f)
	}
	if !kept || f.area.Size() != size {
		aim(f.framebuffer, image.Rectangle{Max: size})
		fill(0)
	}
	f.bind()
	if kept {
		r.drawBackdrop(f)
		blendOver()
		return
	}
	if blendOver(); f.Overdraw {
		fill(1)
		blendCount()
	}
	r.drawSprites(f, f.scenery, f.area, f.shake)
}

// aim directs drawing at an area of a framebuffer.
func aim(framebuffer uint32, area image.Rectangle) {
	gl.BindFramebuffer(gl.FRAMEBUFFER, framebuffer)
	gl.Viewport(box(area))
	gl.Scissor(box(area))
}

func box(r image.Rectangle) (x, y, width, height int32) {
	return int32(r.Min.X), int32(r.Min.Y), int32(r.Dx()), int32(r.Dy())
}

func fill(grey float32) {
	gl.ClearColor(grey, grey, grey, 1)
	gl.Clear(gl.COLOR_BUFFER_BIT)
}

// blendOver is the one blend that premultiplied colours need.
func blendOver() {
	gl.Enable(gl.BLEND)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
}

// blendCount ignores the colour drawn and scorches the pixel instead: from white
// through yellow and red to black as quads pile up on it.
func blendCount() {
	gl.BlendColor(0.94, 0.78, 0.45, 1)
	gl.BlendFunc(gl.ZERO, gl.CONSTANT_COLOR)
}

// useQuads readies a program that is linked with quad.vert.
func (r *Renderer) useQuads(p *program, f *frame, area image.Rectangle, shift image.Point) {
	gl.Viewport(box(area.Inset(-guardBand)))
	p.use(f.Uniforms)
	view := f.view(shift)
	gl.Uniform4f(p.at[viewInput], view[0], view[1], view[2], view[3])
	gl.Uniform1f(p.at[pixelsPerUnitInput], f.pixelsPerUnit())
}

// cutScene makes software GL start on what it has been given. Left alone it saves
// up a whole frame and draws it tile by tile, which rules out its fast path for
// copies and leaves a timer with the time of one tile.
func (r *Renderer) cutScene() {
	if r.software {
		gl.Flush()
	}
}

// cover runs the program in use over the whole viewport.
func (r *Renderer) cover() {
	gl.DrawArrays(gl.TRIANGLE_STRIP, 0, 4)
	r.stats.DrawCalls++
}
