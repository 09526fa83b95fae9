package game

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/input"
)

// hand presses widgets with one device alone.
type hand func(p *player, label string)

var hands = map[string]hand{
	"mouse": func(p *player, label string) { p.click(label) },
	"keys":  stepping(input.KeyEnter, input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight),
	"pad":   stepping(input.PadA, input.PadUp, input.PadDown, input.PadLeft, input.PadRight),
}

// stepping wanders until a widget has the focus. It never turns a slider or a stepper on the way, nor leaves a tab for another.
func stepping(accept input.Button, directions ...input.Button) hand {
	return func(p *player, label string) {
		p.t.Helper()
		random, toTab := rand.New(rand.NewPCG(1, 1)), p.widget(label).Kind == ui.KindTab
		for steps := 0; !p.widget(label).Focused; steps++ {
			if steps == 20_000 {
				p.t.Fatalf("%q cannot be reached on %s", label, p.director.Name())
			}
			ways := directions
			if slices.ContainsFunc(p.director.Widgets(), func(w ui.Widget) bool {
				return w.Focused && (w.Kind == ui.KindSlider || w.Kind == ui.KindStepper || w.Kind == ui.KindPager || w.Kind == ui.KindTab && !toTab)
			}) {
				ways = directions[:2]
			}
			way := ways[random.IntN(len(ways))]
			p.in.Press(way)
			p.in.Release(way)
			p.Update(&p.in, 0)
			p.in.NextFrame()
		}
		p.tap(accept)
	}
}

func (h hand) press(p *player, labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.wait(0.5)
		h(p, label)
	}
}

func (h hand) takeAPacket(p *player) {
	p.t.Helper()
	p.expect("opening")
	h.press(p, p.labels()[0])
	p.expect("play")
}

// skipSeason buys nothing, and goes through every day and night that is left.
func (h hand) skipSeason(p *player) {
	p.t.Helper()
	for p.skipDay(); p.director.Name() == "shop"; p.skipDay() {
		for _, answer := range []string{"Take it", "Decline"} {
			if slices.Contains(p.labels(), answer) {
				h.press(p, answer)
				p.wait(0.5)
			}
		}
		h.press(p, "Next day")
	}
}

func TestFromAFirstSeasonToAWinAnUnlockAndARestartWithEachDeviceAlone(t *testing.T) {
	for name, h := range hands {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			p := returning(t, Config{DataDir: dir})
			h.press(p, "Play", "Season")
			h.takeAPacket(p)
			if got := p.world().Options.Difficulty; got != sim.Easy {
				t.Errorf("a first season is on %v", got)
			}
			h.skipSeason(p)
			p.expect("ending")
			won, code := p.world(), p.widget("Copy code").Text
			p.checkText("the win")
			h.press(p, "Finish", "Back to menu")
			p.quit()

			p = launch(t, Config{DataDir: dir})
			p.until("menu")
			if shown := p.world(); shown.Options.Seed != won.Options.Seed || shown.Beds[sim.Beds/2].Kind != won.Beds[sim.Beds/2].Kind {
				t.Error("the menu does not show the garden that won")
			}
			h.press(p, "Progress", "History", "Season 1")
			if p.expect("history"); p.widget("Copy code").Text != code {
				t.Errorf("the history has the code %s, want %s", p.widget("Copy code").Text, code)
			}
			h.press(p, "Back", "Back", "Play", "Season", "Play on normal")
			if got := p.widget("Rung").Text; !strings.HasPrefix(got, "Rung 1") || !p.widget("Ember").Disabled {
				t.Errorf("the rung on offer is %q, and Ember is locked: %v", got, p.widget("Ember").Disabled)
			}
			h.press(p, "Wisp", "Begin")
			h.takeAPacket(p)
			if o := p.world().Options; o.Gardener != "wisp" || o.Rung != 0 || o.Chosen || o.Difficulty != sim.Normal {
				t.Errorf("the season has %+v", o)
			}
			p.quit()

			p = launch(t, Config{DataDir: dir})
			p.until("menu")
			h.press(p, "Play", "Enter a code")
			h.press(p, strings.Split(progress.Letters(code), "")...)
			h.press(p, "Begin", "New season")
			h.takeAPacket(p)
			if o := p.world().Options; codeText(o) != code || p.world().Rules.Pool != won.Rules.Pool || !o.Chosen || p.log.Len() > 0 {
				t.Errorf("the code gave %+v, and the log has %q", o, p.log.String())
			}
		})
	}
}

