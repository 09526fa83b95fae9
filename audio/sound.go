package audio

// A Sound names one effect.
type Sound uint8

// The sounds. The zero Sound is silent, so a table may leave entries out.
const (
	Silent Sound = iota

	// The sky and the city.
	Pop    // Step is the place in the chain, from 0
	Miss   // a click on empty sky
	Impact // a meteor hits the city
	DustLand
	Repair
	Points // the score counts up; Step climbs

	// The garden.
	Footstep
	Water
	Harvest // Step is the fruit's multiple less one
	Uproot
	Sprout
	Grow
	Ripe
	Wilt
	Boost

	// The round.
	Tick // Step counts up through the last ten seconds, from 0
	LowHealth
	Finish
	DayWon
	SeasonWon
	CityFallen

	// The objects' own voices. The gardener also has Footstep, Water and Uproot, and the city Impact and Repair.
	GardenerCheer
	GardenerFlinch
	CityDark
	RockFall
	SplitterFork
	IceShatter
	SeedPodBurst
	SeekerLock
	SeekerDodge
	LodestonePull
	UFOArrive
	UFOAbduct
	UFODrop
	MotherArrive
	MotherShed
	MotherHurt
	MotherPhase
	MotherDeath
	SunberryRipe
	SpitterShot
	ParasolBounce
	DriftbellRing
	HeartrootBeat
	BoosterCharge
	WeedSprout
	HerbivoreBite
	HerbivoreStarve
	MothCarry
	MothFlee
	BurrowerDig
	BurrowerBite
	BurrowerFlee

	// The interface.
	Hover
	Press
	Back
	Toggle     // Step is 1 for on, 0 for off
	SliderTick // Step is the slider's place, 0 to 10
	Denied
	Countdown
	Go
	CardBought
	LessonDone
	Notice
	Splash

	// The crops and helpers that are grown from seed.
	LanternvineLight   // Step is the lanterns lit, less one
	ThundergourdCharge // Step is the charge, 0 to 5
	ThundergourdStrike
	MoonmelonSwell // Step is the swelling, 0 to 5
	MoonmelonPick
	QuickcressPick
	DewcapDrip
	StarcatcherCatch

	// The bosses. They all shed, are hurt and change their phase with the mother comet's sounds.
	GeodeArrive
	ReaverArrive
	BriarArrive
	SuneaterArrive
	LeviathanArrive
	BossOpen // it can be hurt
	BossShut // a blow glances off
	BossBreak

	// The cards and the ration.
	CardAct // Step is the card's place among those that fire in a row, from 0
	RationMet
	RationMissed

	// The night.
	SeedPlanted
	BedRaised // Step is 0 for level 2 and 1 for level 3
	BedsSwapped
	CardSold
	Reroll
	Hold // Step is 1 for held, 0 for let go
	Undo

	soundCount
)

// A Cue asks for a sound to be played once.
type Cue struct {
	Sound Sound
	Pan   float32 // -1 is left, 0 the middle, 1 right
	Step  int     // how far up the scale; sounds that do not climb ignore it
}
