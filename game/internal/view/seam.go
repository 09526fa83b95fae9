package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/scenery"
	"duskbloom/render/draw"
)

// seamWarning is how near a meteor comes to a side of the field before the gates open for it.
const seamWarning = 70

// drawGates opens a ring at both sides of the field, level with each meteor that is crossing from one to the other.
func (v *View) drawGates(f *frame) {
	for i := range f.Meteors {
		m := &f.Meteors[i]
		at, radius := v.place(&m.Body), m.Radius.Float()
		open := curve.Ease(radius+seamWarning, radius*0.7, min(at.X(), sim.Width-at.X()))
		if open == 0 {
			continue
		}
		for _, x := range [...]float32{0, sim.Width} {
			gate, size := vec{x, at.Y()}, vec{24, radius * 1.35}.Mul(open)
			glow(f.world, gate, size.Mul(1.4), light(scenery.SeamColour, 0.55*open))
			put(f.world, art.LightHoop, gate, size.Mul(1.0/hoopRadius), 0, flame(scenery.SeamColour, open))
		}
	}
}

// keepToField cuts off, at the field's sides, whatever is drawn from now on. On a wide screen the land runs on beyond them.
func keepToField(list *draw.List) {
	if seen := list.Visible(); seen.X < 0 {
		list.World.Clip(draw.Rect{Y: seen.Y, W: sim.Width, H: seen.H})
	}
}

// fadeAboveField lets things come into a tall screen's spare sky by degrees, since the rules begin them just above the field.
func fadeAboveField(list *draw.List, mark int) {
	if list.Visible().Y == 0 {
		return
	}
	sprites := list.World.Since(mark)
	for i, s := range sprites {
		sprites[i].Color = s.Color.Fade(curve.Ramp(-60, -5, s.Y))
	}
}
