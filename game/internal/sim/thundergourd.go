package sim

import "fmt"

type thundergourdRules struct {
	CropRules
	Beds    int `rule:"n 0 9 Beds in earshot to each side"`
	Charges int `rule:"n 1 20 Charges that it holds"`
	Spark   int `rule:"% 0 500 More for each charge"`
	Blast   Fix `rule:"px 0 320 Reach of its blast"`
}

var thundergourd = kindSpec{
	Info: Info{
		Name: "thundergourd", Title: "Thundergourd", Family: FamilyBenign, Role: RoleCrop,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer,
		Description: "Charges from every meteor of a chain near its column, and pays for each charge. Its harvest blasts the sky above.",
		Pitch:       "Charges from chains near it, and blasts the sky when picked.",
		Trick:       "Its blast is twice as wide, and drops stardust.",
		Try:         "Pop the rocks as a chain, then harvest it.",
	},
	guest: true,
	plant: plantSpec{
		rules:     func(r *Rules) *CropRules { return &r.Thundergourd.CropRules },
		factor:    func(w *World, p *Plant) int { return 100 + w.Rules.Thundergourd.Spark*p.Charge },
		charge:    func(w *World, p *Plant) (int, int) { return p.Charge, w.Rules.Thundergourd.Charges },
		reach:     func(w *World, _ int) Fix { return Px(w.Rules.Thundergourd.Beds * BedWidth) },
		chained:   hearChain,
		harvested: thunder,
		does: func(w *World, level int) string {
			rules := &w.Rules.Thundergourd
			return fmt.Sprintf("+%d%% for each meteor of a chain within %s, up to %d. Its harvest blasts the sky.",
				rules.Spark, w.bedsInReach(KindThundergourd, level), rules.Charges)
		},
	},
	exhibit: scene{
		plants: []planting{{bed: 6, kind: KindThundergourd, ripe: true}},
		meteors: []flight{
			{kind: KindRock, from: 600, to: 1060}, {kind: KindRock, from: 1060, to: 600}, {kind: KindRock, from: 760, to: 900, behind: 50},
		},
	},
}

func hearChain(w *World, p *Plant, chain occasion) {
	rules := &w.Rules.Thundergourd
	if max(chain.bed-p.Bed, p.Bed-chain.bed) <= rules.Beds && p.Charge < rules.Charges {
		p.Charge = min(p.Charge+chain.count(), rules.Charges)
		e := p.event(EventCharge)
		e.Count = p.Charge
		w.emit(e)
	}
}

func thunder(w *World, p *Plant) {
	radius := w.Rules.Thundergourd.Blast
	at := Vec{BedX(p.Bed), impactY - radius}
	if p.Level == MaxLevel {
		radius *= 2
		for i := range w.Meteors {
			if m := &w.Meteors[i]; w.exposed(m) && at.To(m.Pos).Within(radius) {
				w.dropDust(m.Pos)
			}
		}
	}
	w.chain = 0
	w.blast(at, radius)
}
