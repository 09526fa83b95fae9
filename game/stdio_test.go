package game

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// told is a state as a player reads it.
type told struct {
	Screen      string
	Tick, Fruit int
	Day, Reach  int
	Cards       []string
	Beds        []*Bed
	Objects     []traceObject
	Tally       struct{ Popped, Misses int }
	Packets     []struct{ Seed, Card string }
	Choices     []choice
	Outcome     string
}

// scripted is both pipes of a player that answers each state with a function.
type scripted struct {
	answer   func(*told) string
	answers  bytes.Buffer
	last     told
	results  []Result
	warnings []string
}

func (p *scripted) Read(to []byte) (int, error) { return p.answers.Read(to) }

func (p *scripted) Write(line []byte) (int, error) {
	var state told
	if err := json.Unmarshal(line, &state); err != nil {
		return 0, err
	}
	if state.Outcome != "" {
		p.results = append(p.results, Result{})
		return len(line), json.Unmarshal(line, &p.results[len(p.results)-1])
	}
	p.last = state
	if answer := p.answer(&state); answer != hangUp {
		p.answers.WriteString(answer + "\n")
	}
	return len(line), nil
}

const hangUp = "hang up"

func converse(s Simulation, answer func(*told) string) (*scripted, error) {
	s.Games = max(s.Games, 1)
	p := &scripted{answer: answer}
	return p, Converse(s, p, p, func(warning string) { p.warnings = append(p.warnings, warning) })
}

// saying gives some answers in turn, and then hangs up.
func saying(answers ...string) func(*told) string {
	return func(*told) (next string) {
		if len(answers) == 0 {
			return hangUp
		}
		next, answers = answers[0], answers[1:]
		return next
	}
}

const botsDay = `{"bot":true,"ticks":100000}`

func TestAPlayerThatLeavesEveryStepToTheBotPlaysItsGames(t *testing.T) {
	for _, mode := range Modes() {
		for edition := 1; edition <= LatestEdition(); edition++ {
			if mode == "journey" && edition < 3 { // which have no levels
				continue
			}
			s := Simulation{Mode: mode, Edition: edition, Bot: "average", Seed: 3, Games: 2}
			answer := `{"bot":true,"ticks":500}`
			if mode == "dusk" {
				answer = `{"bot":true}`
			}
			p, err := converse(s, func(*told) string { return answer })
			if diff := cmp.Diff(simulated(t, s), p.results); err != nil || diff != "" {
				t.Errorf("%s of edition %d: %v\n%s", mode, edition, err, diff)
			}
		}
	}
}

func TestKeysAndClicksWorkAsAPersonsDo(t *testing.T) {
	after := func(answers ...string) told {
		p, _ := converse(Simulation{Mode: "dusk", Edition: 2, Seed: 1}, saying(answers...)) // whose lock reaches the whole sky
		return p.last
	}
	start, walked := after(), after(`{"ticks":30,"down":["left"]}`)
	if g := walked.Objects[0]; walked.Tick != 30 || g.Family != "gardener" || g.X > start.Objects[0].X-100 || g.VX > -200 {
		t.Errorf("after half a second of Left: %+v", walked)
	}
	if diff := cmp.Diff(walked.Objects[0].X, after(`{"ticks":10,"down":["A"]}`, `{"ticks":20,"down":["A"]}`).Objects[0].X); diff != "" {
		t.Error("a key that two answers hold is not held throughout:", diff)
	}
	if g := after(`{"ticks":30,"down":["Left"]}`, "\uFEFF{\"ticks\":30}\r").Objects[0]; g.VX != 0 || g.State != "idle" {
		t.Errorf("the key was not let go: %+v", g)
	}

	const wait = `{"ticks":240}`
	sky := after(wait).Objects
	rock := sky[slices.IndexFunc(sky, func(o traceObject) bool { return o.Family == "meteor" && o.Y > 0 })]
	later := after(wait, `{"ticks":30}`).Objects
	if moved := later[slices.IndexFunc(later, func(o traceObject) bool { return o.ID == rock.ID })]; rock.VY < 20 || max(moved.Y-rock.Y-int(rock.VY/2), rock.Y+int(rock.VY/2)-moved.Y) > 2 {
		t.Errorf("half a second took %+v to %+v", rock, moved)
	}
	for _, shot := range []string{fmt.Sprintf(`{"click":{"x":%d.5,"y":%d}}`, rock.X, rock.Y), `{"tap":["Up"]}`} {
		if got := after(wait, shot).Tally; got.Popped == 0 || got.Misses != 0 {
			t.Errorf("%s: %+v", shot, got)
		}
	}
	if got := after(`{"click":{"x":5,"y":5},"ticks":9}`, `{"click":{"x":-70000,"y":1e9}}`).Tally; got.Misses != 1 {
		t.Errorf("a click on empty sky and one off the field: %+v", got)
	}
}

