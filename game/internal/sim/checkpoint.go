package sim

import (
	"errors"
	"fmt"
)

// Checkpoint is all that carries over between the days of a season. It is stored as JSON: its names
// must keep their meaning for ever, and a new field must be harmless when it is missing.
type Checkpoint struct {
	Tick   int              `json:"tick"`
	Day    int              `json:"day"`
	Night  bool             `json:"night"`  // after that day; else it is about to begin
	Ending bool             `json:"ending"` // the season was just won
	Score  int              `json:"score"`
	Fruit  int              `json:"fruit"`
	Damage [Beds]int        `json:"damage"` // by district
	Tally  Tally            `json:"tally"`
	Cards  Set[Card]        `json:"cards,omitzero"` // in format 1, with Risen, in place of Hand
	Hand   [MaxHeld]Held    `json:"hand"`
	Today  Day              `json:"today"`
	Days   []Day            `json:"days"`
	Seen   Set[Kind]        `json:"seen"`
	Shop   Shop             `json:"shop"`
	Market Market           `json:"market,omitzero"`
	Beds   [Beds]Bed        `json:"beds,omitzero"`
	Plants [Beds]savedPlant `json:"plants"`

	GardenerX    Fix  `json:"gardener_x"`
	Boosted      bool `json:"boosted"`
	LastID       ID   `json:"last_id"`
	MeteorPoints int  `json:"meteor_points"`
	LastHarvest  Kind `json:"last_harvest"`
	Risen        bool `json:"risen,omitzero"`
}

type savedPlant struct {
	ID       ID    `json:"id,omitzero"`
	Kind     Kind  `json:"kind,omitzero"`
	State    State `json:"state,omitzero"`
	Age      Ticks `json:"age,omitzero"`
	Since    Ticks `json:"since,omitzero"`
	Stage    int   `json:"stage,omitzero"`
	Stages   int   `json:"stages,omitzero"`
	Dust     int   `json:"dust,omitzero"`
	Spent    Ticks `json:"spent,omitzero"`
	Span     Ticks `json:"span,omitzero"`
	Rest     Ticks `json:"rest,omitzero"`
	Sown     bool  `json:"sown,omitzero"`
	Overripe bool  `json:"overripe,omitzero"`
	Fed      bool  `json:"fed,omitzero"`
	Level    int   `json:"level,omitzero"`
	Charge   int   `json:"charge,omitzero"`
}

// BetweenDays reports whether a season stands where a [Checkpoint] holds all of it: at night, or at the very start of a day.
func (w *World) BetweenDays() bool {
	return w.Options.Mode == ModeSeason && w.Phase != PhaseOver && (w.Phase != PhasePlaying || w.Clock == 0)
}

// Checkpoint saves a season that is between days.
func (w *World) Checkpoint() Checkpoint {
	c := Checkpoint{
		Tick: w.Tick, Day: w.Day, Night: w.Phase != PhasePlaying, Ending: w.Phase == PhaseWon,
		Score: w.Score, Fruit: w.Fruit, Tally: w.Tally, Hand: w.Hand.held, Today: w.Today, Days: w.Days,
		Seen: w.Seen, Shop: w.Shop, Market: w.Market, Beds: w.Beds,
		GardenerX: w.Gardener.Pos.X, Boosted: w.Gardener.Boosted,
		LastID: w.lastID, MeteorPoints: w.meteorPoints, LastHarvest: w.lastHarvest,
	}
	for bed, p := range w.Plants {
		c.Damage[bed] = w.City.Districts[bed].Damage
		c.Plants[bed] = savedPlant{
			p.ID, p.Kind, p.State, p.Age, p.Since, p.Stage, p.Stages, p.Dust, p.Spent, p.Span, p.Rest, p.Sown, p.Overripe, p.Fed,
			p.Level, p.Charge,
		}
	}
	return c
}

