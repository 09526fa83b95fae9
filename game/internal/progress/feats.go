package progress

import (
	"slices"
	"strconv"
	"strings"

	"duskbloom/game/internal/sim"
)

// Feat is a thing to try. It is done once a count reaches its goal, with any options and assists.
type Feat struct {
	Name, Title string // files have the name, which never changes

	text  string // in which # stands for the goal
	opens string
	goal  int
	count func(*Story, *Record) int
}

func (f *Feat) String() string { return f.Name }

// Text says how the feat is done.
func (f *Feat) Text() string { return strings.ReplaceAll(f.text, "#", strconv.Itoa(f.goal)) }

// Opens returns the gardener or the card that is withheld until the feat is done, or NoCard.
func (f *Feat) Opens() sim.Card { return sim.CardNamed(f.opens) }

// Feats lists the feats, roughly from the easiest. No common card is withheld, so a code's packets are the same for everyone.
var Feats = []*Feat{
	{"long-fuse", "Long Fuse", "Pop a chain of # meteors.", "ember", 7,
		func(s *Story, _ *Record) int { return s.Tally.BestChain }},
	{"night-watch", "Night Watch", "Have guards stop # meteors in a season.", "bramble", 80,
		func(s *Story, _ *Record) int { return when(s.season(), s.Tally.Guarded) }},
	{"busy-hands", "Busy Hands", "Harvest # plants in a season.", "skitter", 75,
		func(s *Story, _ *Record) int { return when(s.season(), s.Tally.Harvested) }},
	{"harvest-home", "Harvest Home", "Win a season.", "wisp", 1,
		func(s *Story, _ *Record) int { return when(s.Won, 1) }},
	{"full-bloom", "Full Bloom", "Raise a bed to level # in a season.", "grafting-knife", sim.MaxLevel,
		func(s *Story, _ *Record) int { return when(s.season(), s.topLevel()) }},
	{"close-shave", "Close Shave", "Pop # lone meteors low, in a season.", "storm-chaser", 40,
		func(s *Story, _ *Record) int { return when(s.season(), s.Tally.LowPops) }},
	{"banquet", "Banquet", "Harvest # times the ration, from day 3.", "feast", 5, bestFeast},
	{"rainy-day", "Rainy Day", "Have # fruit in your purse at once.", "nest-egg", 60,
		func(s *Story, _ *Record) int { return s.Fruit }},
	{"prize-marrow", "Prize Marrow", "Pick one fruit worth #,000 points.", "moonbath", 100,
		func(s *Story, _ *Record) int { return s.Tally.BestFruit / 1000 }},

	{"good-as-gold", "Good as Gold", "Earn a gold medal in a dusk or a daily.", "", int(Gold),
		func(s *Story, _ *Record) int { return int(s.Medal) }},
	{"regular", "Regular", "Play the daily on # days in a row.", "", 5,
		func(s *Story, _ *Record) int { return s.Streak }},
	{"not-a-scratch", "Not a Scratch", "Have # days of a season fed and unhit.", "", 5,
		func(s *Story, _ *Record) int { return s.days(func(d sim.Day) bool { return d.Fed() && d.Struck == 0 }) }},
	{"giant-killer", "Giant Killer", "Break # bosses in a season.", "", 2,
		func(s *Story, _ *Record) int { return s.days(func(d sim.Day) bool { return d.Broken }) }},
	{"overtime", "Overtime", "Play on after a win, and reach day #.", "", 10,
		func(s *Story, _ *Record) int { return s.Day }},

	{"one-true-crop", "One True Crop", "Win with one crop only, in # beds or more.", "", 3,
		func(s *Story, _ *Record) int {
			return when(s.built() && s.kinds(sim.RoleCrop) == 1, s.beds(sim.RoleCrop))
		}},
	{"patchwork", "Patchwork", "Win with beds of # different crops.", "", 4,
		func(s *Story, _ *Record) int { return when(s.built(), s.kinds(sim.RoleCrop)) }},
	{"wild-at-heart", "Wild at Heart", "Win with # beds left wild.", "", 5,
		func(s *Story, _ *Record) int { return when(s.built(), s.beds(sim.NoRole)) }},
	{"hedgerow", "Hedgerow", "Win with # beds planted with guards.", "", 4,
		func(s *Story, _ *Record) int { return when(s.built(), s.beds(sim.RoleGuard)) }},
	{"open-sky", "Open Sky", "Win with no bed planted with a guard.", "", 1,
		func(s *Story, _ *Record) int { return when(s.built() && s.beds(sim.RoleGuard) == 0, 1) }},
	{"family-ties", "Family Ties", "Win with # cards of one family.", "", 4,
		func(s *Story, _ *Record) int { return when(s.built(), s.largestSuit()) }},

	{"halfway-up", "Halfway Up", "Win on rung # or higher.", "", 5, rungWon},
	{"summit", "Summit", "Win on rung #.", "", 10, rungWon},
	{"full-company", "Full Company", "Win with # different gardeners.", "", 5,
		func(_ *Story, r *Record) int { return sim.SetOf(sim.Gardeners()...).Where(r.HasWon).Len() }},
	{"collector", "Collector", "Bring # different cards to wins.", "", 30,
		func(_ *Story, r *Record) int { return Collection().Where(r.InAWin).Len() }},
}

// FeatNamed returns the feat of that name, or nil.
func FeatNamed(name string) *Feat { return featWhere(func(f *Feat) bool { return f.Name == name }) }

// KeyTo returns the feat that opens a gardener or a card, or nil if it is open from the start.
func KeyTo(c sim.Card) *Feat { return featWhere(func(f *Feat) bool { return f.opens == c.String() }) }

func featWhere(test func(*Feat) bool) *Feat {
	if i := slices.IndexFunc(Feats, test); i >= 0 {
		return Feats[i]
	}
	return nil
}

// Collection returns the cards that can be brought to a win.
func Collection() sim.Set[sim.Card] { return sim.LatestEdition.Pool().Cards.Where(sim.Card.ForSale) }

func rungWon(s *Story, _ *Record) int { return when(s.Won, s.Options.Rung) }

// bestFeast leaves out the first two days, whose rations are small enough to beat by luck.
func bestFeast(s *Story, _ *Record) (times int) {
	for _, day := range s.Days[min(2, len(s.Days)):] {
		if day.Ration > 0 {
			times = max(times, day.Harvest/day.Ration)
		}
	}
	return times
}

func when(so bool, n int) int {
	if so {
		return n
	}
	return 0
}
