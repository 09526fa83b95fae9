package scenery

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// A storey stands while its district's ruin is no more than this.
var standsUpTo = [storeys]float32{foot: 1, waist: 0.65, crown: 0.25}

const (
	fallSeconds = 0.7
	riseSeconds = 1.2
	// A storey that has risen stays in the moving layer this long, until the cached one has caught up.
	settleSeconds = 0.4
)

// deserted is mixed into the walls of a district that has been left.
var deserted = draw.Hex(0x0C0A1C).Fade(0.9)

// district is how one district is shown, trailing the rules a little.
type district struct {
	ruin    float32
	built   [storeys]float32 // from 0, gone, to 1, standing
	moving  [storeys]float32 // seconds left in the moving layer
	gone    float32          // from 0 to 1 as its people row away
	falling bool             // it was last hurt rather than mended
}

func (d *district) approach(ruin, dt float32) {
	if ruin != d.ruin {
		d.falling = ruin > d.ruin
	}
	d.ruin = towards(d.ruin, ruin, dt*2.5)
	for i, was := range d.built {
		switch {
		case ruin > standsUpTo[i]:
			d.built[i] = towards(d.built[i], 0, dt/fallSeconds)
		case i == foot || d.built[i-1] == 1:
			d.built[i] = towards(d.built[i], 1, dt/riseSeconds)
		}
		if d.built[i] != was {
			d.moving[i] = settleSeconds
		}
		d.moving[i] = max(d.moving[i]-dt, 0)
	}
}

// power is how much of the district's lighting works.
func (d *district) power() float32 { return (1 - curve.Ease(0, 0.7, d.ruin)) * d.home() }

// home falls from 1 to 0 as its people shut their doors behind them.
func (d *district) home() float32 { return curve.Ease(0.16, 0, d.gone) }

// whole is 1 while its crown stands.
func (d *district) whole() float32 { return curve.Ease(0.9, 1, d.built[crown]) }

// busy is 1 while it is whole and lived in.
func (d *district) busy() float32 { return d.whole() * d.home() }

// fire is how hard the district burns.
func (d *district) fire() float32 { return curve.Ease(0.8, 1, d.ruin) }

// top returns the highest storey that stands whole.
func (d *district) top() int {
	storey := foot
	for storey < crown && d.built[storey+1] == 1 {
		storey++
	}
	return storey
}

// drawCity draws the districts, and the mist that keeps the band behind the plants calm.
func (s *Scenery) drawCity(b *draw.Batch) {
	for i := range s.districts {
		s.drawReflection(b, i)
		for storey := crown; storey >= foot; storey-- {
			if s.districts[i].built[storey] == 1 {
				s.drawStorey(b, i, storey)
			}
		}
		s.drawDamage(b, i)
	}
	for i := range sim.Beds {
		at := site(i)
		b.Add(draw.Sprite{Picture: s.land.quay, X: at.X(), Y: at.Y(), ScaleX: 1, ScaleY: 1, Color: s.light.walls, Tint: s.light.land.Fade(0.4)})
	}
	s.mist(b, 445, shoreY+1, s.light.at(0.14).Fade(0.62-0.14*s.light.dusk))
	s.drawFog(b)
	for i, plan := range s.land.districts {
		if d, at := &s.districts[i], site(i); d.home() < 1 {
			b.Place(plan.shutters(), at.X(), at.Y(), 1, s.light.walls.Fade(d.whole()*(1-d.home())))
		}
	}
}

// drawMovingStoreys draws those that are falling or rising, which is too fast for the cached layer.
func (s *Scenery) drawMovingStoreys(b *draw.Batch) {
	for i, d := range s.districts {
		for storey := crown; storey >= foot; storey-- {
			if built := d.built[storey]; built > 0 && (built < 1 || d.moving[storey] > 0) {
				s.drawStorey(b, i, storey)
			}
		}
	}
}

func (s *Scenery) drawStorey(b *draw.Batch, i, storey int) {
	d, plan, at := &s.districts[i], s.land.districts[i], site(i)
	built := d.built[storey]
	mark := b.Mark()
	b.Add(draw.Sprite{
		Picture: plan.walls(storey), X: at.X(), Y: at.Y(), ScaleX: 1, ScaleY: 1,
		Color: s.light.walls.Times(draw.White.Mix(draw.Hex(0x6A6080), d.ruin)), Tint: s.light.at(0.08).Fade(0.4).Mix(deserted, 1-d.home()),
	})

	// Every window glimmers, and from the storey's own hour on they light up one by one.
	// A crown's lamp or clock face is too large for that, and brightens instead.
	windows := b.Atlas.Pictures[plan.windows(storey)].Quad
	windows.X, windows.Y = windows.X+at.X(), windows.Y+at.Y()
	lit := max(curve.Ease(-0.35, 0.15, s.now.Hour-0.55*chance(i, storey)), curve.Ease(0, 1, s.revel))
	if power := d.power(); power > 0 {
		if lit < 1 {
			b.Stretch(plan.windows(storey), windows, draw.White.Fade(0.3*power))
		}
		if storey == crown {
			b.Stretch(plan.windows(storey), windows, draw.White.Fade(power*lit))
		} else {
			b.Crop(plan.windows(storey), windows, lit, draw.White.Fade(power))
		}
	}

	if gone := 1 - built; gone > 0 {
		// It topples on its way down, and is lowered into place on its way back.
		lean, drop := float32(0), float32(-14)
		if d.falling {
			lean, drop = (float32((i+storey)%2)-0.5)*0.6, 46
		}
		b.Since(mark).Turn(at.X(), at.Y()-60, lean*gone*gone).Move(0, drop*gone*gone).Fade(curve.Ease(0, 0.6, built))
	}
}

// drawDamage draws the broken edge of the highest storey.
func (s *Scenery) drawDamage(b *draw.Batch, i int) {
	d, at := &s.districts[i], site(i)
	storey := d.top()
	if storey == crown {
		return
	}
	open := 1 - d.built[storey+1]
	embers := draw.Hex(0x504060).Mix(draw.White, curve.Ease(0.5, 1, d.ruin))
	b.Place(s.land.districts[i].scar(storey), at.X(), at.Y(), 1, embers.Fade(open))
}

// drawScaffolds draws the builders, in each district where mending has begun.
func (s *Scenery) drawScaffolds(b *draw.Batch) {
	for i, plan := range s.land.districts {
		if d, at := &s.districts[i], site(i); d.top() < crown && !d.falling && d.gone == 0 {
			edge := b.Atlas.Pictures[plan.scar(d.top())].Quad
			b.Place(art.LifeScaffold, at.X()+plan.beaconX/2, at.Y()+edge.Y+edge.H, 1, s.light.walls.Fade(0.8*(1-d.built[d.top()+1])))
		}
	}
}
