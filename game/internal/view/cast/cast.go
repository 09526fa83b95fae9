// Package cast draws the game's objects, each put together from parts and kept moving by springs.
//
// A look is a function from a pose, which is plain numbers, to sprites; each kind has one, in a file
// of its own and a row of the table in looks.go. The gardeners share one, and differ by a row in physiques.go.
// A rig holds the springs and clips that turn an
// object's state and events into its pose. A [Troupe] keeps the rigs of one world.
package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// Troupe draws the objects of one world. The zero Troupe is ready to use.
type Troupe struct {
	gardener     gardenerRig
	beds         [sim.Beds]bed
	flock        flock
	gazeX, gazeY spring
	watching     bool
	still        bool // the rules have stopped, and so has all that flies
}

// Dress gives the gardener its body and the plants their state. Call it before drawing, for w may not have ticked yet.
func (t *Troupe) Dress(w *sim.World) {
	t.gardener.body = physiques[w.Options.Gardener.String()]
	for i := range t.beds {
		t.beds[i].follow(&w.Plants[i])
		t.beds[i].plant.weigh(w.Charged(&w.Plants[i]))
	}
}

// Observe answers the tick that w has just played. Call it after every step.
func (t *Troupe) Observe(w *sim.World) {
	t.still = w.Phase != sim.PhasePlaying
	t.Dress(w)
	t.flock.follow(w)
	t.gardener.follow(&w.Gardener)
	t.gardener.giveWay(w)
	t.gardener.mood(w)
	for i := range t.beds {
		t.beds[i].plant.watch(&w.Plants[i], w)
		t.beds[i].plant.dread.goal = curve.If(doomed(&w.Plants[i], w))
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
func (t *Troupe) Advance(seconds float32) {
	t.gazeX.advance(seconds, brisk)
	t.gazeY.advance(seconds, brisk)
	t.gardener.advance(seconds)
	for i := range t.beds {
		t.beds[i].advance(seconds)
	}
	if !t.still {
		t.flock.advance(seconds)
	}
}

// Watch turns every idle eye to a point of the field. Until it is called, they watch the lowest meteor.
func (t *Troupe) Watch(x, y float32) { t.gazeX.goal, t.gazeY.goal, t.watching = x, y, true }

// Plant draws a bed's plant. Call it for empty beds too: a picked plant takes a moment to go.
func (t *Troupe) Plant(b *draw.Batch, bed int, tint draw.Color) {
	t.beds[bed].draw(t.pen(b, sim.BedX(bed).Float(), sim.RootY), tint)
}

// Meteor draws m at x, y.
func (t *Troupe) Meteor(b *draw.Batch, m *sim.Meteor, x, y float32, tint draw.Color) {
	s := t.flock.meteor(m).pose()
	s.shard, s.depth = m.Shard, y/sim.ImpactY
	arrival := curve.Lerp(0.55, 1, curve.Ease(0, 0.22, m.Age.Seconds()))
	p := t.pen(b, x, y).tinted(tint).scale(arrival).squash(0.22 * wobble(2.5, s.jolt))
	if m.MaxHealth == 0 {
		looks[m.Kind].flyer(p, s)
		return
	}
	s.wear, s.entering = 1-float32(m.Health)/float32(m.MaxHealth), curve.Ramp(entranceSeconds, 0, m.Age.Seconds())
	p.boss(&looks[m.Kind], s)
}

// Creature draws c at x, y.
func (t *Troupe) Creature(b *draw.Batch, c *sim.Creature, x, y float32, tint draw.Color) {
	s := t.flock.creature(c).pose()
	s.cargo = Fruit(c.Cargo)
	p := t.pen(b, x, y).tinted(tint)
	if c.Bed != sim.NoBed {
		p.gaze = mgl32.Vec2{sim.BedX(c.Bed).Float(), sim.RootY - sim.PlantHeight/2}
	}
	looks[c.Kind].flyer(p, s)
}

// Gardener draws g with its feet at x.
func (t *Troupe) Gardener(b *draw.Batch, g *sim.Gardener, x float32) {
	t.gardener.follow(g)
	p := t.pen(b, x+t.gardener.aside.value, sim.FeetY).scale(gardenerSize)
	for _, y := range [...]float32{-82, -42} { // its shade on what is behind parts it from a crowded garden
		p.at(0, y).haze(78, nightfall.Fade(0.85))
	}
	gardener(p, t.gardener.pose())
}

// Spout returns where water leaves the can.
func (t *Troupe) Spout() (x, y float32) {
	r := &t.gardener
	return r.pose().stance().spout(newPen(nil, r.x+r.aside.value, sim.FeetY).scale(gardenerSize)).Elem()
}

func (t *Troupe) pen(b *draw.Batch, x, y float32) pen {
	p := newPen(b, x, y)
	p.gaze = mgl32.Vec2{t.gazeX.value, t.gazeY.value}
	return p
}
