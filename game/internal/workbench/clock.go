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
	offset   float32 // of the shaders' clock from the world's
}

func newClock() clock { return clock{speed: 1} }

// layTime fills the strip under the scene.
func (wb *Workbench) layTime() {
	p, c := wb.panel, &wb.clock
	row := wb.dock.strip.Inset(8)
	row.H = panel.RowHeight
	const columns = 13
	if p.Toggle(panel.Cell(row, 0, columns), "Freeze", c.paused) {
		c.paused = !c.paused
	}
	p.Help("Pauses the world, or plays on from the moment on show. Using any of the time controls takes a round out of the scores.")
	if p.Button(panel.Cell(row, 1, columns), "Back") {
		c.paused = true
		wb.history.seek(wb.history.back + 1)
	}
	p.Help("Goes back one tick.")
	if p.Button(panel.Cell(row, 2, columns), "Step") {
		c.paused, c.stepping = true, wb.history.back == 0
		wb.history.seek(wb.history.back - 1)
	}
	p.Help("Goes on one tick.")
	wb.layRewind(panel.Cells(row, 3, 11, columns))
	wb.layTick(panel.Cells(row, 11, columns, columns))

	row.Y += panel.RowHeight + 4
	if p.Toggle(panel.Cell(row, 0, columns), "Bare", wb.views.bare) {
		wb.views.bare = !wb.views.bare
	}
	p.Help("Hides the menus and the HUD, and keeps clicks from the game.")
	if p.Toggle(panel.Cell(row, 1, columns), "Solo", wb.views.solo) {
		wb.views.solo = !wb.views.solo
	}
	p.Help("Shows the sky's shader alone, as its author saw it.")
	if p.Button(panel.Cell(row, 2, columns), "Screenshot") {
		wb.askForScreenshot(false)
	}
	p.Help("F12 saves the picture without this panel, and Shift+F12 with it.")
	if p.Button(panel.Cell(row, 3, columns), "Clip") {
		wb.film.asked = lastSeconds
	}
	p.Help(clipHelp)
	wb.layDials(panel.Cells(row, 4, columns, columns))
}

func (wb *Workbench) layRewind(bar draw.Rect) {
	const perTick = 1 / float32(sim.Second)
	h := &wb.history
	n := panel.Number{
		Label: "Rewind", Help: "Seconds ago. The round is kept from when the panel was opened, for up to 15 seconds.",
		Min: -float32(historyTicks) * perTick, Step: perTick, Rounded: true, Reach: -float32(h.oldest()) * perTick,
	}
	if seconds, touched := wb.panel.SliderIn(bar, n, float32(-h.back)*perTick); touched {
		wb.clock.paused = true
		h.seek(int(0.5 - seconds/perTick))
	}
}

func (wb *Workbench) layDials(row draw.Rect) {
	p, c := wb.panel, &wb.clock
	c.speed, _ = p.SliderIn(panel.Cell(row, 0, 3), panel.Number{Label: "Slow motion", Help: "The world's speed.", Min: 0.02, Max: 1, Rest: 1}, c.speed)

	scrubber := panel.Number{Label: "Time of day", Help: "Holds the sky at an hour, from suns high to suns set.", Max: 1, Rest: c.own, Rounded: true}
	if hour, touched := p.SliderIn(panel.Cell(row, 1, 3), scrubber, c.hour); touched {
		c.hour, c.scrubbed = hour, hour != c.own
	}

	const minutes = 120
	now := wb.stack.moment.Time
	own := now - c.offset
	shaders := panel.Number{Label: "Shader clock", Help: "The seconds that shaders are told, apart from the round.", Max: minutes * (1 + float32(int(own/minutes))), Rest: own, Step: 0.1, Rounded: true}
	if seconds, touched := p.SliderIn(panel.Cell(row, 2, 3), shaders, now); touched {
		c.offset = seconds - own
	}
}

// passTime returns how far the world moves in a frame.
func (wb *Workbench) passTime(elapsed time.Duration) time.Duration {
	c := &wb.clock
	if c.paused || c.speed != 1 || c.scrubbed || wb.views.stress > 0 {
		wb.touch()
	}
	switch {
	case c.stepping:
		c.stepping = false
		ticks := time.Duration(sim.Second) * time.Duration(wb.stage.World.Options.Speed) // in 100 seconds
		return (100*time.Second + ticks - 1) / ticks
	case c.paused:
		return 0
	}
	wb.history.resume()
	return time.Duration(float64(elapsed) * float64(c.speed))
}

func (wb *Workbench) layTick(r draw.Rect) {
	w, style := wb.stage.World, panel.Dim
	label := "tick "
	if w.Tampered && w.Options.Mode < sim.ModeTutorial && !wb.stage.Playback {
		label, style.Color = "no score · ", panel.Amber
	}
	wb.text, style.Align = draw.AppendNumber(append(wb.text[:0], label...), w.Tick-wb.history.back), draw.Right
	wb.panel.Batch.Bytes(wb.text, r.X+r.W, r.Y+r.H/2, style)
}
