package screen

import (
	"duskbloom/input"
)

const (
	guardGap     = 0.6 // seconds without a press, after which the player has seen that play is over
	guardSeconds = 4   // after which a press is taken as meant, however fast they come
)

// inputGuard keeps the presses that carry on from play away from the screen that follows it.
type inputGuard struct {
	quiet float32 // since the last press
	left  float32 // seconds for which presses may still be dropped
}

// Raise is called as play gives way to another screen.
func (s *inputGuard) Raise() { s.left = guardSeconds }

func (s *inputGuard) drop(in *input.Snapshot, seconds float32) {
	s.left -= seconds
	if s.quiet += seconds; s.quiet > guardGap {
		s.left = 0
	}
	if len(in.Presses) > 0 {
		s.quiet = 0
	}
	if s.left > 0 {
		in.Presses = in.Presses[:0]
	}
}
