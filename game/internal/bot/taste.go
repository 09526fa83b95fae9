package bot

import "duskbloom/game/internal/sim"

// taste is a quick way to shop. It ranks no card by name: it goes by what a card's row and the books say.
type taste struct {
	crop     string   // that it builds around, if any
	suit     sim.Suit // likewise, with fancy
	fancy    int
	shuns    *sim.Kind // a seed that it never buys
	noGuards bool
	noCards  bool
	nothing  bool // it only mends

	whims [sim.Offers]int // per cent added to the worth of each offer, for the planner to try
}

// Worth is on one scale for seeds and cards.
const (
	worthBuying  = 40
	worthSelling = 40 // by which a card must beat the one that makes room for it
)

var centre = sim.Command{Choice: sim.ChooseSwap, Item: 3, Bed: 4}

// next returns the next choice of a night.
func (t *taste) next(w *sim.World) sim.Command {
	switch {
	case mendsFirst(w):
		return mend
	case t.nothing:
		return leave(w)
	case w.Allows(accept) && w.Price(accept) > 0 && !t.noCards: // it buys what a caller sells, and distrusts a gift
		return accept
	case serves(w.Beds[3].Kind) && w.Beds[4].Kind.Role() == sim.RoleCrop && w.Allows(centre): // between two crops it serves both
		return centre
	}
	var choice sim.Command
	best := 0
	for item := range w.Market.Offers {
		cmd, worth := t.consider(w, item)
		price := w.Price(sim.Command{Choice: sim.ChooseBuy, Item: uint8(item)})
		if graft, gain := t.considerGraft(w, item); gain > worth && w.Allows(graft) {
			cmd, worth, price = graft, gain, w.Price(graft)
		}
		if worth += worth * t.whims[item] / 100; worth < worthBuying || price > w.Fruit {
			continue
		}
		if rank := 1000 * worth / (price + w.Price(mend)); rank > best && w.Allows(cmd) {
			choice, best = cmd, rank
		}
	}
	reroll := sim.Command{Choice: sim.ChooseReroll}
	switch {
	case best > 0:
		return choice
	case 100*w.City.Health < 80*w.City.MaxHealth && w.Allows(mend):
		return mend
	case w.Fruit >= w.Price(reroll)+w.Price(sim.Command{Choice: sim.ChooseBuy}):
		return reroll
	case w.Allows(takeHardDay) && thriving(w, 130, 75):
		return takeHardDay
	}
	return leave(w)
}

// consider returns the first step towards having an offer, and what that is worth.
func (t *taste) consider(w *sim.World, item int) (cmd sim.Command, worth int) {
	cmd = sim.Command{Choice: sim.ChooseBuy, Item: uint8(item)}
	switch o := &w.Market.Offers[item]; {
	case !o.ForSale() || o.Card != nil && t.noCards || o.Seed != nil && o.Seed == t.shuns:
		return cmd, 0
	case o.Seed != nil:
		bed := BedFor(w, o.Seed)
		if bed == sim.NoBed {
			return cmd, 0
		}
		cmd.Bed = uint8(bed)
		return cmd, t.seedWorth(w, o.Seed, w.Beds[bed].LevelWith(o.Seed))
	default:
		worth = t.cardWorth(w, o.Card)
	}
	if hand := w.Hand.Slotted(); len(hand) >= w.Slots() {
		worst, least := 0, 0
		for i := range hand {
			if kept := t.heldWorth(w, &hand[i]); i == 0 || kept < least {
				worst, least = i, kept
			}
		}
		return sim.Command{Choice: sim.ChooseSell, Item: uint8(worst)}, worth - least - worthSelling + worthBuying
	}
	return cmd, worth
}

// considerGraft returns the best graft of a seed on offer: across roles, so that guards feed and crops defend,
// and on a strong bed with no scion that has crops near it.
func (t *taste) considerGraft(w *sim.World, item int) (cmd sim.Command, worth int) {
	scion := w.Market.Offers[item].Seed
	if scion == nil || scion == t.shuns || t.noGuards && scion.Role() == sim.RoleGuard {
		return cmd, 0
	}
	for bed, b := range &w.Beds {
		if b.Scion != nil || !w.CanGraft(scion, bed) {
			continue
		}
		gain := 30 + 8*min(w.Day, w.SeasonDays()) + 10*b.Level + 15*cropsNear(w, w.GiftBed(scion, bed))
		if b.Kind.Role() != scion.Role() {
			gain += 15
		}
		if gain > worth {
			cmd, worth = sim.Command{Choice: sim.ChooseGraftSeed, Item: uint8(item), Bed: uint8(bed)}, gain
		}
	}
	return cmd, worth
}

