package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
)

// cityOnShow is the city's emblem, with windows that come and go. The city on the field is scenery.
func cityOnShow(p pen, t float32) {
	p.at(0, -60).glow(110, sunberryGold, 0.16)
	p.at(0, -143).stretch(1+0.15*curve.Sin(t*7), 1).turn(0.15 * curve.Sin(t*5)).put(art.CityPennant)
	p.put(art.CityTowers)
	for i, at := range [...]mgl32.Vec2{
		{-5, -76}, {5, -76}, {0, -62}, {-6, -38}, {6, -38}, {-33, -46}, {-37, -26}, {-28, -26},
		{33, -58}, {33, -42}, {28, -24}, {38, -24}, {-58, -19}, {58, -28}, {58, -15},
	} {
		p.to(at).fade(curve.Lerp(0.2, 1, curve.Ease(-0.8, -0.4, curve.Sin(t*0.7+tau*scatter(uint32(i)))))).put(art.CityWindow)
	}
}
