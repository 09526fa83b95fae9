// Ebitengine draws a scene file with DrawTriangles or, given a second argument, DrawImage.
package main

import (
	"log"
	"math"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"duskbloom/render/draw"
	"duskbloom/render/internal/scene"
	"duskbloom/render/peers/internal/contest"
)

type game struct {
	bodies   scene.Scene
	regions  []draw.Region
	atlas    *ebiten.Image
	pictures []*ebiten.Image
	vertices []ebiten.Vertex
	indices  []uint16
	paint    func(screen *ebiten.Image)

	order contest.Order
	left  int // frames to draw before the next order
	start time.Time
	err   error
}

// batch is the most quads that 16-bit indices reach.
const batch = 1 << 14

func main() {
	atlas, bodies, err := contest.Load(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	g := &game{bodies: bodies, regions: atlas.Pictures, atlas: ebiten.NewImageFromImage(atlas.Image), left: 1}
	for _, region := range atlas.Pictures {
		g.pictures = append(g.pictures, g.atlas.SubImage(region.Texels).(*ebiten.Image))
	}
	g.vertices = make([]ebiten.Vertex, 4*batch)
	for i := range uint16(batch) {
		g.indices = append(g.indices, 4*i, 4*i+1, 4*i+2, 4*i+2, 4*i+1, 4*i+3)
	}
	if g.paint = g.drawTriangles; len(os.Args) > 2 {
		g.paint = g.drawImages
	}
	ebiten.SetWindowSize(scene.Width, scene.Height)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(g); err != nil {
		log.Fatal(err)
	}
}

func (g *game) Layout(int, int) (width, height int) { return scene.Width, scene.Height }

func (g *game) Update() error {
	for g.left == 0 && g.err == nil {
		var ok bool
		if g.order, ok = contest.Next(time.Since(g.start).Seconds()); !ok {
			return ebiten.Termination
		}
		switch g.order.Verb {
		case "run":
			g.left = contest.Lead + g.order.Count
		case "move":
			for range g.order.Count {
				g.bodies.Step()
			}
		case "shot":
			g.left = 1
		}
	}
	if g.order.Verb == "run" {
		if g.left == g.order.Count {
			g.start = time.Now()
		}
		g.bodies.Step()
	}
	return g.err
}

func (g *game) Draw(screen *ebiten.Image) {
	g.paint(screen)
	g.left--
	if g.order.Verb == "shot" {
		pixels := make([]byte, 4*scene.Width*scene.Height)
		screen.ReadPixels(pixels)
		g.err = os.WriteFile(g.order.Path, pixels, 0o644)
	}
}

func channels(c draw.Color) (r, g, b, a float32) {
	const unit = 1.0 / 255
	return float32(c.R) * unit, float32(c.G) * unit, float32(c.B) * unit, float32(c.A) * unit
}

func (g *game) drawImages(screen *ebiten.Image) {
	options := &ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	for i := range g.bodies {
		b := &g.bodies[i]
		quad := g.regions[b.Picture].Quad
		options.GeoM.Reset()
		options.GeoM.Translate(float64(quad.X), float64(quad.Y))
		options.GeoM.Scale(float64(b.Scale), float64(b.Scale))
		options.GeoM.Rotate(float64(b.Angle))
		options.GeoM.Translate(float64(b.X), float64(b.Y))
		options.ColorScale.Reset()
		options.ColorScale.Scale(channels(b.Color))
		screen.DrawImage(g.pictures[b.Picture], options)
	}
}

func (g *game) drawTriangles(screen *ebiten.Image) {
	options := &ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear, ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
	for first := 0; first < len(g.bodies); first += batch {
		bodies := g.bodies[first:min(first+batch, len(g.bodies))]
		for i := range bodies {
			g.expand(&bodies[i], (*[4]ebiten.Vertex)(g.vertices[4*i:]))
		}
		screen.DrawTriangles(g.vertices[:4*len(bodies)], g.indices[:6*len(bodies)], g.atlas, options)
	}
}

func (g *game) expand(b *scene.Body, corners *[4]ebiten.Vertex) {
	region := &g.regions[b.Picture]
	sin64, cos64 := math.Sincos(float64(b.Angle))
	sin, cos := float32(sin64)*b.Scale, float32(cos64)*b.Scale
	red, green, blue, alpha := channels(b.Color)
	for i := range corners {
		across, down := float32(i&1)*region.Quad.W, float32(i>>1)*region.Quad.H
		x, y := region.Quad.X+across, region.Quad.Y+down
		v := &corners[i]
		v.DstX, v.DstY = b.X+x*cos-y*sin, b.Y+x*sin+y*cos
		v.SrcX, v.SrcY = float32(region.Texels.Min.X)+across, float32(region.Texels.Min.Y)+down
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = red, green, blue, alpha
	}
}
