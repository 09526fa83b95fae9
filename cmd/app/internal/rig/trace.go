//go:build linux

package rig

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"slices"
	"strings"
)

// State is one line of the game's trace.
type State struct {
	Screen    string
	Tick      int
	Score     int
	Health    int
	TimeLeft  float64 `json:"time_left"`
	FrameMS   float64 `json:"frame_ms"`
	DrawCalls int     `json:"draw_calls"`
	Mode      string
	Tally     struct{ Harvested, Uprooted, Watered, Popped, Misses, Impacts int }
	Level     string
	Lesson    int
	Topic     string
	Prompt    string
	Sights    Point
	Reach     float64
	Notices   []string
	Objects   []Object
	Widgets   []Widget

	Line []byte `json:"-"` // the JSON itself, for the fields that few tests need
}

// Point is a place in the 1280x720 field.
type Point struct{ X, Y float64 }

// Object is a thing in the world.
type Object struct {
	Point
	ID     int
	Kind   string
	Family string
	State  string
	Hover  bool
}

// Widget is a control on the screen.
type Widget struct {
	Point
	Label   string
	Text    string
	Value   string
	Focused bool
}

// Find returns the first object that passes a test.
func (s State) Find(passes func(Object) bool) (Object, bool) { return first(s.Objects, passes) }

// Object returns the object with an id.
func (s State) Object(id int) (Object, bool) {
	return s.Find(func(o Object) bool { return o.ID == id })
}

// Gardener returns the gardener, or the zero Object in a mode without one.
func (s State) Gardener() Object {
	gardener, _ := s.Find(func(o Object) bool { return o.Kind == "gardener" })
	return gardener
}

// Widget returns the widget with a label, in any letter case.
func (s State) Widget(label string) (Widget, bool) {
	return first(s.Widgets, func(w Widget) bool { return strings.EqualFold(w.Label, label) })
}

// Focused returns the widget that has the focus.
func (s State) Focused() (Widget, bool) {
	return first(s.Widgets, func(w Widget) bool { return w.Focused })
}

func first[T any](items []T, passes func(T) bool) (item T, found bool) {
	if i := slices.IndexFunc(items, passes); i >= 0 {
		return items[i], true
	}
	return item, false
}

// follower reads a trace as it grows.
type follower struct {
	file   *os.File
	unread []byte
	last   State
}

// next returns the next whole line, or nil if it has not been written yet.
func (f *follower) next() ([]byte, error) {
	if bytes.IndexByte(f.unread, '\n') < 0 {
		more, err := io.ReadAll(f.file)
		if err != nil {
			return nil, err
		}
		f.unread = append(f.unread, more...)
	}
	line, rest, whole := bytes.Cut(f.unread, []byte("\n"))
	if !whole {
		return nil, nil
	}
	f.unread = rest
	return line, nil
}

// read returns the oldest state not seen yet.
func (g *Game) read() (State, bool) {
	g.t.Helper()
	line, err := g.trace.next()
	must(g.t, err)
	if line != nil {
		g.trace.last = State{Line: line}
		must(g.t, json.Unmarshal(line, &g.trace.last))
	}
	return g.trace.last, line != nil
}

// Wait reads on through the trace, from where the last wait stopped, to the first state that passes a test.
func (g *Game) Wait(what string, passes func(State) bool) State {
	g.t.Helper()
	var found State
	Until(g.t, what, func() bool {
		ended := g.process.ended()
		for state, ok := g.read(); ok; state, ok = g.read() {
			if passes(state) {
				found = state
				return true
			}
		}
		if ended {
			g.t.Fatalf("the game ended (%v) during the wait for %s", g.process.ProcessState, what)
		}
		return false
	})
	return found
}

// latest skips to the end of the trace as it stands.
func (g *Game) latest() State {
	g.t.Helper()
	for _, ok := g.read(); ok; _, ok = g.read() {
		continue
	}
	return g.trace.last
}

// Now skips what the trace already holds and returns its next state.
func (g *Game) Now() State {
	g.t.Helper()
	g.latest()
	return g.Wait("a line of the trace", func(State) bool { return true })
}

// Settle returns a state from after the game has seen all the input so far, and has shown a frame of it.
func (g *Game) Settle() State {
	g.t.Helper()
	g.Now() // its frame may have read the devices just before that input
	g.Now()
	return g.Now()
}

// WaitScreen waits for a screen.
func (g *Game) WaitScreen(name string) State {
	g.t.Helper()
	return g.Wait("the screen "+name, func(s State) bool { return s.Screen == name })
}

// WaitObject waits, from now on, for an object that passes a test.
func (g *Game) WaitObject(what string, passes func(Object) bool) Object {
	g.t.Helper()
	g.Now()
	object, _ := g.Wait(what, func(s State) bool { return slices.ContainsFunc(s.Objects, passes) }).Find(passes)
	return object
}

// WaitWidget waits, from now on, for a widget to be there and to have stopped sliding in.
func (g *Game) WaitWidget(label string) Widget {
	g.t.Helper()
	widget, there := g.Now().Widget(label)
	g.Wait("the widget "+label, func(s State) bool {
		before, wasThere := widget, there
		widget, there = s.Widget(label)
		return there && wasThere && widget.Point == before.Point
	})
	return widget
}
