package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

const (
	actSeconds  = 0.8
	exitSeconds = 0.42
)

// A plantAnimator is the memory behind one plant's pose.
type plantAnimator struct {
	id   sim.ID
	kind *sim.Kind
	t    float32

	rise, growth, bloom, droop, side, push, jiggle spring
	dust, ready, eager, aim, choke, dread          spring
	charge, plump                                  spring
	rank                                           float32
	weighed                                        bool // its charge has been read

	scion      *sim.Kind
	act, pulse clip
	prey       mgl32.Vec2
}

// follow sets the animator's goals from the plant. A plant met for the first time starts at rest.
func (r *plantAnimator) follow(p *sim.Plant) {
	met := r.id != p.ID
	if met {
		luck := scatter(uint32(p.ID))
		*r = plantAnimator{id: p.ID, kind: p.Kind, t: 40 * luck}
		r.side.goal = sign(luck - 0.5)
	}
	r.rise.goal, r.rank = 1, rankOf(p.Level)
	r.dust.goal, r.plump.goal = float32(max(p.Dust-1, 0)), float32(p.Plump)
	r.ready.goal = curve.If(p.Rest == 0)
	r.eager.goal = curve.If(p.Target != 0) * curve.Ease(1.6, 0.4, p.Rest.Seconds())
	r.choke.goal = curve.If(p.Choked)
	switch p.State {
	case sim.Wilted:
		r.droop.goal, r.eager.goal = 1, 0
		r.rise.goal = curve.Ease(1, 0.72, p.Progress())
	case sim.Thirsty:
		r.droop.goal = curve.Lerp(0.36, 0.56, p.Progress())
	case sim.Ripe:
		r.droop.goal = 0.42 * curve.Ease(0.7, 1, p.Progress())
	default:
		r.droop.goal = 0
	}
	if met || p.State != sim.Wilted {
		r.growth.goal, r.bloom.goal = p.Growth(), curve.If(p.Stage >= p.Stages)
	}
	if met {
		settle(&r.rise, &r.growth, &r.bloom, &r.droop, &r.side, &r.dust, &r.ready, &r.choke, &r.plump)
	}
}

// weigh sets the plant's charge, and has it answer each step up.
func (r *plantAnimator) weigh(charge float32) {
	if r.weighed && ChargeStep(charge) > ChargeStep(r.charge.goal) {
		r.act.play(actSeconds)
	}
	if r.charge.goal = charge; !r.weighed {
		settle(&r.charge)
	}
	r.weighed = true
}

// ChargeStep returns how far a plant's charge has come, from 0 to 5.
func ChargeStep(charge float32) int { return int(5*charge + 0.01) }

// watch turns the animator to what the plant is after: a meteor overhead, or another plant.
func (r *plantAnimator) watch(p *sim.Plant, w *sim.World) {
	r.aim.goal = 0
	if p.Target == 0 {
		return
	}
	for i := range w.Meteors {
		if m := &w.Meteors[i]; m.ID == p.Target {
			r.aim.goal = mgl32.Clamp(bearing(vec(p.Crown().To(m.Pos))), -1.4, 1.4)
		}
	}
	for i := range w.Plants {
		if w.Plants[i].ID == p.Target {
			r.side.goal = sign(float32(i - p.Bed))
		}
	}
}

func (r *plantAnimator) advance(seconds float32) {
	r.t += seconds
	r.act.advance(seconds)
	r.pulse.advance(seconds)
	for _, s := range [...]*spring{&r.growth, &r.droop, &r.dust, &r.eager, &r.choke, &r.dread, &r.charge} {
		s.advance(seconds, calm)
	}
	for _, s := range [...]*spring{&r.rise, &r.bloom, &r.ready, &r.aim, &r.plump} {
		s.advance(seconds, lively)
	}
	r.side.advance(seconds, brisk)
	r.push.advance(seconds, loose)
	r.jiggle.advance(seconds, tuning{19, 0.22})
}

func (r *plantAnimator) draw(p pen) {
	choked, l := r.choke.value, look.OfKind(r.kind)
	swell := 1 - curve.Exp(-r.dust.value/6) // with stardust
	p = p.tinted(weedViolet.Fade(0.12*choked)).scale(l.Scale).stretch(0.94+0.18*swell, 0.94+0.12*swell)
	p.scale(r.rise.value*curve.Lerp(0.98, 1.02, curve.Fract(7*scatter(uint32(r.id))))).squash(r.jiggle.value).plant(l, plantPose{
		t: r.t, growth: r.growth.value, bloom: max(r.bloom.value, 0), droop: r.droop.value, side: r.side.value,
		push: r.push.value + (0.02*choked+0.07*r.dread.value)*curve.Sin(r.t*34), dust: r.dust.value, rank: r.rank, charge: r.charge.value,
		act: r.act.progress(), ready: r.ready.value, eager: r.eager.value, aim: r.aim.value, prey: r.prey,
		plump: r.plump.value, graft: graft{scion: scionLook(r.scion), pulse: r.pulse.progress()},
	})
}

// A bed holds the animator of its plant, and that of the last one while it makes its exit.
type bed struct {
	plant, leaver plantAnimator
	exit          clip
	flung         mgl32.Vec2 // where the leaver goes, from its root; with no way to go it sinks
}

func (b *bed) follow(p *sim.Plant) {
	if b.plant.id != p.ID && b.plant.id != 0 {
		b.leaver, b.plant, b.flung = b.plant, plantAnimator{}, mgl32.Vec2{}
		b.exit.play(exitSeconds)
	}
	if p.Present() {
		b.plant.follow(p)
	}
}

func (b *bed) advance(seconds float32) {
	if b.plant.id != 0 {
		b.plant.advance(seconds)
	}
	if b.exit.playing() {
		b.leaver.advance(seconds)
		b.exit.advance(seconds)
	}
}

func (b *bed) draw(p pen, tint draw.Color) {
	if b.exit.playing() {
		// It stretches, as if it clung to the soil, before it gives way.
		u := b.exit.progress()
		gone := curve.Ease(0.3, 1, u)
		b.leaver.draw(p.to(b.flung.Mul(gone)).turn(gone * b.flung[0] / 90).squash(-0.2 * arch(0, 0.7, u)).scale(1 - gone*gone))
	}
	if b.plant.id != 0 {
		b.plant.draw(p.tinted(tint))
	}
}
