package render

import (
	"time"

	"duskbloom/render/draw"
)

// governor steers draw.Auto along a ladder of steps: High, Low, and Low with ever smaller worlds.
// It judges a second or two of frames at a time, so a hitch changes nothing. A step that has
// proved too slow is soon given up for good, so the picture cannot pump; and bloom eases in and out.
//
// Slow frames are not proof enough: a slow display or another program's frame limiter
// waits in the swap just as a weak GPU does. So the drawing is then timed alone.
type governor struct {
	step     int
	failures [len(worldScales)]int // how often each step has proved too slow at this height
	height   int                   // of the picture at full size
	fade     float32               // of the bloom, from 0 to 1
	judging  bool                  // whether the last frame was a fair sample: on Auto, and not a bare splash

	frames, slow, fast int
	spent              time.Duration // on those frames
	quiet              int           // spans of frames in a row that have kept up
	toTime, dear, easy int           // frames whose drawing is still to be timed, and those where it took long or little
}

// worldScales has each step's scale.
var worldScales = [...]float32{highStep: 1, lowStep: 1, 3.0 / 4, 5.0 / 8, 1.0 / 2, 3.0 / 8, 1.0 / 4}

const (
	highStep = iota
	lowStep
)

const (
	framesJudged  = 90
	longestSpan   = 1500 * time.Millisecond // so that a very slow machine is not kept waiting
	fewestJudged  = 10
	slowFrame     = 19 * time.Millisecond // misses a 60 Hz screen
	fastFrame     = 4 * time.Millisecond  // has room for bloom even in a busier scene
	framesChecked = 15
	dearDrawing   = 12 * time.Millisecond // leaves the game and the swap too little of a 60 Hz frame
	easyDrawing   = 6 * time.Millisecond  // would not be dear at the next scale up
	quietSpans    = 8                     // before a smaller world asks whether it may grow
	fewestRows    = 500                   // below that, small things are lost
	fadeStep      = 1.0 / 32
)

// start guesses, so that most machines never see a change.
func (g *governor) start(software bool) {
	if g.step, g.fade = highStep, 1; software {
		g.step, g.fade = lowStep, 0
	}
}

// resize gives the smaller worlds another chance in a picture of a new height.
func (g *governor) resize(height int) {
	if height != g.height {
		g.height, g.step = height, min(g.step, lowStep)
		clear(g.failures[lowStep:])
	}
}

func (g *governor) observe(work time.Duration) {
	if !g.judging {
		return
	}
	if g.step == highStep {
		g.fade = min(g.fade+fadeStep, 1)
	} else {
		g.fade = max(g.fade-fadeStep, 0)
	}
	if g.toTime > 0 {
		return
	}
	if work > slowFrame {
		g.slow++
	} else if work < fastFrame {
		g.fast++
	}
	g.frames, g.spent = g.frames+1, g.spent+work
	if g.frames >= framesJudged || g.frames >= fewestJudged && g.spent >= longestSpan {
		g.judge()
		g.frames, g.slow, g.fast, g.spent = 0, 0, 0, 0
	}
}

func (g *governor) judge() {
	slow := g.slow > g.frames/2
	if g.quiet++; slow {
		g.quiet = 0
	}
	switch {
	case g.step == lowStep && g.mayRise() && g.fast > g.frames*9/10:
		g.step = highStep
	case slow && g.mayDrop(), g.step > lowStep && g.mayRise() && g.quiet >= quietSpans:
		g.toTime, g.dear, g.easy = framesChecked, 0, 0
	}
}

// mayRise allows High one failure, and any other step two: one busy minute should not blur a whole evening.
func (g *governor) mayRise() bool {
	return g.step == lowStep && g.failures[highStep] == 0 || g.step > lowStep && g.failures[g.step-1] < 2
}

func (g *governor) mayDrop() bool {
	next := g.step + 1
	return next == lowStep || next < len(worldScales) && worldScales[next]*float32(g.height) >= fewestRows
}

// timing reports whether the next frame's drawing should be timed, for drawingTook.
func (g *governor) timing() bool { return g.judging && g.toTime > 0 }

func (g *governor) drawingTook(drawing time.Duration) {
	if drawing > dearDrawing {
		g.dear++
	} else if drawing < easyDrawing {
		g.easy++
	}
	if g.toTime--; g.toTime > 0 {
		return
	}
	switch slow := g.quiet == 0; {
	case slow && g.dear > framesChecked/2 && g.mayDrop():
		g.failures[g.step]++
		g.step++
	case !slow && g.easy > framesChecked*9/10 && g.step > lowStep:
		g.step--
	}
	g.quiet = 0
}

// likely is the tier that Auto would draw on now.
func (g *governor) likely() draw.Quality {
	tier, _, _ := g.choose(draw.Auto)
	return tier
}

// choose returns the tier for a frame, how strong its bloom is, and the scale of its world.
func (g *governor) choose(asked draw.Quality) (tier draw.Quality, bloom, scale float32) {
	switch {
	case asked == draw.High:
		return draw.High, 1, 1
	case asked == draw.Low:
		return draw.Low, 0, 1
	case g.step == highStep:
		return draw.High, g.fade, 1
	}
	return draw.Low, g.fade, worldScales[g.step]
}
