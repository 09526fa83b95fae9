package sim

// Lesson is a step of the tutorial.
type Lesson uint8

// The lessons, in order.
const (
	LessonWalk      Lesson = iota // walk to the marked bed
	LessonWater                   // water the sprout until it is ripe
	LessonHarvest                 // harvest it
	LessonMeteor                  // pop three meteors
	LessonDust                    // pop a meteor above the sunberry
	LessonDefend                  // ripen a spitter, and see it shoot
	LessonWeed                    // uproot a weed
	LessonHerbivore               // uproot a herbivore
	LessonBooster                 // harvest a booster, then water a sprout
	LessonDone
)

// Tutorial is how far the tutorial has come.
type Tutorial struct {
	Lesson     Lesson
	Done, Goal int  // progress within the lesson
	Passed     bool // the lesson is learnt, and the next begins in a moment
	Focus      Vec  // what to point at, unless it is the zero Vec

	pause Ticks
}

// keepsCrops reports whether the lesson needs its ripe plant left standing, so that it cannot be harvested.
func (t *Tutorial) keepsCrops() bool { return t.Lesson == LessonDust || t.Lesson == LessonDefend }

// lesson stages one thing to do. Its scene restocks itself, so nothing that the player does can make it impossible.
type lesson struct {
	scene
	goal   int
	counts func(Event) bool // whether an event is a step towards the goal
	done   func(*World) int // or else, how many steps the state shows
	focus  func(*World) Vec // if not the scene's first plant
}

const (
	lessonPause = 3 * Second / 2
	walkGoal    = 7 // the bed to walk to
	lessonBed   = 5
)

func is(t EventType, kind Kind) func(Event) bool {
	return func(e Event) bool { return e.Type == t && e.Kind == kind }
}

// Meteors keep to the sides of the sky, since the prompt covers its middle.
var lessons = [LessonDone]lesson{
	LessonWalk: {
		goal:  1,
		done:  func(w *World) int { return bit(BedAt(w.Gardener.Pos.X) == walkGoal) },
		focus: func(*World) Vec { return Vec{BedX(walkGoal), rootY} },
	},
	LessonWater: {
		scene: scene{plants: []planting{{bed: lessonBed, kind: KindSunberry}}},
		goal:  1, counts: is(EventRipen, KindSunberry),
	},
	LessonHarvest: {
		scene: scene{plants: []planting{{bed: lessonBed, kind: KindSunberry, ripe: true}}},
		goal:  1, done: func(w *World) int { return w.Tally.Harvested }, // an eager harvest counts too
	},
	LessonMeteor: {
		scene: scene{meteors: []flight{
			{kind: KindRock, from: 140, to: 380}, {kind: KindRock, from: 1150, to: 900, behind: 120},
			{kind: KindRock, from: 360, to: 120, behind: 240},
		}},
		goal: 3, counts: is(EventPop, KindRock), focus: lowestMeteor,
	},
	LessonDust: {
		scene: scene{
			plants:  []planting{{bed: 8, kind: KindSunberry, ripe: true}},
			meteors: []flight{{kind: KindRock, from: 944, to: 1184}},
		},
		goal: 1, counts: is(EventDustFeed, KindSunberry), focus: lowestMeteor,
	},
	LessonDefend: {
		scene: scene{
			plants:  []planting{{bed: 2, kind: KindSpitter}},
			meteors: []flight{{kind: KindRock, from: 110, to: 330}},
		},
		goal: 1, counts: is(EventSpit, KindSpitter),
	},
	LessonWeed: {
		scene: scene{plants: []planting{{bed: 7, kind: KindWeed}, {bed: 8, kind: KindSunberry, watered: true}}},
		goal:  1, counts: is(EventUproot, KindWeed),
	},
	LessonHerbivore: {
		scene: scene{plants: []planting{
			{bed: 2, kind: KindHerbivore}, {bed: 1, kind: KindSunberry}, {bed: 3, kind: KindSunberry},
		}},
		goal: 1, counts: is(EventUproot, KindHerbivore),
	},
	LessonBooster: {
		scene: scene{plants: []planting{{bed: 4, kind: KindBooster, ripe: true}, {bed: 6, kind: KindSunberry}}},
		goal:  1, counts: is(EventBoost, KindSunberry),
		focus: func(w *World) Vec {
			if w.Gardener.Boosted {
				return Vec{BedX(6), rootY}
			}
			return Vec{BedX(4), rootY}
		},
	},
}

func lowestMeteor(w *World) (focus Vec) {
	for i := range w.Meteors {
		if m := &w.Meteors[i]; m.Pos.Y > max(focus.Y, Px(SkyTop)) {
			focus = m.Pos
		}
	}
	return focus
}

// openLesson clears the stage for the present lesson. Only the plant that was just ripened stays, to be harvested.
func (w *World) openLesson() {
	t := &w.Tutorial
	l := &lessons[t.Lesson]
	*t = Tutorial{Lesson: t.Lesson, Goal: l.goal}
	for bed := range w.Plants {
		if p := &w.Plants[bed]; p.Present() && t.Lesson != LessonHarvest {
			w.vanish(p)
		}
	}
	w.repair(w.City.MaxHealth)
	if l.done == nil || l.done(w) < l.goal {
		w.restockLesson(l)
	}
	w.pointAt(l)
}

func (w *World) restockLesson(l *lesson) {
	s := l.scene
	switch w.Tutorial.Lesson {
	case LessonDefend: // nothing falls until the spitter has had its last watering
		if p := &w.Plants[s.plants[0].bed]; p.State == Thirsty || p.Stage < p.Stages-1 || !p.Present() {
			s.meteors = nil
		}
	case LessonBooster: // a boost needs a thirsty plant, so one that was ripened the slow way makes room
		if p := &w.Plants[s.plants[1].bed]; p.State == Ripe {
			w.vanish(p)
		}
	}
	w.restock(&s)
}

func (w *World) pointAt(l *lesson) {
	if l.focus != nil {
		w.Tutorial.Focus = l.focus(w)
	} else {
		w.Tutorial.Focus = Vec{BedX(l.plants[0].bed), rootY}
	}
}

func (w *World) directLesson() {
	t := &w.Tutorial
	if t.Passed {
		if t.pause--; t.pause == 0 {
			w.nextLesson()
		}
		return
	}
	l := &lessons[t.Lesson]
	if l.done != nil {
		t.Done = l.done(w)
	}
	for _, e := range w.Events {
		if l.counts != nil && l.counts(e) {
			t.Done++
		}
	}
	if t.Done >= t.Goal {
		*t = Tutorial{Lesson: t.Lesson, Done: t.Goal, Goal: t.Goal, Passed: true, pause: lessonPause}
		return
	}
	if w.Clock%restockEvery == 0 {
		w.restockLesson(l)
	}
	w.pointAt(l)
}

func (w *World) nextLesson() {
	w.Tutorial = Tutorial{Lesson: w.Tutorial.Lesson + 1}
	w.emit(Event{Type: EventLesson, Pos: skyCentre, Count: int(w.Tutorial.Lesson)})
	w.Meteors, w.Dust = w.Meteors[:0], w.Dust[:0]
	if w.Tutorial.Lesson == LessonDone {
		w.end()
	} else {
		w.openLesson()
	}
}
