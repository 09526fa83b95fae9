package speaker

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"duskbloom/audio"
	"duskbloom/audio/soundtest"
)

const asPlayer = "DUSKBLOOM_TEST_PLAYER"

// The speaker never closes, so each test runs this binary again as a player.
func TestMain(m *testing.M) {
	if os.Getenv(asPlayer) == "" {
		os.Exit(m.Run())
	}
	mixer := &countingMixer{Mixer: menuMixer()}
	trouble := open(mixer)
	for questions := bufio.NewScanner(os.Stdin); questions.Scan(); {
		switch questions.Text() {
		case "pulled":
			fmt.Println(mixer.pulled.Load())
		case "trouble":
			fmt.Println(<-trouble)
		case "troubles":
			fmt.Println(len(trouble))
		case "sleep":
			mixer.Set(audio.Mix{Piece: audio.MenuMusic, Asleep: true, Master: 100, Music: 100, Effects: 100})
			fmt.Println()
		case "press":
			mixer.Play(audio.Cue{Sound: audio.Press})
			fmt.Println()
		}
	}
}

type countingMixer struct {
	*audio.Mixer
	pulled atomic.Int64
}

func (m *countingMixer) Stream(samples [][2]float64) (int, bool) {
	m.pulled.Add(int64(len(samples)))
	return m.Mixer.Stream(samples)
}

type player struct {
	t      *testing.T
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	stdout *bufio.Reader
	stderr bytes.Buffer
}

func startPlayer(t *testing.T, env ...string) *player {
	p := &player{t: t, cmd: exec.CommandContext(t.Context(), os.Args[0])}
	p.cmd.Env = append([]string{asPlayer + "=1", "PULSE_SERVER=", "HOME=" + t.TempDir(), "GOCOVERDIR=" + t.TempDir()}, env...)
	p.cmd.Stderr = &p.stderr
	var err error
	if p.stdin, err = p.cmd.StdinPipe(); err != nil {
		t.Fatal(err)
	}
	stdout, err := p.cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	p.stdout = bufio.NewReader(stdout)
	if err := p.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	hung := time.AfterFunc(time.Minute, func() { _ = p.cmd.Process.Kill() })
	t.Cleanup(func() { hung.Stop() })
	return p
}

func (p *player) ask(question string) string {
	p.t.Helper()
	fmt.Fprintln(p.stdin, question)
	answer, err := p.stdout.ReadString('\n')
	if err != nil {
		p.t.Fatalf("no answer to %q: %v; %v\n%s", question, err, p.cmd.Wait(), &p.stderr)
	}
	return strings.TrimSpace(answer)
}

func (p *player) awaitPlaying() {
	p.t.Helper()
	for p.ask("pulled") == "0" {
		time.Sleep(20 * time.Millisecond)
	}
}

func (p *player) pulling() bool {
	p.t.Helper()
	before := p.ask("pulled")
	time.Sleep(300 * time.Millisecond)
	return p.ask("pulled") != before
}

// quit checks that the player leaves cleanly and has printed nothing of the driver's.
func (p *player) quit() {
	p.t.Helper()
	p.stdin.Close()
	if err := p.cmd.Wait(); err != nil || p.stderr.Len() > 0 {
		p.t.Errorf("the player ended with %v and printed %q", err, &p.stderr)
	}
}

// awaitSound waits for the recording to hold something new.
func awaitSound(t *testing.T, sink *soundtest.Sink) {
	t.Helper()
	from := sink.Now() + .5 // what is on its way does not count
	for at := from; sink.Heard(at, at+.25).Silent(); at += .25 {
		if at > from+30 {
			t.Fatal("nothing is playing")
		}
	}
}

