package game

import (
	"cmp"
	"math"

	"duskbloom/game/internal/sim"
)

// roundState is what scripts read of a round, in the trace and from [Converse]. Its fields may be added to, never renamed.
type roundState struct {
	Tick     int           `json:"tick"`
	Score    int           `json:"score"`
	Health   int           `json:"health"`
	TimeLeft float64       `json:"time_left"`
	Objects  []traceObject `json:"objects"`

	Mode    string    `json:"mode"`
	Day     int       `json:"day"`
	Harvest int       `json:"harvest"`
	Ration  int       `json:"ration"`
	Fruit   int       `json:"fruit"`
	Cards   []string  `json:"cards"`
	Beds    []*Bed    `json:"beds"`
	Tally   sim.Tally `json:"tally"`
	Level   string    `json:"level,omitempty"`
	Lesson  *int      `json:"lesson,omitempty"`
	Topic   string    `json:"topic,omitempty"`
	Sights  *point    `json:"sights,omitempty"`

	MaxHealth int      `json:"max_health"`
	AtRisk    int      `json:"at_risk,omitempty"` // districts that night would empty
	Weather   string   `json:"weather,omitempty"`
	Keepsakes []string `json:"keepsakes,omitempty"`
	Cascade   int      `json:"cascade,omitempty"`
	Reach     int      `json:"reach,omitempty"`  // of the lock, to each side of the gardener
	Reload    float64  `json:"reload,omitempty"` // seconds until the lock is ready
	townState
}

// townState is what a season's town shows. Its lists are of beds.
type townState struct {
	Town     string  `json:"town,omitempty"`
	Ground   string  `json:"ground,omitempty"`
	Special  []int   `json:"special,omitempty"` // that have that ground
	Covered  []int   `json:"covered,omitempty"`
	TideSoon []int   `json:"tide_soon,omitempty"`
	Wind     float64 `json:"wind,omitempty"`
}

func townOf(w *sim.World) townState {
	if w.Town() == nil {
		return townState{}
	}
	beds := func(test func(int) bool) (all []int) {
		for bed := range sim.Beds {
			if test(bed) {
				all = append(all, bed)
			}
		}
		return all
	}
	return townState{
		Town: w.Town().Name, Ground: w.Town().Ground(), Special: beds(w.Special), Covered: beds(w.Covered), TideSoon: beds(w.TideSoon),
		Wind: tenths(w.Wind().Float() * float32(sim.Second)),
	}
}

type point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

type traceObject struct {
	ID     sim.ID `json:"id"`
	Kind   string `json:"kind"`
	Family string `json:"family"`
	point
	VX    float64 `json:"vx"` // pixels a second
	VY    float64 `json:"vy"`
	State string  `json:"state"`
	Hover bool    `json:"hover"`
	Bed   *int    `json:"bed,omitempty"` // of a plant
	Dust  int     `json:"dust,omitempty"`
	Plump int     `json:"plump,omitempty"`
	Open  bool    `json:"open,omitempty"` // a boss that a shot would hurt
}

func stateOf(w *sim.World, hovered sim.ID) roundState {
	s := roundState{
		Tick: w.Tick, Score: w.Score, Health: w.City.Health, TimeLeft: tenths(w.TimeLeft().Seconds()),
		Objects: traceObjects(w, hovered), Mode: w.Options.Mode.String(), Day: w.Day, Tally: w.Tally,
		Harvest: w.Today.Harvest, Ration: w.Today.Ration, Fruit: w.Fruit, Cards: []string{}, Beds: bedsOf(&w.Beds),
		MaxHealth: w.City.MaxHealth, Cascade: w.Cascade, Reach: w.LockReach().Int(), townState: townOf(w),
		Reload: math.Ceil(float64(w.Reload.Seconds())*100) / 100,
	}
	if w.Phase == sim.PhasePlaying {
		s.AtRisk = w.AtRisk()
	}
	if weather := w.Forecast.Weather; weather != nil && w.Phase == sim.PhasePlaying {
		s.Weather = weather.Name
	}
	for _, held := range w.Hand.Keepsakes() {
		s.Keepsakes = append(s.Keepsakes, held.Card.String())
	}
	for _, held := range w.Hand.Slotted() {
		s.Cards = append(s.Cards, held.Card.String())
	}
	if level := w.Level(); level != nil {
		s.Level = level.Name
	}
	switch step := w.LevelStep(); {
	case w.Options.Mode != sim.ModeTutorial:
	case w.Level() == nil:
		s.Lesson, s.Topic = new(w.Tutorial.Step), w.Tutorial.Lesson.String()
	case step == nil:
		s.Lesson, s.Topic = new(w.Attempt.Lessons), sim.LessonDone.String()
	default:
		s.Lesson, s.Topic = new(w.Attempt.Lessons), cmp.Or(step.Hint, s.Level)
	}
	return s
}

func traceObjects(w *sim.World, hovered sim.ID) []traceObject {
	objects := []traceObject{}
	add := func(id sim.ID, kind *sim.Kind, at, velocity sim.Vec, state sim.State) *traceObject {
		vx, vy := velocity.Float()
		objects = append(objects, traceObject{
			ID: id, Kind: kind.String(), Family: familyOf(kind), point: point{at.X.Int(), at.Y.Int()},
			VX: tenths(vx * float32(sim.Second)), VY: tenths(vy * float32(sim.Second)),
			State: state.String(), Hover: id != 0 && id == hovered,
		})
		return &objects[len(objects)-1]
	}
	if g := &w.Gardener; w.HasGarden() {
		const halfHeight = 60
		add(0, w.Rules.Kind("gardener"), g.Pos.Sub(sim.Vec{Y: sim.Px(halfHeight)}), g.Vel, g.State)
	}
	for bed := range w.Plants {
		if p := &w.Plants[bed]; p.Present() {
			o := add(p.ID, p.Kind, p.Pos().Sub(sim.Vec{Y: sim.Px(sim.PlantHeight / 2)}), sim.Vec{}, p.State)
			o.Bed, o.Dust, o.Plump = new(bed), p.Dust, p.Plump
		}
	}
	for _, m := range w.Meteors {
		add(m.ID, m.Kind, m.Pos, m.Vel, m.State).Open = m.Kind.Boss() && m.Open()
	}
	for _, c := range w.Creatures {
		add(c.ID, c.Kind, c.Pos, c.Vel, c.State)
	}
	return objects
}

func familyOf(kind *sim.Kind) string {
	if kind.Boss() {
		return "boss"
	}
	return [...]string{
		sim.FamilyFixture: "gardener", sim.FamilyMeteor: "meteor", sim.FamilyBenign: "plant",
		sim.FamilyParasite: "parasite", sim.FamilyCreature: "creature",
	}[kind.Family()]
}

func tenths(x float32) float64 { return math.Round(float64(x)*10) / 10 }
