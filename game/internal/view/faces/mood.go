package faces

import (
	"fmt"
	"slices"
	"strings"

	"duskbloom/game/internal/art"
	"duskbloom/render/draw"
)

// Mood is an expression. Files hold its name.
type Mood uint8

// The moods.
const (
	Plain Mood = iota
	Glad
	Worried
	Sad
	moods
)

var moodNames = [moods]string{"plain", "glad", "worried", "sad"}

func (m Mood) String() string { return moodNames[m] }

// UnmarshalText reads a mood's name.
func (m *Mood) UnmarshalText(name []byte) error {
	i := slices.Index(moodNames[:], string(name))
	if i < 0 {
		return fmt.Errorf("there is no mood called %q: choose from %s", name, strings.Join(moodNames[:], ", "))
	}
	*m = Mood(i)
	return nil
}

// An expression is how a mood sets any face. Lengths are for an eye ten units in radius, and angles for the right side.
type expression struct {
	mouth, talking draw.Picture
	pupil, gazeY   float32 // the pupil's size, and how far down it looks
	roving         float32 // how fast the eyes wander
	browY, slant   float32 // a slant above 0 lifts the inner ends of the brows and lids
	ears           float32 // above 0 they hang
	sink, tilt     float32 // of the head
	bounce         float32
	step           int // of its voice, up the scale
}

var expressions = [moods]expression{
	Plain:   {mouth: art.FeatureSmile, talking: art.FeatureLaugh, pupil: 1, roving: 0.7, browY: -15.5, slant: -0.1, step: 1},
	Glad:    {mouth: art.FeatureLaugh, talking: art.FeatureSmile, pupil: 1.1, roving: 0.7, browY: -14, ears: -0.25, sink: -1, tilt: -0.08, bounce: 1.6, step: 3},
	Worried: {mouth: art.FeatureWaver, talking: art.FeatureGape, pupil: 0.68, gazeY: -2, roving: 3.1, browY: -15, slant: 0.5, ears: 0.3, sink: 1, step: 2},
	Sad:     {mouth: art.FeatureFrown, talking: art.FeatureGape, pupil: 1.12, gazeY: 2, roving: 0.2, browY: -13, slant: 0.42, ears: 0.75, sink: 3, tilt: 0.09},
}
