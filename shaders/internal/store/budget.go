package store

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // for textures
	_ "image/png"
	"strings"
)

// MemoryLimitMiB is the most that a look's textures, buffers and programs may take in all.
const MemoryLimitMiB = 512

const largestImage = 4096

// budget counts the memory that what has been read will take, before any of it is taken.
type budget struct {
	// Textures holds the images that have room, by name. None is decoded yet.
	Textures map[string]File
	// Crowded says that some image had no room.
	Crowded bool
	used    int64
}

// Reserve counts some bytes, or says why there is no room for them.
func (b *budget) Reserve(bytes int64) error {
	if bytes > b.Room() {
		return fmt.Errorf("with it the look would take at least %d MiB of memory, and the limit for all its textures and buffers is %d MiB", (b.used+bytes-1)>>20+1, MemoryLimitMiB)
	}
	b.used += bytes
	return nil
}

// Room is how many bytes are left.
func (b *budget) Room() int64 { return MemoryLimitMiB<<20 - b.used }

// AddTexture makes room for an image, going by its header alone.
func (b *budget) AddTexture(f File) error {
	if _, has := b.Textures[f.Name]; has {
		return nil
	}
	size, _, err := image.DecodeConfig(strings.NewReader(f.Content))
	switch {
	case !IsImage(f.Name):
		return errors.New("a texture must be a PNG or JPEG file")
	case err != nil:
		return notWhole(err)
	case max(size.Width, size.Height) > largestImage:
		return fmt.Errorf("it is %dx%d, and a texture may be up to %d pixels a side", size.Width, size.Height, largestImage)
	}
	if err := b.Reserve(4 * int64(size.Width) * int64(size.Height)); err != nil {
		b.Crowded = true
		return err
	}
	if b.Textures == nil {
		b.Textures = map[string]File{}
	}
	b.Textures[f.Name] = f
	return nil
}

// Decode returns a texture's pixels. Shaders expect a file's own numbers, so they are not premultiplied.
func Decode(f File) (*image.RGBA, error) {
	decoded, _, err := image.Decode(strings.NewReader(f.Content))
	if err != nil {
		return nil, notWhole(err)
	}
	straight := image.NewNRGBA(image.Rectangle{Max: decoded.Bounds().Size()})
	draw.Draw(straight, straight.Rect, decoded, decoded.Bounds().Min, draw.Src)
	return (*image.RGBA)(straight), nil
}

func notWhole(err error) error { return fmt.Errorf("it is not a whole PNG or JPEG file: %w", err) }
