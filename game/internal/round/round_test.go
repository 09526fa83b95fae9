package round

import (
	"testing"
	"time"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

type clicker struct{ waiting bool }

func (c *clicker) Waiting(*sim.World) bool { return c.waiting }

func (c *clicker) Command(*sim.World) sim.Command {
	c.waiting = false
	return sim.Command{}
}

func TestAClickIsPlayedInItsOwnFrameAndGainsNoTime(t *testing.T) {
	const frame = time.Second / 250
	var player clicker
	r := New(sim.New(sim.DefaultOptions(sim.ModeDusk, 1), rulebook.Default()), &player)
	shown := float32(0)
	for n := range 500 {
		player.waiting = n%11 == 0
		if r.Advance(frame); player.waiting {
			t.Fatalf("frame %d left its click waiting", n)
		}
		now := float32(r.World.Clock) + r.Phase()
		if due := float32(n+1) * float32(sim.Second) / 250; now < shown || now < due-0.01 || now > due+1 {
			t.Fatalf("frame %d shows tick %g after %g, when %g is due", n, now, shown, due)
		}
		shown = now
	}
}
