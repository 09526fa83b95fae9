package play

import (
	"duskbloom/game/internal/night"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

// opening is the choice of a packet, with which a season begins.
type opening struct {
	screen.Base
	packets *night.Opening
	options sim.Options
	begin   func(*screen.Director, sim.Options)
	eased   bool // the player is told that the game has chosen easy
}

// offerPackets calls begin with the options, once the player has added an opening to them if there is one to choose.
func offerPackets(d *screen.Director, o sim.Options, begin func(*screen.Director, sim.Options)) {
	rules := d.Session.RulesFor(o)
	o = o.Under(rules)
	if o.Gardener == "" || d.Session.Launch.Bot != "" {
		begin(d, o)
		return
	}
	eve := round.Asleep(sim.New(o, rules))
	d.OpenOver(&opening{packets: night.NewOpening(o, rules), options: o, begin: begin, eased: d.Session.Eased() && o.Difficulty == sim.Easy}, eve)
}

func (*opening) Name() string { return "opening" }

func (*opening) Reload(*screen.Director) bool { return false }

func (o *opening) Reword(d *screen.Director) {
	o.packets.Read(o.options, d.Session.RulesFor(o.options))
}

func (o *opening) Update(d *screen.Director) {
	var taken bool
	o.options.Opening, taken = o.packets.Update(d.UI, d.Seconds)
	if screen.BackButton(d, 130, 690) {
		d.Back()
	} else if taken {
		o.begin(d, o.options)
	}
}

func (o *opening) Draw(_ *screen.Director, b *draw.Batch) {
	if o.packets.Draw(b); o.eased {
		ui.Fit(b, text.Format("This season is on easy. You can change that in Options."), screen.Middle, 698, 760, ui.Sized(ui.Caption, 18))
	}
}
