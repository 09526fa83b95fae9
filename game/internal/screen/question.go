package screen

import (
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

// question asks before something is done. It goes by the name of the screen that asked.
type question struct {
	panelled
	asker       string
	title       text.Message
	body        string
	first, last answer // the first has the focus
}

type answer struct {
	label text.Message
	do    func(*Director) // nil just goes back
}

var questionPanel = ui.Around(middle, 340, 620, 300)

func ask(d *Director, title text.Message, body string, first, last answer) {
	d.open(&question{asker: d.Name(), title: title, body: body, first: first, last: last})
}

func (q *question) name() string { return q.asker }

func (q *question) update(d *Director) {
	row := ui.Row(middle, questionPanel.Y+questionPanel.H-56, 250, 52, 34, 2)
	for _, a := range [...]answer{q.first, q.last} {
		if d.ui.Button(row.Next(), a.label) {
			d.back()
			if a.do != nil {
				a.do(d)
			}
		}
	}
	if committing := q.first.do != nil && q.last.do != nil; committing && backButton(d, middle, buttonsLine) || d.ui.Back() {
		d.back()
	}
}

func (q *question) draw(d *Director, b *draw.Batch) {
	titled(b, questionPanel, q.title.String())
	style := ui.Centred(ui.Wrapped(d.enlarged(ui.Sized(ui.Body, 22)), questionPanel.W-90))
	b.Text(q.body, middle, questionPanel.Y+132, ui.Squeezed(b.Atlas, q.body, 96, style))
}
