package bot

import (
	"slices"

	"duskbloom/game/internal/sim"
)

// next returns a strategy's next choice of a night.
func (s *Strategy) next(w *sim.World) sim.Command {
	mends := func(below int) bool { return 100*w.City.Health < below*w.City.MaxHealth && w.Allows(mend) }
	if mends(s.MendFirst) {
		return mend
	}
	if w.Allows(accept) && slices.Contains(s.Accepts, w.Market.Caller.Name) {
		return accept
	}
	for place := range s.Wants {
		if cmd, ok := s.pursue(w, place); ok && w.Allows(cmd) {
			return cmd
		}
	}
	reroll := sim.Command{Choice: sim.ChooseReroll}
	switch {
	case w.Market.Rerolls < s.Rerolls && w.Fruit >= w.Price(reroll)+s.RerollAbove && w.Allows(reroll):
		return reroll
	case mends(s.MendLast):
		return mend
	case w.Allows(takeHardDay) && thriving(w, s.HardHarvest, s.HardHealth) && slices.Contains(s.HardDays, w.Market.Tomorrows[sim.HardDay].Weather.Name):
		return takeHardDay
	}
	return sim.Command{Choice: sim.ChooseNextDay}
}

// pursue returns the first step towards a want, if it is on the stall and not yet met.
func (s *Strategy) pursue(w *sim.World, place int) (cmd sim.Command, ok bool) {
	want := s.Wants[place]
	for item, o := range &w.Market.Offers {
		buy, bed := sim.Command{Choice: sim.ChooseBuy, Item: uint8(item)}, sim.NoBed
		switch {
		case !o.ForSale():
		case o.Card != nil:
			if o.Card.Name == want.Card {
				return s.makeRoom(w, buy, place)
			}
		case o.Seed.Name == want.Raise:
			bed = bedToRaise(w, o.Seed)
		case o.Seed.Name == want.Graft:
			buy.Choice, bed = sim.ChooseGraftSeed, s.stockFor(w, place)
		case o.Seed.Name == want.Plant && bedsOf(w, o.Seed) < timesPlanted(s.Wants[:place+1], o.Seed):
			bed = s.bedNear(w, o.Seed, want.Bed-1)
		}
		if bed != sim.NoBed {
			buy.Bed = uint8(bed)
			return buy, true
		}
	}
	return cmd, false
}

// makeRoom returns the purchase of a card or, with a full hand, the sale that makes room for it.
func (s *Strategy) makeRoom(w *sim.World, buy sim.Command, place int) (cmd sim.Command, ok bool) {
	hand := w.Hand.Slotted()
	if len(hand) < w.Slots() {
		return buy, true
	}
	sell, worst := sim.Command{Choice: sim.ChooseSell}, 0
	for i, held := range hand {
		rank := slices.Index(s.Wants, Want{Card: held.Card.Name})
		if rank < 0 {
			rank = len(s.Wants)
		}
		if rank > worst {
			sell.Item, worst = uint8(i), rank
		}
	}
	return sell, worst >= place+max(1, s.SellGap) && w.Price(buy)+w.Price(sell) <= w.Fruit
}

// stockFor returns the highest bed for a wanted graft, or NoBed. It replaces only a scion that it does not want there.
func (s *Strategy) stockFor(w *sim.World, place int) int {
	stock, want := sim.NoBed, s.Wants[place]
	for bed, b := range &w.Beds {
		if b.Kind.String() == want.Onto && (stock == sim.NoBed || b.Level > w.Beds[stock].Level) &&
			(b.Scion == nil || !slices.Contains(s.Wants, Want{Graft: b.Scion.Name, Onto: want.Onto})) {
			stock = bed
		}
	}
	return stock
}

// Opening returns the packet whose seed and card the strategy wants most.
func (s *Strategy) Opening(packets [sim.Packets]sim.Packet) (best int) {
	rank := func(p sim.Packet) int {
		place := func(test func(Want) bool) int {
			return slices.IndexFunc(append(slices.Clip(s.Wants), Want{}), func(w Want) bool { return w == Want{} || test(w) })
		}
		return place(func(w Want) bool { return w.Card == p.Card.String() }) +
			2*place(func(w Want) bool { return w.Plant == p.Seed.String() || w.Raise == p.Seed.String() })
	}
	for i, p := range packets {
		if rank(p) < rank(packets[best]) {
			best = i
		}
	}
	return best
}

// bedToRaise returns the highest bed of a kind that can still rise, or NoBed.
func bedToRaise(w *sim.World, seed *sim.Kind) int {
	raise := sim.NoBed
	for bed, b := range &w.Beds {
		if b.Kind == seed && b.Takes(seed) && (raise == sim.NoBed || b.Level > w.Beds[raise].Level) {
			raise = bed
		}
	}
	return raise
}

// bedNear returns the nearest wild bed, or else the nearest of a kind that the strategy does not plant, or NoBed.
func (s *Strategy) bedNear(w *sim.World, seed *sim.Kind, wanted int) int {
	best, least := sim.NoBed, 0
	for bed, b := range &w.Beds {
		cost := max(bed-wanted, wanted-bed) + b.Level*sim.Beds
		if (!b.Kept() || timesPlanted(s.Wants, b.Kind) == 0) && (best == sim.NoBed || cost < least) && w.Takes(seed, bed) {
			best, least = bed, cost
		}
	}
	return best
}

func bedsOf(w *sim.World, kind *sim.Kind) (n int) {
	for _, b := range &w.Beds {
		if b.Kind == kind {
			n++
		}
	}
	return n
}

func timesPlanted(wants []Want, kind *sim.Kind) (n int) {
	for _, want := range wants {
		if want.Plant == kind.Name {
			n++
		}
	}
	return n
}
