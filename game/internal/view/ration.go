package view

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/render/draw"
)

// lateInTheDay is the share of it from which the HUD says what hunger would cost.
const lateInTheDay = 0.66

var rationIcon = vec{goalBar.X - 24, hudY - 8}

// ration is the day's harvest as it fills its bar.
type ration struct {
	harvest counter
	due     int
	met     bool    // and the fruit that met it is still in the air
	coached bool    // a prompt says so already
	cheer   float32 // 1 as that lands, then falling
}

// looming returns the health that hunger would cost if night fell now, once it is late enough to matter.
func looming(w *sim.World) int {
	if w.Phase != sim.PhasePlaying || w.DayProgress() < lateInTheDay {
		return 0
	}
	return w.Shortfall()
}

func (v *View) onRationMet(w *sim.World, _ *sim.Event) {
	v.hud.ration.met, v.hud.ration.coached = true, w.Options.Mode == sim.ModeTutorial
}

func (v *View) advanceRation(seconds float32, inFlight int) {
	r := &v.hud.ration
	r.harvest.advance(seconds, inFlight)
	drain(&r.cheer, seconds)
	if !r.met || r.harvest.value() < r.due && inFlight > 0 {
		return
	}
	r.met, r.cheer = false, 1
	for i := range 3 {
		v.fire(effectFirework, site{at: vec{goalBar.X + goalBar.W*float32(i)/2, hudY - v.hud.spare}, colour: gold})
	}
	for district := range sim.Beds {
		v.fire(effectRipen, site{at: vec{root(district).X(), sim.ImpactY - 30}, colour: gold})
	}
	v.play(audio.RationMet, middle)
	if v.signs.on && !r.coached {
		v.remark(v.headline().message("The city is fed!").line().message("From now on, harvests mend it"), mint)
	}
}

// drawRation shows the harvest against what is due. Stripes run on as far as the ripe fruit would take it.
func (v *View) drawRation(b *draw.Batch, w *sim.World) {
	r := &v.hud.ration
	shown, standing := r.harvest.value(), w.Today.Harvest
	for bed := range w.Plants {
		if p := &w.Plants[bed]; w.Chore(p) == sim.Harvesting {
			standing += w.Worth(p)
		}
	}
	share := func(points int) float32 { return curve.Unit(float32(points) / float32(r.due)) }
	fed, colour := shown >= r.due, amber
	if fed {
		colour = gold
	}
	x, y := goalBar.Centre()
	mark := b.Mark()
	inside := trough(b, goalBar, rim.Mix(gold, curve.If(fed)).Mix(warning, curve.If(looming(w) > 0)*v.pulse(1.2)))
	hatch(b, inside, share(shown), share(standing), gold.Fade(0.6))
	b.Crop(art.MarkBar, inside, share(shown), colour.Mix(draw.White, max(r.cheer, 0.5*v.hud.bump)))
	stamp(b, art.IconRation, rationIcon, 0.9+0.3*curve.Hump(v.hud.bump*v.hud.bump), 0, draw.White)

	var buffer lineBuffer
	if from, to := inside.W*share(shown), inside.W*share(standing); to-from > 48 {
		b.Text(text.Format("{#fruit}ripe"), inside.X+(from+to)/2, y-1, lettering(smallText, cream, draw.Centre))
	}
	status, colour := text.Message("Ration {harvest} / {due}"), cream
	if fed {
		status, colour = "Fed! {harvest} / {due}", mint
		stamp(b, art.IconTick, vec{goalBar.X + goalBar.W, y}, 0.8+r.cheer, 0, draw.White)
	}
	line := words(buffer[:0]).message(status, amount("harvest", shown), amount("due", r.due))
	v.write(b, line, vec{x, captionY}, goalBar.W, lettering(smallText, colour, draw.Centre))
	swell := 1 + 0.15*curve.Hump(r.cheer*r.cheer*r.cheer)
	b.Since(mark).Scale(x, y, swell, swell)
}
