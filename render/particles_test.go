package render_test

import (
	"image"
	"math"
	"testing"

	"duskbloom/render/draw"
)

func dot(x, y float32) draw.Particle {
	return draw.Particle{X: x, Y: y, Life: 2, StartScale: 10, EndScale: 10, StartColor: draw.White, EndColor: draw.White}
}

func TestAParticleFollowsItsPathFromItsAgeAlone(t *testing.T) {
	r, list := blank(t)
	square := func(x, y, side int) image.Rectangle { return image.Rect(x-side/2, y-side/2, x+side/2, y+side/2) }
	for name, test := range map[string]struct {
		change func(*draw.Particle)
		want   image.Rectangle // after a second, from 100,100
	}{
		"speed":   {func(p *draw.Particle) { p.VX, p.VY = 200, 50 }, square(300, 150, 10)},
		"gravity": {func(p *draw.Particle) { p.Gravity = 400 }, square(100, 300, 10)},
		"drag":    {func(p *draw.Particle) { p.VX, p.Gravity, p.Drag = 400, 400, 2 }, square(273, 214, 10)},
		"growth":  {func(p *draw.Particle) { p.EndScale = 70 }, square(100, 100, 40)},
		"spin":    {func(p *draw.Particle) { p.StartScale, p.EndScale, p.Spin = 100, 100, math.Pi/4 }, square(100, 100, 140)},
		"aim":     {func(p *draw.Particle) { p.StartScale, p.EndScale, p.VX, p.VY, p.Aim = 100, 100, 90, 90, true }, square(190, 190, 140)},
		"delay":   {func(p *draw.Particle) { p.VX, p.Birth = 200, 0.5 }, square(200, 100, 10)},
	} {
		// The second start has the clock wrap while the particle lives.
		for _, start := range []int{0, 4095} {
			list.Particles = draw.NewParticles(4)
			for range start {
				list.Particles.Advance(1)
			}
			list.Particles.Advance(0.75)
			p := dot(100, 100)
			test.change(&p)
			list.Particles.Emit(p)
			list.Particles.Advance(1)
			_, got := lit(must(r.Snapshot(list, width, height)).SubImage(image.Rect(0, 0, 400, 400)).(*image.RGBA), 127)
			wantBounds(t, got, test.want, 1, name)
		}
	}
}

func TestParticlesChangeColourAndShowOnlyWhileAlive(t *testing.T) {
	r, list := blank(t)
	list.Particles = draw.NewParticles(8)
	changing, fading, unborn, dead := dot(100, 100), dot(200, 100), dot(300, 100), dot(400, 100)
	changing.StartColor, changing.EndColor = red, blue
	fading.FadeIn, unborn.Birth, dead.Life = 255, 1.5, 0.5
	for _, p := range []draw.Particle{changing, fading, unborn, dead} {
		list.Particles.Emit(p)
	}
	list.Particles.Advance(1)
	img := shoot(r, list)
	wantPixel(t, img, 100, 100, 0x800080, "half way from red to blue")
	wantPixel(t, img, 200, 100, 0x808080, "half faded in")
	wantPixel(t, img, 300, 100, 0, "unborn")
	wantPixel(t, img, 400, 100, 0, "dead")
}

func TestTheNewestParticlesShowAsRingsWrapAndAreSwitched(t *testing.T) {
	r, list := blank(t)
	ring, other := draw.NewParticles(5), draw.NewParticles(5)
	other.Emit(dot(600, 600))
	for n := 3; n < 40; n += 3 {
		for i := n - 3; i < n; i++ {
			ring.Emit(dot(float32(20*i+10), 10))
		}
		if n%4 == 0 {
			list.Particles = other
			wantPixel(t, shoot(r, list), 600, 600, 0xFFFFFF, "the other ring")
		}
		list.Particles = ring
		count, bounds := lit(shoot(r, list), 127)
		wantBounds(t, bounds, image.Rect(20*max(n-5, 0)+5, 5, 20*n-5, 15), 0, "the last five")
		if want := min(n, 5) * 100; count != want {
			t.Errorf("after %d particles %d pixels are lit, want %d", n, count, want)
		}
	}
}
