package game

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/input"
)

func recorded(t testing.TB, mode string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), mode+".replay")
	run := Simulation{Mode: mode, Bot: "expert", Difficulty: "easy", Seed: 1, Games: 1, RecordFile: path}
	if err := Simulate(run, func(Result) error { return nil }); err != nil {
		t.Fatal(err)
	}
	return path
}

func (p *player) drop(paths ...string) {
	p.in.Dropped = paths
	p.frame()
}

func TestAReplayIsWoundByMouseKeysOrPadAlone(t *testing.T) {
	p := launch(t, Config{ReplayFile: recorded(t, "dusk")})
	p.tap(input.KeySpace)
	wantSecond := func(how string, want int) {
		t.Helper()
		if got := (p.world().Tick + 30) / int(sim.Second); got != want {
			t.Errorf("%s leads to second %d, want %d", how, got, want)
		}
	}
	track := p.widget("Timeline").Rect
	p.clickAt(ui.Along(track, 0.5), track.Y+track.H/2)
	wantSecond("a click in the middle", 30)
	p.tap(input.KeyRight, input.KeyRight)
	wantSecond("Right, twice", 40)
	p.tap(input.PadLeft)
	wantSecond("the pad's left", 35)
	p.tap(input.KeyEnd)
	wantSecond("End", 60)
	p.tap(input.PadA)
	wantSecond("watching again", 0)
	if p.log.Len() > 0 {
		t.Error(p.log.String())
	}
}

func TestAReplaysNightsStayLongEnoughToBeSeen(t *testing.T) {
	p := launch(t, Config{ReplayFile: recorded(t, "season")})
	p.tap('2')
	day := p.world().Tick
	if p.world().Day != 2 || p.world().Clock > 2 {
		t.Fatalf("the key 2 leads to tick %d of day %d", p.world().Clock, p.world().Day)
	}
	p.click("Previous mark")
	if p.wait(2); p.world().Phase != sim.PhaseShop || p.world().Day != 1 || p.world().Tick >= day {
		t.Fatalf("two seconds into the mark before, it is day %d, phase %d", p.world().Day, p.world().Phase)
	}
	if got := lettersIn(&p.last.List.Interface); got < 200 {
		t.Errorf("the night shows only %d letters", got)
	}
	p.tap(input.KeySpace, '5', ',', ',')
	if p.wait(1); p.world().Phase != sim.PhaseShop || p.world().Day != 4 {
		t.Errorf("two steps before day 5, it is day %d, phase %d", p.world().Day, p.world().Phase)
	}
}

func TestAReplayDroppedOnARoundPlaysAndTheRoundWaits(t *testing.T) {
	file := recorded(t, "garden")
	p := launch(t, Config{Mode: "dusk"})
	p.wait(1)
	round := p.world()
	tick := round.Tick
	p.drop(file)
	p.drop(file)
	p.wait(2)
	if p.expect("replay"); p.world().Options.Mode != sim.ModeGarden || p.world().Tick == 0 {
		t.Errorf("on show is %v at tick %d", p.world().Options.Mode, p.world().Tick)
	}
	p.tap(input.KeyEscape)
	if p.expect("pause"); p.world() != round || round.Tick != tick {
		t.Error("the round did not wait")
	}

	junk := filepath.Join(t.TempDir(), "junk.txt")
	if err := os.WriteFile(junk, []byte("words"), 0o644); err != nil {
		t.Fatal(err)
	}
	p.drop(junk, filepath.Dir(junk))
	if p.expect("pause"); !strings.Contains(p.log.String(), "junk.txt: this is not a Duskbloom replay") {
		t.Errorf("the log is %q", p.log.String())
	}
}

func TestOneTableIsFoundAmongHundreds(t *testing.T) {
	p := atMenu(t, "")
	for day := range 400 {
		o := sim.DefaultOptions(sim.ModeDusk, sim.DailySeed(2020+day/300, 1+day%300/25, 1+day%25))
		o.Daily = true
		p.session.Store.Record(replay.NewRecorder(sim.New(o, p.session.Rules)), p.session.Now(), true)
	}
	p.click("Best scores")
	want := func(title string) {
		t.Helper()
		p.wait(0.5)
		if got := p.widget("Table").Text; !strings.HasPrefix(got, title) {
			t.Fatalf("the table is %q, want %q", got, title)
		}
		p.checkText(title)
	}
	want("Daily 2021-04-25")
	track := p.widget("Find").Rect
	p.clickAt(ui.Along(track, 1), track.Y+track.H/2)
	want("Daily 2020-01-01")
	p.tap(input.PadLeft)
	want("Daily 2020-01-14")
	p.click("Previous page", "Table 378")
	want("Daily 2020-01-23")
	p.click("Latest", "Table")
	want("Daily 2021-04-25")
}

func BenchmarkSeekingInASeason(b *testing.B) {
	recording, err := replay.Load(recorded(b, "season"))
	if err != nil {
		b.Fatal(err)
	}
	reel, err := replay.NewReel(recording)
	if err != nil || reel.Turns[len(reel.Turns)-1].Day != rulebook.Default().Season.Days() {
		b.Fatal("the season is not a whole one: ", err)
	}
	r := round.Replayed(reel)
	for b.Loop() {
		r.Seek(rand.N(reel.Length))
	}
}
