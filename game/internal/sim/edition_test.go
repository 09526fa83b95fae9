package sim_test

import (
	"fmt"
	"testing"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/rulebook"
	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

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

func TestAReplayKeepsItsPoolWhenTheEditionsPoolChanges(t *testing.T) {
	rules := rulebook.Default()
	rules.Pool.Cards = rules.Pool.Cards.Where(func(c *Card) bool { return c.ID()%2 == 0 || c.Suit() >= SuitGardener })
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
