package workbench

import (
	"duskbloom/game/internal/workbench/panel"
	"duskbloom/input"
	"duskbloom/render/draw"
)

// leastStrip is the room under the scene that the time bar needs.
const leastStrip = 60

// dock is where the scene is while the panel stands beside it. The panel and the pointer are
// in window units, which are the field's when the scene has the whole window.
type dock struct {
	window draw.Rect // all of it
	view   draw.Rect // what the scene shows, in the field's units
	scene  draw.Rect // where that is in the window
	strip  draw.Rect // under the scene
	on     bool
}

// Fit tells the workbench what the whole window would show, and how much of that the scene does.
func (wb *Workbench) Fit(window, view draw.Rect) {
	wb.dock.window, wb.dock.view = window, view
	wb.panel.Fit(window)
}

func (d *dock) place(on bool, room draw.Rect) {
	if d.on, d.scene, d.strip = on, d.view, (draw.Rect{}); !on {
		return
	}
	scale := min(room.W/d.view.W, (room.H-leastStrip)/d.view.H)
	d.scene = draw.Rect{X: room.X + (room.W-d.view.W*scale)/2, Y: room.Y, W: d.view.W * scale, H: d.view.H * scale}
	d.strip = draw.Rect{X: room.X, Y: room.Y + d.scene.H, W: room.W, H: room.H - d.scene.H}
}

func (d *dock) scale() float32 { return d.scene.W / d.view.W }

func (d *dock) toWindow(at input.Point) input.Point {
	return input.Point{X: d.scene.X + (at.X-d.view.X)*d.scale(), Y: d.scene.Y + (at.Y-d.view.Y)*d.scale()}
}

func (d *dock) toScene(at input.Point) input.Point {
	return input.Point{X: d.view.X + (at.X-d.scene.X)/d.scale(), Y: d.view.Y + (at.Y-d.scene.Y)/d.scale()}
}

// ToWindow returns where a place in the field is on the screen, for whoever would click on it.
func (wb *Workbench) ToWindow(at input.Point) input.Point {
	if !wb.dock.on {
		return at
	}
	return wb.dock.toWindow(at)
}

// draw shrinks the scene, and what the overlay has so far, into their place.
func (d *dock) draw(list *draw.List) {
	if !d.on {
		return
	}
	w, s := d.window, d.scene
	list.Stage, list.OverlayView = draw.Rect{X: (s.X - w.X) / w.W, Y: (s.Y - w.Y) / w.H, W: s.W / w.W, H: s.H / w.H}, w
	list.Overlay.Since(0).Scale(d.view.X, d.view.Y, d.scale(), d.scale()).Move(s.X-d.view.X, s.Y-d.view.Y)
	panel.Ground(&list.Overlay, d.strip)
	panel.Ground(&list.Overlay, draw.Rect{X: w.X, Y: s.Y, W: s.X - w.X, H: s.H})
	panel.Ground(&list.Overlay, draw.Rect{X: s.X + s.W, Y: s.Y, W: s.X - w.X, H: s.H})
}
