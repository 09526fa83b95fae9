package bot

import (
	"fmt"
	"strings"

	"duskbloom/game/internal/sim"
)

// limits are what a bot's body allows it.
type limits struct {
	reaction sim.Ticks // to notice something, or to start on it
	hand     int       // pixels a tick that the cursor travels
	scatter  int       // pixels of aim error at rest; distance and the target's speed add to it
	lapses   int       // in a thousand decisions, how many are lost to a second or so of daydreaming

	settle  sim.Ticks // more for each shot, to steady the cursor
	fumbles int       // per cent of clicks that go wide, beside those that scatter takes
	sticks  period    // for which it cannot turn from the half that it has turned to
	stares  sim.Ticks // the longest that it only looks, before it begins
}

// period is a range of times.
type period struct{ least, most sim.Ticks }

// A 300-pixel shot takes these about 580, 520 and 440 ms.
var (
	noviceLimits  = limits{reaction: 19, hand: 19, scatter: 8, lapses: 10}
	averageLimits = limits{reaction: 17, hand: 21, scatter: 7, lapses: 7}
	expertLimits  = limits{reaction: 14, hand: 24, scatter: 6, lapses: 4}
)

// These are the novice with slower shots, more misses and attention that sticks. A test measures them.
var (
	newcomerLimits = noviceLimits.with(func(l *limits) {
		l.settle, l.fumbles, l.sticks, l.stares = 21, 25, period{3 * sim.Second, 6 * sim.Second}, 10*sim.Second
	})
	casualLimits = noviceLimits.with(func(l *limits) {
		l.settle, l.fumbles, l.sticks = 6, 7, period{2 * sim.Second, 4 * sim.Second}
	})
)

func (l limits) with(change func(*limits)) limits {
	change(&l)
	return l
}

// buying is a way of shopping at the market.
type buying uint8

const (
	byTaste buying = iota
	atRandom
	byPlan
	asChampion
)

// style is what a bot chooses to do with its limits.
type style struct {
	shoots, gardens bool
	spams           bool      // it also clicks ten times a second and holds the action key
	mashes          bool      // it does nothing but sweep the keyboard
	locks           bool      // it shoots with the lock alone
	beat            sim.Ticks // it sweeps the keyboard, and fires the lock this often
	habit           Habit
	buys            buying
	taste           taste
	wants           []string // the cards that it buys in edition 1, best first
}

func (s style) with(change func(*style)) style {
	change(&s)
	return s
}

var (
	whole = style{shoots: true, gardens: true, wants: anyCard}
	hasty = whole.with(func(s *style) { s.habit = Habit{Unaimed: true, Harvest: AtOnce} })
)

func build(crop string, suit sim.Suit) taste { return taste{crop: crop, suit: suit, fancy: 50} }

// roster lists the bots. Most share the expert's limits, and differ from it in one thing.
var roster = []struct {
	name string
	limits
	style
}{
	{"idle", expertLimits, style{}},
	{"novice", noviceLimits, hasty},
	{"average", averageLimits, whole},
	{"expert", expertLimits, whole},
	{"unaimed", expertLimits, whole.with(func(s *style) { s.habit.Unaimed = true })},
	{"sky-only", expertLimits, whole.with(func(s *style) { s.gardens, s.habit.Unaimed = false, true })},
	{"garden-only", expertLimits, whole.with(func(s *style) { s.shoots = false })},
	{"spam", expertLimits, whole.with(func(s *style) { s.spams = true })},
	{"harvest-at-once", expertLimits, whole.with(func(s *style) { s.habit.Harvest = AtOnce })},
	{"harvest-late", expertLimits, whole.with(func(s *style) { s.habit.Harvest = Late })},
	{"build-orchard", expertLimits, whole.with(func(s *style) { s.wants, s.taste = orchardCards, build("sunberry", sim.SuitStardust) })},
	{"build-chains", expertLimits, whole.with(func(s *style) { s.wants, s.taste = chainCards, build("thundergourd", sim.SuitChains) })},
	{"build-fortress", expertLimits, whole.with(func(s *style) { s.wants, s.taste = fortressCards, build("lanternvine", sim.SuitGuards) })},
	{"build-moonlight", expertLimits, whole.with(func(s *style) { s.taste = build("moonmelon", sim.SuitWild) })},
	{"build-market", expertLimits, whole.with(func(s *style) { s.taste = build("quickcress", sim.SuitMarket) })},
	{"build-rain", expertLimits, whole.with(func(s *style) { s.taste = build("", sim.SuitWater) })},
	{"mash", expertLimits, whole.with(func(s *style) { s.mashes = true })},
	{"keys", expertLimits, whole.with(func(s *style) { s.locks = true })},
	{"no-guards", expertLimits, whole.with(func(s *style) { s.taste.noGuards = true })},
	{"no-shop", expertLimits, whole.with(func(s *style) { s.wants, s.taste.nothing = nil, true })},
	{"random-shop", expertLimits, whole.with(func(s *style) { s.buys = atRandom })},
	{"planner", expertLimits, whole.with(func(s *style) { s.buys = byPlan })},
	{"cardless", averageLimits, whole.with(func(s *style) { s.wants, s.taste.noCards = nil, true })},
	{"newcomer", newcomerLimits, hasty.with(func(s *style) { s.buys = atRandom })},
	{"casual", casualLimits, hasty},
	{"metronome", expertLimits, whole.with(func(s *style) { s.beat = 8 * sim.Second / 10 })},
	{"champion", expertLimits, whole.with(func(s *style) { s.buys = asChampion })},
}

// Names lists the bots.
func Names() (names []string) {
	for _, entry := range roster {
		names = append(names, entry.name)
	}
	return names
}

// New returns the bot of that name. The seed decides its slips.
func New(name string, seed uint64) (*Bot, error) {
	for _, entry := range roster {
		if strings.EqualFold(entry.name, name) {
			b := newBot(entry.limits, entry.style, seed)
			switch b.buys {
			case byPlan:
				b.planner = &planner{}
			case asChampion:
				b.strategy = champion()
			}
			return b, nil
		}
	}
	return nil, fmt.Errorf("unknown bot %q: choose from %s", name, strings.Join(Names(), ", "))
}

func newBot(l limits, s style, seed uint64) *Bot {
	const slips = 1 << 32 // a stream that the rules never use
	b := &Bot{
		limits: l, style: s, rand: sim.NewRand(seed, slips),
		bed: sim.NoBed, cursor: sim.Vec{X: sim.Px(sim.Width / 2), Y: sim.Px(sim.Height / 3)},
		sights: make([]sight, 0, sim.MaxMeteors),
	}
	if l.stares > 0 {
		b.wait = b.within(period{0, l.stares})
	}
	return b
}

// Following returns a bot that plays a strategy with the expert's hands.
func Following(s *Strategy, seed uint64) *Bot {
	b := newBot(expertLimits, whole, seed)
	b.strategy = s
	return b
}

// KeepBeat makes the bot a metronome by day, which fires this often. It shops as it did.
func (b *Bot) KeepBeat(beat sim.Ticks) { b.beat = beat }

// Build returns the crop that a bot with a build grows, by name or else "", and the suit that it favours.
func (b *Bot) Build() (string, sim.Suit) { return b.taste.crop, b.taste.suit }

// Shun has the bot never buy a seed, so that what one is worth can be measured.
func (b *Bot) Shun(seed *sim.Kind) { b.taste.shuns = seed }
