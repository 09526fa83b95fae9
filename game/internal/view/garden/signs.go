package garden

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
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

// Signs is what the garden tells the player: each plant's chore and danger, and when they matter its multiple and its range.
type Signs struct{ beds [sim.Beds]sign }

type sign struct {
	pins                   [len(pins)]curve.Toggle
	multiple, alarm, reach curve.Toggle
	pressing               curve.Toggle // its chore should not wait, so its pin is large
	promise                curve.Toggle // the hovered meteor's dust would raise the multiple
	thief                  *sim.Kind
	fed                    float32   // seconds for which its multiple still shows, after dust has landed
	bounds                 draw.Rect // in the last picture
}

const fedSeconds = 1.1

// React shows the multiple of a plant that dust has fed.
func (s *Signs) React(e *sim.Event) {
	if e.Type == sim.EventDustFeed {
		s.beds[e.Bed].fed = fedSeconds
	}
}

// Observe decides what each sign shows after a tick of play.
func (s *Signs) Observe(w *sim.World) {
	for bed := range w.Plants {
		p, b := &w.Plants[bed], &s.beds[bed]
		thief := query.Thief(w, bed)
		b.alarm.On, b.thief = thief != nil && p.Kind.Family() == sim.FamilyBenign, cmp.Or(thief, b.thief)
		b.pressing.On = w.Chore(p) != sim.Harvesting || !w.WantsDust(p) || !w.HasMeteors() || b.alarm.On || p.Progress() > urgent
		for i, pin := range pins {
			b.pins[i].On = p.Present() && asks(w, p) == pin.chore
		}
	}
}

// isBait reports whether a plant is better left to its thief, which can be shot only as it steals.
func isBait(w *sim.World, thief *sim.Kind) bool {
	return thief != nil && (thief.Boss() || thief.Does(sim.Abduct) && !w.Can(sim.HandTends))
}

// asks returns the chore that a plant's sign asks for, or Idle. Thirst always shows, since rain can meet it where a level forbids the can.
func asks(w *sim.World, p *sim.Plant) sim.State {
	switch {
	case p.State == sim.Thirsty && !w.Can(sim.HandWaters):
		return sim.Watering
	case w.Chore(p) != sim.Harvesting:
	case !w.Can(sim.HandTends), isBait(w, query.Thief(w, p.Bed)):
		return sim.Idle
	case p.Progress() <= urgent && (query.Guarding(w, p) || p.Kind.Does(sim.Thunder) && p.Charge == 0 && w.HasMeteors()):
		return sim.Idle
	}
	return w.Chore(p)
}

// Advance fades the signs in and out.
func (s *Signs) Advance(seconds float32) {
	for bed := range s.beds {
		b := &s.beds[bed]
		for i := range b.pins {
			b.pins[i].Advance(seconds * 5)
		}
		b.pressing.Advance(seconds * 5)
		b.reach.Advance(seconds * 4)
		b.alarm.Advance(seconds * 5)
		b.multiple.Advance(seconds * 6)
		b.promise.Advance(seconds * 8)
		curve.Drain(&b.fed, seconds)
	}
}

// Draw gives a plant one sign at most: a pin for its chore, with a tab for its multiple or for what is after it.
func (s *Signs) Draw(f *paint.Frame) {
	for bed := range s.beds {
		p, b := &f.Plants[bed], &s.beds[bed]
		b.bounds = draw.Rect{}
		b.promise.On = f.Promise.Pinches > 0 && bed == f.Promise.Bed && f.WantsDust(p)
		b.multiple.On = p.Alive() && p.Dust > 1 && !f.Posted(p) && f.Shows(paint.Stardust) && (b.fed > 0 || f.Gardener.Reach == bed || f.Asked(bed))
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
		tab := s.drawTab(f, bed, geom.Above(foot, curve.Lerp(14, 27*s.beds[bed].pinSize(), pinned)), pinned)
		s.drawPins(f, bed, foot)
		s.beds[bed].drawNote(f, bed, geom.Above(foot, curve.Lerp(18+48*curve.If(tab.W > 0), 14+66*s.beds[bed].pinSize(), pinned)))
		size := f.Enlarge(2*paint.SmallText) / (2 * paint.SmallText)
		f.Batch.Since(start).Scale(foot.X(), foot.Y(), size, size)
		if pinned > 0 || tab.W > 0 {
			s.beds[bed].bounds = signBounds(foot, tab, size)
		}
	}
	f.Batch.Since(mark).Fade(f.Signs.Level)
}

