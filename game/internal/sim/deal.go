package sim

// history is what an undo needs: all that deals change, as it stood after the last reroll, and the deals made since.
type history struct {
	fruit  int
	city   City
	hand   Hand
	beds   [Beds]Bed
	plants [Beds]Plant
	market Market
	grafts int

	deals [48]Command
	count int
}

func (w *World) forgetDeals() {
	h := &w.history
	h.fruit, h.city, h.hand, h.beds, h.plants = w.Fruit, w.City, w.Hand, w.Beds, w.Plants
	h.market, h.grafts, h.count = w.Market, w.Grafts, 0
}

func (w *World) marketAllows(cmd Command) bool {
	item, bed := int(cmd.Item), int(cmd.Bed)
	if w.Price(cmd) > w.Fruit {
		return false
	}
	switch cmd.Choice {
	case ChooseBuy:
		if item >= Offers || !w.Market.Offers[item].ForSale() {
			return false
		}
		if o := &w.Market.Offers[item]; o.Seed != nil {
			return bed < Beds && w.Beds[bed].Takes(o.Seed) && w.Takes(o.Seed, bed)
		}
		return len(w.Hand.Slotted()) < w.Slots()
	case ChooseSell:
		return item < len(w.Hand.Slotted())
	case ChooseSwap:
		return item < Beds && bed < Beds && item != bed && w.fits(item, bed) && w.fits(bed, item)
	case ChooseGraftSeed:
		return item < Offers && w.Market.Offers[item].ForSale() && w.CanGraft(w.Market.Offers[item].Seed, bed)
	case ChooseGraftBed:
		return item < Beds && w.CanGraft(w.Beds[item].Kind, bed)
	case ChooseForecast:
		return item < len(w.Market.Tomorrows) && item != w.Market.Tomorrow && w.Market.Tomorrows[item].Weather != nil
	case ChooseAccept:
		return w.Market.Caller != nil && w.Suits(w.Market.Caller)
	case ChooseDecline:
		return w.Market.Caller != nil
	case ChooseHold:
		return item < Offers && w.Market.Offers[item].ForSale()
	case ChooseRepair:
		return w.City.Health < w.City.MaxHealth
	case ChooseUndo:
		return w.history.count > 0
	}
	return cmd.Choice == ChooseReroll
}

// fits reports whether the ground of a bed takes what another is kept for.
func (w *World) fits(from, to int) bool {
	return !w.Beds[from].Kept() || w.Takes(w.Beds[from].Kind, to)
}

// trade carries out a choice that the market allows.
func (w *World) trade(cmd Command) {
	switch h := &w.history; cmd.Choice {
	case ChooseHold:
		o := &w.Market.Offers[cmd.Item]
		o.Held = !o.Held
	case ChooseForecast:
		w.Market.Tomorrow = int(cmd.Item)
	case ChooseReroll:
		w.Fruit -= w.Price(cmd)
		w.Market.Rerolls++
		w.restockMarket()
	case ChooseUndo:
		w.undo()
	default:
		if h.count == len(h.deals) {
			w.forgetDeals()
		}
		h.deals[h.count] = cmd
		h.count++
		w.deal(cmd)
	}
	w.edition.forecast(w, w.Forecast.Day) // a card may bear on tomorrow
	w.emit(Event{Type: EventDeal, Pos: skyCentre, Count: int(cmd.Choice)})
}

// deal carries out a choice that can be undone.
func (w *World) deal(cmd Command) {
	price := w.Price(cmd)
	switch cmd.Choice {
	case ChooseBuy:
		o := &w.Market.Offers[cmd.Item]
		w.use(statPrice, subject{}, w.listPrice(o.Card))
		w.pay(price, o.Card)
		if o.Sold = true; o.Seed != nil {
			w.keep(o.Seed, int(cmd.Bed))
		}
		w.Hand.take(Held{Card: o.Card})
		w.Market.Bought += bit(w.edition.grafts && !o.Free)
	case ChooseGraftSeed, ChooseGraftBed:
		w.use(statGraftFee, subject{}, w.Rules.Graft.Fee)
		w.pay(price, nil)
		w.Grafts++
		w.graft(w.takeScion(cmd), int(cmd.Bed))
	case ChooseAccept:
		w.pay(price, nil)
		w.accept()
	case ChooseDecline:
		w.Market.Caller = nil
	case ChooseSell:
		w.Fruit -= price
		w.Hand.drop(w.Hand.Slotted()[cmd.Item].Card)
		for bed := range w.Plants { // the card may have let them hold more
			p := &w.Plants[bed]
			p.Dust = min(p.Dust, w.MostDust(p))
		}
	case ChooseSwap:
		w.swapBeds(int(cmd.Item), int(cmd.Bed))
	case ChooseRepair:
		w.pay(price, nil)
		w.repair(w.Rules.Market.MendHealth)
	}
}

// takeScion takes the seed off the stall, or leaves the bed wild, that a graft is made from.
func (w *World) takeScion(cmd Command) (scion *Kind) {
	if cmd.Choice == ChooseGraftSeed {
		o := &w.Market.Offers[cmd.Item]
		o.Sold = true
		w.Market.Bought++
		return o.Seed
	}
	scion, w.Beds[cmd.Item], w.Plants[cmd.Item] = w.Beds[cmd.Item].Kind, Bed{}, Plant{}
	return scion
}

// undo goes back to the last reroll, and makes every deal since again but the last, unheard.
func (w *World) undo() {
	h := &w.history
	w.Fruit, w.City, w.Hand, w.Beds, w.Plants = h.fruit, h.city, h.hand, h.beds, h.plants
	w.Grafts, w.Market.Bought, w.Market.Caller = h.grafts, h.market.Bought, h.market.Caller
	for i := range w.Market.Offers {
		w.Market.Offers[i].Sold = h.market.Offers[i].Sold
	}
	h.count--
	for _, cmd := range h.deals[:h.count] {
		w.deal(cmd)
	}
	w.Events = w.Events[:0]
}
