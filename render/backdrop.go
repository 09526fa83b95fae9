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
	valid    bool
	restless bool     // the sky moves too fast for bands
	sky      draw.Sky // as of the last frame
	view     draw.Rect
	next     int // the left edge of the next band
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
	return b.valid && !b.restless && sky.Day == b.sky.Day &&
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
	b := &r.backdrop
	resized := b.resize(r.worldSize(f), format{float: f.Exact, nearest: b.format.nearest})
	through := f.screen.onto(&b.target)
	if r.drawSkyEffects(f, &through) {
		b.valid = false
	} else if sky := r.program(skyProgram); sky == nil {
		through.bind()
		gl.ClearColor(0.18, 0.11, 0.35, 1) // the high sky's
		gl.Clear(gl.COLOR_BUFFER_BIT)
	} else {
		retuned := r.use(sky, f.tuning(&through))
		affordable := r.stats.Quality == draw.High && !r.software
		if b.follows(f.Sky) && b.view == through.view && !resized && !retuned && !affordable {
			through.scissor = b.nextBand(r.software)
		}
		b.valid, b.sky, b.view = true, f.Sky, through.view
		r.drawSky(f, sky, &through)
	}
	blendOver()
	r.drawLayer(f, "scenery", f.scenery, &through, spriteProgram)

	// Copying with no filter is faster on software GL, and the same until the camera zooms or turns.
	if nearest := f.camera.view.W == f.screen.view.W && f.camera.angle == 0; nearest != b.format.nearest {
		b.format.nearest = nearest
		b.read()
		b.format.apply()
	}
}

func (r *Renderer) drawSky(f *frame, sky *program, through *lens) {
	r.account.begin("sky")
	through.bind()
	sky.setWindow(through.view, draw.Rect{W: f.Width, H: f.Height})
	gl.Uniform2f(sky.at[fieldInput], f.Width, f.Height)
	gl.Uniform1f(sky.at[pixelsPerUnitInput], through.pixelsPerUnit())
	gl.Uniform1f(sky.at[dayInput], float32(f.Sky.Day))
	gl.Uniform1f(sky.at[hourInput], f.Sky.Hour)
	gl.Uniform1f(sky.at[clockInput], f.Sky.Clock)
	gl.Disable(gl.BLEND)
	r.coverExactly()
}

// drawSkyEffects reports whether the list's effects have drawn a sky.
func (r *Renderer) drawSkyEffects(f *frame, through *lens) bool {
	if len(f.SkyEffects) == 0 {
		return false
	}
	r.chain.begin(through.area.Size(), f.Exact)
	fill(0)
	sky, drawn := r.runEffects(f, f.SkyEffects)
	if drawn {
		r.account.begin("copy of the sky")
		r.copyFrom(sky, f, through, through.view)
	}
	return drawn
}
