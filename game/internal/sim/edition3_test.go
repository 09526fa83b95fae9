package sim_test

import (
	"testing"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/rulebook"
	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

// third returns a season of edition 3.
func third(t *testing.T, changes ...func(*Options)) *rig {
	return started(t, rulebook.Of(3), ModeSeason, changes...)
}

// inTown is a quiet first day with an empty garden, and no card but the town's. With "" it has not even that.
func inTown(t *testing.T, town string, changes ...func(*Options)) *rig {
	r := third(t, append(changes, func(o *Options) { o.Town = town })...)
	r.Hush()
	r.Hand, r.Beds, r.Today = Hand{}, [Beds]Bed{}, Day{}
	r.Hold(r.Rules.Card(town))
	r.standAt(0)
	return r
}

func (r *rig) strike(x int) {
	id := r.drop(KindRock, x, ImpactY-2)
	r.until("it lands", func() bool { return r.meteor(id) == nil })
}

func TestAFormationHurtsOnce(t *testing.T) {
	r := inTown(t, "")
	r.strike(100)
	once := r.City.Health
	r.strike(200)
	equal(t, "health after a second rock at once", r.City.Health, once)
	equal(t, "impacts spared", len(r.events(EventSpared)), 1)
	r.wait(r.Rules.City.Grace)
	r.strike(200)
	equal(t, "health after one that comes later", r.City.Health, once-r.Rules.City.Damage)
}

func TestADayOpensGently(t *testing.T) {
	var halves [2]int
	for seed := range uint64(20) {
		r := third(t, func(o *Options) { o.Seed, o.Unfallable = seed, true })
		for r.Phase == PhasePlaying {
			r.do(Command{})
			for _, e := range r.Events {
				if e.Type == EventSpawn && e.Kind == KindRock {
					must(t, r.Clock > r.Rules.Sky.Calm, "a rock comes in the calm, at tick %d", r.Clock)
					halves[min(1, 2*r.Clock/r.Length)]++
				}
			}
		}
	}
	must(t, 5*halves[0] < 4*halves[1], "the first half has %d rocks and the second %d", halves[0], halves[1])
}

func TestHungerEmptiesDistrictsForGood(t *testing.T) {
	for harvest, emptied := range map[int]func(*Rules) int{
		100: func(*Rules) int { return 0 },
		99:  func(r *Rules) int { return r.Ration.LeastEmptied },
		0:   func(r *Rules) int { return r.Ration.MostEmptied },
	} {
		r := inTown(t, "")
		r.nightfall(harvest, 100)
		left := 100 - 10*emptied(r.Rules)
		equal(t, "districts", r.City.Emptied(), emptied(r.Rules))
		equal(t, "health", r.City.Health, left)
		must(t, !r.Allows(Command{Choice: ChooseRepair}), "no mending brings them back")
		stored := throughJSON(t, r.Checkpoint())
		back, err := Restore(r.Options, r.Rules, &stored)
		must(t, err == nil && back.City == r.City, "a saved season keeps them empty: %v", err)
	}
}

func TestHalfARationIsSurvivedOnTheFirstDayAndNotOnTheLast(t *testing.T) {
	for day, falls := range map[int]bool{1: false, 7: true} {
		r := inTown(t, "")
		r.Day = day
		r.nightfall(45, 100)
		equal(t, "starved", r.Starved, falls)
	}
}

func TestSecondDawnIsNotSpentOnHunger(t *testing.T) {
	r := inTown(t, "")
	r.Hold(r.Rules.Card("second-dawn"))
	r.Hurt(0, 90)
	r.nightfall(0, 100)
	equal(t, "cause", r.Result().Cause, Hunger)
	equal(t, "times that the city rose", len(r.events(EventRevive)), 0)
}

func TestAnUnbrokenFinaleIsNoWin(t *testing.T) {
	for _, unfallable := range []bool{false, true} {
		r := third(t, func(o *Options) { o.Daily, o.Unfallable = true, unfallable })
		r.tune("city.damage", 0)
		r.Hold(r.Rules.Card("second-dawn"))
		for r.Phase != PhaseOver && r.Phase != PhaseWon {
			r.Today.Harvest = r.Today.Ration
			r.do(Command{Choice: ChooseNextDay})
		}
		must(t, !r.Won() && r.Result().Cause == Finale && r.Day == r.SeasonDays(), "it ends on the last day, unwon: %+v", r.Result())
		equal(t, "the city fell", r.Fallen, !unfallable)
	}
}

func TestTheLockTakesOnlyWhatIsNearTheGardener(t *testing.T) {
	r := inTown(t, "")
	far := r.drop(KindRock, mid(5), high)
	equal(t, "what it offers from afar", r.Urgent(), 0)
	for _, wide := range []ID{far, NoTarget} {
		r.do(Command{Lock: wide})
		equal(t, "the wait after a wide shot", r.Reload, r.Rules.Click.Dry)
		r.wait(r.Reload)
		r.meteor(far).Pos.Y = Px(high)
	}
	equal(t, "misses", r.Tally.Misses, 2)
	r.standAt(5)
	r.do(Command{Lock: r.Urgent()})
	equal(t, "pops from beneath", r.Tally.Popped, 1)
	equal(t, "a second player's reach", third(t, func(o *Options) { o.Players = 2 }).LockReach(), 0)
}

func TestAGraftGivesItsGiftAtEachMomentAndGiftsCauseMoments(t *testing.T) {
	r := inTown(t, "")
	r.kept(KindSpitter, 4, 1)
	berry := r.kept(KindSunberry, 5, 1)
	r.GrantScion(KindSunberry, 4)
	r.GrantScion(KindMoonmelon, 5)
	r.drop(KindRock, mid(4), low)
	r.await(EventPlump)
	equal(t, "the berry's multiple", berry.Dust, 2)
	equal(t, "the length of the cascade", r.Cascade, 2)
	equal(t, "its worth", r.Worth(berry), 2*r.Life(KindSunberry).Points*(100+r.Rules.Graft.Plump)/100)
	r.wait(2 * Second)
	equal(t, "the cascade, after a lull", r.Cascade, 0)
}

func TestPickingIsNoMomentAndEarnsNoPearls(t *testing.T) {
	r, cress := inTown(t, ""), base.Kind("quickcress")
	r.kept(KindSunberry, 4, 1)
	r.kept(cress, 5, 1).Dust = 5
	r.GrantScion(cress, 4)
	r.GrantScion(KindDriftbell, 5)
	r.dustBed(4)
	r.until("the cress is picked", func() bool { return len(r.events(EventPick)) > 0 })
	r.wait(Second)
	equal(t, "what was picked", r.events(EventPick)[0].Other, cress)
	equal(t, "pearls", r.Fruit, 0)
	equal(t, "the cress's gifts", r.Beds[5].Gifts.Today, 0)

	r.ripe(cress, 5, 1)
	r.tend(5)
	equal(t, "pearls for a harvest by hand", r.Fruit, 1)
	must(t, r.Beds[5].Gifts.Today > 0, "a harvest by hand is its moment")
}

func TestNoRowOfEchoesRunsForEver(t *testing.T) {
	r, fern := inTown(t, ""), base.Kind("echofern")
	for bed := range Beds {
		r.kept([]*Kind{KindSunberry, fern, fern}[bed%3], bed, MaxLevel)
		r.GrantScion([]*Kind{fern, KindDriftbell, KindStarcatcher}[bed%3], bed)
	}
	r.dustBed(3)
	r.wait(20 * Second)
	gifts := len(r.events(EventGift))
	r.wait(5 * Second)
	must(t, gifts > 0 && len(r.events(EventGift)) == gifts, "it gave %d gifts, and then %d", gifts, len(r.events(EventGift)))
}

func TestGraftingFreesABedCostsMoreEachTimeAndCanBeUndone(t *testing.T) {
	r := inTown(t, "")
	for bed, kind := range []*Kind{KindSpitter, KindSunberry, KindParasol, KindSunberry} {
		r.kept(kind, bed, 1)
	}
	r.Fruit = 100
	r.nightfall(1, 1)
	purse, fee := r.Fruit, r.GraftFee()
	must(t, !r.Allows(Command{Choice: ChooseGraftBed, Item: 1, Bed: 3}), "a kind is no scion for itself")
	r.choose(ChooseGraftBed, 1, 0)
	must(t, r.Beds[0].Scion == KindSunberry && !r.Beds[1].Kept() && r.Fruit == purse-fee, "the graft is made: %+v", r.Beds[0])
	equal(t, "the next fee", r.GraftFee(), fee+r.Rules.Graft.Rise)
	r.choose(ChooseUndo, 0, 0)
	must(t, r.Beds[0].Scion == nil && r.Beds[1].Kept() && r.Fruit == purse && r.GraftFee() == fee, "and is taken back")
}

func TestEachTownKeepsItsRule(t *testing.T) {
	pond := inTown(t, "lakeside")
	dry, wet := pond.Sow(KindSunberry, 0, 0), pond.Sow(KindSunberry, 4, 0)
	pond.wait(2)
	must(t, dry.State == Thirsty && wet.State == Growing && !pond.Takes(KindSpitter, 4), "a pond waters itself and takes no guard")

	stone := inTown(t, "oasis")
	must(t, stone.Takes(KindSpitter, 0) && !stone.Takes(KindSunberry, 0) && !stone.Takes(KindWeed, 0), "stone takes only guards")

	cold := inTown(t, "fjord")
	must(t, cold.Capacity(KindSunberry, 1) < pond.Capacity(KindSunberry, 1), "the cold holds less stardust")

	wind := inTown(t, "highmoor")
	downwind := wind.kept(KindSunberry, 5, 1)
	wind.dustBed(3)
	wind.strike(100)
	must(t, downwind.Dust == 2 && wind.GiftBed(KindDewcap, 3) == 5 && wind.events(EventImpact)[0].Pos.X > Px(100), "the wind carries things right")

	tide := inTown(t, "tidewater")
	p := tide.kept(KindSunberry, 0, 1)
	tide.until("it warns", func() bool { return tide.TideSoon(0) })
	tide.until("it comes", func() bool { return tide.Covered(0) })
	spent := p.Spent
	tide.wait(Second)
	must(t, tide.Chore(p) == Idle && p.Spent == spent && !tide.Covered(9), "a covered plant waits")
	tide.until("it leaves stardust", func() bool { return p.Dust > 1 })
}

func TestGuardsCannotStopWhatIsProofAgainstThem(t *testing.T) {
	for _, c := range []struct {
		guard   *Kind
		meteor  string
		impacts int
	}{{KindSpitter, "ironstone", 1}, {KindSpitter, "needle", 0}, {KindParasol, "ironstone", 0}, {KindParasol, "needle", 1}} {
		r := inTown(t, "")
		r.kept(c.guard, 4, 1)
		r.drop(base.Kind(c.meteor), mid(4), low)
		r.wait(4 * Second)
		equal(t, c.meteor+" over a "+c.guard.Name, r.Tally.Impacts, c.impacts)
	}
}

func TestAHardDayPaysItsPrizeOnlyToAFedCity(t *testing.T) {
	for seed := range uint64(12) {
		fed := seed%2 == 0
		r := inTown(t, "", func(o *Options) { o.Seed = seed })
		r.nightfall(1, 1)
		hard := r.Market.Tomorrows[HardDay]
		r.choose(ChooseForecast, HardDay, 0)
		must(t, hard.Weather.Hard() && r.Forecast.Weather == hard.Weather && !r.Outlook(PlainDay).Weather.Hard(), "the hard day is chosen")
		r.morning()
		purse := r.Fruit
		r.nightfall(100, map[bool]int{true: 100, false: 101}[fed])
		last := r.Market.Offers[Offers-1]
		won := r.Fruit-purse > r.Market.Pay.Wage || r.Market.Sells(hard.Prize.Card) && hard.Prize.Card != nil && (last.Free || r.Market.Won.Card != nil)
		equal(t, "a prize is won", won, fed)
	}
}

// wholeSeasons plays some, and shows each night to a test before the bot shops.
func wholeSeasons(t *testing.T, seeds uint64, night func(*World)) {
	for seed := range seeds {
		w := third(t, func(o *Options) { o.Seed, o.Difficulty, o.RoundSeconds = seed, Easy, MinRoundSeconds }).World
		player, _ := bot.New("expert", seed)
		player.Play(w, func(cmd Command) {
			playing := w.Phase == PhasePlaying
			if w.Step(cmd); playing && w.Phase == PhaseShop {
				night(w)
			}
		})
	}
}

func TestNightsBringCallersPrizesAndEnemiesInNoFixedOrder(t *testing.T) {
	var callers, prizes, towns Set[*Card]
	var onDayFive Set[*Kind]
	wholeSeasons(t, 25, func(w *World) {
		callers, towns = callers.With(SetOf(w.Market.Caller)), towns.With(SetOf(w.Town()))
		if w.Today.Broken {
			must(t, w.Hand.Has(w.Today.Boss.Prize()), "the %s leaves its prize", w.Today.Boss)
			prizes = prizes.With(SetOf(w.Today.Boss.Prize()))
		}
		if w.Day == 4 {
			onDayFive = onDayFive.With(w.Unmet())
		}
		stored := throughJSON(t, w.Checkpoint())
		back, err := Restore(w.Options, w.Rules, &stored)
		must(t, err == nil && back.Hash() == w.Hash() && back.Market == w.Market, "night %d is restored: %v", w.Day, err)
		must(t, w.Rules.Preview(w.Options) == Setting{Town: w.Town(), Bosses: w.Forecast.Bosses}, "the preview is true")
	})
	must(t, callers.Len() >= 10 && prizes.Len() == 3 && towns.Len() == 5 && onDayFive.Len() >= 6,
		"%d callers, %d prizes, %d towns and %d newcomers on day 5", callers.Len(), prizes.Len(), towns.Len(), onDayFive.Len())
}

func TestEditionThreeHasItsCounts(t *testing.T) {
	pool := rulebook.Of(3).Pool
	of := func(suit Suit) int { return pool.Cards.Where(func(c *Card) bool { return c.Suit() == suit }).Len() }
	pairs := 0
	for stock := range pool.Kinds.All() {
		pairs += pool.Kinds.Where(stock.Bears).Len()
	}
	sold := pool.Cards.Where((*Card).ForSale)
	must(t, sold.Len() >= 60 && pairs >= 132 && of(SuitTown) >= 5 && of(SuitCaller) >= 16 && pool.Days.Len() >= 12,
		"%d cards, %d grafts, %d towns, %d callers, %d days", sold.Len(), pairs, of(SuitTown), of(SuitCaller), pool.Days.Len())
	must(t, 4*sold.Where((*Card).Pays).Len() <= sold.Len(), "at most a quarter of the cards multiply what a harvest pays")
}
