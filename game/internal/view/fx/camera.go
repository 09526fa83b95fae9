package fx

import (
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
)

const (
	hitStop   = 0.05 // seconds for which a chain holds the picture
	catchUp   = 0.4  // the extra pace at which the picture then regains the rules
	maxShake  = 13   // field units
	shakeFade = 1.9  // of trauma, a second
)

// Camera shakes the picture and holds it for a hit-stop. The rules run on regardless.
type Camera struct {
	trauma float32 // from 0 to 1; the shake goes with its square
	hold   float32 // seconds of hit-stop to come
	lag    float32 // seconds by which moving things are drawn behind the rules
}

// Shake adds trauma, from 0 to 1.
func (c *Camera) Shake(trauma float32) { c.trauma = min(1, max(c.trauma, trauma)+c.trauma/4) }

// hitStop starts a hit-stop, unless the last is still being made up: the picture never strays far from what a click hits.
func (c *Camera) hitStop() {
	if c.lag == 0 {
		c.hold = hitStop
	}
}

// Advance returns how much of the time passes for effects.
func (c *Camera) Advance(seconds float32) float32 {
	held := min(seconds, c.hold)
	c.hold -= held
	c.lag += held
	seconds -= held
	curve.Drain(&c.lag, seconds*catchUp)
	curve.Drain(&c.trauma, seconds*shakeFade)
	return seconds
}

// Lag returns the ticks by which moving things are drawn behind the rules.
func (c *Camera) Lag() float32 { return c.lag * float32(sim.Second) }

// Offset returns how far the shake moves the picture.
func (c *Camera) Offset(clock float32) (x, y float32) {
	reach := c.trauma * c.trauma * maxShake
	return reach * (0.5*curve.Sin(clock*67) + 0.2*curve.Sin(clock*113+1)), reach * (0.7*curve.Cos(clock*59) + 0.3*curve.Sin(clock*97))
}
