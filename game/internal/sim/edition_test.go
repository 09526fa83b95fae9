package sim_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/rulebook"
	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

func verifyCorpus(t *testing.T) {
	paths, _ := filepath.Glob("../replay/testdata/corpus/*/*.replay")
	must(t, len(paths) > 30, "the corpus is there")
	for _, path := range paths {
		r, err := replay.Load(path)
		if err == nil {
			_, err = r.Verify()
		}
		must(t, err == nil, "%s verifies: %v", path, err)
	}
}

// recordSeason has the expert play a season, and returns it as a file gives it back.
func recordSeason(t *testing.T, rules *Rules) (*World, *replay.Replay) {
	recorder := replay.NewRecorder(New(DefaultOptions(ModeSeason, 2), rules))
	player, _ := bot.New("expert", 2)
	player.Play(recorder.World, recorder.Step)
	back, err := replay.Decode(recorder.Replay().Encode())
	if err != nil {
		t.Fatal(err)
	}
	return recorder.World, back
}

// One throwaway edition makes every change that could break a stored replay, each where it can be seen to have an effect.
func TestANewEditionWithMoreOfEverythingLeavesTheCorpusWhole(t *testing.T) {
	known := LatestEdition.Pool()
	next, added := Throwaway(t, 70)
	rules := NewRules(next, Pool{Kinds: known.Kinds, Cards: known.Cards.With(added)})
	CopyNumbers(rules, rulebook.Default())

	equal(t, "cards added", added.Len(), 70)
	equal(t, "cards added that Cards yields", added.Where(func(c Card) bool { return CardNamed(c.String()) == c }).Len(), 70)
	w, recorded := recordSeason(t, rules)
	_, err := recorded.Verify()
	must(t, err == nil && recorded.Edition == next, "a season of the new edition verifies: %v", err)
	must(t, recorded.Numbers["throwaway-69.points"] == 69, "it carries the new numbers")
	must(t, slices.ContainsFunc(w.Market.Offers[:], func(o Offer) bool { return added.Has(o.Card) }), "its shop draws from the new cards")

	old, now := New(DefaultOptions(ModeDusk, 1), rulebook.Default()), New(DefaultOptions(ModeDusk, 1), rules)
	must(t, old.Forecast.Meteors != now.Forecast.Meteors, "its forecast draws on a new stream")
	now.Forecast = old.Forecast
	must(t, old.Hash() != now.Hash(), "its hash has another field, though that is 0")
	verifyCorpus(t)
}

func TestAReplayKeepsItsPoolWhenTheEditionsPoolChanges(t *testing.T) {
	rules := rulebook.Default()
	rules.Pool.Cards = rules.Pool.Cards.Where(func(c Card) bool { return c%2 == 0 || c.Suit() >= SuitGardener })
	rules.Pool.Kinds = rules.Pool.Kinds.Without(SetOf(KindUFO, KindSplitter))
	_, recorded := recordSeason(t, rules)
	result, err := recorded.Verify()
	must(t, err == nil, "it verifies: %v", err)
	whole, _ := recordSeason(t, rulebook.Default())
	must(t, result.Hash != fmt.Sprintf("%016x", whole.Hash()), "the pool made a difference")
}

func TestACopyPlaysOnAloneAndAReseededOneMeetsAnotherSky(t *testing.T) {
	r := live(t, ModeSeason, 1)
	r.wait(5 * Second)
	var twin, stranger World
	r.CopyTo(&twin)
	r.CopyTo(&stranger)
	stranger.Reseed(2)
	before := r.Hash()
	for range 5 * Second {
		twin.Step(Command{})
		stranger.Step(Command{})
	}
	equal(t, "the first world", r.Hash(), before)
	r.wait(5 * Second)
	must(t, twin.Hash() == r.Hash() && stranger.Hash() != r.Hash(), "only the twin comes to the same state")
	equal(t, "allocations of a second copy", testing.AllocsPerRun(10, func() { r.CopyTo(&twin) }), 0)
}
