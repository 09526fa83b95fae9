package sim

import "slices"

// These are trials on a copy of a world, for telling the player what a choice would do. No rule asks.

// trial returns a copy that writes to nothing shared.
func (w *World) trial() *World {
	t := *w
	t.Meteors, t.Creatures, t.Shots, t.Dust, t.Events = nil, nil, nil, nil, nil
	return &t
}

// FactorWith is [World.Factor] for a card, if the hand were that card and some others.
func (w *World) FactorWith(card *Card, others ...*Card) int {
	trial := *w // a formula only reads
	trial.Hand = Hand{}
	trial.Hand.take(Held{Card: card})
	for _, other := range others {
		trial.Hand.take(Held{Card: other})
	}
	return trial.Factor(&trial.Hand.held[0])
}

// WouldAllow reports whether the night has a choice at all: whether it would be allowed with a full purse, a city
// to mend and a deal to undo.
func (w *World) WouldAllow(cmd Command) bool {
	t := w.trial()
	t.Fruit, t.City.Health, t.history.count = mostFruit, t.City.MaxHealth-1, 1
	return t.Allows(cmd)
}

// After returns a copy of the world in which a deal has been made, whatever it costs. [World.WouldAllow] must allow it.
func (w *World) After(deal Command) *World {
	t := w.trial()
	t.deal(deal)
	return t
}

// IdleOn reports whether a bed's crop would never set a card off, although it would at another level or without
// one of the cards in hand. If that is the reason, it returns that card.
//
// A card that acts in neither case is waiting for something else, such as a meteor, and is not called idle.
func (w *World) IdleOn(card *Card, bed int) (idle bool, because *Card) {
	b := &w.Beds[bed]
	acts := func(level int, without *Card) bool { return w.live(bed, level, card, without).acted }
	if !b.Kept() && w.Touches(card, bed) { // a wild plant has the numbers of the first level
		t := w.trial()
		t.Beds[bed] = Bed{Kind: w.Rules.Cast.Crop, Level: 1}
		return !t.live(bed, 1, card, nil).acted && t.live(bed, MaxLevel, card, nil).acted, nil
	}
	if b.Kind.Role() != RoleCrop || !card.ForSale() || !w.Touches(card, bed) || acts(b.Level, nil) {
		return false, nil
	}
	for _, held := range w.Hand.All() {
		if held.Card != card && acts(b.Level, held.Card) {
			return true, held.Card
		}
	}
	for level := 1; level <= MaxLevel; level++ {
		if level != b.Level && acts(level, nil) {
			return true, nil
		}
	}
	return false, nil
}

// MomentBarredBy returns the card in hand that keeps a bed's crop from ever having its moment, or nil.
func (w *World) MomentBarredBy(bed int) *Card {
	b := &w.Beds[bed]
	if b.Kind.Role() != RoleCrop || w.live(bed, b.Level, nil, nil).moment {
		return nil
	}
	for _, held := range w.Hand.All() {
		if w.live(bed, b.Level, nil, held.Card).moment {
			return held.Card
		}
	}
	return nil
}

// life is what came of a crop's trial.
type life struct {
	acted  bool // the card on trial did
	moment bool // the crop had one
}

// live takes a bed's crop through its life at a level, with one card more and one fewer, and no other plant alive.
// The crop is watered by hand, filled with stardust, left ripe for as long as it lasts if the card waits for that, and picked. Then a day dawns.
func (w *World) live(bed, level int, card, without *Card) (l life) {
	t := w.trial()
	t.Phase, t.Clock, t.Gardener.Boosted, t.covered = PhasePlaying, t.Length/2, false, 0
	t.Beds[bed].Level, t.Plants, t.Today.Harvest = level, [Beds]Plant{}, t.Today.Ration
	t.Hand.drop(without)
	t.Hand.drop(card)
	t.Hand.take(Held{Card: card})
	held, p := t.Hand.Find(card.String()), &t.Plants[bed]
	look := func() { // at what has happened since the last look
		l.acted = held != nil && held.Today.Acts > 0
		l.moment = l.moment || slices.ContainsFunc(t.Events, func(e Event) bool { return e.Type == EventMoment })
		t.Events, t.triggers, t.Beds[bed].pause = t.Events[:0], 0, 0
	}
	if t.sproutKept(bed); !p.Alive() {
		return l
	}
	for left := p.Stages; left > 0 && p.Alive() && p.State != Ripe; left-- {
		if p.State == Thirsty {
			t.pour(p)
		}
		if p.State == Growing {
			t.finishStage(p)
		}
	}
	if p.State == Ripe {
		p.Dust = t.MostDust(p)
	}
	wait := Ticks(0)
	if card != nil && card.global.hooks.has(onRipe) {
		wait = p.Span
	}
	for left := wait; left > 0 && p.State == Ripe && !l.acted; left-- {
		look()
		t.age(p)
	}
	if p.State == Ripe {
		t.harvest(p)
	}
	t.Beds = [Beds]Bed{}
	t.Beds[bed] = Bed{Kind: w.Beds[bed].Kind, Level: level, Scion: w.Beds[bed].Scion}
	t.rouseGarden()
	look()
	return l
}

