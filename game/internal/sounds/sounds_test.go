package sounds

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"duskbloom/audio"
	"duskbloom/game/internal/pack"
)

const chirp = `notes = [{ play = "coo", pitches = "C5", length = 0.1 }]` + "\n"

// beep is an 8-bit WAV file.
var beep = "RIFF\x00\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x40\x1f\x00\x00\x01\x00\x08\x00data\x20\x03\x00\x00" +
	strings.Repeat("\x80\xc0\x80\x40", 200)

// packOf returns a pack of bosses called boss-0 and so on, each with a sounds.toml and a beep.wav.
func packOf(t *testing.T, sounds ...string) *pack.Pack {
	t.Helper()
	files := map[string][]byte{"pack.toml": []byte(`name = "test"`)}
	for i, text := range sounds {
		folder := fmt.Sprintf("bosses/boss-%d/", i)
		files[folder+"boss.toml"], files[folder+file], files[folder+"beep.wav"] = []byte{}, []byte(text), []byte(beep)
	}
	p, err := pack.New("test", files)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func useBaseAlone() { _ = Use(nil) } // no packs, so no faults

func TestEveryCueHasAUsualSoundThatExists(t *testing.T) {
	code, err := os.ReadFile("sounds.go")
	if err != nil {
		t.Fatal(err)
	}
	cues := regexp.MustCompile(`Cue = "(.*)"`).FindAllSubmatch(code, -1)
	if len(cues) != len(base().names.cues) {
		t.Errorf("the code has %d cues and the file %d", len(cues), len(base().names.cues))
	}
	for _, cue := range cues {
		if _, ok := base().names.cues[Cue(cue[1])]; !ok {
			t.Errorf("%s has no usual sound", cue[1])
		}
	}
	var usual map[string]map[Cue]string
	if _, faults := pack.Decode(pack.Base(), "usual-sounds.toml", &usual); faults != nil {
		t.Fatal(faults)
	}
	for family, names := range usual {
		for cue, name := range names {
			if name != "silence" && base().usual[family][cue] == (clip{}) {
				t.Errorf("%s.%s names %s, which does not exist", family, cue, name)
			}
		}
	}
}

func TestAThingIsHeardFromItsFolderAndAsItsFamilyOnceThePackIsGone(t *testing.T) {
	t.Cleanup(useBaseAlone)
	p := packOf(t, "[hurt]\n"+chirp+"[shed]\nfile = 'Beep.WAV'\n[open]\nuse = 'pop'\n[pop]\nuse = 'silence'\n[music]\nfile = 'beep.wav'", "")
	if faults := Use([]*pack.Pack{pack.Base(), p}); faults != nil {
		t.Fatal(faults)
	}
	usual := func(cue Cue) audio.Sound { return Of("nothing", Boss, cue) }
	for cue, want := range map[Cue]string{Hurt: "boss-0.hurt", Shed: "boss-0.shed", Open: "pop", Pop: "silence", Arrive: usual(Arrive).String()} {
		if got := Of("boss-0", Boss, cue).String(); got != want {
			t.Errorf("%s is %s, want %s", cue, got, want)
		}
	}
	if own, other := Music("boss-0"), Music("boss-1"); own == other || own == audio.NoMusic || other == audio.NoMusic {
		t.Error("one boss should have its own music, and the other the usual")
	}
	useBaseAlone()
	if Of("boss-0", Boss, Hurt) != usual(Hurt) || usual(Hurt) == audio.Silent || Music("boss-0") != Music("nothing") {
		t.Error("the boss does not have the usual sounds")
	}
}

func TestAFaultNamesItsLineAndLeavesTheOtherSounds(t *testing.T) {
	t.Cleanup(useBaseAlone)
	const verse = "[music]\nverses = [{ tune = 't', lead = { play = 'horn' } }]\n[music.tunes.t]\n"
	note := func(old, wrong string) string { return "[pop]\n" + strings.Replace(chirp, old, wrong, 1) }
	for text, want := range map[string]string{
		"[popp]\nuse = 'pop'":                       "1: popp: there is no such cue: choose from act,",
		"[pop]\nuse = 'bang'":                       `2: pop: the game has nothing called "bang"`,
		"[pop]\nuse = 'pop'\ngap = 1":               "2: pop: a table with use takes no other key",
		"[pop]\nfile = 'gone.wav'":                  `2: pop: there is no file called "gone.wav"`,
		"[pop]\nfile = '../boss-0/beep.wav'":        "2: pop: there is no file called",
		"[pop]\nfile = 'sounds.toml'":               "2: pop: it cannot be read",
		"[pop]\n" + chirp + "decibels = 40":         "3: pop: decibels is 40, and must be from -60 to 0",
		"[pop]\n" + chirp + "gap = nan":             "3: pop: gap is NaN",
		"[pop]":                                     "1: pop: there must be from 1 to 32 notes, not 0",
		note("coo", "cow"):                          `2: pop: there is no timbre called "cow"`,
		note("C5", "C#5"):                           `2: pop: "C#5" is not a pitch`,
		note("0.1", "0"):                            "2: pop: length is 0",
		note("0.1", "1, glide = -99"):               "2: pop: glide is -99",
		note("0.1", "5, after = 5"):                 "2: pop: the sound lasts 10.1 seconds",
		"[music]\n" + chirp:                         "1: music: music takes verses",
		"[music]\nuse = 'pop'":                      `2: music: the game has nothing called "pop"`,
		verse + "chords = '- F'\nmelody = 'A4'":     `4: music: there is no chord called "-"`,
		verse + "chords = 'F'\nmelody = 'A4 . .'":   "5: music: bar 1 must have 1, 2, 4, 8 or 16 marks",
		verse + "chords = 'F'\nmelody = 'A4|A4|A4'": "5: music: a line must have 1, 2, 4 or 8 bars",
		verse + "chords = 'F'\nmelody = 'la'":       `5: music: "la" is neither a pitch`,
	} {
		faults := Use([]*pack.Pack{packOf(t, text+"\n[hurt]\nuse = 'pop'")})
		if want = filepath.FromSlash("test/bosses/boss-0/sounds.toml:") + want; len(faults) != 1 || !strings.HasPrefix(faults[0].Error(), want) {
			t.Errorf("%q gives %v, want %s", text, faults, want)
		}
		if Of("boss-0", Boss, Hurt) != audio.Pop || Has("boss-0", Pop) {
			t.Errorf("%q: the faulty sound was kept, or the other lost", text)
		}
	}
}

func TestAPackPastItsLimitsIsRefused(t *testing.T) {
	pieces := strings.Split(strings.Repeat("[music]\nfile = 'beep.wav'\n;", mostPieces+1), ";")
	if faults := Check(packOf(t, pieces[:mostPieces]...)); faults != nil {
		t.Error(faults)
	}
	if faults := Check(packOf(t, pieces...)); len(faults) != 1 || !strings.Contains(faults[0].Message, "a pack may have") {
		t.Errorf("one piece too many gives %v", faults)
	}
}

func TestTheManualsExamplesAreSound(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/sound.md")
	examples := regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllSubmatch(manual, -1)
	if err != nil || len(examples) == 0 {
		t.Fatal("no examples:", err)
	}
	for _, example := range examples {
		if faults := Check(packOf(t, string(example[1]))); faults != nil {
			t.Error(faults)
		}
	}
}

func BenchmarkReadingTheBasePack(b *testing.B) {
	for b.Loop() {
		if _, faults := read(pack.Base(), base().names); faults != nil {
			b.Fatal(faults)
		}
	}
}
