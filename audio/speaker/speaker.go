// Package speaker plays a mixer through the system's default sound device.
package speaker

import (
	"fmt"

	"github.com/faiface/beep"
	"github.com/faiface/beep/speaker"

	"duskbloom/audio"
)

const bufferFrames = 2048

// Open starts playing in the background and returns at once. The channel delivers at most one error, fit to show
// to the player, if there is no device or it goes away. Call Open once. Nothing needs closing: the sound ends
// with the process.
func Open(mixer beep.Streamer) <-chan error {
	trouble := make(chan error, 1)
	go func() {
		if err := speaker.Init(audio.SampleRate, bufferFrames); err != nil {
			trouble <- fmt.Errorf("no sound device, so the game is silent (%w)", err)
			return
		}
		speaker.Play(mixer)
	}()
	return trouble
}
