package night

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"duskbloom/assets"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/input"
	"duskbloom/render/draw"
)

// nightOf lets the days of a season go by untended, and returns the night after one of them. The city is fed, and hurt.
func nightOf(t *testing.T, edition sim.Edition, day int, seed uint64) *sim.World {
	t.Helper()
	return nightIn(t, edition, "", day, seed)
}

func nightIn(t testing.TB, edition sim.Edition, town string, day int, seed uint64) *sim.World {
	t.Helper()
	o := sim.DefaultOptions(sim.ModeSeason, seed)
	o.Unfallable, o.Town = true, town
	w := sim.New(o, rulebook.Of(edition))
	for w.Day < day || w.Phase != sim.PhaseShop {
		var cmd sim.Command
		switch w.Phase {
		case sim.PhaseOver:
			t.Fatalf("the season ended on day %d", w.Day)
		case sim.PhaseWon:
			cmd.Choice = sim.ChooseEndless
		case sim.PhaseShop:
			cmd.Choice = sim.ChooseNextDay
		default:
			w.Today.Harvest, w.Today.Broken = w.Today.Ration, w.Forecast.Boss != nil
			if w.Tally.Impacts > 0 && w.Clock > 0 {
				w.Clock, w.Meteors = max(w.Clock, w.Length-1), nil
			}
		}
		w.Step(cmd)
	}
	return w
}

// editions are those that have a market.
var editions = []sim.Edition{2, sim.LatestEdition}

func TestEveryCardAndSeedCanBeReadInASmallWindow(t *testing.T) {
	for _, edition := range editions {
		checkWares(t, nightOf(t, edition, 1, 1))
	}
}

func checkWares(t *testing.T, w *sim.World) {
	r, atlas := newReader(w), assets.PagedAtlas()
	check := func(name, face, note string) {
		if size := cards.TextSize(atlas, face, offerPlace); size < smallest {
			t.Errorf("%s is lettered at %v: shorten %q", name, size, face)
		}
		if _, height := atlas.Measure(note, noteText); height > 3.5*noteText.LineHeight() {
			t.Errorf("%s's note takes more than three lines: shorten %q", name, note)
		}
	}
	for card := range w.Rules.Pool.Cards.All() {
		if card.ForSale() {
			check(card.String(), describe.CardText(card, w.Rules), r.explainCard(&sim.Held{Card: card, Memory: sim.Memory{Count: 3}}).text)
			note := r.explainOffer(card).text
			if _, height := atlas.Measure(note, noteText); height > 3.5*noteText.LineHeight() || strings.Contains(note, describe.CardText(card, w.Rules)) {
				t.Errorf("%v on offer has a note of over three lines, or one that repeats it: %q", card, note)
			}
		}
	}
	for kind := range w.Rules.Pool.Kinds.All() {
		for level := 0; kind.Role() != sim.NoRole && level < sim.MaxLevel; level++ {
			if w.Beds = [sim.Beds]sim.Bed{}; level > 0 {
				w.Beds[0] = sim.Bed{Kind: kind, Level: level}
			}
			e, _ := r.explainSeed(kind)
			if check(kind.String(), pitch(kind), e.text); describe.Pitch(kind) == "" {
				t.Errorf("%v has nothing on its packet", kind)
			}
		}
	}
}

// Whatever is pressed, a command comes only if the rules allow it, and every spot goes on explaining itself.
func TestRandomPressesGiveOnlyCommandsThatTheRulesAllow(t *testing.T) {
	wanted := []sim.Choice{sim.ChooseBuy, sim.ChooseSell, sim.ChooseSwap, sim.ChooseReroll, sim.ChooseHold, sim.ChooseUndo, sim.ChooseRepair, sim.ChooseRetire}
	for edition, more := range map[sim.Edition][]sim.Choice{
		2: nil, sim.LatestEdition: {sim.ChooseGraftSeed, sim.ChooseGraftBed, sim.ChooseForecast, sim.ChooseAccept, sim.ChooseDecline},
	} {
		made := map[sim.Choice]bool{}
		lacking := func() []sim.Choice {
			return slices.DeleteFunc(slices.Concat(wanted, more), func(c sim.Choice) bool { return made[c] })
		}
		for seed := uint64(0); seed < 3 || seed < 40 && len(lacking()) > 0; seed++ {
			w := nightOf(t, edition, 1+3*int(seed%3), seed)
			if w.Fruit = 500; more != nil {
				for bed := range sim.Beds / 2 {
					w.GrantSeed(w.Rules.Kind([]string{"sunberry", "spitter", "dewcap"}[bed%3]), 2*bed)
				}
				w.Market.Caller = w.Rules.Card("pilgrims")
				w.Step(sim.Command{Choice: sim.ChooseReroll}) // from which Undo starts
			}
			pressAtRandom(t, w, seed, made)
		}
		if len(lacking()) > 0 {
			t.Errorf("edition %d: the choices %v were never made", edition, lacking())
		}
	}
}

