package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// A gardenerPose says what the gardener is doing.
type gardenerPose struct {
	look          *look.Look
	t, stride     float32
	speed, facing float32 // from -1, leftward, to 1
	lag           float32 // the speed, late and overshooting, for all that dangles
	side          float32 // where its work is: -1 or 1
	boost, gloom  float32

	water, harvest, uproot, flinch, cheer float32 // the progress of each clip
}

// A stance says where every part of the gardener is. Each move blends its own into it, so moves can overlap.
type stance struct {
	*look.Body
	side               float32
	hop, squash, lean  float32
	nod                float32       // the head's tilt
	hands, feet        [2]mgl32.Vec2 // left and right; hands from the hips, feet from the ground
	doff               float32       // how far the hat has left the head
	splay              float32       // of the antennae and ears: below 0 they perk, above they hang
	focus              float32       // 1 when the eyes are on the work and not the cursor
	open               float32       // of the eyes
	wince, beam        bool          // eyes screwed shut; eyes shut for joy
	lips               draw.Picture
	can, pour, pannier float32 // the sizes of the can and the basket, and the can's tilt
}

func (g gardenerPose) stance() stance {
	s := g.idle()
	s.walk(g)
	s.mourn(g.gloom)
	s.cheer(g.cheer)
	s.flinch(g.flinch)
	s.water(g.water)
	s.harvest(g.harvest)
	s.uproot(g.uproot)
	return s
}

func (g gardenerPose) idle() stance {
	breath := curve.Sin(g.t * 2.4)
	s := stance{Body: &g.look.Body, hop: g.look.Body.Hover * (1 + curve.Sin(g.t*1.9)), side: g.side, squash: 0.022 * breath, nod: 0.045 * curve.Sin(g.t*0.9), open: blink(g.t), lips: art.GardenerSmile}
	for i, side := range sides {
		s.hands[i] = mgl32.Vec2{side * (s.Shoulder[0] + 12 + breath), -9 + curve.Sin(g.t*2.4-0.8)}
		s.feet[i] = mgl32.Vec2{side * footRest, 0}
	}
	// Left alone, it taps a foot and whistles.
	if tune := hold(0.1, 0.9, every(9, 2, g.t+3)); tune > 0 {
		s.feet[1][1] -= 3.5 * tune * max(0, curve.Sin(g.t*13))
		s.nod += 0.07 * tune * curve.Sin(g.t*6.5)
		if tune > 0.5 {
			s.lips = art.GardenerGasp
		}
	}
	return s
}

func (s *stance) walk(g gardenerPose) {
	pace, cycle := mgl32.Abs(g.speed), tau*g.stride
	s.lean += 0.2 * g.speed
	s.nod -= 0.1*g.lag + 0.04*pace*curve.Sin(cycle)
	s.hop += 6 * pace * mgl32.Abs(curve.Sin(cycle)) * curve.If(s.Legs == 1) // the others glide
	s.squash += 0.06 * pace * curve.Cos(2*cycle)
	s.doff += 2.5 * pace * (1 + curve.Cos(2*cycle-1))
	for i, side := range sides {
		swing := side * curve.Sin(cycle)
		s.feet[i] = mix(s.feet[i], mgl32.Vec2{side*3 + 18*swing*sign(g.speed), -11 * max(0, side*curve.Cos(cycle))}, pace)
		s.hands[i] = s.hands[i].Add(mgl32.Vec2{-7*swing*g.speed - 3*g.speed + 3*side*pace, -9 * pace * (1 - 0.8*swing)})
	}
	if pace > 0.6 {
		s.lips = art.GardenerGrin
	}
}

// reach moves the hands nearer to and farther from the work towards places given for a gardener who faces right.
func (s *stance) reach(near, far mgl32.Vec2, weight float32) {
	for i, side := range sides {
		goal := far
		if side == s.side {
			goal = near
		}
		s.hands[i] = mix(s.hands[i], mgl32.Vec2{goal[0] * s.side, goal[1]}, weight)
	}
}

