package audio

import (
	"slices"
	"strings"

	"duskbloom/audio/internal/score"
	"duskbloom/audio/internal/synth"
)

// A recipe says how a Sound is made. Times are in seconds.
type recipe struct {
	name     string
	notes    phrase
	weight   weight
	decibels float32 // the gain that brings the notes to their weight

	gap      float32 // the least time between two starts
	patience float32 // how long a cue waits for its turn before it is dropped
	duck     float32 // how long the music stands back
	climbs   int     // the highest Step that it follows
	wanders  bool    // each take is on another step of the scale
	seed     uint8   // picks its noise, and how its takes differ
}

// musicLoudness is the music's average at full volume, in LUFS.
const musicLoudness = -21

// A weight is how loud a sound is meant to be at its loudest, in decibels above the music's average.
// The more often a sound comes, the less it weighs.
type weight int

const (
	faint weight = -6
	soft  weight = 0
	plain weight = 4
	bold  weight = 8
)

// seconds is when the last note has died away.
func (r *recipe) seconds() (end float32) {
	for _, n := range r.notes {
		end = max(end, n.Delay+n.Length+n.Patch.Release)
	}
	return end
}

// A phrase is notes timed from a common start.
type phrase []synth.Note

// play starts the named pitches together, each of the given length.
func play(patch *synth.Patch, pitches string, length float32) (p phrase) {
	for name := range strings.FieldsSeq(pitches) {
		p = append(p, synth.Note{Patch: patch, Pitch: float32(score.Pitch(name)), Length: length, Level: 1})
	}
	return p
}

func join(phrases ...phrase) phrase { return slices.Concat(phrases...) }

func (p phrase) each(change func(i float32, n *synth.Note)) phrase {
	for i := range p {
		change(float32(i), &p[i])
	}
	return p
}

// every plays the notes one after another.
func (p phrase) every(seconds float32) phrase {
	return p.each(func(i float32, n *synth.Note) { n.Delay += i * seconds })
}

func (p phrase) after(seconds float32) phrase {
	return p.each(func(_ float32, n *synth.Note) { n.Delay += seconds })
}

func (p phrase) level(gain float32) phrase {
	return p.each(func(_ float32, n *synth.Note) { n.Level *= gain })
}

// dying makes each note weaker than the one before.
func (p phrase) dying(by float32) phrase {
	return p.each(func(i float32, n *synth.Note) { n.Level /= 1 + i*by })
}

func (p phrase) glide(semitones float32) phrase {
	return p.each(func(_ float32, n *synth.Note) { n.Glide = semitones })
}

// scattered throws the notes to the left and right in turn.
func (p phrase) scattered() phrase {
	return p.each(func(i float32, n *synth.Note) { n.Pan = .5*float32(int(i)%2) - .25 })
}
