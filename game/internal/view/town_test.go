package view

import (
	"slices"
	"testing"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/game/internal/view/sfx"
	"duskbloom/render/draw"
)

func sceneIn(town string) *scene {
	options := seasonOptions()
	options.Town = town
	return sceneOf(options)
}

func (s *scene) inBackdrop(p draw.Picture) bool {
	s.draw()
	return slices.ContainsFunc(slices.Concat(s.list.Scenery.Sprites, s.list.World.Sprites), func(sprite draw.Sprite) bool { return sprite.Picture == p })
}

func TestATownBringsItsLandMusicAndRuleByDayAndNight(t *testing.T) {
	for town, want := range map[string]struct {
		music      audio.Piece
		soil, rule draw.Picture
	}{
		"lakeside":  {audio.PlayMusic, art.LakesideLandSoil, art.GroundPond},
		"oasis":     {audio.OasisMusic, art.OasisLandSoil, art.GroundStone},
		"fjord":     {audio.FjordMusic, art.FjordLandSoil, art.GroundSnow},
		"highmoor":  {audio.HighmoorMusic, art.HighmoorLandSoil, art.GroundSock},
		"tidewater": {audio.TidewaterMusic, art.TidewaterLandSoil, art.GroundShore},
	} {
		s := sceneIn(town)
		for _, s.Phase = range []sim.Phase{sim.PhasePlaying, sim.PhaseShop} {
			if music, soil, rule := sfx.Music(s.World).Piece == want.music, s.inBackdrop(want.soil), s.inBackdrop(want.rule); !music || !soil || !rule {
				t.Errorf("%s in phase %v: music %v, land %v, rule %v", town, s.Phase, music, soil, rule)
			}
		}
	}
}

func TestTheTideIsSeenAndHeardBeforeItCoversABed(t *testing.T) {
	s := sceneIn("tidewater")
	until := func(done func(bed int) bool) {
		for s.Phase == sim.PhasePlaying && !done(0) {
			s.play(sim.Command{})
			s.steps(audio.Silent) // which keeps the queue from filling
		}
	}
	if s.inBackdrop(art.GroundTide) {
		t.Error("the day opens under water")
	}
	until(s.TideSoon)
	if !s.heard(audio.TideSoon) || s.heard(audio.TideIn) || !s.inBackdrop(art.GroundTide) {
		t.Error("there is no warning")
	}
	if until(s.Covered); !s.heard(audio.TideIn) {
		t.Error("it comes in silence")
	}
	if until(func(bed int) bool { return !s.Covered(bed) }); !s.heard(audio.TideOut) {
		t.Error("it goes in silence")
	}
}

func TestASparedImpactFizzlesOnTheShield(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.draw()
	s.Grace = sim.Second
	s.happen(sim.Event{Type: sim.EventSpared, Kind: rulebook.Base().Kind("rock"), Pos: spot(300, sim.ImpactY)})
	if !s.inBackdrop(art.FolkShield) || len(s.near(art.FolkRing, vec{300, sim.ImpactY}, 40)) != 1 || !s.heard(audio.Spared) || s.heard(audio.Impact) {
		t.Error("it lacks the shield, the fizzle or its own sound")
	}
}

func TestTownsfolkEatFromEdition3(t *testing.T) {
	for edition, want := range map[sim.Edition]bool{2: false, 3: true} {
		s, options := sceneIn(""), seasonOptions()
		options.Edition = edition
		s.World = sim.New(options, rulebook.Of(edition))
		if s.Today.Harvest = s.Today.Ration; s.inBackdrop(art.FolkTable) != want {
			t.Errorf("edition %d: want a feast to be %v", edition, want)
		}
	}
}

func TestNoWeatherIsDrawnOverAMeteor(t *testing.T) {
	for weather := range rulebook.Default().Weathers() {
		s := sceneIn("highmoor")
		s.Forecast.Weather, s.Meteors = weather, s.Meteors[:0]
		s.rock(640, 400)
		sprites := s.sprites()
		rock := slices.IndexFunc(sprites, func(sprite draw.Sprite) bool {
			return slices.Contains([]draw.Picture{art.RockAnvil, art.RockBow, art.RockCinder, art.RockFlint}, sprite.Picture)
		})
		if rock < 0 {
			t.Fatal("the rock is not drawn")
		}
		for _, drift := range look.Of(weather.String(), look.Day).Weather.Drifts {
			if slices.ContainsFunc(sprites[rock:], func(sprite draw.Sprite) bool { return sprite.Picture == drift.Picture.Picture() }) {
				t.Errorf("%s is drawn over it", weather)
			}
		}
	}
}
