package workbench

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/workbench/panel"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// control is a tunable with the words that its rows show.
type control struct {
	shaders.Tunable
	label  string
	labels [4]string // of each component
	bright string    // of the slider that takes a colour above 1
	help   string
	words  string // that a search looks in
	curved bool   // its slider is finer near its low end
	fresh  bool   // the last reload brought it
	unused bool   // the driver found that nothing reads it
}

func newControl(t shaders.Tunable, label string) control {
	c := control{Tunable: t, label: label, bright: label + " brightness", help: t.File + "  " + t.Help}
	if t.Line > 0 {
		c.help = fmt.Sprintf("%s:%d  %s", t.File, t.Line, t.Help)
	}
	c.words = strings.ToLower(strings.Join([]string{t.Group, t.Section, label, t.Help}, " "))
	axes := "xyzw"
	if c.Kind == shaders.Color {
		axes = "rgba"
	}
	for i := range c.Size {
		if c.labels[i] = label; c.Size > 1 {
			c.labels[i] += "." + axes[i:i+1]
		}
	}
	return c
}

// layControls lays out those that pass a test, under the headings of their sections.
func (wb *Workbench) layControls(controls []control, shown func(*control) bool) {
	section := ""
	for i := range controls {
		c := &controls[i]
		if !shown(c) {
			continue
		}
		if c.Section != section {
			section = c.Section
			wb.panel.Section(section)
		}
		if c.Name == wb.tuner.reveal {
			wb.panel.Reveal(max(c.Size, 1))
			wb.tuner.reveal = ""
		}
		wb.layControl(c)
	}
}

func (wb *Workbench) layControl(c *control) {
	value, rest := wb.showing().value(&c.Tunable), wb.looks.shown(wb.day(), true).value(&c.Tunable)
	var touched bool
	switch c.Kind {
	case shaders.Color:
		value, touched = wb.layColour(c, value, rest)
	case shaders.Range, shaders.Point:
		value, touched = wb.laySliders(c, 0, value, rest)
	default:
		value[0], touched = wb.layChoice(c, value[0])
	}
	if touched {
		wb.tune(c, value)
	}
}

func (wb *Workbench) tune(c *control, value [4]float32) {
	wb.tuner.before = false
	if apart := wb.looks.tune(wb.tuner.covers, wb.day(), &c.Tunable, value); apart > 0 {
		wb.panel.Say(fmt.Sprintf("Day %d keeps the %s that you gave it.", apart, c.label))
	}
}

func (wb *Workbench) laySliders(c *control, first int, value, rest [4]float32) (_ [4]float32, touched bool) {
	for i := first; i < c.Size; i++ {
		n := panel.Number{Label: c.labels[i], Help: c.help, Min: c.Min, Max: c.Max, Step: c.Step, Whole: c.Integer, Rest: rest[i], Marked: c.fresh, Faint: c.unused, Curved: c.curved}
		switch c.Kind {
		case shaders.Point:
			const beyond = 200 // the field's edge
			n.Min, n.Max = -beyond, [...]float32{sim.Width, sim.Height}[i]+beyond
		case shaders.Color:
			n.Max = min(n.Max, 1)
		}
		if v, ok := wb.panel.Slider(n, value[i]); ok {
			value[i], touched = v, true
		}
	}
	return value, touched
}

// layColour shows a colour that is above 1 as a hue at its fullest, and a brightness.
func (wb *Workbench) layColour(c *control, value, rest [4]float32) ([4]float32, bool) {
	split := func(v [4]float32) (panel.RGB, float32) {
		brightness := max(v[0], v[1], v[2], 1)
		return panel.RGB{v[0] / brightness, v[1] / brightness, v[2] / brightness}, brightness
	}
	rgb, brightness := split(value)
	restRGB, restBrightness := split(rest)
	rgb, touched := wb.panel.Colour(panel.Colour{Label: c.label, Help: c.help, Rest: restRGB, Marked: c.fresh, Faint: c.unused}, rgb)
	if c.Max > 1 {
		n := panel.Number{Label: c.bright, Help: c.help, Min: 1, Max: c.Max, Rest: restBrightness, Rounded: true}
		if v, ok := wb.panel.Slider(n, brightness); ok {
			fullest := max(rgb[0], rgb[1], rgb[2], 1e-6)
			rgb, brightness, touched = panel.RGB{rgb[0] / fullest, rgb[1] / fullest, rgb[2] / fullest}, v, true
		}
	}
	for i := 0; touched && i < len(rgb); i++ {
		value[i] = min(max(rgb[i]*brightness, c.Min), c.Max)
	}
	value, slid := wb.laySliders(c, len(rgb), value, rest)
	return value, touched || slid
}

// layChoice lays out the kinds that have one row and no slider.
func (wb *Workbench) layChoice(c *control, value float32) (_ float32, touched bool) {
	p := wb.panel
	row, ok := p.Row(1)
	if !ok {
		return value, false
	}
	switch c.Kind {
	case shaders.Toggle:
		if touched = p.Check(row, c.label, "", value != 0); touched {
			value = 1 - value
		}
	case shaders.Enum:
		at := max(slices.Index(c.Menu.Values, value), 0)
		if step := p.Stepper(p.Caption(row, c.label), c.label, c.Menu.Labels[at]); step != 0 {
			value, touched = c.Menu.Values[around(at, step, len(c.Menu.Values))], true
		}
	case shaders.Trigger:
		if p.Button(row, c.label) {
			wb.stack.moment.Fired = c.Name
		}
	default:
		wb.layTexture(c, row)
		return value, false
	}
	p.Help(c.help)
	return value, touched
}

func (wb *Workbench) layTexture(c *control, row draw.Rect) {
	p, file := wb.panel, wb.looks.stack.Textures[c.Name]
	if row.Contains(p.Pointer().X, p.Pointer().Y) || wb.tuner.texture == "" {
		wb.tuner.texture = c.Name
	}
	if p.ResetButton(panel.CutRight(&row, panel.ResetWidth), c.label, file != "") {
		wb.looks.restack(func(s *shaders.Stack) { delete(s.Textures, c.Name) })
	}
	if file == "" {
		file = c.Image
	}
	_, name := path.Split(file)
	typed, done := p.Text(p.Caption(row, c.label), c.label, name, "Drop an image here")
	if p.Help("Drop a PNG or a JPEG on this row, or click and type its path."); done {
		if !filepath.IsAbs(typed) {
			typed = filepath.Join(filepath.Dir(wb.looks.set.Path(c.File)), typed)
		}
		wb.giveTexture(c.Name, typed)
	}
}

func (wb *Workbench) giveTexture(tunable, path string) {
	name, err := wb.admit(path)
	if err != nil {
		wb.panel.Complain(fmt.Sprintf("The texture is unchanged: %v.", err))
		return
	}
	wb.looks.restack(func(s *shaders.Stack) { s.Textures = merged(s.Textures, map[string]string{tunable: name}) })
	wb.refresh(wb.files.read) // the look may have had a copy of it already
}
