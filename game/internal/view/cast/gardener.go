package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/view/look"
)

const (
	gardenerSize = 1   // on the field
	footRest     = 8.5 // how far out the moves put a foot at rest
)

// gardener draws an alien with the pen on the ground beneath it.
func gardener(p pen, g gardenerPose) {
	s := g.stance()
	p.at(0, 1).shadow(38 + s.Straddle - 0.5*s.hop)
	if p = p.tinted(g.look.Tint.Color); g.look.Rig == "" {
		pictureGardener(p, g, s)
		return
	}
	p.gaze = mix(p.gaze, p.at(g.side*260, -10).place(), s.focus)
	hips := s.hips(p)

	s.trail(hips, g)
	for pair := s.Legs - 1; pair >= 0; pair-- {
		for i := range sides {
			s.leg(p, pair, i, g.facing)
		}
	}
	hips.wear(s.Torso)
	hips.at(g.facing*3.5, -11).wear(s.Badge)
	hands := [2]pen{s.arm(hips, 0), s.arm(hips, 1)}
	hips.at(0, 2-s.Neck).wear(s.Collar)
	s.skull(hips.at(g.facing*1.5, -s.Neck).squash(-0.45*s.squash).turn(s.nod), g)

	s.tools(hips, g)
	for i, side := range sides {
		hands[i].mirror(side).wear(s.Hand)
	}
}

// tools draws the can and the basket, which have no size unless they are in use.
func (s stance) tools(hips pen, g gardenerPose) {
	near := int(1+s.side) / 2
	s.heldCan(hips).put(art.GardenerCan)
	hips.to(s.hands[1-near]).turn(0.2 * curve.Sin(g.t*9)).scale(s.pannier).put(art.GardenerBasket)
}

func (s stance) limb() strand { return strand{s.Link.Picture(), s.Thread.Picture()} }

// trail draws what follows the body: a tail, a rump, tendrils and streamers.
func (s stance) trail(hips pen, g gardenerPose) {
	blown, behind := mgl32.Abs(g.lag), hips.mirror(-g.facing)
	hips.at(0, -40).glow(75, s.Spark.Color, 0.3*min(1, s.Hover+s.Blaze)*(1-g.gloom))
	if s.Tail > 0 {
		tip := behind.at(10, -3).turn(1.9 - 0.5*blown).grow(stalk{strand: s.limb(), links: 9, length: s.Tail, width: 3.5 + s.Tail/8, bend: -1.5 + 0.5*curve.Sin(g.t*3.1), curl: -0.9 * s.Blaze})
		s.flicker(tip, g.t+1).scale(0.8 + 0.3*s.Blaze).wear(s.Tip)
	}
	hips.mirror(g.facing).turn(0.3*blown + 0.06*curve.Sin(g.t*2.4) - 0.2*g.gloom).wear(s.Rump)
	for i := range s.Tendrils {
		n := float32(i) - float32(s.Tendrils-1)/2
		ripple := curve.Sin(g.t*3 + n*1.3)
		hips.at(7*n, -4).turn(tau/2 - n*(0.14+0.25*s.splay) + 0.6*g.lag).grow(stalk{
			strand: s.limb(), links: 8, length: 36 - 2*n*n, width: 4.6, bend: 0.6*ripple + 0.7*g.lag, curl: -0.5*n - ripple,
		})
	}
	for _, n := range [...]float32{0, 1} {
		flutter := (0.08 + 0.22*blown) * curve.Sin(g.t*curve.Lerp(2.6, 3.3, n)+2*tau*g.stride+n*2)
		behind.at(8, 4-s.Neck).turn(curve.Lerp(2.2, 1.95, blown) - 0.4*n + flutter).scale(1.1 + 0.55*blown).wear(s.Streamer)
	}
}

// flicker makes a flame of what is drawn next, on a body that burns.
func (s stance) flicker(p pen, t float32) pen {
	return p.turn(0.08 * s.Blaze * curve.Sin(t*7)).squash(s.Blaze * (0.07*curve.Sin(t*13) + 0.2*s.splay))
}

// hips returns the joint that the body hangs on, given the pen on the ground.
func (s stance) hips(ground pen) pen {
	return ground.at(0, -s.hop).squash(s.squash).turn(s.lean*0.4).at(0, -s.Hip).turn(s.lean * 0.6)
}

func (s stance) heldCan(hips pen) pen {
	return hips.to(s.hands[int(1+s.side)/2]).mirror(s.side).turn(s.pour).scale(s.can * 1.08)
}

func (s stance) spout(ground pen) mgl32.Vec2 {
	s.can = 1
	return s.heldCan(s.hips(ground)).at(36, -6).place()
}

