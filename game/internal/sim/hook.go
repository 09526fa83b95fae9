package sim

// hook is a place where content has its say: a stat, which is a number that modifiers may change before
// it is used, or an event, which triggers may answer. docs/packs.md says what each one is.
type hook uint8

// The stats.
const (
	statPay hook = iota
	statMultiplier
	statCapacity
	statMostDust
	statPinch
	statBlast
	statPlump
	firstDerivedStat // the formulas of those above may not use words that depend on a stat, or they could go round in circles
)

const (
	statPace = firstDerivedStat + iota
	statDamage
	statShelter
	statWilting
	statGrowth
	statReload
	statReach
	statLiftable
	statResident
	statSip
	statShyness
	statEatsParasites
	statPinches
	statDustBed
	statFormation
	statRate
	statFall
	statWeight
	statBossHealth
	statWalk
	statTendTime
	statRation
	statHunger
	statFruit
	statPacket
	statWage
	statPrice
	statSlots
	statDrift
	statThirstTime
	statSproutTime
	statSkyRate
	statSkySpeed
	statGifts
	statGiftBed
	statGraftFee
	statTakes
	statCovered
	statWind
	statComes
	statShootable
	statBounceable
	statRationGrowth
	firstEvent
)

// The events.
const (
	onTick = firstEvent + iota
	onDawn
	onNightfall
	onCityFalls
	onMend
	onMiss
	onHit
	onChain
	onPop
	onCaught
	onGuard
	onRising
	onImpact
	onCrater
	onDowned
	onDustLands
	onRegrow
	onThirsty
	onWatered
	onPour
	onRipen
	onRipe
	onWilt
	onHarvest
	onGather
	onUproot
	onGraze
	onWork
	onDusted
	onWasted
	onCharged
	onDestroyed
	onMoment
	onGift
	onUncovered
	onAccepted
	hookEnd
)

// facts is a set of the things that a formula can know of.
type facts uint8

const (
	aKind facts = 1 << iota
	aBed        // which every hook has, if only the first
	aPlant
	aMeteor
	aChain   // its length, or the place in it
	aValue   // of a stat
	ownPlant // that the rule belongs to
	ownMeteor

	ofPlant  = aKind | aPlant
	ofMeteor = aKind | aMeteor
)

// hookSpec describes a hook to the compiler.
type hookSpec struct {
	name        string
	knows       facts // what its subject holds
	owners      facts // aPlant or aMeteor, if it can be about the very plant or meteor that has the rule
	least, most int   // that a modifier can make of a stat; no value between them breaks a rule
}

const (
	hour     = int(3600 * Second)
	farthest = int(4000 * Pixel)
	mostDust = 999
)

