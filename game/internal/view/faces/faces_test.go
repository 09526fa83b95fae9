package faces

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"testing"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// drawn returns the pictures of a face, from back to front.
func drawn(name string, mood Mood, talking bool, clock float32) (pictures []draw.Picture) {
	b := &draw.Batch{Atlas: look.Atlas()}
	Draw(b, name, mood, talking, 300, 300, 400, clock-look.Phase(name))
	for _, s := range b.Since(0) {
		pictures = append(pictures, s.Picture)
	}
	return pictures
}

func TestEverySpeakerHasAFaceAVoiceAndANameOfItsOwn(t *testing.T) {
	heads, voices := map[draw.Picture]bool{0: true}, map[audio.Sound]bool{audio.Silent: true}
	for _, name := range speakers() {
		face, voice := look.Named(name).Face, Voice(name, Plain).Sound
		if heads[face.Head] || face.Bust == 0 || len(face.Eyes) == 0 || face.Mouth.Size == 0 {
			t.Errorf("%s has no whole face of its own", name)
		}
		if voices[voice] || voice.Seconds() > 1.5 {
			t.Errorf("%s has no short voice of its own", name)
		}
		if words := rulebook.Base().Speaker(name); words == nil || words.Title == "" || words.Description == "" {
			t.Errorf("%s has no title or description", name)
		}
		heads[face.Head], voices[voice] = true, true
		for _, picture := range drawn(name, Sad, true, 1) {
			if look.Atlas().Pictures[picture].Page == 0 {
				t.Errorf("picture %d of %s is on the page that is always in memory", picture, name)
			}
		}
	}
	if len(heads) == 1 {
		t.Error("there are no speakers")
	}
}

func TestEachMoodLooksDifferentAndFacesBlinkAndTalk(t *testing.T) {
	for _, name := range speakers() {
		for mood := range moods {
			for other := range mood {
				if slices.Equal(drawn(name, mood, false, 1), drawn(name, other, false, 1)) {
					t.Errorf("%s looks the same %v and %v", name, mood, other)
				}
			}
		}
		const frames = 240
		var blinks, syllables, unasked int
		for frame := range frames {
			clock := float32(frame) / 60
			quiet := drawn(name, Plain, false, clock)
			if slices.Contains(quiet, art.FeatureShut) {
				blinks++
			}
			if slices.Contains(quiet, art.FeatureLaugh) {
				unasked++
			}
			if slices.Contains(drawn(name, Plain, true, clock), art.FeatureLaugh) {
				syllables++
			}
		}
		if blinks == 0 || blinks > frames/8 || syllables < frames/4 || syllables > frames*3/4 || unasked > 0 {
			t.Errorf("of %d frames %s blinks in %d, and its mouth is open in %d when talking and %d when not", frames, name, blinks, syllables, unasked)
		}
	}
}

func TestAPacksCharacterIsItsPNGsAndNoPartOfTheRules(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 8, 8))); err != nil {
		t.Fatal(err)
	}
	definition := []byte("[text]\ntitle = 'Aunt'\ndescription = 'She knits.'")
	p, err := pack.New("trial", map[string][]byte{
		"pack.toml":                      []byte(`name = "trial"`),
		"characters/aunt/character.toml": definition, "characters/aunt/picture.png": file.Bytes(), "characters/aunt/sad.png": file.Bytes(),
		"characters/twin/character.toml": definition, "characters/twin/look.toml": []byte(`like = "odo"`),
		"characters/bare/character.toml": definition,
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = look.Use() })
	if faults := look.Use(p); faults != nil {
		t.Fatal(faults)
	}
	aunt := look.Named("aunt")
	for mood, want := range map[Mood]draw.Picture{Plain: aunt.Picture, Glad: aunt.Picture, Sad: aunt.Face.Sad} {
		if got := drawn("aunt", mood, true, 1); want == 0 || !slices.Equal(got, []draw.Picture{want}) {
			t.Errorf("%v, she is pictures %v, want %d", mood, got, want)
		}
	}
	if !slices.Equal(drawn("twin", Glad, false, 1), drawn("odo", Glad, false, 1)) {
		t.Error("the twin is not like Odo")
	}
	for _, name := range []string{"bare", "gone"} {
		if got := drawn(name, Worried, true, 1); !slices.Equal(got, []draw.Picture{art.FeatureStandIn}) || Voice(name, Plain).Sound == audio.Silent {
			t.Errorf("%s is pictures %v, or is dumb", name, got)
		}
	}
	book, err := rulebook.Compile(p)
	if err != nil || book.Fingerprint != 0 || book.Packs != nil || book.Speaker("aunt").Title != "Aunt" || book.Speaker("gone") != nil {
		t.Errorf("the book is %+v: %v", book, err)
	}
}

func TestAMoodIsReadByItsName(t *testing.T) {
	var read Mood
	for mood := range moods {
		if err := read.UnmarshalText([]byte(mood.String())); err != nil || read != mood {
			t.Errorf("%v reads as %v: %v", mood, read, err)
		}
	}
	if read.UnmarshalText([]byte("cross")) == nil {
		t.Error("an unknown mood was read")
	}
}

func TestDrawingAFaceAllocatesNothing(t *testing.T) {
	b := &draw.Batch{Atlas: look.Atlas()}
	if allocations := testing.AllocsPerRun(5, func() {
		b.Reset()
		for _, name := range speakers() {
			for mood := range moods {
				Draw(b, name, mood, true, 100, 100, 160, 2)
			}
		}
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
