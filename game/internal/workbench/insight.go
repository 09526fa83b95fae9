package workbench

import (
	"strconv"
	"time"

	"duskbloom/game/internal/workbench/panel"
	"duskbloom/render/draw"
)

const budget = 1000.0 / 60 // milliseconds

func (wb *Workbench) layInsight() {
	p, m, v := wb.panel, &wb.meter, &wb.views
	if wb.layViews(); wb.calls.on {
		wb.layCalls()
		return
	}
	p.Scroll()
	wb.layWatch()
	wb.layLens()
	stress := panel.Number{Label: "Stress sprites", Help: "Adds moving sprites to the world's one draw call.", Max: mostStress, Whole: true}
	v.stress, _ = p.Slider(stress, v.stress)

	p.Section("Frame time, ms; the line is 60 fps")
	if row, ok := p.Row(3); ok {
		m.graph(&p.Batch, row)
	}
	grid := p.Grid(2)
	wb.readout(&grid, "p50", appendTenths(wb.text[:0], m.p50), 0)
	wb.readout(&grid, "p99", appendTenths(wb.text[:0], m.p99), 0)

	p.Section("CPU by stage, ms")
	grid = p.Grid(2)
	for i, d := range m.mean.CPU {
		wb.timeReadout(&grid, stageNames[i], d)
	}
	p.Section("GPU by pass, ms")
	grid = p.Grid(2)
	for pass := range draw.Passes {
		wb.timeReadout(&grid, pass.String(), m.mean.Stats.GPU[pass])
	}
	wb.layEffectTimes()

	p.Section("In a frame")
	grid = p.Grid(2)
	stats := &m.mean.Stats
	wb.readout(&grid, "draw calls", draw.AppendNumber(wb.text[:0], stats.DrawCalls), 0)
	wb.readout(&grid, "sprites", draw.AppendNumber(wb.text[:0], stats.Sprites), 0)
	wb.readout(&grid, "particles", draw.AppendNumber(wb.text[:0], stats.Particles), 0)
	wb.readout(&grid, "uploaded", append(draw.AppendNumber(wb.text[:0], stats.Uploaded>>10), " KiB"...), 0)
	wb.readout(&grid, "allocations", appendTenths(wb.text[:0], m.allocations), 0)
	wb.readout(&grid, "quality", append(wb.text[:0], stats.Quality.String()...), 0)
	wb.readout(&grid, "world scale", append(draw.AppendNumber(wb.text[:0], int(100*stats.WorldScale)), '%'), 0)
}

func (wb *Workbench) layEffectTimes() {
	if len(wb.meter.effects) == 0 {
		return
	}
	wb.panel.Section("GPU by sky and effect, ms")
	grid := wb.panel.Grid(2)
	for _, e := range wb.meter.effects {
		wb.timeReadout(&grid, e.run.Name(), e.mean)
	}
}

func (wb *Workbench) layViews() {
	p, v := wb.panel, &wb.views
	grid := p.Grid(4)
	for _, view := range [...]struct {
		label, help string
		on          *bool
	}{
		{"Hit areas", "Where a click lands on a meteor, a UFO or a bed, and how far a blast reaches.", &v.hitAreas},
		{"Plant ranges", "How far each plant acts, and the gardener's reach.", &v.ranges},
		{"Overdraw", "How often each pixel is drawn, from white for never through yellow and red to black.", &v.overdraw},
		{"Atlas", "The one texture. Point at a picture to magnify it.", &v.atlas},
		{"Probe", "The exact values of the pixel under the pointer, in the pass on show. It counts from the bottom left.", &wb.lens.probing},
		{"NaN", "Marks NaN in magenta, infinity in cyan, values below 0 in blue and those above 1 in yellow.", &wb.lens.marking},
		{"Watch", "Shows the value of a variable on a line of a shader, at every pixel and under the pointer.", &wb.lens.watch.on},
		{"Draw calls", "Freezes the world, and steps through the frame's draw calls, with why each was needed.", &wb.calls.on},
	} {
		if cell, ok := grid.Next(); ok {
			*view.on = *view.on != p.Toggle(cell, view.label, *view.on)
			p.Help(view.help)
		}
	}
}

func (wb *Workbench) timeReadout(grid *panel.Grid, label string, d time.Duration) {
	ms := milliseconds(d)
	wb.readout(grid, label, strconv.AppendFloat(wb.text[:0], float64(ms), 'f', 2, 32), float32(d)/float32(max(wb.meter.mean.Work, 1)))
}

func (wb *Workbench) readout(grid *panel.Grid, label string, text []byte, share float32) {
	wb.text = text
	if cell, ok := grid.Next(); ok {
		wb.panel.Readout(cell, label, text, share)
	}
}

// graph draws a bar for each frame, the newest at the right, under a line at 60 frames a second.
func (m *meter) graph(b *draw.Batch, r draw.Rect) {
	b.Rect(r, panel.Well)
	top := float32(1.5 * budget)
	for top < m.p99 {
		top *= 2
	}
	w, bottom := r.W/framesKept, r.Y+r.H
	for age := range min(m.count, framesKept) {
		ms, colour := m.frames[(m.count-1-age)%framesKept], panel.Accent
		if ms > budget {
			colour = panel.Amber
		}
		h := r.H * min(ms/top, 1)
		b.Rect(draw.Rect{X: r.X + r.W - float32(age+1)*w, Y: bottom - h, W: w, H: h}, colour.Fade(0.6))
	}
	line, style := bottom-r.H*budget/top, panel.Dim
	b.Rect(draw.Rect{X: r.X, Y: line, W: r.W, H: 1}, draw.White.Fade(0.55))
	style.Size = 10.5
	b.Number(int(top+0.5), r.X+3, r.Y+7, style)
}
