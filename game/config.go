package game

import (
	"io"

	"duskbloom/render/draw"
)

// Config is how a Game starts. Only Atlas is required.
type Config struct {
	Atlas *draw.Atlas

	// Mode skips the splash and the menu and starts a round of that mode. So
	// does a Bot, which then plays, in dusk unless Mode says otherwise.
	Mode, Bot string
	// Level starts the level of that name, whatever has been opened.
	Level string
	// Seed, unless nil, is the seed of every round.
	Seed *uint64
	// Edition is that of the rules which new rounds are played by. With 0 it is the rules file's, or else the latest.
	Edition int
	// Gardener, Town and Rung are those of new seasons, whatever has been opened.
	Gardener string
	Town     string
	Rung     int
	// Code starts the season that a code names: at the choice of a packet, or with a Mode or a Bot straight in play.
	// Whatever else is given here must agree with it.
	Code string
	// Difficulty and Fullscreen override the settings without being saved.
	Difficulty string
	Fullscreen bool
	// Language overrides the settings' in the same way. It is a tag such as "de", or "auto".
	Language string
	// SystemLanguages has the tags that "auto" chooses by, the dearest first. With none, it is English.
	SystemLanguages []string
	// ReplayFile is a replay to watch instead of the splash.
	ReplayFile string

	// DataDir holds settings, scores and replays. With none, nothing is stored.
	DataDir string
	// RecordFile receives the replay of each round as it ends or is left.
	RecordFile string

	// Debug opens the workbench. ShaderDir and RulesFile are read in place
	// of the built-in shaders and numbers, and again whenever they change.
	Debug                bool
	ShaderDir, RulesFile string

	// Packs has the paths of packs to play with, beside those that the settings have on. Each is read again whenever it changes.
	Packs []string

	// Look, unless nil, is drawn with in place of the look last chosen.
	Look *Look

	// Trace receives a line of JSON ten times a second and at each change of screen.
	Trace io.Writer
	// Log receives a line for each notice that the player is shown.
	Log io.Writer
}

// Look is a choice of how the game looks. Its files are read again whenever they change.
type Look struct {
	Name    string   // one of Looks, or the path of a look's file; empty leaves the choice alone
	Sky     string   // the path of a shader for the sky
	Effects []string // paths, or the names of built-in effects, to follow the look's own
	// Allowed has the absolute paths of folders that shaders may read from, beside their own. A data folder remembers them.
	Allowed []string
}
