//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"duskbloom/cmd/app/internal/rig"
)

func TestAPackIsMadeCheckedAndListed(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	for _, step := range [][2]string{
		{"pack new mine", "Wrote the pack mine"}, {"pack check mine", "no faults"}, {"list seeds --pack mine", "mine-puffplum\n"},
		{"list packs --pack mine", "base\nmine\n"}, {"sim --mode season --bot idle --seed 1 --json --pack mine", `"code":`},
	} {
		if got := headless(t, home, step[0]); got.code != 0 || !strings.Contains(got.stdout, step[1]) {
			t.Errorf("%s: %+v", step[0], got)
		}
	}
	if err := os.WriteFile(filepath.Join(home, "mine/cards/mine-clover/card.toml"), []byte("\nfamly = 'wild'"), 0o644); err != nil {
		t.Fatal(err)
	}
	if got := headless(t, home, "pack check mine"); got.code != 1 || !strings.Contains(got.stdout, "mine/cards/mine-clover/card.toml:2: ") {
		t.Errorf("%+v", got)
	}
}

func TestASeasonGoesOnAfterItsDroppedPackIsRemoved(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "example")
	if err := os.CopyFS(dir, os.DirFS("../../../assets/packs/example")); err != nil {
		t.Fatal(err)
	}
	lily := func(o rig.Object) bool { return o.Kind == "cometlily" }
	g := rig.Launch(t, "--mute", "--seed", "1")
	g.Drop(filepath.Join(dir, "pack.toml"))
	g.WaitStderr("Rainy Season is on")
	g.Close()

	g = g.Launch("--mute", "--seed", "1", "--mode", "season", "--gardener", "thimble")
	g.WaitObject("the pack's plant", lily)
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	g.WaitStderr("the game goes on without it")
	left := g.Now()
	g.Close()

	g = g.Launch("--mute", "--mode", "season")
	g.WaitObject("the plant's stand-in", lily)
	g.Wait("the season to go on", func(s rig.State) bool { return s.Tick > left.Tick+30 })
}
