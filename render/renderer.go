// Package render draws a [draw.List] with OpenGL 4.1.
//
// Every sprite is 32 bytes that are copied to the GPU untouched and expanded in
// the vertex shader. Pictures, glyphs and shapes share one premultiplied atlas, so
// each layer of a list is one draw call however it is tinted or blended, and a
// steady frame allocates nothing.
//
// The caller owns the window. A Renderer must be made and used on the thread
// where that window's context is current, and expects no one else to change the
// context's state. Package window does all that for a simple program, such as the
// one in the folder example.
package render

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// Renderer holds what a frame needs on the GPU.
type Renderer struct {
	device   string
	software bool

	set       *shaders.Set
	programs  programs
	atlas     atlasTextures
	quads     quads
	sprites   spriteStream
	canvases  []layer // only to be reused
	particles particleBuffer
	backdrop  backdrop
	bloom     bloom
	lighting  lighting
	chain     chain
	retained  cache[*draw.Retained, *retainedBuffer]
	images    cache[upload, *texture]
	timers    timers
	account   account
	governor  governor

	windowSize image.Point
	stats      draw.Stats
	faults     []error

	refusals     []Refusal
	refusalsTold int
}

// New uploads the atlas, and readies the built-in shaders. It keeps no
// hold on the atlas's image.
func New(atlas *draw.Atlas) (*Renderer, error) {
	if err := gl.Init(); err != nil {
		return nil, fmt.Errorf("the graphics driver lacks a part of OpenGL 4.1: %w", err)
	}
	r := &Renderer{device: gl.GoStr(gl.GetString(gl.RENDERER))}
	r.software = isSoftware(r.device)
	r.governor.start(r.software)
	if err := r.atlas.upload(atlas); err != nil {
		return nil, err
	}
	r.quads.create()
	r.sprites.create()
	r.particles.create()
	r.Reload(shaders.Builtin())
	if r.program(spriteProgram) == nil {
		r.Close()
		return nil, fmt.Errorf("%s refused even the plainest shader for sprites: %w", r.device, r.refusals[0].Cause)
	}
	gl.Enable(gl.SCISSOR_TEST)
	gl.Enable(gl.TEXTURE_CUBE_MAP_SEAMLESS)
	gl.Disable(gl.DITHER)
	return r, nil
}

func isSoftware(device string) bool {
	device = strings.ToLower(device)
	for _, name := range []string{"llvmpipe", "softpipe", "software", "basic render"} {
		if strings.Contains(device, name) {
			return true
		}
	}
	return false
}

// KeepHeap speeds up software GL with glibc, and does nothing elsewhere. It tells
// malloc, for the whole process, to keep up to 128 MB of what is freed.
func (r *Renderer) KeepHeap() {
	if r.software {
		keepHeap()
	}
}

// Warm draws a tiny frame with all that this machine's tier draws, for the next Draw to cover.
// Drivers finish compiling a shader when it is first used, which would be a hitch
// in play. Call it once, best just after the first frame is on the screen.
func (r *Renderer) Warm() {
	const size = 64
	list := draw.NewList(nil, size, size)
	list.Sky.On, list.Quality = true, r.governor.likely()
	list.Scenery.Place(draw.Square, 8, 8, 4, draw.White)
	list.World.Place(draw.Square, 8, 8, 4, draw.White)
	list.Particles = draw.NewParticles(1)
	list.Particles.Emit(draw.Particle{X: 8, Y: 8, Life: 1, StartScale: 4})

	kept, stats := r.backdrop, r.stats
	r.backdrop = backdrop{}
	r.Draw(list, size, size)
	list.Light(draw.Light{X: 8, Y: 8, Radius: 16, Color: draw.White, Strength: 1})
	list.Light(draw.Light{X: 8, Y: 8, Radius: 16, Color: draw.White, Strength: 1, Shadows: true})
	list.World.Cast(list.Scenery.Sprites, draw.Shadow{Ground: 16, DY: 1})
	r.Draw(list, size, size)
	r.backdrop.delete()
	r.backdrop, r.stats = kept, stats
}

