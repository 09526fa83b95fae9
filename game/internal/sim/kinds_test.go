package sim_test

import (
	"testing"

	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

func TestAWeedSlowsItsNeighboursAndHastensTheirWilting(t *testing.T) {
	r := bare(t)
	life := r.Life(KindSunberry)
	r.Sow(KindWeed, 4, 0)
	growing, thirsty, far := r.Sow(KindSunberry, 3, 0), r.Sow(KindSunberry, 5, 0), r.Sow(KindSunberry, 6, 0)
	r.tend(3)
	r.until("one has grown", func() bool { return growing.Stage == 1 })
	about(t, "its time growing", growing.Age, 2*life.Grow, 2)
	r.until("the other wilts", func() bool { return thirsty.State == Wilted })
	about(t, "its time thirsty", thirsty.Age-thirsty.Since, life.Thirst/2, 1)
	must(t, !far.Choked && far.State == Thirsty, "a plant two beds away is left alone")
	r.tend(4)
	must(t, !growing.Choked, "uprooting it frees them")
}

func TestAHerbivoreGrowsByEatingARandomPlantNearby(t *testing.T) {
	eaten := map[int]bool{}
	for seed := range uint64(40) {
		r := bareSeeded(t, seed)
		eater := r.Sow(KindHerbivore, 5, 0)
		r.ripe(KindSunberry, 2, 1)
		r.ripe(KindSunberry, 3, 1)
		r.Sow(KindWeed, 6, 0)
		r.ripe(KindSunberry, 7, 1)
		meal := r.await(EventEat)
		bed := BedAt(meal.To.X)
		eaten[bed] = true
		must(t, !r.Plants[bed].Present() && meal.Pos == eater.Pos(), "the meal is shown from eater to eaten")
		must(t, eater.Stage == 1 && eater.Age == ticksOf(r.Rules, "herbivore.grow"), "it grew with its meal")
	}
	must(t, len(eaten) == 3 && !eaten[2], "it ate from every bed in reach and no other: %v", eaten)
}

func TestAHerbivoreStarvesWithNothingInReach(t *testing.T) {
	for stage := range 3 {
		r := bare(t)
		eater := r.Sow(KindHerbivore, 5, stage)
		equal(t, "time until it wilts", r.until("it wilts", func() bool { return eater.State == Wilted }), ticksOf(r.Rules, "herbivore.grow"))
	}
}

func TestAfterABoosterTheNextPlantWateredIsRipeAtOnce(t *testing.T) {
	r := bare(t)
	r.ripe(KindBooster, 0, 1)
	first, second := r.Sow(KindHeartroot, 3, 0), r.Sow(KindSunberry, 6, 0)
	r.tend(0)
	r.tend(3)
	r.tend(6)
	must(t, first.State == Ripe && second.State == Growing, "only the first was boosted")
}

func TestDefendingPlantsDoNothingUntilTheyAreRipe(t *testing.T) {
	for _, kind := range []*Kind{KindSpitter, KindParasol, KindDriftbell, KindHeartroot} {
		r := bare(t)
		r.Hurt(0, 20)
		r.Sow(kind, 5, 0)
		r.drop(KindRock, mid(5), 290)
		about(t, "time to fall", r.until("it lands", func() bool { return r.Tally.Impacts == 1 }), Ticks(Px(240)/r.Rules.Sky.Fall), 1)
		equal(t, "health", r.City.Health, 80-r.Rules.City.Damage)
	}
}

func TestASpitterLeadsAFastMeteorAndItsKillDropsNoDust(t *testing.T) {
	r := bare(t)
	r.ripe(KindSpitter, 5, 1)
	r.Put(KindRock, Vec{X: Px(mid(5) - 150), Y: Px(290)}, 6*Pixel)
	r.await(EventSpit)
	r.drop(KindRock, mid(5), 400)
	r.Meteors[1].Radius = Pixel // so that it does not catch the shot
	equal(t, "its place in a chain", r.await(EventPop).Count, 0)
	r.await(EventImpact)
	must(t, len(r.events(EventSpit)) == 1 && len(r.events(EventDustDrop)) == 0, "it fired once, and must then reload")
}

func TestAParasolBouncesOneMeteorOutOfTheSky(t *testing.T) {
	r := bare(t)
	r.ripe(KindParasol, 5, 1)
	first := r.drop(KindRock, mid(5), 400)
	r.drop(KindRock, mid(5), 340)
	r.await(EventBounce)
	equal(t, "state", r.meteor(first).State, Bounced)
	r.until("the sky is empty", func() bool { return len(r.Meteors) == 0 })
	equal(t, "impacts", r.Tally.Impacts, 1)
}

func TestADriftbellSlowsItsOwnColumnOfSky(t *testing.T) {
	r := bare(t)
	r.ripe(KindDriftbell, 5, 1)
	inside, outside := r.drop(KindRock, mid(5), 100), r.drop(KindRock, mid(7), 100)
	r.wait(1)
	equal(t, "speed inside", r.meteor(inside).Vel.Y, r.Rules.Sky.Fall.Percent(numberOf(r.Rules, "driftbell.pace")))
	equal(t, "speed outside", r.meteor(outside).Vel.Y, r.Rules.Sky.Fall)
	r.tend(5)
	equal(t, "speed once it is harvested", r.meteor(inside).Vel.Y, r.Rules.Sky.Fall)
}

func TestAHeartrootHealsTheCityWhileItStands(t *testing.T) {
	r := bare(t)
	r.Hurt(3, 50)
	r.ripe(KindHeartroot, 5, 1)
	r.wait(4 * ticksOf(r.Rules, "heartroot.beat"))
	equal(t, "health", r.City.Health, 50+4*numberOf(r.Rules, "heartroot.heal"))
}

func TestASplitterForksOnceHalfwayDown(t *testing.T) {
	r := bare(t)
	r.drop(KindSplitter, 600, 100)
	about(t, "height", r.await(EventSplit).Pos.Y, Px(ImpactY/2), Px(30))
	must(t, len(r.Meteors) == 2 && r.Meteors[0].Shard && r.Meteors[0].Vel.X < 0 && r.Meteors[1].Vel.X > 0, "two shards fly apart")
	r.until("the sky is empty", func() bool { return len(r.Meteors) == 0 })
	equal(t, "impacts", r.Tally.Impacts, 2)
}

func TestAnIceCometWatersThreeBedsWhenPopped(t *testing.T) {
	r := bare(t)
	for bed := range Beds {
		r.Sow(KindSunberry, bed, 0)
	}
	r.drop(KindIceComet, mid(5), 200)
	r.click(mid(5), 200)
	for bed, p := range r.Plants {
		equal(t, "watered", p.State == Growing, bed >= 4 && bed <= 6)
	}
}

func TestASeedPodPlantsARareSeedWhereItIsPopped(t *testing.T) {
	r := bare(t)
	for range 2 {
		r.drop(KindSeedPod, mid(5), 200)
		r.click(mid(5), 200)
	}
	for _, p := range r.Plants[5:7] {
		rare := SetOf(KindParasol, KindDriftbell, KindHeartroot).Has(p.Kind)
		must(t, rare && p.State == Growing && p.Dust == numberOf(r.Rules, "seed-pod.dust"), "a rare plant is growing, not %+v", p)
	}
}

func TestASeekerSteersForTheRichestPlantChangesItsMindAndFlattensIt(t *testing.T) {
	r := bare(t)
	r.ripe(KindSunberry, 3, 4)
	second := r.ripe(KindSunberry, 7, 2)
	id := r.drop(KindSeeker, mid(5), 0)
	r.wait(Second / 2)
	must(t, r.meteor(id).Bed == 3 && r.meteor(id).Vel.X < 0, "it steers for the richer")
	r.tend(3)
	equal(t, "where it lands", r.await(EventImpact).Bed, 7)
	equal(t, "the plant", second.State, Wilted)
}

func TestASeekerDodgesABlastButNotAClick(t *testing.T) {
	r := bare(t)
	id := r.drop(KindSeeker, 680, 200)
	r.drop(KindRock, 600, 200)
	r.click(600, 200)
	r.wait(Second / 4)
	must(t, r.meteor(id).State == Fleeing && r.meteor(id).Pos.X > Px(720), "it darts away")
	r.clickOn(r.meteor(id).Pos)
	equal(t, "meteors", len(r.Meteors), 0)
}

func TestALodestonePullsMeteorsIntoOneChain(t *testing.T) {
	r := bare(t)
	id := r.drop(KindLodestone, 600, 100)
	r.Put(KindRock, Vec{X: Px(400), Y: Px(60)}, -2*Pixel)
	r.Put(KindRock, Vec{X: Px(820), Y: Px(120)}, 2*Pixel)
	r.drop(KindRock, 1100, 100)
	r.wait(3 * Second)
	r.clickOn(r.meteor(id).Pos)
	equal(t, "chain", r.Tally.BestChain, 3)
}

func TestTheMotherCometOrbitsShedsAndChangesPhaseUntilSheBreaks(t *testing.T) {
	r := bare(t)
	r.Options.Unfallable = true
	id, hits := r.drop(KindMotherComet, 640, 100), 0
	r.await(EventShed)
	for m := r.meteor(id); m != nil; m = r.meteor(id) {
		must(t, m.Pos.Y < Px(350), "she stays aloft")
		health, shielded := m.Health, m.Shield > 0
		r.Reload = 0
		r.do(Command{Lock: id})
		if m = r.meteor(id); m == nil || m.Health < health {
			hits++
			must(t, !shielded, "her shield holds")
		}
	}
	equal(t, "hits", hits, numberOf(r.Rules, "mother-comet.health"))
	equal(t, "changes of phase", len(r.events(EventEnrage)), 2)
}

func TestTheMotherCometCanBeBrokenInTheShortestDay(t *testing.T) {
	r := bare(t)
	r.Options.Unfallable, r.Length = true, MinRoundSeconds*Second
	id := r.drop(KindMotherComet, 640, 100)
	r.hold(Command{Lock: id}, r.Length*3/4)
	must(t, r.meteor(id) == nil, "she is broken with time to spare")
}

func TestWhatTheMotherCometShedsStartsClearOfHerAndOfEachOther(t *testing.T) {
	r := bare(t)
	r.meteor(r.drop(KindMotherComet, 640, 100)).Stage = 2
	r.await(EventShed)
	for i, m := range r.Meteors {
		for _, other := range r.Meteors[:i] {
			must(t, !m.Pos.To(other.Pos).Within((m.Radius + other.Radius).Percent(90)), "a %s overlaps a %s", m.Kind, other.Kind)
		}
	}
}

func TestTheLargestMotherCometShedsNothingBeneathTheCity(t *testing.T) {
	r := bare(t)
	r.Options.Unfallable = true
	r.Rules.Meteor(KindMotherComet).Radius, r.Rules.Meteor(KindRock).Radius = Px(120), Px(120)
	r.tune("mother-comet.orbit", 120)
	r.tune("mother-comet.shed_every", 1)
	r.meteor(r.drop(KindMotherComet, 640, 100)).Stage = 2
	for range 30 * Second {
		r.do(Command{})
		for _, m := range r.Meteors {
			must(t, m.Pos.Y <= Px(ImpactY), "a %s is at y = %d", m.Kind, m.Pos.Y.Int())
		}
	}
}

func TestTheMotherCometStrikesTheCityIfNightFindsHerWhole(t *testing.T) {
	r := bare(t)
	r.Length = Second
	r.drop(KindMotherComet, 640, 100)
	equal(t, "damage", r.await(EventImpact).Amount, r.Rules.City.Damage*numberOf(r.Rules, "mother-comet.damage")/100)
}

func TestTheMotherCometNeverHidesAMeteorFromTheCursor(t *testing.T) {
	r := bare(t)
	r.drop(KindMotherComet, 640, 200)
	id := r.drop(KindRock, 660, 200)
	equal(t, "under the cursor", r.Pick(640, 200, 0).ID, id)
}

func TestAUFOPicksTheBestRipeFruitChangesItsMindAndMakesOffWithIt(t *testing.T) {
	r := bare(t)
	r.ripe(KindSunberry, 2, 2)
	r.ripe(KindSunberry, 6, 4)
	r.Sow(KindSunberry, 8, 0).Dust = 4
	ufo := r.visitor(KindUFO)
	r.await(EventBeam)
	equal(t, "its bed", ufo.Bed, 6)
	r.tend(6)
	equal(t, "its bed once that is harvested", ufo.Bed, 2)
	equal(t, "what it left with", r.await(EventEscape).Other, KindSunberry)
	must(t, !r.Plants[2].Present() && len(r.Creatures) == 0, "fruit and UFO are gone")
}

func TestAClickedUFODropsItsFruit(t *testing.T) {
	r := bare(t)
	r.ripe(KindSunberry, 5, 3)
	ufo := r.visitor(KindUFO)
	r.await(EventAbduct)
	r.clickOn(ufo.Pos)
	equal(t, "score", r.Score, numberOf(r.Rules, "ufo.points")+3*numberOf(r.Rules, "sunberry.points"))
	equal(t, "fruit", r.Fruit, 3)
}

func TestAMothCarriesDustFromAPoorPlantToARicherOne(t *testing.T) {
	r := bare(t)
	poor, rich := r.ripe(KindSpitter, 3, 2), r.ripe(KindSunberry, 6, 1)
	moth := r.visitor(KindMoth)
	r.await(EventDustFeed)
	must(t, poor.Dust == 1 && rich.Dust == 2, "one pinch has moved")
	equal(t, "its state with nothing to improve", moth.State, Roaming)
}

func TestAMothFleesABlastAndDropsItsLoad(t *testing.T) {
	r := bare(t)
	r.ripe(KindSpitter, 3, 2).Rest = 60 * Second
	r.ripe(KindSunberry, 9, 1)
	moth := r.visitor(KindMoth)
	r.await(EventSip)
	r.drop(KindRock, mid(4), 400)
	r.click(mid(4), 400)
	r.wait(Second / 4)
	must(t, moth.State == Fleeing && moth.Vel.X < 0 && moth.CargoDust == 0, "it flees with nothing")
	equal(t, "pinches dropped", len(r.events(EventDustDrop)), 2)
}

func TestABurrowerGnawsThePlantFarthestFromTheGardener(t *testing.T) {
	r := bare(t)
	r.tune("burrower.stay", 60)
	near, far := r.ripe(KindSunberry, 3, 4), r.ripe(KindSunberry, 7, 1)
	r.visitor(KindBurrower).Pos.X = BedX(5)
	r.await(EventEat)
	must(t, far.State == Wilted && near.State == Ripe, "the far one has wilted")
}

func TestABurrowerFleesTheGardenerAndPicksAnotherRoot(t *testing.T) {
	r := bare(t)
	r.ripe(KindSunberry, 2, 1)
	r.ripe(KindSunberry, 7, 1)
	burrower := r.visitor(KindBurrower)
	burrower.Pos.X = BedX(5)
	r.until("it bites", func() bool { return burrower.State == Feeding })
	r.Gardener.Pos.X = BedX(7) + Px(40)
	r.wait(1)
	equal(t, "state", burrower.State, Fleeing)
	r.until("it hunts again", func() bool { return burrower.State == Hunting })
	equal(t, "its bed", burrower.Bed, 2)
}
