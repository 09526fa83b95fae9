package view

import (
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

const (
	urgent     = 0.7 // the share of its thirst or ripeness after which a plant is about to wilt
	gaugeY     = sim.RootY + 44
	gaugeWidth = 58
)

// drawSigns tells the state of each plant: what it needs, how long it has, and what it is worth.
func (v *View) drawSigns(f *frame) {
	if v.signs.level == 0 {
		return
	}
	mark := f.world.Mark()
	for i := range f.Plants {
		v.drawGauge(f, i)
		v.drawThirst(f, i)
		v.drawMultiple(f, i)
		v.drawAlarm(f, i)
	}
	f.world.Since(mark).Fade(v.signs.level)
}

// overhead lifts the foot of a sign clear of the gardener's face as it passes.
func overhead(f *frame, foot vec) vec {
	const headY = sim.FeetY - 118
	x, _ := f.Gardener.Lerp(f.phase)
	near := smooth(ramp(mgl32.Abs(x-foot.X()), 150, 85))
	return above(foot, max(0, foot.Y()-headY)*near)
}

// fret returns the angle by which a sign shakes when its plant is about to wilt.
func (v *View) fret(p *sim.Plant) float32 {
	return oneIf(p.Progress() > urgent) * 0.2 * sin(v.clock*17) * ramp(sin(v.clock*5), -0.6, 0.4)
}

// drawThirst hangs a bubble over a thirsty plant, with a dial of the time that it has left.
func (v *View) drawThirst(f *frame, bed int) {
	b, p, sign := f.world, &f.Plants[bed], v.beds[bed].thirst
	if sign.level == 0 || !p.Present() {
		return
	}
	tip := above(overhead(f, vec{root(bed).X(), cast.PlantTop(p) - 8}), 2.5*sin(v.clock*2.6+float32(bed)*1.9))
	at := above(tip, 29)
	mark := b.Mark()
	stamp(b, art.MarkBubble, at, 1, 0, draw.White)
	stamp(b, art.MarkDrop, at, 0.92, 0, draw.White)
	var angle float32
	if p.State == sim.Thirsty {
		angle = v.fret(p)
		dial(b, at, dialRadius, 1-p.Progress(), deepWater.Mix(danger, oneIf(p.Progress() > urgent)))
	}
	size := overshoot(sign.level)
	b.Since(mark).Scale(tip.X(), tip.Y(), size, size).Turn(tip.X(), tip.Y(), angle)
}

// drawGauge sets a bar in the soil. It fills as the plant grows, and drains while it stands ripe.
func (v *View) drawGauge(f *frame, bed int) {
	b, p, sign := f.world, &f.Plants[bed], v.beds[bed].gauge
	if sign.level == 0 || !p.Present() {
		return
	}
	icon, colour, filled, notches := art.MarkSprig, mint, p.Growth(), p.Stages
	var angle float32
	switch {
	case p.Kind.Family() == sim.FamilyParasite:
		icon, colour, notches = art.MarkHook, violet, 0
	case p.State == sim.Ripe:
		icon, colour, filled, notches = art.MarkHourglass, gold.Mix(danger, oneIf(p.Progress() > urgent)), 1-p.Progress(), 0
		angle = 2 * v.fret(p)
	}
	left := root(bed).X() - gaugeWidth/2 + 9
	mark := b.Mark()
	capsule(b, left, left+gaugeWidth, gaugeY, 5.5, ink)
	capsule(b, left, left+gaugeWidth, gaugeY, 3.2, groove)
	if filled > 0 {
		capsule(b, left, left+gaugeWidth*filled, gaugeY, 3.2, colour)
	}
	for i := 1; i < notches; i++ {
		x := left + gaugeWidth*float32(i)/float32(notches)
		b.Line(x, gaugeY-4, x, gaugeY+4, 2, ink)
	}
	stamp(b, icon, vec{left - 15, gaugeY}, 0.95, angle, colour)
	if p.Choked {
		stamp(b, art.MarkHook, vec{left + gaugeWidth + 14, gaugeY}, 0.9, 0.2*sin(v.clock*4), violet)
	}
	size := easeOut(sign.level)
	b.Since(mark).Scale(root(bed).X(), gaugeY, size, size)
}

// drawMultiple tags a dusted plant with what its fruit is worth, or with what the hovered meteor would make it worth.
func (v *View) drawMultiple(f *frame, bed int) {
	b, p := f.world, &f.Plants[bed]
	promised := v.aim.bed == bed && f.WantsDust(p)
	if !p.Alive() || p.Dust < 2 && !promised {
		return
	}
	at := above(overhead(f, crown(p, bed).Add(vec{44, -10})), 12)
	at[0] = min(at.X(), sim.Width-30)
	multiple, colour := p.Dust, gold
	mark := b.Mark()
	if promised {
		multiple, colour = multiple+1, cream
		stamp(b, art.MarkArrow, above(at, 22+3*sin(v.clock*8)), 0.9, -turn/4, cream)
	}
	stamp(b, art.MarkTag, at, 0.92, 0, draw.White)
	var text [8]byte
	b.Bytes(strconv.AppendInt(append(text[:0], "×"...), int64(multiple), 10), at.X(), at.Y(), lettering(20, colour, draw.Centre))
	if p.Overripe {
		stamp(b, art.MarkStar, at.Add(vec{22, -12}), 0.8, 0, cream)
	}
	size := 1 + 0.6*hump(v.beds[bed].fed*v.beds[bed].fed)
	b.Since(mark).Scale(at.X(), at.Y(), size, size)
}

// drawAlarm warns that something is after a plant, with a dial of the time left to stop it.
func (v *View) drawAlarm(f *frame, bed int) {
	level := v.beds[bed].alarm.level
	if level == 0 {
		return
	}
	at := above(overhead(f, crown(&f.Plants[bed], bed).Add(vec{-46, 0})), 22)
	at[0] = max(at.X(), 24)
	if progress, _ := menace(f.World, bed); progress > 0 {
		f.world.Circle(at.X(), at.Y(), 25, ink)
		dial(f.world, at, 21.5, 1-progress, cream)
	}
	stamp(f.world, art.MarkAlert, above(at, 2), overshoot(level)*(0.8+0.08*v.pulse(2)), 0, draw.White)
}
