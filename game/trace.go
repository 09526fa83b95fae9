package game

import (
	"encoding/json"
	"io"
	"math"
	"time"

	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/workbench"
	"duskbloom/input"
)

const traceEvery = 100 * time.Millisecond

// traceLine is what scripts read. Its fields may be added to, never renamed.
type traceLine struct {
	Screen string `json:"screen"`
	roundState
	FrameMS   float64       `json:"frame_ms"`
	DrawCalls int           `json:"draw_calls"`
	Widgets   []traceWidget `json:"widgets"`
	Prompt    string        `json:"prompt,omitempty"`
	Notices   []string      `json:"notices,omitempty"`
	Problems  []string      `json:"problems,omitempty"` // with the files that the workbench reads
}

type traceWidget struct {
	Label string `json:"label"` // in English
	Text  string `json:"text"`  // as it is shown
	point
	Value    string `json:"value,omitempty"`
	Focused  bool   `json:"focused,omitempty"`
	Disabled bool   `json:"disabled,omitempty"`
}

// tracer writes the trace. It only observes.
type tracer struct {
	out    io.Writer
	line   traceLine
	due    time.Duration
	work   time.Duration // of the frames since the last line
	frames int
}

func (t *tracer) count(report Report) {
	t.work += report.Work
	t.frames++
	t.line.DrawCalls = report.Stats.DrawCalls
}

// observe writes a line if one is due. After an error it writes no more.
func (t *tracer) observe(d *screen.Director, wb *workbench.Workbench, elapsed time.Duration) error {
	if t.out == nil {
		return nil
	}
	if t.due -= elapsed; t.due <= 0 {
		t.due = max(t.due+traceEvery, 0)
	} else if d.Name() == t.line.Screen {
		return nil
	}
	t.describe(d)
	t.line.dock(wb)
	t.line.Widgets, t.line.Problems = traceWidgets(t.line.Widgets, wb.Widgets()), wb.Problems()
	t.work, t.frames = 0, 0
	err := json.NewEncoder(t.out).Encode(&t.line)
	if err != nil {
		t.out = nil
	}
	return err
}

func (t *tracer) describe(d *screen.Director) {
	t.line = traceLine{
		Screen: d.Name(), roundState: stateOf(d.Round().World, d.Round().View.Hover().ID),
		FrameMS:   math.Round(t.work.Seconds()*1e5/float64(max(t.frames, 1))) / 100,
		DrawCalls: t.line.DrawCalls,
		Widgets:   traceWidgets([]traceWidget{}, d.Widgets()),
		Prompt:    d.Prompt(), Notices: d.Notices.Pending(),
	}
	if aim := d.Aim(); aim.Active {
		t.line.Sights = &point{int(aim.X), int(aim.Y)}
	}
}

// dock moves the scene's places to where they are on the screen, while the workbench stands beside it.
func (l *traceLine) dock(wb *workbench.Workbench) {
	move := func(p *point) {
		at := wb.ToWindow(input.Point{X: float32(p.X), Y: float32(p.Y)})
		p.X, p.Y = int(at.X), int(at.Y)
	}
	for i := range l.Objects {
		move(&l.Objects[i].point)
	}
	for i := range l.Widgets {
		move(&l.Widgets[i].point)
	}
	if l.Sights != nil {
		move(l.Sights)
	}
}

func traceWidgets(to []traceWidget, widgets []ui.Widget) []traceWidget {
	for _, w := range widgets {
		x, y := w.Rect.Centre()
		to = append(to, traceWidget{w.Label.English(), w.Caption, point{int(x), int(y)}, w.Text, w.Focused, w.Disabled})
	}
	return to
}
