package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/render/draw"
)

// backdrop is a kept picture of the sky and the scenery, at full resolution.
// They change slowly, so a frame redraws only one band of it. Bands are upright
// because then each has the same share of sky and of ground, and every frame
// costs the same.
type backdrop struct {
	target
	valid bool
	sky   draw.Sky // as of the last frame
	next  int      // the left edge of the next band
}

const (
	bandsOnGPU = 10
	bandsOnCPU = 20 // with ten, the sky would be a quarter of a busy frame
	tileSize   = 64 // software GL shares out its work in squares of this size

	// A step beyond these is a cut, which bands would show as a wipe.
	longestClockStep = 0.5
	longestHourStep  = 0.01
)

// follows reports whether sky is a small step on from the last one drawn.
func (b *backdrop) follows(sky draw.Sky) bool {
	return b.valid && sky.Day == b.sky.Day &&
		mgl32.Abs(sky.Clock-b.sky.Clock) <= longestClockStep && mgl32.Abs(sky.Hour-b.sky.Hour) <= longestHourStep
}

func (b *backdrop) nextBand(software bool) image.Rectangle {
	if b.next >= b.size.X {
		b.next = 0
	}
	bands := bandsOnGPU
	if software {
		bands = bandsOnCPU
	}
	width := b.size.X / bands / tileSize * tileSize
	band := image.Rect(b.next, 0, b.next+max(width, tileSize), b.size.Y)
	b.next = band.Max.X
	return band
}

// refreshBackdrop redraws a band of the backdrop, or all of it if need be.
func (r *Renderer) refreshBackdrop(f *frame) {
	b, sky := &r.backdrop, &r.programs[skyProgram]
	resized := b.resize(f.area.Size(), gl.NEAREST)
	retuned := sky.use(f.Uniforms)
	affordable := r.stats.Quality == draw.High && !r.software
	b.write()
	if b.follows(f.Sky) && !resized && !retuned && !affordable {
		gl.Scissor(box(b.nextBand(r.software)))
	}
	b.valid, b.sky = true, f.Sky

	gl.Uniform2f(sky.at[fieldInput], f.Width, f.Height)
	gl.Uniform1f(sky.at[pixelsPerUnitInput], f.pixelsPerUnit())
	gl.Uniform1f(sky.at[dayInput], float32(f.Sky.Day))
	gl.Uniform1f(sky.at[hourInput], f.Sky.Hour)
	gl.Uniform1f(sky.at[clockInput], f.Sky.Clock)
	gl.Disable(gl.BLEND)
	r.cover()
	blendOver()
	r.drawSprites(f, f.scenery, image.Rectangle{Max: b.size}, image.Point{})
}

// drawBackdrop copies the backdrop to the frame. Shaking repeats its edge.
func (r *Renderer) drawBackdrop(f *frame) {
	size := r.backdrop.size
	gl.Disable(gl.BLEND)
	r.copyFrom(&r.backdrop.target, f, mgl32.Vec2{-float32(f.shake.X) / float32(size.X), float32(f.shake.Y) / float32(size.Y)})
}

// copyFrom stretches a target over the viewport.
func (r *Renderer) copyFrom(source *target, f *frame, shift mgl32.Vec2) {
	p := &r.programs[copyProgram]
	p.use(f.Uniforms)
	gl.Uniform2f(p.at[uvShiftInput], shift[0], shift[1])
	source.read()
	r.cover()
	r.cutScene()
}
