package soundtest

import (
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

const patience = 20 * time.Second

// A Sink is a private PulseAudio server with one output that goes nowhere, and a recording of that output.
type Sink struct {
	t       testing.TB
	dir     string
	server  *exec.Cmd
	capture string
}

// StartSink starts a server and its recording; both end with the test. Without PulseAudio the test is skipped,
// or in CI fails.
func StartSink(t testing.TB) *Sink {
	t.Helper()
	for _, tool := range []string{"pulseaudio", "parec", "pactl"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "true" {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(err)
		}
	}
	dir, err := os.MkdirTemp("", "sink") //nolint:usetesting // the test's own folder can be too long a path for a socket
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	s := &Sink{t: t, dir: dir, capture: filepath.Join(dir, "capture")}
	alsa := fmt.Appendf(nil, "pcm.!default { type pulse server %q }\n", "unix:"+s.socket())
	if err := os.WriteFile(filepath.Join(dir, "alsa.conf"), alsa, 0o600); err != nil {
		t.Fatal(err)
	}
	s.Plug()
	return s
}

// Plug starts the server again after [Sink.Unplug], and the recording again from nothing.
func (s *Sink) Plug() {
	s.t.Helper()
	for _, left := range []string{s.socket(), s.capture} {
		_ = os.Remove(left) // at first there is none
	}
	format := fmt.Sprintf("format=s16le rate=%d channels=2", Rate)
	// Without rewinds the server never takes back what the recording has already been given.
	s.server = s.start("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm", "--use-pid-file=no",
		"-L", "module-null-sink sink_name=void norewinds=1 "+format,
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+s.socket())
	s.await("the sound server", func() bool { _, err := os.Stat(s.socket()); return err == nil })
	s.start("parec", "--device=void.monitor", "--raw", "--format=s16le", fmt.Sprint("--rate=", Rate), "--channels=2",
		"--latency-msec=20", s.capture)
	s.await("the recording", func() bool { return s.Now() > 0 })
}

func (s *Sink) socket() string { return filepath.Join(s.dir, "socket") }

// Env is what to add to a program's environment so that its default device is the sink.
// It asks for a long buffer, which rides out the stalls of a machine that is busy with other tests.
func (s *Sink) Env() []string {
	return []string{
		"PULSE_SERVER=unix:" + s.socket(), "ALSA_CONFIG_PATH=" + filepath.Join(s.dir, "alsa.conf"), "PULSE_LATENCY_MSEC=80",
	}
}

// Control has pactl change the server, as a desktop does. The recorded output is named void.
func (s *Sink) Control(args ...string) {
	s.t.Helper()
	if err := s.start("pactl", args...).Wait(); err != nil {
		s.t.Fatalf("pactl %v: %v", args, err)
	}
}

// start runs a tool with no way to the user's own settings, bus or sound server.
func (s *Sink) start(name string, args ...string) *exec.Cmd {
	s.t.Helper()
	cmd := exec.Command(name, args...)
	cmd.Env = append(s.Env(), "HOME="+s.dir, "XDG_RUNTIME_DIR="+s.dir,
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:")
	if err := cmd.Start(); err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { stop(cmd) })
	return cmd
}

func stop(cmd *exec.Cmd) {
	// Both fail only if the process has ended already.
	_ = cmd.Process.Kill()
	_ = cmd.Wait()
}

func (s *Sink) await(what string, ready func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); !ready(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// Unplug ends the server, which leaves a program no device at all.
func (s *Sink) Unplug() { stop(s.server) }

// Now is how many seconds have been recorded.
func (s *Sink) Now() float64 {
	info, err := os.Stat(s.capture)
	if err != nil {
		return 0
	}
	return float64(info.Size()/4) / Rate
}

// Heard returns the recording between two times, waiting for it if need be.
func (s *Sink) Heard(from, to float64) Clip {
	s.t.Helper()
	time.Sleep(time.Duration((to - s.Now()) * float64(time.Second)))
	s.await("more of the recording", func() bool { return s.Now() >= to })
	raw, err := os.ReadFile(s.capture)
	if err != nil {
		s.t.Fatal(err)
	}
	raw = raw[4*frames(max(from, 0)) : 4*frames(to)]
	clip := make(Clip, len(raw)/4)
	for i := range clip {
		for side := range clip[i] {
			clip[i][side] = float64(int16(binary.LittleEndian.Uint16(raw[4*i+2*side:]))) / (1 << 15)
		}
	}
	return clip
}
