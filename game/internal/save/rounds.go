package save

import (
	"time"

	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/sim"
)

// Record stores a round that has ended or been left, with its replay. It
// returns the round's place in its table, from 1, or 0 if it has none.
func (s *Store) Record(r *replay.Recorder, date time.Time, byBot bool) (rank int) {
	w := r.World
	score := Score{
		Options: w.Options, Date: date, Points: w.Score, Health: w.City.Health, Day: w.Day, Fallen: w.Fallen, Tally: w.Tally,
		Unranked: byBot || w.Tampered || w.Phase != sim.PhaseOver || w.Options.Mode == sim.ModeTutorial,
	}
	if w.Tampered { // its commands would not play it again
		return s.add(score, nil)
	}
	return s.add(score, r.Replay().Encode())
}

// Replay returns a score's replay. If one was kept and cannot be read, a notice says why.
func (s *Store) Replay(score Score) (r *replay.Replay, ok bool) {
	if score.Replay == "" {
		return nil, false
	}
	var err error
	if data, unsaved := s.replays[score.Replay]; unsaved {
		r, err = replay.Decode(data)
	} else {
		r, err = replay.Load(s.folder.path(replayPath(score.Replay)))
	}
	if err != nil {
		s.answer("The replay cannot be opened: %v.", err)
	}
	return r, err == nil
}
