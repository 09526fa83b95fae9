// Package speaker plays a mixer through the system's default sound device, by way of Oto.
package speaker

import (
	"os"
	"runtime"
	"strconv"
	"time"
	_ "unsafe" // for go:linkname

	"github.com/ebitengine/oto/v3"

	"duskbloom/audio"
)

// News is something about the sound device that the player should be told.
type News int

// The news. What the driver says of a missing device would not help a player.
const (
	NoDevice News = iota
	Stalled
	Lost
	Found
)

func (n News) String() string { return [...]string{"no device", "stalled", "lost", "found"}[n] }

// Open starts playing in the background and returns at once. The channel need not be read. Call Open
// once. Nothing needs closing: the sound ends with the process.
func Open(mixer *audio.Mixer) <-chan News { return open(mixer) }

func open(mixer source) <-chan News {
	news := make(chan News, 2)
	go keepPlaying(mixer, func(n News) {
		select {
		case news <- n:
		default:
		}
	})
	return news
}

// keepPlaying plays through each device that there is, for as long as it lasts.
func keepPlaying(mixer source, tell func(News)) {
	hushDriver()
	silent, pause := false, beat
	for {
		if context := openDevice(tell); context != nil {
			if silent {
				tell(Found)
			}
			play(context, mixer, tell)
			tell(Lost)
			pause = beat
		} else if !silent {
			tell(NoDevice)
		}
		// Each try leaves a little of Oto behind, so they are few, and made only when there seems to be a device.
		time.Sleep(pause)
		for !deviceIsThere() {
			time.Sleep(beat)
		}
		silent, pause = true, 2*pause
	}
}

// otoIsOpen is Oto's own flag. It refuses a second context in a process, though its drivers for Windows and
// Linux share nothing between them, and it has no other way to start again once a device has gone.
//
//go:linkname otoIsOpen github.com/ebitengine/oto/v3.contextCreated
var otoIsOpen bool

// openDevice returns nil if there is none.
func openDevice(tell func(News)) *oto.Context {
	if runtime.GOOS == "windows" && !deviceIsThere() { // Oto would play to nothing for good, and report no error
		return nil
	}
	otoIsOpen = false
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: audio.SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE,
		BufferSize: deviceBuffer(runtime.GOOS), ApplicationName: "Duskbloom",
	})
	if err != nil {
		return nil
	}
	// A suspended output keeps the driver from ever being ready.
	slow := time.AfterFunc(patience*beat, func() { tell(Stalled) })
	<-ready
	if slow.Stop(); context.Err() != nil {
		return nil
	}
	return context
}

// play returns when the device has gone.
func play(context *oto.Context, mixer source, tell func(News)) {
	f := &feed{mixer: mixer}
	player := context.NewPlayer(f)
	f.start(context, player)
	player.Play()
	watch(f, context, tell)
	player.Pause()
}

// deviceBuffer is how much sound the device holds. Less drops out on a busy machine; more makes a click's sound
// come late.
func deviceBuffer(system string) time.Duration {
	// PulseAudio's own library obeys this variable, and Oto goes round that library.
	if ms, err := strconv.Atoi(os.Getenv("PULSE_LATENCY_MSEC")); err == nil && ms > 0 {
		return time.Duration(min(ms, 200)) * time.Millisecond
	}
	if system == "linux" {
		return 24 * time.Millisecond
	}
	// On a Mac, Oto splits it in four, and each part must cover the 512 frames that Core Audio takes at once.
	return 48 * time.Millisecond
}

// A device may take nothing for patience beats: a wireless one needs a few seconds to wake. Beats are counted, and
// not timed, so that a computer's sleep is just one of them.
const (
	beat     = time.Second
	patience = 5
)

// watch tells when the device stops taking sound. It returns if that is for good.
func watch(f *feed, context *oto.Context, tell func(News)) {
	missed := 0
	for range time.Tick(beat) {
		if f.fed.Swap(false) || f.resting.Load() {
			missed = 0
			continue
		}
		if context.Err() != nil {
			return
		}
		if missed++; missed == patience {
			tell(Stalled)
		}
	}
}
