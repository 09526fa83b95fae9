package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duskbloom/assets"
	"duskbloom/game/internal/language"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/screen/journey"
	"duskbloom/game/internal/screen/menu"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/input"
	"duskbloom/render/draw"
)

func (p *player) checkText(what string) {
	p.t.Helper()
	top := p.director.Top()
	was := top.Hidden
	top.Hidden = was || !top.HUD // the world is most of the cost, and puts no text in the interface but for the HUD's
	p.Redraw()
	faults, lines := textFaults(&p.Render().List.Interface)
	top.Hidden = was
	if lines == 0 {
		p.t.Fatalf("%s has no text", what)
	}
	for _, fault := range faults {
		if fault = p.session.Spoken + ": " + fault; !p.told[fault] {
			p.t.Errorf("%s, in %s", fault, what)
			p.told[fault] = true
		}
	}
}

// inEveryLanguage has a game read in each, as its player would switch, in the smallest window and at the largest size of text.
func (p *player) inEveryLanguage(read func()) {
	p.Fit(save.WidthRange.Min, save.HeightRange.Min)
	for _, size := range []int{save.TextSizeRange.Min, save.TextSizeRange.Max} {
		p.session.Settings.TextSize = size
		for _, l := range language.All() {
			if size == save.TextSizeRange.Max || l == language.English {
				p.session.SetLanguage(l.Tag)
				p.still()
				read()
			}
		}
	}
}

// still is a frame in which no time passes, and nothing is drawn.
func (p *player) still() {
	p.Update(&p.in, 0)
	p.in.NextFrame()
}

// press is click, with nothing drawn.
func (p *player) press(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		x, y := p.widget(label).Rect.Centre()
		p.in.MovePointer(input.Point{X: x, Y: y})
		p.in.Press(input.MouseLeft)
		p.in.Release(input.MouseLeft)
		p.still()
		p.still()
	}
}

// pass is wait, in the longest frames and with none drawn.
func (p *player) pass(seconds float64) {
	for range int(seconds / round.LongestFrame.Seconds()) {
		p.Update(&p.in, round.LongestFrame)
		p.in.NextFrame()
	}
}

// settle lets a screen come in, while no time passes for the world behind it.
func (p *player) settle() {
	p.still()
	p.director.Age, p.director.Fade = 10, 0
	p.director.Clock += 10
}

// pointAtEach checks a screen with the pointer on each widget that may explain itself then.
func (p *player) pointAtEach(what string, explains func(ui.Widget) bool) {
	p.t.Helper()
	for _, w := range slices.DeleteFunc(slices.Clone(p.director.Widgets()), func(w ui.Widget) bool { return !explains(w) }) {
		x, y := w.Rect.Centre()
		p.in.MovePointer(input.Point{X: x, Y: y})
		p.still()
		p.checkText(what)
	}
}

var sheets = []string{"poster", "cast", "silhouettes", "beds", "grafts", "bosses", "faces"} // which no player sees

func TestTheTextOfEveryScreenFits(t *testing.T) {
	for _, name := range SceneNames() {
		if slices.Contains(sheets, name) {
			continue
		}
		p := staged(t, name)
		p.inEveryLanguage(func() {
			if name == "question" { // which is never open as the language changes
				p.director.Back()
				menu.ExplainLock(p.director)
				p.settle()
			}
			p.checkText(name)
			p.pointAtEach(name, func(w ui.Widget) bool {
				return p.director.Name() == "options" || w.Kind == ui.KindArea && name != "almanac" && name != "map"
			})
		})
	}
}

// leafThrough opens every entry on every leaf of the almanac.
func (p *player) leafThrough(read func(entry string)) {
	p.t.Helper()
	tabs := p.labels()
	for _, tab := range tabs[:slices.Index(tabs, "Back")] {
		p.press(tab)
		for opened := map[string]bool{"Page": true}; ; {
			labels, before := p.labels(), len(opened)
			for _, entry := range labels[slices.Index(labels, "Try it")+1:] {
				if !opened[entry] {
					opened[entry] = true
					p.press(entry)
					read(entry)
				}
			}
			if len(opened) == before || !slices.Contains(labels, "Page") {
				break
			}
			p.press("Page")
		}
	}
}

func TestEveryAlmanacEntryFits(t *testing.T) {
	p := staged(t, "almanac")
	p.inEveryLanguage(func() {
		entries := 0
		p.leafThrough(func(entry string) {
			if p.director.Top().HUD { // whose bar comes in
				p.pass(0.5)
			}
			p.checkText(entry)
			entries++
		})
		const grafts = 132
		pool := p.world().Rules.Pool
		if least := pool.Kinds.Len() + pool.Cards.Len() + pool.Days.Len() + grafts; entries < least {
			t.Errorf("it has %d entries, for %d kinds, cards, weathers and grafts", entries, least)
		}
	})
}

