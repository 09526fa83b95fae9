package screen

import (
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

// question asks before something is done. It goes by the name of the screen that asked.
type question struct {
	Panel
	asker       string
	title       text.Message
	body        string
	first, last Answer // the first has the focus
}

// Answer is one button of a question.
type Answer struct {
	Label text.Message
	Do    func(*Director) // nil just goes back
}

var questionPanel = ui.Around(Middle, 340, 620, 300)

// Ask opens a question with two answers.
func Ask(d *Director, title text.Message, body string, first, last Answer) {
	d.Open(&question{asker: d.Name(), title: title, body: body, first: first, last: last})
}

func (q *question) Name() string { return q.asker }

// Reload drops the question, whose answers may lead to what is gone.
func (*question) Reload(*Director) bool { return false }

func (q *question) Update(d *Director) {
	row := ui.Row(Middle, questionPanel.Y+questionPanel.H-56, 250, 52, 34, 2)
	for _, a := range [...]Answer{q.first, q.last} {
		if d.UI.Button(row.Next(), a.Label) {
			d.Back()
			if a.Do != nil {
				a.Do(d)
			}
		}
	}
	if committing := q.first.Do != nil && q.last.Do != nil; committing && BackButton(d, Middle, ButtonsLine) || d.UI.Back() {
		d.Back()
	}
}

func (q *question) Draw(d *Director, b *draw.Batch) {
	TitledPanel(b, questionPanel, q.title.String())
	style := ui.Centred(ui.Wrapped(d.Enlarged(ui.Sized(ui.Body, 22)), questionPanel.W-90))
	b.Text(q.body, Middle, questionPanel.Y+132, b.Atlas.Squeeze(q.body, 96, style))
}
