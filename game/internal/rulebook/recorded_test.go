package rulebook_test

import (
	"testing"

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