func cropsNear(w *sim.World, bed int) (crops int) {
	for _, b := range w.Beds[max(0, bed-1):min(sim.Beds, bed+2)] {
		if b.Kind.Role() == sim.RoleCrop {
			crops++
		}
	}
	return crops
}

func (t *taste) cardWorth(w *sim.World, c *sim.Card) int {
	worth := 70 + 30*int(c.Rarity())
	if c.Pays() {
		worth += 10 * min(w.Day, w.SeasonDays()) // multipliers are wanted more and more
	}
	if c.Compounds() {
		worth += 25 * (w.SeasonDays() - 2 - min(w.Day, w.SeasonDays()))
	}
	if c.Suit() == t.suit {
		worth += t.fancy
	}
	if t.noGuards && c.Suit() == sim.SuitGuards && !c.Pays() {
		return 0
	}
	return worth
}

// heldWorth is cardWorth in the light of what the card did today. One that was bought tonight is not for sale.
func (t *taste) heldWorth(w *sim.World, held *sim.Held) int {
	worth := t.cardWorth(w, held.Card)
	switch {
	case held.Season.Acts == 0 && w.Market.Sells(held.Card):
		return 10 * worth
	case held.Card.Pays() || held.Today.Points > 0: // by the share of the harvest that it added
		return worth/2 + held.Today.Points/max(1, w.Today.Harvest/300)
	}
	return worth
}

func (t *taste) seedWorth(w *sim.World, seed *sim.Kind, level int) int {
	crops, cover := 0, 0
	for _, b := range &w.Beds {
		if b.Kind.Role() == sim.RoleCrop {
			crops++
		}
		if stops(b.Kind) {
			cover += b.Level
		}
	}
	switch role := seed.Role(); {
	case role == sim.RoleCrop && t.crop != "" && seed.Name != t.crop:
		return 25 * level
	case role == sim.RoleCrop && level > 1:
		return 50 * level
	case role == sim.RoleCrop && (seed.Name == t.crop || w.Keeps(seed)):
		return 130 - 20*crops
	case role == sim.RoleCrop:
		return 100 - 25*crops
	case role == sim.RoleGuard && t.noGuards:
		return 0
	case stops(seed):
		return 60 + 25*(min(w.Day, w.SeasonDays())-cover)
	case level == 1 && w.Keeps(seed):
		return 0
	}
	return 70 + 5*w.Day - 20*level
}

// stops reports whether a kind is a guard that takes meteors out of the sky.
func stops(k *sim.Kind) bool { return k.Does(sim.Shoot) || k.Does(sim.Bounce) }

// serves reports whether a kind does its good to the crops beside it.
func serves(k *sim.Kind) bool { return k.Role() == sim.RoleHelper || k.Does(sim.Slow) }

// The beds for each sort of plant, the best first.
var (
	cropBeds    = []int{4, 5, 6, 3, 1, 8, 7, 2, 0, 9} // where the walks are short
	shooterBeds = []int{2, 7, 8, 1, 0, 9, 3, 6}       // where two of them cover the sky
	servantBeds = []int{3, 6, 1, 8, 0, 9}
	otherBeds   = []int{1, 8, 0, 9, 3, 6}
)

func placesFor(seed *sim.Kind) []int {
	switch {
	case seed.Role() == sim.RoleCrop:
		return cropBeds
	case stops(seed):
		return shooterBeds
	case serves(seed):
		return servantBeds
	}
	return otherBeds
}

// BedFor returns where a bot would put a seed, or NoBed. It raises its best bed of that kind,
// but for wanting a second shooter before a better one.
func BedFor(w *sim.World, seed *sim.Kind) int {
	raise, shooters := bedToRaise(w, seed), 0
	for _, b := range &w.Beds {
		if stops(b.Kind) {
			shooters++
		}
	}
	if raise != sim.NoBed && (!stops(seed) || shooters >= 2) {
		return raise
	}
	for _, bed := range placesFor(seed) {
		if !w.Beds[bed].Kept() && w.Takes(seed, bed) {
			return bed
		}
	}
	for bed := 0; bed < sim.Beds && raise == sim.NoBed && w.Town() != nil; bed++ { // the ground may rule out all its usual places
		if !w.Beds[bed].Kept() && w.Takes(seed, bed) {
			return bed
		}
	}
	return raise
}
