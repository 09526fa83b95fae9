package garden

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/game/internal/view/query"
	"duskbloom/render/draw"
)

// urgent is the share of its thirst or ripeness after which a plant is about to wilt.
const urgent = 0.7

// Signs is what the garden tells the player: each plant's chore, multiple and danger, and each guard's range.
type Signs struct{ beds [sim.Beds]sign }

type sign struct {
	pins                   [len(pins)]curve.Toggle
	multiple, alarm, guard curve.Toggle
	promise                curve.Toggle // the hovered meteor's dust would raise the multiple
	fed                    float32      // 1 when dust has just landed, then falling
	bounds                 draw.Rect    // in the last picture
}

// React swells the sign of a plant that dust has fed.
func (s *Signs) React(e *sim.Event) {
	if e.Type == sim.EventDustFeed {
		s.beds[e.Bed].fed = 1
	}
}

// Observe decides what each sign shows after a tick of play.
func (s *Signs) Observe(w *sim.World) {
	for bed := range w.Plants {
		p, b := &w.Plants[bed], &s.beds[bed]
		b.guard.On = p.State == sim.Ripe && rangeShapes[p.Kind.Traits().Behaviour] != nil
		b.multiple.On = p.Alive() && p.Dust > 1 && !w.Posted(p)
		b.alarm.On = query.Threatened(w, bed) && p.Kind.Family() == sim.FamilyBenign
		for i, pin := range pins {
			b.pins[i].On = p.Present() && w.Chore(p) == pin.chore && pin.guards == query.Guarding(w, p)
		}
	}
}

// Advance fades the signs in and out.
func (s *Signs) Advance(seconds float32) {
	for bed := range s.beds {
		b := &s.beds[bed]
		for i := range b.pins {
			b.pins[i].Advance(seconds * 5)
		}
		b.guard.Advance(seconds * 3)
		b.alarm.Advance(seconds * 5)
		b.multiple.Advance(seconds * 6)
		b.promise.Advance(seconds * 8)
		curve.Drain(&b.fed, seconds*2.2)
	}
}

