package bot_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	. "duskbloom/game/internal/bot" //nolint:revive // the tests read as the package does
	"duskbloom/game/internal/replay"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

func play(name string, mode sim.Mode, watch func(*sim.World, sim.Command)) *sim.World {
	w := sim.New(sim.DefaultOptions(mode, 1), rulebook.Default())
	b, _ := New(name, 1)
	b.Play(w, func(cmd sim.Command) {
		watch(w, cmd)
		w.Step(cmd)
	})
	return w
}

func unwatched(*sim.World, sim.Command) {}

func TestEveryBotPlaysEveryRoundToItsEndAndTheSameWayTwice(t *testing.T) {
	for _, name := range Names() {
		for mode := range sim.ModeTutorial {
			first, second := play(name, mode, unwatched), play(name, mode, unwatched)
			if first.Phase != sim.PhaseOver || first.Hash() != second.Hash() {
				t.Errorf("%s in %s: phase %d, hashes %x and %x", name, mode, first.Phase, first.Hash(), second.Hash())
			}
		}
	}
}

func TestBotsKeepToTheirHalves(t *testing.T) {
	for name, want := range map[string][2]bool{"idle": {}, "sky-only": {true, false}, "garden-only": {false, true}, "expert": {true, true}} {
		tally := play(name, sim.ModeDusk, unwatched).Tally
		if got := [2]bool{tally.Popped > 0, tally.Watered > 0}; got != want {
			t.Errorf("%s pops and waters: %v, want %v", name, got, want)
		}
	}
}

func TestTheExpertIsHuman(t *testing.T) {
	const longAgo = -1000
	lastClick, lastPress := longAgo, longAgo
	w := play("expert", sim.ModeSeason, func(w *sim.World, cmd sim.Command) {
		if cmd.Click {
			if sim.Ticks(w.Tick-lastClick) < sim.Second/6 || sim.Ticks(w.Tick-lastPress) < SwitchTime {
				t.Errorf("at tick %d it clicks too soon after a click at %d or a press at %d", w.Tick, lastClick, lastPress)
			}
			lastClick = w.Tick
		}
		if cmd.Press {
			if sim.Ticks(w.Tick-lastClick) < SwitchTime {
				t.Errorf("at tick %d it presses too soon after a click at %d", w.Tick, lastClick)
			}
			lastPress = w.Tick
		}
	})
	if w.Tally.Misses == 0 {
		t.Error("it never misses")
	}
}

func TestSpamClicksTenTimesASecondWithTheKeyHeld(t *testing.T) {
	clicks := 0
	w := play("spam", sim.ModeDusk, func(_ *sim.World, cmd sim.Command) {
		if cmd.Click {
			clicks++
		}
		if !cmd.Hold {
			t.Fatal("it let go of the key")
		}
	})
	if rate := clicks * int(sim.Second) / w.Tick; rate != 10 {
		t.Errorf("%d clicks a second", rate)
	}
}

func TestAnUnknownBotIsRefusedWithTheNamesToChooseFrom(t *testing.T) {
	if _, err := New("wizard", 1); err == nil || !strings.Contains(err.Error(), "expert") {
		t.Errorf("got %v", err)
	}
}

func TestATournamentYieldsInOrderAndCanBeLeft(t *testing.T) {
	var got []int
	for square := range Tournament(1<<40, func(game int) int { return game * game }) {
		if got = append(got, square); len(got) == 200 {
			break
		}
	}
	if !slices.IsSorted(got) || got[199] != 199*199 {
		t.Errorf("got %v", got)
	}
}

// releasedRules returns the numbers and the pool that an edition was released with, whatever has been added or retuned since.
func releasedRules(t *testing.T, edition sim.Edition) *sim.Rules {
	if edition == sim.FirstEdition {
		return rulebook.Of(edition)
	}
	recording, err := replay.Load("../replay/testdata/corpus/2/season-random-shop-28.replay")
	if err != nil {
		t.Fatal(err)
	}
	player, err := replay.NewPlayer(recording)
	if err != nil {
		t.Fatal(err)
	}
	return player.World.Rules
}

// The hashes are those that release 1.1.0 gives.
func TestTheReleasedBotsPlayAsTheyDid(t *testing.T) {
	file, err := os.ReadFile("testdata/released.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(file)) {
		var name, modeName, want string
		var edition sim.Edition
		if _, err := fmt.Sscan(line, &name, &modeName, &edition, &want); err != nil {
			t.Fatal(err)
		}
		mode, _ := sim.ParseMode(modeName)
		w := sim.New(sim.DefaultOptions(mode, 5), releasedRules(t, edition))
		b, err := New(name, 5)
		if err != nil {
			t.Fatal(err)
		}
		if b.Play(w, w.Step); w.Result().Hash != want {
			t.Errorf("%s in %s, edition %d: got %s, want %s", name, mode, edition, w.Result().Hash, want)
		}
	}
}
