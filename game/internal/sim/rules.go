package sim

import "slices"

// Rules is what a game is played by: an edition, its content, its pool, and every number that it can be tuned by.
type Rules struct {
	*Content
	Edition Edition
	Pool    Pool
	Open    bool // packs add to its pool
	Season  *Season
	Cast    Cast
	Earlier *Rules // for the modes that this edition leaves to the one before
	General

	dailySeason *Season
	kindRules   []kindRules // by each kind's index
	values      []int32     // the things' own numbers
	fixed       []string    // the names of those that came after this edition
}

// Cast is the kinds that the rules themselves call for.
type Cast struct{ Meteor, Crop, Weed, Guard, Thief, Boss, Umbrella *Kind }

// General is the numbers that belong to no one thing. Each field is a section of an edition's rules.toml, which explains it.
// A number's rule tag gives its unit in that file, and its least and greatest value. Since and until tags give the editions that know it.
type General struct {
	Gardener struct {
		Speed   Fix   `rule:"px/s 100 2000"`
		SpinUp  Ticks `rule:"s 0.02 1"`
		Action  Ticks `rule:"s 0.05 2"`
		Errands int   `rule:"n 0 8" since:"2"`
	}
	City struct {
		Damage       int   `rule:"n 0 100"`
		Repair       int   `rule:"n 0 100"`
		HealthPoints int   `rule:"n 0 1000"`
		SownWeeds    int   `rule:"n 0 10"`
		Grace        Ticks `rule:"s 0 10" since:"3"`
	}
	Click struct {
		Blast  Fix   `rule:"px 0 400"`
		Jam    Ticks `rule:"s 0 5"`
		Reload Ticks `rule:"s 0 5"`
		Fumble Ticks `rule:"s 0 5" since:"2"`
		Haste  Ticks `rule:"s 0 5" since:"2"`
		Reach  Fix   `rule:"px 0 640" since:"3"`
		Dry    Ticks `rule:"s 0 5" since:"3"`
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
		Calm          Ticks `rule:"s 0 20" since:"3"`
		Ramp          int   `rule:"% 0 80" since:"3"`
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
		First        int `rule:"n 1 1000000"`
		Growth       int `rule:"% 100 400"`
		LastGrowth   int `rule:"% 100 400"`
		Hunger       int `rule:"n 0 500" until:"2"`
		LeastEmptied int `rule:"n 1 10" since:"3"`
		MostEmptied  int `rule:"n 0 10" since:"3"`
		EmptiedRise  int `rule:"n 0 10" since:"3"`
		TwoPlayers   int `rule:"% 100 300"`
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
		TwoPlayers     int `rule:"% 100 300" until:"2"`
		Slots          int `rule:"n 1 5"`
		CommonWeight   int `rule:"n 1 1000"`
		UncommonWeight int `rule:"n 1 1000"`
		RareWeight     int `rule:"n 1 1000"`
		KeptWeight     int `rule:"% 100 2000"`
		Callers        int `rule:"% 0 100" since:"3"`
		Prize          int `rule:"n 0 1000" since:"3"`
		PrizeRise      int `rule:"n 0 1000" since:"3"`
		CardPrizes     int `rule:"% 0 100" since:"3"`
	} `since:"2"`
	Graft struct {
		Fee    int   `rule:"n 0 1000"`
		Rise   int   `rule:"n 0 1000"`
		Rest   Ticks `rule:"s 0.05 10"`
		Delay  Ticks `rule:"s 0.05 2"`
		Window Ticks `rule:"s 0.05 5"`
		Plump  int   `rule:"% 0 200"`
		Chime  int   `rule:"% 10 100"`
		Pellet Fix   `rule:"px/s 200 2000"`
		Cover  Fix   `rule:"px 0 640"`
		Bounce Fix   `rule:"px/s 50 1000"`
	} `since:"3"`
	Daily struct {
		Seeds int `rule:"n 0 20" until:"2"`
		Cards int `rule:"n 0 5" until:"2"`
		Rate  int `rule:"% 10 300" until:"2"`
		Purse int `rule:"n 0 1000" since:"3"`
	} `since:"2"`
	Easy, Normal, Hard DifficultyRules
	Shop               struct {
		CardPrice    int `rule:"n 0 1000"`
		CardRise     int `rule:"n 0 1000"`
		RepairPrice  int `rule:"n 1 1000"`
		RepairHealth int `rule:"n 1 500"`
	} `until:"1"`
}

