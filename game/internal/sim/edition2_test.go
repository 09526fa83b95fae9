package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duskbloom/game/internal/describe"
	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

func TestStardustComesFromChainsAndLowPops(t *testing.T) {
	for _, c := range []struct{ length, height, pinches int }{{1, high, 0}, {1, low, 1}, {2, high, 1}, {2, low, 1}, {4, high, 3}} {
		r := garden(t)
		under, beside := r.ripe(KindSunberry, 3, 1), r.ripe(KindSunberry, 4, 1)
		r.chain(c.length, 3, c.height)
		must(t, r.pinches(under) == c.pinches && beside.Dust == 1, "%+v gives %d and %d", c, r.pinches(under), r.pinches(beside))
	}
}

func TestALockedShotFiredFarTooSoonIsAMiss(t *testing.T) {
	r := garden(t)
	first, second := r.drop(KindRock, 100, 100), r.drop(KindRock, 600, 100)
	r.do(Command{Lock: first})
	r.do(Command{Lock: second})
	must(t, r.Tally.Misses == 1 && !r.Armed() && r.meteor(second) != nil, "it jams, and hits nothing")
	must(t, r.Reload >= r.Rules.Click.Reload && r.Jam > r.Reload, "it delays the next shot, and spoils it")
	r.until("it is nearly ready", func() bool { return r.Reload == r.Rules.Click.Haste })
	r.do(Command{Lock: second})
	equal(t, "misses after one that is only a moment early", r.Tally.Misses, 1)
}

func TestTheLockTakesWhatLandsFirstAndNeverAShutBoss(t *testing.T) {
	r := garden(t)
	boss := r.drop(KindMotherComet, 640, 200)
	far := r.drop(KindRock, 100, 80)
	equal(t, "with time to spare", r.Urgent(), boss)
	r.do(Command{Lock: boss})
	equal(t, "with her shield up", r.Urgent(), far)
	near := r.drop(KindRock, 1100, 480)
	r.meteor(boss).Shield = 0
	equal(t, "with a rock about to land", r.Urgent(), near)
}

func TestClicksOnBedsQueue(t *testing.T) {
	r := garden(t)
	for _, bed := range []int{6, 2, 6, 4} {
		r.Sow(KindSunberry, bed, 0)
		r.click(mid(bed), 600)
	}
	r.wait(5 * Second)
	var order []int
	for _, e := range r.events(EventWater) {
		order = append(order, e.Bed)
	}
	must(t, slices.Equal(order, []int{6, 2, 4}), "they are watered in turn, not as %v", order)
	r.click(mid(9), 600)
	r.click(mid(8), 600)
	r.do(Command{Move: -1})
	must(t, r.Gardener.Errand == NoBed && r.Gardener.Queued == 0, "a key drops them all")
}

func TestAShortfallCostsHealthInProportionAndCanEndTheSeason(t *testing.T) {
	for harvest, share := range map[int]int{0: 100, 500: 50, 1000: 0, 9000: 0} {
		r := garden(t)
		r.nightfall(harvest, 1000)
		about(t, "health lost", 100-r.City.Health, r.Rules.Ration.Hunger*share/100, 1)
		equal(t, "the books", r.Days[0].Hunger, 100-r.City.Health)
	}
	r := garden(t)
	r.Hurt(0, 90)
	r.nightfall(0, 1000)
	must(t, r.Fallen && r.Phase == PhaseOver && r.Result().Cause == Hunger, "it has starved")
}

func TestHarvestsMendOnlyOnceTheRationIsMet(t *testing.T) {
	r := garden(t)
	r.Hurt(0, 50)
	r.Today.Ration = 2 * numberOf(r.Rules, "sunberry.points")
	r.ripe(KindSunberry, 0, 1)
	r.ripe(KindSunberry, 1, 1)
	r.tend(0)
	equal(t, "health while hungry", r.City.Health, 50)
	r.tend(1)
	must(t, r.City.Health > 50 && len(r.events(EventRationMet)) == 1, "the harvest that meets it mends")
}

