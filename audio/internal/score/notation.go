// Package score is the game's music, written as notes, and the player that keeps its time.
//
// A line of music is bars parted by "|". The marks of a bar share it equally, so eight marks are quavers:
//
//	A4 Bb4   that pitch
//	-        hold the note before
//	.        rest
//	1 to 4   a note of the chord, lowest first; 5 to 8 are the same an octave up
//	*        the whole chord
//	r f o    the bass's root, fifth and octave
//	X x      a drum, hard and soft
//
// A line shorter than its tune repeats. Everything is in F major or D minor, in 4/4, at 96 beats a minute.
package score

import (
	"cmp"
	"slices"
	"strings"

	"duskbloom/audio/internal/synth"
)

const (
	barSteps   = 16 // a step is a semiquaver
	verseSteps = 8 * barSteps
)

// A tune is eight bars of melody, with its chords and a second line to set against it.
type tune struct{ chords, melody, counter string }

// A part is one instrument's line.
type part struct {
	instrument *instrument
	line       string
	level, pan float32
	octave     int
	layer      layer
}

// An event is one note of a verse.
type event struct {
	part        *part
	step, steps int
	pitch       int
	accent      float32
	strum       int     // its place in a chord
	spread      float32 // how far its place in a chord moves it to one side
}

// A verse is a tune as arranged: its notes in order of time.
type verse []event

// arrange gives a tune's melody to lead, its second line to the third ripe plant, and its chords to the band.
func arrange(t tune, lead part, band ...[]part) verse {
	lead.line = t.melody
	counter := part{instrument: &cello, line: t.counter, level: 1, pan: -.35, layer: threeRipe}
	harmony := readChords(t.chords)
	var v verse
	parts := slices.Concat(append(band, []part{lead, counter})...)
	for i := range parts {
		v = parts[i].appendEvents(v, harmony)
	}
	slices.SortFunc(v, func(a, b event) int { return cmp.Compare(a.step, b.step) })
	return v
}

// readSteps spreads a line's marks over steps, filling the gaps with holds.
func readSteps(line string) (steps []string) {
	for bar := range strings.SplitSeq(line, "|") {
		marks := strings.Fields(bar)
		for _, mark := range marks {
			steps = append(steps, mark)
			for range barSteps/len(marks) - 1 {
				steps = append(steps, "-")
			}
		}
	}
	return steps
}

// readChords returns the chord at every step of a verse.
func readChords(line string) *[verseSteps]chord {
	var harmony [verseSteps]chord
	names := readSteps(line)
	for step := range harmony {
		if name := names[step%len(names)]; name == "-" {
			harmony[step] = harmony[step-1]
		} else {
			harmony[step] = chords[name]
		}
	}
	return &harmony
}

func (p *part) appendEvents(v verse, harmony *[verseSteps]chord) verse {
	marks := readSteps(p.line)
	var held string
	sounding := len(v) // v[sounding:] are the notes that a hold lengthens
	for step := range verseSteps {
		mark := marks[step%len(marks)]
		chordMoved := followsChord(held) && harmony[step] != harmony[step-1]
		if mark == "-" && !chordMoved {
			for i := sounding; i < len(v); i++ {
				v[i].steps++
			}
			continue
		}
		if mark != "-" {
			held = mark
		}
		sounding = len(v)
		v = p.strike(v, held, step, &harmony[step])
	}
	return v
}

// chordMarks are the marks that take their pitches from the chord.
const chordMarks = "12345678*rfo"

// followsChord reports whether a held mark must be struck again when the chord changes under it.
func followsChord(mark string) bool {
	return len(mark) == 1 && strings.ContainsAny(mark, chordMarks)
}

// strike appends the notes that one mark stands for.
func (p *part) strike(v verse, mark string, step int, c *chord) verse {
	e := event{part: p, step: step, steps: 1, accent: metre[step%len(metre)]}
	switch mark {
	case ".":
		return v
	case "*":
		for i, pitch := range c.voicing {
			e.pitch, e.strum, e.spread = pitch+12*p.octave, i, chordSpread[i]
			v = append(v, e)
		}
		return v
	case "X":
		e.pitch, e.accent = p.instrument.drum, 1
	case "x":
		e.pitch, e.accent = p.instrument.drum, .45
	case "r", "f", "o":
		e.pitch = c.bass[strings.Index("rfo", mark)]
	case "1", "2", "3", "4", "5", "6", "7", "8":
		n := int(mark[0] - '1')
		e.pitch = c.voicing[n%4] + n/4*12
	default:
		e.pitch = Pitch(mark)
	}
	e.pitch += 12 * p.octave
	return append(v, e)
}

// metre leans on the strong beats of each half bar.
var metre = [8]float32{1, .7, .82, .74, .92, .7, .86, .72}

// An instrument is a patch with a place in the band.
type instrument struct {
	*synth.Patch
	level float32
	strum float32 // seconds between the notes of a chord
	drum  int     // the pitch of X and x
}

// chordSpread fans a chord's notes out from left to right.
var chordSpread = [4]float32{-.25, .45, -.55, .3}
