package night

import (
	"math/rand/v2"
	"strings"
	"testing"

	"duskbloom/assets"
	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/input"
	"duskbloom/render/draw"
)

// nightOf has a bot play a season up to the night after a day, on which it idles, so that there is a city to mend.
func nightOf(t *testing.T, day int, seed uint64) *sim.World {
	t.Helper()
	o := sim.DefaultOptions(sim.ModeSeason, seed)
	o.Unfallable = true
	w := sim.New(o, rulebook.Default())
	player, err := bot.New("expert", seed)
	if err != nil {
		t.Fatal(err)
	}
	for w.Day < day || w.Phase != sim.PhaseShop {
		cmd := player.Command(w)
		switch {
		case w.Phase == sim.PhaseOver:
			t.Fatalf("the season ended on day %d", w.Day)
		case w.Phase == sim.PhaseWon:
			cmd = sim.Command{Choice: sim.ChooseEndless}
		case cmd.Choice == sim.ChooseRetire:
			cmd.Choice = sim.ChooseNextDay
		case w.Day == day && w.Phase == sim.PhasePlaying:
			cmd = sim.Command{}
		}
		w.Step(cmd)
	}
	return w
}

func TestEveryCardAndSeedCanBeReadInASmallWindow(t *testing.T) {
	w, atlas := nightOf(t, 1, 1), assets.PagedAtlas()
	r := newReader(w)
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
	for kind := range rulebook.Base().Kinds() {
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
	made := map[sim.Choice]bool{}
	buttons := []input.Button{input.MouseLeft, input.MouseLeft, input.MouseLeft, input.MouseRight, input.KeyEnter, input.KeyLeft, input.KeyDown, input.KeyEscape, 'H', 'U'}
	for seed := range uint64(3) {
		w, n, u, random := nightOf(t, 1+3*int(seed), seed), New(), ui.New(), rand.New(rand.NewPCG(seed, 1))
		b, in := &draw.Batch{Atlas: assets.PagedAtlas()}, &input.Snapshot{}
		n.Teach, w.Fruit = true, 500
		w.Grant(rulebook.Base().Card("haggler"))
		for range 1000 {
			if x, y := n.places[random.IntN(int(spotCount))].Centre(); random.IntN(3) > 0 {
				in.MovePointer(input.Point{X: x, Y: y})
			}
			button := buttons[random.IntN(len(buttons))]
			if in.Press(button); random.IntN(4) > 0 {
				in.Release(button)
			}
			u.Begin(in, 0.1)
			cmd := n.Update(w, u, in, 0.1)
			in.NextFrame()
			if cmd.Choice != sim.ChooseNothing && !w.Allows(cmd) {
				t.Fatalf("seed %d: %+v is not allowed", seed, cmd)
			}
			if made[cmd.Choice] = true; cmd.Choice != sim.ChooseNextDay && cmd.Choice != sim.ChooseRetire && cmd.Choice != sim.ChooseNothing {
				w.Step(cmd)
			}
			b.Reset()
			n.Draw(b)
			for _, s := range n.listed {
				e := n.entries[s]
				if !n.shows(s) {
					continue
				}
				if e.title == "" || e.text == "" || strings.Contains(e.text+e.title+e.verb, "{") {
					t.Fatalf("seed %d: spot %d says %+v", seed, s, e)
				}
			}
		}
	}
	for _, choice := range []sim.Choice{sim.ChooseBuy, sim.ChooseSell, sim.ChooseSwap, sim.ChooseReroll, sim.ChooseHold, sim.ChooseUndo, sim.ChooseRepair, sim.ChooseRetire} {
		if !made[choice] {
			t.Errorf("choice %d was never made", choice)
		}
	}
}

func TestPointingShowsTheBedsThatWouldBeTouched(t *testing.T) {
	w := nightOf(t, 1, 1)
	w.Beds = [sim.Beds]sim.Bed{2: {Kind: rulebook.Base().Kind("sunberry"), Level: 1}, 4: {Kind: rulebook.Base().Kind("spitter"), Level: 1}, 9: {Kind: rulebook.Base().Kind("sunberry"), Level: 3}}
	w.Market.Offers = [...]sim.Offer{
		{Seed: rulebook.Base().Kind("sunberry")}, {Seed: rulebook.Base().Kind("parasol")}, {Seed: rulebook.Base().Kind("dewcap")},
		{Card: rulebook.Base().Card("fools-gold")}, {Card: rulebook.Base().Card("garrison")}, {Card: rulebook.Base().Card("haggler")},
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
		got := []byte("..........")
		for i, touched := range read(w, carrying(c.carried)).entries[c.pointed].touches {
			if touched {
				got[i] = 'x'
			}
		}
		if string(got) != c.want {
			t.Errorf("carrying %d, spot %d touches %s, want %s", c.carried, c.pointed, got, c.want)
		}
	}
}

func TestABossIsAnnouncedOnItsEve(t *testing.T) {
	for day, eveOf := range map[int]int{1: -1, 3: 0, 6: 1, 10: 0} {
		w := nightOf(t, day, 2)
		s := read(w, atRest)
		for i, b := range s.bosses {
			named := strings.Contains(strings.ToLower(s.entries[atNextDay].title), strings.ToLower(describe.Title(b.kind).String()))
			if !b.kind.Boss() || b.tomorrow != (i == eveOf) || named != (i == eveOf) {
				t.Errorf("night %d shows %+v under %q", day, b, s.entries[atNextDay].title)
			}
		}
	}
}

func TestACardOnOfferSaysWhatItWouldDoForThisGarden(t *testing.T) {
	w := nightOf(t, 1, 1)
	r := newReader(w)
	w.Beds = [sim.Beds]sim.Bed{2: {Kind: rulebook.Base().Kind("sunberry"), Level: 1, Today: 1200}}
	for name, want := range map[string]string{
		"fools-gold": "10 of your beds, which earned 1,200", "watchtower": "no bed that it works with", "daredevil": "The low line is",
	} {
		if note := r.explainOffer(rulebook.Base().Card(name)).text; !strings.Contains(note, want) {
			t.Errorf("%s: %q lacks %q", name, note, want)
		}
	}
}

func TestAGuardsBedSaysWhatItDidOrElseWhatItDoes(t *testing.T) {
	w := nightOf(t, 1, 1)
	w.Beds = [sim.Beds]sim.Bed{{Kind: rulebook.Base().Kind("spitter"), Level: 1, Work: sim.Work{Today: 12, Season: 40}}, {Kind: rulebook.Base().Kind("spitter"), Level: 1}}
	s := read(w, atRest)
	if worked, fresh := s.beds[0].duty, s.beds[1].duty; worked != "12 stopped" || fresh != "shoots rocks" {
		t.Errorf("the plaques say %q and %q", worked, fresh)
	}
	if note := s.entries[atBed].text; !strings.HasSuffix(note, "Meteors stopped: 12 today, 40 this season.") {
		t.Errorf("the note is %q", note)
	}
}

func TestEveryBedsNoteHasRoomForItsBooks(t *testing.T) {
	w, atlas := nightOf(t, 1, 1), assets.PagedAtlas()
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

var offerPlace = draw.Rect{W: 194, H: 246}

func carrying(s spot) state { return state{carried: s, target: nowhere} }
