package render

import (
	"cmp"
	"image"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
)

// buffer is a pair of targets, so that a pass can read the one while it writes the other.
type buffer struct {
	sides   [2]target
	shown   int
	written uint64 // the last frame that cleared or wrote it

	mipmapped bool   // the front's smaller levels are up to date
	cube      uint32 // a copy of the front for a samplerCube, or 0
	cubed     bool   // which is up to date
}

func (b *buffer) front() *target { return &b.sides[b.shown] }

// flip makes the other side the front, and directs drawing at it. It returns the old front.
func (b *buffer) flip(size image.Point, f format) *target {
	old := b.front()
	b.shown, b.mipmapped, b.cubed = b.shown^1, false, false
	b.front().resize(size, f)
	b.front().write()
	return old
}

func (b *buffer) delete() {
	b.sides[0].delete()
	b.sides[1].delete()
	gl.DeleteTextures(1, &b.cube)
}

// chain is the pictures that effects work on.
type chain struct {
	// buffers has the picture itself under nil.
	buffers  cache[*draw.Target, *buffer]
	frame    uint64
	samplers cache[draw.Sampling, sampler]
}

func (c *chain) buffer(t *draw.Target) *buffer {
	return c.buffers.get(t, func() *buffer { return new(buffer) })
}

// begin readies a picture of the given size, and directs drawing at it.
func (c *chain) begin(size image.Point, exact bool) *target {
	c.buffer(nil).mipmapped = false
	picture := c.buffer(nil).front()
	picture.resize(size, format{float: exact})
	picture.write()
	return picture
}

// ready gives a target its size and, if it is new or not kept, clears it.
func (c *chain) ready(t *draw.Target, picture image.Point) {
	if t == nil {
		return
	}
	side := func(asked, whole int) int {
		return min(max(cmp.Or(asked, round(float32(whole)*cmp.Or(t.Scale, 1))), 1), largestTarget)
	}
	b, width, height := c.buffer(t), t.Width, t.Height
	if t.Fit != nil {
		width, height = t.Fit(picture.X, picture.Y)
	}
	size, kind := image.Pt(side(width, picture.X), side(height, picture.Y)), format{float: t.Float, nearest: t.Nearest, repeat: t.Repeat}
	switch front := b.front(); {
	case front.size != size || front.format != kind:
		old := b.flip(size, kind)
		if b.front().clear(); t.Keep && old.framebuffer != 0 {
			from, to := image.Rectangle{Max: old.size}, image.Rectangle{Max: size}
			if t.Anchored {
				from, to = from.Intersect(to), from.Intersect(to)
			}
			copyTexels(old, from, to)
		}
	case !t.Keep && b.written != c.frame:
		b.mipmapped, b.cubed = false, false
		front.clear()
	}
	b.written = c.frame
}

// copyTexels copies into what is being drawn in. It blends none, since they may be numbers and not colours.
func copyTexels(source *target, from, to image.Rectangle) {
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, source.framebuffer)
	gl.BlitFramebuffer(0, 0, int32(from.Dx()), int32(from.Dy()), 0, 0, int32(to.Dx()), int32(to.Dy()), gl.COLOR_BUFFER_BIT, gl.NEAREST)
}

// largestTarget is half of what OpenGL 4.1 promises, and a gigabyte of floats.
const largestTarget = 8192

func (c *chain) endFrame() {
	c.frame++
	c.buffers.endFrame()
}

func (c *chain) delete() {
	c.buffers.delete()
	c.samplers.delete()
}

// runEffects runs effects over the chain's picture. It returns the result, and
// whether any effect wrote to that.
func (r *Renderer) runEffects(f *frame, effects []draw.Effect) (result *target, changed bool) {
	c := &r.chain
	picture := c.buffer(nil)
	size := picture.front().size
	gl.Disable(gl.BLEND)
	for _, effect := range effects {
		if effect.Shader == nil {
			continue
		}
		p := r.programs.effectProgram(effect.Shader)
		if effect.Fault != nil {
			if p.linkOnce(nil); p.name == 0 {
				*effect.Fault = p.problems[0].Message
				continue
			}
		} else if !r.linked(p, nil) {
			continue
		}
		r.timeApart(effect.Took)
		r.account.begin(effect.Shader.Name)
		c.ready(effect.Into, size)
		for _, input := range effect.Inputs {
			c.ready(input.Target, size)
		}
		into, before := c.buffer(effect.Into), picture.front()
		r.use(p, tuning{f.List, effect.Inputs, into.front().size})
		old := into.flip(into.front().size, into.front().format)
		if whole := (image.Rectangle{Max: old.size}); p.leavesGaps {
			copyTexels(old, whole, whole)
		}
		before.read()
		r.coverExactly()
		changed = changed || effect.Into == nil
	}
	r.timeApart(nil)
	return picture.front(), changed
}

// coverExactly is cover for a shader that anyone may have written. Mesa's software driver has a fast path
// for those that only multiply, and in version 22 it swaps their colours about. A logic operation, even
// one that only copies, keeps a draw off that path.
func (r *Renderer) coverExactly() {
	if r.software {
		gl.Enable(gl.COLOR_LOGIC_OP)
		defer gl.Disable(gl.COLOR_LOGIC_OP)
	}
	r.cover()
}

// Probe returns the exact colour of a pixel, counted from the top left, in one of
// the last frame's targets. If that is nil it reads the window, so call it between
// Draw and the swap. It waits for the GPU.
func (r *Renderer) Probe(x, y int, in *draw.Target) (color [4]float32) {
	from := target{size: r.windowSize}
	if in != nil {
		from = *r.chain.buffer(in).front()
	}
	if image.Pt(x, y).In(image.Rectangle{Max: from.size}) {
		gl.BindFramebuffer(gl.READ_FRAMEBUFFER, from.framebuffer)
		gl.ReadPixels(int32(x), int32(from.size.Y-1-y), 1, 1, gl.RGBA, gl.FLOAT, unsafe.Pointer(&color))
	}
	return color
}
