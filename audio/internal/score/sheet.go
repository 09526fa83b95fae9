package score

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"duskbloom/audio/internal/check"
)

// The limits of a sheet.
const (
	mostVerses = 8
	mostParts  = 20 // in one verse
)

// A Sheet is a piece written as data. Its verses may name the game's tunes and backings beside its own.
type Sheet struct {
	Verses []struct {
		Tune     string   `toml:"tune"`
		Lead     Part     `toml:"lead"`
		Backings []string `toml:"backings"`
	} `toml:"verses"`
	Tunes map[string]struct {
		Chords  string `toml:"chords"`
		Melody  string `toml:"melody"`
		Counter string `toml:"counter"`
	} `toml:"tunes"`
	Backings map[string][]Part `toml:"backings"`
}

// A Part is one instrument's line in a [Sheet].
type Part struct {
	Play   string   `toml:"play"`
	Line   string   `toml:"line"`
	Level  *float32 `toml:"level"`
	Pan    float32  `toml:"pan"`
	Octave int      `toml:"octave"`
}

// What a sheet may name.
var (
	sharedTunes = map[string]tune{
		"theme": theme, "homeward": homeward, "soaring": soaring, "mischief": mischief, "stargazing": stargazing,
		"lullaby": lullaby, "fireflies": fireflies, "eclipse": eclipse, "rally": rally,
	}
	sharedBackings = map[string][]part{
		"hush": hush, "drift": drift, "stroll": stroll, "skip": skip, "stride": stride, "storm": storm, "swell": swell,
		"twinkle": twinkle, "danger": danger, "ripples": ripples, "raindrops": raindrops, "cascades": cascades,
	}
	instruments = map[string]*instrument{
		"kalimba": &kalimba, "marimba": &marimba, "celesta": &celesta, "flute": &flute, "horn": &horn, "harp": &harp,
		"pad": &pad, "bass": &bass, "keys": &keys, "cello": &cello, "spiccato": &spiccato, "shiver": &shiver,
		"theremin": &theremin, "bassoon": &bassoon, "knell": &knell, "whale": &whale, "lute": &lute, "dulcimer": &dulcimer,
		"reed-flute": &reedFlute, "shawm": &shawm, "fiddle": &fiddle, "glass": &glass, "choir": &choir,
		"doum": &doum, "tek": &tek, "zill": &zill, "sleigh": &sleigh, "kick": &kick, "tom": &tom,
		"woodblock": &woodblock, "brush": &brush, "shaker": &shaker, "cymbal": &cymbal,
	}
)

// Arrange checks the sheet and turns it into notes.
func (s Sheet) Arrange() (piece Piece, faults check.Faults) {
	if faults.Count("verses", len(s.Verses), 1, mostVerses, "verses"); faults != nil {
		return nil, faults
	}
	tunes, backings := maps.Clone(sharedTunes), maps.Clone(sharedBackings)
	for name, t := range s.Tunes {
		tunes[name] = tune{t.Chords, t.Melody, cmp.Or(t.Counter, ".")}
		checkChords(&faults, "tunes."+name+".chords", t.Chords)
		checkNotes(&faults, "tunes."+name+".melody", t.Melody)
		checkNotes(&faults, "tunes."+name+".counter", tunes[name].counter)
	}
	for name, parts := range s.Backings {
		backings[name] = nil
		for i, p := range parts {
			key := fmt.Sprint("backings.", name, ".", i)
			checkNotes(&faults, key+".line", p.Line)
			backings[name] = append(backings[name], p.read(&faults, key))
		}
	}
	for i, v := range s.Verses {
		key := fmt.Sprint("verses.", i)
		t, lead := check.Lookup(&faults, key+".tune", "tune", v.Tune, tunes), v.Lead.read(&faults, key+".lead")
		var band []part
		for _, name := range v.Backings {
			if len(band) <= mostParts {
				band = append(band, check.Lookup(&faults, key+".backings", "backing", name, backings)...)
			}
		}
		if len(band) > mostParts {
			faults.Add(key+".backings", "a verse's backings may have %d parts in all", mostParts)
		}
		if faults == nil {
			piece = append(piece, arrange(t, lead, band))
		}
	}
	if faults != nil {
		return nil, faults
	}
	return piece, nil
}

func (p Part) read(faults *check.Faults, key string) part {
	read := part{instrument: check.Lookup(faults, key+".play", "instrument", p.Play, instruments), line: p.Line, level: 1, pan: p.Pan, octave: p.Octave}
	if p.Level != nil {
		read.level = *p.Level
	}
	faults.Range(key+".level", read.level, 0, 2.5)
	faults.Range(key+".pan", p.Pan, -1, 1)
	faults.Range(key+".octave", float32(p.Octave), -2, 2)
	return read
}

func checkChords(faults *check.Faults, key, line string) {
	for step, name := range checkBars(faults, key, line) {
		if name != "-" || step == 0 {
			check.Lookup(faults, key, "chord", name, chords)
		}
	}
}

func checkNotes(faults *check.Faults, key, line string) {
	for _, mark := range slices.Compact(checkBars(faults, key, line)) {
		if _, ok := ParsePitch(mark); !ok && (len(mark) != 1 || !strings.ContainsAny(mark, "-.Xx"+chordMarks)) {
			faults.Add(key, "%q is neither a pitch from C1 to B8, such as A4 or Bb2, nor one of - . X x %s", mark, chordMarks)
			return
		}
	}
}

// checkBars returns a line's steps, or none if it does not fill a verse.
func checkBars(faults *check.Faults, key, line string) []string {
	bars := strings.Split(line, "|")
	if verseSteps/barSteps%len(bars) != 0 {
		faults.Add(key, "a line must have 1, 2, 4 or 8 bars, not %d", len(bars))
		return nil
	}
	for i, bar := range bars {
		if marks := len(strings.Fields(bar)); marks == 0 || barSteps%marks != 0 {
			faults.Add(key, "bar %d must have 1, 2, 4, 8 or 16 marks, not %d", i+1, marks)
			return nil
		}
	}
	return readSteps(line)
}
