package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// entranceSeconds is how long a boss takes to show itself whole.
const entranceSeconds = 2.6

// open returns how far a boss has bared the spot where it can be hurt.
func (s flyerPose) open() float32 { return (1 - s.shield) * s.entered(0, 0.2) }

// hurt returns how hard a boss is wincing.
func (s flyerPose) hurt() float32 { return hold(0.1, 0.5, s.jolt) }

// rage returns how far a boss is through its phases, from 0 to 1.
func (s flyerPose) rage() float32 { return s.stage / 2 }

// entered returns the progress of the part of a boss's entrance that lies between two shares of it.
func (s flyerPose) entered(from, to float32) float32 { return curve.Ease(from, to, 1-s.entering) }

// boss draws what all bosses share: they flash when hurt, and a ring of wards closes on them while they cannot be.
func (p pen) boss(l *look.Look, s flyerPose) {
	const wards = 12
	p.tinted(starlight.Fade(0.5*arch(0, 0.4, s.jolt))).flyer(l, s)
	for n := float32(0); n < wards; n++ {
		p.turn(n*tau/wards-s.t*0.9).at(0, curve.Lerp(-150, -112, s.shield)).fade(0.9 * s.shield * s.entered(0.6, 1)).put(art.CommonWard)
	}
}

// stare draws an eye of the given parts whose pupil strays so far, and which a wince shuts.
func (p pen) stare(eye, pupil draw.Picture, stray float32, s flyerPose) {
	p = p.stretch(1, max(0.1, blink(s.t)*(1-0.8*s.hurt())))
	p.put(eye)
	p.to(p.glance().Mul(stray)).stretch(1-0.3*s.rage(), 1).put(pupil)
}
