package session

import (
	"duskbloom/assets/disk"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// autosaveSeconds is how often a season is saved during a day. With the time that a save takes, it is what a kill can cost.
const autosaveSeconds = 1

// autosave stores a season in the background while a day is played. Harm to the city is stored at once, so that a kill cannot take it back.
func (s *Session) autosave(seconds float32) {
	r := s.Run
	if r == nil || !r.Kept || r.ended || r.World.Phase != sim.PhasePlaying || r.World.Tick == r.savedTick {
		return
	}
	r.sinceSave += seconds
	if due := r.sinceSave >= autosaveSeconds || r.World.City.Health < r.savedHealth; due && !s.Store.Saving() {
		r.noteAim()
		s.saved(s.Store.Autosave(r.Recorder))
	}
}

// saved follows each save of a season. If another copy of the game has played it on, what is played here must
// neither replace that nor be a second try at it.
func (s *Session) saved(overtaken bool) {
	r := s.Run
	if r.savedTick, r.savedHealth, r.sinceSave = r.World.Tick, r.World.City.Health, 0; overtaken {
		r.Kept, r.Overtaken, r.Recorder.Run = false, true, newRunNumber()
		s.notify("Another copy of the game has played this season further, so that one counts. What you play here is not saved or ranked.")
	}
}

// Save stores the run as it stands in this tick: a season to be continued, the
// score of one that has been won, or the outcome of a round that is over.
func (s *Session) Save() {
	r := s.Run
	if r.World.Phase == sim.PhaseOver {
		s.End()
		return
	}
	s.shieldSeason()
	if r.noteAim(); r.Kept {
		s.saved(s.Store.SaveSeason(r.Recorder))
	}
	s.credit()
	if r.World.Won() && r.World.Score != r.scored {
		s.record()
	}
}

// CheckSeason finds out at once whether another copy of the game has played the season on, as it may have during a pause.
func (s *Session) CheckSeason() {
	if r := s.Run; r.Kept && s.Store.Overtaken(r.Recorder) {
		s.saved(true)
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
	over := r.World.Phase == sim.PhaseOver
	if over {
		s.CheckSeason()
	} else if r.Kept {
		s.saved(s.Store.SaveSeason(r.Recorder))
	}
	s.credit()
	if s.record(); r.Kept && over {
		s.Store.ClearSeason(r.Recorder)
	}
	if path := s.Launch.RecordFile; path != "" {
		if err := disk.Write(path, s.Recording()); err != nil {
			s.notify("The replay could not be written to {file}: {cause}.", text.Str("file", path), text.Cause(err))
		}
	}
}

// record puts the run among the scores, and a season in the history, in place of what was there of it before.
func (s *Session) record() {
	r, w := s.Run, s.Run.World
	complete := w.Phase == sim.PhaseOver || w.Won() || r.Endless()
	r.Rank = s.Store.Record(r.Recorder, s.Now(), complete && r.counts())
	r.scored = w.Score
	if r.counts() && w.Options.Mode == sim.ModeSeason && !w.Options.Daily && len(w.Days) > 0 {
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
