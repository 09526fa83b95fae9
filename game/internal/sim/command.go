package sim

// Command is all that the players do in one tick. The zero Command does nothing, and no Command is invalid:
// what cannot be done is ignored.
type Command struct {
	Move  int8 // below zero walks left, above zero right
	Hold  bool // the action key is down, which waters
	Press bool // the action key went down, which also harvests and uproots

	Click bool  // a click on whatever [World.Pick] finds at X, Y and Blend
	X, Y  int16 // in pixels of the field
	Blend Blend // of the picture that the player clicked on

	Lock ID // fires at this meteor or UFO and cannot miss, unless World.Reload is still running; then, from edition 2, it is a miss. See [NoTarget]

	Choice    Choice // between days; see [World.Allows]
	Item, Bed uint8  // what the choice is about, if it says so
}

// Choice is a decision made between the days of a season.
type Choice uint8

// The choices.
const (
	ChooseNothing Choice = iota
	ChooseCard0          // in edition 1, ChooseCard0+i buys Shop.Offers[i]
	ChooseCard1
	ChooseCard2
	ChooseRepair
	ChooseNextDay // leaves the shop
	ChooseEndless // goes on from the ending, to the shop
	ChooseRetire  // ends a won season, at the ending or in a later shop

	ChooseBuy    // Market.Offers[Item]; a seed goes in Bed
	ChooseSell   // Hand.Slotted()[Item]
	ChooseSwap   // the beds Item and Bed
	ChooseReroll // all offers but those held
	ChooseHold   // Market.Offers[Item] through rerolls and for tomorrow, or lets go of it
	ChooseUndo   // the last deal since the last reroll

	ChooseGraftSeed // Market.Offers[Item] onto Bed
	ChooseGraftBed  // the bed Item onto Bed, which leaves it wild
	ChooseForecast  // Market.Tomorrows[Item]
	ChooseAccept    // the caller's bargain
	ChooseDecline
	choiceEnd
)

// Target is what lies under a point of the field. With an ID it is a meteor or a UFO; else, with Ground,
// it is a bed; else it is empty sky, and a click on it is a miss.
type Target struct {
	ID     ID
	Kind   *Kind
	Ground bool
	Bed    int // the bed itself, or the one that the meteor's dust would fall on; else NoBed
}
