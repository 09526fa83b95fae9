package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"
	"slices"
	"strconv"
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

const (
	ticksPerSecond = 60
	largestClip    = 1_000_000_000 // pixels, each a byte in memory until it is written
	slowestPicture = 15 * time.Second
)

// shot is the command that draws scenes into files.
type shot struct {
	scene         game.Scene
	config        game.Config
	out           string
	size          image.Point
	quality       string
	frames, every int
}

func shotCommand(args []string) error {
	const anHour = 3600 * ticksPerSecond
	s := shot{size: image.Pt(game.Width, game.Height), frames: 1, every: 2}
	f := newFlags("shot draws a scene with the real renderer. With no display, it uses Xvfb if that is installed.")
	f.choice(&s.scene.Name, "scene", "the scene's `NAME`", append(game.SceneNames(), "list"))
	f.path(&s.out, "out", "the `FILE` to write: .png, .jpg, .gif, or with ffmpeg .mp4 or .webm")
	f.size(&s.size, "the picture's size in pixels, `WxH` (default 1280x720)")
	f.seed(func(seed uint64) { s.scene.Seed = seed }, "play the scene's round from seed `N`; 0 is the scene's own")
	f.number(&s.scene.Tick, "tick", "play the round for `T` ticks first, 60 to a second; 0 is the scene's own", 0, anHour)
	f.choice(&s.config.Bot, "bot", "have the bot `NAME` play it", game.Bots())
	f.level(&s.config.Level)
	f.season(&s.config.Gardener, &s.config.Town, &s.config.Rung)
	f.number(&s.scene.Day, "day", "show the sky of a season's day `N`", 1, shaders.Days)
	f.choice(&s.quality, "quality", "draw at `Q` (default high)", []string{draw.Low.String(), draw.High.String()})
	f.number(&s.frames, "frames", "play on and write `N` pictures: as one GIF or video, or as FILE-0001.png and so on", 1, 9999)
	f.number(&s.every, "every", "leave `T` ticks between those pictures (default 2)", 1, anHour)
	f.path(&s.config.ShaderDir, "shaders", "draw with the shaders in `DIR`")
	f.language(&s.config.Language, showLanguage+" (default en)")
	f.look(&s.config.Look)
	f.packs(&s.config.Packs, playWithPack)
	f.looksFrom(&s.config.DataDir)
	f.BoolVar(&s.scene.Bare, "bare", false, "leave out the menus and the HUD")
	f.BoolVar(&s.scene.Solo, "solo", false, "draw the sky's shader alone, over the whole picture; it needs no --scene")
	f.checked("hour", "hold the sky at hour `H`, from 0, suns high, to 1, suns set", "a number from 0 to 1", func(value string) bool {
		hour, err := strconv.ParseFloat(value, 32)
		s.scene.Hour = new(float32(hour))
		return err == nil && hour >= 0 && hour <= 1
	})
	if _, err := f.parse(args, 0); err != nil {
		return err
	}
	if s.scene.Name == "" && s.config.Level != "" {
		s.scene.Name = "level"
	}
	if s.scene.Name == "list" {
		fmt.Println(strings.Join(game.SceneNames(), "\n"))
		return nil
	}
	if s.scene.Solo {
		s.scene.Name, s.quality = cmp.Or(s.scene.Name, "play"), draw.Low.String() // which has no bloom
	}
	if s.scene.Name == "" || s.out == "" {
		return misuse("shot needs --scene and --out")
	}
	if s.config.Language == "auto" {
		s.config.SystemLanguages = systemLanguages()
	}
	if err := checkLanguage(s.config.Language, s.config.Packs); err != nil {
		return err
	}
	if err := checkSeason(s.config.Gardener, s.config.Town, s.config.Rung, s.config.Packs); err != nil {
		return err
	}
	ending := picture.Ending(s.out)
	if ending != "" && !slices.Contains(picture.Endings, ending) {
		return misuse("--out cannot write a %s file: end its name with one of %s", ending, strings.Join(picture.Endings, ", "))
	}
	if pixels := int64(s.frames) * int64(s.size.X) * int64(s.size.Y); ending == ".gif" && pixels > largestClip {
		return misuse("a GIF may have %d million pixels in all, and this would have %d: lower --size or --frames", largestClip/1_000_000, pixels/1_000_000)
	}
	return s.take()
}

func (s shot) take() error {
	interval := time.Duration(s.every) * time.Second / ticksPerSecond
	film, err := picture.NewFilm(picture.Plan{Path: s.out, Size: s.size, Frames: s.frames, Interval: interval})
	if err != nil {
		return err
	}
	defer film.Close()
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
	defer func() {
		for _, refusal := range renderer.Refusals() {
			fmt.Fprintln(os.Stderr, "duskbloom:", refusal, refusal.Cause)
		}
	}()
	g, err := s.stage(renderer)
	if err != nil {
		return err
	}
	defer g.Close()

	for n := 1; n <= s.frames; n++ {
		pixels, err := s.draw(g, renderer)
		if err == nil {
			err = film.Add(picture.Frame{Picture: pixels, Lasts: interval})
		}
		if err != nil {
			return err
		}
		for tick := 0; tick < s.every && n < s.frames; tick++ {
			g.Update(&input.Snapshot{}, time.Second/ticksPerSecond+1)
		}
	}
	return film.Finish()
}

// stage fails on any problem with a shader or a look: a picture drawn with a stand-in would mislead.
func (s shot) stage(renderer *render.Renderer) (*game.Game, error) {
	if _, err := os.Stat(s.config.ShaderDir); s.config.ShaderDir != "" && err != nil { // the game would make it, and hide a slip of the finger
		return nil, fmt.Errorf("no folder of shaders: %w", err)
	}
	s.config.Atlas, s.config.Log = assets.PagedAtlas(), os.Stderr
	g, err := game.Stage(s.config, s.scene)
	if err != nil {
		return nil, err
	}
	if s.config.ShaderDir == "" && s.config.Look == nil {
		return g, nil
	}
	if set := g.Render().Shaders; set != nil {
		var report game.Report
		report.Problems, report.Compiled = renderer.Try(set, s.size, slowestPicture)
		g.Shown(report)
	}
	if g.Faults() > 0 {
		return nil, errors.Join(errors.New("nothing was drawn, because of the faults above"), g.Close())
	}
	return g, nil
}

func (s shot) draw(g *game.Game, renderer *render.Renderer) (*image.RGBA, error) {
	tier := draw.High
	if s.quality == draw.Low.String() {
		tier = draw.Low
	}
	g.Shown(game.Report{Stats: draw.Stats{Quality: tier}})
	g.Fit(s.size.X, s.size.Y)
	g.Redraw()
	list := g.Render().List
	if list.Quality = tier; s.scene.Solo {
		list.Fill(s.size.X, s.size.Y)
	}
	list.Overlay.Reset() // warnings have gone to standard error
	return renderer.Snapshot(list, s.size.X, s.size.Y)
}
