package sim

// State is what an object is doing.
type State uint8

// The states, by who has them.
const (
	Idle State = iota // the gardener
	Walking
	Watering
	Harvesting
	Uprooting

	Thirsty // plants; a parasite is never thirsty, and is ripe when fully grown
	Growing
	Ripe
	Wilted

	Falling  // meteors
	Bounced  // going back up from a parasol
	Orbiting // a boss

	Roaming  // creatures with nothing in sight
	Hunting  // on the way to Bed: seeker, UFO, moth, burrower
	Feeding  // the UFO's beam, the moth's sip, the burrower's bite
	Carrying // the UFO with a fruit, the moth with dust
	Fleeing  // from a blast or the gardener: seeker, moth, burrower
	Leaving  // done here
)

var stateNames = [...]string{
	"idle", "walking", "watering", "harvesting", "uprooting", "thirsty", "growing", "ripe", "wilted",
	"falling", "bounced", "orbiting", "roaming", "hunting", "feeding", "carrying", "fleeing", "leaving",
}

func (s State) String() string { return stateNames[s] }

// MarshalText returns the state's name.
func (s State) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a state's name.
func (s *State) UnmarshalText(text []byte) (err error) {
	*s, err = parse[State]("state", stateNames[:], string(text))
	return err
}

// Meteor is anything of the meteor family. Its X stays inside the field: within Radius of a side it shows on both.
type Meteor struct {
	Body
	ID     ID // new each time the meteor is reset
	Kind   *Kind
	State  State
	Age    Ticks
	Radius Fix  // of the area that can be hit
	Bed    int  // that a seeker or the reaver steers for; else NoBed
	Shard  bool // one of a splitter's halves: a smaller splitter that forks no more
	Slowed bool // by a driftbell or frost
	Puller ID   // the lodestone that is pulling it

	Health, MaxHealth int   // a boss's
	Stage             int   // a boss's phase, 0 to 2
	Shield            Ticks // while above zero, a click cannot hurt a boss
	Shut              bool  // nor can it while the boss's own rule says so

	Memory Memory `hash:"meteor"`

	cruise Vec // its velocity when nothing bends or slows it
	orbit  int // a boss's angle
	timer  Ticks
	clock  Ticks // a boss's own clock
	gone   bool
}

// Plant is what grows in a bed. An empty bed holds the zero Plant.
type Plant struct {
	ID     ID    `json:"id,omitzero"`
	Kind   *Kind `json:"kind,omitzero"`
	Bed    int   `json:"-"`
	State  State `json:"state,omitzero"`
	Age    Ticks `json:"age,omitzero" range:"0 2e9"`   // since it sprouted
	Since  Ticks `json:"since,omitzero" range:"0 2e9"` // since its state last changed
	Stage  int   `json:"stage,omitzero"`               // stages of growth finished; it is ripe at Stages
	Stages int   `json:"stages,omitzero" range:"0 9"`
	Dust   int   `json:"dust,omitzero" range:"0 999"`              // the multiple that its fruit is worth, from 1
	Level  int   `json:"level,omitzero" range:"0 3"`               // of its bed, if that is kept; else 0
	Plump  int   `json:"plump,omitzero" range:"0 10" hash:"plump"` // times that it has been plumped
	Charge int   `json:"charge,omitzero" range:"0 65536"`          // what it has stored; see World.Charged

	// Spent of Span is how far the present state has run: thirst and ripeness towards wilting,
	// growth towards the next stage, a wilted plant towards vanishing.
	Spent Ticks `json:"spent,omitzero" range:"0 2e9"`
	Span  Ticks `json:"span,omitzero" range:"0 2e9"`

	Choked   bool  `json:"-"`                           // a weed is near
	Sown     bool  `json:"sown,omitzero"`               // by an impact: it pays nothing
	Overripe bool  `json:"overripe,omitzero"`           // marked so by a trigger
	Rest     Ticks `json:"rest,omitzero" range:"0 2e9"` // until it can act again
	Fed      bool  `json:"fed,omitzero"`                // a grazer has swallowed a meteor, which will do for its next meal
	Target   ID    `json:"-"`                           // the meteor that it watches, or the plant that it is about to bite

	Memory Memory `json:"memory,omitzero" hash:"plant"`
}

