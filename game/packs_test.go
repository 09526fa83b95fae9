package game

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/screen/almanac"
	"duskbloom/game/internal/screen/menu"
	"duskbloom/game/internal/screen/results"
	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

const aRule = "modifier = [{ stat = 'wage', add = 1 }]"

// example copies the example pack to a folder.
func example(t *testing.T, dir string) string {
	t.Helper()
	dir = filepath.Join(dir, "my \"own\" pack")
	if err := os.CopyFS(dir, os.DirFS("../assets/packs/example")); err != nil {
		t.Fatal(err)
	}
	return dir
}

func addFile(t *testing.T, dir, name, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755); err != nil {
		t.Fatal(err)
	}
	resave(t, filepath.Join(dir, name), text)
}

func (p *player) hasExample() bool { return p.session.Rules.Card("sunshower") != nil }

func (p *player) awaitLog(text string) {
	p.t.Helper()
	p.await(text, func() bool { return strings.Contains(p.log.String(), text) })
	p.frame()
}

// letABotPlay plays the player's round until a test holds, or it is over.
func (p *player) letABotPlay(until func(*sim.World) bool) {
	b, _ := bot.New("expert", 1)
	for r := p.session.Run; r.World.Phase != sim.PhaseOver && !until(r.World); {
		r.Recorder.Step(b.Command(r.World))
	}
	p.session.Save()
}

func TestAPackIsTurnedOnByMouseKeysOrPadAndRemembered(t *testing.T) {
	data := t.TempDir()
	example(t, filepath.Join(data, "packs"))
	p := atMenu(t, data)
	p.click("Options", "Packs")
	for i, turn := range []func(){func() { p.click("Rainy Season") }, func() { p.tap(input.KeyEnter) }, func() { p.tap(input.PadA) }} {
		turn()
		if p.frame(); p.hasExample() != (i%2 == 0) {
			t.Fatalf("turn %d did nothing: %s", i, &p.log)
		}
	}
	p.wait(6) // for the notice to go
	p.checkText("the packs")
	p.quit()
	if p = atMenu(t, data); !p.hasExample() || p.log.Len() > 0 {
		t.Errorf("it is forgotten: %s", &p.log)
	}
	if p.choose("Daily"); p.world().Rules.Card("sunshower") != nil || p.world().Options.Stock.Packs != 0 {
		t.Error("the daily has the pack")
	}
	p.quit()
}

func TestAPackReloadsAndKeepsItsLastGoodVersion(t *testing.T) {
	const file, card = "cards/sunshower/card.toml", "family = 'water'\nrarity = 'rare'\n" + aRule + "\n[text]\ndescription = 'Wet.'\ntitle = "
	dir := example(t, t.TempDir())
	p := launch(t, Config{Mode: "season", Seed: new(uint64(1)), Packs: []string{dir}})
	defer p.quit()
	round := p.world()
	almanac.Open(p.director, "")
	addFile(t, dir, file, card+"'Downpour'")
	p.awaitLog("Its rules apply from the next round")
	if p.widget("Downpour").Value != 1 || p.world().Rules.Content != p.session.Rules.Content || round.Rules.Card("sunshower").Text().Title != "Sunshower" {
		t.Errorf("the almanac should be open at the new card, and the round have the old: %q", p.labels())
	}
	addFile(t, dir, file, card+"Drizzle")
	if p.awaitLog("last good version stays in use. " + file + ":6"); p.session.Rules.Card("sunshower").Text().Title != "Downpour" {
		t.Error("the last good version is gone")
	}
	addFile(t, dir, file, card+"'Drizzle'")
	p.await("the mended card", func() bool { return slices.Contains(p.labels(), "Drizzle") })
	if notices := p.director.Notices.Pending(); len(notices) != 1 {
		t.Errorf("outdated notices linger: %q", notices)
	}
}

// lilies counts the example pack's plant, as a stock or a scion.
func lilies(beds [sim.Beds]sim.Bed) (n int) {
	for _, b := range &beds {
		if b.Kind.String() == "cometlily" || b.Scion.String() == "cometlily" {
			n++
		}
	}
	return n
}

func TestASeasonItsReplayAndTheHistoryOutliveTheirPack(t *testing.T) {
	data, dir, record := t.TempDir(), example(t, t.TempDir()), filepath.Join(t.TempDir(), "season.replay")
	p := launch(t, Config{DataDir: data, Mode: "season", Seed: new(uint64(3)), Gardener: "thimble", Packs: []string{dir}})
	p.letABotPlay(func(w *sim.World) bool { return w.Day == 3 && w.Clock == 100 })
	hash := p.world().Hash()
	if p.quit(); os.RemoveAll(dir) != nil {
		t.Fatal("the pack stays")
	}

	p = launch(t, Config{DataDir: data, Mode: "season", RecordFile: record})
	if p.hasExample() || p.world().Hash() != hash {
		t.Fatalf("the season is not as it was left: %s", &p.log)
	}
	p.letABotPlay(func(*sim.World) bool { return false })
	p.until("gameover")
	planted := lilies(p.world().Beds)
	tables := p.session.Store.Tables()
	if len(tables) != 1 || !strings.Contains(describe.TableTitle(sim.Options(tables[0])), "with packs") {
		t.Errorf("it is not ranked apart: %+v", tables)
	}
	p.quit()
	if result, err := VerifyReplay(record); err != nil || result.Gardener != "thimble" || result.Code != "" {
		t.Errorf("%+v, %v", result, err)
	}

	p = atMenu(t, data)
	defer p.quit()
	p.click("Progress", "History", "Season 1")
	p.wait(1)
	p.checkText("its history")
	if beds := p.session.Store.Progress().Seasons[0].Beds; lilies(beds) != planted || planted == 0 || !p.widget("Play this season").Disabled {
		t.Errorf("its history is %+v", p.session.Store.Progress().Seasons[0])
	}
}

