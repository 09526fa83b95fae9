package sim_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/pack"
	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

func throughJSON(t testing.TB, c Checkpoint) (back Checkpoint) {
	data, err := json.Marshal(&c)
	if err == nil {
		err = json.Unmarshal(data, &back)
	}
	if err != nil {
		t.Fatal(err)
	}
	return back
}

// playMod plays three short days with all of a pack's things in the field, and returns the first law that was broken.
func playMod(t testing.TB, rules *Rules, seed uint64) (err error) {
	options := DefaultOptions(ModeSeason, seed)
	options.RoundSeconds, options.Unfallable = MinRoundSeconds, seed%4 != 0
	w, monkey := New(options, rules), NewRand(seed, 99)
	dealAtRandom(w, &monkey)
	for card := range rules.Pool.Cards.Where(func(c *Card) bool { return c.Modded }).All() {
		w.Grant(card)
	}
	player, _ := bot.New("expert", seed)
	mash(w, &monkey, 4000, func(cmd Command) {
		if sensible := player.Command(w); w.Tick/300%2 == 0 || w.Phase != PhasePlaying {
			cmd = sensible
		}
		if w.Tick%500 == 1 {
			for kind := range rules.Pool.Kinds.Where(func(k *Kind) bool { return k.Modded }).All() {
				if w.Spawn(kind); kind.Role() != NoRole {
					w.GrantSeed(kind, 3+monkey.Below(3))
				}
			}
		}
		w.Step(cmd)
		if w.Hash(); err == nil {
			err = checkBounds(w)
		}
		if err == nil && w.BetweenDays() {
			stored := throughJSON(t, w.Checkpoint())
			_, err = Restore(w.Options, rules, &stored)
		}
	})
	return err
}

// drawRow writes a modifier or a trigger from the whole vocabulary, with numbers both sensible and absurd. Many have a fault.
func drawRow(r *Rand) string {
	pick := func(from ...string) string { return from[r.Below(len(from))] }
	value := func() string {
		return pick("0", "1", "2", "9", "-1", "-999999999999", "150", "999999999999999", "counter", "day", "value", "dust", "chain", "most_dust",
			"best_crop(9)", "my_level", "every(7)", "blast_radius", "ripe_row", "distance", "meteor_y")
	}
	stats, events, actions := Grammar()
	if r.Chance(35) {
		return fmt.Sprintf("[[modifier]]\nstat = '%s%s'\n%s = '%s'\n", pick("", "any "), pick(stats...), pick("add", "times", "set"), value())
	}
	var calls []string
	for range r.Between(1, 3) {
		call := pick(actions...)
		for strings.Contains(call, "#") {
			call = strings.Replace(call, "#", value(), 1)
		}
		calls = append(calls, strings.Replace(call, "@", `"`+pick("rock", "splitter", "weed", "spitter", "ufo", "moth", "p", "m")+`"`, 1))
	}
	return fmt.Sprintf("[[trigger]]\nwhen = '%s%s, %s'\n%sdo = '%s'\n", pick("", "any "), pick(events...), pick(events...),
		pick("", "", "each_within = 9\n", "rest = 30\n", "chance = 5\n"), strings.Join(calls, ", "))
}

var packsToTry = flag.Int("packs", 12, "how many random packs to play")

func TestNoPackThatCompilesBreaksALaw(t *testing.T) {
	for seed := range *packsToTry {
		random := NewRand(uint64(seed), 7)
		files := []string{
			"cards/c/card.toml", "family = 'wild'\n[[trigger]]\nwhen = 'miss'\ndo = 'flash'\n",
			"plants/p/plant.toml", "role = '" + []string{"crop", "guard", "parasite"}[seed%3] + "'\nday = 1\n",
			"meteors/m/meteor.toml", "day = 1\n", "bosses/b/boss.toml", "tier = 'lesser'\nbehaviour = 'shut'\n", "days/d/day.toml", "",
		}
		for range 24 {
			file := 1 + 2*random.Below(len(files)/2)
			was := files[file]
			files[file] += drawRow(&random)
			if _, err := compileMod(files...); err != nil {
				files[file] = was
			}
		}
		book, err := compileMod(files...)
		if err == nil {
			err = playMod(t, book.Rules(LatestEdition), uint64(seed))
		}
		if err != nil {
			t.Fatalf("pack %d: %v\n%s", seed, err, strings.Join(files, "\n"))
		}
	}
}

func FuzzADefinitionIsRefusedOrPlays(f *testing.F) {
	seen := map[pack.Category]bool{}
	for _, thing := range slices.Backward(pack.Base().Things) {
		if seen[thing.Category] {
			continue
		}
		seen[thing.Category] = true
		f.Add(thing.Category.Folder+"/x/"+thing.Category.File, strings.Replace(string(thing.File(thing.Category.File)), "section =", "#", 1))
	}
	f.Fuzz(func(t *testing.T, file, text string) {
		if book, err := compileMod(file, text); err == nil {
			if err := playMod(t, book.Rules(LatestEdition), uint64(len(text))); err != nil {
				t.Fatal(err)
			}
		}
	})
}
