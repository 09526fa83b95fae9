package describe_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"text/template"

	"github.com/google/go-cmp/cmp"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

var update = flag.Bool("update", false, "write docs/objects.md anew")

func TestEveryBuiltInKindIsDescribedAndHasNumbersAndQualities(t *testing.T) {
	descriptions := map[string]bool{"": true}
	for kind := range rulebook.Base().Kinds() {
		if describe.Try(kind) == "" || kind.Traits().Qualities == 0 || len(describe.Facts(kind, rulebook.Default())) < 2 {
			t.Errorf("%s lacks something to try, a quality, or numbers to show", kind)
		}
		if descriptions[describe.Description(kind)] {
			t.Errorf("%s has no description of its own", kind)
		}
		descriptions[describe.Description(kind)] = true
	}
}

func TestWhereABossIsFoundFollowsFromHowManyThereAre(t *testing.T) {
	rules := rulebook.Default()
	geode := rules.Kind("geode")
	rules.Pool.Kinds = sim.SetOf(geode, rules.Kind("briar"))
	if got := describe.Where(geode, rules); got != "Day 4 of one season in two." {
		t.Error(got)
	}
}

func TestWhatFliesIsFoundInItsTownAndOnNoFixedDay(t *testing.T) {
	rules := rulebook.Default()
	for town := range rules.Towns().All() {
		for kind := range town.Visitors().All() {
			if got := describe.Where(kind, rules); !strings.Contains(got, town.Text().Title) || strings.Contains(got, "from day") {
				t.Errorf("%v: %q", kind, got)
			}
		}
	}
}

func TestTheGuideIsWhatTheContentSays(t *testing.T) {
	const path = "../../../docs/objects.md"
	rules := rulebook.Default()
	page := template.Must(template.New("objects.md.tmpl").Funcs(template.FuncMap{
		"join": strings.Join, "title": describe.Title, "description": describe.Description, "qualities": describe.Qualities,
		"where": describe.Where, "facts": describe.Facts,
		"cardText": func(c *sim.Card, r *sim.Rules) string {
			return strings.TrimSpace(describe.CardText(c, r) + " " + describe.CardNote(c, r))
		},
		"role": describe.Role, "family": describe.Suit, "rarity": describe.Rarity, "visitors": describe.Visitors,
		"moment": describe.Moment, "momentWorth": describe.MomentWorth, "gift": describe.Gift, "giftName": describe.GiftName,
		"graftNote": describe.GraftNote,
	}).ParseFiles("testdata/objects.md.tmpl"))
	cards := slices.SortedStableFunc(rules.Pool.Cards.Where((*sim.Card).ForSale).All(), func(a, b *sim.Card) int { return int(a.Rarity()) - int(b.Rarity()) })
	slices.SortStableFunc(cards, func(a, b *sim.Card) int { return int(a.Suit()) - int(b.Suit()) })
	rungs := map[int]*sim.Card{}
	for i, rung := range rules.Rungs() {
		rungs[i+1] = rung
	}
	var want strings.Builder
	if err := page.Execute(&want, map[string]any{
		"Kinds": rules.Kinds(), "Rules": rules, "Cards": cards, "Gardeners": rules.Gardeners(), "Rungs": rungs,
		"Towns": rules.Towns().All(), "Callers": rules.Pool.Cards.Where(func(c *sim.Card) bool { return c.Suit() == sim.SuitCaller }).All(),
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
		t.Errorf("run make generate: %v\n%s", err, diff)
	}
}
