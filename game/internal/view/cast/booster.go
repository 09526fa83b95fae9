package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

var boosterMint = draw.Hex(0x6DF7D4)

// booster is a pinwheel on a coiled spring, which cannot keep still.
func booster(p pen, s plantPose) {
	const coils, petals, pitch = 7, 5, 14
	bounce := curve.Sin(s.t*5.2) * curve.Lerp(0.05, 0.13, s.bloom) * (1 - s.droop)
	p.suckers(s)
	top := p.at(0, -3).scale(s.size(0.8, 1))
	for i := range coils {
		n := float32(i)
		rise := curve.Ease(n-0.6, n+0.6, s.size(2.6, coils)) * (1.02 + bounce - 0.3*s.droop)
		top = top.turn((1.4*s.sway(n*0.12) + s.sag(2.1)) / coils)
		top.stretch((1-0.05*n)*min(1, 3*rise), rise).put(art.BoosterCoil)
		top = top.at(0, -pitch*rise)
	}
	hub := top.at(0, -5).scale(s.size(0.66, 0.9) + 0.2*s.bloom)
	hub.glow(66, boosterMint, 0.36*s.fresh())
	// The petals fan out of one upright bud, and only then are free to spin.
	open := s.bloom * curve.Ease(1, 0.5, s.droop)
	spin := curve.Fract(s.t*2.2) * tau / petals * curve.Ease(0.9, 1, open)
	for i := range petals {
		n := float32(i) - (petals-1)/2
		hub.turn(n*curve.Lerp(s.size(0.12, 0.3), tau/petals, min(open, 1)) + spin).scale(1 - 0.25*s.droop).put(art.BoosterPetal)
	}
	hub.scale(1 + bounce).put(art.BoosterHub)
	hub.sparkle(30, s)
	p.leaves(rosette{leaf: art.BoosterLeaf, pairs: 1, size: 1.1, lowest: 1.2}, s)
}
