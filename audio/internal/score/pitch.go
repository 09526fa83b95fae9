package score

import (
	"fmt"
	"slices"
	"strings"
)

// The pitches that may be named.
const (
	Lowest  = 24  // C1
	Highest = 119 // B8
)

// ParsePitch returns the MIDI number of a name such as "A4" or "Bb2".
func ParsePitch(name string) (pitch int, ok bool) {
	if len(name) < 2 {
		return 0, false
	}
	letter, flat := strings.CutSuffix(name[:len(name)-1], "b")
	class := strings.Index("C D EF G A B", letter)
	if pitch = 12*(int(name[len(name)-1])-'0'+1) + class; flat {
		pitch--
	}
	return pitch, len(letter) == 1 && class >= 0 && pitch >= Lowest && pitch <= Highest
}

// Pitch is ParsePitch for a name that is in the source or has been checked, so a bad one panics.
func Pitch(name string) int {
	pitch, ok := ParsePitch(name)
	if !ok {
		panic(fmt.Sprintf("score: %q is not a pitch", name))
	}
	return pitch
}

// pentatonic is C, D, F, G and A: the notes of F major and D minor that sit well on any of their chords.
var pentatonic = []int{0, 2, 5, 7, 9}

// Climb moves a pitch by steps of the key's pentatonic scale. A pitch between two steps counts as the upper one.
func Climb(pitch, steps int) int {
	if steps == 0 {
		return pitch
	}
	degree, _ := slices.BinarySearch(pentatonic, pitch%12)
	degree += pitch/12*len(pentatonic) + steps
	return degree/len(pentatonic)*12 + pentatonic[degree%len(pentatonic)]
}

// A chord is the notes that a pattern may ask for.
type chord struct {
	bass    [3]int // root, fifth, and the root in another octave
	voicing [4]int // close to those of the other chords, so that parts move by step
}

func chordOf(bass, voicing string) (c chord) {
	for i, name := range strings.Fields(bass) {
		c.bass[i] = Pitch(name)
	}
	for i, name := range strings.Fields(voicing) {
		c.voicing[i] = Pitch(name)
	}
	return c
}

var chords = map[string]chord{
	"F":      chordOf("F2 C3 F3", "A3 C4 F4 G4"),
	"Gm7":    chordOf("G2 D3 G3", "Bb3 D4 F4 G4"),
	"Am7":    chordOf("A2 E2 A1", "G3 C4 E4 A4"),
	"Bb":     chordOf("Bb2 F2 Bb1", "Bb3 D4 F4 Bb4"),
	"Bbmaj7": chordOf("Bb2 F2 Bb1", "A3 D4 F4 A4"),
	"C":      chordOf("C3 G2 C2", "G3 C4 E4 G4"),
	"Csus":   chordOf("C3 G2 C2", "G3 C4 F4 G4"),
	"Dm":     chordOf("D2 A2 D3", "A3 D4 F4 A4"),
}
