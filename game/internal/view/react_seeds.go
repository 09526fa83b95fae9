package view

import (
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/sounds"
	"duskbloom/game/internal/view/cast"
)

// voiceCharge sounds each step by which a plant's charge rises.
func (v *View) voiceCharge(w *sim.World, bed int) {
	p, was := &w.Plants[bed], v.beds[bed].charge
	step := cast.ChargeStep(w.Charged(p))
	cue := sounds.Charge
	if sounds.Has(p.Kind.String(), sounds.RipeCharge) {
		if cue = sounds.RipeCharge; p.State != sim.Ripe {
			step = 0
		}
	}
	if v.beds[bed].charge = step; step > was && w.Clock > 1 {
		v.playStep(soundOf(p.Kind, cue), root(bed), step-1)
	}
}

func (v *View) onCharge(w *sim.World, e *sim.Event) {
	rod := crown(&w.Plants[e.Bed], e.Bed)
	v.fire(effectCharge, site{at: above(rod, 150), to: rod})
}

func (v *View) onDrip(_ *sim.World, e *sim.Event) {
	v.fire(effectRain, site{at: point(e.Pos), to: above(point(e.To), 20)})
	v.cue(e.Kind, sounds.Drip, point(e.Pos))
}

// onCatch draws the dust to the starcatcher, and from there to the crop.
func (v *View) onCatch(w *sim.World, e *sim.Event) {
	web := crown(&w.Plants[e.Count], e.Count)
	v.fire(effectCatch, site{at: point(e.Pos), to: web})
	v.fire(effectCatch, site{at: web, to: point(e.To)})
	v.cue(e.Kind, sounds.Catch, web)
}
