package sim

import (
	"maps"
	"slices"
)

// compileEditions gives each edition its pool, its season and its numbers.
func (c *compiler) compileEditions(defs *Definitions, contents map[string]*Content) {
	seasons := map[string]*Season{}
	var replacement *SeasonDef
	for _, def := range defs.Seasons {
		if seasons[def.Name] = c.season(def); def.BuiltIn {
			continue
		}
		if replacement != nil {
			c.fault(&def.Source, "", "it clashes with the season %s of the pack %s: only one can be played", replacement.Name, replacement.Pack)
		}
		replacement = def
	}
	for i, def := range defs.Editions {
		r := c.defaults.clone()
		r.Edition, r.Content, r.Cast = FirstEdition+Edition(i), contents[def.Cards], c.cast(def)
		r.Open = !def.closed() || defs.Recorded && r.Edition > FirstEdition // the first was closed before there were packs
		r.Pool, r.Season, r.dailySeason = r.pool(def), seasons[def.Season], seasons[def.Daily]
		if r.Open && replacement != nil {
			r.Season = seasons[replacement.Name]
		}
		for _, n := range r.Numbers() {
			value, given := def.Fixed[n.Name()]
			if !given {
				value, given = def.Numbers[n.Name()]
			}
			if !given {
				continue
			}
			if err := n.Set(value); err != nil {
				c.fault(&def.Source, "", "%v", err)
			}
		}
		r.fixed = append(slices.Collect(maps.Keys(def.Fixed)), r.laterNumbers(def)...)
		c.editions = append(c.editions, r)
	}
	for _, content := range contents {
		content.editions = c.editions
	}
}

func (def *EditionDef) closed() bool { return def.Pool != nil }

// laterNumbers names the numbers that kinds have gained since an edition was closed, which its rules file lacks.
func (r *Rules) laterNumbers(def *EditionDef) (names []string) {
	for k := range r.Pool.Kinds.All() {
		for _, n := range r.AllNumbersOf(&k.Thing) {
			if _, given := def.Numbers[n.Name()]; !given && def.closed() && !k.Modded {
				names = append(names, n.Name())
			}
		}
	}
	return names
}

func (c *compiler) cast(def *EditionDef) Cast {
	n := &def.Cast
	return Cast{c.Kind(n.Meteor), c.Kind(n.Crop), c.Kind(n.Weed), c.Kind(n.Guard), c.Kind(n.Thief), c.Kind(n.Boss), c.Kind(n.Umbrella)}
}

func (r *Rules) pool(def *EditionDef) Pool {
	has := func(t *Thing) bool {
		if t.Modded {
			return r.Open
		}
		return slices.Contains(def.Pool, t.Name) || !def.closed() && !slices.Contains(def.Retired, t.Name)
	}
	all := r.Everything()
	return Pool{
		Kinds: all.Kinds.Where(func(k *Kind) bool { return has(&k.Thing) }),
		Cards: all.Cards.Where(func(card *Card) bool { return has(&card.Thing) }),
		Days:  all.Days.Where(func(w *Weather) bool { return has(&w.Thing) }),
	}
}

var stageNames = []string{PhasePlaying: "day", PhaseShop: "market", PhaseWon: "ending"}

func (c *compiler) season(def *SeasonDef) *Season {
	s, season := &def.Source, &Season{Name: def.Name}
	endings := 0
	for _, stage := range def.Stages {
		phase, boss := Phase(c.choose(s, "stages.is", stageNames, stage.Is)), Tier(c.choose(s, "stages.boss", tierNames, stage.Boss))
		if phase == PhasePlaying {
			season.days = append(season.days, seasonDay{boss: boss})
			continue
		}
		if len(season.days) == 0 || boss != NoTier {
			c.fault(s, "stages", "a season begins with a day, and only a day has a boss")
			continue
		}
		day := &season.days[len(season.days)-1]
		if slices.Contains(day.then, phase) {
			c.fault(s, "stages", "a day is followed by one %s at most", stageNames[phase])
		}
		day.then, endings = append(day.then, phase), endings+bit(phase == PhaseWon)
	}
	if days := season.Days(); days < MinSeasonDays || days > MaxSeasonDays {
		c.fault(s, "stages", "a season has %d to %d days, not %d", MinSeasonDays, MaxSeasonDays, days)
	} else if endings != 1 || season.after(days, PhasePlaying) != PhaseWon {
		c.fault(s, "stages", "a season has one ending, straight after its last day")
	}
	return season
}