// GiftsOf returns how many gifts a moment of a bed brings with the cards in hand: at dawn, and with the gardener far off.
func (w *World) GiftsOf(bed int) int {
	t, b := w.trial(), &w.Beds[bed]
	t.Clock, t.Gardener.Pos.X = 0, BedX((bed+Beds/2)%Beds)
	t.Plants[bed] = Plant{Kind: b.Kind, Bed: bed, Level: b.Level}
	return t.modify(statGifts, t.Plants[bed].subject(), b.Kind.Gifts())
}

// Need is what a gift must have in its reach to do anything.
type Need uint8

// The needs.
const (
	NeedsNothing Need = iota
	NeedsCrop
	NeedsGraft
	NeedsMeteor
)

// GiftReach returns the beds on or above which the gift of a bed's scion acts, and what it needs there. It finds them by
// giving it in an empty garden, and then with one thing at a time in each bed. A gift to the whole sky or city has no beds.
func (w *World) GiftReach(bed int) (beds [Beds]bool, need Need) {
	scion, bare := w.Beds[bed].Scion, w.trial()
	bare.Phase, bare.covered, bare.Sparks = PhasePlaying, 0, 0
	bare.Beds, bare.Plants = [Beds]Bed{}, [Beds]Plant{}
	bare.hurt(bed, bit(bare.City.Health > 1))
	acts := func(t *World) bool {
		t.bestow(gift{kind: scion, bed: bed})
		return t.Beds[bed].Gifts.Today > 0
	}
	t := bare.trial()
	if acts(t) {
		for _, e := range t.Events {
			beds[e.Bed] = beds[e.Bed] || e.Type == EventRain || e.Type == EventUmbrella
		}
		return beds, NeedsNothing
	}
	for _, probe := range giftProbes {
		for target := range beds {
			*t = *bare.trial()
			probe.place(t, target, scion)
			beds[target] = acts(t)
		}
		if beds != [Beds]bool{} {
			return beds, probe.need
		}
	}
	return beds, NeedsNothing
}

// giftProbes each put in a bed one thing that a gift may act on.
var giftProbes = []struct {
	need  Need
	place func(t *World, bed int, scion *Kind)
}{
	{NeedsCrop, func(t *World, bed int, _ *Kind) { t.probeCrop(bed, Growing) }},
	{NeedsCrop, func(t *World, bed int, _ *Kind) { t.probeCrop(bed, Ripe) }},
	{NeedsGraft, func(t *World, bed int, scion *Kind) {
		for other := range t.Rules.Pool.Kinds.Where(func(k *Kind) bool { return k != scion && k.gift != nil }).All() {
			t.Beds[bed].Scion = other
		}
	}},
	{NeedsMeteor, func(t *World, bed int, _ *Kind) {
		if m := t.launch(t.Rules.Cast.Meteor); m != nil {
			m.place(Vec{BedX(bed), impactY / 2})
		}
	}},
}

// probeCrop grows a crop in a bed, whatever its ground.
func (w *World) probeCrop(bed int, state State) {
	kind := w.Rules.Cast.Crop
	p := &w.Plants[bed]
	*p = Plant{ID: w.newID(), Kind: kind, Bed: bed, Stages: w.Life(kind).Waterings, Dust: 1}
	p.Stage = p.Stages * bit(state == Ripe)
	p.become(state, w.Life(kind).Ripe)
}

// HearsMoments reports whether a kind of plant has its moment when others have theirs.
func (k *Kind) HearsMoments() bool {
	return slices.ContainsFunc(k.orNone().global.rules[onMoment], func(r rule) bool { return r.moment })
}
