package view

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

// urgent is the share of its thirst or ripeness after which a plant is about to wilt.
const urgent = 0.7

// drawSigns tells the state of each plant: what it needs, how long it has, and what it is worth.
func (v *View) drawSigns(f *frame) {
	if v.signs.level == 0 {
		return
	}
	mark := f.world.Mark()
	for bed := range f.Plants {
		if !f.Plants[bed].Present() {
			continue
		}
		v.drawGauge(f, bed)
		// The signs are stacked straight above their plant, so that none can be taken for a neighbour's.
		foot := v.perch(f, bed)
		foot = above(foot, v.drawPins(f, bed, foot))
		foot = above(foot, v.drawMultiple(f, bed, foot))
		v.drawAlarm(f, bed, foot)
	}
	f.world.Since(mark).Fade(v.signs.level)
}

// perch returns where a bed's signs stand: on its plant, or clear of the gardener's head as it passes.
func (v *View) perch(f *frame, bed int) vec {
	const headY = sim.FeetY - 118
	x, y := root(bed).X(), cast.PlantTop(&f.Plants[bed])-6
	gardener, _ := f.Gardener.Lerp(f.phase)
	y = curve.Lerp(y, min(y, headY), curve.Ease(125, 75, mgl32.Abs(gardener-x)))
	return vec{x, y + 2.5*curve.Sin(v.clock*2.6+float32(bed)*1.9)}
}

// fret returns the angle by which a sign shakes when its plant is about to wilt.
func (v *View) fret(p *sim.Plant) float32 {
	return curve.If(p.Progress() > urgent) * 0.2 * curve.Sin(v.clock*17) * curve.Ramp(-0.6, 0.4, curve.Sin(v.clock*5))
}

// drawMultiple tags a dusted plant with what its fruit is worth, or with what the hovered meteor would make it worth.
func (v *View) drawMultiple(f *frame, bed int, foot vec) (height float32) {
	b, p, state := f.world, &f.Plants[bed], &v.beds[bed]
	level := max(state.tag.level, state.promise.shown())
	if level == 0 {
		return 0
	}
	at := above(foot, 13)
	tag := label{word: "×", number: p.Dust, colour: gold}
	mark := b.Mark()
	if state.promise.level > 0 || state.promise.on {
		stamp(b, art.MarkArrow, at.Add(vec{34, 3 * curve.Sin(v.clock*8)}), 0.9*state.promise.shown(), -turn/4, cream)
	}
	if state.promise.on || p.Dust < 2 {
		tag.number, tag.colour = max(2, f.Dusted(p)), cream
	}
	stamp(b, art.MarkTag, at, 0.92, 0, draw.White)
	var buffer [8]byte
	b.Bytes(tag.text(buffer[:0]), at.X(), at.Y(), lettering(20, tag.colour, draw.Centre))
	swell := 1 + 0.6*curve.Hump(state.fed*state.fed)
	b.Since(mark).Scale(foot.X(), foot.Y(), swell*curve.Arrive(level), swell*curve.Arrive(level))
	return 27 * swell * curve.Arrive(level)
}

// pin is the sign that asks for one of the gardener's chores. Its picture alone says which.
type pin struct {
	chore      sim.State
	body, icon draw.Picture
	iconColour draw.Color
	dial       draw.Color // of the time left; none for a chore that can wait
	size       float32
}

var pins = [...]pin{
	{sim.Watering, art.MarkBubble, art.MarkDrop, draw.White, deepWater, 1},
	{sim.Harvesting, art.MarkRipe, art.MarkBasket, amber, draw.Hex(0x7a3f12), 0.84},
	{chore: sim.Uprooting, body: art.MarkPull, size: 0.8},
}

// drawPins hangs a pin over a plant that has a chore to be done, with a dial of the time left for it.
func (v *View) drawPins(f *frame, bed int, foot vec) (height float32) {
	b, p, at := f.world, &f.Plants[bed], above(foot, 29)
	for i, pin := range pins {
		shown := v.beds[bed].pins[i]
		if shown.level == 0 {
			continue
		}
		mark := b.Mark()
		stamp(b, pin.body, at, 1, 0, draw.White)
		stamp(b, pin.icon, at, 0.92, 0, pin.iconColour)
		var angle float32
		if shown.on && pin.dial != (draw.Color{}) {
			angle = v.fret(p)
			dial(b, at, dialRadius, 1-p.Progress(), pin.dial.Mix(danger, curve.If(p.Progress() > urgent)))
		}
		size := pin.size * curve.Overshoot(shown.level)
		b.Since(mark).Scale(foot.X(), foot.Y(), size, size).Turn(foot.X(), foot.Y(), angle)
		height = max(height, 52*pin.size*curve.Smooth(shown.level))
	}
	return height
}

// drawAlarm warns that something is after a plant, with a dial of the time left to stop it.
func (v *View) drawAlarm(f *frame, bed int, foot vec) {
	b, level := f.world, v.beds[bed].alarm.level
	if level == 0 {
		return
	}
	at := above(foot, 25)
	mark := b.Mark()
	if progress, _ := menace(f.World, bed); progress > 0 {
		b.Circle(at.X(), at.Y(), 25, ink)
		dial(b, at, 21.5, 1-progress, cream)
	}
	stamp(b, art.MarkAlert, above(at, 2), 0.82+0.08*v.pulse(2), 0, draw.White)
	size := curve.Overshoot(level)
	b.Since(mark).Scale(foot.X(), foot.Y(), size, size)
}
