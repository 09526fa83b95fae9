package night

import (
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
)

// A model is all that the night shows. It is read from the world after each choice, so that a frame only draws.
type model struct {
	layout
	grafting bool // it is the night of edition 3 or later

	offers    [offerCount]offer
	beds      [sim.Beds]bed
	slots     [slotCount]slot
	bosses    [bossCount]boss
	forecasts [forecastCount]forecast
	gardener  *sim.Card
	keepsakes []*sim.Card
	town      *sim.Card
	emptied   [sim.Beds]bool // districts
	question  question

	dealsInCards bool // so that there are slots to show

	harvest, ration   string // today's and tomorrow's
	verdict           string // on today's ration
	short             bool   // today's harvest would not meet tomorrow's ration
	hungry            bool   // nor did it meet today's
	pearls, interest  int
	prizePearls       int // that today has won
	health, maxHealth int
	grafts            int // made this season

	entries [spotCount]entry
	rest    spot // that has the focus, and the note, while nothing else has

	// Their text is empty where there is nothing to say.
	prompt advice // what to do with the thing in hand
	news   advice // of the day just ended
	lesson advice
}

// An entry is what a spot says, and what pressing it does. A spot whose entry has no name is not there.
type entry struct {
	name  ui.Name // of its widget
	value string

	title, aside, text string
	large              string // takes the place of text at a larger text size, unless it is empty
	touches            beds
	verb               string // what a press does; empty where it does nothing
	refusal            string // why a press is refused
	price              int    // in pearls, unless it has none to show
	priced             bool
	command            sim.Command
	asks               bool // a press leads to a question, and not to the command
}

func (s *model) shows(at spot) bool { return s.entries[at].name.Caption != "" }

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
	prize  bool
	grafts bool // a seed that some bed would take as its scion
	idle   bool // a card that has nothing to work with
	raises int  // the level to which a seed could raise a bed, or 0
	takes  beds // whose ground takes a seed
}

func (o *offer) gone() bool { return o.ware == ware{} }

// A planting is what a bed is kept for. The zero planting is a wild bed.
type planting struct {
	kind, scion *sim.Kind
	level       int
}

func plantingOf(b *sim.Bed) planting { return planting{b.Kind, b.Scion, b.Level} }

type bed struct {
	planting
	earned string
	duty   string // of a guard or a helper: what it did today, or else what it does
	gave   string // of its scion: how many gifts today, or else its gift's name
	best   bool   // no bed earned more today
	drop   drop
}

// A drop is what would come of putting the thing in hand on a bed.
type drop struct {
	act     act
	badge   string   // the act in a word, where it is worth one
	becomes planting // the bed
	leaves  planting // the bed that was carried
}

type act uint8

const (
	actNothing act = iota
	actPlant
	actRaise
	actReplace
	actSwap
	actGraft
	actRefused
)

type slot struct {
	card   *sim.Card
	earned string
	shut   bool // a rung has taken it away
	idle   bool // its card has nothing to work with
}

type boss struct {
	kind     *sim.Kind
	prize    *sim.Card
	when     string
	tomorrow bool
	past     bool
}

type forecast struct {
	sim.Tomorrow
	ration string
	chosen bool
}

// A question takes the place of the stall until it is answered.
type question struct {
	topic topic

	card                 *sim.Card // the caller or the prize
	title, speech, terms string

	options [answerCount]option // for a bed
}

type topic uint8

const (
	noQuestion topic = iota
	aboutBed         // whether to graft, or else to replace or swap
	aboutCaller
	aboutPrize
)

// An option is one of the two things that can be done to a planted bed, with all that is shown of it before it is paid for.
type option struct {
	drop
	title, text   string
	cost, warning string // what is given up, and why it might do nothing
}

// portable reports whether a spot holds something to carry to a bed.
func (s *model) portable(at spot) bool {
	i, offered := at.offer()
	_, bed := at.bed()
	return bed || offered && s.offers[i].seed != nil
}

// kindAt returns the plant that a seed's packet or a bed holds, or nil.
func (s *model) kindAt(at spot) *sim.Kind {
	if i, ok := at.offer(); ok {
		return s.offers[i].seed
	} else if i, ok := at.bed(); ok {
		return s.beds[i].kind
	}
	return nil
}
