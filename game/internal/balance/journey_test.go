package balance

import (
	"slices"
	"testing"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

func TestANewcomerPassesEveryLevelAndDoingNothingPassesNone(t *testing.T) {
	lab := &Lab{Rules: rulebook.Default(), FirstSeed: 1_000_000, Games: 10}
	for _, row := range journeyRows() {
		if e, _ := row.read(lab); row.Target.Judge(e) != Holds {
			t.Errorf("%s: %s, want %s. %s", row.Measure, row.Target.unit.format(e), row.Target, lab.notes)
		}
	}
}

func TestALevelShowsNoMeteorPlantOrCreatureThatTheJourneyHasNotBrought(t *testing.T) {
	lab := &Lab{Rules: rulebook.Default(), FirstSeed: 1_000_000}
	// The herbivore comes with the weed, as two things to uproot.
	brought := []string{"herbivore"}
	for _, level := range lab.levels() {
		brought = append(brought, level.Picture)
		for _, g := range lab.atLevel(level, "newcomer", 3, sim.Normal) {
			for _, name := range g.Kinds {
				if lab.Rules.Kind(name).Family() != sim.FamilyFixture && !slices.Contains(brought, name) {
					t.Errorf("%s shows the %s", level, name)
				}
			}
		}
	}
}
