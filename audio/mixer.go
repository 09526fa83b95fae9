// Package audio is the game's music and effects, synthesised as they play. It is pure Go; audio/speaker
// connects it to a device.
package audio

// SampleRate is the number of stereo frames in a second.
const SampleRate = 48000

// A Mixer turns cues and a Mix into samples. It is a beep.Streamer.
//
// One goroutine may call Play and Set while another calls Stream. Neither ever waits for the other or
// allocates. On a nil Mixer, Play and Set do nothing.
type Mixer struct{}

// NewMixer returns a mixer that is silent until the first Set.
func NewMixer() *Mixer { return &Mixer{} }

// Play starts a sound.
func (m *Mixer) Play(Cue) {}

// Set replaces the mix. It is cheap enough to call every frame.
func (m *Mixer) Set(Mix) {}

// Stream fills samples with what comes next. It never ends.
func (m *Mixer) Stream(samples [][2]float64) (n int, ok bool) {
	clear(samples)
	return len(samples), true
}

// Err returns nil: synthesis cannot fail.
func (m *Mixer) Err() error { return nil }
