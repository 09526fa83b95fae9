package night

import (
	"slices"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/faces"
)

// stallkeeper is the character who gives the advice, from edition 3.
const stallkeeper = "odo"

// advice is a line or two, and the spots that it is about.
type advice struct {
	text  string
	about spots
	mood  faces.Mood
}

// A lesson is due while it is about something. Edition 2 has it in plain words, and later ones in the stallkeeper's.
// One with no words for an edition is not taught there.
type lesson struct {
	plain, spoken text.Message
	mood          faces.Mood
	about         func(r reader) spots
}

// lessons are taught as the first season comes to them. The first that is due is shown, until it has been acted on.
var lessons = []lesson{
	{
		plain:  "The ration grows every day. Buy a seed: it grows back all season",
		spoken: "Evening! Odo's the name. The city eats more every day, so buy a seed. It grows back all season.", mood: faces.Glad,
		about: func(r reader) spots { return only(r.w.Day == 1 && !r.bought(seeds), r.affordable(seeds)) },
	},
	{
		spoken: "Hungry folk move out, and they stay out. Plant a crop, or upgrade one of yours.", mood: faces.Worried,
		about: func(r reader) spots {
			return only(r.hungry && !r.bought(r.seedsOf(sim.RoleCrop)), r.affordable(r.seedsOf(sim.RoleCrop)))
		},
	},
	{
		spoken: "Those were roofs, this morning. Plant a guard, and let it do some of the shooting.", mood: faces.Worried,
		about: reader.guardToPlant,
	},
	{
		spoken: "Now for my favourite. Put that seed on the glowing plant, and see what a graft would do.", mood: faces.Glad,
		about: reader.firstGraft,
	},
	{
		plain:  "Cards make the whole garden pay more. Point at one to see which beds",
		spoken: "Cards bend the rules, and nobody has stopped me yet. Point at one to see which beds it helps.",
		about: func(r reader) spots {
			return only((r.w.Day == 1 || r.grafting && len(r.w.Hand.Slotted()) < 2) && !r.bought(cardOffers), r.affordable(cardOffers))
		},
	},
	{
		plain:  "The city is hurt, and damage carries over. Mend it",
		spoken: "I can see stars through the town hall. Damage carries over, so mend the city.", mood: faces.Worried,
		about: func(r reader) spots { return only(2*r.health < r.maxHealth, r.affordable(1<<atMend)) },
	},
	{
		plain: "The city went hungry. Plant a crop, or upgrade one of yours",
		about: func(r reader) spots { return only(r.w.Today.Hunger > r.w.Today.Struck, r.affordable(1<<atOffer)) },
	},
	{
		plain: "Meteors struck the city today. Plant a guard to defend it",
		about: func(r reader) spots {
			return only(r.w.Day >= 2 && r.w.Today.Struck >= r.w.Today.Hunger, r.guardToPlant())
		},
	},
	{
		plain:  "The same seed again upgrades its bed. Level 3 learns a trick",
		spoken: "You grow that one already. The same seed again upgrades it, and level 3 learns a trick.",
		about: func(r reader) spots {
			raised := slices.ContainsFunc(r.beds[:], func(b bed) bool { return b.level > 1 })
			return only(!raised, r.affordable(r.offersWhere(func(_ *sim.Offer, i int) bool { return r.offers[i].raises > 0 })))
		},
	},
	{
		plain:  "A boss comes tomorrow. Buy things that help to beat it",
		spoken: "Something large is due tomorrow. Point at it to learn its weakness. I shall be under the counter.", mood: faces.Worried,
		about: func(r reader) spots {
			return only(r.bosses[0].tomorrow, 1<<atBoss) | only(r.grafting && r.bosses[1].tomorrow, 1<<(atBoss+1))
		},
	},
	{
		plain:  "Your slots are full. Press a card of yours twice to sell it",
		spoken: "Pockets full? Press a card of yours twice, and I will buy it back. For less, naturally.",
		about: func(r reader) spots {
			return only(r.w.Day < r.w.SeasonDays() && len(r.w.Hand.Slotted()) == r.w.Slots(), r.affordable(run(atSlot, slotCount)))
		},
	},
	{
		spoken: "Choose tomorrow's weather, then press Next day. The hard day pays a prize, if you feed the city.",
		about: func(r reader) spots {
			return only(r.w.Day <= 2 && !r.w.Today.Hard && r.rest == atForecast+sim.PlainDay, run(atForecast, forecastCount))
		},
	},
	{
		spoken: "The hard one! I like you. Press Next day when you are ready.", mood: faces.Glad,
		about: func(r reader) spots {
			return only(r.w.Day <= 2 && !r.w.Today.Hard && r.rest == atForecast+sim.HardDay, 1<<atNextDay)
		},
	},
	{
		plain: "Neighbours matter. Press one bed and then another to swap them, for free",
		about: func(r reader) spots {
			return only(r.w.Day == 2 && r.kept(sim.NoRole) < sim.Beds-1, run(atBed, sim.Beds))
		},
	},
	{
		plain: "Press an offer's peg to keep it for tomorrow. Saved pearls earn more",
		about: func(r reader) spots {
			return only(r.w.Day == 1 && !slices.ContainsFunc(r.offers[:], func(o offer) bool { return o.held }), run(atPeg, offerCount))
		},
	},
	{
		plain: "When you are ready, begin the next day", spoken: "That will do nicely. Press Next day when you are ready.", mood: faces.Glad,
		about: func(r reader) spots { return only(r.w.Day == 1, 1<<atNextDay) },
	},
}

