package replay

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"duskbloom/game/internal/alloctest"
	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

func start(tb testing.TB, mode sim.Mode, seed uint64) (*Recorder, *bot.Bot) {
	tb.Helper()
	r := NewRecorder(sim.New(sim.DefaultOptions(mode, seed), rulebook.Default()))
	r.Bot = "expert"
	player, err := bot.New(r.Bot, seed)
	check(tb, err)
	return r, player
}

func played(tb testing.TB, mode sim.Mode) *Replay {
	r, player := start(tb, mode, 1)
	player.Play(r.World, r.Step)
	return r.Replay()
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one that says %q", err, words)
	}
}

// The first release's expert recorded these, and a script that runs it may count on its results.
func TestTheExpertPlaysEditionOneAsItDid(t *testing.T) {
	for _, mode := range []sim.Mode{sim.ModeDusk, sim.ModeSeason, sim.ModeMeteors, sim.ModeGarden, sim.ModeTutorial} {
		name := mode.String()
		recorded, err := Load(filepath.Join("testdata", "rounds", name+".replay"))
		check(t, err)
		w := sim.New(sim.DefaultOptions(mode, 3), rulebook.Of(sim.FirstEdition))
		player, _ := bot.New("expert", 3)
		if player.Play(w, w.Step); !agrees(w, recorded.Result) {
			t.Errorf("%s ends as %+v, want %+v", name, w.Result(), recorded.Result)
		}
	}
}

func verify(r *Replay) error {
	_, err := r.Verify()
	return err
}

func drawCommand(t *rapid.T) sim.Command {
	return sim.Command{
		Move: rapid.Int8().Draw(t, "move"), Hold: rapid.Bool().Draw(t, "hold"), Press: rapid.Bool().Draw(t, "press"),
		Click: rapid.Bool().Draw(t, "click"), X: rapid.Int16().Draw(t, "x"), Y: rapid.Int16().Draw(t, "y"),
		Blend: sim.Blend(rapid.Uint8().Draw(t, "blend")), Lock: sim.ID(rapid.Uint32().Draw(t, "lock")),
		Choice: sim.Choice(rapid.Uint8().Draw(t, "choice")), Item: rapid.Uint8().Draw(t, "item"), Bed: rapid.Uint8().Draw(t, "bed"),
	}
}

func TestAnyCommandsAndOptionsComeBackFromAFile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		options := sim.DefaultOptions(sim.ModeDusk, rapid.Uint64().Draw(t, "seed"))
		options.Difficulty, options.Aim, options.Speed, options.AutoWater = sim.Hard, sim.AimGamepad, 150, true
		r := NewRecorder(sim.New(options, rulebook.Default()))
		for range rapid.IntRange(0, 30).Draw(t, "runs") {
			cmd := drawCommand(t)
			if got, _, _ := nextRun(appendRun(nil, essence(cmd), 1)); got != essence(cmd) {
				t.Fatalf("%+v came back as %+v", cmd, got)
			}
			for range rapid.IntRange(1, 200).Draw(t, "ticks") {
				r.Step(cmd)
			}
		}
		back, err := Decode(r.Replay().Encode())
		if err != nil || back.Options != options {
			t.Fatalf("got %+v, %v", back, err)
		}
		if err := verify(back); err != nil {
			t.Fatal(err)
		}
	})
}

func TestAReplayPlaysByItsOwnNumbers(t *testing.T) {
	for _, extreme := range []int{0, 1} {
		rules := rulebook.Default()
		rules.Earlier = nil
		for _, n := range rules.Numbers() {
			least, most := n.Range()
			check(t, n.Set([]float64{least, most}[extreme]))
		}
		r := NewRecorder(sim.New(sim.DefaultOptions(sim.ModeDusk, 1), rules))
		back, err := Decode(r.Replay().Encode())
		check(t, err)
		p, err := NewPlayer(back)
		check(t, err)
		if !maps.Equal(numbersOf(p.World.Rules), numbersOf(rules)) || p.World.Rules.Pool != rules.Pool {
			t.Errorf("got the rules %+v, want %+v", *p.World.Rules, *rules)
		}
	}
}

func TestRecordingASeasonAllocatesNothing(t *testing.T) {
	first, player := start(t, sim.ModeSeason, 1)
	second, _ := start(t, sim.ModeSeason, 1)
	recorders := []*Recorder{first, second}
	if found := alloctest.Find(func() {
		for r := recorders[0]; r.World.Phase != sim.PhaseOver; {
			r.Step(player.Command(r.World))
		}
		recorders = recorders[1:]
	}); found != "" {
		t.Error("allocations:", found)
	}
}

