package workbench

import (
	"fmt"
	"slices"
	"strings"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/workbench/panel"
	"duskbloom/input"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// tuner is the state of the Shaders tab.
type tuner struct {
	controls []control
	groups   []string
	group    string
	look     int // the day being tuned, or followGame
	before   bool
	reveal   string // a new uniform to scroll to
}

const followGame = -1

// control is a tunable with the words that its rows show.
type control struct {
	shaders.Tunable
	labels [4]string // of each component
	help   string
	fresh  bool // the last reload brought it
}

var lookNames = func() (names [shaders.Days + 1]string) {
	for day := range names {
		names[day] = shaders.LookFile(day)
	}
	return names
}()

// list makes the controls for a set's tunables, and turns to any that is new.
func (t *tuner) list(set *shaders.Set) {
	old := t.controls
	t.controls, t.groups = nil, nil
	for _, tunable := range set.Tunables() {
		c := control{Tunable: tunable, help: fmt.Sprintf("%s:%d  %s", tunable.File, tunable.Line, tunable.Help)}
		axes := "xyzw"
		if c.Kind == shaders.Color {
			axes = "rgba"
		}
		for i := range c.Size {
			if c.labels[i] = c.Name; c.Size > 1 {
				c.labels[i] += "." + axes[i:i+1]
			}
		}
		if old != nil && !slices.ContainsFunc(old, func(wb control) bool { return wb.Name == c.Name }) {
			c.fresh, t.group, t.reveal = true, c.Group, c.Name
		}
		if !slices.Contains(t.groups, c.Group) {
			t.groups = append(t.groups, c.Group)
		}
		t.controls = append(t.controls, c)
	}
	if !slices.Contains(t.groups, t.group) && len(t.groups) > 0 {
		t.group = t.groups[0]
	}
}

// day returns which look is on show.
func (t *tuner) day(stage Stage) int {
	switch {
	case t.look != followGame:
		return t.look
	case stage.Look <= 0:
		return 0
	}
	return (stage.Look-1)%shaders.Days + 1
}

func (wb *Workbench) showing(group string) bool {
	return wb.tab == shadersTab && wb.tuner.group == group
}

// preview makes the picture show what is being tuned.
func (wb *Workbench) preview(list *draw.List) {
	if wb.tuner.look > 0 {
		list.Sky.Day = wb.tuner.look
	}
	if wb.showing("bloom") {
		list.Quality = draw.High
	}
}

func (wb *Workbench) layShaders() {
	p, t := wb.panel, &wb.tuner
	wb.layLookButtons()
	p.Space()
	row, _ := p.Row(1)
	for i, group := range t.groups {
		if p.Toggle(panel.Cell(row, i, len(t.groups)), group, group == t.group) {
			t.group = group
			p.ScrollToTop()
		}
	}
	p.Space()
	p.Scroll()
	for i := range t.controls {
		if c := &t.controls[i]; c.Group == t.group {
			if c.Name == t.reveal {
				p.Reveal(c.Size)
				t.reveal = ""
			}
			wb.layControl(c)
		}
	}
	wb.laySamples()
}

func (wb *Workbench) layLookButtons() {
	p, t, l := wb.panel, &wb.tuner, wb.looks
	day := t.day(wb.stage)
	row, _ := p.Row(1)
	if step := p.Stepper(panel.Cells(row, 0, 3, 5), "Look", lookNames[day]); step != 0 {
		t.look = (day + step + len(lookNames)) % len(lookNames)
	}
	if p.ButtonIf(l.unsaved(), panel.Cell(row, 3, 5), "Save") {
		wb.saveLooks()
	}
	p.Help("Writes the changed values to their files. Ctrl+S")
	if p.Button(panel.Cell(row, 4, 5), "Load") {
		wb.loadLooks()
	}
	p.Help("Goes back to what the files hold.")

	row, _ = p.Row(1)
	if p.ButtonIf(len(l.undos) > 0, panel.Cell(row, 0, 4), "Undo") {
		l.undo()
	}
	p.Help("Ctrl+Z")
	if p.ButtonIf(len(l.redos) > 0, panel.Cell(row, 1, 4), "Redo") {
		l.redo()
	}
	p.Help("Ctrl+Y or Ctrl+Shift+Z")
	if p.Toggle(panel.Cell(row, 2, 4), "Before", t.before) {
		t.before = !t.before
	}
	p.Help("Shows the look as it was last saved. Ctrl+B")
	if p.Button(panel.Cell(row, 3, 4), "Reset") {
		l.reset(day)
	}
	p.Help("Sets every value of this look to the one that the game ships with.")
}

func (wb *Workbench) saveLooks() {
	switch names, err := wb.looks.save(); {
	case err != nil:
		text := fmt.Sprintf("The look was not saved: %v.", err)
		wb.config.Log(text)
		wb.panel.Complain(text)
	case names == "":
		wb.panel.Say("Nothing has changed since the last save.")
	default:
		wb.panel.Say(fmt.Sprintf("Saved %s in %s", names, wb.looks.dir))
		if wb.looks.sparse {
			wb.problems.forget(inLooks, strings.Split(names, ", "))
		}
	}
}

func (wb *Workbench) loadLooks() {
	problems := wb.looks.load()
	if wb.looks.sparse { // else the watcher has reported them
		wb.problems.set(inLooks, wb.looks.dir, problems, nil)
	}
	wb.panel.Say("Loaded the saved looks.")
}

func (wb *Workbench) layControl(c *control) {
	value, rest := wb.Look(wb.stage)[c.Name], wb.looks.rest(wb.tuner.day(wb.stage), c.Name)
	first, touched := 0, false
	if c.Kind == shaders.Color {
		var rgb panel.RGB
		rgb, touched = wb.panel.Colour(panel.Colour{Label: c.Name, Help: c.help, Rest: panel.RGB(rest[:3]), Marked: c.fresh}, panel.RGB(value[:3]))
		first = copy(value[:], rgb[:])
	}
	for i := first; i < c.Size; i++ {
		n := panel.Number{Label: c.labels[i], Help: c.help, Min: c.Min, Max: c.Max, Rest: rest[i], Marked: c.fresh}
		if c.Kind == shaders.Point {
			const beyond = 200 // the field's edge
			n.Min, n.Max = -beyond, [...]float32{sim.Width, sim.Height}[i]+beyond
		}
		if v, ok := wb.panel.Slider(n, value[i]); ok {
			value[i], touched = v, true
		}
	}
	if touched {
		wb.tune(c, value)
	}
}

func (wb *Workbench) tune(c *control, value [4]float32) {
	wb.tuner.before = false
	wb.looks.tune(wb.tuner.day(wb.stage), c.Name, value)
}

// layHandles puts a handle in the scene for each point of the open group.
func (wb *Workbench) layHandles() {
	for i := range wb.tuner.controls {
		c := &wb.tuner.controls[i]
		if c.Kind != shaders.Point || !wb.showing(c.Group) {
			continue
		}
		look, sunk := wb.Look(wb.stage), float32(0)
		if strings.HasSuffix(c.Name, "Sun") { // its point is where it starts, and its handle follows it down
			sunk = look["sunDrop"][0] * wb.clock.hour
		}
		at := input.Point{X: look[c.Name][0], Y: look[c.Name][1] + sunk}
		if to, dragged := wb.panel.Handle(c.Name, at, panel.Accent); dragged {
			wb.tune(c, [4]float32{whole(to.X), whole(to.Y - sunk)})
		}
	}
	if wb.tab == sceneTab || wb.showing("particles") {
		wb.trials.at, _ = wb.panel.Handle("effects", wb.trials.at, panel.Amber)
	}
}

func whole(x float32) float32 { return float32(int(x)) }

// laySamples gives a group something to be seen on, where the scene may have nothing.
func (wb *Workbench) laySamples() {
	p := wb.panel
	switch wb.tuner.group {
	case "tint":
		p.Section("Samples: none, half, whole, danger")
		if row, ok := p.Row(3); ok {
			p.Batch.Rect(row, panel.Well)
			tints := [...]draw.Color{{}, draw.White.Fade(0.5), draw.Hex(0xFFD98A), draw.Hex(0xFF5A3C).Fade(0.7)}
			for i, tint := range tints {
				x, y := panel.Cell(row, i, len(tints)).Centre()
				p.Batch.Add(draw.Sprite{X: x, Y: y, ScaleX: 1.2, ScaleY: 1.2, Color: draw.White, Tint: tint, Picture: art.IconTrophy})
			}
		}
	case "particles":
		wb.layEffects()
	case "bloom":
		p.Note("Quality is held at high while this group is open.")
	}
}
