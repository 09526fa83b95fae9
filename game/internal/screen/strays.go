package screen

import "duskbloom/input"

const (
	strayGap     = 0.6 // seconds without a press, after which the player has seen that play is over
	straySeconds = 4   // after which a press is taken as meant, however fast they come
)

// strays keeps the presses that carry on from play away from the screen that follows it.
type strays struct {
	lull float32 // since the last press
	left float32 // seconds for which presses may still be dropped
}

// expect is called as play gives way to another screen.
func (s *strays) expect() { s.left = straySeconds }

func (s *strays) drop(in *input.Snapshot, seconds float32) {
	s.left -= seconds
	if s.lull += seconds; s.lull > strayGap {
		s.left = 0
	}
	if len(in.Presses) > 0 {
		s.lull = 0
	}
	if s.left > 0 {
		in.Presses = in.Presses[:0]
	}
}
