package view

import (
	"slices"
	"testing"

	"duskbloom/audio"
	"duskbloom/game/internal/sim"
)

func TestEverySoundOfTheWorldIsCuedInRealPlay(t *testing.T) {
	heard := map[audio.Sound]bool{}
	listen := func(options sim.Options, name string, ticks sim.Ticks) {
		s, player := sceneOf(options), newBot(t, name)
		for range ticks {
			s.play(player.Command(s.World))
			for _, cue := range s.view.Cues() {
				heard[cue.Sound] = true
			}
		}
	}
	const day = 61 * sim.Second
	listen(seasonOptions(), "expert", sim.SeasonDays*day)
	listen(sim.DefaultOptions(sim.ModeDusk, 1), "idle", day)
	listen(sim.DefaultOptions(sim.ModeGarden, 1), "spam", day)
	for kind := range sim.Kinds() {
		options := sim.DefaultOptions(sim.ModeExhibit, 1)
		options.Exhibit = kind
		for _, name := range []string{"idle", "spam", "expert"} {
			listen(options, name, day/2)
		}
		if kind == sim.KindMoonmelon { // the others let it swell
			listen(options, "harvest-at-once", day/4)
		}
	}
	for sound := audio.Pop; sound <= audio.BossBreak; sound++ {
		if ofMenus := sound >= audio.Hover && sound < audio.LanternvineLight; !ofMenus && !heard[sound] {
			t.Errorf("sound %d is never cued", sound)
		}
	}
}

func TestCuesPanWithPositionAndAreHandedOverOnce(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.happen(sim.Event{Type: sim.EventFootstep, Pos: spot(0, sim.FeetY)}, sim.Event{Type: sim.EventFootstep, Pos: spot(960, sim.FeetY)})
	if got, want := s.view.Cues(), []audio.Cue{{Sound: audio.Footstep, Pan: -1}, {Sound: audio.Footstep, Pan: 0.5}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if again := s.view.Cues(); len(again) > 0 {
		t.Errorf("%v are cued twice", again)
	}
}

func TestMusicFollowsRipePlantsAndTheCitysHealth(t *testing.T) {
	s := newScene(sim.ModeDusk)
	if mix := Music(s.World); mix != (audio.Mix{Piece: audio.PlayMusic, Day: 1}) {
		t.Errorf("a calm day has %+v", mix)
	}
	s.plant(1, sim.KindSunberry, sim.Ripe)
	s.plant(2, sim.KindWeed, sim.Ripe)
	s.City.Health = 10
	if mix := Music(s.World); mix.Ripe != 1 || mix.Tension != 1 {
		t.Errorf("one ripe crop and a failing city have %+v", mix)
	}
}

func TestEachBossHasMusicOfItsOwn(t *testing.T) {
	pieces := map[audio.Piece]sim.Kind{audio.NoMusic: sim.NoKind}
	for kind := range sim.Kinds() {
		if !kind.Info().Boss {
			continue
		}
		s := newScene(sim.ModeDusk)
		s.Meteors = []sim.Meteor{{ID: 1, Kind: kind}}
		piece := Music(s.World).Piece
		if other, taken := pieces[piece]; taken {
			t.Errorf("%v has the music of %q", kind, other)
		}
		pieces[piece] = kind
	}
}
