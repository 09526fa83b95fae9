package render

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// target is a texture that can be drawn into. Its zero value has no size yet.
type target struct {
	framebuffer, texture uint32
	size                 image.Point
	format               format
}

// resize reports whether the size or the format changed. If so, the contents are
// lost and the target is bound.
func (t *target) resize(size image.Point, f format) bool {
	if size == t.size && f == t.format {
		return false
	}
	t.delete()
	t.size, t.format = size, f
	createTexture(&t.texture, sourceUnit, f)
	if f.float {
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, int32(size.X), int32(size.Y), 0, gl.RGBA, gl.FLOAT, nil)
	} else {
		// BGRA is a window's own order, which lets software GL copy instead of shade.
		// Mesa keeps that order only if the internal format names no size.
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, int32(size.X), int32(size.Y), 0, gl.BGRA, gl.UNSIGNED_BYTE, nil)
	}
	gl.GenFramebuffers(1, &t.framebuffer)
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, t.texture, 0)
	return true
}

// write directs drawing at the whole target.
func (t *target) write() { aim(t.framebuffer, image.Rectangle{Max: t.size}) }

// read makes the target the shaders' source.
func (t *target) read() { bindTexture(sourceUnit, t.texture) }

// clear makes the target transparent, and directs drawing at it.
func (t *target) clear() {
	t.write()
	gl.ClearColor(0, 0, 0, 0)
	gl.Clear(gl.COLOR_BUFFER_BIT)
}

func (t *target) delete() {
	gl.DeleteFramebuffers(1, &t.framebuffer)
	gl.DeleteTextures(1, &t.texture)
	*t = target{}
}

// readPixels returns the bound framebuffer, opaque and the right way up.
func readPixels(size image.Point) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: size})
	gl.ReadPixels(0, 0, int32(size.X), int32(size.Y), gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&img.Pix[0]))
	spare := make([]byte, img.Stride)
	for y := range size.Y / 2 {
		top, bottom := img.Pix[y*img.Stride:][:img.Stride], img.Pix[(size.Y-1-y)*img.Stride:][:img.Stride]
		copy(spare, top)
		copy(top, bottom)
		copy(bottom, spare)
	}
	for i := 3; i < len(img.Pix); i += 4 {
		img.Pix[i] = 255
	}
	return img
}
