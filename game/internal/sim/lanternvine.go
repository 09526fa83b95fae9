package sim

import "fmt"

type lanternvineRules struct {
	CropRules
	Glow int `rule:"% 0 500 More for each ripe plant in its row"`
}

var lanternvine = kindSpec{
	Info: Info{
		Name: "lanternvine", Title: "Lanternvine", Family: FamilyBenign, Role: RoleCrop,
		Qualities:   ChangesState | AnswersPlayer | Adapts,
		Description: "Pays more for each ripe plant in an unbroken row with it. Guards at their posts count.",
		Pitch:       "Pays more for each ripe plant in a row with it.",
		Trick:       "Its harvest dusts the crops beside it.",
		Try:         "Harvest it first, then last, and compare.",
	},
	guest: true,
	plant: plantSpec{
		rules:  func(r *Rules) *CropRules { return &r.Lanternvine.CropRules },
		factor: func(w *World, p *Plant) int { return 100 + w.Rules.Lanternvine.Glow*ripeRow(w, p) },
		charge: func(w *World, p *Plant) (int, int) { return ripeRow(w, p), Beds / 2 },
		reach:  func(*World, int) Fix { return Px(BedWidth) },
		does: func(w *World, _ int) string {
			return fmt.Sprintf("+%d%% for each ripe plant in an unbroken row with it.", w.Rules.Lanternvine.Glow)
		},
		harvested: func(w *World, p *Plant) {
			if p.Level == MaxLevel {
				w.dustBeds(p.Bed-1, p.Bed-1)
				w.dustBeds(p.Bed+1, p.Bed+1)
			}
		},
	},
	exhibit: scene{plants: []planting{
		{bed: 5, kind: KindSunberry, ripe: true}, {bed: 6, kind: KindLanternvine, ripe: true},
		{bed: 7, kind: KindLanternvine, ripe: true}, {bed: 8, kind: KindLanternvine},
	}},
}

// ripeRow counts the ripe benign plants that stand in an unbroken row with one, on both sides.
func ripeRow(w *World, p *Plant) (n int) {
	for _, step := range [...]int{-1, 1} {
		for bed := p.Bed + step; bed >= 0 && bed < Beds && w.Plants[bed].State == Ripe && w.benign(&w.Plants[bed]); bed += step {
			n++
		}
	}
	return n
}
