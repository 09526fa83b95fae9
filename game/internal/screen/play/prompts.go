package play

import (
	"slices"
	"strings"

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

// A skill is something that the player does, by whichever device.
type skill uint8

const (
	walking skill = iota
	tending
	popping
)

var lessons = [sim.LessonCount]struct {
	line  text.Message
	skill skill
	verb  text.Message // what the skill's button does here
	then  text.Message // takes the place of line and buttons after the last watering, in a lesson that ends in standing back
}{
	sim.LessonWalk:      {line: "Walk to the arrow.", skill: walking, verb: "{#action}walk"},
	sim.LessonWater:     {line: "Water the sprout whenever it is thirsty.", skill: tending, verb: "{#action}water"},
	sim.LessonHarvest:   {line: "Ripe! Harvest it for points.", skill: tending, verb: "{#action}harvest"},
	sim.LessonWilt:      {line: "Left thirsty or ripe too long, a plant wilts.\nWater this one before the ring on its sign runs out.", skill: tending, verb: "{#action}water"},
	sim.LessonMeteor:    {line: "Pop the meteors before they hit the city.", skill: popping, verb: "{#action}pop"},
	sim.LessonDust:      {line: "Pop one right above this plant: stardust multiplies its fruit.", skill: popping, verb: "{#action}pop"},
	sim.LessonLow:       {line: "Wait until it sinks below the starry line, then pop it.\nA low pop drops stardust on the bed beneath.", skill: popping, verb: "{#action}pop"},
	sim.LessonCash:      {line: "Stardust multiplies fruit. Harvest it, and see.", skill: tending, verb: "{#action}harvest"},
	sim.LessonChain:     {line: "Wait until they bunch, then pop one: its blast pops the rest.\nA chain drops stardust from any height.", skill: popping, verb: "{#action}pop"},
	sim.LessonMiss:      {line: "Now miss: shoot at empty sky, or fire twice very quickly.\nFor a moment, your pops have no blast and no stardust.", skill: popping, verb: "{#action}shoot"},
	sim.LessonDefend:    {"Grow this spitter. While it is ripe, it guards the sky.", tending, "{#action}water", "Now leave a meteor to the spitter."},
	sim.LessonGuard:     {"In a season you plant your own beds, with crops or with guards.\nWater this guard.", tending, "{#action}water", "A planted guard is never harvested, only watered.\nLeave a meteor to it: it shoots what comes under its green line."},
	sim.LessonWeed:      {line: "A weed chokes its neighbours. Uproot it.", skill: tending, verb: "{#action}uproot"},
	sim.LessonHerbivore: {line: "A herbivore eats your plants. Uproot it.", skill: tending, verb: "{#action}uproot"},
	sim.LessonBooster:   {line: "Harvest the booster, then water a sprout: it ripens at once.", skill: tending, verb: "{#action}tend"},
	sim.LessonRation:    {line: "In a season the city must eat, or it loses health at nightfall.\nHarvest until the ration bar above is full.", skill: tending, verb: "{#action}harvest"},
	sim.LessonMend:      {line: "Once the city is fed, each harvest mends it. Try one more.", skill: tending, verb: "{#action}harvest"},
	sim.LessonDone:      {line: "You are ready."},
}

// lineFor returns the tutorial's prompt, and whether it asks for a press.
func lineFor(w *sim.World) (line text.Message, asks bool) {
	l := &lessons[w.Tutorial.Lesson]
	watered := func(p sim.Plant) bool { return p.State == sim.Ripe || p.State == sim.Growing && p.Stage == p.Stages-1 }
	if l.then != "" && slices.ContainsFunc(w.Plants[:], watered) {
		return l.then, false
	}
	return l.line, l.verb != ""
}

// A hint is up to two buttons and what they do.
type hint struct {
	buttons [2]input.Button
	verb    text.Message
}

const (
	reminderSeconds = 7 // that the controls show for, as a round opens
	hintGap         = 30
)

// prompter shows the tutorial's prompts, and in other rounds a short reminder of the controls.
type prompter struct {
	teaching bool
	lesson   sim.Lesson
	line     text.Message
	age      float32 // of the line
	hints    []hint
}

func (c *prompter) update(d *screen.Director) {
	w := d.Session.Run.World
	c.teaching = w.Options.Mode == sim.ModeTutorial
	c.lesson = w.Tutorial.Lesson
	c.age += d.Seconds
	if c.hints = c.hints[:0]; w.Level() != nil {
		c.followLevel(d)
		return
	}
	line, asks := lineFor(w)
	if line != c.line {
		c.line, c.age = line, 0
	}
	switch {
	case d.Session.Run.Pilot == nil || !d.Session.Run.Running() || !asks:
	case c.teaching:
		c.explain(d, lessons[c.lesson].skill, lessons[c.lesson].verb)
	case w.Day == 1 && w.Clock.Seconds() < reminderSeconds && (w.Options.Players == 1 || !w.HasGarden() || !w.HasMeteors()): // two are shown their jobs
		if w.HasGarden() {
			c.explain(d, walking, "{#action}walk")
			c.explain(d, tending, "{#action}tend")
		}
		if w.HasMeteors() {
			c.explain(d, popping, "{#action}pop")
		}
	}
}

// explain adds the hints for a skill, with the player's own bindings on the device in hand.
func (c *prompter) explain(d *screen.Director, s skill, verb text.Message) {
	keys, device := &d.Settings.Bindings, input.Keyboard
	if d.UI.Device() == input.Gamepad {
		device = input.Gamepad
	}
	add := func(verb text.Message, buttons ...input.Button) {
		h := hint{verb: verb}
		copy(h.buttons[:], buttons)
		c.hints = append(c.hints, h)
	}
	first := func(action input.Action) input.Button {
		if button := keys.On(device, action); button != input.None {
			return button
		}
		return keys.On(input.Mouse, action)
	}
	click := keys.On(input.Mouse, input.Pop)
	switch {
	case s == walking:
		add(verb, first(input.Left), first(input.Right))
	case s == tending:
		add(verb, first(input.Tend))
	case device == input.Gamepad:
		add("pop, aiming with the right stick", first(input.Pop))
	case click != input.None && d.Session.Run.Pilot.Sights.Device() == input.Mouse:
		add(verb, click)
	default:
		add(verb, first(input.Pop))
		add("{#action}next target", first(input.NextTarget))
	}
	if c.teaching && s != popping && device != input.Gamepad && click != input.None && d.Session.Run.World.Options.Players == 1 {
		add("or click the bed", click)
	}
}

// Prompt is the tutorial's line and the hints on show.
func (p *play) Prompt(d *screen.Director) string {
	var words []string
	if p.remark.Speaking() {
		return p.remark.Prompt()
	}
	if p.prompter.teaching || d.Session.Run.World.Level() != nil {
		words = append(words, strings.ReplaceAll(p.prompter.line.String(), "\n", " "))
	}
	if jobsShown(d) > 0 {
		for _, job := range jobs {
			words = append(words, job.name.String()+": "+job.does.String())
		}
	}
	if t := p.introducer.showing; t.urgency > 0 {
		words = append(words, t.title.String()+": "+t.line.String())
	}
	for _, h := range p.prompter.hints {
		for _, button := range h.buttons {
			if button != input.None {
				words = append(words, "["+ui.ButtonName(d.Input.Layout, button)+"]")
			}
		}
		words = append(words, h.verb.String())
	}
	return strings.Join(words, " ")
}

func (c *prompter) draw(d *screen.Director, b *draw.Batch) {
	w, mark := d.Session.Run.World, b.Mark()
	if w.Level() != nil {
		c.drawLevel(d, b)
		return
	}
	if !c.teaching {
		const y = 104
		scale := paint.Enlarged(19, d.Settings.TextSize) / ui.Caption.Size
		c.drawHints(d, b, y)
		b.Since(mark).Scale(screen.Middle, y, scale, scale).Fade(curve.Arrive(reminderSeconds - w.Clock.Seconds()))
		return
	}
	t := &w.Tutorial
	const top, below = 104, 280 // of the prompt, and of an arrow's tip that is clear of it
	if t.Focus.Y > sim.Px(below) && !t.Passed {
		x, y := pointedAt(w, t.Focus)
		b.Place(art.SkinPointer, x, y-10-8*curve.Wave(d.Clock, 0.9), curve.Overshoot(3*c.age), draw.White)
	}

	line := c.line.String()
	style := ui.Fitted(b.Atlas, line, 860, ui.Sized(ui.Caption, paint.Enlarged(24, d.Settings.TextSize)))
	width, height := b.Atlas.Measure(line, style)
	plate := draw.Rect{X: screen.Middle - width/2 - 65, Y: top, W: width + 130, H: height + 24}
	_, y := plate.Centre()
	c.drawHints(d, b, plate.Y+plate.H+28)
	mark = b.Mark()
	ui.Plate(b, plate.Inset(-2), ui.Gold)
	ui.Plate(b, plate, ui.Night)
	b.Text(line, screen.Middle-28, y-(height-style.LineHeight())/2, style)
	switch x := plate.X + plate.W - 46; {
	case t.Passed || c.lesson == sim.LessonDone:
		b.Place(art.IconTick, x, y, 1, draw.White)
	default:
		d.Scratch = text.AppendNumber(append(text.AppendNumber(d.Scratch[:0], t.Done), '/'), t.Goal)
		b.Bytes(d.Scratch, x, y, ui.Centred(ui.Coloured(ui.Label, ui.Mint)))
	}
	grown := curve.Overshoot(3 * c.age)
	b.Since(mark).Scale(screen.Middle, y, grown, grown)

	for step := range w.Steps() {
		pip := ui.Night.Fade(0.7)
		if step < t.Step || step == t.Step && t.Passed {
			pip = ui.Mint
		} else if step == t.Step {
			pip = ui.Gold
		}
		x := screen.Middle + 18*(float32(step)-float32(w.Steps()-1)/2)
		b.Circle(x, top-14, 6, ui.Cream)
		b.Circle(x, top-14, 4.5, pip)
	}
}

// pointedAt returns where the lesson's arrow ends: clear of a plant and the signs above it.
func pointedAt(w *sim.World, focus sim.Vec) (x, y float32) {
	const signs = 64
	x, y = focus.Float()
	if len(w.Meteors) > 0 && focus.Y < sim.Px(sim.RootY) {
		return x, y - 30 // clear of the meteor
	}
	if p := &w.Plants[sim.BedAt(focus.X)]; p.Present() && focus == p.Pos() {
		y = cast.PlantTop(p)
		if w.Chore(p) != sim.Idle {
			y -= signs
		}
	}
	return x, y
}

// drawHints lays the hints in a centred line.
func (c *prompter) drawHints(d *screen.Director, b *draw.Batch, y float32) {
	mark := b.Mark()
	width := c.layHints(d, b, 0, y)
	b.Since(mark).Move(screen.Middle-width/2, 0)
}

// layHints lays the hints from a place rightwards, and returns their width.
func (c *prompter) layHints(d *screen.Director, b *draw.Batch, from, y float32) float32 {
	x := from
	style := ui.Caption
	style.Align = draw.Left
	for _, h := range c.hints {
		for _, button := range h.buttons {
			x += drawButton(d, b, button, x, y)
		}
		b.Text(h.verb.String(), x+4, y, style)
		width, _ := b.Atlas.Measure(h.verb.String(), style)
		x += width + hintGap
	}
	return max(0, x-from-hintGap)
}

var (
	mouseIcons = map[input.Button]draw.Picture{input.MouseLeft: art.IconMouseLeft, input.MouseRight: art.IconMouseRight}
	arrowKeys  = map[input.Button]string{input.KeyLeft: "←", input.KeyRight: "→", input.KeyUp: "↑", input.KeyDown: "↓"}
)

// drawButton draws a button as the player would know it, and returns the room it took.
func drawButton(d *screen.Director, b *draw.Batch, button input.Button, x, y float32) float32 {
	const gap = 6
	if button == input.None {
		return 0
	}
	if icon, ok := mouseIcons[button]; ok {
		b.Place(icon, x+14, y, 0.95, draw.White)
		return 28 + gap
	}
	name, ok := arrowKeys[button]
	if !ok {
		name = ui.ButtonName(d.Input.Layout, button)
	}
	return ui.KeyCap(b, name, x, y) + gap
}
