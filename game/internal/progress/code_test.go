package progress_test

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"iter"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	. "duskbloom/game/internal/progress" //nolint:revive // the tests read as the package does

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

// anyCode returns codes of every length, some as release 1.1.0 wrote them.
func anyCode(random *rand.Rand) Code {
	number := 1 + random.IntN(len(Generations()))
	g := Generations()[number-1]
	c := Code{Seed: random.Uint64() >> (32 * random.IntN(2)), Gardener: g.Gardeners[random.IntN(len(g.Gardeners))], Rung: random.IntN(g.Rungs + 1)}
	if random.IntN(4) == 0 {
		return c
	}
	c.Stock = sim.Stock{Generation: number, Withheld: random.Uint32N(1 << len(g.Lockable)), Packs: random.Uint32() * random.Uint32N(2)}
	if g.Towns != nil {
		c.Town = g.Towns[random.IntN(len(g.Towns))]
	}
	c.Difficulty, c.RoundSeconds, c.CityHealth = sim.Difficulty(random.IntN(3)), 60, 100
	if random.IntN(2) == 0 {
		c.RoundSeconds, c.CityHealth = 30+random.IntN(271), 10+random.IntN(491)
	}
	return c
}

func TestEveryCodeReadsBackHoweverItIsWritten(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		want := anyCode(random)
		text := want.String()
		for _, written := range []string{
			text, strings.ToLower(text) + "\r\n", text[:1] + strings.NewReplacer("0", "o", "1", "l", "-", " ").Replace(text[1:]),
			"Try “" + text + "”, it is good", "code:" + strings.ReplaceAll(text, "-", "–") + " originally posted here",
		} {
			if got, found := FindCode(written); got != want || !found {
				t.Fatalf("%q reads as %+v, want %+v", written, got, want)
			}
		}
		if back, has := CodeOf(want.Options(sim.DefaultOptions(sim.ModeDusk, 0))); want.FixesOptions() && (!has || back != want) {
			t.Fatalf("the season of %+v has the code %+v", want, back)
		}
	}
}

// People keep codes, so each of these must name the same season in every release.
func TestAReleasedCodeKeepsItsMeaning(t *testing.T) {
	newcomer := sim.Stock{Generation: 1, Withheld: 31}
	for text, want := range map[string]Code{
		"4X6YC-G5VZ8":                              {Seed: 3141592653, Gardener: "wisp", Rung: 7},
		"74000-00000-0G000-G":                      {Seed: 1 << 40, Gardener: "ember", Rung: 9},
		"A007W-KF682-XS8R8":                        {3141592653, "pip", 0, newcomer, "", sim.Hard, 60, 100},
		"AX50G-00000-00008-000PG-1YG0X-VZW00-7750": {1 << 40, "skitter", 10, sim.Stock{Generation: 1, Withheld: 2, Packs: 0xC0FFEE}, "", sim.Easy, 45, 250},
	} {
		if got, err := ParseCode(text); err != nil || got != want || want.String() != text {
			t.Errorf("%s names %+v, with the error %v; want %+v, which is %v", text, got, err, want, want.String())
		}
	}
}

func TestACodesSeasonIsWhatItWasAtItsRelease(t *testing.T) {
	for text, want := range map[string]string{"4X6YC-G5VZ8": "b02a44cdc536fa20", "A007W-KF682-XS8R8": "aa444beb3d4d4df9"} {
		code, err := ParseCode(text)
		if err != nil {
			t.Fatal(err)
		}
		var met strings.Builder
		for seed := range uint64(20) {
			o, rules := code.Options(sim.DefaultOptions(sim.ModeSeason, 0)), rulebook.Of(code.Edition())
			o.Seed, o.Unfallable = o.Seed+seed, true
			rules.Pool, _ = PoolOf(o.Stock, rules.Content)
			w := sim.New(o, rules)
			for w.Phase == sim.PhasePlaying {
				w.Step(sim.Command{})
			}
			for _, packet := range w.Packets() {
				fmt.Fprintln(&met, packet.Seed, packet.Card)
			}
			for _, offer := range w.Market.Offers {
				fmt.Fprintln(&met, offer.Seed, offer.Card)
			}
			fmt.Fprintln(&met, w.Forecast.Bosses[0], w.Forecast.Bosses[1], w.Forecast.Ration)
		}
		if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(met.String()))); got != want {
			t.Errorf("the packets, markets and bosses of %s and the next seeds sum to %s, want %s", text, got, want)
		}
	}
}

var update = flag.Bool("update", false, "freeze the built-in pool as the generation after the released ones")

// released is how many generations have been in a release. Their files never change.
const released = 1

