package game

import (
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/view/scenery"
)

// Window returns how the game wants its window. It can be asked before the first frame.
func (g *Game) Window() Window {
	d, settings := g.director, &g.session.Settings
	return Window{
		Width: settings.Width, Height: settings.Height,
		Fullscreen:  g.session.Fullscreen(),
		VSync:       settings.VSync,
		KeepPointer: settings.ConfinePointer && d.Playing() && !g.workbench.Open(),
		Cursor:      g.cursor(),
		Quit:        d.Quit,
	}
}

// Resized tells the game the size of its window when not fullscreen, to be kept for the next launch.
func (g *Game) Resized(width, height int) {
	g.session.Settings.Width, g.session.Settings.Height = save.WidthRange.Clamp(width), save.HeightRange.Clamp(height)
}

// Fit tells the game the shape of its framebuffer, so that the land runs to the edges. The field stays
// where it would be between bars, which are left only beyond 22:9 and 4:3, or if Fit is never called.
func (g *Game) Fit(width, height int) {
	g.list.Fill(width, height)
	window := g.list.Visible()
	view, land := &g.list.View, scenery.Extent
	view.X, view.Y, view.W, view.H = max(view.X, land.X), max(view.Y, land.Y), min(view.W, land.W), min(view.H, land.H)
	g.workbench.Fit(window, g.list.Visible())
}

func (g *Game) cursor() Cursor {
	r := g.director.Round()
	switch pointer, hover := g.director.Aim(), r.View.Hover(); {
	case !pointer.Active || pointer.Reticle:
		return CursorPointer
	case hover.Ground:
		return CursorTend
	case r.World.Jam > 0:
		return CursorMiss
	case hover.ID != 0:
		return CursorLocked
	}
	return CursorCrosshair
}
