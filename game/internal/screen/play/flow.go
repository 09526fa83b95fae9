// Package play is the screens of a round, from the choice of a gardener through its days and nights to its end.
package play

import (
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/speech"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// Mode starts the game on a round of a mode.
func Mode(d *screen.Director, mode sim.Mode) {
	d.Session.Play(mode)
	ShowPhase(d)
}

// Code starts the game on the season that a code names: at the choice of a packet, or else straight in
// play with the first. If that season is the saved one it goes on, and any other waits its turn.
func Code(d *screen.Director, code progress.Code, choosePacket bool) {
	switch {
	case d.Session.TakeUp(code):
		ShowPhase(d)
	case choosePacket:
		d.Routes.Menu(d)
		offerPackets(d, d.Session.Coded(code), Begin)
	default:
		Begin(d, d.Session.Coded(code))
	}
}

// Choose begins a round with the present options.
func Choose(d *screen.Director, mode sim.Mode, daily bool) {
	OfferGardeners(d, d.Session.Options(mode, daily), Begin)
}

// Begin starts a round with these options, and asks nothing more.
func Begin(d *screen.Director, o sim.Options) {
	d.Session.Start(o, d.UI.Device())
	ShowPhase(d)
}

// restart begins the round that is being played afresh, with the same gardener, town and rung.
func restart(d *screen.Director) { offerPackets(d, d.Session.Restarted(), beginAgain) }

// playAgain follows a round with another of its kind. After a season, there may be a new gardener or rung to choose.
func playAgain(d *screen.Director) {
	if o := d.Session.Rematch(); o.Chosen {
		offerPackets(d, o, beginAgain)
	} else {
		OfferGardeners(d, o, beginAgain)
	}
}

func beginAgain(d *screen.Director, o sim.Options) {
	d.Session.Again(o, d.UI.Device())
	ShowPhase(d)
}

// choose makes a choice between days, and moves on if that ends the night.
func choose(d *screen.Director, choice sim.Command) {
	w := d.Session.Run.World
	was := w.Phase
	if d.Session.Choose(choice); w.Phase != was {
		ShowPhase(d)
	}
}

// ShowPhase shows the screen for the phase that the run is in.
func ShowPhase(d *screen.Director) {
	r := d.Session.Run
	switch r.World.Phase {
	case sim.PhasePlaying:
		p := &play{}
		if d.Show(p, r.Round); r.World.Clock > 0 && r.Pilot != nil { // a season that was left in mid-day
			p.hold(d)
		}
	case sim.PhaseShop:
		if r.World.Market.Open() {
			d.Show(newMarket(d), r.Round)
			if r.World.Level() != nil {
				speech.Open(d, r.World.LevelDay().Night.Talk)
			}
		} else {
			d.Show(NewShop(r.World), r.Round)
		}
	case sim.PhaseWon:
		if r.World.Options.Daily { // which has no endless days
			choose(d, sim.Command{Choice: sim.ChooseRetire})
		} else {
			d.Show(newEnding(d.Session), r.Round)
		}
	case sim.PhaseOver:
		if d.Session.End(); r.World.Options.Mode == sim.ModeJourney {
			d.Routes.LevelOver(d)
		} else {
			d.Show(newGameOver(d.Session), r.Round)
		}
	}
}

// AskForCode begins the season that a code names, asking first if that would replace one.
func AskForCode(d *screen.Director, code progress.Code) {
	if err := d.Session.Packs.Playable(code); err != nil {
		d.Notices.Add(text.Format("That season cannot be played now: {cause}.", text.Cause(err)))
		return
	}
	fresh := func(d *screen.Director) { offerPackets(d, d.Session.Coded(code), Begin) }
	saved := d.Session.SavedSeason()
	if saved == nil {
		fresh(d)
		return
	}
	AskToReplace(d, saved, screen.Answer{Label: "{#the season under way}Keep it"}, fresh)
}

// AskToReplace asks before a new season takes the place of the saved one.
func AskToReplace(d *screen.Director, saved *replay.Recorder, keep screen.Answer, fresh func(*screen.Director)) {
	w := saved.World
	screen.Ask(d, "A season is under way", text.Sentences(SavedPlace(w), text.Format("A new season would replace it.")),
		keep, screen.Answer{Label: "New season", Do: func(d *screen.Director) { d.Session.GiveUp(saved); fresh(d) }})
}

// SavedPlace says where a saved season stands.
func SavedPlace(w *sim.World) string {
	where := text.Plural{"You are on night {day} with {count} point.", "You are on night {day} with {count} points."}
	if w.Phase == sim.PhasePlaying {
		where = text.Plural{"You are on day {day} with {count} point.", "You are on day {day} with {count} points."}
	}
	return where.Format(w.Score, text.Int("day", w.Day))
}
