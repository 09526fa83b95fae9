// Ebitengine draws a scene file with DrawTriangles; given a second argument, on one thread.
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
	contest.Stage
	atlas    *ebiten.Image
	vertices []ebiten.Vertex
	indices  []uint32

	order contest.Order
	left  int // frames to draw before the next order
	start time.Time
	err   error
}

// batch is how many quads are expanded at a time, which keeps them in the cache.
const batch = 1 << 11

func main() {
	stage, err := contest.Load(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	g := &game{Stage: stage, left: 1}
	g.atlas = ebiten.NewImageFromImageWithOptions(stage.Atlas.Image, &ebiten.NewImageFromImageOptions{Unmanaged: true})
	g.vertices = make([]ebiten.Vertex, 4*batch)
	if g.Still {
		g.vertices = make([]ebiten.Vertex, 4*len(g.Bodies))
		g.expand(g.Bodies, g.vertices)
	}
	for i := range uint32(batch) {
		g.indices = append(g.indices, 4*i, 4*i+1, 4*i+2, 4*i+2, 4*i+1, 4*i+3)
	}
	ebiten.SetWindowSize(g.Window.X, g.Window.Y)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{SingleThread: len(os.Args) > 2}); err != nil {
		log.Fatal(err)
	}
}

// Layout makes the usual offscreen picture tiny, since DrawFinalScreen does without it.
func (g *game) Layout(int, int) (width, height int) { return 16, 9 }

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
				g.Step()
			}
		case "shot":
			g.left = 1
		}
	}
	if g.order.Verb == "run" {
		if g.left == g.order.Count {
			g.start = time.Now()
		}
		g.Step()
	}
	return g.err
}

func (g *game) Draw(*ebiten.Image) {
	g.left--
	if g.order.Verb == "shot" {
		picture, pixels := ebiten.NewImage(g.Window.X, g.Window.Y), make([]byte, 4*g.Window.X*g.Window.Y)
		g.paint(picture)
		picture.ReadPixels(pixels)
		picture.Deallocate()
		g.err = os.WriteFile(g.order.Path, pixels, 0o644)
	}
}

// DrawFinalScreen draws straight to the window, which saves a full-screen copy.
func (g *game) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	g.paint(screen)
}

func channels(c draw.Color) (r, g, b, a float32) {
	const unit = 1.0 / 255
	return float32(c.R) * unit, float32(c.G) * unit, float32(c.B) * unit, float32(c.A) * unit
}

func (g *game) paint(screen ebiten.FinalScreen) {
	options := &ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true, ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
	for first := 0; first < len(g.Bodies); first += batch {
		bodies, vertices := g.Bodies[first:min(first+batch, len(g.Bodies))], g.vertices
		if g.Still {
			vertices = vertices[4*first:]
		} else {
			g.expand(bodies, vertices)
		}
		screen.DrawTriangles32(vertices[:4*len(bodies)], g.indices[:6*len(bodies)], g.atlas, options)
	}
}

func (g *game) expand(bodies scene.Scene, vertices []ebiten.Vertex) {
	for n := range bodies {
		b, corners := &bodies[n], (*[4]ebiten.Vertex)(vertices[4*n:])
		region := &g.Atlas.Pictures[b.Picture]
		sin64, cos64 := math.Sincos(float64(b.Angle))
		sin, cos := float32(sin64), float32(cos64)
		red, green, blue, alpha := channels(b.Color)
		for i := range corners {
			x, y := (region.Quad.X+float32(i&1)*region.Quad.W)*b.ScaleX, (region.Quad.Y+float32(i>>1)*region.Quad.H)*b.ScaleY
			v := &corners[i]
			v.DstX, v.DstY = b.X+x*cos-y*sin, b.Y+x*sin+y*cos
			v.SrcX, v.SrcY = float32(region.Texels.Min.X+i&1*region.Texels.Dx()), float32(region.Texels.Min.Y+i>>1*region.Texels.Dy())
			v.ColorR, v.ColorG, v.ColorB, v.ColorA = red, green, blue, alpha
		}
	}
}
