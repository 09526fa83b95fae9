package night

import (
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

const (
	offerCount    = sim.Offers
	slotCount     = sim.MaxSlots
	bossCount     = 2
	forecastCount = 2
	answerCount   = 2
)

// A spot is a thing on the screen that can be pointed at. A night shows only some of them, and makes widgets of them in this order.
type spot int

// The spots. Tomorrow, or else the chosen forecast, has the focus at first, since a stray press on it does nothing.
const (
	atTomorrow spot = 0
	atForecast      = atTomorrow + 1
	atAnswer        = atForecast + forecastCount
	atOffer         = atAnswer + answerCount
	atPeg           = atOffer + offerCount
	atBed           = atPeg + offerCount
	atSlot          = atBed + sim.Beds
	atBoss          = atSlot + slotCount
)

const (
	atGardener = atBoss + bossCount + iota
	atKeepsakes
	atLedger
	atTown
	atPurse
	atCancel // the first of the buttons
	atReroll
	atUndo
	atMend
	atNextDay
	atFinish // only once the season is won
	spotCount

	nowhere spot = -1
)

// in returns the spot's place in a run of spots, if it is one of them.
func (s spot) in(first spot, count int) (place int, ok bool) {
	return int(s - first), s >= first && s < first+spot(count)
}

func (s spot) offer() (int, bool)  { return s.in(atOffer, offerCount) }
func (s spot) peg() (int, bool)    { return s.in(atPeg, offerCount) }
func (s spot) bed() (int, bool)    { return s.in(atBed, sim.Beds) }
func (s spot) slot() (int, bool)   { return s.in(atSlot, slotCount) }
func (s spot) answer() (int, bool) { return s.in(atAnswer, answerCount) }

// spots is a set of spots.
type spots uint64

func run(first spot, count int) spots { return (1<<count - 1) << first }

func (s spots) has(at spot) bool { return at != nowhere && s&(1<<at) != 0 }

const (
	middle     = sim.Width / 2
	cordY      = 103
	offerPitch = 210
	plaqueY    = 692
	slotY      = 36
	noteWidth  = 772
)

// callerPanel is where a caller or a prize stands, in place of the stall.
var callerPanel = draw.Rect{X: 190, Y: 104, W: 900, H: 268}

// A layout is where everything is.
type layout struct {
	places     [spotCount]draw.Rect
	hand, note draw.Rect // the note has two lines of text
}

// marketLayout is the night of edition 2.
func marketLayout() (l layout) {
	l.hand, l.note = draw.Rect{X: 702, Y: 4, W: 412, H: 86}, draw.Rect{X: 254, Y: 388, W: noteWidth, H: 86}
	r := &l.places
	r[atLedger] = draw.Rect{X: 122, Y: 4, W: 344, H: 86}
	r[atPurse] = draw.Rect{X: 1122, Y: 4, W: 150, H: 86}
	r[atReroll] = draw.Rect{X: 20, Y: 388, W: 220, H: 44}
	r[atUndo] = draw.Rect{X: 20, Y: 440, W: 220, H: 44}
	r[atMend] = draw.Rect{X: 1040, Y: 388, W: 220, H: 44}
	r[atNextDay] = draw.Rect{X: 1040, Y: 440, W: 220, H: 44}
	r[atFinish] = draw.Rect{X: 1100, Y: 492, W: 160, H: 36}
	l.placeRows(draw.Rect{X: 474, Y: 4, W: 220, H: 42}, 492)
	return l
}

// townLayout is the night from edition 3, which has the forecasts over the button that begins one of them.
func townLayout() (l layout) {
	l.hand, l.note = draw.Rect{X: 662, Y: 4, W: 478, H: 86}, draw.Rect{X: 236, Y: 388, W: noteWidth, H: 86}
	r := &l.places
	r[atLedger] = draw.Rect{X: 122, Y: 4, W: 146, H: 86}
	r[atTown] = draw.Rect{X: 274, Y: 4, W: 156, H: 86}
	r[atKeepsakes] = draw.Rect{X: l.hand.X + 70, Y: 6, W: 64, H: 82}
	r[atPurse] = draw.Rect{X: 1146, Y: 4, W: 128, H: 86}
	for i, s := range [...]spot{atReroll, atUndo, atMend} {
		r[s] = draw.Rect{X: 14, Y: 388 + 47*float32(i), W: 214, H: 42}
	}
	r[atCancel] = r[atReroll]
	r[atForecast] = draw.Rect{X: 1016, Y: 386, W: 256, H: 48}
	r[atForecast+1] = draw.Rect{X: 1016, Y: 436, W: 256, H: 48}
	r[atNextDay] = draw.Rect{X: 1016, Y: 488, W: 256, H: 42}
	r[atFinish] = draw.Rect{X: 1016, Y: 488, W: 96, H: 42}
	l.placeRows(draw.Rect{X: 436, Y: 4, W: 220, H: 42}, 532)
	return l
}

// placeRows places what the layouts have in common.
func (l *layout) placeRows(firstBoss draw.Rect, gardenY float32) {
	r := &l.places
	r[atTomorrow] = draw.Rect{X: l.note.X, Y: 426, W: l.note.W, H: 58} // abreast of both rows of buttons, so the focus can cross
	r[atGardener] = draw.Rect{X: l.hand.X + 6, Y: 6, W: 62, H: 82}
	for i := range sim.Beds {
		r[atBed+spot(i)] = draw.Rect{X: float32(i * sim.BedWidth), Y: gardenY, W: sim.BedWidth, H: sim.Height - gardenY}
	}
	for i := range spot(slotCount) {
		r[atSlot+i] = ui.Around(l.hand.X+l.hand.W-38-66*float32(slotCount-1-i), 47, 66, 82)
	}
	column := ui.Column(firstBoss, 2)
	for i := range spot(bossCount) {
		r[atBoss+i] = column.Next()
	}
}

// hang places an offer and its peg, as one of so many in the middle of the line.
func (l *layout) hang(offer, place, count int) {
	x := middle + offerPitch*(float32(place)-float32(count-1)/2)
	l.places[atOffer+spot(offer)] = draw.Rect{X: x - 97, Y: 119, W: 194, H: 246}
	l.places[atPeg+spot(offer)] = draw.Rect{X: x - 48, Y: 91, W: 96, H: 28}
}
