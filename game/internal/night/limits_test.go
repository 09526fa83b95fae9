package night

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"duskbloom/assets"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

// These tests hold that nothing is offered with a limit that the player is not shown. They read a thing's rules from
// its file, and its words from the night.

// engineLimits are what a rule meets without naming it, and how each must be worded.
var engineLimits = []struct {
	term  string
	meets *regexp.Regexp
	words func(r *sim.Rules) string
}{
	{"plump", regexp.MustCompile(`plump\(`), func(*sim.Rules) string { return fmt.Sprint("up to ", sim.MaxPlump, " times") }},
	{"umbrella", regexp.MustCompile(`umbrella\(|give\("parasol"\)`), func(*sim.Rules) string { return fmt.Sprint(sim.MaxUmbrellas, " per bed") }},
	{"spark", regexp.MustCompile(`spark\(|give\("starcatcher"\)`), func(*sim.Rules) string { return fmt.Sprint(sim.MaxSparks, " sparks") }},
	{"gift", regexp.MustCompile(`stat = "gifts"`), func(*sim.Rules) string { return fmt.Sprint(sim.MaxGiftsAtOnce, " gifts at most") }},
	{"moment", regexp.MustCompile(`moment\(|when = "moment"|\[moment\]`), func(r *sim.Rules) string { return describe.Time(r.Graft.Rest) + " between triggers" }},
	{"impact", regexp.MustCompile(`when = "impact"`), func(r *sim.Rules) string { return describe.Time(r.City.Grace) + " after an impact" }},
}

var (
	formulas = regexp.MustCompile(`(?m)^(if|add|times|set|do|chance|each_within|gift|gifts) = .*$`)
	prose    = regexp.MustCompile(`(?m)^\[(text|labels|ranges|numbers|exhibit)\]\n([^\[\n].*\n)*`)
	// Keys, the names of actions, places, rounding and a mending in full are no limits.
	harmless = regexp.MustCompile(`(?m)^\w+ = |(meteor_y|bed) [<=>]+ \d+|\+ \d+\) / 100|mend\(1000\)|\w+\(`)
	numeral  = regexp.MustCompile(`\b\d+\b`)
	name     = regexp.MustCompile(`[a-z_]+`)

	// Nought and one need no figure, 9 is the whole garden, and 100 is per cent.
	plainNumerals = []string{"0", "1", "9", "100"}
	inWords       = map[string]string{"200": "twice|double", "300": "three times", "50": "half|halved", "2": "two|twice|2", "3": "three|3"}
)

// unstated returns what some rules have, and the words for them leave out. The words are asked for again as each number is changed.
func unstated(rules string, r *sim.Rules, numbers []sim.Number, words func() string) (lacking []string) {
	shown := words()
	for _, limit := range engineLimits {
		if limit.meets.MatchString(rules) && !strings.Contains(shown, limit.words(r)) {
			lacking = append(lacking, fmt.Sprintf("the limit of the term %q", limit.term))
		}
	}
	used := harmless.ReplaceAllString(strings.Join(formulas.FindAllString(rules, -1), "\n"), "")
	for _, n := range numeral.FindAllString(used, -1) {
		forms := strings.TrimSuffix(`\b`+n+`\b|`+inWords[n], "|")
		if !slices.Contains(plainNumerals, n) && !regexp.MustCompile(forms).MatchString(shown) {
			lacking = append(lacking, "the figure "+n)
		}
	}
	for _, n := range numbers {
		if !slices.Contains(name.FindAllString(used, -1), n.Key) {
			continue
		}
		was := n.Value()
		least, most := n.Range()
		other := min(most, 2*was+1)
		if other == was {
			other = least
		}
		if n.Set(other) != nil || words() == shown {
			lacking = append(lacking, "the number "+n.Key)
		}
		_ = n.Set(was)
	}
	return lacking
}

// rulesOf returns the definition of a built-in thing, without its words and numbers.
func rulesOf(t *testing.T, folder, file string) string {
	t.Helper()
	found, _ := fs.Glob(assets.Base(), "*/"+folder+"/"+file+".toml")
	if len(found) != 1 {
		t.Fatalf("%s has %d definitions", folder, len(found))
	}
	data, err := fs.ReadFile(assets.Base(), found[0])
	if err != nil {
		t.Fatal(err)
	}
	return prose.ReplaceAllString(strings.ReplaceAll(string(data), "\r\n", "\n"), "")
}

