package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// A plantPose is all that a plant's rig is told. The pen is at its root.
type plantPose struct {
	t      float32 // its own clock, so that no two plants move in step
	growth float32 // from 0, a sprout, to 1
	bloom  float32 // 1 when ripe; it overshoots as the plant opens
	droop  float32 // a little with thirst, 1 when wilted
	side   float32 // the way that it droops or faces, from -1 to 1
	push   float32 // bends it on top of the breeze
	dust   float32 // multiples of stardust beyond the first
	plump  float32 // times that it has been plumped
	rank   float32 // its bed's level beyond the first, from 0 to 2
	charge float32 // from 0 to 1: a gourd's charge, a melon's swelling, the length of a row of lanterns

	sleep float32    // 1 at night
	act   float32    // progress of its shot, bounce, bite or beat
	ready float32    // 1 when it can act, 0 while it rests
	eager float32    // 1 just before it acts
	aim   float32    // the bearing of what it watches
	prey  mgl32.Vec2 // what it last bit, from its root

	graft graft
}

// sway returns the bend of the plant's nth stem: the breeze, a shove, and the sag of thirst.
func (s plantPose) sway(n float32) float32 {
	breeze := 0.09*curve.Sin(s.t*1.5+n*1.9) + 0.04*curve.Sin(s.t*2.7+n*4.3)
	return breeze*(1-0.8*s.droop) + s.push
}

// sag returns the curl that hangs a stem's head.
func (s plantPose) sag(most float32) float32 { return sign(s.side) * s.droop * s.droop * most }

// size returns a measure that goes from a sprout's to a ripe plant's.
func (s plantPose) size(sprout, ripe float32) float32 { return curve.Lerp(sprout, ripe, s.growth) }

// rankOf returns the rank of a plant in a bed of a level.
func rankOf(level int) float32 { return float32(max(level-1, 0)) }

// earned returns the size of a part that comes with a rank, and only once the plant is past sprouting.
func (s plantPose) earned(rank float32) float32 {
	return curve.Unit(s.rank-rank+1) * curve.Ease(0.1, 0.7, s.growth)
}

// awake returns how open its eyes are.
func (s plantPose) awake() float32 {
	return blink(s.t) * (1 - s.sleep) * curve.Ease(0.95, 0.2, s.droop)
}

// fresh is the bloom that wilting has not taken back.
func (s plantPose) fresh() float32 { return s.bloom * curve.Ease(1, 0.25, s.droop) }

// A rosette is the pairs of leaves at a plant's foot. A sprout has the lowest pair; the rest come as it grows.
type rosette struct {
	leaf         draw.Picture
	pairs        int
	size         float32
	lowest, step float32 // the lowest pair's angle from upright, and how much less each next pair's is
}

func (p pen) leaves(r rosette, s plantPose) {
	for i := r.pairs - 1; i >= 0; i-- {
		n := float32(i)
		size := r.size * s.size(0.7, 1) * (1 - 0.2*s.droop)
		if i > 0 {
			due := n / float32(r.pairs)
			size *= curve.Ease(due-0.3, due+0.15, s.growth)
		}
		angle := curve.Lerp((r.lowest-r.step*n)*s.size(0.82, 1), 1.62-0.12*n, s.droop)
		for _, side := range sides {
			stir := 0.6 * s.sway(2*n+side+7)
			leaf := p.at(side*2, -1).turn(stir).mirror(side).turn(angle).stretch(size*(1-0.35*s.droop), size*(1+0.05*side))
			if i == 0 && s.grafted() { // the scion's colour shows as an edge to the stock's own leaves
				leaf.stretch(1.22, 1.14).tinted(s.graft.scion.Accent.Fade(0.85)).put(r.leaf)
			}
			leaf.put(r.leaf)
		}
	}
}

// face draws two beads the given distance from the pen, and a smile that thirst turns over.
func (p pen) face(apart, open float32, s plantPose) {
	p.beads(apart, open)
	p.at(0, 7).stretch(1, sign(0.2-s.droop)).put(art.CommonSmile)
}

// sparkle shows stardust on a fruit of the given radius, a glint for each multiple.
func (p pen) sparkle(radius float32, s plantPose) {
	for n := float32(0); n < s.dust-0.5; n++ {
		beat := s.t*0.9 + n*0.37
		angle := tau * scatter(uint32(beat)*3+uint32(n))
		p.at(radius*curve.Sin(angle), radius*curve.Cos(angle)).glint(0.9*(1-s.droop), curve.Fract(beat))
	}
}

// plant draws a plant in its patch of soil.
func (p pen) plant(l *look.Look, s plantPose) {
	withered := draw.Hex(0x9C8480)
	p.at(0, 3).shadow(s.size(40, 66))
	if l.Squat {
		p.at(0, 2).scale(s.size(1.1, 1.6)).put(art.CommonSoil)
	}
	body := p.scale(1 - 0.24*s.droop*s.droop*s.growth).tinted(withered.Fade(0.8 * curve.Ease(0.45, 1, s.droop)))
	s.graft.root = body
	body = body.tinted(l.Tint.Color).squash(-0.07*wobble(1.5, s.graft.pulse)*curve.If(s.grafted())).stretch(1+0.016*s.plump, 1)
	if rig := plantRigs[l.Rig]; rig != nil {
		rig(body, s)
	} else {
		picturePlant(body, l, s)
	}
	p.sap(s)
	p.tint = draw.Color{}
	p.at(0, 2).scale(s.size(0.72, 1)).put(art.CommonSoil)
	p.heap(l, s)
}

// heap piles fruit at the foot of a plant that has been plumped: a small one for once, and a large one for twice.
func (p pen) heap(l *look.Look, s plantPose) {
	for i, at := range [...]mgl32.Vec2{{-34, -4}, {34, -4}, {-12, 0}, {13, 0}, {0, -20}} {
		n := float32(i)
		size := 0.62*curve.Unit(s.plump-2*n) + 0.24*curve.Unit(s.plump-2*n-1)
		p.to(at).turn(0.3 * curve.Sin(2.4*n+1)).scale(size * (1 - s.droop)).squash(0.04 * curve.Sin(s.t*3+n)).put(l.Fruit)
	}
}

// showOff returns the pose of a ripe plant that does its trick every few seconds.
func showOff(t float32) plantPose {
	const period = 3.2
	return plantPose{
		t: t, growth: 1, bloom: 1, charge: 0.5 - 0.5*curve.Cos(t*0.9), side: 1, ready: 1, aim: 0.35 * curve.Sin(t*0.8), prey: mgl32.Vec2{34, -70},
		act: every(period, actSeconds, t+1), eager: hold(0.8, 0.96, curve.Unit(curve.Fract((t+1)/period)*4-3)),
		graft: graft{pulse: every(period, pulseSeconds, t+1)},
	}
}
