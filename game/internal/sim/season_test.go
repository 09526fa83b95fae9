package sim_test

import (
	"testing"

	"duskbloom/game/internal/rulebook"
	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

// with returns a live game with changed options.
func with(t *testing.T, mode Mode, change func(*Options)) *rig {
	options := DefaultOptions(mode, 1)
	change(&options)
	return &rig{World: New(options, rulebook.Of(FirstEdition)), t: t}
}

// safeSeason is one in which doing nothing gets through every day.
func safeSeason(t *testing.T) *rig {
	return with(t, ModeSeason, func(o *Options) { o.Unfallable = true })
}

func (r *rig) playDay() {
	r.do(Command{Choice: ChooseNextDay})
	r.until("night falls", func() bool { return r.Phase != PhasePlaying })
}

func TestASeasonBringsAtMostTwoNewObjectsADayAndEndsWithTheMotherComet(t *testing.T) {
	r := safeSeason(t)
	for day := 1; day <= SeasonDays; day++ {
		forecast, before := r.Forecast, r.Seen
		r.playDay()
		equal(t, "the day", r.Day, day)
		equal(t, "kinds that came unforecast", r.Seen.Without(forecast.Kinds).Len(), 0)
		if day > 1 {
			equal(t, "new kinds", r.Seen.Without(before), forecast.New)
			must(t, forecast.New.Len() <= 2, "at most two are new")
		}
		equal(t, "the mother comet has come", r.Seen.Has(KindMotherComet), day == SeasonDays)
	}
	must(t, r.Phase == PhaseWon && r.Won() && r.Seen == r.Rules.Pool.Kinds, "it is won, and every kind has been met")
}

func TestAWonSeasonEndsOrGoesOnToHarderDays(t *testing.T) {
	for _, choice := range []Choice{ChooseRetire, ChooseEndless} {
		r := safeSeason(t)
		for range SeasonDays {
			must(t, !r.Allows(Command{Choice: choice}), "there is no ending before the seventh day")
			r.playDay()
		}
		r.do(Command{Choice: choice})
		if choice == ChooseRetire {
			must(t, r.Phase == PhaseOver && !r.Fallen && r.Won(), "it ends as won")
			continue
		}
		for range SeasonDays {
			r.playDay()
		}
		must(t, r.Day == 14 && r.Phase == PhaseShop && r.Allows(Command{Choice: ChooseRetire}), "it goes on, and can be left on any night")
		must(t, r.Forecast.Meteors > r.Rules.Sky.LastRate, "the days grow harder")
	}
}

func TestGardenAndHealthCarryOverAndNothingMovesAtNight(t *testing.T) {
	r := safeSeason(t)
	r.playDay()
	plants, city, hash := r.Plants, r.City, r.Hash()
	r.hold(Command{Move: 1, Press: true, Click: true}, Second)
	equal(t, "the state after a wait", r.Hash(), hash)
	r.do(Command{Choice: ChooseNextDay})
	must(t, r.Plants == plants && r.City == city && r.Day == 2, "the morning is as the night left it")
}

func TestTheShopSellsOneCardAndRepairsForFruitAndNeverLowersTheScore(t *testing.T) {
	r := safeSeason(t)
	r.playDay()
	must(t, !r.Allows(Command{Choice: ChooseCard0}) && !r.Allows(Command{Choice: ChooseRepair}), "nothing is sold to the penniless")
	r.Fruit = 1000
	shop, score, health := r.Shop, r.Score, r.City.Health
	equal(t, "different offers", SetOf(shop.Offers[:]...).Len(), 3)
	for _, choice := range []Choice{ChooseCard1, ChooseCard2, ChooseRepair} {
		r.do(Command{Choice: choice})
	}
	equal(t, "cards", r.Hand.Cards(), SetOf(shop.Offers[1]))
	equal(t, "fruit", r.Fruit, 1000-shop.CardPrice-shop.RepairPrice)
	equal(t, "health", r.City.Health, health+shop.RepairHealth)
	equal(t, "score", r.Score, score)
	r.hold(Command{Choice: ChooseRepair}, 50)
	must(t, r.City.Health == 100 && !r.Allows(Command{Choice: ChooseRepair}), "a whole city buys no repairs")
}

func TestTheShopOffersEachCardOnceAndThenStandsEmpty(t *testing.T) {
	r := with(t, ModeSeason, func(o *Options) { o.Unfallable, o.RoundSeconds = true, MinRoundSeconds })
	for range r.Rules.Pool.Cards.Len() + 1 {
		r.playDay()
		r.log, r.Fruit = nil, 1000
		r.do(Command{Choice: ChooseEndless})
		must(t, !r.Hand.Has(r.Shop.Offers[0]), "an owned card is not offered")
		r.do(Command{Choice: ChooseCard0})
	}
	must(t, r.Hand.Cards() == r.Rules.Pool.Cards && r.Shop.Offers == [3]*Card{}, "all are owned and none is offered")
}

func TestEachWeatherBendsItsOwnRule(t *testing.T) {
	measures := map[*Weather]func(*rig) int{
		WeatherGale:    func(r *rig) int { r.Spawn(KindRock); return int(r.Meteors[0].Vel.X.Abs()) },
		WeatherHail:    func(r *rig) int { r.Spawn(KindRock); return -int(r.Meteors[0].Vel.Y) },
		WeatherDrought: func(r *rig) int { return -int(r.Sow(KindSunberry, 0, 0).Span) },
		WeatherBloom:   func(r *rig) int { r.wait(10 * Second); return len(r.events(EventSprout)) },
	}
	for weather, measure := range measures {
		bent := live(t, ModeGarden, 1)
		bent.SetWeather(weather)
		must(t, measure(bent) > measure(live(t, ModeGarden, 1)), "%s: %s", weather, weather.Text().Description)
	}
}

func TestDuskInvitesEveryGuestOnSomeSeed(t *testing.T) {
	var met Set[*Kind]
	for seed := range uint64(40) {
		r := live(t, ModeDusk, seed)
		r.wait(12 * Second)
		equal(t, "guests who have not come", r.Forecast.New.Without(r.Seen).Len(), 0)
		met = met.With(r.Seen).With(r.Forecast.Kinds)
	}
	must(t, met == base.Pool(FirstEdition).Kinds.Without(SetOf(KindMotherComet)), "all but the mother comet come to some dusk")
}

func TestDifficultyScalesRateSpeedAndDamage(t *testing.T) {
	var last [3]int
	for difficulty := range Hard + 1 {
		r := with(t, ModeDusk, func(o *Options) { o.Difficulty = difficulty })
		fall := r.meteor(r.drop(KindRock, 100, 520)).Vel.Y
		now := [3]int{r.Forecast.Meteors, int(fall), r.await(EventImpact).Amount}
		must(t, now[0] > last[0] && now[1] > last[1] && now[2] > last[2], "%v is harder in each way: %v after %v", difficulty, now, last)
		last = now
	}
}

func TestCityHealthAndRoundLengthAreAsChosen(t *testing.T) {
	r := with(t, ModeDusk, func(o *Options) { o.CityHealth, o.RoundSeconds = 500, 30 })
	equal(t, "health", r.City.Health, 500)
	equal(t, "ticks", r.until("it is over", func() bool { return r.Phase == PhaseOver }), 30*Second)
}

func TestAutoWaterRipensPlantsUntended(t *testing.T) {
	r := with(t, ModeGarden, func(o *Options) { o.AutoWater = true })
	r.Hush()
	r.Sow(KindHeartroot, 0, 0)
	equal(t, "what ripens", r.await(EventRipen).Kind, KindHeartroot)
}

func TestAnUnfallableCityKeepsItsLastPoint(t *testing.T) {
	r := with(t, ModeDusk, func(o *Options) { o.Unfallable = true })
	r.await(EventOver)
	must(t, !r.Fallen && r.City.Health == 1, "it stands")
}

func TestTwoPlayersFaceMoreMeteorsAndTheGunnerCannotMoveTheGardener(t *testing.T) {
	r := with(t, ModeDusk, func(o *Options) { o.Players = 2 })
	must(t, r.Forecast.Meteors > live(t, ModeDusk, 1).Forecast.Meteors, "more meteors are forecast")
	r.click(mid(9), 600)
	must(t, r.Gardener.Errand == NoBed && r.Tally.Misses == 0, "a click on a bed does nothing")
}

func TestSpawningOrSwappingTheNumbersMarksTheRound(t *testing.T) {
	for kind := range base.Pool(2).Kinds.All() {
		r := second(t, ModeDusk)
		spawned := r.Spawn(kind)
		must(t, spawned == (kind.Family() != FamilyFixture) && r.Tampered == spawned && r.Seen.Has(kind), "%s", kind)
	}
	r, rules := bare(t), rulebook.Of(FirstEdition)
	rules.Meteor(KindRock).Points = 77
	r.SetRules(rules)
	r.dustBed(1)
	must(t, r.Tampered && r.Score == 77, "the new numbers count")
}
