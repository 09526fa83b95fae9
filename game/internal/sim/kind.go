package sim

// Kind is the definition of one of the game's objects: a meteor, a plant, a creature or a fixture.
// Nil stands for no kind, and its methods allow for that.
type Kind struct {
	Thing
	table *[]*Kind

	traits    Traits
	behaviour behaviour
	sheds     [BossStages]*Kind // in the middle of a boss's fans, by phase
	reach     []expression      // in beds, for every level or for each
	meter     []expression      // what a plant has of that which it is paid for, and the most that it can have
	exhibit   Scene
	prize     *Card        // that a boss leaves
	gifts     int          // that one of a plant's moments is worth; 0 if it has none
	gift      []expression // what it does as a scion
}

// Traits is what a kind is, beside its numbers and its rules.
type Traits struct {
	Family    Family
	Role      Role
	Tier      Tier // of a boss
	Behaviour Behaviour
	Qualities Quality

	Day    int     // of a season, on which it first comes by chance; 0 if it never does
	Modes  ModeSet // that always have it
	Guest  bool    // a dusk may invite it
	Rare   bool    // a seed pod may hold it
	Staple bool    // the market offers it as often as what is already planted, since no season is won without one

	Harmless bool // a creature that does the plant it visits no harm
	Height   int  // at which a creature comes and goes

	Patience   Ticks // for which a bot leaves it ripe, to fill its meter
	PickAtOnce bool  // a bot never leaves it ripe
}

// Family says where in a [World] the objects of a kind are kept, and which life they share.
type Family uint8

// The families.
const (
	FamilyFixture  Family = iota // the gardener and the city
	FamilyMeteor                 // World.Meteors
	FamilyBenign                 // World.Plants: watered and harvested
	FamilyParasite               // World.Plants: uprooted
	FamilyCreature               // World.Creatures
)

// Role is what a bed is kept for. Only plants that have one are sold as seeds.
type Role uint8

// The roles.
const (
	NoRole     Role = iota
	RoleCrop        // feeds the city
	RoleGuard       // keeps the sky off it
	RoleHelper      // serves the crops
)

var roleNames = []string{"wild", "crop", "guard", "helper"}

func (r Role) String() string { return roleNames[r] }

// Tier says on which days of a season a boss can come.
type Tier uint8

// The tiers.
const (
	NoTier Tier = iota
	TierLesser
	TierFinale
)

var tierNames = []string{"", "lesser", "finale"}

// Quality is a set of the ways in which an object is alive.
type Quality uint8

// The qualities.
const (
	ChangesState Quality = 1 << iota
	ActsOnOthers
	AnswersPlayer
	Adapts
)

var qualityNames = []string{"changes state", "acts on others", "answers the player", "adapts"}

// noKind answers for nil.
var noKind = Kind{Thing: Thing{Name: "none"}}

func (k *Kind) orNone() *Kind {
	if k == nil {
		return &noKind
	}
	return k
}

// Traits returns what the kind is. They are shared, and must not be changed.
func (k *Kind) Traits() *Traits { return &k.orNone().traits }

// Text returns the kind's words, which are shared too.
func (k *Kind) Text() *Text { return &k.orNone().text }

// Family returns the kind's family.
func (k *Kind) Family() Family { return k.Traits().Family }

// Role returns what a bed of the kind is kept for.
func (k *Kind) Role() Role { return k.Traits().Role }

// Boss reports whether the kind is a meteor that comes on a day of its own, has health, and strikes the city unless it is broken by nightfall.
func (k *Kind) Boss() bool { return k.Traits().Tier != NoTier }

// Does reports whether the kind has a behaviour.
func (k *Kind) Does(b Behaviour) bool { return k.Traits().Behaviour == b }

// IsPlant reports whether the kind grows in a bed.
func (k *Kind) IsPlant() bool { return k.Family() == FamilyBenign || k.Family() == FamilyParasite }

// Prize returns what a boss leaves when it is broken, or nil.
func (k *Kind) Prize() *Card { return k.orNone().prize }

// flies reports whether the kind is a meteor or a creature that may come by chance.
func (k *Kind) flies() bool {
	return k.Family() == FamilyCreature || k.Family() == FamilyMeteor && !k.Boss()
}

// ID returns a number that stands for the kind, whatever other content there is.
func (k *Kind) ID() int { return k.orNone().id }

// String returns the kind's name.
func (k *Kind) String() string { return k.orNone().Name }

// MarshalText returns the kind's name.
func (k *Kind) MarshalText() ([]byte, error) { return []byte(k.Name), nil }

// UnmarshalText reads a kind's name, and no more. See [Bind].
func (k *Kind) UnmarshalText(name []byte) error { return k.standIn(name) }

func (k *Kind) place() (*Thing, *[]*Kind) { return &k.Thing, k.table }

// kindsWhere returns the kinds in the pool that pass a test.
func (w *World) kindsWhere(test func(*Traits) bool) Set[*Kind] {
	return w.Rules.Pool.Kinds.Where(func(k *Kind) bool { return test(&k.traits) })
}

// weight says how often a kind comes, beside others of its family.
func (w *World) weight(k *Kind) int {
	weight := 0
	switch k.Family() {
	case FamilyMeteor:
		weight = w.Rules.Meteor(k).Weight
	case FamilyCreature:
		weight = w.Rules.creature(k).Weight
	case FamilyBenign, FamilyParasite:
		weight = w.Life(k).Weight
	}
	return w.modify(statWeight, subject{kind: k}, weight)
}

// drawKind picks by weight among the candidates that are in the pool and the forecast, or returns nil.
// A kind that the forecast calls new goes first, so that the forecast comes true.
func (w *World) drawKind(r *Rand, candidates Set[*Kind]) *Kind {
	candidates = candidates.Among(w.Rules.Pool.Kinds).Among(w.Forecast.Kinds)
	for k := range candidates.Among(w.Forecast.New).Without(w.Seen).All() {
		if w.weight(k) > 0 {
			return k
		}
	}
	return drawWeighted(r, candidates, w.weight)
}
