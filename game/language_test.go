package game

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"duskbloom/assets"
	"duskbloom/game/internal/language"
	"duskbloom/game/internal/text"
	"duskbloom/input"
	"duskbloom/render/draw"
)

// The pseudo-language has no plain letters. Capitals pass, since keys and codes are the same in every language.
var (
	plainWord   = regexp.MustCompile(`[A-Z]?[a-z]+|[{}]`)
	shortNumber = regexp.MustCompile(`\dk`)
)

// proofreader plays in the pseudo-language, and gathers what is drawn in any other.
type proofreader struct {
	t      *testing.T
	pseudo *text.Catalogue
	told   map[string]bool
}

func newProofreader(t *testing.T, template []byte) *proofreader {
	t.Helper()
	r := &proofreader{t: t, pseudo: text.Pseudo(template), told: map[string]bool{}}
	for _, l := range language.All() { // each of which is named in its own words
		for _, word := range plainWord.FindAllString(l.Name, -1) {
			r.told[word] = true
		}
	}
	return r
}

// take turns a game to the pseudo-language as it stands, so that what it had put into words before is read too.
func (r *proofreader) take(p *player) *player {
	r.t.Setenv("DUSKBLOOM_PSEUDO", "1") // so that it stays, whatever is chosen in the options
	text.Use(r.pseudo)
	p.director.Reword()
	p.frame()
	return p
}

// untranslated returns the plain words and unfilled placeholders in the picture. Spaces are not drawn.
func (r *proofreader) untranslated(p *player) []string {
	p.Redraw()
	frame := p.Render()
	if frame.List == nil {
		return nil
	}
	var drawn strings.Builder
	for _, batch := range []*draw.Batch{&frame.List.World, &frame.List.Interface} {
		for _, s := range batch.Sprites {
			if glyph, is := batch.Atlas.Glyph(s.Picture); is {
				drawn.WriteRune(glyph.Rune)
			}
		}
	}
	return plainWord.FindAllString(shortNumber.ReplaceAllString(drawn.String(), ""), -1)
}

func (r *proofreader) read(p *player) {
	r.t.Helper()
	words := slices.DeleteFunc(r.untranslated(p), func(word string) bool {
		told := r.told[word]
		r.told[word] = true
		return told
	})
	if len(words) > 0 {
		r.t.Errorf("%s draws text that is not from the catalogue, or that `make text` has not seen: %q", p.director.Name(), words)
	}
}

// browse points at each widget, since many explain themselves only then.
func (r *proofreader) browse(p *player) {
	r.t.Helper()
	for _, w := range slices.Clone(p.director.Widgets()) {
		x, y := w.Rect.Centre()
		p.in.MovePointer(input.Point{X: x, Y: y})
		p.frame()
		r.read(p)
	}
}

func TestEveryScreenIsTranslatedWithoutAllocating(t *testing.T) {
	r := newProofreader(t, assets.Template)
	for i, name := range SceneNames() {
		if name != "question" { // which is never open as the language changes
			t.Setenv("DUSKBLOOM_PSEUDO", "")
		}
		p, random := r.take(staged(t, name)), rand.New(rand.NewPCG(uint64(i), 0))
		r.read(p)
		if got := steadyAllocations(10, func() { p.Redraw(); p.frame() }); got != "" {
			t.Errorf("%s allocates in 10 frames: %s", name, got)
		}
		r.browse(p)
		for range 150 {
			p.mash(random)
			r.read(p)
		}
	}
}

func TestEveryAlmanacEntryIsTranslated(t *testing.T) {
	r := newProofreader(t, assets.Template)
	for _, edition := range []int{1, 0} {
		p := join(t, Config{Edition: edition}, func(c Config) (*Game, error) { return Stage(c, Scene{Name: "almanac"}) })
		r.take(p).leafThrough(func(string) { r.read(p) })
	}
}

// Bots play to wins and to losses, past every banner, lesson, boss and night.
func TestEverythingSaidInPlayIsTranslated(t *testing.T) {
	r := newProofreader(t, assets.Template)
	for _, config := range []Config{
		{Mode: "tutorial", Bot: "novice"}, {Mode: "meteors", Bot: "novice"}, {Mode: "season", Bot: "expert"},
		{Mode: "season", Bot: "no-shop"}, {Mode: "season", Bot: "novice", Edition: 1},
	} {
		config.Seed = new(uint64(3))
		p, browsed := r.take(launch(t, config)), 0
		for turn := 0; !slices.Contains([]string{"gameover", "ending"}, p.director.Name()); turn++ {
			if turn > 2000 {
				t.Fatalf("%+v never ends", config)
			}
			if p.wait(0.8); p.director.Name() == "shop" && browsed < p.world().Day {
				browsed = p.world().Day
				r.browse(p)
			}
			r.read(p)
		}
	}
}

func TestAMessageThatIsLeftOutIsFound(t *testing.T) {
	r := newProofreader(t, bytes.Replace(assets.Template, []byte(`msgid "Credits"`), []byte(`msgid "Gone"`), 1))
	if got := r.untranslated(r.take(staged(t, "menu"))); !slices.Contains(got, "Credits") {
		t.Errorf("the menu's plain words are %q", got)
	}
}

func TestANoticeFromOutsideIsTranslatedButNotItsValues(t *testing.T) {
	p := newProofreader(t, assets.Template).take(launch(t, Config{}))
	p.Tell(Notice{Message: "Clip saved as {file}", Values: map[string]string{"file": "Play"}})
	if got := p.director.Notices.Pending(); !slices.Equal(got, []string{"«Çĺíþ šáνéď áš Play~~~~»"}) {
		t.Errorf("the notices are %q", got)
	}
}

func TestTheTraceHasEnglishLabelsBesideWhatIsShown(t *testing.T) {
	t.Setenv("DUSKBLOOM_PSEUDO", "1")
	var line traceLine
	var out bytes.Buffer
	join(t, Config{Trace: &out}, func(c Config) (*Game, error) { return Stage(c, Scene{Name: "shop"}) })
	if err := json.NewDecoder(&out).Decode(&line); err != nil {
		t.Fatal(err)
	}
	for label, shown := range map[string]string{"Next day": "«Ñéχţ ďáý~~~»", "Bed 3": "«Вéď 3~»"} {
		if !slices.ContainsFunc(line.Widgets, func(w traceWidget) bool { return w.Label == label && w.Text == shown }) {
			t.Errorf("no %q is shown as %q among %+v", label, shown, line.Widgets)
		}
	}
}
