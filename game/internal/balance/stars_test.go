package balance

import (
	"slices"
	"testing"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

// A whim changes a bot's command, as a player would who has read what a star asks.
type whim func(w *sim.World, cmd *sim.Command)

// picksOnly leaves ripe plants standing until a condition holds of the one at hand.
func picksOnly(ready func(w *sim.World, p *sim.Plant) bool) whim {
	return func(w *sim.World, cmd *sim.Command) {
		if p := &w.Plants[sim.BedAt(w.Gardener.Pos.X)]; p.State == sim.Ripe && !ready(w, p) {
			cmd.Press = false
		}
	}
}

// watersAll tends nothing that is ripe for the first part of the day, and goes to whatever is thirsty.
func watersAll(w *sim.World, cmd *sim.Command) {
	if w.Length > 0 && w.Clock > 35*sim.Second || w.Length == 0 && (w.Attempt.Step < 4 || w.Clock > 50*sim.Second) {
		return
	}
	cmd.Press, cmd.Hold, cmd.Move = false, true, 0
	if bed := slices.IndexFunc(w.Plants[:], func(p sim.Plant) bool { return p.State == sim.Thirsty }); bed >= 0 {
		cmd.Move = int8(bed - sim.BedAt(w.Gardener.Pos.X))
	}
}

func popsOnlyLow(w *sim.World, cmd *sim.Command) {
	cmd.Click = false
	for _, m := range w.Meteors {
		if m.Pos.Y > w.Rules.Stardust.Low+sim.Px(30) && w.Tick%20 == 0 {
			clickOn(cmd, m.Pos)
		}
	}
}

func waitsForTheLift(w *sim.World, cmd *sim.Command) {
	popsOnlyLow(w, cmd)
	for _, c := range w.Creatures {
		if c.Cargo != nil && w.Tick%20 == 10 {
			clickOn(cmd, c.Pos)
		}
	}
}

// waitsForTheCrossing holds its fire at a step's own meteors until one is low.
func waitsForTheCrossing(w *sim.World, cmd *sim.Command) {
	if w.Attempt.Step == 3 {
		popsOnlyLow(w, cmd)
	}
}

func waitsForTheStragglers(w *sim.World, cmd *sim.Command) {
	if i := slices.IndexFunc(w.Meteors, func(m sim.Meteor) bool { return m.Kind.Name == "lodestone" }); i >= 0 {
		if cmd.Click = false; w.Meteors[i].Pos.Y > w.Rules.Stardust.Low {
			clickOn(cmd, w.Meteors[i].Pos)
		}
	}
}

// picksToOpen harvests only while the boss is shut, and fires at it for as long as it is open.
func picksToOpen(w *sim.World, cmd *sim.Command) {
	if boss := w.Boss(); boss != nil && !boss.Shut {
		if cmd.Press = false; boss.Open() && w.Tick%15 == 0 {
			clickOn(cmd, boss.Pos)
		}
	}
}

func dares(w *sim.World, cmd *sim.Command) {
	hard, accept := sim.Command{Choice: sim.ChooseForecast, Item: sim.HardDay}, sim.Command{Choice: sim.ChooseAccept}
	switch {
	case w.Allows(accept):
		*cmd = accept
	case w.Allows(hard):
		*cmd = hard
	case cmd.Choice == sim.ChooseForecast:
		*cmd = sim.Command{Choice: sim.ChooseNextDay}
	}
}

func clickOn(cmd *sim.Command, at sim.Vec) {
	cmd.Click, cmd.X, cmd.Y = true, int16(at.X.Int()), int16(at.Y.Int())
}

func TestEveryStarCanBeEarned(t *testing.T) {
	brimming := picksOnly(func(w *sim.World, p *sim.Plant) bool { return p.Dust > 3 || w.Length == 0 || w.DayProgress() > 0.8 })
	whims := map[string][]whim{
		"something-to-eat": {watersAll},
		"three-birds":      {waitsForTheCrossing},
		"melon-show":       {popsOnlyLow, picksOnly(func(w *sim.World, _ *sim.Plant) bool { return w.Clock > 50*sim.Second })},
		"second-helpings":  {popsOnlyLow, brimming},
		"downwind":         {popsOnlyLow, brimming},
		"frozen-can":       {picksOnly(func(w *sim.World, _ *sim.Plant) bool { return w.DayProgress() > 0.7 })},
		"lights-out":       {watersAll},
		"big-mouth":        {picksToOpen},
		"daylight-robbery": {waitsForTheLift},
		"hold-your-breath": {waitsForTheStragglers},
		"two-tomorrows":    {dares},
		"knock-knock":      {dares},
	}
	const tries = 30
	lab := &Lab{Rules: rulebook.Default()}
	for _, level := range lab.levels() {
		left := slices.Clone(level.Stars)
		for seed := uint64(1); seed <= tries && len(left) > 0; seed++ {
			o := sim.DefaultOptions(sim.ModeJourney, seed)
			o.Level = level.Name
			w := sim.New(o, lab.Rules)
			player, _ := bot.New("expert", seed)
			player.Play(w, func(cmd sim.Command) {
				for _, change := range whims[level.Name] {
					if seed%2 == 0 {
						change(w, &cmd)
					}
				}
				w.Step(cmd)
			})
			for i, star := range level.Stars {
				left = slices.DeleteFunc(left, func(c sim.Condition) bool { return w.Attempt.Stars[i] && c.Say == star.Say })
			}
		}
		for _, star := range left {
			t.Errorf("%v: %q is never earned in %d tries", level, star.Say, tries)
		}
	}
}
