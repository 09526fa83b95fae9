package game

import (
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/screen/staging"
)

// Scene names a moment of the game, for pictures, tests and benchmarks.
type Scene struct {
	Name string // one of SceneNames
	Seed uint64 // 0 is the scene's own
	Tick int    // how long its round has run; 0 is the scene's own
	Day  int    // whose sky it has; 0 is the scene's own

	Hour *float32 // of its sky, from 0 to 1; nil is the scene's own
	Bare bool     // it has no menus and no HUD
	Solo bool     // it has nothing but the sky's shader

	// RulesOf, unless empty, is a replay file whose numbers and pool the scene is played by,
	// so that it stays the same when the game is retuned or added to.
	RulesOf string
}

// SceneNames lists every screen, "busy", the heaviest moment of real play, and sheets of the cast.
func SceneNames() []string { return staging.SceneNames() }

// Stage is Setup, with the game brought to a scene and nothing read from or
// stored in a data folder but a look that is named and the folders allowed. Render then shows it, and Draw plays on from there.
func Stage(config Config, scene Scene) (*Game, error) {
	look, err := stagedLook(config)
	if err != nil {
		return nil, err
	}
	config.Look = look
	config.DataDir, config.RecordFile = "", ""
	g, err := newGame(config)
	if err != nil {
		return nil, err
	}
	g.day, g.hour, g.bare = scene.Day, scene.Hour, scene.Bare
	g.workbench.Solo(scene.Solo)
	if scene.RulesOf != "" {
		err = g.useRulesOf(scene.RulesOf)
	}
	if err == nil {
		err = staging.Stage(g.director, scene.Name, scene.Seed, scene.Tick)
	}
	if err != nil {
		g.stopWatching()
		return nil, err
	}
	return g, nil
}

func (g *Game) useRulesOf(file string) error {
	recording, err := replay.Load(file)
	if err != nil {
		return err
	}
	player, err := replay.NewPlayer(recording)
	if err != nil {
		return err
	}
	rules := *player.World.Rules
	rules.Earlier, g.session.Rules = g.session.Rules.Earlier, &rules
	return nil
}
