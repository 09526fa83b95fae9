package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/look"
	"duskbloom/game/internal/view/scenery"
	"duskbloom/render/draw"
)

// bed is the state of what is drawn about one bed, so that nothing pops into being.
type bed struct {
	pins                     [len(pins)]eased
	tag, chime, alarm, guard eased
	chimeReach               float32    // kept while the chime fades
	gleam                    draw.Color // of its plant's light
	alive, ripe              eased      // the plant shines, and its fruit more
	lit, promise             eased      // dust is coming its way, or would; the hovered meteor's would raise the multiple
	yield                    sim.Yield  // of its plant in the last tick, for the count of its harvest
	creepers                 [2]eased   // from the weed to its left, and to its right
	charge                   int        // the step that was last sounded
	fed                      float32    // 1 when dust has just landed, then falling
}

func (v *View) observeGarden(w *sim.World) {
	for i := range w.Plants {
		p, b := &w.Plants[i], &v.beds[i]
		if b.alive.on = p.Alive(); b.alive.on {
			b.gleam = cast.Accent(p.Kind).Mix(gold, 0.4)
		}
		b.yield, b.guard.on = w.Appraise(p), p.State == sim.Ripe && fences[p.Kind.Traits().Behaviour] != nil
		b.ripe.on = p.State == sim.Ripe && p.Kind.Family() == sim.FamilyBenign
		v.voiceCharge(w, i)
		b.tag.on = p.Alive() && p.Dust > 1 && !w.Posted(p)
		if b.chime.on = p.Kind.Does(sim.Slow) && p.State == sim.Ripe; b.chime.on {
			b.chimeReach = w.Reach(p.Kind, p.Level).Float()
		}
		b.alarm.on = menaced(w, i) && p.Kind.Family() == sim.FamilyBenign
		for i, pin := range pins {
			b.pins[i].on = p.Present() && w.Chore(p) == pin.chore && pin.guards == onWatch(w, p)
		}
		for side, neighbour := range [...]int{i - 1, i + 1} {
			b.creepers[side].on = p.Alive() && p.Choked && weedAt(w, neighbour)
			if b.creepers[side].on && every(26, w, p.ID) {
				v.fire(effectSpores, site{at: crown(&w.Plants[neighbour], neighbour), to: crown(p, i)})
			}
		}
	}
	for i := range w.Dust {
		v.fire(effectStardust, site{at: point(w.Dust[i].Prev)})
	}
	if g := &w.Gardener; g.State == sim.Watering && g.Progress() > 0.15 {
		x, y := v.figures.Spout()
		v.fire(effectPour, site{at: vec{x, y}, to: above(root(v.watered), 4)})
	}
}

// onWatch reports whether a plant is a guard that a harvest would take from its work.
func onWatch(w *sim.World, p *sim.Plant) bool {
	return w.HasMeteors() && w.Chore(p) == sim.Harvesting && p.Kind.Role() == sim.RoleGuard
}

func weedAt(w *sim.World, bed int) bool {
	return bed >= 0 && bed < sim.Beds && w.Plants[bed].Kind.Does(sim.Choke) && w.Plants[bed].Alive()
}

func (v *View) advanceBeds(seconds float32) {
	for i := range v.beds {
		b := &v.beds[i]
		for i := range b.pins {
			b.pins[i].advance(seconds * 5)
		}
		b.guard.advance(seconds * 3)
		b.alarm.advance(seconds * 5)
		b.alive.advance(seconds * 0.7)
		b.ripe.advance(seconds * 0.7)
		b.tag.advance(seconds * 6)
		b.lit.advance(seconds * 8)
		b.promise.advance(seconds * 8)
		b.chime.advance(seconds * 2)
		b.creepers[0].advance(seconds * 1.6)
		b.creepers[1].advance(seconds * 1.6)
		drain(&b.fed, seconds*2.2)
	}
}

func (v *View) drawGarden(f *frame) {
	if !f.HasGarden() || v.NoGarden {
		return
	}
	for i := range v.beds {
		v.drawChime(f, i)
	}
	for i := range f.Beds {
		cast.Planter(f.world, f.World, i, v.clock)
	}
	v.drawBeams(f)
	v.drawGrasp(f)
	for i := range f.Plants {
		v.drawPlant(f, i)
	}
	for i := range v.beds {
		v.drawCreepers(f.world, i)
	}
	v.drawFurrows(f)
	v.drawGardener(f)
}

