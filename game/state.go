package game

import (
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
	Lesson  *int      `json:"lesson,omitempty"`
	Topic   string    `json:"topic,omitempty"`
	Sights  *point    `json:"sights,omitempty"`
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
}

func stateOf(w *sim.World, hovered sim.ID) roundState {
	s := roundState{
		Tick: w.Tick, Score: w.Score, Health: w.City.Health, TimeLeft: tenths(w.TimeLeft().Seconds()),
		Objects: traceObjects(w, hovered), Mode: w.Options.Mode.String(), Day: w.Day, Tally: w.Tally,
		Harvest: w.Today.Harvest, Ration: w.Today.Ration, Fruit: w.Fruit, Cards: []string{}, Beds: bedsOf(&w.Beds),
	}
	for _, held := range w.Hand.Slotted() {
		s.Cards = append(s.Cards, held.Card.String())
	}
	if w.Options.Mode == sim.ModeTutorial {
		s.Lesson, s.Topic = new(w.Tutorial.Step), w.Tutorial.Lesson.String()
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
			o.Bed, o.Dust = new(bed), p.Dust
		}
	}
	for _, m := range w.Meteors {
		add(m.ID, m.Kind, m.Pos, m.Vel, m.State)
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
