package sim

// Phase is the part of a game that a World is in. Only in PhasePlaying does anything move.
type Phase uint8

// The phases.
const (
	PhasePlaying Phase = iota
	PhaseShop          // between two days of a season
	PhaseWon           // after the seventh day, until the player retires or goes on
	PhaseOver
)

// SeasonDays is the length of a season.
const SeasonDays = 7

// The most objects that a World ever holds.
const (
	MaxMeteors   = 64
	MaxCreatures = 8
	MaxShots     = 16
	MaxDust      = 32
)

// World is one game in progress.
type World struct {
	Options Options
	Rules   *Rules

	Phase  Phase
	Fallen bool  // the city fell, which ended the game
	Tick   int   // steps taken
	Day    int   // from 1
	Clock  Ticks // since the day began
	Length Ticks // of the day; 0 where there is no clock

	Score int
	Fruit int // to spend in the shop
	Tally Tally
	Cards Set[Card]
	Seen  Set[Kind] // the kinds that have appeared

	Gardener  Gardener
	City      City
	Plants    [Beds]Plant // by bed
	Meteors   []Meteor
	Creatures []Creature
	Shots     []Shot
	Dust      []Dust

	Shower bool  // meteors are coming thickly; else there is a lull
	Jam    Ticks // after a miss: until clicks blast and drop dust again
	Reload Ticks // until a locked shot can be fired again
	Frost  Ticks // until the sky thaws

	Forecast Forecast // today's; in the shop, tomorrow's
	Shop     Shop
	Tutorial Tutorial

	Events   []Event // of the last step; the next one overwrites them
	Tampered bool    // by Spawn or SetRules: the round must set no score
}

// TimeLeft returns what remains of the day, or 0 where there is no clock.
func (w *World) TimeLeft() Ticks { return max(0, w.Length-w.Clock) }

// DayProgress returns how far the suns have sunk, from 0 to 1. It is 0 where there is no clock.
func (w *World) DayProgress() float32 { return w.Clock.fraction(w.Length) }

// HasGarden reports whether the mode has a gardener and plants.
func (w *World) HasGarden() bool { return w.Options.Mode != ModeMeteors }

// HasMeteors reports whether the mode has meteors, and so whether the city's health matters.
func (w *World) HasMeteors() bool { return w.Options.Mode != ModeGarden }
