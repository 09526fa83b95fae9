package window

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"duskbloom/assets"
	"duskbloom/game"
)

var cursorPictures = [...]assets.Cursor{
	game.CursorPointer:   assets.PointerCursor,
	game.CursorCrosshair: assets.AimCursor,
	game.CursorLocked:    assets.LockedCursor,
	game.CursorMiss:      assets.MissCursor,
	game.CursorTend:      assets.TendCursor,
}

// cursors are the system's pointers, one for each of the game's states.
type cursors struct {
	all   [len(cursorPictures)]*glfw.Cursor
	shown *glfw.Cursor
}

func (c *cursors) show(window *glfw.Window, state game.Cursor) {
	if c.shown == nil {
		scale, _ := window.GetContentScale()
		for i, picture := range cursorPictures {
			pixels, hot := picture.Scaled(screenScale(scale))
			c.all[i] = glfw.CreateCursor(pixels, hot.X, hot.Y)
		}
	}
	if c.all[state] != c.shown {
		c.shown = c.all[state]
		window.SetCursor(c.shown)
	}
}

// forget has the pointers made again, for a new scale.
func (c *cursors) forget() {
	if c.shown != nil {
		for _, cursor := range c.all {
			cursor.Destroy()
		}
	}
	*c = cursors{}
}