func pressAtRandom(t *testing.T, w *sim.World, seed uint64, made map[sim.Choice]bool) {
	buttons := []input.Button{input.MouseLeft, input.MouseLeft, input.MouseLeft, input.MouseRight, input.KeyEnter, input.KeyLeft, input.KeyDown, input.KeyEscape, 'H', 'U'}
	n, u, random := New(), ui.New(), rand.New(rand.NewPCG(seed, 1))
	b, in := &draw.Batch{Atlas: assets.PagedAtlas()}, &input.Snapshot{}
	n.Teach = true
	for range 400 {
		if len(n.listed) > 0 && random.IntN(3) > 0 {
			at := n.listed[random.IntN(len(n.listed))]
			if answer := atAnswer + spot(random.IntN(2*answerCount)); answer < atOffer && n.shows(answer) {
				at = answer
			} else if n.portable(n.carried) && random.IntN(2) == 0 {
				at = atBed + spot(random.IntN(sim.Beds))
			}
			x, y := n.places[at].Centre()
			in.MovePointer(input.Point{X: x, Y: y})
		}
		button := buttons[random.IntN(len(buttons))]
		if in.Press(button); random.IntN(4) > 0 {
			in.Release(button)
		}
		u.Begin(in, 0.2)
		cmd := n.Update(w, u, in, 0.2)
		in.NextFrame()
		if cmd.Choice != sim.ChooseNothing && !w.Allows(cmd) {
			t.Fatalf("seed %d: %+v is not allowed", seed, cmd)
		}
		if made[cmd.Choice] = true; cmd.Choice != sim.ChooseNextDay && cmd.Choice != sim.ChooseRetire && cmd.Choice != sim.ChooseNothing {
			w.Step(cmd)
		}
		if b.Reset(); random.IntN(4) == 0 {
			n.Draw(b)
		}
		for s, e := range &n.entries {
			if n.shows(spot(s)) && (e.title == "" || e.text == "" || strings.Contains(e.text+e.title+e.verb, "{")) {
				t.Fatalf("seed %d: spot %d says %+v", seed, s, e)
			}
		}
	}
}

func TestPointingShowsTheBedsThatWouldBeTouched(t *testing.T) {
	w := nightOf(t, 2, 1, 1)
	w.Beds = [sim.Beds]sim.Bed{2: {Kind: rulebook.Base().Kind("sunberry"), Level: 1}, 4: {Kind: rulebook.Base().Kind("spitter"), Level: 1}, 9: {Kind: rulebook.Base().Kind("sunberry"), Level: 3}}
	w.Market.Offers = [...]sim.Offer{
		{Seed: rulebook.Base().Kind("sunberry")}, {Seed: rulebook.Base().Kind("parasol")}, {Seed: rulebook.Base().Kind("dewcap")},
		{Card: w.Rules.Card("fools-gold")}, {Card: w.Rules.Card("garrison")}, {Card: w.Rules.Card("haggler")},
	}
	for _, c := range []struct {
		carried, pointed spot
		want             string
	}{
		{nowhere, atOffer, "..x......."},
		{nowhere, atOffer + 1, "xx.x.xxxx."},
		{nowhere, atOffer + 3, "xxxx.xxxxx"},
		{nowhere, atOffer + 4, "....x....."},
		{nowhere, atOffer + 5, ".........."},
		{atOffer + 2, atBed + 3, "..xxx....."},
		{atOffer + 2, atBed, "xx........"},
	} {
		if got := read(w, carrying(c.carried)).entries[c.pointed].touches.String(); got != c.want {
			t.Errorf("carrying %d, spot %d touches %s, want %s", c.carried, c.pointed, got, c.want)
		}
	}
}

