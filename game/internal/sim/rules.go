package sim

// Rules is an edition, its pool, and every number that it can be tuned by. Each later field is a section of
// the files in assets/rules, which explain them. A number's rule tag gives its unit in that file, its least and
// greatest value, and, if the almanac shows it, its label. Since and until tags give the editions that know it.
type Rules struct {
	Edition Edition
	Pool    Pool
	Earlier *Rules // for the modes that this edition leaves to the one before

	cards [256][mostCardNumbers]int32 // each card declares its own

	Gardener struct {
		Speed   Fix   `rule:"px/s 100 2000 Walking speed"`
		SpinUp  Ticks `rule:"s 0.02 1"`
		Action  Ticks `rule:"s 0.05 2 Time to tend a plant"`
		Errands int   `rule:"n 0 8" since:"2"`
	}
	City struct {
		Damage       int `rule:"n 0 100 Health lost to each rock"`
		Repair       int `rule:"n 0 100 Health from each harvest"`
		HealthPoints int `rule:"n 0 1000 Bonus per health at nightfall"`
		SownWeeds    int `rule:"n 0 10 Most weeds from impacts"`
	}
	Click struct {
		Blast  Fix   `rule:"px 0 400"`
		Jam    Ticks `rule:"s 0 5"`
		Reload Ticks `rule:"s 0 5"`
		Fumble Ticks `rule:"s 0 5" since:"2"`
		Haste  Ticks `rule:"s 0 5" since:"2"`
	}
	Stardust struct {
		Most  int `rule:"n 1 20"`
		Pinch int `rule:"n 1 6" since:"2"`
		Fall  Fix `rule:"px/s 100 5000"`
		Low   Fix `rule:"px 100 500" since:"2"`
	}
	Sky struct {
		DuskRate      int   `rule:"n 1 300"`
		FirstRate     int   `rule:"n 1 300"`
		LastRate      int   `rule:"n 1 300"`
		EndlessRate   int   `rule:"n 0 100"`
		TwoPlayers    int   `rule:"% 100 300"`
		Fall          Fix   `rule:"px/s 20 500"`
		FastestFall   Fix   `rule:"px/s 20 500"`
		HalfwayPoints int   `rule:"n 1 1000000"`
		LeastDrift    int   `rule:"% 0 200"`
		MostDrift     int   `rule:"% 0 200"`
		Shower        Ticks `rule:"s 1 60"`
		Lull          Ticks `rule:"s 0 60"`
		LeastGroup    int   `rule:"n 1 8"`
		MostGroup     int   `rule:"n 1 8"`
		GroupGrowth   int   `rule:"n 0 8" until:"1"`
		Thinning      int   `rule:"% 0 700" since:"2"`
		LesserRate    int   `rule:"% 10 200" since:"2"`
		FinaleRate    int   `rule:"% 10 200" since:"2"`
		Closing       int   `rule:"% 0 60"`
	}
	MeteorsMode struct {
		Rocks int `rule:"n 1 32"`
		Gain  Fix `rule:"px/s 1 500"`
	}
	Garden struct {
		SproutEvery Ticks `rule:"s 0.2 30"`
		Opening     int   `rule:"n 0 5"`
		Vanish      Ticks `rule:"s 0.1 30"`
		VisitEvery  Ticks `rule:"s 1 120"`
		Regrow      Ticks `rule:"s 0.1 30" since:"2"`
	}
	LevelTwo, LevelThree LevelRules `since:"2"`
	Ration               struct {
		First      int `rule:"n 1 1000000"`
		Growth     int `rule:"% 100 400"`
		LastGrowth int `rule:"% 100 400"`
		Hunger     int `rule:"n 0 500"`
		TwoPlayers int `rule:"% 100 300"`
	} `since:"2"`
	Pay struct {
		Raise         int `rule:"n 0 1000"`
		Wage          int `rule:"n 0 1000"`
		Harvest       int `rule:"n 0 100"`
		BonusEvery    int `rule:"% 1 1000"`
		MostBonus     int `rule:"n 0 1000"`
		InterestEvery int `rule:"n 1 1000"`
		MostInterest  int `rule:"n 0 1000"`
	} `since:"2"`
	Market struct {
		Seed           int `rule:"n 0 1000"`
		Common         int `rule:"n 0 1000"`
		Uncommon       int `rule:"n 0 1000"`
		Rare           int `rule:"n 0 1000"`
		Resale         int `rule:"% 0 50"`
		Reroll         int `rule:"n 1 1000"`
		RerollRise     int `rule:"n 1 1000"`
		Mend           int `rule:"n 1 1000"`
		MendHealth     int `rule:"n 1 500"`
		TwoPlayers     int `rule:"% 100 300"`
		Slots          int `rule:"n 1 5"`
		CommonWeight   int `rule:"n 1 1000"`
		UncommonWeight int `rule:"n 1 1000"`
		RareWeight     int `rule:"n 1 1000"`
		KeptWeight     int `rule:"% 100 2000"`
	} `since:"2"`
	Daily struct {
		Seeds int `rule:"n 0 20"`
		Cards int `rule:"n 0 5"`
		Rate  int `rule:"% 10 300"`
	} `since:"2"`
	Easy, Normal, Hard DifficultyRules
	Weather            struct {
		GaleDrift     int `rule:"% 100 200"`
		DroughtThirst int `rule:"% 20 100"`
		BloomSprout   int `rule:"% 20 100"`
		HailRate      int `rule:"% 100 200"`
		HailSpeed     int `rule:"% 30 100"`
	}
	Shop struct {
		CardPrice    int `rule:"n 0 1000"`
		CardRise     int `rule:"n 0 1000"`
		RepairPrice  int `rule:"n 1 1000"`
		RepairHealth int `rule:"n 1 500"`
	} `until:"1"`

	Rock      MeteorRules
	Splitter  splitterRules
	IceComet  iceCometRules
	SeedPod   seedPodRules
	Seeker    seekerRules
	Lodestone lodestoneRules

	Geode       bossRules
	Reaver      reaverRules
	Briar       briarRules
	MotherComet bossRules
	Suneater    suneaterRules
	Leviathan   leviathanRules

	Sunberry     sunberryRules
	Lanternvine  lanternvineRules
	Thundergourd thundergourdRules
	Moonmelon    moonmelonRules
	Quickcress   quickcressRules
	Dewcap       dewcapRules
	Starcatcher  starcatcherRules
	Spitter      spitterRules
	Parasol      parasolRules
	Driftbell    driftbellRules
	Heartroot    heartrootRules
	Booster      CropRules
	Weed         weedRules
	Herbivore    herbivoreRules

	UFO      ufoRules
	Moth     mothRules
	Burrower burrowerRules
}

