package sim

// Allows reports whether a command's choice can be made now.
func (w *World) Allows(cmd Command) bool {
	shopping := w.Phase == PhaseShop
	switch cmd.Choice {
	case ChooseNextDay:
		return shopping
	case ChooseEndless:
		return w.Phase == PhaseWon
	case ChooseRetire:
		return w.Phase == PhaseWon || shopping && w.Won()
	}
	return shopping && w.edition.allows(w, cmd)
}

func (w *World) choose(cmd Command) {
	switch cmd.Choice {
	case ChooseNextDay, ChooseEndless:
		w.nextStage()
	case ChooseRetire:
		w.end()
	default:
		w.edition.buy(w, cmd)
	}
}

func (w *World) pay(fruit int, card *Card) {
	w.Fruit -= fruit
	w.emit(Event{Type: EventBuy, Card: card, Pos: skyCentre, Amount: fruit})
}

// Grant hands over a card for nothing, to try it or to measure what it is worth.
func (w *World) Grant(card *Card) {
	if card.Suit() >= SuitCaller {
		w.Hand.keep(card)
	} else {
		w.Hand.take(Held{Card: card})
	}
	w.forgetDeals()
	w.Tampered = true
}

// GrantScion is Grant for a graft, where the bed can take it.
func (w *World) GrantScion(scion *Kind, bed int) {
	if w.CanGraft(scion, bed) {
		w.graft(scion, bed)
		w.forgetDeals()
		w.Tampered = true
	}
}

// GrantSeed is Grant for a seed.
func (w *World) GrantSeed(seed *Kind, bed int) {
	w.keep(seed, bed)
	w.forgetDeals()
	w.Tampered = true
}
