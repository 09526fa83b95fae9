package sim

var secondLessons = []lesson{
	walkLesson, waterLesson, harvestLesson, wiltLesson, meteorLesson, lowLesson, cashLesson, chainLesson, missLesson,
	guardLesson, weedLesson, herbivoreLesson, boosterLesson, rationLesson, mendLesson,
}

const (
	dustedBed    = 8
	missPatience = 10 * Second // nobody has to miss on purpose
)

var (
	wiltLesson = lesson{
		topic: LessonWilt, goal: 1, counts: is(EventWater, KindSunberry),
		scene: scene{plants: []planting{ // the second is there to be seen wilting
			{bed: 2, kind: KindSunberry, lasts: 10 * Second}, {bed: 0, kind: KindSunberry, lasts: 2 * Second},
		}},
	}
	lowLesson = lesson{
		topic: LessonLow, goal: 1, counts: is(EventDustFeed, KindSunberry), focus: lowestMeteor,
		scene: scene{
			plants:  []planting{{bed: dustedBed, kind: KindSunberry, ripe: true}},
			meteors: []flight{{kind: KindRock, from: 1150, to: 1070}},
		},
	}
	cashLesson = lesson{
		topic: LessonCash, follows: true, goal: 1, counts: is(EventHarvest, KindSunberry),
		scene: scene{plants: []planting{{bed: dustedBed, kind: KindSunberry, ripe: true, dust: 3}}},
	}
	chainLesson = lesson{
		topic: LessonChain, goal: 1, focus: lowestMeteor,
		counts: func(e Event) bool { return e.Type == EventBlast && e.Count > 1 },
		scene: scene{
			plants:  []planting{{bed: 1, kind: KindSunberry, ripe: true}, {bed: 2, kind: KindSunberry, ripe: true}, {bed: 3, kind: KindSunberry, ripe: true}},
			meteors: []flight{{kind: KindRock, from: 320, to: 320}, {kind: KindRock, from: 60, to: 480, behind: 40}, {kind: KindRock, from: 580, to: 160, behind: 40}},
		},
	}
	missLesson = lesson{
		topic: LessonMiss, goal: 1, focus: func(*World) Vec { return Vec{} },
		done:  func(w *World) int { return bit(w.Jam > 0 || w.Tutorial.age >= missPatience) },
		scene: scene{meteors: []flight{{kind: KindRock, from: 140, to: 300}, {kind: KindRock, from: 1140, to: 980}}},
	}
	guardLesson = lesson{
		topic: LessonGuard, goal: 1, counts: is(EventSpit, KindSpitter), stock: clearUntilWatered,
		scene: scene{
			plants:  []planting{{bed: 3, kind: KindSpitter, level: 1}},
			meteors: []flight{{kind: KindRock, from: 110, to: 380}},
		},
	}
	rationLesson = lesson{
		topic: LessonRation, scene: orchard, goal: 1, focus: firstRipe,
		done: func(w *World) int { return bit(w.Today.Fed()) },
		open: func(w *World) {
			w.Today.Ration = max(1, 2*w.Worth(&w.Plants[orchard.plants[0].bed]))
			w.hurt(orchard.plants[0].bed, w.City.MaxHealth/5)
		},
	}
	mendLesson = lesson{topic: LessonMend, scene: orchard, follows: true, goal: 1, counts: is(EventHarvest, KindSunberry), focus: firstRipe}

	orchard = scene{plants: []planting{
		{bed: 5, kind: KindSunberry, level: 1, ripe: true, dust: 3}, {bed: 6, kind: KindSunberry, level: 1, ripe: true, dust: 3},
		{bed: 7, kind: KindSunberry, level: 2, ripe: true, dust: 5},
	}}
)

func firstRipe(w *World) Vec {
	for bed := range w.Plants {
		if p := &w.Plants[bed]; p.State == Ripe {
			return p.Pos()
		}
	}
	return Vec{}
}
