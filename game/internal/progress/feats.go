package progress

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"duskbloom/game/internal/formula"
	"duskbloom/game/internal/sim"
)

// FeatDef defines a feat. docs/packs.md explains each key.
type FeatDef struct {
	sim.Source `toml:"-"`

	If    formula.Source `toml:"if"`
	Count formula.Source `toml:"count"`
	Goal  int            `toml:"goal"`
	Opens string         `toml:"opens"`
	Seed  string         `toml:"seed"`
	Text  struct {
		Title       string `toml:"title"`
		Description string `toml:"description"`
	} `toml:"text"`
}

// Feat is a thing to try. It is done once a count reaches its goal, with any options and assists.
type Feat struct {
	Name               string // files have it, so it never changes
	Title, Description string // in which {goal} stands for the goal
	Goal               int
	Opens              *sim.Card // the gardener, town or card that is withheld until it is done, or nil
	Seed               *sim.Kind // the plant that comes with it, or nil

	condition, count formula.Formula[judged]
}

func (f *Feat) String() string { return f.Name }

// judged is what a feat's formulas can see.
type judged struct {
	*Story
	record *Record
}

func (f *Feat) doneIn(j judged) bool {
	return f.condition.Holds(j, nil) && f.count.Eval(j, nil) >= f.Goal
}

// CompileFeats compiles feats, and tells each definition of its faults.
func CompileFeats(defs []*FeatDef, content *sim.Content) (feats []*Feat) {
	names := formula.Names[judged]{Word: func(name string) (formula.Word[judged], error) {
		if read, known := featWords[name]; known {
			return formula.Word[judged]{Read: read}, nil
		}
		return formula.Word[judged]{}, fmt.Errorf("a feat has no word called %s", name)
	}}
	for _, def := range defs {
		f := &Feat{Name: def.Name, Title: cmp.Or(def.Text.Title, def.Name), Description: def.Text.Description, Goal: max(1, def.Goal)}
		var err error
		if f.condition, err = formula.Compile(def.If, names); err != nil {
			def.Fault("if", err.Error())
		}
		if f.count, err = formula.Compile(def.Count, names); err != nil {
			def.Fault("count", err.Error())
		} else if !f.count.Given() {
			def.Fault("count", "a feat needs something to count")
		}
		if f.Opens = content.Card(def.Opens); def.Opens != "" && (f.Opens == nil || f.Opens.Pack != def.Pack || !lockable(f.Opens)) {
			def.Fault("opens", fmt.Sprintf("this pack has no card, gardener or town called %q", def.Opens))
		}
		if f.Seed = content.Kind(def.Seed); def.Seed != "" && (f.Seed.Role() == sim.NoRole || f.Seed.Pack != def.Pack) {
			def.Fault("seed", fmt.Sprintf("this pack has no plant called %q that the market sells", def.Seed))
		}
		feats = append(feats, f)
	}
	return feats
}

func lockable(c *sim.Card) bool {
	return c.ForSale() || c.Suit() == sim.SuitGardener || c.Suit() == sim.SuitTown
}

