package view

import (
	"fmt"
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

// holding returns a season's scene with these cards and no others, and a ration of 10,000.
func holding(t *testing.T, names ...string) *scene {
	t.Helper()
	return holdingIn(t, sim.LatestEdition, names...)
}

func holdingIn(t *testing.T, edition sim.Edition, names ...string) *scene {
	t.Helper()
	s := newSceneIn(edition, sim.ModeSeason)
	s.Hand, s.Today.Ration, s.Phase = sim.Hand{}, 10_000, sim.PhaseShop
	for _, name := range names {
		s.Fruit, s.Market.Offers[3] = 100, sim.Offer{Card: s.Rules.Card(name)}
		s.Step(sim.Command{Choice: sim.ChooseBuy, Item: 3})
	}
	if s.Phase = sim.PhasePlaying; len(s.Hand.All()) != len(names) {
		t.Fatalf("only %v could be bought", s.Hand.All())
	}
	return s
}

func (s *scene) mustRead(t *testing.T, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if !s.reads(line) {
			t.Errorf("%q is not shown", line)
		}
	}
}

func TestAHarvestCountsUpThroughItsCausesAndEachClimbsTheScale(t *testing.T) {
	s := holdingIn(t, 2, "storm-chaser", "unscathed")
	s.Today.Ration = 10 // so that it is met between the cards' events and the harvest's
	bed := sim.BedAt(s.Gardener.Pos.X)
	p := s.plant(bed, rulebook.Base().Kind("sunberry"), sim.Ripe)
	p.Dust = 3
	base, worth := s.Appraise(p).Points, s.Worth(p)
	first := 3 * base * s.Factor(&s.Hand.All()[0]) / 100
	s.happen()
	s.play(sim.Command{Press: true})
	points := func(n int) string { return string(paint.Line(nil).Signed(n)) }
	for _, lines := range [][]string{
		{points(base)}, {points(3 * base), "Stardust ×3"},
		{points(first), "Storm Chaser" + points(first-3*base)}, {points(worth), "Unscathed" + points(worth-first)},
	} {
		s.wait(0.1)
		s.mustRead(t, lines...)
		s.wait(0.15)
	}
	if steps := s.steps(audio.CardAct); !slices.Equal(steps, []int{0, 1, 2}) {
		t.Errorf("the causes sound at steps %v", steps)
	}
	s.wait(3)
	s.mustRead(t, "Fed! "+points(worth)[1:]+" / 10")
}

func TestACardThatActsAllTheTimeIsHeardOnce(t *testing.T) {
	s := holding(t, "hothouse")
	handOf := func(s *scene) []draw.Sprite { s.draw(); return slices.Clone(s.list.Interface.Sprites) }
	s.wait(1)
	unlit := handOf(s)
	for range 5 {
		s.happen(sim.Event{Type: sim.EventCard, Card: rulebook.Base().Card("hothouse")})
		if slices.Equal(handOf(s), unlit) {
			t.Error("it does not light up")
		}
		s.wait(1)
	}
	if heard := len(s.steps(audio.CardAct)); heard != 1 {
		t.Errorf("it is heard %d times", heard)
	}
}

func TestLateInTheDayTheCitySaysWhatAShortfallWouldCost(t *testing.T) {
	for _, edition := range []sim.Edition{2, sim.LatestEdition} {
		s := holdingIn(t, edition)
		s.Today.Harvest = 6000
		s.mustRead(t, "Ration 6,000 / 10,000", "City 100")
		s.Clock = s.Length * 3 / 4
		cost := fmt.Sprintf("%d districts empty if unfed", s.AtRisk())
		if edition == 2 {
			cost = fmt.Sprintf("-%d if unfed", s.Shortfall())
		}
		s.mustRead(t, cost)
		s.City.Health = s.Shortfall()
		s.mustRead(t, "The city would starve")
	}
}

