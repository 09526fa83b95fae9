package render_test

import (
	"bufio"
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	imagedraw "image/draw"
	"image/png"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"duskbloom/render"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// What both the game and the browser give each toy. The button has been let go, and the right arrow is held.
const (
	toyWidth, toyHeight = 128, 72
	toyDelta, toyKey    = 1.0 / 64, 39
)

var (
	toyTimes = []float32{0, toyDelta, 2 * toyDelta, 3.75}
	toyMouse = [4]float32{0.625, 0.5, -0.25, -0.75}
)

// matches is the tolerance: no more than 2% of the pixels are over 8 levels of 255 apart, in any channel.
func matches(a, b *image.RGBA) bool {
	count, _ := differing(a, b, 8)
	return count*50 <= a.Rect.Dx()*a.Rect.Dy()
}

func flipped(picture *image.RGBA) *image.RGBA {
	rows := slices.Collect(slices.Chunk(picture.Pix, picture.Stride))
	slices.Reverse(rows)
	return &image.RGBA{Pix: slices.Concat(rows...), Stride: picture.Stride, Rect: picture.Rect}
}

// drawToy returns a shader's last frame as the sky, or nil if it is refused, and whatever the game says of it.
func drawToy(r *render.Renderer, path string) (picture *image.RGBA, said []shaders.Problem) {
	name := "added/" + filepath.Base(path)
	set := shaders.Sources{Stack: &shaders.Stack{Sky: name}, Added: map[string]string{name: path}}.Read(shaders.Builtin())
	problems, compiled := r.Try(set, image.Pt(toyWidth, toyHeight), time.Hour) // a busy machine must not refuse what the browser drew
	if problems = append(set.Problems(), problems...); problems != nil {
		return nil, problems
	}
	list, run := draw.NewList(baseAtlas(), width, height), set.Sky().Start()
	list.Sky.On, list.Quality = true, draw.Low
	moment := shaders.Moment{Delta: toyDelta, Mouse: toyMouse, Pointer: [2]float32(toyMouse[:]), Date: [4]float32{2026, 3, 14, 45296}}
	moment.Keys[toyKey] = shaders.KeyHeld + shaders.KeyToggled
	for _, moment.Time = range toyTimes {
		list.SkyEffects = run.Append(nil, set, set.Values(0), &moment)
		picture = must(r.Snapshot(list, toyWidth, toyHeight))
	}
	_, warnings := set.Audit(compiled)
	return picture, append(warnings, set.Sky().Unwired(nil, nil)...)
}

var needsMedia = regexp.MustCompile(`"type":\s*"(music|musicstream|mic|video|webcam)"`)

// TestShadertoysDrawWhatABrowserDoes measures a folder of exports that is no part of the project, which SHADERTOYS names.
// The site's textures must lie beside them. Both sides' pictures are left in a folder there, and the browser's are not drawn twice.
func TestShadertoysDrawWhatABrowserDoes(t *testing.T) {
	dir := os.Getenv("SHADERTOYS")
	if dir == "" {
		t.Skip("SHADERTOYS names no folder of Shadertoy exports")
	}
	all := must(filepath.Glob(filepath.Join(must(filepath.Abs(dir)), "*.json")))
	paths := slices.DeleteFunc(slices.Clone(all), func(path string) bool { return needsMedia.Match(must(os.ReadFile(path))) })
	if err := os.MkdirAll(filepath.Join(dir, "pictures"), 0o755); err != nil {
		t.Fatal(err)
	}
	for left := paths; len(left) > 0; {
		if left = slices.DeleteFunc(slices.Clone(left), func(path string) bool { return len(must(filepath.Glob(resultOf(path, "browser.*")))) > 0 }); len(left) > 0 {
			browse(t, left)
		}
	}
	counts := map[string]int{"0 exports": len(all), "1 need sound or video": len(all) - len(paths)}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			for _, outcome := range compareToy(t, path) {
				counts[outcome]++
			}
		})
	}
	for _, outcome := range slices.Sorted(maps.Keys(counts)) {
		t.Logf("%4d %s", counts[outcome], outcome[2:])
	}
	if 100*counts[toyMatches] < 95*counts[toyDrawn] || counts[toyDrawn] == 0 || counts[toyWrong] > 0 {
		t.Error("95% of those that the browser draws should match, and none should differ without a warning")
	}
}

// Outcomes begin with their places in the report.
const (
	toyDrawn   = "4 are drawn by the browser. Of those:"
	toyMatches = "5 match"
	toyWrong   = "8 differ, with no warning"
)

func resultOf(toy, kind string) string {
	return filepath.Join(filepath.Dir(toy), "pictures", strings.TrimSuffix(filepath.Base(toy), "json")+kind)
}

