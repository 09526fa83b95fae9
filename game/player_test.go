package game

import (
	"slices"
	"strings"
	"testing"
	"time"

	"duskbloom/assets"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/input"
)

const frameTime = time.Second/60 + 1

// player works a game through its input alone, a frame at a time.
type player struct {
	*Game
	t    *testing.T
	in   input.Snapshot
	last *Frame
	log  strings.Builder
	told map[string]bool // the faults in its text that have been reported
}

func launch(t *testing.T, config Config) *player {
	t.Helper()
	return join(t, config, Setup)
}

func staged(t *testing.T, name string) *player {
	t.Helper()
	return join(t, Config{}, func(c Config) (*Game, error) { return Stage(c, Scene{Name: name}) })
}

func join(t *testing.T, config Config, start func(Config) (*Game, error)) *player {
	t.Helper()
	p := &player{t: t, told: map[string]bool{}}
	var err error
	config.Atlas, config.Log = assets.PagedAtlas(), &p.log
	if p.Game, err = start(config); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { p.session.Store.Flush() }) // which waits for a save in the background, before its folder goes
	t.Cleanup(func() { text.Use(text.English) })
	t.Cleanup(p.session.Packs.Close) // whose watcher would allocate during later tests
	p.frame()
	return p
}

func (p *player) frame() {
	p.last = p.Draw(&p.in, frameTime)
	p.in.NextFrame()
}

// wait lets time pass in long frames, and draws only the last.
func (p *player) wait(seconds float64) {
	for range int(seconds * 10) {
		p.Update(&p.in, 100*time.Millisecond)
		p.in.NextFrame()
	}
	p.frame()
}

func (p *player) tap(buttons ...input.Button) {
	for _, b := range buttons {
		p.in.Press(b)
		p.in.Release(b)
		p.frame()
	}
}

func (p *player) widget(label string) ui.Widget {
	p.t.Helper()
	widgets := p.director.Widgets()
	i := slices.IndexFunc(widgets, func(w ui.Widget) bool { return w.Label.English() == label })
	if i < 0 {
		p.t.Fatalf("no %q on %s, only %q", label, p.director.Name(), p.labels())
	}
	return widgets[i]
}

func (p *player) labels() (labels []string) {
	for _, w := range p.director.Widgets() {
		labels = append(labels, w.Label.English())
	}
	return labels
}

func (p *player) clickAt(x, y float32) {
	p.in.MovePointer(input.Point{X: x, Y: y})
	p.tap(input.MouseLeft)
	p.frame()
}

func (p *player) click(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.clickAt(p.widget(label).Rect.Centre())
	}
}

// slide drags a slider to a fraction of its track.
func (p *player) slide(label string, to float32) {
	p.t.Helper()
	track := ui.Track(p.widget(label).Rect)
	p.clickAt(track.X+track.W*to, track.Y+track.H/2)
}

func (p *player) expect(screen string) {
	p.t.Helper()
	if got := p.director.Name(); got != screen {
		p.t.Fatalf("on %s with %q, want %s", got, p.labels(), screen)
	}
}

// until waits for a screen.
func (p *player) until(screen string) {
	p.t.Helper()
	for second := 0; second < 900 && p.director.Name() != screen; second++ {
		p.wait(1)
	}
	p.expect(screen)
}

func (p *player) world() *sim.World { return p.director.Round().World }

// atMenu launches a game for someone who has played before, and so has seasons open, and skips the splash.
func atMenu(t *testing.T, dir string) *player {
	t.Helper()
	return returning(t, Config{DataDir: dir, Seed: new(uint64(7))})
}

func returning(t *testing.T, config Config) *player {
	t.Helper()
	p := launch(t, config)
	p.session.Settings.TutorialOffered = true
	p.tap(input.KeySpace)
	p.expect("menu")
	return p
}

// choose goes from the menu to a mode.
func (p *player) choose(mode string) {
	p.t.Helper()
	if p.click("Play", mode); p.director.Name() == "gardeners" {
		p.wait(0.4)
		p.click("Begin")
	}
	if p.director.Name() == "opening" {
		p.wait(0.4)
		p.click(p.labels()[0])
	}
}

// skipDay lets night fall at once on a city that is fed, with its boss broken.
func (p *player) skipDay() {
	w := p.world()
	w.Clock, w.Meteors, w.Today.Harvest, w.Today.Broken = w.Length-1, nil, w.Today.Ration, w.Forecast.Boss != nil
	for second := 0; second < 20 && p.director.Name() == "play"; second++ {
		p.wait(1)
	}
	p.wait(2)
}

func (p *player) quit() {
	p.t.Helper()
	if err := p.Close(); err != nil {
		p.t.Fatal(err)
	}
}