func TestVerifyStopsAtTheFirstHashThatDiffers(t *testing.T) {
	r := played(t, sim.ModeDusk)
	r.hashes[4*9]++
	r.hashes[4*20]++
	wantError(t, verify(r), "tick 600")
}

func TestVerifyNoticesAForgedResultOrSeed(t *testing.T) {
	for _, forge := range []func(*Replay){
		func(r *Replay) { r.Result.Score++ },
		func(r *Replay) { r.Options.Seed++ },
		func(r *Replay) { r.Numbers["sunberry.points"]++ },
	} {
		r := played(t, sim.ModeDusk)
		forge(r)
		back, err := Decode(r.Encode())
		check(t, err)
		wantError(t, verify(back), "differs from its recording")
	}
}

func TestAReplayThatCannotBePlayedStillShowsItsResultAndSaysWhy(t *testing.T) {
	for words, change := range map[string]func(*Replay){
		"newer release":   func(r *Replay) { r.Edition = sim.LatestEdition + 1 },
		"debugging tools": func(r *Replay) { r.Tampered = true },
		"lack the number": func(r *Replay) { delete(r.Numbers, "sky.fall") },
		"sky.fall is 0":   func(r *Replay) { r.Numbers["sky.fall"] = 0 },
	} {
		r := played(t, sim.ModeGarden)
		change(r)
		back, err := Decode(r.Encode())
		check(t, err)
		wantError(t, back.Playable(), words)
		if back.Result.Score != r.Result.Score || r.Result.Score == 0 {
			t.Errorf("got the score %d, want %d", back.Result.Score, r.Result.Score)
		}
	}
}

func TestAFileCutOffOrAlteredAnywhereIsRefused(t *testing.T) {
	data := played(t, sim.ModeDusk).Encode()
	for i := 1; i < len(data); i++ {
		if _, err := Decode(data[:i]); !errors.Is(err, errCutOff) {
			t.Fatalf("cut off at byte %d: %v", i, err)
		}
		altered := slices.Clone(data)
		altered[i] ^= 0x10
		if _, err := Decode(altered); err == nil {
			t.Fatalf("altered at byte %d, and accepted", i)
		}
	}
}

func TestOtherFilesAreRefusedByName(t *testing.T) {
	good := played(t, sim.ModeGarden)
	newer := good.Encode()
	binary.LittleEndian.PutUint32(newer[len(replayFile)+1:], formatVersion+1)
	endless, odd := *good, *good
	endless.Result.Ticks = MaxTicks + 1
	odd.Options.CityHealth = 0
	for words, data := range map[string][]byte{
		"is empty": nil, "not a Duskbloom replay": []byte("version = 1\n"), "newer release": newer,
		"longer than 24 hours": endless.Encode(), "city health is 0": odd.Encode(), "altered": append(good.Encode(), 0),
	} {
		path := filepath.Join(t.TempDir(), "some.replay")
		check(t, os.WriteFile(path, data, 0o600))
		_, err := Load(path)
		wantError(t, err, words)
		wantError(t, err, path)
	}
	huge := filepath.Join(t.TempDir(), "huge.replay")
	check(t, os.WriteFile(huge, nil, 0o600))
	check(t, os.Truncate(huge, MaxSize+1))
	_, err := Load(huge)
	wantError(t, err, "too large")
}

func TestARecordingStopsAtItsLimitAndStaysReadable(t *testing.T) {
	options := sim.DefaultOptions(sim.ModeTutorial, 1) // it waits for ever, and cheaply
	r := NewRecorder(sim.New(options, rulebook.Default()))
	for range MaxTicks + 100 {
		r.Step(sim.Command{})
	}
	back, err := Decode(r.Replay().Encode())
	check(t, err)
	if back.Result.Ticks != MaxTicks {
		t.Errorf("it holds %d ticks, want %d", back.Result.Ticks, MaxTicks)
	}
}

func TestAContinuedSeasonPlaysOutExactlyLikeAnUnbrokenOne(t *testing.T) {
	for seed := range uint64(6) {
		unbroken, player := start(t, sim.ModeSeason, seed)
		broken, _ := start(t, sim.ModeSeason, seed)
		for w := unbroken.World; w.Phase != sim.PhaseOver && w.Day < 9; {
			if w.BetweenDays() {
				saved, err := broken.Snapshot()
				check(t, err)
				broken, err = Resume(saved)
				check(t, err)
			}
			cmd := player.Command(w)
			if w.Phase == sim.PhaseWon {
				cmd.Choice = sim.ChooseEndless
			}
			unbroken.Step(cmd)
			if broken.Step(cmd); (w.Tick%30 == 0 || w.BetweenDays()) && broken.World.Hash() != w.Hash() {
				t.Fatalf("seed %d: they part on day %d, by tick %d", seed, w.Day, w.Tick)
			}
		}
		if !slices.Equal(broken.Replay().Encode(), unbroken.Replay().Encode()) {
			t.Errorf("seed %d: their replays differ", seed)
		}
		check(t, verify(broken.Replay()))
	}
}