// Draw draws a list into the window's framebuffer, whose size is given in pixels.
// The field is as large as fits, and centred between black bars.
func (r *Renderer) Draw(list *draw.List, width, height int) {
	r.windowSize = image.Pt(width, height)
	if !r.governor.timing() {
		r.drawTo(0, list, r.windowSize)
		return
	}
	gl.Finish()
	began := time.Now()
	r.drawTo(0, list, r.windowSize)
	gl.Finish()
	r.governor.drawingTook(time.Since(began))
}

// Snapshot draws a list off screen, with its backdrop wholly up to date, and
// returns the picture. The size need not be the window's.
func (r *Renderer) Snapshot(list *draw.List, width, height int) (*image.RGBA, error) {
	if limit := maxTextureSize() - 2*guardBand; width < 1 || height < 1 || width > limit || height > limit {
		return nil, fmt.Errorf("cannot draw a picture of %dx%d: each side must be from 1 to %d pixels", width, height, limit)
	}
	var canvas target
	defer canvas.delete()
	canvas.resize(image.Pt(width, height), sharp)
	if gl.CheckFramebufferStatus(gl.FRAMEBUFFER) != gl.FRAMEBUFFER_COMPLETE {
		return nil, fmt.Errorf("%s has no room for a picture of %dx%d", r.device, width, height)
	}
	r.backdrop.valid = false
	r.drawTo(canvas.framebuffer, list, canvas.size)
	return readPixels(canvas.size), nil
}

// Reload switches to a set's shaders and defaults. A program that fails to
// compile goes on as it was; the problems say why.
func (r *Renderer) Reload(set *shaders.Set) []shaders.Problem {
	r.set, r.backdrop.valid = set, false
	return set.Locate(r.programs.load(set))
}

// FrameTook tells [draw.Auto] quality how long the last frame's work took: with
// the buffer swap, but without any sleep that caps the frame rate.
func (r *Renderer) FrameTook(work time.Duration) { r.governor.observe(work) }

// Stats describes the last frame.
func (r *Renderer) Stats() draw.Stats { return r.stats }

// Err returns what has gone wrong since the last call: OpenGL's errors, pages and fonts that
// could not be read, and a list's shaders that did not compile. It can stall the
// driver, so it is not for every frame.
func (r *Renderer) Err() error {
	errs := r.faults
	r.faults = nil
	// A lost context reports for ever.
	for code := gl.GetError(); code != gl.NO_ERROR && len(errs) < 8; code = gl.GetError() {
		errs = append(errs, fmt.Errorf("OpenGL error 0x%04x", code))
	}
	return errors.Join(errs...)
}

// Objects asks the driver how many objects are alive in the context, whoever
// made them. It is for finding leaks, and takes some thousands of calls.
func (r *Renderer) Objects() int {
	// Drivers number objects upward, so a fresh name shows how far to look.
	var texture uint32
	gl.GenTextures(1, &texture)
	gl.DeleteTextures(1, &texture)
	program := gl.CreateProgram()
	gl.DeleteProgram(program)

	count := 0
	kinds := []func(uint32) bool{gl.IsTexture, gl.IsBuffer, gl.IsFramebuffer, gl.IsVertexArray, gl.IsQuery, gl.IsShader, gl.IsProgram}
	for name := range max(texture, program) + 256 {
		for _, is := range kinds {
			if name > 0 && is(name) {
				count++
			}
		}
	}
	return count
}

// Close frees everything that the renderer holds on the GPU.
func (r *Renderer) Close() {
	r.programs.delete()
	r.atlas.delete()
	r.quads.delete()
	r.sprites.delete()
	r.particles.delete()
	r.backdrop.delete()
	r.bloom.delete()
	r.lighting.delete()
	r.chain.delete()
	r.retained.delete()
	r.images.delete()
	r.timers.delete()
	r.account.stopped.delete()
}
