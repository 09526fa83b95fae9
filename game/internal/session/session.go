// Package session is one sitting at the game: the settings in force, and the
// round being played, from its first tick until it is saved and scored. It
// knows nothing of screens.
package session

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"duskbloom/game/internal/language"
	"duskbloom/game/internal/mods"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// Launch is what the command line asks for, over and above the settings.
type Launch struct {
	Bot        string
	Seed       *uint64
	Difficulty *sim.Difficulty
	Gardener   string // of new seasons, unless it is empty
	Town       string // likewise
	Rung       int
	Menus      bool // the game began at its menus, and not in a round
	Fullscreen bool
	Language   string
	Level      string // that is played first
	RecordFile string
}

// Session holds what lasts from one screen to the next.
type Session struct {
	Store    *save.Store
	Settings save.Settings // in force. A change is saved soon after
	Launch   Launch
	Now      func() time.Time

	Packs       *mods.Library
	Rules       *sim.Rules // that new rounds are played by
	CustomRules bool       // they are not the game's own, so the rounds set no score

	Languages []language.Language // that the game and the packs have
	Spoken    string              // the tag of the one in use

	Run *Run // the round being played, or nil

	givingUp     *replay.Recorder // the saved season, if a new one may replace it
	lastSeason   *sim.Options     // the latest that has been played or found saved, but for a daily
	lastSettings save.Settings
	settingsAge  float32 // seconds since they last changed
	notices      []string
	losses       []string // the name of the level that was lost last, once for each loss in a row
	feats        []*progress.Feat
}

// New returns a session with no round yet.
func New(store *save.Store, rules *sim.Rules, launch Launch) *Session {
	return &Session{Store: store, Settings: store.Settings(), Launch: launch, Now: time.Now, Rules: rules, Packs: mods.Open("", mods.Choice{}, nil)}
}

// Advance saves the settings once they have stopped changing, so that a
// dragged slider or window edge does not wait for the disk in every frame.
// It also notices a debugging tool's first touch, and keeps a season's save up to date.
func (s *Session) Advance(seconds float32) {
	const rest = 0.15 // seconds
	s.shieldSeason()
	s.autosave(seconds)
	if s.Settings != s.lastSettings {
		s.lastSettings, s.settingsAge = s.Settings, 0
	} else if s.settingsAge += seconds; s.settingsAge > rest {
		s.Store.SaveSettings(s.Settings)
	}
}

func (s *Session) notify(notice text.Message, args ...text.Arg) {
	s.notices = append(s.notices, text.Format(notice, args...))
}

// Notices returns the sentences that the player has not been shown yet.
func (s *Session) Notices() []string {
	fresh := slices.Concat(s.notices, s.Store.Notices())
	s.notices = nil
	return fresh
}

// Close stores the settings and the round in progress.
func (s *Session) Close() {
	if s.Run != nil {
		s.End()
	}
	s.Store.SaveSettings(s.Settings)
	s.Store.Flush()
}

// Options returns what a new round of a mode would be played with.
func (s *Session) Options(mode sim.Mode, daily bool) sim.Options {
	if daily {
		return s.daily()
	}
	o := s.Settings.Options(mode, uint64(rand.Uint32()))
	if s.Launch.Seed != nil {
		o.Seed, o.Chosen = *s.Launch.Seed, true
	}
	o.Difficulty, o.Gardener, o.Town, o.Rung = s.Difficulty(), s.Launch.Gardener, s.Launch.Town, s.Launch.Rung
	if s.Rules.Validate(o) != nil { // the command line's gardener, town or rung was a pack's, which is off by now
		o.Gardener, o.Town, o.Rung = "", "", 0
	}
	return s.varied(o.Under(s.Rules))
}

// unmodded returns the rules of an edition with no pack in them: the session's own, if they are such.
func (s *Session) unmodded(edition sim.Edition) *sim.Rules {
	if s.Rules.Fingerprint == 0 && s.Rules.Edition == edition {
		return s.Rules
	}
	return rulebook.Of(edition)
}

// daily has the standard rules whatever the settings and the packs, but for the assists. A slower game is one of those.
func (s *Session) daily() sim.Options {
	o := sim.DefaultOptions(sim.ModeDusk, progress.DailySeed(s.Now()))
	o.Daily, o.AutoWater, o.Unfallable, o.Speed = true, s.Settings.AutoWater, s.Settings.Unfallable, min(o.Speed, s.Settings.Speed)
	rules := s.unmodded(s.Rules.Edition)
	if rules.SeasonFor(o) != rules.Season { // an edition with no short season has a dusk
		o.Mode = sim.ModeSeason
	}
	return o.Under(rules)
}

// Difficulty returns that of new rounds.
func (s *Session) Difficulty() sim.Difficulty {
	switch {
	case s.Launch.Difficulty != nil:
		return *s.Launch.Difficulty
	case s.Eased():
		return sim.Easy
	}
	return s.Settings.Difficulty
}

// Eased reports whether new rounds are easy because nobody has chosen a difficulty. A launch that goes straight into a round is not.
func (s *Session) Eased() bool {
	return s.Launch.Menus && s.Launch.Difficulty == nil && s.Settings.Undecided()
}

// Outgrown reports whether the player has just won on the easy that the game chose, and so should be invited up.
func (s *Session) Outgrown() bool {
	seasons := s.Store.Progress().Seasons
	return s.Eased() && len(seasons) > 0 && seasons[0].Won
}

// SetDifficulty is the player's own choice, which the command line's gives way to.
func (s *Session) SetDifficulty(d sim.Difficulty) {
	s.Settings.Difficulty, s.Settings.AutoDifficulty, s.Launch.Difficulty = d, false, nil
}

// Fullscreen reports whether the window should fill the screen.
func (s *Session) Fullscreen() bool { return s.Settings.Fullscreen || s.Launch.Fullscreen }

// SetFullscreen is the player's own choice, which the command line's gives way to.
func (s *Session) SetFullscreen(on bool) { s.Settings.Fullscreen, s.Launch.Fullscreen = on, false }

// Language returns the tag of the language that is wanted, or [text.Auto].
func (s *Session) Language() string { return cmp.Or(s.Launch.Language, s.Settings.Language) }

// SetLanguage is the player's own choice, which the command line's gives way to.
func (s *Session) SetLanguage(tag string) { s.Settings.Language, s.Launch.Language = tag, "" }