// shownOf returns all that the night says of a card, a caller or a prize before it is taken.
func shownOf(w *sim.World, card *sim.Card) string {
	r := newReader(w)
	switch card.Suit() {
	case sim.SuitCaller:
		r.askForCaller(card)
	case sim.SuitPrize:
		r.handOver(card)
	case sim.SuitGardener, sim.SuitRung:
		return r.explainCard(&sim.Held{Card: card}).text
	default:
		return describe.CardText(card, w.Rules) + " " + r.explainOffer(card).text
	}
	return r.question.terms + " " + r.entries[atAnswer].text
}

func TestNoCardCallerOrPrizeHasAnUnstatedLimit(t *testing.T) {
	w := gardenOf(sim.LatestEdition, "pip", "", 0).w
	for card := range w.Rules.Pool.Cards.Where(func(c *sim.Card) bool { return c.Suit() != sim.SuitTown }).All() {
		file := card.Suit().String()
		if card.ForSale() {
			file = "card"
		}
		for _, what := range unstated(rulesOf(t, card.Name, file), w.Rules, w.Rules.AllNumbersOf(&card.Thing), func() string { return shownOf(w, card) }) {
			t.Errorf("%s does not show %s: %q", card, what, shownOf(w, card))
		}
	}
}

func TestNoGraftHasAnUnstatedLimit(t *testing.T) {
	w := gardenOf(sim.LatestEdition, "pip", "", 0).w
	gift, moment, pairs := regexp.MustCompile(`(?m)^gift = .*\n`), regexp.MustCompile(`\[moment\]\n([^\[\n].*\n)*`), 0
	for stock := range w.Rules.Pool.Kinds.All() {
		for scion := range w.Rules.Pool.Kinds.Where(stock.Bears).All() {
			w.Beds[4], w.Beds[7] = sim.Bed{Kind: stock, Level: 1}, sim.Bed{Kind: scion, Level: 1}
			preview := func() string {
				r := newReader(w)
				r.readBeds(nowhere)
				e, o := r.readGraft(atBed+7, 4)
				return o.text + " " + e.text
			}
			// What a plant holds when it is full is in the note of its own bed.
			ownMoment := strings.ReplaceAll(moment.FindString(rulesOf(t, stock.Name, "plant")), "charges", "")
			for _, what := range slices.Concat(
				unstated(gift.FindString(rulesOf(t, scion.Name, "plant")), w.Rules, w.Rules.KindNumbers(scion), preview),
				unstated(ownMoment, w.Rules, w.Rules.KindNumbers(stock), preview)) {
				t.Errorf("%s on %s does not show %s: %q", scion, stock, what, preview())
			}
			pairs++
		}
	}
	if pairs < 132 {
		t.Errorf("%d pairs were read", pairs)
	}
}

func TestALimitThatIsLeftOutIsFound(t *testing.T) {
	rules := rulebook.Default()
	numbers := rules.KindNumbers(rules.Kind("quickcress"))
	for _, c := range []struct{ rules, words, want string }{
		{`do = "plump(0, 1)"`, "It plumps a crop.", `the limit of the term "plump"`},
		{`do = "umbrella(1)"`, "An umbrella goes up.", `the limit of the term "umbrella"`},
		{`do = "spark(1)"`, "A spark waits.", `the limit of the term "spark"`},
		{`do = "moment()"`, "It has its moment.", `the limit of the term "moment"`},
		{`do = "earn(min(counter, 12))"`, "Up to 120 pearls.", "the figure 12"},
		{`times = 200`, "It pays more.", "the figure 200"},
		{`do = "earn(fruit)"`, "It gives 2 pearls.", "the number fruit"},
		{`times = 200`, "It pays twice as much.", ""},
	} {
		if got := strings.Join(unstated(c.rules, rules, numbers, func() string { return c.words }), ", "); got != c.want {
			t.Errorf("%s, worded %q, lacks %q; want %q", c.rules, c.words, got, c.want)
		}
	}
}
