package sfx

import (
	"duskbloom/audio"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/sounds"
)

// A garden of grafts can run all day, so the more of it has lately been heard, the fewer of its notes are played.
// Each note adds 1 to the ear's tiredness, which falls by a share of itself each second.
const (
	recovery  = 0.1
	freshFor  = 16  // notes, before any is left out
	mostApart = 1.2 // seconds between notes, at twice that
)

// ear is how much of a cascade has lately been heard.
type ear struct{ tired, since float32 }

func (e *ear) rest() {
	const tick = 1 / float32(sim.Second)
	e.tired, e.since = e.tired*(1-recovery*tick), e.since+tick
}

// hears reports whether there is room for a note, and counts it if so.
func (e *ear) hears() bool {
	if e.since < mostApart*curve.Ramp(freshFor/2, 2*freshFor, e.tired)*curve.If(e.tired > freshFor*0.8) {
		return false
	}
	e.tired, e.since = e.tired+1, 0
	return true
}

// tune is the steps of the scale that a cascade goes round once it has climbed to the top.
var tune = [...]int{5, 7, 4, 6, 3, 5, 2, 4, 3, 5, 6, 7}

// stepOf returns the step of the scale for a place in a cascade, from 1.
func stepOf(place int) int {
	const top = 8
	if place <= top {
		return place - 1
	}
	return tune[(place-top-1)%len(tune)]
}

// phrase is how many steps of a cascade are heard however tired the ear is.
const phrase = 12

// reactToGrafts sounds a cascade's moments as a rising phrase, and under it each gift in its own voice.
func (q *Queue) reactToGrafts(e *sim.Event) {
	switch x := e.Pos.X.Float(); {
	case e.Type == sim.EventMoment && e.Other != nil && (e.Count <= phrase || q.ear.hears()):
		q.Play(audio.Moment, x, stepOf(e.Count))
	case e.Type == sim.EventGift && q.ear.hears():
		q.Play(soundOf(e.Kind, sounds.Gift), x, stepOf(e.Count))
	}
}
