package sim

import "fmt"

type parasolRules struct {
	CropRules
	Cover  Fix   `rule:"px 0 640 Cover to each side"`
	Fold   Ticks `rule:"s 0.1 60 Folded after a bounce for"`
	Bounce Fix   `rule:"px/s 50 1000"`
}

var parasol = kindSpec{
	Info: Info{
		Name: "parasol", Title: "Parasol", Family: FamilyBenign, Role: RoleGuard,
		Qualities:   ChangesState | ActsOnOthers | AnswersPlayer,
		Description: "While ripe, it bounces a meteor back into the sky, then folds for a while.",
		Pitch:       "Bounces meteors back into the sky.",
		Trick:       "It never folds.",
		Try:         "Let a rock fall on it.",
		Duty:        Duty{"deflects rocks", "Meteors bounced", "bounced"},
	},
	day: 2, guest: true,
	plant: plantSpec{
		rules:  func(r *Rules) *CropRules { return &r.Parasol.CropRules },
		rare:   true,
		staple: true,
		ripe:   bounce,
		reach:  func(w *World, _ int) Fix { return Fix(w.bend(statReach, occasion{}, int(w.Rules.Parasol.Cover))) },
		does: func(w *World, level int) string {
			text := fmt.Sprintf("Bounces any meteor that falls within %s", w.bedsInReach(KindParasol, level))
			if level < MaxLevel {
				text += ", then folds for " + w.restInWords(level, w.Rules.Parasol.Fold)
			}
			return text + "."
		},
	},
	exhibit: scene{
		plants:  []planting{{bed: 6, kind: KindParasol, ripe: true}, {bed: 8, kind: KindParasol}},
		meteors: []flight{{kind: KindRock, from: 700, to: 850}},
	},
}

const canopyY = (RootY - PlantHeight - 10) * Pixel

func bounce(w *World, p *Plant) {
	rules := &w.Rules.Parasol
	for i := 0; i < len(w.Meteors) && p.Rest == 0; i++ {
		m := &w.Meteors[i]
		if m.Pos.Y >= canopyY && m.State != Bounced && w.exposed(m) && p.Pos().To(m.Pos).X.Abs() <= w.Reach(p.Kind, p.Level) {
			m.State, m.Bed, m.cruise.Y = Bounced, NoBed, -rules.Bounce
			if p.Level < MaxLevel {
				p.Rest = w.rested(p, rules.Fold)
			}
			w.use(statReach, p.occasion(), int(rules.Cover))
			e := p.event(EventBounce)
			e.Other, e.To = m.Kind, m.Pos
			w.emit(e)
			w.guard(p.Kind, p.Bed, m)
		}
	}
}

// rise sees a bounced meteor out of the sky.
func (w *World) rise(m *Meteor) {
	if w.tell(rising, m.occasion()); !m.gone && m.Pos.Y < -m.Radius {
		w.remove(m)
	}
}
