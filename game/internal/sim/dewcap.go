package sim

import "fmt"

type dewcapRules struct {
	CropRules
	Drip Ticks `rule:"s 0.1 60 Waters a plant every"`
}

var dewcap = kindSpec{
	Info: Info{
		Name: "dewcap", Title: "Dewcap", Family: FamilyBenign, Role: RoleHelper,
		Qualities:   ChangesState | ActsOnOthers,
		Description: "While ripe, it waters the plants beside it, one at a time. A planted one's dew carries a pinch of stardust.",
		Pitch:       "Waters the plants beside it, with stardust in its dew.",
		Trick:       "It reaches twice as far.",
		Try:         "Leave it standing, and harvest its neighbours.",
		Duty:        Duty{"waters beds", "Plants watered", "watered"},
	},
	guest: true,
	plant: plantSpec{
		rules: func(r *Rules) *CropRules { return &r.Dewcap.CropRules },
		ripe:  drip,
		reach: func(_ *World, level int) Fix { return Px(BedWidth * (1 + level/MaxLevel)) },
		does: func(w *World, level int) string {
			return fmt.Sprintf("Waters and dusts a plant within %s every %s.", w.bedsInReach(KindDewcap, level), w.restInWords(level, w.Rules.Dewcap.Drip))
		},
	},
	exhibit: scene{plants: []planting{{bed: 5, kind: KindSunberry}, {bed: 6, kind: KindDewcap, ripe: true}, {bed: 7, kind: KindSunberry}}},
}

// drip waters the plant in reach that has been thirsty longest.
func drip(w *World, p *Plant) {
	if p.Rest > 0 {
		return
	}
	var driest *Plant
	plants := w.near(p.Bed, w.ReachInBeds(p.Kind, p.Level))
	for i := range plants {
		if other := &plants[i]; other.State == Thirsty && (driest == nil || other.Since > driest.Since) {
			driest = other
		}
	}
	if driest != nil {
		p.Rest = w.rested(p, w.Rules.Dewcap.Drip)
		w.emit(Event{Type: EventDrip, Kind: p.Kind, Other: driest.Kind, ID: p.ID, Pos: p.Crown(), To: driest.Pos()})
		if w.Posted(p) && w.WantsDust(driest) {
			w.enrich(driest)
		}
		w.work(p.Bed, 1)
		w.water(driest)
	}
}