// drawNote writes over a sign what its pictures cannot say: who is after the plant, and why it has no pin.
// When asked, or in a level whose garden has room, it also says what the plant needs or holds.
func (s *sign) drawNote(f *paint.Frame, bed int, at vec) {
	p, line, colour, room := &f.Plants[bed], f.Line(), paint.Cream, float32(sim.BedWidth-20)
	switch arrow, pointed := f.Pointed(); {
	case pointed && arrow == p.Pos(): // a level's arrow has the place
		return
	case s.alarm.On && isBait(f.World, s.thief):
		line = line.Message("{#a plant that is left for an enemy}Bait")
	case s.alarm.On:
		line, colour = line.Message("Beware: {thief}", text.Msg("thief", describe.Title(s.thief))), paint.Warning
		room = 220
	case query.Guarding(f.World, p) && f.Asked(bed) && (f.Hover.Ground || f.Gardener.Since > 2*sim.Second || !crowded(f.World)):
		line = line.Message("Guards until harvest")
		room = 220
	case !f.Asked(bed) && (f.Level() == nil || crowded(f.World) && f.Can(sim.HandWaters)):
		return
	case p.State == sim.Thirsty && !f.Can(sim.HandWaters|sim.HandTends):
		line = line.Message("Needs rain")
	case f.Chore(p) == sim.Uprooting:
		line, colour = line.Message("Uproot it"), paint.Acid
	case p.Kind.Does(sim.Swell) && p.State == sim.Ripe:
		line = line.Message("Worth {points}", paint.Amount("points", f.Worth(p)))
	case p.Kind.Does(sim.Thunder) && p.State == sim.Ripe:
		has, most := f.Charge(p)
		line = line.Message("Charge {has}/{most}", paint.Amount("has", has), paint.Amount("most", most))
		colour = colour.Mix(paint.Acid, curve.If(has == most))
	default:
		return
	}
	style := paint.Lettering(paint.SmallText, colour, draw.Centre)
	_, width := f.Fit(line, room, style)
	f.Tag(line, vec{mgl32.Clamp(at.X(), width/2+12, sim.Width-width/2-12), at.Y()}, room, style, paint.Ink)
}

// pinSize is small for fruit that can wait for more stardust.
func (s *sign) pinSize() float32 { return curve.Lerp(1, 1.2, curve.Smooth(s.pressing.Level)) }