func TestTheRationIsCheeredWhenTheFruitThatMetItLands(t *testing.T) {
	s := holding(t)
	s.happen()
	s.Today.Harvest, s.Score = 12_000, 12_000
	s.happen(sim.Event{Type: sim.EventRationMet}, sim.Event{Type: sim.EventHarvest, Kind: rulebook.Base().Kind("sunberry"), Amount: 12_000, Count: 1})
	if s.wait(0.3); s.heard(audio.RationMet) {
		t.Error("the cheer comes before the fruit")
	}
	if s.wait(1.6); !s.heard(audio.RationMet) {
		t.Error("the cheer never comes")
	}
	s.mustRead(t, "The city is fed!")
}

func TestHungerAndALossSayWhy(t *testing.T) {
	for _, edition := range []sim.Edition{2, sim.LatestEdition} {
		for health, title := range map[int]string{100: "The city goes hungry", 5: "The city has starved"} {
			s := holdingIn(t, edition)
			s.Clock, s.Today.Harvest = s.Length-1, 6000
			s.City.Health, s.City.Districts[0].Damage = health, 100-health
			why := fmt.Sprintf("4,000 short of the ration: %d districts are empty for good", s.AtRisk())
			if health < s.Shortfall() {
				why = "The city needed 10,000, and you harvested 6,000"
			} else if edition == 2 {
				why = fmt.Sprintf("4,000 short of the ration: %d health lost", s.Shortfall())
			}
			s.play(sim.Command{})
			s.wait(2)
			if s.mustRead(t, title, why); !s.heard(audio.RationMissed) || s.heard(audio.DayWon) {
				t.Errorf("%q sounds like a good day", title)
			}
		}
	}
}

func TestEachBossIsAnnouncedAndItsBarSaysWhetherItIsOpen(t *testing.T) {
	for kind := range rulebook.Base().Kinds() {
		if !kind.Boss() {
			continue
		}
		s, title := holding(t), kind.Text().Title
		s.Forecast.Boss = kind
		s.happen(sim.Event{Type: sim.EventDayStart})
		s.Spawn(kind)
		s.wait(1)
		stake := "Beat it by nightfall, or it strikes the city."
		if kind.Traits().Tier == sim.TierFinale {
			stake = "Beat it by nightfall, or the season is lost."
		}
		s.mustRead(t, "Day 1: "+title, kind.Text().Tactics+stake)
		open := len(s.all(art.IconLock))
		s.mustRead(t, "Hit it now!")
		s.Boss().Shield = sim.Second
		if s.happen(sim.Event{Type: sim.EventGlance, Kind: kind}); open > 0 || len(s.all(art.IconLock)) != 1 {
			t.Errorf("%v is not locked just while it is shielded", kind)
		}
		s.mustRead(t, "Wait for its shield to drop")
		for range 8 * sim.Second {
			if s.play(sim.Command{}); s.Boss().Shut {
				s.mustRead(t, kind.Text().Shut)
				break
			}
		}
	}
}

func TestTheLowLinePromisesNoStardustThatTheGardenerCannotEarn(t *testing.T) {
	for gardener, promised := range map[string]bool{"pip": true, "ember": false} {
		options := sim.DefaultOptions(sim.ModeSeason, 1)
		options.Gardener, options.Opening = gardener, 1 // a packet without Daredevil
		s := sceneOf(options)
		s.view.Novice = true
		if s.wait(1); s.reads("Pop below the starry line for stardust") != promised {
			t.Errorf("for %s, the promise is not %v", gardener, promised)
		}
	}
}

func TestTheLowLineAndPinchesAreShownOnlyWhereTheyCount(t *testing.T) {
	for edition, shown := range map[sim.Edition]bool{1: false, 2: true} {
		s := newScene(sim.ModeDusk)
		s.Rules = rulebook.Of(edition)
		if stars := s.near(art.MarkStar, vec{640, rulebook.Of(2).Stardust.Low.Float()}, 1); (len(stars) > 0) != shown {
			t.Errorf("edition %d has %d stars on the line", edition, len(stars))
		}
	}
	s := newScene(sim.ModeDusk)
	s.Score = 77
	s.plant(3, rulebook.Base().Kind("sunberry"), sim.Ripe)
	s.rock(450, 200)
	s.pointer = Pointer{X: 450, Y: 200, Active: true}
	if len(s.all(art.LightColumn)) > 0 {
		t.Error("a high lone meteor promises stardust")
	}
	s.rock(520, 200)
	s.rock(380, 200)
	pinches := s.Foresee(&s.Meteors[0], s.Meteors[0].Pos).Pinches
	s.mustRead(t, fmt.Sprintf("Chain of 3 +%d stardust", pinches), fmt.Sprint("×", 1+pinches*s.Rules.Pinch()))
}

