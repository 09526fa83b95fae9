package workbench

import (
	"errors"
	"math"
	"slices"
	"testing"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// drawn reports whether the workbench has a shape of that size with its centre there.
func (b *bench) drawn(shape draw.Picture, x, y, w float32) bool {
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 1 }
	return slices.ContainsFunc(b.list.Overlay.Sprites, func(s draw.Sprite) bool {
		return s.Picture == shape && near(s.X, x) && near(s.Y, y) && near(s.ScaleX, w)
	})
}

func TestAMeteorOnTheEdgeShowsItsHitAreaOnBothSides(t *testing.T) {
	b := newBench(t, Config{})
	w := b.world.World
	w.Spawn(rulebook.Base().Kind("rock"))
	w.Step(sim.Command{})
	m := &w.Meteors[0]
	m.Pos = sim.Vec{X: sim.Px(10), Y: sim.Px(200)}
	b.click("Insight", "Hit areas", "Fold")
	if across := 2 * m.Radius.Float(); !b.drawn(draw.Disc, 10, 200, across) || !b.drawn(draw.Disc, 10+sim.Width, 200, across) {
		t.Error("the meteor's area is missing on a side")
	}
	if !b.drawn(draw.Square, sim.BedWidth/2, (sim.ImpactY+1+sim.Height)/2.0, sim.BedWidth) {
		t.Error("the first bed's area is missing")
	}
}

func TestRangesFollowTheRulesInForce(t *testing.T) {
	b := newBench(t, Config{})
	w := b.world.World
	if err := errors.Join(w.Rules.Set("spitter.range", 123), w.Rules.Set("driftbell.column", 45)); err != nil {
		t.Fatal(err)
	}
	w.Plants[2] = sim.Plant{ID: 90, Kind: rulebook.Base().Kind("spitter"), Bed: 2, State: sim.Ripe}
	w.Plants[5] = sim.Plant{ID: 91, Kind: rulebook.Base().Kind("driftbell"), Bed: 5, State: sim.Ripe}
	b.click("Insight", "Plant ranges", "Fold")
	x, y := w.Plants[2].Crown().Float()
	if !b.drawn(draw.Disc, x, y, 246) || !b.drawn(draw.Square, sim.BedX(5).Float(), sim.ImpactY/2, 90) {
		t.Error("the spitter's range or the driftbell's column is missing")
	}
}

func TestRangesFollowCardsAndLevels(t *testing.T) {
	b := newBench(t, Config{})
	w := b.world.World
	if err := w.Rules.Set("spitter.range", 100); err != nil {
		t.Fatal(err)
	}
	w.Grant(rulebook.Base().Card("watchtower"))
	w.Plants[2] = sim.Plant{ID: 90, Kind: rulebook.Base().Kind("spitter"), Bed: 2, State: sim.Ripe}
	w.Plants[5] = sim.Plant{ID: 91, Kind: rulebook.Base().Kind("dewcap"), Bed: 5, State: sim.Ripe, Level: sim.MaxLevel}
	b.click("Insight", "Plant ranges", "Fold")
	x, y := w.Plants[2].Crown().Float()
	if reach := w.Reach(rulebook.Base().Kind("spitter"), 0).Float(); reach <= 100 || !b.drawn(draw.Disc, x, y, 2*reach) {
		t.Errorf("the spitter's range is not drawn as the card makes it, %g", reach)
	}
	if !b.drawn(draw.Square, sim.BedX(5).Float(), sim.FeetY+9.5, 5*sim.BedWidth-8) {
		t.Error("the dewcap's five beds are not marked")
	}
}
