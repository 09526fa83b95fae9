package game

import "duskbloom/game/internal/save"

// Window returns how the game wants its window. It can be asked before the first frame.
func (g *Game) Window() Window {
	d, settings := g.director, &g.session.Settings
	return Window{
		Width: settings.Width, Height: settings.Height,
		Fullscreen:  g.session.Fullscreen(),
		VSync:       settings.VSync,
		KeepPointer: settings.ConfinePointer && d.HandsOn() && !g.workbench.Open(),
		Cursor:      g.cursor(),
		Quit:        d.Quit(),
	}
}

// Resized tells the game the size of its window when not fullscreen, to be kept for the next launch.
func (g *Game) Resized(width, height int) {
	g.session.Settings.Width, g.session.Settings.Height = save.WidthRange.Clamp(width), save.HeightRange.Clamp(height)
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
