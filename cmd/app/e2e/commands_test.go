//go:build linux

package e2e

import (
	"encoding/json"
	"image"
	"image/png"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"duskbloom/cmd/app/internal/rig"
)

// outcome is how a run of the program ended.
type outcome struct {
	code           int
	stdout, stderr string
}

func finish(t *testing.T, cmd *exec.Cmd) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return outcome{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

// headless runs the program in a folder, which is also its home, with no display.
func headless(t *testing.T, folder, line string) outcome {
	t.Helper()
	cmd := exec.Command(rig.Binary(t), strings.Fields(line)...)
	cmd.Dir, cmd.Env = folder, []string{"HOME=" + folder, "PATH=" + os.Getenv("PATH")}
	return finish(t, cmd)
}

func (o outcome) checkPlainFailure(t *testing.T, mentions string) {
	t.Helper()
	if o.code != 1 || !strings.Contains(o.stderr, mentions) || strings.Count(o.stderr, "\n") > 2 {
		t.Errorf("want status 1 and a line or two on %q, got %+v", mentions, o)
	}
}

func TestWrongUsageNamesTheMistakeAndExitsWith2(t *testing.T) {
	t.Parallel()
	for line, mentions := range map[string]string{
		"--colour red": "no flag --colour",
		"--mode":       "must follow --mode",
		"sim --mode dusk --bot expert --record --json":        `"--json"`,
		"sim --mode dusk --bot expert --rules x --record ./x": "which --rules uses",
		"replay x --trace x":                                  "would write over",
		"--trace x --vitals x":                                "which --vitals uses",
		"--data-dir d --record d/season.save":                 "which --data-dir uses",
		"--language klingon":                                  "pt-BR",
		"--mode noon":                                         `"noon"`,
		"--bot nobody":                                        "expert",
		"-difficulty=brutal":                                  "easy, normal, hard",
		"--size 0x0":                                          "1280x720",
		"--size 640":                                          "1280x720",
		"--size 99999x99999":                                  "1280x720",
		"--seed -1":                                           "--seed",
		"--data-dir=":                                         "--data-dir",
		"--mute replay a":                                     "replay must come before",
		"dance":                                               `no command "dance"`,
		"--mute extra":                                        `"extra"`,
		"sim --mode dusk":                                     "--bot",
		"sim --games 0":                                       "--games",
		"replay":                                              "needs a file",
		"replay a b":                                          `"b"`,
		"shot --scene menu":                                   "--out",
		"shot --scene menu --out a.avi":                       ".avi",
		"--code originally":                                   "not a season's code",
		"sim --bot idle --code 4X6YC-G5VZ8 --seed 1": "--seed",
		"shot --scene behind-it":                     "busy",

		"sim --mode dusk --bot idle --games 2 --record r": "one game",
	} {
		got := headless(t, t.TempDir(), line)
		complaint, usage, _ := strings.Cut(got.stderr, "\n")
		if got.code != 2 || got.stdout != "" || !strings.Contains(complaint, mentions) || !strings.Contains(usage, "Usage:") {
			t.Errorf("%s: want a complaint about %s, got %+v", line, mentions, got)
		}
	}
}

func TestHelpAndVersionNeedNoDisplay(t *testing.T) {
	t.Parallel()
	for line, mentions := range map[string]string{
		"--version": "duskbloom ", "-h": "start in fullscreen", "help sim": "on every core", "--help replay": "recorded round", "shot --help": "real renderer",
		"shot --scene list": "gameover\n", "list languages": "zh-Hans\n",
	} {
		if got := headless(t, t.TempDir(), line); got.code != 0 || got.stderr != "" || !strings.Contains(got.stdout, mentions) {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestAMachineThatCannotShowTheGameGetsAPlainMessage(t *testing.T) {
	t.Parallel()
	headless(t, t.TempDir(), "").checkPlainFailure(t, "no display")

	d := rig.NewDesktop(t)
	d.Env = append(d.Env, "MESA_GL_VERSION_OVERRIDE=3.3")
	finish(t, d.Command(rig.Binary(t))).checkPlainFailure(t, "OpenGL 4.1")
}

func TestAFileThatCannotBeUsedIsNamed(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	d.Write("junk", "not a replay")
	for line, file := range map[string]string{
		"--trace junk/trace": "junk/trace",
		"shot --scene menu --out a.png --shaders mistyped": "mistyped",
		"replay junk":                                  "junk",
		"replay --verify junk":                         "junk",
		"replay missing --verify":                      "missing",
		"sim --mode dusk --bot idle --rules junk":      "junk",
		"sim --mode dusk --bot idle --record junk/r":   "junk/r",
		"shot --scene menu --size 8x8 --out junk/shot": "junk",
	} {
		finish(t, d.Command(rig.Binary(t), strings.Fields(line)...)).checkPlainFailure(t, file)
	}
}

func TestSimPrintsALineAGameAndItsRecordingVerifies(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	lines := slices.Collect(strings.Lines(headless(t, folder, "sim --mode dusk --bot expert --seed 5 --games 3 --json").stdout))
	if len(lines) != 3 {
		t.Fatalf("three games printed %q", lines)
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal([]byte(lines[1]), &fields); err != nil {
		t.Fatal(err)
	}
	want := "beds bot cards day days edition fruit gardener harvested hash health kinds mode outcome popped rung score seed ticks uprooted watered"
	if got := strings.Join(slices.Sorted(maps.Keys(fields)), " "); got != want || string(fields["seed"]) != "6" {
		t.Errorf("the second line is %s", lines[1])
	}

	if table := headless(t, folder, "sim --mode dusk --bot expert --seed 6 --record six"); !strings.Contains(table.stdout, string(fields["score"])) {
		t.Errorf("the table lacks the score %s: %+v", fields["score"], table)
	}
	if got := headless(t, folder, "replay --verify six"); got != (outcome{stdout: lines[1]}) {
		t.Errorf("the recording verifies as %+v, want %s", got, lines[1])
	}
}

func TestARoundPlayedInTheWindowVerifiesAndPlaysBack(t *testing.T) {
	t.Parallel()
	g := launchWith(t, "[game]\ncity_health = 10\nspeed = 150\n", "--mode", "meteors", "--record", "mine")
	g.Tap("w")
	played := g.WaitScreen("gameover")
	g.Close()

	var verified struct{ Ticks, Score int }
	got := headless(t, g.Home, "replay --verify mine")
	if err := json.Unmarshal([]byte(got.stdout), &verified); err != nil || got.code != 0 || verified.Ticks != played.Tick || verified.Score != played.Score {
		t.Fatalf("played %s, verified as %+v", played.Line, got)
	}
	g = g.Launch("replay", "--mute", "mine")
	g.Click("Fast-forward")
	g.Wait("the replay to end as the round did", func(s rig.State) bool {
		return s.Screen == "replay" && s.Tick == played.Tick && s.Tally == played.Tally && s.Health == 0
	})
}

func TestShotDrawsAtAnySizeAndPlaysOn(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	if got := headless(t, folder, "shot --scene busy --out film/a.png --size 333x187 --frames 2 --every 30 --day 3 --quality low"); got != (outcome{}) {
		t.Fatalf("%+v", got)
	}
	var frames [2]*image.RGBA
	for i, name := range []string{"a-0001.png", "a-0002.png"} {
		file, err := os.Open(filepath.Join(folder, "film", name))
		if err != nil {
			t.Fatal(err)
		}
		decoded, err := png.Decode(file)
		if file.Close(); err != nil || decoded.Bounds().Size() != image.Pt(333, 187) {
			t.Fatalf("%s is not a 333x187 picture: %v", name, err)
		}
		frames[i] = decoded.(*image.RGBA)
	}
	if slices.Equal(frames[0].Pix, frames[1].Pix) {
		t.Error("half a second on, nothing has moved")
	}
}

func TestTheWindowFollowsTheSystemsLanguage(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	d.Env = append(d.Env, "LANG=de_AT.UTF-8")
	if shown := d.Launch("--mode", "tutorial").WaitWidget("Skip").Text; shown != "Überspringen" {
		t.Errorf("Skip is shown as %q", shown)
	}
}
