package audio

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"duskbloom/audio/internal/check"
	"duskbloom/audio/internal/score"
	"duskbloom/audio/internal/synth"
)

// The limits of a sound that is written as data.
const (
	mostNotes      = 32
	longestSound   = 6   // seconds
	longestLoop    = 180 // seconds
	loudestAllowed = musicLoudness + float32(bold) + 2
)

// Faults say which values of a [Recipe] or a [Sheet] are wrong.
type Faults = check.Faults

// A Sheet is a piece of music written as data. docs/sound.md explains its keys.
type Sheet = score.Sheet

// A Recipe is a sound written as data. docs/sound.md explains its keys.
type Recipe struct {
	Notes    []notes  `toml:"notes"`
	Weight   string   `toml:"weight"`
	Decibels *float32 `toml:"decibels"`
	Gap      float32  `toml:"gap"`
	Patience float32  `toml:"patience"`
	Duck     float32  `toml:"duck"`
	Climbs   int      `toml:"climbs"`
	Wanders  bool     `toml:"wanders"`
	Seed     int      `toml:"seed"`

	WAV []byte `toml:"-"` // a file to play in place of notes
	// Measured says that tests have measured the sound's loudness, which takes too long to do at every start.
	Measured bool `toml:"-"`
}

// notes is a [phrase] on one timbre, written as data.
type notes struct {
	Play      string   `toml:"play"`
	Pitches   string   `toml:"pitches"`
	Length    float32  `toml:"length"`
	Every     float32  `toml:"every"`
	After     float32  `toml:"after"`
	Level     *float32 `toml:"level"`
	Dying     float32  `toml:"dying"`
	Glide     int      `toml:"glide"`
	Pan       float32  `toml:"pan"`
	Scattered bool     `toml:"scattered"`
}

var weights = map[string]weight{"faint": faint, "soft": soft, "plain": plain, "bold": bold}

// Sound checks the recipe and makes its sound.
func (d Recipe) Sound(name string) (_ Sound, faults Faults) {
	r := &recipe{
		name: name, weight: check.Lookup(&faults, "weight", "weight", cmp.Or(d.Weight, "plain"), weights),
		gap: d.Gap, patience: d.Patience, duck: d.Duck, climbs: d.Climbs, wanders: d.Wanders, seed: uint8(d.Seed),
	}
	if d.Decibels != nil {
		r.decibels = *d.Decibels
	}
	faults.Range("decibels", r.decibels, -60, 0)
	faults.Range("gap", d.Gap, 0, 10)
	faults.Range("patience", d.Patience, 0, 1)
	faults.Range("duck", d.Duck, 0, longestSound)
	faults.Range("climbs", float32(d.Climbs), 0, 10)
	faults.Range("seed", float32(d.Seed), 0, 255)
	if d.WAV != nil {
		r.notes = phrase{readWAV(&faults, d.WAV, longestSound)}
	} else {
		for i, n := range d.Notes {
			r.notes = append(r.notes, n.phrase(&faults, fmt.Sprint("notes.", i))...)
		}
		if faults == nil {
			faults.Count("notes", len(r.notes), 1, mostNotes, "notes")
		}
		if faults == nil && r.seconds() > longestSound {
			faults.Add("notes", "the sound lasts %.1f seconds, and may last %d", r.seconds(), longestSound)
		}
	}
	if faults != nil {
		return Silent, faults
	}
	if d.Decibels == nil || !d.Measured {
		r.level(d.Decibels == nil)
	}
	return Sound{r}, nil
}

func (n notes) phrase(faults *Faults, key string) phrase {
	before, level := len(*faults), float32(1)
	if n.Level != nil {
		level = *n.Level
	}
	timbre := check.Lookup(faults, key+".play", "timbre", n.Play, timbres)
	faults.Count(key+".pitches", len(strings.Fields(n.Pitches)), 1, mostNotes, "pitches")
	faults.Range(key+".length", n.Length, .01, longestSound)
	faults.Range(key+".every", n.Every, 0, longestSound)
	faults.Range(key+".after", n.After, 0, longestSound)
	faults.Range(key+".level", level, .01, 1)
	faults.Range(key+".dying", n.Dying, 0, 10)
	faults.Range(key+".pan", n.Pan, -1, 1)
	for name := range strings.FieldsSeq(n.Pitches) {
		pitch, ok := score.ParsePitch(name)
		if !ok {
			faults.Add(key+".pitches", "%q is not a pitch from C1 to B8, such as A4 or Bb2", name)
			break
		}
		faults.Range(key+".glide", float32(n.Glide), float32(score.Lowest-pitch), float32(score.Highest-pitch))
	}
	if len(*faults) > before {
		return nil
	}
	p := play(timbre, n.Pitches, n.Length).every(n.Every).after(n.After).dying(n.Dying).level(level).glide(float32(n.Glide))
	if n.Scattered {
		p.scattered()
	}
	return p.each(func(_ float32, note *synth.Note) { note.Pan += n.Pan })
}

// level listens to the sound. It brings it to its weight if asked, and in any case keeps it from deafening.
func (r *recipe) level(toWeight bool) {
	const window = 80 // blocks, or 100 ms
	bus, powers := synth.NewBus(effectVoices, effectReverb), make([]float32, blocks(r.seconds())+1)
	bus.Play(r.perform(nil, Cue{}, 0, 0)...)
	var block synth.Stereo
	var total, recent, most float32
	for i := range powers {
		bus.Render(&block)
		powers[i] = block.Power()
		if total, recent = total+powers[i], recent+powers[i]; i >= window {
			recent -= powers[i-window]
		}
		most = max(most, recent/window, 1e-6)
	}
	if loudest := decibelsOf(most); toWeight {
		r.decibels += musicLoudness + float32(r.weight) - loudest
	} else {
		r.decibels -= max(loudest-loudestAllowed, 0)
	}
	r.gap = max(r.gap, total/most*synth.BlockSeconds/2) // or the takes of a held sound would pile up
}

func decibelsOf(power float32) float32 { return 10 * float32(math.Log10(float64(power))) }

// Seconds is how long the sound lasts, without its reverb.
func (s Sound) Seconds() float32 {
	if s == Silent {
		return 0
	}
	return s.seconds()
}

// Arrange checks a sheet and makes its piece.
func Arrange(sheet Sheet) (Piece, Faults) {
	verses, faults := sheet.Arrange()
	if faults != nil {
		return NoMusic, faults
	}
	return Piece{&piece{verses: func() score.Piece { return verses }}}, nil
}

// Loop makes a piece that plays a WAV file over and over, as loud as the game's other music.
func Loop(wav []byte) (_ Piece, faults Faults) {
	note := readWAV(&faults, wav, longestLoop)
	if faults != nil {
		return NoMusic, faults
	}
	frames := note.Patch.Recording.Frames
	var total float64
	for _, f := range frames {
		total += float64(f[0]*f[0]+f[1]*f[1]) / 2 // a note in the middle gives each side half its power
	}
	note.Level = synth.Gain(musicLoudness - decibelsOf(float32(total)/float32(len(frames))))
	note.Length, note.Patch.Recording.Loop = float32(math.Inf(1)), true
	return Piece{&piece{loop: &note}}, nil
}
