package sim_test

import (
	"slices"
	"testing"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/rulebook"
	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

// These tests hold that nothing is sold that cannot work, for any gardener in any town.

var hands = []string{"expert", "harvest-late", "garden-only"}

// stage is a season's first day under a thick sky, to try something on.
type stage struct {
	rules          *Rules
	gardener, town string
}

func eachStage(t *testing.T, test func(*testing.T, stage)) {
	rules := rulebook.Default()
	rules.Sky.FirstRate, rules.Ration.First = rules.Sky.LastRate, 20
	for town := range rules.Towns().All() {
		for _, gardener := range rules.Gardeners() {
			t.Run(town.Name+"/"+gardener.Name, func(t *testing.T) {
				t.Parallel()
				test(t, stage{rules, gardener.Name, town.Name})
			})
		}
	}
}

func (s stage) open(seed uint64) *World {
	options := DefaultOptions(ModeSeason, seed)
	options.Gardener, options.Town = s.gardener, s.town
	return New(options, s.rules)
}

// plantNear plants in the wild bed nearest to one whose ground takes the seed, and returns it, or NoBed.
func plantNear(w *World, seed *Kind, near int) int {
	for away := range Beds {
		for _, bed := range [...]int{near - away, near + away} {
			if bed >= 0 && bed < Beds && !w.Beds[bed].Kept() && w.Takes(seed, bed) {
				w.GrantSeed(seed, bed)
				return bed
			}
		}
	}
	return NoBed
}

// additions are what a garden gains, one after another, until a card is offered for it. The seed says where they go.
var additions = []func(w *World, bed int){
	func(w *World, bed int) { plantNear(w, KindSpitter, bed) },
	func(w *World, bed int) { plantNear(w, KindParasol, bed) },
	func(w *World, bed int) { w.GrantScion(KindSunberry, plantNear(w, KindDriftbell, bed)) },
	func(w *World, _ int) {
		for bed := range Beds {
			w.GrantScion(KindMoonmelon, bed)
		}
	},
}

// outcome is all that a player would notice of a game so far.
type outcome struct {
	score, fruit, health, sparks int
	tally                        Tally
}

func outcomeOf(w *World) outcome { return outcome{w.Score, w.Fruit, w.City.Health, w.Sparks, w.Tally} }

// matters plays up to two days with a card and with a blank in its place, in the poorest garden for which it is
// offered, and reports whether they differ.
func (s stage) matters(card *Card, hands string, seed uint64) (offered, differs bool) {
	var worlds [2]*World
	var players [2]*bot.Bot
	for i, held := range [...]*Card{card, card.Blank()} {
		w := s.open(seed)
		w.Hand.Drop(card)
		for _, add := range slices.Concat(additions[seed/9*2:], additions[:seed/9*2]) {
			if !w.Suits(card) {
				add(w, [...]int{4, 0, 9}[seed%3])
			}
		}
		if !w.Suits(card) {
			return false, false
		}
		w.Grant(held)
		w.Fruit = 30
		worlds[i] = w
		players[i], _ = bot.New(hands, seed)
	}
	for worlds[0].Day <= 2 && worlds[0].Phase != PhaseOver {
		for i, w := range worlds {
			w.Step(players[i].Command(w))
		}
		if outcomeOf(worlds[0]) != outcomeOf(worlds[1]) {
			return true, true
		}
	}
	return true, false
}

func TestEveryCardThatIsOfferedCanAct(t *testing.T) {
	eachStage(t, func(t *testing.T, s stage) {
		for card := range s.rules.Pool.Cards.Where((*Card).ForSale).All() {
			offered, acts := false, false
			for seed := uint64(0); seed < 18 && !acts; seed++ {
				var here bool
				here, acts = s.matters(card, hands[seed/3%3], seed)
				offered = offered || here
			}
			must(t, offered, "%s is offered for some garden", card)
			must(t, acts || !offered, "%s can act where it is offered", card)
		}
	})
}

func TestABlankCardIsSeenNotToAct(t *testing.T) {
	s := stage{rulebook.Default(), "pip", "lakeside"}
	offered, acts := s.matters(s.rules.Card("splash").Blank(), "expert", 1)
	must(t, offered && !acts, "offered: %v, acts: %v", offered, acts)
}

// gives plays a day with a graft in a bed, between grafted crops where the ground takes them, and reports whether a gift had an effect.
func (s stage) gives(stock, scion *Kind, bed int, hands string) bool {
	w := s.open(uint64(bed))
	if !w.Takes(stock, bed) {
		return false
	}
	w.Beds, w.Plants = [Beds]Bed{}, [Beds]Plant{}
	w.GrantSeed(stock, bed)
	w.GrantScion(scion, bed)
	for _, near := range [...]int{bed, bed, w.GiftBed(scion, bed)} {
		if crop := plantNear(w, KindSunberry, near); crop != NoBed {
			w.GrantScion(KindDriftbell, crop)
		}
	}
	w.Hurt(0, 40)
	player, _ := bot.New(hands, 1)
	for w.Phase == PhasePlaying && w.Beds[bed].Gifts.Season == 0 {
		w.Step(player.Command(w))
	}
	return w.Beds[bed].Gifts.Season > 0
}

func TestEveryGraftCanGiveItsGift(t *testing.T) {
	eachStage(t, func(t *testing.T, s stage) {
		for stock := range s.rules.Pool.Kinds.All() {
			for scion := range s.rules.Pool.Kinds.Where(stock.Bears).All() {
				works := slices.ContainsFunc([]int{4, 1, 5, 8, 3, 6, 2, 7, 0, 9}, func(bed int) bool {
					return slices.ContainsFunc(hands, func(h string) bool { return s.gives(stock, scion, bed, h) })
				})
				must(t, works, "%s on %s gives its gift in some bed", scion, stock)
			}
		}
	})
}