// featWords is what a feat can count.
var featWords = map[string]func(judged) int{
	"season":   func(j judged) int { return formula.Truth(j.season()) },
	"won":      func(j judged) int { return formula.Truth(j.won()) },
	"just_won": func(j judged) int { return formula.Truth(j.built()) },
	"day":      func(j judged) int { return j.Day },
	"rung":     func(j judged) int { return j.Options.Rung },
	"score":    func(j judged) int { return j.Points },
	"purse":    func(j judged) int { return j.Fruit },
	"medal":    func(j judged) int { return int(j.Medal) },
	"streak":   func(j judged) int { return j.Streak },

	"best_chain":   func(j judged) int { return j.Tally.BestChain },
	"best_fruit":   func(j judged) int { return j.Tally.BestFruit },
	"best_cascade": func(j judged) int { return j.Tally.BestCascade },
	"harvested":    func(j judged) int { return j.Tally.Harvested },
	"uprooted":     func(j judged) int { return j.Tally.Uprooted },
	"watered":      func(j judged) int { return j.Tally.Watered },
	"popped":       func(j judged) int { return j.Tally.Popped },
	"low_pops":     func(j judged) int { return j.Tally.LowPops },
	"guarded":      func(j judged) int { return j.Tally.Guarded },

	"best_feast":    bestFeast,
	"fed_days":      func(j judged) int { return j.days(func(d sim.Day) bool { return d.Fed() }) },
	"perfect_days":  func(j judged) int { return j.days(func(d sim.Day) bool { return d.Fed() && d.Struck == 0 }) },
	"hard_days":     func(j judged) int { return j.days(func(d sim.Day) bool { return d.Fed() && d.Hard }) },
	"bosses_broken": func(j judged) int { return j.days(func(d sim.Day) bool { return d.Broken }) },

	"top_level":      func(j judged) int { return j.topLevel() },
	"top_beds":       func(j judged) int { return j.bedsWhere(func(b sim.Bed) bool { return b.Level == sim.MaxLevel }) },
	"wild_beds":      func(j judged) int { return j.beds(sim.NoRole) },
	"crop_beds":      func(j judged) int { return j.beds(sim.RoleCrop) },
	"guard_beds":     func(j judged) int { return j.beds(sim.RoleGuard) },
	"helper_beds":    func(j judged) int { return j.beds(sim.RoleHelper) },
	"crop_kinds":     func(j judged) int { return j.kinds(sim.RoleCrop) },
	"grafted_beds":   func(j judged) int { return j.bedsWhere(func(b sim.Bed) bool { return b.Scion != nil }) },
	"largest_family": func(j judged) int { return j.largestSuit() },

	"seasons":       seasonsEnded,
	"gardeners_won": func(j judged) int { return sim.SetOf(j.record.Content.Gardeners()...).Where(j.record.HasWon).Len() },
	"towns_won":     func(j judged) int { return j.record.Content.Towns().Where(j.record.WonIn).Len() },
	"grafts_grown":  func(j judged) int { return j.record.GraftsGrown() },
	"cards_won":     func(j judged) int { return j.record.Collection().Where(j.record.InAWin).Len() },
}

// Vocabulary lists the words that a feat may use, for the manual to be checked against.
func Vocabulary() []string { return slices.Sorted(maps.Keys(featWords)) }

// bestFeast leaves out the first two days, whose rations are small enough to beat by luck.
func bestFeast(j judged) (times int) {
	for _, day := range j.Days[min(2, len(j.Days)):] {
		if day.Ration > 0 {
			times = max(times, day.Harvest/day.Ration)
		}
	}
	return times
}

// seasonsEnded counts those of the history that were won or lost, and this one, which may not be there yet.
func seasonsEnded(j judged) int {
	ended := func(s *Story) bool { return s.season() && (s.Won || s.Cause != "") }
	n := when(ended(j.Story), 1)
	for _, s := range j.record.Seasons {
		n += when(s.Run != j.Run && ended(s), 1)
	}
	return n
}

// FeatNamed returns the feat of that name, or nil.
func (r *Record) FeatNamed(name string) *Feat {
	return r.featWhere(func(f *Feat) bool { return f.Name == name })
}

// KeyTo returns the feat that opens a gardener, a town or a card, or nil if it is open from the start.
func (r *Record) KeyTo(c *sim.Card) *Feat {
	return r.featWhere(func(f *Feat) bool { return f.Opens != nil && f.Opens.Name == c.String() })
}

// KeyToSeed is [Record.KeyTo] for a plant.
func (r *Record) KeyToSeed(k *sim.Kind) *Feat {
	return r.featWhere(func(f *Feat) bool { return f.Seed != nil && f.Seed.Name == k.String() })
}

func (r *Record) featWhere(test func(*Feat) bool) *Feat {
	if i := slices.IndexFunc(r.Feats, test); i >= 0 {
		return r.Feats[i]
	}
	return nil
}

// Collection returns the cards that can be brought to a win.
func (r *Record) Collection() sim.Set[*sim.Card] {
	return r.Content.Pool(sim.LatestEdition).Cards.Where((*sim.Card).ForSale)
}

func when(so bool, n int) int { return n * formula.Truth(so) }
