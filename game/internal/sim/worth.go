package sim

// MostPoints is where every count of points stops growing. Programs that read JSON hold it exactly.
const MostPoints = 999_999_999_999_999

// sum adds points without passing MostPoints either way.
func sum(a, b int) int { return clamp(a+b, -MostPoints, MostPoints) }

// product multiplies two counts, neither below zero, without passing MostPoints.
func product(a, b int) int {
	if a|b >= 1<<24 && b > 0 && a > MostPoints/b {
		return MostPoints
	}
	return a * b
}

// Yield is how a fruit's worth is made up.
type Yield struct {
	Points   int
	Multiple int // stardust's, and what cards add to it
	Percent  int // that all the other factors come to
}

// Total returns the points that the fruit pays.
func (y Yield) Total() int {
	plain := product(y.Points, y.Multiple)
	if y.Percent == 100 {
		return plain
	}
	return sum(product(plain/100, y.Percent), product(plain%100, y.Percent)/100)
}

func (y Yield) raise(multiple int) Yield { y.Multiple = sum(y.Multiple, multiple); return y }
func (y Yield) times(percent int) Yield  { y.Percent = product(y.Percent, percent) / 100; return y }

// timesIf is times, if something is so.
func (y Yield) timesIf(so bool, percent int) Yield {
	if so {
		return y.times(percent)
	}
	return y
}

// Worth returns the points that a plant would pay if it were ripe now.
func (w *World) Worth(p *Plant) int { return w.appraise(p, false).Total() }

// Appraise returns how a plant's worth is made up before any card has its say.
func (w *World) Appraise(p *Plant) Yield {
	if !p.Alive() || p.Sown || w.Posted(p) {
		return Yield{}
	}
	spec := &w.kinds[p.Kind].plant
	y := Yield{Points: spec.points(w.Rules) * w.level(p).Points / 100, Multiple: p.Dust, Percent: 100}
	if spec.factor != nil {
		y.Percent = spec.factor(w, p)
	}
	return y
}

// appraise works out a plant's yield: its own, and then each card's part in turn.
// Aloud, it credits each card that changes the total.
func (w *World) appraise(p *Plant, aloud bool) Yield {
	y := w.Appraise(p)
	if w.Hand.payers == 0 || y.Multiple == 0 || w.kinds[p.Kind].Family != FamilyBenign {
		return y
	}
	for left := w.Hand.payers; left != 0; left = left.rest() {
		held, was := &w.Hand.held[left.first()], y
		if y = cards[held.Card].pays(act{w, held, p.occasion()}, y); aloud && y != was {
			w.credit(held, p.occasion(), y.Total()-was.Total())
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
