package sim_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"pgregory.net/rapid"

	"duskbloom/game/internal/alloctest"
	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/rulebook"
	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

func drawOptions(t *rapid.T, mode Mode) Options {
	o := DefaultOptions(mode, rapid.Uint64().Draw(t, "seed"))
	o.Difficulty = Difficulty(rapid.IntRange(0, 2).Draw(t, "difficulty"))
	o.CityHealth = rapid.IntRange(MinCityHealth, MaxCityHealth).Draw(t, "health")
	o.RoundSeconds = rapid.IntRange(MinRoundSeconds, 40).Draw(t, "seconds")
	o.Players = rapid.IntRange(1, 2).Draw(t, "players")
	o.AutoWater, o.Unfallable = rapid.Bool().Draw(t, "auto-water"), rapid.Bool().Draw(t, "unfallable")
	o.Gardener, o.Rung = rapid.SampledFrom(base.Gardeners()).Draw(t, "gardener").Name, rapid.IntRange(0, len(base.Rungs())).Draw(t, "rung")
	o.Daily, o.Opening = rapid.Bool().Draw(t, "daily"), rapid.IntRange(0, Packets-1).Draw(t, "opening")
	o.Exhibit = rapid.SampledFrom(slices.Collect(base.Kinds())).Draw(t, "exhibit")
	if mode == ModeJourney {
		o.Level = rapid.SampledFrom(rulebook.Base().Journey().Levels).Draw(t, "level").Name
	}
	return o
}

func drawRules(t *rapid.T, mode Mode) *Rules {
	if mode == ModeJourney {
		return rulebook.Default()
	}
	return rulebook.Of(Edition(rapid.IntRange(int(FirstEdition), int(LatestEdition)).Draw(t, "edition")))
}

func anyKind(w *World, r *Rand) *Kind {
	kinds := slices.Collect(w.Rules.Kinds())
	return kinds[r.Below(len(kinds))]
}

// dealAtRandom hands over a dozen or so of the pool's cards, and some seeds where there are any.
func dealAtRandom(w *World, r *Rand) {
	pool := w.Rules.Pool.Cards
	for card := range pool.Where(func(c *Card) bool { return c.ForSale() && r.Below(pool.Len()) < 12 }).All() {
		w.Grant(card)
	}
	for bed := range Beds * min(int(w.Options.Edition-FirstEdition), 1) {
		if seed := anyKind(w, r); seed.Role() != NoRole && w.Options.Mode <= ModeSeason && w.Rules.Pool.Kinds.Has(seed) && w.Takes(seed, bed) {
			for range r.Between(1, MaxLevel) {
				w.GrantSeed(seed, bed)
			}
			for range 5 {
				w.GrantScion(anyKind(w, r), bed)
			}
		}
	}
}

// mash sends random commands, some of them well aimed and some far out of range.
func mash(w *World, r *Rand, ticks int, step func(Command)) {
	var move int8
	for range ticks {
		if r.Chance(5) {
			move = int8(r.Between(-1, 1) * r.Between(1, 127))
		}
		cmd := Command{Move: move, Hold: r.Chance(30), Press: r.Chance(8), Blend: Blend(r.Below(256)), Choice: Choice(r.Below(int(ChooseDecline) + 3))}
		cmd.Item, cmd.Bed = uint8(r.Below(Beds+1)), uint8(r.Below(Beds+1))
		switch lot := r.Below(200); {
		case lot < 3:
			cmd.Click, cmd.X, cmd.Y = true, int16(r.Between(-50, Width+50)), int16(r.Between(-50, Height+50))
		case lot < 4:
			cmd.Click, cmd.X, cmd.Y, cmd.Lock = true, int16(r.Below(1<<16)), int16(r.Below(1<<16)), ID(r.Below(500))
		case lot < 7 && len(w.Meteors) > 0:
			m := w.Meteors[r.Below(len(w.Meteors))]
			cmd.Click, cmd.X, cmd.Y = true, int16(m.Pos.X.Int()), int16(m.Pos.Y.Int())
		case lot < 8 && len(w.Creatures) > 0:
			cmd.Lock = w.Creatures[0].ID
		}
		step(cmd)
	}
}

// checkedStep steps a world, and returns the first law that the step broke.
func checkedStep(w *World, cmd Command) error {
	plants, score, over := w.Plants, w.Score, uint64(0)
	if w.Phase == PhaseOver {
		over = w.Hash()
	}
	w.Step(cmd)
	if over != 0 && (w.Hash() != over || len(w.Events) > 0) {
		return fmt.Errorf("something moved after the game was over")
	}
	if w.Score < score || w.Fruit < 0 {
		return fmt.Errorf("the score fell from %d to %d, or the fruit to %d", score, w.Score, w.Fruit)
	}
	for _, e := range w.Events {
		if e.Type == EventUproot && e.Kind.Family() != FamilyParasite {
			return fmt.Errorf("a %s was uprooted", e.Kind)
		}
		if was := plants[e.Bed]; was.State == Wilted && e.ID == was.ID && e.Type != EventVanish && e.Type != EventDustWaste {
			return fmt.Errorf("a wilted plant answered with %+v", e)
		}
	}
	return checkBounds(w)
}

