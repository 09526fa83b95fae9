package render

import (
	"time"

	"duskbloom/render/draw"
)

// governor picks the tier for draw.Auto. It judges frames a second or two at a
// time, so a hitch changes nothing. Once High has proved too slow it is never
// tried again, so the tier cannot flicker; and bloom eases in and out.
//
// Slow frames are not proof enough: a slow display or another program's frame limiter
// waits in the swap just as a weak GPU does. So the drawing is then timed alone.
type governor struct {
	high, settled      bool
	fade               float32 // of the bloom, from 0 to 1
	judging            bool    // whether the last frame was a fair sample: on Auto, and not a bare splash
	frames, slow, fast int
	toTime, dear       int // frames whose drawing is still to be timed, and those where it took long
}

const (
	framesJudged  = 90
	slowFrame     = 19 * time.Millisecond // misses a 60 Hz screen
	fastFrame     = 4 * time.Millisecond  // has room for bloom even in a busier scene
	framesChecked = 15
	dearDrawing   = 12 * time.Millisecond // leaves the game and the swap too little of a 60 Hz frame
	fadeStep      = 1.0 / 32
)

// start guesses, so that most machines never see a change.
func (g *governor) start(software bool) {
	if !software {
		g.high, g.fade = true, 1
	}
}

func (g *governor) observe(work time.Duration) {
	if !g.judging {
		return
	}
	if g.high {
		g.fade = min(g.fade+fadeStep, 1)
	} else {
		g.fade = max(g.fade-fadeStep, 0)
	}
	if work > slowFrame {
		g.slow++
	} else if work < fastFrame {
		g.fast++
	}
	if g.frames++; g.frames < framesJudged {
		return
	}
	switch {
	case g.high && g.slow > framesJudged/2:
		g.toTime, g.dear = framesChecked, 0
	case !g.settled && g.fast > framesJudged*9/10:
		g.high = true
	}
	g.frames, g.slow, g.fast = 0, 0, 0
}

// timing reports whether the next frame's drawing should be timed, for drawingTook.
func (g *governor) timing() bool { return g.judging && g.toTime > 0 }

func (g *governor) drawingTook(drawing time.Duration) {
	if drawing > dearDrawing {
		g.dear++
	}
	if g.toTime--; g.toTime == 0 && g.dear > framesChecked/2 {
		g.high, g.settled = false, true
	}
}

// likely is the tier that Auto would draw on now.
func (g *governor) likely() draw.Quality {
	tier, _ := g.choose(draw.Auto)
	return tier
}

// choose returns the tier for a frame, and how strong its bloom is.
func (g *governor) choose(asked draw.Quality) (tier draw.Quality, bloom float32) {
	switch {
	case asked == draw.High:
		return draw.High, 1
	case asked == draw.Low:
		return draw.Low, 0
	case g.high:
		return draw.High, g.fade
	}
	return draw.Low, g.fade
}
