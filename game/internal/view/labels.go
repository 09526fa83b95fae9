package view

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

const (
	labelSeconds = 1.15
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

func (l *label) text(buffer []byte) []byte {
	buffer = append(buffer, l.word...)
	if l.number != 0 {
		buffer = draw.AppendNumber(buffer, l.number)
	}
	return buffer
}

// say raises a label, inside the field and clear of those already there.
func (v *View) say(l label, delay float32) {
	var buffer [48]byte
	reach := float32(len(l.text(buffer[:0]))) * l.size * 0.32
	l.at = vec{mgl32.Clamp(l.at.X(), reach, sim.Width-reach), max(l.at.Y(), sim.SkyTop+labelRise+l.size)}
	step := lerp(-8, 8, oneIf(l.at.Y() < sim.Height/3))
	for tries := 0; tries < 20 && v.crowded(&l, reach); tries++ {
		l.at[1] += step
	}
	v.labels.add(l, delay, labelSeconds)
}

func (v *View) crowded(l *label, reach float32) bool {
	for i := range v.labels {
		other := &v.labels[i]
		gap := other.it.at.Sub(l.at)
		if other.progress() < 0.6 && mgl32.Abs(gap.X()) < reach+other.it.size && mgl32.Abs(gap.Y()) < (l.size+other.it.size)/2 {
			return true
		}
	}
	return false
}

func (v *View) drawLabels(b *draw.Batch) {
	var buffer [48]byte
	for i := range v.labels {
		if v.labels[i].age < 0 {
			continue
		}
		l, t := &v.labels[i].it, v.labels[i].progress()
		at := above(l.at, labelRise*easeOut(t))
		// It leaves by shrinking, not fading, and so keeps its contrast to the end.
		size := l.size * lerp(0.5, 1, overshoot(ramp(t, 0, 0.16))) * (1 - smooth(ramp(t, 0.86, 1)))
		b.Bytes(l.text(buffer[:0]), at.X(), at.Y(), lettering(size, l.colour, draw.Centre))
	}
}
