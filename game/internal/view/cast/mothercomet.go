package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
)

// motherComet is a cold fire in a crust of bone, with horns and one eye. She flares up, and her plates fly in.
// Each phase bursts more plates off her and draws her spikes out.
func motherComet(p pen, s flyerPose) {
	const plates = 8
	rage, hurt := s.rage(), s.hurt()
	for n := float32(-4); n <= 4; n++ {
		// Her mane of fire stands tallest on top, and grows with her rage.
		lick := (curve.Lerp(0.75, 1.15, rage) + 0.6*arch(0, 1, s.entering)) * (1 - 0.1*mgl32.Abs(n)) * (1 + 0.13*curve.Sin(s.t*9+n*2.1))
		p.turn(n*0.62-s.vel[0]/700).at(0, -56).turn(-n*0.14+0.08*curve.Sin(s.t*6+n)).stretch(sign(n), lick).put(art.MotherCometBlaze)
	}
	p = p.scale(1 + (0.015+0.02*rage)*curve.Sin(s.t*4))
	wheel := p.turn(s.t*0.22 + 1.5*s.stage)
	for n := float32(0); n < plates; n++ {
		thrust := curve.Lerp(0.72, 0.9, rage) + (0.04+0.07*rage)*curve.Sin(s.t*5+n*2.4)
		wheel.turn((n+0.5)*tau/plates).at(0, -58).stretch(1, thrust).put(art.MotherCometSpike)
	}
	for _, side := range sides {
		p.mirror(side).turn(0.52+0.04*curve.Sin(s.t*2)+0.2*hurt).at(0, -62).turn(-0.25).put(art.MotherCometHorn)
	}
	p.turn(-s.t * 0.4).put(art.MotherCometCore)
	for i := range plates {
		n := float32(i)
		lost := max(curve.Unit(s.stage-float32(i%2)), 1-s.entered(0.1+0.06*n, 0.45+0.06*n))
		wheel.turn(n*tau/plates).at(0, -1.5*curve.Sin(s.t*3+n)-5*hurt-110*lost*lost).fade(curve.Ease(0.95, 0.5, lost)).put(art.MotherCometPlate)
	}

	face := p.to(p.glance().Mul(4)).turn(0.05*curve.Sin(s.t*1.3) + 0.12*wobble(3, s.jolt))
	face.put(art.MotherCometMask)
	face.at(0, 28).stretch(1-0.1*rage, 0.6+0.7*rage+0.5*hurt+0.1*curve.Sin(s.t*7)).put(art.MotherCometMaw)
	eye := face.at(0, -6).stretch(1, max(0.1, blink(s.t)*(1-0.8*hurt)*curve.Lerp(0.28, 1, s.open())))
	eye.put(art.MotherCometEye)
	toward := eye.glance()
	eye.at(14*toward[0], 3*toward[1]).stretch(1-0.25*rage, 1).put(art.MotherCometIris)
	for _, side := range sides {
		face.mirror(side).at(3, -23+3*rage).turn(0.15 - 0.3*rage + 0.3*hurt).put(art.MotherCometBrow)
	}
}
