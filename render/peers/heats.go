//go:build linux

package main

import (
	"bytes"
	"image"
	"io"
	"math"

	"duskbloom/assets"
	duskbloom "duskbloom/game"
	"duskbloom/render/draw"
	"duskbloom/render/internal/scene"
	"duskbloom/render/peers/internal/contest"
)

// heat is one scene that the engines race on.
type heat struct {
	name, title string
	frames      int     // timed in a turn, on software GL
	lead        float64 // the target for the best peer's frame over ours; 0 if there is none
	stage       func() (contest.Stage, error)
}

var hd, fullHD = image.Pt(scene.Width, scene.Height), image.Pt(1920, 1080)

var (
	busy     = heat{"busy", "The game's heaviest list", 16, 1.25, func() (contest.Stage, error) { return gameList(hd) }}
	overhead = heat{"overhead", "100,000 sprites of 2×2", 4, 1.4, swarm("overhead")}
	typical  = heat{"typical", "10,000 sprites of 32×32", 4, 0, swarm("typical")}
	still    = heat{"still", "A million that do not change", 1, 0, millionStill}
	empty    = heat{name: "empty", stage: swarm("")}

	heats = []heat{
		busy,
		{"busy at 1080p", "The same at 1080p", 8, 0, func() (contest.Stage, error) { return gameList(fullHD) }},
		overhead,
		typical,
		{"mixed", "The same in four pictures, with text", 4, 0, swarm("mixed")},
		still,
	}
)

func swarm(name string) func() (contest.Stage, error) {
	return func() (contest.Stage, error) {
		atlas, err := scene.Atlas()
		return contest.Stage{Window: hd, Atlas: atlas, Bodies: scene.Named(name)}, err
	}
}

func millionStill() (contest.Stage, error) {
	atlas, err := scene.Atlas()
	return contest.Stage{Window: hd, Still: true, Atlas: atlas, Bodies: scene.Swarm(1_000_000, 2)}, err
}

// gameList is what the game draws anew in each frame of its heaviest moment, in
// a form that every engine's stock shader can draw: with no tints or lights, and
// with distance fields as plain pictures.
func gameList(window image.Point) (contest.Stage, error) {
	g, err := duskbloom.Stage(duskbloom.Config{Atlas: assets.PagedAtlas()}, duskbloom.Scene{Name: "busy"})
	if err != nil {
		return contest.Stage{}, err
	}
	list, zoom := g.Render().List, float32(window.X)/scene.Width
	stage := contest.Stage{Window: window, Atlas: &draw.Atlas{Image: image.NewRGBA(image.Rectangle{})}}
	tops, numbers := map[uint16]int{}, map[draw.Region]draw.Picture{}
	for _, s := range append(list.World.Sprites, list.Interface.Sprites...) {
		region, page := regionOf(assets.PagedAtlas(), s.Picture)
		if _, stacked := tops[region.Page]; !stacked {
			tops[region.Page] = stage.Atlas.Image.Rect.Dy()
			if stage.Atlas.Image, err = withPage(stage.Atlas.Image, page); err != nil {
				return stage, err
			}
		}
		region = piece(region, s.Part(), tops[region.Page])
		if _, known := numbers[region]; !known {
			numbers[region] = draw.Picture(len(stage.Atlas.Pictures))
			stage.Atlas.Pictures = append(stage.Atlas.Pictures, region)
		}
		stage.Bodies = append(stage.Bodies, scene.Body{
			X: s.X * zoom, Y: s.Y * zoom, ScaleX: s.ScaleX * zoom, ScaleY: s.ScaleY * zoom,
			Angle: s.Angle, Color: s.Color, Picture: numbers[region],
		})
	}
	return stage, nil
}

// regionOf returns where a picture is. A glyph, which has no place in the atlas, gets a page of its own.
func regionOf(atlas *draw.Atlas, p draw.Picture) (draw.Region, draw.Page) {
	glyph, is := atlas.Glyph(p)
	if !is {
		return atlas.Pictures[p], atlas.Pages[atlas.Pictures[p].Page]
	}
	size := glyph.Bounds.Size()
	return draw.Region{Texels: image.Rectangle{Max: size}, Quad: atlas.Quad(p), Page: uint16(p)}, draw.Page{Size: size, Open: func() io.Reader {
		var texels []byte
		for _, v := range atlas.Font.Field(int(p - draw.FirstGlyph)).Pix {
			texels = append(texels, v, v, v, v)
		}
		return bytes.NewReader(texels)
	}}
}

// withPage returns sheet with a page beneath it.
func withPage(sheet *image.RGBA, page draw.Page) (*image.RGBA, error) {
	top := sheet.Rect.Dy()
	both := image.NewRGBA(image.Rect(0, 0, max(sheet.Rect.Dx(), page.Size.X), top+page.Size.Y))
	for y := range top {
		copy(both.Pix[y*both.Stride:], sheet.Pix[y*sheet.Stride:][:sheet.Stride])
	}
	texels, err := page.Image()
	if err != nil {
		return nil, err
	}
	for y := range page.Size.Y {
		copy(both.Pix[(top+y)*both.Stride:], texels.Pix[y*texels.Stride:][:texels.Stride])
	}
	return both, nil
}

// piece makes part of a picture, to the nearest texel, a picture of its own on a page that begins at top.
func piece(whole draw.Region, part draw.Rect, top int) draw.Region {
	texel := func(share float32, of int) int { return int(math.Round(float64(share) * float64(of))) }
	size, quad := whole.Texels.Size(), whole.Quad
	from := whole.Texels.Min.Add(image.Pt(texel(part.X, size.X), top+texel(part.Y, size.Y)))
	return draw.Region{
		Texels: image.Rectangle{Min: from, Max: from.Add(image.Pt(max(texel(part.W, size.X), 1), max(texel(part.H, size.Y), 1)))},
		Quad:   draw.Rect{X: quad.X + part.X*quad.W, Y: quad.Y + part.Y*quad.H, W: part.W * quad.W, H: part.H * quad.H},
	}
}
