package sim

import "fmt"

type moonmelonRules struct {
	CropRules
	Swell int   `rule:"% 0 100 More for each second ripe"`
	Full  Ticks `rule:"s 1 120 Swells for"`
	Night Ticks `rule:"s 0 120 A night counts as"`
	Lure  Ticks `rule:"s 1 120 Draws a UFO after"`
}

var moonmelon = kindSpec{
	Info: Info{
		Name: "moonmelon", Title: "Moonmelon", Family: FamilyBenign, Role: RoleCrop,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer,
		Description: "Swells for as long as it stands ripe, overnight too. A big one draws thieves.",
		Pitch:       "Swells for as long as it stands ripe, but draws thieves.",
		Trick:       "It is too heavy for a UFO to lift.",
		Try:         "Leave it for as long as you dare.",
	},
	guest: true,
	plant: plantSpec{
		rules:  func(r *Rules) *CropRules { return &r.Moonmelon.CropRules },
		factor: func(w *World, p *Plant) int { return 100 + w.Rules.Moonmelon.Swell*(p.Charge/int(Second)) },
		charge: func(w *World, p *Plant) (int, int) { return p.Charge, int(w.Rules.Moonmelon.Full) },
		ripe:   func(w *World, p *Plant) { swell(w, p, 1) },
		slept:  func(w *World, p *Plant) { swell(w, p, w.Rules.Moonmelon.Night) },
		does: func(w *World, _ int) string {
			rules := &w.Rules.Moonmelon
			return fmt.Sprintf("+%d%% for each second that it stands ripe, up to %d. It swells overnight too, and draws UFOs.",
				rules.Swell, rules.Full/Second)
		},
	},
	exhibit: scene{plants: []planting{{bed: 6, kind: KindMoonmelon, ripe: true}, {bed: 8, kind: KindMoonmelon}}},
}

func swell(w *World, p *Plant, by Ticks) {
	if p.State != Ripe {
		return
	}
	rules, was := &w.Rules.Moonmelon, Ticks(p.Charge)
	p.Charge = int(min(was+by, rules.Full))
	if was < rules.Lure && Ticks(p.Charge) >= rules.Lure && liftable(w, p) && len(w.Creatures) < 2 {
		w.invite(KindUFO)
	}
}

// liftable reports whether a UFO can take a plant's fruit.
func liftable(w *World, p *Plant) bool {
	return p.State == Ripe && !w.Posted(p) && (p.Kind != KindMoonmelon || p.Level < MaxLevel)
}
