package night

import (
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

const (
	offerCount = sim.Offers
	slotCount  = 5
	bossCount  = 2
)

// A spot is a place on the screen that can be pointed at, and the number of its widget.
type spot int

// The spots. The forecast has the focus at first, since a stray press on it does nothing.
const (
	atTomorrow spot = 0
	atOffer         = atTomorrow + 1
	atPeg           = atOffer + offerCount
	atBed           = atPeg + offerCount
	atSlot          = atBed + sim.Beds
	atBoss          = atSlot + slotCount
)

const (
	atGardener = atBoss + bossCount + iota
	atLedger
	atPurse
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

func (s spot) offer() (int, bool) { return s.in(atOffer, offerCount) }
func (s spot) bed() (int, bool)   { return s.in(atBed, sim.Beds) }
func (s spot) slot() (int, bool)  { return s.in(atSlot, slotCount) }

const (
	middle  = sim.Width / 2
	cordY   = 103
	plaqueY = 692
	slotY   = 36
)

var (
	handPanel = draw.Rect{X: 702, Y: 4, W: 412, H: 86}
	notePanel = draw.Rect{X: 254, Y: 388, W: 772, H: 86} // with two lines of text
)

var places = func() (r [spotCount]draw.Rect) {
	r[atTomorrow] = draw.Rect{X: notePanel.X, Y: 426, W: notePanel.W, H: 58} // abreast of both rows of buttons, so the focus can cross
	r[atLedger] = draw.Rect{X: 122, Y: 4, W: 344, H: 86}
	r[atGardener] = draw.Rect{X: handPanel.X + 6, Y: 6, W: 62, H: 82}
	r[atPurse] = draw.Rect{X: 1122, Y: 4, W: 150, H: 86}
	r[atReroll] = draw.Rect{X: 20, Y: 388, W: 220, H: 44}
	r[atUndo] = draw.Rect{X: 20, Y: 440, W: 220, H: 44}
	r[atMend] = draw.Rect{X: 1040, Y: 388, W: 220, H: 44}
	r[atNextDay] = draw.Rect{X: 1040, Y: 440, W: 220, H: 44}
	r[atFinish] = draw.Rect{X: 1100, Y: 492, W: 160, H: 36}
	for i := range spot(offerCount) {
		x := middle + 210*(float32(i)-(offerCount-1)/2.0)
		r[atOffer+i] = draw.Rect{X: x - 97, Y: 119, W: 194, H: 246}
		r[atPeg+i] = draw.Rect{X: x - 48, Y: 91, W: 96, H: 28}
	}
	for i := range sim.Beds {
		r[atBed+spot(i)] = draw.Rect{X: float32(i * sim.BedWidth), Y: 492, W: sim.BedWidth, H: sim.Height - 492}
	}
	for i := range spot(slotCount) {
		r[atSlot+i] = ui.Around(handPanel.X+110+66*float32(i), 47, 66, 82)
	}
	for i := range spot(bossCount) {
		r[atBoss+i] = draw.Rect{X: 474, Y: 4 + 44*float32(i), W: 220, H: 42}
	}
	return r
}()

// spotAt returns the topmost of the first count spots under a point.
func spotAt(x, y float32, count spot) spot {
	for s := count - 1; s >= 0; s-- {
		if places[s].Contains(x, y) {
			return s
		}
	}
	return nowhere
}
