package render_test

import (
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
	scale "golang.org/x/image/draw"

	"duskbloom/assets"
	"duskbloom/game"
	"duskbloom/input"
	"duskbloom/render"
	"duskbloom/render/draw"
)

var record = flag.Bool("record", false, "rewrite testdata's pictures of the game's screens")

// frozenRules is a released recording. Pictures are staged by its numbers and its pool, so that retuning the game or
// adding a card to it changes none but those of the journey, which no release has recorded.
const frozenRules = "../game/internal/replay/testdata/corpus/2/dusk.replay"

func stage(t testing.TB, scene game.Scene) *game.Game {
	t.Helper()
	g, err := game.Stage(game.Config{Atlas: assets.PagedAtlas()}, scene)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// thumbnail is small enough to store, and averages away how drivers differ at edges.
func thumbnail(r *render.Renderer, list *draw.List) *image.RGBA {
	list.Quality = draw.Low
	return reduced(must(r.Snapshot(list, width/2, height/2)))
}

func reduced(large *image.RGBA) *image.RGBA {
	small := image.NewRGBA(image.Rect(0, 0, 128, 72))
	scale.BiLinear.Scale(small, small.Rect, large, large.Rect, scale.Src, nil)
	return small
}

// alike allows for another driver's stars, and not for a missing button.
func alike(a, b *image.RGBA) (ok bool, where image.Rectangle) {
	count, where := differing(a, b, 20)
	return count <= 12, where
}

// recorded reports whether a file has a picture already, so that recording rewrites only those that have changed.
func recorded(path string, now *image.RGBA) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	same, _ := alike(now, must(png.Decode(file)).(*image.RGBA))
	return same
}

func golden(t *testing.T, name string, now *image.RGBA) *image.RGBA {
	path := filepath.Join("testdata", name+".png")
	if *record && !recorded(path, now) {
		file := must(os.Create(path))
		defer file.Close()
		if err := png.Encode(file, now); err != nil {
			t.Fatal(err)
		}
	}
	file, err := os.Open(path)
	if err != nil {
		t.Fatalf("%v; go test ./render -run Screen -record makes it", err)
	}
	defer file.Close()
	return must(png.Decode(file)).(*image.RGBA)
}

func TestEachScreenLooksAsRecorded(t *testing.T) {
	for _, name := range game.SceneNames() {
		t.Run(name, func(t *testing.T) {
			r, list := open(t, assets.PagedAtlas()), stage(t, game.Scene{Name: name, RulesOf: frozenRules}).Render().List
			got := thumbnail(r, list)
			want := golden(t, name, got)
			if ok, where := alike(got, want); !ok {
				t.Errorf("it has changed within %v of the field. Look with `duskbloom shot --scene %s`; if it is right, go test ./render -run Screen -record",
					image.Rectangle{where.Min.Mul(10), where.Max.Mul(10)}, name)
			}
			if i := slices.IndexFunc(list.World.Sprites[:list.SharpFrom], func(s draw.Sprite) bool { return s.Picture >= draw.FirstGlyph }); i >= 0 {
				t.Errorf("a letter at %.0f,%.0f would blur in a smaller world", list.World.Sprites[i].X, list.World.Sprites[i].Y)
			}
			list.Interface.Reset()
			if ok, _ := alike(thumbnail(r, list), want); ok {
				t.Error("the comparison passes with the interface left out")
			}
		})
	}
}

// player returns a function that plays a whole frame of a scene, whose first has been drawn.
func player(t testing.TB, r *render.Renderer, name string, quality draw.Quality, size image.Point) (frame func()) {
	g := stage(t, game.Scene{Name: name})
	var in input.Snapshot
	frame = func() {
		list := g.Draw(&in, time.Second/60).List
		list.Quality = quality
		r.Draw(list, size.X, size.Y)
		g.Shown(game.Report{Stats: r.Stats()})
		present()
	}
	frame()
	return frame
}

// Of its draw calls, four are for light and the rest above six for changes of atlas page.
func TestTheBusyScenesKeepToTheirCounts(t *testing.T) {
	r := open(t, assets.PagedAtlas())
	for name, calls := range map[string]int{"busy": 18, "busy-2": 16} { // retuning may bring other pages into the first
		testing.AllocsPerRun(20, player(t, r, name, draw.Low, image.Pt(128, 72))) // so that no word is new
		allocs := testing.AllocsPerRun(20, player(t, r, name, draw.Low, image.Pt(width, height)))
		stats := r.Stats()
		if t.Logf("%s: %+v", name, stats); allocs != 0 || stats.DrawCalls > calls || stats.Uploaded > 128<<10 || stats.Sprites < 200 || stats.Particles == 0 {
			t.Errorf("%s makes %g allocations; want none, at most %d draw calls and 128 KiB, and a scene with much in it", name, allocs, calls)
		}
	}
}

// BenchmarkBusy plays the game's heaviest moment, and BenchmarkPlay an ordinary one.
func BenchmarkBusy(b *testing.B) { benchmarkGame(b, "busy") }
func BenchmarkPlay(b *testing.B) { benchmarkGame(b, "play") }

func benchmarkGame(b *testing.B, name string) {
	for _, size := range []image.Point{{width, height}, {1920, 1080}} {
		for _, quality := range []draw.Quality{draw.Low, draw.High, draw.Auto} {
			b.Run(fmt.Sprintf("size=%dp/quality=%v", size.Y, quality), func(b *testing.B) { play(b, name, quality, size) })
		}
	}
}

// play times update, list, submit and swap. The scene starts again every two
// seconds of play, before it can calm down.
func play(b *testing.B, name string, quality draw.Quality, size image.Point) {
	r := open(b, assets.PagedAtlas())
	resize(size)
	b.Cleanup(func() { resize(image.Pt(width, height)) })
	frame, blend := player(b, r, name, quality, size), blendTimer(b, r, size)
	played, calls := 0, 0
	replay := func() {
		if played >= 120 {
			frame, played = player(b, r, name, quality, size), 0
			runtime.GC() // so that no timed frame pays for the staging
		}
	}
	for range map[draw.Quality]int{draw.Low: 120, draw.High: 120, draw.Auto: 360}[quality] { // so that no word is new, and Auto has settled
		r.FrameTook(time.Duration(timed(frame)))
		played++
		replay()
	}
	scale := r.Stats().WorldScale
	times := measure(b, func() { frame(); played++ }, "x-blend", func() float64 {
		calls = max(calls, r.Stats().DrawCalls)
		replay()
		return blend()
	})
	b.ReportMetric(float64(scale), "world-scale")
	b.ReportMetric(quantile(times, 0.99)/quantile(times, 0.5), "p99/median")
	b.ReportMetric(float64(calls), "draws/op")
}

// blendTimer returns a function that times one plain blend over the whole window, less an empty frame.
func blendTimer(b *testing.B, r *render.Renderer, size image.Point) func() float64 {
	blend, empty := r.PlainBlend(b, size.X, size.Y), draw.NewList(nil, width, height)
	empty.Quality = draw.Low
	return func() float64 {
		without := timed(func() { r.Draw(empty, size.X, size.Y); present() })
		return timed(func() { r.Draw(empty, size.X, size.Y); blend(); present() }) - without
	}
}

func resize(size image.Point) {
	screen.SetSize(size.X, size.Y)
	for range 2 { // the driver learns of it at a swap
		glfw.PollEvents()
		screen.SwapBuffers()
	}
}
