package sim

import (
	"errors"
	"fmt"
	"iter"
	"strings"
)

// Kind is one of the game's objects.
type Kind uint8

// The kinds. Files store them by name, but their order steers the random draws: so the list only grows at the end.
const (
	NoKind Kind = iota
	KindGardener
	KindCity
	KindRock
	KindSplitter
	KindIceComet
	KindSeedPod
	KindSeeker
	KindLodestone
	KindMotherComet
	KindSunberry
	KindSpitter
	KindParasol
	KindDriftbell
	KindHeartroot
	KindBooster
	KindWeed
	KindHerbivore
	KindUFO
	KindMoth
	KindBurrower
	KindLanternvine
	KindThundergourd
	KindMoonmelon
	KindQuickcress
	KindDewcap
	KindStarcatcher
	KindGeode
	KindReaver
	KindBriar
	KindSuneater
	KindLeviathan
	kindEnd
)

// KindCount is one more than the highest Kind: the length of an array indexed by kind.
const KindCount = int(kindEnd)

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

func (f Family) String() string {
	return [...]string{"Home", "Meteor", "Benign plant", "Parasite", "Creature"}[f]
}

// Role is what a bed is kept for. Only plants that have one are sold as seeds.
type Role uint8

// The roles.
const (
	NoRole     Role = iota
	RoleCrop        // feeds the city
	RoleGuard       // keeps the sky off it
	RoleHelper      // serves the crops
)

func (r Role) String() string { return [...]string{"Wild", "Crop", "Guard", "Helper"}[r] }

// Quality is a set of the ways in which an object is alive.
type Quality uint8

// The qualities.
const (
	ChangesState Quality = 1 << iota
	ActsOnOthers
	AnswersPlayer
	Adapts
)

// Names returns a phrase for each quality in the set.
func (q Quality) Names() (names []string) {
	for i, name := range []string{"changes state", "acts on others", "answers the player", "adapts"} {
		if q&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// Info is what the almanac and the guide say of a kind.
type Info struct {
	Name        string // as files and traces have it: "ice-comet"
	Title       string
	Family      Family
	Qualities   Quality
	Description string
	Harmless    bool // a creature that does the plant it visits no harm
	Boss        bool // a meteor that comes on a day of its own, has health, and strikes the city unless it is broken by nightfall
	Role        Role
	Pitch       string // the line on its seed's packet
	Trick       string // that it learns in a bed of the last level
	Try         string // what to do to it in its exhibit
	Duty        Duty   // of a guard or a helper
}

// Duty is the words for what a kept bed does in place of earning points.
type Duty struct {
	Does   string // "shoots rocks"
	Counts string // "Meteors stopped"
	Unit   string // "stopped", after a number
}

// Kinds yields every kind.
func Kinds() iter.Seq[Kind] { return upTo(kindEnd - 1).All() }

// Info describes the kind.
func (k Kind) Info() Info { return kinds[k].Info }

// Family returns the kind's family.
func (k Kind) Family() Family { return kinds[k].Family }

// Role returns what a bed of the kind is kept for.
func (k Kind) Role() Role { return kinds[k].Role }

// String returns the kind's name.
func (k Kind) String() string { return kinds[k].Name }

// MarshalText returns the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// ErrUnknownName is wrapped by the error for a kind or a card that this release does not have.
var ErrUnknownName = errors.New("unknown name")

// UnmarshalText reads a kind's name.
func (k *Kind) UnmarshalText(text []byte) error {
	for *k = range kindEnd {
		if k.String() == string(text) {
			return nil
		}
	}
	return fmt.Errorf("%w: the kind %q", ErrUnknownName, text)
}

// Where says where in the game the kind is found.
func (k Kind) Where() string {
	spec := kinds[k]
	var modes []string
	for mode := range ModeExhibit {
		if presets[mode].cast.Has(k) || mode == ModeSeason && spec.day == 1 {
			modes = append(modes, mode.String())
		}
	}
	if spec.guest {
		modes = append(modes, "some dusks")
	}
	if spec.Boss {
		modes = append(modes, fmt.Sprintf("day %d of one season in three", spec.day))
	} else if spec.day > 1 {
		modes = append(modes, fmt.Sprintf("a season from day %d", spec.day))
	}
	if spec.Role != NoRole {
		modes = append(modes, "the night market")
	}
	where := strings.Join(modes, ", ")
	return strings.ToUpper(where[:1]) + where[1:] + "."
}
