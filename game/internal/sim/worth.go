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
	if y.Percent == 100 {
		return plain
	}
	return sum(formula.Product(plain/100, y.Percent), formula.Product(plain%100, y.Percent)/100)
}

// Worth returns the points that a plant would pay if it were ripe now.
func (w *World) Worth(p *Plant) int { return w.appraise(p, false).Total() }

// Appraise returns how a plant's worth is made up before any card has its say.
func (w *World) Appraise(p *Plant) Yield {
	if !p.Alive() || p.Sown || w.Posted(p) {
		return Yield{}
	}
	y := Yield{Points: w.Rules.points(p.Kind) * w.level(p).Points / 100, Multiple: p.Dust, Percent: 100}
	if w.inField(statPay, p.Kind) {
		y.Percent = w.dispatchField(statPay, p.subject(), y.Percent)
	}
	if w.inField(statMultiplier, p.Kind) {
		y.Multiple = w.dispatchField(statMultiplier, p.subject(), y.Multiple)
	}
	return y
}

// appraise works out a plant's yield: its own, and then each card's part in turn.
// It may credit each card that changes the total.
func (w *World) appraise(p *Plant, credit bool) Yield {
	y, payers := w.Appraise(p), w.Hand.places[statPay]|w.Hand.places[statMultiplier]
	if payers == 0 || y.Multiple == 0 || p.Kind.Family() != FamilyBenign {
		return y
	}
	s := w.scope(p.subject(), 0)
	for ; payers != 0; payers = payers.rest() {
		held, was := &w.Hand.held[payers.first()], y
		s.value = y.Percent
		s.runCard(held, statPay)
		y.Percent, s.value = s.value, y.Multiple
		s.runCard(held, statMultiplier)
		if y.Multiple = s.value; credit && y != was {
			w.credit(held, p.subject(), y.Total()-was.Total())
		}
	}
	return y
}

// richest returns the bed of the most valuable benign plant that passes a test, or NoBed.
// The favourite bed wins a tie, so that a hunter does not dither.
func (w *World) richest(favourite int, test func(*Plant) bool) int {
	best, most := NoBed, 0
	for bed := range w.Plants {
		if p := &w.Plants[bed]; w.benign(p) && test(p) {
			if worth := w.Worth(p); best == NoBed || worth > most || worth == most && bed == favourite {
				best, most = bed, worth
			}
		}
	}
	return best
}
