package sim

// Gardeners returns the gardeners, the first one first. The slice is shared.
func Gardeners() []Card { return ofSuit[SuitGardener] }

// Rungs returns the ladder's rules from the first rung up. Each rung has those below it too. The slice is shared.
func Rungs() []Card { return ofSuit[SuitRung] }

// ParseGardener returns the gardener of that name.
func ParseGardener(name string) (Card, error) {
	var names []string
	for _, c := range Gardeners() {
		names = append(names, c.String())
	}
	i, err := parse[uint8]("gardener", names, name)
	return Gardeners()[i], err
}

// StartingBeds returns the beds that a gardener begins a season with.
func (c Card) StartingBeds() [Beds]Bed { return cards[c].beds }

// dealStartingCards hands over the gardener and the rungs, before the first day is forecast.
func (w *World) dealStartingCards() {
	w.Hand.take(Held{Card: w.Options.Gardener})
	for _, rung := range Rungs()[:w.Options.Rung] {
		w.Hand.take(Held{Card: rung})
	}
}

// Packets is the number of openings that a season offers.
const Packets = 3

// Packet is an opening: a crop for one more bed, and a first card.
type Packet struct {
	Seed Kind
	Card Card
}

// Packets returns the openings that the season offers, of which Options.Opening was taken.
func (w *World) Packets() (packets [Packets]Packet) {
	r := w.stream(0, streamPackets)
	crops := w.kindsWhere(func(s *kindSpec) bool { return s.Role == RoleCrop })
	stock := w.Rules.Pool.Cards.Where(func(c Card) bool { return c.ForSale() && c.Rarity() == Common && c.Needs() == NoKind })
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
		w.Beds = w.Options.Gardener.StartingBeds()
		packet := w.Packets()[w.Options.Opening]
		for i := range w.bend(statPacket, occasion{}, 1) {
			w.Beds[packetBed-i] = Bed{Kind: packet.Seed, Level: bit(packet.Seed != NoKind)}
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
	of := func(role Role) Set[Kind] { return w.kindsWhere(func(s *kindSpec) bool { return s.Role == role }) }
	first := draw(&r, of(RoleCrop))
	second := draw(&r, of(RoleCrop).Without(SetOf(first)))
	row := [...]Kind{draw(&r, of(RoleGuard)), first, draw(&r, of(RoleHelper)), second, first, KindSpitter}
	left := r.Between(1, Beds-1-len(row))
	for i := range w.Rules.Daily.Seeds {
		place := i
		if i >= len(row) {
			place = r.Below(len(row))
		}
		if seed := row[place]; seed != NoKind {
			w.keep(seed, left+place)
		}
	}
	for range w.Rules.Daily.Cards {
		w.Hand.take(Held{Card: draw(&r, w.cardStock().Where(func(c Card) bool { return !cards[c].seasonal }))})
	}
	w.Forecast = w.edition.forecast(w, w.Day)
}
