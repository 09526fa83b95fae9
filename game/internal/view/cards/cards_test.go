package cards

import (
	"bytes"
	"image"
	"image/png"
	"path"
	"slices"
	"testing"

	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

func TestEveryCardHasAPictureOfItsOwn(t *testing.T) {
	owners := map[draw.Picture]*sim.Card{}
	for card := range rulebook.Base().Cards() {
		l := lookOf(card)
		if other, taken := owners[l.Picture]; taken && l.Picture != 0 && other.String() != card.String() { // editions may share a card
			t.Errorf("%v has the same emblem as %v", card, other)
		}
		if owners[l.Picture] = card; l.Picture == 0 && l.Tableau.Figures == nil && card.Suit() != sim.SuitGardener {
			t.Errorf("%v has no picture", card)
		}
	}
}

func TestWhatTodaysRoundsShowHasAnEmblemThatFitsAndIsOffTheFirstPage(t *testing.T) {
	owners := map[draw.Picture]string{}
	check := func(name string, picture draw.Picture) {
		const reach = 54 // an emblem's half width, and its keyline
		region := look.Atlas().Pictures[picture]
		if other, taken := owners[picture]; picture == 0 || taken {
			t.Errorf("%s has no emblem, or has that of %q", name, other)
		} else if q := region.Quad; max(-q.X, -q.Y, q.X+q.W, q.Y+q.H) > reach || region.Page == 0 {
			t.Errorf("the emblem of %s covers %v, on page %d", name, q, region.Page)
		}
		owners[picture] = name
	}
	for card := range rulebook.Default().Pool.Cards.All() {
		if card.Suit() != sim.SuitGardener {
			check(card.String(), lookOf(card).Picture)
		}
	}
	for day := range rulebook.Base().Weathers() {
		check(day.Name, look.Of(day.Name, look.Day).Emblem)
	}
}

func TestAPacksPNGsAreDrawnLargeAndSmall(t *testing.T) {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8))); err != nil {
		t.Fatal(err)
	}
	files := map[string][]byte{pack.ManifestFile: []byte(`name = "trial"`), "days/sleet/day.toml": {}, "days/sleet/emblem.png": picture.Bytes(), "days/bare/day.toml": {}}
	categories := []pack.Category{pack.Towns, pack.Prizes, pack.Callers}
	for _, c := range categories {
		files[path.Join(c.Folder, c.Folder, c.File)], files[path.Join(c.Folder, c.Folder, "picture.png")] = []byte{}, picture.Bytes()
	}
	p, err := pack.New("trial", files)
	if err != nil {
		t.Fatal(err)
	}
	builtIn := draw.Picture(len(look.Atlas().Pictures))
	t.Cleanup(func() { _ = look.Use() })
	if faults := look.Use(p); faults != nil {
		t.Fatal(faults)
	}
	b := &draw.Batch{Atlas: look.Atlas()}
	top := func() draw.Picture { return b.Since(0)[b.Mark()-1].Picture }
	for _, c := range categories {
		card := rulebook.Base().CardOrStandIn(c.Folder)
		Emblem(b, card, 0, 0, 200, 0)
		large := top()
		if Token(b, card, 0, 0, 48, 0); large < builtIn || top() != large+1 {
			t.Errorf("one of the %s is picture %d large and %d small, and the game has %d", c.Folder, large, top(), builtIn)
		}
	}
	for name, want := range map[string]draw.Picture{"sleet": look.Of("sleet", look.Day).Emblem, "bare": look.BuiltIn(clearDay).Emblem} {
		var day sim.Weather
		day.Name = name
		if DayEmblem(b, &day, 0, 0, 200); top() != want || name == "sleet" && want < builtIn {
			t.Errorf("%s is picture %d, want %d", name, top(), want)
		}
	}
}

func TestDrawingPicturesAllocatesNothing(t *testing.T) {
	b, all := &draw.Batch{Atlas: look.Atlas()}, slices.Collect(rulebook.Base().Cards())
	allocations := testing.AllocsPerRun(5, func() {
		b.Reset()
		for _, card := range all {
			Token(b, card, 100, 100, 48, 1)
			Emblem(b, card, 100, 100, 200, 1)
			Face(b, card, "What it does.", draw.Rect{W: 200, H: 260}, 1, 2)
		}
		DayEmblem(b, nil, 100, 100, 48)
		Repairs(b, "Mends.", draw.Rect{W: 200, H: 260}, 1, 2)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