func TestACodeCanBeTypedOrPastedAndARestartKeepsIt(t *testing.T) {
	want := progress.Code{
		Seed: 1 << 40, Gardener: "ember", Rung: 9, Stock: sim.Stock{Generation: 1, Withheld: 5}, Difficulty: sim.Hard, RoundSeconds: 45, CityHealth: 100,
	}
	for name, enter := range map[string]func(*player){
		"typed": func(p *player) {
			for _, letter := range strings.ToLower(want.String()) + " x" {
				p.in.Typed = append(p.in.Typed, letter)
				p.tap(input.Key(int(strings.ToUpper(string(letter))[0])))
			}
		},
		"pasted": func(p *player) {
			for _, text := range []string{strings.Repeat("no code ", 9999), "originally", "Beat this: " + want.String() + "!\n"} {
				p.in.Paste = true
				if p.frame(); !p.last.Paste || !p.widget("Begin").Disabled {
					t.Error("the clipboard was not asked for, or there is a code already")
				}
				p.Paste(text)
				p.frame()
			}
		},
	} {
		p := returning(t, Config{})
		p.click("Play", "Enter a code")
		enter(p)
		p.tap(input.KeyEnter)
		hands["mouse"].takeAPacket(p)
		hands["mouse"].press(p, "Pause", "Restart")
		hands["mouse"].takeAPacket(p)
		if o := p.world().Options; codeText(o) != want.String() || !o.Chosen {
			t.Errorf("%s: the season has %+v", name, o)
		}
	}
}

func TestOneOptionOpensEveryGardenerAndRung(t *testing.T) {
	p := atMenu(t, "")
	hands["mouse"].press(p, "Options", "World", "Open everything", "Back", "Play", "Season", "Skitter")
	for range rulebook.Base().Rungs() {
		p.click("Rung")
		p.checkText(p.widget("Rung").Text)
	}
	hands["mouse"].press(p, "Begin")
	hands["mouse"].takeAPacket(p)
	if o := p.world().Options; o.Gardener != "skitter" || o.Rung != len(rulebook.Base().Rungs()) {
		t.Errorf("the season has %+v", o)
	}
}

func TestTheDailysLineCanBeCopiedAtItsEndAndLater(t *testing.T) {
	p := atMenu(t, "")
	p.click("Options", "Assists", "City cannot fall", "Back")
	p.click("Play")
	x, y := p.widget("Daily").Rect.Centre()
	p.in.MovePointer(input.Point{X: x, Y: y})
	p.wait(1)
	p.checkText("the daily's cards")
	p.click("Daily")
	keys := hands["keys"]
	keys.takeAPacket(p)
	keys.skipSeason(p)
	p.expect("gameover")
	o := p.world().Options
	if days := p.world().Days; len(days) != o.SeasonDays() || len(days) >= rulebook.Default().Season.Days() || p.world().Town() == nil {
		t.Errorf("the daily had %d days, in the town %v", len(days), p.world().Town())
	}
	keys.press(p, "Copy result")
	line := p.last.Copy
	date := fmt.Sprintf("%d-%02d-%02d", o.Seed/10000, o.Seed/100%100, o.Seed%100)
	if !strings.HasPrefix(line, "Duskbloom daily "+date) || !strings.HasSuffix(line, "city cannot fall") {
		t.Errorf("the line is %q", line)
	}
	if p.frame(); p.last.Copy != "" {
		t.Error("it is copied in every frame")
	}
	if keys.press(p, "Back to menu", "Play", "Daily", "Copy result"); p.last.Copy != line {
		t.Errorf("later the line is %q, want %q", p.last.Copy, line)
	}
}

func TestALongSeasonsResultsFitTheirPanel(t *testing.T) {
	for _, edition := range []int{1, 2, 3} {
		p := launch(t, Config{Mode: "season", Edition: edition})
		w := p.world()
		w.Score, w.Tally.BestFruit, w.Day, w.City.Health = sim.MostPoints, sim.MostPoints, 40, 0
		for day := range w.Day - 1 {
			w.Days = append(w.Days, sim.Day{Harvest: sim.MostPoints >> day, Ration: 888 << min(day, 20), Health: 500})
		}
		for bed := range w.Beds {
			w.Beds[bed].Season = sim.MostPoints >> (3 * bed)
		}
		p.until("gameover")
		p.wait(3)
		p.checkText(fmt.Sprint("edition ", edition))
	}
}
