package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

var weedViolet = draw.Hex(0xB44FE6)

// weed is a sly knot that sends out thorny hooks, which bear burrs once it is worth pulling.
func weed(p pen, s plantPose) {
	// It stands in its own gloom, which parts it from the violet behind.
	p.at(0, s.size(-26, -52)).haze(s.size(58, 100), nightfall.Fade(0.7*(1-s.droop)))
	for i, t := range [...]struct{ lean, length, curl, due float32 }{
		{-0.12, 186, 5.6, 0.55}, {0.36, 140, 5.6, 0.25}, {-0.4, 132, -5.8, 0.15}, {0.85, 78, 5.4, -1}, {-0.9, 72, -5.4, -1},
	} {
		n, out := float32(i), curve.Ease(t.due-0.2, t.due+0.35, s.growth)
		writhe := curve.Sin(s.t*1.9+n*2.3) * (1 - s.droop)
		tip := p.mirror(s.side).at(t.lean*9, s.size(-6, -14)).turn(t.lean * s.size(0.4, 1)).grow(stalk{
			strand: violetStem, thorn: art.WeedThorn, links: 22,
			length: t.length * out * s.size(0.85, 1) * (1 - 0.45*s.droop), width: s.size(8, 13) * out,
			bend: -0.8*t.lean + s.side*s.sway(n) + 0.14*writhe + sign(t.lean)*3*s.droop*s.droop, curl: t.curl * (1 + 0.16*writhe) * (1 - 0.6*s.droop - 0.2*s.fresh()),
		})
		tip.turn(s.t + n).scale(s.fresh() * curve.Lerp(1.05, 0.7, n/4)).put(art.WeedBurr)
	}
	p.suckers(s)
	knot := p.scale(s.size(0.62, 1.1)).squash(0.05*curve.Sin(s.t*2.6) + 0.3*s.droop)
	knot.put(art.WeedKnot)
	knot.at(0, -21).leer(s.awake())
}

// leer draws a parasite's eye.
func (p pen) leer(open float32) {
	p = p.stretch(1, max(open, 0.12))
	p.put(art.WeedEye)
	p.at(5*p.glance()[0], 1.6).put(art.WeedSlit)
}
