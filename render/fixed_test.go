package render_test

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/gob"
	"fmt"
	"image"
	"io"
	"testing"
	"unsafe"

	"duskbloom/render/draw"
)

//go:embed testdata/fixed.gob.gz
var frozenFile []byte

// frozen is one frame of release 1.1.0's busiest moment, without its particles, and the texels that it draws from.
// Nothing in the game can change it, so it shows the renderer's own gain.
type frozen struct {
	Pictures []draw.Region
	Pages    []image.RGBA
	Tiers    map[draw.Quality]frozenList
}

type frozenList struct {
	Sky      draw.Sky
	Layers   [3]frozenBatch // the scenery, the world and the interface
	Lights   []draw.Light
	Ambient  draw.Color
	Uniforms map[string][4]float32
}

type frozenBatch struct {
	Sprites []byte // as they lie in memory
	Runs    []frozenRun
}

type frozenRun struct {
	From   int
	Cast   bool
	Shadow draw.Shadow
}

func fixedList(quality draw.Quality) *draw.List {
	var f frozen
	file := must(gzip.NewReader(bytes.NewReader(frozenFile)))
	must(0, gob.NewDecoder(file).Decode(&f))
	atlas := &draw.Atlas{Pictures: f.Pictures}
	for _, page := range f.Pages {
		atlas.Pages = append(atlas.Pages, draw.Page{Size: page.Rect.Size(), Open: func() io.Reader { return bytes.NewReader(page.Pix) }})
	}
	list, tier := draw.NewList(atlas, width, height), f.Tiers[quality]
	list.Quality, list.Sky, list.Lights, list.Ambient, list.Uniforms = quality, tier.Sky, tier.Lights, tier.Ambient, tier.Uniforms
	for i, batch := range []*draw.Batch{&list.Scenery, &list.World, &list.Interface} {
		layer := tier.Layers[i]
		sprites := batch.Extend(len(layer.Sprites) / int(unsafe.Sizeof(draw.Sprite{})))
		copy(unsafe.Slice((*byte)(unsafe.Pointer(&sprites[0])), len(layer.Sprites)), layer.Sprites)
		for _, run := range layer.Runs {
			batch.Runs = append(batch.Runs, draw.Run{From: run.From, Cast: run.Cast, Shadow: run.Shadow})
		}
	}
	return list
}

func BenchmarkFixed(b *testing.B) {
	for _, quality := range []draw.Quality{draw.Low, draw.High} {
		b.Run(fmt.Sprint("quality=", quality), func(b *testing.B) {
			list := fixedList(quality)
			r := open(b, list.World.Atlas)
			measure(b, func() { r.Draw(list, width, height); present() }, "x-blend", blendTimer(b, r, image.Pt(width, height)))
			r.Draw(list, width, height)
			reportCounts(b, r)
			b.ReportMetric(float64(r.Stats().WorldScale), "world-scale")
		})
	}
}
