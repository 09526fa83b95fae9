package sim

type herbivoreRules struct {
	ParasiteRules
	Beds int `rule:"n 1 9 Beds in reach to each side"`
}

var herbivore = kindSpec{
	Info: Info{
		Name: "herbivore", Title: "Herbivore", Family: FamilyParasite,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer | Adapts,
		Description: "Grows by eating a plant nearby every few seconds, weeds included, and starves when there is none. Pays well when fully grown.",
		Try:         "Let it feed, then pull it up.",
	},
	day:   1,
	plant: plantSpec{parasite: func(r *Rules) *ParasiteRules { return &r.Herbivore.ParasiteRules }, alive: graze},
	exhibit: scene{plants: []planting{
		{bed: 5, kind: KindSunberry, ripe: true}, {bed: 7, kind: KindHerbivore}, {bed: 6, kind: KindWeed},
		{bed: 9, kind: KindSunberry},
	}},
}

// BiteWarning is how long before a meal a herbivore shows which plant it wants.
const BiteWarning = 3 * Second / 2

// graze eats once a stage, just before the lifecycle lets the herbivore grow, and as often once it is grown.
func graze(w *World, p *Plant) {
	w.tell(grazing, p.occasion())
	meal := max(1, w.Rules.Herbivore.Grow)
	if p.Rest = meal - 1 - p.Since%meal; p.Rest > BiteWarning {
		return
	}
	prey := choosePrey(w, p)
	switch {
	case p.Rest > 0:
	case p.Fed:
		p.Fed = false
	case prey == nil:
		w.wilt(p)
	default:
		w.emit(Event{Type: EventEat, Kind: p.Kind, Other: prey.Kind, ID: p.ID, Pos: p.Pos(), To: prey.Pos()})
		*prey, p.Target = Plant{}, 0
	}
}

// choosePrey keeps to the plant already chosen while it lives, and else picks one in reach at random.
func choosePrey(w *World, eater *Plant) (prey *Plant) {
	plants, choices := w.near(eater.Bed, w.Rules.Herbivore.Beds), 0
	for i := range plants {
		p := &plants[i]
		if p == eater || !p.Alive() || eater.Fed {
			continue
		}
		if p.ID == eater.Target {
			return p
		}
		if choices++; w.life.Below(choices) == 0 {
			prey = p
		}
	}
	if eater.Target = 0; prey != nil {
		eater.Target = prey.ID
	}
	return prey
}