func TestAPlayersLockedShotHitsOnlyWithinReach(t *testing.T) {
	for _, near := range []bool{true, false} {
		fired := false
		p, _ := converse(Simulation{Mode: "dusk", Seed: 1}, func(now *told) string {
			within := func(reach int) bool {
				return slices.ContainsFunc(now.Objects, func(o traceObject) bool {
					return o.Family == "meteor" && (!near || o.Y > 100) && max(o.X-now.Objects[0].X, now.Objects[0].X-o.X) < reach
				})
			}
			switch {
			case fired:
				return hangUp
			case now.Tick > 30 && (near && within(now.Reach/2) || !near && !within(now.Reach+100)):
				fired = true
				return `{"tap":["Up"],"ticks":2}`
			}
			return `{"ticks":20}`
		})
		if got := p.last.Tally; !fired || (got.Popped > 0) != near || (got.Misses > 0) == near {
			t.Errorf("with a meteor near: %v; fired: %v, %+v", near, fired, got)
		}
	}
}

func TestEveryListedChoiceIsAllowedCostsItsPriceAndIsRecorded(t *testing.T) {
	for edition, want := range map[int]string{
		1: "buy endless finish mend next",
		2: "buy endless finish hold mend next release reroll sell swap undo",
		3: "accept buy decline forecast graft hold next release reroll sell swap undo",
	} {
		made, r := map[string]bool{}, rand.New(rand.NewPCG(1, 2))
		for seed := range uint64(8) {
			var before told
			var chosen *choice
			s := Simulation{Mode: "season", Edition: edition, Difficulty: "easy", Seed: seed, RecordFile: filepath.Join(t.TempDir(), "r")}
			p, err := converse(s, func(now *told) string {
				// A bargain may pay as well as cost.
				if c := chosen; c != nil && (now.Tick != before.Tick+1 || c.Price != nil && c.Do != "accept" && now.Fruit != before.Fruit-*c.Price ||
					c.Do == "buy" && c.Role == "card" && !slices.Contains(now.Cards, c.Name) || c.Do == "buy" && c.Bed != nil && now.Beds[*c.Bed].Kind != c.Name ||
					c.Do == "graft" && now.Beds[*c.Bed].Scion != c.Name) {
					t.Fatalf("%+v led from %+v to %+v", c, before, now)
				}
				if before, chosen = *now, nil; now.Screen == "play" {
					return botsDay
				}
				if now.Choices[0].Do != "next" {
					t.Fatalf("the first choice is %+v", now.Choices[0])
				}
				// The bot shops well enough to reach the ending, but each kind of choice is tried as soon as it is seen.
				i := slices.IndexFunc(now.Choices, func(c choice) bool { return !made[c.Do] && (c.Do != "next" || now.Day > 1) })
				if i < 0 && r.IntN(6) == 0 {
					i = r.IntN(len(now.Choices))
				} else if i < 0 {
					return `{"bot":true}`
				}
				chosen, made[now.Choices[i].Do] = &now.Choices[i], true
				return fmt.Sprintf(`{"choose":%d}`, i)
			})
			if err != nil {
				t.Fatal(err)
			}
			verified, err := VerifyReplay(s.RecordFile)
			if diff := cmp.Diff(p.results, []Result{verified}); err != nil || diff != "" {
				t.Fatal(err, diff)
			}
		}
		for _, do := range strings.Fields(want) {
			if !made[do] {
				t.Errorf("edition %d never offered %s", edition, do)
			}
		}
	}
}

