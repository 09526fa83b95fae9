// Package game is Duskbloom without a machine: input goes in, and a draw list,
// sound cues and wishes for the window come out. A program calls [Setup] once
// and [Game.Draw] every frame. Nothing here needs cgo or a display.
package game

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/journey"
	"duskbloom/game/internal/screen/menu"
	"duskbloom/game/internal/screen/play"
	"duskbloom/game/internal/screen/watch"
	"duskbloom/game/internal/session"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/look"
	"duskbloom/input"
	"duskbloom/render/draw"
)

// spriteRoom is more than any scene puts in a batch, so that none grows in mid-play.
const spriteRoom = 8192

// lightRoom is the same for lights.
const lightRoom = 256

// Game is one run of the program.
type Game struct {
	session   *session.Session
	director  *screen.Director
	workbench timedWorkbench
	rules     rulesFile
	speaker   speaker
	trace     tracer
	list      *draw.List
	frame     Frame

	packNotices map[string]string // the latest about each pack, by its path

	day       int      // whose sky to show, if not the round's own
	hour      *float32 // likewise
	bare      bool
	tier      draw.Quality // that the renderer last drew at
	minimised bool
	drawn     bool // the last picture was of a still screen
}

// Setup starts a game: on the splash, unless the config names a round or a replay.
func Setup(config Config) (*Game, error) {
	g, err := newGame(config)
	if err != nil {
		return nil, err
	}
	if err := g.begin(config); err != nil {
		g.stopWatching()
		return nil, err
	}
	return g, nil
}

func (g *Game) begin(config Config) error {
	switch {
	case config.ReplayFile != "":
		recording, err := replay.Load(config.ReplayFile)
		if err != nil {
			return err
		}
		if err := watch.Start(g.director, recording); err != nil {
			return fmt.Errorf("%s: %w", config.ReplayFile, err)
		}
	case config.Level != "":
		journey.Play(g.director, g.session.Level(g.session.Launch.Level))
	case config.Code != "":
		code, err := parseCode(config.Code, g.session.Packs, asked{config.Mode, config.Difficulty, config.Gardener, config.Town, config.Edition, config.Rung, config.Seed, len(config.Packs) > 0})
		if err != nil {
			return err
		}
		play.Code(g.director, code, config.Mode == "" && config.Bot == "")
	case config.Mode != "" || config.Bot != "":
		mode, err := sim.ParseMode(cmp.Or(config.Mode, sim.ModeDusk.String()))
		if err != nil {
			return err
		}
		if mode == sim.ModeJourney {
			journey.Continue(g.director)
		} else {
			play.Mode(g.director, mode)
		}
	default:
		g.session.Launch.Menus = true
		menu.Splash(g.director)
	}
	return nil
}

func newGame(config Config) (*Game, error) {
	launch := session.Launch{Bot: config.Bot, Seed: config.Seed, Fullscreen: config.Fullscreen, RecordFile: config.RecordFile, Language: config.Language}
	if config.Bot != "" {
		if _, err := bot.New(config.Bot, 0); err != nil {
			return nil, err
		}
	}
	if config.Difficulty != "" {
		difficulty, err := sim.ParseDifficulty(config.Difficulty)
		if err != nil {
			return nil, err
		}
		launch.Difficulty = &difficulty
	}
	edition := cmp.Or(sim.Edition(config.Edition), sim.LatestEdition)
	if err := edition.Validate(); err != nil {
		return nil, err
	}
	speaker := newSpeaker(config)
	s := session.New(save.Open(config.DataDir), nil, launch)
	packs, news, err := openPacks(config, s.Settings)
	if err != nil {
		return nil, err
	}
	g := &Game{
		session:     s,
		speaker:     speaker,
		director:    screen.NewDirector(s, menu.Routes),
		trace:       tracer{out: config.Trace},
		list:        draw.NewList(config.Atlas, Width, Height),
		packNotices: map[string]string{},
	}
	s.Packs = packs
	g.useBook(packs.Book, edition)
	if err := cmp.Or(checkLanguage(config.Language, packs), checkLevel(s.Rules, config.Level, config.Mode, config.Code)); err != nil {
		packs.Close()
		return nil, err
	}
	s.Launch.Level = strings.ToLower(config.Level)
	season, err := seasonOf(s.Rules, config.Gardener, config.Town, config.Rung)
	if err != nil {
		packs.Close()
		return nil, err
	}
	s.Launch.Gardener, s.Launch.Town, s.Launch.Rung = season.Gardener, season.Town, season.Rung
	g.director.Notices.Log = config.Log
	for _, batch := range [...]*draw.Batch{&g.list.Scenery, &g.list.World, &g.list.Interface} {
		batch.Sprites = make([]draw.Sprite, 0, spriteRoom)
	}
	g.list.Lights = make([]draw.Light, 0, lightRoom)
	g.followLanguage()
	g.tellOfPacks(news)
	if err := g.openWorkbench(config); err != nil {
		packs.Close()
		return nil, err
	}
	if config.RulesFile != "" {
		if err := g.watchRules(config); err != nil {
			g.stopWatching()
			return nil, err
		}
	}
	return g, nil
}

