package sim

// Edition 1's course. A later one may take a lesson from it, but never change one.
var firstLessons = []lesson{
	walkLesson, waterLesson, harvestLesson, meteorLesson, dustLesson, defendLesson, weedLesson, herbivoreLesson, boosterLesson,
}

const (
	walkGoal  = 7 // the bed to walk to
	lessonBed = 5
)

// Meteors keep to the sides of the sky, since the prompt covers its middle.
var (
	walkLesson = lesson{
		topic: LessonWalk, goal: 1,
		done:  func(w *World) int { return bit(BedAt(w.Gardener.Pos.X) == walkGoal) },
		focus: func(*World) Vec { return Vec{BedX(walkGoal), rootY} },
	}
	waterLesson = lesson{
		topic: LessonWater, goal: 1, counts: is(EventRipen, KindSunberry),
		scene: scene{plants: []planting{{bed: lessonBed, kind: KindSunberry}}},
	}
	harvestLesson = lesson{
		topic: LessonHarvest, follows: true, goal: 1,
		scene: scene{plants: []planting{{bed: lessonBed, kind: KindSunberry, ripe: true}}},
		done:  func(w *World) int { return w.Tally.Harvested }, // an eager harvest counts too
	}
	meteorLesson = lesson{
		topic: LessonMeteor, goal: 3, counts: is(EventPop, KindRock), focus: lowestMeteor,
		scene: scene{meteors: []flight{
			{kind: KindRock, from: 140, to: 380}, {kind: KindRock, from: 1150, to: 900, behind: 120},
			{kind: KindRock, from: 360, to: 120, behind: 240},
		}},
	}
	dustLesson = lesson{
		topic: LessonDust, goal: 1, counts: is(EventDustFeed, KindSunberry), focus: lowestMeteor,
		scene: scene{
			plants:  []planting{{bed: 8, kind: KindSunberry, ripe: true}},
			meteors: []flight{{kind: KindRock, from: 944, to: 1184}},
		},
	}
	defendLesson = lesson{
		topic: LessonDefend, goal: 1, counts: is(EventSpit, KindSpitter), stock: clearUntilWatered,
		scene: scene{
			plants:  []planting{{bed: 2, kind: KindSpitter}},
			meteors: []flight{{kind: KindRock, from: 110, to: 330}},
		},
	}
	weedLesson = lesson{
		topic: LessonWeed, goal: 1, counts: is(EventUproot, KindWeed),
		scene: scene{plants: []planting{{bed: 7, kind: KindWeed}, {bed: 8, kind: KindSunberry, watered: true}}},
	}
	herbivoreLesson = lesson{
		topic: LessonHerbivore, goal: 1, counts: is(EventUproot, KindHerbivore),
		scene: scene{plants: []planting{{bed: 2, kind: KindHerbivore}, {bed: 1, kind: KindSunberry}, {bed: 3, kind: KindSunberry}}},
	}
	boosterLesson = lesson{
		topic: LessonBooster, goal: 1, counts: is(EventBoost, KindSunberry),
		scene: scene{plants: []planting{{bed: 4, kind: KindBooster, ripe: true}, {bed: 6, kind: KindSunberry}}},
		stock: func(w *World, s scene) scene { // a boost needs a thirsty plant, so one that was ripened the slow way makes room
			if p := &w.Plants[s.plants[1].bed]; p.State == Ripe {
				w.vanish(p)
			}
			return s
		},
		focus: func(w *World) Vec {
			if w.Gardener.Boosted {
				return Vec{BedX(6), rootY}
			}
			return Vec{BedX(4), rootY}
		},
	}
)

// clearUntilWatered lets nothing fall until the scene's first plant has had its last watering.
func clearUntilWatered(w *World, s scene) scene {
	if p := &w.Plants[s.plants[0].bed]; p.State == Thirsty || p.Stage < p.Stages-1 || !p.Present() {
		s.meteors = nil
	}
	return s
}