// water rises on tiptoe, one leg out behind, and tips the can.
func (s *stance) water(u float32) {
	w := hold(0.11, 0.72, u)
	s.can = w + 0.2*arch(0.05, 0.3, u)
	s.pour = curve.Lerp(-0.5, 0.55, hold(0.2, 0.62, u)) + 0.07*curve.Sin(u*30)
	s.reach(mgl32.Vec2{34, -45 - 3*curve.Sin(u*tau)}, mgl32.Vec2{-33, -24}, w)
	s.lean += s.side * curve.Lerp(-0.12, 0.03, curve.Ease(0.1, 0.5, u)) * w
	s.squash -= 0.06 * w
	s.nod -= s.side * 0.16 * w
	s.focus = max(s.focus, w)
	back := &s.feet[int(1-s.side)/2]
	*back = mix(*back, mgl32.Vec2{-s.side * 22, -11}, w)
	if w > 0.5 {
		s.lips = art.GardenerGasp
	}
}

// harvest leaps for the fruit, and brings it down to a basket.
func (s *stance) harvest(u float32) {
	w, leap := hold(0.12, 0.78, u), arch(0.02, 0.55, u)
	s.pannier = w
	s.reach(mix(mgl32.Vec2{52, -66}, mgl32.Vec2{8, -14}, curve.Ease(0.35, 0.7, u)), mgl32.Vec2{-29, -25}, w)
	s.hop += 24 * leap
	s.squash += 0.17*arch(0.5, 0.8, u) - 0.13*leap
	s.lean += s.side * 0.14 * leap
	s.doff += 9 * arch(0.25, 0.7, u)
	s.splay += 0.7 * wobble(1.5, u)
	s.focus = max(s.focus, w)
	if w > 0.3 {
		s.lips, s.beam = art.GardenerGrin, u > 0.45
	}
}

// uproot grabs low, heaves, and reels back as the root gives.
func (s *stance) uproot(u float32) {
	w, grab, heave := hold(0.1, 0.7, u), hold(0.25, 0.55, curve.Unit(u/0.42)), hold(0.3, 0.5, curve.Unit((u-0.2)/0.8))
	grip := mix(mgl32.Vec2{42, -20}, mgl32.Vec2{44, -34}, curve.Ease(0.25, 0.55, u))
	s.reach(grip, grip.Add(mgl32.Vec2{-4, 8}), w)
	s.lean += s.side * (0.34*grab - 0.42*heave)
	s.squash += 0.16*grab - 0.1*heave
	s.doff += 14 * arch(0.35, 0.9, u)
	s.splay += 0.9*grab - 0.5*heave
	s.focus = max(s.focus, w)
	front := &s.feet[int(1+s.side)/2]
	*front = mix(*front, mgl32.Vec2{s.side * 21, -12 * heave}, w)
	if w > 0.5 {
		s.lips, s.wince = art.GardenerGrit, u < 0.55
	}
}

// flinch ducks, hands to head, and leaves the hat behind in the air.
func (s *stance) flinch(u float32) {
	w := hold(0.1, 0.5, u)
	s.reach(mgl32.Vec2{24, -44}, mgl32.Vec2{-24, -44}, w)
	s.squash += 0.19 * w
	s.nod += 0.12 * wobble(4, u)
	s.doff += 26 * arch(0, 0.75, u)
	s.splay += 1.3 * w
	if w > 0.4 {
		s.lips, s.wince = art.GardenerGasp, true
	}
}

// cheer crouches, then jumps with both arms up.
func (s *stance) cheer(u float32) {
	w, leap := hold(0.25, 0.75, u), arch(0.14, 0.72, u)
	wave := 4 * curve.Sin(u*25)
	s.reach(mgl32.Vec2{46 + wave, -50}, mgl32.Vec2{-46 - wave, -50}, w)
	s.hop += 30 * leap
	s.squash += 0.16*(arch(0, 0.18, u)+arch(0.68, 0.92, u)) - 0.1*leap
	s.doff += 16 * arch(0.3, 0.88, u)
	s.splay += 0.8*wobble(2, u) - 0.9*leap
	for i, side := range sides {
		s.feet[i] = s.feet[i].Add(mgl32.Vec2{side * 8 * leap, -5 * leap})
	}
	if w > 0.3 {
		s.lips, s.beam = art.GardenerGrin, true
	}
}

// mourn slumps over a fallen city.
func (s *stance) mourn(w float32) {
	s.reach(mgl32.Vec2{6, -8}, mgl32.Vec2{-6, -8}, w)
	s.squash += 0.09 * w
	s.nod += 0.16 * w
	s.splay += 1.9 * w
	s.open *= 1 - 0.9*w
	if w > 0.5 {
		s.lips = art.GardenerFrown
	}
}
