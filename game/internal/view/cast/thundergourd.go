package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

var (
	stormBlue = draw.Hex(0x6C8CFF)
	lightning = draw.Hex(0xFFF27A)
)

// thundergourd sits under a cloud of its own. As it charges, the dial on its belly lights, and it shakes and crackles.
func thundergourd(p pen, s plantPose) {
	const studs = 6
	charge := s.charge * (1 - s.droop)
	p.leaves(rosette{leaf: art.ThundergourdLeaf, pairs: 2, size: 1.15, lowest: 1.2, step: 0.45}, s)
	body := p.turn(0.3*s.sway(0) + s.sag(0.75) + 0.02*charge*charge*curve.Sin(s.t*47)).scale(s.size(0.42, 0.86) + 0.16*s.bloom)
	body = body.squash(0.02*curve.Sin(s.t*2.1) + 0.22*s.droop + 0.14*wobble(2.5, s.act))
	body.at(0, -40).glow(70+30*charge, stormBlue, 0.25*s.fresh()+0.5*charge)
	for _, side := range sides {
		body.at(side*11, -80).turn(side*(0.7+s.droop) + s.sway(side)).scale(0.75 * s.earned(2)).put(art.ThundergourdRod)
	}
	for _, side := range sides {
		shoulder := body.at(side*24, -46).hung(p).mirror(side)
		shoulder.bear(s, shoot{lean: 0.7, length: 36 + 6*side*s.side, size: 0.86 + 0.1*side*s.side})
		shoulder.turn(0.7).at(0, -7).scale(0.8).bind(s)
	}
	rod := body.at(0, -86).turn(s.sway(2) + s.sag(1.4)).scale(s.size(1.3, 0.95))
	rod.put(art.ThundergourdRod)
	body.fade(curve.Ease(1, 0.9, s.bloom)).put(art.ThundergourdGreenGourd)
	body.fade(s.bloom).put(art.ThundergourdGourd)
	belly := body.at(0, -26).scale(curve.Ease(0.1, 0.5, s.growth))
	belly.put(art.ThundergourdSocket)
	belly.scale(curve.Lerp(0.5, 1, charge)).fade(0.5*s.fresh() + charge).put(art.ThundergourdBolt)
	for n := float32(0); n < studs; n++ {
		belly.turn((n+0.5)*tau/studs).at(0, -19).scale(curve.Overshoot(curve.Unit(charge*studs - n))).put(art.ThundergourdStud)
	}
	for _, side := range sides {
		body.at(side*7.5, -68).scale(0.68 + 0.14*charge).eye(s.awake() * curve.Unit(s.bloom))
		young := p.at(side*44, 3).turn(side*(0.22+s.droop) + s.sway(side+4)).scale(0.38 * s.earned(1))
		young.put(art.ThundergourdGreenGourd)
		young.fade(s.bloom).put(art.ThundergourdGourd)
		young.at(0, -28).scale(1.3 * s.bloom).put(art.ThundergourdBolt)
	}

	sky := p.at(6*curve.Sin(s.t*0.8), -146).scale(s.fresh())
	gloom := draw.White.Mix(draw.Hex(0xB0ACE0), charge)
	for _, side := range sides {
		sky.at(side*32, 9+2*curve.Sin(s.t+side)).mirror(side).scale(0.7 * s.earned(2)).lit(gloom).put(art.ThundergourdCloud)
		crack := uint32(s.t*9) + uint32(7+7*side)
		rod.at(0, -34).turn(side * (0.5 + 1.7*scatter(crack))).mirror(side).scale(curve.If(scatter(crack*7) < charge*0.9)).put(art.ThundergourdArc)
	}
	sky.scale(0.85 + 0.2*charge).lit(gloom).put(art.ThundergourdCloud)
	rod.at(0, -34).glow(24, lightning, charge)
	body.at(0, -40).sparkle(40, s)
}