func TestRationsAndPricesScaleWithTheDayAndThePlayers(t *testing.T) {
	measure := func(change func(*Options)) (ration, price int) {
		r := second(t, ModeSeason, change)
		return r.Today.Ration, r.Price(Command{Choice: ChooseRepair})
	}
	ration, price := measure(func(*Options) {})
	long, dear := measure(func(o *Options) { o.RoundSeconds = 120 })
	about(t, "the ration of a day twice as long", long, 2*ration, ration/10)
	equal(t, "its price", dear, 2*price)
	shared, dearer := measure(func(o *Options) { o.Players = 2 })
	must(t, shared > ration && dearer > price, "two players owe more and pay more")
}

func TestTheRationGrowsUntilItSaturates(t *testing.T) {
	r := second(t, ModeSeason, func(o *Options) { o.Unfallable = true })
	for last := r.Today.Ration; r.Day < 200; last = r.Today.Ration {
		r.nightfall(0, last)
		r.choose(ChooseEndless, 0, 0)
		r.morning()
		must(t, r.Today.Ration <= MostPoints && (r.Today.Ration > last || last > MostPoints/100 && r.Today.Ration == last), "day %d owes %d", r.Day, r.Today.Ration)
	}
}

func TestAKeptBedRegrowsItsKindAndALevelPaysAndHoldsMore(t *testing.T) {
	var worth, most int
	for level := 1; level <= MaxLevel; level++ {
		r := garden(t)
		r.Unhush()
		p := r.kept(KindLanternvine, 0, level)
		must(t, r.Worth(p) > worth && r.MostDust(p) > most, "level %d is grander", level)
		worth, most = r.Worth(p), r.MostDust(p)
		r.tend(0)
		r.await(EventSprout)
		must(t, p.Kind == KindLanternvine && p.Level == level, "it is back")
	}
}

func TestNothingWildSproutsInAKeptBed(t *testing.T) {
	r := second(t, ModeSeason, func(o *Options) { o.Unfallable = true })
	r.until("night falls", func() bool { return r.Phase != PhasePlaying })
	for _, e := range r.events(EventSprout) {
		must(t, !r.Beds[e.Bed].Kept() || e.Kind == r.Beds[e.Bed].Kind, "a %s sprouted in bed %d", e.Kind, e.Bed)
	}
	must(t, r.Seen.Has(KindWeed) && r.Beds[4].Kept(), "there were weeds, and kept beds")
}

func TestAKeptGuardStandsAtItsPostAndShootsOnlyLow(t *testing.T) {
	r := garden(t)
	r.Beds[3] = Bed{Kind: KindSpitter, Level: 1}
	r.nightfall(1, 1)
	r.morning()
	p := &r.Plants[3]
	r.tend(3)
	must(t, p.State == Ripe && !r.WantsDust(p), "it is ripe at dawn, cannot be picked, and takes no stardust")
	r.drop(KindRock, mid(3), high)
	must(t, r.Low(r.await(EventSpit).To), "it leaves a high meteor to gather")
	r.until("it tires", func() bool { return p.State == Thirsty })
	r.tend(3)
	r.wait(ticksOf(r.Rules, "spitter.grow"))
	equal(t, "after one watering", p.State, Ripe)
}

func TestEachCropPaysForItsOwnHabit(t *testing.T) {
	for kind, habit := range map[*Kind]func(*rig){
		KindSunberry:     func(r *rig) { r.chain(2, 3, high) },
		KindLanternvine:  func(r *rig) { r.kept(KindSpitter, 4, 1) },
		KindThundergourd: func(r *rig) { r.chain(2, 5, high) },
		KindMoonmelon:    func(r *rig) { r.wait(5 * Second) },
	} {
		for crop := range SetOf(KindSunberry, KindLanternvine, KindThundergourd, KindMoonmelon).All() {
			r := garden(t)
			p := r.kept(crop, 3, 1)
			before := r.Worth(p)
			habit(r)
			equal(t, fmt.Sprint(crop, " gains by the habit of ", kind), r.Worth(p) > before, crop == kind || kind == KindSunberry)
		}
	}
	r := garden(t)
	r.kept(KindQuickcress, 0, 1).Dust = 3
	r.tend(0)
	must(t, r.Fruit > r.Rules.Pay.Harvest, "quickcress gives extra fruit")
}

