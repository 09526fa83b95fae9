package screen

import "duskbloom/game/internal/sim"

// Play starts the game on a round of a mode.
func Play(d *Director, mode sim.Mode) {
	d.session.Play(mode)
	follow(d)
}

// start begins a round with the present options.
func start(d *Director, mode sim.Mode, daily bool) {
	offerPackets(d, d.session.Options(mode, daily), func(d *Director, o sim.Options) {
		d.session.Start(o, d.ui.Device())
		follow(d)
	})
}

// playAgain begins another round like the one being played.
func playAgain(d *Director) {
	was := d.session.Run.World.Options
	offerPackets(d, d.session.Options(was.Mode, was.Daily), func(d *Director, o sim.Options) {
		d.session.Again(o, d.ui.Device())
		follow(d)
	})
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
		d.show(&ending{}, r.Round)
	case sim.PhaseOver:
		d.session.End()
		d.show(newGameOver(r.World), r.Round)
	}
}
