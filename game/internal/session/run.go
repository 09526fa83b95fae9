package session

import (
	"fmt"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/pilot"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

// Run is a round that is being played and recorded. A whole season is one.
type Run struct {
	*round.Round
	Pilot *pilot.Pilot // nil when a bot plays
	Kept  bool         // it is the season in the data folder

	Rank, Best int // once it has ended: its place in its table, and the best before it
	ended      bool
}

// Play starts a round of a mode, as the command line does. A season that is
// under way is continued; with a seed or a bot, it is left untouched instead.
func (s *Session) Play(mode sim.Mode) {
	o := s.Options(mode, false)
	if mode != sim.ModeSeason {
		s.Start(o, input.Mouse)
		return
	}
	switch saved := s.SavedSeason(); {
	case saved == nil:
		s.Start(o, input.Mouse)
	case s.Launch.Seed == nil && s.Launch.Bot == "":
		s.Continue(saved, input.Mouse)
	default:
		s.begin(o, false, input.Mouse)
	}
}

// SavedSeason returns the season under way as it is stored now, or nil.
func (s *Session) SavedSeason() *replay.Recorder { return s.Store.Season() }

// Start begins a round, aimed at first with the device in hand. A season takes the place of the saved one.
func (s *Session) Start(o sim.Options, inHand input.Device) {
	s.begin(o, o.Mode == sim.ModeSeason, inHand)
}

// Continue takes up the saved season.
func (s *Session) Continue(saved *replay.Recorder, inHand input.Device) { s.enter(saved, true, inHand) }

// Again begins another round like the one being played.
func (s *Session) Again(inHand input.Device) {
	was := s.Run.World.Options
	s.begin(s.Options(was.Mode, was.Daily), s.Run.Kept, inHand)
}

func (s *Session) begin(o sim.Options, kept bool, inHand input.Device) {
	w := sim.New(o, s.Rules)
	w.Tampered = s.CustomRules
	s.enter(replay.NewRecorder(w), kept, inHand)
	s.Save()
}

func (s *Session) enter(recorder *replay.Recorder, kept bool, inHand input.Device) {
	s.Leave()
	r := &Run{}
	if b, err := bot.New(s.Launch.Bot, recorder.World.Options.Seed); err == nil {
		r.Round, recorder.Bot = round.Recorded(recorder, b), s.Launch.Bot
	} else {
		r.Pilot, r.Kept = pilot.New(inHand), kept
		r.Pilot.Credit(recorder.World.Options.Aim, recorder.World.Tally.Popped) // a continued season's earlier days
		r.Round = round.Recorded(recorder, r.Pilot)
	}
	s.Run = r
}

// Choose makes a choice between days, and saves the season as it then stands.
func (s *Session) Choose(choice sim.Choice) {
	s.Run.Step(sim.Command{Choice: choice})
	s.Save()
}

// Save stores the run as it stands between days: a season to be continued, or the outcome of one that is over.
func (s *Session) Save() {
	switch r := s.Run; {
	case r.World.Phase == sim.PhaseOver:
		s.End()
	case r.Kept:
		r.noteAim()
		s.Store.SaveSeason(r.Recorder)
	}
}

// noteAim writes the aiming device into the options, which scores are ranked by.
func (r *Run) noteAim() {
	if r.Pilot != nil {
		r.World.Options.Aim = r.Pilot.Aim()
	}
}

// End stores the run's score and replay, once. The run stays, for its result to be shown.
func (s *Session) End() {
	r := s.Run
	if r.ended || r.World.Tick == 0 {
		return
	}
	r.ended = true
	r.noteAim()
	s.Store.Refresh()
	if scores := s.Store.Scores(save.TableOf(r.World.Options)); len(scores) > 0 {
		r.Best = scores[0].Points
	}
	r.Rank = s.Store.Record(r.Recorder, s.Now(), r.Pilot == nil)
	if r.Kept && r.World.Phase == sim.PhaseOver {
		s.Store.ClearSeason(r.World)
	}
	if path := s.Launch.RecordFile; path != "" {
		if err := replay.WriteFile(path, s.Recording()); err != nil {
			s.notices = append(s.notices, fmt.Sprintf("The replay could not be written to %s: %v.", path, err))
		}
	}
}

// Leave ends the run, if there is one, and lets go of it.
func (s *Session) Leave() {
	if s.Run != nil {
		s.End()
		s.Run = nil
	}
}

// Recording returns the replay of the round being played, or nil.
func (s *Session) Recording() []byte {
	if s.Run == nil {
		return nil
	}
	return s.Run.Recorder.Replay().Encode()
}
