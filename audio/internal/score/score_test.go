package score

import (
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"duskbloom/audio/internal/check"
	"duskbloom/audio/internal/synth"
	"duskbloom/audio/soundtest"
)

// bosses are the sheets of the built-in pack, by the boss's name.
var bosses = func() map[string]Sheet {
	sheets := map[string]Sheet{}
	files, _ := filepath.Glob("../../../assets/packs/base/bosses/*/sounds.toml")
	for _, file := range files {
		var sounds struct{ Music Sheet }
		if data, err := os.ReadFile(file); err != nil || toml.Unmarshal(data, &sounds) != nil {
			panic(file + " cannot be read")
		}
		sheets[filepath.Base(filepath.Dir(file))] = sounds.Music
	}
	return sheets
}()

func allPieces() map[string]Piece {
	pieces := map[string]Piece{"menu": Menu(), "week": Week(), "oasis": OasisWeek(), "fjord": FjordWeek(), "highmoor": HighmoorWeek(), "tidewater": TidewaterWeek()}
	pieces["map"], pieces["town won"], pieces["ending"] = Map(), TownWon(), Ending()
	for name, sheet := range bosses {
		if piece, _ := sheet.Arrange(); piece != nil {
			pieces[name] = piece
		}
	}
	return pieces
}

func TestEveryLineInTheSourceIsWellFormed(t *testing.T) {
	var faults check.Faults
	for name, tune := range sharedTunes {
		checkChords(&faults, name, tune.chords)
	}
	for name, piece := range allPieces() {
		seen := map[*part]bool{}
		for _, e := range slices.Concat(piece...) {
			if !seen[e.part] {
				seen[e.part] = true
				checkNotes(&faults, name, e.part.line)
			}
		}
	}
	if faults != nil || len(bosses) == 0 {
		t.Errorf("%d bosses; faults: %v", len(bosses), faults)
	}
}

// eachVerse gives check the notes of every verse, less the drums.
func eachVerse(check func(name string, v verse)) {
	for name, piece := range allPieces() {
		for i, v := range piece {
			check(fmt.Sprint(name, " verse ", i+1), slices.DeleteFunc(v, func(e event) bool { return e.part.instrument.Unpitched }))
		}
	}
}

func TestEveryNoteIsInKeyAndInRange(t *testing.T) {
	fMajor := []int{5, 7, 9, 10, 0, 2, 4}
	eachVerse(func(name string, v verse) {
		for _, e := range v {
			if !slices.Contains(fMajor, e.pitch%12) || e.pitch < Pitch("A1") || e.pitch > Pitch("C7") {
				t.Errorf("%s, bar %d: pitch %d", name, e.step/barSteps+1, e.pitch)
			}
		}
	})
}

// A passing note may rub against the chord for a quaver, but no longer.
func TestNoSemitoneClashIsHeld(t *testing.T) {
	eachVerse(func(name string, v verse) {
		for _, low := range v {
			for _, high := range v {
				together := min(low.step+low.steps, high.step+high.steps) - max(low.step, high.step)
				if together > 2 && (high.pitch-low.pitch)%12 == 1 {
					t.Errorf("%s, bar %d: %d is held over %d", name, max(low.step, high.step)/barSteps+1, high.pitch, low.pitch)
				}
			}
		}
	})
}

func TestMelodiesLandOnTheirChordsAndCanBeSung(t *testing.T) {
	tunes := append(slices.Collect(maps.Values(sharedTunes)), footpath, supper, daybreak)
	for _, sheet := range bosses {
		for _, own := range sheet.Tunes {
			tunes = append(tunes, tune{chords: own.Chords, melody: own.Melody})
		}
	}
	for _, tune := range tunes {
		harmony := readChords(tune.chords)
		notes := (&part{line: tune.melody}).appendEvents(nil, harmony)
		for i, e := range notes {
			c := harmony[e.step]
			same := func(pitch int) bool { return pitch%12 == e.pitch%12 }
			colour := same(c.bass[0]+2) || same(c.bass[0]+10) // a ninth or a seventh
			if e.step%barSteps == 0 && !colour && !slices.ContainsFunc(append(c.voicing[:], c.bass[0]), same) {
				t.Errorf("%s: bar %d opens off its chord", tune.chords, e.step/barSteps+1)
			}
			if i > 0 && math.Abs(float64(e.pitch-notes[i-1].pitch)) > 12 {
				t.Errorf("%s: bar %d leaps over an octave", tune.chords, e.step/barSteps+1)
			}
		}
	}
}

func TestADayIsTwentyFourBarsAndAMinuteAndNoVerseComesTwice(t *testing.T) {
	if frames := DayVerses * verseSteps * stepBlocks * synth.BlockFrames; frames != 60*synth.Rate || len(Week()) != 7*DayVerses {
		t.Errorf("a day is %d frames and the week %d verses", frames, len(Week()))
	}
	week := Week()
	for i, v := range week {
		if slices.ContainsFunc(week[:i], func(earlier verse) bool {
			return slices.EqualFunc(v, earlier, func(a, b event) bool { return a.pitch == b.pitch && *a.part == *b.part })
		}) {
			t.Errorf("verse %d has been heard before", i+1)
		}
	}
}

func TestAPieceLoopsWithNoClickOrGap(t *testing.T) {
	for name, piece := range allPieces() {
		player, bus := Start(piece, len(piece)-1), synth.NewBus(40, 2.3)
		var heard soundtest.Clip
		var block synth.Stereo
		for range (verseSteps + barSteps) * stepBlocks {
			player.Advance(bus, Mood{})
			bus.Render(&block)
			for i := range block.L {
				heard = append(heard, [2]float64{float64(block.L[i]), float64(block.R[i])})
			}
		}
		if player.verse != 0 {
			t.Fatalf("%s is in verse %d, not back at its first", name, player.verse+1)
		}
		const seam = verseSteps * stepSeconds
		if click := heard.Between(seam-.1, seam+.1).Click(); click > -55 {
			t.Errorf("%s: a click of %.0f dBFS at the seam", name, click)
		}
		for at := seam - 1; at < seam+1; at += .05 {
			if loudness := heard.Between(at, at+.05).Loudness(); loudness < -35 {
				t.Errorf("%s: %.0f LUFS at %.2f s from the seam", name, loudness, at-seam)
			}
		}
	}
}

func TestNotationHoldsRestsAndFollowsTheChord(t *testing.T) {
	type note struct{ step, steps, pitch int }
	harmony := readChords(`F C | F | F | F | F | F | F | F`)
	for line, want := range map[string][]note{
		`A4 - . Bb4`: {{0, 8, 69}, {12, 4, 70}},
		`r`:          {{0, 8, 41}, {8, 8, 48}},
		`. 1 5 .`:    {{4, 4, 57}, {8, 4, 67}},
	} {
		var got []note
		for _, e := range (&part{line: line}).appendEvents(nil, harmony)[:2] {
			got = append(got, note{e.step, e.steps, e.pitch})
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q reads as %v, want %v", line, got, want)
		}
	}
}

func BenchmarkReadingTheScore(b *testing.B) {
	for b.Loop() {
		allPieces()
	}
}
