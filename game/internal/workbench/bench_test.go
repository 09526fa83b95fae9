package workbench

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"duskbloom/assets"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view"
	"duskbloom/input"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

const frameTime = time.Second / 60

var atlas = sync.OnceValue(assets.PagedAtlas)

// bench is a workbench over a round of dusk that stands still, worked by a made-up mouse and keyboard.
type bench struct {
	testing.TB
	*Workbench
	in    input.Snapshot
	list  *draw.List
	world Stage
	log   []string

	left   input.Snapshot // of the last frame's input, for the game
	passed time.Duration  // world time in all
}

func newBench(t testing.TB, config Config) *bench {
	t.Helper()
	b := &bench{TB: t, list: draw.NewList(atlas(), sim.Width, sim.Height)}
	config.Atlas, config.Open = atlas(), true
	config.Log = func(text string) { b.log = append(b.log, text) }
	config.Notify = config.Log
	var err error
	if b.Workbench, err = New(config); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	b.world = Stage{World: sim.New(sim.DefaultOptions(sim.ModeDusk, 1), rulebook.Default()), View: view.New(1)}
	b.frame()
	b.frame()
	return b
}

func (b *bench) frame() {
	left, elapsed := b.Update(&b.in, frameTime, b.world)
	b.left, b.passed = *left, b.passed+elapsed
	b.left.Presses = slices.Clone(left.Presses)
	if b.world.Round != nil {
		b.world.Round.Advance(elapsed)
	}
	b.list.Reset()
	b.Dress(b.list, b.world)
	b.world.View.Draw(b.list, b.world.World, 1, view.Pointer{})
	b.Draw(b.list)
	if set := b.Shaders(); set != nil {
		b.Compiled(compile(set), nil)
	}
	b.Shown(Cost{Work: 5 * time.Millisecond})
	b.in.NextFrame()
}

// compile stands in for a driver that knows one slip.
func compile(set *shaders.Set) (problems []shaders.Problem) {
	if before, _, found := strings.Cut(set.Source("sky.frag"), "unifrom"); found {
		problems = append(problems, shaders.Problem{File: "sky.frag", Line: 1 + strings.Count(before, "\n"), Message: "syntax error"})
	}
	return set.Locate(problems)
}

// until plays frames while a watcher catches up.
func (b *bench) until(what string, holds func() bool) {
	b.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); b.frame() {
		if time.Now().After(deadline) {
			b.Fatalf("never saw %s; problems: %q", what, b.Problems())
		}
		time.Sleep(5 * time.Millisecond)
	}
}

func (b *bench) find(label string) (ui.Widget, bool) {
	widgets := b.Widgets()
	if i := slices.IndexFunc(widgets, func(w ui.Widget) bool { return w.Caption == label }); i >= 0 {
		return widgets[i], true
	}
	return ui.Widget{}, false
}

// widget scrolls to a control if it must.
func (b *bench) widget(label string) ui.Widget {
	b.Helper()
	for notch := range 80 {
		if w, ok := b.find(label); ok {
			return w
		}
		b.in.MovePointer(within(b.panel.Frame(), 0.5, 0.01))
		if b.in.Wheel = -1; notch == 0 {
			b.in.Wheel = 100
		}
		b.frame()
	}
	b.Fatalf("there is no %q", label)
	return ui.Widget{}
}

func within(r draw.Rect, across, down float32) input.Point {
	return input.Point{X: r.X + r.W*across, Y: r.Y + r.H*down}
}

func (b *bench) drag(path ...input.Point) {
	b.in.MovePointer(path[0])
	b.in.Press(input.MouseLeft)
	for _, at := range path {
		b.in.MovePointer(at)
		b.frame()
	}
	b.in.Release(input.MouseLeft)
	b.frame()
	b.frame()
}

func (b *bench) click(labels ...string) {
	b.Helper()
	for _, label := range labels {
		b.drag(within(b.widget(label).Rect, 0.5, 0.5))
	}
}

// slide drags a slider from its middle to a fraction of its length.
func (b *bench) slide(label string, to float32) {
	b.Helper()
	r := b.widget(label).Rect
	b.drag(within(r, 0.5, 0.5), within(r, (0.5+to)/2, 0.5), within(r, to, 0.5))
}

func (b *bench) tap(keys ...input.Button) {
	for _, key := range keys {
		b.in.Press(key)
	}
	b.in.ReleaseAll()
	b.frame()
}

func (b *bench) enter(label, text string) {
	b.Helper()
	b.click(label + " value")
	b.in.Typed = []rune(text)
	b.tap(input.KeyEnter)
}

func (b *bench) want(name string, value ...float32) {
	b.Helper()
	if got := b.list.Uniforms[name]; !slices.Equal(got[:len(value)], value) {
		b.Fatalf("%s = %v, want %v", name, got, value)
	}
}

func (b *bench) wantProblem(words ...string) {
	b.Helper()
	holds := func(text string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	}
	b.until("a problem with "+strings.Join(words, ", "), func() bool {
		return slices.ContainsFunc(b.Problems(), holds) && slices.ContainsFunc(b.log, holds)
	})
}

func read(t testing.TB, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// write saves as many editors do, by renaming a new file over the old.
func write(t testing.TB, dir, name, text string) {
	t.Helper()
	temporary := filepath.Join(dir, name+"~")
	if os.MkdirAll(dir, 0o755) != nil || os.WriteFile(temporary, []byte(text), 0o644) != nil || os.Rename(temporary, filepath.Join(dir, name)) != nil {
		t.Fatal("cannot write", name)
	}
}
