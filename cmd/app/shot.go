package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"time"

	"duskbloom/assets"
	"duskbloom/cmd/app/internal/picture"
	"duskbloom/cmd/app/internal/window"
	"duskbloom/game"
	"duskbloom/input"
	"duskbloom/render"
	"duskbloom/render/draw"
	"duskbloom/render/xvfb"
	"duskbloom/shaders"
)

const ticksPerSecond = 60

// shot is the command that draws scenes into files.
type shot struct {
	scene          game.Scene
	out, shaderDir string
	size           image.Point
	bot, quality   string
	frames, every  int
}

func shotCommand(args []string) error {
	const anHour = 3600 * ticksPerSecond
	s := shot{size: image.Pt(game.Width, game.Height), frames: 1, every: 2}
	f := newFlags("shot draws a scene with the real renderer. With no display, it uses Xvfb if that is installed.")
	f.choice(&s.scene.Name, "scene", "the scene's `NAME`", append(game.SceneNames(), "list"))
	f.path(&s.out, "out", "the PNG `FILE` to write")
	f.size(&s.size, "the picture's size in pixels, `WxH` (default 1280x720)")
	f.seed(func(seed uint64) { s.scene.Seed = seed }, "play the scene's round from seed `N`; 0 is the scene's own")
	f.number(&s.scene.Tick, "tick", "play the round for `T` ticks first, 60 to a second; 0 is the scene's own", 0, anHour)
	f.choice(&s.bot, "bot", "have the bot `NAME` play it", game.Bots())
	f.number(&s.scene.Day, "day", "show the sky of a season's day `N`", 1, shaders.Days)
	f.choice(&s.quality, "quality", "draw at `Q` (default high)", []string{draw.Low.String(), draw.High.String()})
	f.number(&s.frames, "frames", "play on and write `N` pictures, as FILE-0001.png and so on", 1, 9999)
	f.number(&s.every, "every", "leave `T` ticks between those pictures (default 2)", 1, anHour)
	f.path(&s.shaderDir, "shaders", "draw with the shaders in `DIR`")
	if _, err := f.parse(args, 0); err != nil {
		return err
	}
	if s.scene.Name == "list" {
		fmt.Println(strings.Join(game.SceneNames(), "\n"))
		return nil
	}
	if s.scene.Name == "" || s.out == "" {
		return misuse("shot needs --scene and --out")
	}
	return s.take()
}

func (s shot) take() error {
	// Without Xvfb there is still no display, and opening the context says so.
	if stop, err := xvfb.Ensure(); err == nil {
		defer stop()
	}
	context, err := window.New()
	if err != nil {
		return err
	}
	defer context.Close()
	renderer, err := render.New(assets.PagedAtlas())
	if err != nil {
		return err
	}
	if err := s.loadShaders(renderer); err != nil {
		return err
	}
	g, err := game.Stage(game.Config{Atlas: assets.PagedAtlas(), Bot: s.bot, ShaderDir: s.shaderDir, Log: os.Stderr}, s.scene)
	if err != nil {
		return err
	}

	for n := 1; ; n++ {
		if err := s.save(g, renderer, n); err != nil || n == s.frames {
			return err
		}
		for range s.every {
			g.Update(&input.Snapshot{}, time.Second/ticksPerSecond+1)
		}
	}
}

// loadShaders fails on any problem: a picture drawn with a stand-in would mislead.
func (s shot) loadShaders(renderer *render.Renderer) error {
	if s.shaderDir == "" {
		return nil
	}
	if _, err := os.Stat(s.shaderDir); err != nil { // Load would make it, and hide a slip of the finger
		return fmt.Errorf("no folder of shaders: %w", err)
	}
	set, problems, err := shaders.Load(s.shaderDir)
	if err != nil {
		return err
	}
	for _, problem := range append(problems, renderer.Reload(set)...) {
		err = errors.Join(err, problem)
	}
	return err
}

func (s shot) save(g *game.Game, renderer *render.Renderer, n int) error {
	tier := draw.High
	if s.quality == draw.Low.String() {
		tier = draw.Low
	}
	g.Shown(game.Report{Stats: draw.Stats{Quality: tier}})
	g.Fit(s.size.X, s.size.Y)
	g.Redraw()
	list := g.Render().List
	list.Quality = tier
	pixels, err := renderer.Snapshot(list, s.size.X, s.size.Y)
	if err != nil {
		return err
	}
	path := s.out
	if s.frames > 1 {
		path = fmt.Sprintf("%s-%04d.png", strings.TrimSuffix(path, filepath.Ext(path)), n)
	}
	return picture.Save(path, pixels)
}
