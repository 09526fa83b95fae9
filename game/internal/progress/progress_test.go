package progress_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	. "duskbloom/game/internal/progress" //nolint:revive // the tests read as the package does

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

var base = rulebook.Base()

func newcomer() *Record { return new(NewRecord(base.Content, base.Feats)) }

func season() *Story {
	return &Story{Run: 1, Options: sim.DefaultOptions(sim.ModeSeason, 1).Under(rulebook.Default()), Day: 1}
}

func winWith(s *Story, kinds ...*sim.Kind) {
	s.Won, s.Victory, s.Day = true, true, rulebook.Default().Season.Days()
	for bed, kind := range kinds {
		s.Beds[bed] = sim.Bed{Kind: kind, Level: 1}
	}
}

func held(set sim.Set[*sim.Card], n int) (hand []sim.Held) {
	for _, card := range slices.Collect(set.All())[:n] {
		hand = append(hand, sim.Held{Card: card})
	}
	return hand
}

func winInTowns(s *Story, r *Record, n int) {
	towns := slices.Collect(base.Towns().All())
	winWith(s)
	s.Options.Town = towns[0].Name
	for _, town := range towns[1:n] {
		r.Add(Deed{Town: town.Name}, 0)
	}
}

func growGrafts(s *Story, r *Record, n int) {
	s.Beds[0] = sim.Bed{Kind: base.Kind("parasol"), Level: 1, Scion: base.Kind("dewcap")}
	s.Beds[1] = s.Beds[0]
	for i := range n - 1 {
		r.Add(Deed{Stock: "sunberry", Scion: fmt.Sprint("plant-", i)}, 0)
	}
}

// attempts brings a story to a count of n, for each feat.
var attempts = map[string]func(s *Story, r *Record, n int){
	"long-fuse":    func(s *Story, _ *Record, n int) { s.Tally.BestChain = n },
	"night-watch":  func(s *Story, _ *Record, n int) { s.Tally.Guarded = n },
	"busy-hands":   func(s *Story, _ *Record, n int) { s.Tally.Harvested = n },
	"harvest-home": func(s *Story, _ *Record, n int) { s.Day, s.Won = rulebook.Default().Season.Days(), n > 0 },
	"full-bloom": func(s *Story, _ *Record, n int) {
		s.Beds[9] = sim.Bed{Kind: base.Kind("parasol"), Level: 2}
		copy(s.Beds[:], slices.Repeat([]sim.Bed{{Kind: base.Kind("parasol"), Level: 3}}, n))
	},
	"settling-in": func(s *Story, _ *Record, n int) {
		s.Days = append(slices.Repeat([]sim.Day{{Harvest: 1, Ration: 1}}, n), sim.Day{Ration: 1})
	},
	"weathered": func(s *Story, _ *Record, n int) {
		s.Days = append(slices.Repeat([]sim.Day{{Harvest: 1, Ration: 1, Hard: true}}, n), sim.Day{Ration: 1, Hard: true}, sim.Day{Harvest: 1, Ration: 1})
	},
	"wayfarer":   winInTowns,
	"grand-tour": winInTowns,
	"old-hand": func(s *Story, r *Record, n int) {
		s.Cause, r.Seasons = sim.Hunger, []*Story{s, {Run: 2, Options: s.Options}}
		for i := range n - 1 {
			r.Seasons = append(r.Seasons, &Story{Run: uint64(3 + i), Options: s.Options, Won: true})
		}
	},
	"orchard": func(s *Story, _ *Record, n int) {
		copy(s.Beds[:], slices.Repeat([]sim.Bed{{Kind: base.Kind("parasol"), Level: 1, Scion: base.Kind("dewcap")}}, n))
	},
	"knock-on":    func(s *Story, _ *Record, n int) { s.Tally.BestCascade = n },
	"nursery":     growGrafts,
	"botanist":    growGrafts,
	"close-shave": func(s *Story, _ *Record, n int) { s.Tally.LowPops = n },
	"banquet": func(s *Story, _ *Record, n int) {
		s.Days = []sim.Day{{Harvest: 999, Ration: 1}, {Harvest: 999, Ration: 1}, {Harvest: 100*n + 99, Ration: 100}}
	},
	"rainy-day":    func(s *Story, _ *Record, n int) { s.Fruit = n },
	"prize-marrow": func(s *Story, _ *Record, n int) { s.Tally.BestFruit = n },
	"good-as-gold": func(s *Story, _ *Record, n int) { s.Medal = Medal(n) },
	"regular":      func(s *Story, _ *Record, n int) { s.Streak = n },
	"not-a-scratch": func(s *Story, _ *Record, n int) {
		s.Days = append(slices.Repeat([]sim.Day{{Harvest: 1, Ration: 1}}, n), sim.Day{Ration: 1}, sim.Day{Harvest: 1, Ration: 1, Struck: 1})
	},
	"giant-killer": func(s *Story, _ *Record, n int) {
		s.Days = append(slices.Repeat([]sim.Day{{Boss: base.Kind("geode"), Broken: true}}, n), sim.Day{Boss: base.Kind("geode")})
	},
	"overtime": func(s *Story, _ *Record, n int) { s.Day = n },
	"one-true-crop": func(s *Story, _ *Record, n int) {
		winWith(s, append(slices.Repeat([]*sim.Kind{base.Kind("sunberry")}, n), base.Kind("dewcap"))...)
	},
	"patchwork": func(s *Story, _ *Record, n int) {
		winWith(s, []*sim.Kind{base.Kind("sunberry"), base.Kind("sunberry"), base.Kind("moonmelon"), base.Kind("quickcress"), base.Kind("lanternvine")}[:n+1]...)
	},
	"wild-at-heart": func(s *Story, _ *Record, n int) {
		winWith(s, slices.Repeat([]*sim.Kind{base.Kind("sunberry")}, sim.Beds-n)...)
	},
	"hedgerow": func(s *Story, _ *Record, n int) {
		winWith(s, slices.Repeat([]*sim.Kind{base.Kind("spitter")}, n)...)
	},
	"open-sky": func(s *Story, _ *Record, n int) {
		winWith(s, []*sim.Kind{base.Kind("parasol"), base.Kind("dewcap")}[n])
	},
	"family-ties": func(s *Story, _ *Record, n int) {
		winWith(s)
		s.Cards = held(newcomer().Collection().Where(func(c *sim.Card) bool { return c.Suit() == sim.SuitWater }), n)
	},
	"halfway-up": func(s *Story, _ *Record, n int) { winWith(s); s.Options.Rung = n },
	"summit":     func(s *Story, _ *Record, n int) { winWith(s); s.Options.Rung = n },
	"full-company": func(s *Story, r *Record, n int) {
		winWith(s)
		for _, gardener := range base.Gardeners()[1:n] {
			r.Add(Deed{Winner: gardener.Name}, 0)
		}
	},
	"collector": func(s *Story, _ *Record, n int) { winWith(s); s.Cards = held(newcomer().Collection(), n) },
}

