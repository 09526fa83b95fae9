package search

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/sim"
)

// Ban is what a strategy may not buy. What a season starts with stays.
type Ban struct {
	Seeds  sim.Role // of this role, as plants or as scions
	Cards  bool
	Grafts bool
	Days   DayRule

	Taken Taken // by other strategies, so that it must find another way
}

// DayRule says how a strategy must choose between forecasts.
type DayRule string

// The rules.
const (
	AnyDay    DayRule = ""
	PlainDays DayRule = "plain"
	HardDays  DayRule = "hard"
)

// Taken is the names of some cards and grafts, each between spaces.
type Taken string

// With adds a name.
func (t Taken) With(name string) Taken { return t + Taken(" "+name+" ") }

func (t Taken) has(name string) bool { return strings.Contains(string(t), " "+name+" ") }

// GraftName names a pair, as what a game has bought does.
func GraftName(stock, scion string) string { return stock + "+" + scion }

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
	wishes := slices.Concat(r.seeds(rules, ban), r.cards(rules, ban), r.grafts(rules, ban))
	r.nights(rules, ban, s)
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
		if worth := shared(r, suits, card.Suit())*2/3 + r.next(); !ban.Cards && !ban.Taken.has(card.Name) {
			wishes = append(wishes, wish{bot.Want{Card: card.Name}, worth})
		}
	}
	r.topic = ""
	return wishes
}

// grafts reads what each plant is worth as a stock, as a scion and in each pair, and wishes for the best few scions of each stock.
func (r *reader) grafts(rules *sim.Rules, ban Ban) (wishes []wish) {
	const scionsEach = 3
	if rules.Graft.Rest == 0 { // the edition has none
		return nil
	}
	plants := slices.Collect(rules.Pool.Kinds.Where(func(k *sim.Kind) bool { return k.Role() != sim.NoRole }).All())
	liking, asScion := r.next()/2, make([]int, len(plants))
	for i, scion := range plants {
		r.topic = GraftName("", scion.Name)
		asScion[i] = r.next()
	}
	for _, stock := range plants {
		r.topic = GraftName(stock.Name, "")
		asStock, own := r.next(), []wish(nil)
		for i, scion := range plants {
			if r.topic = GraftName(stock.Name, scion.Name); !stock.Bears(scion) {
				continue
			}
			if worth := liking + asStock/2 + asScion[i] + r.next()*2/3; !ban.Grafts && scion.Role() != ban.Seeds && !ban.Taken.has(r.topic) {
				own = append(own, wish{bot.Want{Graft: scion.Name, Onto: stock.Name}, worth})
			}
		}
		slices.SortStableFunc(own, func(a, b wish) int { return cmp.Compare(b.worth, a.worth) })
		wishes = append(wishes, own[:min(len(own), scionsEach)]...)
	}
	r.topic = ""
	return wishes
}

// nights reads which hard days a strategy chooses, and when, and which bargains it takes.
func (r *reader) nights(rules *sim.Rules, ban Ban, s *bot.Strategy) {
	s.HardHarvest, s.HardHealth = r.between(0, 250), r.between(0, 100)
	daring := r.next()
	for day := range rules.Pool.Days.Where((*sim.Weather).Hard).All() {
		if r.topic = day.Name; daring+r.next() > 0 && ban.Days == AnyDay || ban.Days == HardDays {
			s.HardDays = append(s.HardDays, day.Name)
		}
	}
	if ban.Days == HardDays {
		s.HardHarvest, s.HardHealth = 0, 0
	}
	for caller := range rules.Pool.Cards.Where(func(c *sim.Card) bool { return c.Suit() == sim.SuitCaller }).All() {
		if r.topic = caller.Name; r.next() > 0 {
			s.Accepts = append(s.Accepts, caller.Name)
		}
	}
	r.topic = ""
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
