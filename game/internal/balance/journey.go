package balance

import (
	"fmt"
	"slices"
	"strings"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

// tries is how many a newcomer is given at a level. The last has the gentler sky, which two losses offer.
const tries = 3

// LevelFigures is how the bots fare at one level, each as a share of the players from 0 to 1.
type LevelFigures struct {
	Level           *sim.Level
	First, InThree  float64                   // newcomers who pass it at the first try, and within three
	Seconds         float64                   // that a newcomer's pass takes
	Idle, Keys      float64                   // who pass it
	Casual, Experts [sim.MaxStars - 1]float64 // who earn each further star
}

// Faults names the journey's targets that the level misses.
func (f LevelFigures) Faults() (faults []string) {
	for _, target := range []struct {
		met   bool
		fault string
	}{
		{f.InThree >= 0.9, "too hard for a newcomer"},
		{f.First == 1 || !f.Level.IsLesson(), "a lesson that a newcomer can fail"},
		{f.Idle == 0, "passed by doing nothing"},
		{f.Keys > 0, "never passed by keys"},
	} {
		if !target.met {
			faults = append(faults, target.fault)
		}
	}
	return faults
}

// MeasureLevels has so many of each bot play every level of a book, in the journeys' order, on seeds from the first.
func MeasureLevels(book *rulebook.Book, players int, firstSeed uint64) []LevelFigures {
	rules, levels := book.Rules(sim.LatestEdition), []*sim.Level(nil)
	for _, journey := range book.Journeys {
		levels = append(levels, journey.Levels...)
	}
	return slices.Collect(bot.Tournament(len(levels), func(i int) LevelFigures { return measureLevel(rules, levels[i], players, firstSeed) }))
}

func measureLevel(rules *sim.Rules, level *sim.Level, players int, firstSeed uint64) LevelFigures {
	play := func(name string, seed uint64, difficulty sim.Difficulty) *sim.World {
		o := sim.DefaultOptions(sim.ModeJourney, seed)
		o.Level, o.Difficulty = level.Name, difficulty
		w := sim.New(o, rules)
		player, _ := bot.New(name, seed) // names that the package always has
		player.Play(w, w.Step)
		return w
	}
	f := LevelFigures{Level: level}
	count := func(share *float64, counts bool) {
		if counts {
			*share++
		}
	}
	for player := range uint64(players) {
		seed := firstSeed + player*tries
		for try, difficulty := range [tries]sim.Difficulty{sim.Normal, sim.Normal, sim.Easy} {
			if w := play("newcomer", seed+uint64(try), difficulty); w.Attempt.Passed {
				count(&f.First, try == 0)
				f.InThree, f.Seconds = f.InThree+1, f.Seconds+float64(sim.Ticks(w.Tick).Seconds())
				break
			}
		}
		count(&f.Idle, play("idle", seed, sim.Normal).Attempt.Passed)
		count(&f.Keys, play("keys", seed, sim.Normal).Attempt.Passed)
		casual, expert := play("casual", seed, sim.Normal), play("expert", seed, sim.Normal)
		for star := range f.Casual {
			count(&f.Casual[star], casual.Attempt.Stars[star])
			count(&f.Experts[star], expert.Attempt.Stars[star])
		}
	}
	f.Seconds /= max(1, f.InThree)
	for _, share := range []*float64{&f.First, &f.InThree, &f.Idle, &f.Keys, &f.Casual[0], &f.Casual[1], &f.Experts[0], &f.Experts[1]} {
		*share /= float64(players)
	}
	return f
}

// LevelTable sets the figures out in Markdown.
func LevelTable(figures []LevelFigures) string {
	var b strings.Builder
	b.WriteString("| Level | `newcomer`: first try | In three | Seconds | `idle` | `keys` | Stars: `casual` | `expert` | Verdict |\n|---|---|---|---|---|---|---|---|---|\n")
	for _, f := range figures {
		verdict := strings.Join(f.Faults(), ", ")
		if verdict == "" {
			verdict = "holds"
		}
		fmt.Fprintf(&b, "| %s | %.0f%% | %.0f%% | %.0f | %.0f%% | %.0f%% | %.0f%%, %.0f%% | %.0f%%, %.0f%% | %s |\n", f.Level, 100*f.First, 100*f.InThree, f.Seconds,
			100*f.Idle, 100*f.Keys, 100*f.Casual[0], 100*f.Casual[1], 100*f.Experts[0], 100*f.Experts[1], verdict)
	}
	return b.String()
}
