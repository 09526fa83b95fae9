package replay

import (
	"math/rand/v2"
	"testing"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

// seasonReel returns a whole season of a clumsy player's, with the world as it ended.
func seasonReel(tb testing.TB) (*Reel, *sim.World) {
	tb.Helper()
	o := sim.DefaultOptions(sim.ModeSeason, 3)
	o.Unfallable = true
	player, err := bot.New("novice", o.Seed)
	if err != nil {
		tb.Fatal(err)
	}
	r := NewRecorder(sim.New(o, rulebook.Default()))
	player.Play(r.World, r.Step)
	reel, err := NewReel(r.Replay())
	if err != nil {
		tb.Fatal(err)
	}
	return reel, r.World
}

func TestSeekingGivesTheWorldThatPlayingDoes(t *testing.T) {
	reel, ended := seasonReel(t)
	hashes := []uint64{reel.World.Hash()}
	for !reel.Done() {
		reel.Step()
		hashes = append(hashes, reel.World.Hash())
	}
	if reel.Err() != nil || reel.At() != reel.Length || reel.World.Hash() != ended.Hash() {
		t.Fatalf("it ended at %d of %d: %v", reel.At(), reel.Length, reel.Err())
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		to := Beat(random.IntN(int(reel.Length)+200) - 100)
		reel.Seek(to)
		if to = max(0, min(to, reel.Length)); reel.At() != to || reel.World.Hash() != hashes[to] || reel.Done() != (to == reel.Length) {
			t.Fatalf("seeking beat %d gave beat %d, done: %v", to, reel.At(), reel.Done())
		}
	}
}

func TestAReelMarksItsDaysImpactsAndShots(t *testing.T) {
	reel, ended := seasonReel(t)
	days := 0
	for _, turn := range reel.Turns {
		if reel.Seek(turn.At); reel.Turn() != turn || reel.World.Day != turn.Day || reel.Night() != turn.Night {
			t.Errorf("at %+v it is day %d, night: %v", turn, reel.World.Day, reel.Night())
		}
		if !turn.Night {
			days++
		}
	}
	misses := 0
	for _, shot := range reel.Shots {
		if shot.Miss {
			misses++
		}
	}
	if days != rulebook.Default().Season.Days() || misses != ended.Tally.Misses || misses == 0 || len(reel.Impacts) == 0 {
		t.Fatalf("%d days, %d misses of %d, %d impacts", days, misses, ended.Tally.Misses, len(reel.Impacts))
	}
	reel.Seek(reel.Impacts[0] - 1)
	before := reel.World.City.Health
	if reel.Step(); reel.World.City.Health >= before {
		t.Error("the first impact's mark is not where the city was hurt")
	}
	if reel.Seek(reel.Shots[5].At); len(reel.ShotsWithin(1)) != 1 || reel.ShotsWithin(1)[0] != reel.Shots[5] {
		t.Errorf("the sixth shot is shown as %v", reel.ShotsWithin(1))
	}
}
