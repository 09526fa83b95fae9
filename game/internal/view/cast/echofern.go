package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

var fernLilac = draw.Hex(0xE2C4FF)

// echofern is twin fiddleheads, back to back. One calls, and the other answers. Rank gives them a small pair, and then a fan of fronds.
func echofern(p pen, s plantPose) {
	for _, lean := range [...]float32{-0.5, 0.5, -0.25, 0.25} {
		p.at(0, -30).turn(lean + s.sway(4*lean) + sign(lean)*s.droop).scale(s.earned(2) * (1.55 - lean*lean)).put(art.EchofernFrond)
	}
	p.turn(s.sway(5) + s.sag(0.5)).scale(s.size(0, 1.2) * (1 - 0.3*s.droop) * curve.If(!s.grafted())).put(art.EchofernFrond)
	for _, side := range sides {
		small := p.mirror(side).at(14, 0).scale(s.earned(1)).grow(stalk{strand: paleStem, links: 4, length: 34, width: 4, bend: 0.9 + s.droop + s.sway(side+6), curl: -0.9})
		fiddlehead(small.scale(0.5), s, 0)
		turn := curve.Fract(s.t/2.6 + 0.09*side)
		tip := p.mirror(side).at(4, 0).turn(0.2 + 0.1*curve.If(s.grafted()) + 0.1*s.droop).grow(stalk{
			strand: greenStem, links: 9, length: s.size(18+5*side*s.side, 92+8*side*s.side-26*curve.If(s.grafted())) * (1 - 0.5*s.droop), width: s.size(6, 9),
			bend: side*s.sway(side) - 0.3 + 0.9*s.droop*s.droop, blush: draw.Hex(0xC8E4E4),
		})
		fiddlehead(tip.scale((s.size(0.48, 0.72)+0.18*s.bloom)*(1-0.1*curve.If(s.grafted()))), s, s.fresh()*max(curve.Ramp(0, 0.2, turn)*curve.If(turn < 0.2), curve.Fract(s.graft.pulse)))
	}
	p.at(0, s.size(-8, -20)).turn(0.5*s.sway(3)).mirror(s.side).bear(s, shoot{lean: 0.01, length: 98, size: 1.25})
	p.leaves(rosette{leaf: art.EchofernLeaf, pairs: 2, size: 1.1, lowest: 1.25, step: 0.55}, s)
	p.at(0, s.size(-10, -22)).bind(s)
	p.at(0, -100).sparkle(40, s)
}

// fiddlehead draws a coil with its face. It calls as call goes from 0 to 1.
func fiddlehead(p pen, s plantPose, call float32) {
	loud := arch(0, 1, call)
	p = p.turn(-0.16 * loud)
	face := p.at(23, -10)
	face.glow(56, fernLilac, (0.22+0.3*loud)*s.fresh())
	p.tinted(draw.Hex(0x58C090).Fade(0.5 * (1 - curve.Unit(s.bloom)))).put(art.EchofernCoil)
	face.at(0, -1).scale(0.85).beads(6.5, s.awake()*curve.Unit(s.bloom)*(1-loud))
	if loud > 0.2 {
		face.at(1, 6).scale(0.6 + 0.5*loud).put(art.EchofernMouth)
	} else {
		face.at(0, 5).scale(0.8).put(art.CommonSmile)
	}
	for n := float32(0); n < 2; n++ {
		face.at(26+9*n+12*call, 0).scale(0.7 + 0.35*n).fade(0.9 * loud).put(art.EchofernCall)
	}
}
