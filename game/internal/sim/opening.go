package sim

// dealStartingCards hands over the gardener, the town and the rungs, before the first day is forecast.
func (w *World) dealStartingCards() {
	w.Hand.take(Held{Card: w.Rules.Card(w.Options.Gardener)})
	w.Hand.take(Held{Card: w.town})
	for _, rung := range w.Rules.Rungs()[:w.Options.Rung] {
		w.Hand.take(Held{Card: rung})
	}
}

// Packets is the number of openings that a season offers.
const Packets = 3

// Packet is an opening: a crop for one more bed, and a first card.
type Packet struct {
	Seed *Kind
	Card *Card
}

// Packets returns the openings that the season offers, of which Options.Opening was taken.
func (w *World) Packets() (packets [Packets]Packet) {
	r := w.stream(0, streamPackets)
	crops := w.kindsWhere(func(t *Traits) bool { return t.Role == RoleCrop })
	stock := w.Rules.Pool.Cards.Where(func(c *Card) bool {
		return c.ForSale() && c.Rarity() == Common && c.Needs() == nil && !c.offeredIf.Given()
	})
	for i := range packets {
		packets[i] = Packet{draw(&r, crops), draw(&r, stock)}
		crops, stock = crops.Without(SetOf(packets[i].Seed)), stock.Without(SetOf(packets[i].Card))
	}
	return packets
}

const packetBed = Beds / 2

func (w *World) openKeptGarden() {
	switch {
	case w.Options.Mode == ModeSeason:
		w.Beds = w.Rules.Card(w.Options.Gardener).StartingBeds()
		packet := w.Packets()[w.Options.Opening]
		for i := range w.modify(statPacket, subject{}, 1) {
			w.Beds[packetBed-i] = Bed{Kind: packet.Seed, Level: bit(packet.Seed != nil)}
		}
		w.Hand.take(Held{Card: packet.Card})
	case w.Options.Daily:
		w.layOutDaily()
	}
	w.Today.Ration = w.Forecast.Ration
	w.rouseGarden()
	w.openGarden()
}

// layOutDaily plants a garden and deals a hand from the seed alone: two crops, and a guard and a helper among them.
func (w *World) layOutDaily() {
	r := w.stream(0, streamDaily)
	of := func(role Role) Set[*Kind] { return w.kindsWhere(func(t *Traits) bool { return t.Role == role }) }
	first := draw(&r, of(RoleCrop))
	second := draw(&r, of(RoleCrop).Without(SetOf(first)))
	row := [...]*Kind{draw(&r, of(RoleGuard)), first, draw(&r, of(RoleHelper)), second, first, w.Rules.Cast.Guard}
	left := r.Between(1, Beds-1-len(row))
	for i := range w.Rules.Daily.Seeds {
		place := i
		if i >= len(row) {
			place = r.Below(len(row))
		}
		if seed := row[place]; seed != nil {
			w.keep(seed, left+place)
		}
	}
	for range w.Rules.Daily.Cards {
		w.Hand.take(Held{Card: draw(&r, w.cardStock().Where(func(c *Card) bool { return !c.seasonal }))})
	}
	w.edition.forecast(w, w.Day)
}
