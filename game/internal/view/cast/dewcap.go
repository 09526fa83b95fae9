package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

var dewBlue = draw.Hex(0x8FDCFF)

// dewcap holds up a cup that brims when it is ripe, and tips it to each side to pour. Rank makes it a fountain of two cups, and of three.
func dewcap(p pen, s plantPose) {
	p.leaves(rosette{leaf: art.DewcapLeaf, pairs: 2, size: 1.1, lowest: 1.25, step: 0.5}, s)
	foot := p.turn(0.3*s.sway(0) + s.sag(0.1)).scale(s.size(0.55, 1.1)).squash(0.03*curve.Sin(s.t*2) + 0.2*s.droop)
	neck := foot.at(0, -46).grow(stalk{strand: paleStem, links: 4, length: s.size(2, 26-8*s.rank), width: 13, bend: s.sway(1) + s.sag(1.1)})
	foot.put(art.DewcapFoot)
	foot.at(0, -17).face(7.5, s.awake(), s)
	for _, side := range sides {
		foot.at(side*4, -40).hung(p).mirror(side).bear(s, shoot{lean: 2.3, length: 38, size: 0.76 + 0.07*side*s.side})
	}
	foot.at(0, -44).stretch(1.25, 0.9).bind(s)
	neck.scale(s.size(1.1, 1.3) * (1 - s.bloom)).put(art.DewcapButton)
	cup := neck.turn(0.5*wobble(1.5, s.act)).scale(s.bloom).stretch(1-0.35*s.droop, 1-0.2*s.droop)
	cup.at(0, -36).glow(70, dewBlue, 0.3*s.fresh())
	for tier := float32(0); tier < 3; tier++ {
		cup.put(art.DewcapCup)
		cup.at(0, -39).stretch(s.fresh(), s.fresh()*(1+0.12*curve.Sin(s.t*3))).put(art.DewcapPool)
		for _, side := range sides {
			u := curve.Fract(s.t*0.6 + 0.25*side + 0.37*tier)
			fall := curve.Ramp(0.55, 1, u)
			cup.at(side*49, -35).hung(p).at(0, 5+(78-52*min(tier, 1))*fall*fall).scale(s.fresh() * curve.Ease(0, 0.5, u) * curve.Ease(1, 0.9, u) * (0.9 - 0.2*tier)).put(art.DewcapDrop)
		}
		if tier >= s.rank {
			break
		}
		cup = cup.at(0, -40).scale(0.6 * s.earned(tier+1))
	}
	cup.at(0, -52+2*curve.Sin(s.t*2.4)).hung(p).squash(0.08 * curve.Sin(s.t*4.8)).scale(s.fresh() * (1.7 - 0.35*s.rank)).put(art.DewcapDrop)
	neck.at(0, -24).sparkle(34, s)
}
