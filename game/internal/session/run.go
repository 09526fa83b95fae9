package session

import (
	"math/rand/v2"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/pilot"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/input"
)

// Run is a round that is being played and recorded. A whole season is one.
type Run struct {
	*round.Round
	Pilot *pilot.Pilot // nil when a bot plays
	Kept  bool         // it is the season or the daily in the data folder
	// Overtaken says that another copy of the game has played the season on, so that this one no longer counts.
	Overtaken bool

	Par progress.Par

	Rank, Best int // once it is won or has ended: its place in its table, and the best of the other runs there

	beganTampered bool
	scored        int // the points that it was last recorded with
	ended         bool
	savedTick     int
	savedHealth   int
	sinceSave     float32 // seconds of play
}

// Endless reports whether only the player can end the round, since there is no clock and the city cannot fall.
func (r *Run) Endless() bool {
	o := r.World.Options
	return o.Mode == sim.ModeMeteors && o.Unfallable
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

// TakeUp continues the saved season if it is the one that a code names, and reports whether it was.
func (s *Session) TakeUp(code progress.Code) bool {
	saved := s.SavedSeason()
	if saved == nil || s.Launch.Bot != "" || !saved.World.Options.Chosen {
		return false
	}
	stamp(saved.World)
	if o := saved.World.Options; o != code.Options(o) {
		return false
	}
	s.Continue(saved, input.Mouse)
	return true
}

// stamp names a season's pool and town in its options, from which its code is made.
func stamp(w *sim.World) {
	if o := &w.Options; o.Gardener != "" && o.Stock.Generation == 0 {
		o.Stock = progress.StockOf(w.Rules)
	}
	if w.Town() != nil {
		w.Options.Town = w.Town().Name
	}
}

// SavedSeason returns the season under way as it is stored now, or nil. It takes back a [Session.GiveUp].
func (s *Session) SavedSeason() *replay.Recorder {
	s.givingUp = nil
	saved := s.Store.Season()
	if saved != nil {
		s.noteSeason(saved.World.Options)
	}
	return saved
}

// SavedDaily is [Session.SavedSeason] for the daily, which may be of an earlier date.
func (s *Session) SavedDaily() *replay.Recorder {
	s.givingUp = nil
	return s.Store.Daily()
}

// GiveUp lets a new season take the place of a saved one. The player must have
// been asked. Nothing is lost until the new one has begun.
func (s *Session) GiveUp(saved *replay.Recorder) { s.givingUp = saved }

// Start begins a round, aimed at first with the device in hand. A saved season that
// has not been given up waits until a new one is over.
func (s *Session) Start(o sim.Options, inHand input.Device) {
	s.begin(o, o.Mode == sim.ModeSeason, inHand)
}

// Continue takes up the saved season, in the very tick in which it was left.
func (s *Session) Continue(saved *replay.Recorder, inHand input.Device) {
	s.enter(saved, true, inHand)
	o := saved.World.Options
	if o.Daily {
		return
	}
	if town := s.Launch.Town; town != "" && town != o.Town {
		s.notify("The saved season keeps its town. --town applies to a new one.")
	}
	if d := s.Launch.Difficulty; d != nil && *d != o.Difficulty {
		s.notify("The saved season goes on at {difficulty:lower}, as it began. --difficulty {flag} applies to a new one.",
			text.Msg("difficulty", describe.Difficulties[o.Difficulty]), text.Str("flag", d.String()))
	}
	if l := s.Launch; l.Gardener != "" && l.Gardener != o.Gardener || l.Rung != 0 && l.Rung != o.Rung {
		s.notify("The saved season keeps its gardener and rung. --gardener and --rung apply to a new one.")
	}
	switch {
	case s.CustomRules:
		s.notify("The saved season goes on by the numbers that it began with. --rules applies to a new one, or once the file is saved.")
	case o.Edition == s.Rules.Edition && o.Stock.Packs != o.Under(s.Rules).Stock.Packs:
		s.notify("The saved season goes on by the rules that it began with. The packs that are on now apply to a new one.")
	case o.Edition != s.Rules.Edition:
		s.notify("The saved season goes on by edition {old} of the rules, as it began. A new one is played by edition {new}.",
			text.Int("old", int(o.Edition)), text.Int("new", int(s.Rules.Edition)))
	}
}

// Again begins a round in place of the one being played, which is given up. With a seed from the
// command line, a saved season that was left untouched stays so.
func (s *Session) Again(o sim.Options, inHand input.Device) {
	was := s.Run
	if s.End(); was.Kept {
		s.GiveUp(was.Recorder)
	}
	s.begin(o, was.Kept || o.Mode == sim.ModeSeason && (s.Launch.Seed == nil || o.Daily), inHand)
}

func (s *Session) begin(o sim.Options, kept bool, inHand input.Device) {
	s.Leave()
	if s.Store.Refresh(); o.Daily {
		_, tried := s.Store.FirstTry(o.Seed)
		o.Chosen = tried || s.Launch.Bot != ""
	}
	w := sim.New(o, s.RulesFor(o))
	w.Tampered = s.CustomRules
	recorder := replay.NewRecorder(w)
	recorder.Run = newRunNumber()
	if s.enter(recorder, kept, inHand); s.Run.Kept && s.givingUp != nil && s.givingUp.World.Options.Daily == o.Daily {
		s.Store.GiveUpSeason(s.givingUp)
	}
	s.givingUp = nil
	if o.Daily && !o.Chosen { // the try is spent, however the program ends
		s.Store.Record(recorder, s.Now(), false)
	}
	s.Save()
}

// newRunNumber stays within what any reader of JSON holds exactly.
func newRunNumber() uint64 { return 1 + rand.Uint64N(1<<52-1) }

func (s *Session) enter(recorder *replay.Recorder, kept bool, inHand input.Device) {
	s.Leave()
	w := recorder.World
	stamp(w)
	s.noteSeason(w.Options)
	r := &Run{beganTampered: w.Tampered, savedTick: w.Tick, savedHealth: w.City.Health}
	if b, err := bot.New(s.Launch.Bot, w.Options.Seed); err == nil {
		r.Round, recorder.Bot = round.Recorded(recorder, b), s.Launch.Bot
	} else {
		r.Pilot, r.Kept = pilot.New(inHand), kept
		if r.Pilot.Pops = recorder.Pops; r.Pilot.Pops == (pilot.Pops{}) { // the first release kept only the leading device
			r.Pilot.Pops[w.Options.Aim] = w.Tally.Popped
		}
		r.Round = round.Recorded(recorder, r.Pilot)
	}
	r.Par = progress.ParOf(w.Options, w.Rules)
	r.View.MedalScores = r.Par
	s.Run = r
}

// Choose makes a choice between days, and saves the season as it then stands.
func (s *Session) Choose(choice sim.Command) {
	s.Run.Step(choice)
	s.Save()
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
