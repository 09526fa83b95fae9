package sim_test

import (
	"testing"

	"duskbloom/game/internal/rulebook"
	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

// rig is a world on a test bench. It keeps every event, and sends nothing by itself unless it is live.
type rig struct {
	*World
	t   *testing.T
	log []Event
}

// live returns a game of edition 1, whose rules every later one builds on, as a player meets it.
func live(t *testing.T, mode Mode, seed uint64) *rig {
	return &rig{World: New(DefaultOptions(mode, seed), rulebook.Of(FirstEdition)), t: t}
}

// second returns a game of edition 2, with any changes to its options.
func second(t *testing.T, mode Mode, changes ...func(*Options)) *rig {
	return started(t, rulebook.Of(2), mode, changes...)
}

func started(t *testing.T, rules *Rules, mode Mode, changes ...func(*Options)) *rig {
	options := DefaultOptions(mode, 1)
	for _, change := range changes {
		change(&options)
	}
	return &rig{World: New(options, rules), t: t}
}

// bare returns a dusk with an empty sky, an empty garden and no end, and the gardener at bed 0.
func bare(t *testing.T, cards ...*Card) *rig { return bareSeeded(t, 1, cards...) }

func bareSeeded(t *testing.T, seed uint64, cards ...*Card) *rig {
	r := live(t, ModeDusk, seed)
	r.Hush()
	r.Hold(cards...)
	r.standAt(0)
	return r
}

// garden is bare for edition 2: a season's first day, with no ration and no card but those given.
func garden(t *testing.T, cards ...*Card) *rig {
	r := second(t, ModeSeason)
	r.Hush()
	r.Hand, r.Beds, r.Today = Hand{}, [Beds]Bed{}, Day{}
	r.Hold(cards...)
	r.standAt(0)
	return r
}

func (r *rig) tune(number string, value float64) {
	if err := r.Rules.Set(number, value); err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) standAt(bed int) { r.Gardener.Pos.X = BedX(bed) }

func (r *rig) do(cmd Command) {
	r.Step(cmd)
	r.log = append(r.log, r.Events...)
}

func (r *rig) hold(cmd Command, t Ticks) {
	for range t {
		r.do(cmd)
	}
}

func (r *rig) wait(t Ticks) { r.hold(Command{}, t) }

// until waits for something to become true, and returns how long that took.
func (r *rig) until(what string, done func() bool) (t Ticks) {
	r.t.Helper()
	for ; !done(); t++ {
		if t > 180*Second {
			r.t.Fatalf("waited three minutes until %s", what)
		}
		r.do(Command{})
	}
	return t
}

// await waits for the next event of a type.
func (r *rig) await(t EventType) Event {
	r.t.Helper()
	before := len(r.events(t))
	r.until("an event comes", func() bool { return len(r.events(t)) > before })
	return r.events(t)[before]
}

func (r *rig) events(t EventType) (found []Event) {
	for _, e := range r.log {
		if e.Type == t {
			found = append(found, e)
		}
	}
	return found
}

func (r *rig) click(x, y int) { r.do(Command{Click: true, X: int16(x), Y: int16(y)}) }

func (r *rig) clickOn(pos Vec) { r.click(pos.X.Int(), pos.Y.Int()) }

// tend presses the action key at a bed, and waits until the gardener is free again.
func (r *rig) tend(bed int) {
	r.standAt(bed)
	r.do(Command{Press: true})
	r.wait(Second / 2)
}

// drop puts a meteor at a place, falling straight down, and returns its ID.
func (r *rig) drop(kind *Kind, x, y int) ID { return r.Put(kind, Vec{X: Px(x), Y: Px(y)}, 0) }

// meteor returns the meteor with an ID, or nil if it is gone.
func (r *rig) meteor(id ID) *Meteor {
	for i := range r.Meteors {
		if r.Meteors[i].ID == id {
			return &r.Meteors[i]
		}
	}
	return nil
}

func (r *rig) ripe(kind *Kind, bed, dust int) *Plant {
	p := r.Sow(kind, bed, 9)
	p.Dust = dust
	return p
}

// dustBed pops a rock above a bed, and waits for its stardust to land.
func (r *rig) dustBed(bed int) {
	height := max(300, r.Rules.Stardust.Low.Int())
	r.drop(KindRock, mid(bed), height)
	r.click(mid(bed), height)
	r.until("the dust lands", func() bool { return len(r.Dust) == 0 })
}

// visitor brings in a creature and returns it. It is valid while it is the only one.
func (r *rig) visitor(kind *Kind) *Creature {
	r.Spawn(kind)
	return &r.Creatures[0]
}

func mid(bed int) int { return BedX(bed).Int() }

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func about[T ~int | ~int32](t *testing.T, what string, got, want, tolerance T) {
	t.Helper()
	if got < want-tolerance || got > want+tolerance {
		t.Errorf("%s: got %v, want %v give or take %v", what, got, want, tolerance)
	}
}

func must(t *testing.T, holds bool, claim string, args ...any) {
	t.Helper()
	if !holds {
		t.Errorf("not so: "+claim, args...)
	}
}

// kept keeps a bed for a kind at a level, and returns its plant, ripe.
func (r *rig) kept(kind *Kind, bed, level int) *Plant {
	r.Beds[bed] = Bed{Kind: kind, Level: level}
	return r.ripe(kind, bed, 1)
}

// The heights of a pop above the low line, and of one below it.
const high, low = 200, 420

// chain pops so many rocks with one click, above a bed, and waits for the stardust to land.
func (r *rig) chain(length, bed, height int) {
	for i := range length {
		r.drop(KindRock, mid(bed)+12*i, height)
	}
	r.click(mid(bed)-20, height)
	r.until("the dust lands", func() bool { return len(r.Dust) == 0 })
}

// pick harvests a bed and returns what that paid.
func (r *rig) pick(bed int) int {
	before := r.Today.Harvest
	r.tend(bed)
	return r.Today.Harvest - before
}

// worthOfABerry returns what a plain sunberry in a wild bed is worth, in per cent of its points.
func (r *rig) worthOfABerry() int {
	return 100 * r.Worth(r.ripe(KindSunberry, 9, 1)) / numberOf(r.Rules, "sunberry.points")
}

// nightfall ends the day at once, with so much harvested of so much due.
func (r *rig) nightfall(harvest, ration int) {
	r.Today.Harvest, r.Today.Ration, r.Length = harvest, ration, 60*Second
	r.Clock = r.Length - 1
	r.do(Command{})
}

func (r *rig) choose(choice Choice, item, bed int) {
	r.do(Command{Choice: choice, Item: uint8(item), Bed: uint8(bed)})
}

func (r *rig) morning() { r.choose(ChooseNextDay, 0, 0) }

// pinches returns how many a plant has had.
func (r *rig) pinches(p *Plant) int { return (p.Dust - 1) / r.Rules.Pinch() }
