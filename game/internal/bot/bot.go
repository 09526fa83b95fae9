// Package bot plays the game through the same commands as a person, and within a person's limits.
package bot

import "duskbloom/game/internal/sim"

// Bot plays one game.
type Bot struct{}

// New returns the bot of that name. The seed decides its slips.
func New(_ string, _ uint64) (*Bot, error) { return &Bot{}, nil }

// Command returns what the bot does in the next tick.
func (b *Bot) Command(*sim.World) sim.Command { return sim.Command{} }