func TestAllThatTheNightOffersFits(t *testing.T) {
	p := staged(t, "shop")
	w := p.world()
	w.Fruit = 99
	var offers []sim.Offer
	for card := range w.Rules.Pool.Cards.Where((*sim.Card).ForSale).All() {
		offers = append(offers, sim.Offer{Card: card})
	}
	cards := len(offers)
	for seed := range w.Rules.Pool.Kinds.Where(func(k *sim.Kind) bool { return k.Role() != sim.NoRole }).All() {
		offers = append(offers, sim.Offer{Seed: seed})
	}
	show := func(what string, at func(ui.Widget) bool) {
		p.director.Reword()
		p.pass(0.75)
		p.pointAtEach(what, at)
	}
	p.inEveryLanguage(func() {
		for row := range slices.Chunk(offers, sim.Offers) {
			copy(w.Market.Offers[:], row)
			show("the stall", func(w ui.Widget) bool { return w.Rect.H > 200 })
		}
		for w.Market.Caller = range w.Rules.Pool.Cards.Where(func(c *sim.Card) bool { return c.Suit() == sim.SuitCaller }).All() {
			show(w.Market.Caller.Name, func(w ui.Widget) bool { return w.Focused })
		}
		w.Market.Caller = nil
		for _, offer := range offers[cards:] { // each seed, put on another plant
			w.Market.Offers[0] = offer
			p.director.Reword()
			p.pass(0.5)
			other := slices.IndexFunc(w.Beds[:], func(b sim.Bed) bool { return b.Kind != nil && b.Kind != offer.Seed })
			p.press(offer.Seed.Text().Title, fmt.Sprint("Bed ", other+1))
			show("grafting "+offer.Seed.Name, func(w ui.Widget) bool { return w.Focused })
			p.press("Cancel")
		}
	})
}

func TestEveryCardAndWeatherFitsEditionOnesShop(t *testing.T) {
	p := join(t, Config{Edition: 1}, func(c Config) (*Game, error) { return Stage(c, Scene{Name: "shop"}) })
	w := p.world()
	w.Score, w.Fruit, w.City.Health, w.City.MaxHealth = 9_999_999, 999, 499, 500
	p.inEveryLanguage(func() {
		for card := range w.Rules.Pool.Cards.All() {
			w.Shop.Offers[1], w.Forecast.Weather = card, slices.Collect(w.Rules.Weathers())[card.ID()%w.Rules.Pool.Days.Len()]
			p.still()
			p.checkText(fmt.Sprint(card, " in ", w.Forecast.Weather.Text().Title))
		}
	})
}

func TestAllThatALevelSaysFits(t *testing.T) {
	p := atMenu(t, "")
	d, book := p.director, p.session.Packs.Book
	p.inEveryLanguage(func() {
		for _, level := range book.Levels() {
			show := func() { p.settle(); p.checkText(level.Name) }
			journey.MapAt(d, level)
			show()
			said := slices.Clone(level.After)
			for _, advice := range level.Advice {
				said = append(said, advice.Line)
			}
			if j, stop := book.JourneyOf(level); level == stop.Last() {
				said = slices.Concat(said, stop.Won, j.Ending)
			}
			for journey.Begin(d, level, said); d.Name() == "talk"; p.still() {
				show()
				p.in.Press(input.KeyEnter)
				p.in.Release(input.KeyEnter)
			}
			w := p.world()
			d.Top().Halted = true
			for day := range level.Days {
				for step := range len(level.Days[day].Steps) + 1 {
					w.Day, w.Attempt.Step = day+1, step
					p.pass(0.75)
					show()
				}
			}
			w.Attempt.Passed = true
			journey.Over(d)
			show()
		}
	})
}

func TestEveryDaysBannerFits(t *testing.T) {
	p := launch(t, Config{Mode: "season", Seed: new(uint64(1))})
	p.wait(1)
	w := p.world()
	p.inEveryLanguage(func() {
		show := func(what string) {
			p.director.Reword()
			p.checkText(what)
		}
		w.Forecast.Boss = nil
		for w.Forecast.Weather = range w.Rules.Weathers() {
			show(w.Forecast.Weather.Name)
		}
		for w.Forecast.Boss = range w.Rules.Pool.Kinds.Where((*sim.Kind).Boss).All() {
			show(w.Forecast.Boss.Name)
		}
	})
}

func TestEachFaultInAPicturesTextIsFound(t *testing.T) {
	plate := draw.Rect{X: 100, Y: 100, W: 200, H: 60}
	for want, write := range map[string]func(*draw.Batch){
		"":                  func(b *draw.Batch) { ui.Box(b, "Words that are made to fit their plate", 110, 130, 180, 50, ui.Body) },
		"crosses the edge":  func(b *draw.Batch) { b.Text("Words that are too long for it", 110, 130, ui.Body) },
		"falls off":         func(b *draw.Batch) { b.Text("One\nTwo", 110, 148, ui.Body) },
		"too small":         func(b *draw.Batch) { ui.Fit(b, strings.Repeat("Words ", 14), 110, 130, 180, ui.Body) },
		"leaves the field":  func(b *draw.Batch) { b.Text("Words", 1260, 130, ui.Body) },
		"that no font has":  func(b *draw.Batch) { b.Text("ก", 110, 130, ui.Body) },
		"overlaps “Beneath": func(b *draw.Batch) { b.Text("Beneath", 110, 130, ui.Body); b.Text("Over", 150, 136, ui.Label) },
	} {
		b := &draw.Batch{Atlas: assets.PagedAtlas()}
		ui.Plate(b, plate, ui.Night)
		write(b)
		if faults, _ := textFaults(b); (want == "") != (faults == nil) || !strings.Contains(strings.Join(faults, ""), want) {
			t.Errorf("the faults are %q, want %q", faults, want)
		}
	}
}
