package sim

// stat is a number that the rules pass through the hand before they use it.
type stat uint8

// The stats. Each comment says what the number is, and what else the act holds.
const (
	statBlast      stat = iota // the radius of a pop's blast
	statPace                   // per cent of its speed that is left to a meteor
	statDamage                 // per cent of a rock's damage that an impact does
	statShelter                // per cent of that which is turned away, whereupon no weed is sown; bed
	statMostDust               // the highest multiple that a fruit can reach
	statPinch                  // what a pinch adds to a multiple; plant
	statWilting                // per cent of its pace at which a thirsty or ripe plant wilts; plant
	statReload                 // ticks between a spitter's shots
	statResident               // 1 if a creature stays all day; kind
	statSip                    // pinches that a moth's sip takes from a plant
	statShyness                // how near the gardener must come to scare a burrower
	statDiet                   // the Family that a burrower eats
	statPinches                // of stardust that a direct hit earns; bed, low, and as count the length of its chain
	statDustBed                // the bed that they fall on; likewise
	statFormation              // the meteors in a formation
	statRate                   // the meteors in a day
	statFall                   // a rock's speed
	statWeight                 // how often a kind comes by chance; kind
	statBossHealth             // the hits that a boss takes
	statGrowth                 // ticks from a watering to the next stage; plant
	statReach                  // of a spitter or a parasol
	statWalk                   // the gardener's speed
	statAction                 // ticks that tending takes
	statRation                 // the first day's, which the others grow from
	statHunger                 // health lost if none of the ration is met
	statFruit                  // to spend, from a harvest; kind, bed
	statPacket                 // the beds that the opening's seed fills
	statWage
	statPrice // of a seed or a card
	statSlots
	statEnd
)

// moment is something that happens, which a card may answer.
type moment uint8

// The moments. Each comment says what the act holds.
const (
	popped     moment = iota // by the player; meteor, and as count its place in the chain
	caught                   // a blast has just popped a meteor; meteor
	guarded                  // a guard has stopped a meteor; meteor, and the guard's kind
	rising                   // each tick of a bounced meteor's way up; meteor
	cratered                 // an impact is about to sow a weed, unless a card acts; bed
	falling                  // the city has lost its last health
	dustLanded               // bed
	standing                 // each tick of a ripe plant; plant
	grazing                  // each tick of a herbivore; plant
	poured                   // the gardener has watered; plant
	harvested                // plant, which is still in its bed
	uprooted                 // plant, likewise
	downed                   // a UFO; bed
	hit                      // directly, with the blast armed; bed, low, and as count the length of its chain
	chained                  // a direct hit has taken more than one meteor; bed, low, and as count how many
	thirsting                // each tick of a thirsty plant; plant
	missed                   // a click has hit nothing
	dawned                   // the garden is roused
	nightFell                // before the ration is settled
	momentEnd
)

// occasion is what a stat or a moment is about. It is passed in every tick, and at four words it stays in registers.
type occasion struct {
	plant  *Plant
	meteor *Meteor
	bed    int
	detail
}

type detail struct {
	kind  Kind
	low   bool // below the low line
	tally int32
}

func (d detail) count() int { return int(d.tally) }

func (o occasion) of(kind Kind) occasion   { o.kind = kind; return o }
func (o occasion) counting(n int) occasion { o.tally = int32(n); return o }

func (p *Plant) occasion() occasion { return occasion{plant: p, bed: p.Bed}.of(p.Kind) }

func (m *Meteor) occasion() occasion { return occasion{meteor: m, bed: BedAt(m.Pos.X)}.of(m.Kind) }

// act is what a card's hook is given: the world, the card as it is held, and the occasion.
type act struct {
	*World
	held *Held
	occasion
}

func (a *act) n(n number) int       { return int(a.Rules.cards[a.held.Card][n]) }
func (a *act) ticks(n number) Ticks { return Ticks(a.n(n)) }
func (a *act) px(n number) Fix      { return Fix(a.n(n)) }

// bend returns what the hand makes of a number. It changes nothing.
func (w *World) bend(s stat, o occasion, value int) int {
	if w.Hand.stats[s] == 0 {
		return value
	}
	return w.passThrough(s, o, value, false)
}

// use is bend for a number that takes effect now: each card that changes it is seen to act.
func (w *World) use(s stat, o occasion, value int) int {
	if w.Hand.stats[s] == 0 {
		return value
	}
	return w.passThrough(s, o, value, true)
}

// keepUsing is use for a number that takes effect in every tick. Its cards are seen to act once a second.
func (w *World) keepUsing(s stat, o occasion, value int) int {
	if w.Hand.stats[s] == 0 {
		return value
	}
	return w.passThrough(s, o, value, w.Clock%Second == 0)
}

func (w *World) passThrough(s stat, o occasion, value int, aloud bool) int {
	for left := w.Hand.stats[s]; left != 0; left = left.rest() {
		held, was := &w.Hand.held[left.first()], value
		if value = cards[held.Card].bends[s](act{w, held, o}, value); aloud && value != was {
			w.credit(held, o, 0)
		}
	}
	return value
}

// tell lets each card answer a moment, and reports whether any acted.
func (w *World) tell(m moment, o occasion) bool {
	return w.Hand.moments[m] != 0 && w.tellEach(m, o)
}

func (w *World) tellEach(m moment, o occasion) (acted bool) {
	for left := w.Hand.moments[m]; left != 0; left = left.rest() {
		held, before := &w.Hand.held[left.first()], w.Today.Harvest
		if cards[held.Card].answers[m](act{w, held, o}) {
			w.credit(held, o, w.Today.Harvest-before)
			acted = true
		}
	}
	return acted
}

// credit notes that a card has acted, and what it added to a harvest.
func (w *World) credit(held *Held, o occasion, points int) {
	for _, c := range [...]*Credit{&held.Today, &held.Season} {
		c.Acts++
		c.Points = sum(c.Points, points)
	}
	e := Event{Type: EventCard, Card: held.Card, Kind: o.kind, Pos: Vec{BedX(o.bed), rootY}, Amount: points}
	if o.meteor != nil {
		e.Pos = o.meteor.Pos
	}
	w.emit(e)
}

// dustBestCrop drops pinches from the act's meteor on the best crop within so many beds, and reports whether there was one.
func (a *act) dustBestCrop(beds, pinches int) bool {
	bed := a.bestCropNear(a.bed, beds)
	if bed != NoBed {
		a.shower(Vec{a.meteor.Pos.X, min(a.meteor.Pos.Y, crownY-Px(100))}, bed, pinches)
	}
	return bed != NoBed
}
