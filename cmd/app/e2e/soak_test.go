//go:build linux

package e2e

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"duskbloom/cmd/app/internal/rig"
)

var soak = flag.Duration("soak", 0, "how long TestSoak plays; it is left out unless this is set")

// vital is a line of the game's --vitals file.
type vital struct {
	Frames     int
	Heap       int `json:"heap_bytes"`
	Goroutines int
	Objects    int    `json:"gl_objects"`
	Error      string `json:"gl_error"`
}

func readVitals(t *testing.T, path string) (vitals []vital) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(text) {
		var v vital
		if err := json.Unmarshal(line, &v); err != nil || v.Error != "" {
			t.Fatalf("%s (%v)", line, err)
		}
		vitals = append(vitals, v)
	}
	return vitals
}

// checkFlat compares the lowest values of a run's second and last quarters. The first is for warming up.
// A leak raises that floor, and the atlas's pages, which come and go, do not.
func checkFlat[T any](t *testing.T, what string, samples []T, measure func(T) int, slack int) {
	t.Helper()
	var floors [4]int
	for i := range floors {
		var quarter []int
		for _, sample := range samples[i*len(samples)/4 : (i+1)*len(samples)/4] {
			quarter = append(quarter, measure(sample))
		}
		floors[i] = slices.Min(quarter)
	}
	if t.Logf("%s, by quarters: %v", what, floors); floors[3] > floors[1]+slack {
		t.Errorf("%s grew", what)
	}
}

// TestSoak has a bot play round after round, with sound, while the window is resized and switched. See `make soak`.
func TestSoak(t *testing.T) {
	if *soak == 0 {
		t.Skip("run `make soak`")
	}
	g, _ := launchHeard(t, "[game]\nround_seconds = 30\n", "--bot", "average", "--vitals", "vitals")
	var resident []int
	began, rounds := time.Now(), 0
	for ; time.Since(began) < *soak || rounds < 4; rounds++ {
		g.ClickPause()
		g.Click("Restart")
		if _, asked := g.Settle().Widget("Keep playing"); asked {
			g.Click("Restart")
		}
		g.Tap("F11")
		g.WaitFullscreen(true)
		g.Tap("F11")
		g.WaitFullscreen(false)
		g.Resize(700+rounds*37%400, 400+rounds*53%300)
		g.Resize(640, 360)
		g.WaitScreen("gameover")
		resident = append(resident, g.Resident())
		g.Click("Play again")
		g.WaitScreen("play")
	}
	g.Close()

	const megabyte = 1 << 20
	vitals := readVitals(t, filepath.Join(g.Home, "vitals"))
	t.Logf("%v, %d rounds, %d frames; stderr: %q", time.Since(began).Round(time.Second), rounds, vitals[len(vitals)-1].Frames, g.Stderr())
	checkFlat(t, "resident memory", resident, func(bytes int) int { return bytes }, 8*megabyte)
	checkFlat(t, "the heap", vitals, func(v vital) int { return v.Heap }, megabyte/2)
	checkFlat(t, "the number of goroutines", vitals, func(v vital) int { return v.Goroutines }, 0)
	checkFlat(t, "the number of OpenGL objects", vitals, func(v vital) int { return v.Objects }, 0)
}

func TestFramesKeepToTheCapAndRaiseNoGLError(t *testing.T) {
	t.Parallel()
	const fps = 10
	began := time.Now()
	g := rig.Launch(t, "--mute", "--bot", "expert", "--vitals", "vitals", "--fps", "10")
	g.Resize(801, 451)
	g.Wait("some play", func(s rig.State) bool { return s.Tick > 120 })
	g.Close()
	vitals := readVitals(t, filepath.Join(g.Home, "vitals"))
	if frames, most := vitals[len(vitals)-1].Frames, int(time.Since(began).Seconds()*fps)+2; frames < 2 || frames > most {
		t.Errorf("%d frames, where the cap allows %d", frames, most)
	}
}
