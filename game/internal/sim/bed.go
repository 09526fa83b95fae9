package sim

// MaxLevel is the level at which a kept bed learns its kind's trick.
const MaxLevel = 3

// Bed is one of the ten. A wild one sprouts by chance; a kept one regrows its own kind.
type Bed struct {
	Kind  *Kind `json:"kind,omitzero"` // that it is kept for, or nil
	Level int   `json:"level,omitzero" range:"0 3"`
	Scion *Kind `json:"scion,omitzero" hash:"scion"` // whose gift it gives at each of its plant's moments
	Dust  int   `json:"dust,omitzero" range:"0 1e9"` // pinches that its next plant starts with

	Today  int `json:"today,omitzero"` // points that it has earned; at night, in the day just ended
	Season int `json:"season,omitzero"`

	Work  Work `json:"work,omitzero"`
	Gifts Work `json:"gifts,omitzero"` // of its scion, that had an effect

	Umbrellas int `json:"-" hash:"umbrellas"`

	fallow Ticks // for which it has stood empty
	pause  Ticks `hash:"pause"` // until it can have another moment
}

// Work counts a guard's or a helper's deeds. No rule reads it, so it is in no hash or [Result].
type Work struct {
	Today  int `json:"today,omitzero"`
	Season int `json:"season"`
}

// Kept reports whether the bed regrows one kind.
func (b *Bed) Kept() bool { return b.Kind != nil }

// Takes reports whether a seed can go in the bed: it cannot raise its own kind past the last level.
func (b *Bed) Takes(seed *Kind) bool { return b.Kind != seed || b.Level < MaxLevel }

// LevelWith returns the bed's level once a seed is put in it.
func (b *Bed) LevelWith(seed *Kind) int {
	if b.Kind == seed {
		return min(b.Level+1, MaxLevel)
	}
	return 1
}

// LevelRules is what a level makes of a plant, beside the first.
type LevelRules struct {
	Points int `rule:"% 100 2000"`
	Dust   int `rule:"% 100 300"`
	Vigour int `rule:"% 100 500"`
}

var firstLevel = LevelRules{100, 100, 100}

// Level returns the numbers of a level. A wild plant, at level 0, has those of the first.
func (r *Rules) Level(level int) *LevelRules {
	switch level {
	case 2:
		return &r.LevelTwo
	case MaxLevel:
		return &r.LevelThree
	}
	return &firstLevel
}

func (w *World) level(p *Plant) *LevelRules { return w.Rules.Level(p.Level) }

// rested returns how long a guard or a helper rests after acting, which a higher level shortens.
func (w *World) rested(p *Plant, rest Ticks) Ticks { return rest * 100 / Ticks(w.level(p).Vigour) }

// Posted reports whether a plant is a guard or a helper in a kept bed. Such a one is never harvested, and takes no
// stardust: it starts each day ripe, and when its time is up it is thirsty for one watering.
func (w *World) Posted(p *Plant) bool { return p.Level > 0 && p.Kind.Role() != RoleCrop }

// crop reports whether a plant is a living crop.
func (w *World) crop(p *Plant) bool { return p.Alive() && p.Kind.Role() == RoleCrop }

// bedsOf counts the beds that are kept for a role. NoRole counts the wild ones.
func (w *World) bedsOf(role Role) (n int) {
	for bed := range w.Beds {
		n += bit(w.Beds[bed].Kind.Role() == role)
	}
	return n
}

func (w *World) cropsToRaise() (n int) {
	for bed := range w.Beds {
		n += bit(w.Beds[bed].Kind.Role() == RoleCrop && w.Beds[bed].Level < MaxLevel)
	}
	return n
}

// Keeps reports whether a bed is kept for a kind.
func (w *World) Keeps(kind *Kind) bool {
	for bed := range w.Beds {
		if w.Beds[bed].Kind == kind {
			return true
		}
	}
	return false
}

// keep puts a seed in a bed. It raises a bed of its own kind, and takes the place of any other.
func (w *World) keep(seed *Kind, bed int) {
	b, p := &w.Beds[bed], &w.Plants[bed]
	if b.Kind == seed {
		b.Level = b.LevelWith(seed)
	} else {
		*b = Bed{Kind: seed, Level: 1, Today: b.Today}
	}
	if p.Kind == seed && p.Alive() {
		p.Level, p.Sown = b.Level, false
		w.noticePlant(p)
		p.Dust = min(p.Dust, w.MostDust(p)) // a rules file may let a higher level hold less
	} else {
		*p = Plant{}
	}
	w.emit(Event{Type: EventPlant, Kind: seed, Pos: Vec{BedX(bed), rootY}, Count: b.Level})
}

func (w *World) swapBeds(one, other int) {
	w.Beds[one], w.Beds[other] = w.Beds[other], w.Beds[one]
	w.Plants[one], w.Plants[other] = w.Plants[other], w.Plants[one]
	for _, bed := range [...]int{one, other} {
		if p := &w.Plants[bed]; p.Present() {
			p.Bed = bed
			w.noticePlant(p)
			if !w.Takes(p.Kind, bed) { // a wild one
				*p = Plant{}
			}
		}
	}
}

// regrow sprouts the kept beds that have stood empty long enough.
func (w *World) regrow() {
	for bed := range Beds {
		if b := &w.Beds[bed]; !w.Plants[bed].Present() && b.Kept() {
			if b.fallow++; b.fallow >= w.Rules.Garden.Regrow && w.canRipen(b.Kind) {
				w.sproutKept(bed)
			}
		}
	}
}

func (w *World) sproutKept(bed int) {
	b := &w.Beds[bed]
	p := w.sprout(b.Kind, bed)
	if p == nil {
		return
	}
	if w.Posted(p) {
		w.growTo(p, p.Stages-1)
	} else {
		p.Dust = min(1+b.Dust, w.MostDust(p))
	}
	b.fallow, b.Dust = 0, 0
	w.trigger(onRegrow, p.subject())
}

// rouseGarden begins a day with every kept bed alive, and every guard and helper at its post.
func (w *World) rouseGarden() {
	for bed := range w.Beds {
		p := &w.Plants[bed]
		if w.Beds[bed].Kept() && !p.Alive() {
			w.sproutKept(bed)
		}
		switch {
		case !p.Alive():
		case w.Posted(p):
			w.growTo(p, p.Stages)
		case p.State == Thirsty:
			w.growTo(p, p.Stage) // the night has eased its thirst
		case p.Kind.behaviour.slept != nil:
			p.Kind.behaviour.slept(w, p)
		}
	}
	w.trigger(onDawn, subject{})
}

// outermost reports whether a bed is the first or the last of those that are planted.
func (w *World) outermost(bed int) bool {
	var left, right bool
	for other := range w.Beds {
		kept := w.Beds[other].Kept()
		left, right = left || kept && other < bed, right || kept && other > bed
	}
	return w.Beds[bed].Kept() && (!left || !right)
}
