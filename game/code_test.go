package game

import (
	"strings"
	"testing"
)

func TestASimulatedSeasonsCodePlaysItAgain(t *testing.T) {
	var first, again Result
	keep := func(to *Result) func(Result) error { return func(r Result) error { *to = r; return nil } }
	err := Simulate(Simulation{Mode: "season", Bot: "novice", Games: 1, Seed: 9, Difficulty: "hard", Gardener: "ember", Town: "highmoor", Rung: 2}, keep(&first))
	if err == nil {
		err = Simulate(Simulation{Bot: "novice", Games: 1, Code: first.Code}, keep(&again))
	}
	if err != nil || again.Hash != first.Hash || again.Code != first.Code {
		t.Fatalf("%v: the code of %+v gives %+v", err, first, again)
	}
	for fixed, s := range map[string]Simulation{
		"mode": {Mode: "dusk"}, "difficulty": {Difficulty: "easy"}, "gardener": {Gardener: "pip"}, "rung": {Rung: 1}, "edition": {Edition: 1},
		"town": {Town: "oasis"},
	} {
		s.Bot, s.Games, s.Code = "novice", 1, first.Code
		if err := Simulate(s, keep(&again)); err == nil || !strings.Contains(err.Error(), fixed) {
			t.Errorf("another %s gives the error %v", fixed, err)
		}
	}
}

func TestALaunchWithACodeKeepsTheSavedSeasonAndGoesOnWithItsOwn(t *testing.T) {
	const code = "4X6YC-G5VZ8"
	dir := t.TempDir()
	own := launch(t, Config{DataDir: dir, Mode: "season"})
	own.wait(1)
	own.quit()

	p := launch(t, Config{DataDir: dir, Code: code})
	p.expect("opening")
	p.wait(0.4)
	p.click(p.labels()[1])
	p.wait(3)
	p.quit()

	next := launch(t, Config{DataDir: dir, Code: code})
	if o := next.world().Options; next.world().Hash() != p.world().Hash() || o.Opening != 1 || o.Seed != 3141592653 {
		t.Errorf("the same launch again gives %+v", o)
	}
	next.until("gameover")
	if saved := next.session.SavedSeason(); saved == nil || saved.World.Hash() != own.world().Hash() {
		t.Error("the player's own season did not come back")
	}
}
