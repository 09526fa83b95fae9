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
		topic: LessonWilt, goal: 1, counts: is(EventWater, "sunberry"),
		Scene: Scene{Plants: []Planting{ // the second is there to be seen wilting
			{Bed: 2, Kind: "sunberry", lasts: 10 * Second}, {Bed: 0, Kind: "sunberry", lasts: 2 * Second},
		}},
	}
	lowLesson = lesson{
		topic: LessonLow, goal: 1, counts: is(EventDustFeed, "sunberry"), focus: lowestMeteor,
		Scene: Scene{
			Plants:  []Planting{{Bed: dustedBed, Kind: "sunberry", Ripe: true}},
			Meteors: []Flight{{Kind: "rock", From: 1150, To: 1070}},
		},
	}
	cashLesson = lesson{
		topic: LessonCash, follows: true, goal: 1, counts: is(EventHarvest, "sunberry"),
		Scene: Scene{Plants: []Planting{{Bed: dustedBed, Kind: "sunberry", Ripe: true, Dust: 3}}},
	}
	chainLesson = lesson{
		topic: LessonChain, goal: 1, focus: lowestMeteor,
		counts: func(e Event) bool { return e.Type == EventBlast && e.Count > 1 },
		Scene: Scene{
			Plants:  []Planting{{Bed: 1, Kind: "sunberry", Ripe: true}, {Bed: 2, Kind: "sunberry", Ripe: true}, {Bed: 3, Kind: "sunberry", Ripe: true}},
			Meteors: []Flight{{Kind: "rock", From: 320, To: 320}, {Kind: "rock", From: 60, To: 480, Behind: 40}, {Kind: "rock", From: 580, To: 160, Behind: 40}},
		},
	}
	missLesson = lesson{
		topic: LessonMiss, goal: 1, focus: func(*World) Vec { return Vec{} },
		done:  func(w *World) int { return bit(w.Jam > 0 || w.Tutorial.age >= missPatience) },
		Scene: Scene{Meteors: []Flight{{Kind: "rock", From: 140, To: 300}, {Kind: "rock", From: 1140, To: 980}}},
	}
	guardLesson = lesson{
		topic: LessonGuard, goal: 1, counts: is(EventSpit, "spitter"), stock: clearUntilWatered,
		Scene: Scene{
			Plants:  []Planting{{Bed: 3, Kind: "spitter", Level: 1}},
			Meteors: []Flight{{Kind: "rock", From: 110, To: 380}},
		},
	}
	rationLesson = lesson{
		topic: LessonRation, Scene: orchard, goal: 1, focus: firstRipe,
		done: func(w *World) int { return bit(w.Today.Fed()) },
		open: func(w *World) {
			w.Today.Ration = max(1, 2*w.Worth(&w.Plants[orchard.Plants[0].Bed]))
			w.hurt(orchard.Plants[0].Bed, w.City.MaxHealth/5)
		},
	}
	mendLesson = lesson{topic: LessonMend, Scene: orchard, follows: true, goal: 1, counts: is(EventHarvest, "sunberry"), focus: firstRipe}

	orchard = Scene{Plants: []Planting{
		{Bed: 5, Kind: "sunberry", Level: 1, Ripe: true, Dust: 3}, {Bed: 6, Kind: "sunberry", Level: 1, Ripe: true, Dust: 3},
		{Bed: 7, Kind: "sunberry", Level: 2, Ripe: true, Dust: 5},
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
