package sim

// scene is a small stage that restocks itself: a kind's exhibit, or a lesson of the tutorial.
type scene struct {
	plants  []planting
	meteors []flight // sent together, whenever the sky is empty
	visitor Kind
}

// planting is a plant that a scene keeps in a bed.
type planting struct {
	bed           int
	kind          Kind
	watered, ripe bool
	dust          int
	level         int   // of its bed, if that is kept
	lasts         Ticks // until it wilts, if not as usual
}

// flight is a meteor's straight path, in pixels: from an x at the top to an x at the city, starting so far behind.
type flight struct {
	kind             Kind
	from, to, behind int
}

// restockEvery leaves a gap long enough to see what became of a thing before the next takes its place.
const restockEvery = 2 * Second

// restock puts back whatever the scene lacks.
func (w *World) restock(s *scene) {
	for _, want := range s.plants {
		if !w.Plants[want.bed].Present() {
			w.stagePlant(want)
		}
	}
	if len(w.Meteors) == 0 {
		for _, f := range s.meteors {
			w.fly(f)
		}
	}
	if len(w.Creatures) == 0 {
		w.invite(s.visitor)
	}
}

func (w *World) stagePlant(want planting) {
	if b := &w.Beds[want.bed]; want.level > 0 {
		b.Kind, b.Level = want.kind, want.level
	}
	p := w.sprout(want.kind, want.bed)
	if p == nil {
		return
	}
	p.Dust = clamp(want.dust, 1, w.MostDust(p))
	if want.ripe {
		w.growTo(p, p.Stages)
	} else if w.Posted(p) {
		w.growTo(p, p.Stages-1)
	}
	if want.lasts > 0 {
		p.Span = want.lasts
	}
	if want.watered {
		w.water(p)
	}
}

func (w *World) fly(f flight) {
	w.meteorPoints = 0 // a scene never speeds up
	if m := w.launch(f.kind); m != nil {
		m.cruise.X = m.cruise.Y.Scale(f.to-f.from, ImpactY+f.behind-m.Pos.Y.Int())
		m.place(Vec{Px(f.from), m.Pos.Y - Px(f.behind)})
	}
}

// firstBed returns the leftmost bed in use. An exhibit keeps clear of the almanac's panel.
func (w *World) firstBed() int {
	if w.Options.Mode == ModeExhibit {
		return (StageLeft + BedWidth - 1) / BedWidth
	}
	return 0
}

func (w *World) openExhibit() {
	if w.Rules.Pool.Kinds.Has(w.Options.Exhibit) {
		w.restock(&w.kinds[w.Options.Exhibit].exhibit)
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
