package sim_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/rulebook"
	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

// compileMod returns the book of a pack that holds these files, given as paths and texts in turn.
func compileMod(files ...string) (*rulebook.Book, error) {
	held := fstest.MapFS{"pack.toml": {Data: []byte(`name = "mine"`)}}
	for i := 0; i < len(files); i += 2 {
		held[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	mod, err := pack.Read("mine", held)
	if err != nil {
		return nil, err
	}
	return rulebook.Compile(mod)
}

func modded(t *testing.T, files ...string) *Rules {
	t.Helper()
	book, err := compileMod(files...)
	if err != nil {
		t.Fatal(err)
	}
	return book.Rules(LatestEdition)
}

// moddedGarden is garden with a pack.
func moddedGarden(t *testing.T, files ...string) *rig {
	r := &rig{World: New(DefaultOptions(ModeSeason, 1), modded(t, files...)), t: t}
	r.Hush()
	r.Hand, r.Beds, r.Today = Hand{}, [Beds]Bed{}, Day{}
	r.standAt(0)
	return r
}

var oneOfEach = []string{
	"cards/night-owl/card.toml", `
		family = "water"
		numbers.gain = "15%"
		trigger = [{ when = "work", do = "add_counter(1)" }]
		modifier = [{ stat = "pay", times = "100 + gain * counter" }]`,
	"plants/rainbell/plant.toml", `
		role = "helper"
		numbers.ring = "3 s"
		trigger = [{ when = "ripe", do = "water(1), add_counter(1)", if = "every(ring)", rest = "1" }]`,
	"bosses/kite/boss.toml", `
		tier = "lesser"
		behaviour = "shut"
		sheds = ["ice-comet"]
		numbers.health = 6
		trigger = [{ when = "work", do = "wound(1)" }]`,
}

func TestACardAPlantAndABossAreEachOneFolder(t *testing.T) {
	r := moddedGarden(t, oneOfEach...)
	owl, bell, kite, berry := r.Rules.Card("night-owl"), r.Rules.Kind("rainbell"), r.Rules.Kind("kite"), r.Rules.Cast.Crop
	r.Hold(owl)
	r.kept(bell, 4, 1)
	beside, far := r.Sow(berry, 5, 0), r.Sow(berry, 7, 0)
	r.Spawn(kite)
	r.until("it rings", func() bool { return r.Beds[4].Work.Today == 1 })
	must(t, beside.State == Growing && far.State == Thirsty, "the plant waters only its neighbour")
	equal(t, "the boss's health", r.Boss().Health, 5)
	equal(t, "what the card makes of a harvest", r.Factor(r.Hand.Find("night-owl")), 115)
	r.until("the boss breaks", func() bool { return r.Today.Broken })
	must(t, r.Seen.Has(r.Rules.Kind("ice-comet")), "it shed what its file says")
}

func TestBotsMeetAPacksThingsAndTheRecordingNeedsNoPack(t *testing.T) {
	rules := modded(t, oneOfEach...)
	met := map[string]bool{}
	for seed := uint64(1); len(met) < 3; seed++ {
		if seed == 200 {
			t.Fatalf("only %v came into play", met)
		}
		recorder := replay.NewRecorder(New(DefaultOptions(ModeSeason, seed), rules))
		w, known := recorder.World, len(met)
		player, _ := bot.New("random-shop", seed)
		player.Play(w, recorder.Step)
		for name, played := range map[string]bool{
			"card": w.Hand.Find("night-owl") != nil, "plant": w.Keeps(rules.Kind("rainbell")), "boss": w.Seen.Has(rules.Kind("kite")),
		} {
			if played {
				met[name] = true
			}
		}
		if len(met) > known {
			back, err := replay.Decode(recorder.Replay().Encode())
			if err == nil {
				_, err = back.Verify()
			}
			must(t, err == nil && back.Options.Stock.Packs == rules.Fingerprint, "seed %d verifies from its file alone: %v", seed, err)
		}
	}
}

// A later release will have more things, which take other places in the tables.
func TestMoreContentLeavesAnEarlierPoolsGamesAsTheyWere(t *testing.T) {
	hashOf := func(rules *Rules) uint64 {
		w := New(DefaultOptions(ModeSeason, 3), rules)
		w.Grant(rules.Card("night-owl"))
		w.GrantSeed(rules.Kind("rainbell"), 3)
		player, _ := bot.New("expert", 3)
		player.Play(w, w.Step)
		return w.Hash()
	}
	earlier := modded(t, oneOfEach...)
	later := modded(t, append([]string{
		"cards/aardvark/card.toml", "family = 'wild'\nmodifier = [{ stat = 'pay', times = 200 }]",
		"meteors/acorn/meteor.toml", "day = 1\nmodes = ['season']", "days/ash/day.toml", "modifier = [{ stat = 'sky_rate', times = 50 }]",
	}, oneOfEach...)...)
	must(t, hashOf(later) != hashOf(earlier), "the new things make a difference where they are in the pool")
	later.Pool = earlier.Pool
	must(t, Bind(later.Content, &later.Pool) == nil && hashOf(later) == hashOf(earlier), "but none where they are not")
}

func TestAPlantsOwnCounterIsSavedRestoredAndHashedByItsTagsAlone(t *testing.T) {
	r := moddedGarden(t, oneOfEach...)
	p := r.kept(r.Rules.Kind("rainbell"), 4, 1)
	r.until("it rings twice", func() bool { return p.Memory.Count == 2 })
	r.Options.RoundSeconds = 60
	r.nightfall(1, 1)
	stored := throughJSON(t, r.Checkpoint())
	back, err := Restore(r.Options, r.Rules, &stored)
	must(t, err == nil && back.Plants[4].Memory.Count == 2 && back.Hash() == r.Hash(), "it comes back: %v", err)
	back.Plants[4].Memory.Count++
	must(t, back.Hash() != r.Hash(), "it is hashed")
	stored.Plants[4].Memory.When = -1
	_, err = Restore(r.Options, r.Rules, &stored)
	must(t, err != nil, "one that is out of its range is refused")
}

func TestOneThingsActionIsAnothersTrigger(t *testing.T) {
	r := moddedGarden(t, "plants/domino/plant.toml", "role = 'crop'\ntrigger = [{ when = 'watered', do = 'water(1)' }]")
	for bed := range 6 {
		r.Sow(r.Rules.Kind("domino"), bed, 0)
	}
	apart := r.Sow(r.Rules.Kind("domino"), 7, 0)
	r.do(Command{Press: true})
	equal(t, "plants watered by one pour", len(r.events(EventWater)), 6)
	equal(t, "the plant beyond the gap", apart.State, Thirsty)
}

func TestACascadeWithNoEndStopsAtItsBoundsAndAllocatesNothing(t *testing.T) {
	for do, want := range map[string]int{"hurt(1), mend(1)": MaxCascade, "hurt(1), mend(1), hurt(1), mend(1)": MaxTriggers} {
		r := moddedGarden(t, "cards/echo/card.toml", "family = 'wild'\ntrigger = [{ when = 'miss, mend', do = 'add_counter(1), "+do+"' }]")
		r.Hold(r.Rules.Card("echo"))
		r.click(600, 100)
		equal(t, "times that it acted in a tick", r.Hand.Find("echo").Count, want)
		equal(t, "allocations", testing.AllocsPerRun(3, func() { r.Step(Command{Click: true, X: 600, Y: 100}) }), 0)
	}
}

func TestASeasonIsTheStagesThatItsFileGives(t *testing.T) {
	options := DefaultOptions(ModeSeason, 1)
	options.Unfallable, options.RoundSeconds = true, MinRoundSeconds
	w := New(options, modded(t, "seasons/weekend/season.toml", `stages = [
		{ is = "day" }, { is = "day", boss = "lesser" }, { is = "market" }, { is = "day" }, { is = "ending" }]`))
	var stages []string
	for day := 0; len(stages) < 8; w.Step(Command{Choice: map[Phase]Choice{PhaseShop: ChooseNextDay, PhaseWon: ChooseEndless}[w.Phase]}) {
		switch {
		case w.Phase != PhasePlaying:
			stages = append(stages, map[Phase]string{PhaseShop: "market", PhaseWon: "ending"}[w.Phase])
		case w.Day != day:
			day, stages = w.Day, append(stages, map[bool]string{false: "day", true: "boss"}[w.Forecast.Boss != nil])
		}
	}
	equal(t, "stages", strings.Join(stages, " "), "day boss market day ending day boss market")
	must(t, w.Won() && w.Options.SeasonDays() == 3, "it was won in three days")
}

func TestAFaultInADefinitionIsNamedWithItsLine(t *testing.T) {
	const card, plant = "cards/x/card.toml", "plants/x/plant.toml"
	const wild, crop = "family = 'wild'\n", "role = 'crop'\n"
	for _, c := range []struct{ file, text, want string }{
		{card, "family = 'owls'\nmodifier = [{stat='pay', add=1}]", `card.toml:1: family is "owls", but must be one of: stardust,`},
		{card, wild, "card.toml:1: it does nothing"},
		{card, wild + "[[modifier]]\nstat = 'pey'\nadd = 1", `card.toml:3: stat is "pey"`},
		{card, wild + "[[modifier]]\nstat = 'pay'\ntimes = 'gain'", "card.toml:4: there is no number or word called gain"},
		{card, wild + "[[modifier]]\nstat = 'pay'\ntimes = 1.5", "card.toml:4: 1.5 is not a whole number"},
		{card, wild + "[[modifier]]\nstat = 'pay'\nadd = 1\nset = 2", "card.toml:3: a modifier has one of"},
		{card, wild + "[[modifier]]\nstat = 'most_dust'\nadd = 'most_dust'", "card.toml:4: most_dust cannot be used for most_dust"},
		{card, wild + "[[trigger]]\nwhen = 'dawn'\nif = 'dust > 1'\ndo = 'flash'", "card.toml:4: dust needs a plant, and here dawn has none"},
		{card, wild + "[[trigger]]\nwhen = 'dawn'\ndo = 'launch(\"weed\")'", "card.toml:4: launch cannot take a weed"},
		{card, wild + "[[trigger]]\nwhen = 'dawn'\ndo = 'day + 1'", "card.toml:4: the name of an action"},
		{card, wild + "[numbers]\ngain = 'lots'", `card.toml:3: "lots" is not a number`},
		{card, wild + "rarety = 'rare'", "card.toml:2: there is no such key as rarety"},
		{plant, crop + "[numbers]\ngrow = '5 px'", "plant.toml:3: grow is in s, not px"},
		{plant, crop + "[numbers]\nwaterings = 50", "plant.toml:3: x.waterings is 50, but must be from 1 to 5"},
		{plant, crop + "behaviour = 'shoot'", "[numbers] needs range, from 50 to 800 px"},
		{plant, crop + "behaviour = 'dive'", `plant.toml:2: behaviour is "dive", but must be one of: bounce,`},
		{plant, "", "nothing would bring it into a game"},
		{"plants/sunberry/plant.toml", crop, "clashes with the game's own pack"},
		{"plants/market/plant.toml", crop, "the rules use the name market"},
		{"seasons/x/season.toml", "stages = [{is='day'}, {is='day'}, {is='day'}]", "a season has one ending"},
		{"feats/x/feat.toml", "count = 'day'\nopens = 'splash'", `feat.toml:2: this pack has no card, gardener or town called "splash"`},
	} {
		if _, err := compileMod(c.file, c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("for %q wanted %q, got: %v", c.text, c.want, err)
		}
	}
}

func TestTheFingerprintAnswersToRulesAndNotToWordsOrLayout(t *testing.T) {
	of := func(text string) uint32 { return modded(t, "cards/x/card.toml", text).Fingerprint }
	plain := of("family = 'wild'\n[[modifier]]\nstat = 'pay'\ntimes = 150")
	must(t, plain == of("\uFEFF# Mine\r\nfamily = \"Wild\"\r\ntext.title = 'Ex'\r\nmodifier = [{ times = '150', stat = 'pay' }]"), "saving it otherwise keeps it")
	must(t, plain != of("family = 'wild'\n[[modifier]]\nstat = 'pay'\ntimes = 151") && plain != 0, "another number changes it")
}