// signBounds returns the box round a pin and its tab, which may be empty, once they are scaled about their foot.
func signBounds(foot vec, tab draw.Rect, size float32) draw.Rect {
	const halfWidth, height, below = 34, 70, 6 // a little more than a pin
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
// It shows the face of a thief; or else tells the fruit's multiple, or what the hovered meteor would make it. A full one is gold.
// It returns where the tab is, if there is one.
func (s *Signs) drawTab(f *paint.Frame, bed int, at vec, pinned float32) draw.Rect {
	const height, overlap = 26, 22
	b, p, state := f.Batch, &f.Plants[bed], &s.beds[bed]
	level := max(state.multiple.Shown(), state.promise.Shown(), state.alarm.Level)
	if level == 0 {
		return draw.Rect{}
	}
	if state.alarm.Level == level && isBait(f.World, state.thief) {
		return draw.Rect{}
	} else if state.alarm.Level == level {
		return state.drawThief(f, at.Add(vec{50 * pinned * state.pinSize() * (1 - 2*curve.If(bed == sim.Beds-1)), -6}))
	}
	multiple, colour, edge := p.Dust, paint.Gold, paint.Gold
	switch {
	case state.promise.On:
		multiple, colour, edge = min(p.Dust+(f.Dusted(p)-p.Dust)*f.Promise.Pinches, f.MostDust(p)), paint.Cream, paint.Cream
	case f.WantsDust(p):
		colour, edge = paint.Cream, paint.Rim
	}
	width := 56 + 12*curve.If(multiple > 9)
	inward := curve.If(bed == sim.Beds-1) // the last bed's has no room on the right
	face := at.Add(vec{(width/2 + 18*state.pinSize()) * pinned * (1 - 2*inward), 0})
	tab := draw.Rect{X: face.X() - width/2 - overlap*pinned*(1-inward), Y: at.Y() - height/2, W: width + overlap*pinned, H: height}
	mark := b.Mark()
	art.Plate(b, tab.Inset(-2-curve.If(edge != paint.Rim)), height/2+2, edge)
	art.Plate(b, tab, height/2, paint.Ink)
	paint.Stamp(b, art.MarkStar, face.Sub(vec{width/2 - 13, 0}), 0.72, 0, paint.Gold)
	b.Bytes(f.Line().Add("×").Number(max(multiple, 2)), face.X()+7, face.Y(), paint.Lettering(20, colour, draw.Centre))
	landed := curve.Ramp(fedSeconds-0.45, fedSeconds, state.fed)
	size := curve.Arrive(level) * (1 + 0.5*curve.Hump(landed*landed) + 0.2*state.promise.Level)
	b.Since(mark).Scale(at.X(), at.Y(), size, size)
	return tab
}

// drawThief shows what a plant is afraid of, in a spiked bubble, and returns where that is.
func (s *sign) drawThief(f *paint.Frame, at vec) draw.Rect {
	const radius = 28
	size := curve.Overshoot(s.alarm.Level) * (1.12 + 0.08*f.Pulse(2))
	paint.Stamp(f.Batch, art.MarkFright, at, size, 0, draw.White)
	cast.Portrait(f.Batch, s.thief, at.X(), at.Y(), 40*size, f.Time)
	return draw.Rect{X: at.X() - radius, Y: at.Y() - radius, W: 2 * radius, H: 2 * radius}
}

// pin is the sign that asks for one of the gardener's chores. Its picture alone says which.
type pin struct {
	chore      sim.State
	body, icon draw.Picture
	iconColour draw.Color
	timer      draw.Color // of the time left; none for a chore that can wait
	size       float32
}

var pins = [...]pin{
	{sim.Watering, art.MarkBubble, art.MarkDrop, draw.White, paint.DeepWater, 0.94},
	{sim.Harvesting, art.MarkRipe, art.MarkBasket, draw.White, draw.Hex(0xC4700E), 0.94},
	{chore: sim.Uprooting, body: art.MarkPull, size: 1},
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
		size := pin.size * s.beds[bed].pinSize() * curve.Overshoot(shown.Level)
		b.Since(mark).Scale(foot.X(), foot.Y(), size, size).Turn(foot.X(), foot.Y(), angle)
	}
}

// DrawTideWarning says which end of a level's garden the tide is about to cover.
func DrawTideWarning(f *paint.Frame) {
	for _, bed := range [...]int{1, sim.Beds - 2} {
		if f.Level() != nil && sought(f) && f.TideSoon(bed) && !f.Covered(bed) {
			f.Tag(f.Line().Message("Tide coming"), geom.Above(geom.Root(bed), -16), 2*sim.BedWidth, paint.Lettering(paint.SmallText, paint.Cream, draw.Centre), paint.DeepWater)
		}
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
		stop := [...]text.Message{"{#on the gardener's way}1st stop", "{#on the gardener's way}2nd stop", "{#on the gardener's way}3rd stop", "{#on the gardener's way}{place}th stop"}[min(place, 3)]
		line := f.Line().Message(stop, paint.Amount("place", place+1))
		f.Tag(line, geom.Above(geom.Root(bed), -16), sim.BedWidth-24, paint.Lettering(paint.SmallText, paint.Cream, draw.Centre), paint.Ink)
	}
}