// Draw plays one frame: Update, then Render.
func (g *Game) Draw(in *input.Snapshot, elapsed time.Duration) *Frame {
	g.Update(in, elapsed)
	return g.Render()
}

// Update moves the game on by the time since the last frame. It draws nothing.
// It may take from the snapshot the presses that it has acted on.
func (g *Game) Update(in *input.Snapshot, elapsed time.Duration) {
	elapsed = max(0, min(elapsed, round.LongestFrame))
	g.minimised = in.Minimised
	g.updatePacks(in)
	if g.followLanguage() {
		g.director.Reword()
	}
	g.reloadRules()
	g.updateScreens(in, elapsed)
	if err := g.trace.observe(g.director, g.workbench.Workbench, elapsed); err != nil {
		g.Notify(text.Format("The trace has stopped: {cause}.", text.Cause(err)))
	}
}

var qualities = [...]draw.Quality{save.QualityAuto: draw.Auto, save.QualityLow: draw.Low, save.QualityHigh: draw.High}

// Render describes the game as it stands. It changes nothing in the rules.
func (g *Game) Render() *Frame {
	if atlas := g.workbench.Atlas(look.Atlas()); atlas != g.list.World.Atlas { // the packs' or the particles' pictures have changed
		g.list.UseAtlas(atlas)
		g.drawn = false
	}
	d, still := g.director, g.director.Still() && !g.workbench.Changed()
	g.frame.List, g.frame.Shaders, g.frame.Screenshot = nil, nil, ""
	g.frame.Clip, g.frame.Probe = Clip{}, nil
	if unchanged := still && g.drawn; !unchanged && !g.minimised {
		g.list.Reset()
		g.list.Quality = qualities[g.session.Settings.Quality]
		g.fillList()
		g.frame.List = g.list
	}
	g.drawn = still && !g.minimised
	g.frame.Cues, g.frame.Mix, g.frame.Window = d.Cues(), d.Mix(), g.Window()
	clipboard := d.Clipboard()
	g.frame.Copy, g.frame.Paste = clipboard.Copy, clipboard.Wanted
	return &g.frame
}

// Paste answers [Frame.Paste] with the clipboard's text.
func (g *Game) Paste(text string) { g.director.Paste(text) }

// Redraw makes the next Frame carry a picture, as after a resize.
func (g *Game) Redraw() { g.drawn = false }

// Shown tells the game about the frame that was just shown. After one at the
// low tier, the game leaves some soft light out of its pictures.
func (g *Game) Shown(report Report) {
	g.tier = report.Stats.Quality
	g.trace.count(report)
	g.workbench.shown(report)
}

// Notify shows the player a notice, and logs it.
func (g *Game) Notify(notice string) { g.director.Notices.Add(notice) }

// Replay returns the recording of the round in progress, or nil, for a crash report.
func (g *Game) Replay() []byte { return g.session.Recording() }

// Close stores whatever is not stored yet. What cannot be stored is logged.
func (g *Game) Close() error {
	g.director.Close()
	g.stopWatching()
	return nil
}

func (g *Game) stopWatching() {
	g.workbench.Close()
	g.session.Packs.Close()
	if g.rules.watcher != nil {
		g.rules.watcher.Close()
		g.rules.watcher = nil
	}
}
