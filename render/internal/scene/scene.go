// Package scene holds the sprite scenes that this renderer and its peers are
// measured on, so that all of them draw the same thing.
package scene

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"

	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
)

// The size of the field and of the window.
const (
	Width  = 1280
	Height = 720
)

// Names lists the scenes that [Named] knows.
var Names = []string{"overhead", "typical", "mixed"}

const (
	side   = 32 // of each shape, in texels
	shapes = 4  // the last is additive; the letters follow them
)

// Body is a sprite and its motion, in units and radians a frame.
type Body struct {
	X, Y, VX, VY   float32
	Angle, Spin    float32
	ScaleX, ScaleY float32
	Color          draw.Color
	Picture        draw.Picture
}

// Scene is bodies in the order they are drawn.
type Scene []Body

// Named returns one of [Names], or nil.
func Named(name string) Scene {
	switch name {
	case "overhead":
		return Swarm(100_000, 2)
	case "typical":
		return Swarm(10_000, side)
	case "mixed":
		return mixed()
	}
	return nil
}

// Swarm returns moving, turning, tinted sprites of one picture.
func Swarm(count int, size float32) Scene {
	random := rand.New(rand.NewPCG(1, 1))
	between := func(low, high float32) float32 { return low + (high-low)*random.Float32() }
	s := make(Scene, count)
	for i := range s {
		s[i] = Body{
			X: between(0, Width), Y: between(0, Height), VX: between(-2, 2), VY: between(-2, 2),
			Angle: between(0, 2*math.Pi), Spin: between(-0.05, 0.05),
			ScaleX: size / side, ScaleY: size / side, Color: draw.Hex(random.Uint32() | 0x404040),
		}
	}
	return s
}

// mixed changes picture every eight sprites and ends with 2,000 letters.
func mixed() Scene {
	s := Swarm(10_000, side)
	for i := range s {
		s[i].Picture = draw.Picture(i / 8 % shapes)
	}
	for i := range 2000 {
		s = append(s, Body{
			X: float32(40+i%100*12) + 0.5, Y: float32(60+i/100*30) + 0.5,
			ScaleX: 1, ScaleY: 1, Color: draw.White, Picture: draw.Picture(shapes + i%26),
		})
	}
	return s
}

// Step moves the scene on by a frame. Bodies bounce off the field's edges.
func (s Scene) Step() {
	for i := range s {
		b := &s[i]
		b.X, b.Y, b.Angle = b.X+b.VX, b.Y+b.VY, b.Angle+b.Spin
		if b.X < 0 || b.X > Width {
			b.VX = -b.VX
		}
		if b.Y < 0 || b.Y > Height {
			b.VY = -b.VY
		}
	}
}

// Fill makes list show the scene.
func (s Scene) Fill(list *draw.List) {
	list.Reset()
	// A few hundred at a time are still in the cache when they are filled in.
	for some := range slices.Chunk(s, 256) {
		sprites := list.World.Extend(len(some))
		for i := range some {
			b, sprite := &some[i], &sprites[i]
			sprite.X, sprite.Y, sprite.Angle = b.X, b.Y, b.Angle
			sprite.ScaleX, sprite.ScaleY = b.ScaleX, b.ScaleY
			sprite.Color, sprite.Picture = b.Color, b.Picture
		}
	}
}

// Atlas returns the scenes' pictures. Each has its pivot at its centre and is
// left whole, so that no engine gains by trimming.
func Atlas() (*draw.Atlas, error) {
	outlines := [shapes]func(x, y float64) float64{
		math.Hypot,
		func(x, y float64) float64 { return math.Abs(x) + math.Abs(y) },
		func(x, y float64) float64 { return max(math.Abs(x), math.Abs(y)) },
		math.Hypot,
	}
	var sources []pack.Source
	for i, distance := range outlines {
		sources = append(sources, paint(side, side, func(x, y int) color.RGBA {
			d := distance(float64(x)+0.5-side/2, float64(y)+0.5-side/2)
			cover := min(max(side/2-d, 0), 1)
			light := uint8(cover * (255 - 6*d))
			if i == shapes-1 {
				return color.RGBA{light / 2, light / 2, light / 2, 0}
			}
			return color.RGBA{light, light, light, uint8(cover * 255)}
		}))
	}
	for letter := 'A'; letter <= 'Z'; letter++ {
		_, mask, at, _, _ := basicfont.Face7x13.Glyph(fixed.Point26_6{}, letter)
		sources = append(sources, paint(7, 13, func(x, y int) color.RGBA {
			return color.RGBAModel.Convert(mask.At(at.X+x, at.Y+y)).(color.RGBA)
		}))
	}
	return pack.Band(256, sources)
}

func paint(width, height int, at func(x, y int) color.RGBA) pack.Source {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			c := at(x, y)
			c.A = max(c.A, 1) // so that nothing is trimmed
			img.SetRGBA(x, y, c)
		}
	}
	return pack.Source{Image: img, PivotX: float32(width) / 2, PivotY: float32(height) / 2}
}
