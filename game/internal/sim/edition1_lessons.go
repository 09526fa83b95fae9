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
		topic: LessonWater, goal: 1, counts: is(EventRipen, "sunberry"),
		Scene: Scene{Plants: []Planting{{Bed: lessonBed, Kind: "sunberry"}}},
	}
	harvestLesson = lesson{
		topic: LessonHarvest, follows: true, goal: 1,
		Scene: Scene{Plants: []Planting{{Bed: lessonBed, Kind: "sunberry", Ripe: true}}},
		done:  func(w *World) int { return w.Tally.Harvested }, // an eager harvest counts too
	}
	meteorLesson = lesson{
		topic: LessonMeteor, goal: 3, counts: is(EventPop, "rock"), focus: lowestMeteor,
		Scene: Scene{Meteors: []Flight{
			{Kind: "rock", From: 140, To: 380}, {Kind: "rock", From: 1150, To: 900, Behind: 120},
			{Kind: "rock", From: 360, To: 120, Behind: 240},
		}},
	}
	dustLesson = lesson{
		topic: LessonDust, goal: 1, counts: is(EventDustFeed, "sunberry"), focus: lowestMeteor,
		Scene: Scene{
			Plants:  []Planting{{Bed: 8, Kind: "sunberry", Ripe: true}},
			Meteors: []Flight{{Kind: "rock", From: 944, To: 1184}},
		},
	}
	defendLesson = lesson{
		topic: LessonDefend, goal: 1, counts: is(EventSpit, "spitter"), stock: clearUntilWatered,
		Scene: Scene{
			Plants:  []Planting{{Bed: 2, Kind: "spitter"}},
			Meteors: []Flight{{Kind: "rock", From: 110, To: 330}},
		},
	}
	weedLesson = lesson{
		topic: LessonWeed, goal: 1, counts: is(EventUproot, "weed"),
		Scene: Scene{Plants: []Planting{{Bed: 7, Kind: "weed"}, {Bed: 8, Kind: "sunberry", Watered: true}}},
	}
	herbivoreLesson = lesson{
		topic: LessonHerbivore, goal: 1, counts: is(EventUproot, "herbivore"),
		Scene: Scene{Plants: []Planting{{Bed: 2, Kind: "herbivore"}, {Bed: 1, Kind: "sunberry"}, {Bed: 3, Kind: "sunberry"}}},
	}
	boosterLesson = lesson{
		topic: LessonBooster, goal: 1, counts: is(EventBoost, "sunberry"),
		Scene: Scene{Plants: []Planting{{Bed: 4, Kind: "booster", Ripe: true}, {Bed: 6, Kind: "sunberry"}}},
		stock: func(w *World, s Scene) Scene { // a boost needs a thirsty plant, so one that was ripened the slow way makes room
			if p := &w.Plants[s.Plants[1].Bed]; p.State == Ripe {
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
func clearUntilWatered(w *World, s Scene) Scene {
	if p := &w.Plants[s.Plants[0].Bed]; p.State == Thirsty || p.Stage < p.Stages-1 || !p.Present() {
		s.Meteors = nil
	}
	return s
}
