package session

import (
	"slices"

	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/sim"
)

// Story tells of the run as it stands, but for the deals at the market that can still be undone.
func (s *Session) Story() progress.Story {
	r := s.Run
	story := progress.StoryOf(undone(r.World))
	story.Run, story.Date, story.Ticks = r.Recorder.Run, s.Now(), r.World.Tick
	if r.World.Phase == sim.PhaseOver {
		story.Medal = r.Par.Medal(story.Points)
	}
	if story.Options.Daily {
		story.Streak = s.Streak()
	}
	return story
}

// undone returns the world as it would be with every deal taken back that can be.
func undone(w *sim.World) *sim.World {
	undo := sim.Command{Choice: sim.ChooseUndo}
	if !w.Allows(undo) {
		return w
	}
	before := new(sim.World)
	for w.CopyTo(before); before.Allows(undo); {
		before.Step(undo)
	}
	return before
}

// counts reports whether the run is a person's own play by the game's own rules.
func (r *Run) counts() bool {
	return r.Pilot != nil && !r.World.Tampered && !r.Overtaken && r.World.Options.Mode != sim.ModeTutorial && r.World.Level() == nil
}

// credit stores what the run has done so far.
func (s *Session) credit() {
	if s.creditLevels(); !s.Run.counts() {
		return
	}
	for _, deed := range s.Store.Credit(s.Story()) {
		if feat := s.Store.Progress().FeatNamed(deed.Feat); feat != nil && !s.Run.ended && s.Run.World.Phase != sim.PhaseWon {
			s.feats = append(s.feats, feat)
		}
	}
}

// Feats returns those just done in mid-round, which the player has not been told of. A result tells of the rest.
func (s *Session) Feats() (fresh []*progress.Feat) {
	fresh, s.feats = s.feats, nil
	return fresh
}

// Streak returns the number of days in a row on which the daily has been played.
func (s *Session) Streak() int {
	return progress.Streak(s.Now(), func(seed uint64) bool {
		_, tried := s.Store.FirstTry(seed)
		return tried
	})
}

// TodaysDaily returns the first try at today's daily, if there has been one.
func (s *Session) TodaysDaily() (save.Score, bool) {
	return s.Store.FirstTry(progress.DailySeed(s.Now()))
}

// DailyStory tells again of a try at the daily, as far as its score can.
func (s *Session) DailyStory(try save.Score) *progress.Story {
	story := &progress.Story{Options: try.Options, Points: try.Points, Tally: try.Tally, Streak: s.Streak(), Day: try.Day, Won: try.Won(), Cause: try.Cause}
	if try.Fallen && try.Cause == "" {
		story.Cause = sim.Sky
	}
	if !try.Unranked {
		story.Medal = progress.ParOf(try.Options, s.RulesFor(try.Options)).Medal(try.Points)
	}
	return story
}

// KnowsTheNight reports whether the player has finished a season that had a market and got some way.
func (s *Session) KnowsTheNight() bool {
	far := func(score save.Score) bool {
		return score.Options.Gardener != "" && score.Day >= s.Rules.Season.DayOf(sim.TierLesser)
	}
	return slices.ContainsFunc(s.Store.Tables(), func(t save.Table) bool { return slices.ContainsFunc(s.Store.Scores(t), far) })
}

// IsNovice reports whether the player has set no more than a few scores.
func (s *Session) IsNovice() bool {
	const few = 5
	scores := 0
	for _, t := range s.Store.Tables() {
		scores += len(s.Store.Scores(t))
	}
	return scores < few
}

// Open reports whether the player may have a gardener, a town or a card.
func (s *Session) Open(c *sim.Card) bool {
	return s.Settings.OpenEverything || s.Store.Progress().Open(c)
}

// SeedOpen reports whether the player may have a plant. Nobody loses one that an earlier release gave them.
func (s *Session) SeedOpen(k *sim.Kind) bool {
	return s.Settings.OpenEverything || s.Store.Progress().SeedOpen(k) || s.veteran() && s.Rules.Content.Pool(secondEdition).Kinds.Has(k)
}

// secondEdition is the last in which every plant was open from the start.
const secondEdition = sim.FirstEdition + 1

