package screen

import (
	"duskbloom/game/internal/night"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// opening is the choice of a packet, with which a season begins.
type opening struct {
	plain
	*night.Opening
	options sim.Options
	begin   func(*Director, sim.Options)
}

// offerPackets calls begin with the options, once the player has added an opening to them if there is one to choose.
func offerPackets(d *Director, o sim.Options, begin func(*Director, sim.Options)) {
	rules := d.session.RulesFor(o)
	o = o.Under(rules)
	if o.Gardener == "" || d.session.Launch.Bot != "" {
		begin(d, o)
		return
	}
	eve := round.New(sim.New(o, rules), nil) // the season's own land, by night
	eve.World.Phase, eve.World.Events, eve.View.NoGarden = sim.PhaseShop, nil, true
	eve.View.Observe(eve.World)
	d.openOver(&opening{Opening: night.NewOpening(o, rules), options: o, begin: begin}, eve)
}

func (*opening) name() string { return "opening" }

func (o *opening) update(d *Director) {
	var taken bool
	o.options.Opening, taken = o.Update(d.ui, d.seconds)
	if backButton(d, 130, 690) {
		d.back()
	} else if taken {
		o.begin(d, o.options)
	}
}

func (o *opening) draw(_ *Director, b *draw.Batch) { o.Draw(b) }
