package session

import (
	"testing"
	"time"

	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

func TestCardsAreWithheldOnlyFromAPlayersOwnSeason(t *testing.T) {
	code := progress.Code{Seed: 5, Gardener: "wisp", Rung: 3}
	for name, c := range map[string]struct {
		launch  Launch
		options func(*Session) sim.Options
		whole   bool
	}{
		"season": {options: func(s *Session) sim.Options { return s.Options(sim.ModeSeason, false) }},
		"open": {whole: true, options: func(s *Session) sim.Options {
			s.Settings.OpenEverything = true
			return s.Options(sim.ModeSeason, false)
		}},
		"bot":   {Launch{Bot: "expert"}, func(s *Session) sim.Options { return s.Options(sim.ModeSeason, false) }, true},
		"code":  {whole: true, options: func(s *Session) sim.Options { return s.Coded(code) }},
		"daily": {whole: true, options: func(s *Session) sim.Options { return s.Options(sim.ModeDusk, true) }},
	} {
		s := sitting("", c.launch)
		s.Start(c.options(s), input.Mouse)
		all := rulebook.Default().Pool
		if name == "code" { // which keeps the pool that it was released with
			all, _ = progress.PoolOf(sim.Stock{Generation: 1}, rulebook.Of(secondEdition).Content)
		}
		if whole := s.Run.World.Rules.Pool == all; whole != c.whole || s.Rules.Pool != rulebook.Default().Pool {
			t.Errorf("%s: the pool is whole: %v", name, whole)
		}
	}
}

func TestASeasonWithCardsWithheldStillResumesOnceTheyAreOpen(t *testing.T) {
	s := sitting(t.TempDir(), Launch{})
	s.Play(sim.ModeSeason)
	playUntil(t, s, func(w *sim.World) bool { return w.Day == 4 && w.Clock == 9 })
	s.Settings.OpenEverything = true
	s.Save()
	if saved := s.SavedSeason(); saved.World.Hash() != s.Run.World.Hash() || saved.World.Rules.Pool != s.Run.World.Rules.Pool {
		t.Error("the saved season differs")
	}
	if r, err := replay.Decode(s.Recording()); err != nil || r.Playable() != nil {
		t.Errorf("its replay does not play: %v", err)
	}
}

func TestOnlyAPersonsUntouchedWinCounts(t *testing.T) {
	for name, c := range map[string]struct {
		launch         Launch
		custom, counts bool
	}{"person": {counts: true}, "bot": {launch: Launch{Bot: "expert"}}, "rules file": {custom: true}} {
		s := sitting("", c.launch)
		s.CustomRules = c.custom
		s.Play(sim.ModeSeason)
		playUntil(t, s, (*sim.World).Won)
		s.Save()
		if r := s.Store.Progress(); r.HasWon(rulebook.Base().Gardeners()[0]) != c.counts || (r.LastWin() != nil) != c.counts {
			t.Errorf("%s: the record is %+v", name, r)
		}
	}
}

func TestTheDailyTakesOnlyTheAssistsAndKeepsAStreak(t *testing.T) {
	dir, now := t.TempDir(), time.Date(2026, time.December, 30, 23, 0, 0, 0, time.UTC)
	for day, want := range []uint64{20261230, 20261231, 20270101} {
		s := sitting(dir, Launch{Difficulty: new(sim.Easy), Seed: new(uint64(3))})
		s.Now = func() time.Time { return now.AddDate(0, 0, day) }
		s.Settings.CityHealth, s.Settings.Players, s.Settings.Speed = 300, 2, 150
		standard := sim.DefaultOptions(sim.ModeSeason, want)
		standard.Daily, standard.Unfallable = true, true
		standard = standard.Under(s.Rules)
		standard.Town, standard.Stock = s.Rules.Preview(standard).Town.Name, progress.StockOf(s.Rules)
		if s.Start(s.Options(sim.ModeDusk, true), input.Mouse); s.Run.World.Options != standard || s.Streak() != day+1 {
			t.Errorf("day %d has a streak of %d, and %+v", day, s.Streak(), s.Run.World.Options)
		}
		if s.Run.View.MedalScores != progress.ParOf(standard, s.Rules) {
			t.Errorf("its marks are %v", s.Run.View.MedalScores)
		}
		s.Close()
	}
}
