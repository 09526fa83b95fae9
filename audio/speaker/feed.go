package speaker

import (
	"encoding/binary"
	"math"
	"sync/atomic"
	"time"

	"github.com/faiface/beep"

	"duskbloom/audio"
)

const frameBytes = 8

// Sizes of the queue, in frames.
const (
	margin        = 256 // beyond the device's largest gulp
	shortestQueue = 2 * margin
	longestQueue  = 8192 + margin // PipeWire's largest quantum
	stretch       = 20 * audio.SampleRate
)

// A source is what the speaker needs of a mixer.
type source interface {
	beep.Streamer
	Resting() bool
	Rest()
}

// A device takes sound from the queue.
type device interface {
	Suspend() error
	Resume() error
}

// A queue holds sound that is ready for the device.
type queue interface {
	BufferedSize() int
	SetBufferSize(bytes int)
}

// A feed keeps Oto's queue filled from a mixer. The device takes from the queue in gulps, of a size that the
// system chooses and may change, and gets silence for whatever is not there. But all that waits in the queue is
// heard late. So the queue doubles when it runs dry, and after a stretch of plenty shrinks to the largest gulp.
type feed struct {
	mixer  source
	device device
	queue  queue

	fed, resting atomic.Bool // for the watch

	samples [longestQueue][2]float64
	length  int // of the full queue
	left    int // in the queue after the last Read
	largest int // gulp of this stretch
	played  int // of this stretch
}

func (f *feed) start(d device, q queue) {
	f.device, f.queue = d, q
	f.resize(shortestQueue)
}

// Read is called whenever the queue is short of full.
func (f *feed) Read(p []byte) (int, error) {
	if f.mixer.Resting() {
		f.rest()
	}
	f.fed.Store(true)
	waiting := f.queue.BufferedSize() / frameBytes
	f.fit(waiting)

	samples := f.samples[:max(0, min(len(p)/frameBytes, f.length-waiting))]
	f.mixer.Stream(samples)
	for i, frame := range samples {
		binary.LittleEndian.PutUint32(p[i*frameBytes:], math.Float32bits(float32(frame[0])))
		binary.LittleEndian.PutUint32(p[i*frameBytes+4:], math.Float32bits(float32(frame[1])))
	}
	f.left = waiting + len(samples)
	return len(samples) * frameBytes, nil
}

func (f *feed) fit(waiting int) {
	gulp := f.left - waiting
	f.largest, f.played = max(f.largest, gulp), f.played+gulp
	switch {
	case waiting == 0 && f.left >= f.length:
		f.resize(2 * f.length)
	case f.played > stretch:
		f.resize(f.largest + margin)
	}
}

func (f *feed) resize(frames int) {
	f.length, f.largest, f.played = min(max(frames, shortestQueue), longestQueue), 0, 0
	f.queue.SetBufferSize(f.length * frameBytes)
}

// rest stops the device while there is nothing to hear. A failure to stop or start it is for the watch to find.
func (f *feed) rest() {
	f.resting.Store(true)
	_ = f.device.Suspend()
	f.mixer.Rest()
	f.resting.Store(false)
	_ = f.device.Resume()
	// The device refills in one great gulp. That had better be of silence than leave a hole in the first sound.
	time.Sleep(3 * time.Millisecond)
	f.left = 0
}
