package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

// atNight begins a season in a town where anything grows, and lets its first night fall, with pearls to spare and a city to mend.
func atNight(t *testing.T) *player {
	t.Helper()
	p := launch(t, Config{Mode: "season", Seed: new(uint64(7)), Town: "fjord"})
	w := p.world()
	w.Fruit, w.City.Health, w.City.Districts[0].Damage = 200, w.City.Health-5, 5
	p.skipDay()
	p.expect("shop")
	return p
}

// withEachDevice runs a test at night, with each way of pressing widgets.
func withEachDevice(t *testing.T, test func(p *player, press func(...string), check func(what string, so bool))) {
	for _, device := range []string{"mouse", "keys", "pad"} {
		t.Run(device, func(t *testing.T) {
			p := atNight(t)
			one := map[string]func(...string){
				"mouse": p.click,
				"keys":  p.steer(input.KeyUp, input.KeyRight, input.KeyDown, input.KeyLeft, input.KeyEnter),
				"pad":   p.steer(input.PadUp, input.PadRight, input.PadDown, input.PadLeft, input.PadA),
			}[device]
			test(p, func(labels ...string) {
				t.Helper()
				for _, label := range labels {
					one(label)
					p.wait(0.6)
				}
			}, func(what string, so bool) {
				t.Helper()
				if !so {
					t.Fatalf("%s did not happen", what)
				}
			})
		})
	}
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
	withEachDevice(t, func(p *player, press func(...string), check func(string, bool)) {
		w := p.world()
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
		press(p.offer(0), p.offer(0)) // which points at it, for its peg, and puts it back
		press("Keep "+p.offer(0), "Reroll")
		check("the reroll", w.Market.Rerolls == 1 && !w.Market.Offers[4].Sold)
		check("holding", w.Market.Offers[0].Held && w.Market.Offers[0].Seed == offers[0].Seed)
		press("Hard day")
		hard := w.Market.Tomorrows[sim.HardDay].Weather
		press("Next day")
		p.expect("play")
		check("the hard day", hard.Hard() && w.Forecast.Weather == hard)
		check("the garden's return", !p.director.Round().View.NoGarden)
	})
}

func TestAGraftIsShownBeforeItIsPaidForAndMadeWithOneDeviceAlone(t *testing.T) {
	withEachDevice(t, func(p *player, press func(...string), check func(string, bool)) {
		w := p.world()
		stock, bed := w.Rules.Kind("quickcress"), w.Rules.Kind("dewcap")
		w.Beds[1], w.Beds[8] = sim.Bed{Kind: stock, Level: 1}, sim.Bed{Kind: bed, Level: 1}
		press("Reroll") // from which Undo starts
		seed := w.Market.Offers[1].Seed
		purse := w.Fruit

		press(p.offer(1), "Bed 2")
		check("the preview", strings.HasPrefix(p.widget("Graft").Text, describe.Graft(stock, seed, w.Rules)) && w.Fruit == purse)
		p.checkText("the preview")
		press("Cancel")
		check("cancelling", w.Beds[1].Scion == nil && w.Fruit == purse)
		press(p.offer(1), "Bed 2", "Graft")
		check("the seed's graft", w.Beds[1].Kind == stock && w.Beds[1].Scion == seed && w.Fruit < purse)
		press("Bed 9", "Bed 2", "Graft")
		check("the bed's graft", w.Beds[1].Scion == bed && !w.Beds[8].Kept())
		press("Undo")
		check("the undo", w.Beds[1].Scion == seed && w.Beds[8].Kind == bed)

		press("Next day")
		p.skipDay()
		for _, label := range []string{"Decline", "Almanac", "Grafts"} {
			if slices.Contains(p.labels(), label) {
				p.click(label)
				p.wait(0.6)
			}
		}
		record := p.session.Store.Progress()
		check("the almanac's note of it", record.Grown(stock, seed) && !record.Grown(stock, bed) && p.widget("Spitter on Sunberry").Text == "Not yet")
	})
}

func TestAPrizeIsTakenAndACallerAnsweredWithOneDeviceAlone(t *testing.T) {
	withEachDevice(t, func(p *player, press func(...string), check func(string, bool)) {
		w := p.world()
		for w.Today.Boss == nil {
			w.Market.Caller = nil
			p.tap('N')
			p.skipDay()
		}
		check("the prize's showing", p.widget("Take it").Text == w.Today.Boss.Prize().Text().Title)
		press("Take it")
		check("the prize", w.Hand.Has(w.Today.Boss.Prize()))

		caller := w.Rules.Card("pilgrims")
		w.Market.Caller = caller
		w.Step(sim.Command{Choice: sim.ChooseReroll}) // from which Undo starts
		p.wait(1)
		check("the bargain's showing", p.widget("Accept").Text == describe.Bargain(caller, w.Rules))
		p.checkText("the caller")
		press("Accept")
		check("the bargain", w.Hand.Has(caller))
		press("Undo")
		check("its undoing", !w.Hand.Has(caller) && w.Market.Caller == caller)
		press("Decline")
		check("the refusal", !w.Hand.Has(caller) && w.Market.Caller == nil && slices.Contains(p.labels(), "Reroll"))
	})
}

// Edition 2's night has 38 things to point at, and no later one may be busier.
func TestTheFullestNightHasNoMoreThan38ThingsToPointAt(t *testing.T) {
	p := atNight(t)
	w := p.world()
	for p.director.Name() == "shop" {
		w.Market.Caller = nil
		p.tap('N')
		p.skipDay()
	}
	for card := range w.Rules.Pool.Cards.Where((*sim.Card).ForSale).All() {
		if len(w.Hand.Slotted()) < w.Slots() && !w.Hand.Has(card) && !w.Market.Sells(card) {
			w.Grant(card)
		}
	}
	w.Market.Caller, w.City.Health = nil, 1
	p.click("Endless days")
	p.wait(2)
	p.click("Take it")
	p.wait(1)
	for _, label := range []string{"Keepsakes", "Mend", "Finish", "Hard day", "Reroll", "Undo", "Sell " + w.Hand.Slotted()[w.Slots()-1].Card.Text().Title} {
		p.widget(label)
	}
	for _, press := range []string{"Pearls", p.offer(1), "Bed 1"} {
		if p.click(press); len(p.labels()) > 38 {
			t.Fatalf("after %s there are %d: %q", press, len(p.labels()), p.labels())
		}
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
	for _, edition := range []int{1, 2, 3} {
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
		{"Evening!", []string{p.offer(1)}},
		{"Choose a wild bed to plant it", []string{"Bed 1"}},
		{"Now for my favourite", nil},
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
	for edition, row := range map[int][]string{2: {"Next day", "Undo", "Tomorrow"}, 3: {"Reroll", "Plain day"}} {
		p := launch(t, Config{Mode: "season", Seed: new(uint64(7)), Edition: edition})
		p.skipDay()
		for _, want := range row {
			if p.tap(input.KeyRight); !p.widget(want).Focused {
				t.Fatalf("edition %d: Right did not lead to %q", edition, want)
			}
		}
	}
}
