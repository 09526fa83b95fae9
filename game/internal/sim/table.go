package sim

// kindSpec is all that the rules know of one kind. Each kind's file holds its own.
type kindSpec struct {
	Info
	day     int   // of a season, on which it first comes; 0 if only the market brings it
	guest   bool  // a dusk may invite it
	exhibit scene // in the almanac

	meteor   meteorSpec // only its own family's part is filled in
	plant    plantSpec
	creature creatureSpec
}

// meteorSpec holds a meteor's numbers, and the optional hooks by which it differs from a rock.
type meteorSpec struct {
	rules   func(*Rules) *MeteorRules
	enter   func(*World, *Meteor)      // once it has its place and speed
	steer   func(*World, *Meteor)      // each tick, before it moves
	struck  func(*World, *Meteor, Vec) // takes the place of popping it, on a click seen at that spot
	blasted func(*World, *Meteor, Vec) // takes the place of popping it, in a blast from that spot
	popped  func(*World, *Meteor)      // by the player
	landed  func(*World, *Meteor)
	boss    bossSpec
}

// plantSpec holds a plant's numbers, and the optional hooks by which it differs from a sunberry.
type plantSpec struct {
	rules     func(*Rules) *CropRules
	parasite  func(*Rules) *ParasiteRules // in place of those
	rare      bool                        // a seed pod may hold it
	staple    bool                        // the market offers it as often as what is already planted, since no season is won without one
	alive     func(*World, *Plant)        // each tick until it wilts
	ripe      func(*World, *Plant)        // each tick while it is ripe
	harvested func(*World, *Plant)
	sprouted  func(*World, *Plant)           // in a kept bed
	slept     func(*World, *Plant)           // at dawn
	chained   func(*World, *Plant, occasion) // a chain has gone off, anywhere

	factor func(*World, *Plant) int             // the percentage of its points that it pays
	charge func(*World, *Plant) (has, most int) // see World.Charge
	reach  func(w *World, level int) Fix        // see World.Reach
	does   func(w *World, level int) string     // what the market says of it, with its numbers
}

// creatureSpec holds a creature's numbers and its mind.
type creatureSpec struct {
	rules    func(*Rules) *CreatureRules
	height   int // at which it comes and goes
	think    func(*World, *Creature)
	radius   func(*Rules) Fix // if it can be clicked
	struck   func(*World, *Creature)
	startled func(*World, *Creature, Vec) // by a blast there
}

type kindTable [kindEnd]*kindSpec

// kinds is the table of kinds. Hooks reach it through World.kinds: naming it, or calling a method
// of Kind that does, would be an initialization cycle.
var kinds = kindTable{
	NoKind:           {Info: Info{Name: "none"}},
	KindGardener:     &gardener,
	KindCity:         &city,
	KindRock:         &rock,
	KindSplitter:     &splitter,
	KindIceComet:     &iceComet,
	KindSeedPod:      &seedPod,
	KindSeeker:       &seeker,
	KindLodestone:    &lodestone,
	KindMotherComet:  &motherComet,
	KindSunberry:     &sunberry,
	KindSpitter:      &spitter,
	KindParasol:      &parasol,
	KindDriftbell:    &driftbell,
	KindHeartroot:    &heartroot,
	KindBooster:      &booster,
	KindWeed:         &weed,
	KindHerbivore:    &herbivore,
	KindUFO:          &ufo,
	KindMoth:         &moth,
	KindBurrower:     &burrower,
	KindLanternvine:  &lanternvine,
	KindThundergourd: &thundergourd,
	KindMoonmelon:    &moonmelon,
	KindQuickcress:   &quickcress,
	KindDewcap:       &dewcap,
	KindStarcatcher:  &starcatcher,
	KindGeode:        &geode,
	KindReaver:       &reaver,
	KindBriar:        &briar,
	KindSuneater:     &suneater,
	KindLeviathan:    &leviathan,
}

// kindsWhere returns the kinds in the pool that pass a test.
func (w *World) kindsWhere(test func(*kindSpec) bool) Set[Kind] {
	return w.Rules.Pool.Kinds.Where(func(k Kind) bool { return test(w.kinds[k]) })
}

// weight says how often the kind comes, beside others of its family.
func (s *kindSpec) weight(r *Rules) int {
	switch s.Family {
	case FamilyMeteor:
		return s.meteor.rules(r).Weight
	case FamilyCreature:
		return s.creature.rules(r).Weight
	case FamilyFixture:
		return 0
	}
	return s.plant.life(r).Weight
}

func (p *plantSpec) life(r *Rules) CropRules {
	if p.parasite != nil {
		return p.parasite(r).life()
	}
	return *p.rules(r)
}

// points is life(r).Points, without the copy: creatures value every plant in every tick.
func (p *plantSpec) points(r *Rules) int {
	if p.parasite != nil {
		return p.parasite(r).Points
	}
	return p.rules(r).Points
}

func (s *kindSpec) isMeteor() bool   { return s.Family == FamilyMeteor }
func (s *kindSpec) isCreature() bool { return s.Family == FamilyCreature }
func (s *kindSpec) isPlant() bool    { return s.Family == FamilyBenign || s.Family == FamilyParasite }

func (w *World) weight(k Kind) int {
	return w.bend(statWeight, occasion{}.of(k), w.kinds[k].weight(w.Rules))
}

// drawKind picks by weight among the candidates that are in the forecast, or returns NoKind.
// A kind that the forecast calls new goes first, so that the forecast comes true.
func (w *World) drawKind(r *Rand, candidates Set[Kind]) Kind {
	candidates = candidates.Among(w.Forecast.Kinds)
	for k := range candidates.Among(w.Forecast.New).Without(w.Seen).All() {
		if w.weight(k) > 0 {
			return k
		}
	}
	return drawWeighted(r, candidates, w.weight)
}
