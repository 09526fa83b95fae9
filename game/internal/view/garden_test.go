package view

import (
	"slices"
	"testing"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

func TestThirstyPlantShowsAnIndicatorWithItsTimeLeft(t *testing.T) {
	s := newScene(sim.ModeGarden)
	p := s.plant(2, rulebook.Base().Kind("sunberry"), sim.Thirsty)
	s.wait(0.3)
	over := geom.Above(geom.Root(2), 100)
	full := len(s.near(art.MarkArc, over, 60))
	p.Spent = p.Span / 2
	if half := len(s.near(art.MarkArc, over, 60)); len(s.near(art.MarkDrop, over, 60)) != 1 || full != paint.DialArcs || half != paint.DialArcs/2 {
		t.Errorf("the dial has %d arcs when full and %d at half, or its drop is missing", full, half)
	}
	p.State = sim.Growing
	if s.wait(0.3); len(s.all(art.MarkDrop)) > 0 {
		t.Error("a watered plant still asks for water")
	}
}

func TestEachChoreHasAPinOfItsOwn(t *testing.T) {
	s := newScene(sim.ModeGarden)
	s.plant(1, rulebook.Base().Kind("sunberry"), sim.Ripe)
	s.plant(3, rulebook.Base().Kind("sunberry"), sim.Growing)
	s.plant(7, rulebook.Base().Kind("weed"), sim.Growing)
	s.plant(9, rulebook.Base().Kind("weed"), sim.Wilted)
	s.wait(0.3)
	ripe, pull := s.all(art.MarkRipe), s.all(art.MarkPull)
	if len(ripe) != 1 || ripe[0].X != geom.Root(1).X() || len(pull) != 1 || pull[0].X != geom.Root(7).X() {
		t.Errorf("pins to harvest: %v; pins to uproot: %v", ripe, pull)
	}
}

func (s *scene) glows(bed int) bool {
	return len(s.find(func(sprite draw.Sprite) bool {
		return sprite.Tint == paint.Gold && pivot(sprite).Sub(geom.Root(bed)).Len() < sim.BedWidth/2
	})) > 0
}

func TestPlantGlowsAsSoonAsItRipensBesideTheGardener(t *testing.T) {
	s := newScene(sim.ModeGarden)
	s.Gardener.Pos.X, s.Gardener.Prev.X = sim.BedX(4), sim.BedX(4)
	p := s.plant(4, rulebook.Base().Kind("sunberry"), sim.Growing)
	p.Stage, p.Spent = 1, p.Span-10
	s.plant(8, rulebook.Base().Kind("sunberry"), sim.Ripe)
	for range 20 {
		s.play(sim.Command{})
		if s.glows(4) != (p.State == sim.Ripe) || s.glows(8) {
			t.Fatalf("the %v plant within reach glows: %v; the one far off: %v", p.State, s.glows(4), s.glows(8))
		}
	}
	if p.State != sim.Ripe {
		t.Fatal("the plant never ripened")
	}
}

func TestWateringShowsParticles(t *testing.T) {
	s := newScene(sim.ModeGarden)
	s.Gardener.Pos.X, s.Gardener.Prev.X = sim.BedX(4), sim.BedX(4)
	s.plant(4, rulebook.Base().Kind("sunberry"), sim.Thirsty)
	for range 24 {
		s.play(sim.Command{Hold: true})
		s.draw()
	}
	drops := s.particles(art.BitDrop)
	if len(drops) < 20 || !s.heard(audio.Water) {
		t.Errorf("%d drops; heard: %v", len(drops), s.heard(audio.Water))
	}
	for _, drop := range drops {
		if at := (vec{drop.X, drop.Y}); at.Sub(geom.Root(4)).Len() > sim.BedWidth {
			t.Fatalf("a drop starts at %v", at)
		}
	}
}

// scoreCorner is about where the score is shown.
var scoreCorner = vec{42, 40}

func TestHarvestShowsItsPointsAndItsFruitFliesToTheScore(t *testing.T) {
	s := newScene(sim.ModeGarden)
	s.happen()
	s.Score = 300
	s.happen(sim.Event{Type: sim.EventHarvest, Kind: rulebook.Base().Kind("sunberry"), Pos: spot(832, sim.RootY), Bed: 6, Amount: 300, Count: 3})
	fruit := cast.Fruit(rulebook.Base().Kind("sunberry"))
	if s.wait(0.25); !s.reads("+300") || !s.reads("0") || len(s.near(fruit, geom.Root(6), 350)) != 3 {
		t.Error("the points, or a fruit for each multiple, are missing, or the score ran ahead of them")
	}
	if s.wait(0.49); len(s.near(fruit, scoreCorner, 150)) == 0 {
		t.Error("no fruit nears the score")
	}
	if s.wait(1.2); !s.reads("300") || len(s.near(fruit, scoreCorner, 400)) > 0 || !s.heard(audio.Points) {
		t.Error("the fruit was never counted")
	}
}

func TestStardustIsSeenToFallAndThenToFeedOrFizzle(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.Dust = append(s.Dust, sim.Dust{Body: sim.Body{Pos: spot(320, 300), Prev: spot(320, 292), Vel: spot(0, 8)}, ID: 1, Bed: 2})
	if len(s.near(art.BitStar, vec{320, 300}, 1)) != 1 {
		t.Error("falling dust is not drawn")
	}
	s.Dust = nil
	s.plant(2, rulebook.Base().Kind("sunberry"), sim.Ripe).Dust = 4
	if s.happen(sim.Event{Type: sim.EventDustFeed, Kind: rulebook.Base().Kind("sunberry"), Bed: 2, Count: 4}); !s.reads("×4") || len(s.particles(art.BitStar)) == 0 {
		t.Error("a fed plant shows no sparkle, or no multiple")
	}
	if s.happen(sim.Event{Type: sim.EventDustWaste, Pos: spot(700, sim.RootY), Bed: 5}); len(s.particles(art.BitPuff)) == 0 {
		t.Error("wasted dust does not fizzle")
	}
}

func TestWeedIsSeenToChokeItsNeighbours(t *testing.T) {
	s := newScene(sim.ModeGarden)
	s.plant(0, rulebook.Base().Kind("sunberry"), sim.Growing).Choked = true
	s.plant(1, rulebook.Base().Kind("weed"), sim.Growing)
	s.wait(1)
	if creepers := s.near(art.MarkCreeper, geom.Root(1), 1); len(creepers) != 1 || creepers[0].ScaleX > 0 || len(s.particles(art.BitHook)) == 0 {
		t.Errorf("want spores, and one creeper that runs to the left: %+v", creepers)
	}
	s.Plants[1], s.Plants[0].Choked = sim.Plant{}, false
	if s.wait(1); len(s.all(art.MarkCreeper)) > 0 {
		t.Error("the creeper outlasts its weed")
	}
}

func TestFeedingParticlesReachTheHerbivoreFromAnyDistance(t *testing.T) {
	for _, distance := range []int{0, 1, -sim.BedWidth, 2 * sim.BedWidth} {
		s := newScene(sim.ModeGarden)
		s.happen(sim.Event{Type: sim.EventEat, Kind: rulebook.Base().Kind("herbivore"), Bed: 4, Pos: spot(576, sim.RootY), To: spot(576+distance, sim.RootY)})
		leaves := s.particles(art.BitLeaf)
		if len(leaves) < 10 {
			t.Errorf("%d leaves at distance %d", len(leaves), distance)
		}
		for _, p := range leaves {
			end := vec{p.X + p.VX*p.Life, p.Y + p.VY*p.Life + p.Gravity*p.Life*p.Life/2}
			if arrives, moves := end.Sub(geom.Above(geom.Root(4), 95)).Len() < 15, (vec{p.VX, p.VY}).Len() > 50; !arrives || !moves {
				t.Fatalf("at distance %d a leaf leaves at %v, %v and ends at %v", distance, p.VX, p.VY, end)
			}
		}
	}
}

func TestBoostersChargeShowsOnTheGardener(t *testing.T) {
	s := newScene(sim.ModeGarden)
	for _, s.Gardener.Boosted = range []bool{false, true} {
		if bolts := s.near(art.MarkBolt, geom.Point(s.Gardener.Pos), 120); (len(bolts) > 0) != s.Gardener.Boosted {
			t.Errorf("%d bolts when boosted is %v", len(bolts), s.Gardener.Boosted)
		}
	}
}

func TestThievesWarnOfThePlantTheyAreAfter(t *testing.T) {
	for kind, trace := range map[*sim.Kind]draw.Picture{rulebook.Base().Kind("ufo"): art.LightBeam, rulebook.Base().Kind("burrower"): art.BitClod} {
		s := newScene(sim.ModeDusk)
		s.plant(5, rulebook.Base().Kind("sunberry"), sim.Ripe)
		body := sim.Body{Pos: spot(600, 300), Prev: spot(599, 300)}
		s.Creatures = append(s.Creatures, sim.Creature{Body: body, ID: 1, Kind: kind, State: sim.Feeding, Bed: 5, Since: 30, Span: 90})
		if s.wait(0.4); len(s.near(art.MarkFright, geom.Above(geom.Root(5), 190), 70)) != 1 || len(s.near(trace, vec{600, 300}, 10)) == 0 {
			t.Errorf("%v: the warning, or its beam or furrow, is missing", kind)
		}
	}
}

func TestSignsAreLeftOutOfABackdropAndAfterTheEnd(t *testing.T) {
	for name, hide := range map[string]func(*scene){
		"backdrop": func(s *scene) { s.view.NoSigns = true },
		"over":     func(s *scene) { s.Phase = sim.PhaseOver },
	} {
		s := newScene(sim.ModeGarden)
		s.plant(2, rulebook.Base().Kind("sunberry"), sim.Thirsty).Dust = 2
		s.Gardener.Reach = 2
		s.draw()
		signs := func() [3]bool {
			s.wait(0.4)
			return [3]bool{len(s.all(art.MarkBubble)) > 0, s.reads("×2"), s.glows(2)}
		}
		before := signs()
		hide(s)
		if after := signs(); before != [3]bool{true, true, true} || after != [3]bool{} {
			t.Errorf("%s: bubble, tag and glow go from %v to %v", name, before, after)
		}
	}
}

func TestABossShowsItsHoldOnTheGardenOnlyWhileItHasOne(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.Meteors = []sim.Meteor{{ID: 90, Kind: rulebook.Base().Kind("briar"), State: sim.Orbiting, Bed: sim.NoBed, Health: 3, MaxHealth: 3, Body: sim.Body{Pos: spot(900, 200), Prev: spot(900, 200)}}}
	s.plant(1, rulebook.Base().Kind("weed"), sim.Ripe)
	thorns := func(charge int) int {
		s.Plants[1].Charge, s.Plants[1].Age = charge, sim.Second
		s.wait(0.1)
		return len(s.near(art.BriarThorn, geom.Root(1), 220))
	}
	if wild, own := thorns(0), thorns(1); wild > 0 || own == 0 {
		t.Errorf("%d thorns lead to a wild weed, and %d to the briar's own", wild, own)
	}
}

func TestAKeptBedCountsItsLevelInStarsWhenAsked(t *testing.T) {
	s := newScene(sim.ModeDusk)
	for level := 1; level <= sim.MaxLevel; level++ {
		s.Beds[level] = sim.Bed{Kind: rulebook.Base().Kind("dewcap"), Level: level}
	}
	for bed := range sim.MaxLevel + 1 {
		s.pointAtBed(bed)
		if s.wait(0.3); len(s.all(art.PlanterStar)) != bed {
			t.Errorf("a bed of level %d has %d stars", bed, len(s.all(art.PlanterStar)))
		}
	}
}

func TestAMultipleShowsWhenItChangesOrIsAskedForAndThePlantSwellsWithIt(t *testing.T) {
	s := newScene(sim.ModeDusk)
	p := s.plant(2, rulebook.Base().Kind("sunberry"), sim.Ripe)
	s.wait(1)
	plain := s.all(art.SunberryLeaf)[0].ScaleY
	p.Dust = 7
	s.happen(sim.Event{Type: sim.EventDustFeed, Kind: p.Kind, Bed: 2, Count: 7})
	s.mustRead(t, "×7")
	s.wait(1.2)
	s.draw()
	if s.wait(1); s.reads("×7") || s.all(art.SunberryLeaf)[0].ScaleY < 1.05*plain {
		t.Error("its multiple stays on show, or it has not swollen")
	}
	s.pointAtBed(2)
	s.mustRead(t, "×7")
}

func TestTheGardenerHasAnEdgeThatNoPlantHas(t *testing.T) {
	s := newScene(sim.ModeDusk)
	for bed := range sim.Beds {
		s.plant(bed, rulebook.Base().Kind("sunberry"), sim.Ripe)
	}
	s.Gardener.Reach = sim.BedAt(s.Gardener.Pos.X)
	s.wait(0.5)
	edge := s.find(func(sprite draw.Sprite) bool { return sprite.Tint == draw.White && sprite.Color == draw.White })
	if len(edge) == 0 || slices.ContainsFunc(edge, func(s draw.Sprite) bool { return s.Picture == art.SunberryLeaf }) {
		t.Errorf("%d sprites make the white edge, or a plant has one too", len(edge))
	}
}