var seeds, cardOffers = run(atOffer, sim.SeedOffers), run(atOffer+sim.SeedOffers, offerCount-sim.SeedOffers)

// teach returns the lesson that is due with nothing in hand.
func (r reader) teach() advice {
	if r.w.Level() != nil {
		return r.teachLevel()
	}
	for _, l := range lessons {
		line := l.plain
		if r.grafting {
			line = l.spoken
		}
		if line == "" {
			continue
		}
		if about := l.about(r); about != 0 {
			return advice{line.String(), about, l.mood}
		}
	}
	return advice{}
}

// readNews has the stallkeeper tell everyone, taught or not, what came of a hard day or a hungry one.
func (r reader) readNews() {
	today, won := &r.w.Today, r.w.Market.Won
	emptied := text.Plural{"Not enough food, so {count} district has packed up and left.", "Not enough food, so {count} districts have packed up and left."}
	switch prize := r.offersWhere(func(o *sim.Offer, _ int) bool { return o.Free && o.ForSale() && o.Card == won.Card }); {
	case today.Emptied > 0:
		r.news = advice{text.Sentences(emptied.Format(today.Emptied), text.If(today.Hard, "No prize either, I am afraid.")), 1 << atTown, faces.Sad}
	case prize != 0:
		r.news = advice{text.Format("A hard day, and everyone fed! {card} is your prize. Take it from my stall.", text.Msg("card", describe.CardTitle(won.Card))), prize, faces.Glad}
	case won.Fruit > 0:
		line := text.Plural{"A hard day, and everyone fed! Your prize is {count} pearl. I only bit it a little.", "A hard day, and everyone fed! Your prize is {count} pearls. I only bit one."}
		r.news = advice{line.Format(won.Fruit), 1 << atPurse, faces.Glad}
	}
}

func only(due bool, about spots) spots {
	if !due {
		return 0
	}
	return about
}

func (r reader) guardToPlant() spots {
	return only(r.w.Today.Struck > 0 && r.kept(sim.RoleGuard) == 0, r.affordable(r.seedsOf(sim.RoleGuard)))
}

// firstGraft picks a seed and a bed for a season's first graft: one that can be paid for and would act, on the busiest bed.
func (r reader) firstGraft() (pair spots) {
	most := -1
	for offer := atOffer; offer < atOffer+sim.SeedOffers && r.w.Grafts == 0; offer++ {
		for bed := range r.beds {
			kept := &r.w.Beds[bed]
			if busy := kept.Today + kept.Work.Today; busy > most && r.w.Allows(graftCommand(offer, bed)) {
				if _, o := r.readGraft(offer, bed); o.warning == "" {
					pair, most = 1<<offer|1<<(atBed+spot(bed)), busy
				}
			}
		}
	}
	return pair
}

func (r reader) offersWhere(test func(o *sim.Offer, i int) bool) (found spots) {
	for i := range r.w.Market.Offers {
		found |= only(test(&r.w.Market.Offers[i], i), 1<<(atOffer+spot(i)))
	}
	return found
}

func (r reader) seedsOf(role sim.Role) spots {
	return r.offersWhere(func(o *sim.Offer, _ int) bool { return o.Seed.Role() == role })
}

// bought reports whether any of some offers has been bought.
func (r reader) bought(among spots) bool {
	return among&r.offersWhere(func(o *sim.Offer, _ int) bool { return o.Sold }) != 0
}

// affordable returns those of some spots that can be pressed to some end.
func (r reader) affordable(among spots) (found spots) {
	for s := range spotCount {
		e := &r.entries[s]
		found |= only(among.has(s) && e.verb != "" && e.refusal == "", 1<<s)
	}
	return found
}

func (r reader) kept(role sim.Role) (n int) {
	for i := range r.beds {
		if r.beds[i].kind.Role() == role {
			n++
		}
	}
	return n
}
