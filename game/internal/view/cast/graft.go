package cast

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// A stock's rig says where it bears a scion, by calling these at its own joints, mostly in place of its lesser flowers.
// The scion's look says what is borne there. Without a scion they draw nothing.

const (
	pulseSeconds = 0.55
	sprigRadius  = 20
)

// A graft is the part of a plant's pose that its scion adds.
type graft struct {
	scion *look.Look // nil if it has none
	pulse float32    // progress of a moment, from the root into the scion
	root  pen        // upright, and without the stock's own tint
}

// A shoot is a stem of the scion's. It leaves the stock at a lean from upright, and turns to the light.
type shoot struct{ lean, length, size float32 }

func scionLook(k *sim.Kind) *look.Look {
	if k == nil {
		return nil
	}
	return look.OfKind(k)
}

func (s plantPose) grafted() bool { return s.graft.scion != nil }

// bind draws the raffia round a graft.
func (p pen) bind(s plantPose) {
	if s.grafted() {
		p.tint = s.graft.root.tint
		p.scale(s.size(0.75, 1) * (1 + 0.3*arch(0.1, 0.4, s.graft.pulse))).put(art.CommonBinding)
	}
}

// fork draws two shoots from one binding.
func (p pen) fork(s plantPose, chief, lesser shoot) {
	p.bear(s, lesser)
	p.bear(s, chief)
	p.bind(s)
}

// suckers bears a scion from the foot of a plant whose shape is not known.
func (p pen) suckers(s plantPose) {
	for _, side := range sides {
		foot := p.at(side*s.side*s.size(12, 22), -8).mirror(side * s.side)
		foot.bear(s, shoot{lean: 0.6, length: 50 + 14*side, size: 0.85 + 0.12*side})
		foot.turn(0.6).at(0, -12).scale(0.8).bind(s)
	}
}

// bear draws a shoot that takes on the scion's colour as it goes, with one of its leaves, and its sprig at the tip.
func (p pen) bear(s plantPose, sh shoot) {
	if !s.grafted() {
		return
	}
	l, way := s.graft.scion, sign(sh.lean)
	p.tint = s.graft.root.tint
	stem := stalk{
		strand: greenStem, links: 8, length: sh.length * s.size(0.55, 1), width: s.size(4, 6) * sh.size,
		bend: -0.8*sh.lean + s.sway(sh.lean) + way*1.8*s.droop*s.droop, blush: l.Accent.Fade(0.7), pulse: curve.Ramp(0.1, 0.6, s.graft.pulse),
	}
	if l.Scion.Hangs { // it ends in the same place, by rising past it and nodding
		sh.lean *= 0.42
		stem.links, stem.length, stem.bend, stem.curl = 11, stem.length*(1+0.3*curve.Ramp(60, 110, sh.length))+s.size(10, 22), stem.bend+1.7*sh.lean, way*2.2*(1-0.6*s.droop)
	}
	p = p.turn(sh.lean)
	// A shoot that sets out downwards holds its leaf up, clear of the stock's face.
	leaf := p.at(0, -0.3*stem.length).turn(way*(0.55+s.droop-1.5*curve.If(way*sh.lean > 2)) + s.sway(sh.length)).scale(0.5 * sh.size * curve.Ease(0.1, 0.7, s.growth))
	leaf.tinted(l.Accent.Fade(0.4)).put(l.Scion.Leaf)
	tip := p.grow(stem)
	size := sh.size * s.sprigSize()
	if l.Scion.Hangs {
		tip.hung(s.graft.root).turn(2*s.sway(sh.length)).scale(size*p.zoom(s)).at(0, sprigRadius-2).sprig(s, sh.length)
		return
	}
	tip.scale(size).at(0, 3-sprigRadius).unmirrored().sprig(s, sh.length)
	tip.scale(0.8 * size).put(art.CommonSepals)
}

// dangle hangs the nth sprig from the pen by a cord.
func (p pen) dangle(s plantPose, cord, size, n float32) {
	p.tint = s.graft.root.tint
	p = p.turn(2 * s.sway(n+5))
	cord *= s.size(0.4, 1)
	p.turn(tau / 2).grow(stalk{
		strand: greenStem, links: 3, length: cord + 8*size, width: 2.6, blush: s.graft.scion.Accent.Fade(0.7), pulse: curve.Ramp(0.3, 0.6, s.graft.pulse),
	})
	top := p.at(0, cord).scale(size * s.sprigSize())
	top.at(0, sprigRadius).sprig(s, n)
	if !s.graft.scion.Scion.Hangs {
		top.at(0, 1).turn(tau / 2).scale(0.6).put(art.CommonSepals)
	}
}

// zoom returns how large the pen draws, against the plant's root.
func (p pen) zoom(s plantPose) float32 {
	return p.joint.Col(1).Vec2().Len() / max(s.graft.root.joint.Col(1).Vec2().Len(), 1e-3)
}

// unmirrored undoes any mirroring, for a picture that is lit from one side.
func (p pen) unmirrored() pen { return p.mirror(sign(p.joint.Det())) }

// sprigSize is small for a bud, and full when the stock is ripe.
func (s plantPose) sprigSize() float32 {
	return (s.size(0.5, 0.72) + 0.28*s.bloom) * (1 + 0.04*s.rank) * (1 - 0.25*s.droop)
}

// sprig draws the nth of what the scion bears, centred on the pen. It is green until the stock ripens, and starts as a moment reaches it.
func (p pen) sprig(s plantPose, n float32) {
	l, struck := s.graft.scion, curve.Ramp(0.45, 1, s.graft.pulse)
	p.glow(40+22*arch(0, 1, struck), l.Accent.Color, 0.25*s.fresh()+0.6*arch(0, 1, struck))
	p = p.squash(0.03*curve.Sin(s.t*2.4+n) + 0.25*wobble(2, struck)).scale(1 + 0.3*arch(0, 0.7, struck))
	unripe := draw.Hex(0x58C090).Fade(0.2 * (1 - curve.Unit(s.bloom)))
	p.tinted(unripe).tinted(l.Tint.Color).scale(l.Scion.SprigSize).put(l.Scion.Sprig)
	if face := l.Scion.Face; face.Size > 0 {
		s.t += n // so that it blinks in its own time
		p.at(face.X, face.Y).scale(face.Size).face(7, s.awake()*curve.Unit(s.bloom), s)
	}
}

// sap draws a moment's light as it rises from the root.
func (p pen) sap(s plantPose) {
	if u := curve.Ramp(0, 0.45, s.graft.pulse); s.grafted() && u > 0 && u < 1 {
		p.at(0, -u*s.size(24, 80)).stretch(1, 1.4).glow(30, s.graft.scion.Accent.Mix(starlight, 0.25), 0.8*arch(0, 1, u))
	}
}
