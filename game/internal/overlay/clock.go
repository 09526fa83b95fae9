package overlay

import (
	"time"

	"duskbloom/game/internal/overlay/panel"
	"duskbloom/game/internal/sim"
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

func (o *Overlay) layTime() {
	p, c := o.panel, &o.clock
	row, _ := p.Row(1)
	if p.Toggle(panel.Cell(row, 0, 5), "Freeze", c.paused) {
		c.paused = !c.paused
	}
	p.Help("Pauses the world. Using any of the time controls takes a round out of the scores.")
	if p.Button(panel.Cell(row, 1, 5), "Step") {
		c.paused, c.stepping = true, true
	}
	p.Help("Plays one tick.")
	if p.Toggle(panel.Cell(row, 2, 5), "Bare", o.views.bare) {
		o.views.bare = !o.views.bare
	}
	p.Help("Hides the menus and the HUD, and keeps clicks from the game.")
	o.layTick(panel.Cells(row, 3, 5, 5))

	c.speed, _ = p.Slider(panel.Number{Label: "Slow motion", Help: "The world's speed.", Min: 0.02, Max: 1, Rest: 1}, c.speed)

	scrubber := panel.Number{Label: "Time of day", Help: "Holds the sky at an hour, from suns high to suns set.", Max: 1, Rest: c.own, Rounded: true}
	if hour, touched := p.Slider(scrubber, c.hour); touched {
		c.hour, c.scrubbed = hour, hour != c.own
	}
}

// passTime returns how far the world moves in a frame.
func (o *Overlay) passTime(elapsed time.Duration) time.Duration {
	c := &o.clock
	if c.paused || c.speed != 1 || c.scrubbed || o.views.stress > 0 {
		o.touch()
	}
	if c.scrubbed {
		o.stage.View.Hour = &c.hour
	}
	switch {
	case c.stepping:
		c.stepping = false
		ticks := time.Duration(sim.Second) * time.Duration(o.stage.World.Options.Speed) // in 100 seconds
		return (100*time.Second + ticks - 1) / ticks
	case c.paused:
		return 0
	}
	return time.Duration(float64(elapsed) * float64(c.speed))
}

func (o *Overlay) layTick(r draw.Rect) {
	w, style := o.stage.World, panel.Dim
	label := "tick "
	if w.Tampered && w.Options.Mode < sim.ModeTutorial && !o.stage.Playback {
		label, style.Color = "no score · ", panel.Amber
	}
	o.text, style.Align = draw.AppendNumber(append(o.text[:0], label...), w.Tick), draw.Right
	o.panel.Batch.Bytes(o.text, r.X+r.W, r.Y+r.H/2, style)
}
