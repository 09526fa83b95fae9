// Package query answers the questions about a world that several parts of the view ask.
package query

import (
	"slices"

	"duskbloom/game/internal/sim"
)

// Happened reports whether the last tick had an event of a type.
func Happened(w *sim.World, kind sim.EventType) bool {
	return slices.ContainsFunc(w.Events, func(e sim.Event) bool { return e.Type == kind })
}

// EndsChain reports whether a blast is the last of a chain of two or more. Aftershocks come before it, with the same count.
func EndsChain(w *sim.World, blast *sim.Event) bool {
	for i := len(w.Events) - 1; i >= 0; i-- {
		if e := &w.Events[i]; e.Type == sim.EventBlast {
			return e == blast && e.Count >= 2
		}
	}
	return false
}

// Every reports whether this is one tick in n. Objects take turns by their ID.
func Every(n int, w *sim.World, id sim.ID) bool { return (w.Tick+int(id))%n == 0 }

// HealthShare returns the city's health, from 0 to 1.
func HealthShare(w *sim.World) float32 { return float32(w.City.Health) / float32(w.City.MaxHealth) }

// LowShare is the share of its health at which the city is in danger.
const LowShare = 0.3

// LowHealth reports whether the city is in danger.
func LowHealth(w *sim.World) bool {
	return w.HasMeteors() && w.Phase == sim.PhasePlaying && HealthShare(w) <= LowShare
}

// HungerDamage returns the health that hunger would cost if night fell now, once it is late enough to matter.
func HungerDamage(w *sim.World) int {
	const lateInTheDay = 0.66
	if w.Phase != sim.PhasePlaying || w.DayProgress() < lateInTheDay {
		return 0
	}
	return w.Shortfall()
}

// Guarding reports whether a plant is a guard that a harvest would take from its work.
func Guarding(w *sim.World, p *sim.Plant) bool {
	return w.HasMeteors() && w.Chore(p) == sim.Harvesting && p.Kind.Role() == sim.RoleGuard
}

// Thief returns the kind of creature, grazer, seeker or boss that is after a bed's plant, or nil.
func Thief(w *sim.World, bed int) *sim.Kind {
	after := func(state sim.State, goal int) bool {
		return goal == bed && (state == sim.Hunting || state == sim.Feeding)
	}
	for i := range w.Creatures {
		if c := &w.Creatures[i]; !c.Kind.Traits().Harmless && after(c.State, c.Bed) {
			return c.Kind
		}
	}
	for i := range w.Plants {
		if eater := &w.Plants[i]; eater.Kind.Does(sim.Graze) && eater.Alive() && eater.Target != 0 && eater.Target == w.Plants[bed].ID {
			return eater.Kind
		}
	}
	for i := range w.Meteors {
		if m := &w.Meteors[i]; after(m.State, m.Bed) {
			return m.Kind
		}
	}
	return nil
}

// FiredAtNothing reports whether an event is the miss of a lock that had nothing in reach.
func FiredAtNothing(w *sim.World, e *sim.Event) bool {
	return e.Type == sim.EventMiss && w.Rules.Click.Dry > 0 && w.Reload == w.Rules.Click.Dry
}

// MustBreak reports whether a boss ends the season unless it is broken today.
func MustBreak(w *sim.World, boss *sim.Kind) bool {
	return w.Town() != nil && boss == w.Forecast.Boss && boss.Traits().Tier == sim.TierFinale
}

// Prize returns what feeding the city today would win, which on a plain day is nothing.
func Prize(w *sim.World) sim.Prize {
	if w.Phase != sim.PhasePlaying {
		return sim.Prize{}
	}
	return w.Market.Tomorrows[w.Market.Tomorrow].Prize
}
