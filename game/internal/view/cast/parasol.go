package cast

import (
	"duskbloom/game/internal/art"
)

// parasol opens when ripe, gives like a drum under a meteor, and stays furled while it rests.
func parasol(p pen, s plantPose) {
	give := wobble(3, s.act)
	// It holds its canopy open until the bounce has played.
	open := s.bloom * max(s.ready, hold(0.01, 0.55, s.act)) * ramp(1, 0.5, s.droop)
	stem := stalk{link: art.CommonPaleLink, links: 4, length: s.size(12, 74) * (1 - 0.2*give), width: s.size(7, 13), bend: 0.5*s.sway(0) + s.sag(0.6)}
	collar := p.grow(stem)
	stem.length, stem.width, stem.curl = stem.length*0.7, stem.width*0.656, s.sag(1.2)
	top := collar.grow(stem).turn(0.5 * s.sway(1))
	collar.scale(ramp(0.2, 0.6, s.growth) * 1.15).put(art.ParasolFrill)

	furled := top.at(0, s.size(2, 14)).stretch(s.size(0.66, 1.2), s.size(0.62, 1.2)).squash(0.5 * open).scale(ramp(0.6, 0.25, open))
	furled.put(art.ParasolFurled)
	furled.at(0, -8).eyes(5.6, 0.4, s.awake()*s.ready)
	canopy := top.stretch(lerp(0.3, 1, open), lerp(1.35, 1, open)).squash(0.34 * give).scale(ramp(0, 0.25, open))
	for n, x := range [...]float32{-56, -37, 37, 56} {
		canopy.at(x, 4).turn(3*s.sway(float32(n)) + 2*give*sign(x)).put(art.ParasolTassel)
	}
	canopy.put(art.ParasolCanopy)
	canopy.at(0, -16).eyes(9.5, 0.6, s.awake()*(1-arch(0, 0.5, s.act)))
	canopy.at(0, -9.5).scale(0.65).put(art.GardenerSmile)
	top.at(0, -12).sparkle(s.size(16, 36), s)
	p.leaves(rosette{leaf: art.ParasolLeaf, pairs: 2, size: 1.05, lowest: 1.15, step: 0.7}, s)
}
