package sim

import (
	"fmt"
	"regexp"
	"strconv"

	"duskbloom/game/internal/formula"
)

// Definitions is what some packs define, in their order, with the built-in one first. docs/packs.md explains each key.
type Definitions struct {
	Origin
	Kinds    []*KindDef
	Cards    []*CardDef
	Earlier  map[string][]*CardDef // the cards as released editions have them, by the name that such an edition gives
	Weathers []*WeatherDef
	Seasons  []*SeasonDef
	Levels   []*LevelDef
	Editions []*EditionDef // from the first

	// Recorded says that the packs are a recording's. They joined its edition while that was the latest, and so still do.
	Recorded bool
}

// Source says where a definition is from. The reader of packs fills it in.
type Source struct {
	Name, Pack string
	BuiltIn    bool
	Listed     bool // in the built-in pack's order, so that released hashes know it by its place

	Fault func(key, message string) // is told of each thing that is wrong with it
}

// ThingDef is what the definitions of kinds, cards and weathers share.
type ThingDef struct {
	Source `toml:"-"`

	Text      Text                 `toml:"text"`
	Labels    map[string]string    `toml:"labels"` // of its numbers, in the almanac
	Section   string               `toml:"section"`
	Numbers   map[string]Amount    `toml:"numbers"`
	Ranges    map[string][]float64 `toml:"ranges"`
	Modifiers []ModifierDef        `toml:"modifier"`
	Triggers  []TriggerDef         `toml:"trigger"`
}

// Text is the words about a thing. The rules carry them, and never read them.
type Text struct {
	Title       string `toml:"title"`
	Plural      string `toml:"plural"` // of the title, where the glossary lists helpers or parasites
	Description string `toml:"description"`
	Terms       []Term `toml:"terms"`     // in a card's description, for the market to explain
	Edition1    string `toml:"edition_1"` // in its place, where edition 1's numbers make it untrue
	Note        string `toml:"note"`      // a card's limits and figures that its face has no room for; not shown in edition 1
	Try         string `toml:"try"`       // what to do to it in its exhibit
	Meet        string `toml:"meet"`      // when it is first met

	Pitch        string `toml:"pitch"` // on its seed's packet
	Does         string `toml:"does"`  // in the market, with its numbers
	DoesAtLevel3 string `toml:"does_at_level_3"`
	Trick        string `toml:"trick"` // that it learns at the last level
	Duty         string `toml:"duty"`  // of a guard or a helper: "shoots rocks"
	DutyHeading  string `toml:"duty_heading"`
	DutyCount    string `toml:"duty_count"`

	Moment   string `toml:"moment"`    // of a plant, to follow "when": "it shoots a meteor down"
	Gift     string `toml:"gift"`      // as a scion: "rain waters the beds within {rain_beds}"
	GiftName string `toml:"gift_name"` // "Rain"

	Greeting string `toml:"greeting"` // of a caller, in its own voice
	Accept   string `toml:"accept"`
	Decline  string `toml:"decline"`

	Tactics string `toml:"tactics"` // as a boss's day begins
	Shut    string `toml:"shut"`    // beside its bar, while it cannot be hurt
}

// Amount is a number as a file has it: 3, "15%", "4 s", "220 px" or "90 px/s".
type Amount struct {
	Value float64
	Unit  Unit // empty if none was given
}

var amountForm = regexp.MustCompile(`^\s*([+-]?[0-9_]*\.?[0-9]+)\s*(%|s|px|px/s)?\s*$`)

// UnmarshalText reads an amount.
func (a *Amount) UnmarshalText(text []byte) (err error) {
	parts := amountForm.FindSubmatch(text)
	if parts != nil {
		a.Unit = Unit(parts[2])
		a.Value, err = strconv.ParseFloat(string(parts[1]), 64)
	}
	if parts == nil || err != nil {
		return fmt.Errorf(`%q is not a number such as 3, "15%%", "0.5 s", "220 px" or "90 px/s"`, text)
	}
	return nil
}

