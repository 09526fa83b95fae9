package score

import (
	"fmt"
	"slices"
	"strings"
)

// Pitch returns the MIDI number of a name such as "A4" or "Bb2". Names are written in the source, so a bad one panics.
func Pitch(name string) int {
	rest, octave := name[:len(name)-1], int(name[len(name)-1]-'0')
	letter, flat := strings.CutSuffix(rest, "b")
	class := strings.Index("C D EF G A B", letter)
	if len(letter) != 1 || class < 0 || octave > 9 {
		panic(fmt.Sprintf("score: %q is not a pitch", name))
	}
	if flat {
		class--
	}
	return 12*(octave+1) + class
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

func spell(bass, voicing string) (c chord) {
	for i, name := range strings.Fields(bass) {
		c.bass[i] = Pitch(name)
	}
	for i, name := range strings.Fields(voicing) {
		c.voicing[i] = Pitch(name)
	}
	return c
}

var chords = map[string]chord{
	"F":      spell("F2 C3 F3", "A3 C4 F4 G4"),
	"Gm7":    spell("G2 D3 G3", "Bb3 D4 F4 G4"),
	"Am7":    spell("A2 E2 A1", "G3 C4 E4 A4"),
	"Bb":     spell("Bb2 F2 Bb1", "Bb3 D4 F4 Bb4"),
	"Bbmaj7": spell("Bb2 F2 Bb1", "A3 D4 F4 A4"),
	"C":      spell("C3 G2 C2", "G3 C4 E4 G4"),
	"Csus":   spell("C3 G2 C2", "G3 C4 F4 G4"),
	"Dm":     spell("D2 A2 D3", "A3 D4 F4 A4"),
}
