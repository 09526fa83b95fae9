package sim

// Rules is every number that the game can be tuned by.
type Rules struct{}

// Weather bends one day of a season.
type Weather uint8

// Title returns the weather's heading.
func (w Weather) Title() string { return "Clear" }

// Text says what the weather does.
func (w Weather) Text() string { return "A still evening." }

// Forecast is what a day will bring.
type Forecast struct {
	Day     int
	Weather Weather
	Meteors int       // about how many will fall
	Kinds   Set[Kind] // all that may appear
	New     Set[Kind] // those that no earlier day had: two at most
}

// Shop is what is for sale between two days. Prices are in fruit.
type Shop struct {
	Offers       [3]Card `json:"offers"` // NoCard where none is left to offer
	Bought       Card    `json:"bought"` // one card a night at most
	CardPrice    int     `json:"card_price"`
	RepairPrice  int     `json:"repair_price"`
	RepairHealth int     `json:"repair_health"`
}

// Lesson is a step of the tutorial.
type Lesson uint8

// The lessons, in order.
const (
	LessonWalk      Lesson = iota // walk to the marked bed
	LessonWater                   // water the sprout until it is ripe
	LessonHarvest                 // harvest it
	LessonMeteor                  // pop three meteors
	LessonDust                    // pop a meteor above the sunberry
	LessonDefend                  // ripen a spitter, and see it shoot
	LessonWeed                    // uproot a weed
	LessonHerbivore               // uproot a herbivore
	LessonBooster                 // harvest a booster, then water a sprout
	LessonDone
)

// Tutorial is how far the tutorial has come.
type Tutorial struct {
	Lesson     Lesson
	Done, Goal int  // progress within the lesson
	Passed     bool // the lesson is learnt, and the next begins in a moment
	Focus      Vec  // what to point at, unless it is the zero Vec
}

// New sets up a game.
func New(options Options, rules *Rules) *World {
	w := &World{Options: options, Rules: rules, Day: 1, Length: Ticks(options.RoundSeconds) * Second}
	w.City = City{Health: options.CityHealth, MaxHealth: options.CityHealth}
	w.Gardener = Gardener{Body: bodyAt(Vec{fieldWidth / 2, Px(FeetY)}, Vec{}), Facing: 1, Reach: NoBed, Errand: NoBed}
	return w
}

// Step plays one tick.
func (w *World) Step(Command) { w.Tick++ }

// Pick returns what a click at x, y would hit, in a picture with that blend.
func (w *World) Pick(_, _ int, _ Blend) Target { return Target{Bed: NoBed} }

// Allows reports whether a choice can be made now.
func (w *World) Allows(Choice) bool { return false }

// Spawn adds an object of a kind, and reports whether there was room.
func (w *World) Spawn(Kind) bool { return false }

// SetRules swaps the numbers in mid-game.
func (w *World) SetRules(*Rules) {}

// Hash sums up the state.
func (w *World) Hash() uint64 { return 0 }

// Facts returns the kind's numbers.
func (k Kind) Facts(*Rules) []Fact { return nil }

// Where says where in the game the kind is found.
func (k Kind) Where() string { return "" }