func checkBounds(w *World) error {
	// A pack may raise the cap on stardust for a while, and a fruit keeps what it had.
	overfull := func(p *Plant) bool { return p.Dust > w.MostDust(p) && w.Rules.Fingerprint == 0 }
	damage := 0
	for bed := range Beds {
		damage += w.City.Districts[bed].Damage
		if p := &w.Plants[bed]; p.Present() && (p.Bed != bed || p.Dust < 1 || overfull(p) || p.Stage > p.Stages) {
			return fmt.Errorf("bed %d holds %+v", bed, *p)
		}
	}
	if c := &w.City; c.Health < 0 || c.Health > c.MaxHealth || c.Health+damage != c.MaxHealth && c.Emptied() < Beds || (c.Health == 0) != w.Fallen {
		return fmt.Errorf("the city is %+v", *c)
	}
	if len(w.Meteors) > MaxMeteors || len(w.Creatures) > MaxCreatures || len(w.Shots) > MaxShots || len(w.Dust) > MaxDust {
		return fmt.Errorf("too many objects")
	}
	for i := range w.Meteors {
		m := &w.Meteors[i]
		rising := m.State == Falling && m.Puller == 0 && m.Vel.Y <= 0
		if rising || m.Pos.X < 0 || m.Pos.X >= Px(Width) || m.Pos.Y > Px(ImpactY) || m.Pos.Y < -Px(Height) {
			return fmt.Errorf("a meteor is astray: %+v", *m)
		}
	}
	return nil
}

func TestRandomPlayBreaksNoLawInAnyMode(t *testing.T) {
	for mode := range ModeBackdrop + 1 {
		t.Run(mode.String(), rapid.MakeCheck(func(t *rapid.T) {
			w := New(drawOptions(t, mode), drawRules(t, mode))
			monkey := NewRand(w.Options.Seed, 99)
			dealAtRandom(w, &monkey)
			ticks := 2000
			if mode == ModeSeason {
				ticks = 15_000
			}
			mash(w, &monkey, ticks, func(cmd Command) {
				if err := checkedStep(w, cmd); err != nil {
					t.Fatal(err)
				}
			})
		}))
	}
}

// A rules file or a replay may hold any numbers in range, and the overlay may spawn anything anywhere.
func TestNoNumbersInRangeAndNoSpawnBreakALaw(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		options := drawOptions(t, Mode(rapid.IntRange(0, int(ModeBackdrop)).Draw(t, "mode")))
		monkey, rules := NewRand(options.Seed, 99), drawRules(t, options.Mode).For(options.Mode)
		for _, n := range rules.Numbers() {
			least, most := n.Range()
			if err := n.Set([]float64{least, most, n.Value()}[monkey.Below(3)]); err != nil {
				t.Fatal(err)
			}
		}
		w := New(options, rules)
		dealAtRandom(w, &monkey)
		player, _ := bot.New("expert", 1)
		mash(w, &monkey, 3000, func(cmd Command) {
			if monkey.Chance(2) {
				w.Spawn(anyKind(w, &monkey))
			}
			if sensible := player.Command(w); w.Tick/300%2 == 0 {
				cmd = sensible
			}
			if err := checkedStep(w, cmd); err != nil {
				t.Fatal(err)
			}
		})
	})
}

func TestNothingOverflowsInADayAndANightOfEndlessPlay(t *testing.T) {
	if testing.Short() {
		t.Skip("ten million ticks")
	}
	for _, mode := range []Mode{ModeSeason, ModeMeteors} {
		t.Run(mode.String(), func(t *testing.T) {
			t.Parallel()
			r := second(t, mode, func(o *Options) { o.Unfallable, o.Difficulty, o.Players = true, Hard, 2 })
			for score := 0; r.Tick < 24*60*60*int(Second); score = r.Score {
				cmd := Command{Press: r.Tick%9 == 0, Move: int8(r.Tick/200%2*2 - 1), Choice: ChooseEndless}
				if r.Phase == PhaseShop {
					if cmd.Choice, cmd.Item, cmd.Bed = ChooseBuy, uint8(r.Tick%Offers), uint8(r.Day%Beds); !r.Allows(cmd) {
						cmd.Choice = ChooseNextDay
					}
				}
				if n := len(r.Meteors); n > 0 && r.Tick%8 == 0 {
					r.Reload, cmd.Lock = 0, r.Meteors[r.Tick/8%n].ID
				}
				if r.Step(cmd); r.Tick%64 != 0 {
					continue
				}
				if err := checkBounds(r.World); err != nil || r.Score < score {
					t.Fatalf("at tick %d, with score %d: %v", r.Tick, r.Score, err)
				}
			}
			must(t, r.Score > 1_000_000, "it scored all along, not only %d", r.Score)
		})
	}
}

// record returns the commands of an expert's season.
func record(rules *Rules) (commands []Command) {
	w := New(DefaultOptions(ModeSeason, 1), rules)
	player, _ := bot.New("expert", 1)
	player.Play(w, func(cmd Command) { w.Step(cmd); commands = append(commands, cmd) })
	return commands
}

