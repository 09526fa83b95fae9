// Package rulebook reads the game's numbers from TOML.
package rulebook

import "duskbloom/game/internal/sim"

// Default returns the built-in numbers.
func Default() *sim.Rules { return &sim.Rules{} }
