package sim

import "fmt"

type starcatcherRules struct {
	CropRules
	Beds int `rule:"n 1 9 Beds in reach to each side"`
}

var starcatcher = kindSpec{
	Info: Info{
		Name: "starcatcher", Title: "Starcatcher", Family: FamilyBenign, Role: RoleHelper,
		Qualities:   ChangesState | ActsOnOthers | Adapts,
		Description: "While ripe, it draws in stardust that would be wasted nearby, and gives it to the best crop beside it.",
		Pitch:       "Gives wasted stardust to the best crop beside it.",
		Trick:       "No stardust is out of its reach.",
		Try:         "Pop a rock low above an empty bed.",
		Duty:        Duty{"saves dust", "Stardust saved", "stardust"},
	},
	guest: true,
	plant: plantSpec{
		rules: func(r *Rules) *CropRules { return &r.Starcatcher.CropRules },
		reach: func(w *World, level int) Fix {
			if level == MaxLevel {
				return Px((Beds - 1) * BedWidth)
			}
			return Px(BedWidth * w.Rules.Starcatcher.Beds * w.Rules.Level(level).Vigour / 100)
		},
		does: func(w *World, level int) string {
			return fmt.Sprintf("Stardust that would be wasted within %s goes to the best crop beside it.", w.bedsInReach(KindStarcatcher, level))
		},
	},
	exhibit: scene{
		plants:  []planting{{bed: 7, kind: KindStarcatcher, ripe: true}, {bed: 8, kind: KindSunberry, ripe: true}},
		meteors: []flight{{kind: KindRock, from: 900, to: 660}},
	},
}

// catchDust returns the bed that a pinch feeds which lands on one: that bed, unless a starcatcher knows better.
func (w *World) catchDust(bed int) int {
	p, to := w.catcherOf(bed)
	if p == nil {
		return bed
	}
	w.emit(Event{Type: EventCatch, Kind: p.Kind, ID: p.ID, Pos: Vec{BedX(bed), impactY}, To: w.Plants[to].Crown(), Count: p.Bed})
	w.work(p.Bed, 1)
	return to
}

// catcherOf returns the starcatcher that would take a pinch from a bed, and the bed that it would give it to; or nil and NoBed.
func (w *World) catcherOf(bed int) (catcher *Plant, to int) {
	if w.WantsDust(&w.Plants[bed]) {
		return nil, NoBed
	}
	for i := range w.Plants {
		p := &w.Plants[i]
		if p.Kind != KindStarcatcher || p.State != Ripe || max(bed-i, i-bed) > w.ReachInBeds(p.Kind, p.Level) {
			continue
		}
		if to := w.bestCropNear(i, 1); to != NoBed {
			return p, to
		}
	}
	return nil, NoBed
}
