package game

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"duskbloom/audio"
	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/screen/play"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/paint"
	"duskbloom/input"
)

// arrive launches a game as a stranger would find it, and skips the splash.
func arrive(t *testing.T, dir string, device input.Device) traveller {
	t.Helper()
	h := traveller{launch(t, Config{DataDir: dir, Seed: new(uint64(7))}), device}
	h.tap([...]input.Button{input.Mouse: input.MouseLeft, input.Keyboard: input.KeyEnter, input.Gamepad: input.PadA}[device])
	h.wait(0.5)
	h.expect("menu")
	return h
}

func (h traveller) expectLevel(name string) {
	h.t.Helper()
	if run := h.session.Run; run == nil || run.World.Level() == nil || run.World.Level().Name != name {
		h.t.Fatalf("on %s with %q, want the level %s", h.director.Name(), h.labels(), name)
	}
}

// passLevel tries the level on show until it is passed, each time from another seed.
func (h traveller) passLevel() {
	h.t.Helper()
	for tries := 1; ; tries++ {
		if h.playLevel(); h.world().Attempt.Passed {
			return
		}
		if tries == 4 {
			h.t.Fatalf("%v is lost again, to %s", h.world().Level(), h.world().Attempt.Lost)
		}
		*h.session.Launch.Seed++
		h.choose("Try again")
	}
}

func TestTheWholeJourneyIsFinishedByMouseKeysOrPadAlone(t *testing.T) {
	for name, device := range map[string]input.Device{"mouse": input.Mouse, "keys": input.Keyboard, "pad": input.Gamepad} {
		t.Run(name, func(t *testing.T) {
			h, j := arrive(t, "", device), rulebook.Base().Journey()
			h.choose("Play")
			for i, stop := range j.Stops {
				for _, level := range stop.Levels {
					if h.director.Name() == "map" {
						h.choose(h.director.Widgets()[len(j.Stops)].Label.English())
					}
					h.expectLevel(level.Name)
					h.passLevel()
					h.choose("Continue")
				}
				want := map[bool]audio.Mix{false: {Piece: audio.TownWonMusic}, true: {Piece: audio.EndingMusic}}[i == len(j.Stops)-1]
				if h.expect("talk"); h.last.Mix.Piece != want.Piece {
					t.Errorf("%v is won to the music %v", stop.Town, h.last.Mix.Piece)
				}
				for h.director.Name() == "talk" {
					h.choose("Next")
				}
				h.expect("map")
			}
			if i := slices.IndexFunc(j.Levels, func(l *sim.Level) bool { return !h.session.Passed(l) }); i >= 0 {
				t.Errorf("%v is not stored as passed", j.Levels[i])
			}
		})
	}
}

func TestPlayLeadsAStrangerStraightIntoTheFirstLevelAndContinueGoesOnFromThere(t *testing.T) {
	dir := t.TempDir()
	h := arrive(t, dir, input.Mouse)
	if h.has("Continue") {
		t.Error("there is something to continue already")
	}
	h.choose("Play")
	h.expect("play")
	h.wait(3)
	at, shown := h.world().Pointed()
	if h.clickAt(at.Float()); !shown || h.world().Tally.Popped != 1 {
		t.Fatalf("three seconds in there is nothing to pop, and the prompt is %q", h.director.Prompt())
	}
	if view := h.director.Round().View; view.Shows(paint.Ration) || view.Shows(paint.Stardust) || view.Shows(paint.Score) || !view.Shows(paint.City) {
		t.Errorf("the first level hides %b", view.Hidden)
	}
	h.passLevel()
	h.quit()

	h = arrive(t, dir, input.Mouse)
	h.choose("Continue")
	h.expect("talk")
	h.expectLevel("something-to-eat")
	h.choose("Skip")
	h.expect("play")
}

