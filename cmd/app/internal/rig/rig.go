//go:build linux

// Package rig runs the real game for the end-to-end tests: on a private X server with a window manager,
// driven by real input, watched through its trace and its pixels. It can add a mock gamepad.
// Everything waits on a condition, never for a set time, so a busy machine only makes it slower.
package rig

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"syscall"
	"testing"
	"time"

	"duskbloom/render/xvfb"
)

// Patience is how long anything may take before the test gives up.
const Patience = 90 * time.Second

var built string // the folder for what the tests compile

// Main runs a package's tests, and removes what they compiled.
func Main(m *testing.M) {
	// These tests mostly wait for the game's clock, so more of them fit than there are cores.
	_ = flag.Set("test.parallel", fmt.Sprint(2*runtime.NumCPU())) // the testing package defines it
	var err error
	if built, err = os.MkdirTemp("", "duskbloom-e2e-"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(built)
	m.Run()
}

var buildGame = sync.OnceValues(func() (string, error) {
	if installed := os.Getenv("DUSKBLOOM_BINARY"); installed != "" {
		return installed, nil
	}
	return compile("duskbloom", func(out string) *exec.Cmd {
		return exec.Command("go", "build", fmt.Sprint("-race=", race), "-o", out, "duskbloom/cmd/app")
	})
})

// Binary returns the game under test: the one that DUSKBLOOM_BINARY names, or else a fresh build.
func Binary(t testing.TB) string {
	t.Helper()
	path, err := buildGame()
	must(t, err)
	return path
}

func compile(name string, command func(out string) *exec.Cmd) (string, error) {
	path := filepath.Join(built, name)
	if output, err := command(path).CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", name, err, output)
	}
	return path, nil
}

// need skips the test when a program is missing. In CI that is a failure.
func need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && xvfb.Required() {
			t.Fatal(err)
		} else if err != nil {
			t.Skipf("%s is missing; `make test` installs it", program)
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Until polls a condition until it holds.
func Until(t testing.TB, what string, holds func() bool) {
	t.Helper()
	deadline := time.Now().Add(Patience)
	for !holds() {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// process is a child that ends with the test.
type process struct {
	*exec.Cmd
	stderr sharedBuffer
	done   chan struct{}
}

func start(t testing.TB, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{Cmd: cmd, done: make(chan struct{})}
	cmd.Stderr = &p.stderr
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	must(t, cmd.Start())
	go func() {
		_ = cmd.Wait() // ProcessState keeps the outcome
		close(p.done)
	}()
	t.Cleanup(p.kill)
	return p
}

func (p *process) kill() {
	_ = p.Process.Kill() // it may have ended already
	<-p.done
}

func (p *process) ended() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

type sharedBuffer struct {
	mutex  sync.Mutex
	buffer bytes.Buffer
}

func (b *sharedBuffer) Write(data []byte) (int, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.buffer.Write(data)
}

func (b *sharedBuffer) String() string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.buffer.String()
}
