package sim_test

import (
	"slices"
	"testing"

	"duskbloom/game/internal/describe"
	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

// cardTrials holds, for each card, a scene that returns whether the card's rule was seen at work.
var cardTrials = map[string]func(*rig) bool{
	"splash": func(r *rig) bool {
		left, right := r.ripe(KindSunberry, 3, 1), r.ripe(KindSunberry, 5, 1)
		for range 8 {
			r.dustBed(4)
		}
		return left.Dust+right.Dust > 2 && r.BlastRadius() < r.Rules.Click.Blast
	},
	"motherlode": func(r *rig) bool {
		plain, rich := r.ripe(KindSunberry, 1, 1), r.ripe(KindSunberry, 4, 4)
		r.dustBed(4)
		return rich.Dust == 6 && r.Worth(plain) == numberOf(r.Rules, "sunberry.points")/2
	},
	"overripe": func(r *rig) bool {
		for bed := range Beds {
			r.ripe(KindSunberry, bed, 1)
		}
		r.wait(ticksOf(r.Rules, "sunberry.ripe")*60/100 + 1)
		return r.Worth(&r.Plants[0]) == 2*numberOf(r.Rules, "sunberry.points") && len(r.Creatures) > 0
	},
	"pollinators": func(r *rig) bool {
		source := r.ripe(KindBooster, 3, 2)
		r.ripe(KindSunberry, 5, 1)
		r.visitor(KindMoth)
		r.await(EventDustFeed)
		return source.Dust == 2
	},
	"perennials": func(r *rig) bool {
		dusted, plain := r.ripe(KindSunberry, 0, 4), r.ripe(KindSunberry, 3, 3)
		r.tend(0)
		r.tend(3)
		return dusted.State == Thirsty && dusted.Dust == 1 && !plain.Present()
	},
	"bouquet": func(r *rig) bool {
		for bed, kind := range []*Kind{KindSpitter, KindSunberry, KindSunberry} {
			r.ripe(kind, bed, 1)
			r.tend(bed)
		}
		harvests := r.events(EventHarvest)
		return harvests[1].Amount > harvests[2].Amount
	},
	"aftershock": func(r *rig) bool {
		reach := r.BlastRadius().Int()
		r.drop(KindRock, 600, 200)
		r.drop(KindRock, 600+reach-5, 200)
		r.drop(KindRock, 600+reach+30, 200)
		r.click(600, 200)
		return r.Tally.BestChain == 3
	},
	"sparkfall": func(r *rig) bool {
		for _, x := range []int{600, 540, 660} {
			r.drop(KindRock, x, 200)
		}
		r.click(600, 200)
		return len(r.Dust) == 2
	},
	"frost": func(r *rig) bool {
		id := r.drop(KindRock, 100, 100)
		r.drop(KindIceComet, 600, 200)
		r.click(600, 200)
		slowed := r.meteor(id).Slowed
		r.wait(5 * Second / 2)
		return slowed && !r.meteor(id).Slowed
	},
	"salvage": func(r *rig) bool {
		r.Hurt(0, 20)
		for bed := 4; bed <= 6; bed++ {
			r.Sow(KindSunberry, bed, 0)
		}
		ufo := r.visitor(KindUFO)
		ufo.Pos.X = BedX(5)
		r.do(Command{Lock: ufo.ID})
		return len(r.Dust) == 3 && r.City.Health == 83
	},
	"glitter-spit": func(r *rig) bool {
		r.ripe(KindSpitter, 5, 1)
		r.drop(KindRock, mid(5), 200)
		r.await(EventPop)
		return len(r.Dust) == 1 && r.Plants[5].Rest < ticksOf(r.Rules, "spitter.reload")/2
	},
	"trampoline": func(r *rig) bool {
		r.ripe(KindParasol, 5, 1)
		r.drop(KindRock, mid(5), 400)
		r.until("the sky is empty", func() bool { return len(r.Meteors) == 0 })
		return len(r.events(EventBlast)) == 1 && len(r.Dust) == 1
	},
	"carnivores": func(r *rig) bool {
		eater, neighbour := r.Sow(KindHerbivore, 5, 0), r.ripe(KindSunberry, 6, 1)
		r.drop(KindRock, mid(5), 400)
		r.wait(ticksOf(r.Rules, "herbivore.grow"))
		return r.Tally.Impacts == 0 && neighbour.Alive() && eater.Stage == 1
	},
	"deep-roots": func(r *rig) bool {
		r.ripe(KindHeartroot, 5, 1)
		r.drop(KindRock, mid(6), 520)
		return r.await(EventImpact).Amount == r.Rules.City.Damage/2 && !r.Seen.Has(KindWeed)
	},
	"lullaby": func(r *rig) bool {
		r.ripe(KindDriftbell, 5, 1)
		near, far := r.Sow(KindSunberry, 7, 0), r.Sow(KindSunberry, 9, 0)
		r.wait(ticksOf(r.Rules, "sunberry.thirst") + 1)
		return near.State == Thirsty && far.State == Wilted
	},
	"sprinkler": func(r *rig) bool {
		for bed := range 3 {
			r.Sow(KindSunberry, bed, 0)
		}
		r.do(Command{Hold: true})
		return r.Plants[1].State == Growing && r.Plants[2].State == Thirsty && r.Gardener.Span > r.Rules.Gardener.Action
	},
	"compost": func(r *rig) bool {
		r.ripe(KindWeed, 0, 1)
		beside := r.ripe(KindSunberry, 1, 1)
		r.tend(0)
		return beside.Dust == 2
	},
	"tame-burrowers": func(r *rig) bool {
		crop, weed := r.ripe(KindSunberry, 9, 1), r.Sow(KindWeed, 0, 0)
		r.visitor(KindBurrower).Pos.X = BedX(5)
		r.await(EventEat)
		return crop.Alive() && !weed.Alive()
	},
	"crater-beds": func(r *rig) bool {
		r.drop(KindRock, mid(6), 520)
		return r.await(EventImpact).Amount > r.Rules.City.Damage && r.Plants[6].Kind == KindSunberry && r.Plants[6].Dust > 1
	},
	"second-dawn": func(r *rig) bool {
		crop := r.ripe(KindSunberry, 0, 1)
		r.Hurt(0, 100)
		risen := r.City.Health == 10 && crop.State == Wilted
		r.Hurt(0, 100)
		return risen && r.City.Health == 0
	},
}

func TestEveryCardChangesARuleAsItsTextSays(t *testing.T) {
	count := 0
	for card := range base.Pool(FirstEdition).Cards.All() {
		count++
		t.Run(card.String(), func(t *testing.T) {
			trial := cardTrials[card.String()]
			if trial == nil || card.Text().Title == "" || card.Text().Description == "" {
				t.Fatal("it lacks a trial, a title or a text")
			}
			r := bare(t, card)
			must(t, trial(r), "with the card: %s", describe.CardText(card, r.Rules))
			must(t, r.Hand.Find(card.Name).Season.Acts > 0 && slices.ContainsFunc(append(r.log, r.Events...), func(e Event) bool {
				return e.Type == EventCard && e.Card == card
			}), "it is seen to act")
			must(t, !trial(bare(t)), "without it the rule is as before")
		})
	}
	must(t, count >= 18, "there are 18 cards or more, not %d", count)
}
