package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
)

// quickcress is a tuft in a headband that jogs on the spot, its sprigs blown back. Rank thickens them.
func quickcress(p pen, s plantPose) {
	const pace = 9
	vigour := (1 - s.droop) * s.size(0.4, 1)
	p.leaves(rosette{leaf: art.QuickcressLeaf, pairs: 1, size: 1.25, lowest: 1.25}, s)
	tuft := p.at(0, -3*vigour*mgl32.Abs(curve.Sin(s.t*pace/2))).mirror(s.side).scale(s.size(0.62, 1)).squash(0.05*vigour*curve.Cos(s.t*pace) + 0.25*s.droop)
	for i, sprig := range [...]struct{ lean, length, rank float32 }{
		{0.22, 112, 2}, {-0.12, 110, 2}, {0.54, 100, 2}, {0.98, 46, 1}, {-0.72, 48, 1}, {0.26, 52, 1}, {-0.1, 48, 1}, {0.62, 74, 0}, {-0.26, 74, 0}, {0.18, 88, 0},
	} {
		n, out := float32(i), float32(1)
		if sprig.rank > 0 {
			out = s.earned(sprig.rank)
		}
		if s.grafted() && sprig.length > 47 && sprig.length < 80 {
			continue
		}
		tip := tuft.at(sprig.lean*16, -28).turn(sprig.lean).scale(out).grow(stalk{
			strand: greenStem, links: 6, length: sprig.length * s.size(0.4, 1) * (1 - 0.35*s.droop), width: 3.8,
			bend: -0.4*vigour + s.side*s.sway(n) + 0.09*vigour*curve.Sin(s.t*pace+n) + 2.6*sign(sprig.lean-0.12)*s.droop*s.droop,
		})
		tip.scale(0.95 - 0.3*s.droop).put(art.QuickcressPair)
		tip.at(0, -9).turn(s.t*1.5 + n).scale(0.95 * s.fresh()).put(art.QuickcressFlower)
	}
	tuft.at(0, -44).hung(p).mirror(s.side).fork(s, shoot{lean: 1.3, length: 42, size: 1}, shoot{lean: -1.4, length: 36, size: 0.8})
	for n := float32(0); n < 2; n++ {
		tuft.at(-25, -18).turn(-1.3 - 0.55*n - s.droop + 0.25*vigour*curve.Sin(s.t*pace*1.4+2*n)).scale(1.1).put(art.QuickcressRibbon)
	}
	tuft.put(art.QuickcressTuft)
	tuft.at(3, -14).face(8, s.awake(), s)
	tuft.at(0, -80).sparkle(34, s)
}
