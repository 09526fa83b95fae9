package screen

import (
	"fmt"
	"math/rand/v2"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/pilot"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/sim"
)

// longRun is how much play is worth a question before it is thrown away.
const longRun = 20 * sim.Second

// session is a game that is being played, from its first tick until it is stored.
type session struct {
	*round.Round
	pilot *pilot.Pilot // nil when a bot plays
	kept  bool         // it is the season in the data folder
	ended bool

	rank, best int // once it has ended: its place in its table, and the best before it
}

// Play starts a round of a mode, as the command line does. A season that is
// under way is continued; with a seed or a bot, it is left untouched instead.
func (d *Director) Play(mode sim.Mode) {
	if mode != sim.ModeSeason {
		d.start(mode, false)
		return
	}
	switch saved := d.store.Season(d.Rules); {
	case saved == nil:
		d.start(mode, false)
	case d.launch.Seed == nil && d.launch.Bot == "":
		d.enter(saved, true)
	default:
		d.begin(d.options(mode, false), false)
	}
}

// start begins a round with the present options. A season takes the place of the saved one.
func (d *Director) start(mode sim.Mode, daily bool) {
	d.begin(d.options(mode, daily), mode == sim.ModeSeason)
}

// again begins another round like the one being played.
func (d *Director) again() {
	was := d.session.World.Options
	d.begin(d.options(was.Mode, was.Daily), d.session.kept)
}

func (d *Director) options(mode sim.Mode, daily bool) sim.Options {
	o := d.settings.Options(mode, uint64(rand.Uint32()))
	switch {
	case daily:
		year, month, day := d.now().UTC().Date()
		o.Seed, o.Daily = sim.DailySeed(year, int(month), day), true
	case d.launch.Seed != nil:
		o.Seed = *d.launch.Seed
	}
	o.Difficulty = d.difficulty()
	return o
}

func (d *Director) difficulty() sim.Difficulty {
	if d.launch.Difficulty != nil {
		return *d.launch.Difficulty
	}
	return d.settings.Difficulty
}

func (d *Director) begin(o sim.Options, kept bool) {
	w := sim.New(o, d.Rules)
	w.Tampered = d.CustomRules
	d.enter(replay.NewRecorder(w), kept)
	d.saveSeason()
}

func (d *Director) enter(recorder *replay.Recorder, kept bool) {
	d.leaveSession()
	s := &session{}
	if b, err := bot.New(d.launch.Bot, recorder.World.Options.Seed); err == nil {
		s.Round, recorder.Bot = round.Recorded(recorder, b), d.launch.Bot
	} else {
		s.pilot, s.kept = pilot.New(d.ui.Device()), kept
		s.pilot.Credit(recorder.World.Options.Aim, recorder.World.Tally.Popped) // a continued season's earlier days
		s.Round = round.Recorded(recorder, s.pilot)
	}
	d.session = s
	d.follow()
}

// follow shows the screen for the phase that the session's world is in.
func (d *Director) follow() {
	s := d.session
	switch s.World.Phase {
	case sim.PhasePlaying:
		d.show(&play{}, s.Round)
	case sim.PhaseShop:
		d.show(newShop(s.World), s.Round)
	case sim.PhaseWon:
		d.show(&ending{}, s.Round)
	case sim.PhaseOver:
		d.endSession()
		d.show(newGameOver(s), s.Round)
	}
}

// choose makes a choice between days, and saves the season as it then stands.
func (d *Director) choose(choice sim.Choice) {
	was := d.session.World.Phase
	d.session.Step(sim.Command{Choice: choice})
	d.saveSeason()
	if d.session.World.Phase != was {
		d.follow()
	}
}

func (d *Director) saveSeason() {
	if s := d.session; s.kept && s.World.Phase != sim.PhaseOver {
		s.noteAim()
		d.store.SaveSeason(s.Recorder)
	}
}

// noteAim writes the aiming device into the options, which scores are ranked by.
func (s *session) noteAim() {
	if s.pilot != nil {
		s.World.Options.Aim = s.pilot.Aim()
	}
}

// endSession stores the score and the replay, once.
func (d *Director) endSession() {
	s := d.session
	if s.ended || s.World.Tick == 0 {
		return
	}
	s.ended = true
	s.noteAim()
	d.store.Refresh()
	if scores := d.store.Scores(save.TableOf(s.World.Options)); len(scores) > 0 {
		s.best = scores[0].Points
	}
	s.rank = d.store.Record(s.Recorder, d.now(), s.pilot == nil)
	if s.kept && s.World.Phase == sim.PhaseOver {
		d.store.ClearSeason(s.World)
	}
	if path := d.launch.RecordFile; path != "" {
		if err := replay.WriteFile(path, d.Recording()); err != nil {
			d.Notices.Add(fmt.Sprintf("The replay could not be written to %s: %v.", path, err))
		}
	}
}

func (d *Director) leaveSession() {
	if d.session != nil {
		d.endSession()
		d.session = nil
	}
}

// Recording returns the replay of the round being played, or nil.
func (d *Director) Recording() []byte {
	if d.session == nil {
		return nil
	}
	return d.session.Recorder.Replay().Encode()
}
