// Package speaker plays a mixer through the system's default sound device.
package speaker

import (
	"errors"
	"time"

	"github.com/faiface/beep"
	"github.com/faiface/beep/speaker"

	"duskbloom/audio"
)

// bufferFrames is 32 ms. Less drops out on a busy machine; more makes a click's sound come late.
const bufferFrames = 1536

// These are shown to the player as they stand. What the driver says of a missing device would not help them.
//
//nolint:revive,staticcheck // whole sentences, never wrapped
var (
	errNoDevice = errors.New("No sound device could be opened, so the game is silent.")
	errLost     = errors.New("The sound device has gone. Start the game again to get its sound back.")
)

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
		if speaker.Init(audio.SampleRate, bufferFrames) != nil {
			trouble <- errNoDevice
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
