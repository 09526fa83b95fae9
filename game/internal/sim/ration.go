package sim

import "duskbloom/game/internal/formula"

// ration returns the harvest that is due on a day, in round figures.
func (w *World) ration(day int) int {
	rules := &w.Rules.Ration
	due := rules.First * w.difficulty().Ration / 100 * w.Options.RoundSeconds / 60
	if w.Options.Players == 2 {
		due = due * rules.TwoPlayers / 100
	}
	due = w.modify(statRation, subject{}, due)
	for d, days := 1, w.Rules.Season.Days(); d < day && due < MostPoints/100; d++ {
		growth := rules.Growth + (rules.LastGrowth-rules.Growth)*min(d-1, days-2)/(days-2)
		due = max(due+1, due*w.modify(statRationGrowth, subject{}, growth)/100)
	}
	unit := 1
	for due >= 100*unit {
		unit *= 10
	}
	return clamp((due+unit/2)/unit*unit, 1, MostPoints)
}

// Shortfall returns the health that the city would lose to hunger if night fell now.
func (w *World) Shortfall() int {
	if w.Today.Harvest >= w.Today.Ration {
		return 0
	}
	return w.edition.shortfall(w)
}

func (w *World) shareOfHunger() int {
	d := &w.Today
	return ((d.Ration-d.Harvest)*w.modify(statHunger, subject{}, w.Rules.Ration.Hunger) + d.Ration - 1) / d.Ration
}

// sellHarvest pays fruit for a harvest that has stardust on it. Once the city has eaten, what is left over mends it.
func (w *World) sellHarvest(harvest Event) {
	if w.Today.Harvest >= w.Today.Ration {
		w.repair(w.Rules.City.Repair)
	}
	o := atBed(BedAt(harvest.Pos.X)).of(harvest.Kind)
	w.earnFruit(w.use(statFruit, o, w.Rules.Pay.Harvest*bit(harvest.Count > 1)))
	w.trigger(onGather, o)
}

func (w *World) earnFruit(fruit int) {
	if (w.Options.Mode == ModeSeason || w.plan != nil) && !w.picking {
		w.Fruit, w.Today.Fruit = min(w.Fruit+fruit, mostFruit), w.Today.Fruit+fruit
	}
}

// triumph ends the last day of a season once the finale is broken and the city fed. So that ending early
// costs nothing, what stands ripe is gathered, and the time left is paid at the day's rate.
func (w *World) triumph() bool {
	if w.Day%w.SeasonDays() != 0 || !w.Today.Fed() || len(w.Dust) > 0 {
		return false
	}
	spare := formula.Product(w.Today.Harvest/int(w.Clock), int(w.TimeLeft()))
	for bed := range w.Plants {
		if p := &w.Plants[bed]; w.Chore(p) == Harvesting {
			w.harvest(p)
		}
	}
	w.score(spare)
	w.emit(Event{Type: EventTriumph, Pos: skyCentre, Amount: spare})
	w.Clock = w.Length
	return true
}

// feedCity settles the ration. Hunger is shared out among the districts.
func (w *World) feedCity() {
	w.trigger(onNightfall, subject{})
	if w.Today.Hunger = w.Shortfall(); w.Today.Hunger == 0 {
		return
	}
	w.emit(Event{Type: EventHunger, Pos: skyCentre, Amount: w.Today.Hunger})
	for i := 0; i < w.Today.Hunger && w.City.Health > 0; i++ {
		w.hurt(i%Beds, 1)
	}
}