func compareToy(t *testing.T, path string) (outcomes []string) {
	data, err := os.ReadFile(resultOf(path, "browser.png"))
	if err != nil {
		return []string{"2 fail in the browser"}
	}
	theirs := image.NewRGBA(image.Rect(0, 0, toyWidth, toyHeight))
	imagedraw.Draw(theirs, theirs.Rect, must(png.Decode(bytes.NewReader(data))), image.Point{}, imagedraw.Src)
	if slices.Equal(theirs.Pix[4:], theirs.Pix[:len(theirs.Pix)-4]) {
		return []string{"3 are one colour in the browser, which would be too easy to match"}
	}
	if outcomes = []string{toyDrawn}; !matches(theirs, flipped(theirs)) {
		outcomes = append(outcomes, "9 would not match if flipped")
	}
	if !matches(theirs, image.NewRGBA(theirs.Rect)) {
		outcomes = append(outcomes, "9 would not match if black")
	}
	ours, said := drawToy(open(t, baseAtlas()), path)
	if ours == nil {
		t.Log("refused:", said[0])
		return append(outcomes, "6 are refused, with a reason")
	}
	var encoded bytes.Buffer
	if err := errors.Join(png.Encode(&encoded, ours), os.WriteFile(resultOf(path, "game.png"), encoded.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
	if matches(ours, theirs) {
		return append(outcomes, toyMatches)
	}
	count, _ := differing(ours, theirs, 8)
	if t.Log(count, "pixels differ:", said); slices.ContainsFunc(said, func(p shaders.Problem) bool { return !strings.Contains(p.Message, "Sound tab") }) {
		return append(outcomes, "7 differ, with a warning")
	}
	return append(outcomes, toyWrong)
}

var browserSays = regexp.MustCompile(`"(?:TOY (DREW|FAILED) (.*) END|(FINISHED)|DEVICE (.*))", source`)

// browse has Chromium draw toys on the same driver, until it has done all or is stuck on one.
func browse(t *testing.T, paths []string) {
	const patience = 3 * time.Minute
	var names []string
	for _, path := range paths {
		names = append(names, filepath.Base(path))
	}
	job := must(json.Marshal(map[string]any{
		"folder": "file://" + filepath.Dir(paths[0]) + "/", "toys": names, "width": toyWidth, "height": toyHeight, "times": toyTimes, "delta": toyDelta, "key": toyKey,
		"mouse": []float32{toyMouse[0] * toyWidth, toyMouse[1] * toyHeight, toyMouse[2] * toyWidth, toyMouse[3] * toyHeight}, "date": []int{2026, 2, 14, 45296},
	}))
	page := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(page, fmt.Appendf(nil, `<script>job = %s</script><script src="file://%s"></script>`, job, must(filepath.Abs("testdata/webgl.js"))), 0o644); err != nil {
		t.Fatal(err)
	}
	running, stop := context.WithCancel(t.Context())
	chromium := exec.CommandContext(running, "chromium", "--headless", "--incognito", "--in-process-gpu", "--use-angle=gl", "--ignore-gpu-blocklist",
		"--disable-background-networking", "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND", "--allow-file-access-from-files",
		"--enable-logging=stderr", "--user-data-dir="+filepath.Join(filepath.Dir(paths[0]), "pictures", "profile"), "file://"+page)
	if os.Geteuid() == 0 { // root cannot have its sandbox
		chromium.Args = append(chromium.Args, "--no-sandbox")
	}
	chromium.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.Contains(v, "VERSION_OVERRIDE") })
	lines := bufio.NewScanner(must(chromium.StderrPipe()))
	if err := chromium.Start(); err != nil {
		t.Fatal(err)
	}
	defer chromium.Wait() //nolint:errcheck // it is killed
	defer stop()
	keep := func(kind string, data []byte) {
		if err := os.WriteFile(resultOf(paths[0], kind), data, 0o644); err != nil {
			t.Fatal(err)
		}
		paths = paths[1:]
	}
	started, stuck := false, time.AfterFunc(patience, stop)
	for lines.Buffer(nil, 1<<20); lines.Scan(); {
		switch said := browserSays.FindStringSubmatch(lines.Text()); {
		case said == nil:
			continue
		case said[1] == "DREW":
			keep("browser.png", must(base64.StdEncoding.DecodeString(said[2])))
		case said[1] == "FAILED":
			keep("browser.txt", []byte(said[2]))
		case said[3] != "":
			return
		default:
			t.Log("the browser draws on", said[4])
		}
		started = stuck.Reset(patience)
	}
	if !started {
		t.Fatal("Chromium has no WebGL 2")
	}
	keep("browser.txt", []byte("it hung or crashed"))
}