// TopRung returns the highest rung that the player may choose with a gardener.
func (s *Session) TopRung(gardener *sim.Card) int {
	if s.Settings.OpenEverything {
		return len(s.Rules.Rungs())
	}
	return s.Store.Progress().TopRung(gardener)
}

// HasCodes reports whether new seasons have a gardener and a rung, and so a code. Those of the first edition do not.
func (s *Session) HasCodes() bool {
	return sim.DefaultOptions(sim.ModeSeason, 0).Under(s.Rules).Gardener != ""
}

// HasChoice reports whether there is a gardener, a town or a rung to choose for a season, and the command line has not chosen.
func (s *Session) HasChoice() bool {
	if l := s.Launch; !s.HasCodes() || l.Gardener != "" || l.Rung != 0 || l.Bot != "" {
		return false
	}
	return s.TopRung(s.Rules.Gardeners()[0]) > 0 || slices.ContainsFunc(s.Rules.Gardeners()[1:], s.Open) || s.Launch.Town == "" && len(s.openTowns()) > 1
}

// LastGardener returns the gardener of the latest season, if it is open, and else the first.
func (s *Session) LastGardener() (last *sim.Card) {
	if seasons := s.Store.Progress().Seasons; len(seasons) > 0 {
		last = s.Rules.Card(seasons[0].Options.Gardener)
	}
	if last.Suit() != sim.SuitGardener || !s.Open(last) {
		return s.Rules.Gardeners()[0]
	}
	return last
}

// Coded returns the options of the season that a code names.
func (s *Session) Coded(code progress.Code) sim.Options {
	return code.Options(s.Options(sim.ModeSeason, false))
}

// Rematch returns the options of another round like the one being played. A season keeps its gardener and rung,
// and with a seed that was chosen all that its code holds. A daily keeps its date, so that midnight spends no try.
func (s *Session) Rematch() sim.Options {
	was := s.Run.World.Options
	o := s.Options(was.Mode, was.Daily)
	if code, has := progress.CodeOf(was); has && was.Chosen && was.Seed != o.Seed && code.Playable(s.Rules.Fingerprint) == nil { // else the seed is the command line's
		return code.Options(o)
	}
	if was.Gardener != "" && s.Rules.Validate(was) == nil { // its pack may be off by now
		o.Gardener, o.Rung = was.Gardener, was.Rung
	}
	if was.Chosen || was.Daily {
		o.Seed, o.Chosen = was.Seed, true
	}
	if was.Chosen && !was.Daily {
		return s.inTownOf(was, o)
	}
	return o
}

// Restarted is [Session.Rematch] in the same town.
func (s *Session) Restarted() sim.Options {
	o := s.Rematch()
	if o.Daily {
		return o
	}
	return s.inTownOf(s.Run.World.Options, o)
}

func (s *Session) inTownOf(was, o sim.Options) sim.Options {
	if o.Edition == was.Edition && s.Rules.Card(was.Town) != nil { // its pack may be off by now
		o.Town = was.Town
	}
	return o
}

// RulesFor returns the rules that a new round would be played by. A code brings its own edition and pool. Cards and plants
// that are not open yet are withheld from a player's own seasons alone: a daily, a chosen seed and a bot's round are the same for everyone.
func (s *Session) RulesFor(o sim.Options) *sim.Rules {
	if o.Mode == sim.ModeJourney {
		return s.levelRules()
	}
	rules := *s.Rules
	if usual := o.Under(s.Rules); o.Edition != usual.Edition || o.Stock.Packs != usual.Stock.Packs {
		rules = *s.unmodded(o.Edition)
	}
	switch pool, coded := progress.PoolOf(o.Stock, rules.Content); {
	case coded:
		rules.Pool = pool
	case o.Mode != sim.ModeSeason || o.Chosen || o.Daily || s.Launch.Bot != "":
	default:
		rules.Pool.Cards = rules.Pool.Cards.Where(func(c *sim.Card) bool { return !c.ForSale() || s.Open(c) })
		if rules.Edition > secondEdition {
			rules.Pool.Kinds = rules.Pool.Kinds.Where(s.SeedOpen)
		}
	}
	return &rules
}
