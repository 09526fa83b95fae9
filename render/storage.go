package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
)

// Each sampler in the built-in shaders has a texture unit of its own.
const (
	sourceUnit = iota
	atlasUnit
	picturesUnit
	recordsUnit
	lightUnit
	firstFreeUnit
)

var samplerUnits = map[string]int32{"source": sourceUnit, "atlas": atlasUnit, "pictures": picturesUnit, "records": recordsUnit, "lightMap": lightUnit}

// span is a run of records in a buffer.
type span struct{ first, count int }

// recordBuffer is a buffer that a vertex shader reads as a texture, 16 bytes a texel.
type recordBuffer struct{ buffer, texture uint32 }

func (b *recordBuffer) create() {
	gl.GenBuffers(1, &b.buffer)
	gl.GenTextures(1, &b.texture)
}

// allocate gives the buffer new storage. Draws already issued keep the old.
func (b *recordBuffer) allocate(unit uint32, size int, data unsafe.Pointer, usage uint32) {
	gl.BindBuffer(gl.TEXTURE_BUFFER, b.buffer)
	gl.BufferData(gl.TEXTURE_BUFFER, size, data, usage)
	b.bind(unit)
	gl.TexBuffer(gl.TEXTURE_BUFFER, gl.RGBA32UI, b.buffer)
}

func (b *recordBuffer) bind(unit uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(gl.TEXTURE_BUFFER, b.texture)
}

func (b *recordBuffer) delete() {
	gl.DeleteTextures(1, &b.texture)
	gl.DeleteBuffers(1, &b.buffer)
}

// mapRecords opens a part of the bound buffer for writing without waiting for the
// GPU. It returns nil if the driver is out of memory.
func mapRecords[Record draw.Sprite | draw.Particle](part span) []Record {
	const access = gl.MAP_WRITE_BIT | gl.MAP_INVALIDATE_RANGE_BIT | gl.MAP_UNSYNCHRONIZED_BIT
	var record Record
	size := int(unsafe.Sizeof(record))
	memory := gl.MapBufferRange(gl.TEXTURE_BUFFER, part.first*size, part.count*size, access)
	if memory == nil {
		return nil
	}
	return unsafe.Slice((*Record)(memory), part.count)
}

func maxTextureSize() int {
	var limit int32
	gl.GetIntegerv(gl.MAX_TEXTURE_SIZE, &limit)
	return int(limit)
}

// format is how a texture holds its texels and how it is read.
type format struct{ float, nearest, repeat bool }

var smooth, sharp = format{}, format{nearest: true}

// createTexture makes a texture and leaves it bound to a unit.
func createTexture(name *uint32, unit uint32, f format) {
	gl.GenTextures(1, name)
	bindTexture(unit, *name)
	f.apply()
}

// apply sets how the bound texture is read.
func (f format) apply() {
	filter, wrap := int32(gl.LINEAR), int32(gl.CLAMP_TO_EDGE)
	if f.nearest {
		filter = gl.NEAREST
	}
	if f.repeat {
		wrap = gl.REPEAT
	}
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrap)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrap)
}

func bindTexture(unit, texture uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(gl.TEXTURE_2D, texture)
}
