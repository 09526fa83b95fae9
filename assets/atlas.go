package assets

import (
	"fmt"
	"image"
	"sync"

	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
)

// A band is one strip of the atlas: the font, or the pictures of one folder of sheets.
type band struct {
	name    string
	source  string // the hash of the sheets that it was baked from
	texels  []byte
	regions []region
}

// A region is a [draw.Region] in a form that keeps the generated tables short.
type region struct {
	left, top, right, bottom int16
	x, y, w, h, spread       float32
}

var bands = [...]*band{&fontBand, &sceneryBand, &interfaceBand, &castBand, &effectsBand}

// Atlas returns the game's pictures and font. The first call unpacks them; every
// call returns the same atlas.
func Atlas() *draw.Atlas { return atlas() }

var atlas = sync.OnceValue(thaw)

func thaw() *draw.Atlas {
	var frozen [len(bands)]pack.Frozen
	for i, b := range bands {
		frozen[i].Texels = b.texels
		for _, r := range b.regions {
			frozen[i].Pictures = append(frozen[i].Pictures, draw.Region{
				Texels: image.Rect(int(r.left), int(r.top), int(r.right), int(r.bottom)),
				Quad:   draw.Rect{X: r.x, Y: r.y, W: r.w, H: r.h},
				Spread: r.spread,
			})
		}
	}
	return must(pack.Thaw(atlasWidth, font, frozen[:]...))
}

// must is for baked files. They are part of the program and its tests open every
// one, so a failure here is a broken build and not bad input.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("assets: %w (run make art)", err))
	}
	return value
}
