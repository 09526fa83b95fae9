package replay

import (
	"flag"
	"fmt"
	"os"
	"testing"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

var update = flag.Bool("update", false, "record the samples of the format that has not been released")

// releasedFormat is the latest that has been in a release. Its samples, and the earlier ones, never change.
const releasedFormat = 2

func TestTheLatestFormatHasSamplesOfTheLatestEditionWithAPack(t *testing.T) {
	stem := fmt.Sprint("testdata/formats/", formatVersion)
	if *update && formatVersion > releasedFormat {
		recordSamples(t, stem)
	}
	whole, err := Load(stem + ".replay")
	check(t, err)
	if _, err := whole.Verify(); err != nil && formatVersion > releasedFormat {
		t.Fatalf("%v: if the rules were changed on purpose, run `make samples`", err)
	}
	if saved := resumeFile(t, stem+".season").World; len(whole.Packs) == 0 || saved.Town() == nil || saved.Rules.Fingerprint == 0 {
		t.Error("the samples lack a pack or a town: run `make samples`")
	}
}

// recordSamples saves a season on its third day, and records it to its end.
func recordSamples(t *testing.T, stem string) {
	mod, err := pack.Open("../../../assets/packs/example")
	check(t, err)
	book, err := rulebook.Compile(mod)
	check(t, err)
	o := sim.DefaultOptions(sim.ModeSeason, 1)
	o.Gardener, o.Difficulty, o.RoundSeconds, o.Unfallable = "thimble", sim.Easy, sim.MinRoundSeconds, true
	r := NewRecorder(sim.New(o, book.Rules(sim.LatestEdition)))
	r.Bot = "expert"
	player, err := bot.New(r.Bot, o.Seed)
	check(t, err)
	for w := r.World; w.Day < 3 || w.Clock < 10*sim.Second; {
		r.Step(player.Command(w))
	}
	saved, err := r.Snapshot()
	check(t, err)
	check(t, os.WriteFile(stem+".season", saved, 0o644))
	player.Play(r.World, r.Step)
	check(t, os.WriteFile(stem+".replay", r.Replay().Encode(), 0o644))
}
