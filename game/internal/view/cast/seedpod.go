package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
)

// seedPod swings beneath a whirling pair of wings, its golden seed showing through the husk.
func seedPod(p pen, s flyerPose) {
	stalkTop := p.at(0, -24).turn(0.2*curve.Sin(s.t*2.6) - s.vel[0]/600)
	whirl := 0.78 + 0.22*curve.Cos(s.t*13)
	for _, side := range sides {
		stalkTop.mirror(side).turn(0.2*side*curve.Sin(s.t*13)).stretch(whirl, 1).put(art.SeedPodWing)
	}
	pod := stalkTop.turn(0.14*curve.Sin(s.t*2.6-1)).scale(0.96).at(0, 27)
	pod.put(art.SeedPodBody)
	pod.at(0, 4).glow(20, sunberryGold, 0.45+0.2*curve.Sin(s.t*4))
}
