package night

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

// gardenOf returns the reader of a season with no cards but its gardener, and with every bed kept for one plant.
func gardenOf(edition sim.Edition, gardener, plant string, level int) reader {
	o := sim.DefaultOptions(sim.ModeSeason, 1)
	o.Gardener = gardener
	w := sim.New(o, rulebook.Of(edition))
	w.Hand, w.Phase = sim.Hand{}, sim.PhaseShop
	w.Grant(w.Rules.Card(gardener))
	for i := range w.Beds {
		w.Beds[i] = sim.Bed{Kind: w.Rules.Kind(plant), Level: level}
	}
	return newReader(w)
}

func TestAnOfferSaysWhatWouldKeepItFromActing(t *testing.T) {
	for _, c := range []struct {
		gardener, plant string
		level           int
		card, want      string
	}{
		{"wisp", "moonmelon", 1, "overripe", "With Wisp, none of your crops can make it act."},
		{"pip", "quickcress", 3, "starwater", "At level 3, your quickcress never makes it act."},
		{"pip", "sunberry", 3, "grafting-knife", "At level 3, your sunberry never makes it act."},
		{"pip", "heartroot", 1, "bounty", "You have planted no bed that it works with."},
		{"pip", "sunberry", 1, "garrison", "You have planted no bed that it works with."},
		{"pip", "sunberry", 1, "foundlings", "You have no wild bed for it to work with."},
	} {
		r := gardenOf(2, c.gardener, c.plant, c.level)
		hash := r.w.Hash()
		e := r.explainOffer(r.w.Rules.Card(c.card))
		if !strings.HasPrefix(e.text, c.want) || !strings.Contains(e.large, c.want) || e.touches != (beds{}) || r.w.Hash() != hash {
			t.Errorf("%+v: %+v", c, e)
		}
	}
}

// Every card is tried with every gardener on every crop. A new entry here is a new way for a card to be wasted, or a false alarm.
func TestOnlyTheKnownCardsAreIdleOnACrop(t *testing.T) {
	rules, found := rulebook.Of(2), map[string]bool{}
	for _, gardener := range rules.Gardeners() {
		for crop := range rules.Pool.Kinds.Where(func(k *sim.Kind) bool { return k.Role() == sim.RoleCrop }).All() {
			for _, level := range []int{1, sim.MaxLevel} {
				w := gardenOf(2, gardener.Name, crop.Name, level).w
				for card := range rules.Pool.Cards.All() {
					if idle, because := w.IdleOn(card, 0); because != nil {
						found[card.Name+" with "+because.Name] = true
					} else if idle {
						found[fmt.Sprint(card, " at level ", level)] = true
					}
				}
			}
		}
	}
	want := []string{"deep-well at level 3", "grafting-knife at level 3", "overripe with wisp", "stargazer at level 1", "starwater at level 3"}
	if diff := cmp.Diff(want, slices.Sorted(maps.Keys(found))); diff != "" {
		t.Error(diff)
	}
}

func TestACardsLimitsAndFiguresAreShown(t *testing.T) {
	r := gardenOf(2, "skitter", "quickcress", 1)
	rules := r.w.Rules
	for card := range rules.Pool.Cards.Where((*sim.Card).ForSale).All() {
		note := describe.CardNote(card, rules)
		if offer := r.explainOffer(card).text; !strings.Contains(offer, note) || strings.Contains(offer+describe.CardText(card, rules), "{") {
			t.Errorf("%v on offer says %q", card, offer)
		}
	}
	r.w.Grant(rules.Card("haggler"))
	if got := r.explainOffer(rules.Card("granary")).text; !strings.Contains(got, "Skitter from ×1.15 to ×2.76") {
		t.Error(got)
	}
	if facts := describe.GardenerFacts(rules.Card("skitter"), rules); len(facts) != 2 || !strings.HasPrefix(facts[1].Value, "×38") {
		t.Error(facts)
	}
}

func TestTheNightsAdviceAnswersWhatHurtTheCity(t *testing.T) {
	w := nightOf(t, 2, 2, 1)
	w.Fruit, w.City.Health, w.Beds = 100, w.City.MaxHealth, [sim.Beds]sim.Bed{}
	for _, c := range []struct {
		struck, hunger int
		crop, guard    bool
	}{{0, 20, true, false}, {13, 40, true, false}, {26, 0, false, true}, {26, 5, false, true}, {0, 0, false, false}} {
		w.Today.Struck, w.Today.Hunger = c.struck, c.hunger
		if got := readerOf(read(w, atRest), w).teach().text; strings.Contains(got, "Plant a crop") != c.crop || strings.Contains(got, "Plant a guard") != c.guard {
			t.Errorf("%+v: %q", c, got)
		}
	}
}

func TestOdosAdviceAnswersWhatHurtTheCity(t *testing.T) {
	w := nightOf(t, sim.LatestEdition, 2, 1)
	w.Fruit, w.City.Health, w.Beds = 100, w.City.MaxHealth, [sim.Beds]sim.Bed{}
	for _, c := range []struct {
		struck, harvest int
		crop, guard     bool
	}{{0, 0, true, false}, {10, 0, true, false}, {10, w.Today.Ration, false, true}, {0, w.Today.Ration, false, false}} {
		w.Today.Struck, w.Today.Harvest = c.struck, c.harvest
		if got := readerOf(read(w, atRest), w).teach().text; strings.Contains(got, "Plant a crop") != c.crop || strings.Contains(got, "Plant a guard") != c.guard {
			t.Errorf("%+v: %q", c, got)
		}
	}
}

func TestTheNightSaysWhatAShortfallWouldReallyCost(t *testing.T) {
	w := nightOf(t, sim.LatestEdition, 1, 1)
	w.Options.Unfallable, w.Rules.Ration.LeastEmptied, w.Rules.Ration.MostEmptied, w.Rules.Ration.EmptiedRise = false, 2, 3, 1
	for emptied, want := range map[int]string{0: "empties 2 to 4 districts", 2: "empties 4 to 6 districts", 4: "would empty the city"} {
		for i := range w.City.Districts {
			w.City.Districts[i].Empty = i < emptied
		}
		if got := read(w, atRest).entries[atLedger].text; !strings.Contains(got, want) {
			t.Errorf("with %d empty, it says %q", emptied, got)
		}
	}
}

func TestTheForecastCallsNewOnlyWhatHasNotCome(t *testing.T) {
	w := nightOf(t, 2, 4, 1)
	seeker := sim.SetOf(w.Rules.Kind("seeker"))
	for _, come := range []bool{false, true} {
		if w.Seen = w.Seen.Without(seeker); come {
			w.Seen = w.Seen.With(seeker)
		}
		if got := read(w, atRest).entries[atTomorrow].text; strings.Contains(got, "Seeker") == come {
			t.Errorf("seekers have come: %v, and it says %q", come, got)
		}
	}
}
