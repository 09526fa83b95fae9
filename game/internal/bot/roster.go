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
}

// A 300-pixel shot takes these about 580, 520 and 440 ms.
var (
	noviceLimits  = limits{reaction: 19, hand: 19, scatter: 8, lapses: 10}
	averageLimits = limits{reaction: 17, hand: 21, scatter: 7, lapses: 7}
	expertLimits  = limits{reaction: 14, hand: 24, scatter: 6, lapses: 4}
)

// timing is a way of choosing when to harvest.
type timing uint8

const (
	judged timing = iota
	atOnce
	lastMoment
)

// buying is a way of shopping at the market.
type buying uint8

const (
	byTaste buying = iota
	atRandom
	byPlan
)

// strategy is what a bot chooses to do with its limits.
type strategy struct {
	shoots, gardens bool
	aimsDust        bool // it waits for a meteor to be over the right bed
	spams           bool // it also clicks ten times a second and holds the action key
	mashes          bool // it does nothing but sweep the keyboard
	locks           bool // it shoots with the lock alone
	harvest         timing
	buys            buying
	taste           taste
	wants           []string // the cards that it buys in edition 1, best first
}

func (s strategy) with(change func(*strategy)) strategy {
	change(&s)
	return s
}

var whole = strategy{shoots: true, gardens: true, aimsDust: true, wants: anyCard}

func build(crop string, suit sim.Suit) taste { return taste{crop: crop, suit: suit, fancy: 50} }

// roster lists the bots. Those after expert share its limits, but for cardless, and differ from it in strategy alone.
var roster = []struct {
	name string
	limits
	strategy
}{
	{"idle", expertLimits, strategy{}},
	{"novice", noviceLimits, whole.with(func(s *strategy) { s.aimsDust, s.harvest = false, atOnce })},
	{"average", averageLimits, whole},
	{"expert", expertLimits, whole},
	{"unaimed", expertLimits, whole.with(func(s *strategy) { s.aimsDust = false })},
	{"sky-only", expertLimits, whole.with(func(s *strategy) { s.gardens, s.aimsDust = false, false })},
	{"garden-only", expertLimits, whole.with(func(s *strategy) { s.shoots = false })},
	{"spam", expertLimits, whole.with(func(s *strategy) { s.spams = true })},
	{"harvest-at-once", expertLimits, whole.with(func(s *strategy) { s.harvest = atOnce })},
	{"harvest-late", expertLimits, whole.with(func(s *strategy) { s.harvest = lastMoment })},
	{"build-orchard", expertLimits, whole.with(func(s *strategy) { s.wants, s.taste = orchardCards, build("sunberry", sim.SuitStardust) })},
	{"build-chains", expertLimits, whole.with(func(s *strategy) { s.wants, s.taste = chainCards, build("thundergourd", sim.SuitChains) })},
	{"build-fortress", expertLimits, whole.with(func(s *strategy) { s.wants, s.taste = fortressCards, build("lanternvine", sim.SuitGuards) })},
	{"build-moonlight", expertLimits, whole.with(func(s *strategy) { s.taste = build("moonmelon", sim.SuitWild) })},
	{"build-market", expertLimits, whole.with(func(s *strategy) { s.taste = build("quickcress", sim.SuitMarket) })},
	{"build-rain", expertLimits, whole.with(func(s *strategy) { s.taste = build("", sim.SuitWater) })},
	{"mash", expertLimits, whole.with(func(s *strategy) { s.mashes = true })},
	{"keys", expertLimits, whole.with(func(s *strategy) { s.locks = true })},
	{"no-guards", expertLimits, whole.with(func(s *strategy) { s.taste.noGuards = true })},
	{"no-shop", expertLimits, whole.with(func(s *strategy) { s.wants, s.taste.nothing = nil, true })},
	{"random-shop", expertLimits, whole.with(func(s *strategy) { s.buys = atRandom })},
	{"planner", expertLimits, whole.with(func(s *strategy) { s.buys = byPlan })},
	{"cardless", averageLimits, whole.with(func(s *strategy) { s.wants, s.taste.noCards = nil, true })},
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
			b := newBot(entry.limits, entry.strategy, seed)
			if b.buys == byPlan {
				b.planner = &planner{}
			}
			return b, nil
		}
	}
	return nil, fmt.Errorf("unknown bot %q: choose from %s", name, strings.Join(Names(), ", "))
}

func newBot(l limits, s strategy, seed uint64) *Bot {
	const slips = 1 << 32 // a stream that the rules never use
	return &Bot{
		limits: l, strategy: s, rand: sim.NewRand(seed, slips),
		bed: sim.NoBed, cursor: sim.Vec{X: sim.Px(sim.Width / 2), Y: sim.Px(sim.Height / 3)},
		sights: make([]sight, 0, sim.MaxMeteors),
	}
}

// Build returns the crop that a bot with a build grows, by name or else "", and the suit that it favours.
func (b *Bot) Build() (string, sim.Suit) { return b.taste.crop, b.taste.suit }

// Shun has the bot never buy a seed, so that what one is worth can be measured.
func (b *Bot) Shun(seed *sim.Kind) { b.taste.shuns = seed }
