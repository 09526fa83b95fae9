package sim

// These are trials on a copy of a world, for telling the player what a card would do. No rule asks.

// FactorWith is [World.Factor] for a card, if the hand were that card and some others.
func (w *World) FactorWith(card *Card, others ...*Card) int {
	trial := *w // a formula only reads
	trial.Hand = Hand{}
	trial.Hand.take(Held{Card: card})
	for _, other := range others {
		trial.Hand.take(Held{Card: other})
	}
	return trial.Factor(&trial.Hand.held[0])
}

// IdleOn reports whether a bed's crop would never set a card off, although it would at another level or without
// one of the cards in hand. If that is the reason, it returns that card.
//
// A card that acts in neither case is waiting for something else, such as a meteor, and is not called idle.
func (w *World) IdleOn(card *Card, bed *Bed) (idle bool, because *Card) {
	if bed.Kind.Role() != RoleCrop || !card.ForSale() || !card.Touches(bed) || w.actsOn(card, bed.Kind, bed.Level, nil) {
		return false, nil
	}
	for _, held := range w.Hand.All() {
		if held.Card != card && w.actsOn(card, bed.Kind, bed.Level, held.Card) {
			return true, held.Card
		}
	}
	for level := 1; level <= MaxLevel; level++ {
		if level != bed.Level && w.actsOn(card, bed.Kind, level, nil) {
			return true, nil
		}
	}
	return false, nil
}

// actsOn takes one crop through its life, alone in the garden and without one card of the hand, and reports whether
// a card acts. The crop is watered by hand, filled with stardust, left ripe for as long as it lasts, and picked.
// Then a day dawns.
func (w *World) actsOn(card *Card, crop *Kind, level int, without *Card) bool {
	t := *w
	t.Meteors, t.Creatures, t.Shots, t.Dust, t.Events = nil, nil, nil, nil, nil // so that it writes to nothing shared
	t.Phase, t.Clock, t.Gardener.Boosted = PhasePlaying, t.Length/2, false
	t.Beds, t.Plants = [Beds]Bed{{Kind: crop, Level: level}}, [Beds]Plant{}
	t.Hand.drop(without)
	t.Hand.drop(card)
	t.Hand.take(Held{Card: card})
	held, p := t.Hand.Find(card.Name), &t.Plants[0]
	if t.sproutKept(0); held == nil || !p.Alive() {
		return false
	}
	for left := p.Stages; left > 0 && p.Alive() && p.State != Ripe; left-- {
		if p.State == Thirsty {
			t.pour(p)
		}
		if p.State == Growing {
			t.finishStage(p)
		}
	}
	if p.State == Ripe {
		p.Dust = t.MostDust(p)
	}
	for left := p.Span; left > 0 && card.global.hooks.has(onRipe) && p.State == Ripe && held.Today.Acts == 0; left-- {
		t.Events, t.triggers = t.Events[:0], 0
		t.age(p)
	}
	if p.State == Ripe {
		t.harvest(p)
	}
	t.rouseGarden()
	return held.Today.Acts > 0
}
