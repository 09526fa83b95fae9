package search

import (
	"cmp"
	"reflect"
	"slices"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/sim"
)

// Ban is what a strategy may not buy. What a season starts with stays.
type Ban struct {
	Seeds sim.Role // of this role
	Cards bool
}

// genes are numbers, in hundredths, of which any list makes a strategy. With all at 0 it buys nothing, and has the expert's habits.
type genes []int

const (
	hundredths = 100
	wanted     = 40 // the worth above which a thing is bought
	unusual    = 65 // the gene above which a habit departs from the expert's
)

// reader turns genes into a strategy, by taking the next one for each thing that has to be decided.
// So a new kind of choice is one more read, and the evolution need not know of it.
type reader struct {
	genes  genes
	topic  string   // the card or seed whose genes are being read, if any
	topics []string // of each gene taken
}

// next returns the next gene, or 0 past the last.
func (r *reader) next() int {
	if r.topics = append(r.topics, r.topic); len(r.topics) > len(r.genes) {
		return 0
	}
	return r.genes[len(r.topics)-1] / hundredths
}

// between spreads the next gene over a range.
func (r *reader) between(least, most int) int {
	const reach = 120
	return max(least, min(most, least+(r.next()+reach)*(most-least+1)/(2*reach)))
}

func (r *reader) departs() bool { return r.next() > unusual }

// shared returns one gene for all things of a sort, so that what is learnt of one card tells on its family.
func shared[Sort comparable](r *reader, known map[Sort]int, sort Sort) int {
	if _, ok := known[sort]; !ok {
		known[sort] = r.next()
		r.topics[len(r.topics)-1] = ""
	}
	return known[sort]
}

func (r *reader) strategy(rules *sim.Rules, ban Ban) *bot.Strategy {
	s := &bot.Strategy{
		MendFirst: r.between(0, 100), MendLast: r.between(0, 100),
		Rerolls: r.between(0, 12), RerollAbove: r.between(0, 30), SellGap: r.between(1, 16),
	}
	wishes := append(r.seeds(rules, ban), r.cards(rules, ban)...)
	slices.SortStableFunc(wishes, func(a, b wish) int { return cmp.Compare(b.worth, a.worth) })
	for _, w := range wishes {
		if w.worth > wanted {
			s.Wants = append(s.Wants, w.Want)
		}
	}
	early, late := r.habit(), r.habit()
	alike := reflect.DeepEqual(early, late)
	early.From, late.From = 1, r.between(2, rules.Season.Days())
	if s.Habits = append(s.Habits, early); !alike {
		s.Habits = append(s.Habits, late)
	}
	return s
}

// wish is a want with its worth.
type wish struct {
	bot.Want
	worth int
}

// seeds reads the wishes to plant each seed in up to three beds, on alternate sides, and to raise it.
func (r *reader) seeds(rules *sim.Rules, ban Ban) (wishes []wish) {
	const mostBeds, crowding = 3, 40
	planting, raising := map[sim.Role]int{}, map[sim.Role]int{}
	for seed := range rules.Pool.Kinds.Where(func(k *sim.Kind) bool { return k.Role() != sim.NoRole }).All() {
		r.topic = seed.Name
		liking, left := r.next(), r.next() < 0
		own := []wish{{bot.Want{Raise: seed.Name}, (shared(r, raising, seed.Role())+liking)/2 + r.next()}}
		worth := shared(r, planting, seed.Role())/2 + liking*3/2
		for range mostBeds {
			bed := sim.Beds/2 + 1 + r.between(0, sim.Beds/2-1)
			if left = !left; left {
				bed = sim.Beds + 1 - bed
			}
			own = append(own, wish{bot.Want{Plant: seed.Name, Bed: bed}, worth})
			worth -= max(0, crowding+r.next()*2/3)
		}
		if seed.Role() != ban.Seeds {
			wishes = append(wishes, own...)
		}
	}
	r.topic = ""
	return wishes
}

func (r *reader) cards(rules *sim.Rules, ban Ban) (wishes []wish) {
	suits := map[sim.Suit]int{}
	for card := range rules.Pool.Cards.Where((*sim.Card).ForSale).All() {
		r.topic = card.Name
		if worth := shared(r, suits, card.Suit())*2/3 + r.next(); !ban.Cards {
			wishes = append(wishes, wish{bot.Want{Card: card.Name}, worth})
		}
	}
	r.topic = ""
	return wishes
}

func (r *reader) habit() bot.Habit {
	h := bot.Habit{Unaimed: r.departs(), SparesBoss: r.departs(), LetsFall: max(0, r.next()-unusual) / 2}
	for role := range sim.RoleHelper + 1 {
		if r.departs() {
			h.Neglects = append(h.Neglects, role.String())
		}
	}
	switch atOnce, late := r.departs(), r.departs(); {
	case atOnce:
		h.Harvest = bot.AtOnce
	case late:
		h.Harvest = bot.Late
	}
	return h
}