// checkpointOf returns all that a season keeps from day to day.
func checkpointOf(w *sim.World) string {
	stored, _ := json.Marshal(w.Checkpoint())
	return string(stored)
}

// midDay returns a season some way into its third day, and how it stood that morning.
func midDay(tb testing.TB) (r *Recorder, morning string) {
	r, player := start(tb, sim.ModeSeason, 1)
	for w := r.World; w.Day < 3 || w.Clock < 20*sim.Second; r.Step(player.Command(w)) {
		if w.Clock == 0 {
			morning = checkpointOf(w)
		}
	}
	return r, morning
}

func resumed(t *testing.T, r *Recorder) *Recorder {
	saved, err := r.Snapshot()
	check(t, err)
	back, err := Resume(saved)
	check(t, err)
	return back
}

func TestASeasonSavedMidDayResumesAtThatVeryTick(t *testing.T) {
	r, _ := midDay(t)
	back := resumed(t, r)
	if back.World.Hash() != r.World.Hash() {
		t.Errorf("it resumes on day %d at tick %d of it, in another state", back.World.Day, back.World.Clock)
	}
	check(t, verify(back.Replay()))
}

func TestASeasonChangedByDebuggingToolsResumesFromItsMorning(t *testing.T) {
	r, morning := midDay(t)
	r.World.Spawn(rulebook.Base().Kind("rock"))
	if w := resumed(t, r).World; checkpointOf(w) != morning || w.Clock != 0 || !w.Tampered {
		t.Errorf("it resumes on day %d at tick %d of it, tampered: %v", w.Day, w.Clock, w.Tampered)
	}
}

func TestASeasonWithACardOfALaterReleaseIsNewerAndNotDamaged(t *testing.T) {
	r, _ := midDay(t)
	saved, _ := r.Snapshot()
	parts, _ := unframe(seasonFile, saved)
	parts[0] = []byte(strings.Replace(string(parts[0]), `"splash"`, `"card-of-the-future"`, 1))
	if _, err := Resume(frame(seasonFile, parts)); !errors.Is(err, ErrNewer) {
		t.Errorf("got %v", err)
	}
}

// The files of each format stay in testdata/formats for ever.
func TestFilesOfEveryFormatStillOpen(t *testing.T) {
	old, err := Load("testdata/formats/1.replay")
	check(t, err)
	if old.Options.Mode != sim.ModeDusk || old.Bot != "expert" || old.Result.Ticks != 3600 || old.Result.Score == 0 {
		t.Errorf("got %+v", old.Result)
	}
	saved, err := os.ReadFile("testdata/formats/1.season")
	check(t, err)
	r, err := Resume(saved)
	check(t, err)
	standing := slices.ContainsFunc(r.World.Plants[:], func(p sim.Plant) bool { return p.Alive() })
	if w := r.World; w.Day != 3 || len(w.Hand.All()) == 0 || w.Score == 0 || !standing {
		t.Errorf("got day %d with %d cards and %d points", w.Day, len(w.Hand.All()), w.Score)
	}
}

// The fuzzers are given a file's sections and frame them, since random bytes would never pass the checksum.

func FuzzReplay(f *testing.F) {
	r := played(f, sim.ModeDusk)
	header, _ := json.Marshal(r.Header)
	f.Add(header, r.commands, r.hashes)
	f.Fuzz(func(t *testing.T, header, commands, hashes []byte) {
		_, _ = Decode(append([]byte(replayFile+"\n"), commands...))
		r, err := Decode(frame(replayFile, [sections][]byte{header, commands, hashes}))
		if err != nil {
			return
		}
		if _, err := Decode(r.Encode()); err != nil {
			t.Errorf("it was read, but cannot be read again: %v", err)
		}
		_ = verify(r)
	})
}

func FuzzSeason(f *testing.F) {
	r, _ := midDay(f)
	saved, _ := r.Snapshot()
	parts, _ := unframe(seasonFile, saved)
	f.Add(parts[0], parts[3])
	f.Fuzz(func(t *testing.T, header, state []byte) {
		r, err := Resume(frame(seasonFile, [sections][]byte{header, parts[1], parts[2], state}))
		if err != nil {
			return
		}
		if _, err := r.Snapshot(); err != nil {
			t.Errorf("it was resumed, but cannot be saved again: %v", err)
		}
		player, _ := bot.New("expert", 1)
		for range 5 * sim.Second {
			r.Step(player.Command(r.World))
		}
	})
}
