package workbench

import (
	"path"
	"slices"
	"strings"
	"time"

	"duskbloom/game/internal/workbench/panel"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// stack runs the sky's effect and those over the world, and is the state of the Effects tab.
type stack struct {
	sky      *shaders.Run
	runs     []*shaders.Run // one for each of the look's effects; nil where it cannot be used
	ran      []*shaders.Run // in the last frame, with the player's own
	moment   shaders.Moment
	controls map[*shaders.Effect][]control
	open     int // whose controls are on show
	player   playerEffects
}

// keep returns a run of an effect: the one given, if it is of that effect.
func keep(run *shaders.Run, e *shaders.Effect) *shaders.Run {
	switch {
	case e == nil:
		return nil
	case run != nil && run.Effect == e:
		return run
	}
	return e.Start()
}

// runEffects fills in what the list's shaders are told, and the passes of the look's effects.
func (wb *Workbench) runEffects(list *draw.List) {
	s, set, stack := &wb.stack, wb.files.sound, &wb.looks.stack
	if wb.tuner.before {
		stack = &wb.looks.saved.Stack
	}
	m, values := &s.moment, wb.showing().values
	list.Sky.Clock += wb.clock.offset
	list.Time, list.Effects, list.SkyEffects = list.Sky.Clock, list.Effects[:0], list.SkyEffects[:0]
	m.Delta, m.Time = min(max(list.Time-m.Time, 0), 0.25), list.Time
	m.Sky, m.Field, m.View, m.Textures = list.Sky, [2]float32{list.Width, list.Height}, list.Visible(), stack.Textures
	m.Frozen, m.Solo, m.Watch, s.ran = wb.clock.paused && m.Delta == 0, wb.views.solo, wb.followWatch(), s.ran[:0]
	if set.Sky() != nil || len(stack.Effects) > 0 {
		now := time.Now()
		year, month, day := now.Date()
		hour, minute, second := now.Clock()
		m.Date = [4]float32{float32(year), float32(month), float32(day), float32(hour*3600+minute*60+second) + float32(now.Nanosecond())/1e9}
	}
	list.Inputs = set.AppendTextures(list.Inputs[:0], stack.Textures)

	if s.sky = keep(s.sky, set.Sky()); s.sky != nil && list.Sky.On && !list.Overdraw { // or it would miss its first frame
		list.SkyEffects, s.ran = s.sky.Append(list.SkyEffects, set, values, m), append(s.ran, s.sky)
	} else if m.Watch != nil {
		list.Effects = m.Watch.AppendSky(list.Effects, list)
	}
	for len(s.runs) < len(stack.Effects) {
		s.runs = append(s.runs, nil)
	}
	s.runs = s.runs[:len(stack.Effects)]
	for i, file := range stack.Effects {
		if s.runs[i] = keep(s.runs[i], set.Effect(file)); s.runs[i] != nil && s.runs[i].On(values) && wb.lens.reaches(i) && !m.Solo {
			list.Effects, s.ran = s.runs[i].Append(list.Effects, set, values, m), append(s.ran, s.runs[i])
		}
	}
	if wb.lens.whole() && !m.Solo {
		list.Effects = s.player.append(list.Effects, stack.Effects, m)
	}
	m.Fired = ""
	s.endPresses()
}

// openEffect returns the controls of the effect that is open in the tab, its switch first.
func (wb *Workbench) openEffect() []control {
	if files := wb.looks.stack.Effects; wb.stack.open >= 0 && wb.stack.open < len(files) {
		return wb.stack.controls[wb.looks.set.Effect(files[wb.stack.open])]
	}
	return nil
}

func nameOf(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

func (wb *Workbench) layEffects() {
	p, l := wb.panel, &wb.looks
	p.Scroll()
	wb.laySky()
	p.Section("Over the world, in order")
	files := l.stack.Effects
	for i, file := range files {
		if row, ok := p.Row(1); ok {
			wb.layEffect(row, i, file)
		}
		if controls := wb.openEffect(); i == wb.stack.open && controls != nil {
			wb.layControls(controls[1:], func(*control) bool { return true })
			wb.layAsSky(i, file)
		}
	}
	if len(files) == 0 {
		p.Note("None yet.")
	}
	p.Section("Add")
	grid := p.Grid(3)
	for _, file := range l.set.Library() {
		if cell, ok := grid.Next(); ok {
			if p.ButtonIf(!slices.Contains(files, file), cell, nameOf(file)) {
				wb.addEffect(file)
			}
			p.Help(file)
		}
	}
	p.Paragraph("Or drop a file on the window: one of your own, a Shadertoy, ISF or glslViewer.")
}

func (wb *Workbench) laySky() {
	p, file := wb.panel, wb.looks.stack.Sky
	if file == "" {
		return
	}
	p.Section("Sky")
	row, ok := p.Row(1)
	if !ok {
		return
	}
	if p.Icon(panel.CutRight(&row, row.H), "Sky", " remove", "×") {
		wb.looks.restack(func(s *shaders.Stack) { s.Sky = "" })
	}
	p.Help("Goes back to sky.frag.")
	if p.Button(panel.CutRight(&row, 70), "As effect") {
		wb.looks.restack(func(s *shaders.Stack) { s.Sky, s.Effects = "", append(s.Effects, file) })
	}
	p.Help("Lays this shader over the whole world instead.")
	if p.Button(row, nameOf(file)) {
		wb.turnToSky()
	}
	p.Help("Its controls are in the Shaders tab.")
}

func (wb *Workbench) turnToSky() {
	wb.tuner.group = "" // which leaves the first
	wb.tuner.listGroups(wb.looks.set.Sky())
	wb.turnTo(shadersTab)
}

func (wb *Workbench) layEffect(row draw.Rect, i int, file string) {
	p, s, name := wb.panel, &wb.stack, nameOf(file)
	box := draw.Rect{X: row.X, Y: row.Y, W: row.H, H: row.H}
	if controls := s.controls[wb.looks.set.Effect(file)]; controls != nil {
		on := wb.showing().value(&controls[0].Tunable)[0]
		if p.Check(box, name, " on", on != 0) {
			wb.tune(&controls[0], [4]float32{1 - on})
		}
		p.Help("Switches the effect, for all days or for one.")
	} else if wb.files.uncompiled == nil && wb.files.compiling == nil {
		p.Icon(box, name, " faulty", "!")
		p.Help("It cannot be used. The reason is under the scene.")
	}
	row.X, row.W = row.X+row.H+3, row.W-row.H-3
	if p.Icon(panel.CutRight(&row, row.H), name, " remove", "×") {
		wb.looks.restack(func(s *shaders.Stack) { s.Effects = slices.Delete(s.Effects, i, min(i+1, len(s.Effects))) })
		s.open = -1
	}
	p.Help("Takes the effect off. Its values stay in the look.")
	for _, move := range [...]struct {
		part, mark string
		to         int
	}{{" later", "▼", i + 1}, {" earlier", "▲", i - 1}} {
		if p.Icon(panel.CutRight(&row, row.H), name, move.part, move.mark) && move.to >= 0 && move.to < len(wb.looks.stack.Effects) {
			wb.looks.restack(func(s *shaders.Stack) { s.Effects[i], s.Effects[move.to] = s.Effects[move.to], s.Effects[i] })
			s.open = -1
		}
		p.Help("Each effect works on what those above it have made.")
	}
	if open := s.open == i; p.Toggle(row, name, open) {
		if s.open = i; open {
			s.open = -1
		}
	}
	p.Help("Shows or hides its controls.")
}

func (wb *Workbench) layAsSky(i int, file string) {
	if e := wb.looks.set.Effect(file); e == nil || e.Filter && !e.Either {
		return
	}
	if row, ok := wb.panel.Row(1); ok && wb.panel.Button(row, "Use as the sky") {
		wb.looks.restack(func(s *shaders.Stack) { s.Sky, s.Effects = file, slices.Delete(s.Effects, i, i+1) })
	}
}

func (wb *Workbench) addEffect(file string) {
	if !slices.Contains(wb.looks.stack.Effects, file) {
		wb.looks.restack(func(s *shaders.Stack) { s.Effects = append(s.Effects, file) })
	}
	wb.stack.open = slices.Index(wb.looks.stack.Effects, file)
}
