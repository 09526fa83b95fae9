package render

import (
	"cmp"
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
)

// frame is where one list is being drawn.
type frame struct {
	*draw.List
	size   image.Point // of the framebuffer
	screen lens        // for the interface
	camera lens        // for the layers beneath it: on the same area, or on a picture for the effects or of a smaller size
	tools  lens        // for the overlay
	layers

	steered bool // it is the window's, so Auto quality may shrink its world

	beforeOverlay func() // may be nil
}

func newFrame(list *draw.List, framebuffer uint32, size image.Point) frame {
	whole := image.Rectangle{Max: size}
	f := frame{List: list, size: size, screen: fitted(framebuffer, whole, list.Visible())}
	f.tools = f.screen
	if list.Stage.W > 0 && list.Stage.H > 0 {
		unit := lens{area: whole, view: draw.Rect{W: 1, H: 1}}
		f.screen = fitted(framebuffer, unit.pixels(list.Stage), list.Visible())
		f.tools = fitted(framebuffer, whole, cmp.Or(list.OverlayView, list.Visible()))
	}
	f.camera = f.screen
	f.camera.view, f.camera.angle = list.Framed(), list.Camera.Angle
	// Shaking by whole pixels keeps the backdrop sharp.
	scale := f.camera.pixelsPerUnit()
	f.camera.view.X -= float32(round(list.ShakeX*scale)) / scale
	f.camera.view.Y -= float32(round(list.ShakeY*scale)) / scale
	return f
}

func (f *frame) tuning(through *lens) tuning { return tuning{f.List, f.Inputs, through.area.Size()} }

func (f *frame) hasEffects() bool { return len(f.Effects) > 0 && !f.Overdraw }

func (r *Renderer) drawTo(framebuffer uint32, list *draw.List, size image.Point) {
	f := newFrame(list, framebuffer, size)
	f.steered = framebuffer == 0
	r.drawFrame(&f)
}

func (r *Renderer) drawFrame(f *frame) {
	list, size := f.List, f.size
	if f.steered {
		r.governor.resize(f.screen.area.Dy())
	}
	tier, glow, scale := r.governor.choose(list.Quality)
	r.governor.judging = list.Quality == draw.Auto && list.Sky.On
	r.stats = draw.Stats{Quality: tier, WorldScale: f.worldScale(scale)}
	if size.X < 1 || size.Y < 1 || list.Width <= 0 || list.Height <= 0 {
		return
	}
	if changed, err := r.atlas.follow(list.World.Atlas); err != nil {
		r.faults = append(r.faults, err)
	} else if changed {
		r.backdrop.valid = false
	}
	r.addGlyphs(list.World.Atlas)
	f.layers = r.uploadSprites(list)
	r.runPasses(f, glow)
	r.sprites.endFrame()
	r.atlas.endFrame()
	r.programs.endFrame()
	r.retained.endFrame()
	r.images.endFrame()
	r.chain.endFrame()
}

func (r *Renderer) runPasses(f *frame, glow float32) {
	r.timers.startFrame(f.Profile)
	r.openAccount(f)
	soft, sharp, fullSize := f.world, layer{}, f.camera
	if r.shrunk() && f.SharpFrom > 0 {
		soft, sharp = f.world.split(f.SharpFrom)
	}
	r.pass(draw.BackdropPass, func() {
		r.drawCanvases(f)
		r.drawGround(f)
	})
	r.pass(draw.WorldPass, func() { r.drawLayer(f, "world", soft, &f.camera, r.worldProgram(f)) })
	r.pass(draw.ParticlePass, func() { r.drawParticles(f) })
	r.pass(draw.BloomPass, func() { r.drawBloom(f, glow) })
	r.pass(draw.EffectPass, func() { r.drawEffects(f) })
	r.pass(draw.InterfacePass, func() {
		r.drawLayer(f, "world at full size", sharp, &fullSize, r.worldProgram(f))
		r.drawLayer(f, "interface", f.controls, &f.screen, spriteProgram)
		if r.account.close(); f.beforeOverlay != nil {
			f.beforeOverlay()
		}
		blendOver()
		r.drawLayer(f, "overlay", f.overlay, &f.tools, overlayProgram)
	})
	r.stats.GPU = r.timers.endFrame()
}

