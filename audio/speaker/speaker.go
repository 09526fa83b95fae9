// Package speaker plays a mixer through the system's default sound device.
package speaker

import (
	"errors"
	"fmt"
	"time"

	"github.com/faiface/beep"
	"github.com/faiface/beep/speaker"

	"duskbloom/audio"
)

// bufferFrames is 21 ms. Less drops out on a busy machine; more makes a click's sound come late.
const bufferFrames = 1024

var errLost = errors.New("the sound device has gone, so the game is silent until it is started again")

// Open starts playing in the background and returns at once. The channel delivers at most one error, fit to show
// to the player, if there is no device or it goes away. Call Open once. Nothing needs closing: the sound ends
// with the process.
func Open(mixer *audio.Mixer) <-chan error { return open(mixer) }

// A source is what the speaker needs of a mixer.
type source interface {
	beep.Streamer
	Rest()
}

func open(mixer source) <-chan error {
	trouble := make(chan error, 1)
	go func() {
		hushDriver()
		if err := speaker.Init(audio.SampleRate, bufferFrames); err != nil {
			trouble <- fmt.Errorf("no sound device, so the game is silent (%w)", err)
			return
		}
		var pace watchdog
		speaker.Play(beep.StreamerFunc(func(samples [][2]float64) (int, bool) {
			if pace.racing(len(samples), time.Now()) {
				trouble <- errLost
				// The speaker can be neither stopped nor opened again once its device has gone. Holding its
				// goroutine here is the one way to keep it from spinning.
				select {}
			}
			mixer.Rest()
			return mixer.Stream(samples)
		}))
	}()
	return trouble
}

// A watchdog tells when the device has gone. The speaker does not say: it just asks for sound as fast as it can.
// Each stretch is timed afresh, so a device whose clock runs a little fast never adds up to an alarm.
type watchdog struct {
	since  time.Time
	frames int
}

func (w *watchdog) racing(frames int, now time.Time) bool {
	const stretch, tooSoon = 6 * audio.SampleRate, 2 * time.Second
	if w.frames == 0 {
		w.since = now
	}
	if w.frames += frames; w.frames < stretch {
		return false
	}
	w.frames = 0
	return now.Sub(w.since) < tooSoon
}