var hookSpecs = [hookEnd]hookSpec{
	statPay:           {"pay", ofPlant, aPlant, 0, MostPoints},
	statMultiplier:    {"multiplier", ofPlant, aPlant, 1, MostPoints},
	statCapacity:      {"capacity", aKind, aPlant, 1, mostDust / 3},
	statMostDust:      {"most_dust", ofPlant, aPlant, 1, mostDust},
	statPinch:         {"pinch", ofPlant, aPlant, 0, mostDust},
	statBlast:         {"blast", 0, 0, 0, farthest},
	statPlump:         {"plump", ofPlant, aPlant, 0, 1000},
	statPace:          {"pace", ofMeteor, aMeteor, 1, 100},
	statDamage:        {"damage", ofMeteor, aMeteor, 0, 100_000},
	statShelter:       {"shelter", ofMeteor, aMeteor, 0, 100},
	statWilting:       {"wilting", ofPlant, aPlant, 0, 100_000},
	statGrowth:        {"growth", ofPlant, aPlant, 0, hour},
	statReload:        {"reload", ofPlant, aPlant, 0, hour},
	statReach:         {"reach", aKind, aPlant, 0, farthest},
	statLiftable:      {"liftable", ofPlant, aPlant, 0, 1},
	statResident:      {"resident", aKind, 0, 0, 1},
	statSip:           {"sip", 0, 0, 0, mostDust},
	statShyness:       {"shyness", 0, 0, 0, farthest},
	statEatsParasites: {"eats_parasites", 0, 0, 0, 1},
	statPinches:       {"pinches", aChain, 0, 0, mostDust},
	statDustBed:       {"dust_bed", aChain, 0, 0, Beds - 1},
	statFormation:     {"formation", 0, 0, 1, 16},
	statRate:          {"rate", 0, 0, 0, 100_000},
	statFall:          {"fall", 0, 0, int(Pixel / 30), int(fastestFall)},
	statWeight:        {"weight", aKind, aPlant | aMeteor, 0, 100_000},
	statBossHealth:    {"boss_health", ofMeteor, aMeteor, BossStages, 1000},
	statWalk:          {"walk", 0, 0, int(Pixel / 10), int(100 * Pixel)},
	statTendTime:      {"tend_time", 0, 0, 1, int(10 * Second)},
	statRation:        {"ration", 0, 0, 0, MostPoints / 1000},
	statHunger:        {"hunger", 0, 0, 0, 5000},
	statFruit:         {"fruit", aKind, aPlant, 0, 10_000},
	statPacket:        {"packet", 0, 0, 0, packetBed + 1},
	statWage:          {"wage", 0, 0, 0, 1_000_000},
	statPrice:         {"price", 0, 0, 0, 1_000_000},
	statSlots:         {"slots", 0, 0, 1, MaxSlots},
	statDrift:         {"drift", 0, 0, 0, 400},
	statThirstTime:    {"thirst_time", ofPlant, aPlant, 10, 1000},
	statSproutTime:    {"sprout_time", 0, 0, 10, 1000},
	statSkyRate:       {"sky_rate", 0, 0, 0, 1000},
	statSkySpeed:      {"sky_speed", 0, 0, 10, 400},
	statGifts:         {"gifts", ofPlant, aPlant, 0, MaxGiftsAtOnce},
	statGiftBed:       {"gift_bed", aKind, 0, 0, Beds - 1},
	statGraftFee:      {"graft_fee", 0, 0, 0, 1_000_000},
	statTakes:         {"takes", aKind, 0, 0, 1},
	statCovered:       {"covered", 0, 0, 0, 1},
	statWind:          {"wind", 0, 0, int(-10 * Pixel), int(10 * Pixel)},
	statComes:         {"comes", aKind, 0, 0, 1},
	statShootable:     {"shootable", ofMeteor, aMeteor, 0, 1},
	statBounceable:    {"bounceable", ofMeteor, aMeteor, 0, 1},
	statRationGrowth:  {"ration_growth", 0, 0, 100, 1000},

	onTick:      {name: "tick"},
	onDawn:      {name: "dawn"},
	onNightfall: {name: "nightfall"},
	onCityFalls: {name: "city_falls"},
	onMend:      {name: "mend"},
	onMiss:      {name: "miss"},
	onHit:       {name: "hit", knows: aChain},
	onChain:     {name: "chain", knows: aChain},
	onPop:       {name: "pop", knows: ofMeteor | aChain, owners: aMeteor},
	onCaught:    {name: "caught", knows: ofMeteor | aChain, owners: aMeteor},
	onGuard:     {name: "guard", knows: ofMeteor, owners: aPlant},
	onRising:    {name: "rising", knows: ofMeteor, owners: aMeteor},
	onImpact:    {name: "impact", knows: ofMeteor, owners: aMeteor},
	onCrater:    {name: "crater", knows: ofMeteor, owners: aMeteor},
	onDowned:    {name: "downed", knows: aKind},
	onDustLands: {name: "dust_lands"},
	onRegrow:    {name: "regrow", knows: ofPlant, owners: aPlant},
	onThirsty:   {name: "thirsty", knows: ofPlant, owners: aPlant},
	onWatered:   {name: "watered", knows: ofPlant, owners: aPlant},
	onPour:      {name: "pour", knows: ofPlant, owners: aPlant},
	onRipen:     {name: "ripen", knows: ofPlant, owners: aPlant},
	onRipe:      {name: "ripe", knows: ofPlant, owners: aPlant},
	onWilt:      {name: "wilt", knows: ofPlant, owners: aPlant},
	onHarvest:   {name: "harvest", knows: ofPlant, owners: aPlant},
	onGather:    {name: "gather", knows: aKind},
	onUproot:    {name: "uproot", knows: ofPlant, owners: aPlant},
	onGraze:     {name: "graze", knows: ofPlant, owners: aPlant},
	onWork:      {name: "work", knows: ofPlant, owners: aPlant},
	onDusted:    {name: "dusted", knows: ofPlant, owners: aPlant},
	onWasted:    {name: "wasted", knows: ofPlant, owners: aPlant},
	onCharged:   {name: "charged", knows: ofPlant, owners: aPlant},
	onDestroyed: {name: "destroyed", knows: ofMeteor, owners: aMeteor},
	onMoment:    {name: "moment", knows: ofPlant, owners: aPlant},
	onGift:      {name: "gift", knows: aKind},
	onUncovered: {name: "uncovered"},
	onAccepted:  {name: "accepted"},
}

// hookSet is a set of hooks.
type hookSet [(hookEnd + 63) / 64]uint64

func (s *hookSet) has(h hook) bool { return s[h/64]&(1<<(h%64)) != 0 }
func (s *hookSet) add(h hook)      { s[h/64] |= 1 << (h % 64) }

func (s *hookSet) addAll(other *hookSet) {
	for i := range s {
		s[i] |= other[i]
	}
}

// subject is what a stat or an event is about. It is passed in every tick, and at four words it stays in registers.
type subject struct {
	plant  *Plant
	meteor *Meteor
	kind   *Kind
	spot
}

type spot struct {
	bed   int16
	low   bool  // below the low line
	chain int32 // the length of one, or the place in it
}

func atBed(bed int) subject { return subject{spot: spot{bed: int16(bed)}} }

func (s subject) of(kind *Kind) subject     { s.kind = kind; return s }
func (s subject) inChain(place int) subject { s.chain = int32(place); return s }

func (p *Plant) subject() subject {
	return subject{plant: p, kind: p.Kind, spot: spot{bed: int16(p.Bed)}}
}

func (m *Meteor) subject() subject {
	return subject{meteor: m, kind: m.Kind, spot: spot{bed: int16(BedAt(m.Pos.X))}}
}