func TestALanternRowEndsAtAGapAndAGourdBlastsAndAMelonSwellsOvernight(t *testing.T) {
	r := garden(t)
	lantern := r.kept(KindLanternvine, 3, 1)
	r.ripe(KindSunberry, 4, 1)
	r.ripe(KindSunberry, 6, 1)
	row, _ := r.Charge(lantern)
	equal(t, "the row", row, 1)

	r.kept(KindThundergourd, 0, 1)
	rock := r.drop(KindRock, mid(0), low)
	r.tend(0)
	must(t, r.meteor(rock) == nil && r.Tally.Impacts == 0, "the gourd's harvest pops the rock above it")

	melon := r.kept(KindMoonmelon, 8, 1)
	r.nightfall(1, 1)
	evening := r.Worth(melon)
	r.morning()
	must(t, r.Worth(melon) > evening, "the melon has swollen")
	r.until("a thief comes", func() bool { return len(r.Creatures) > 0 })
}

func TestTheHelpersWaterAndCatch(t *testing.T) {
	r := garden(t)
	r.kept(KindDewcap, 1, 1)
	near, far := r.Sow(KindSunberry, 2, 0), r.Sow(KindSunberry, 3, 0)
	r.wait(2)
	must(t, near.State == Growing && far.State == Thirsty && r.pinches(near) == 1, "the dewcap waters and dusts its neighbour alone")

	r.kept(KindStarcatcher, 7, 1)
	crop := r.ripe(KindSunberry, 8, 1)
	r.chain(3, 6, high)
	r.chain(2, 0, high)
	equal(t, "dust, from an empty bed in reach and none from one beyond", r.pinches(crop), 2)
}

func TestEverySeedLearnsATrickAtTheLastLevel(t *testing.T) {
	tricks := map[*Kind]func(r *rig, p *Plant) bool{
		KindSunberry:    func(r *rig, p *Plant) bool { p.Dust = 4; r.tend(3); r.await(EventSprout); return p.Dust > 1 },
		KindLanternvine: func(r *rig, _ *Plant) bool { beside := r.ripe(KindSunberry, 4, 1); r.tend(3); return beside.Dust > 1 },
		KindThundergourd: func(r *rig, _ *Plant) bool {
			r.drop(KindRock, mid(3), 220)
			r.tend(3)
			return len(r.events(EventDustDrop)) == 1
		},
		KindMoonmelon: func(r *rig, _ *Plant) bool {
			r.visitor(KindUFO)
			r.wait(10 * Second)
			return len(r.events(EventAbduct)) == 0
		},
		KindQuickcress: func(r *rig, p *Plant) bool { r.tend(3); r.await(EventSprout); return p.State == Growing },
		KindSpitter: func(r *rig, _ *Plant) bool {
			r.drop(KindRock, mid(3), low)
			r.drop(KindRock, mid(3)+80, low-20)
			r.await(EventPop)
			return r.Tally.Guarded == 2
		},
		KindParasol: func(r *rig, p *Plant) bool { r.drop(KindRock, mid(3), low); r.await(EventBounce); return p.Rest == 0 },
		KindDriftbell: func(r *rig, _ *Plant) bool {
			beside := r.kept(KindSunberry, 4, 1)
			r.wait(Second)
			return beside.Spent == 0
		},
		KindHeartroot: func(r *rig, _ *Plant) bool {
			r.drop(KindRock, mid(5), 520)
			return r.await(EventImpact).Amount < r.Rules.City.Damage
		},
		KindDewcap: func(r *rig, _ *Plant) bool { far := r.Sow(KindSunberry, 5, 0); r.wait(2); return far.State == Growing },
		KindStarcatcher: func(r *rig, _ *Plant) bool {
			crop := r.ripe(KindSunberry, 2, 1)
			r.chain(2, 9, high)
			return crop.Dust > 1
		},
	}
	for kind := range base.Pool(2).Kinds.Where(func(k *Kind) bool { return k.Role() != NoRole }).All() {
		for level := MaxLevel - 1; level <= MaxLevel; level++ {
			r := garden(t)
			r.Unhush()
			equal(t, fmt.Sprint(kind, " at level ", level), tricks[kind](r, r.kept(kind, 3, level)), level == MaxLevel)
			equal(t, "its text tells of the trick", strings.Contains(describe.Seed(r.World, kind, level), kind.Text().Trick), level == MaxLevel)
		}
	}
}

