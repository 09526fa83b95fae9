package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
)

const furrowSeconds = 1.8

func (v *View) observeCreatures(w *sim.World) {
	for i := range w.Creatures {
		c := &w.Creatures[i]
		at := point(c.Pos)
		switch {
		case c.Kind.Does(sim.Abduct) && c.State == sim.Feeding && c.Bed != sim.NoBed && every(3, w, c.ID):
			v.fire(effectLift, site{at: crown(&w.Plants[c.Bed], c.Bed), to: above(at, -16), colour: aqua})
		case c.Kind.Does(sim.Pollinate) && c.CargoDust > 0 && every(6, w, c.ID):
			v.fire(effectStardust, site{at: above(at, -14)})
		case c.Kind.Does(sim.Burrow) && c.Pos.X != c.Prev.X && every(5, w, c.ID):
			v.furrows.add(at.Add(vec{v.jitter(4), v.jitter(3)}), 0, furrowSeconds)
		case c.Kind.Does(sim.Burrow) && c.State == sim.Feeding && every(18, w, c.ID):
			v.fire(effectSoil, site{at: at})
		}
	}
}

// drawFurrows shows the earth that burrowers have turned.
func (v *View) drawFurrows(f *frame) {
	for i := range v.furrows {
		furrow := &v.furrows[i]
		size := 1.3 * curve.Overshoot(curve.Ramp(0, 0.2, furrow.age)) * (1 - curve.Ease(0.4, 1, furrow.progress()))
		put(f.world, art.BitClod, furrow.it, vec{size * 1.3, size * 0.8}, 0.4*curve.Sin(furrow.it.X()), loam)
	}
}

// drawBeams draws the UFOs' lights: a searching one, and the beam that lifts a fruit.
func (v *View) drawBeams(f *frame) {
	for i := range f.Creatures {
		c := &f.Creatures[i]
		if !c.Kind.Does(sim.Abduct) {
			continue
		}
		at := v.place(&c.Body)
		switch {
		case c.State == sim.Feeding && c.Bed != sim.NoBed:
			v.drawTractor(f, c.Bed, at, 130, curve.Arrive(curve.Ramp(0, 0.3, c.Since.Seconds())))
		case c.State == sim.Hunting, c.State == sim.Roaming:
			put(f.world, art.LightBeam, at, vec{1, 1.1}, 0.4*curve.Sin(v.clock*2.4), light(aqua, 0.45*curve.Ramp(0, 0.3, c.Since.Seconds())))
		}
	}
}

// drawTractor draws a beam of some width that has come a share of the way down to a bed's plant.
func (v *View) drawTractor(f *frame, bed int, at vec, width, share float32) {
	way := above(crown(&f.Plants[bed], bed), -70).Sub(at).Mul(share)
	put(f.world, art.LightBeam, at, vec{width / beamWidth, way.Len() / beamLength}, heading(way)-turn/4, light(aqua, 0.9))
	for i := range 4 {
		t := 1 - curve.Fract(v.clock*0.9+float32(i)/4)
		hoop := width * curve.Lerp(0.15, 0.45, t) / hoopRadius
		put(f.world, art.LightHoop, at.Add(way.Mul(t)), vec{hoop, hoop * 0.26}, 0, light(aqua, curve.Hump(t)))
	}
}

// harmless picks the creatures that pass behind the signs. The others are threats, and pass in front.
const harmless = true

func (v *View) drawCreatures(f *frame, friends bool) {
	for i := range f.Creatures {
		c := &f.Creatures[i]
		if c.Kind.Traits().Harmless != friends {
			continue
		}
		at := v.place(&c.Body)
		if !c.Kind.Does(sim.Burrow) {
			glow(f.world, at, vec{54, 36}, light(cast.Accent(c.Kind), 0.3))
		}
		v.figures.Creature(f.world, c, at.X(), at.Y(), v.tint(c.ID))
	}
}

// menaced reports whether a thief, a grazer, a seeker or a boss is after a bed's plant.
func menaced(w *sim.World, bed int) bool {
	after := func(state sim.State, goal int) bool {
		return goal == bed && (state == sim.Hunting || state == sim.Feeding)
	}
	for i := range w.Creatures {
		if c := &w.Creatures[i]; !c.Kind.Traits().Harmless && after(c.State, c.Bed) {
			return true
		}
	}
	for i := range w.Plants {
		if eater := &w.Plants[i]; eater.Kind.Does(sim.Graze) && eater.Alive() && eater.Target != 0 && eater.Target == w.Plants[bed].ID {
			return true
		}
	}
	for i := range w.Meteors {
		if m := &w.Meteors[i]; after(m.State, m.Bed) {
			return true
		}
	}
	return false
}
