package sim_test

import (
	"slices"
	"strings"
	"testing"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/pack"
	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

// secondTrials is cardTrials for the cards that edition 2 brought, the gardeners and the rungs.
var secondTrials = map[string]func(*rig) bool{
	"daredevil": func(r *rig) bool {
		p := r.ripe(KindSunberry, 3, 1)
		r.chain(1, 3, low)
		return r.pinches(p) > 1 && r.worthOfABerry() > 100
	},
	"brimful": func(r *rig) bool {
		full := r.Capacity(KindSunberry, 0)
		p := r.ripe(KindSunberry, 3, full)
		r.chain(1, 3, low)
		return p.Dust == full+2*r.Rules.Pinch()
	},
	"afterglow": func(r *rig) bool {
		r.Unhush()
		r.kept(KindSunberry, 0, 1).Dust = 4
		r.tend(0)
		return r.Plants[r.await(EventSprout).Bed].Dust > 1
	},
	"stargazer": func(r *rig) bool {
		r.ripe(KindSunberry, 0, 2)
		r.ripe(KindSunberry, 1, r.Capacity(KindSunberry, 0))
		r.tend(0)
		poor := r.worthOfABerry()
		r.tend(1)
		return poor == 100 && r.worthOfABerry() > 100
	},
	"golden-hour": func(r *rig) bool {
		r.Length = 60 * Second
		early := r.worthOfABerry()
		r.Clock = 55 * Second
		return early == 100 && r.worthOfABerry() > 100 && r.pick(9) > 0
	},
	"fools-gold": func(r *rig) bool {
		return r.worthOfABerry() == 0 && r.Worth(r.ripe(KindSunberry, 0, 2)) > 2*numberOf(r.Rules, "sunberry.points") && r.pick(0) > 0
	},
	"big-bang": widensBlasts,
	"hot-streak": func(r *rig) bool {
		r.chain(2, 3, high)
		hot := r.worthOfABerry()
		r.click(100, 100)
		return hot > 100 && r.worthOfABerry() == 100
	},
	"tall-tale": func(r *rig) bool {
		r.chain(2, 3, high)
		short := r.worthOfABerry()
		r.chain(3, 3, high)
		return short == 100 && r.worthOfABerry() > 100
	},
	"lightning-rod": func(r *rig) bool {
		poor, rich := r.kept(KindSunberry, 2, 1), r.kept(KindSunberry, 8, 2)
		r.chain(3, 2, high)
		return poor.Dust == 1 && r.pinches(rich) == 2
	},
	"murmuration":  func(r *rig) bool { return r.Formation() > garden(r.t).Formation() },
	"storm-chaser": func(r *rig) bool { return r.worthOfABerry() > 100 && r.pick(9) > 0 && thickensTheSky(r) },
	"drumskin":     func(r *rig) bool { return guardsDust(r, KindParasol) },
	"watchtower": func(r *rig) bool {
		r.Hurt(0, 50)
		r.kept(KindSpitter, 2, 1)
		r.drop(KindRock, mid(2)+lengthOf(r.Rules, "spitter.range").Int()+60, low)
		r.wait(3 * Second)
		return r.Tally.Guarded == 1 && r.City.Health > 50
	},
	"bounty": func(r *rig) bool {
		r.Today.Ration = 10_000
		r.kept(KindSpitter, 2, 1)
		r.drop(KindRock, mid(2), low)
		r.wait(Second)
		return r.Today.Harvest > 0 && r.Hand.All()[0].Today.Points == r.Today.Harvest
	},
	"garrison": func(r *rig) bool { r.kept(KindParasol, 0, 1); return r.worthOfABerry() > 100 && r.pick(9) > 0 },
	"long-watch": func(r *rig) bool {
		p := r.kept(KindSpitter, 8, 1)
		r.wait(ticksOf(r.Rules, "spitter.ripe") + Second)
		return p.State == Ripe && r.worthOfABerry() > 100
	},
	"unscathed": func(r *rig) bool {
		r.worthOfABerry()
		whole := r.pick(9)
		r.drop(KindRock, 100, 520)
		r.await(EventImpact)
		return whole > numberOf(r.Rules, "sunberry.points") && r.worthOfABerry() == 100
	},
	"cloudburst": func(r *rig) bool { p := r.Sow(KindSunberry, 4, 0); r.chain(2, 3, high); return p.State == Growing },
	"starwater":  func(r *rig) bool { p := r.Sow(KindSunberry, 0, 0); r.tend(0); return r.pinches(p) == 1 && p.Stage == 0 },
	"hothouse": func(r *rig) bool {
		p := r.Sow(KindSunberry, 0, 0)
		r.tend(0)
		return p.Span < ticksOf(r.Rules, "sunberry.grow")
	},
	"deep-well": func(r *rig) bool { r.Sow(KindSunberry, 0, 0); r.tend(0); return r.worthOfABerry() > 100 },
	"morning-dew": func(r *rig) bool {
		r.Length, r.Beds[0] = 60*Second, Bed{Kind: KindSunberry, Level: 1}
		early := r.Sow(KindSunberry, 0, 0)
		r.wait(2)
		watered := early.State == Growing
		r.Clock = 50 * Second
		late := r.Sow(KindSunberry, 0, 0)
		r.wait(2)
		return watered && late.State == Thirsty
	},
	"fresh-picked": func(r *rig) bool {
		r.ripe(KindSunberry, 0, 1)
		r.ripe(KindSunberry, 1, 1)
		fresh := r.pick(0)
		r.wait(10 * Second)
		return fresh > r.pick(1)
	},
	"meltwater": func(r *rig) bool {
		r.ripe(KindSunberry, 4, 1)
		r.drop(KindIceComet, mid(3), high)
		r.click(mid(3), high)
		return len(r.Dust) == 1 && r.Weight(KindIceComet) > numberOf(r.Rules, "ice-comet.weight")
	},
	"mulch": func(r *rig) bool {
		r.Sow(KindWeed, 0, 0)
		r.tend(0)
		return r.worthOfABerry() > 100 && r.pick(9) > 0 && r.worthOfABerry() == 100
	},
	"meadow": func(r *rig) bool {
		wild := r.worthOfABerry()
		r.kept(KindSpitter, 0, 1)
		return r.worthOfABerry() < wild && r.pick(9) > 0
	},
	"foundlings": func(r *rig) bool { return r.worthOfABerry() > 100 && r.pick(9) > r.Worth(r.kept(KindSunberry, 0, 1)) },
	"ransom":     func(r *rig) bool { r.Sow(KindWeed, 0, 0); r.tend(0); return r.Fruit > 0 },
	"monoculture": func(r *rig) bool {
		alone := r.Worth(r.kept(KindSunberry, 0, 1))
		r.kept(KindSunberry, 5, 1)
		return r.pick(0) > alone
	},
	"moonbath": func(r *rig) bool {
		r.Beds[3] = Bed{Kind: KindSunberry, Level: 2}
		r.nightfall(1, 1)
		r.morning()
		return r.Plants[3].State == Ripe && r.Plants[3].Dust == r.MostDust(&r.Plants[3])
	},
	"nest-egg": func(r *rig) bool {
		poor := r.worthOfABerry()
		r.Fruit = 20
		return poor == 100 && r.worthOfABerry() > 100 && r.pick(9) > 0
	},
	"haggler":    func(r *rig) bool { return seedCosts(r) < r.Rules.Market.Seed },
	"market-day": func(r *rig) bool { r.ripe(KindSunberry, 9, 3); r.tend(9); return r.Fruit > r.Rules.Pay.Harvest },
	"rush-hour": func(r *rig) bool {
		for bed := range 4 {
			r.ripe(KindSunberry, bed, 1)
		}
		first, second, third := r.pick(0), r.pick(1), r.pick(2)
		r.wait(15 * Second)
		return first < second && second < third && r.pick(3) == first
	},
	"first-fruits": func(r *rig) bool {
		first := r.worthOfABerry()
		for range 5 {
			r.worthOfABerry()
			r.tend(9)
		}
		return first > 100 && r.worthOfABerry() == 100
	},
	"feast": func(r *rig) bool {
		r.nightfall(1000, 1000)
		r.morning()
		plain := r.worthOfABerry()
		r.nightfall(3000, 1000)
		return plain == 100 && r.worthOfABerry() > 100
	},
	"grafting-knife": func(r *rig) bool {
		r.Beds[1], r.Beds[2] = Bed{Kind: KindSunberry, Level: 1}, Bed{Kind: KindMoonmelon, Level: 1, Season: 5}
		r.nightfall(1, 1)
		r.morning()
		return r.Beds[1].Level == 1 && r.Beds[2].Level == 2 && r.Plants[2].Level == 2
	},
	"granary": func(r *rig) bool {
		r.nightfall(3000, 1000)
		r.morning()
		return r.Today.Harvest > 0 && r.Today.Harvest <= 2000
	},

	"pip": func(r *rig) bool {
		r.Today.Ration = 100
		hunger := r.Shortfall()
		r.Grant(base.Card("afterglow"))
		r.drop(KindRock, 100, 520)
		return hunger == r.Rules.Ration.Hunger && r.Shortfall() < hunger && r.await(EventImpact).Amount < r.Rules.City.Damage
	},
	"bramble": func(r *rig) bool {
		r.Grant(base.Card("garrison"))
		r.kept(KindSpitter, 8, 1)
		r.drop(KindRock, mid(8), low)
		r.await(EventSpit)
		return r.Plants[8].Rest < ticksOf(r.Rules, "spitter.reload") && guardsDust(r, KindSpitter)
	},
	"wisp": func(r *rig) bool {
		p := r.ripe(KindSunberry, 0, 1)
		r.wait(ticksOf(r.Rules, "sunberry.ripe") + Second)
		r.Grant(base.Card("meadow"))
		return p.State == Ripe && r.meteor(r.drop(KindRock, 100, 100)).Vel.Y < r.Rules.Sky.Fall
	},
	"ember": func(r *rig) bool {
		r.Grant(base.Card("tall-tale"))
		r.Grant(base.Card("hot-streak"))
		return widensBlasts(r) && r.Pinches(1, Vec{Y: Px(low)}) == 0
	},
	"skitter": func(r *rig) bool {
		r.Sow(KindSunberry, 0, 0)
		r.do(Command{Press: true})
		quick := r.WalkingSpeed() > r.Rules.Gardener.Speed && r.Gardener.Span < r.Rules.Gardener.Action
		alone := r.worthOfABerry()
		r.Grant(base.Card("haggler"))
		return quick && alone < 100 && r.worthOfABerry() > alone
	},

	"hungry-mouths": func(r *rig) bool { return tomorrow(r).Ration > tomorrow(garden(r.t)).Ration },
	"thick-sky":     thickensTheSky,
	"dear-prices":   func(r *rig) bool { return seedCosts(r) > r.Rules.Market.Seed },
	"rank-weeds":    func(r *rig) bool { return r.Weight(KindWeed) > numberOf(r.Rules, "weed.weight") },
	"heavy-stones": func(r *rig) bool {
		r.drop(KindRock, 100, 520)
		return r.await(EventImpact).Amount > r.Rules.City.Damage
	},
	"dry-spell": func(r *rig) bool {
		p := r.Sow(KindSunberry, 0, 0)
		r.wait(ticksOf(r.Rules, "sunberry.thirst") - Second)
		return p.State != Thirsty
	},
	"iron-bosses": func(r *rig) bool {
		return r.meteor(r.drop(KindGeode, 640, 100)).Health > numberOf(r.Rules, "geode.health")
	},
	"lean-wages":  func(r *rig) bool { r.nightfall(1, 1); return r.Market.Pay.Wage < r.Rules.Pay.Wage },
	"swift-fall":  func(r *rig) bool { return r.meteor(r.drop(KindRock, 100, 100)).Vel.Y > r.Rules.Sky.Fall },
	"narrow-hand": func(r *rig) bool { return r.Slots() == r.Rules.Market.Slots-1 },
}

func widensBlasts(r *rig) bool {
	r.drop(KindRock, 600, high)
	r.drop(KindRock, 610+r.Rules.Click.Blast.Int(), high)
	r.click(600, high)
	return r.Tally.BestChain == 2
}

func tomorrow(r *rig) Forecast {
	r.nightfall(1, 1)
	return r.Forecast
}

func thickensTheSky(r *rig) bool { return tomorrow(r).Meteors > tomorrow(garden(r.t)).Meteors }

func seedCosts(r *rig) int {
	r.nightfall(1, 1)
	r.Fruit = 100
	r.choose(ChooseBuy, 0, 0)
	return 100 - r.Fruit
}

func guardsDust(r *rig, guard *Kind) bool {
	r.kept(guard, 3, 1)
	crop := r.kept(KindSunberry, 4, 1)
	r.drop(KindRock, mid(3), low)
	r.wait(2 * Second)
	return crop.Dust > 1
}

func TestEveryCardOfEditionTwoChangesARuleAsItsTextSays(t *testing.T) {
	for card := range base.Pool(2).Cards.Without(base.Pool(FirstEdition).Cards).All() {
		t.Run(card.String(), func(t *testing.T) {
			r, trial := garden(t, card), secondTrials[card.String()]
			if strings.ContainsAny(describe.CardText(card, r.Rules), "{}") {
				t.Fatal("its text names a number that it does not have")
			}
			if trial == nil && !slices.Contains(pack.Base().Order, card.Name) {
				return // a card that was never Go needs no Go to be added
			}
			must(t, trial(r), "with the card: %s", describe.CardText(card, r.Rules))
			must(t, !card.ForSale() || r.Hand.Find(card.Name).Season.Acts > 0, "it is seen to act")
			must(t, !trial(garden(t)), "without it the rule is as before")
		})
	}
}

func TestEachFamilyHasCardsOfAllThreeRarities(t *testing.T) {
	for suit := range SuitGardener {
		family := base.Pool(2).Cards.Where(func(c *Card) bool { return c.Suit() == suit })
		for rarity := range Rare + 1 {
			must(t, family.Where(func(c *Card) bool { return c.Rarity() == rarity }).Len() > 0, "%s has a %s card", suit, rarity)
		}
	}
}

func TestWhatCardsAreCreditedWithAddsUpToTheHarvest(t *testing.T) {
	r := garden(t, base.Card("meadow"), base.Card("fools-gold"), base.Card("first-fruits"))
	p := r.kept(KindSunberry, 0, 2)
	p.Dust = 3
	total := r.Appraise(p).Total()
	paid := r.pick(0)
	for _, e := range r.events(EventCard) {
		total += e.Amount
	}
	must(t, total == paid && len(r.events(EventCard)) == 3 && r.Beds[0].Today == paid, "%d was told of, and %d paid", total, paid)
}

func TestFruitWonBackFromAUFOIsBookedToTheBedThatGrewIt(t *testing.T) {
	r := garden(t)
	worth := r.Worth(r.kept(KindSunberry, 5, 1))
	ufo := r.visitor(KindUFO)
	r.await(EventAbduct)
	r.until("it has left the bed", func() bool { return BedAt(ufo.Pos.X) != 5 })
	r.clickOn(ufo.Pos)
	equal(t, "the bed's earnings", r.Beds[5].Today, worth)
}

func TestEditionTwoGivesThreeOldCardsMoreToDo(t *testing.T) {
	for name, gains := range map[string]func(*rig, *Plant){
		"sprinkler":    func(r *rig, _ *Plant) { r.Sow(KindSunberry, 3, 0); r.tend(3) },
		"sparkfall":    func(r *rig, p *Plant) { r.chain(2, 4, high); p.Dust -= r.Rules.Pinch() },
		"glitter-spit": func(r *rig, _ *Plant) { r.ripe(KindSpitter, 2, 1); r.drop(KindRock, mid(2), low); r.wait(2 * Second) },
	} {
		for _, r := range []*rig{bare(t, base.Card(name)), garden(t, base.Card(name))} {
			p := r.Sow(KindSunberry, 4, 0)
			gains(r, p)
			equal(t, name+" dusts bed 4", p.Dust > 1, r.Options.Edition > FirstEdition)
		}
	}
}
