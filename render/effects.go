package render

import (
	"cmp"
	"fmt"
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
}

func (b *buffer) front() *target { return &b.sides[b.shown] }

// flip makes the other side the front, like it in all but contents, and directs drawing at it.
func (b *buffer) flip() {
	old := b.front()
	b.shown ^= 1
	b.front().resize(old.size, old.format)
	b.front().write()
}

func (b *buffer) delete() {
	b.sides[0].delete()
	b.sides[1].delete()
}

// chain is the pictures that effects work on.
type chain struct {
	// buffers has the picture itself under nil.
	buffers cache[*draw.Target, *buffer]
	frame   uint64
}

func (c *chain) buffer(t *draw.Target) *buffer {
	return c.buffers.get(t, func() *buffer { return new(buffer) })
}

// begin readies a picture of the given size, and directs drawing at it.
func (c *chain) begin(size image.Point, exact bool) *target {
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
	fresh := b.front().resize(image.Pt(side(width, picture.X), side(height, picture.Y)), format{t.Float, t.Nearest, t.Repeat})
	if fresh || !t.Keep && b.written != c.frame {
		b.front().clear()
	}
	b.written = c.frame
}

// largestTarget is half of what OpenGL 4.1 promises, and a gigabyte of floats.
const largestTarget = 8192

func (c *chain) endFrame() {
	c.frame++
	c.buffers.endFrame()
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
		if !r.linked(p, nil) {
			continue
		}
		c.ready(effect.Into, size)
		for _, input := range effect.Inputs {
			c.ready(input.Target, size)
		}
		into, before := c.buffer(effect.Into), picture.front()
		r.use(p, tuning{f.List, effect.Inputs, into.front().size})
		into.flip()
		before.read()
		r.coverExactly()
		changed = changed || effect.Into == nil
	}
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

// texture is an input's image on the GPU.
type texture uint32

func (t texture) delete() { gl.DeleteTextures(1, (*uint32)(&t)) }

func (r *Renderer) uploadInput(img *image.RGBA, unit uint32) texture {
	size := img.Rect.Size()
	if limit := maxTextureSize(); img.Rect.Empty() || max(size.X, size.Y) > limit {
		r.faults = append(r.faults, fmt.Errorf("a shader's image is %dx%d: each side must be from 1 to %d", size.X, size.Y, limit))
		return 0
	}
	var name uint32
	createTexture(&name, unit, format{repeat: true})
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(size.X), int32(size.Y), 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	for y := range size.Y {
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, int32(size.Y-1-y), int32(size.X), 1, gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&img.Pix[y*img.Stride]))
	}
	r.stats.Uploaded += 4 * size.X * size.Y
	return texture(name)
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
