package sim

import "duskbloom/game/internal/formula"

// MostPoints is where every count of points stops growing. Programs that read JSON hold it exactly.
const MostPoints = formula.Most

// sum adds points without passing MostPoints either way.
func sum(a, b int) int { return clamp(a+b, -MostPoints, MostPoints) }

// Yield is how a fruit's worth is made up.
type Yield struct {
	Points   int
	Multiple int // stardust's, and what cards add to it
	Percent  int // that all the other factors come to
}

// Total returns the points that the fruit pays.
func (y Yield) Total() int {
	plain := formula.Product(y.Points, y.Multiple)
	if plain|y.Percent < 1<<24 {
		return plain * y.Percent / 100
	}
	return sum(formula.Product(plain/100, y.Percent), formula.Product(plain%100, y.Percent)/100)
}

// Worth returns the points that a plant would pay if it were ripe now.
func (w *World) Worth(p *Plant) int { return w.appraise(p, &appraisal{}).Total() }

// Appraise returns how a plant's worth is made up before any card has its say.
func (w *World) Appraise(p *Plant) Yield {
	if !p.Alive() || p.Sown || w.Posted(p) {
		return Yield{}
	}
	y := Yield{Points: w.Rules.points(p.Kind) * w.level(p).Points / 100, Multiple: p.Dust, Percent: 100}
	if p.Plump > 0 {
		y.Percent += p.Plump * w.modify(statPlump, p.subject(), w.Rules.Graft.Plump)
	}
	if w.inField(statMultiplier, p.Kind) {
		y.Multiple = w.modifyInField(statMultiplier, p, y.Multiple)
	}
	if w.inField(statPay, p.Kind) {
		y.Percent = w.modifyInField(statPay, p, y.Percent)
	}
	return y
}

// appraisal is one look at any number of plants. Hunters take one in every tick, so what a card makes of
// every harvest alike is worked out only for the first.
type appraisal struct {
	credit  bool // each card that changes the total is seen to act
	known   places
	factors [MaxHeld]int
}

// appraise works out a plant's yield: its own, and then each card's part in turn.
func (w *World) appraise(p *Plant, a *appraisal) Yield {
	y, cards := w.Appraise(p), w.Hand.places[statPay]|w.Hand.places[statMultiplier]
	if y.Multiple == 0 || p.Kind.traits.Family != FamilyBenign {
		return y
	}
	var s *scope
	for ; cards != 0; cards = cards.rest() {
		i, was := cards.first(), y
		held := &w.Hand.held[i]
		if held.Card.uniform {
			if a.known&(1<<i) == 0 {
				a.known, a.factors[i] = a.known|1<<i, w.Factor(held)
			}
			y.Percent = formula.Product(y.Percent, a.factors[i]) / 100
		} else {
			if s == nil {
				s = w.enterScope(p.subject(), 0)
			}
			s.payBy(held, &y)
		}
		if a.credit && y != was {
			w.credit(held, p.subject(), y.Total()-was.Total())
		}
	}
	if s != nil {
		s.leave()
	}
	return y
}

func (s *scope) payBy(held *Held, y *Yield) {
	if s.value = y.Percent; held.Card.global.hooks.has(statPay) {
		s.runCard(held, statPay)
		y.Percent = s.value
	}
	if s.value = y.Multiple; held.Card.global.hooks.has(statMultiplier) {
		s.runCard(held, statMultiplier)
		y.Multiple = s.value
	}
}

// richest returns the bed of the most valuable benign plant that passes a test, or NoBed.
// The favourite bed wins a tie, so that a hunter does not dither.
func (w *World) richest(favourite int, test func(*Plant) bool) int {
	var beds places
	for bed := range w.Plants {
		if p := &w.Plants[bed]; w.benign(p) && test(p) {
			beds |= 1 << bed
		}
	}
	if beds != 0 && beds.rest() == 0 { // with no rival, its worth does not matter
		return beds.first()
	}
	var look appraisal
	best, most := NoBed, 0
	for ; beds != 0; beds = beds.rest() {
		bed := beds.first()
		if worth := w.appraise(&w.Plants[bed], &look).Total(); best == NoBed || worth > most || worth == most && bed == favourite {
			best, most = bed, worth
		}
	}
	return best
}
