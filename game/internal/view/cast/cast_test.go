package cast

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

const tick = 1.0 / 60

// A rehearsal is figures and a world that the test arranges by hand.
type rehearsal struct {
	Figures
	world *sim.World
	batch *draw.Batch
}

func newRehearsal() *rehearsal {
	r := &rehearsal{world: sim.New(sim.DefaultOptions(sim.ModeDusk, 1), rulebook.Default()), batch: newBatch()}
	r.world.Plants, r.world.Meteors, r.world.Events = [sim.Beds]sim.Plant{}, nil, nil
	r.world.Gardener = sim.Gardener{Facing: 1, Body: sim.Body{Pos: sim.Vec{X: sim.BedX(1), Y: sim.Px(sim.FeetY)}}}
	return r
}

func (r *rehearsal) ripen(kind *sim.Kind, bed int) *sim.Plant {
	r.world.Plants[bed] = sim.Plant{ID: sim.ID(bed + 1), Kind: kind, Bed: bed, State: sim.Ripe, Stage: 2, Stages: 2, Dust: 1}
	return &r.world.Plants[bed]
}

// play shows the events, then lets time pass.
func (r *rehearsal) play(seconds float32, events ...sim.Event) {
	r.world.Events = events
	r.Observe(r.world)
	r.world.Events = nil
	for ; seconds > tick/2; seconds -= tick {
		r.Advance(tick)
		r.Observe(r.world)
	}
}

// frame draws everything in the world.
func (r *rehearsal) frame() []draw.Sprite {
	w, b := r.world, r.batch
	b.Reset()
	r.Dress(w)
	for bed := range w.Plants {
		r.Plant(b, bed, draw.Color{})
	}
	r.Gardener(b, &w.Gardener, w.Gardener.Pos.X.Float())
	for i := range w.Meteors {
		x, y := w.Meteors[i].Pos.Float()
		r.Meteor(b, &w.Meteors[i], x, y, draw.Color{})
	}
	for i := range w.Creatures {
		x, y := w.Creatures[i].Pos.Float()
		r.Creature(b, &w.Creatures[i], x, y, draw.Color{})
	}
	return b.Sprites
}

// part returns the last sprite of the frame that shows a picture, or the zero Sprite.
func (r *rehearsal) part(p draw.Picture) draw.Sprite {
	for _, s := range slices.Backward(r.frame()) {
		if s.Picture == p {
			return s
		}
	}
	return draw.Sprite{}
}

func TestAPlantRisesFromNothingAndLeavesByDegrees(t *testing.T) {
	r := newRehearsal()
	r.ripen(rulebook.Base().Kind("heartroot"), 5)
	size := func() float32 { return r.part(art.HeartrootRoots).ScaleY }
	r.play(0, sim.Event{Type: sim.EventSprout, Bed: 5})
	if size() != 0 {
		t.Errorf("it appears at once, at size %v", size())
	}
	r.play(1)
	full := size()
	r.world.Plants[5] = sim.Plant{}
	r.play(0.33, sim.Event{Type: sim.EventHarvest, Bed: 5})
	going := size()
	if r.play(0.2); full < 0.9 || going == 0 || going > 0.6*full || size() != 0 {
		t.Errorf("its size is %v when grown, %v as it goes and %v after", full, going, size())
	}
}

func TestPlantsDoNotSwayInStep(t *testing.T) {
	r := newRehearsal()
	var angles []float32
	for bed := range sim.Beds {
		r.ripen(rulebook.Base().Kind("spitter"), bed)
	}
	r.play(1)
	for _, s := range r.frame() {
		if s.Picture == art.SpitterPod {
			angles = append(angles, s.Angle)
		}
	}
	if slices.Sort(angles); len(slices.Compact(angles)) != sim.Beds {
		t.Errorf("ten spitters lean at only these angles: %v", angles)
	}
}

func TestTheSpitterTurnsToItsMark(t *testing.T) {
	for _, side := range sides {
		r := newRehearsal()
		p := r.ripen(rulebook.Base().Kind("spitter"), 5)
		p.Target = 99
		r.world.Meteors = []sim.Meteor{{ID: 99, Kind: rulebook.Base().Kind("rock"), Body: sim.Body{Pos: p.Crown().Add(sim.Vec{X: sim.Px(int(side) * 200), Y: sim.Px(-200)})}}}
		r.play(1)
		if angle := r.part(art.SpitterMuzzle).Angle; mgl32.Abs(angle-side*math.Pi/4) > 0.25 {
			t.Errorf("with a rock at 45 degrees to side %v, the muzzle is at %v radians", side, angle)
		}
	}
}

