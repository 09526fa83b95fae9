package fx

import (
	"testing"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
)

func TestALabelStepsClearOfSignsAndMeteors(t *testing.T) {
	w := sim.New(sim.DefaultOptions(sim.ModeDusk, 1), rulebook.Default())
	w.Plants = [sim.Beds]sim.Plant{4: {ID: 1, Kind: rulebook.Base().Kind("sunberry"), Bed: 4, State: sim.Ripe, Stage: 2, Stages: 2}}
	w.Meteors = []sim.Meteor{{Body: sim.Body{Pos: geom.Fixed(vec{900, 250})}, Radius: sim.Px(36)}}
	labels := NewLabels(&paint.Settings{})
	if labels.FindObstacles(w); len(labels.obstacles) != 2 {
		t.Fatalf("%d obstacles were found", len(labels.obstacles))
	}
	for i, o := range labels.obstacles {
		labels.Show(Label{At: o.at, Phrase: "Chain of 3", Size: 24}, 0)
		if at := labels.shown[i].Item.At; labels.Obstructed(at, vec{40, 12}) {
			t.Errorf("a label for %v stands at %v", o.at, at)
		}
	}
}
