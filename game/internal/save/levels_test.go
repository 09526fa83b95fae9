package save

import (
	"sync"
	"testing"

	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/rulebook"
)

func TestVersion1OfAJourneyOpensWholeAndKeepsTheLevelsOfAPackThatIsOff(t *testing.T) {
	dir, levels := copyOf(t, "journey-v1"), rulebook.Base().Journey().Levels
	s := Open(dir)
	wantNotice(t, s)
	s.CreditDeeds(7, []progress.Deed{{Level: levels[2].Name}})
	r := Open(dir).Progress()
	if earned, _ := r.Stars(levels...); earned != 4 || !r.HasStar(levels[0], 2) || r.HasStar(levels[0], 1) || !r.Has(progress.Deed{Level: "lily-pond", Star: 1}) {
		t.Errorf("%d stars, in the record %+v", earned, r)
	}
}

func TestRunningCopiesKeepEachOthersStars(t *testing.T) {
	dir, levels := t.TempDir(), rulebook.Base().Journey().Levels[:3]
	var copies sync.WaitGroup
	for star := range 3 {
		s := Open(dir)
		copies.Go(func() {
			for _, level := range levels {
				s.CreditDeeds(uint64(1+star), []progress.Deed{{Level: level.Name}, {Level: level.Name, Star: star}})
			}
			s.Flush()
		})
	}
	copies.Wait()
	if earned, all := Open(dir).Progress().Stars(levels...); earned != all {
		t.Errorf("%d of %d stars are left", earned, all)
	}
}
