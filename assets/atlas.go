package assets

import (
	"embed"
	"fmt"
	"image"
	"image/png"
	"runtime/debug"
	"sync"

	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
)

//go:embed baked/*.png
var baked embed.FS

// A band is one strip of the atlas: the font, or the pictures of one folder of sheets.
type band struct {
	name    string
	source  string // the hash of the sheets that it was baked from
	regions []region
}

// A region is a [draw.Region] in a form that keeps the generated tables short.
type region struct {
	left, top, right, bottom int16
	x, y, w, h, spread       float32
}

var bands = [...]*band{&fontBand, &sceneryBand, &interfaceBand, &castBand, &effectsBand}

// Atlas returns the game's pictures and font. The first call decodes them; every
// call returns the same atlas.
func Atlas() *draw.Atlas { return atlas() }

var atlas = sync.OnceValue(func() *draw.Atlas {
	joined := joinBands()
	// The decoded bands are as large as the atlas. Hand them back before the driver makes its copy.
	debug.FreeOSMemory()
	return joined
})

func joinBands() *draw.Atlas {
	var decoded [len(bands)]*draw.Atlas
	var jobs sync.WaitGroup
	for i, b := range bands {
		jobs.Go(func() { decoded[i] = b.decode() })
	}
	jobs.Wait()
	decoded[0].Font = font
	return pack.Join(decoded[0], decoded[1:]...)
}

func (b *band) decode() *draw.Atlas {
	img := picture(b.name) // its bytes are premultiplied already
	a := &draw.Atlas{Image: &image.RGBA{Pix: img.Pix, Stride: img.Stride, Rect: img.Rect}}
	for _, r := range b.regions {
		a.Pictures = append(a.Pictures, draw.Region{
			Texels: image.Rect(int(r.left), int(r.top), int(r.right), int(r.bottom)),
			Quad:   draw.Rect{X: r.x, Y: r.y, W: r.w, H: r.h},
			Spread: r.spread,
		})
	}
	return a
}

// picture decodes a baked file. These are part of the program and its tests open
// every one, so a failure here is a broken build and not bad input.
func picture(name string) *image.NRGBA {
	file, err := baked.Open("baked/" + name + ".png")
	if err == nil {
		defer file.Close()
		var img image.Image
		if img, err = png.Decode(file); err == nil {
			return img.(*image.NRGBA)
		}
	}
	panic(fmt.Errorf("assets: %s: %w (run make art)", name, err))
}
