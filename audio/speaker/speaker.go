// Package speaker plays a mixer through the system's default sound device, by way of Oto.
package speaker

import (
	"errors"
	"os"
	"runtime"
	"strconv"
	"time"

	"github.com/ebitengine/oto/v3"

	"duskbloom/audio"
)

// These are shown to the player as they stand. What the driver says of a missing device would not help them.
//
//nolint:revive,staticcheck // whole sentences, never wrapped
var (
	errNoDevice = errors.New("No sound device could be opened, so the game is silent.")
	errStalled  = errors.New("The sound device is not playing. If the sound does not come back, start the game again.")
	errLost     = errors.New("The sound device has gone. Start the game again to get its sound back.")
)

// Open starts playing in the background and returns at once. The channel delivers an error, fit to show to the
// player, if there is no device and whenever it stops; it need not be read. Call Open once. Nothing needs
// closing: the sound ends with the process.
func Open(mixer *audio.Mixer) <-chan error { return open(&feed{mixer: mixer}) }

func open(f *feed) <-chan error {
	trouble := make(chan error, 1)
	tell := func(err error) {
		select {
		case trouble <- err:
		default:
		}
	}
	go func() {
		hushDriver()
		context, ready, err := oto.NewContext(&oto.NewContextOptions{
			SampleRate: audio.SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE,
			BufferSize: deviceBuffer(), ApplicationName: "Duskbloom",
		})
		if err != nil {
			tell(errNoDevice)
			return
		}
		// A suspended output keeps the driver from ever being ready.
		slow := time.AfterFunc(patience*beat, func() { tell(errStalled) })
		<-ready
		if slow.Stop(); context.Err() != nil {
			tell(errNoDevice)
			return
		}
		player := context.NewPlayer(f)
		f.start(context, player)
		player.Play()
		watch(f, context, tell)
	}()
	return trouble
}

// deviceBuffer is how much sound the device holds. Less drops out on a busy machine; more makes a click's sound
// come late. Zero is Oto's own choice, for the systems where nothing has been measured.
func deviceBuffer() time.Duration {
	// PulseAudio's own library obeys this variable, and Oto goes round that library.
	if ms, err := strconv.Atoi(os.Getenv("PULSE_LATENCY_MSEC")); err == nil && ms > 0 {
		return time.Duration(min(ms, 200)) * time.Millisecond
	}
	if runtime.GOOS == "linux" {
		return 24 * time.Millisecond
	}
	return 0
}

// A device may take nothing for patience beats: a wireless one needs a few seconds to wake. Beats are counted, and
// not timed, so that a computer's sleep is just one of them.
const (
	beat     = time.Second
	patience = 5
)

// watch tells when the device stops taking sound. It returns if that is for good: Oto opens once in a process.
func watch(f *feed, context *oto.Context, tell func(error)) {
	missed := 0
	for range time.Tick(beat) {
		if f.fed.Swap(false) || f.resting.Load() {
			missed = 0
			continue
		}
		if context.Err() != nil {
			tell(errLost)
			return
		}
		if missed++; missed == patience {
			tell(errStalled)
		}
	}
}
