// Package cast draws the game's objects, each put together from parts and kept moving by springs.
//
// A rig is a function from a pose, which is plain numbers, to sprites. A thing's look names one of those in rigs.go,
// or has none and is a single picture. The gardeners share one, and differ by their bodies.
// An animator holds the springs and clips that turn an object's state and events into its pose.
// [Figures] keeps the animators of one world.
package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/game/internal/view/query"
	"duskbloom/render/draw"
)

// Figures draws the objects of one world. The zero Figures is ready to use.
type Figures struct {
	gardener     gardenerAnimator
	beds         [sim.Beds]bed
	flyers       flyers
	gazeX, gazeY spring
	watching     bool
	still        bool // the rules have stopped, and so has all that flies
}

// Dress gives the gardener its body and the plants their state. Call it before drawing, for w may not have ticked yet.
func (t *Figures) Dress(w *sim.World) {
	t.gardener.look = look.Of(w.Options.Gardener, look.Gardener)
	for i := range t.beds {
		t.beds[i].follow(&w.Plants[i])
		if t.beds[i].plant.scion = nil; w.Plants[i].Level > 0 { // and not a weed in its place
			t.beds[i].plant.scion = w.Beds[i].Scion
		}
		t.beds[i].plant.weigh(w.Charged(&w.Plants[i]))
	}
}

// Observe answers the tick that w has just played. Call it after every step.
func (t *Figures) Observe(w *sim.World) {
	t.still = w.Phase != sim.PhasePlaying
	t.Dress(w)
	t.flyers.follow(w)
	t.gardener.follow(&w.Gardener)
	t.gardener.giveWay(w)
	t.gardener.mood(w)
	for i := range t.beds {
		t.beds[i].plant.watch(&w.Plants[i], w)
		t.beds[i].plant.dread.goal = curve.If(w.Plants[i].Alive() && query.Thief(w, i) != nil)
	}
	t.brush(&w.Gardener)
	for i := range w.Events {
		t.react(&w.Events[i])
	}
	if !t.watching {
		t.gazeX.goal, t.gazeY.goal = interest(w).Elem()
	}
}

// Advance moves the springs on.
func (t *Figures) Advance(seconds float32) {
	t.gazeX.advance(seconds, brisk)
	t.gazeY.advance(seconds, brisk)
	t.gardener.advance(seconds)
	for i := range t.beds {
		t.beds[i].advance(seconds)
	}
	if !t.still {
		t.flyers.advance(seconds)
	}
}

// Watch turns every idle eye to a point of the field. Until it is called, they watch the lowest meteor.
func (t *Figures) Watch(x, y float32) { t.gazeX.goal, t.gazeY.goal, t.watching = x, y, true }

// Plant draws a bed's plant. Call it for empty beds too: a picked plant takes a moment to go.
func (t *Figures) Plant(b *draw.Batch, bed int, tint draw.Color) {
	t.beds[bed].draw(t.pen(b, sim.BedX(bed).Float(), sim.RootY), tint)
}

// Meteor draws m at x, y.
func (t *Figures) Meteor(b *draw.Batch, m *sim.Meteor, x, y float32, tint draw.Color) {
	s := t.flyers.meteor(m).pose()
	s.shard, s.depth = m.Shard, y/sim.ImpactY
	arrival := curve.Lerp(0.55, 1, curve.Ease(0, 0.22, m.Age.Seconds()))
	p := t.pen(b, x, y).tinted(tint).scale(arrival).squash(0.22 * wobble(2.5, s.jolt))
	l := look.OfKind(m.Kind)
	if p = p.scale(l.Scale); l.Rig == "" {
		p = p.scale(m.Radius.Float() / curve.Lerp(meteorRadius, bossRadius, curve.If(l.Form == look.Boss)))
	}
	if m.MaxHealth == 0 {
		p.flyer(l, s)
		return
	}
	s.wear, s.entering = 1-float32(m.Health)/float32(m.MaxHealth), curve.Ramp(entranceSeconds, 0, m.Age.Seconds())
	p.boss(l, s)
}

// Creature draws c at x, y.
func (t *Figures) Creature(b *draw.Batch, c *sim.Creature, x, y float32, tint draw.Color) {
	s := t.flyers.creature(c).pose()
	s.cargo = Fruit(c.Cargo)
	p := t.pen(b, x, y).tinted(tint)
	if c.Bed != sim.NoBed {
		p.gaze = mgl32.Vec2{sim.BedX(c.Bed).Float(), sim.RootY - sim.PlantHeight/2}
	}
	l := look.OfKind(c.Kind)
	p.scale(l.Scale).flyer(l, s)
}

// Gardener draws g with its feet at x.
func (t *Figures) Gardener(b *draw.Batch, g *sim.Gardener, x float32) {
	t.gardener.follow(g)
	pose := t.gardener.pose()
	p := t.pen(b, x+t.gardener.aside.value, sim.FeetY).scale(gardenerSize * pose.look.Scale)
	p.at(0, -60).stretch(1, 1.3).haze(88, nightfall) // its shade on what is behind parts it from a crowded garden
	gardener(p, pose)
}

// Aside returns how far the gardener's figure has stepped from its place, to work at a plant.
func (t *Figures) Aside() float32 { return t.gardener.aside.value }

// Spout returns where water leaves the can.
func (t *Figures) Spout() (x, y float32) {
	r := &t.gardener
	pose := r.pose()
	return pose.stance().spout(newPen(nil, r.x+r.aside.value, sim.FeetY).scale(gardenerSize * pose.look.Scale)).Elem()
}

func (t *Figures) pen(b *draw.Batch, x, y float32) pen {
	p := newPen(b, x, y)
	p.gaze = mgl32.Vec2{t.gazeX.value, t.gazeY.value}
	return p
}
