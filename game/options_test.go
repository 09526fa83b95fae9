package game

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/sim"
	"duskbloom/input"
	"duskbloom/render/draw"
)

func TestSoundAndVideoOptionsApplyAtOnceAndAreThereNextTime(t *testing.T) {
	dir := t.TempDir()
	p := atMenu(t, dir)
	p.click("Options", "Fullscreen", "Vertical sync", "Quality")
	p.slide("Master volume", 0.5)
	p.slide("Music volume", 0)
	p.slide("Effects volume", 0.25)
	p.wait(0.5) // and no Close: a game that is killed keeps them too
	for _, p := range []*player{p, atMenu(t, dir)} {
		f := p.last
		if m := f.Mix; m.Master != 50 || m.Music != 0 || m.Effects != 25 || !f.Window.Fullscreen || f.Window.VSync || f.List.Quality != draw.Low {
			t.Errorf("mix %+v, window %+v, quality %v", m, f.Window, f.List.Quality)
		}
	}
}

func TestWorldOptionsChangedInAPauseApplyFromTheNextRound(t *testing.T) {
	p := launch(t, Config{Mode: "dusk", Seed: new(uint64(9))})
	p.click("Pause", "Options", "World", "Players")
	p.tap(input.KeyUp, input.KeyUp, input.KeyUp, input.KeyUp, input.KeyRight)
	p.slide("City health", 1)
	p.slide("Game speed", 0)
	p.slide("Round length", 0)
	p.click("Assists", "Auto-water", "City cannot fall", "Screen shake", "Flashes", "Back")
	began := sim.DefaultOptions(sim.ModeDusk, 9)
	began.Chosen = true
	if r := p.director.Round(); r.World.Options != began || !r.View.NoShake || !r.View.NoFlashes {
		t.Errorf("the round under way has %+v, no shake %v, no flashes %v", r.World.Options, r.View.NoShake, r.View.NoFlashes)
	}
	p.click("Restart")
	want := sim.Options{Edition: sim.LatestEdition, Seed: 9, Chosen: true, Difficulty: sim.Hard, CityHealth: 500, RoundSeconds: 30, AutoWater: true, Unfallable: true, Players: 2, Speed: 50}
	if p.wait(10); p.world().Options != want || p.world().Tick/10 != 30 {
		t.Errorf("the next round has %+v, and is at tick %d after 10 s", p.world().Options, p.world().Tick)
	}
}

func TestFlagsOverrideTheSettingsWithoutBeingSaved(t *testing.T) {
	dir := t.TempDir()
	p := launch(t, Config{DataDir: dir, Mode: "dusk", Difficulty: "hard", Fullscreen: true})
	if p.world().Options.Difficulty != sim.Hard || !p.last.Window.Fullscreen {
		t.Error("the flags were not followed")
	}
	p.quit()
	if p = launch(t, Config{DataDir: dir, Mode: "dusk"}); p.world().Options.Difficulty != sim.Normal || p.last.Window.Fullscreen {
		t.Error("the flags were saved")
	}
}

func TestAReboundKeyWalksAfterARestartAndResetUndoesIt(t *testing.T) {
	dir := t.TempDir()
	p := atMenu(t, dir)
	p.click("Options", "Controls", "Walk left 1")
	p.tap(input.KeyF11) // it is taken for the slot, and must not also do its old job
	if p.last.Window.Fullscreen || p.widget("Fullscreen 1").Text != "Left" {
		t.Errorf("fullscreen is %v, on %q", p.last.Window.Fullscreen, p.widget("Fullscreen 1").Text)
	}
	p.quit()

	p = launch(t, Config{DataDir: dir, Mode: "garden"})
	from := p.world().Gardener.Pos.X
	p.in.Press(input.KeyF11)
	if p.wait(0.3); p.world().Gardener.Pos.X >= from {
		t.Error("the new key does not walk left")
	}
	p.click("Pause", "Options", "Controls", "Reset controls")
	if p.session.Settings.Bindings != input.DefaultBindings() {
		t.Error("the reset left a change behind")
	}
}

func TestWaitingForAButtonCanBeCancelledByEveryDevice(t *testing.T) {
	for name, cancel := range map[string]func(*player){
		"escape":  func(p *player) { p.tap(input.KeyEscape) },
		"click":   func(p *player) { p.wait(0.5); p.clickAt(20, 20) },
		"waiting": func(p *player) { p.wait(7) },
	} {
		p := atMenu(t, "")
		p.click("Options", "Controls", "Pause 2")
		cancel(p)
		p.tap('Q')
		if p.expect("options"); p.session.Settings.Bindings != input.DefaultBindings() {
			t.Errorf("%s: the bindings became %v", name, p.session.Settings.Bindings)
		}
	}
}

func TestQuittingMidDayResumesTheSeasonAtThatTickBehindACountdown(t *testing.T) {
	dir := t.TempDir()
	p := atMenu(t, dir)
	p.click("Options", "Assists", "City cannot fall", "Back")
	p.choose("Season")
	p.until("shop")
	p.click("Next day")
	p.wait(30)
	p.quit()
	left := p.world().Tick
	p.wait(10)

	q := atMenu(t, dir)
	q.choose("Season")
	q.click("Continue")
	q.wait(1)
	if q.expect("play"); q.world().Tick != left {
		t.Fatalf("continued on day %d at tick %d of it", q.world().Day, q.world().Clock)
	}
	for q.world().Tick < p.world().Tick {
		q.Update(&q.in, frameTime)
	}
	if q.world().Hash() != p.world().Hash() {
		t.Error("the continued season differs from the unbroken one")
	}
}

