package balance

import (
	"fmt"
	"math"
)

// Row is one measurement, and the range that it should fall in.
type Row struct {
	Question, Measure string
	Target            Target
	read              measure
}

// A measure also returns the strategy that it is of, if the search found that.
type measure func(*Lab) (Estimate, *finding)

// Target is a range, in a unit.
type Target struct {
	least, most float64
	unit        unit
}

type unit struct {
	scale  float64
	places int
	sign   string
}

var (
	percent = unit{100, 1, "%"}
	points  = unit{100, 1, " points"}
	times   = unit{1, 2, " times"}
	pearls  = unit{1, 0, " pearls"}
	count   = unit{1, 0, ""}
	seconds = unit{1, 1, " s"}
)

func (u unit) between(least, most float64) Target { return Target{least / u.scale, most / u.scale, u} }
func (u unit) atLeast(least float64) Target       { return u.between(least, math.Inf(1)) }
func (u unit) atMost(most float64) Target         { return u.between(math.Inf(-1), most) }

func (u unit) format(e Estimate) string {
	if math.IsNaN(e.Value + e.Low) {
		return "too few games"
	}
	text := fmt.Sprintf("%.*f%s", u.places, u.scale*e.Value, u.sign)
	if u == count {
		return text
	}
	return text + fmt.Sprintf(" (%.*f to %.*f)", u.places, u.scale*e.Low, u.places, u.scale*e.High)
}

func (t Target) String() string {
	least, most := math.Round(t.least*t.unit.scale), math.Round(t.most*t.unit.scale)
	switch {
	case math.IsInf(most, 1):
		return fmt.Sprintf("%v%s or more", least, t.unit.sign)
	case most == 0:
		return "none"
	case math.IsInf(least, -1):
		return fmt.Sprintf("%v%s or less", most, t.unit.sign)
	}
	return fmt.Sprintf("%v to %v%s", least, most, t.unit.sign)
}

// Verdict is what a measurement says of its target.
type Verdict string

// The verdicts, as Markdown.
const (
	Holds   Verdict = "holds"
	TooLow  Verdict = "**too low**"
	TooHigh Verdict = "**too high**"
	Unknown Verdict = "**unknown**"
)

// Judge goes by the measured value. The interval beside it says how far to trust that.
func (t Target) Judge(e Estimate) Verdict {
	switch {
	case math.IsNaN(e.Value):
		return Unknown
	case e.Value < t.least:
		return TooLow
	case e.Value > t.most:
		return TooHigh
	}
	return Holds
}
