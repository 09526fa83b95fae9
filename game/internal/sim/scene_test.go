package sim_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/rulebook"
	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

func TestTheTutorialTeachesEachLessonInOrderWellInsideThreeMinutes(t *testing.T) {
	for _, r := range []*rig{live(t, ModeTutorial, 1), second(t, ModeTutorial)} {
		player, _ := bot.New("novice", 1)
		player.Play(r.World, r.do)
		for i, e := range r.events(EventLesson) {
			equal(t, "step", e.Count, i+1)
		}
		must(t, r.Tutorial.Lesson == LessonDone && r.Tutorial.Step == r.Steps() && r.Phase == PhaseOver && !r.Fallen, "it is finished")
		must(t, Ticks(r.Tick) < 90*Second, "it takes a slow bot half of three minutes at most, not %v s", Ticks(r.Tick).Seconds())
	}
}

func TestTheTutorialShowsEachRuleAtWork(t *testing.T) {
	r := second(t, ModeTutorial)
	player, _ := bot.New("novice", 1)
	shown := map[Lesson]func(Event) bool{
		LessonWilt:   func(e Event) bool { return e.Type == EventWilt },
		LessonCash:   func(e Event) bool { return e.Type == EventHarvest && e.Count > 1 },
		LessonChain:  func(e Event) bool { return e.Type == EventDustFeed },
		LessonGuard:  func(e Event) bool { return e.Type == EventPop && e.Count == 0 && r.Posted(&r.Plants[3]) },
		LessonRation: func(e Event) bool { return e.Type == EventRationMet },
		LessonMend:   func(e Event) bool { return e.Type == EventRepair },
	}
	player.Play(r.World, func(cmd Command) {
		lesson := r.Tutorial.Lesson
		if r.Step(cmd); shown[lesson] != nil && slices.ContainsFunc(r.Events, shown[lesson]) {
			delete(shown, lesson)
		}
	})
	for lesson := range shown {
		t.Errorf("the lesson %q is passed without its point being seen", lesson)
	}
	must(t, r.Tally.LowPops > 0, "a low pop was made")
}

func TestAHighPopDoesNotPassTheLessonOfTheLowLine(t *testing.T) {
	r := second(t, ModeTutorial)
	player, _ := bot.New("novice", 1)
	for r.Tutorial.Lesson != LessonLow {
		r.do(player.Command(r.World))
	}
	popped := r.Tally.Popped
	for range 10 * Second {
		r.do(Command{Lock: r.Urgent()})
	}
	must(t, r.Tally.Popped > popped && r.Tutorial.Lesson == LessonLow && !r.Tutorial.Passed, "it waits for a low one")
}

func TestNoActionsInAnyOrderLeaveTheTutorialStuck(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		options := drawOptions(t, ModeTutorial)
		w := New(options, rulebook.Of(rapid.SampledFrom([]Edition{2, LatestEdition}).Draw(t, "edition")))
		player, _ := bot.New("novice", options.Seed)
		monkey := NewRand(options.Seed, 99)
		// Spells of sense and of nonsense take turns, so that every lesson gets its share of nonsense.
		for _, spell := range rapid.SliceOfN(rapid.IntRange(0, 900), 0, 12).Draw(t, "spells") {
			mash(w, &monkey, spell, func(cmd Command) { w.Step(cmd) })
			for range spell / 2 {
				w.Step(player.Command(w))
			}
		}
		for left := bot.TimeLimit(ModeTutorial); left > 0 && w.Phase != PhaseOver; left-- {
			w.Step(player.Command(w))
		}
		if w.Tutorial.Lesson != LessonDone && !w.Attempt.Passed || w.Fallen {
			t.Fatalf("stuck at %+v, or in %v at %+v", w.Tutorial, w.Level(), w.Attempt)
		}
	})
}

func TestTheSpitterOfTheTutorialCannotBePickedBeforeItHasShot(t *testing.T) {
	r := live(t, ModeTutorial, 1)
	player, _ := bot.New("novice", 1)
	for r.Tutorial.Lesson < LessonDefend {
		r.do(player.Command(r.World))
	}
	for i := 0; !r.Tutorial.Passed && i < 20*int(Second); i++ {
		r.click(r.Tutorial.Focus.X.Int(), 600)
	}
	must(t, r.Tutorial.Passed, "a player who keeps clicking on it passes")
}

func TestTheSunberryOfTheStardustLessonCannotBePicked(t *testing.T) {
	r := live(t, ModeTutorial, 1)
	player, _ := bot.New("novice", 1)
	for r.Tutorial.Lesson < LessonDust {
		r.do(player.Command(r.World))
	}
	harvested := r.Tally.Harvested
	for bed := range Beds {
		r.tend(bed)
	}
	equal(t, "harvested", r.Tally.Harvested, harvested)
}

func exhibit(t *testing.T, kind *Kind) *rig {
	return started(t, rulebook.Default(), ModeExhibit, func(o *Options) { o.Exhibit = kind })
}

func TestEveryExhibitKeepsShowingItsKindClearOfThePanel(t *testing.T) {
	for kind := range base.Kinds() {
		r, shown := exhibit(t, kind), 0
		const length = 180 * Second
		for range length {
			r.Step(Command{Move: -1})
			there := kind.Family() == FamilyFixture
			for _, p := range r.Plants {
				there = there || p.Kind == kind
				must(t, !p.Present() || p.Pos().X > Px(StageLeft), "%s: a plant stands on the stage", kind)
			}
			for _, m := range r.Meteors {
				there = there || m.Kind == kind
			}
			for _, c := range r.Creatures {
				there = there || c.Kind == kind
			}
			if there {
				shown++
			}
		}
		must(t, r.Phase == PhasePlaying && r.Gardener.Pos.X > Px(StageLeft), "%s: it goes on, with the gardener on the stage", kind)
		must(t, Ticks(shown) > length*2/3, "%s is there most of the time, not for %d ticks", kind, shown)
	}
}

func TestExhibitsShowTheirTricksUnprompted(t *testing.T) {
	for kind, trick := range map[*Kind]EventType{
		KindCity: EventImpact, KindSplitter: EventSplit, KindSeeker: EventWilt, KindMotherComet: EventShed,
		KindSpitter: EventPop, KindParasol: EventBounce, KindHeartroot: EventHeal, KindHerbivore: EventEat,
		KindUFO: EventAbduct, KindMoth: EventSip, KindBurrower: EventEat,
	} {
		r := exhibit(t, kind)
		r.wait(10 * Second)
		must(t, len(r.events(trick)) > 0, "%s does its trick inside ten seconds", kind)
	}
}

func TestTheBackdropStaysCalmAndWellStocked(t *testing.T) {
	r := live(t, ModeBackdrop, 1)
	player, _ := bot.New("average", 1)
	standing := 0
	const length = 600 * Second
	for range length {
		r.Step(player.Command(r.World))
		for _, p := range r.Plants {
			if p.Alive() {
				standing++
			}
		}
	}
	must(t, standing/int(length) >= 6, "most beds are full, not %d", standing/int(length))
	must(t, r.Tally.Harvested > 50 && !r.Seen.Has(KindRock) && !r.Seen.Has(KindWeed), "it is tended, and nothing threatens it")
}
