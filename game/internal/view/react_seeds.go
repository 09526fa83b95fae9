package view

import (
	"duskbloom/audio"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
)

// voiceCharge sounds each step by which a plant's charge rises. A lantern is dark, and so silent, until it is ripe.
func (v *View) voiceCharge(w *sim.World, bed int) {
	p, was := &w.Plants[bed], v.beds[bed].charge
	step := cast.ChargeStep(w.Charged(p))
	if p.Kind.String() == "lanternvine" && p.State != sim.Ripe {
		step = 0
	}
	if v.beds[bed].charge = step; step > was && w.Clock > 1 {
		v.playStep(voices[p.Kind.String()].charge, root(bed), step-1)
	}
}

func (v *View) onCharge(w *sim.World, e *sim.Event) {
	rod := crown(&w.Plants[e.Bed], e.Bed)
	v.fire(effectCharge, site{at: above(rod, 150), to: rod})
}

func (v *View) onDrip(_ *sim.World, e *sim.Event) {
	v.fire(effectRain, site{at: point(e.Pos), to: above(point(e.To), 20)})
	v.play(audio.DewcapDrip, point(e.Pos))
}

// onCatch draws the dust to the starcatcher, and from there to the crop.
func (v *View) onCatch(w *sim.World, e *sim.Event) {
	web := crown(&w.Plants[e.Count], e.Count)
	v.fire(effectCatch, site{at: point(e.Pos), to: web})
	v.fire(effectCatch, site{at: web, to: point(e.To)})
	v.play(audio.StarcatcherCatch, web)
}
