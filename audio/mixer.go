// Package audio is the game's music and effects, synthesised as they play. It is pure Go; audio/speaker
// connects it to a device.
package audio

import (
	"sync/atomic"

	"duskbloom/audio/internal/synth"
)

// SampleRate is the number of stereo frames in a second.
const SampleRate = synth.Rate

// volumeSeconds is how long a volume takes to slide from nothing to full.
const volumeSeconds = .06

// A Mixer turns cues and a Mix into samples. It is a beep.Streamer.
//
// One goroutine may call Play and Set while another calls Stream. Play and Set never wait or allocate, and on a
// nil Mixer they do nothing.
type Mixer struct {
	cues  queue
	mix   atomic.Uint64
	piece atomic.Pointer[piece] // stored after mix and loaded before it, so that a new piece never meets an old day
	bell  chan struct{}         // ends a Rest

	// The rest belongs to the goroutine that calls Stream.
	music   *music
	effects *effects
	limiter synth.Limiter
	master  synth.Fader
	block   synth.Stereo
	unread  int // frames at the end of block
	playing Mix // the mix that Stream last saw
	idle    int // frames since there was anything to hear
}

// NewMixer returns a mixer that is silent until the first Set.
func NewMixer() *Mixer { return &Mixer{bell: make(chan struct{}, 1), idle: SampleRate} }

// Play starts a sound. Repeats that come too fast to tell apart are spaced out or dropped.
func (m *Mixer) Play(c Cue) {
	if m != nil && c.Sound != Silent {
		m.cues.push(c)
		m.ring()
	}
}

// Set replaces the mix. It is cheap enough to call every frame.
func (m *Mixer) Set(mix Mix) {
	if m == nil {
		return
	}
	word := mix.pack()
	if changed := m.mix.Swap(word) != word; m.piece.Swap(mix.Piece.piece) != mix.Piece.piece || changed {
		m.ring()
	}
}

func (m *Mixer) wanted() Mix { return unpack(Piece{m.piece.Load()}, m.mix.Load()) }

func (m *Mixer) ring() {
	select {
	case m.bell <- struct{}{}:
	default:
	}
}

// Rest blocks for as long as Stream would give only silence. The goroutine that calls Stream may call it between
// buffers, since feeding a device costs more than making the sound does.
func (m *Mixer) Rest() {
	for m.Resting() {
		<-m.bell
	}
}

// Resting reports whether Rest would block. It too belongs to the goroutine that calls Stream.
func (m *Mixer) Resting() bool {
	const drained = SampleRate / 4 // more than a device holds, so that what it is left with is silence
	return m.idle > drained && m.cues.empty() && m.wanted() == m.playing
}

// Stream fills samples with what comes next. It never ends. The first call reads the score, which keeps that work
// out of the game's start-up; no later call allocates.
func (m *Mixer) Stream(samples [][2]float64) (n int, ok bool) {
	if m.music == nil {
		m.music, m.effects = newMusic(), newEffects()
	}
	mix := m.wanted()
	m.playing = mix
	master := gainOf(mix.Master)
	if m.idle > synth.BlockFrames { // by now the limiter holds silence too
		m.master.Jump(master) // sliding up would blunt the first sound
	}
	m.music.follow(mix)
	m.effects.follow(mix)
	for cue, ok := m.cues.pop(); ok; cue, ok = m.cues.pop() {
		m.effects.start(cue)
	}
	for i := range samples {
		if m.unread == 0 {
			m.render(master)
		}
		at := synth.BlockFrames - m.unread
		samples[i] = [2]float64{float64(m.block.L[at]), float64(m.block.R[at])}
		m.unread--
	}
	return len(samples), true
}

// Err returns nil: synthesis cannot fail.
func (m *Mixer) Err() error { return nil }

// render limits before the master volume, so that the mix is the same at any volume.
func (m *Mixer) render(master float32) {
	var effects synth.Stereo
	m.effects.render(&effects)
	m.music.render(&m.block, m.effects.ducking())
	m.block.Add(&effects)
	m.limiter.Apply(&m.block)
	m.master.Apply(&m.block, master, volumeSeconds)
	m.unread = synth.BlockFrames
	if m.idle = min(m.idle+synth.BlockFrames, SampleRate); !m.music.volume.Shut() || !m.effects.bus.Silent() {
		m.idle = 0
	}
}