func TestALostLevelSaysWhatWouldHaveHelpedAndAfterTwoLossesOffersAGentlerSky(t *testing.T) {
	h := traveller{launch(t, Config{Level: "supper", Seed: new(uint64(1))}), input.Mouse}
	for losses := 1; losses <= 2; losses++ {
		h.until("gameover")
		if advice := h.director.Prompt(); !strings.HasPrefix(advice, "Miller Wen: ") || h.has("Gentler sky") != (losses == 2) {
			t.Fatalf("after %d losses the advice is %q, beside %q", losses, advice, h.labels())
		}
		h.choose(map[int]string{1: "Try again", 2: "Gentler sky"}[losses])
		h.expect("play")
	}
	if h.passLevel(); h.world().Options.Difficulty != sim.Easy || h.world().Stars() != 1 {
		t.Errorf("%d stars on %v", h.world().Stars(), h.world().Options.Difficulty)
	}
	if h.choose("Continue"); h.world().Options.Difficulty != sim.Normal {
		t.Errorf("the next level is %v", h.world().Options.Difficulty)
	}
}

func TestTheJourneyIsEasyOnlyForAPlayerWhoHasAskedForThat(t *testing.T) {
	h := arrive(t, "", input.Mouse)
	level := h.session.Level("supper")
	if got := h.session.LevelOptions(level, false).Difficulty; got != sim.Normal {
		t.Errorf("a stranger's level is %v", got)
	}
	for chosen, want := range map[sim.Difficulty]sim.Difficulty{sim.Easy: sim.Easy, sim.Hard: sim.Normal} {
		if h.session.SetDifficulty(chosen); h.session.LevelOptions(level, false).Difficulty != want {
			t.Errorf("on %v a level is not %v", chosen, want)
		}
	}
}

func TestSkippingAheadToTheFirstBossOpensSeasons(t *testing.T) {
	h := arrive(t, "", input.Keyboard)
	h.choose("Play")
	h.tap(input.KeyEscape)
	h.choose("Map")
	if h.expect("map"); h.has("Season") {
		t.Error("seasons are open already")
	}
	h.choose("Level 8")
	h.choose("Skip ahead")
	h.passLevel()
	h.choose("Continue")
	h.choose("Skip")
	if h.choose("Season"); h.director.Name() == "gardeners" {
		h.choose("Begin")
	}
	h.expect("opening")
}

func TestSomeoneEvaluatingOpensEverythingFromTheLockedSeason(t *testing.T) {
	h := arrive(t, "", input.Mouse)
	for _, label := range []string{"Play", "Skip", "Back", "Season", "Open everything"} {
		h.choose(label)
	}
	h.expect("gardeners")
}

func TestALevelsNightSaysWhatToDoUntilItIsDone(t *testing.T) {
	h := traveller{launch(t, Config{Level: "knife-and-string", Seed: new(uint64(1))}), input.Mouse}
	w := h.world()
	for player, _ := bot.New("expert", 1); w.Phase == sim.PhasePlaying; {
		w.Step(player.Command(w))
	}
	h.until("talk")
	for _, step := range []struct{ press, then string }{
		{"Skip", w.LevelDay().Night.Say}, {"Sunberry", "Choose the plant to graft it on"}, {"Bed 5", ""}, {"Graft", "Press Next day"},
	} {
		if h.choose(step.press); !strings.Contains(h.director.Prompt(), step.then) || h.has("Replace") {
			t.Errorf("after %s the advice is %q, beside %q", step.press, h.director.Prompt(), h.labels())
		}
	}
}

func TestATownSpeaksAfterAHungryDayAndAtTheEndOfItsSeason(t *testing.T) {
	stop := rulebook.Base().Journey().Stops[2]
	for name, c := range map[string]struct {
		bot   string
		lines []sim.Line
		then  func(*sim.World) bool
	}{
		"hunger": {"sky-only", stop.Hungry, func(w *sim.World) bool { return w.Phase == sim.PhaseShop && w.Today.Hunger > 0 }},
		"a loss": {"idle", stop.SeasonLost, func(w *sim.World) bool { return w.Phase == sim.PhaseOver }},
		"a win":  {"expert", stop.SeasonWon, func(w *sim.World) bool { return w.Phase == sim.PhaseWon }},
	} {
		p := launch(t, Config{Mode: "season", Town: stop.Town.Name, Difficulty: "easy", Seed: new(uint64(1))})
		w := p.world()
		for player, _ := bot.New(c.bot, 1); w.Phase != sim.PhaseOver && !c.then(w); {
			w.Step(player.Command(w))
		}
		p.frame()
		if said := p.director.Prompt(); !slices.ContainsFunc(c.lines, func(l sim.Line) bool { return said == "Old Brekk: "+l.Say }) {
			t.Errorf("at %s the prompt is %q", name, said)
		}
	}
}

