package render

import (
	"fmt"
	"image"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
)

const cubeFaces = 6

// textureShapes has the kind of texture that each kind of sampler reads.
var textureShapes = map[uint32]uint32{gl.SAMPLER_2D: gl.TEXTURE_2D, gl.SAMPLER_CUBE: gl.TEXTURE_CUBE_MAP, gl.SAMPLER_3D: gl.TEXTURE_3D}

// apply gives u an input's value, and reports whether that is a texture that it did not have.
func (r *Renderer) apply(input *draw.Input, u *uniform, resolution image.Point) (changed bool) {
	switch {
	case u.unit != 0:
		return r.bind(input, u)
	case input.Target != nil:
		setSize(u.wanted, r.chain.buffer(input.Target).front().size)
	case input.Image != nil:
		setSize(u.wanted, input.Image.Rect.Size())
	default:
		for i := range copy(u.wanted, input.Value) {
			if input.Fractions && (u.components != 3 || i != 2) {
				u.wanted[i] *= float32([...]int{resolution.X, resolution.Y}[i%2])
			}
		}
	}
	return false
}

func setSize(to []float32, size image.Point) {
	copy(to, []float32{float32(size.X), float32(size.Y), 1})
}

// bind puts an input's texture in a sampler's own unit.
func (r *Renderer) bind(input *draw.Input, u *uniform) (changed bool) {
	if input.Target == nil && input.Image == nil && !input.Sampling.Override {
		return false // it reads the picture where that already is
	}
	gl.ActiveTexture(gl.TEXTURE0 + u.unit)
	var mipmapped *bool
	if input.Target == nil && input.Image != nil {
		key := upload{input.Image, u.shape, input.Sampling.TopDown}
		t := r.images.get(key, func() *texture { return r.uploadInput(key) })
		gl.BindTexture(u.shape, t.name)
		changed, u.image, mipmapped = u.image != input.Image, input.Image, &t.mipmapped
	} else {
		b := r.chain.buffer(input.Target)
		b.bind(u.shape)
		mipmapped = &b.mipmapped
	}
	if input.Sampling.Override && input.Sampling.Filter == draw.Mipmap && !*mipmapped {
		gl.GenerateMipmap(u.shape)
		*mipmapped = true
	}
	gl.BindSampler(u.unit, uint32(r.chain.samplers.get(input.Sampling, func() sampler { return newSampler(input.Sampling) })))
	u.wanted[0] = float32(u.unit)
	return changed
}

// bind puts the front in the active unit. As a cube map, its faces are those that lie one above another in it.
func (b *buffer) bind(shape uint32) {
	if shape != gl.TEXTURE_CUBE_MAP {
		gl.BindTexture(gl.TEXTURE_2D, b.front().texture)
		return
	}
	if b.cube == 0 {
		gl.GenTextures(1, &b.cube)
	}
	if gl.BindTexture(shape, b.cube); b.cubed {
		return
	}
	gl.TexParameteri(shape, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, b.front().framebuffer)
	side := int32(b.front().size.X)
	for face := range int32(cubeFaces) {
		gl.CopyTexImage2D(gl.TEXTURE_CUBE_MAP_POSITIVE_X+uint32(face), 0, gl.RGBA16F, 0, face*side, side, side, 0)
	}
	b.cubed, b.mipmapped = true, false
}

// sampler is a way to read, in place of a texture's own. Zero is none.
type sampler uint32

func (s sampler) delete() { gl.DeleteSamplers(1, (*uint32)(&s)) }

func newSampler(s draw.Sampling) sampler {
	if !s.Override {
		return 0
	}
	small, large, wrap := int32(gl.LINEAR), int32(gl.LINEAR), int32(gl.CLAMP_TO_EDGE)
	switch s.Filter {
	case draw.Nearest:
		small, large = gl.NEAREST, gl.NEAREST
	case draw.Mipmap:
		small = gl.LINEAR_MIPMAP_LINEAR
	}
	if s.Repeat {
		wrap = gl.REPEAT
	}
	var name uint32
	gl.GenSamplers(1, &name)
	for parameter, value := range map[uint32]int32{
		gl.TEXTURE_MIN_FILTER: small, gl.TEXTURE_MAG_FILTER: large, gl.TEXTURE_WRAP_S: wrap, gl.TEXTURE_WRAP_T: wrap, gl.TEXTURE_WRAP_R: wrap,
	} {
		gl.SamplerParameteri(name, parameter, value)
	}
	return sampler(name)
}

// upload is an image, and the form that it takes on the GPU.
type upload struct {
	image   *image.RGBA
	shape   uint32
	topDown bool
}

// texture is an input's image on the GPU.
type texture struct {
	name      uint32
	mipmapped bool
}

func (t *texture) delete() { gl.DeleteTextures(1, &t.name) }

// uploadInput makes a texture in the active unit. An image with too few faces for a cube map repeats those that it has.
func (r *Renderer) uploadInput(u upload) *texture {
	size := u.image.Rect.Size()
	if limit := maxTextureSize(); u.image.Rect.Empty() || max(size.X, size.Y) > limit {
		r.faults = append(r.faults, fmt.Errorf("a shader's image is %dx%d: each side must be from 1 to %d", size.X, size.Y, limit))
		return &texture{mipmapped: true}
	}
	t, side := new(texture), min(size.X, size.Y)
	gl.GenTextures(1, &t.name)
	gl.BindTexture(u.shape, t.name)
	gl.TexParameteri(u.shape, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	switch squares := size.Y / side; u.shape {
	case gl.TEXTURE_CUBE_MAP:
		faces := [cubeFaces]int{0, 1, 2, 3, 4, 5}
		if !u.topDown {
			faces[2], faces[3] = 3, 2 // the top and the bottom change places too
		}
		for i, face := range faces {
			gl.TexImage2D(gl.TEXTURE_CUBE_MAP_POSITIVE_X+uint32(i), 0, gl.RGBA8, int32(side), int32(side), 0, gl.RGBA, gl.UNSIGNED_BYTE, u.rows(face%squares*side, side, side))
		}
	case gl.TEXTURE_3D:
		gl.TexImage3D(u.shape, 0, gl.RGBA8, int32(side), int32(side), int32(squares), 0, gl.RGBA, gl.UNSIGNED_BYTE, u.rows(0, side, squares*side))
	default:
		gl.TexImage2D(u.shape, 0, gl.RGBA8, int32(size.X), int32(size.Y), 0, gl.RGBA, gl.UNSIGNED_BYTE, u.rows(0, size.X, size.Y))
	}
	r.stats.Uploaded += 4 * size.X * size.Y
	return t
}

// rows returns a part of the image in the order that OpenGL takes it.
func (u upload) rows(top, width, height int) unsafe.Pointer {
	pixels := make([]byte, 0, 4*width*height)
	for y := range height {
		if !u.topDown {
			y = height - 1 - y
		}
		pixels = append(pixels, u.image.Pix[(top+y)*u.image.Stride:][:4*width]...)
	}
	return unsafe.Pointer(&pixels[0])
}
