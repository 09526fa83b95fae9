package describe

import (
	"strings"
	"testing"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

func TestEveryPairAndCardHasWordsWithTheirNumbersFilledIn(t *testing.T) {
	whole := func(what, words string) {
		t.Helper()
		if words == "" || strings.ContainsAny(words, "{}") {
			t.Errorf("%s: %q", what, words)
		}
	}
	r := rulebook.Default()
	for stock := range r.Pool.Kinds.All() {
		for scion := range r.Pool.Kinds.Where(stock.Bears).All() {
			whole(stock.Name, Moment(stock, r))
			whole(scion.Name, GiftName(scion).String())
			whole(scion.Name, Gift(scion, r))
			whole(GraftTitle(stock, scion), Graft(stock, scion, r))
		}
	}
	for ; r != nil; r = r.Earlier {
		for c := range r.Pool.Cards.All() {
			whole(c.Name, CardText(c, r)+CardNote(c, r))
			if c.Suit() == sim.SuitCaller {
				whole(c.Name, Greeting(c, r))
			}
		}
	}
}

func TestATextCanNameAnotherKindsNumber(t *testing.T) {
	r := rulebook.Default()
	if err := r.Set("dewcap.gift_beds", 5); err != nil {
		t.Fatal(err)
	}
	if got := kindWords("Within {dewcap.gift_beds}.", r.Kind("sunberry"), r); got != "Within 5." {
		t.Errorf("got %q", got)
	}
}
