package session

import (
	"slices"

	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/sim"
)

// lossesForGentleSky is how often a level is lost in a row before a gentler sky is offered.
const lossesForGentleSky = 2

// Level returns the level of that name that a new round would play, or nil.
func (s *Session) Level(name string) *sim.Level { return s.Packs.Book.LevelNamed(name) }

// LevelOptions returns those of a try at a level. It states its own sky and length, so it takes only
// the players, the assists, and an easy sky that the player has asked for.
func (s *Session) LevelOptions(level *sim.Level, gentle bool) sim.Options {
	o := s.Options(sim.ModeJourney, false)
	usual := sim.DefaultOptions(sim.ModeJourney, o.Seed)
	o.Level, o.Edition, o.CityHealth, o.RoundSeconds = level.Name, usual.Edition, usual.CityHealth, usual.RoundSeconds
	switch {
	case gentle:
		o.Difficulty = sim.Easy
	case s.Launch.Difficulty == nil && (o.Difficulty != sim.Easy || s.Eased()):
		o.Difficulty = usual.Difficulty
	}
	return o
}

// levelRules returns the session's rules, unless their edition has no levels.
func (s *Session) levelRules() *sim.Rules {
	if s.Rules.Edition.HasLevels() {
		return s.Rules
	}
	return s.Packs.Book.Rules(sim.LatestEdition)
}

// creditLevels stores the levels that a person has passed in the run, and their stars. It counts the losses too.
func (s *Session) creditLevels() {
	r, w := s.Run, s.Run.World
	if w.Level() == nil || r.Pilot == nil || w.Tampered {
		return
	}
	var deeds []progress.Deed
	for _, lesson := range w.Rules.Lessons()[:w.Attempt.Lessons] {
		deeds = append(deeds, progress.Deed{Level: lesson.Name})
	}
	if name := w.Level().Name; w.Attempt.Passed {
		deeds, s.losses = append(deeds, progress.Deed{Level: name}), nil
		for i, earned := range w.Attempt.Stars {
			if earned {
				deeds = append(deeds, progress.Deed{Level: name, Star: i + 1})
			}
		}
	} else if w.Attempt.Lost != "" && r.ended {
		s.losses = append(slices.DeleteFunc(s.losses, func(lost string) bool { return lost != name }), name)
	}
	s.Store.CreditDeeds(r.Recorder.Run, deeds)
}

// OffersGentleSky reports whether a level has been lost often enough in a row.
func (s *Session) OffersGentleSky(level *sim.Level) bool {
	return len(s.losses) >= lossesForGentleSky && s.losses[0] == level.Name
}

// Passed reports whether the player has passed a level.
func (s *Session) Passed(level *sim.Level) bool { return s.Store.Progress().HasStar(level, 0) }

// furthest returns how many of a journey's levels lie behind the player, whether passed or skipped.
func (s *Session) furthest(j *rulebook.Journey) int {
	for i, level := range slices.Backward(j.Levels) {
		if s.Passed(level) {
			return i + 1
		}
	}
	return 0
}

// Reached reports whether the player has come as far as a level, and so need not skip ahead to it.
func (s *Session) Reached(j *rulebook.Journey, level *sim.Level) bool {
	return s.Settings.OpenEverything || slices.Index(j.Levels, level) <= s.furthest(j)
}

// NextLevel returns the one after the furthest that has been passed, or nil at the journey's end.
func (s *Session) NextLevel(j *rulebook.Journey) *sim.Level {
	if next := s.furthest(j); next < len(j.Levels) {
		return j.Levels[next]
	}
	return nil
}

// IsNew reports whether nothing has ever been played with this data folder.
func (s *Session) IsNew() bool {
	return !s.SeasonsOpen() && len(s.Store.Latest()) == 0 && s.furthest(s.Packs.Book.Journey()) == 0
}

// SeasonsOpen reports whether the menus offer seasons: after the journey's first town, or to anyone who has played without it.
func (s *Session) SeasonsOpen() bool {
	j := s.Packs.Book.Journey()
	played := func(score save.Score) bool { return score.Options.Mode == sim.ModeSeason }
	return s.Settings.OpenEverything || !s.Rules.Edition.HasLevels() || s.furthest(j) >= len(j.Stops[0].Levels) || s.veteran() ||
		s.Launch.Gardener != "" || s.Launch.Town != "" || s.Launch.Rung != 0 ||
		len(s.Store.Tables()) > 0 || len(s.Store.Progress().Seasons) > 0 || slices.ContainsFunc(s.Store.Latest(), played) || s.Store.Season() != nil
}

// veteran reports whether the player played a release that had no journey.
func (s *Session) veteran() bool {
	earlier := func(o sim.Options) bool { return o.Edition < sim.LatestEdition.For(o.Mode) && !o.Edition.HasLevels() }
	return s.Settings.TutorialOffered || slices.ContainsFunc(s.Store.Tables(), func(t save.Table) bool { return earlier(sim.Options(t)) }) ||
		slices.ContainsFunc(s.Store.Progress().Seasons, func(season *progress.Story) bool { return earlier(season.Options) })
}
