package rulebook

import (
	"cmp"
	"fmt"
	"slices"

	"duskbloom/game/internal/sim"
)

// Journey is levels in order, town by town, and what is said between them. It is no part of the rules.
type Journey struct {
	Name, Title string
	Stops       []*Stop
	Levels      []*sim.Level // of all its stops
	Ending      []sim.Line
}

// Stop is one town of a journey.
type Stop struct {
	Town   *sim.Card
	Levels []*sim.Level
	StopLines
}

// StopLines is what is said in a town: when it is won, and one line at a time in its seasons.
type StopLines struct {
	Won        []sim.Line `toml:"won"`
	Hungry     []sim.Line `toml:"hungry"`
	SeasonWon  []sim.Line `toml:"season_won"`
	SeasonLost []sim.Line `toml:"season_lost"`
}

type journeyDef struct {
	sim.Source `toml:"-"`
	Text       struct{ Title string }
	Ending     []sim.Line
	Stops      []struct {
		Town   string
		Levels []string
		StopLines
	} `toml:"stop"`
}

// The most that a map has room for.
const (
	MaxStops      = 6
	MaxStopLevels = 10
)

// Journey returns the game's own.
func (b *Book) Journey() *Journey { return b.Journeys[0] }

// JourneyOf returns the journey that a level is part of, and its stop; or nil.
func (b *Book) JourneyOf(level *sim.Level) (*Journey, *Stop) {
	for _, j := range b.Journeys {
		for _, stop := range j.Stops {
			if slices.Contains(stop.Levels, level) {
				return j, stop
			}
		}
	}
	return nil, nil
}

// StopAt returns the first stop of any journey in a town, or nil.
func (b *Book) StopAt(town *sim.Card) *Stop {
	for _, j := range b.Journeys {
		for _, stop := range j.Stops {
			if stop.Town.Name == town.String() {
				return stop
			}
		}
	}
	return nil
}

// After returns the level that follows one, or nil.
func (j *Journey) After(level *sim.Level) *sim.Level {
	if next := slices.Index(j.Levels, level) + 1; next < len(j.Levels) {
		return j.Levels[next]
	}
	return nil
}

// Last returns the level that wins the town.
func (s *Stop) Last() *sim.Level { return s.Levels[len(s.Levels)-1] }

func (j *Journey) add(stop *Stop) {
	j.Stops, j.Levels = append(j.Stops, stop), append(j.Levels, stop.Levels...)
}

// compileJourneys also gathers the levels that are in none, so that every level is on some map.
func (b *Book) compileJourneys(defs []*journeyDef) {
	for _, def := range defs {
		j := &Journey{Name: def.Name, Title: cmp.Or(def.Text.Title, def.Name), Ending: def.Ending}
		b.Journeys = append(b.Journeys, j)
		if len(def.Stops) == 0 || len(def.Stops) > MaxStops {
			def.Fault("stop", fmt.Sprintf("a journey has 1 to %d of [[stop]], not %d", MaxStops, len(def.Stops)))
		}
		for i, s := range def.Stops {
			key, stop := fmt.Sprintf("stop.%d.", i), &Stop{Town: b.Card(s.Town), StopLines: s.StopLines}
			if stop.Town.Suit() != sim.SuitTown {
				def.Fault(key+"town", fmt.Sprintf("there is no town called %q", s.Town))
			}
			if len(s.Levels) == 0 || len(s.Levels) > MaxStopLevels {
				def.Fault(key+"levels", fmt.Sprintf("a stop has 1 to %d levels, not %d", MaxStopLevels, len(s.Levels)))
			}
			for _, name := range s.Levels {
				level := b.LevelNamed(name)
				if level == nil {
					def.Fault(key+"levels", fmt.Sprintf("there is no level called %q", name))
				} else if other, _ := b.JourneyOf(level); other != nil || slices.Contains(stop.Levels, level) {
					def.Fault(key+"levels", fmt.Sprintf("the level %s is on a map already", name))
				}
				stop.Levels = append(stop.Levels, level)
			}
			j.add(stop)
		}
	}
	for _, mod := range b.Mods {
		loose := slices.DeleteFunc(slices.Clone(b.Levels()), func(l *sim.Level) bool {
			j, _ := b.JourneyOf(l)
			return j != nil || l.Pack != mod.Name
		})
		for levels := range slices.Chunk(loose, MaxStops*MaxStopLevels) {
			j := &Journey{Name: mod.Name, Title: cmp.Or(mod.Title, mod.Name)}
			for row := range slices.Chunk(levels, MaxStopLevels) {
				j.add(&Stop{Town: b.Card(row[0].Town().Name), Levels: row})
			}
			b.Journeys = append(b.Journeys, j)
		}
	}
}

// checkSpeakers faults each line whose speaker or mood is unknown.
func (b *Book) checkSpeakers(r *reader) {
	check := func(s *sim.Source, key string, lines ...sim.Line) {
		for _, line := range lines {
			if b.Speaker(line.Who) == nil {
				s.Fault(key, fmt.Sprintf("there is no character, gardener or caller called %q to say this", line.Who))
			}
			if !slices.Contains(sim.Moods, line.Mood) {
				s.Fault(key, fmt.Sprintf("there is no mood called %q", line.Mood))
			}
		}
	}
	for _, def := range r.Levels {
		level := b.LevelNamed(def.Name)
		check(&def.Source, "before", level.Before...)
		check(&def.Source, "after", level.After...)
		for i, day := range level.Days {
			check(&def.Source, fmt.Sprintf("day.%d.night.talk", i), day.Night.Talk...)
		}
		for i, advice := range level.Advice {
			check(&def.Source, fmt.Sprintf("advice.%d.who", i), advice.Line)
		}
	}
	for _, def := range r.journeys {
		check(&def.Source, "ending", def.Ending...)
		for i, s := range def.Stops {
			check(&def.Source, fmt.Sprintf("stop.%d", i), slices.Concat(s.Won, s.Hungry, s.SeasonWon, s.SeasonLost)...)
		}
	}
}
