package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
)

// lighting is the small pictures that light is worked out in. Like the bloom's,
// their size follows the view, not the window.
type lighting struct {
	lights   target // all the light in view, divided by three
	blockers target // the world's lit sprites, for shadows
}

// Sizes in field units.
const (
	lightTexelLow  = 10
	lightTexelHigh = 4
	groundTile     = 20
)

// cells returns how many cells of a size it takes to cover the list's view. A
// field in large units gets no more than a wide screen would.
func (f *frame) cells(size float32) image.Point {
	view := f.screen.view
	size *= max(view.W/2560, view.H/1440, 1) * min(max(view.W/640, view.H/360), 1)
	return image.Pt(max(round(view.W/size), 1), max(round(view.H/size), 1))
}

func (f *frame) hasLights() bool { return f.lamps.count+f.shadowLamps.count > 0 && !f.Overdraw }

// writeLamps writes, in the form that lamp.vert reads, the lights that do or do not cast shadows.
func writeLamps(room []draw.Sprite, lights []draw.Light, shadows bool) (count int) {
	for _, l := range lights {
		if l.Shadows == shadows {
			room[count] = draw.Sprite{X: l.X, Y: l.Y, ScaleX: l.Radius, ScaleY: l.Strength, Color: l.Color}
			count++
		}
	}
	return count
}

// mapLights draws the light map, and returns its texture, or 0 if there is no light.
func (r *Renderer) mapLights(f *frame) uint32 {
	if !f.hasLights() {
		return 0
	}
	l, size := &r.lighting, f.cells(lightTexelLow)
	if r.stats.Quality == draw.High {
		size = f.cells(lightTexelHigh)
	}
	blendOver()
	plain, shadowed := span{f.lamps.first, f.lamps.count + f.shadowLamps.count}, span{}
	if r.stats.Quality == draw.High && f.shadowLamps.count > 0 {
		plain, shadowed = f.lamps, f.shadowLamps
		l.blockers.resize(size, smooth)
		l.blockers.clear()
		through := f.camera.onto(&l.blockers)
		r.drawLayer(f, "what blocks light", f.world, &through, blockerProgram)
	}
	l.lights.resize(size, smooth)
	l.lights.clear()
	l.blockers.read()
	r.account.begin("light map")
	r.drawLamps(f, lampProgram, plain)
	r.drawLamps(f, shadowLampProgram, shadowed)
	r.cutScene()
	r.stats.Lights = len(f.Lights)
	return l.lights.texture
}

func (r *Renderer) drawLamps(f *frame, which int, lamps span) {
	if lamps.count == 0 {
		return
	}
	if p := r.program(which); p != nil {
		through := f.camera.onto(&r.lighting.lights)
		r.useQuads(p, f.tuning(&through), &through)
		r.sprites.bind(recordsUnit)
		r.drawQuads(p, lamps)
	}
}

// lightGround brightens the sky and the scenery, paying only for the tiles that light falls on.
func (r *Renderer) lightGround(f *frame) {
	if !f.hasLights() {
		return
	}
	which := cornerTileProgram
	if r.stats.Quality == draw.High {
		which = pixelTileProgram
	}
	p, tiles := r.program(which), f.cells(groundTile)
	if p == nil {
		return
	}
	r.account.begin("light on the ground")
	r.use(p, tuning{})
	gl.Uniform2i(p.at[tilesInput], int32(tiles.X), int32(tiles.Y))
	f.camera.bind()
	gl.Enable(gl.BLEND)
	gl.BlendFunc(gl.DST_COLOR, gl.ONE)
	r.drawQuads(p, span{0, tiles.X * tiles.Y})
}

// worldProgram is the cheapest program that can show the frame's light.
func (r *Renderer) worldProgram(f *frame) int {
	switch {
	case f.hasLights() && r.stats.Quality == draw.High:
		return rimProgram
	case f.hasLights() || f.Ambient != draw.Color{} && f.Ambient != draw.White:
		return litProgram
	}
	return spriteProgram
}

func (l *lighting) delete() {
	l.lights.delete()
	l.blockers.delete()
}