// leg draws the left or the right of a pair. Each pair stands wider than the last, and steps out of time with it.
func (s stance) leg(ground pen, pair, i int, facing float32) {
	p, n, step := ground.at(0, -s.hop), float32(pair), (i+pair)%2
	foot := s.feet[step].Add(mgl32.Vec2{sides[i]*(s.Straddle+15*n) - sides[step]*footRest, 0})
	hip := mgl32.Vec2{sides[i]*(s.Straddle-1)/float32(s.Legs) + s.lean*8, -s.Hip*curve.Exp(-s.squash) + 3 - 3*n}
	p.reach(hip, foot.Add(mgl32.Vec2{0, -7}), stalk{strand: s.limb(), links: 3 + 2*pair, width: s.Thickness + 0.2, bend: sides[i] * s.Knee * (1 + n)})
	// The foot on the side that it faces points ahead; the other turns out until it runs.
	toe := mgl32.Clamp(sides[i]+2.5*s.lean/0.2*curve.If(s.lean*facing > 0), -1, 1)
	p.to(foot).mirror(sign(toe) * max(mgl32.Abs(toe), 0.6)).turn(-foot[1] * 0.05).wear(s.Boot)
}

// arm draws an arm, and returns the wrist.
func (s stance) arm(hips pen, i int) pen {
	shoulder := mgl32.Vec2{sides[i] * s.Shoulder[0], s.Shoulder[1]}
	raised := curve.Ease(-20, -40, s.hands[i][1])
	return hips.reach(shoulder, s.hands[i], stalk{strand: s.limb(), links: 6, width: s.Thickness, bend: sides[i] * curve.Lerp(0.9, -0.9, raised)})
}

// skull draws the head and all that is on it.
func (s stance) skull(p pen, g gardenerPose) {
	toward := p.at(0, -25).glance()
	turn := mgl32.Vec2{2.8*g.facing + 3.8*toward[0], 3 * toward[1]}
	for _, f := range s.Feelers {
		side := sign(f.X)
		whip := -1.1*g.lag + 0.13*curve.Sin(g.t*2.2+side) + 0.2*g.speed*curve.Sin(2*tau*g.stride-1.5)
		tip := p.at(f.X-turn[0]*0.3, f.Y).turn(f.Lean + 0.15*whip).grow(stalk{
			strand: s.limb(), links: 8, length: f.Length, width: max(4.2, 0.6*s.Thickness), bend: side*0.25 + whip, curl: f.Curl + side*s.splay,
		})
		tip.at(0, -6).glow(18+16*g.boost, s.Spark.Mix(boosterMint, g.boost), (0.5+0.4*g.boost)*(1-g.gloom))
		tip.scale(1 + 0.3*g.boost).wear(s.Bulb)
		if s.Eyestalks {
			s.eye(tip.at(0, -7).hung(p), side, s.open)
		}
	}
	for i, side := range sides {
		p.at(side*s.Ear[0]-turn[0]*0.4, s.Ear[1]).turn(side * (0.45*s.splay + 0.06*curve.Sin(g.t*2.4-1))).wear(s.Ears[i])
	}
	p.wear(s.Head)
	s.features(p.to(turn), blink(g.t-0.09)*(1-0.9*g.gloom))
	hat := p.at(-turn[0]*0.25-2*g.lag, -s.Crown-s.doff).turn(-0.1 - (0.22+0.4*s.Blaze)*g.lag + 0.02*s.doff*s.side)
	s.flicker(hat, g.t).scale(0.92).wear(s.Hat)
}

// features draws the face. Its lesser eyes blink a moment after the others.
func (s stance) features(p pen, lesser float32) {
	p.wear(s.Muzzle)
	p.at(0, -s.Mouth).put(s.lips)
	for _, e := range s.Eyes {
		s.eye(p.at(e.X, e.Y).scale(e.Size), e.X, curve.Lerp(s.open, lesser, curve.If(e.Size < 0.7)))
	}
}

func (s stance) eye(p pen, side, open float32) {
	switch {
	case s.wince && side != 0:
		p.mirror(-sign(side)).put(art.CommonEyeWince)
	case s.wince:
		p.eye(0)
	case s.beam:
		p.stretch(1, -1.2).at(0, -2).put(art.CommonEyeShut)
	default:
		p.eye(open)
	}
}

// gardenerOnShow runs through its moves.
func gardenerOnShow(p pen, l *look.Look, t float32) {
	const period = 12
	cue := func(at, length float32) float32 { return every(period, length, t+period-at) }
	run := hold(0.1, 0.9, cue(4.5, 1.8))
	gardener(p, gardenerPose{
		look: l, t: t, stride: curve.Fract(t * 3), speed: run, lag: run + 0.5*wobble(2, cue(6.2, 1)), facing: 1, side: 1,
		water: cue(2, 1.3), harvest: cue(7.5, 0.8), cheer: cue(10, cheerSeconds),
	})
}
