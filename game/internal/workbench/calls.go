package workbench

import (
	"path"

	"duskbloom/game/internal/workbench/panel"
	"duskbloom/render/draw"
)

// calls is the list of a frozen frame's draw calls. Its zero value is off.
type calls struct {
	on     bool
	reveal bool // the one that it stops at
	draw.Calls
}

// breaks has each reason for a call, for its row and in full.
var breaks = [draw.Breaks]struct{ brief, whole string }{
	draw.NewPart:      {"begins", "It is the first call of this part of the frame, which has its own program or draws into another picture."},
	draw.NewPass:      {"next pass", "It reads what the call before it wrote, or has another program."},
	draw.NewPage:      {"atlas page", "Its pictures or letters are on another page of the atlas than those before it."},
	draw.NewClip:      {"clip", "The rectangle that it is confined to has changed."},
	draw.NewShader:    {"shader", "It has another shader than the sprites before it, or other inputs."},
	draw.NewShadow:    {"shadow", "Shadows begin or end here, or lie another way."},
	draw.NewTriangles: {"triangles", "Triangles begin or end here, and they have a program of their own."},
	draw.NewTarget:    {"pasted", "Sprites that show a drawn picture, and not the atlas, begin or end here."},
	draw.NewRetained:  {"retained", "Sprites that are kept on the GPU begin or end here."},
	draw.NewGlow:      {"glow", "Glowing sprites are spared the program that lights each pixel, and they begin or end here."},
	draw.NewRun:       {"needless", "A clip, a shadow or a shader was set and changed nothing, so this could have been a part of the call before."},
	draw.NewChunk:     {"long run", "Software GL is given a long run in pieces, to keep its threads busy."},
	draw.NewSolid:     {"rectangle", "Software GL fills a large plain rectangle faster with no texture."},
}

// asked returns what the list should ask of the renderer.
func (c *calls) asked() *draw.Calls {
	if !c.on {
		return nil
	}
	return &c.Calls
}

func (wb *Workbench) layCalls() {
	p, c := wb.panel, &wb.calls
	wb.clock.paused = true
	count, stop := len(c.Made), min(c.Stop, len(c.Made))
	if stop == 0 {
		stop = count
	}
	row, _ := p.Row(1)
	next, back := panel.CutRight(&row, row.H), panel.CutRight(&row, row.H)
	n := panel.Number{Label: "Draw call", Help: "Shows what this call drew into, as it left it.", Min: 1, Max: float32(max(count, 2)), Rest: float32(count), Whole: true}
	slid, _ := p.SliderIn(row, n, float32(stop))
	to := int(slid)
	if p.Icon(back, "Draw call", " previous", "◄") {
		to--
	}
	if p.Icon(next, "Draw call", " next", "►") {
		to++
	}
	if to = min(max(to, 1), count); to != stop {
		c.Stop, stop, c.reveal = to, to, true
	}
	if row, _ = p.Row(2); stop > 0 {
		p.Batch.Text(breaks[c.Made[stop-1].Why].whole, row.X, row.Y+panel.RowHeight/2, panel.Wrapped(row.W))
	}
	p.Scroll()
	for i, call := range c.Made {
		if c.reveal && i+1 == stop {
			p.Reveal(1)
			c.reveal = false
		}
		if row, ok := p.Row(1); ok {
			if wb.text = wb.text[:0]; call.Count > 0 {
				wb.text = append(draw.AppendNumber(wb.text, call.Count), " · "...)
			}
			wb.text = append(wb.text, breaks[call.Why].brief...)
			if p.Entry(row, i+1, path.Base(call.Part), wb.text, i+1 == stop) {
				c.Stop = i + 1
			}
			p.Help(breaks[call.Why].whole)
		}
	}
}
