package view

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/fx"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

func TestHUDShowsWhatEachModeHas(t *testing.T) {
	for mode, want := range map[sim.Mode]struct{ clock, health, day bool }{
		sim.ModeDusk:    {clock: true, health: true},
		sim.ModeSeason:  {clock: true, health: true, day: true},
		sim.ModeMeteors: {health: true},
		sim.ModeGarden:  {clock: true},
	} {
		s := newScene(mode)
		s.Score, s.Fruit, s.Day = 1240, 17, 3
		for text, shown := range map[string]bool{
			"1,240": true, "0:59": want.clock, "City 100": want.health, fmt.Sprint("Day 3 of ", s.SeasonDays()): want.day, "17": want.day,
		} {
			if s.reads(text) != shown {
				t.Errorf("%v: %q shown is not %v", mode, text, shown)
			}
		}
	}
}

func TestHealthBarShowsItsMinimumAndMaximum(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.Score, s.City = 5, sim.City{Health: 130, MaxHealth: 250}
	if !s.reads("0") || !s.reads("250") || !s.reads("City 130") || len(s.all(art.MarkBar)) == 0 {
		t.Error("the bar, its ends or its value are missing")
	}
}

func TestRepairFliesToTheHealthBar(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.City.Health = 50
	s.happen()
	s.City.Health = 60
	s.happen(sim.Event{Type: sim.EventRepair, Bed: 1, Amount: 10})
	before := s.all(art.MarkBar)
	if s.wait(0.82); len(s.near(art.BitHeart, vec{geom.Middle.X(), 40}, 80)) != 1 || !slices.Equal(s.all(art.MarkBar), before) {
		t.Error("no heart nears the bar, or the bar ran ahead of it")
	}
	if s.wait(1); slices.Equal(s.all(art.MarkBar), before) {
		t.Error("the bar never grows")
	}
}

func TestPointsCountUp(t *testing.T) {
	s := newScene(sim.ModeMeteors)
	s.Score = 20
	s.happen()
	s.Score = 5020
	if s.wait(0.1); s.reads("20") || s.reads("5,020") {
		t.Error("the score is not on its way")
	}
	if s.wait(1.2); !s.reads("5,020") {
		t.Error("the score never arrives")
	}
}

func TestLastTenSecondsAreWarnedOfInWordSignAndSound(t *testing.T) {
	s := newScene(sim.ModeGarden)
	warned := func() bool { return len(s.near(art.MarkHourglass, vec{sim.Width - 86, 40}, 160)) > 0 }
	if s.Clock = s.Length - 10*sim.Second - 2; warned() {
		t.Error("the warning is early")
	}
	for range 20 {
		s.play(sim.Command{})
	}
	if !warned() || !s.reads("0:10") || !s.reads("Ten seconds left") || !s.heard(audio.Tick) {
		t.Error("part of the warning is missing")
	}
}

func TestLowHealthIsWarnedOfInWordSignAndSound(t *testing.T) {
	for health, low := range map[int]bool{40: false, 30: true} {
		s := newScene(sim.ModeDusk)
		s.City.Health = health
		s.happen(impact)
		s.wait(1)
		if s.reads("In danger!") != low || s.heard(audio.LowHealth) != low {
			t.Errorf("at health %d, some part of the warning is not %v", health, low)
		}
	}
}

func TestFallenCityBlowsUpFromEndToEndAndTheSunsSet(t *testing.T) {
	s := newScene(sim.ModeDusk)
	s.Phase, s.Fallen = sim.PhaseOver, true
	s.happen(sim.Event{Type: sim.EventOver})
	if s.wait(0.5); !s.reads("The city has fallen") || !s.heard(audio.CityFallen) {
		t.Error("the fall is not announced")
	}
	s.wait(6)
	for district := range sim.Beds {
		if len(s.near(art.MarkScorch, vec{geom.Root(district).X(), fx.CraterY}, sim.BedWidth/2)) == 0 {
			t.Errorf("district %d is unscathed", district)
		}
	}
	if s.wait(25); s.reads("The city has fallen") || s.list.Sky.Hour != 1 {
		t.Errorf("the hour is %v, or the banner stays in the panel's way", s.list.Sky.Hour)
	}
}

