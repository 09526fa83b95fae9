//go:build linux

package e2e

import (
	"strings"
	"testing"

	"duskbloom/cmd/app/internal/rig"
)

func TestASeedIsPlantedAndGraftedByNightAndGrowsByDay(t *testing.T) {
	t.Parallel()
	d := rig.NewDesktop(t)
	d.Settings("[game]\nround_seconds = 30\nspeed = 150\ncity_health = 500\n")
	g := d.Launch("--mute", "--mode", "season", "--seed", "7", "--town", "fjord")
	g.WaitScreen("shop")
	guard := g.Settle().Widgets[3] // after the two forecasts and the crop's seed
	bed := func(label, value string) {
		t.Helper()
		g.Wait(label+" to hold "+value, func(s rig.State) bool {
			w, _ := s.Widget(label)
			return strings.HasPrefix(w.Value, value)
		})
	}
	g.Drag(guard.Point, g.WaitWidget("Bed 1").Point)
	bed("Bed 1", guard.Label)
	g.Click("Bed 1")
	g.Tap("Left", "Return") // round to the far end
	bed("Bed 10", guard.Label)
	g.Tap("u")
	bed("Bed 1", guard.Label)
	g.Click("Bed 6")
	g.Click("Bed 1")
	g.WaitWidget("Graft")
	rig.Until(t, "the graft to be made", func() bool { // a question takes no answer until it can have been read
		graft, asked := g.Settle().Widget("Graft")
		if asked {
			g.ClickAt(graft.Point)
		}
		return !asked
	})
	bed("Bed 6", "Wild bed")
	g.Click("Next day")
	g.WaitScreen("play")
	g.WaitObject("the guard at its post", func(o rig.Object) bool {
		return o.Kind == strings.ToLower(guard.Label) && o.State == "ripe" && o.X < 128
	})
}