func (v *View) drawPlant(f *frame, bed int) {
	b, p := f.world, &f.Plants[bed]
	tint := gold.Fade(0.7 * v.beds[bed].fed)
	inReach := !v.NoSigns && f.Phase == sim.PhasePlaying && f.Gardener.Reach == bed
	if inReach {
		height := sim.RootY - cast.PlantTop(p)
		glow(b, above(root(bed), height/2), vec{68, height*0.55 + 30}, light(cream, 0.36+0.12*v.pulse(1.2)))
		glow(b, root(bed), vec{72, 17}, light(cream, 0.8))
	}
	if !v.NoSigns && (f.Gardener.Errand == bed || v.hover.Ground && v.hover.Bed == bed) {
		put(b, art.LightHoop, above(root(bed), -3), vec{1.7, 0.42}, 0, light(cream, 0.8))
	}
	mark := b.Mark()
	v.figures.Plant(b, bed, tint)
	if v.beds[bed].ripe.on && scenery.Gloom(f.hour) > 0 && !v.night.on {
		b.Since(mark).Glow() // ripe fruit keeps its colour as the garden darkens
	}
	if inReach {
		outline(b, mark, cream)
	}
}

// drawCreepers draws the runners with which weeds choke a bed's plant.
func (v *View) drawCreepers(b *draw.Batch, bed int) {
	for side, creeper := range v.beds[bed].creepers {
		towards := float32(1 - 2*side)
		from := root(bed).Sub(vec{towards * sim.BedWidth, 0})
		quad := b.Atlas.Pictures[art.MarkCreeper].Quad
		mark := b.Mark()
		b.Crop(art.MarkCreeper, quad, curve.Smooth(creeper.level), draw.White)
		b.Since(mark).Scale(0, 0, towards, 1+0.08*curve.Sin(v.clock*3+float32(bed))).Move(from.X(), from.Y())
	}
}

// drawChime shows the column of sky that a ripe driftbell slows.
func (v *View) drawChime(f *frame, bed int) {
	level := v.beds[bed].chime.level
	if level == 0 {
		return
	}
	ripples := 6 - 3*curve.If(v.Lean)
	foot, reach := above(root(bed), sim.PlantHeight), v.beds[bed].chimeReach
	height := foot.Y() - sim.SkyTop
	for i := range int(ripples) {
		t := curve.Fract(v.clock*0.08 + float32(i)/ripples + float32(bed)*0.37)
		size := reach / rippleReach * curve.Arrive(curve.Ramp(-0.06, 0.25, t))
		tilt := 0.06 * curve.Sin(v.clock+float32(i*2+bed))
		put(f.world, art.LightRipple, above(foot, t*height), vec{size, -1.6}, tilt, light(aqua, 0.33*level*min(1, 2*curve.Hump(t))))
	}
}

func (v *View) drawGardener(f *frame) {
	b, g := f.world, &f.Gardener
	x, _ := g.Lerp(f.phase)
	chest := vec{x, sim.FeetY - 55}
	charge := look.BuiltIn("booster").Accent.Color
	if g.Boosted {
		glow(b, chest, vec{60, 74}, light(charge, 0.4+0.2*v.pulse(1.5)))
	}
	v.figures.Gardener(b, g, x)
	if g.Boosted {
		for i := range 3 {
			angle := v.clock*3.2 + float32(i)*turn/3
			at := chest.Add(vec{48 * curve.Cos(angle), 14*curve.Sin(angle) + 10*curve.Cos(angle)})
			stamp(b, art.MarkBolt, at, 0.8+0.2*curve.Sin(angle), 0.2, charge.Fade(curve.Ramp(-0.8, -0.3, curve.Sin(angle))))
		}
	}
}

// drawDust draws each pinch of stardust on its way down.
func (v *View) drawDust(f *frame) {
	for i := range f.Dust {
		d := &f.Dust[i]
		at := v.place(&d.Body)
		link(f.world, at.Sub(point(d.Vel).Mul(9)), at.Add(point(d.Vel).Mul(2)), 13, light(gold, 0.8))
		glow(f.world, at, vec{30, 30}, light(gold, 0.8))
		stamp(f.world, art.BitStar, at, 1.9, v.clock*5, cream)
	}
}