// Draw gives each plant one sign: a pin for its chore, with a tab for its multiple or for what is after it.
func (s *Signs) Draw(f *paint.Frame) {
	for bed := range s.beds {
		s.beds[bed].bounds = draw.Rect{}
		s.beds[bed].promise.On = f.Promise.Pinches > 0 && bed == f.Promise.Bed && f.WantsDust(&f.Plants[bed])
	}
	if f.NoSigns || f.Signs.Level == 0 {
		return
	}
	mark := f.Batch.Mark()
	for bed := range f.Plants {
		if !f.Plants[bed].Present() {
			continue
		}
		var pinned float32
		for _, pin := range &s.beds[bed].pins {
			pinned = max(pinned, curve.Smooth(pin.Level))
		}
		foot, start := signFoot(f, bed), f.Batch.Mark()
		tab := s.drawTab(f, bed, geom.Above(foot, curve.Lerp(14, 27, pinned)), pinned)
		s.drawPins(f, bed, foot)
		if query.Guarding(f.World, &f.Plants[bed]) && (f.Gardener.Reach == bed || f.Hover.Ground && f.Hover.Bed == bed) {
			const half = 100
			x := mgl32.Clamp(foot.X(), half, sim.Width-half)
			f.Batch.Text(text.Format("Guards until picked"), x, foot.Y()-66, paint.Lettering(paint.SmallText, paint.Cream, draw.Centre))
		}
		size := f.Enlarge(2*paint.SmallText) / (2 * paint.SmallText)
		f.Batch.Since(start).Scale(foot.X(), foot.Y(), size, size)
		if pinned > 0 || tab.W > 0 {
			s.beds[bed].bounds = signBounds(foot, tab, size)
		}
	}
	f.Batch.Since(mark).Fade(f.Signs.Level)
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

// At returns the bed whose sign was at a point of the last picture, if one was.
func (s *Signs) At(x, y float32) (bed int, on bool) {
	bed = slices.IndexFunc(s.beds[:], func(b sign) bool { return b.bounds.W > 0 && b.bounds.Contains(x, y) })
	return bed, bed >= 0
}

// signFoot returns where a bed's sign stands: on its plant, or clear of the gardener's head as it passes.
func signFoot(f *paint.Frame, bed int) vec {
	const headY = sim.FeetY - 118
	x, y := geom.Root(bed).X(), cast.PlantTop(&f.Plants[bed])-2
	gardener, _ := f.Gardener.Lerp(f.Blend)
	y = curve.Lerp(y, min(y, headY), curve.Ease(125, 75, mgl32.Abs(gardener-x)))
	return vec{x, y + 2.5*curve.Sin(f.Time*2.6+float32(bed)*1.9)}
}

// shakeAngle returns the angle by which a sign shakes when its plant is about to wilt.
func shakeAngle(f *paint.Frame, p *sim.Plant) float32 {
	return curve.If(p.Progress() > urgent) * 0.2 * curve.Sin(f.Time*17) * curve.Ramp(-0.6, 0.4, curve.Sin(f.Time*5))
}

// drawTab draws the part of a sign that sticks out from behind its pin, or stands alone if there is none.
// It warns of a thief; or else tells the fruit's multiple, or what the hovered meteor would make it. A full one is gold.
// It returns where the tab is, if there is one.
func (s *Signs) drawTab(f *paint.Frame, bed int, at vec, pinned float32) draw.Rect {
	const height, overlap = 26, 22
	b, p, state := f.Batch, &f.Plants[bed], &s.beds[bed]
	level := max(state.multiple.Level, state.promise.Shown(), state.alarm.Level)
	if level == 0 {
		return draw.Rect{}
	}
	multiple, colour, edge := p.Dust, paint.Gold, paint.Gold
	switch {
	case state.alarm.On:
		edge = paint.Danger
	case state.promise.On:
		multiple, colour, edge = min(p.Dust+(f.Dusted(p)-p.Dust)*f.Promise.Pinches, f.MostDust(p)), paint.Cream, paint.Cream
	case f.WantsDust(p):
		colour, edge = paint.Cream, paint.Rim
	}
	width := 42 + curve.If(!state.alarm.On)*(14+12*curve.If(multiple > 9))
	inward := curve.If(bed == sim.Beds-1) // the last bed's has no room on the right
	face := at.Add(vec{(width/2 + 18) * pinned * (1 - 2*inward), 0})
	tab := draw.Rect{X: face.X() - width/2 - overlap*pinned*(1-inward), Y: at.Y() - height/2, W: width + overlap*pinned, H: height}
	mark := b.Mark()
	art.Plate(b, tab.Inset(-2-curve.If(edge != paint.Rim)), height/2+2, edge)
	art.Plate(b, tab, height/2, paint.Ink)
	if state.alarm.On {
		paint.Stamp(b, art.MarkAlert, geom.Above(face, 2), 0.85+0.25*f.Pulse(2), 0, draw.White)
	} else {
		paint.Stamp(b, art.MarkStar, face.Sub(vec{width/2 - 13, 0}), 0.72, 0, paint.Gold)
		b.Bytes(f.Line().Add("×").Number(max(multiple, 2)), face.X()+7, face.Y(), paint.Lettering(20, colour, draw.Centre))
	}
	size := curve.Arrive(level) * (1 + 0.5*curve.Hump(state.fed*state.fed) + 0.2*state.promise.Level)
	b.Since(mark).Scale(at.X(), at.Y(), size, size)
	return tab
}

// pin is the sign that asks for one of the gardener's chores. Its picture alone says which.
type pin struct {
	chore      sim.State
	body, icon draw.Picture
	iconColour draw.Color
	timer      draw.Color // of the time left; none for a chore that can wait
	size       float32
	guards     bool // the chore would end a guard's watch
}

var pins = [...]pin{
	{sim.Watering, art.MarkBubble, art.MarkDrop, draw.White, paint.DeepWater, 0.94, false},
	{sim.Harvesting, art.MarkRipe, art.MarkBasket, paint.Amber, draw.Hex(0x7a3f12), 0.94, false},
	{sim.Harvesting, art.MarkRipe, art.MarkShield, paint.Violet, draw.Hex(0x7a3f12), 0.94, true},
	{chore: sim.Uprooting, body: art.MarkPull, size: 1.02},
}

// drawPins hangs a pin over a plant that has a chore to be done, with a dial of the time left for it.
func (s *Signs) drawPins(f *paint.Frame, bed int, foot vec) {
	b, p, at := f.Batch, &f.Plants[bed], geom.Above(foot, 29)
	for i, pin := range pins {
		shown := s.beds[bed].pins[i]
		if shown.Level == 0 {
			continue
		}
		mark := b.Mark()
		paint.Stamp(b, pin.body, at, 1, 0, draw.White)
		paint.Stamp(b, pin.icon, at, 0.92, 0, pin.iconColour)
		var angle float32
		if shown.On && pin.timer != (draw.Color{}) {
			angle = shakeAngle(f, p)
			paint.Dial(b, at, paint.DialRadius, 1-p.Progress(), pin.timer.Mix(paint.Danger, curve.If(p.Progress() > urgent)))
		}
		size := pin.size * curve.Overshoot(shown.Level)
		b.Since(mark).Scale(foot.X(), foot.Y(), size, size).Turn(foot.X(), foot.Y(), angle)
	}
}

// DrawErrands numbers the beds that clicks have queued, in the order in which the gardener will come to them.
func DrawErrands(f *paint.Frame) {
	g := &f.Gardener
	if f.NoSigns || g.Errand == sim.NoBed || g.Queued == 0 {
		return
	}
	for place := range g.Queued + 1 {
		bed := g.Errand
		if place > 0 {
			bed = g.Queue[place-1]
		}
		stop := [...]text.Message{"1st stop", "2nd stop", "3rd stop", "{place}th stop"}[min(place, 3)]
		line := f.Line().Message(stop, paint.Amount("place", place+1))
		f.Tag(line, geom.Above(geom.Root(bed), -16), sim.BedWidth-24, paint.Lettering(paint.SmallText, paint.Cream, draw.Centre), paint.Ink)
	}
}

// rangeShape returns the point at t, from -1 to 1, along the edge of the sky that a guard covers, from its bed's middle.
type rangeShape func(w *sim.World, reach, t float32) vec

// rangeShapes holds the guards that stop meteors, by their behaviour. A driftbell's column has ripples of its own.
var rangeShapes = map[sim.Behaviour]rangeShape{
	sim.Shoot: func(w *sim.World, reach, t float32) vec {
		const mouthY, slack = sim.RootY - sim.PlantHeight + 30, 20
		edge := geom.Polar(t*geom.Turn/4-geom.Turn/4, reach)
		return vec{edge.X(), max(mouthY+edge.Y(), geom.LowLine(w)+slack)}
	},
	sim.Bounce: func(_ *sim.World, reach, t float32) vec {
		return vec{reach * t, sim.RootY - sim.PlantHeight - 22 + 30*t*t*t*t}
	},
}

// DrawRanges roofs over the sky that each ripe guard covers, with a canopy of dashes on a stem from the guard.
// It is faint until a meteor comes near, and while the guard rests.
func (s *Signs) DrawRanges(f *paint.Frame) {
	const dash, gap = 12, 10
	if f.NoSigns || !f.HasMeteors() {
		return
	}
	for bed := range f.Plants {
		p, level := &f.Plants[bed], s.beds[bed].guard.Level*f.Signs.Level
		edge := rangeShapes[p.Kind.Traits().Behaviour]
		if level == 0 || edge == nil {
			continue
		}
		b, x := f.Batch, geom.Root(bed).X()
		reach, mark, colour := f.Reach(p.Kind, p.Level).Float(), b.Mark(), cast.Accent(p.Kind).Mix(paint.Cream, 0.2)
		at := func(t float32) vec { return edge(f.World, reach, t).Add(vec{x, 0}) }
		line := func(from, to vec, width float32) {
			if !s.behindSign(f, from) && !s.behindSign(f, to) {
				b.Line(from.X(), from.Y(), to.X(), to.Y(), width, colour)
			}
		}
		top := at(0)
		for y := top.Y() + gap; y+dash < cast.PlantTop(p)+gap; y += dash + gap {
			line(vec{x, y}, vec{x, y + dash}, 4)
		}
		pieces := int(reach / (dash + gap))
		for i := range pieces {
			near, far := (float32(i)+0.45)/float32(pieces), float32(i+1)/float32(pieces)
			line(at(near), at(far), curve.Lerp(4.5, 2.2, near))
			line(at(-near), at(-far), curve.Lerp(4.5, 2.2, near))
		}
		b.Since(mark).Fade(curve.Lerp(0.5, 1, approach(f, top, reach)*curve.If(p.Rest == 0)))
		paint.Stamp(b, cast.Fruit(p.Kind), top, 0.7, 0, draw.White) // whose it is
		b.Since(mark).Fade(curve.Smooth(level))
	}
}

// approach returns how near the nearest meteor has come to a canopy, from 0 to 1.
func approach(f *paint.Frame, top vec, reach float32) (near float32) {
	for i := range f.Meteors {
		gap := f.Place(&f.Meteors[i].Body).Sub(top)
		near = max(near, curve.Ramp(reach+60, reach, mgl32.Abs(gap.X()))*curve.Ramp(-170, -60, gap.Y()))
	}
	return near
}

// behindSign reports whether a point is so near a plant's sign that a line there would seem to run through it.
func (s *Signs) behindSign(f *paint.Frame, at vec) bool {
	bed := int(at.X()) / sim.BedWidth
	if at.X() < 0 || bed >= sim.Beds {
		return false
	}
	p := &f.Plants[bed]
	signed := p.Present() && (f.Chore(p) != sim.Idle || s.beds[bed].multiple.On)
	return signed && at.Sub(vec{geom.Root(bed).X(), cast.PlantTop(p) - 28}).Len() < 42
}
