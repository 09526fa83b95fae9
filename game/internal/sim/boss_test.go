package sim_test

import (
	"testing"

	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

func TestBothBossesAreNamedFromTheStartAndComeOnTheirDays(t *testing.T) {
	var met Set[*Kind]
	for seed := range uint64(24) {
		r := second(t, ModeSeason, func(o *Options) { o.Seed, o.Unfallable = seed, true })
		named := r.Forecast.Bosses
		for day := 1; day <= SeasonDays; day++ {
			r.wait(2 * Second)
			came, want := (*Kind)(nil), map[int]*Kind{LesserBossDay: named[0], SeasonDays: named[1]}[day]
			if boss := r.Boss(); boss != nil {
				came, met = boss.Kind, met.With(SetOf(boss.Kind))
			}
			equal(t, "the boss", came, want)
			r.nightfall(1, 1)
			r.morning()
		}
	}
	equal(t, "bosses met", met.Len(), 6)
}

func TestEachBossIsShutUntilItsOwnKeyIsTurned(t *testing.T) {
	for kind, key := range map[*Kind]func(*rig){
		KindGeode:    func(r *rig) { r.chain(3, 0, low) },
		KindReaver:   func(r *rig) { r.await(EventBeam) },
		KindBriar:    func(r *rig) { r.tend(r.events(EventSeed)[0].To.X.Int() / BedWidth) },
		KindSuneater: func(r *rig) { r.ripe(KindSunberry, 0, 1); r.tend(0) },
	} {
		r := garden(t)
		id := r.drop(kind, 640, 100)
		r.wait(3 * Second)
		whole := r.meteor(id).Health
		r.do(Command{Lock: id})
		must(t, r.meteor(id).Health == whole && !r.meteor(id).Open(), "%s is shut at first", kind)
		key(r)
		r.until("the lock is ready", func() bool { return r.Reload == 0 })
		r.wait(2)
		r.do(Command{Lock: id})
		must(t, r.meteor(id).Health < whole, "%s is hurt then", kind)
	}
}

func TestTheReaverTakesTheRichestCropUnlessItIsHit(t *testing.T) {
	for _, hit := range []bool{false, true} {
		r := garden(t)
		poor, rich := r.kept(KindSunberry, 1, 1), r.kept(KindSunberry, 8, 2)
		id := r.drop(KindReaver, 640, 100)
		r.await(EventBeam)
		if r.wait(2); hit {
			r.do(Command{Lock: id})
		}
		r.wait(ticksOf(r.Rules, "reaver.beam"))
		must(t, poor.Alive() && rich.Alive() == hit, "hit: %v", hit)
	}
}

func TestSpittersWoundTheLeviathanAndNoOtherBoss(t *testing.T) {
	for _, kind := range []*Kind{KindLeviathan, KindReaver} {
		r := garden(t)
		r.Options.Unfallable = true
		for _, bed := range []int{1, 4, 8} {
			r.kept(KindSpitter, bed, 1)
		}
		r.drop(kind, 640, 100)
		r.wait(25 * Second)
		equal(t, kind.String()+" is hurt", len(r.events(EventHurt)) > 0, kind == KindLeviathan)
	}
}

func TestBreakingTheFinaleEndsTheDayOnceTheCityIsFed(t *testing.T) {
	r := garden(t)
	r.Day, r.Length, r.Today.Ration = SeasonDays, 60*Second, numberOf(r.Rules, "sunberry.points")
	id := r.drop(KindMotherComet, 640, 100)
	r.meteor(id).Health = 1
	r.do(Command{Lock: id})
	r.wait(Second)
	equal(t, "the phase while it is hungry", r.Phase, PhasePlaying)
	r.ripe(KindSunberry, 0, 1)
	r.ripe(KindSunberry, 5, 1)
	r.tend(0)
	must(t, r.Phase == PhaseWon && r.Tally.Harvested == 2 && r.events(EventTriumph)[0].Amount > 0, "it is won, the rest gathered, and the time paid for")
}
