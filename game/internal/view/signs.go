package view

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

// urgent is the share of its thirst or ripeness after which a plant is about to wilt.
const urgent = 0.7

// drawSigns gives each plant one sign: a pin for its chore, with a tab for its multiple or for what is after it.
func (v *View) drawSigns(f *frame) {
	if v.signs.level == 0 {
		return
	}
	mark := f.world.Mark()
	for bed := range f.Plants {
		if !f.Plants[bed].Present() {
			continue
		}
		var pinned float32
		for _, pin := range &v.beds[bed].pins {
			pinned = max(pinned, curve.Smooth(pin.level))
		}
		foot, sign := v.perch(f, bed), f.world.Mark()
		tab := v.drawTab(f, bed, above(foot, curve.Lerp(14, 27, pinned)), pinned)
		v.drawPins(f, bed, foot)
		if onWatch(f.World, &f.Plants[bed]) && (f.Gardener.Reach == bed || v.hover.Ground && v.hover.Bed == bed) {
			const half = 100
			x := mgl32.Clamp(foot.X(), half, sim.Width-half)
			f.world.Text(text.Format("Guards until picked"), x, foot.Y()-66, lettering(smallText, cream, draw.Centre))
		}
		size := v.enlarged(2*smallText) / (2 * smallText)
		f.world.Since(sign).Scale(foot.X(), foot.Y(), size, size)
		if pinned > 0 || tab.W > 0 {
			v.placed[bed] = signBounds(foot, tab, size)
		}
	}
	f.world.Since(mark).Fade(v.signs.level)
}

// signBounds returns the box round a pin and its tab, which may be empty, once they are scaled about their foot.
func signBounds(foot vec, tab draw.Rect, size float32) draw.Rect {
	const halfWidth, height, below = 30, 60, 6 // a little more than a pin
	left, right := float32(halfWidth), float32(halfWidth)
	if tab.W > 0 {
		left, right = max(left, foot.X()-tab.X), max(right, tab.X+tab.W-foot.X())
	}
	return draw.Rect{X: foot.X() - left*size, Y: foot.Y() - height*size, W: (left + right) * size, H: (height + below) * size}
}

// SignAt returns the bed whose sign was at a point of the last picture, if one was.
func (v *View) SignAt(x, y float32) (bed int, on bool) {
	bed = slices.IndexFunc(v.placed[:], func(r draw.Rect) bool { return r.W > 0 && r.Contains(x, y) })
	return bed, bed >= 0
}

// perch returns where a bed's sign stands: on its plant, or clear of the gardener's head as it passes.
func (v *View) perch(f *frame, bed int) vec {
	const headY = sim.FeetY - 118
	x, y := root(bed).X(), cast.PlantTop(&f.Plants[bed])-2
	gardener, _ := f.Gardener.Lerp(f.phase)
	y = curve.Lerp(y, min(y, headY), curve.Ease(125, 75, mgl32.Abs(gardener-x)))
	return vec{x, y + 2.5*curve.Sin(v.clock*2.6+float32(bed)*1.9)}
}

// fret returns the angle by which a sign shakes when its plant is about to wilt.
func (v *View) fret(p *sim.Plant) float32 {
	return curve.If(p.Progress() > urgent) * 0.2 * curve.Sin(v.clock*17) * curve.Ramp(-0.6, 0.4, curve.Sin(v.clock*5))
}

// drawTab draws the part of a sign that sticks out from behind its pin, or stands alone if there is none.
// It warns of a thief; or else tells the fruit's multiple, or what the hovered meteor would make it. A full one is gold.
// It returns where the tab is, if there is one.
func (v *View) drawTab(f *frame, bed int, at vec, pinned float32) draw.Rect {
	const height, overlap = 26, 22
	b, p, state := f.world, &f.Plants[bed], &v.beds[bed]
	level := max(state.tag.level, state.promise.shown(), state.alarm.level)
	if level == 0 {
		return draw.Rect{}
	}
	multiple, colour, edge := p.Dust, gold, gold
	switch {
	case state.alarm.on:
		edge = danger
	case state.promise.on:
		multiple, colour, edge = min(p.Dust+(f.Dusted(p)-p.Dust)*v.aim.promise.Pinches, f.MostDust(p)), cream, cream
	case f.WantsDust(p):
		colour, edge = cream, rim
	}
	width := 42 + curve.If(!state.alarm.on)*(14+12*curve.If(multiple > 9))
	inward := curve.If(bed == sim.Beds-1) // the last bed's has no room on the right
	face := at.Add(vec{(width/2 + 18) * pinned * (1 - 2*inward), 0})
	tab := draw.Rect{X: face.X() - width/2 - overlap*pinned*(1-inward), Y: at.Y() - height/2, W: width + overlap*pinned, H: height}
	mark := b.Mark()
	art.Plate(b, tab.Inset(-2-curve.If(edge != rim)), height/2+2, edge)
	art.Plate(b, tab, height/2, ink)
	if state.alarm.on {
		stamp(b, art.MarkAlert, above(face, 2), 0.85+0.25*v.pulse(2), 0, draw.White)
	} else {
		var buffer [8]byte
		stamp(b, art.MarkStar, face.Sub(vec{width/2 - 13, 0}), 0.72, 0, gold)
		b.Bytes(words(buffer[:0]).and("×").number(max(multiple, 2)), face.X()+7, face.Y(), lettering(20, colour, draw.Centre))
	}
	size := curve.Arrive(level) * (1 + 0.5*curve.Hump(state.fed*state.fed) + 0.2*state.promise.level)
	b.Since(mark).Scale(at.X(), at.Y(), size, size)
	return tab
}

// pin is the sign that asks for one of the gardener's chores. Its picture alone says which.
type pin struct {
	chore      sim.State
	body, icon draw.Picture
	iconColour draw.Color
	dial       draw.Color // of the time left; none for a chore that can wait
	size       float32
	guards     bool // the chore would end a guard's watch
}

var pins = [...]pin{
	{sim.Watering, art.MarkBubble, art.MarkDrop, draw.White, deepWater, 0.94, false},
	{sim.Harvesting, art.MarkRipe, art.MarkBasket, amber, draw.Hex(0x7a3f12), 0.94, false},
	{sim.Harvesting, art.MarkRipe, art.MarkShield, violet, draw.Hex(0x7a3f12), 0.94, true},
	{chore: sim.Uprooting, body: art.MarkPull, size: 1.02},
}

// drawPins hangs a pin over a plant that has a chore to be done, with a dial of the time left for it.
func (v *View) drawPins(f *frame, bed int, foot vec) {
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
	}
}

// drawErrands numbers the beds that clicks have queued, in the order in which the gardener will come to them.
func (v *View) drawErrands(f *frame) {
	g := &f.Gardener
	if g.Errand == sim.NoBed || g.Queued == 0 {
		return
	}
	var buffer lineBuffer
	for place := range g.Queued + 1 {
		bed := g.Errand
		if place > 0 {
			bed = g.Queue[place-1]
		}
		stop := [...]text.Message{"1st stop", "2nd stop", "3rd stop", "{place}th stop"}[min(place, 3)]
		line := words(buffer[:0]).message(stop, amount("place", place+1))
		v.tag(f.world, line, above(root(bed), -16), sim.BedWidth-24, lettering(smallText, cream, draw.Centre), ink)
	}
}
