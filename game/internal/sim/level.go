package sim

import (
	"cmp"
	"slices"
)

// Level is the definition of a short game with a goal: a garden, and a few days with their skies and nights.
// Its modifiers and triggers hold all through it. It never changes, so its exported fields are only to be read.
type Level struct {
	Thing

	Picture       string   // the name of the kind, card or day that stands for it
	Hides         []string // parts of the picture; see LevelParts
	Dark          bool     // only ripe plants give light
	Before, After []Line
	Days          []LevelDay
	Stars         []Condition // beside the one for passing it
	Advice        []Condition // for a loss: the first that holds

	lesson   int // its place in the tutorial, from 1; or 0
	town     *Card
	townRule bool       // or else the town is a copy with no rules
	kinds    Set[*Kind] // that come by chance
	beds     []levelBed
	cards    []*Card
	conveyor []*Kind
	every    Ticks // between the conveyor's seeds
	preset   preset
	season   Season
}

// LevelDay is one day of a level. It is won once its steps are done, its ration met and its boss broken.
type LevelDay struct {
	Say   string // what to do, while no step says
	Steps []Step
	Night LevelNight // that follows it

	length      Ticks // or 0, and it lasts until it is won
	ration      int
	boss        *Kind
	weather     *Weather
	without     Hands
	rate        int // meteors a minute
	least, most int // in a formation
	first, last int // the beds over which formations meet
}

// LevelNight is what the stall has after a day of a level.
type LevelNight struct {
	Talk []Line
	Say  string // what to do, while there is something

	offers [Offers]Offer
	deals  choices
	buys   int // things that the purse is filled for
	hard   Tomorrow
	caller *Card
}

// Step is one thing to do in a day. Its scene restocks itself, so nothing that the player does can make it impossible.
type Step struct {
	Say   string
	Hint  string // the controls to show: one of StepHints
	Point *Kind  // that an arrow points at
	Goal  int    // by which its count must rise

	count   expression
	below   Fix   // the height to which a meteor must sink before it is pointed at
	rate    int   // meteors a minute while it lasts, if not the day's
	without Hands // beside the day's
	scene   Scene
}

// Condition is something that may be true of a level as it ends, and the words for it.
type Condition struct {
	Line
	holds expression
}

// Line is something that a character says. The rules only carry it.
type Line struct {
	Who  string `toml:"who"`
	Mood string `toml:"mood"` // one of Moods
	Say  string `toml:"say"`
}

// The names that a level's definition chooses from.
var (
	LevelParts = []string{"score", "pearls", "ration", "city", "clock", "cards", "stardust", "chains"}
	StepHints  = []string{"", "pop", "water", "harvest", "uproot", "walk"}
	Moods      = []string{"", "plain", "glad", "worried", "sad"}
)

// MaxStars is the most that a level can give: one for passing it, and the rest for its own conditions.
const MaxStars = 3

type levelBed struct {
	Bed
	place         int
	ripe, thirsty bool
}

// Hands is a set of the things that a player can do by day.
type Hands uint8

// The things that a day can do without.
const (
	HandShoots Hands = 1 << iota
	HandWaters
	HandTends // a plant in any way
	HandWalks
)

var handNames = []string{"shooting", "watering", "tending", "walking"}

// choices is a set of them.
type choices uint32

func (l *Level) String() string { return l.Name }

// Text returns the level's title, and as its description the new thing that it brings.
func (l *Level) Text() *Text { return &l.text }

// Town returns where the level is played.
func (l *Level) Town() *Card { return l.town }

// IsLesson reports whether the level is part of the tutorial, and so cannot be lost.
func (l *Level) IsLesson() bool { return l.lesson > 0 }

// HasBoss reports whether one comes on any of the level's days.
func (l *Level) HasBoss() bool {
	return slices.ContainsFunc(l.Days, func(d LevelDay) bool { return d.boss != nil })
}

// LevelNamed returns the level of that name, or nil.
func (c *Content) LevelNamed(name string) *Level {
	if i := slices.IndexFunc(c.levels, func(l *Level) bool { return l.Name == name }); i >= 0 {
		return c.levels[i]
	}
	return nil
}

// Levels returns every level, pack by pack. The slice is shared.
func (c *Content) Levels() []*Level { return c.levels }

// Lessons returns the levels that make up the tutorial, in order.
func (c *Content) Lessons() []*Level {
	lessons := slices.DeleteFunc(slices.Clone(c.levels), func(l *Level) bool { return !l.IsLesson() })
	slices.SortFunc(lessons, func(a, b *Level) int { return cmp.Compare(a.lesson, b.lesson) })
	return lessons
}

// HasLevels reports whether levels can be played by an edition. Its tutorial is then made of them.
func (e Edition) HasLevels() bool { return editions[e].grafts }