// kindRules is the numbers that a kind has by its family.
type kindRules struct {
	meteor   MeteorRules
	boss     bossRules
	crop     CropRules
	parasite parasiteRules
	creature creatureRules
}

func (r *Rules) clone() *Rules {
	other := *r
	other.kindRules, other.values = slices.Clone(r.kindRules), slices.Clone(r.values)
	return &other
}

// Meteor returns the numbers of a kind of meteor.
func (r *Rules) Meteor(k *Kind) *MeteorRules { return &r.kindRules[k.index].meteor }

func (r *Rules) creature(k *Kind) *creatureRules { return &r.kindRules[k.index].creature }

// Life returns the numbers that a kind of plant lives by. A parasite's stages stand for waterings.
func (r *Rules) Life(k *Kind) CropRules {
	n := &r.kindRules[k.orNone().index]
	if p := &n.parasite; k.Family() == FamilyParasite {
		return CropRules{Points: p.Points, Waterings: p.Stages, Grow: p.Grow, Ripe: p.Ripe, Weight: p.Weight}
	}
	return n.crop
}

// points is Life(k).Points, without the copy: creatures value every plant in every tick.
func (r *Rules) points(k *Kind) int {
	n := &r.kindRules[k.index]
	return n.crop.Points + n.parasite.Points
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
	Lock   int `rule:"% 50 500" since:"3"`
	Boss   int `rule:"% 10 300" since:"3"`
}

// MeteorRules is what every kind of meteor has.
type MeteorRules struct {
	Points int `rule:"n 0 10000"`
	Radius Fix `rule:"px 8 120"`
	Speed  int `rule:"% 20 200"`
	Damage int `rule:"% 0 1000"`
	Weight int `rule:"n 0 1000"`
}

// bossRules is what every boss has beside those.
type bossRules struct {
	Health    int   `rule:"n 3 100"`
	HitPoints int   `rule:"n 0 10000"`
	Shield    Ticks `rule:"s 0.1 10"`
	Orbit     Ticks `rule:"s 4 120"`
	ShedEvery Ticks `rule:"s 1 60"`
	ShedSpeed int   `rule:"% 10 200"`
	Shed      int   `rule:"n 1 6"`
}

// CropRules is what every kind of benign plant has.
type CropRules struct {
	Points    int   `rule:"n 0 10000"`
	Waterings int   `rule:"n 1 5"`
	Grow      Ticks `rule:"s 0.1 60"`
	Thirst    Ticks `rule:"s 1 120"`
	Ripe      Ticks `rule:"s 1 120"`
	Weight    int   `rule:"n 0 1000"`
}

// parasiteRules is what every kind of parasite has.
type parasiteRules struct {
	Points int   `rule:"n 0 10000"`
	Stages int   `rule:"n 1 5"`
	Grow   Ticks `rule:"s 0.1 60"`
	Ripe   Ticks `rule:"s 1 120"`
	Weight int   `rule:"n 0 1000"`
}

// creatureRules is what every kind of creature has.
type creatureRules struct {
	Speed  Fix   `rule:"px/s 20 1000"`
	Feed   Ticks `rule:"s 0.1 30"`
	Stay   Ticks `rule:"s 1 300"`
	Weight int   `rule:"n 0 1000"`
}

func (w *World) difficulty() DifficultyRules {
	return [...]DifficultyRules{Easy: w.Rules.Easy, Normal: w.Rules.Normal, Hard: w.Rules.Hard}[w.Options.Difficulty]
}
