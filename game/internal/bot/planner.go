package bot

import (
	"slices"

	"duskbloom/game/internal/sim"
)

// planner shops by trying plans on copies of the world. It reseeds each copy before it plays on,
// so it never sees a reroll or a sky that is really to come.
type planner struct {
	plan  []sim.Command // what is left of the one it chose
	trial sim.World
}

const (
	plansTried = 9
	futures    = 2 // that each plan is played through
	daysAhead  = 2
)

func (p *planner) next(b *Bot, w *sim.World) sim.Command {
	if len(p.plan) == 0 || !w.Allows(p.plan[0]) {
		p.plan = p.choose(b, w)
	}
	cmd := p.plan[0]
	p.plan = p.plan[1:]
	return cmd
}

// choose returns the best of a few plans. Each runs to the next reroll, or to the morning.
func (p *planner) choose(b *Bot, w *sim.World) []sim.Command {
	var plans [][]sim.Command
	for try := 0; try < 3*plansTried && len(plans) < plansTried; try++ {
		t := b.taste
		for i := range t.whims {
			t.whims[i] = min(try, 1) * b.rand.Between(-100, 160)
		}
		plan := p.draft(&t, w)
		if !slices.ContainsFunc(plans, func(other []sim.Command) bool { return sameDeals(plan, other) }) {
			plans = append(plans, plan)
		}
	}
	if len(plans) == 1 {
		return plans[0]
	}
	seed, best, most := uint64(b.rand.Below(1<<30))<<8, 0, 0
	for i, plan := range plans {
		promise := 0
		for future := range uint64(futures) {
			promise += p.playOut(b, w, plan, seed+future)
		}
		if i == 0 {
			promise += futures * benefitOfTheDoubt
		}
		if i == 0 || promise > most {
			best, most = i, promise
		}
	}
	return plans[best]
}

// benefitOfTheDoubt goes to the plan with no whims in it, since so few futures cannot tell two close plans apart.
const benefitOfTheDoubt = 8

func sameDeals(a, b []sim.Command) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(cmd sim.Command) bool { return !slices.Contains(b, cmd) })
}

func (p *planner) draft(t *taste, w *sim.World) (plan []sim.Command) {
	w.CopyTo(&p.trial)
	for {
		cmd := t.next(&p.trial)
		if plan = append(plan, cmd); cmd.Choice == sim.ChooseReroll || cmd.Choice == sim.ChooseNextDay {
			return plan
		}
		p.trial.Step(cmd)
	}
}

// playOut follows a plan with quick shopping and the planner's own hands, and returns how well the city then stands:
// by its harvests beside their rations, by what hurt it, and by its health.
func (p *planner) playOut(b *Bot, w *sim.World, plan []sim.Command, seed uint64) (promise int) {
	trial := &p.trial
	w.CopyTo(trial)
	for _, cmd := range plan[:len(plan)-1] {
		trial.Step(cmd)
	}
	trial.Reseed(seed)
	trial.Step(plan[len(plan)-1])
	hands := newBot(b.limits, b.style, seed)
	for trial.Phase == sim.PhasePlaying || trial.Phase == sim.PhaseShop && trial.Day < w.Day+daysAhead {
		trial.Step(hands.Command(trial))
	}
	for _, d := range trial.Days[len(w.Days):] {
		promise += 300*d.Harvest/(d.Harvest+d.Ration) - (d.Struck+d.Hunger)*50/trial.City.MaxHealth
	}
	return promise + 70*trial.City.Health/trial.City.MaxHealth
}