func TestTheHerbivoreFacesItsPreyAndBitesAllTheWay(t *testing.T) {
	for _, bed := range []int{3, 4, 6, 7} {
		r := newRehearsal()
		eater, prey := r.ripen(rulebook.Base().Kind("herbivore"), 5), r.ripen(rulebook.Base().Kind("sunberry"), bed)
		eater.Target = prey.ID
		r.play(1)
		if jaw := r.part(art.HerbivoreUpperJaw); sign(jaw.ScaleX) != sign(float32(bed-5)) {
			t.Errorf("it has its back to bed %d", bed)
		}
		bite := sim.Event{Type: sim.EventEat, ID: eater.ID, Other: prey.Kind, Bed: 5, Pos: eater.Pos(), To: prey.Pos()}
		*prey = sim.Plant{}
		r.play(0.17, bite)
		if gap := mgl32.Abs(r.part(art.HerbivoreUpperJaw).X - sim.BedX(bed).Float()); gap > 45 {
			t.Errorf("its jaw stops %v short of bed %d", gap, bed)
		}
	}
}

func TestTheGardenersEyesFollowTheCursor(t *testing.T) {
	for _, way := range []mgl32.Vec2{{-1, 0}, {1, 0}, {0, -1}} {
		r := newRehearsal()
		r.Watch(vec(r.world.Gardener.Pos).Add(mgl32.Vec2{0, -90}).Add(way.Mul(400)).Elem())
		r.play(1)
		eye, pupil := r.part(art.CommonEye), r.part(art.CommonPupil)
		if shift := (mgl32.Vec2{pupil.X - eye.X, pupil.Y - eye.Y}); shift.Dot(way) < 1 {
			t.Errorf("with the cursor off to %v, the pupil is at %v", way, shift)
		}
	}
}

func TestEachOfTheGardenersMovesShowsItsOwnPart(t *testing.T) {
	for _, move := range []struct {
		name  string
		state sim.State
		event sim.Event
		part  draw.Picture
	}{
		{name: "water", state: sim.Watering, part: art.GardenerCan},
		{name: "harvest", state: sim.Harvesting, part: art.GardenerBasket},
		{name: "uproot", state: sim.Uprooting, part: art.GardenerGrit},
		{name: "flinch", event: sim.Event{Type: sim.EventImpact}, part: art.CommonEyeWince},
		{name: "cheer", event: sim.Event{Type: sim.EventBlast, Count: 3}, part: art.GardenerGrin},
	} {
		r := newRehearsal()
		r.play(0.1)
		before := r.part(move.part).ScaleY
		r.world.Gardener.State = move.state
		r.play(0.2, move.event)
		during := r.part(move.part).ScaleY
		r.world.Gardener.State = sim.Idle
		if r.play(1); before != 0 || during == 0 || r.part(move.part).ScaleY != 0 {
			t.Errorf("%s: its part's size is %v before, %v during and %v after", move.name, before, during, r.part(move.part).ScaleY)
		}
	}
}

func TestTheCanPoursOverThePlantFromAnywhereInItsBed(t *testing.T) {
	for x := 36; x < sim.Width-36; x += 31 {
		r := newRehearsal()
		g := &r.world.Gardener
		g.Pos.X, g.Prev.X, g.State = sim.Px(x), sim.Px(x), sim.Watering
		r.play(tick)
		g.Pos.X += sim.Px(20) // it brakes while it pours
		r.play(0.25)
		spoutX, spoutY := r.Spout()
		if gap := mgl32.Abs(spoutX - sim.BedX(x/sim.BedWidth).Float()); gap > 16 || spoutY > sim.RootY-20 {
			t.Errorf("from x=%d the spout is %v to one side, at y=%v", x, gap, spoutY)
		}
		if head := r.part(art.GardenerHead).X; head < 40 || head > sim.Width-40 {
			t.Errorf("from x=%d it steps out of view, to %v", x, head)
		}
	}
}

