package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

var (
	briarLime = draw.Hex(0xB4D850)
	briarCane = strand{art.BriarLink, art.BriarThread}
)

// briar is a ball of thorns that rolls in and lashes out its canes. Its bud opens into a rose with an eye.
func briar(p pen, s flyerPose) {
	const canes, petals = 7, 6
	open := s.open()
	p.glow(150, briarLime, 0.3)
	wheel := p.turn(s.t*0.2 - 9*s.entering*s.entering + 0.3*wobble(2, s.jolt))
	for n := float32(0); n < canes; n++ {
		out, writhe := s.entered(0.25+0.05*n, 0.6+0.05*n), curve.Sin(s.t*(2+s.stage)+n*2.3)
		wheel.turn(n*tau/canes).at(0, -50).scale(out).grow(stalk{
			strand: briarCane, thorn: art.BriarThorn, links: 16, length: curve.Lerp(96, 124, s.rage()) * (1 - 0.3*s.hurt()), width: 14,
			bend: 0.5 + 0.45*writhe, curl: 4.4 + writhe + 2*s.hurt(),
		})
	}
	wheel.scale(1 + 0.02*curve.Sin(s.t*3)).put(art.BriarBall)
	rose := p.to(p.glance().Mul(4)).turn(-s.t * 0.15)
	for n := float32(0); n < 2*petals; n++ {
		inner := curve.If(n >= petals)
		rose.turn((n + inner/2) * tau / petals).scale(open * (1.12 - 0.32*inner + 0.04*curve.Sin(s.t*4+n) - 0.2*s.hurt())).put(art.BriarPetal)
	}
	rose.hung(p).stare(art.BriarEye, art.BriarPupil, 8, s)
	rose.glow(56, briarLime, 0.4*open)
	for n := float32(0); n < petals; n++ {
		rose.turn(n*tau/petals).at(0, 37+12*open).stretch(1-0.5*open, 0.92*curve.Ease(0.8, 0, open)).put(art.BriarSepal)
	}
}