// drawGround draws the bars, the sky and the scenery in the frame's light, and
// sets the blend for what follows.
func (r *Renderer) drawGround(f *frame) {
	kept := f.Sky.On && !f.Overdraw
	bindTexture(lightUnit, 0)
	// The lights go first: software GL waits for all that is ahead of them before a vertex can read their map.
	lightMap := r.mapLights(f)
	if kept {
		r.refreshBackdrop(f)
	}
	bindTexture(lightUnit, lightMap)
	if !kept || f.screen.area.Size() != f.size {
		aim(f.screen.framebuffer, image.Rectangle{Max: f.size})
		fill(0)
	}
	if f.hasEffects() || r.shrunk() {
		f.camera = f.camera.onto(r.chain.begin(r.worldSize(f), f.Exact && !r.shrunk()))
		if !kept {
			fill(0)
		}
	}
	f.camera.bind()
	if kept {
		gl.Disable(gl.BLEND)
		r.copyBackdrop(f)
	} else {
		if c := f.Background; !c.IsClear() {
			gl.ClearColor(float32(c.R)/255, float32(c.G)/255, float32(c.B)/255, 1)
			gl.Clear(gl.COLOR_BUFFER_BIT)
		}
		if blendOver(); f.Overdraw {
			fill(1)
			blendCount()
		}
		r.drawLayer(f, "scenery", f.scenery, &f.camera, spriteProgram)
	}
	if !f.Overdraw {
		r.lightGround(f)
		blendOver()
	}
}

// copyBackdrop shows the kept sky and scenery through the camera.
func (r *Renderer) copyBackdrop(f *frame) {
	r.account.begin("copy of the backdrop")
	view, whole := f.camera.view, f.screen.view
	if f.camera.angle == 0 || r.program(turnedCopyProgram) == nil {
		r.copyFrom(&r.backdrop.target, f, &f.camera, view)
		return
	}
	p := r.program(turnedCopyProgram)
	r.use(p, tuning{})
	x, y := view.Centre()
	sin, cos := f.camera.sincos()
	gl.Uniform2f(p.at[uvShiftInput], (x-whole.X)/whole.W, 1-(y-whole.Y)/whole.H)
	gl.Uniform4f(p.at[cameraTurnInput], cos*view.W/whole.W, -sin*view.W/whole.H, sin*view.H/whole.W, cos*view.H/whole.H)
	r.backdrop.read()
	r.coverExactly()
}

// drawEffects takes the world from the chain's picture, if it is there, to the screen.
func (r *Renderer) drawEffects(f *frame) {
	if f.hasEffects() || r.shrunk() {
		result, _ := r.runEffects(f, f.Effects)
		r.account.begin("copy to the screen")
		r.copyFrom(result, f, &f.screen, f.screen.view)
		blendOver()
	}
}

// copyFrom fills a lens's area with view, out of a target that holds the screen's view.
func (r *Renderer) copyFrom(source *target, f *frame, to *lens, view draw.Rect) {
	to.bind()
	p, whole := r.program(copyProgram), f.screen.view
	if p == nil {
		from := lens{area: image.Rectangle{Max: source.size}, view: whole}
		blit(source.framebuffer, from.pixels(view), to.area)
		return
	}
	r.use(p, f.tuning(&f.screen))
	p.setWindow(view, whole)
	if source.read(); r.programs.edited(copyProgram) {
		r.coverExactly()
	} else {
		r.cover()
	}
	r.cutScene()
}

// blit scales a part of a framebuffer onto a part of the one that is being drawn in.
func blit(framebuffer uint32, from, to image.Rectangle) {
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer)
	gl.BlitFramebuffer(int32(from.Min.X), int32(from.Min.Y), int32(from.Max.X), int32(from.Max.Y),
		int32(to.Min.X), int32(to.Min.Y), int32(to.Max.X), int32(to.Max.Y), gl.COLOR_BUFFER_BIT, gl.LINEAR)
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

// cutScene makes software GL start on what it has been given. Left alone it saves
// up a whole frame and draws it tile by tile, which rules out its fast path for
// copies and leaves a timer with the time of one tile.
func (r *Renderer) cutScene() {
	if r.software {
		gl.Flush()
	}
}

// cover runs the program in use over the whole viewport. Software GL sees a rectangle, for its
// fast path, in two triangles but not in a strip.
func (r *Renderer) cover() {
	gl.DrawElementsWithOffset(gl.TRIANGLES, 6, gl.UNSIGNED_INT, 0)
	r.drew(0)
}