func TestEachOpeningIsAnotherCropAndCard(t *testing.T) {
	var seeds Set[*Kind]
	var cards Set[*Card]
	for opening := range Packets {
		r := second(t, ModeSeason, func(o *Options) { o.Opening = opening })
		packet := r.Packets()[opening]
		must(t, r.Plants[5].Kind == packet.Seed && r.Hand.Slotted()[0].Card == packet.Card, "it starts with packet %d", opening)
		seeds, cards = seeds.With(SetOf(packet.Seed)), cards.With(SetOf(packet.Card))
	}
	must(t, seeds.Len() == Packets && cards.Len() == Packets, "no two are alike")
}

func TestARungHasTheRulesOfThoseBelowIt(t *testing.T) {
	r := second(t, ModeSeason, func(o *Options) { o.Rung, o.Gardener = 3, base.Gardeners()[1].Name })
	for i, rung := range base.Rungs() {
		equal(t, rung.String(), r.Hand.Has(rung), i < 3)
	}
	must(t, r.Hand.Has(base.Gardeners()[1]) && !r.Hand.Has(base.Gardeners()[0]) && len(r.Hand.Slotted()) == 1, "they fill no slot")
}

func TestTheDailyHasAReadyMadeGardenAndADuskHasNone(t *testing.T) {
	daily, dusk := second(t, ModeDusk, func(o *Options) { o.Daily = true }), second(t, ModeDusk)
	levels := 0
	for _, b := range daily.Beds {
		levels += b.Level
	}
	must(t, levels >= 6 && len(daily.Hand.Slotted()) == daily.Rules.Daily.Cards, "the daily has beds and cards")
	must(t, dusk.Beds == [Beds]Bed{} && len(dusk.Hand.All()) == 0 && dusk.Today.Ration == 0, "a dusk is wild")
}

func TestAPopAboveAKeptDriftbellDropsOneMorePinch(t *testing.T) {
	r, spot := garden(t), Vec{X: BedX(4), Y: Px(high)}
	r.ripe(KindDriftbell, 3, 1)
	equal(t, "above a wild one", r.Pinches(2, spot), 1)
	r.kept(KindDriftbell, 3, 1)
	equal(t, "above a kept one", r.Pinches(2, spot), 2)
}

func TestOnlyAHarvestWithStardustGivesFruit(t *testing.T) {
	r := garden(t)
	r.ripe(KindSunberry, 0, 1)
	r.ripe(KindSunberry, 1, 3)
	r.tend(0)
	equal(t, "without", r.Fruit, 0)
	r.tend(1)
	equal(t, "with", r.Fruit, r.Rules.Pay.Harvest)
}

func TestARaisedPlantHoldsNoMoreThanItsNewLevelAllows(t *testing.T) {
	r := garden(t)
	r.Rules.LevelThree.Dust = 100
	p := r.kept(KindSunberry, 0, 2)
	p.Dust = r.MostDust(p)
	r.GrantSeed(KindSunberry, 0)
	equal(t, "dust", p.Dust, r.Capacity(KindSunberry, MaxLevel))
}