func TestAPlayerMayChooseTheOpeningPacket(t *testing.T) {
	s := Simulation{Mode: "season", Seed: 5, RecordFile: filepath.Join(t.TempDir(), "r")}
	first, _ := converse(s, saying())
	for i, packet := range first.last.Packets {
		p, _ := converse(s, saying(fmt.Sprintf(`{"packet":%d}`, i), `{"ticks":100}`))
		if got := p.last; got.Tick != 100 || got.Cards[0] != packet.Card || !slices.ContainsFunc(got.Beds, func(b *Bed) bool { return b != nil && b.Kind == packet.Seed }) || got.Packets != nil {
			t.Errorf("%+v led to %+v", packet, got)
		}
		if r, err := VerifyReplay(s.RecordFile); err != nil || r.Ticks != 100 || r.Cards[0] != packet.Card || r.Bot != "stdio" {
			t.Errorf("the game so far was recorded as %+v: %v", r, err)
		}
	}
	if len(first.last.Packets) != 3 {
		t.Errorf("the first state is %+v", first.last)
	}
}

func TestABadAnswerEndsTheGameAndNamesItsLineAndFault(t *testing.T) {
	for fault, answers := range map[string][]string{
		`line 2: "" is not an object`:      {`{}`, ``},
		`"null" is not`:                    {`null`},
		`"{} {}" is not`:                   {`{} {}`},
		`"\x1b[2J" is not`:                 {"\x1b[2J"},
		`unknown field "tick"`:             {`{"tick":5}`},
		`no key "Jump"`:                    {`{"tap":["Jump"]}`},
		`"down" takes a list`:              {`{"down":"Left"}`},
		`"tap" takes a list`:               {`{"tap":[32]}`},
		`"click" takes a place`:            {`{"click":{"x":1e300}}`},
		`from 1 to 5184000, not 0`:         {`{"ticks":0}`},
		`from 1 to 5184000, not 999999999`: {`{"ticks":999999999}`},
		`"ticks" takes a whole number`:     {`{"ticks":1e99}`},
		`longer than 64 KiB`:               {strings.Repeat(" ", 1<<17) + `{}`},
		`line 3: the input ended`:          {`{}`, `{}`},
		`not two of them`:                  {`{"bot":true,"tap":["Up"]}`},
		`"choose" answers only`:            {`{"choose":0}`},
		`"packet" answers only`:            {`{"packet":1}`, `{"packet":1}`},
		`"packet" takes 0 to 2, not 3`:     {`{"packet":3}`},
		`in the shop the answer is`:        {botsDay, `{}`},
		`here, not -1`:                     {botsDay, `{"choose":-1}`},
		`here, not 500`:                    {botsDay, `{"choose":500}`},
	} {
		p, err := converse(Simulation{Mode: "season", Seed: 1}, saying(answers...))
		if err == nil || !strings.Contains(err.Error(), fault) || len(p.results) > 0 {
			t.Errorf("want %s, got %v", fault, err)
		}
	}
}

func TestAGameOrANightThatNeverEndsIsStopped(t *testing.T) {
	p, err := converse(Simulation{Mode: "tutorial", Games: 2}, func(*told) string { return `{"ticks":5184000}` })
	if err != nil || len(p.results) != 2 || len(p.warnings) != 2 || !strings.Contains(p.warnings[0], "10 minutes") {
		t.Error(err, p.results, p.warnings)
	}
	night, _ := converse(Simulation{Mode: "season", Seed: 1}, saying(botsDay))
	swap := fmt.Sprintf("{\"choose\":%d}\n", slices.IndexFunc(night.last.Choices, func(c choice) bool { return c.Do == "swap" }))
	err = Converse(Simulation{Mode: "season", Seed: 1, Games: 1}, strings.NewReader(botsDay+"\n"+strings.Repeat(swap, 2*mostChoices)), io.Discard, nil)
	if err == nil || !strings.Contains(err.Error(), "the night has not ended") {
		t.Error(err)
	}
}
