package main

import (
	"testing"

	"duskbloom/input"
	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
	"duskbloom/render/window"
)

// fly plays until the ship is down, with a pad that the pilot works.
func fly(t *testing.T, g *game, pilot func(*input.Pad)) {
	t.Helper()
	atlas, _, err := pack.Images()
	if err != nil {
		t.Fatal(err)
	}
	f := &window.Frame{List: draw.NewList(atlas, width, height), Input: new(input.Snapshot), Elapsed: 1.0 / 60}
	for frame := 0; !g.down && frame < 60*120; frame++ {
		var pad input.Pad
		pilot(&pad)
		f.Input.NextFrame()
		f.Input.SetPad(&pad)
		f.Reset()
		g.update(f)
		g.draw(f)
	}
}

func TestACarefulPilotLandsAndAnIdleOneCrashes(t *testing.T) {
	g := &game{sparks: draw.NewParticles(1)}
	g.start(1, 0)
	if fly(t, g, func(*input.Pad) {}); !g.crashed || g.score != 0 {
		t.Errorf("with no pilot: %+v", g)
	}
	g.start(1, 0)
	fly(t, g, func(pad *input.Pad) {
		tilt := ((g.land[g.pad+1].X-g.x)/2 - g.vx) / 40
		pad.LeftStick.X = min(max(20*(min(max(tilt, -0.25), 0.25)-g.angle), -1), 1)
		pad.Buttons[0] = g.vy > 25
	})
	if !g.down || g.crashed || g.score <= 100 {
		t.Errorf("with a careful one: %+v", g)
	}
}