func TestAWholeSeasonOfStepsAndHashesAllocatesNothing(t *testing.T) {
	commands := record(rulebook.Default())
	worlds := []*World{third(t).World, third(t).World}
	equal(t, "allocations", alloctest.Find(func() {
		for _, cmd := range commands {
			worlds[0].Step(cmd)
			worlds[0].Hash()
		}
		worlds = worlds[1:]
	}), "")
}

func TestTheHashAnswersToEveryField(t *testing.T) {
	r := garden(t, base.Card("splash"))
	r.ripe(KindSpitter, 5, 1)
	r.drop(KindRock, mid(5), low)
	r.drop(KindRock, 100, low)
	r.visitor(KindMoth)
	r.click(100, low)
	r.Gardener.Queued = MaxErrands - 1
	must(t, len(r.Meteors)*len(r.Creatures)*len(r.Shots)*len(r.Dust) > 0, "the world holds one of everything")
	// Settings are not state, events are output, and nothing is marked as gone between two ticks.
	exempt := map[string]bool{"Options": true, "Rules": true, "preset": true, "Events": true, "Tampered": true, "gone": true}
	// Nor does any rule read the books or a chain that has gone off, and the history follows from the deals, which are counted.
	for _, name := range []string{"edition", "Days", "held.Today", "held.Season", "Beds.Today", "Beds.Work", "Shots.from", "Today.Health", "Today.Boss", "Pay",
		"season", "town", "Beds.Gifts", "Today.Weather", "Today.Hard", "Today.Emptied", "BestCascade", "Won", "Called", "Lost", "plan", "scratch", "history", "hooks", "places", "size", "table"} {
		exempt[name] = true
	}
	var visit func(path string, v reflect.Value)
	visit = func(path string, v reflect.Value) {
		switch v.Kind() {
		case reflect.Struct:
			for field, value := range v.Fields() {
				if !exempt[field.Name] && !exempt[path[strings.LastIndex(path, ".")+1:]+"."+field.Name] {
					visit(path+"."+field.Name, value)
				}
			}
		case reflect.Array, reflect.Slice:
			for i := range v.Len() {
				if visit(path, v.Index(i)); strings.HasSuffix(path, "bits") || strings.HasSuffix(path, "held") || strings.HasSuffix(path, "Queue") {
					break // the rest is room to spare
				}
			}
		case reflect.Pointer:
			before, place := r.Hash(), reflect.NewAt(v.Type(), unsafe.Pointer(v.UnsafeAddr())).Elem()
			was := reflect.ValueOf(place.Interface())
			for _, other := range [...]reflect.Value{reflect.ValueOf(KindLodestone), reflect.ValueOf(base.Card("mulch")), reflect.ValueOf(WeatherHail)} {
				if other.Type() == v.Type() {
					place.Set(other)
				}
			}
			must(t, r.Hash() != before, "the hash covers %s", path)
			place.Set(was)
		default:
			if strings.HasSuffix(path, ".bits") {
				return // see TestTheHashAnswersToEverySet
			}
			before, low := r.Hash(), (*byte)(unsafe.Pointer(v.UnsafeAddr()))
			*low ^= 1
			must(t, r.Hash() != before, "the hash covers %s", path)
			*low ^= 1
		}
	}
	visit("World", reflect.ValueOf(r.World).Elem())
}

func TestTheHashAnswersToEverySet(t *testing.T) {
	r := garden(t)
	for _, set := range []*Set[*Kind]{&r.Seen, &r.Forecast.Kinds, &r.Forecast.New} {
		before := r.Hash()
		*set = set.With(SetOf(KindLodestone))
		must(t, r.Hash() != before, "a kind more changes the hash")
	}
}

func TestTheHashAnswersToTheHand(t *testing.T) {
	r, dawn := bare(t), base.Card("second-dawn")
	empty := r.Hash()
	r.Hold(dawn)
	held := r.Hash()
	r.Hand.Find(dawn.Name).Count++
	must(t, empty != held && held != r.Hash(), "a card and its count are hashed")
}

func BenchmarkSeason(b *testing.B) {
	for e := FirstEdition; e <= LatestEdition; e++ {
		benchmarkSeason(b, rulebook.Of(e))
	}
}

// benchmarkSeason reports how many times faster than real time one core plays a season, with and without a bot's thinking.
func benchmarkSeason(b *testing.B, rules *Rules) {
	commands := record(rules)
	for name, play := range map[string]func(*World){
		"rules": func(w *World) {
			for _, cmd := range commands {
				w.Step(cmd)
			}
		},
		"with-bot": func(w *World) {
			player, _ := bot.New("expert", 1)
			player.Play(w, w.Step)
		},
	} {
		b.Run(fmt.Sprintf("%s/edition-%d", name, rules.Edition), func(b *testing.B) {
			for b.Loop() {
				play(New(DefaultOptions(ModeSeason, 1), rules))
			}
			b.ReportMetric(float64(b.N)*float64(Ticks(len(commands)).Seconds())/b.Elapsed().Seconds(), "x-real-time")
		})
	}
}
