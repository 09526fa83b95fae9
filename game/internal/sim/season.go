package sim

// Season is a sequence of stages: days, the markets between them, and an ending. Whoever plays on after
// the ending goes round the same days again.
type Season struct {
	Name string
	days []seasonDay
}

// seasonDay is a day's stage, with those that follow it before the next day.
type seasonDay struct {
	boss Tier
	then []Phase
}

// The limits of a season's length.
const (
	MinSeasonDays = 3
	MaxSeasonDays = 14
)

// Days returns the length of the season.
func (s *Season) Days() int { return len(s.days) }

// BossOn returns the tier of the boss that comes on a day, from 1.
func (s *Season) BossOn(day int) Tier { return s.day(day).boss }

// DayOf returns the first day on which a tier of boss comes, or 0.
func (s *Season) DayOf(tier Tier) int {
	for i, d := range s.days {
		if d.boss == tier {
			return i + 1
		}
	}
	return 0
}

func (s *Season) day(day int) *seasonDay { return &s.days[(day-1)%len(s.days)] }

// after returns the phase that follows one of a day. PhasePlaying is the next day's.
func (s *Season) after(day int, phase Phase) Phase {
	passed := phase == PhasePlaying
	for _, next := range s.day(day).then {
		if passed && (next != PhaseWon || day == s.Days()) {
			return next
		}
		passed = passed || next == phase
	}
	return PhasePlaying
}

// SeasonDays returns the length of a season that the world plays.
func (w *World) SeasonDays() int { return w.season.Days() }

// Season returns the stages that the world plays.
func (w *World) Season() *Season { return w.season }

// SeasonFor returns the stages that a round plays: the daily may have its own.
func (r *Rules) SeasonFor(o Options) *Season {
	if o.Daily && r.dailySeason != nil {
		return r.dailySeason
	}
	return r.Season
}

// nextStage moves a season on from a day that has ended, from its market, or from its ending.
func (w *World) nextStage() {
	switch w.Phase = w.season.after(w.Day, w.Phase); w.Phase {
	case PhasePlaying:
		w.dawn()
	case PhaseWon:
		w.emit(Event{Type: EventWon, Pos: skyCentre})
	}
}

// Won reports whether the last day of a season has been survived, whatever came after.
func (w *World) Won() bool {
	return w.plan == nil && (w.Day > w.SeasonDays() || w.Day == w.SeasonDays() && w.Phase != PhasePlaying && !w.Fallen && !w.Unbroken)
}
