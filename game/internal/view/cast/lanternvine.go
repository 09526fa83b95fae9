package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

var lanternAmber = draw.Hex(0xFF9E55)

// lanternvine twines up and throws a garland to each edge of its bed, so that a row of them is one
// string of lights. The longer the row, the brighter they burn.
func lanternvine(p pen, s plantPose) {
	const twists = 3
	p.leaves(rosette{leaf: art.LanternvineLeaf, pairs: 2, size: 1.05, lowest: 1.2, step: 0.65}, s)
	top := mgl32.Vec2{40*s.sway(0) + s.sag(22), -s.size(38, 124) * (1 - 0.3*s.droop)}
	for _, side := range sides {
		for n := float32(0); n < twists; n, side = n+1, -side {
			p.reach(top.Mul(n/twists), top.Mul((n+1)/twists), stalk{strand: greenStem, links: 4, width: s.size(4.5, 7) - n, bend: side * 1.4})
		}
	}
	fork := p.to(top).turn(0.4*s.sway(1) + s.sag(0.5))
	for _, side := range sides {
		out := curve.Ease(-0.5, 0.8, s.growth)
		arm := fork.mirror(side).turn(0.55 + 0.9*s.droop)
		for i, lamp := range [...]struct{ size, cord float32 }{{0.5 * s.earned(1), 52}, {0.74 * curve.Ease(0.1, 0.5, s.growth), 4}, {0.46 * s.earned(2), 48}} {
			n := float32(i)
			arm = arm.grow(stalk{strand: greenStem, links: 3, length: (27 - 7*n) * out, width: 4.6 - 0.7*n, bend: 0.75 - 0.12*n})
			arm.turn(-1 + s.sway(n+side)).scale((0.55 - 0.1*n) * out).put(art.LanternvineLeaf)
			cord := arm.hung(p).turn(tau/2 + 0.8*s.sway(n+3*side)).scale(min(1, 4*lamp.size))
			if i == 1 && s.grafted() {
				cord.hung(p).dangle(s, 7, 0.86+0.08*side*s.side, side)
				arm.scale(0.7).bind(s)
				continue
			}
			lantern(cord.grow(stalk{strand: greenStem, links: 3, length: lamp.cord * out * (1 - 0.6*s.droop), width: 1.8}).hung(p).scale(lamp.size), s, n+2*side)
		}
	}
	great := lantern(fork.hung(p).at(0, s.size(-12, 4)).scale(s.size(0.8, 1.18)), s, 0)
	great.at(0, 18).scale(0.8).face(7, s.awake(), s)
	great.at(0, 18).sparkle(22, s)
}

// lantern draws the nth bud or the lantern that it opens into, and returns the lantern's joint.
func lantern(p pen, s plantPose, n float32) pen {
	p = p.turn(1.4*s.sway(n) + 0.4*wobble(2, s.act))
	p.scale(1 - s.bloom).put(art.LanternvineBud)
	p = p.scale(s.bloom).stretch(1-0.4*s.droop, 1)
	light := s.fresh() * curve.Unit(curve.Arrive(curve.Unit(s.charge))*(1+0.12*curve.Sin(s.t*3+n))+arch(0, 1, s.act))
	p.at(0, 18).glow(42+18*light, lanternAmber, 0.12*s.fresh()+0.36*light)
	p.put(art.LanternvineLantern)
	p.fade(0.95 * light).put(art.LanternvineLight)
	return p
}