const mostCharge = 1 << 16

// Present reports whether there is a plant in the bed.
func (p *Plant) Present() bool { return p.ID != 0 }

// Alive reports whether there is a plant that has not wilted.
func (p *Plant) Alive() bool { return p.ID != 0 && p.State != Wilted }

// Pos returns where the plant meets the soil.
func (p *Plant) Pos() Vec { return Vec{BedX(p.Bed), rootY} }

// Crown returns where a grown plant holds its fruit.
func (p *Plant) Crown() Vec { return Vec{BedX(p.Bed), crownY} }

// Progress returns Spent over Span, from 0 to 1. It is 0 in a state that never runs out.
func (p *Plant) Progress() float32 { return p.Spent.fraction(p.Span) }

// Growth returns the plant's size, from 0 for a sprout to 1 when ripe.
func (p *Plant) Growth() float32 {
	stage := float32(p.Stage)
	if p.State == Growing {
		stage += p.Progress()
	}
	return stage / float32(max(p.Stages, 1))
}

// Creature is a UFO, a moth or a burrower. Creatures come and go by the field's edges, and do not wrap.
type Creature struct {
	Body
	ID    ID
	Kind  *Kind
	State State
	Age   Ticks
	Since Ticks // since its state last changed
	Span  Ticks // how long Feeding takes
	Bed   int   // that it is after; else NoBed

	Cargo     *Kind // the plant whose fruit a UFO holds
	CargoDust int   // that fruit's multiple, or the dust on a moth

	worth int // of a UFO's cargo
	grown int // and the bed that grew it
	from  int // the bed that a moth took its dust from, or was startled above
	gone  bool
}

// Progress returns how far Feeding has come, from 0 to 1.
func (c *Creature) Progress() float32 { return c.Since.fraction(c.Span) }

// Shot is a spitter's pellet in flight.
type Shot struct {
	Body
	ID     ID
	Bursts bool // it takes the meteors near the one that it hits

	from shooter
	gone bool
}

// shooter is the plant that a shot came from, which may be gone before it hits.
type shooter struct {
	kind  *Kind
	bed   int
	burst Fix
}

// Dust is a pinch of stardust on its way down to a bed.
type Dust struct {
	Body
	ID  ID
	Bed int
}

// Gardener is the player's alien.
type Gardener struct {
	Body
	State   State
	Since   Ticks           // since its state last changed
	Span    Ticks           // how long the present action takes
	Facing  int             // -1 left, 1 right
	Reach   int             // the bed whose plant can be acted on from here, and so glows; else NoBed
	Errand  int             // the bed that a click has sent it to; else NoBed
	Queue   [MaxErrands]int // the beds that it goes to after that, of which there are
	Queued  int
	Boosted bool // the next plant watered will grow at once

	pressed Ticks // a press waits this long for a plant to come in reach
	stride  Fix
}

// Progress returns how far the present action has come, from 0 to 1.
func (g *Gardener) Progress() float32 { return g.Since.fraction(g.Span) }

// City is what the meteors fall on.
type City struct {
	Health, MaxHealth int
	Districts         [Beds]District
}

// District is the part of the city behind one bed. The districts' damage adds up to the health that the city lacks.
type District struct {
	Damage int
	Empty  bool `hash:"empty"` // hunger has emptied it, and lowered MaxHealth by its share
}

// Ruin returns how dark a district is, from 0 when whole to 1 when it has lost a tenth of the city's health.
func (c *City) Ruin(district int) float32 {
	return min(1, float32(c.Districts[district].Damage*Beds)/float32(c.MaxHealth))
}

// Tally counts what the players have done.
type Tally struct {
	Harvested int `json:"harvested"`
	Uprooted  int `json:"uprooted"`
	Watered   int `json:"watered"`
	Popped    int `json:"popped"` // by clicks and their blasts
	Misses    int `json:"misses"`
	Impacts   int `json:"impacts"`
	BestChain int `json:"best_chain"`
	BestFruit int `json:"best_fruit,omitzero"` // the points of the richest harvest
	LowPops   int `json:"low_pops,omitzero"`   // of lone meteors below the low line
	Guarded   int `json:"guarded,omitzero"`    // meteors that guards stopped

	BestCascade int `json:"best_cascade,omitzero"`
}
