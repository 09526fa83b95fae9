package view

import (
	"slices"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

const (
	labelSeconds = 1.15
	labelCeiling = 104 // beneath the lowest of the HUD's bars
	labelRise    = 38
)

// label is a number or a word that rises from where it was earned.
type label struct {
	at     vec
	phrase text.Message // in which {number} is the number
	sign   string       // in place of a phrase; the number follows it, unless it is 0
	number int
	size   float32
	colour draw.Color
}

func (l *label) text(buffer words) words {
	if l.phrase != "" {
		return buffer.message(l.phrase, amount("number", l.number))
	}
	if buffer = buffer.and(l.sign); l.number != 0 {
		return buffer.number(l.number)
	}
	return buffer
}

// reach returns about half the label's width.
func (l *label) reach() float32 {
	var buffer lineBuffer
	return float32(utf8.RuneCount(l.text(buffer[:0]))) * l.size * 0.3
}

// say raises a label, inside the field and clear of those already there.
func (v *View) say(l label, delay float32) {
	l.size = v.enlarged(l.size)
	reach := l.reach()
	l.at = vec{mgl32.Clamp(l.at.X(), reach, sim.Width-reach), max(l.at.Y(), labelCeiling+labelRise+l.size/2)}
	v.stepAside(&l, delay)
	step := curve.Lerp(-8, 8, curve.If(l.at.Y() < sim.Height/2))
	for tries := 0; tries < 24 && v.crowded(&l, delay); tries++ {
		l.at[1] += step
	}
	v.labels.add(l, delay, labelSeconds)
}

// An obstacle is a box that words keep out of: a plant's sign, or where a target is about to be.
type obstacle struct{ at, half vec }

func (v *View) observeObstacles(w *sim.World) {
	v.obstacles = v.obstacles[:0]
	for bed := range w.Plants {
		if p := &w.Plants[bed]; p.Alive() && (w.Chore(p) != sim.Idle || p.Dust > 1) {
			tab := 32 * curve.If(p.Dust > 1 && w.Chore(p) != sim.Idle)
			v.obstacles = append(v.obstacles, obstacle{vec{root(bed).X() + tab, cast.PlantTop(p) - 30}, vec{26 + tab, 26}})
		}
	}
	flyer := func(body *sim.Body, radius float32) {
		const ticks = 20
		way := point(body.Vel).Mul(ticks)
		v.obstacles = append(v.obstacles, obstacle{point(body.Pos).Add(way), vec{radius + mgl32.Abs(way.X()), radius + mgl32.Abs(way.Y())}})
	}
	for i := range w.Meteors {
		flyer(&w.Meteors[i].Body, bodyRadius(&w.Meteors[i]))
	}
	for i := range w.Creatures {
		flyer(&w.Creatures[i].Body, 30)
	}
}

func (v *View) obstructed(at, half vec) bool {
	return slices.ContainsFunc(v.obstacles, func(o obstacle) bool {
		gap, room := o.at.Sub(at), o.half.Add(half)
		return mgl32.Abs(gap.X()) < room.X() && mgl32.Abs(gap.Y()) < room.Y()
	})
}

// stepAside moves a label to the nearest height at which its whole rise is clear, if there is one close by.
func (v *View) stepAside(l *label, delay float32) {
	const step, tries = 12, 28
	half := vec{l.reach(), (l.size + labelRise) / 2}
	for i := range tries {
		moved := *l
		moved.at[1] += step * float32((i+1)/2*(1-i%2*2))
		inField := moved.at.Y() >= labelCeiling+labelRise+l.size/2 && moved.at.Y() < sim.RootY
		if inField && !v.obstructed(above(moved.at, labelRise/2), half) && !v.crowded(&moved, delay) {
			*l = moved
			return
		}
	}
}

// saying reports whether a label with these words is on show.
func (v *View) saying(phrase text.Message) bool {
	return slices.ContainsFunc(v.labels, func(l brief[label]) bool { return l.it.phrase == phrase })
}

// crowded reports whether a label would touch another at any time in its rise.
func (v *View) crowded(l *label, delay float32) bool {
	for i := range v.labels {
		other := &v.labels[i]
		gap := other.it.at.Sub(l.at)
		ahead, room := curve.Ramp(0, other.life, other.age+delay), (l.size+other.it.size)*0.45
		level := gap.Y() > -room && gap.Y()-labelRise*curve.Arrive(ahead) < room
		if ahead < 0.85 && level && mgl32.Abs(gap.X()) < l.reach()+other.it.reach() {
			return true
		}
	}
	return false
}

// drawLabels puts each label in front of the debris, unless it would then cover something that can be clicked.
// A phrase is slight enough to pass over a meteor, and would be lost if it were cut.
func (v *View) drawLabels(f *frame, front *draw.Batch) {
	var buffer lineBuffer
	for i := range v.labels {
		if v.labels[i].age < 0 {
			continue
		}
		l, t := &v.labels[i].it, v.labels[i].progress()
		at := above(l.at, labelRise*curve.Arrive(t))
		// It never fades, nor shrinks far, and so can be read to the end.
		size := l.size * curve.Lerp(0.75, 1, curve.Overshoot(curve.Ramp(0, 0.16, t))) * (1 - 0.25*curve.Ease(0.86, 1, t))
		b, phrase := front, v.Raised && l.phrase != ""
		if !phrase && overTarget(f, at, vec{l.reach(), l.size / 2}) {
			b = f.world
		}
		mark := b.Mark()
		if b.Bytes(l.text(buffer[:0]), at.X(), at.Y(), lettering(size, l.colour, draw.Centre)); phrase {
			v.holdLetters(b, mark)
		}
	}
}

func overTarget(f *frame, at, half vec) bool {
	touches := func(body *sim.Body, radius sim.Fix) bool {
		gap := point(body.Pos.To(fixed(at)))
		return mgl32.Abs(gap.X()) < half.X()+radius.Float() && mgl32.Abs(gap.Y()) < half.Y()+radius.Float()
	}
	for i := range f.Creatures {
		if c := &f.Creatures[i]; touches(&c.Body, f.HitRadius(c)) {
			return true
		}
	}
	return slices.ContainsFunc(f.Meteors, func(m sim.Meteor) bool { return touches(&m.Body, m.Radius) })
}
