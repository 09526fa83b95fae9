package workbench

import (
	"fmt"
	"strings"

	"duskbloom/game/internal/particles"
	"duskbloom/game/internal/workbench/panel"
	"duskbloom/render/draw"
)

// part is the controls of one spray or flash.
type part struct {
	picture         control
	growth, colours curve // a flash has neither
	numbers         []control
}

// curve is the controls of something that changes through a particle's life.
type curve struct {
	label  string
	steps  control
	stops  [particles.MostStops]control // one with no name is the site's colour
	chosen int
}

func partsOf(e *particles.Effect) (parts []part) {
	places := map[string]int{}
	for i, t := range e.Pictures() {
		places[t.Section] = i
		parts = append(parts, part{picture: newControl(t, t.Section+" picture"), growth: curve{label: t.Section + " growth"}, colours: curve{label: t.Section + " colours"}})
	}
	for _, t := range e.Tunables() {
		p, c := &parts[places[t.Section]], newControl(t, t.Section+" "+t.Label())
		if c.curved = t.Min >= 0 && t.Max > 1 && !strings.HasSuffix(t.Name, "-steps"); t.Size == 2 && t.Label() != "scatter" {
			c.labels = [4]string{c.label + " from", c.label + " to"}
		}
		if !p.growth.take(c, "growth") && !p.colours.take(c, "colour") {
			p.numbers = append(p.numbers, c)
		}
	}
	return parts
}

// take keeps a control if it is one of the curve's, which are named for a key.
func (cv *curve) take(c control, key string) bool {
	var stop int
	if c.Label() == key+"-steps" {
		cv.steps = c
	} else if _, err := fmt.Sscanf(c.Label(), key+"%d", &stop); err == nil {
		cv.stops[stop-1] = c
	} else {
		return false
	}
	return true
}

// layPart lays out the ith of an effect's parts, which is as tuned.
func (wb *Workbench) layPart(pt *part, e *particles.Effect, i int) {
	p := wb.panel
	p.Section(pt.picture.Section)
	if row, ok := p.Row(1); ok {
		var picture draw.Picture
		if i < len(e.Sprays) {
			picture = e.Sprays[i].Picture
		} else {
			picture = e.Flashes[i-len(e.Sprays)].Picture
		}
		p.Thumbnail(panel.CutRight(&row, row.H), picture)
		wb.layTexture(&pt.picture, row)
	}
	if i < len(e.Sprays) {
		wb.layGrowth(&pt.growth, &e.Sprays[i])
		wb.layGradient(&pt.colours, &e.Sprays[i])
	}
	for n := range pt.numbers {
		wb.layControl(&pt.numbers[n])
	}
}

func (wb *Workbench) layGrowth(c *curve, s *particles.Spray) {
	p := wb.panel
	if r, ok := p.Row(3); ok {
		var room [particles.MostStops]float32
		values := room[:copy(room[:], s.Growth)]
		if p.Curve(r, c.label, values, c.stops[0].Max, &c.chosen) {
			wb.tune(&c.stops[c.chosen], [4]float32{values[c.chosen]})
		}
		p.Help("Its size from birth to death. Drag a point up or down.")
	}
	wb.layControl(&c.stops[c.chosen])
	wb.layControl(&c.steps)
}

func (wb *Workbench) layGradient(c *curve, s *particles.Spray) {
	p := wb.panel
	if r, ok := p.Row(2); ok {
		var colours [particles.MostStops]draw.Color
		for i, colour := range s.Colours {
			colours[i] = colour.At(draw.White)
		}
		p.Gradient(r, c.label, colours[:len(s.Colours)], &c.chosen)
		p.Help("Its colour from birth to death. Click a step to change it.")
	}
	if stop := &c.stops[c.chosen]; stop.Name != "" {
		wb.layControl(stop)
	} else if row, ok := p.Row(2); ok { // as high as a colour's controls, so that nothing moves
		p.Batch.Text("This step has the colour of the thing that it happened to, and is shown here as white.", row.X, row.Y+panel.RowHeight/2, panel.Wrapped(row.W))
	}
	wb.layControl(&c.steps)
}
