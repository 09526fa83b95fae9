package night

import (
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
)

const (
	dealSeconds   = 0.25 // for an offer to drop onto its peg
	flightSeconds = 0.4  // for a card to reach its slot
	growSeconds   = 0.5
	askSeconds    = 0.3  // for a question to come up
	graftSeconds  = 2.6  // for the whole ceremony
	bindSeconds   = 0.42 // of that, for the scion to reach its stock
)

// motion is the state of all that moves. A timer counts the seconds since its thing changed, and below zero waits.
type motion struct {
	clock       float32
	lit, pushed [spotCount]float32 // of the widgets

	dealt   [offerCount]float32
	grown   [sim.Beds]float32
	slid    [sim.Beds]float32 // how far a swapped bed still is from its place
	touched [sim.Beds]float32
	taken   [slotCount]float32
	came    [slotCount]spot // from where each card flew to its slot

	grafted     float32 // a timer
	graftedBed  int
	graftedFrom spot

	stallAge, askedAge float32 // seconds for which the stall, or the question in its place, has been on show
	spoken             float32 // a timer
	sinceReroll        float32
	paid               float32 // a timer
	payment            int     // by how much the purse last changed
	mended             float32 // follows the city's health, from 0 to 1
}

// notice starts the motion of whatever differs between two models.
func (m *motion) notice(was, now *model, opening bool) {
	returned := was.question.topic != noQuestion && now.question.topic == noQuestion
	if now.question.topic != was.question.topic {
		m.askedAge = 0
	}
	if returned {
		m.sinceReroll = 0 // whose button comes back too
	}
	m.noticeGraft(was, now, opening)
	for i := range now.offers {
		if returned {
			m.dealt[i] = -0.1 - 0.02*float32(i) // long enough for the other half of a double click to pass
		} else if now.offers[i].ware != was.offers[i].ware {
			m.dealt[i] = -0.04 * float32(i) * curve.If(!was.offers[i].gone() || opening)
		}
	}
	for i := range now.beds {
		if opening {
			m.grown[i] = -0.04 * float32(i)
		} else if now.beds[i].planting != was.beds[i].planting && max(m.slid[i], -m.slid[i]) < sim.BedWidth/2 && !m.binding(i) {
			m.grown[i] = 0
		}
	}
	for i := range now.slots {
		if opening {
			m.taken[i] = 2 * flightSeconds
		}
		for j := range was.offers {
			if card := now.slots[i].card; card != nil && card == was.offers[j].card {
				m.taken[i], m.came[i] = 0, atOffer+spot(j)
			}
		}
	}
	if opening {
		m.mended = now.wholeness()
	} else if now.pearls != was.pearls {
		m.paid, m.payment = 0, now.pearls-was.pearls
	}
}

func (s *model) wholeness() float32 { return float32(s.health) / float32(max(1, s.maxHealth)) }

// noticeGraft begins the ceremony for a graft that has just been made, and ends it if the bed changes again.
func (m *motion) noticeGraft(was, now *model, opening bool) {
	if opening || now.beds[m.graftedBed].planting != was.beds[m.graftedBed].planting {
		m.grafted = graftSeconds
	}
	for i := range now.beds {
		scion := now.beds[i].scion
		if opening || now.grafts <= was.grafts || scion == nil || scion == was.beds[i].scion {
			continue
		}
		m.grafted, m.graftedBed = 0, i
		for s := range spotCount {
			if was.kindAt(s) == scion && now.kindAt(s) == nil {
				m.graftedFrom = s
			}
		}
	}
}

// binding reports whether a bed's new scion is still on its way.
func (m *motion) binding(bed int) bool { return bed == m.graftedBed && m.grafted < bindSeconds }

// swing has two beds slide into each other's places.
func (m *motion) swing(a, b int) {
	m.slid[a], m.slid[b] = float32((b-a)*sim.BedWidth), float32((a-b)*sim.BedWidth)
}

func (n *Night) advance(seconds float32) {
	n.clock += seconds
	n.paid += seconds
	n.sinceReroll += seconds
	n.askedAge += seconds
	n.spoken += seconds
	n.grafted += seconds
	n.stallAge += seconds * curve.If(n.question.topic == noQuestion)
	for _, timers := range [...][]float32{n.dealt[:], n.grown[:], n.taken[:]} {
		for i := range timers {
			timers[i] += seconds
		}
	}
	for i, touches := range &n.explained().touches {
		n.slid[i] = curve.Approach(n.slid[i], 0, 14, seconds)
		n.touched[i] = curve.Approach(n.touched[i], curve.If(touches), 14, seconds)
	}
	n.mended = curve.Approach(n.mended, n.wholeness(), 8, seconds)
}