func TestAFirstSeasonsTipsComeOneAtATimeAndThatOnChainsFirst(t *testing.T) {
	for _, players := range []int{1, 2} {
		p := launch(t, Config{Seed: new(uint64(1))})
		p.session.Settings.Players, p.session.Settings.Unfallable = players, true
		play.Mode(p.director, sim.ModeSeason)
		var tips []string
		for range 60 {
			p.wait(0.5)
			switch said := p.director.Prompt(); {
			case strings.HasPrefix(said, "[") || said == "" || strings.HasSuffix(said, "Pop the meteors"): // the controls, or the jobs
			case strings.Count(said, ": ") > 1:
				t.Fatalf("%d players are told %q at once", players, said)
			case !slices.Contains(tips, said):
				tips = append(tips, said)
			}
		}
		if len(tips) < 3 || !strings.Contains(tips[0], "chain") {
			t.Errorf("%d players are told %q", players, tips)
		}
	}
}

func TestEachOfTwoPlayersIsToldTheirJob(t *testing.T) {
	p := atMenu(t, "")
	p.session.Settings.Players = 2
	p.choose("Dusk")
	if got := p.director.Prompt(); !strings.Contains(got, "Player 1: Water and harvest") || !strings.Contains(got, "Player 2 is Tock: Pop the meteors") {
		t.Errorf("the prompt is %q", got)
	}
}

func TestTheTutorialModePassesTheFirstLevelsAndLeadsToTheMap(t *testing.T) {
	h := traveller{launch(t, Config{Mode: "tutorial", Seed: new(uint64(1))}), input.Mouse}
	h.playLevel()
	if h.choose("Journey"); h.director.Prompt() != "Supper at Sundown" {
		t.Errorf("on %s at %q", h.director.Name(), h.director.Prompt())
	}
}

func TestALevelsResultHasItsStarsAndItsReplayVerifiesWithoutItsPack(t *testing.T) {
	file := filepath.Join(t.TempDir(), "level.replay")
	s := Simulation{Level: "Lily-Pond", Bot: "expert", Games: 1, RecordFile: file, Packs: []string{"../assets/packs/example"}}
	passed := simulated(t, s)[0]
	if passed.Level != "lily-pond" || passed.Outcome != "survived" || *passed.Stars == 0 {
		t.Errorf("the result is %+v", passed)
	}
	if got, err := VerifyReplay(file); err != nil || !cmp.Equal(got, passed) {
		t.Error(err, cmp.Diff(passed, got))
	}
	s.Bot = "idle"
	if lost := simulated(t, s)[0]; lost.Outcome != "fallen" || *lost.Stars != 0 {
		t.Errorf("the result is %+v", lost)
	}
}

func TestALevelThatCannotBePlayedSaysWhy(t *testing.T) {
	for cause, s := range map[string]Simulation{
		`no level called "mars"`: {Level: "mars"},
		"another mode":           {Level: "supper", Mode: "dusk"},
		"has no levels":          {Level: "supper", Edition: 2},
	} {
		s.Bot, s.Games = "idle", 1
		_, window := Setup(Config{Level: s.Level, Mode: s.Mode, Edition: s.Edition})
		for _, err := range []error{window, Simulate(s, func(Result) error { return nil })} {
			if err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("want %q, got %v", cause, err)
			}
		}
	}
}

func TestAPacksLevelIsReachedFromTheMap(t *testing.T) {
	h := traveller{returning(t, Config{Packs: []string{"../assets/packs/example"}}), input.Mouse}
	h.choose("Play")
	h.choose("Journey")
	h.wait(1)
	pager := h.widget("Journey").Rect
	h.clickAt(pager.X+pager.W-12, pager.Y+pager.H/2)
	h.choose("Level 1")
	h.expectLevel("lily-pond")
}
