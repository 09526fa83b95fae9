package sim

import "slices"

// prepare clears the sky and sets every timer and stream for a day. What it leaves depends only on
// what a [Checkpoint] holds.
func (w *World) prepare(day int) {
	w.Meteors, w.Creatures, w.Shots, w.Dust = w.Meteors[:0], w.Creatures[:0], w.Shots[:0], w.Dust[:0]
	w.scratch, w.weather = scratch{scopes: w.scopes, hooks: w.Rules.ownHooks}, Memory{}
	for bed := range w.Plants {
		p := &w.Plants[bed]
		b := &w.Beds[bed]
		p.Target, p.Choked, b.fallow, b.pause, b.Umbrellas = 0, false, 0, 0, 0
		w.noticePlant(p)
	}
	w.edition.forecast(w, day)
	w.openStreams(day)
	w.nextFormation, w.nextSprout, w.nextVisit = Second+w.Rules.Sky.Calm, Second*Beds/2, w.Rules.Garden.VisitEvery/2
	w.Shower, w.Jam, w.Reload, w.Frost = false, 0, 0, 0
	w.Grace, w.Sparks, w.Cascade, w.queue = 0, 0, 0, giftQueue{}
	w.Gardener = Gardener{
		Body: bodyAt(w.Gardener.Pos, Vec{}), Boosted: w.Gardener.Boosted, Facing: 1, Reach: NoBed, Errand: NoBed,
	}
}

// dawn begins the day that the night has prepared.
func (w *World) dawn() {
	w.Day, w.Clock, w.Phase = w.Day+1, 0, PhasePlaying
	w.Today = Day{Ration: w.Forecast.Ration}
	w.Market.Caller = nil
	w.forgetDeals()
	for bed := range w.Beds {
		b := &w.Beds[bed]
		b.Today, b.Work.Today, b.Gifts.Today = 0, 0, 0
	}
	for i := range w.Hand.All() {
		w.Hand.held[i].Today = Credit{}
	}
	w.emit(Event{Type: EventDayStart, Pos: skyCentre, Count: w.Day})
	w.edition.morning(w)
}

// LastSeconds is how many of a day's seconds are counted down.
const LastSeconds = 10

// keepTime moves the clock on, and ends the day or the game when either is due.
func (w *World) keepTime() {
	if w.plan != nil {
		w.keepLevelTime()
		return
	}
	w.Clock++
	if w.Clock == w.Length {
		w.landBoss()
	}
	switch left := w.TimeLeft(); {
	case w.City.Health == 0:
		w.fall()
	case w.Unbroken: // and the city cannot fall
		w.closeDay()
		w.end()
	case w.Length == 0:
	case left == 0 || w.Today.Broken && w.edition.doneEarly(w):
		w.nightfall()
	case left <= LastSeconds*Second && left%Second == 0:
		w.emit(Event{Type: EventCountdown, Count: int(left / Second)})
	}
}

func (w *World) fall() {
	w.Fallen = true
	w.closeDay()
	w.end()
}

func (w *World) nightfall() {
	if w.edition.settle(w); w.City.Health == 0 {
		w.Starved = true
		w.fall()
		return
	}
	w.closeDay()
	bonus := 0
	if w.HasMeteors() {
		bonus = w.City.Health * w.Rules.City.HealthPoints
	}
	w.score(bonus)
	w.emit(Event{Type: EventDayEnd, Pos: skyCentre, Amount: bonus, Count: w.Day})
	if w.Options.Mode != ModeSeason {
		w.end()
		return
	}
	w.prepare(w.Day + 1)
	if slices.Contains(w.season.day(w.Day).then, PhaseShop) { // it opens behind the ending, too
		w.edition.openShop(w)
	}
	w.nextStage()
}

var skyCentre = Vec{fieldWidth / 2, impactY / 2}

// end stops the game, and with it everything that was moving.
func (w *World) end() {
	w.Phase = PhaseOver
	for i := range w.Meteors {
		w.Meteors[i].halt()
	}
	for i := range w.Creatures {
		w.Creatures[i].halt()
	}
	for i := range w.Shots {
		w.Shots[i].halt()
	}
	for i := range w.Dust {
		w.Dust[i].halt()
	}
	g := &w.Gardener
	g.halt()
	g.become(Idle)
	g.Vel, g.Reach = Vec{}, NoBed
	w.emit(Event{Type: EventOver, Pos: skyCentre})
}
