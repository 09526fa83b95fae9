package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

var driftbellBlue = draw.Hex(0xA6A9FF)

// driftbell hangs its bells from nodding stems. Ripe, they swing and ring. Each rank adds to the peal.
func driftbell(p pen, s plantPose) {
	p.leaves(rosette{leaf: art.DriftbellLeaf, pairs: 2, size: 0.85, lowest: 0.66, step: 0.5}, s)
	for i, b := range [...]struct{ rank, way, length, size float32 }{{1, -1, 146, 0.56}, {2, 1, 84, 0.5}, {2, -0.6, 196, 0.5}} {
		if n, out := float32(i), s.earned(b.rank); out > 0 {
			way := b.way * s.side
			stem := p.turn(-0.04 * way).grow(stalk{
				strand: greenStem, links: 14, length: b.length * out * s.size(0.5, 1) * (1 - 0.4*s.droop), width: 5.5 * out,
				bend: 0.6*s.sway(n+4) + way*1.4*s.droop, curl: 3 * way,
			})
			bell(stem.hung(p).scale(b.size*out), s, s.t*(1.1+0.13*n)+2*n)
		}
	}
	out := curve.Ease(0.15, 0.6, s.growth)
	if !s.grafted() {
		small := p.at(-6*s.side, 0).turn(-0.3 * s.side).grow(stalk{
			strand: greenStem, links: 14, length: out * s.size(50, 100), width: 5.5 * out,
			bend: s.sway(3) + s.side*(0.2-0.9*s.droop), curl: -2.9 * s.side,
		})
		bell(small.hung(p).scale(0.48*out), s, s.t*1.31+1)
	}
	tall := p.turn(-0.3 * s.side).grow(stalk{
		strand: greenStem, links: 22, length: s.size(72, 196) * (1 - 0.25*s.droop), width: s.size(6.5, 10),
		bend: 0.2*s.side + 0.6*s.sway(0) + s.sag(2.2), curl: s.side * (3.3 - 1.6*s.droop),
	})
	p.turn(-0.28*s.side).at(0, s.size(-18, -30)).mirror(-s.side).fork(s, shoot{lean: 1.1, length: 32, size: 1}, shoot{lean: -2.3, length: 40, size: 0.62})
	cup := bell(tall.hung(p).scale(s.size(0.8, 1.02)), s, s.t)
	cup.at(0, 26).beads(8, 0)
	cup.at(0, 32).scale(0.8).put(art.CommonSmile)
	cup.at(0, 28).sparkle(28, s)
}

// bell draws a bud or the bell that it opens into, swinging by the clock t, and returns the bell's joint.
func bell(p pen, s plantPose, t float32) pen {
	const pace = 3.6
	swing := func(late float32) float32 { return 0.3*s.fresh()*curve.Sin(t*pace-late) - 2*s.push }
	p.turn(2 * s.sway(2)).scale(1.15 * (1 - s.bloom)).put(art.DriftbellBud)
	cup := p.turn(swing(0)).scale(s.bloom).stretch(1-0.45*s.droop, 1-0.15*s.droop)
	cup.at(0, 36).glow(62, driftbellBlue, 0.4*s.fresh())
	ring := curve.Fract(t*pace*2/tau - 0.5)
	p.at(0, 62+26*ring).scale(curve.Lerp(0.6, 1.3, ring)).fade(0.7 * s.fresh() * arch(0, 1, ring) * (1 - ring)).put(art.DriftbellChime)
	cup.at(0, 18).turn(swing(1.3)).put(art.DriftbellClapper)
	cup.put(art.DriftbellBell)
	return cup
}