func freezeGeneration(t *testing.T, rules *sim.Rules) {
	g := Generation{Edition: rules.Edition, Rungs: len(rules.Rungs()), Gardeners: namesOf(slices.Values(rules.Gardeners())),
		Towns:    namesOf(rules.Towns().All()),
		Lockable: namesOf(rules.Pool.Cards.Where(func(c *sim.Card) bool { return c.ForSale() && !newcomer().Open(c) }).All()),
		Kinds:    namesOf(rules.Pool.Kinds.All()), Cards: namesOf(rules.Pool.Cards.All()), Days: namesOf(rules.Pool.Days.All())}
	g.Lockable = append(g.Lockable, namesOf(rules.Pool.Kinds.Where(func(k *sim.Kind) bool { return !newcomer().SeedOpen(k) }).All())...)
	data, _ := json.MarshalIndent(g, "", "  ")
	if err := os.WriteFile(fmt.Sprintf("generations/%d.json", released+1), append(data, '\n'), 0o644); err != nil {
		t.Fatal(err)
	}
}

func namesOf[T fmt.Stringer](things iter.Seq[T]) (names []string) {
	for thing := range things {
		names = append(names, thing.String())
	}
	return names
}

func TestEveryGenerationIsWholeAndTheLatestPoolHasOne(t *testing.T) {
	if rules := rulebook.Default(); *update {
		if named := StockOf(rules).Generation; named == Unlisted || named > released {
			freezeGeneration(t, rules)
		}
		return
	}
	for i, g := range Generations() {
		if pool, _ := PoolOf(sim.Stock{Generation: i + 1}, rulebook.Of(g.Edition).Content); pool.Kinds.Len() != len(g.Kinds) || pool.Cards.Len() != len(g.Cards) || pool.Days.Len() != len(g.Days) {
			t.Errorf("generation %d names a thing that the game lacks", i+1)
		}
	}
	newcomers := rulebook.Default()
	newcomers.Pool.Cards = newcomers.Pool.Cards.Where(func(c *sim.Card) bool { return !c.ForSale() || newcomer().Open(c) })
	for _, rules := range []*sim.Rules{rulebook.Default(), newcomers} {
		if named, _ := PoolOf(StockOf(rules), base.Content); named != rules.Pool {
			t.Error("new seasons have no code: run make generate")
		}
	}
}

func TestAPoolThatNoGenerationHoldsHasNoCode(t *testing.T) {
	rules := rulebook.Default()
	o := sim.DefaultOptions(sim.ModeSeason, 1).Under(rules)
	o.Town = "lakeside"
	rules.Pool.Cards = rules.Pool.Cards.Without(sim.SetOf(rulebook.Base().Card("splash")))
	o.Stock = StockOf(rules)
	if code, has := CodeOf(o); has {
		t.Errorf("it has the code %v", code)
	}
}

func TestEverySlipOfALetterInANewCodeIsCaught(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 40 {
		code := anyCode(random)
		if !code.FixesOptions() {
			continue
		}
		letters := Letters(code.String())
		for i := range letters {
			slips := []string{letters[:i], letters[:i] + letters[i+1:], letters + letters[i:i+1]}
			for _, letter := range CodeLetters {
				slips = append(slips, letters[:i]+string(letter)+letters[i+1:])
			}
			for _, slip := range slips {
				if got, found := FindCode(Grouped(slip)); found && slip != letters && (got.FixesOptions() || slip[0] == letters[0]) {
					t.Errorf("%s for %s names %+v", slip, letters, got)
				}
			}
		}
	}
}

func TestOrdinaryWordsAndNumbersAreNoCode(t *testing.T) {
	want, _ := ParseCode("4X6YC-G5VZ8")
	for _, text := range []string{"4X6YC-G5VZ8 originally posted here", "try 4x6ycg5vz8, originally mine", "4X6YC G5VZ8"} {
		if got, _ := FindCode(text); got != want {
			t.Errorf("%q names %+v", text, got)
		}
	}
	random := rand.New(rand.NewPCG(5, 6))
	spell := func(alphabet string, length int) string {
		letters := make([]byte, length)
		for i := range letters {
			letters[i] = alphabet[random.IntN(len(alphabet))]
		}
		return string(letters)
	}
	const letters, numerals = "aeioulnrstcdghpmb", "0123456789"
	texts := []string{"", "originally", "\xff\x00", strings.Repeat("Z", 99)}
	for range 5000 {
		texts = append(texts, spell(letters, 10), spell(letters, 15), spell(letters, 16), spell(letters, 5)+"-"+spell(letters, 5),
			"made "+spell(numerals, 10)+" points", spell(numerals, 1)+" "+spell(letters, 4)+" "+spell(letters, 5))
	}
	for _, text := range texts {
		if got, found := FindCode(text); found {
			t.Errorf("%q names %+v", text, got)
		}
	}
}

func FuzzCodes(f *testing.F) {
	f.Add("4X6YC-G5VZ8")
	f.Add("AX50G-00000-00008-000PG-1YG0X-VZW00-7750")
	f.Fuzz(func(t *testing.T, text string) {
		if code, found := FindCode(text); found && code.Options(sim.DefaultOptions(sim.ModeSeason, 0)).Validate() != nil {
			t.Errorf("%q names %+v", text, code)
		}
	})
}