func TestWonSeasonHasFireworksUntilTheNextDay(t *testing.T) {
	s := newScene(sim.ModeSeason)
	s.Phase = sim.PhaseWon
	s.happen(sim.Event{Type: sim.EventWon})
	if s.wait(20); len(s.particles(art.BitSpark)) == 0 || !s.heard(audio.SeasonWon) {
		t.Error("the celebration is over, or was silent")
	}
	s.Phase, s.Day = sim.PhasePlaying, 8
	s.happen(sim.Event{Type: sim.EventDayStart, Count: 8})
	if s.wait(2); len(s.particles(art.BitSpark)) > 0 || !s.reads("Day 8") {
		t.Error("the fireworks go on, or the day has no banner")
	}
}

func luminance(c draw.Color) (sum float64) {
	for i, channel := range []uint8{c.R, c.G, c.B} {
		sum += []float64{0.2126, 0.7152, 0.0722}[i] * math.Pow((float64(channel)/255+0.055)/1.055, 2.4)
	}
	return sum
}

func TestAllTextHasAnOutlineThatItContrastsWith(t *testing.T) {
	letters := 0
	for kind := range eventTypes() {
		s := sceneAfter(kind)
		s.wait(0.3)
		outlines := map[vec]bool{}
		for _, sprite := range s.sprites() {
			r, ok := letter(sprite)
			if !ok {
				continue
			}
			if sprite.Color == paint.Ink {
				outlines[pivot(sprite)] = sprite.Weight > draw.Heavy
				continue
			}
			letters++
			if contrast := (luminance(sprite.Color) + 0.05) / (luminance(paint.Ink) + 0.05); contrast < 4.5 || !outlines[pivot(sprite)] {
				t.Errorf("event %d: %q has a contrast of %.1f; outlined: %v", kind, r, contrast, outlines[pivot(sprite)])
			}
		}
	}
	if letters == 0 {
		t.Fatal("no text was found")
	}
}

func TestEachPartCanBeLeftOut(t *testing.T) {
	for part, shows := range map[Parts]func(*scene) bool{
		paint.Score:    func(s *scene) bool { return s.reads("1,240") },
		paint.Pearls:   func(s *scene) bool { return s.reads("17") },
		paint.Ration:   func(s *scene) bool { return s.reads("Ration 0 / 10,000") },
		paint.City:     func(s *scene) bool { return s.reads("City 100") },
		paint.Clock:    func(s *scene) bool { return s.reads("0:59") },
		paint.Cards:    func(s *scene) bool { return s.view.NoticeRoom(s.World).X > 50 },
		paint.Stardust: func(s *scene) bool { return len(s.all(art.MarkStar)) > 0 },
		paint.Chains:   func(s *scene) bool { return s.reads("Chain of 3") },
		paint.Banners:  func(s *scene) bool { return s.reads("Day 1: Lakeside") },
	} {
		for _, hidden := range []Parts{part, ^part} {
			s := holding(t, "hothouse")
			s.Score, s.Fruit, s.Clock, s.view.Hidden = 1240, 17, sim.Second, hidden
			s.happen(append(chain(3), sim.Event{Type: sim.EventDayStart})...)
			if s.wait(0.5); shows(s) != (hidden != part) {
				t.Errorf("with %b hidden, part %b is not as it should be", hidden, part)
			}
		}
	}
}

func TestACardIsReadOutUnderThePointerAndInAPause(t *testing.T) {
	s := holding(t, "hothouse")
	title := rulebook.Base().Card("hothouse").Text().Title
	if s.reads(title) {
		t.Error("it is read out unasked")
	}
	s.pointer = Pointer{X: 30, Y: sim.Height - 22, Active: true}
	s.mustRead(t, title)
	s.pointer, s.view.HideTargets = Pointer{}, true
	s.mustRead(t, title)
}

func TestPointsThatAreNothingBesideTheRationHaveNoLabel(t *testing.T) {
	for points, shown := range map[int]bool{1: false, 30: false, 2000: true} {
		s := holding(t)
		s.happen(sim.Event{Type: sim.EventPop, Kind: rulebook.Base().Kind("rock"), Pos: spot(600, 300), Amount: points, Count: 1})
		if s.wait(0.2); s.reads(string(paint.Line(nil).Signed(points))) != shown {
			t.Errorf("a label for %d points is not %v", points, shown)
		}
	}
}