func TestEachFeatIsDoneAtItsGoalAndNotBeforeWhateverTheAssists(t *testing.T) {
	for _, f := range base.Feats {
		for _, n := range [...]int{f.Goal - 1, f.Goal} {
			s, r := season(), newcomer()
			s.Options.AutoWater, s.Options.Unfallable, s.Options.Speed, s.Options.Difficulty = true, true, sim.MinSpeed, sim.Easy
			attempts[f.Name](s, r, n)
			if r.Credit(s); r.Done(f) != (n == f.Goal) {
				t.Errorf("%s at %d of %d: done is %v", f, n, f.Goal, r.Done(f))
			}
			if again := r.Credit(s); len(again) > 0 {
				t.Errorf("%s: the same story did %v a second time", f, again)
			}
		}
	}
}

func TestANewcomerHasOneGardenerOneTownAndAllButADozenCards(t *testing.T) {
	r := newcomer()
	if open := sim.SetOf(base.Gardeners()...).Where(r.Open); open != sim.SetOf(base.Gardeners()[0]) {
		t.Errorf("the open gardeners are %v", slices.Collect(open.All()))
	}
	if open := base.Towns().Where(r.Open).Len(); open != 1 {
		t.Errorf("%d towns are open", open)
	}
	withheld := newcomer().Collection().Without(newcomer().Collection().Where(r.Open))
	if withheld.Len() == 0 || withheld.Len() > 12 {
		t.Errorf("%d cards are withheld", withheld.Len())
	}
	for card := range withheld.All() {
		if card.Rarity() == sim.Common || rulebook.Of(sim.FirstEdition).Pool.Cards.Has(card) {
			t.Errorf("withholding %v would change the packets, or the first edition", card)
		}
	}
	for _, f := range base.Feats {
		if f.Opens != nil && r.KeyTo(f.Opens) != f {
			t.Errorf("%s opens %q, which is no card or has another key", f, f.Opens)
		}
	}
}