func TestAGuardsReachIsDrawnWhenAskedForOrAboutToAct(t *testing.T) {
	for _, kind := range []*sim.Kind{rulebook.Base().Kind("spitter"), rulebook.Base().Kind("parasol")} {
		s := newScene(sim.ModeDusk)
		p := s.plant(4, kind, sim.Ripe)
		shown := func() bool {
			s.draw()
			s.wait(0.5)
			return len(s.find(func(sprite draw.Sprite) bool {
				return sprite.Picture == draw.Stroke && sprite.Color == cast.Accent(kind).Mix(paint.Cream, 0.2)
			})) > 0
		}
		idle := shown()
		s.pointAtBed(4)
		asked := shown()
		s.pointer = Pointer{}
		for y := 200; y < sim.ImpactY; y += 40 {
			s.rock(576, y)
		}
		near := shown()
		p.Rest = sim.Second
		if resting := shown(); idle || !asked || !near || resting {
			t.Errorf("%v: shown idle %v, when asked %v, under a meteor %v, resting %v", kind, idle, asked, near, resting)
		}
	}
}

func TestAMissSaysWhatItCostAndAHurriedLockWhyItWasOne(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.play(sim.Command{Click: true, X: 300, Y: 300})
	s.mustRead(t, "Miss: no blast, no stardust")

	s = newScene(sim.ModeDusk)
	first, second := s.rock(300, 200).ID, s.rock(900, 200).ID
	s.play(sim.Command{Lock: first})
	s.pointer = Pointer{X: 900, Y: 200, Active: true, Reticle: true}
	if len(s.near(draw.Stroke, vec{900, 154}, 30)) == 0 {
		t.Error("the reload is not shown")
	}
	s.play(sim.Command{Lock: second})
	s.mustRead(t, "Too soon: no blast, no stardust")
}

func TestQueuedErrandsAreNumbered(t *testing.T) {
	s := newScene(sim.ModeDusk)
	for _, x := range []int16{64, 1200, 320} {
		s.play(sim.Command{Click: true, X: x, Y: 650})
	}
	for bed, want := range map[int]rune{0: '1', 9: '2', 2: '3'} {
		if len(s.find(func(sprite draw.Sprite) bool {
			r, _ := letter(sprite)
			return r == want && pivot(sprite).Sub(geom.Root(bed)).Len() < sim.BedWidth/2
		})) == 0 {
			t.Errorf("bed %d is not marked %c", bed, want)
		}
	}
}

func TestMedalsAreMarksToPass(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.view.MedalScores = [3]int{1000, 2000, 3000}
	s.happen()
	s.Score = 1500
	if s.wait(2); !s.reads("Silver at 2,000") || len(s.steps(audio.RationMet)) != 1 {
		t.Error("bronze was not passed once")
	}
}

func TestAMeteorIsOnlyASparkUntilItHasPassedTheTopRow(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.view.MeteorsOnTop = true
	size := func(y int) (widest float32, raised bool) {
		s.Meteors, s.pointer = nil, Pointer{X: 640, Y: float32(y), Active: true}
		s.rock(640, y)
		for _, piece := range s.find(tinted) {
			widest = max(widest, piece.ScaleX)
		}
		return widest, slices.ContainsFunc(s.list.Interface.Sprites, tinted)
	}
	full, raised := size(sim.SkyTop + 30)
	if later, _ := size(300); full != later || !raised {
		t.Errorf("beneath the row its scale is %v of %v, and it is raised: %v", full, later, raised)
	}
	if spark, raised := size(geom.HUDLine); spark == 0 || spark > full/5 || raised {
		t.Errorf("in the row its scale is %v of %v, and it is raised: %v", spark, full, raised)
	}
}

