package sim_test

import (
	"testing"

	"pgregory.net/rapid"

	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

// night returns the first night of a season, with so much fruit.
func night(t *testing.T, fruit int) *rig {
	r := garden(t)
	r.nightfall(1, 1)
	r.Fruit = fruit
	r.Grant(nil) // which makes that the state to undo to
	return r
}

func TestThePayIsAWageABonusThatIsCappedAndInterestOnSavings(t *testing.T) {
	pay := func(saved, harvest int) Pay {
		r := garden(t)
		r.Fruit = saved
		r.nightfall(harvest, 1000)
		equal(t, "fruit", r.Fruit, saved+r.Market.Pay.Wage+r.Market.Pay.Bonus+r.Market.Pay.Interest)
		return r.Market.Pay
	}
	rules := garden(t).Rules.Pay
	equal(t, "a bare day", pay(0, 1000), Pay{Wage: rules.Wage})
	equal(t, "a fair one", pay(rules.InterestEvery, 1000+10*rules.BonusEvery), Pay{Wage: rules.Wage, Bonus: 1, Interest: 1})
	equal(t, "a vast one", pay(9999, MostPoints), Pay{Wage: rules.Wage, Bonus: rules.MostBonus, Interest: rules.MostInterest})
}

func TestASeedKeepsABedAndTheSameAgainRaisesItToTheLastLevel(t *testing.T) {
	r := night(t, 1000)
	for level := 1; level <= MaxLevel+1; level++ {
		r.Market.Offers[0] = Offer{Seed: KindMoonmelon}
		r.choose(ChooseBuy, 0, 7)
		equal(t, "level", r.Beds[7].Level, min(level, MaxLevel))
	}
	equal(t, "fruit", r.Fruit, 1000-MaxLevel*r.Rules.Market.Seed)
	r.choose(ChooseSwap, 7, 2)
	r.morning()
	must(t, !r.Beds[7].Kept() && r.Plants[2].Kind == KindMoonmelon && r.Plants[2].Level == MaxLevel, "it grows where it was moved to")
}

func TestFiveCardsFillTheHandUntilOneIsSold(t *testing.T) {
	r := night(t, 1000)
	for range 3 {
		for item := SeedOffers; item < Offers; item++ {
			r.choose(ChooseBuy, item, 0)
		}
		r.choose(ChooseReroll, 0, 0)
	}
	buy, first := Command{Choice: ChooseBuy, Item: SeedOffers}, r.Hand.Slotted()[0].Card
	must(t, len(r.Hand.Slotted()) == 5 && !r.Allows(buy), "the hand is full")
	fruit := r.Fruit
	r.choose(ChooseSell, 0, 0)
	must(t, !r.Hand.Has(first) && r.Fruit > fruit && r.Allows(buy), "a sale makes room, and pays")
}

func TestRerollsCostMoreEachTimeAndLeaveAHeldOfferUntilTomorrow(t *testing.T) {
	r, reroll := night(t, 1000), Command{Choice: ChooseReroll}
	r.choose(ChooseHold, 4, 0)
	before, price := r.Market.Offers, r.Price(reroll)
	r.do(reroll)
	must(t, r.Market.Offers != before && r.Price(reroll) > price && !r.Allows(Command{Choice: ChooseUndo}), "it is dearer, and final")
	r.morning()
	r.nightfall(1, 1)
	must(t, r.Market.Offers[4] == before[4] && r.Price(reroll) == price, "the held offer is there, and the price is as at first")
}

func TestOffersNeverRepeatAndAlwaysHoldACropAndAGuard(t *testing.T) {
	r, seen := night(t, 1<<20), Set[*Card]{}
	r.kept(KindParasol, 0, 1)
	for range 400 {
		r.Forecast.Kinds = r.Rules.Pool.Kinds
		r.choose(ChooseReroll, 0, 0)
		o := r.Market.Offers
		cards := SetOf(o[3].Card, o[4].Card, o[5].Card)
		must(t, SetOf(o[0].Seed, o[1].Seed, o[2].Seed).Len() == 3 && cards.Len() == 3, "%+v has no twins", o)
		must(t, o[0].Seed.Role() == RoleCrop && o[1].Seed.Role() == RoleGuard, "%+v has a crop and a guard", o)
		seen = seen.With(cards)
	}
	equal(t, "cards that come", seen, r.Rules.Pool.Cards.Where((*Card).ForSale))
}

func TestUndoTakesBackAnyDealsOneByOne(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r := night(t, rapid.IntRange(0, 120).Draw(rt, "fruit"))
		r.ripe(KindSunberry, 2, 3)
		r.Hurt(1, 35)
		r.Grant(base.Card("haggler"))
		var hashes []uint64
		for range 30 {
			choice := rapid.SampledFrom([]Choice{ChooseBuy, ChooseBuy, ChooseSell, ChooseSwap, ChooseRepair}).Draw(rt, "choice")
			cmd := Command{Choice: choice, Item: rapid.Uint8Range(0, Beds).Draw(rt, "item"), Bed: rapid.Uint8Range(0, Beds).Draw(rt, "bed")}
			if r.Allows(cmd) {
				r.Tick = 0
				hashes = append(hashes, r.Hash())
				r.do(cmd)
			}
		}
		for i := len(hashes) - 1; i >= 0; i-- {
			r.choose(ChooseUndo, 0, 0)
			if r.Tick = 0; r.Hash() != hashes[i] {
				rt.Fatalf("deal %d of %d was not undone", i+1, len(hashes))
			}
		}
		if r.Allows(Command{Choice: ChooseUndo}) {
			rt.Fatal("there is more to undo")
		}
	})
}

func TestNoCardSellsForMoreThanItCosts(t *testing.T) {
	r := night(t, 1000)
	r.Grant(base.Card("haggler"))
	r.choose(ChooseBuy, SeedOffers, 0)
	r.choose(ChooseSell, 1, 0)
	must(t, r.Fruit < 1000 && len(r.Hand.Slotted()) == 1, "buying to sell loses fruit")
}
