package sim

// EventType says what happened. The comments name the fields that each type sets beside Kind, ID, Pos and Bed.
type EventType uint8

// The events.
const (
	EventSpawn     EventType = iota + 1 // a meteor or creature enters
	EventPop                            // a meteor is destroyed. Amount: points. Count: place in the chain, from 1; 0 when a plant did it
	EventBlast                          // follows the pops that it caused. Amount: radius in pixels. Count: length of the chain
	EventMiss                           // a click on empty sky; World.Jam starts
	EventImpact                         // a meteor strikes district Bed. Amount: damage
	EventRepair                         // district Bed mends. Amount: health
	EventSplit                          // a splitter forks
	EventRain                           // water falls from Pos on Bed, one event a bed
	EventSeed                           // a seed flies from Pos to To, where a Kind sprouts
	EventDodge                          // a seeker, moth or burrower takes fright
	EventHurt                           // a boss is hit. Amount: points. Count: health left
	EventShed                           // a boss sheds a formation. Count: meteors
	EventEnrage                         // a boss changes phase. Count: its Stage
	EventDustDrop                       // dust starts to fall from Pos on Bed
	EventDustFeed                       // dust feeds a plant. Count: its multiple now
	EventDustWaste                      // dust lands on nothing that can use it
	EventSprout                         // a plant appears
	EventWater                          // a plant is watered
	EventGrow                           // a plant finishes a stage short of the last. Count: its Stage
	EventRipen                          // a plant is ripe, or a parasite fully grown
	EventWilt                           // a plant wilts
	EventVanish                         // a wilted plant is gone
	EventHarvest                        // Amount: points. Count: the dust multiple
	EventUproot                         // Amount: points, often none
	EventBoost                          // a boosted watering ripens the plant at once
	EventEat                            // the herbivore or burrower at Pos eats the Other at To
	EventSpit                           // a spitter fires from Pos at To
	EventBounce                         // a parasol bounces the Other at To
	EventHeal                           // a heartroot at Pos sends health to the district at To. Amount: health
	EventBeam                           // a UFO at Pos starts to lift the fruit at To
	EventAbduct                         // a UFO at Pos has taken the fruit of the Other at To
	EventDowned                         // a UFO is shot down; any fruit of an Other falls to To. Amount: points
	EventEscape                         // a creature has left the field, with the fruit of an Other if it had any
	EventSip                            // a moth at Pos takes dust from the plant at To
	EventFootstep                       // the gardener's foot lands
	EventErrand                         // a click sends the gardener to Bed
	EventShower                         // meteors start to come thickly
	EventLull                           // and stop
	EventCountdown                      // once a second for the last ten. Count: seconds left
	EventDayStart                       // Count: the day
	EventDayEnd                         // the clock ran out. Amount: points for the health left. Count: the day
	EventBuy                            // Card, or nil for a repair or a seed. Amount: fruit spent
	EventRevive                         // the fallen city rises again. Card, if one did it
	EventWon                            // the season is won
	EventOver                           // the game has ended; see World.Fallen
	EventLesson                         // the tutorial moves on. Count: the new Step
	EventCard                           // Card acts. Amount: the points that it adds to the harvest that follows, if any
	EventPlant                          // a seed goes in a bed. Count: the bed's level now
	EventDeal                           // a choice at the market has been carried out. Count: the Choice
	EventCharge                         // a thundergourd charges. Count: its charge now
	EventDrip                           // a dewcap at Pos waters the Other at To
	EventCatch                          // a starcatcher draws stardust from Pos to the crop at To. Count: its own bed
	EventRationMet                      // the day's harvest has reached the ration
	EventHunger                         // night has found the ration short. Amount: damage
	EventTriumph                        // the finale is broken and the city fed, so the day ends early. Amount: points for the time left
	EventGlance                         // a shot glances off a boss that is not open, or a pellet off a meteor that is proof against it
	EventSpared                         // a meteor lands in the city's grace, and does nothing
	EventEmptied                        // hunger empties district Bed
	EventGraft                          // the Other is grafted onto the Kind in Bed
	EventMoment                         // a planted bed has its moment. Other: its scion, or nil. Count: World.Cascade
	EventGift                           // the bed at Pos gives a Kind's gift round To. Card, if one gave it. Count: World.Cascade
	EventCascade                        // one of LeastCascade or more has ended. Count: its length
	EventLight                          // light from Pos hastens the Other at To
	EventPlump                          // the Other at To is plumped from Pos. Count: its Plump now
	EventPick                           // the Other at To is about to be harvested from Pos
	EventBolt                           // thunder goes from Pos to a blast at To
	EventUmbrella                       // one goes up over Bed. Count: how many hang there
	EventSpark                          // Count: World.Sparks
	EventEcho                           // an echo from Pos has the bed at To give the Other's gift
	EventTide                           // Count: 1 as it covers Bed, 0 as it leaves
	EventPrize                          // a broken boss leaves its Card
	eventEnd
)

// EventTypeCount is one more than the highest EventType: the length of an array indexed by type.
const EventTypeCount = int(eventEnd)

// Event is something that happened in the last tick, for effects and sounds to answer.
type Event struct {
	Type   EventType
	Kind   *Kind // of the object that it happened to, or that did it
	Other  *Kind // of a second object
	Card   *Card
	ID     ID
	Bed    int // beneath Pos
	Pos    Vec // for a plant, its root
	To     Vec
	Amount int
	Count  int
}
