package workbench

import (
	"time"

	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/workbench/panel"
	"duskbloom/render/draw"
)

// clock is what the workbench does to the world's time. The menus keep their own.
type clock struct {
	paused   bool
	stepping bool
	speed    float32
	scrubbed bool
	hour     float32 // on show
	own      float32 // the world's hour, when it was last seen
}

func newClock() clock { return clock{speed: 1} }

func (wb *Workbench) layTime() {
	p, c := wb.panel, &wb.clock
	row, _ := p.Row(1)
	if p.Toggle(panel.Cell(row, 0, 5), "Freeze", c.paused) {
		c.paused = !c.paused
	}
	p.Help("Pauses the world. Using any of the time controls takes a round out of the scores.")
	if p.Button(panel.Cell(row, 1, 5), "Step") {
		c.paused, c.stepping = true, true
	}
	p.Help("Plays one tick.")
	if p.Toggle(panel.Cell(row, 2, 5), "Bare", wb.views.bare) {
		wb.views.bare = !wb.views.bare
	}
	p.Help("Hides the menus and the HUD, and keeps clicks from the game.")
	wb.layTick(panel.Cells(row, 3, 5, 5))

	c.speed, _ = p.Slider(panel.Number{Label: "Slow motion", Help: "The world's speed.", Min: 0.02, Max: 1, Rest: 1}, c.speed)

	scrubber := panel.Number{Label: "Time of day", Help: "Holds the sky at an hour, from suns high to suns set.", Max: 1, Rest: c.own, Rounded: true}
	if hour, touched := p.Slider(scrubber, c.hour); touched {
		c.hour, c.scrubbed = hour, hour != c.own
	}
}

// passTime returns how far the world moves in a frame.
func (wb *Workbench) passTime(elapsed time.Duration) time.Duration {
	c := &wb.clock
	if c.paused || c.speed != 1 || c.scrubbed || wb.views.stress > 0 {
		wb.touch()
	}
	if c.scrubbed {
		wb.stage.View.Hour = &c.hour
	}
	switch {
	case c.stepping:
		c.stepping = false
		ticks := time.Duration(sim.Second) * time.Duration(wb.stage.World.Options.Speed) // in 100 seconds
		return (100*time.Second + ticks - 1) / ticks
	case c.paused:
		return 0
	}
	return time.Duration(float64(elapsed) * float64(c.speed))
}

func (wb *Workbench) layTick(r draw.Rect) {
	w, style := wb.stage.World, panel.Dim
	label := "tick "
	if w.Tampered && w.Options.Mode < sim.ModeTutorial && !wb.stage.Playback {
		label, style.Color = "no score · ", panel.Amber
	}
	wb.text, style.Align = draw.AppendNumber(append(wb.text[:0], label...), w.Tick), draw.Right
	wb.panel.Batch.Bytes(wb.text, r.X+r.W, r.Y+r.H/2, style)
}
