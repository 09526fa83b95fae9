package sim

// Scene is a small stage that restocks itself: a kind's exhibit, or a lesson of the tutorial. It has its kinds by name.
type Scene struct {
	Plants  []Planting `toml:"plants"`
	Meteors []Flight   `toml:"meteors"` // sent together, whenever the sky is empty
	Visitor string     `toml:"visitor"`
}

// Planting is a plant that a scene keeps in a bed.
type Planting struct {
	Bed     int    `toml:"bed"`
	Kind    string `toml:"kind"`
	Watered bool   `toml:"watered"`
	Ripe    bool   `toml:"ripe"`
	Dust    int    `toml:"dust"`
	Level   int    `toml:"level"` // of its bed, if that is kept
	lasts   Ticks  // until it wilts, if not as usual
}

// Flight is a meteor's straight path, in pixels: from an x at the top to an x at the city, starting so far behind.
type Flight struct {
	Kind   string `toml:"kind"`
	From   int    `toml:"from"`
	To     int    `toml:"to"`
	Behind int    `toml:"behind"`
}

func (s *Scene) empty() bool { return s.Plants == nil && s.Meteors == nil && s.Visitor == "" }

// restockEvery leaves a gap long enough to see what became of a thing before the next takes its place.
const restockEvery = 2 * Second

// restock puts back whatever the scene lacks.
func (w *World) restock(s *Scene) {
	for _, want := range s.Plants {
		if !w.Plants[want.Bed].Present() {
			w.stagePlant(want)
		}
	}
	if len(w.Meteors) == 0 {
		for _, f := range s.Meteors {
			w.fly(f)
		}
	}
	if len(w.Creatures) == 0 {
		w.invite(w.Rules.Kind(s.Visitor))
	}
}

func (w *World) stagePlant(want Planting) {
	kind := w.Rules.Kind(want.Kind)
	if b := &w.Beds[want.Bed]; want.Level > 0 {
		b.Kind, b.Level = kind, want.Level
	}
	p := w.sprout(kind, want.Bed)
	if p == nil {
		return
	}
	p.Dust = clamp(want.Dust, 1, w.MostDust(p))
	if want.Ripe {
		w.growTo(p, p.Stages)
	} else if w.Posted(p) {
		w.growTo(p, p.Stages-1)
	}
	if want.lasts > 0 {
		p.Span = want.lasts
	}
	if want.Watered {
		w.water(p)
	}
}

func (w *World) fly(f Flight) {
	w.MeteorPoints = 0 // a scene never speeds up
	if m := w.launch(w.Rules.Kind(f.Kind)); m != nil {
		m.cruise.X = m.cruise.Y.Scale(f.To-f.From, ImpactY+f.Behind-m.Pos.Y.Int())
		m.place(Vec{Px(f.From), m.Pos.Y - Px(f.Behind)})
	}
}

// stageBed is the first bed that is clear of the almanac's panel.
const stageBed = (StageLeft + BedWidth - 1) / BedWidth

// firstBed returns the leftmost bed in use.
func (w *World) firstBed() int {
	if w.Options.Mode == ModeExhibit {
		return stageBed
	}
	return 0
}

func (w *World) openExhibit() {
	if w.Rules.Pool.Kinds.Has(w.Options.Exhibit) {
		w.restock(&w.Options.Exhibit.exhibit)
	}
	if w.graftedBeds() > 0 { // a gift may need meteors, where its stock does not
		w.restock(&w.Rules.Cast.Meteor.exhibit)
	}
}

func (w *World) directExhibit() {
	if w.Clock%restockEvery == 0 {
		w.openExhibit()
	}
	// The city starts afresh before it is too dark to show another hit.
	if w.City.Health <= w.City.MaxHealth/2 && len(w.Meteors) == 0 {
		w.repair(w.City.MaxHealth)
	}
}
