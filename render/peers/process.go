//go:build linux

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"duskbloom/render/xvfb"
)

// process is a program under measurement that has drawn its first frame.
type process struct {
	cmd        *exec.Cmd
	display    *xvfb.Server // nil on the user's own display
	orders     io.Writer
	answers    *bufio.Scanner
	complaints bytes.Buffer
	startUp    time.Duration
}

// launch starts a program and waits for its first line. With no display to use,
// each gets its own, so that no window covers another.
func launch(command []string, environment ...string) (p *process, err error) {
	p = &process{cmd: exec.Command(command[0], command[1:]...)}
	p.cmd.Env, p.cmd.Stderr = append(os.Environ(), environment...), &p.complaints
	if os.Getenv("DISPLAY") == "" {
		if p.display, err = xvfb.Start(fullHD.X, fullHD.Y); err != nil {
			return nil, err
		}
		p.cmd.Env = append(p.cmd.Env, "DISPLAY="+p.display.Display)
	}
	if err := p.start(); err != nil {
		p.stop()
		return nil, fmt.Errorf("%s: %w: %s", command[0], err, &p.complaints)
	}
	return p, nil
}

func (p *process) start() (err error) {
	if p.orders, err = p.cmd.StdinPipe(); err != nil {
		return err
	}
	out, err := p.cmd.StdoutPipe()
	if err != nil {
		return err
	}
	p.answers = bufio.NewScanner(out)
	began := time.Now()
	if err := p.cmd.Start(); err != nil {
		return err
	}
	if !p.answers.Scan() {
		return io.ErrUnexpectedEOF
	}
	p.startUp = time.Since(began)
	return nil
}

func (p *process) stop() {
	if p.cmd.Process != nil {
		// Either call fails only if the program has gone already.
		_ = p.cmd.Process.Kill()
		_ = p.cmd.Wait()
	}
	if p.display != nil {
		p.display.Stop()
	}
}

// order returns the engine's answer, and the processor time that all its threads spent.
func (p *process) order(format string, args ...any) (answer float64, cpu time.Duration, err error) {
	before := p.rest()
	fmt.Fprintf(p.orders, format+"\n", args...)
	if !p.answers.Scan() {
		_ = p.cmd.Wait() // for the last of its complaints
		return 0, 0, fmt.Errorf("%s stopped: %s", p.cmd.Path, &p.complaints)
	}
	answer, err = strconv.ParseFloat(strings.TrimPrefix(p.answers.Text(), "ok "), 64)
	return answer, p.rest() - before, err
}

// rest waits for work still in the program's pipeline, and returns its processor time so far.
func (p *process) rest() time.Duration {
	const pause = 5 * time.Millisecond
	clock := int32(^p.cmd.Process.Pid)<<3 | 2 // as clock_getcpuclockid makes it
	for last := -pause; ; time.Sleep(pause) {
		var spent unix.Timespec
		if unix.ClockGettime(clock, &spent) != nil {
			return last
		}
		now := time.Duration(spent.Nano())
		if now-last < pause/20 {
			return now
		}
		last = now
	}
}

// peakMemory returns the most that the program has had resident, in megabytes.
func (p *process) peakMemory() (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	if err != nil {
		return 0, err
	}
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	if _, err := fmt.Sscan(line, &kibibytes); err != nil {
		return 0, fmt.Errorf("%s has ended: %w", p.cmd.Path, err)
	}
	return kibibytes * 1024 / 1e6, nil
}