func TestAWinOpensTheNextRungForThatGardenerAlone(t *testing.T) {
	r, s, top := newcomer(), season(), len(base.Rungs())
	last := base.Gardeners()[len(base.Gardeners())-1]
	s.Options.Gardener = last.Name
	if r.Credit(s); r.TopRung(last) != 0 || r.Open(last) {
		t.Fatal("a season that is not won has opened something")
	}
	for _, c := range []struct{ won, open, news int }{{3, 4, 4}, {3, 4, 0}, {1, 4, 0}, {top, top, 0}} {
		s.Run, s.Options.Rung = s.Run+1, c.won
		winWith(s)
		r.Credit(s)
		if _, news := r.Earned(s); r.TopRung(last) != c.open || news != c.news || r.TopRung(base.Gardeners()[0]) != 0 || !r.Open(last) {
			t.Errorf("%+v: rung %d is open, and %d is announced", c, r.TopRung(last), news)
		}
	}
}

func TestCardsBoughtAfterTheWinHaveNotBeenInIt(t *testing.T) {
	r, s := newcomer(), season()
	s.Won, s.Day, s.Cards = true, rulebook.Default().Season.Days()+1, held(newcomer().Collection(), 1)
	if r.Credit(s); r.InAWin(s.Cards[0].Card) || r.Done(r.FeatNamed("open-sky")) {
		t.Error("an endless day's build was credited with the win")
	}
}

func TestTheMedalsAreWhatThreeBotsScoreOnThatVeryRound(t *testing.T) {
	o, rules := sim.DefaultOptions(sim.ModeDusk, 11), rulebook.Default()
	o.RoundSeconds, o.Difficulty = 45, sim.Hard
	par := ParOf(o, rules)
	for _, name := range []string{"novice", "average", "expert"} {
		player, _ := bot.New(name, o.Seed)
		w := sim.New(o, rules)
		if player.Play(w, w.Step); !slices.Contains(par[:], w.Score) {
			t.Errorf("%s scores %d, and the marks are %v", name, w.Score, par)
		}
	}
	if !slices.IsSorted(par[:]) || par.Medal(par[0]-1) != NoMedal || par.Medal(par[0]) < Bronze || par.Medal(par[2]) != Gold {
		t.Errorf("the marks are %v", par)
	}
	if par := ParOf(sim.DefaultOptions(sim.ModeMeteors, 1), rules); par.Medal(math.MaxInt) != NoMedal {
		t.Error("meteors has medals")
	}
}

func TestAStreakRunsUpToTodayOrYesterdayByUTC(t *testing.T) {
	now := time.Date(2028, time.February, 29, 20, 0, 0, 0, time.FixedZone("west", -8*3600)) // 1 March in UTC
	for _, c := range []struct {
		played []uint64
		want   int
	}{
		{nil, 0},
		{[]uint64{20280301, 20280229, 20280228, 20280226}, 3},
		{[]uint64{20280229, 20280228}, 2},
		{[]uint64{20280228, 20280302}, 0},
	} {
		if got := Streak(now, func(seed uint64) bool { return slices.Contains(c.played, seed) }); got != c.want {
			t.Errorf("%v is a streak of %d, want %d", c.played, got, c.want)
		}
	}
}

func TestWhatWasOpenInTheLastReleaseStaysOpen(t *testing.T) {
	keys := map[string]string{
		"ember": "long-fuse", "bramble": "night-watch", "skitter": "busy-hands", "wisp": "harvest-home", "grafting-knife": "full-bloom",
		"storm-chaser": "close-shave", "feast": "banquet", "nest-egg": "rainy-day", "moonbath": "prize-marrow",
	}
	for card := range rulebook.Of(2).Pool.Cards.All() {
		r := newcomer()
		if key, locked := keys[card.Name]; locked {
			r.Add(Deed{Feat: key}, 0)
		}
		if !r.Open(card) {
			t.Errorf("%v has closed", card)
		}
	}
}

func TestADailyIsNoWinOfASeason(t *testing.T) {
	daily := season()
	winWith(daily)
	daily.Options.Daily, daily.Options.Town, daily.Cards = true, "oasis", held(newcomer().Collection(), 1)
	if deeds := newcomer().Credit(daily); len(deeds) > 0 {
		t.Errorf("a daily's win did %v", deeds)
	}
}
