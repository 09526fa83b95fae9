package night

import (
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
)

// A model is all that the night shows. It is read from the world after each choice, so that a frame only draws.
type model struct {
	offers   [offerCount]offer
	beds     [sim.Beds]bed
	slots    [slotCount]slot
	bosses   [bossCount]boss
	gardener *sim.Card

	harvest, ration   string // today's and tomorrow's
	verdict           string // on today's ration
	short             bool   // today's harvest would not meet tomorrow's ration
	hungry            bool   // nor did it meet today's
	fruit, interest   int
	health, maxHealth int

	entries [spotCount]entry
	spots   spot   // how many of the entries are in use
	lesson  lesson // its text is empty where there is nothing to teach
}

// An entry is what a spot says, and what pressing it does.
type entry struct {
	name  ui.Name // of its widget
	value string

	title, aside, text string
	large              string // takes the place of text at a larger text size, unless it is empty
	touches            beds
	verb               string // what a press does; empty where it does nothing
	refusal            string // why a press is refused
	price              int    // in fruit, unless it has none to show
	priced             bool
	command            sim.Command
}

// beds is a set of beds.
type beds [sim.Beds]bool

type ware struct {
	seed *sim.Kind
	card *sim.Card
}

type offer struct {
	ware
	text   string
	held   bool
	raises int // the level to which a seed could raise a bed, or 0
}

func (o *offer) gone() bool { return o.ware == ware{} }

// A planting is what a bed is kept for. The zero planting is a wild bed.
type planting struct {
	kind  *sim.Kind
	level int
}

type bed struct {
	planting
	earned  string
	duty    string   // of a guard or a helper: what it did today, or else what it does
	best    bool     // no bed earned more today
	preview planting // what it would become, with what is being carried
	badge   string   // what dropping that here would do, where it is worth a word
}

type slot struct {
	card   *sim.Card
	earned string
	shut   bool // a rung has taken it away
}

type boss struct {
	kind     *sim.Kind
	when     string
	tomorrow bool
	past     bool
}

// portable reports whether a spot holds something to carry to a bed.
func (s *model) portable(at spot) bool {
	i, offered := at.offer()
	_, bed := at.bed()
	return bed || offered && s.offers[i].seed != nil
}
