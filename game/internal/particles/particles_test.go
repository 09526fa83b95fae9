package particles

import (
	"math"
	"strings"
	"testing"

	"duskbloom/render/draw"
	"duskbloom/shaders"
)

const nova = `[nova]
with = "pop"

[[nova.spray]]
picture = "star"
growth = [0, 2, 0]
colours = ["#FF0000", "site", "gold", "clear"]
`

func mustRead(t *testing.T, text string) *Book {
	t.Helper()
	book, problems := Builtin().Read(text)
	if problems != nil {
		t.Fatal(problems)
	}
	return book
}

func names(effects []*Effect) (text string) {
	for _, e := range effects {
		text += e.Name + " "
	}
	return text
}

func TestTheBuiltInFileHasNoProblems(t *testing.T) {
	if _, problems := new(Book).Read(shaders.Builtin().Particles()); problems != nil {
		t.Error(problems)
	}
}

func TestANewEffectPlaysWithOrInsteadOfAnother(t *testing.T) {
	for key, want := range map[string]string{"with": "pop nova ", "instead_of": "nova "} {
		book := mustRead(t, strings.Replace(nova, "with", key, 1))
		if got := names(book.Playing("pop")); got != want || names(book.Playing("miss")) != "miss " {
			t.Errorf("%s: a pop plays %q, want %q", key, got, want)
		}
	}
}

func TestAFaultNamesItsLineAndCause(t *testing.T) {
	for line, cause := range map[string]string{
		"count = 1e9":       "from 0 to 400",
		"drag = nan":        "must be a number",
		"life = [1, 2, 3]":  "has 3 numbers and needs 2",
		"sped = 3":          "sped is unknown",
		"aim = 1":           "true or false",
		"colour = '#102030": "strings cannot contain newlines",
	} {
		book, problems := Builtin().Read(nova + line + "\n")
		if book != nil || len(problems) != 1 || problems[0].Line != 8 || !strings.Contains(problems[0].Message, cause) {
			t.Errorf("%s: problems = %q, want one on line 8 about %q", line, problems, cause)
		}
	}
	for slip, line := range map[string]int{"pop": 2, "star": 5, "gold": 7} {
		if _, problems := Builtin().Read(strings.Replace(nova, slip, "tar", 1)); len(problems) != 1 || problems[0].Line != line {
			t.Errorf("without %s: problems = %q, want one on line %d", slip, problems, line)
		}
	}
}

func TestACurveIsARelayOfParticlesAlongOnePath(t *testing.T) {
	ring := draw.NewParticles(16)
	spray := mustRead(t, nova).Playing("nova")[0].Sprays[0]
	spray.Emit(ring, draw.Particle{VX: 60, Gravity: 8, Life: 6}, 1, draw.White)
	all, _, count := ring.Ring()
	if count != 4 {
		t.Fatalf("%d particles, want one for each span between the steps of both curves", count)
	}
	for i, birth := range []float32{0, 2, 3, 4} {
		p := all[i]
		if off := math.Hypot(float64(p.X-60*birth), float64(p.Y-4*birth*birth)) + math.Abs(float64(p.Birth-birth)); off > 0.01 {
			t.Errorf("particle %d begins at %g, %g after %g s", i, p.X, p.Y, p.Birth)
		}
	}
	if all[2].StartScale != 2 || all[1].StartColor != draw.White || all[3].EndColor != (draw.Color{}) {
		t.Errorf("the steps are lost: %+v", all[:4])
	}
}

func TestTuningChangesACopy(t *testing.T) {
	tuned := Builtin().Tuned(shaders.Values{"particles/pop/spray1/count": {99}, "particles/pop/spray1/growth2": {3}})
	got, own := tuned.Playing("pop")[0].Sprays[0], Builtin().Playing("pop")[0].Sprays[0]
	if got.Count != 99 || got.Growth[1] != 3 || own.Count == 99 || own.Growth[1] == 3 {
		t.Errorf("tuned: %+v; built in: %+v", got, own)
	}
}
