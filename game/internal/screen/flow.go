package screen

import (
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/sim"
)

// Play starts the game on a round of a mode.
func Play(d *Director, mode sim.Mode) {
	d.session.Play(mode)
	follow(d)
}

// PlayCode starts the game on the season that a code names: at the choice of a packet, or else straight in
// play with the first. If that season is the saved one it goes on, and any other waits its turn.
func PlayCode(d *Director, code progress.Code, choosePacket bool) {
	switch {
	case d.session.TakeUp(code):
		follow(d)
	case choosePacket:
		toMenu(d)
		offerPackets(d, d.session.Coded(code), begin)
	default:
		begin(d, d.session.Coded(code))
	}
}

// start begins a round with the present options.
func start(d *Director, mode sim.Mode, daily bool) {
	offerGardeners(d, d.session.Options(mode, daily), begin)
}

func begin(d *Director, o sim.Options) {
	d.session.Start(o, d.ui.Device())
	follow(d)
}

// restart begins the round that is being played afresh, with the same gardener and rung.
func restart(d *Director) { offerPackets(d, d.session.Rematch(), beginAgain) }

// playAgain follows a round with another of its kind. After a season, there may be a new gardener or rung to choose.
func playAgain(d *Director) {
	if o := d.session.Rematch(); o.Chosen {
		offerPackets(d, o, beginAgain)
	} else {
		offerGardeners(d, o, beginAgain)
	}
}

func beginAgain(d *Director, o sim.Options) {
	d.session.Again(o, d.ui.Device())
	follow(d)
}

// choose makes a choice between days, and moves on if that ends the night.
func choose(d *Director, choice sim.Command) {
	w := d.session.Run.World
	was := w.Phase
	if d.session.Choose(choice); w.Phase != was {
		follow(d)
	}
}

// follow shows the screen for the phase that the run is in.
func follow(d *Director) {
	r := d.session.Run
	switch r.World.Phase {
	case sim.PhasePlaying:
		p := &play{}
		if d.show(p, r.Round); r.World.Clock > 0 && r.Pilot != nil { // a season that was left in mid-day
			p.hold(d)
		}
	case sim.PhaseShop:
		if r.World.Market.Open() {
			d.show(newMarket(d), r.Round)
		} else {
			d.show(newShop(r.World), r.Round)
		}
	case sim.PhaseWon:
		d.show(newEnding(d.session), r.Round)
	case sim.PhaseOver:
		d.session.End()
		d.show(newGameOver(d.session), r.Round)
	}
}
