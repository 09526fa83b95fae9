package view

import (
	"slices"
	"testing"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/geom"
	"duskbloom/render/draw"
)

// informing is the pictures that are there to tell the player something, and are not things of the world or sparks.
var informing = func() map[draw.Picture]bool {
	all := map[draw.Picture]bool{}
	add := func(first, last draw.Picture) {
		for p := first; p <= last; p++ {
			small := draw.Group{{Picture: p}}
			art.Coarsen(small)
			all[p], all[small[0].Picture] = true, true
		}
	}
	add(art.MarkReticle, art.MarkFlourish)
	add(art.IconPause, art.IconSkip)
	add(art.TileStardust, art.TileEmpty)
	for _, p := range []draw.Picture{draw.Stroke, art.BitChevron, art.LightRipple, art.LightHoop, art.LightColumn, art.PlanterStar, art.PlanterTag} {
		add(p, p)
	}
	all[art.MarkScorch], all[art.MarkCracks], all[art.MarkCreeper] = false, false, false
	return all
}()

// marks counts them as an eye would. Pieces that are drawn in a run and lie close together are one: a dashed line, a caption, a sign.
func (s *scene) marks() (count int) {
	const apart = 70
	var mark []vec
	for _, piece := range s.find(func(s draw.Sprite) bool {
		_, lettered := letter(s)
		return (lettered || informing[s.Picture]) && s.X >= 0 && s.X <= sim.Width
	}) {
		if !slices.ContainsFunc(mark, func(at vec) bool { return at.Sub(pivot(piece)).Len() <= apart }) {
			count, mark = count+1, mark[:0]
		}
		mark = append(mark, pivot(piece))
	}
	return count
}

// busiest plays a season with the pointer on the lowest meteor, and returns the most marks at once and the mean, from day 4 on.
func busiest(w *sim.World, step func() bool) (most int, mean float32) {
	s := &scene{World: w, view: New(1), list: draw.NewList(atlas, sim.Width, sim.Height)}
	var sum, frames int
	for step() {
		if w.Day < 4 || w.Phase != sim.PhasePlaying {
			continue
		}
		s.view.Observe(w)
		s.view.Advance(tick)
		if w.Tick%20 > 0 {
			continue
		}
		s.pointer = Pointer{}
		for i := range w.Meteors {
			if x, y := w.Meteors[i].Pos.Float(); y > s.pointer.Y {
				s.pointer = Pointer{X: x, Y: y, Active: true}
			}
		}
		n := s.marks()
		most, sum, frames = max(most, n), sum+n, frames+1
	}
	return most, float32(sum) / float32(frames)
}

func TestTheGardenerIsPointedOutOnlyInACrowdedGarden(t *testing.T) {
	s := newScene(sim.ModeSeason)
	s.Beds = [sim.Beds]sim.Bed{}
	for planted := range sim.Beds {
		if pointed := len(s.near(art.MarkYou, geom.Point(s.Gardener.Pos), 200)) > 0; pointed != (planted > 5) {
			t.Errorf("among %d planted beds it is pointed out: %v", planted, pointed)
		}
		s.Beds[planted] = sim.Bed{Kind: s.Rules.Cast.Crop, Level: 1}
	}
}

func TestEdition3sBusiestMomentHasHalfTheMarksOfVersion110s(t *testing.T) {
	const was = 85 // the most in the seasons below
	options := sim.DefaultOptions(sim.ModeSeason, 1)
	options.Unfallable = true
	w, player := sim.New(options, rulebook.Default()), newBot(t, "average")
	most, mean := busiest(w, func() bool { w.Step(player.Command(w)); return w.Phase != sim.PhaseWon && w.Phase != sim.PhaseOver })
	if t.Logf("%d marks at most, and %.1f on average", most, mean); most == 0 || 2*most > was {
		t.Errorf("it has %d marks at once", most)
	}
}

func TestTheBusiestMomentHasHalfTheMarksThatItHadInVersion110(t *testing.T) {
	// These were counted in the same way, with the view of that release.
	for name, was := range map[string]int{"pip-445": 78, "ember-123": 85, "top-rung": 69} {
		recording, err := replay.Load("../replay/testdata/corpus/2/season-" + name + ".replay")
		if err != nil {
			t.Fatal(err)
		}
		player, err := replay.NewPlayer(recording)
		if err != nil {
			t.Fatal(err)
		}
		most, mean := busiest(player.World, func() bool { player.Step(); return !player.Done() })
		if t.Logf("%s: %d marks at most, and %.1f on average", name, most, mean); 2*most > was {
			t.Errorf("%s has %d marks at once, and had %d", name, most, was)
		}
	}
}
