//go:build linux

package rig

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"duskbloom/audio"
)

// Speaker is a sound device that records what it is given: a private PulseAudio server with a null sink.
type Speaker struct {
	t        testing.TB
	server   *process
	recorded sharedBuffer
}

// AddSpeaker gives later launches a sound device.
func (d *Desktop) AddSpeaker() *Speaker {
	d.t.Helper()
	need(d.t, "pulseaudio", "parec")
	// A socket's path must be short, which a test's own folder is not.
	folder, err := os.MkdirTemp(built, "pulse")
	must(d.t, err)
	socket := filepath.Join(folder, "socket")
	d.Env = append(d.Env, "PULSE_SERVER=unix:"+socket, "PULSE_RUNTIME_PATH="+folder,
		"ALSA_CONFIG_PATH="+d.Write("sound.conf", "pcm.!default { type pulse }\n"))

	s := &Speaker{t: d.t}
	s.server = start(d.t, d.Command("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm",
		"--use-pid-file=no", "--realtime=no", "--high-priority=no",
		"-L", fmt.Sprintf("module-null-sink sink_name=speaker format=s16le channels=2 rate=%d norewinds=1", audio.SampleRate),
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket))
	Until(d.t, "the sound server", func() bool { return exists(socket) })

	recorder := d.Command("parec", "--device=speaker.monitor", "--format=s16le", "--channels=2",
		fmt.Sprint("--rate=", audio.SampleRate), "--latency-msec=50")
	recorder.Stdout = &s.recorded
	start(d.t, recorder)
	Until(d.t, "the recording to start", func() bool { return s.Mark() > 0 })
	return s
}

const bytesPerFrame = 4

// Mark returns the present place in the recording.
func (s *Speaker) Mark() int { return s.recorded.Len() / bytesPerFrame }

// Listen returns some seconds of the recording from a mark on, waiting for them if need be.
// Samples are left and right, from -1 to 1.
func (s *Speaker) Listen(mark int, seconds float64) [][2]float64 {
	s.t.Helper()
	samples := make([][2]float64, int(seconds*audio.SampleRate))
	Until(s.t, "the recording to grow", func() bool { return s.Mark() >= mark+len(samples) })
	data := s.recorded.String()[mark*bytesPerFrame:]
	for i := range 2 * len(samples) {
		samples[i/2][i%2] = float64(int16(data[2*i])|int16(data[2*i+1])<<8) / (1 << 15)
	}
	return samples
}

// Unplug takes the device away.
func (s *Speaker) Unplug() { s.server.kill() }
