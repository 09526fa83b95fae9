package loop

import "time"

// frameRate returns the cap on frames a second. With vsync it is just above the monitor's rate, which
// comes rounded, so that it bites only where a driver ignores vsync.
func frameRate(asked, refreshRate int, vsync bool) int {
	const unknownMonitor, withoutVSync = 60, 240
	switch {
	case asked > 0:
		return asked
	case !vsync:
		return max(withoutVSync, refreshRate+1)
	case refreshRate > 0:
		return refreshRate + 1
	default:
		return unknownMonitor
	}
}

// pacer keeps frames to a steady rate.
type pacer struct{ due time.Time }

// rest returns how long to sleep before the next frame. Oversleeping is made up for, but a slow frame is not.
func (p *pacer) rest(now time.Time, rate int) time.Duration {
	if p.due = p.due.Add(time.Second / time.Duration(rate)); p.due.Before(now) {
		p.due = now
	}
	return p.due.Sub(now)
}
