//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"duskbloom/cmd/app/internal/rig"
)

// Mesa can write out each shader that it is given, and compile a file in the place of one.
func TestARefusedShaderCostsOneNoticeAndTheGameGoesOn(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	d.Settings("[video]\nquality = \"high\"\n")
	folder := t.TempDir()
	d.Env = append(d.Env, "MESA_SHADER_DUMP_PATH="+folder)
	play := func() *rig.Game {
		g := d.Launch("--mute", "--mode", "dusk", "--bot", "expert", "--fps", "10")
		g.Wait("some play", func(s rig.State) bool { return s.Tick > 60 })
		return g
	}
	play().Close()
	dumps, _ := filepath.Glob(filepath.Join(folder, "*.glsl"))
	for _, path := range dumps {
		if code, _ := os.ReadFile(path); strings.Contains(string(code), "lightMap") {
			d.Write(filepath.Join("refused", filepath.Base(path)), "#version 410 core\n#error no lighting here\n")
		}
	}
	d.Env = append(d.Env, "MESA_SHADER_READ_PATH="+filepath.Join(d.Home, "refused"))
	g := play()
	g.Wait("the notice", func(s rig.State) bool { return strings.Contains(strings.Join(s.Notices, ""), "(lighting)") })
	g.Close()
	if said := g.Stderr(); strings.Count(said, "refused an effect") != 1 || !strings.Contains(said, "no lighting here") {
		t.Errorf("the game said %q", said)
	}
}
