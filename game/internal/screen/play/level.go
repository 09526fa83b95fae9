package play

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/paint"
	"duskbloom/input"
	"duskbloom/render/draw"
)

// stepHints is the skill and the verb for each of sim.StepHints.
var stepHints = map[string]struct {
	skill skill
	verb  text.Message
}{
	"pop": {popping, "{#action}pop"}, "walk": {walking, "{#action}walk"},
	"water": {tending, "{#action}water"}, "harvest": {tending, "{#action}harvest"}, "uproot": {tending, "{#action}uproot"},
}

// followLevel takes the line from the level's step or its day, and the controls that the step asks for.
func (c *prompter) followLevel(d *screen.Director) {
	run := d.Session.Run
	step, line := run.World.LevelStep(), text.Message(run.World.LevelDay().Say)
	if step != nil {
		line = text.Message(step.Say)
	}
	if !run.Running() {
		line = ""
	}
	if line != c.line {
		c.line, c.age = line, 0
	}
	if step == nil || step.Hint == "" || run.Pilot == nil || line == "" {
		return
	}
	h, keys := stepHints[step.Hint], &d.Settings.Bindings
	click := keys.On(input.Mouse, input.Pop)
	switch byMouse := click != input.None && run.Pilot.Sights.Device() == input.Mouse && d.UI.Device() == input.Mouse; {
	case byMouse && h.skill != popping && run.World.Options.Players == 1:
		c.hints = append(c.hints, hint{buttons: [2]input.Button{click}, verb: h.verb})
	case h.skill == popping && run.Pilot.Sights.Device() == input.Mouse:
		c.explain(d, popping, h.verb)
	default: // the lock, too, needs the gardener near
		if c.explain(d, walking, "{#action}walk"); h.skill != walking {
			c.explain(d, h.skill, h.verb)
		}
		c.hints = c.hints[:min(len(c.hints), 2)]
	}
}

// drawLevel puts the line, its controls and its count in one strip on the soil, and an arrow on what it is about.
func (c *prompter) drawLevel(d *screen.Director, b *draw.Batch) {
	w := d.Session.Run.World
	if c.line == "" || d.Top().Veiled {
		return
	}
	drawConveyor(d, b)
	if focus, shown := w.Pointed(); shown {
		x, y := pointedAt(w, focus)
		y -= 10 + 8*curve.Wave(d.Clock, 0.9)
		b.Place(art.SkinPointer, x, y, curve.Overshoot(3*c.age), draw.White)
		if len(c.hints) == 1 { // the one button that is needed stands where the eye is
			drawButton(d, b, c.hints[0].buttons[0], x+26, y-24)
		}
	}
	if len(d.Notices.Pending()) > 0 { // one of which has the strip
		return
	}
	const pad, countRoom = 22, 76
	room, step, line := d.Round().View.NoticeRoom(w), w.LevelStep(), c.line.String()
	x, y := room.Centre()
	mark := b.Mark()
	hints := c.layHints(d, b, 0, y)
	b.Sprites = b.Sprites[:mark] // they were laid only to be measured
	counted := step != nil && (step.Goal > 1 || w.Attempt.Done > 0)
	beside := hints + hintGap*curve.If(hints > 0) + countRoom*curve.If(counted)
	style, width, height := ui.Boxed(b.Atlas, line, room.W-2*pad-beside, room.H+2, ui.Sized(ui.Label, paint.Enlarged(24, d.Settings.TextSize)))
	plate := ui.Around(x, y, width+beside+2*pad, room.H)
	screen.Outlined(b, plate, ui.Gold, ui.Night.Mix(ui.Plum, curve.Ramp(1.2, 0, c.age)))
	b.Text(line, plate.X+pad, y-(height-style.LineHeight())/2, style)
	c.layHints(d, b, plate.X+pad+width+hintGap, y)
	if at := plate.X + plate.W - pad - countRoom/2 + 10; counted && w.Attempt.Done == step.Goal {
		b.Place(art.IconTick, at, y, 1, draw.White)
	} else if counted {
		d.Scratch = text.AppendNumber(append(text.AppendNumber(d.Scratch[:0], w.Attempt.Done), '/'), step.Goal)
		ui.FitBytes(b, d.Scratch, at, y, countRoom-8, ui.Centred(ui.Coloured(ui.Label, ui.Mint)))
	}
	grown := curve.Overshoot(3 * c.age)
	b.Since(mark).Scale(x, y, grown, grown)
}

// drawConveyor hangs the seeds to come from kites. The first sinks towards the bed that it would go in.
func drawConveyor(d *screen.Director, b *draw.Batch) {
	w := d.Session.Run.World
	seeds, way := w.Conveyor()
	if len(seeds) > 1 {
		b.Text(text.Format("Next seeds"), 24, 190, paint.Lettering(paint.SmallText, paint.Cream, draw.Left))
	}
	for i, seed := range seeds[:min(len(seeds), 4)] {
		x, y, size := 60+74*(float32(i)-curve.Smooth(way)), float32(146), float32(44)
		if bed := w.ConveyorBed(seed); i == 0 && bed != sim.NoBed {
			flown := curve.Ease(0, 0.3, way)
			x, y, size = curve.Lerp(60, sim.BedX(bed).Float(), flown), curve.Lerp(y, 400+110*way, flown), 60
			b.Place(art.SkinPointer, sim.BedX(bed).Float(), y+76, 0.7*flown, draw.White)
		}
		y += 3 * curve.Sin(2*d.Clock+float32(i)-way)
		b.Line(x, y-size/2, x+8, y-size, 2, ui.Cream)
		b.Polygon(paint.Pink, draw.Point{X: x + 8, Y: y - size + 6}, draw.Point{X: x - 4, Y: y - size - 14}, draw.Point{X: x + 14, Y: y - size - 26}, draw.Point{X: x + 26, Y: y - size - 8})
		b.Circle(x, y, size/2+5, ui.Gold)
		b.Circle(x, y, size/2+2, ui.Plum)
		cast.Portrait(b, seed, x, y, 0.9*size, d.Clock)
	}
}

// namesTheLowLine reports whether the player may still need to be told what it is.
func namesTheLowLine(d *screen.Director) bool {
	return d.Session.Run.World.Options.Mode == sim.ModeTutorial || d.Session.IsNovice()
}
