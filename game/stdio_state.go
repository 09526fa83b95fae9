package game

import (
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
)

// stateLine is what a player is told before each answer. Its fields may be added to, never renamed.
type stateLine struct {
	Screen string `json:"screen"` // "play" or "shop"
	roundState
	Packets   []packet   `json:"packets,omitempty"`
	Tomorrow  *tomorrow  `json:"tomorrow,omitempty"`
	Forecasts []tomorrow `json:"forecasts,omitempty"` // the plain day and the hard one
	Caller    *caller    `json:"caller,omitempty"`
	Choices   []choice   `json:"choices,omitempty"`
}

type packet struct {
	Seed *sim.Kind `json:"seed,omitempty"`
	Card *sim.Card `json:"card,omitempty"`
}

type tomorrow struct {
	Ration  int       `json:"ration"`
	Weather string    `json:"weather"`
	Boss    *sim.Kind `json:"boss,omitempty"`
	Prize   sim.Prize `json:"prize,omitzero"`
}

func tomorrowOf(f sim.Forecast, prize sim.Prize) tomorrow {
	return tomorrow{f.Ration, f.Weather.String(), f.Boss, prize}
}

type caller struct {
	Name    string `json:"name"`
	Bargain string `json:"bargain"`
	Price   int    `json:"price"`
}

// choice is something that can be done between days.
type choice struct {
	Do    string `json:"do"`
	Name  string `json:"name,omitempty"`
	Role  string `json:"role,omitempty"`
	Bed   *int   `json:"bed,omitempty"`
	With  *int   `json:"with,omitempty"` // the other bed of a swap, or the one that a graft gives up
	Price *int   `json:"price,omitempty"`

	command sim.Command
}

func (g *remoteGame) state() stateLine {
	w, sights := g.World, &g.pilot.Sights
	if w.Phase != sim.PhasePlaying {
		return nightState(w)
	}
	var aim *point
	var hovered sim.ID
	if sights.Active() {
		aim = &point{int(sights.At.X), int(sights.At.Y)}
		hovered = w.Pick(aim.X, aim.Y, 0).ID
	}
	line := stateLine{Screen: "play", roundState: stateOf(w, hovered)}
	if line.Sights = aim; !g.answered && w.Options.Gardener != "" {
		for _, p := range w.Packets() {
			line.Packets = append(line.Packets, packet(p))
		}
	}
	return line
}

func nightState(w *sim.World) stateLine {
	m := &w.Market
	line := stateLine{Screen: "shop", roundState: stateOf(w, 0), Tomorrow: new(tomorrowOf(w.Forecast, m.Tomorrows[m.Tomorrow].Prize)), Choices: choicesOf(w)}
	for i, offered := range m.Tomorrows {
		if offered.Weather != nil && w.Phase == sim.PhaseShop {
			line.Forecasts = append(line.Forecasts, tomorrowOf(w.Outlook(i), offered.Prize))
		}
	}
	if m.Caller != nil && w.Phase == sim.PhaseShop {
		line.Caller = &caller{m.Caller.Name, describe.Bargain(m.Caller, w.Rules), w.Price(sim.Command{Choice: sim.ChooseAccept})}
	}
	return line
}

// choicesOf lists what the rules allow between days. The first is always "next", which moves the season on.
func choicesOf(w *sim.World) []choice {
	list := choiceList{world: w}
	if w.Phase == sim.PhaseWon {
		list.add(choice{Do: "next"}, sim.ChooseRetire, 0, 0)
		list.add(choice{Do: "endless"}, sim.ChooseEndless, 0, 0)
		return list.choices
	}
	list.add(choice{Do: "next"}, sim.ChooseNextDay, 0, 0)
	list.add(choice{Do: "finish"}, sim.ChooseRetire, 0, 0)
	if w.Market.Open() {
		list.addMarket()
	} else {
		list.addStall()
	}
	return list.choices
}

type choiceList struct {
	world   *sim.World
	choices []choice
}

// add lists a choice if the rules allow it.
func (l *choiceList) add(c choice, what sim.Choice, item, bed int) {
	if c.command = (sim.Command{Choice: what, Item: uint8(item), Bed: uint8(bed)}); l.world.Allows(c.command) {
		l.choices = append(l.choices, c)
	}
}

// addPriced is add for a choice that has a price at the market.
func (l *choiceList) addPriced(c choice, what sim.Choice, item, bed int) {
	c.Price = new(l.world.Price(sim.Command{Choice: what, Item: uint8(item), Bed: uint8(bed)}))
	l.add(c, what, item, bed)
}

func (l *choiceList) addStall() {
	stall := &l.world.Shop
	for i, card := range stall.Offers {
		l.add(choice{Do: "buy", Name: card.String(), Role: "card", Price: new(stall.CardPrice)}, sim.ChooseCard0+sim.Choice(i), 0, 0)
	}
	l.add(choice{Do: "mend", Price: new(stall.RepairPrice)}, sim.ChooseRepair, 0, 0)
}

func (l *choiceList) addMarket() {
	w := l.world
	for i, offer := range w.Market.Offers {
		c := choice{Do: "buy", Name: offer.Card.String(), Role: "card"}
		if offer.Seed == nil {
			l.addPriced(c, sim.ChooseBuy, i, 0)
		} else {
			c.Name, c.Role = offer.Seed.String(), offer.Seed.Role().String()
			for bed := range sim.Beds {
				c.Bed = new(bed)
				l.addPriced(c, sim.ChooseBuy, i, bed)
			}
		}
		hold := choice{Do: "hold", Name: c.Name, Role: c.Role}
		if offer.Held {
			hold.Do = "release"
		}
		l.add(hold, sim.ChooseHold, i, 0)
	}
	l.addPriced(choice{Do: "mend"}, sim.ChooseRepair, 0, 0)
	l.addPriced(choice{Do: "reroll"}, sim.ChooseReroll, 0, 0)
	for i, held := range w.Hand.Slotted() {
		l.addPriced(choice{Do: "sell", Name: held.Card.String(), Role: "card"}, sim.ChooseSell, i, 0)
	}
	for bed := range sim.Beds {
		for with := bed + 1; with < sim.Beds; with++ {
			l.add(choice{Do: "swap", Bed: new(bed), With: new(with)}, sim.ChooseSwap, bed, with)
		}
	}
	l.addGrafts()
	for i, offered := range w.Market.Tomorrows {
		if offered.Weather != nil {
			l.add(choice{Do: "forecast", Name: offered.Weather.Name}, sim.ChooseForecast, i, 0)
		}
	}
	l.addPriced(choice{Do: "accept", Name: w.Market.Caller.String()}, sim.ChooseAccept, 0, 0)
	l.add(choice{Do: "decline", Name: w.Market.Caller.String()}, sim.ChooseDecline, 0, 0)
	l.add(choice{Do: "undo"}, sim.ChooseUndo, 0, 0)
}

// addGrafts lists each seed on the stall, and then each bed's own plant, as a scion for each stock.
func (l *choiceList) addGrafts() {
	onto := func(scion *sim.Kind, with *int, what sim.Choice, item int) {
		for bed := 0; scion != nil && bed < sim.Beds; bed++ {
			l.addPriced(choice{Do: "graft", Name: scion.Name, Role: scion.Role().String(), Bed: new(bed), With: with}, what, item, bed)
		}
	}
	for i, offer := range l.world.Market.Offers {
		onto(offer.Seed, nil, sim.ChooseGraftSeed, i)
	}
	for from := range sim.Beds {
		onto(l.world.Beds[from].Kind, new(from), sim.ChooseGraftBed, from)
	}
}
