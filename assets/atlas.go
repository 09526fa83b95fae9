package assets

import (
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"duskbloom/assets/internal/baked"
	"duskbloom/render/draw"
	"duskbloom/render/draw/font"
)

//go:embed baked/*/*.txt baked/*/*.s2
var bakedFiles embed.FS

var catalogue = sync.OnceValue(func() *baked.Catalogue {
	c := must(baked.Index(must(fs.Sub(bakedFiles, "baked"))))
	c.Atlas.Font = font.New(font.Comfortaa)
	return c
})

// PagedAtlas returns the game's pictures and font. Nothing is unpacked but the pages
// that a renderer reads. Every call returns the same atlas.
func PagedAtlas() *draw.Atlas { return catalogue().Atlas }

// Find returns a picture of the atlas by its sheet's name and its own, such as "sunberry/leaf".
func Find(name string) (draw.Picture, bool) { return catalogue().Find(name) }

// must is for baked files. They are part of the program and its tests open every
// one, so a failure here is a broken build and not bad input.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("assets: %w (run make art)", err))
	}
	return value
}
