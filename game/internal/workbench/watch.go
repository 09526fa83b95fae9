package workbench

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"duskbloom/game/internal/workbench/panel"
	"duskbloom/shaders"
)

// watch is the variable that the lens shows in place of the picture. Its zero value is off.
type watch struct {
	on             bool
	site           string
	line, variable string // as typed
	white          int    // an index into whites

	set     *shaders.Set // that the rest was worked out from
	sites   []shaders.Site
	code    string // of the line
	running *shaders.Watch
	trouble string // with what was typed
	fault   string // the driver's, that trouble was made from
}

// whites are the values that can be shown as white.
var whites = [...]struct {
	name  string
	value float32
}{{"1", 1}, {"10", 10}, {"100", 100}, {"1,000", 1000}, {"0.001", 0.001}, {"0.01", 0.01}, {"0.1", 0.1}}

func (w *watch) place() int {
	return max(slices.IndexFunc(w.sites, func(s shaders.Site) bool { return s.Name == w.site }), 0)
}

// followWatch makes the watch anew if its shader has changed, and returns it, or nil.
func (wb *Workbench) followWatch() *shaders.Watch {
	w := &wb.lens.watch
	if !w.on {
		return nil
	}
	if w.set != wb.files.sound {
		w.set, w.sites = wb.files.sound, wb.files.sound.Sites(wb.looks.stack.Effects)
		w.start()
	}
	if w.running == nil {
		return nil
	}
	if w.running.Listed = false; w.fault != w.running.Fault {
		w.fault = w.running.Fault
		w.trouble = shaders.Plain(fmt.Sprintf("Line %s has no number or vector called %s. The driver says: %s", w.line, w.variable, shorten(w.fault)))
	}
	return w.running
}

func (w *watch) start() {
	w.running, w.code, w.trouble, w.fault = nil, "", "", ""
	if len(w.sites) == 0 {
		return
	}
	site := w.sites[w.place()]
	line, err := strconv.Atoi(w.line)
	switch w.site, w.code = site.Name, shorten(shaders.Plain(strings.Join(strings.Fields(site.Line(line)), " "))); {
	case w.line == "":
	case err != nil:
		w.trouble = fmt.Sprintf("%q is not a line's number.", w.line)
	case w.variable != "":
		if w.running, err = site.Watch(line, w.variable); err != nil {
			w.trouble = fmt.Sprintf("Nothing is watched: %v.", err)
		}
	}
}

// showing reports whether the frame being drawn has the variable's values.
func (w *watch) showing() bool {
	return w.on && w.running != nil && w.running.Listed && w.running.Fault == ""
}

func (wb *Workbench) layWatch() {
	p, w := wb.panel, &wb.lens.watch
	if !w.on || len(w.sites) == 0 {
		return
	}
	p.Section("Watch a variable")
	if row, ok := p.Row(1); ok {
		if step := p.Stepper(row, "Watch in", w.site); step != 0 {
			w.site = w.sites[around(w.place(), step, len(w.sites))].Name
			w.start()
		}
		p.Help("The file or the tab that the line is in, and the pass that runs it.")
	}
	if row, ok := p.Row(1); ok {
		if typed, done := p.Text(panel.Cell(row, 0, 4), "Line", w.line, "Line"); done {
			w.line = typed
			w.start()
		}
		p.Help("The line's number, as your editor counts.")
		if typed, done := p.Text(panel.Cells(row, 1, 4, 4), "Variable", w.variable, "Variable, such as d or p.xy"); done {
			w.variable = typed
			w.start()
		}
		p.Help("Its value is taken once the line has run: for the last time, in a loop or a function.")
	}
	if row, ok := p.Row(1); ok {
		w.white = around(w.white, p.Stepper(p.Caption(row, "White is"), "White is", whites[w.white].name), len(whites))
		p.Help("A vector shows as red, green and blue. One number is grey, or blue below 0. Stripes are where the line never ran.")
	}
	if w.code != "" {
		p.Paragraph(w.code)
	}
	switch {
	case w.trouble != "":
		p.Warning(w.trouble)
	case w.running != nil && !w.running.Listed:
		p.Warning("That shader is not being drawn just now.")
	}
}

// around steps through a list whose ends meet.
func around(at, step, length int) int { return (at + step + length) % length }
