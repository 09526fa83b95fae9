package workbench

import (
	"slices"

	"duskbloom/game/internal/particles"
	"duskbloom/game/internal/workbench/panel"
)

// sparks is the state of the Particles tab.
type sparks struct {
	open  string // the effect whose controls are on show, or empty for the list
	parts []part
}

func findEffect(book *particles.Book, name string) *particles.Effect {
	if i := slices.IndexFunc(book.Effects, func(e *particles.Effect) bool { return e.Name == name }); i >= 0 {
		return book.Effects[i]
	}
	return nil
}

// listParticles follows a change of the file, and turns to an effect that is new in it.
func (wb *Workbench) listParticles(old *particles.Book) {
	name := wb.sparks.open
	for _, e := range wb.looks.book.Effects {
		if wb.stage.World != nil && wb.open && findEffect(old, e.Name) == nil {
			name, wb.tab = e.Name, particlesTab
			wb.trials.effect, wb.trials.repeat = name, true
		}
	}
	wb.openParticles(name)
}

func (wb *Workbench) openParticles(name string) {
	wb.sparks, wb.tuner.texture = sparks{}, ""
	if e := findEffect(wb.looks.book, name); e != nil {
		wb.sparks = sparks{name, partsOf(e)}
	}
}

func (wb *Workbench) layParticles() {
	p, s, t := wb.panel, &wb.sparks, &wb.trials
	if s.open == "" {
		p.Scroll()
		p.Paragraph("Choose an effect to tune. New ones are written in particles.toml, in a --shaders folder.")
		if name := wb.layEffectNames(); name != "" {
			wb.openParticles(name)
			t.effect, t.repeat, t.wait = name, true, 0
			p.ScrollToTop()
		}
		return
	}
	row, _ := p.Row(1)
	if p.Button(panel.Cell(row, 0, 3), "All effects") {
		s.open, t.repeat, wb.tuner.texture = "", false, ""
	}
	if p.Button(panel.Cell(row, 1, 3), s.open) {
		t.effect = s.open
		wb.fire()
	}
	p.Help("Fires at the amber handle, which can be dragged.")
	if p.Toggle(panel.Cell(row, 2, 3), "Repeat", t.repeat) {
		t.effect, t.repeat = s.open, !t.repeat
	}
	p.Scroll()
	for i := range s.parts {
		if e := findEffect(wb.showing().book, s.open); e != nil {
			wb.layPart(&s.parts[i], e, i)
		}
	}
}
