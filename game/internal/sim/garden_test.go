package sim_test

import (
	"slices"
	"testing"

	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

func TestTheGardenerSpeedsUpAndBrakesShortlyAndEvenly(t *testing.T) {
	r := bare(t)
	rules := r.Rules.Gardener
	step := rules.Speed / Fix(rules.SpinUp)
	for _, move := range []int8{1, 0} {
		for range rules.SpinUp {
			before := r.Gardener.Vel.X
			r.do(Command{Move: move})
			about(t, "change of speed", (r.Gardener.Vel.X - before).Abs(), step, 8)
		}
		equal(t, "speed", r.Gardener.Vel.X, Fix(move)*rules.Speed)
	}
}

func TestTheGardenerReachesBothEndBedsAndNoFarther(t *testing.T) {
	r := bare(t)
	r.hold(Command{Move: 1}, 5*Second)
	must(t, BedAt(r.Gardener.Pos.X) == Beds-1 && r.Gardener.Pos.X < Px(Width), "it stops at the last bed")
	r.hold(Command{Move: -1}, 5*Second)
	must(t, BedAt(r.Gardener.Pos.X) == 0 && r.Gardener.Pos.X > 0 && r.Gardener.Facing == -1, "it stops at the first")
	must(t, len(r.events(EventFootstep)) > 10, "its steps were heard")
}

func TestTheGardenerHasAStateForEachThingThatItDoes(t *testing.T) {
	r := bare(t)
	r.Sow(KindSunberry, 1, 0)
	r.ripe(KindSunberry, 3, 1)
	r.Sow(KindWeed, 5, 0)
	r.do(Command{Move: 1})
	equal(t, "state", r.Gardener.State, Walking)
	for bed, state := range map[int]State{1: Watering, 3: Harvesting, 5: Uprooting} {
		r.standAt(bed)
		r.do(Command{Press: true})
		equal(t, "state", r.Gardener.State, state)
		equal(t, "the action's time", r.until("it is idle", func() bool { return r.Gardener.State == Idle }), r.Rules.Gardener.Action)
	}
	equal(t, "tally", r.Tally, Tally{Watered: 1, Harvested: 1, Uprooted: 1, BestFruit: numberOf(r.Rules, "sunberry.points")})
}

func TestPlantsSproutAtRandomByWeight(t *testing.T) {
	counts, beds, total := map[*Kind]int{}, map[int]bool{}, 0
	for seed := range uint64(300) {
		r := live(t, ModeGarden, seed)
		r.wait(20 * Second)
		for _, e := range r.events(EventSprout) {
			counts[e.Kind]++
			beds[e.Bed] = true
			total++
		}
	}
	r, weights := bare(t), 0
	equal(t, "kinds in the pure garden", len(counts), 4)
	equal(t, "beds", len(beds), Beds)
	for kind := range counts {
		weights += r.Life(kind).Weight
	}
	for kind, count := range counts {
		about(t, kind.String()+" per cent", 100*count/total, 100*r.Life(kind).Weight/weights, 3)
	}
}

func TestARoundEndsWithItsClock(t *testing.T) {
	r := live(t, ModeGarden, 1)
	equal(t, "ticks", r.until("it is over", func() bool { return r.Phase == PhaseOver }), 60*Second)
	must(t, !r.Fallen && r.Score == 0, "an idle round in the pure garden is survived, for no points")
	equal(t, "warnings", len(r.events(EventCountdown)), 10)
}

func TestHealthLeftAtNightfallIsWorthPoints(t *testing.T) {
	r := bare(t)
	r.Length = Second
	r.Hurt(0, 30)
	r.await(EventOver)
	equal(t, "score", r.Score, 70*r.Rules.City.HealthPoints)
}

func TestNothingSproutsThatCannotRipenInTheTimeLeft(t *testing.T) {
	for seed := range uint64(30) {
		r := live(t, ModeGarden, seed)
		for r.Phase == PhasePlaying {
			r.Plants = [Beds]Plant{}
			r.wait(1)
			for _, e := range r.Events {
				if e.Type == EventSprout {
					life := r.Life(e.Kind)
					must(t, Ticks(life.Waterings)*life.Grow < r.TimeLeft(), "a %s has time to ripen", e.Kind)
				}
			}
		}
	}
}

func TestTheFirstHarvestCanComeInsideTenSeconds(t *testing.T) {
	r := live(t, ModeDusk, 1)
	bed := slices.IndexFunc(r.Plants[:], func(p Plant) bool { return p.Present() })
	for r.Tally.Harvested == 0 && r.Clock < 10*Second {
		r.click(mid(bed), 600)
	}
	equal(t, "harvested", r.Tally.Harvested, 1)
}

func benignKinds(t *testing.T, test func(*testing.T, *rig, *Kind, CropRules)) {
	for kind := range base.Pool(2).Kinds.All() {
		if kind.Family() == FamilyBenign {
			t.Run(kind.String(), func(t *testing.T) { r := garden(t); test(t, r, kind, r.Life(kind)) })
		}
	}
}

func TestABenignPlantIsThirstyAndGrowsByTurnsUntilItIsRipeThenPays(t *testing.T) {
	benignKinds(t, func(t *testing.T, r *rig, kind *Kind, life CropRules) {
		p := r.Sow(kind, 0, 0)
		for range life.Waterings {
			equal(t, "state", p.State, Thirsty)
			r.do(Command{Hold: true})
			equal(t, "time growing", r.until("it has grown", func() bool { return p.State != Growing }), life.Grow)
		}
		must(t, p.State == Ripe && p.Growth() == 1, "it is ripe")
		r.tend(0)
		must(t, !p.Present() && r.Tally.Uprooted == 0, "it was harvested")
		equal(t, "points shown", r.events(EventHarvest)[0].Amount, life.Points)
		equal(t, "score", r.Score, life.Points)
		equal(t, "waterings shown", len(r.events(EventWater)), life.Waterings)
	})
}

func TestABenignPlantLeftThirstyOrRipeWilts(t *testing.T) {
	benignKinds(t, func(t *testing.T, r *rig, kind *Kind, life CropRules) {
		r.Rules.Pool.Kinds = r.Rules.Pool.Kinds.Without(SetOf(KindUFO)) // which a moonmelon would draw
		thirsty := r.Sow(kind, 3, 0)
		equal(t, "time thirsty", r.until("it wilts", func() bool { return thirsty.State == Wilted }), life.Thirst)
		ripe := r.ripe(kind, 7, 1)
		equal(t, "time ripe", r.until("it wilts", func() bool { return ripe.State == Wilted }), life.Ripe)
	})
}

func TestAGrowingPlantCannotBeUprooted(t *testing.T) {
	r := bare(t)
	p := r.Sow(KindSunberry, 0, 0)
	r.tend(0)
	r.tend(0)
	must(t, p.State == Growing && r.Tally == Tally{Watered: 1}, "the second press did nothing")
}

func TestAParasiteGrowsUnwateredAndPaysOnlyWhenFullyGrown(t *testing.T) {
	r := bare(t)
	r.Sow(KindWeed, 0, 0)
	grown := r.Sow(KindWeed, 5, 0)
	r.tend(0)
	must(t, r.Tally.Uprooted == 1 && r.Score == 0, "a sprout is uprooted for nothing")
	r.await(EventRipen)
	equal(t, "its age when grown", grown.Age, Ticks(numberOf(r.Rules, "weed.stages"))*ticksOf(r.Rules, "weed.grow"))
	r.tend(5)
	equal(t, "score", r.Score, numberOf(r.Rules, "weed.points"))
}

func TestAWiltedPlantTakesNoInteractionAndVanishes(t *testing.T) {
	r := bare(t)
	p := r.Sow(KindSunberry, 0, 0)
	r.await(EventWilt)
	r.tend(0)
	r.dustBed(0)
	must(t, p.State == Wilted && p.Dust == 1 && r.Tally.Watered == 0 && r.Gardener.Reach == NoBed, "it answers nothing")
	since := p.Since
	equal(t, "time wilted", since+r.until("it vanishes", func() bool { return !p.Present() }), r.Rules.Garden.Vanish)
}

func TestThePlantInReachGlowsWheneverItCanBeActedOn(t *testing.T) {
	r := bare(t)
	r.Sow(KindBooster, 0, 0)
	r.wait(1)
	equal(t, "while thirsty", r.Gardener.Reach, 0)
	r.tend(0)
	equal(t, "while growing", r.Gardener.Reach, NoBed)
	r.await(EventRipen)
	equal(t, "as it ripens before a gardener that has not moved", r.Gardener.Reach, 0)
}

func TestAHeldKeyWatersButNeverHarvestsOrUproots(t *testing.T) {
	r := bare(t)
	r.Sow(KindSunberry, 2, 0)
	r.ripe(KindSunberry, 4, 1)
	r.Sow(KindWeed, 6, 0)
	r.hold(Command{Move: 1, Hold: true}, 4*Second)
	equal(t, "tally", r.Tally, Tally{Watered: 1})
}

func TestAPressJustBeforeArrivingStillCounts(t *testing.T) {
	r := bare(t)
	r.ripe(KindSunberry, 1, 1)
	r.hold(Command{Move: 1}, 6)
	r.do(Command{Move: 1, Press: true})
	equal(t, "harvested before arriving", r.Tally.Harvested, 0)
	r.hold(Command{Move: 1}, Second/4)
	equal(t, "harvested", r.Tally.Harvested, 1)
}

func TestAClickOnABedWalksThereAndTendsItAlone(t *testing.T) {
	r := bare(t)
	r.Sow(KindSunberry, 3, 0)
	r.ripe(KindSunberry, 8, 1)
	r.click(mid(8), 600)
	r.wait(3 * Second)
	equal(t, "tally", r.Tally, Tally{Harvested: 1, BestFruit: numberOf(r.Rules, "sunberry.points")})
	about(t, "where it stands", r.Gardener.Pos.X, BedX(8), Px(30))
	r.click(mid(0), 600)
	r.do(Command{Move: 1})
	equal(t, "the errand after a key", r.Gardener.Errand, NoBed)
}

func TestStardustRaisesAFruitsWorthUpToFourTimes(t *testing.T) {
	r := bare(t)
	p := r.ripe(KindSunberry, 4, 1)
	for _, want := range []int{2, 3, 4, 4} {
		r.dustBed(4)
		equal(t, "multiple", p.Dust, want)
	}
	r.tend(4)
	equal(t, "points", r.events(EventHarvest)[0].Amount, 4*numberOf(r.Rules, "sunberry.points"))
	equal(t, "fruit to spend", r.Fruit, 4)
}

func TestStardustFinishesAGrowingStageButQuenchesNoThirst(t *testing.T) {
	r := bare(t)
	p := r.Sow(KindSunberry, 4, 0)
	r.dustBed(4)
	must(t, p.State == Thirsty && p.Stage == 0, "it is still thirsty")
	r.tend(4)
	r.dustBed(4)
	must(t, p.State == Thirsty && p.Stage == 1, "it has finished its stage")
}

func TestStardustOnAnythingElseIsWasted(t *testing.T) {
	r := bare(t)
	weed := r.Sow(KindWeed, 4, 0)
	r.dustBed(4)
	r.dustBed(7)
	must(t, weed.Dust == 1 && len(r.events(EventDustWaste)) == 2, "both pinches were wasted")
}

func TestAnyHarvestRebuildsTheWorstDistrict(t *testing.T) {
	benignKinds(t, func(t *testing.T, r *rig, kind *Kind, _ CropRules) {
		r.Hurt(2, 10)
		r.Hurt(6, 20)
		r.ripe(kind, 0, 1).Rest = Second
		r.tend(0)
		equal(t, "the worst district", r.City.Districts[6].Damage, 20-r.Rules.City.Repair)
		equal(t, "health", r.City.Health, 70+r.Rules.City.Repair)
	})
}
