package sim

import "duskbloom/game/internal/formula"

// word is something that a formula can read, or an action that a trigger can take. docs/packs.md explains each.
type word struct {
	formula.Word[*scope]
	needs   facts
	derived bool             // it depends on a stat
	takes   func(*Kind) bool // if its first argument is the name of a kind
}

func reads(needs facts, read func(s *scope) int) word {
	return word{needs: needs, Word: formula.Word[*scope]{Read: read}}
}

func tests(needs facts, test func(s *scope) bool) word {
	return word{needs: needs, Word: formula.Word[*scope]{Test: test}}
}

func computes(args int, f func(s *scope, a, b, c int) int) word {
	return word{Word: formula.Word[*scope]{Args: args, Call: f}}
}

// costing marks a word that depends on stats, and so is slow.
func (w word) costing(steps int) word {
	w.derived, w.Cost = true, steps
	return w
}

func (w word) atABed() word {
	w.needs = aBed
	return w
}

func (w word) taking(kinds func(*Kind) bool) word {
	w.takes = kinds
	return w
}

var words = func() map[string]word {
	all := map[string]word{
		"value":    reads(aValue, func(s *scope) int { return s.value }),
		"counter":  reads(0, func(s *scope) int { return s.memory.Count }),
		"timer":    reads(0, func(s *scope) int { return int(s.Clock - s.memory.When) }),
		"second":   reads(0, func(*scope) int { return int(Second) }),
		"every":    computes(1, func(s *scope, ticks, _, _ int) int { return bit(int(s.Clock)%max(1, ticks) == 0) }),
		"compound": computes(3, compound),

		"day":             reads(0, func(s *scope) int { return s.Day }),
		"clock":           reads(0, func(s *scope) int { return int(s.Clock) }),
		"time_left":       reads(0, func(s *scope) int { return int(s.TimeLeft()) }),
		"day_length":      reads(0, func(s *scope) int { return int(s.Length) }),
		"day_seconds":     reads(0, func(s *scope) int { return s.Options.RoundSeconds }),
		"harvest":         reads(0, func(s *scope) int { return s.Today.Harvest }),
		"ration":          reads(0, func(s *scope) int { return s.Today.Ration }),
		"fed":             tests(0, func(s *scope) bool { return s.Today.Fed() }),
		"struck":          reads(0, func(s *scope) int { return s.Today.Struck }),
		"city_health":     reads(0, func(s *scope) int { return 100 * s.City.Health / s.City.MaxHealth }),
		"purse":           reads(0, func(s *scope) int { return s.Fruit }),
		"last_harvest":    reads(0, func(s *scope) int { return s.LastHarvest.ID() }),
		"frozen":          tests(0, func(s *scope) bool { return s.Frost > 0 }),
		"usual_most_dust": reads(0, func(s *scope) int { return s.Rules.Stardust.Most }),
		"blast_radius":    reads(0, func(s *scope) int { return int(s.BlastRadius()) }).costing(8),

		"grafted_beds":   reads(0, func(s *scope) int { return s.graftedBeds() }),
		"cascade":        reads(0, func(s *scope) int { return s.Cascade }),
		"emptied":        reads(0, func(s *scope) int { return s.City.Emptied() }),
		"rung":           reads(0, func(s *scope) int { return s.Options.Rung }),
		"hard_day":       tests(0, func(s *scope) bool { return s.Forecast.Weather.hard }),
		"free_slots":     reads(0, func(s *scope) int { return s.Slots() - len(s.Hand.Slotted()) }).costing(8),
		"bought":         reads(0, func(s *scope) int { return s.Market.Bought }),
		"grows":          computes(1, func(s *scope, kind, _, _ int) int { return bit(s.Grows(s.Rules.kindsByID[kind])) }).taking((*Kind).IsPlant),
		"planted_with":   computes(1, func(s *scope, kind, _, _ int) int { return bit(s.Keeps(s.Rules.kindsByID[kind])) }).taking((*Kind).IsPlant),
		"open_beds":      reads(0, openBeds).costing(24),
		"dry_beds":       reads(0, dryBeds),
		"days_left":      reads(0, func(s *scope) int { return s.SeasonDays() - (s.Day-1)%s.SeasonDays() - 1 }),
		"crops_to_raise": reads(0, func(s *scope) int { return s.cropsToRaise() }),
		"gardener_bed":   reads(0, func(s *scope) int { return BedAt(s.Gardener.Pos.X) }),

		"special":    tests(aBed, func(s *scope) bool { return s.Special(int(s.bed)) }),
		"outermost":  tests(aBed, func(s *scope) bool { return s.outermost(int(s.bed)) }),
		"grafted":    tests(aBed, func(s *scope) bool { return s.Beds[s.bed].Scion != nil }),
		"bed_level":  reads(aBed, func(s *scope) int { return s.Beds[s.bed].Level }),
		"wild_near":  computes(1, wildNear).atABed(),
		"bed":        reads(aBed, func(s *scope) int { return int(s.bed) }),
		"distance":   reads(aBed, func(s *scope) int { return max(s.here-int(s.bed), int(s.bed)-s.here) }),
		"posts_near": computes(1, postsNear).atABed(),
		"ripe_near":  computes(2, ripeNear).atABed().taking((*Kind).IsPlant),
		"best_crop":  computes(1, func(s *scope, beds, _, _ int) int { return s.bestCropNear(s.here, beds) }).atABed().costing(24),

		"kind":     reads(aKind, func(s *scope) int { return s.kind.ID() }),
		"benign":   tests(aKind, func(s *scope) bool { return s.kind.Family() == FamilyBenign }),
		"parasite": tests(aKind, func(s *scope) bool { return s.kind.Family() == FamilyParasite }),
		"boss":     tests(aKind, func(s *scope) bool { return s.kind.Boss() }),
		"seeds":    reads(aKind, seedsPlanted),

		"chain":    reads(aChain, func(s *scope) int { return int(s.subject.chain) }),
		"low":      tests(aChain, func(s *scope) bool { return s.low }),
		"meteor_y": reads(aMeteor, func(s *scope) int { return s.meteor.Pos.Y.Int() }),

		"dust":       reads(aPlant, func(s *scope) int { return s.plant.Dust }),
		"most_dust":  reads(aPlant, func(s *scope) int { return s.MostDust(s.plant) }).costing(8),
		"level":      reads(aPlant, func(s *scope) int { return s.plant.Level }),
		"planted":    tests(aPlant, func(s *scope) bool { return s.plant.Level > 0 }),
		"posted":     tests(aPlant, func(s *scope) bool { return s.Posted(s.plant) }),
		"thirsty":    tests(aPlant, func(s *scope) bool { return s.plant.State == Thirsty }),
		"growing":    tests(aPlant, func(s *scope) bool { return s.plant.State == Growing }),
		"ripe":       tests(aPlant, func(s *scope) bool { return s.plant.State == Ripe }),
		"overripe":   tests(aPlant, func(s *scope) bool { return s.plant.Overripe }),
		"state_time": reads(aPlant, func(s *scope) int { return int(s.plant.Since) }),
		"spent":      reads(aPlant, func(s *scope) int { return int(s.plant.Spent) }),
		"span":       reads(aPlant, func(s *scope) int { return int(s.plant.Span) }),
		"charge":     reads(aPlant, func(s *scope) int { return s.plant.Charge }),
		"plumpness":  reads(aPlant, func(s *scope) int { return s.plant.Plump }),
		"ripe_row":   reads(aPlant, ripeRow),

		"my_bed":   reads(ownPlant, func(s *scope) int { return s.myPlant.Bed }),
		"my_level": reads(ownPlant, func(s *scope) int { return s.myPlant.Level }),
		"my_ripe":  tests(ownPlant, func(s *scope) bool { return s.myPlant.State == Ripe }),
		"my_phase": reads(ownMeteor, func(s *scope) int { return s.myMeteor.Stage + 1 }),
	}
	for role, name := range roleNames {
		all[name+"_beds"] = reads(0, func(s *scope) int { return s.bedsOf(Role(role)) })
		if Role(role) != NoRole {
			all[name] = tests(aKind, func(s *scope) bool { return s.kind.Role() == Role(role) })
		}
	}
	for suit, name := range suitNames[:SuitGardener] {
		all[name+"_cards"] = reads(0, func(s *scope) int { return s.Hand.count(Suit(suit)) })
	}
	return all
}()

