package sim

import "slices"

// Phase is the part of a game that a World is in. Only in PhasePlaying does anything move.
type Phase uint8

// The phases.
const (
	PhasePlaying Phase = iota
	PhaseShop          // between two days of a season
	PhaseWon           // after the last day, until the player retires or goes on
	PhaseOver
)

// The most objects that a World ever holds.
const (
	MaxMeteors   = 64
	MaxCreatures = 8
	MaxShots     = 16
	MaxDust      = 32
)

// World is one game in progress.
type World struct {
	Options Options
	Rules   *Rules
	Persistent

	Phase    Phase
	Fallen   bool  // the city fell, which ended the game
	Starved  bool  // and the last blow was hunger's
	Unbroken bool  `hash:"unbroken"` // night found the finale so, which ended the game
	Clock    Ticks // since the day began
	Length   Ticks // of the day; 0 where there is no clock

	Gardener  Gardener
	City      City
	Meteors   []Meteor
	Creatures []Creature
	Shots     []Shot
	Dust      []Dust

	Shower bool  // meteors are coming thickly; else there is a lull
	Jam    Ticks // after a miss: until clicks blast and drop dust again
	Reload Ticks // until a locked shot can be fired again
	Frost  Ticks // until the sky thaws
	Grace  Ticks `hash:"grace"` // after an impact: until the next can hurt

	Sparks  int `hash:"sparks"`  // the pinches that the next direct hit earns beside its own
	Cascade int `hash:"cascade"` // the moments of grafted beds that have followed one another closely

	Forecast Forecast // today's; in the shop, tomorrow's
	Tutorial Tutorial
	Attempt  Attempt `hash:"attempt"` // at a level

	Events   []Event // of the last step; the next one overwrites them
	Tampered bool    // a debugging tool changed the round, so it must set no score

	preset  *preset
	edition *edition
	season  *Season
	town    *Card
	plan    *Level
	queue   giftQueue `hash:"gifts"`
	history history   // of tonight's deals
	weather Memory    `hash:"weather"`

	sky, garden, life Rand

	nextFormation, nextSprout, nextVisit Ticks

	scratch
}

// scratch is what lasts only a tick, or only saves work. It follows from the rest of a world, and is in no hash.
type scratch struct {
	picking           bool // a gift is harvesting
	chain             int  // meteors in the chain that is going off
	depth, triggers   int  // of the cascade under way, and in this tick
	chokes            [Beds]chokeRates
	chokedBeds        places
	covered, covering places // by the tide, now and soon
	giftMemory        Memory // for the formulas of a gift, which remembers nothing

	scopes   *[maxScopes]scope
	inScopes int

	hooks          hookSet // that anything but a card may have a rule for
	watchers       hookSet // those of them whose rules may be about other things
	meteorWatchers hookSet // and of those, the ones that a meteor may have
	watchingBeds   places  // whose plants may have such rules
	slowerBeds     places  // whose plants may slow meteors
}

// New sets up a game. The options must be valid, and the rules must not change while the world uses them.
func New(options Options, rules *Rules) *World {
	w := emptyWorld(options, rules)
	w.dealStartingCards()
	w.prepare(w.Day)
	w.preset.open(w)
	return w
}

func emptyWorld(options Options, rules *Rules) *World {
	rules = rules.For(options.Mode)
	options = options.Under(rules)
	w := &World{
		Options: options, Rules: rules, edition: editions[rules.Edition], preset: &presets[options.Mode],
		Persistent: Persistent{Day: 1, Days: make([]Day, 0, 4*rules.Season.Days())},
		City:       City{Health: options.CityHealth, MaxHealth: options.CityHealth},
		Meteors:    make([]Meteor, 0, MaxMeteors),
		Creatures:  make([]Creature, 0, MaxCreatures),
		Shots:      make([]Shot, 0, MaxShots),
		Dust:       make([]Dust, 0, MaxDust),
		Events:     make([]Event, 0, 8*MaxMeteors),
	}
	if w.preset.clock {
		w.Length = Ticks(options.RoundSeconds) * Second
	}
	w.scopes, w.season, w.town = new([maxScopes]scope), rules.SeasonFor(options), w.chooseTown()
	w.chooseLevel()
	w.Gardener.Pos = Vec{BedX(Beds/2 - 1), Px(FeetY)}
	w.Seen = w.modeKinds().Where(func(k *Kind) bool { return k.Family() == FamilyFixture })
	return w
}

// CopyTo makes another world the same as this one, to be played on apart from it. It allocates only
// what the other lacks room for, so a bot that looks ahead can use one world again and again.
func (w *World) CopyTo(other *World) {
	meteors, creatures, shots, dust, days, events := other.Meteors, other.Creatures, other.Shots, other.Dust, other.Days, other.Events
	scopes := other.scopes
	*other = *w
	other.scopes = scopes
	other.Meteors, other.Creatures = refill(meteors, w.Meteors), refill(creatures, w.Creatures)
	other.Shots, other.Dust = refill(shots, w.Shots), refill(dust, w.Dust)
	other.Days, other.Events = refill(days, w.Days), refill(events, w.Events)
}

