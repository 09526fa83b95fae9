package sim

import (
	"errors"
	"fmt"
	"slices"
)

// Persistent is the state that lasts from day to day. A field here, or in a type that is here, is saved with
// a season, restored and checked by that alone: see [binder] for its range, and [newState] for the hash.
// It is stored as JSON, so its names keep their meaning for ever, and a new field must be harmless when it is missing.
type Persistent struct {
	Tick  int   `json:"tick" range:"0 2e9"` // steps taken
	Day   int   `json:"day" range:"1 1e6"`
	Score int   `json:"score"`
	Fruit int   `json:"fruit" range:"0 2e9"` // to spend in the shop
	Tally Tally `json:"tally"`
	Hand  Hand  `json:"hand"`

	Today Day        `json:"today"` // at night, the day just ended
	Days  []Day      `json:"days"`  // that have ended
	Seen  Set[*Kind] `json:"seen"`  // the kinds that have appeared

	Shop   Shop        `json:"shop,omitzero"` // of edition 1
	Market Market      `json:"market,omitzero"`
	Beds   [Beds]Bed   `json:"beds,omitzero"`
	Plants [Beds]Plant `json:"plants"` // by bed

	Grafts int `json:"grafts,omitzero" range:"0 1e6" hash:"grafts"` // that have been paid for

	LastID       ID    `json:"last_id"`
	MeteorPoints int   `json:"meteor_points" range:"0 3e11"` // which set the fall speed
	LastHarvest  *Kind `json:"last_harvest,omitzero"`
}

// Checkpoint is a season between two days: its persistent state, and the little that it keeps of the rest.
type Checkpoint struct {
	Persistent
	Night     bool      `json:"night"`                        // after that day; else it is about to begin
	Ending    bool      `json:"ending"`                       // the season was just won
	Damage    [Beds]int `json:"damage" range:"0 500"`         // by district
	Emptied   int       `json:"emptied,omitzero" range:"0 9"` // districts
	GardenerX Fix       `json:"gardener_x"`
	Boosted   bool      `json:"boosted"`

	Cards Set[*Card] `json:"cards,omitzero"` // in format 1, with Risen, in place of Hand
	Risen bool       `json:"risen,omitzero"`
}

// BetweenDays reports whether a season stands where a [Checkpoint] holds all of it: at night, or at the very start of a day.
func (w *World) BetweenDays() bool {
	return w.Options.Mode == ModeSeason && w.Phase != PhaseOver && (w.Phase != PhasePlaying || w.Clock == 0)
}

// Checkpoint saves a season that is between days.
func (w *World) Checkpoint() Checkpoint {
	c := Checkpoint{
		Persistent: w.Persistent, Night: w.Phase != PhasePlaying, Ending: w.Phase == PhaseWon,
		GardenerX: w.Gardener.Pos.X, Boosted: w.Gardener.Boosted, Emptied: w.City.Emptied(),
	}
	for bed, district := range w.City.Districts {
		c.Damage[bed] = district.Damage
	}
	return c
}

// Restore carries on a season from a checkpoint.
func Restore(options Options, rules *Rules, saved *Checkpoint) (*World, error) {
	c, b := *saved, binder{content: rules.Content}
	c.Days = slices.Clone(c.Days)
	bindAll(&b, &c)
	if err := errors.Join(rules.Validate(options), b.unknown); err != nil {
		return nil, err
	}
	if b.outOfRange || !c.reachable(options) {
		return nil, fmt.Errorf("day %d is in a state that no season can reach", c.Day)
	}
	w := emptyWorld(options, rules)
	c.Days = append(w.Days, c.Days...)
	w.Persistent, w.Gardener.Pos.X, w.Gardener.Boosted = c.Persistent, c.GardenerX, c.Boosted
	for card := range c.Cards.All() {
		w.Hand.take(Held{Card: card, Memory: Memory{Count: bit(c.Risen && card.Name == secondDawn)}})
	}
	for _, district := range emptyingOrder[:c.Emptied] {
		w.City.Districts[district].Empty = true
	}
	w.City.MaxHealth = w.capacity(c.Emptied)
	w.City.Health = w.City.MaxHealth
	for bed := range Beds {
		w.City.Districts[bed].Damage = c.Damage[bed]
		w.City.Health -= c.Damage[bed]
		if p := &w.Plants[bed]; p.Present() {
			p.Bed = bed
		} else {
			*p = Plant{}
		}
	}
	if c.Night {
		w.Phase, w.Clock = PhaseShop, w.Length
	}
	if c.Ending {
		w.Phase = PhaseWon
	}
	w.prepare(c.Day + bit(c.Night))
	w.forgetDeals()
	return w, nil
}

// reachable reports whether the checkpoint's fields agree with each other well enough for play to go on.
func (c *Checkpoint) reachable(options Options) bool {
	damage, sound := 0, options.Mode == ModeSeason && (c.Night || !c.Ending) && c.GardenerX < fieldWidth
	for bed := range Beds {
		b, p := &c.Beds[bed], &c.Plants[bed]
		damage += c.Damage[bed]
		sound = sound && b.Kept() == (b.Level > 0) && b.Kept() == (b.Kind.Role() != NoRole) && (b.Scion == nil || b.Kind.Bears(b.Scion)) &&
			(!p.Present() || p.Kind.IsPlant() && p.State >= Thirsty && p.State <= Wilted && p.Stages > 0 && p.Stage <= p.Stages && p.Dust > 0)
	}
	for i, o := range c.Market.Offers {
		sound = sound && (o.Seed == nil || i < SeedOffers && o.Seed.Role() != NoRole) && (o.Card == nil || i >= SeedOffers)
	}
	m := &c.Market
	sound = sound && (m.Caller == nil || m.Caller.suit == SuitCaller) && (m.Tomorrow == PlainDay || m.Tomorrows[HardDay].Weather != nil)
	return sound && damage < options.CityHealth*(Beds-c.Emptied)/Beds
}