func TestASeasonBegunInAnotherCopyIsAskedAbout(t *testing.T) {
	dir := t.TempDir()
	b := atMenu(t, dir)
	b.click("Play")
	a := launch(t, Config{DataDir: dir, Mode: "season"})
	a.wait(5)
	a.quit()
	if b.click("Season", "Continue"); b.world().Hash() != a.world().Hash() {
		t.Error("the other copy's season was not continued")
	}
}

func TestAPauseGivesNoFreeAim(t *testing.T) {
	p := launch(t, Config{Mode: "meteors", Seed: new(uint64(1))})
	p.wait(4)
	x, y := p.world().Meteors[0].Pos.Float()
	shown := len(p.last.List.World.Sprites)
	p.click("Pause", "Resume")
	p.in.MovePointer(input.Point{X: x, Y: y})
	if p.wait(0.5); len(p.last.List.World.Sprites) >= shown {
		t.Error("the meteors are shown in the countdown")
	}
	if p.wait(0.7); p.director.Round().View.HideTargets || p.director.Round().View.Hover().ID != 0 || p.director.Aim().Active {
		t.Error("at the end of the countdown the sky is hidden, or can be aimed at")
	}
}

func TestMeteorsOverACityThatCannotFallCanBeFinishedAndRanked(t *testing.T) {
	p := atMenu(t, "")
	p.click("Options", "Assists", "City cannot fall", "Back")
	p.choose("Meteors")
	p.wait(5)
	p.click("Pause", "Finish")
	tick := p.world().Tick
	p.wait(2)
	if p.expect("gameover"); p.session.Run.Rank != 1 || p.world().Tick != tick {
		t.Errorf("rank %d, and the round went from tick %d to %d", p.session.Run.Rank, tick, p.world().Tick)
	}
}

func TestAContinuedSeasonRemembersWhatItWasAimedWith(t *testing.T) {
	dir := t.TempDir()
	p := atMenu(t, dir)
	p.click("Options", "Assists", "City cannot fall", "Back") // since nobody gardens
	p.quit()
	p = launch(t, Config{DataDir: dir, Mode: "season"})
	for p.director.Name() == "play" {
		p.tap(input.KeyUp)
		p.wait(0.7)
	}
	p.quit()
	p = launch(t, Config{DataDir: dir, Mode: "season"})
	if p.click("Next day"); p.world().Options.Aim != sim.AimKeyboard {
		t.Errorf("the season would be ranked under %v", p.world().Options.Aim)
	}
}

func TestASeasonFromTheCommandLineLeavesTheSavedOneAlone(t *testing.T) {
	dir := t.TempDir()
	launch(t, Config{DataDir: dir, Mode: "season", Seed: new(uint64(11))}).quit()
	launch(t, Config{DataDir: dir, Mode: "season", Seed: new(uint64(22))}).quit()
	launch(t, Config{DataDir: dir, Mode: "season", Bot: "expert"}).quit()
	if seed := launch(t, Config{DataDir: dir, Mode: "season"}).world().Options.Seed; seed != 11 {
		t.Errorf("the season that was continued has seed %d", seed)
	}
}

func TestAPlayedRoundIsScoredRecordedAndCanBeWatchedAgain(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "round.replay")
	p := launch(t, Config{DataDir: dir, Mode: "dusk", Seed: new(uint64(4)), RecordFile: file})
	for p.director.Name() == "play" {
		p.tap(input.KeyUp, input.KeySpace)
		p.wait(0.5)
	}
	played := p.world()
	if recording, err := replay.Load(file); err != nil || recording.Result.Score != played.Score || played.Score == 0 {
		t.Fatalf("the round scored %d; its recording: %v", played.Score, err)
	}

	p = atMenu(t, dir)
	p.click("Best scores", "Score 1")
	p.expect("replay")
	p.click("Pause")
	tick := p.world().Tick
	if p.wait(1); p.world().Tick != tick {
		t.Error("a paused replay plays on")
	}
	p.click("Fast-forward", "Fast-forward", "Fast-forward")
	if p.wait(9); p.world().Hash() != played.Hash() || !slices.Contains(p.labels(), "Watch again") || p.log.Len() > 0 {
		t.Errorf("after 9 s at eight times the speed: tick %d of %d; log %q", p.world().Tick, played.Tick, p.log.String())
	}
	p.tap(input.KeyEscape)
	p.expect("scores")
}

func TestARecordingThatCannotBeWrittenCostsANoticeThatNamesIt(t *testing.T) {
	file := filepath.Join(t.TempDir(), "missing", "round.replay")
	p := launch(t, Config{Mode: "dusk", RecordFile: file})
	if p.quit(); !strings.Contains(p.log.String(), file) {
		t.Errorf("the log has %q", p.log.String())
	}
}
