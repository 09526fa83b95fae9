package sounds

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"duskbloom/audio"
	"duskbloom/game/internal/pack"
)

const file = "sounds.toml"

// The limits of one pack. Package audio has those of one sound.
const (
	mostSeconds = 300 // of its sounds together, each counting for half a second at least
	mostPieces  = 8
	mostFaults  = 50 // that are reported
)

// names are what a sounds.toml may name.
type names struct {
	cues   map[Cue]string
	sounds map[string]audio.Sound
	pieces map[string]audio.Piece
}

// entry is one table of a sounds.toml.
type entry struct {
	Use  string `toml:"use"`
	File string `toml:"file"`
	audio.Recipe
	audio.Sheet
}

// reader reads the sounds of one pack.
type reader struct {
	names
	seconds float32
	made    int // pieces
}

func read(p *pack.Pack, known names) (things bank, faults pack.Faults) {
	things, r := bank{}, reader{names: known}
	for _, t := range p.Things {
		if t.File(file) == nil {
			continue
		}
		var entries map[Cue]entry
		document, found := pack.Decode(p, t.Path(file), &entries)
		if faults = append(faults, found...); found != nil {
			continue
		}
		things[t.Name] = map[Cue]clip{}
		for _, cue := range slices.Sorted(maps.Keys(entries)) {
			if len(faults) >= mostFaults {
				return things, faults
			}
			c, wrong := r.clip(t, cue, entries[cue])
			switch {
			case r.seconds > mostSeconds || r.made > mostPieces:
				return things, append(faults, document.Fault(string(cue), "a pack may have %d seconds of sounds and %d pieces of music", mostSeconds, mostPieces))
			case wrong != nil: // the first is enough, and finding a fault's line takes a while
				faults = append(faults, document.Fault(strings.TrimSuffix(string(cue)+"."+wrong[0].Key, "."), "%s: %s", cue, wrong[0].Message))
			default:
				things[t.Name][cue] = c
			}
		}
	}
	return things, faults
}

func (r *reader) clip(t pack.Thing, cue Cue, e entry) (c clip, faults audio.Faults) {
	_, known := r.cues[cue]
	isRecipe, isSheet := !reflect.ValueOf(e.Recipe).IsZero(), !reflect.ValueOf(e.Sheet).IsZero()
	e.WAV, e.Measured = t.File(e.File), t.Pack == pack.Base()
	switch {
	case !known:
		faults.Add("", "there is no such cue: choose from %s", list(r.cues))
	case e.Use != "" && (e.File != "" || isRecipe || isSheet):
		faults.Add("use", "a table with use takes no other key")
	case e.File != "" && (e.Notes != nil || isSheet):
		faults.Add("file", "a table with a file takes no notes or verses")
	case e.File != "" && (e.WAV == nil || strings.ContainsAny(e.File, `/\`)):
		faults.Add("file", "there is no file called %q beside %s", e.File, file)
	case cue == music && isRecipe:
		faults.Add("", "music takes verses, a file or use, and none of a sound's keys")
	case cue != music && isSheet:
		faults.Add("", "only music takes verses, tunes and backings")
	case cue == music && e.Use != "":
		c.piece = use(&faults, e.Use, r.pieces)
	case e.Use != "":
		c.sound = use(&faults, e.Use, r.sounds)
	case cue == music && e.File != "":
		r.made++
		c.piece, faults = audio.Loop(e.WAV)
	case cue == music:
		r.made++
		c.piece, faults = audio.Arrange(e.Sheet)
	default:
		c.sound, faults = e.Sound(t.Name + "." + string(cue))
		r.seconds += max(c.sound.Seconds(), .5)
	}
	return c, faults
}

func use[T audio.Sound | audio.Piece](faults *audio.Faults, name string, choices map[string]T) T {
	found, ok := choices[name]
	if !ok {
		faults.Add("use", "the game has nothing called %q: choose from %s", name, list(choices))
	}
	return found
}

func list[K ~string, V any](choices map[K]V) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(slices.Sorted(maps.Keys(choices))), "[]"), " ", ", ")
}
