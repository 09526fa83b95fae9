package view

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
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
	word   string
	number int // follows the word, unless it is 0
	size   float32
	colour draw.Color
}

func (l *label) text(buffer words) words {
	if buffer = buffer.and(l.word); l.number != 0 {
		return buffer.number(l.number)
	}
	return buffer
}

// reach returns about half the label's width.
func (l *label) reach() float32 {
	var buffer [48]byte
	return float32(len(l.text(buffer[:0]))) * l.size * 0.3
}

// say raises a label, inside the field and clear of those already there.
func (v *View) say(l label, delay float32) {
	l.size = v.enlarged(l.size)
	reach := l.reach()
	l.at = vec{mgl32.Clamp(l.at.X(), reach, sim.Width-reach), max(l.at.Y(), labelCeiling+labelRise+l.size/2)}
	step := curve.Lerp(-8, 8, curve.If(l.at.Y() < sim.Height/2))
	for tries := 0; tries < 24 && v.crowded(&l, delay); tries++ {
		l.at[1] += step
	}
	v.labels.add(l, delay, labelSeconds)
}

// saying reports whether a label with these words is on show.
func (v *View) saying(word string) bool {
	return slices.ContainsFunc(v.labels, func(l brief[label]) bool { return l.it.word == word })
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
func (v *View) drawLabels(f *frame, front *draw.Batch) {
	var buffer [48]byte
	for i := range v.labels {
		if v.labels[i].age < 0 {
			continue
		}
		l, t := &v.labels[i].it, v.labels[i].progress()
		at := above(l.at, labelRise*curve.Arrive(t))
		// It leaves by shrinking, not fading, and so keeps its contrast to the end.
		size := l.size * curve.Lerp(0.5, 1, curve.Overshoot(curve.Ramp(0, 0.16, t))) * (1 - curve.Ease(0.86, 1, t))
		b := front
		if overTarget(f, at, vec{l.reach(), l.size / 2}) {
			b = f.world
		}
		b.Bytes(l.text(buffer[:0]), at.X(), at.Y(), lettering(size, l.colour, draw.Centre))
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
