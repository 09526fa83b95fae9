package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

// atNight begins a season and lets its first night fall, with fruit to spare and a city to mend.
func atNight(t *testing.T) *player {
	t.Helper()
	p := launch(t, Config{Mode: "season", Seed: new(uint64(7))})
	w := p.world()
	w.Fruit, w.Clock, w.Today.Harvest = 200, w.Length-1, w.Today.Ration/4 // hungry, so that there is something to mend
	p.until("shop")
	p.wait(1)
	return p
}

// offer returns the label of one of the market's offers.
func (p *player) offer(i int) string {
	o := p.world().Market.Offers[i]
	if o.Seed != nil {
		return o.Seed.Text().Title
	}
	return o.Card.Text().Title
}

// steer returns a way to press widgets with four directions, from up round to left, and a button.
func (p *player) steer(up, right, down, left, accept input.Button) func(...string) {
	return func(labels ...string) {
		p.t.Helper()
		for _, label := range labels {
			goal := p.widget(label).Rect
			for step := 0; !p.widget(label).Focused; step++ {
				if step == 30 {
					p.t.Fatalf("the focus never reaches %q", label)
				}
				for _, w := range p.director.Widgets() {
					switch at := w.Rect; {
					case !w.Focused:
						continue
					case goal.Y+goal.H <= at.Y:
						p.tap(up)
					case goal.Y >= at.Y+at.H:
						p.tap(down)
					case goal.X < at.X:
						p.tap(left)
					default:
						p.tap(right)
					}
					break
				}
			}
			p.tap(accept)
			p.frame()
		}
	}
}

func TestEveryDealCanBeMadeWithOneDeviceAlone(t *testing.T) {
	for _, device := range []string{"mouse", "keys", "pad"} {
		t.Run(device, func(t *testing.T) {
			p := atNight(t)
			w := p.world()
			press := map[string]func(...string){
				"mouse": p.click,
				"keys":  p.steer(input.KeyUp, input.KeyRight, input.KeyDown, input.KeyLeft, input.KeyEnter),
				"pad":   p.steer(input.PadUp, input.PadRight, input.PadDown, input.PadLeft, input.PadA),
			}[device]
			check := func(what string, so bool) {
				t.Helper()
				if !so {
					t.Fatalf("%s did not happen", what)
				}
			}
			offers, health := w.Market.Offers, w.City.Health
			seed, card := offers[1].Seed, offers[4].Card

			press(p.offer(1), "Bed 2")
			check("planting", w.Beds[1].Kind == seed)
			press("Bed 2", "Bed 9")
			check("the swap", w.Beds[8].Kind == seed && !w.Beds[1].Kept())
			press(card.Text().Title)
			check("the purchase", w.Hand.Has(card))
			press("Sell " + card.Text().Title)
			check("the question before a sale", w.Hand.Has(card))
			press("Sell " + card.Text().Title)
			check("the sale", !w.Hand.Has(card))
			press("Undo")
			check("the undo", w.Hand.Has(card))
			press("Mend")
			check("mending", w.City.Health > health)
			press("Hold "+p.offer(5), "Reroll")
			check("the reroll", w.Market.Rerolls == 1 && w.Market.Offers[3].Card != offers[3].Card)
			check("holding", w.Market.Offers[5].Card == offers[5].Card)
			press("Next day")
			p.expect("play")
			check("the garden's return", !p.director.Round().View.NoGarden)
		})
	}
}

func (p *player) drag(from, to string) {
	x, y := p.widget(from).Rect.Centre()
	p.in.MovePointer(input.Point{X: x, Y: y})
	p.in.Press(input.MouseLeft)
	p.frame()
	x, y = p.widget(to).Rect.Centre()
	p.in.MovePointer(input.Point{X: x, Y: y})
	p.frame()
	p.in.Release(input.MouseLeft)
	p.frame()
}

func TestSeedsAndBedsCanBeDragged(t *testing.T) {
	p := atNight(t)
	w := p.world()
	seed, tick := w.Market.Offers[1].Seed, w.Tick
	if p.drag(p.offer(1), "Reroll"); w.Tick != tick || p.director.Prompt() == "Choose a bed for the seed" {
		t.Errorf("a seed let go over a button made %d choices, and left the advice %q", w.Tick-tick, p.director.Prompt())
	}
	p.drag(p.offer(1), "Bed 1")
	if p.drag("Bed 1", "Bed 10"); w.Beds[9].Kind != seed || w.Beds[0].Kept() {
		t.Errorf("the beds are %v", w.Beds)
	}
}

