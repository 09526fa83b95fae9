package game

import (
	"encoding/json"
	"io"
	"math"
	"time"

	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/workbench"
	"duskbloom/input"
)

const traceEvery = 100 * time.Millisecond

// traceLine is what scripts read. Its fields may be added to, never renamed.
type traceLine struct {
	Screen    string        `json:"screen"`
	Tick      int           `json:"tick"`
	Score     int           `json:"score"`
	Health    int           `json:"health"`
	TimeLeft  float64       `json:"time_left"`
	FrameMS   float64       `json:"frame_ms"`
	DrawCalls int           `json:"draw_calls"`
	Objects   []traceObject `json:"objects"`
	Widgets   []traceWidget `json:"widgets"`

	Mode     string      `json:"mode"`
	Day      int         `json:"day"`
	Harvest  int         `json:"harvest"`
	Ration   int         `json:"ration"`
	Fruit    int         `json:"fruit"`
	Cards    []*sim.Card `json:"cards"`
	Tally    sim.Tally   `json:"tally"`
	Lesson   *int        `json:"lesson,omitempty"`
	Topic    string      `json:"topic,omitempty"`
	Prompt   string      `json:"prompt,omitempty"`
	Sights   *point      `json:"sights,omitempty"`
	Notices  []string    `json:"notices,omitempty"`
	Problems []string    `json:"problems,omitempty"` // with the files that the workbench reads
}

type point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

type traceObject struct {
	ID   sim.ID `json:"id"`
	Kind string `json:"kind"`
	point
	State string `json:"state"`
	Hover bool   `json:"hover"`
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
	w := d.Round().World
	t.line = traceLine{
		Screen: d.Name(), Tick: w.Tick, Score: w.Score, Health: w.City.Health,
		TimeLeft:  math.Round(float64(w.TimeLeft().Seconds())*10) / 10,
		FrameMS:   math.Round(t.work.Seconds()*1e5/float64(max(t.frames, 1))) / 100,
		DrawCalls: t.line.DrawCalls,
		Objects:   traceObjects(w, d.Round().View.Hover().ID),
		Widgets:   traceWidgets([]traceWidget{}, d.Widgets()),
		Mode:      w.Options.Mode.String(), Day: w.Day, Tally: w.Tally,
		Harvest: w.Today.Harvest, Ration: w.Today.Ration, Fruit: w.Fruit, Cards: []*sim.Card{},
		Prompt: d.Prompt(), Notices: d.Notices.Pending(),
	}
	for _, held := range w.Hand.Slotted() {
		t.line.Cards = append(t.line.Cards, held.Card)
	}
	if w.Options.Mode == sim.ModeTutorial {
		t.line.Lesson = new(w.Tutorial.Step)
		t.line.Topic = w.Tutorial.Lesson.String()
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

func traceObjects(w *sim.World, hovered sim.ID) (objects []traceObject) {
	add := func(id sim.ID, kind *sim.Kind, at sim.Vec, state sim.State) {
		objects = append(objects, traceObject{id, kind.String(), point{at.X.Int(), at.Y.Int()}, state.String(), id != 0 && id == hovered})
	}
	objects = []traceObject{}
	if w.HasGarden() {
		const halfHeight = 60
		add(0, w.Rules.Kind("gardener"), w.Gardener.Pos.Sub(sim.Vec{Y: sim.Px(halfHeight)}), w.Gardener.State)
	}
	for i := range w.Plants {
		if p := &w.Plants[i]; p.Present() {
			add(p.ID, p.Kind, p.Pos().Sub(sim.Vec{Y: sim.Px(sim.PlantHeight / 2)}), p.State)
		}
	}
	for _, m := range w.Meteors {
		add(m.ID, m.Kind, m.Pos, m.State)
	}
	for _, c := range w.Creatures {
		add(c.ID, c.Kind, c.Pos, c.State)
	}
	return objects
}

func traceWidgets(to []traceWidget, widgets []ui.Widget) []traceWidget {
	for _, w := range widgets {
		x, y := w.Rect.Centre()
		to = append(to, traceWidget{w.Label.English(), w.Caption, point{int(x), int(y)}, w.Text, w.Focused, w.Disabled})
	}
	return to
}
