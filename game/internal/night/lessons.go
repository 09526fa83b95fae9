package night

import (
	"slices"

	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// A lesson is a line of advice, and the run of spots that it is about.
type lesson struct {
	text         text.Message
	first, count spot
}

// lessons are taught as the first season comes to them. The first that is due is shown, until it has been acted on.
var lessons = []struct {
	lesson
	due func(r reader) bool
}{
	{lesson{"The ration grows every day. Buy a seed: its bed regrows it all season", atOffer, sim.SeedOffers},
		func(r reader) bool {
			return r.w.Day == 1 && !r.bought(0, sim.SeedOffers) && r.affords(0, sim.SeedOffers)
		}},
	{lesson{"Cards make the whole garden pay more. Point at one to see which beds", atOffer + sim.SeedOffers, cardOffers},
		func(r reader) bool {
			return r.w.Day == 1 && !r.bought(sim.SeedOffers, cardOffers) && r.affords(sim.SeedOffers, cardOffers)
		}},
	{lesson{"The city is hurt, and damage carries over. Mend it", atMend, 1},
		func(r reader) bool { return 2*r.health < r.maxHealth && r.entries[atMend].refusal == "" }},
	{lesson{"The city went hungry. Plant a crop, or raise one that you have", atOffer, 1},
		func(r reader) bool { return r.w.Today.Hunger > r.w.Today.Struck && r.affords(0, 1) }},
	{lesson{"Meteors struck the city today. Plant a guard to defend it", atOffer + 1, 1},
		func(r reader) bool {
			today := &r.w.Today
			return r.w.Day >= 2 && today.Struck > 0 && today.Struck >= today.Hunger && r.kept(sim.RoleGuard) == 0 && r.affords(1, 1)
		}},
	{lesson{"The same seed again raises its bed a level. Level 3 learns a trick", atOffer, sim.SeedOffers},
		func(r reader) bool {
			raised := slices.ContainsFunc(r.beds[:], func(b bed) bool { return b.level > 1 })
			return !raised && r.affords(0, sim.SeedOffers) && slices.ContainsFunc(r.offers[:], func(o offer) bool { return o.raises > 0 })
		}},
	{lesson{"A boss comes tomorrow. Spend with its weakness in mind", atBoss, 1},
		func(r reader) bool { return r.bosses[0].tomorrow }},
	{lesson{"Your slots are full. Press a card of yours twice to sell it", atSlot, slotCount},
		func(r reader) bool { return r.w.Day < r.w.SeasonDays() && len(r.w.Hand.Slotted()) == r.w.Slots() }},
	{lesson{"Neighbours matter. Press one bed and then another to swap them, for free", atBed, sim.Beds},
		func(r reader) bool { return r.w.Day == 2 && r.kept(sim.NoRole) < sim.Beds-1 }},
	{lesson{"Hold an offer by its peg to keep it for tomorrow. Saved fruit earns more", atPeg, offerCount},
		func(r reader) bool {
			return r.w.Day == 1 && !slices.ContainsFunc(r.offers[:], func(o offer) bool { return o.held })
		}},
	{lesson{"When you are ready, begin the next day", atNextDay, 1}, func(r reader) bool { return r.w.Day == 1 }},
}

const cardOffers = offerCount - sim.SeedOffers

func teach(w *sim.World, s *model) lesson {
	for _, l := range lessons {
		if l.due(reader{s, w}) {
			return l.lesson
		}
	}
	return lesson{}
}

// bought reports whether any of a run of offers has been bought.
func (r reader) bought(first, count int) bool {
	return slices.ContainsFunc(r.w.Market.Offers[first:first+count], func(o sim.Offer) bool { return o.Sold })
}

// affords reports whether any of a run of offers could be.
func (r reader) affords(first, count spot) bool {
	return slices.ContainsFunc(r.entries[atOffer+first:][:count], func(e entry) bool { return e.verb != "" && e.refusal == "" })
}

func (r reader) kept(role sim.Role) (n int) {
	for i := range r.beds {
		if r.beds[i].kind.Role() == role {
			n++
		}
	}
	return n
}
