//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"duskbloom/cmd/app/internal/rig"
)

func TestTheManualsPlayerPlaysASeason(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../../docs/command-line.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(manual), "```python\n")
	example, _, _ = strings.Cut(example, "```")
	folder := t.TempDir()
	if err := os.Symlink(rig.Binary(t), filepath.Join(folder, "duskbloom")); err != nil {
		t.Fatal(err)
	}
	player := exec.Command("python3", "-c", example)
	player.Env = append(os.Environ(), "PATH="+folder+":"+os.Getenv("PATH"))
	got := finish(t, player)
	if got.code != 0 || got.stderr != "" || !regexp.MustCompile(`^\w+ on day [3-7] with \d+ points\n$`).MatchString(got.stdout) {
		t.Errorf("want a player that lasts a few days, got %+v", got)
	}
	if lines := strings.Count(example, "\n"); lines > 20 {
		t.Errorf("the example has grown to %d lines", lines)
	}
}

func TestAPlayerThatGoesLeavesAMessageAndItsReplay(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	headless(t, folder, "sim --stdio --mode dusk").checkPlainFailure(t, "the input ended")

	gone, out, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	gone.Close()
	defer out.Close()
	var stderr strings.Builder
	cmd := exec.Command(rig.Binary(t), "sim", "--stdio", "--mode", "dusk", "--record", "r")
	cmd.Dir, cmd.Stdout, cmd.Stderr = folder, out, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	outcome{code: cmd.ProcessState.ExitCode(), stderr: stderr.String()}.checkPlainFailure(t, "stopped reading")
	if got := headless(t, folder, "replay --verify r"); got.code != 0 {
		t.Errorf("%+v", got)
	}
}