// Restore carries on a season from a checkpoint.
func Restore(options Options, rules *Rules, c *Checkpoint) (*World, error) {
	if err := errors.Join(options.Validate(), c.validate(options)); err != nil {
		return nil, err
	}
	w := emptyWorld(options, rules)
	w.Tick, w.Day, w.Score, w.Fruit, w.Tally, w.Seen, w.Shop = c.Tick, c.Day, c.Score, c.Fruit, c.Tally, c.Seen, c.Shop
	w.lastID, w.meteorPoints, w.lastHarvest = c.LastID, c.MeteorPoints, c.LastHarvest
	w.Today, w.Days, w.Market, w.Beds = c.Today, append(w.Days, c.Days...), c.Market, c.Beds
	for card := range c.Cards.All() {
		w.Hand.take(Held{Card: card, Count: bit(c.Risen && card == CardNamed("second-dawn"))})
	}
	for _, held := range c.Hand {
		w.Hand.take(held)
	}
	w.Gardener.Pos.X, w.Gardener.Boosted = c.GardenerX, c.Boosted
	for bed, p := range c.Plants {
		w.City.Districts[bed].Damage = c.Damage[bed]
		w.City.Health -= c.Damage[bed]
		if p.ID != 0 {
			w.Plants[bed] = Plant{
				ID: p.ID, Kind: p.Kind, Bed: bed, State: p.State, Age: p.Age, Since: p.Since, Stage: p.Stage, Stages: p.Stages,
				Dust: p.Dust, Spent: p.Spent, Span: p.Span, Rest: p.Rest, Sown: p.Sown, Overripe: p.Overripe, Fed: p.Fed,
				Level: p.Level, Charge: p.Charge,
			}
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

// validate refuses a checkpoint that no season could have reached, where playing on would go wrong.
func (c *Checkpoint) validate(options Options) error {
	const huge = 1 << 30
	damage, sound := 0, true
	within := func(v, lo, hi int) { sound = sound && v >= lo && v <= hi }
	for bed, p := range c.Plants {
		within(c.Damage[bed], 0, MaxCityHealth)
		damage += c.Damage[bed]
		b := c.Beds[bed]
		sound = sound && b.Kept() == (b.Level > 0) && b.Kept() == (b.Kind.Role() != NoRole)
		within(b.Level, 0, MaxLevel)
		within(b.Dust, 0, huge)
		if p.ID != 0 {
			sound = sound && kinds[p.Kind].isPlant()
			within(int(p.State), int(Thirsty), int(Wilted))
			within(p.Stages, 1, 9)
			within(p.Stage, 0, p.Stages)
			within(p.Dust, 1, 999)
			within(p.Level, 0, MaxLevel)
			within(p.Charge, 0, 1<<16)
			for _, t := range [...]Ticks{p.Age, p.Since, p.Spent, p.Span, p.Rest} {
				within(int(t), 0, huge)
			}
		}
	}
	for i, o := range c.Market.Offers {
		sound = sound && (o.Seed == NoKind || i < SeedOffers && o.Seed.Role() != NoRole) && (o.Card == NoCard || i >= SeedOffers)
	}
	for _, held := range c.Hand {
		within(held.Count, 0, MostPoints)
	}
	within(c.Today.Harvest, 0, MostPoints)
	within(c.Today.Ration, 0, MostPoints)
	within(c.Market.Rerolls, 0, huge)
	within(damage, 0, options.CityHealth-1)
	within(c.Day, 1, 1<<20)
	within(c.GardenerX.Int(), 0, Width-1)
	for _, n := range [...]int{c.Tick, c.Score >> 20, c.Fruit, c.MeteorPoints >> 8, c.Shop.CardPrice, c.Shop.RepairPrice, c.Shop.RepairHealth} {
		within(n, 0, huge)
	}
	if !sound || options.Mode != ModeSeason || c.Ending && !c.Night {
		return fmt.Errorf("day %d is in a state that no season can reach", c.Day)
	}
	return nil
}
