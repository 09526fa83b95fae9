package bot_test

import (
	"os"
	"reflect"
	"slices"
	"testing"

	. "duskbloom/game/internal/bot" //nolint:revive // the tests read as the package does
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

// follow plays a season that cannot be lost.
func follow(s *Strategy, watch func(*sim.World)) *sim.World {
	options := sim.DefaultOptions(sim.ModeSeason, 1)
	options.Unfallable, options.RoundSeconds = true, sim.MinRoundSeconds
	w := sim.New(options, rulebook.Default())
	Following(s, 1).Play(w, func(cmd sim.Command) {
		w.Step(cmd)
		watch(w)
	})
	return w
}

func TestAStrategyBuysWhatItWantsAndPutsItWhereItSays(t *testing.T) {
	s := &Strategy{Rerolls: 12, RerollAbove: 4, Wants: []Want{
		{Card: "of-a-pack-that-is-off"}, {Plant: "parasol", Bed: 1}, {Plant: "parasol", Bed: 10}, {Raise: "parasol"},
	}}
	w := follow(s, func(*sim.World) {})
	start := sim.New(w.Options, w.Rules)
	for bed, b := range w.Beds {
		want := start.Beds[bed]
		if bed == 0 || bed == sim.Beds-1 {
			want = sim.Bed{Kind: w.Rules.Kind("parasol"), Level: sim.MaxLevel}
		}
		if b.Kind != want.Kind || b.Level != want.Level {
			t.Errorf("bed %d has %s at level %d, want %s at %d", bed, b.Kind, b.Level, want.Kind, want.Level)
		}
	}
	if got, want := w.Result().Cards, start.Result().Cards; !slices.Equal(got, want) {
		t.Errorf("it holds %v, want %v", got, want)
	}
}

func TestAFullHandIsSoldOnlyForAClearlyBetterCard(t *testing.T) {
	s := &Strategy{Rerolls: 12}
	for card := range rulebook.Default().Pool.Cards.Where((*sim.Card).ForSale).All() {
		s.Wants = append(s.Wants, Want{Card: card.Name})
	}
	for gap, want := range map[int]bool{1: true, len(s.Wants) + 1: false} {
		sold, held := false, 0
		s.SellGap = gap
		follow(s, func(w *sim.World) {
			sold, held = sold || len(w.Hand.Slotted()) < held, len(w.Hand.Slotted())
		})
		if sold != want {
			t.Errorf("with a gap of %d it sells: %v", gap, sold)
		}
	}
}

func TestAHabitBeginsOnItsDay(t *testing.T) {
	var before sim.Tally
	w := follow(&Strategy{Habits: []Habit{{From: 3, Neglects: []string{"wild", "crop", "guard", "helper"}}}}, func(w *sim.World) {
		if w.Day < 3 {
			before = w.Tally
		}
	})
	if before.Watered == 0 || w.Tally.Watered != before.Watered || w.Tally.Harvested != before.Harvested {
		t.Errorf("before day 3: %+v\nat the end: %+v", before, w.Tally)
	}
}

func TestEachHabitChangesPlay(t *testing.T) {
	usual := follow(&Strategy{}, func(*sim.World) {}).Hash()
	for _, h := range []Habit{{Harvest: AtOnce}, {Harvest: Late}, {Unaimed: true}, {SparesBoss: true}, {LetsFall: 50}} {
		if follow(&Strategy{Habits: []Habit{h}}, func(*sim.World) {}).Hash() == usual {
			t.Errorf("nothing comes of %q", h)
		}
	}
}

func TestTheChampionsFileReadsWholeAndNamesWhatExists(t *testing.T) {
	file, err := os.ReadFile("champion.toml")
	if err != nil {
		t.Fatal(err)
	}
	s, err := ParseStrategy(file)
	if err != nil || len(s.Wants) == 0 {
		t.Fatalf("got %v, %v", s, err)
	}
	for _, want := range s.Wants {
		if rules := rulebook.Default(); rules.Card(want.Card) == nil && rules.Kind(want.Plant+want.Raise+want.Graft) == nil {
			t.Errorf("there is no %s", want)
		}
	}
	file, _ = s.TOML()
	if again, err := ParseStrategy(file); err != nil || !reflect.DeepEqual(s, again) {
		t.Errorf("written and read again, it is\n%v\n%v", again, err)
	}
}
