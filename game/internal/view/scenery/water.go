package scenery

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

// The water shows the sky squashed by this much, here and in the sky shader. The near bank hides it below bankY.
const (
	mirrorSquash = 0.25
	bankY        = 614
)

// drawGlints breaks each light above the water into ripples on it.
func (s *Scenery) drawGlints(b *draw.Batch, lights []draw.Light) {
	const ripples, gap = 5, 5
	for _, l := range lights {
		middle := shoreY + 12 + (shoreY-l.Y)*mirrorSquash
		if l.Y > shoreY || middle > bankY+2*gap {
			continue
		}
		for i := range ripples {
			y := middle + float32(i-ripples/2)*gap
			wobble := curve.Sin(s.now.Clock*3.1 + y*0.9)
			strength := min(l.Strength, 1) * curve.Hump((float32(i)+0.5)/ripples) * curve.Ramp(bankY, bankY-10, y)
			if strength > 0.05 {
				b.Add(draw.Sprite{
					Picture: art.LifeGlow, X: l.X + 6*wobble, Y: y, ScaleX: l.Radius / 200 * (1 + 0.3*wobble), ScaleY: 0.07,
					Color: l.Color.Fade(0.8 * strength).Additive(),
				})
			}
		}
	}
}

func (s *Scenery) drawReflection(b *draw.Batch, i int) {
	d, plan, at := &s.districts[i], s.land.districts[i], site(i)
	sprite := draw.Sprite{
		Picture: plan.mirror(), X: at.X(), Y: at.Y(), ScaleX: 1, ScaleY: 0.4 + 0.3*(d.built[waist]+d.built[crown]),
		Color: s.light.walls.Fade(0.75), Tint: s.light.land.Fade(0.5),
	}
	b.Add(sprite)
	sprite.Picture, sprite.Tint = plan.glints(), draw.Color{}
	sprite.Color = draw.White.Fade(d.power() * (0.4 + 0.35*s.light.dusk + 0.25*s.light.dark)).Additive()
	b.Add(sprite)
}

// Water darkens whatever lies below the shore, for a sky that paints no lake of its own. It goes under all other scenery.
func Water(list *draw.List) {
	l := list.Uniforms["landColor"]
	land := draw.Color{R: uint8(l[0] * 255), G: uint8(l[1] * 255), B: uint8(l[2] * 255), A: 255}
	list.Scenery.Rect(draw.Rect{X: Extent.X, Y: shoreY, W: Extent.W, H: Extent.Y + Extent.H - shoreY}, land.Fade(0.72))
}
