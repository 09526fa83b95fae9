package sim_test

import (
	"slices"
	"testing"

	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

func TestAMeteorEntersAtRandomAlongTheTopWithARandomSidewaysSpeed(t *testing.T) {
	tenths, drifts := map[int]bool{}, map[Fix]bool{}
	for seed := range uint64(200) {
		m := live(t, ModeMeteors, seed).Meteors[0]
		must(t, m.Pos.Y <= 0, "a meteor enters above the sky, not at %v", m.Pos.Y.Float())
		tenths[BedAt(m.Pos.X)], drifts[m.Vel.X] = true, true
	}
	equal(t, "tenths of the top that meteors entered by", len(tenths), Beds)
	must(t, len(drifts) > 50, "sideways speeds vary, but there were %d", len(drifts))
}

func TestAMeteorKeepsOneFallSpeedAllTheWayDown(t *testing.T) {
	r := live(t, ModeMeteors, 1)
	r.wait(2 * Second)
	first := r.Meteors[0]
	r.clickOn(r.Meteors[1].Pos) // points won meanwhile must not speed it up
	for m := r.meteor(first.ID); m != nil; m = r.meteor(first.ID) {
		equal(t, "its step", m.Pos.Sub(m.Prev), first.Vel)
		r.wait(1)
	}
}

func TestAMeteorWrapsSmoothlyAtBothSides(t *testing.T) {
	for _, way := range []Fix{-3 * Pixel, 3 * Pixel} {
		r := bare(t)
		id := r.Put(KindRock, Vec{X: WrapX(-10 * way), Y: Px(100)}, way)
		for range 20 {
			r.wait(1)
			m := r.meteor(id)
			must(t, m.Pos.X >= 0 && m.Pos.X < Px(Width), "it stays in the field, not at %v", m.Pos.X.Float())
			equal(t, "the way that it is interpolated along", m.Pos.X-m.Prev.X, way)
		}
		equal(t, "where it came out", r.meteor(id).Pos.X, WrapX(10*way))
	}
}

func TestAMeteorOnAnEdgeIsHoveredAndHitFromBothSides(t *testing.T) {
	for _, x := range []int{20, Width - 20} {
		r := bare(t)
		id := r.drop(KindRock, 5, 200)
		equal(t, "under the cursor", r.Pick(x, 200, 0).ID, id)
		r.click(x, 200)
		equal(t, "popped", r.Tally.Popped, 1)
	}
}

func TestAClickHitsWhatThePictureShowedNotWhereItHasGoneSince(t *testing.T) {
	r := bare(t)
	id := r.Put(KindRock, Vec{X: Px(mid(2)), Y: Px(200)}, Px(BedWidth))
	r.wait(1)
	equal(t, "at its old place in the newest picture", r.Pick(mid(2), 200, BlendOf(1)).ID, 0)
	equal(t, "at its old place in the oldest", r.Pick(mid(2), 200, BlendOf(0)), Target{ID: id, Kind: KindRock, Bed: 2})
	r.do(Command{Click: true, X: int16(mid(2)), Y: 200, Blend: BlendOf(0)})
	equal(t, "the bed that was dusted", r.Dust[0].Bed, 2)
}

func TestAClickScoresAndSendsTheMeteorBackToTheTop(t *testing.T) {
	r := live(t, ModeMeteors, 1)
	r.wait(2*Second + Second/2)
	count, old := len(r.Meteors), r.Meteors[0]
	r.clickOn(old.Pos)
	again := r.Meteors[0]
	equal(t, "score", r.Score, numberOf(r.Rules, "rock.points"))
	equal(t, "meteors", len(r.Meteors), count)
	must(t, again.Pos.Y < 0 && again.ID != old.ID, "it is at the top again, as a new meteor")
	must(t, again.Vel.Y > old.Vel.Y, "it has the speed that the new points give")
}

func TestFallSpeedRisesBeyondReachOnlyInThePureClickGame(t *testing.T) {
	speedAfter := func(r *rig, pops int) Fix {
		r.Options.Unfallable = true
		for range pops {
			r.Reload = 0
			if len(r.Meteors) == 0 {
				r.drop(KindRock, 100, 100)
			}
			r.do(Command{Lock: r.Meteors[0].ID})
		}
		return r.meteor(r.drop(KindRock, 100, 100)).Vel.Y
	}
	crossing := Px(ImpactY) / speedAfter(live(t, ModeMeteors, 1), 3000)
	must(t, Ticks(crossing) < Second/5, "it crosses the sky faster than anyone reacts, not in %d ticks", crossing)
	dusk := bare(t)
	fall := speedAfter(dusk, 3000)
	must(t, fall > dusk.Rules.Sky.Fall && fall < dusk.Rules.Sky.FastestFall, "at dusk it rises to a limit, not %v", fall.Float())
}

func TestFruitDoesNotSpeedUpTheMeteors(t *testing.T) {
	r := bare(t)
	r.ripe(KindSunberry, 0, 4)
	r.tend(0)
	equal(t, "fall speed", r.meteor(r.drop(KindRock, 100, 100)).Vel.Y, r.Rules.Sky.Fall)
}

func TestAMeteorThatLandsHurtsTheDistrictBeneathIt(t *testing.T) {
	r := bare(t)
	r.drop(KindRock, mid(7), 500)
	r.await(EventImpact)
	equal(t, "health", r.City.Health, 100-r.Rules.City.Damage)
	equal(t, "the district's damage", r.City.Districts[7].Damage, r.Rules.City.Damage)
	must(t, r.City.Ruin(7) > 0 && r.City.Ruin(6) == 0, "only that district is dark")
}

func TestAtZeroHealthTheGameIsOverAndMeteorsStandStill(t *testing.T) {
	r := live(t, ModeMeteors, 1)
	r.await(EventOver)
	must(t, r.Fallen && r.Phase == PhaseOver && r.City.Health == 0, "the city has fallen")
	before := slices.Clone(r.Meteors)
	r.hold(Command{Lock: before[0].ID}, Second)
	must(t, slices.Equal(r.Meteors, before), "the meteors stand still")
	for _, m := range r.Meteors {
		equal(t, "the place that it is drawn at", m.At(BlendOf(0)), m.At(BlendOf(1)))
	}
	equal(t, "events", len(r.Events), 0)
}

func TestABlastTakesNeighboursForARisingChainAndOnlyTheClickedOneDropsDust(t *testing.T) {
	r := bare(t)
	for _, x := range []int{600, 680, 520, 900} {
		r.drop(KindRock, x, 200)
	}
	r.click(600, 200)
	equal(t, "score", r.Score, numberOf(r.Rules, "rock.points")*(1+2+3))
	equal(t, "meteors left", len(r.Meteors), 1)
	equal(t, "pinches", len(r.Dust), 1)
	equal(t, "best chain", r.Tally.BestChain, 3)
}

func TestThePureClickGameHasNoChainsDustOrClock(t *testing.T) {
	r := live(t, ModeMeteors, 1)
	r.drop(KindRock, 600, 200)
	r.drop(KindRock, 680, 200)
	r.click(600, 200)
	equal(t, "popped", r.Tally.Popped, 1)
	must(t, len(r.Dust) == 0 && r.Length == 0 && !r.HasGarden(), "it has no dust, clock or garden")
}

func TestAMissTurnsOffBlastAndDustForAMomentButAClickStillDestroys(t *testing.T) {
	r := bare(t)
	r.click(100, 100)
	equal(t, "jam", r.Jam, r.Rules.Click.Jam)
	r.drop(KindRock, 600, 200)
	r.drop(KindRock, 680, 200)
	r.click(600, 200)
	must(t, r.Tally.Popped == 1 && len(r.Dust) == 0, "a jammed click pops one meteor and drops nothing")
	r.wait(r.Rules.Click.Jam)
	r.clickOn(r.Meteors[0].Pos)
	equal(t, "pinches once the jam is over", len(r.Dust), 1)
}

func TestAClickGoesToAMeteorElseABedAndOnlyEmptySkyIsAMiss(t *testing.T) {
	r := bare(t)
	r.ripe(KindSunberry, 3, 1)
	r.ripe(KindSunberry, 6, 1)
	id := r.drop(KindRock, mid(3), 500)
	equal(t, "a meteor before a plant", r.Pick(mid(3), 510, 0).ID, id)
	equal(t, "a plant against the sky", r.Pick(mid(6), 510, 0), Target{Kind: KindSunberry, Ground: true, Bed: 6})
	equal(t, "an empty bed", r.Pick(mid(8), 600, 0), Target{Ground: true, Bed: 8})
	equal(t, "the sky above it", r.Pick(mid(8), 510, 0), Target{Bed: NoBed})
	r.click(mid(8), 600)
	equal(t, "misses", r.Tally.Misses, 0)
}

func TestALockedShotCannotMissButMustReload(t *testing.T) {
	r := bare(t)
	first, second := r.drop(KindRock, 200, 100), r.drop(KindRock, 900, 100)
	r.do(Command{Lock: 999})
	r.do(Command{Lock: first})
	r.hold(Command{Lock: second}, r.Rules.Click.Reload-1)
	equal(t, "popped while reloading", r.Tally.Popped, 1)
	r.do(Command{Lock: second})
	must(t, r.Tally.Popped == 2 && r.Tally.Misses == 0, "the second shot hits")
}

func TestImpactsSowAFewWeedsThatPayNothing(t *testing.T) {
	r := bare(t)
	for bed := range 5 {
		r.drop(KindRock, mid(bed), 520)
	}
	r.await(EventRipen)
	equal(t, "weeds", len(r.events(EventSprout)), r.Rules.City.SownWeeds)
	r.tend(0)
	must(t, r.Tally.Uprooted == 1 && r.Score == 0, "a grown weed was uprooted for nothing")
}

func TestFormationsCloseIntoChainsOnTheWayDown(t *testing.T) {
	together := func(y int) (pairs int) {
		for seed := range uint64(60) {
			r := live(t, ModeSeason, seed)
			r.until("the first formation is that low", func() bool { return len(r.Meteors) > 0 && r.Meteors[0].Pos.Y >= Px(y) })
			if r.Meteors[0].Pos.To(r.Meteors[1].Pos).Within(r.BlastRadius()) {
				pairs++
			}
		}
		return pairs
	}
	top, middle := together(0), together(330)
	must(t, top < 30 && middle > 55, "of 60 pairs few start within a blast (%d) and nearly all get there (%d)", top, middle)
}

func TestShowersAndLullsTakeTurnsAndBringAboutWhatWasForecast(t *testing.T) {
	forecast, fallen := 0, 0
	for seed := range uint64(30) {
		r := live(t, ModeDusk, seed)
		r.Options.Unfallable = true
		for r.Phase == PhasePlaying {
			before := r.Shower
			r.wait(1)
			for _, e := range r.Events {
				if e.Type == EventSpawn && e.Kind.Family() == FamilyMeteor {
					fallen++
					must(t, before, "meteors come only in showers")
				}
			}
		}
		equal(t, "lulls", len(r.events(EventLull)), 4)
		forecast += r.Forecast.Meteors
	}
	about(t, "meteors", fallen, forecast, forecast/10)
}
