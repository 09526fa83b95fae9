package audio

import (
	"bytes"
	"encoding/binary"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"duskbloom/audio/soundtest"
)

type table struct {
	Recipe
	Sheet
}

// builtin returns the game's own sounds and pieces, and then the base pack's, which are held to the same measures.
var builtin = sync.OnceValues(func() (sounds []Sound, pieces []Piece) {
	for _, name := range slices.Sorted(maps.Keys(shared)) {
		sounds = append(sounds, shared[name])
	}
	pieces = []Piece{MenuMusic, MapMusic, TownWonMusic, EndingMusic, PlayMusic, OasisMusic, FjordMusic, HighmoorMusic, TidewaterMusic}
	files, _ := filepath.Glob("../assets/packs/base/*/*/sounds.toml")
	for _, file := range files {
		var tables map[string]table
		if data, err := os.ReadFile(file); err != nil || toml.Unmarshal(data, &tables) != nil {
			panic(file + " cannot be read")
		}
		for _, cue := range slices.Sorted(maps.Keys(tables)) {
			t := tables[cue]
			t.Measured = true
			if sound, faults := t.Sound(filepath.Base(filepath.Dir(file)) + "." + cue); faults == nil {
				sounds = append(sounds, sound)
			} else if piece, faults := Arrange(t.Sheet); faults == nil {
				pieces = append(pieces, piece)
			}
		}
	}
	return sounds, slices.Clip(pieces)
})

func allSounds() []Sound { sounds, _ := builtin(); return sounds }
func allPieces() []Piece { _, pieces := builtin(); return pieces }

func decode(t *testing.T, text string) (decoded table) {
	t.Helper()
	if err := toml.Unmarshal([]byte(text), &decoded); err != nil {
		t.Fatal(err)
	}
	return decoded
}

func soundOf(t *testing.T, r Recipe) Sound {
	t.Helper()
	sound, faults := r.Sound("test")
	if faults != nil {
		t.Fatal(faults)
	}
	return sound
}

// tone returns a 16-bit WAV file of A4, in the first channel alone.
func tone(seconds, level float64, rate, channels int) []byte {
	samples := make([]int16, int(seconds*float64(rate))*channels)
	for i := range len(samples) / channels {
		samples[i*channels] = int16(level * math.MaxInt16 * math.Sin(2*math.Pi*440*float64(i)/float64(rate)))
	}
	var file bytes.Buffer
	for _, field := range []any{
		[]byte("RIFF"), int32(36 + 2*len(samples)), []byte("WAVEfmt "), int32(16), int16(1), int16(channels), int32(rate),
		int32(2 * rate * channels), int16(2 * channels), int16(16), []byte("data"), int32(2 * len(samples)), samples,
	} {
		_ = binary.Write(&file, binary.LittleEndian, field) // a buffer takes anything
	}
	return file.Bytes()
}

func TestARecipeWithoutDecibelsIsBroughtToItsWeight(t *testing.T) {
	for name, weight := range weights {
		sound := soundOf(t, decode(t, `weight = "`+name+`"`+"\n"+`notes = [{ play = "marimba", pitches = "A4 C5", length = 0.1, level = 0.1 }]`).Recipe)
		if got := hear(1, Cue{Sound: sound}).Loudest(.1) - musicLoudness; math.Abs(got-float64(weight)) > 1.5 {
			t.Errorf("%s is %.1f dB above the music", name, got)
		}
	}
}

func TestAFilePlaysAtItsPitchAndWeightWhateverItsForm(t *testing.T) {
	for name, file := range map[string][]byte{
		"mono": tone(.5, 1, 44100, 1), "stereo": tone(.5, 1, 48000, 2), "quiet": tone(.5, .02, 22050, 1), "cut short": tone(1, 1, 48000, 1)[:48045],
	} {
		heard := hear(1, Cue{Sound: soundOf(t, Recipe{WAV: file})})
		pitch, loudness := heard.Between(0, .4).Spectrum().Pitch(), heard.Loudest(.1)-musicLoudness
		if math.Abs(pitch-69) > .15 || math.Abs(loudness-float64(plain)) > 1.5 || heard.Between(.7, 1).Peak() > -80 {
			t.Errorf("%s: pitch %.2f, %.1f dB above the music, and %.0f dBFS after its end", name, pitch, loudness, heard.Between(.7, 1).Peak())
		}
		if name == "stereo" && heard.Channel(1).Peak() > -100 {
			t.Error("the left channel is heard on the right")
		}
	}
}

