package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duskbloom/render/draw"
)

// inks returns the middle of each letter and digit in the interface, shadows and outlines aside.
func inks(list *draw.List) (boxes []draw.Rect) {
	atlas := list.Interface.Atlas
	for _, s := range list.Interface.Sprites {
		glyph, is := atlas.Glyph(s.Picture)
		if !is || glyph.Rune < '0' || s.Weight > draw.Heavy || s.Color.A < 255 {
			continue
		}
		width, height := glyph.Advance*s.ScaleX, atlas.Font.CapHeight(nil)*s.ScaleY
		boxes = append(boxes, draw.Rect{X: s.X + width/8, Y: s.Y - height, W: width * 3 / 4, H: height})
	}
	return boxes
}

func (p *player) checkText(what string) {
	p.t.Helper()
	p.Redraw()
	boxes := inks(p.Render().List)
	if len(boxes) < 10 {
		p.t.Fatalf("%s has only %d letters", what, len(boxes))
	}
	for i, a := range boxes {
		clipped := a.X < 0 || a.Y < 0 || a.X+a.W > Width || a.Y+a.H > Height
		if clipped || slices.ContainsFunc(boxes[:i], func(b draw.Rect) bool {
			return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
		}) {
			p.t.Errorf("%s: the letter at %.0f, %.0f is off the field or on another", what, a.X, a.Y)
			return
		}
	}
}

func TestNoScreensTextIsClippedOrOverlaps(t *testing.T) {
	check := func() {
		for name := range strings.FieldsSeq("menu modes question options controls world assists credits scores tutorial ending gameover " +
			"daily loss gardeners code progress feats collection history opening shop") {
			staged(t, name).checkText(name)
		}
	}
	check()
	t.Setenv("DUSKBLOOM_PSEUDO", "1") // whose language is longer
	check()
}

// leafThrough opens every entry on every leaf of the almanac.
func (p *player) leafThrough(read func(entry string)) {
	p.t.Helper()
	tabs := p.labels()
	for _, tab := range tabs[:slices.Index(tabs, "Back")] {
		p.click(tab)
		for opened := map[string]bool{"Page": true}; ; {
			labels, before := p.labels(), len(opened)
			for _, entry := range labels[slices.Index(labels, "Try it")+1:] {
				if !opened[entry] {
					opened[entry] = true
					p.click(entry)
					read(entry)
				}
			}
			if len(opened) == before || !slices.Contains(labels, "Page") {
				break
			}
			p.click("Page")
		}
	}
}

func TestEveryAlmanacEntryFitsItsPanel(t *testing.T) {
	p := staged(t, "almanac")
	entries := 0
	p.leafThrough(func(entry string) {
		p.checkText(entry)
		entries++
	})
	const grafts = 132
	pool := p.world().Rules.Pool
	if least := pool.Kinds.Len() + pool.Cards.Len() + pool.Days.Len() + grafts; entries < least {
		t.Errorf("it has %d entries, for %d kinds, cards, weathers and grafts", entries, least)
	}
}

func TestEveryCardAndWeatherFitsEditionOnesShop(t *testing.T) {
	p := join(t, Config{Edition: 1}, func(c Config) (*Game, error) { return Stage(c, Scene{Name: "shop"}) })
	w := p.world()
	w.Score, w.Fruit, w.City.Health, w.City.MaxHealth = 9_999_999, 999, 499, 500
	for card := range w.Rules.Pool.Cards.All() {
		w.Shop.Offers[1], w.Forecast.Weather = card, slices.Collect(w.Rules.Weathers())[card.ID()%w.Rules.Pool.Days.Len()]
		p.frame()
		p.checkText(fmt.Sprint(card, " in ", w.Forecast.Weather.Text().Title))
	}
}
