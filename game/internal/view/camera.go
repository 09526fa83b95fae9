package view

import "duskbloom/game/internal/curve"

const (
	hitStop   = 0.05 // seconds for which a chain holds the picture
	catchUp   = 0.4  // the extra pace at which the picture then regains the rules
	maxShake  = 13   // field units
	shakeFade = 1.9  // of trauma, a second
)

// camera shakes the picture and holds it for a hit-stop. The rules run on regardless.
type camera struct {
	trauma float32 // from 0 to 1; the shake goes with its square
	hold   float32 // seconds of hit-stop to come
	lag    float32 // seconds by which moving things are drawn behind the rules
}

func (c *camera) shake(trauma float32) { c.trauma = min(1, max(c.trauma, trauma)+c.trauma/4) }

// stop starts a hit-stop, unless the last is still being made up: the picture never strays far from what a click hits.
func (c *camera) stop() {
	if c.lag == 0 {
		c.hold = hitStop
	}
}

// advance returns how much of the time passes for effects.
func (c *camera) advance(seconds float32) float32 {
	held := min(seconds, c.hold)
	c.hold -= held
	c.lag += held
	seconds -= held
	drain(&c.lag, seconds*catchUp)
	drain(&c.trauma, seconds*shakeFade)
	return seconds
}

func (c *camera) offset(clock float32) (x, y float32) {
	reach := c.trauma * c.trauma * maxShake
	return reach * (0.5*curve.Sin(clock*67) + 0.2*curve.Sin(clock*113+1)), reach * (0.7*curve.Cos(clock*59) + 0.3*curve.Sin(clock*97))
}
