//go:build linux

package rig

import (
	_ "embed"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
)

//go:embed mock/pad.c
var mockPadSource string

var buildMockPad = sync.OnceValues(func() (string, error) {
	return compile("mockpad.so", func(out string) *exec.Cmd {
		cmd := exec.Command("gcc", "-shared", "-fPIC", "-o", out, "-x", "c", "-", "-ldl")
		cmd.Stdin = strings.NewReader(mockPadSource)
		return cmd
	})
})

// Event types and codes of linux/input-event-codes.h.
const (
	evKey, evAbs = 1, 3
	fullTilt     = 32767
)

// Control is a button, or one direction of an axis.
type Control struct {
	kind, code uint16
	full       int32
}

// The pad's controls.
var (
	PadA          = Control{evKey, 0x130, 1}
	PadB          = Control{evKey, 0x131, 1}
	PadLeftBumper = Control{evKey, 0x136, 1}
	PadStart      = Control{evKey, 0x13b, 1}
	PadUp         = Control{evAbs, 0x11, -1}
	PadDown       = Control{evAbs, 0x11, 1}
	StickLeft     = Control{evAbs, 0, -fullTilt}
	StickRight    = Control{evAbs, 0, fullTilt}
	AimRight      = Control{evAbs, 3, fullTilt}
	AimDown       = Control{evAbs, 4, fullTilt}
	RightTrigger  = Control{evAbs, 5, fullTilt}
)

// Pad is a mock gamepad, which the game finds through the real GLFW.
type Pad struct {
	t      testing.TB
	device string
	fifo   *os.File
}

// AddPad gives later launches a gamepad, not yet plugged in.
func (d *Desktop) AddPad() *Pad {
	d.t.Helper()
	need(d.t, "gcc")
	library, err := buildMockPad()
	must(d.t, err)
	folder := d.t.TempDir()
	d.Env = append(d.Env, "LD_PRELOAD="+library, "MOCK_PAD_DIR="+folder)
	pad := &Pad{t: d.t, device: filepath.Join(folder, "event0")}
	d.t.Cleanup(func() { pad.fifo.Close() })
	return pad
}

// Plug plugs the pad in.
func (p *Pad) Plug() {
	p.t.Helper()
	// The FIFO needs its writer before the game sees it, or it reads as unplugged.
	hidden := filepath.Join(p.t.TempDir(), "fifo")
	must(p.t, syscall.Mkfifo(hidden, 0o600))
	var err error
	p.fifo, err = os.OpenFile(hidden, os.O_RDWR, 0)
	must(p.t, err)
	for range 6 { // each question about a new pad polls it, and would swallow a first press
		p.Set(PadA, 0)
	}
	must(p.t, os.Link(hidden, p.device))
}

// Unplug pulls the pad out, whatever is held.
func (p *Pad) Unplug() {
	p.t.Helper()
	must(p.t, os.Remove(p.device))
	must(p.t, p.fifo.Close())
}

// Set moves a control part of its way: 0 is at rest and 1 is fully pressed.
func (p *Pad) Set(control Control, amount float64) {
	p.t.Helper()
	type event struct {
		_          syscall.Timeval
		Kind, Code uint16
		Value      int32
	}
	change := event{Kind: control.kind, Code: control.code, Value: int32(amount * float64(control.full))}
	endOfReport := event{}
	must(p.t, binary.Write(p.fifo, binary.NativeEndian, []event{change, endOfReport}))
}

// Hold presses a control, and returns the function that releases it.
func (p *Pad) Hold(control Control) (release func()) {
	p.t.Helper()
	p.Set(control, 1)
	return func() { p.Set(control, 0) }
}

// Tap presses a control for one frame.
func (p *Pad) Tap(control Control) {
	p.t.Helper()
	p.Hold(control)()
}
