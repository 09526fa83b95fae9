package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

const (
	gardenerSize = 0.93 // on the field
	hipHeight    = 25
)

var limb = strand{art.GardenerLink, art.GardenerThread}

// gardener draws the alien with the pen between its feet.
func gardener(p pen, g gardenerPose) {
	s := g.stance()
	p.at(0, 1).shadow(46 - 0.5*s.hop)
	p.gaze = mix(p.gaze, p.at(g.side*260, -10).place(), s.focus)
	hips := s.hips(p)

	tail := hips.at(-g.facing*10, -3).mirror(-g.facing).turn(1.9 - 0.5*mgl32.Abs(g.lag))
	tail.grow(stalk{strand: limb, links: 7, length: 24, width: 6.5, bend: -1.5 + 0.5*curve.Sin(g.t*3.1)}).scale(0.8).put(art.GardenerTail)
	for i := range sides {
		s.leg(p, i, g.facing)
	}
	for _, n := range [...]float32{0, 1} {
		blown := mgl32.Abs(g.lag)
		flutter := (0.08 + 0.22*blown) * curve.Sin(g.t*curve.Lerp(2.6, 3.3, n)+2*tau*g.stride+n*2)
		hips.at(-g.facing*8, -30).mirror(-g.facing).turn(curve.Lerp(2.2, 1.95, blown) - 0.4*n + flutter).scale(1.1 + 0.55*blown).put(art.GardenerScarfEnd)
	}
	hips.put(art.GardenerBody)
	hips.at(g.facing*3.5, -11).put(art.GardenerPocket)
	hands := [2]pen{s.arm(hips, 0), s.arm(hips, 1)}
	hips.at(0, -32).put(art.GardenerScarf)
	s.head(hips.at(g.facing*1.5, -34).squash(-0.45*s.squash).turn(s.nod), g)

	near := int(1+s.side) / 2
	s.heldCan(hips).put(art.GardenerCan)
	hips.to(s.hands[1-near]).turn(0.2 * curve.Sin(g.t*9)).scale(s.pannier).put(art.GardenerBasket)
	for i, side := range sides {
		hands[i].mirror(side).put(art.GardenerHand)
	}
}

// hips returns the joint that the body hangs on, given the pen on the ground.
func (s stance) hips(ground pen) pen {
	return ground.at(0, -s.hop).squash(s.squash).turn(s.lean*0.4).at(0, -hipHeight).turn(s.lean * 0.6)
}

func (s stance) heldCan(hips pen) pen {
	return hips.to(s.hands[int(1+s.side)/2]).mirror(s.side).turn(s.pour).scale(s.can * 1.08)
}

func (s stance) spout(ground pen) mgl32.Vec2 {
	s.can = 1
	return s.heldCan(s.hips(ground)).at(36, -6).place()
}

func (s stance) leg(ground pen, i int, facing float32) {
	p, foot := ground.at(0, -s.hop), s.feet[i]
	hip := mgl32.Vec2{sides[i]*7.5 + s.lean*8, -hipHeight*curve.Exp(-s.squash) + 3}
	p.reach(hip, foot.Add(mgl32.Vec2{0, -7}), stalk{strand: limb, links: 3, width: 7})
	// The foot on the side that it faces points ahead; the other turns out until it runs.
	toe := mgl32.Clamp(sides[i]+2.5*s.lean/0.2*curve.If(s.lean*facing > 0), -1, 1)
	p.to(foot).mirror(sign(toe) * max(mgl32.Abs(toe), 0.6)).turn(-foot[1] * 0.05).put(art.GardenerBoot)
}

// arm draws an arm, and returns the wrist.
func (s stance) arm(hips pen, i int) pen {
	shoulder := mgl32.Vec2{sides[i] * 10, -27}
	raised := curve.Ease(-20, -40, s.hands[i][1])
	return hips.reach(shoulder, s.hands[i], stalk{strand: limb, links: 6, width: 6.8, bend: sides[i] * curve.Lerp(0.9, -0.9, raised)})
}

func (s stance) head(p pen, g gardenerPose) {
	look := p.at(0, -25).glance()
	turn := mgl32.Vec2{2.8*g.facing + 3.8*look[0], 3 * look[1]}
	spark := draw.Hex(0xFFD566).Mix(boosterMint, g.boost)
	for i, side := range sides {
		whip := -1.1*g.lag + 0.13*curve.Sin(g.t*2.2+side) + 0.2*g.speed*curve.Sin(2*tau*g.stride-1.5)
		tip := p.at(side*19-turn[0]*0.3, -43).turn(side*0.32 + 0.15*whip).grow(stalk{
			strand: limb, links: 8, length: 27, width: 4.2, bend: side*0.25 + whip, curl: side * (0.25 + s.splay),
		})
		tip.at(0, -6).glow(18+16*g.boost, spark, (0.5+0.4*g.boost)*(1-g.gloom))
		tip.scale(1 + 0.3*g.boost).put(art.GardenerBulb)
		ear := [2]draw.Picture{art.GardenerEarLeft, art.GardenerEarRight}[i]
		p.at(side*29-turn[0]*0.4, -23).turn(side * (0.45*s.splay + 0.06*curve.Sin(g.t*2.4-1))).put(ear)
	}
	p.put(art.GardenerHead)
	s.face(p.to(turn), blink(g.t-0.09)*(1-0.9*g.gloom))
	p.at(-turn[0]*0.25-2*g.lag, -48-s.hat).turn(-0.1 - 0.22*g.lag + 0.02*s.hat*s.side).scale(0.92).put(art.GardenerHat)
}

// face draws the features. The third eye blinks a moment after the others.
func (s stance) face(p pen, third float32) {
	p.at(0, -12.5).put(art.GardenerCheeks)
	p.at(0, -10).put(s.mouth)
	for _, side := range sides {
		s.eye(p.at(side*12.5, -23).scale(1.05), side, s.open)
	}
	s.eye(p.at(0, -36).scale(0.58), 0, third)
}

func (s stance) eye(p pen, side, open float32) {
	switch {
	case s.wince && side != 0:
		p.mirror(-side).put(art.CommonEyeWince)
	case s.beam:
		p.stretch(1, -1.2).at(0, -2).put(art.CommonEyeShut)
	default:
		p.eye(open)
	}
}

// gardenerOnShow runs through its moves.
func gardenerOnShow(p pen, t float32) {
	const period = 12
	cue := func(at, length float32) float32 { return every(period, length, t+period-at) }
	run := hold(0.1, 0.9, cue(4.5, 1.8))
	gardener(p, gardenerPose{
		t: t, stride: curve.Fract(t * 3), speed: run, lag: run + 0.5*wobble(2, cue(6.2, 1)), facing: 1, side: 1,
		water: cue(2, 1.3), harvest: cue(7.5, 0.8), cheer: cue(10, cheerSeconds),
	})
}
