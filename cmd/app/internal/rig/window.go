//go:build linux

package rig

import (
	"image"
	"math"
	"slices"

	"github.com/jezek/xgb/xproto"
)

// The field that the trace's positions are in.
const (
	FieldWidth  = 1280
	FieldHeight = 720
)

// Bounds returns the inside of the window, on the screen.
func (g *Game) Bounds() image.Rectangle {
	g.t.Helper()
	size, err := xproto.GetGeometry(g.x, xproto.Drawable(g.window)).Reply()
	must(g.t, err)
	corner, err := xproto.TranslateCoordinates(g.x, g.window, g.root, 0, 0).Reply()
	must(g.t, err)
	return image.Rect(0, 0, int(size.Width), int(size.Height)).Add(image.Pt(int(corner.DstX), int(corner.DstY)))
}

// pixel maps a place in the field to a window of some size. It shares no code with the game, so it checks the game's.
func pixel(window image.Point, p Point) image.Point {
	width, height := float64(window.X), float64(window.Y)
	scale := min(width/FieldWidth, height/FieldHeight)
	return image.Pt(
		int(math.Floor(width/2+(p.X-FieldWidth/2)*scale)),
		int(math.Floor(height/2+(p.Y-FieldHeight/2)*scale)))
}

func (g *Game) hasState(name string) bool {
	return slices.Contains(g.property(g.window, "_NET_WM_STATE"), uint32(g.atom("_NET_WM_STATE_"+name)))
}

// WaitFullscreen waits for the window to fill the screen, or to have left it.
func (g *Game) WaitFullscreen(on bool) {
	g.t.Helper()
	Until(g.t, "fullscreen to change", func() bool {
		return g.hasState("FULLSCREEN") == on && (g.Bounds().Size() == image.Pt(ScreenWidth, ScreenHeight)) == on
	})
	g.Settle()
}

// HasIcon reports whether the window manager has been given an icon.
func (g *Game) HasIcon() bool { return len(g.property(g.window, "_NET_WM_ICON")) > 2 }

// Resize asks the window manager for a new size, as dragging a corner does, and returns the size that it gave.
func (g *Game) Resize(width, height int) image.Point {
	g.t.Helper()
	before := g.Bounds().Size()
	g.Run("xdotool", "windowsize", g.window, width, height)
	Until(g.t, "the window to change size", func() bool { return g.Bounds().Size() != before })
	g.Settle()
	return g.Bounds().Size()
}

// Move moves the window's frame to a place on the screen.
func (g *Game) Move(x, y int) {
	g.t.Helper()
	before := g.Bounds().Min
	g.Run("xdotool", "windowmove", g.window, x, y)
	Until(g.t, "the window to move", func() bool { return g.Bounds().Min != before })
	g.Settle()
}

// DestroyWindow takes the window away without asking the game.
func (g *Game) DestroyWindow() {
	g.t.Helper()
	must(g.t, xproto.DestroyWindowChecked(g.x, g.window).Check())
}

// Focused reports whether keys go to the game.
func (g *Game) Focused() bool {
	g.t.Helper()
	reply, err := xproto.GetInputFocus(g.x).Reply()
	must(g.t, err)
	return reply.Focus == g.window
}

// LoseFocus switches to an empty workspace.
func (g *Game) LoseFocus() {
	g.t.Helper()
	g.Run("wmctrl", "-s", 1)
	Until(g.t, "the window to lose the focus", func() bool { return !g.Focused() })
}

// Minimise sends the window to the taskbar.
func (g *Game) Minimise() {
	g.t.Helper()
	g.Run("xdotool", "windowminimize", g.window)
	Until(g.t, "the window to be minimised", func() bool { return g.hasState("HIDDEN") })
}

// Activate brings the window back after LoseFocus or Minimise.
func (g *Game) Activate() {
	g.t.Helper()
	g.Run("wmctrl", "-i", "-a", g.window)
	Until(g.t, "the window to regain the focus", g.Focused)
	g.Settle()
}
