package sim_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"text/template"

	"github.com/google/go-cmp/cmp"

	"duskbloom/game/internal/rulebook"
	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

var update = flag.Bool("update", false, "write docs/objects.md anew")

func TestEveryKindIsDescribedAndHasNumbersAndQualities(t *testing.T) {
	descriptions := map[string]bool{}
	for kind := range Kinds() {
		info := kind.Info()
		must(t, info.Title != "" && info.Try != "" && info.Qualities != 0, "%s has a title, something to try, and a quality", kind)
		must(t, info.Description != "" && !descriptions[info.Description], "%s has a description of its own", kind)
		must(t, len(kind.Facts(rulebook.Default())) >= 2, "%s has numbers in a section of its name", kind)
		descriptions[info.Description] = true
	}
}

func TestTheGuideIsWhatTheTablesOfKindsAndCardsSay(t *testing.T) {
	const path = "../../../docs/objects.md"
	page := template.Must(template.New("objects.md.tmpl").Funcs(template.FuncMap{"join": strings.Join}).ParseFiles("testdata/objects.md.tmpl"))
	cards := slices.SortedStableFunc(LatestEdition.Pool().Cards.Where(Card.ForSale).All(), func(a, b Card) int { return int(a.Rarity()) - int(b.Rarity()) })
	slices.SortStableFunc(cards, func(a, b Card) int { return int(a.Suit()) - int(b.Suit()) })
	rungs := map[int]Card{}
	for i, rung := range Rungs() {
		rungs[i+1] = rung
	}
	var want strings.Builder
	if err := page.Execute(&want, map[string]any{
		"Kinds": Kinds(), "Rules": rulebook.Default(), "Cards": cards, "Gardeners": Gardeners(), "Rungs": rungs,
	}); err != nil {
		t.Fatal(err)
	}
	if *update {
		if err := os.WriteFile(path, []byte(want.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(path)
	if diff := cmp.Diff(want.String(), strings.ReplaceAll(string(got), "\r\n", "\n")); err != nil || diff != "" {
		t.Errorf("run this test with -update: %v\n%s", err, diff)
	}
}