func TestAFileAsMusicLoopsAtTheMusicsLoudnessAndAllocatesNothing(t *testing.T) {
	piece, faults := Loop(tone(.5, 1, 44100, 1))
	if faults != nil {
		t.Fatal(faults)
	}
	m := mixerWith(full(piece))
	if late := soundtest.Render(m, 3).Between(2, 3); math.Abs(late.Loudness()-musicLoudness) > 1.5 || late.Click() > noClick {
		t.Errorf("it plays at %.1f LUFS, with a click of %.0f", late.Loudness(), late.Click())
	}
	buffer, sound := make([][2]float64, 800), soundOf(t, Recipe{WAV: tone(.1, 1, 8000, 1)})
	reloaded := slices.Repeat([]recipe{*sound.recipe}, 4*mostRemembered)
	if allocations := testing.AllocsPerRun(3, func() {
		for i := range mostRemembered {
			m.Play(Cue{Sound: Sound{&reloaded[i]}})
			m.Stream(buffer)
		}
		reloaded = reloaded[mostRemembered:]
	}); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
	m.Set(full(NoMusic))
	if !soundtest.Render(m, 6).Between(5.5, 6).Silent() {
		t.Error("it does not stop")
	}
}

func TestTheLoudestSoundAndMusicThatCanBeWrittenDoNotDeafen(t *testing.T) {
	drone := decode(t, "decibels = 0\n"+`notes = [{ play = "theremin", length = 4, pitches = "`+strings.Repeat("A5 ", mostNotes)+`" }]`)
	m, sound := mixerWith(full(NoMusic)), soundOf(t, drone.Recipe)
	var flood soundtest.Clip
	for range 5 * 60 {
		m.Play(Cue{Sound: sound})
		flood = append(flood, soundtest.Render(m, 1./60)...)
	}
	din := decode(t, `verses = [{ tune = "theme", lead = { play = "horn" }, backings = [`+strings.Repeat(`"din",`, 20)+"] }]\n"+
		`backings.din = [{ play = "theremin", line = "A5", level = 2.5 }]`)
	piece, faults := Arrange(din.Sheet)
	if faults != nil {
		t.Fatal(faults)
	}
	if got := flood.Loudness() - musicLoudness; got > 14 {
		t.Errorf("the sound, cued in every frame, is %.1f dB above the music", got)
	}
	if got := opening(full(piece), 4).Between(1, 4).Loudness() - musicLoudness; got > 9 {
		t.Errorf("the music is %.1f dB above the game's own", got)
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	noFrameSize := tone(.1, 1, 8000, 1)
	noFrameSize[32] = 0
	for want, file := range map[string][]byte{
		"cannot be read": []byte("OggS"), "save it as": noFrameSize, "WAV file": {}, "sample rate": tone(1, 1, 100, 1),
		"more than 6 seconds": tone(7, 1, 8000, 1), "silence": tone(1, 0, 8000, 1),
	} {
		if _, faults := (Recipe{WAV: file}).Sound("test"); len(faults) == 0 || !strings.Contains(faults[0].Message, want) {
			t.Errorf("got %v, want %q", faults, want)
		}
	}
}

func FuzzWhateverIsAcceptedPlays(f *testing.F) {
	f.Add(`climbs = 10
wanders = true
notes = [{ play = "boom", pitches = "C1", length = 0.01, glide = 95 }, { play = "wind", pitches = "B8", length = 0.1, glide = -95 }]`)
	f.Add(`verses = [{ tune = "t", lead = { play = "flute", octave = -2 }, backings = ["b"] }]
tunes.t = { chords = "F", melody = "- X x r" }
backings.b = [{ play = "shaker", line = "B8 * 8 C1", octave = 2 }]`)
	f.Fuzz(func(t *testing.T, text string) {
		var decoded table
		if toml.Unmarshal([]byte(text), &decoded) != nil {
			return
		}
		sound, _ := decoded.Sound("fuzz")
		piece, _ := Arrange(decoded.Sheet)
		m := mixerWith(full(piece))
		for take := range 3 {
			m.Play(Cue{Sound: sound, Step: 5 * take})
			if peak := soundtest.Render(m, .3).Peak(); !(peak < -1.99) {
				t.Errorf("the peak is %v dBFS", peak)
			}
		}
	})
}