const mostCompounded = 24

// compound takes a percentage of a value, so many times over.
func compound(_ *scope, value, percent, times int) int {
	for range min(times, mostCompounded) {
		value = formula.Product(value, percent) / 100
	}
	return value
}

func postsNear(s *scope, beds, _, _ int) (posts int) {
	plants := s.near(s.here, beds)
	for i := range plants {
		posts += bit(s.Posted(&plants[i]))
	}
	return posts
}

// openBeds counts the wild beds in which anything can sprout.
func openBeds(s *scope) (open int) {
	for bed := range s.Beds {
		open += bit(!s.Beds[bed].Kept() && s.Takes(s.Rules.Cast.Weed, bed))
	}
	return open
}

// dryBeds counts the planted beds that are not in a pond.
func dryBeds(s *scope) (dry int) {
	for bed := range s.Beds {
		dry += bit(s.Beds[bed].Kept() && (!s.Special(bed) || s.town.ground != "pond"))
	}
	return dry
}

func wildNear(s *scope, beds, _, _ int) (wild int) {
	for bed := max(0, s.here-beds); bed <= min(s.here+beds, Beds-1); bed++ {
		wild += bit(!s.Beds[bed].Kept())
	}
	return wild
}

func ripeNear(s *scope, kind, beds, _ int) (ripe int) {
	plants := s.near(s.here, beds)
	for i := range plants {
		ripe += bit(plants[i].State == Ripe && plants[i].Kind.id == kind)
	}
	return ripe
}

func seedsPlanted(s *scope) (seeds int) {
	for bed := range s.Beds {
		seeds += s.Beds[bed].Level * bit(s.Beds[bed].Kind == s.kind)
	}
	return seeds
}

// ripeRow counts the ripe benign plants that stand in an unbroken row with one, on both sides.
func ripeRow(s *scope) (n int) {
	for _, step := range [...]int{-1, 1} {
		for bed := s.plant.Bed + step; bed >= 0 && bed < Beds && s.Plants[bed].State == Ripe && s.benign(&s.Plants[bed]); bed += step {
			n++
		}
	}
	return n
}
