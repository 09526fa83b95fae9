package scenery

import (
	"maps"
	"slices"
	"testing"

	"duskbloom/assets"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// stage plays a scenery frame by frame.
type stage struct {
	Scenery
	Moment
	list *draw.List
}

func newStage() *stage {
	s := &stage{list: draw.NewList(assets.PagedAtlas(), sim.Width, sim.Height)}
	s.list.Uniforms = shaders.Builtin().Values(1)
	s.play(0)
	return s
}

func (s *stage) play(seconds float32) {
	for range int(seconds*60) + 1 {
		s.Clock += 1.0 / 60
		s.list.Reset()
		s.Back(s.list, s.Moment)
		s.Front(s.list)
	}
}

func count(b draw.Batch, p draw.Picture) (n int) {
	for _, sprite := range b.Sprites {
		if sprite.Picture == p && !sprite.Color.IsClear() {
			n++
		}
	}
	return n
}

func (s *stage) standing(district int) (n int) {
	for storey := range storeys {
		n += count(s.list.Scenery, s.land.districts[district].walls(storey))
	}
	return n
}

func TestADistrictFallsAloneAndIsRebuiltAStoreyAtATime(t *testing.T) {
	const hit = 4
	s := newStage()
	for _, step := range []struct {
		ruin                   float32
		storeys                int
		smoke, scaffold, lamps bool
	}{
		{0, 3, false, false, true},
		{1, 1, true, false, false},
		{0.8, 1, true, true, false},
		{0.25, 3, false, false, true},
		{0.5, 2, true, false, true},
		{0.3, 2, false, true, true},
		{0, 3, false, false, true},
	} {
		s.Ruin[hit] = step.ruin
		s.play(3)
		got := step
		got.storeys = s.standing(hit)
		got.smoke = count(s.list.World, art.LifeSmoke) > 0
		got.scaffold = count(s.list.Scenery, art.LifeScaffold) > 0
		got.lamps = count(s.list.Scenery, lakeside.districts[hit].windows(foot)) > 0
		if got != step {
			t.Errorf("got %+v, want %+v", got, step)
		}
		if n := s.standing(hit + 1); n != storeys {
			t.Errorf("at ruin %v the next district has %d storeys", step.ruin, n)
		}
	}
}

func TestAFallingStoreyLeavesTheCachedLayer(t *testing.T) {
	s := newStage()
	s.Ruin[0] = 1
	s.play(0.1)
	top := lakeside.districts[0].walls(crown)
	if cached, moving := count(s.list.Scenery, top), count(s.list.World, top); cached != 0 || moving != 1 {
		t.Errorf("the crown is drawn %d times in Scenery and %d in World, want 0 and 1", cached, moving)
	}
}

func TestAFallenCityBurnsAndAWonOneIsWhole(t *testing.T) {
	fallen, won := newStage(), newStage()
	fallen.Fallen, won.Won, won.Ruin[2] = true, true, 1
	fallen.play(3)
	won.play(6)
	for district := range sim.Beds {
		if f, w := fallen.standing(district), won.standing(district); f != 1 || w != storeys {
			t.Errorf("district %d has %d storeys when fallen and %d when won", district, f, w)
		}
	}
	if count(fallen.list.World, art.LifeFlame) == 0 || count(fallen.list.World, art.LifeLantern) > 0 {
		t.Error("a fallen city should have flames and no lanterns")
	}
	if count(won.list.World, art.LifeFlame) > 0 || count(won.list.World, art.LifeLantern) == 0 {
		t.Error("a won city should have lanterns and no flames")
	}
}

func TestWindowsComeOutAtDusk(t *testing.T) {
	s := newStage()
	fullyLit := func(hour float32) (n int) {
		s.Hour = hour
		s.play(0)
		for _, plan := range lakeside.districts {
			for storey := range storeys {
				windows := plan.windows(storey)
				// Until all its windows are on, a storey has its glimmer drawn as well.
				if !slices.ContainsFunc(s.list.Scenery.Sprites, func(sp draw.Sprite) bool { return sp.Picture == windows && sp.Color != draw.White }) {
					n++
				}
			}
		}
		return n
	}
	if early, middle, late := fullyLit(0), fullyLit(0.4), fullyLit(0.8); early != 0 || middle == 0 || middle == late || late != sim.Beds*storeys {
		t.Errorf("storeys fully lit: %d early, %d midway, %d late", early, middle, late)
	}
}

// The scenery reads the shader's values by name, which the compiler cannot check.
func TestTheLandFollowsTheSkysValues(t *testing.T) {
	sky := shaders.Builtin().Values(1)
	for _, name := range []string{
		"hazeColor", "landColor", "lowSky", "warmSunColor", "coolSunColor", "cloudLight", "cloudShade", "cloudCover", "warmSun", "sunDrop",
	} {
		without := maps.Clone(sky)
		delete(without, name)
		if lightOf(without, &Moment{Hour: 0.5}, 0) == lightOf(sky, &Moment{Hour: 0.5}, 0) {
			t.Errorf("%s is not in the sky shader, or is not read", name)
		}
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	for _, moment := range []Moment{
		{Hour: 0.5, Ruin: [sim.Beds]float32{1, 0.5}}, {Fallen: true}, {Won: true}, {Land: look.Fjord, Hour: Night}, {Weather: "gale", Wraps: true},
		{Land: look.Highmoor, Wind: 1, Fed: true, Grace: 1, Empty: [sim.Beds]bool{true}},
		{Land: look.Tidewater, Ground: "pond", Special: [sim.Beds]bool{true}, Tide: [sim.Beds]Tide{Coming, Covered}},
	} {
		s := newStage()
		s.Moment = moment
		s.play(20)
		if n := testing.AllocsPerRun(100, func() { s.play(0) }); n != 0 {
			t.Errorf("%+v: %v allocations a frame", moment, n)
		}
	}
}
