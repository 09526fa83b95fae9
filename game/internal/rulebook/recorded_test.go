package rulebook_test

import (
	"testing"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

func TestOnlyARecordingsPacksJoinAClosedEdition(t *testing.T) {
	mod, err := pack.New("short", map[string][]byte{
		"pack.toml":                 []byte("format = 1\nname = \"short\"\n"),
		"cards/tip/card.toml":       []byte("family = \"market\"\n[[trigger]]\nwhen = \"harvest\"\ndo = \"earn(1)\"\n"),
		"seasons/brief/season.toml": []byte(`stages = [{ is = "day" }, { is = "day" }, { is = "day" }, { is = "ending" }]`),
	})
	if err != nil {
		t.Fatal(err)
	}
	fresh, err := rulebook.Compile(mod)
	if err != nil {
		t.Fatal(err)
	}
	recorded, err := rulebook.Recompile(fresh.Packs)
	if err != nil {
		t.Fatal(err)
	}
	for e := sim.FirstEdition; e <= sim.LatestEdition; e++ {
		for book, want := range map[*rulebook.Book]bool{fresh: e == sim.LatestEdition, recorded: e > sim.FirstEdition} {
			r := book.Rules(e)
			card := r.Card("tip") != nil && r.Pool.Cards.Has(r.Card("tip"))
			if season := r.Season.Name == "brief"; r.Open != want || card != want || season != want {
				t.Errorf("edition %d, recorded %v: open %v, card %v, season %v; want all %v", e, book == recorded, r.Open, card, season, want)
			}
		}
	}
}

func TestARoundWithAPackPlaysTheSameOnceItsEditionIsClosed(t *testing.T) {
	mod, err := pack.Open("../../../assets/packs/example")
	if err != nil {
		t.Fatal(err)
	}
	today, err := rulebook.Compile(mod)
	if err != nil {
		t.Fatal(err)
	}
	later, faults := rulebook.AfterClosing(mod)
	if faults != nil {
		t.Fatal(faults)
	}
	season := sim.DefaultOptions(sim.ModeSeason, 1)
	season.Gardener, season.Difficulty, season.RoundSeconds, season.Unfallable = "thimble", sim.Easy, sim.MinRoundSeconds, true
	rounds := map[string]sim.Options{"season": season}
	// These name cards of their own: on the stall, as visitors, as the town's rule, and in hand.
	for _, name := range []string{"pick-a-card", "knock-knock", "wet-feet", "the-last-seed"} {
		o := sim.DefaultOptions(sim.ModeJourney, 1)
		o.Level = name
		rounds[name] = o
	}
	for name, o := range rounds {
		was, rules := sim.New(o, today.Rules(sim.LatestEdition)), later.Rules(sim.LatestEdition)
		rules.Pool = was.Rules.Pool // which a recording carries
		if err := sim.Bind(rules.Content, &rules.Pool); err != nil {
			t.Fatal(err)
		}
		player, err := bot.New("expert", o.Seed)
		if err != nil {
			t.Fatal(err)
		}
		now := sim.New(o, rules)
		player.Play(was, func(cmd sim.Command) { was.Step(cmd); now.Step(cmd) })
		if now.Hash() != was.Hash() || now.Options != was.Options {
			t.Errorf("%s scores %d, and did score %d", name, now.Result().Score, was.Result().Score)
		}
	}
}
