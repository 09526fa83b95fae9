package sim

// Lesson is something that a tutorial teaches. Each edition has its own course of them.
type Lesson uint8

// The lessons. Edition 1 has those up to LessonDone, in this order.
const (
	LessonWalk      Lesson = iota // walk to the marked bed
	LessonWater                   // water the sprout until it is ripe
	LessonHarvest                 // harvest it
	LessonMeteor                  // pop some meteors
	LessonDust                    // pop a meteor above the sunberry
	LessonDefend                  // ripen a spitter, and see it shoot
	LessonWeed                    // uproot a weed
	LessonHerbivore               // uproot a herbivore
	LessonBooster                 // harvest a booster, then water a sprout
	LessonDone
	LessonLow    // pop a meteor low, above the sunberry
	LessonCash   // harvest the fruit that it dusted
	LessonChain  // pop a formation with one shot
	LessonMiss   // miss, or read what it would cost
	LessonWilt   // water a plant before it wilts
	LessonGuard  // water a kept spitter, and see it shoot
	LessonRation // harvest the ration
	LessonMend   // and one more, which mends the city
	lessonEnd
)

// LessonCount is the length of an array indexed by lesson.
const LessonCount = int(lessonEnd)

var lessonNames = [LessonCount]string{
	"walk", "water", "harvest", "meteor", "dust", "defend", "weed", "herbivore", "booster", "done",
	"low", "cash", "chain", "miss", "wilt", "guard", "ration", "mend",
}

func (l Lesson) String() string { return lessonNames[l] }

// Tutorial is how far the tutorial has come.
type Tutorial struct {
	Lesson     Lesson
	Step       int  // its place in the course, from 0
	Done, Goal int  // progress within the lesson
	Passed     bool // the lesson is learnt, and the next begins in a moment
	Focus      Vec  // what to point at, unless it is the zero Vec

	age, pause Ticks
}

// Steps returns the number of lessons in the edition's course.
func (w *World) Steps() int { return len(w.edition.lessons) }

// keepsCrops reports whether the lesson needs its ripe plants left standing, so that they cannot be harvested.
func (t *Tutorial) keepsCrops() bool {
	return t.Lesson == LessonDust || t.Lesson == LessonDefend || t.Lesson == LessonLow || t.Lesson == LessonChain
}

// lesson stages one thing to do. Its scene restocks itself, so nothing that the player does can make it impossible.
type lesson struct {
	topic Lesson
	Scene
	follows bool                      // it takes the stage as the last lesson left it
	open    func(*World)              // once its scene is set
	stock   func(*World, Scene) Scene // what of its scene is due now, if not all
	goal    int
	counts  func(Event) bool // whether an event is a step towards the goal
	done    func(*World) int // or else, how many steps the state shows
	focus   func(*World) Vec // if not the scene's first plant
}

const lessonPause = 3 * Second / 2

func is(t EventType, kind string) func(Event) bool {
	return func(e Event) bool { return e.Type == t && e.Kind.String() == kind }
}

func lowestMeteor(w *World) (focus Vec) {
	for i := range w.Meteors {
		if m := &w.Meteors[i]; m.Pos.Y > max(focus.Y, Px(SkyTop)) {
			focus = m.Pos
		}
	}
	return focus
}

// openLesson sets the stage for the present step.
func (w *World) openLesson() {
	t := &w.Tutorial
	l := &w.edition.lessons[t.Step]
	*t = Tutorial{Lesson: l.topic, Step: t.Step, Goal: l.goal}
	if !l.follows {
		w.clearStage()
	}
	if l.done == nil || l.done(w) < l.goal {
		w.restockLesson(l)
	}
	if l.open != nil {
		l.open(w)
	}
	w.pointAt(l)
}

func (w *World) clearStage() {
	for bed := range w.Plants {
		if p := &w.Plants[bed]; p.Present() {
			w.vanish(p)
		}
	}
	w.Beds, w.Today = [Beds]Bed{}, Day{}
	w.repair(w.City.MaxHealth)
}

func (w *World) restockLesson(l *lesson) {
	s := l.Scene
	if l.stock != nil {
		s = l.stock(w, s)
	}
	w.restock(&s)
}

func (w *World) pointAt(l *lesson) {
	if l.focus != nil {
		w.Tutorial.Focus = l.focus(w)
	} else {
		w.Tutorial.Focus = Vec{BedX(l.Plants[0].Bed), rootY}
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
	l := &w.edition.lessons[t.Step]
	if t.age++; l.done != nil {
		t.Done = l.done(w)
	}
	for _, e := range w.Events {
		if l.counts != nil && l.counts(e) {
			t.Done++
		}
	}
	if t.Done >= t.Goal {
		*t = Tutorial{Lesson: t.Lesson, Step: t.Step, Done: t.Goal, Goal: t.Goal, Passed: true, pause: lessonPause}
		return
	}
	if w.Clock%restockEvery == 0 {
		w.restockLesson(l)
	}
	w.pointAt(l)
}

func (w *World) nextLesson() {
	w.Tutorial = Tutorial{Lesson: LessonDone, Step: w.Tutorial.Step + 1}
	w.emit(Event{Type: EventLesson, Pos: skyCentre, Count: w.Tutorial.Step})
	w.Meteors, w.Dust = w.Meteors[:0], w.Dust[:0]
	if w.Tutorial.Step == w.Steps() {
		w.end()
	} else {
		w.openLesson()
	}
}
