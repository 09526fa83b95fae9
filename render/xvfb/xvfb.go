// Package xvfb starts private virtual X displays for tests and benchmarks.
package xvfb

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// Server is a running Xvfb.
type Server struct {
	// Display is the value of DISPLAY that reaches the server.
	Display string
	process *exec.Cmd
}

// Start runs Xvfb on a free display number and waits until it takes clients.
// The error wraps [exec.ErrNotFound] if Xvfb is not installed.
func Start(width, height int) (*Server, error) {
	announced, announce, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer announced.Close()

	var complaints bytes.Buffer
	screen := fmt.Sprintf("%dx%dx24", width, height)
	process := exec.Command("Xvfb", "-displayfd", "3", "-screen", "0", screen, "-noreset", "-nolisten", "tcp")
	process.ExtraFiles, process.Stderr = []*os.File{announce}, &complaints
	err = startTied(process)
	announce.Close()
	if err != nil {
		return nil, fmt.Errorf("starting Xvfb (Debian's package xvfb): %w", err)
	}
	number, err := bufio.NewReader(announced).ReadString('\n')
	if err != nil {
		return nil, fmt.Errorf("no display from Xvfb (%w): %s", process.Wait(), bytes.TrimSpace(complaints.Bytes()))
	}
	return &Server{Display: ":" + strings.TrimSpace(number), process: process}, nil
}

// Stop ends the server and waits for it to go.
func (s *Server) Stop() {
	// A server can sleep through the signal. Each call fails only if it has gone already.
	defer time.AfterFunc(2*time.Second, func() { _ = s.process.Process.Kill() }).Stop()
	_ = s.process.Process.Signal(syscall.SIGTERM)
	_ = s.process.Wait()
}

// Ensure gives this process a display: the one it has, or else a private one,
// which stop ends.
func Ensure() (stop func(), err error) {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" || os.Getenv("DISPLAY") != "" {
		return func() {}, nil
	}
	server, err := Start(1920, 1080)
	if err != nil {
		return nil, err
	}
	return server.Stop, os.Setenv("DISPLAY", server.Display)
}

// Required reports whether a test that lacks a display or a tool must fail
// rather than skip, as it must in continuous integration.
func Required() bool { return os.Getenv("CI") == "true" }