// ModifierDef changes a stat, in one of three ways.
type ModifierDef struct {
	Stat      string         `toml:"stat"`
	FromLevel int            `toml:"from_level"` // of the plant whose rule it is
	If        formula.Source `toml:"if"`
	Add       formula.Source `toml:"add"`
	Times     formula.Source `toml:"times"` // in per cent
	Set       formula.Source `toml:"set"`
}

// TriggerDef answers an event.
type TriggerDef struct {
	When       string         `toml:"when"`
	FromLevel  int            `toml:"from_level"`
	EachWithin formula.Source `toml:"each_within"`
	If         formula.Source `toml:"if"`
	Chance     formula.Source `toml:"chance"`
	Do         formula.Source `toml:"do"`
	Rest       formula.Source `toml:"rest"`
}

// KindDef defines a meteor, a boss, a plant, a creature or a fixture.
type KindDef struct {
	ThingDef
	Family Family `toml:"-"` // by its folder; every plant is benign until its role says otherwise
	Boss   bool   `toml:"-"`

	Role       string         `toml:"role"`
	Tier       string         `toml:"tier"`
	Behaviour  string         `toml:"behaviour"`
	Qualities  []string       `toml:"qualities"`
	Day        int            `toml:"day"`
	Modes      []string       `toml:"modes"`
	Guest      bool           `toml:"guest"`
	Rare       bool           `toml:"rare"`
	Staple     bool           `toml:"staple"`
	Harmless   bool           `toml:"harmless"`
	Height     int            `toml:"height"`
	Patience   int            `toml:"patience"`
	PickAtOnce bool           `toml:"pick_at_once"`
	Sheds      []string       `toml:"sheds"`
	Reach      formula.Source `toml:"reach"`
	Meter      formula.Source `toml:"meter"`
	Exhibit    Scene          `toml:"exhibit"`
	Prize      string         `toml:"prize"`
	Moment     *MomentDef     `toml:"moment"`
	Gift       formula.Source `toml:"gift"`
}

// MomentDef says when a plant has its moment, and how many gifts one is worth.
type MomentDef struct {
	When  string         `toml:"when"`
	If    formula.Source `toml:"if"`
	Gifts int            `toml:"gifts"`
}

// CardDef defines a card, a gardener, a rung, a town, a caller or a prize.
type CardDef struct {
	ThingDef
	Suit Suit `toml:"-"` // of one that is not for sale, by its folder

	Family    string   `toml:"family"`
	Rarity    string   `toml:"rarity"`
	Needs     string   `toml:"needs"`
	Seasonal  bool     `toml:"seasonal"`
	Compounds bool     `toml:"compounds"`
	Touches   []string `toml:"touches"`
	Beds      []struct {
		Bed   int    `toml:"bed"`
		Kind  string `toml:"kind"`
		Scion string `toml:"scion"`
	} `toml:"beds"`

	OfferedIf formula.Source `toml:"offered_if"`

	Ground   string   `toml:"ground"`
	Special  []int    `toml:"special"`
	Visitors []string `toml:"visitors"`
}

// WeatherDef defines a kind of day.
type WeatherDef struct {
	ThingDef
	Day  int  `toml:"day"` // the first on which it can come
	Hard bool `toml:"hard"`
}

// SeasonDef defines a season as its stages.
type SeasonDef struct {
	Source `toml:"-"`
	Stages []struct {
		Is   string `toml:"is"`
		Boss string `toml:"boss"`
	} `toml:"stages"`
}

// EditionDef gives an edition its content and its numbers.
type EditionDef struct {
	Source  `toml:"-"`
	Numbers map[string]float64 `toml:"-"` // from its rules file

	Season  string             `toml:"season"`
	Daily   string             `toml:"daily"`   // its season, where the daily is one
	Cards   string             `toml:"cards"`   // the file in a card's folder that takes the place of its definition
	Pool    []string           `toml:"pool"`    // if given, it is closed: packs add nothing to a new game
	Retired []string           `toml:"retired"` // or else, what is left out
	Fixed   map[string]float64 `toml:"fixed"`
	Cast    struct {
		Meteor, Crop, Weed, Guard, Thief, Boss, Umbrella string
	} `toml:"cast"`
}
