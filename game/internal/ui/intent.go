package ui

import (
	"slices"

	"duskbloom/input"
)

type verb uint8

const (
	nothing verb = iota
	move
	accept
	back
	click
)

// intent is a press, as menus understand it.
type intent struct {
	verb   verb
	dx, dy int
	at     input.Point
}

// Menu keys are fixed, so that no rebinding can lock the player out of the options.
var meanings = map[input.Button]intent{
	input.KeyUp: {verb: move, dy: -1}, 'W': {verb: move, dy: -1}, input.PadUp: {verb: move, dy: -1}, input.StickUp: {verb: move, dy: -1},
	input.KeyDown: {verb: move, dy: 1}, 'S': {verb: move, dy: 1}, input.PadDown: {verb: move, dy: 1}, input.StickDown: {verb: move, dy: 1},
	input.KeyLeft: {verb: move, dx: -1}, 'A': {verb: move, dx: -1}, input.PadLeft: {verb: move, dx: -1}, input.StickLeft: {verb: move, dx: -1},
	input.KeyRight: {verb: move, dx: 1}, 'D': {verb: move, dx: 1}, input.PadRight: {verb: move, dx: 1}, input.StickRight: {verb: move, dx: 1},
	input.KeyTab:   {verb: move},
	input.KeyEnter: {verb: accept}, input.KeyPadEnter: {verb: accept}, input.KeySpace: {verb: accept}, input.PadA: {verb: accept},
	input.KeyEscape: {verb: back}, input.PadB: {verb: back},
	input.MouseLeft: {verb: click},
}

// Uses reports whether a button has a meaning in menus.
func Uses(b input.Button) bool { return meanings[b].verb != nothing }

const (
	maxQueued   = 16
	repeatDelay = 0.4 // seconds; the system repeats keys, but not gamepad buttons
	repeatEvery = 0.09
)

// intents hands out one press a frame, so that several quick ones in a slow
// frame each meet the widgets that the one before left behind.
type intents struct {
	queue     []intent
	repeating input.Button
	wait      float32
}

func (q *intents) push(i intent) {
	if len(q.queue) < maxQueued {
		q.queue = append(q.queue, i)
	}
}

func (q *intents) next() intent {
	if len(q.queue) == 0 {
		return intent{}
	}
	first := q.queue[0]
	q.queue = slices.Delete(q.queue, 0, 1)
	return first
}

// collect queues this frame's presses. Clicks on widgets leave the snapshot,
// so that whatever lies beneath never sees them.
func (u *UI) collect(in *input.Snapshot, seconds float32) {
	q := &u.intents
	in.Presses = slices.DeleteFunc(in.Presses, func(p input.Press) bool {
		meant, ok := meanings[p.Button]
		switch meant.at = p.At; {
		case meant.verb == click && u.at(p.At) != none:
			q.push(meant)
			return true
		case !ok || u.PointerOnly || meant.verb == click:
		case !p.Repeat || meant.verb == move && len(q.queue) == 0:
			q.push(meant)
			if meant.verb == move && p.Button.Device() == input.Gamepad {
				q.repeating, q.wait = p.Button, repeatDelay
			}
		}
		return false
	})
	if !in.Held(q.repeating) || u.PointerOnly {
		q.repeating = input.None
	} else if q.wait -= min(seconds, repeatEvery); q.wait <= 0 {
		q.push(meanings[q.repeating])
		q.wait = repeatEvery
	}
}
