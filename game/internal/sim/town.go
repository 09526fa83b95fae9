package sim

// groundNames is what a town's special beds can look like.
var groundNames = []string{"", "pond", "stone", "snow", "shore"}

// Ground returns what a town's special beds look like: "pond", "stone", "snow", "shore" or nothing.
func (c *Card) Ground() string { return c.orNone().ground }

// Visitors returns the meteors and creatures that come first to a town.
func (c *Card) Visitors() Set[*Kind] { return c.orNone().visitors }

// Town returns the town of a season, or nil.
func (w *World) Town() *Card { return w.town }

// Special reports whether the town's rule singles a bed out.
func (w *World) Special(bed int) bool { return w.town.orNone().special&(1<<bed) != 0 }

// Takes reports whether the ground of a bed lets a kind grow there.
func (w *World) Takes(kind *Kind, bed int) bool {
	return w.modify(statTakes, atBed(bed).of(kind), 1) != 0
}

// Wind returns the speed that the wind gives a meteor by the time that it lands. It blows to the right.
func (w *World) Wind() Fix { return Fix(w.modify(statWind, subject{}, 0)) }

// Covered reports whether the tide is over a bed. Its plant then neither ages nor works, and cannot be tended.
func (w *World) Covered(bed int) bool { return w.covered&(1<<bed) != 0 }

// TideWarning is how long beforehand the tide shows that it is coming.
const TideWarning = 2 * Second

// TideSoon reports whether the tide is about to cover a bed.
func (w *World) TideSoon(bed int) bool { return w.covering&^w.covered&(1<<bed) != 0 }

// turnTide covers and uncovers beds, a few times a second.
func (w *World) turnTide() {
	if !w.hooked(statCovered) || w.Clock%(Second/4) != 0 {
		return
	}
	was := w.covered
	w.covered, w.covering = w.coveredIn(0), w.coveredIn(TideWarning)
	for turned := was ^ w.covered; turned != 0; turned = turned.rest() {
		bed := turned.first()
		if w.emit(Event{Type: EventTide, Pos: Vec{BedX(bed), rootY}, Count: bit(w.Covered(bed))}); !w.Covered(bed) {
			w.trigger(onUncovered, atBed(bed))
		}
	}
}

func (w *World) coveredIn(wait Ticks) (beds places) {
	w.Clock += wait
	for bed := range Beds {
		beds |= places(w.modify(statCovered, atBed(bed), 0)) << bed
	}
	w.Clock -= wait
	return beds
}

// Setting is where a season is played, and against whom.
type Setting struct {
	Town   *Card    // nil before edition 3
	Bosses [2]*Kind // the lesser and the finale
}

// Preview returns the setting of a season, without playing it.
func (r *Rules) Preview(o Options) Setting {
	w := World{Options: o.Under(r), Rules: r}
	return Setting{w.chooseTown(), w.drawBosses(0)}
}

func (w *World) chooseTown() *Card {
	if !w.Options.hasTown() {
		return nil
	}
	if town := w.Rules.Card(w.Options.Town); town != nil {
		return town
	}
	r := w.stream(0, streamTown)
	return draw(&r, w.Rules.Pool.Cards.Where(ofSuit(SuitTown)))
}

// drawBosses draws those of one round of a season's days, from 0.
func (w *World) drawBosses(round int) (bosses [2]*Kind) {
	r := w.stream(round, streamBosses)
	for i := range bosses {
		bosses[i] = draw(&r, w.kindsWhere(func(t *Traits) bool { return t.Tier == TierLesser+Tier(i) }))
	}
	return bosses
}

// arrivals returns the meteors and creatures that have come by a day, and those that are new on it. The town's own come
// first and then strangers, in an order that the seed draws: one on each day but the first and a boss's.
func (w *World) arrivals(day int) (all, today Set[*Kind]) {
	r := w.stream(0, streamArrivals)
	locals := w.town.Visitors().Among(w.Rules.Pool.Kinds)
	strangers := w.Rules.Pool.Kinds.Where(func(k *Kind) bool { return k.flies() && k.traits.Day > 1 && !k.Modded })
	for d := 2; d <= min(day, 4*MaxSeasonDays); d++ {
		if today = (Set[*Kind]{}); w.season.BossOn(d) != NoTier {
			continue
		}
		waiting := locals.Without(all)
		if waiting.IsZero() {
			waiting = strangers.Without(all)
		}
		today = SetOf(draw(&r, waiting))
		all = all.With(today)
	}
	return all, today
}
