// Package night is the market between two days of a season: offers pegged on a line, above the sleeping garden.
//
// After each choice the world is read into a model, which holds every word and number on show and the command
// behind each spot. Input picks among those commands, and drawing and motion need only the model.
// Whatever the world would never allow is left out.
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
	state
	readAt snapshot
	stale  bool // its words are

	listed    []spot  // that have widgets, in their order
	wanted    spot    // is to have the focus
	pegged    int     // the offer that was last pointed at
	pointed   spot    // by the mouse, or by the focus
	noted     spot    // that the note is about
	unpointed float32 // seconds for which nothing has been pointed at
	dragged   spot    // where the mouse button went down, while it stays down
	pointer   input.Point
	device    input.Device
	working   bool   // a player is choosing; else the night is only watched
	said      string // the last line that was given a voice

	line []byte // scratch space
}

// state is what the night shows that is not in the world.
type state struct {
	carried   spot // a seed or a bed on its way to a bed, or a card about to be sold
	target    spot // the bed that it has been put on, while the player is asked what to do there
	page      int  // of the keepsakes
	prizeSeen bool
	wasHurt   bool // the city, at some time tonight
}

var atRest = state{carried: nowhere, target: nowhere}

// A snapshot tells one model from another.
type snapshot struct {
	world *sim.World
	tick  int
	state state
}

// New returns a night that has just fallen.
func New() *Night {
	return &Night{state: atRest, wanted: nowhere, pointed: nowhere, dragged: nowhere, listed: make([]spot, 0, spotCount), line: make([]byte, 0, 512)}
}

// Watch follows a world whose choices are made elsewhere, as in a replay. Call it once a frame in place of Update.
func (n *Night) Watch(w *sim.World, seconds float32) {
	n.follow(w)
	n.advance(seconds)
}

// Reword has the world read again, in a new language.
func (n *Night) Reword() { n.stale = true }

// follow reads the world again if it has changed, and sets in motion whatever differs.
func (n *Night) follow(w *sim.World) {
	opening := n.readAt.world == nil
	n.wasHurt = n.wasHurt || w.City.Health < w.City.MaxHealth
	n.prizeSeen = n.prizeSeen || !opening && w.Tick != n.readAt.tick
	now := snapshot{w, w.Tick, n.state}
	if now == n.readAt && !n.stale {
		return
	}
	next := read(w, n.state)
	if next.lesson = n.lesson; n.Teach && n.carried == nowhere { // a lesson stays as it is while it is being followed
		next.lesson = readerOf(next, w).teach()
	}
	n.notice(&n.model, next, opening)
	asked := next.question.topic != n.question.topic
	n.model, n.readAt, n.stale = *next, now, false
	switch {
	case asked && n.question.topic == aboutCaller:
		n.wanted = atAnswer + 1 // to decline costs nothing
	case asked && n.question.topic == aboutPrize:
		n.wanted = atAnswer
	case opening:
		n.wanted = n.rest
	}
	if opening || !n.shows(n.noted) {
		n.noted = n.rest
	}
}

// Prompt returns the advice on show.
func (n *Night) Prompt() string { return n.advice().text }

// newsSeconds is how long news of the day comes before a lesson.
const newsSeconds = 7

func (n *Night) advice() *advice {
	switch {
	case n.news.text != "" && n.carried == nowhere && n.question.topic == noQuestion && (n.stallAge < newsSeconds || n.lesson.text == ""):
		return &n.news
	case n.carried == nowhere && n.question.topic == noQuestion:
		return &n.lesson
	}
	return &n.prompt
}
