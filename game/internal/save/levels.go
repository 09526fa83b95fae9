package save

import "duskbloom/game/internal/progress"

// CreditDeeds stores those of a run's deeds that are new.
func (s *Store) CreditDeeds(run uint64, deeds []progress.Deed) {
	before := len(s.progress.unsaved)
	for _, deed := range deeds {
		if s.progress.record.Add(deed, run) {
			s.progress.unsaved = append(s.progress.unsaved, fact{Deed: deed, Run: run}.written())
		}
	}
	if len(s.progress.unsaved) > before {
		s.writeProgress()
	}
}
