package sim_test

import (
	"testing"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

func TestAShowcaseStartsRipeAndKeepsItsBeds(t *testing.T) {
	beds := [sim.Beds]sim.Bed{2: {Kind: KindMoonmelon, Level: 3}, 7: {Kind: KindSpitter, Level: 2}}
	w := sim.NewShowcase(5, base.Gardeners()[1].Name, beds, rulebook.Default())
	for _, bed := range []int{2, 7} {
		if p := w.Plants[bed]; p.Kind != beds[bed].Kind || p.Level != beds[bed].Level || p.State != sim.Ripe {
			t.Errorf("bed %d starts with %+v", bed, p)
		}
	}
	regrown := false
	for first := w.Plants[2].ID; w.Clock < 180*sim.Second; w.Step(sim.Command{}) {
		if p := &w.Plants[2]; p.Present() && p.Kind != KindMoonmelon {
			t.Fatalf("a %v has come up in the moonmelon's bed", p.Kind)
		} else if p.Present() && p.ID != first {
			regrown = true
		}
	}
	if !regrown || w.Options.Gardener != base.Gardeners()[1].Name {
		t.Errorf("regrown: %v; the gardener is %v", regrown, w.Options.Gardener)
	}
}