func TestACodeSaysWhichPackItNeeds(t *testing.T) {
	data := t.TempDir()
	packs := []string{example(t, filepath.Join(data, "packs"))}
	first := simulated(t, Simulation{Mode: "season", Bot: "idle", Seed: 5, Games: 1, Packs: packs})[0]
	if again := simulated(t, Simulation{Code: first.Code, Bot: "idle", Games: 1, Packs: packs})[0]; again.Hash != first.Hash {
		t.Error("the code plays another season")
	}
	if err := Simulate(Simulation{Code: first.Code, Bot: "idle", Games: 1}, nil); err == nil || !strings.Contains(err.Error(), "needs a pack") {
		t.Errorf("without the pack: %v", err)
	}
	if _, err := Setup(Config{Atlas: staged(t, "menu").list.World.Atlas, DataDir: data, Code: first.Code}); err == nil || !strings.Contains(err.Error(), "needs the pack Rainy Season") {
		t.Errorf("with the pack off: %v", err)
	}

	p := launch(t, Config{Code: first.Code, Mode: "season", Packs: packs})
	defer p.quit()
	shared := results.OfRun(p.session).Share
	if shared != first.Code+", with the pack example" {
		t.Errorf("what is copied is %q", shared)
	}
	p.director.Open(menu.NewCodeEntry(p.director))
	p.Paste(shared)
	if p.frame(); p.widget("Begin").Disabled {
		t.Error("what is copied cannot be pasted")
	}
	p.session.Packs.Turn(p.session.Packs.Entries[0], false)
	if p.frame(); !p.widget("Begin").Disabled {
		t.Error("it can be begun with its pack off")
	}
}

func TestARulesFileChangesAPacksNumbersAndEditionOneTakesNoPack(t *testing.T) {
	dir := example(t, t.TempDir())
	addFile(t, dir, "rules.txt", "[sunshower]\nleast = 7")
	p := launch(t, Config{Mode: "dusk", Packs: []string{dir}, RulesFile: filepath.Join(dir, "rules.txt")})
	defer p.quit()
	if r := p.world().Rules; !strings.Contains(describe.CardText(r.Card("sunshower"), r), "7") {
		t.Errorf("the file is not heeded: %s", &p.log)
	}
	if err := Simulate(Simulation{Mode: "dusk", Bot: "idle", Games: 1, Edition: 1, Packs: []string{dir}}, nil); err == nil || !strings.Contains(err.Error(), "takes no packs") {
		t.Error(err)
	}
}

func TestTheWorkbenchHandsOverAPacksCardAndSeed(t *testing.T) {
	p := launch(t, Config{Mode: "dusk", Debug: true, Packs: []string{"../assets/packs/example"}})
	defer p.quit()
	p.wait(1)
	p.work("Scene", "Sunshower", "Cometlily")
	if w := p.world(); w.Hand.Find("sunshower") == nil || !w.Keeps(w.Rules.Kind("cometlily")) || !w.Tampered {
		t.Error("they are not in hand")
	}
}

// crowd makes a pack with much of everything, and a season of so many days with no boss and no market.
func crowd(t *testing.T, days int) string {
	dir := t.TempDir()
	addFile(t, dir, "pack.toml", "name = 'crowd'")
	addFile(t, dir, "seasons/bare/season.toml", "stages = ["+strings.Repeat("{ is = 'day' }, ", days)+"{ is = 'ending' }]")
	for _, sort := range []struct {
		file, text string
		count      int
	}{
		{"cards/%s/card.toml", "family = 'wild'\nrarity = 'common'\n" + aRule, 60}, {"plants/%s/plant.toml", "role = 'crop'", 20}, {"gardeners/%s/gardener.toml", aRule, 9},
		{"rungs/%s/rung.toml", aRule, 5}, {"feats/%s/feat.toml", "count = 'popped'\ngoal = 99999", 30}, {"days/%s/day.toml", "day = 2\n" + aRule, 15},
	} {
		for i := range sort.count {
			name := fmt.Sprint(sort.file[:3], "-", i)
			addFile(t, dir, fmt.Sprintf(sort.file, name), sort.text+"\n[text]\ntitle = 'A rather long "+name+"'\ndescription = 'It does nothing.'")
		}
	}
	return dir
}

func TestEveryScreenHasRoomForACrowdedPack(t *testing.T) {
	stage := func(dir, name string) *player {
		p := join(t, Config{Packs: []string{dir}}, func(c Config) (*Game, error) { return Stage(c, Scene{Name: name}) })
		t.Cleanup(p.quit)
		return p
	}
	turn := func(p *player, what string) (labels []string) {
		for first := ""; ; p.click("Page") {
			if p.checkText(what); p.widget("Page").Text == first {
				return slices.Compact(slices.Sorted(slices.Values(labels)))
			} else if labels = append(labels, p.labels()...); first == "" {
				first = p.widget("Page").Text
			}
		}
	}
	long, short := crowd(t, sim.MaxSeasonDays), crowd(t, sim.MinSeasonDays)
	for _, name := range []string{"gardeners", "progress", "feats", "collection"} {
		turn(stage(short, name), name)
	}
	p := stage(short, "almanac")
	for page, last := range map[string]string{"Objects": "pla-19", "Cards": "car-59", "Weather": "day-14"} {
		if p.click(page); !slices.Contains(turn(p, page), "A rather long "+last) {
			t.Errorf("%s never shows %s", page, last)
		}
	}
	for _, dir := range []string{long, short} {
		for _, name := range []string{"modes", "opening", "shop", "season", "ending", "loss"} {
			stage(dir, name).wait(0.5)
		}
	}
}
