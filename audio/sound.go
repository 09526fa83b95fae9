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

	soundCount
)

// A Cue asks for a sound to be played once.
type Cue struct {
	Sound Sound
	Pan   float32 // -1 is left, 0 the middle, 1 right
	Step  int     // how far up the scale; sounds that do not climb ignore it
}