// NewRules returns rules in which only the cards have their numbers yet.
func NewRules(e Edition, pool Pool) *Rules {
	r := &Rules{Edition: e, Pool: pool}
	for c := range Cards() {
		for i, n := range r.everyNumberOf(c) {
			n.put(cards[c].numbers[i].value)
		}
	}
	return r
}

// For returns the rules that a mode is played by.
func (r *Rules) For(mode Mode) *Rules {
	if r.Earlier != nil && r.Edition.For(mode) != r.Edition {
		return r.Earlier.For(mode)
	}
	return r
}

// DifficultyRules scales the meteors.
type DifficultyRules struct {
	Rate   int `rule:"% 10 300"`
	Speed  int `rule:"% 30 200"`
	Damage int `rule:"% 0 300"`
	Ration int `rule:"% 10 300" since:"2"`
}

// MeteorRules is what every kind of meteor has.
type MeteorRules struct {
	Points int `rule:"n 0 10000 Points"`
	Radius Fix `rule:"px 8 120 A shot hits it within"`
	Speed  int `rule:"% 20 200 Speed beside a rock's"`
	Damage int `rule:"% 0 1000 Damage beside a rock's"`
	Weight int `rule:"n 0 1000"`
}

// CropRules is what every kind of benign plant has.
type CropRules struct {
	Points    int   `rule:"n 0 10000 Points"`
	Waterings int   `rule:"n 1 5 Waterings to ripen"`
	Grow      Ticks `rule:"s 0.1 60 Growth between waterings"`
	Thirst    Ticks `rule:"s 1 120 Survives thirst for"`
	Ripe      Ticks `rule:"s 1 120 Stays ripe for"`
	Weight    int   `rule:"n 0 1000"`
}

// ParasiteRules is what every kind of parasite has.
type ParasiteRules struct {
	Points int   `rule:"n 0 10000 Points when fully grown"`
	Stages int   `rule:"n 1 5 Stages of growth"`
	Grow   Ticks `rule:"s 0.1 60 Time for each stage"`
	Ripe   Ticks `rule:"s 1 120 Lives, fully grown, for"`
	Weight int   `rule:"n 0 1000"`
}

// life casts a parasite's numbers in the shape that the plants' one lifecycle reads.
func (p ParasiteRules) life() CropRules {
	return CropRules{Points: p.Points, Waterings: p.Stages, Grow: p.Grow, Ripe: p.Ripe, Weight: p.Weight}
}

// CreatureRules is what every kind of creature has.
type CreatureRules struct {
	Speed  Fix   `rule:"px/s 20 1000 Speed"`
	Feed   Ticks `rule:"s 0.1 30 Time at each plant"`
	Stay   Ticks `rule:"s 1 300 Leaves after"`
	Weight int   `rule:"n 0 1000"`
}

func (w *World) difficulty() DifficultyRules {
	return [...]DifficultyRules{Easy: w.Rules.Easy, Normal: w.Rules.Normal, Hard: w.Rules.Hard}[w.Options.Difficulty]
}
