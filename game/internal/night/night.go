// Package night is the market between two days of a season: offers pegged on a line, above the sleeping garden.
//
// After each choice the world is read into a model, which holds every word and number on show and the command
// behind each spot. Input picks among those commands, and drawing and motion need only the model.
package night

import (
	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

// Night shows one night of a world. The zero Night is not ready: use [New].
type Night struct {
	Teach    bool // give a newcomer advice
	TextSize int  // of the note, in per cent

	model
	motion
	readAt moment

	pointed   spot    // by the mouse, or by the focus
	noted     spot    // that the note is about
	unpointed float32 // seconds for which nothing has been pointed at
	carried   spot    // a seed or a bed on its way to a bed, or a card about to be sold
	dragged   spot    // where the mouse button went down, while it stays down
	pointer   input.Point
	device    input.Device
	working   bool // a player is choosing; else the night is only watched

	line []byte // scratch space
}

// A moment tells one state of the night from another.
type moment struct {
	world   *sim.World
	tick    int
	carried spot
}

// New returns a night that has just fallen.
func New() *Night {
	return &Night{pointed: nowhere, carried: nowhere, dragged: nowhere, line: make([]byte, 0, 512)}
}

// Watch follows a world whose choices are made elsewhere, as in a replay. Call it once a frame in place of Update.
func (n *Night) Watch(w *sim.World, seconds float32) {
	n.follow(w)
	n.advance(seconds)
}

// follow reads the world again if it has changed, and sets in motion whatever differs.
func (n *Night) follow(w *sim.World) {
	now := moment{w, w.Tick, n.carried}
	if now == n.readAt {
		return
	}
	next := read(w, n.carried)
	if n.Teach {
		next.lesson = teach(w, next)
	}
	n.notice(&n.model, next, n.readAt.world == nil)
	n.model, n.readAt = *next, now
}

// Prompt returns the advice on show.
func (n *Night) Prompt() string { return n.advice().text.String() }

func (n *Night) advice() lesson {
	_, seed := n.carried.offer()
	_, bed := n.carried.bed()
	switch {
	case seed:
		return lesson{text: "Choose a bed for the seed"}
	case bed:
		return lesson{text: "Choose the bed to swap it with"}
	case n.carried != nowhere:
		return lesson{}
	}
	return n.lesson
}
