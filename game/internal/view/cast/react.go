package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
)

// react starts the animations that an event calls for.
func (t *Figures) react(e *sim.Event) {
	t.gardener.react(e)
	t.beds[e.Bed].react(e, t.gardener.side)
	switch e.Type {
	case sim.EventDodge, sim.EventHurt, sim.EventShed, sim.EventGlance:
		if r := t.flyers.find(e.ID); r != nil && !r.jolt.playing() {
			r.jolt.play(joltSeconds)
		}
	case sim.EventImpact:
		t.gust(vec(e.Pos), 6)
	case sim.EventBlast:
		t.gust(vec(e.Pos), 2.5)
	case sim.EventAbduct:
		t.beds[sim.BedAt(e.To.X)].flung = vec(e.Pos.Sub(e.To))
	case sim.EventCatch:
		t.beds[e.Count].plant.act.play(actSeconds)
	case sim.EventLight, sim.EventPlump:
		t.beds[sim.BedAt(e.To.X)].plant.jiggle.speed += 3.5
	case sim.EventEat:
		t.bite(e)
	}
}

// bite sends a plant's jaws to its meal, and the meal into them.
func (t *Figures) bite(e *sim.Event) {
	eater := &t.beds[sim.BedAt(e.Pos.X)].plant
	if eater.id != e.ID {
		return
	}
	eater.act.play(actSeconds)
	eater.prey = vec(e.To.Sub(e.Pos))
	eater.side.goal = sign(eater.prey[0])
	if isPlant(e.Other) {
		eater.prey[1] -= 50
		t.beds[sim.BedAt(e.To.X)].flung = mgl32.Vec2{-0.25 * eater.prey[0], -45}
	}
}

// react answers what befalls the bed's plant. A gardener at work on it faces the given side.
func (b *bed) react(e *sim.Event, side float32) {
	r := &b.plant
	switch e.Type {
	case sim.EventSprout:
		r.rise.value = 0
	case sim.EventWater, sim.EventRain, sim.EventDustFeed, sim.EventSip:
		r.jiggle.speed += 3.5
	case sim.EventGrow, sim.EventRipen, sim.EventBoost:
		r.jiggle.speed -= 3.5
	case sim.EventHarvest:
		b.leaver.bloom.goal = 0
	case sim.EventUproot:
		b.flung = mgl32.Vec2{-side * 110, -150}
	case sim.EventMoment:
		r.pulse.play(pulseSeconds)
		b.leaver.pulse.play(pulseSeconds) // a harvest may be the moment
	case sim.EventSpit, sim.EventBounce, sim.EventHeal, sim.EventDrip:
		if e.Kind != r.kind { // it was a gift's doing
			return
		}
		if r.act.play(actSeconds); e.Type == sim.EventSpit {
			r.aim.value = bearing(vec(e.To.Sub(e.Pos)))
		}
	}
}

// gust blows the plants away from a point, the nearest hardest.
func (t *Figures) gust(from mgl32.Vec2, strength float32) {
	for i := range t.beds {
		away := mgl32.Vec2{sim.BedX(i).Float(), sim.ImpactY}.Sub(from)
		t.beds[i].plant.push.speed += sign(away[0]) * strength * curve.Ease(420, 0, away.Len())
	}
}

// brush leans the plant that the gardener is running past.
func (t *Figures) brush(g *sim.Gardener) {
	for i := range t.beds {
		near := curve.Ease(70, 10, (g.Pos.X - sim.BedX(i)).Abs().Float())
		t.beds[i].plant.push.goal = 0.05 * g.Vel.X.Float() * near
	}
}

// interest returns what the cast watches when nobody points: the lowest meteor, or else the way ahead of the gardener.
func interest(w *sim.World) mgl32.Vec2 {
	point := vec(w.Gardener.Pos).Add(mgl32.Vec2{float32(w.Gardener.Facing) * 200, -60})
	lowest := float32(0)
	for i := range w.Meteors {
		if at := vec(w.Meteors[i].Pos); at[1] > lowest {
			point, lowest = at, at[1]
		}
	}
	return point
}