func TestAnIdleGardenerUncoversThePlantButKeepsToItsBed(t *testing.T) {
	r := newRehearsal()
	r.world.Gardener.Since = sim.Second
	away := func() float32 { return mgl32.Abs(r.part(art.GardenerBody).X - sim.BedX(1).Float()) }
	if r.play(1); away() > 2 {
		t.Errorf("it steps %v from an empty bed", away())
	}
	r.ripen(rulebook.Base().Kind("sunberry"), 1)
	if r.play(1); away() < 40 || away() >= sim.BedWidth/2 {
		t.Errorf("it stands %v from the plant", away())
	}
	r.world.Gardener.Prev, r.world.Gardener.State = r.world.Gardener.Pos, sim.Watering
	r.play(0.35)
	r.world.Gardener.State = sim.Idle
	if r.play(1); away() < 40 || away() >= sim.BedWidth/2 {
		t.Errorf("after watering it stands %v from the plant", away())
	}
}

func TestMeteorsStandStillWhenTheGameIsOver(t *testing.T) {
	r := newRehearsal()
	r.world.Meteors = []sim.Meteor{{ID: 7, Kind: rulebook.Base().Kind("ice-comet")}}
	turn := func() float32 {
		before := r.part(art.IceCometCrystal).Angle
		r.play(0.5)
		return r.part(art.IceCometCrystal).Angle - before
	}
	inPlay := turn()
	r.world.Phase = sim.PhaseOver
	if after := turn(); inPlay == 0 || after != 0 {
		t.Errorf("it turns by %v in play and %v after", inPlay, after)
	}
}

func TestEveryExhibitDrawsFiniteSpritesWithoutAllocating(t *testing.T) {
	for k := range rulebook.Base().Kinds() {
		options := sim.DefaultOptions(sim.ModeExhibit, 1)
		options.Exhibit = k
		r := &rehearsal{world: sim.New(options, rulebook.Default()), batch: newBatch()}
		player, err := bot.New("novice", 1)
		if err != nil {
			t.Fatal(err)
		}
		show := func() {
			r.Observe(r.world)
			r.Advance(tick)
			r.frame()
			Portrait(r.batch, k, 0, 0, 100, r.world.Clock.Seconds())
		}
		for range 12 * sim.Second {
			r.world.Step(player.Command(r.world))
			show()
			for _, s := range r.batch.Sprites {
				if sum := float64(s.X + s.Y + s.ScaleX + s.ScaleY + s.Angle); math.IsNaN(sum) || math.IsInf(sum, 0) {
					t.Fatalf("%v, tick %d: %+v", k, r.world.Tick, s)
				}
			}
		}
		if allocations := testing.AllocsPerRun(10, show); allocations != 0 {
			t.Errorf("%v: a frame allocates %v times", k, allocations)
		}
	}
}

// BenchmarkFullGarden draws the gardener and ten ripe plants of different kinds, wild and at the last level.
func BenchmarkFullGarden(b *testing.B) {
	kinds := slices.DeleteFunc(slices.Collect(rulebook.Base().Kinds()), func(k *sim.Kind) bool { return !keepable(k) })
	for _, level := range []int{0, sim.MaxLevel} {
		b.Run(fmt.Sprint("level ", level), func(b *testing.B) {
			r := newRehearsal()
			for bed := range sim.Beds {
				r.ripen(kinds[bed], bed).Level = level
			}
			for b.Loop() {
				r.play(tick)
				r.frame()
			}
			b.ReportMetric(float64(len(r.batch.Sprites)), "sprites")
		})
	}
}

func TestEveryGardenerIsDrawnInItsOwnBodyAndPoursOverThePlant(t *testing.T) {
	for _, who := range rulebook.Base().Gardeners() {
		body := look.Of(who.String(), look.Gardener).Body
		r := newRehearsal()
		r.world.Options.Gardener = who.Name
		if r.part(body.Head.Picture()).ScaleY == 0 {
			t.Errorf("%v is not in its own body before the first tick", who)
		}
		r.world.Gardener.Prev, r.world.Gardener.State = r.world.Gardener.Pos, sim.Watering
		r.play(0.25)
		if x, _ := r.Spout(); mgl32.Abs(x-sim.BedX(1).Float()) > 16 {
			t.Errorf("%v pours at x=%v", who, x)
		}
	}
}

func TestAMelonIsDrawnAsSwollenAsItIs(t *testing.T) {
	size := func(charge sim.Ticks) float32 {
		r := newRehearsal()
		r.ripen(rulebook.Base().Kind("moonmelon"), 5).Charge = int(charge)
		return r.part(art.MoonmelonMelon).ScaleX
	}
	if fresh, full := size(0), size(sim.Ticks(rulebook.Default().Value(&rulebook.Base().Kind("moonmelon").Thing, "full"))); full < 1.5*fresh {
		t.Errorf("its size goes from %v to %v", fresh, full)
	}
}
