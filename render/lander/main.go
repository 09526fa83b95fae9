// Lander is a whole small game: set the ship down, slowly and upright, on the lit pad.
//
//	go run ./render/lander
package main

import (
	"fmt"
	"image"
	"image/color"
	"log"
	"math"
	"math/rand/v2"

	"duskbloom/input"
	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
	"duskbloom/render/window"
)

const (
	width, height   = 960, 540
	hills, hillSize = 40, 60 // the land's points, and the distance between them
	legs            = 18     // from the ship's centre to its feet
	safeSpeed       = 70
	safeTilt        = 0.3
)

var (
	gold, green, red = draw.Hex(0xFFC857), draw.Hex(0x6CF0A0), draw.Hex(0xFF6B5E)
	radar            = &draw.Target{Width: 240, Height: 90}
	hull             = []string{"...###...", "..#ooo#..", "..#ooo#..", ".#######.", ".#=====#.", "..#####..", ".#..=..#.", "#.......#", "##.....##"}
	paints           = map[rune]color.RGBA{'#': {230, 230, 240, 255}, 'o': {70, 190, 255, 255}, '=': {255, 140, 60, 255}}
)

type game struct {
	land                      [hills]draw.Point
	pad                       int // the land is flat from this point to the one after next
	x, y, vx, vy, angle, fuel float32
	level, score              int
	burning, down, crashed    bool
	ship                      draw.Picture
	sparks                    *draw.Particles
}

func main() {
	art := image.NewRGBA(image.Rect(0, 0, len(hull[0]), len(hull)))
	for y, row := range hull {
		for x, paint := range row {
			art.SetRGBA(x, y, paints[paint])
		}
	}
	atlas, _, err := pack.Images()
	if err != nil {
		log.Fatal(err)
	}
	pictures, err := pack.Add(atlas, draw.Nearest, art)
	if err != nil {
		log.Fatal(err)
	}
	g := &game{ship: pictures[0], sparks: draw.NewParticles(500)}
	g.start(1, 0)
	if err := window.Play("Lander", width, height, atlas, func(f *window.Frame) { g.update(f); g.draw(f) }); err != nil {
		log.Fatal(err)
	}
}

// start makes new land. With each level it is rougher, the pad is further off and there is less fuel.
func (g *game) start(level, score int) {
	*g = game{level: level, score: score, x: hills * hillSize / 2, y: 300, fuel: 6 + 10/float32(level), ship: g.ship, sparks: g.sparks}
	g.pad = hills/2 - 1 + min(2*level, 14)*(2*rand.IntN(2)-1)
	for i := range g.land {
		g.land[i] = draw.Point{X: float32(i * hillSize), Y: 680 - rand.Float32()*float32(min(70+30*level, 260))}
	}
	g.land[g.pad+1].Y, g.land[g.pad+2].Y = g.land[g.pad].Y, g.land[g.pad].Y
}

func (g *game) update(f *window.Frame) {
	in, dt := f.Input, f.Elapsed
	if g.sparks.Advance(dt); in.Pressed(input.KeyEscape) {
		f.Quit()
	}
	if g.down {
		if again := in.Pressed(input.KeyEnter) || in.Pressed(input.MouseRight) || in.Pressed(input.PadStart); again && g.crashed {
			g.start(1, 0)
		} else if again {
			g.start(g.level+1, g.score)
		}
		return
	}
	steer := in.LeftStick.X
	switch {
	case in.Held(input.KeyLeft):
		steer = -1
	case in.Held(input.KeyRight):
		steer = 1
	case in.Held(input.MouseLeft):
		x, _ := f.Project(g.x, g.y)
		steer = 4 * ((in.Pointer.X-x)/300 - g.angle)
	}
	g.angle = min(max(g.angle+2*steer*dt, -1.4), 1.4)
	g.burning = g.fuel > 0 && (in.Held(input.KeyUp) || in.Held(input.MouseLeft) || in.Held(input.PadA))
	if g.vy += 30 * dt; g.burning {
		sin, cos := float32(math.Sin(float64(g.angle))), float32(math.Cos(float64(g.angle)))
		g.vx, g.vy, g.fuel = g.vx+90*sin*dt, g.vy-90*cos*dt, g.fuel-dt
		g.spray(int(120*dt+rand.Float32()), g.x-legs*sin, g.y+legs*cos, g.vx-180*sin, g.vy+180*cos, 30)
	}
	g.x, g.y = min(max(g.x+g.vx*dt, width/2), hills*hillSize-width/2), g.y+g.vy*dt
	left, right := g.land[int(g.x/hillSize)], g.land[int(g.x/hillSize)+1]
	if ground := left.Y + (right.Y-left.Y)*(g.x-left.X)/hillSize; g.y+legs >= ground {
		g.crashed = !g.safe() || g.x < g.land[g.pad].X || g.x > g.land[g.pad+2].X
		if g.y, g.down, g.burning = ground-legs, true, false; g.crashed {
			g.spray(200, g.x, g.y, 0, -80, 110)
		} else {
			g.angle, g.score = 0, g.score+100*g.level+int(10*g.fuel)
		}
	}
}

