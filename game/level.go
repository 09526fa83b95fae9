package game

import (
	"cmp"
	"fmt"
	"strings"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

// levelNames lists the levels in the order of their journeys.
func levelNames(b *rulebook.Book) (all []string) {
	for _, j := range b.Journeys {
		for _, level := range j.Levels {
			all = append(all, level.Name)
		}
	}
	return all
}

// checkLevel refuses a level, or the journey, that cannot be played as it is asked for. Each name may be empty.
func checkLevel(rules *sim.Rules, level, mode, code string) error {
	journey := sim.ModeJourney.String()
	switch {
	case level == "" && !strings.EqualFold(mode, journey):
		return nil
	case code != "" || !strings.EqualFold(cmp.Or(mode, journey), journey):
		return fmt.Errorf("a level is played in the mode %s, so it cannot go with another mode or with a code", journey)
	case !rules.Edition.HasLevels():
		return fmt.Errorf("edition %d of the rules has no levels", rules.Edition)
	case level != "" && rules.LevelNamed(strings.ToLower(level)) == nil:
		return fmt.Errorf(`there is no level called %q: "duskbloom list levels" names them`, level)
	}
	return nil
}
