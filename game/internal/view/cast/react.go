package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/sim"
)

// react starts the animations that an event calls for.
func (t *Troupe) react(e *sim.Event) {
	t.gardener.react(e)
	switch e.Type {
	case sim.EventDodge, sim.EventHurt, sim.EventShed, sim.EventEnrage, sim.EventAbduct:
		if r := t.flock.find(e.ID); r != nil {
			r.jolt.play(0.5)
		}
	case sim.EventImpact:
		t.gust(vec(e.Pos), 6)
	case sim.EventBlast:
		t.gust(vec(e.Pos), 2.5)
	case sim.EventEat:
		t.beds[sim.BedAt(e.To.X)].flung = mgl32.Vec2{vec(e.Pos.Sub(e.To))[0] * 0.6, -60 * oneIf(e.Kind.Family() == sim.FamilyParasite)}
	}
	if e.Bed >= 0 && e.Bed < sim.Beds {
		t.beds[e.Bed].react(e, t.gardener.side)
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
	case sim.EventUproot:
		b.flung = mgl32.Vec2{-side * 110, -150}
	case sim.EventSpit, sim.EventBounce, sim.EventHeal, sim.EventEat:
		if r.id == e.ID {
			r.act.play(actSeconds)
			r.prey = vec(e.To.Sub(e.Pos)).Add(mgl32.Vec2{0, -50})
		}
		if r.id == e.ID && e.Type == sim.EventEat {
			r.side.goal = sign(r.prey[0])
		}
	}
}

// gust blows the plants away from a point, the nearest hardest.
func (t *Troupe) gust(from mgl32.Vec2, strength float32) {
	for i := range t.beds {
		away := mgl32.Vec2{sim.BedX(i).Float(), sim.ImpactY}.Sub(from)
		t.beds[i].plant.push.speed += sign(away[0]) * strength * ramp(420, 0, away.Len())
	}
}

// brush leans the plant that the gardener is running past.
func (t *Troupe) brush(g *sim.Gardener) {
	for i := range t.beds {
		near := ramp(70, 10, (g.Pos.X - sim.BedX(i)).Abs().Float())
		t.beds[i].plant.push.goal = 0.05 * g.Vel.X.Float() * near
	}
}

// aimOf returns the bearing of the meteor that p is watching, or 0 for straight up.
func aimOf(p *sim.Plant, w *sim.World) float32 {
	for i := range w.Meteors {
		if m := &w.Meteors[i]; m.ID == p.Target {
			return mgl32.Clamp(bearing(vec(p.Crown().To(m.Pos))), -1.2, 1.2)
		}
	}
	return 0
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
