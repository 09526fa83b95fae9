//go:build linux

package rig

import (
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// Tap presses and releases keys in turn. They take xdotool's names: "Escape", "ctrl+z", or a keycode such as "25".
func (g *Game) Tap(keys ...string) {
	g.t.Helper()
	for _, key := range keys {
		g.outer.Run("xdotool", "key", key)
	}
}

// Hold presses a key, and returns the function that releases it.
func (g *Game) Hold(key string) (release func()) {
	g.t.Helper()
	g.outer.Run("xdotool", "keydown", key)
	return func() { g.outer.Run("xdotool", "keyup", key) }
}

// Type types some text.
func (g *Game) Type(text string) {
	g.t.Helper()
	g.outer.Run("xdotool", "type", "--", text)
}

// mouse moves the pointer to a place in the field, then runs more of xdotool's commands.
func (g *Game) mouse(p Point, then ...any) {
	g.t.Helper()
	window := g.Bounds()
	at := window.Min.Add(pixel(window.Size(), p))
	g.outer.Run("xdotool", append([]any{"mousemove", at.X, at.Y}, then...)...)
}

// PointAt moves the pointer to a place in the field.
func (g *Game) PointAt(p Point) {
	g.t.Helper()
	g.mouse(p)
}

// Nudge moves the mouse by some pixels.
func (g *Game) Nudge(x, y int) {
	g.t.Helper()
	g.outer.Run("xdotool", "mousemove_relative", "--", x, y)
}

// ClickAt clicks the left button at a place in the field.
func (g *Game) ClickAt(p Point) {
	g.t.Helper()
	g.ClickWith(1, p)
}

// ClickWith clicks an X button: 1 is left, 2 middle, 3 right, and 4 and 5 turn the wheel up and down.
func (g *Game) ClickWith(button int, p Point) {
	g.t.Helper()
	g.mouse(p, "mousedown", button, "mouseup", button)
}

// ClickHere clicks the left button at once, without the time that xdotool takes to start.
func (g *Game) ClickHere() {
	g.t.Helper()
	g.useExtension("XTEST")
	for _, event := range []byte{xproto.ButtonPress, xproto.ButtonRelease} {
		must(g.t, xtest.FakeInputChecked(g.x, event, 1, 0, g.root, 0, 0, 0).Check())
	}
}

// Click waits for the widget with a label, and clicks it.
func (g *Game) Click(label string) {
	g.t.Helper()
	g.ClickAt(g.WaitWidget(label).Point)
}

// Drag holds the left button from one place to another, letting the game see each step.
func (g *Game) Drag(from, to Point) {
	g.t.Helper()
	g.mouse(from, "mousedown", 1)
	g.Settle()
	g.mouse(to)
	g.Settle()
	g.mouse(to, "mouseup", 1)
}

// ClickPause pauses a round with the mouse. A meteor over the button takes the click, and then it clicks again.
func (g *Game) ClickPause() {
	g.t.Helper()
	Until(g.t, "a click to pause the round", func() bool {
		g.Click("Pause")
		return g.Settle().Screen == "pause"
	})
}
