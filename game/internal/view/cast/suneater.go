package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
)

// suneater is a pair of jaws in a mane of smoke, which tears open as a slit in the sky. It gapes on the sun
// that it has swallowed, and opens two more eyes with each phase.
func suneater(p pen, s flyerPose) {
	const plumes, sparks = 11, 7
	gape := max(s.open(), arch(0.45, 0.9, 1-s.entering)) * (1 - 0.5*s.hurt())
	p.haze(190*s.entered(0, 0.3), nightfall.Fade(0.75))
	p = p.stretch(s.entered(0, 0.3), curve.Lerp(0.04, 1, s.entered(0.25, 0.55))).turn(0.04*curve.Sin(s.t*1.1) + 0.14*wobble(3, s.jolt)).scale(0.92)
	for n := float32(0); n < plumes; n++ {
		angle := (n + 0.5) * tau / plumes
		lick := curve.Lerp(0.85, 1.1, s.rage()) * (1 + 0.16*curve.Sin(s.t*3+n*2.1))
		p.at(66*curve.Sin(angle), -(42+18*gape)*curve.Cos(angle)).turn(angle+0.15*curve.Sin(s.t*2+n)).stretch(sign(plumes/2-n), lick).put(art.SuneaterPlume)
	}
	gap := 4 + gape*(33+2*curve.Sin(s.t*5)) + 2*mgl32.Abs(curve.Sin(s.t*2.5))
	p.stretch(1, (gap+14)/48).put(art.SuneaterGullet)
	p.at(0, 3).turn(s.t * 0.6).scale(curve.Lerp(0.6, 0.9+0.3*s.wear, gape)).put(art.SuneaterSun)
	p.glow(90, sunberryGold, 0.6*gape)
	p.at(0, gap).put(art.SuneaterLower)
	brow := p.at(0, -gap)
	brow.put(art.SuneaterUpper)
	for i, eye := range [...]struct{ x, y, size float32 }{{27, -30, 1.25}, {62, -27, 0.8}, {17, -55, 0.65}} {
		for _, side := range sides {
			woken := max(0.12, curve.Unit(s.stage+1-float32(i)))
			brow.at(side*eye.x, eye.y).mirror(-side).scale(eye.size).stretch(1, woken).stare(art.SuneaterEye, art.SuneaterPupil, 4, s)
		}
	}
	for n := float32(0); n < sparks; n++ { // it drinks the light
		u := curve.Fract(s.t*0.5 + n/sparks)
		p.turn(n*2.4+u).at(0, -150*(1-u*u)).fade(0.9).glint(gape, u)
	}
}
