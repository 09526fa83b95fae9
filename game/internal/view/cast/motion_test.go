package cast

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"duskbloom/game/internal/art"
)

func TestASpringMovesAlikeAtAnyFrameRate(t *testing.T) {
	for _, tuning := range []tuning{calm, brisk, lively, loose} {
		after := func(frames int) float32 {
			s := spring{goal: 1}
			for range frames {
				s.advance(0.2/float32(frames), tuning)
			}
			return s.value
		}
		if slow, fast := after(6), after(48); mgl32.Abs(slow-fast) > 1e-3 || slow < 0.3 {
			t.Errorf("%+v: after 0.2 s a spring is at %v at 30 frames a second and %v at 240", tuning, slow, fast)
		}
	}
}

func TestASpringComesToRestThroughAStall(t *testing.T) {
	s := spring{value: -3, speed: 50, goal: 1}
	if s.advance(600, loose); s.value != 1 || s.speed != 0 {
		t.Errorf("after ten minutes in one frame the spring is %+v", s)
	}
}

func TestSquashKeepsAreaHoweverAPartIsTurned(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := newBatch()
		newPen(b, 0, 0).squash(rapid.Float32Range(-0.5, 0.5).Draw(t, "squash")).turn(rapid.Float32Range(-4, 4).Draw(t, "turn")).put(art.GardenerHead)
		if s := b.Sprites[0]; mgl32.Abs(s.ScaleX*s.ScaleY-1) > 1e-4 {
			t.Errorf("the part is drawn %v by %v", s.ScaleX, s.ScaleY)
		}
	})
}

func TestAStalkReachesItsGoal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		goal := mgl32.Vec2{rapid.Float32Range(-250, 250).Draw(t, "x"), rapid.Float32Range(-120, -20).Draw(t, "y")}
		tip := newPen(newBatch(), 0, 0).reach(mgl32.Vec2{}, goal, stalk{
			strand: greenStem, links: rapid.IntRange(6, 20).Draw(t, "links"), width: 8, bend: rapid.Float32Range(-2, 2).Draw(t, "bend"),
		})
		if miss := tip.place().Sub(goal).Len(); miss > 0.01*goal.Len() {
			t.Errorf("the tip is %v from its goal", miss)
		}
	})
}
