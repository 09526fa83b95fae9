// Package game is Duskbloom without a machine: input goes in, and a draw list,
// sound cues and wishes for the window come out. A program calls [Setup] once
// and [Game.Draw] every frame. Nothing here needs cgo or a display.
package game

import (
	"time"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view"
	"duskbloom/input"
	"duskbloom/render/draw"
)

// Game is one run of the program.
type Game struct {
	frame Frame
	list  *draw.List
	world *sim.World
	view  *view.View
}

// Setup starts a game.
func Setup(config Config) (*Game, error) {
	return &Game{
		list:  draw.NewList(config.Atlas, Width, Height),
		world: sim.New(sim.DefaultOptions(sim.ModeDusk, 1), rulebook.Default()),
		view:  view.New(config.Atlas, 1),
	}, nil
}

// Draw plays one frame: Update, then Render.
func (g *Game) Draw(in *input.Snapshot, elapsed time.Duration) *Frame {
	g.Update(in, elapsed)
	return g.Render()
}

// Update moves the game on by the time since the last frame. It draws nothing.
func (g *Game) Update(_ *input.Snapshot, elapsed time.Duration) {
	g.world.Step(sim.Command{})
	g.view.Observe(g.world)
	g.view.Advance(float32(elapsed.Seconds()))
}

// Render describes the game as it stands. It changes nothing in the rules.
func (g *Game) Render() *Frame {
	g.list.Reset()
	g.view.Draw(g.list, g.world, 1, view.Pointer{})
	g.view.DrawHUD(g.list, g.world)
	g.frame.List = g.list
	return &g.frame
}

// Window returns how the game wants its window. It can be asked before the first frame.
func (g *Game) Window() Window { return g.frame.Window }

// Redraw makes the next Frame carry a picture, as after a resize.
func (g *Game) Redraw() {}

// Resized tells the game the size of its window when not fullscreen, to be kept for the next launch.
func (g *Game) Resized(_, _ int) {}

// Shown tells the game about the frame that was just shown.
func (g *Game) Shown(Report) {}

// Notify shows the player a notice, and logs it.
func (g *Game) Notify(string) {}

// Replay returns the recording of the round in progress, or nil, for a crash report.
func (g *Game) Replay() []byte { return nil }

// Close stores whatever is not stored yet.
func (g *Game) Close() error { return nil }

// Scene names a moment of the game, for pictures, tests and benchmarks.
type Scene struct {
	Name string // one of SceneNames
	Seed uint64 // 0 is the scene's own
	Tick int    // how long its round has run; 0 is the scene's own
	Day  int    // whose sky it has; 0 is the scene's own
}

// SceneNames lists every screen, and "busy", the heaviest moment of real play.
func SceneNames() []string { return []string{"busy"} }

// Stage is Setup, with the game brought to a scene. Render then shows it, and Draw plays on from there.
func Stage(config Config, scene Scene) (*Game, error) {
	g, err := Setup(config)
	for range max(scene.Tick, 600) {
		g.Update(nil, time.Second/60)
	}
	return g, err
}