func TestASignSaysInWordsWhatItsPicturesCannot(t *testing.T) {
	s := newScene(sim.ModeSeason)
	gourd := s.plant(1, rulebook.Base().Kind("thundergourd"), sim.Ripe)
	s.happen()
	if s.wait(0.5); len(s.all(art.MarkBasket)) > 0 {
		t.Error("an empty gourd asks to be picked")
	}
	gourd.Charge = 2
	s.happen()
	s.pointAtBed(1)
	if s.wait(0.5); !s.reads("Charge 2/6") || len(s.all(art.MarkBasket)) != 1 {
		t.Error("a charged gourd has no pin, or does not say its charge")
	}
	for thief, note := range map[string]string{"seeker": "Beware: Seeker", "reaver": "Bait"} {
		s.Meteors = nil
		m := s.rock(200, 200)
		m.Kind, m.State, m.Bed = rulebook.Base().Kind(thief), sim.Hunting, 1
		s.happen()
		if s.wait(0.5); !s.reads(note) || (len(s.all(art.MarkBasket)) == 0) != (note == "Bait") {
			t.Errorf("%q is not said, or the pin is wrong for it", note)
		}
	}
}

func TestAWastedShotSaysWhyAndPromisesNothing(t *testing.T) {
	for why, arrange := range map[string]func(*scene){
		"no plant":   func(*scene) {},
		"on a weed":  func(s *scene) { s.plant(3, rulebook.Base().Kind("weed"), sim.Growing) },
		"on a guard": func(s *scene) { s.plant(3, rulebook.Base().Kind("spitter"), sim.Ripe).Level = 1 },
		"crop full":  func(s *scene) { p := s.plant(3, rulebook.Base().Kind("sunberry"), sim.Ripe); p.Dust = s.MostDust(p) },
	} {
		s := newScene(sim.ModeDusk)
		arrange(s)
		s.rock(450, 400)
		s.pointer = Pointer{X: 450, Y: 400, Active: true}
		if !s.reads("Stardust wasted: "+why) || s.reads("+1 stardust") {
			t.Errorf("%q is not said, or a pinch is promised", why)
		}
	}
}

func TestTheLowLineIsNamedForANoviceAlone(t *testing.T) {
	s := newScene(sim.ModeDusk)
	for _, novice := range []bool{true, false} {
		if s.view.Novice = novice; s.reads("Pop below the starry line for stardust") != novice {
			t.Errorf("named is not %v", novice)
		}
	}
}

func TestAWildGuardHasNoSignUntilItFadesAndSaysWhatAHarvestWouldCost(t *testing.T) {
	s := newScene(sim.ModeDusk)
	p := s.plant(2, rulebook.Base().Kind("parasol"), sim.Ripe)
	if s.wait(0.4); len(s.all(art.MarkBasket)) > 0 || s.reads("Guards until harvest") {
		t.Error("a guard at work asks to be picked")
	}
	s.pointAtBed(2)
	s.mustRead(t, "Guards until harvest")
	p.Spent = p.Span * 9 / 10
	if s.wait(0.4); len(s.all(art.MarkBasket)) != 1 {
		t.Error("it wilts with no warning")
	}
}

func TestLargeScoresAreShortAndFactorsRound(t *testing.T) {
	s := holding(t)
	s.Score, s.Today.Harvest, s.Today.Ration = 12_345_678, 250_000, 3_400_000_000
	s.mustRead(t, "12.3M", "Ration 250k / 3.40B")
	for percent, want := range map[int]string{0: "×0", 100: "×1", 145: "×1.45", 1234: "×12.3", 25_050: "×250"} {
		if got := string(paint.Line(nil).Times(percent)); got != want {
			t.Errorf("%d%% is written %s", percent, got)
		}
	}
}