// refill copies a list with all its room, since the rules hold pointers into one while they add to it.
func refill[T any](into, from []T) []T { return append(slices.Grow(into[:0], cap(from)), from...) }

// Reseed gives the world another future. A bot that looks ahead reseeds its copy, so as not to see the real one.
func (w *World) Reseed(seed uint64) {
	w.Options.Seed, w.Tampered = seed, true
	w.openStreams(w.Forecast.Day)
}

// Step plays one tick. Between days only a choice counts as one, and after the end nothing does.
func (w *World) Step(cmd Command) {
	w.Events, w.triggers = w.Events[:0], 0
	switch {
	case w.Phase == PhasePlaying:
		w.Tick++
		w.play(&cmd)
	case w.Allows(cmd):
		w.Tick++
		w.choose(cmd)
	}
}

// play takes the command by address, since copying its small fields about costs 3% of a tick.
func (w *World) play(cmd *Command) {
	w.Jam, w.Reload, w.Frost = max(0, w.Jam-1), max(0, w.Reload-1), max(0, w.Frost-1)
	w.Grace = max(0, w.Grace-1)
	w.restrain(cmd)
	w.aim(cmd) // before anything moves, so that it hits what the player saw
	w.moveMeteors()
	if w.HasGarden() {
		w.turnTide()
		w.moveShots()
		w.moveDust()
		w.growPlants()
		w.moveCreatures()
		w.moveGardener(cmd)
		if w.edition.grafts {
			w.runGrafts()
		}
	}
	w.trigger(onTick, subject{})
	w.sweep()
	w.preset.direct(w)
	w.Gardener.Reach = w.reach()
	w.keepTime()
}

// sweep removes what has gone during the tick. Until then it is only marked, so that loops and pointers hold.
func (w *World) sweep() {
	w.Meteors = without(w.Meteors, func(m *Meteor) bool { return m.gone })
	w.Creatures = without(w.Creatures, func(c *Creature) bool { return c.gone })
	w.Shots = without(w.Shots, func(s *Shot) bool { return s.gone })
	w.Dust = without(w.Dust, func(d *Dust) bool { return d.Bed == NoBed })
}

// without is slices.DeleteFunc, but for copying no element that stays where it is.
func without[T any](list []T, gone func(*T) bool) []T {
	for i := len(list) - 1; i >= 0; i-- {
		if gone(&list[i]) {
			list = append(list[:i], list[i+1:]...)
		}
	}
	return list
}

// enter gives a new object of a kind its ID.
func (w *World) enter(kind *Kind) ID {
	w.Seen.add(kind)
	if kind.Family() == FamilyMeteor {
		w.watch(&kind.Thing)
		w.meteorWatchers.addAll(&kind.global.hooks)
	}
	return w.newID()
}

// noticePlant makes sure that a plant which has come into a bed, or gained a level, gets its say.
func (w *World) noticePlant(p *Plant) {
	if !p.Present() {
		return
	}
	if rules := &p.Kind.global; rules.hooks != (hookSet{}) && p.Level >= rules.fromLevel {
		w.watch(&p.Kind.Thing)
		w.watchingBeds |= 1 << p.Bed
	}
	w.slowerBeds = w.slowerBeds&^(1<<p.Bed) | places(bit(p.Kind.Does(Slow)))<<p.Bed
}

func (w *World) newID() ID {
	w.LastID++
	return w.LastID
}

func (w *World) emit(e Event) {
	e.Bed = BedAt(e.Pos.X)
	w.Events = append(w.Events, e)
}

// Spawn adds an object of a kind, and reports whether there was a place for it.
func (w *World) Spawn(kind *Kind) bool {
	before := w.LastID
	switch family := kind.Family(); {
	case w.Phase != PhasePlaying:
	case family == FamilyMeteor:
		w.launch(kind)
	case !w.HasGarden():
	case family == FamilyCreature:
		w.invite(kind)
	case family != FamilyFixture:
		w.sprout(kind, w.freeBedFor(kind, BedAt(w.Gardener.Pos.X)))
	}
	w.Tampered = w.Tampered || w.LastID != before
	return w.LastID != before
}

// SetRules swaps the numbers in mid-game, unless they are of another edition or other content.
func (w *World) SetRules(rules *Rules) {
	if rules = rules.For(w.Options.Mode); rules.Edition == w.Options.Edition && rules.Content == w.Rules.Content {
		w.Rules, w.Tampered = rules, true
	}
}

// TimeLeft returns what remains of the day, or 0 where there is no clock.
func (w *World) TimeLeft() Ticks { return max(0, w.Length-w.Clock) }

// DayProgress returns how far the suns have sunk, from 0 to 1. It is 0 where there is no clock.
func (w *World) DayProgress() float32 { return w.Clock.fraction(w.Length) }

// HasGarden reports whether the mode has a gardener and plants.
func (w *World) HasGarden() bool { return w.preset.garden }

// HasMeteors reports whether the mode has meteors, and so whether the city's health matters.
func (w *World) HasMeteors() bool { return w.preset.sky }
