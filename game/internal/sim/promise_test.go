package sim_test

import (
	"testing"

	"duskbloom/game/internal/bot"
	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

func TestWhatIsForeseenOfAHitIsWhatItDoes(t *testing.T) {
	chains := 0
	for _, r := range []*rig{live(t, ModeDusk, 1), second(t, ModeDusk)} {
		player, _ := bot.New("expert", 1)
		var tried World
		for ; r.Phase == PhasePlaying; r.Step(player.Command(r.World)) {
			if len(r.Meteors) == 0 || r.Tick%7 > 0 || r.Jam > 0 {
				continue
			}
			m := &r.Meteors[0]
			promise := r.Foresee(m, m.Pos)
			r.CopyTo(&tried)
			tried.Step(Command{Lock: m.ID})
			got := Promise{Chain: tried.Tally.Popped - r.Tally.Popped, Bed: promise.Bed}
			for _, e := range tried.Events {
				if e.Type == EventDustDrop && e.Pos.X == m.Pos.X {
					got.Pinches, got.Bed = got.Pinches+1, BedAt(e.To.X)
				}
			}
			if got != promise && !r.Seen.Has(KindStarcatcher) { // which sends it on as it lands
				t.Fatalf("tick %d: foreseen %+v, and done %+v", r.Tick, promise, got)
			}
			chains += min(1, got.Chain-1)
		}
	}
	must(t, chains > 10, "chains were tried, not %d", chains)
}
