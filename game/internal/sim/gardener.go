package sim

import "slices"

const (
	// pressPatience forgives a press that comes a moment before the gardener is free, or has arrived.
	pressPatience = Second / 5
	strideLength  = 90 * Pixel
	errandSlack   = 30 * Pixel // how near to the middle of a bed an errand goes
	edgeMargin    = 36 * Pixel
)

// Busy reports whether the gardener is in the middle of an action.
func (g *Gardener) Busy() bool { return g.State != Idle && g.State != Walking }

func (g *Gardener) become(state State) {
	if g.State != state {
		g.State, g.Since, g.Span = state, 0, 0
	}
}

// sendGardener answers a click on a bed. With two players the clicks are the gunner's, and move nobody.
func (w *World) sendGardener(bed int) {
	if w.Options.Players == 1 && bed >= w.firstBed() {
		w.Gardener.send(bed, w.Rules.Gardener.Errands)
		w.emit(Event{Type: EventErrand, Pos: Vec{BedX(bed), rootY}})
	}
}

// MaxErrands is the most beds that can wait their turn.
const MaxErrands = 8

// send queues a bed behind the present errand. With no room for a queue, it takes that errand's place.
func (g *Gardener) send(bed, room int) {
	switch {
	case g.Errand == NoBed || room == 0:
		g.Errand = bed
	case bed != g.Errand && g.Queued < room && !slices.Contains(g.Queue[:g.Queued], bed):
		g.Queue[g.Queued] = bed
		g.Queued++
	}
}

func (w *World) moveGardener(cmd *Command) {
	g := &w.Gardener
	if g.Since++; g.Busy() && g.Since >= g.Span {
		g.become(Idle)
	}
	if g.pressed = max(0, g.pressed-1); cmd.Press {
		g.pressed = pressPatience
	}
	heading, arrived := clamp(int(cmd.Move), -1, 1), false
	if heading != 0 {
		g.Errand, g.Queued = NoBed, 0
	} else if g.Errand != NoBed {
		heading, arrived = w.errandHeading()
	}
	if !g.Busy() && w.tend(cmd.Hold, g.pressed > 0 || arrived) {
		g.pressed = 0
	}
	if g.Busy() {
		heading = 0
	}
	w.walk(heading)
}

// errandHeading returns the way to the errand's bed. On arrival it ends the errand.
func (w *World) errandHeading() (heading int, arrived bool) {
	g := &w.Gardener
	way := BedX(g.Errand) - g.Pos.X
	if way.Abs() > errandSlack || g.Busy() {
		return int(clamp(way, -1, 1)), false
	}
	if g.Errand = NoBed; g.Queued > 0 {
		g.Errand = g.Queue[0]
		g.Queued = copy(g.Queue[:], g.Queue[1:g.Queued])
	}
	return 0, true
}

// WalkingSpeed returns the gardener's top speed.
func (w *World) WalkingSpeed() Fix {
	return Fix(w.modify(statWalk, subject{}, int(w.Rules.Gardener.Speed)))
}

func (w *World) walk(heading int) {
	g, speed, spinUp := &w.Gardener, w.WalkingSpeed(), Fix(w.Rules.Gardener.SpinUp)
	g.Vel.X = g.Vel.X.toward(Fix(heading)*speed, (speed+spinUp-1)/spinUp)
	g.advance()
	if x := clamp(g.Pos.X, Px(w.firstBed()*BedWidth)+edgeMargin, fieldWidth-edgeMargin); x != g.Pos.X {
		g.Pos.X, g.Vel.X = x, 0
	}
	if heading != 0 {
		g.Facing = heading
	}
	switch {
	case g.Busy():
	case g.Vel.X == 0:
		g.become(Idle)
		g.stride = strideLength // so that the first step sounds at once
	default:
		g.become(Walking)
		if g.stride += g.Vel.X.Abs(); g.stride >= strideLength {
			g.stride = 0
			w.emit(Event{Type: EventFootstep, Pos: g.Pos})
		}
	}
}
