package sim

import "fmt"

type heartrootRules struct {
	CropRules
	Heal int   `rule:"n 0 100 Health from each beat"`
	Beat Ticks `rule:"s 0.1 60 Beats every"`
}

var heartroot = kindSpec{
	Info: Info{
		Name: "heartroot", Title: "Heartroot", Family: FamilyBenign, Role: RoleGuard,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer,
		Description: "While ripe and left standing, each beat of its heart mends the city.",
		Pitch:       "Mends the city with each beat of its heart.",
		Trick:       "Impacts within two beds of it do half the damage.",
		Try:         "Leave it ripe and watch the districts light up.",
		Duty:        Duty{"mends city", "Health mended", "health"},
	},
	day: 4, guest: true,
	plant: plantSpec{
		rules: func(r *Rules) *CropRules { return &r.Heartroot.CropRules },
		rare:  true,
		ripe:  beat,
		reach: func(_ *World, level int) Fix { return Px(shelteredBeds * BedWidth * (level / MaxLevel)) },
		does: func(w *World, level int) string {
			return fmt.Sprintf("Mends %d of the city's health every %s.", w.Rules.Heartroot.Heal, w.restInWords(level, w.Rules.Heartroot.Beat))
		},
	},
	exhibit: scene{
		plants:  []planting{{bed: 6, kind: KindHeartroot, ripe: true}, {bed: 8, kind: KindHeartroot}},
		meteors: []flight{{kind: KindRock, from: 1150, to: 960}},
	},
}

func beat(w *World, p *Plant) {
	rules, c := &w.Rules.Heartroot, &w.City
	if p.Rest > 0 || c.Health == c.MaxHealth {
		return
	}
	p.Rest = w.rested(p, rules.Beat)
	e := p.event(EventHeal)
	e.To, e.Amount = Vec{BedX(c.worstDistrict()), impactY}, min(rules.Heal, c.MaxHealth-c.Health)
	w.emit(e)
	w.work(p.Bed, e.Amount)
	w.repair(rules.Heal)
}

const shelteredBeds = 2

// rootShelter returns the percentage of an impact's damage that a heartroot's trick turns away.
func (w *World) rootShelter(bed int) int {
	return 50 * bit(w.ripeNear(KindHeartroot, MaxLevel, bed, shelteredBeds))
}