func TestBackPutsASeedDownBeforeItLeavesTheNight(t *testing.T) {
	p := atNight(t)
	tick := p.world().Tick
	p.click(p.offer(0))
	p.tap(input.KeyEscape)
	if p.click("Bed 1"); p.world().Tick != tick {
		t.Error("the seed was planted after it had been put down")
	}
	p.expect("shop")
}

func TestTheNightsShortcutsWorkFromAnywhere(t *testing.T) {
	for _, keys := range [][4]input.Button{{'H', 'R', 'U', 'N'}, {input.PadX, input.PadY, input.PadLeftBumper, input.PadRightBumper}} {
		p := atNight(t)
		w := p.world()
		p.click(p.offer(3))
		p.tap(keys[2], keys[0], keys[1])
		if o := w.Market.Offers[3]; !o.Held || o.Sold || w.Market.Rerolls != 1 {
			t.Errorf("after %v the offer is %+v, with %d rerolls", keys[:3], o, w.Market.Rerolls)
		}
		p.tap(keys[3])
		p.expect("play")
	}
}

func TestPressesThatCarryOnFromPlayChooseNothing(t *testing.T) {
	for _, edition := range []int{1, 2} {
		p := launch(t, Config{Mode: "season", Seed: new(uint64(7)), Edition: edition})
		w := p.world()
		w.Fruit, w.Clock = 99, w.Length-sim.Second
		w.Today.Harvest = w.Today.Ration
		mash := func() {
			p.tap('D', input.KeySpace)
			p.clickAt(700, 250)
			p.wait(0.2)
		}
		for tries := 0; p.director.Name() != "shop" && tries < 100; tries++ {
			mash()
		}
		tick := w.Tick
		for range 10 {
			mash()
		}
		if p.expect("shop"); w.Tick != tick {
			t.Errorf("edition %d: %d choices were made", edition, w.Tick-tick)
		}
		p.wait(0.7)
		p.click("Next day")
		p.expect("play")
	}
}

func TestTheFirstNightsLessonsMoveOnAsTheyAreFollowed(t *testing.T) {
	p := atNight(t)
	for _, step := range []struct {
		advice string
		follow []string
	}{
		{"The ration grows", []string{p.offer(1)}},
		{"Choose a bed", []string{"Bed 1"}},
		{"Cards", []string{p.offer(3)}},
		{"The city is hurt", nil},
	} {
		if got := p.director.Prompt(); !strings.HasPrefix(got, step.advice) {
			t.Fatalf("the advice is %q, want %q", got, step.advice)
		}
		p.click(step.follow...)
	}
}

func TestNoTextOfTheNightIsClippedOrOverlaps(t *testing.T) {
	p := staged(t, "shop")
	for i := range len(p.labels()) {
		x, y := p.director.Widgets()[i].Rect.Centre()
		p.in.MovePointer(input.Point{X: x, Y: y})
		p.wait(0.3)
		p.checkText(fmt.Sprint("pointing at ", p.labels()[i]))
	}
	staged(t, "opening").checkText("opening")
}

func TestASeasonBeginsWithThePacketThatWasChosen(t *testing.T) {
	p := atMenu(t, "")
	p.click("Play", "Season")
	p.expect("opening")
	p.tap(input.KeyEnter) // the second half of a double press
	p.wait(0.5)
	chosen := p.labels()[2]
	p.click(chosen)
	p.expect("play")
	w := p.world()
	packet := w.Packets()[2]
	planted := slices.ContainsFunc(w.Beds[:], func(b sim.Bed) bool { return b.Kind == packet.Seed })
	if !planted || !w.Hand.Has(packet.Card) || !strings.HasSuffix(chosen, packet.Card.Text().Title) {
		t.Errorf("%q began with %v and %v", chosen, w.Beds, w.Hand.All())
	}
}

func TestLeftAndRightKeepToTheNightsRowOfButtons(t *testing.T) {
	p := atNight(t)
	for _, want := range []string{"Next day", "Undo", "Tomorrow"} {
		if p.tap(input.KeyRight); !p.widget(want).Focused {
			t.Fatalf("Right did not lead to %q", want)
		}
	}
}