func (g *game) safe() bool {
	return g.vx*g.vx+g.vy*g.vy < safeSpeed*safeSpeed && max(g.angle, -g.angle) < safeTilt
}

func (g *game) spray(count int, x, y, vx, vy, scatter float32) {
	for range count {
		g.sparks.Emit(draw.Particle{
			X: x, Y: y, VX: vx + scatter*float32(rand.NormFloat64()), VY: vy + scatter*float32(rand.NormFloat64()), Drag: 2,
			Life: 0.3 + rand.Float32()*scatter/80, Picture: draw.Disc, StartScale: 8, EndScale: 2, StartColor: gold.Additive(), EndColor: red.Fade(0.2),
		})
	}
}

func (g *game) draw(f *window.Frame) {
	f.Background, f.Ambient, f.Particles = draw.Hex(0x14122B), draw.Hex(0xC8C8E0), g.sparks
	f.Camera = draw.Camera{X: g.x - width/2, Y: min(g.y, 400) - 110, Angle: g.angle / 5}
	for i := range 300 {
		f.Scenery.Circle(float32(i*7919%2400), float32(i*i*i*31%1499-800), 1+float32(i%3)/2, draw.White.Fade(0.5))
	}
	from, to := g.land[g.pad], g.land[g.pad+2]
	g.drawLand(&f.World, 3)
	f.Light(draw.Light{X: (from.X + to.X) / 2, Y: from.Y, Radius: 150, Color: green, Strength: 1.5})
	if !g.crashed {
		f.World.Add(draw.Sprite{X: g.x, Y: g.y, ScaleX: 4, ScaleY: 4, Angle: g.angle, Color: draw.White, Picture: g.ship})
	}
	if g.burning {
		f.Light(draw.Light{X: g.x, Y: g.y + 90, Radius: 180, Color: gold, Strength: 0.8})
	}

	small := f.Into(radar)
	g.drawLand(small, 14)
	small.Circle(g.x, max(g.y, 0), 30, draw.White)
	small.Since(0).Scale(0, 0, 0.1, 0.1).Move(0, 10)
	corner := draw.Rect{X: width - 256, Y: 16, W: 240, H: 90}
	f.Interface.Rect(corner, draw.Black.Fade(0.5))
	f.Interface.Paste(radar, corner, draw.White)

	hud, gauge := &f.Interface, green
	if !g.safe() {
		gauge = red
	}
	hud.Text(fmt.Sprintf("Level %d   Score %d", g.level, g.score), 16, 26, draw.Style{Size: 22})
	hud.Text(fmt.Sprintf("Speed %.0f   Tilt %.0f°", math.Hypot(float64(g.vx), float64(g.vy)), math.Abs(float64(g.angle))*180/math.Pi), 16, 56, draw.Style{Size: 18, Color: gauge})
	hud.Text("Fuel", 16, 84, draw.Style{Size: 18})
	hud.Rect(draw.Rect{X: 64, Y: 79, W: 10 * max(g.fuel, 0), H: 10}, gold)
	hud.Text("← → steer and ↑ burns. Or hold the mouse, or use the stick and A.", width/2, height-20, draw.Style{Size: 16, Align: draw.Centre})
	banner := draw.Style{Size: 34, Color: gold, Align: draw.Centre, Weight: draw.Bold, Outline: draw.Black}
	if g.crashed {
		hud.Text("Crashed!\nEnter, right click or Start begins again", width/2, 160, banner)
	} else if g.down {
		hud.Text("Landed!\nEnter, right click or Start flies on", width/2, 160, banner)
	}
}

func (g *game) drawLand(b *draw.Batch, line float32) {
	top := func(p draw.Point) draw.Corner { return draw.Corner{X: p.X, Y: p.Y, Color: draw.Hex(0x6A5A8C)} }
	foot := func(p draw.Point) draw.Corner { return draw.Corner{X: p.X, Y: 1100, Color: draw.Hex(0x14122B)} }
	for i, p := range g.land[1:] {
		b.Triangle(top(g.land[i]), top(p), foot(p))
		b.Triangle(top(g.land[i]), foot(p), foot(g.land[i]))
	}
	b.Polyline(line, draw.Hex(0xC8B8F0), g.land[:]...)
	b.Polyline(3*line, green, g.land[g.pad], g.land[g.pad+2])
}
