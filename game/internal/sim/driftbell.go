package sim

import "fmt"

type driftbellRules struct {
	CropRules
	Column Fix `rule:"px 0 190 Reach to each side"`
	Pace   int `rule:"% 10 100 Slows meteors to"`
}

var driftbell = kindSpec{
	Info: Info{
		Name: "driftbell", Title: "Driftbell", Family: FamilyBenign, Role: RoleGuard,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer,
		Description: "While ripe, its chime slows every meteor in its column of sky: time to aim, and a place for chains to gather. Above one that you planted, a pop drops one more stardust.",
		Pitch:       "Slows the meteors above it. Pops there drop more stardust.",
		Trick:       "The planted beds beside it never wilt or tire.",
		Try:         "Watch rocks cross its column, then harvest it.",
		Duty:        Duty{"slows rocks", "Stardust added", "stardust"},
	},
	day: 5, guest: true,
	plant: plantSpec{
		rules: func(r *Rules) *CropRules { return &r.Driftbell.CropRules },
		rare:  true,
		reach: func(w *World, _ int) Fix { return w.Rules.Driftbell.Column },
		does: func(w *World, level int) string {
			return fmt.Sprintf("Slows the meteors within %s to %d%% of their speed. A pop there drops one more stardust.",
				w.bedsInReach(KindDriftbell, level), w.Rules.Driftbell.Pace*100/w.Rules.Level(level).Vigour)
		},
	},
	exhibit: scene{
		plants:  []planting{{bed: 6, kind: KindDriftbell, ripe: true}},
		meteors: []flight{{kind: KindRock, from: 600, to: 1100}, {kind: KindRock, from: 1200, to: 1130}},
	},
}

// driftbellUnder returns a ripe driftbell in whose column x lies, or nil.
func (w *World) driftbellUnder(x Fix) *Plant {
	if !w.Seen.Has(KindDriftbell) { // every meteor asks, in every tick
		return nil
	}
	plants := w.near(BedAt(x), 1)
	for i := range plants {
		if p := &plants[i]; p.Kind == KindDriftbell && p.State == Ripe && (x-BedX(p.Bed)).Abs() <= w.Rules.Driftbell.Column {
			return p
		}
	}
	return nil
}

// lulled reports whether a driftbell's trick keeps a plant fresh.
func (w *World) lulled(p *Plant) bool {
	return p.Kind != KindDriftbell && w.ripeNear(KindDriftbell, MaxLevel, p.Bed, 1)
}
