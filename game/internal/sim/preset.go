package sim

// preset is what sets one mode apart from the others.
type preset struct {
	garden bool
	sky    bool // it has meteors, and a city for them to fall on
	clock  bool
	staged bool // a script runs it: the city cannot fall, and impacts sow nothing
	open   func(*World)
	direct func(*World) // brings in whatever is due, at the end of each tick
}

var presets = [...]preset{
	ModeDusk:     {garden: true, sky: true, clock: true, open: (*World).openDay, direct: (*World).directDay},
	ModeSeason:   {garden: true, sky: true, clock: true, open: (*World).openDay, direct: (*World).directDay},
	ModeMeteors:  {sky: true, open: (*World).topUpRocks, direct: (*World).topUpRocks},
	ModeGarden:   {garden: true, clock: true, open: (*World).openDay, direct: (*World).sowGarden},
	ModeTutorial: {garden: true, sky: true, staged: true, open: (*World).openLesson, direct: (*World).directLesson},
	ModeJourney:  {}, // each level has its own
	ModeExhibit:  {garden: true, sky: true, staged: true, open: (*World).openExhibit, direct: (*World).directExhibit},
	ModeBackdrop: {garden: true, staged: true, open: (*World).openBackdrop, direct: (*World).directBackdrop},
}

func (w *World) openDay()   { w.edition.open(w) }
func (w *World) sowGarden() { w.edition.sow(w) }

func (w *World) directDay() {
	w.sendMeteors()
	w.sowGarden()
	w.sendVisitors()
}

// openBackdrop fills most beds with plants of all ages.
func (w *World) openBackdrop() {
	for bed := range Beds {
		if p := w.sprout(w.drawKind(&w.garden, w.Rules.plants), bed); p != nil {
			w.growTo(p, p.Stages-bed%3/2)
			p.Spent = p.Span.percent(w.garden.Below(50))
		}
	}
}

// NewShowcase returns a backdrop in which a garden of kept beds stands ripe, with its gardener.
func NewShowcase(seed uint64, gardener string, beds [Beds]Bed, rules *Rules) *World {
	w := New(DefaultOptions(ModeBackdrop, seed), rules)
	w.Options.Gardener = gardener // for its looks: it deals no cards here
	for bed, b := range beds {
		if b.Kind = w.Rules.Kind(b.Kind.String()); b.Kind.Role() == NoRole || !w.Rules.Pool.Kinds.Has(b.Kind) {
			continue
		}
		w.Beds[bed] = Bed{Kind: b.Kind, Level: b.Level}
		if scion := w.Rules.Kind(b.Scion.String()); b.Kind.Bears(scion) {
			w.Beds[bed].Scion = scion
		}
		p := w.sprout(b.Kind, bed)
		w.growTo(p, p.Stages)
		p.Spent = p.Span.percent(w.garden.Below(50))
	}
	return w
}

// directBackdrop has no meteors to shake the menu, so its stardust falls from a clear sky.
func (w *World) directBackdrop() {
	w.sowGarden()
	w.sendVisitors()
	if w.Clock%(3*Second) == 0 {
		w.dropDust(Vec{BedX(w.sky.Below(Beds)), Px(w.sky.Between(150, 350))})
	}
}