func TestTheDevicePlaysWhatTheMixerMakes(t *testing.T) {
	t.Parallel()
	for name, env := range map[string][]string{"PulseAudio": nil, "ALSA": {"PULSE_SERVER="}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			sink := soundtest.StartSink(t)
			p := startPlayer(t, append(sink.Env(), env...)...)
			p.awaitPlaying()
			heard := sink.Heard(0, sink.Now()+patience+2)
			if got := p.ask("troubles"); got != "0" {
				t.Errorf("a working device was reported: %s", p.ask("trouble"))
			}
			p.quit()

			// A machine busy with other tests may drop out now and then, so most snatches must be whole, not all.
			made := soundtest.Render(menuMixer(), 3)
			var whole int
			for at := .5; at < 3; at += .25 {
				if _, likeness := heard.Find(made.Between(at, at+.05)); likeness > .9999 {
					whole++
				}
			}
			if whole < 5 {
				t.Errorf("%d of 10 snatches reached the device whole", whole)
			}
		})
	}
}

func TestTheSoundFollowsTheDefaultDeviceAndOutlivesIt(t *testing.T) {
	t.Parallel()
	sink := soundtest.StartSink(t)
	p := startPlayer(t, sink.Env()...)
	awaitSound(t, sink)
	sink.Control("set-default-source", "void.monitor") // or the recording would follow as well
	sink.Control("load-module", "module-null-sink", "sink_name=headphones")
	sink.Control("set-default-sink", "headphones")
	for !sink.Heard(sink.Now(), sink.Now()+.5).Silent() {
		p.ask("pulled") // if the sound never moves, the player is killed and the question fails
	}
	sink.Control("unload-module", "2") // the headphones: modules are numbered from 0 as they load
	awaitSound(t, sink)
	p.quit()
}

func TestTheSoundReturnsAfterASuspendWhichIsReportedIfItLasts(t *testing.T) {
	t.Parallel()
	sink := soundtest.StartSink(t)
	p := startPlayer(t, sink.Env()...)
	awaitSound(t, sink)
	sink.Control("suspend-sink", "void", "1")
	if got := p.ask("trouble"); got != Stalled.String() {
		t.Errorf("the error is %q", got)
	}
	sink.Control("suspend-sink", "void", "0")
	awaitSound(t, sink)
	p.quit()
}

func TestNoDeviceIsOneErrorAndNothingFromTheDriver(t *testing.T) {
	for name, config := range map[string]string{
		"nothing set up": "",
		"server is down": "pcm.!default { type pulse server \"unix:" + filepath.Join(t.TempDir(), "gone") + "\" }",
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "alsa.conf")
			if err := os.WriteFile(path, []byte(config), 0o600); err != nil {
				t.Fatal(err)
			}
			p := startPlayer(t, "ALSA_CONFIG_PATH="+path)
			if got := p.ask("trouble"); got != NoDevice.String() {
				t.Errorf("the error is %q", got)
			}
			p.quit()
		})
	}
}

func TestALostDeviceIsReportedAndTheSoundReturnsWithIt(t *testing.T) {
	t.Parallel()
	sink := soundtest.StartSink(t)
	p := startPlayer(t, sink.Env()...)
	awaitSound(t, sink)
	sink.Unplug()
	if got := p.ask("trouble"); got != Lost.String() {
		t.Errorf("the error is %q", got)
	}
	if p.pulling() {
		t.Error("the speaker still asks for sound")
	}
	sink.Plug()
	if got := p.ask("trouble"); got != Found.String() {
		t.Errorf("the news is %q", got)
	}
	awaitSound(t, sink)
	p.quit()
}

func TestADeviceThatComesAfterTheStartIsUsed(t *testing.T) {
	t.Parallel()
	sink := soundtest.StartSink(t)
	sink.Unplug()
	p := startPlayer(t, sink.Env()...)
	if got := p.ask("trouble"); got != NoDevice.String() {
		t.Errorf("the news is %q", got)
	}
	sink.Plug()
	awaitSound(t, sink)
	p.quit()
}

func TestTheSpeakerRestsInSilenceAndWakesForACue(t *testing.T) {
	t.Parallel()
	sink := soundtest.StartSink(t)
	p := startPlayer(t, sink.Env()...)
	p.awaitPlaying()
	p.ask("sleep")
	for p.pulling() { // if it never stops, the player is killed and the question fails
		t.Log("still fading")
	}
	asked := sink.Now()
	p.ask("press")
	if peak := sink.Heard(asked, sink.Now()+1).Peak(); peak < -30 {
		t.Errorf("the cue peaked at %.0f dBFS", peak)
	}
	p.quit()
}
