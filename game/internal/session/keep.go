package session

import (
	"duskbloom/assets/disk"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/sim"
)

// Save stores the run as it stands in this tick: a season to be continued, the
// score of one that has been won, or the outcome of a round that is over.
func (s *Session) Save() {
	r := s.Run
	if r.World.Phase == sim.PhaseOver {
		s.End()
		return
	}
	s.shieldSeason()
	r.noteAim()
	s.credit()
	if r.World.Won() && r.World.Score != r.scored {
		s.record()
	}
	if r.Kept {
		s.Store.SaveSeason(r.Recorder)
	}
}

// End stores the run's score and replay, and a season that can go on, once. The run stays, for its result to be shown.
func (s *Session) End() {
	r := s.Run
	if r.ended || r.World.Tick == 0 {
		return
	}
	s.shieldSeason()
	r.ended = true
	r.noteAim()
	s.credit()
	over := r.World.Phase == sim.PhaseOver
	if r.Kept && !over {
		s.Store.SaveSeason(r.Recorder)
	}
	if s.record(); r.Kept && over {
		s.Store.ClearSeason(r.Recorder.Run)
	}
	if path := s.Launch.RecordFile; path != "" {
		if err := disk.Write(path, s.Recording()); err != nil {
			s.notify("The replay could not be written to %s: %v.", path, err)
		}
	}
}

// record puts the run among the scores, and a season in the history, in place of what was there of it before.
func (s *Session) record() {
	r, w := s.Run, s.Run.World
	complete := w.Phase == sim.PhaseOver || w.Won() || r.Endless()
	r.Rank = s.Store.Record(r.Recorder, s.Now(), complete && r.Pilot != nil && w.Options.Mode != sim.ModeTutorial)
	r.scored = w.Score
	if r.counts() && w.Options.Mode == sim.ModeSeason && len(w.Days) > 0 {
		s.Store.Remember(s.Story())
	}
	for _, score := range s.Store.Scores(save.TableOf(w.Options)) {
		if score.Run != r.Recorder.Run {
			r.Best = score.Points
			break
		}
	}
}

// noteAim writes the aiming device into the options, which scores are ranked by.
func (r *Run) noteAim() {
	if r.Pilot != nil {
		r.World.Options.Aim, r.Recorder.Pops = r.Pilot.Aim(), r.Pilot.Pops
	}
}

// shieldSeason keeps a debugging tool from spoiling the saved season. That is
// saved as it stood before the tool's first touch, and play goes on in a copy.
func (s *Session) shieldSeason() {
	r := s.Run
	if r == nil || !r.Kept || r.ended || !r.World.Tampered || r.beganTampered {
		return
	}
	r.noteAim()
	if clean := r.Recorder.Untouched(); clean.World.Tick == r.World.Tick && clean.World.Phase != sim.PhaseOver {
		s.Store.SaveSeason(clean)
	}
	r.Kept, r.Recorder.Run = false, newRunNumber()
	s.notify("This is now a copy of your season, to play with. The season itself is saved untouched, and still counts.")
}
