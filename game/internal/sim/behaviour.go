package sim

// Behaviour names a way of acting that is written in Go, because no modifier or trigger could say it.
// Any kind of the right family may have one, with numbers of its own.
type Behaviour string

// The behaviours. docs/packs.md says what each does.
const (
	Fork Behaviour = "fork"
	Seed Behaviour = "seed"
	Seek Behaviour = "seek"
	Pull Behaviour = "pull"

	Shut   Behaviour = "shut"
	Raid   Behaviour = "raid"
	Thorns Behaviour = "thorns"
	Dive   Behaviour = "dive"

	Shoot   Behaviour = "shoot"
	Bounce  Behaviour = "bounce"
	Slow    Behaviour = "slow"
	Mend    Behaviour = "mend"
	Drip    Behaviour = "drip"
	Catch   Behaviour = "catch"
	Swell   Behaviour = "swell"
	Thunder Behaviour = "thunder"
	Choke   Behaviour = "choke"
	Graze   Behaviour = "graze"

	Abduct    Behaviour = "abduct"
	Pollinate Behaviour = "pollinate"
	Burrow    Behaviour = "burrow"
)

// behaviour is the functions by which a kind differs from the plainest of its family. Any may be nil, but for a creature's think.
type behaviour struct {
	// Of a meteor:
	steer   func(*World, *Meteor)      // each tick, before it moves
	blasted func(*World, *Meteor, Vec) // takes the place of popping it, in a blast from that spot
	popped  func(*World, *Meteor)      // by the player
	landed  func(*World, *Meteor)
	shard   number // the damage that one of its shards does

	// Of a boss:
	fly    func(w *World, m *Meteor, orbit Vec) (goal Vec) // each tick, given where its orbit would take it
	hunted bool                                            // guards shoot at it when it is low

	// Of a plant:
	alive     func(*World, *Plant) // each tick until it wilts
	ripe      func(*World, *Plant) // each tick while it is ripe
	harvested func(*World, *Plant)
	slept     func(*World, *Plant) // at dawn
	reach     func(w *World, k *Kind, level int) Fix
	pace      number // that it leaves the meteors above it

	// Of a creature:
	think    func(*World, *Creature)
	struck   func(*World, *Creature) // if it can be clicked, within radius
	radius   number
	startled func(*World, *Creature, Vec) // by a blast there
}

// behaviours gives each behaviour the folder of the kinds that may have it, and the function that makes it.
var behaviours = map[Behaviour]struct {
	suits func(*Kind) bool
	build func(*params) behaviour
}{
	Fork: {ofFamily(FamilyMeteor), fork},
	Seed: {ofFamily(FamilyMeteor), seed},
	Seek: {ofFamily(FamilyMeteor), seek},
	Pull: {ofFamily(FamilyMeteor), pull},

	Shut:   {(*Kind).Boss, shut},
	Raid:   {(*Kind).Boss, raid},
	Thorns: {(*Kind).Boss, thorns},
	Dive:   {(*Kind).Boss, dive},

	Shoot:   {(*Kind).IsPlant, shoot},
	Bounce:  {(*Kind).IsPlant, bounce},
	Slow:    {(*Kind).IsPlant, slow},
	Mend:    {(*Kind).IsPlant, heal},
	Drip:    {(*Kind).IsPlant, drip},
	Catch:   {(*Kind).IsPlant, catch},
	Swell:   {(*Kind).IsPlant, swell},
	Thunder: {(*Kind).IsPlant, thunder},
	Choke:   {(*Kind).IsPlant, choke},
	Graze:   {ofFamily(FamilyParasite), graze},

	Abduct:    {ofFamily(FamilyCreature), abduct},
	Pollinate: {ofFamily(FamilyCreature), pollinate},
	Burrow:    {ofFamily(FamilyCreature), burrow},
}

// number is the place of one of a thing's numbers among a [Rules]' values.
type number int32

func (w *World) n(n number) int       { return int(w.Rules.values[n]) }
func (w *World) px(n number) Fix      { return Fix(w.Rules.values[n]) }
func (w *World) ticks(n number) Ticks { return Ticks(w.Rules.values[n]) }

// params is how a behaviour asks for the numbers that a definition must give it.
type params struct {
	thing  *Thing
	values *[]int32
}

// need declares a number, with the range in which the behaviour is sound.
func (p *params) need(key string, unit Unit, least, most float64) number {
	n := number(len(*p.values))
	*p.values = append(*p.values, 0)
	p.thing.numbers = append(p.thing.numbers, numberSpec{key: key, unit: unit, least: least, most: most, place: n})
	return n
}

// needByLevel is need for a number that a higher level makes smaller.
func (p *params) needByLevel(key string, unit Unit, least, most float64) number {
	n := p.need(key, unit, least, most)
	p.thing.numbers[len(p.thing.numbers)-1].byLevel = true
	return n
}