func TestABossIsAnnouncedOnItsEve(t *testing.T) {
	for _, edition := range editions {
		for day, eveOf := range map[int]int{1: -1, 3: 0, 6: 1, 10: 0} {
			w := nightOf(t, edition, day, 2)
			s := read(w, atRest)
			for i, b := range s.bosses {
				named := strings.Contains(strings.ToLower(s.entries[atNextDay].title), strings.ToLower(describe.Title(w.Forecast.Bosses[i]).String()))
				gone := s.grafting && day == 6 && i == 0 // one that is past makes room
				if b.kind.Boss() == gone || b.tomorrow != (i == eveOf) || named != (i == eveOf) {
					t.Errorf("edition %d: night %d shows %+v under %q", edition, day, b, s.entries[atNextDay].title)
				}
			}
		}
	}
}

func TestACardOnOfferSaysWhatItWouldDoForThisGarden(t *testing.T) {
	w := nightOf(t, 2, 1, 1)
	r := newReader(w)
	w.Beds = [sim.Beds]sim.Bed{2: {Kind: rulebook.Base().Kind("sunberry"), Level: 1, Today: 1200}}
	for name, want := range map[string]string{
		"fools-gold": "10 of your beds, which earned 1,200", "watchtower": "no bed that it works with", "daredevil": "The starry line is",
	} {
		if note := r.explainOffer(w.Rules.Card(name)).text; !strings.Contains(note, want) {
			t.Errorf("%s: %q lacks %q", name, note, want)
		}
	}
}

func TestAGuardsBedSaysWhatItDidOrElseWhatItDoes(t *testing.T) {
	w := nightOf(t, sim.LatestEdition, 1, 1)
	w.Beds = [sim.Beds]sim.Bed{{Kind: rulebook.Base().Kind("spitter"), Level: 1, Work: sim.Work{Today: 12, Season: 40}}, {Kind: rulebook.Base().Kind("spitter"), Level: 1}}
	s := read(w, atRest)
	if worked, fresh := s.beds[0].duty, s.beds[1].duty; worked != "12 stopped" || fresh != "shoots meteors" {
		t.Errorf("the plaques say %q and %q", worked, fresh)
	}
	if note := s.entries[atBed].text; !strings.HasSuffix(note, "Meteors stopped: 12 today, 40 this season.") {
		t.Errorf("the note is %q", note)
	}
}

func TestEveryBedsNoteHasRoomForItsBooks(t *testing.T) {
	w, atlas := nightOf(t, sim.LatestEdition, 1, 1), assets.PagedAtlas()
	for kind := range rulebook.Base().Kinds() {
		for level := 1; kind.Role() != sim.NoRole && level <= sim.MaxLevel; level++ {
			w.Beds[0] = sim.Bed{Kind: kind, Level: level, Work: sim.Work{Today: 888, Season: 8888}}
			if kind.Role() == sim.RoleCrop {
				w.Beds[0] = sim.Bed{Kind: kind, Level: level, Today: 88_888, Season: 888_888}
			}
			note := read(w, atRest).entries[atBed].text
			if _, height := atlas.Measure(note, noteText); height > 3.5*noteText.LineHeight() {
				t.Errorf("%v's note takes more than three lines: shorten %q", kind, note)
			}
		}
	}
}

// BenchmarkReadingAFullNight times what each choice costs.
func BenchmarkReadingAFullNight(b *testing.B) {
	w := fullNight(b)
	for b.Loop() {
		readerOf(read(w, carrying(atOffer)), w).teach()
	}
}

// fullNight has all that a night can: a won season, a hurt city, a full hand with a keepsake, and a graft in every bed.
func fullNight(t testing.TB) *sim.World {
	w := nightIn(t, sim.LatestEdition, "highmoor", 7, 1)
	w.Fruit, w.City.Health = 500, 1
	for _, card := range []string{"overripe", "starwater", "compost", "deep-well", "market-day", "pilgrims"} {
		if !w.Hand.Has(w.Rules.Card(card)) && (len(w.Hand.Slotted()) < w.Slots() || card == "pilgrims") {
			w.Grant(w.Rules.Card(card))
		}
	}
	for bed := range w.Beds {
		w.Beds[bed] = sim.Bed{Kind: w.Rules.Kind([]string{"moonmelon", "sunberry", "quickcress", "spitter"}[bed%4]), Level: 1, Scion: w.Rules.Kind("lanternvine")}
	}
	w.Market.Caller = nil
	w.Step(sim.Command{Choice: sim.ChooseReroll})
	return w
}

var offerPlace = draw.Rect{W: 194, H: 246}

func carrying(s spot) state { return state{carried: s, target: nowhere} }

func (b beds) String() string {
	marks := []byte(strings.Repeat(".", len(b)))
	for i, in := range b {
		if in {
			marks[i] = 'x'
		}
	}
	return string(marks)
}
