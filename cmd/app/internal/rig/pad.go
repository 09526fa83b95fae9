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

// Key returns the button with a code.
func Key(code uint16) Control { return Control{evKey, code, 1} }

// Tilt returns an axis's way from the middle to its high end, or with a sign of -1 to its low end.
func Tilt(code uint16, sign int32) Control { return Control{evAbs, code, sign * fullTilt} }

// PadModel is what the kernel says of a gamepad.
type PadModel struct {
	ID   [4]uint16 // bus, vendor, product and firmware
	Name string
	Keys []uint16
	Axes map[uint16]float64 // where each rests, from -1 to 1
}

// Xbox360 returns the model that a mock pad is at first.
func Xbox360() PadModel {
	return PadModel{
		ID: [4]uint16{3, 0x045e, 0x028e, 0x0114}, Name: "Microsoft X-Box 360 pad",
		Keys: []uint16{0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e},
		Axes: map[uint16]float64{0: 0, 1: 0, 2: -1, 3: 0, 4: 0, 5: -1, 0x10: 0, 0x11: 0},
	}
}

// encode returns the model as mock/pad.c reads it.
func (m PadModel) encode() ([]byte, error) {
	var c struct {
		ID    [4]uint16
		Name  [64]byte
		Keys  [0x300 / 8]byte
		Axes  [0x40 / 8]byte
		State [0x40]struct{ Value, Min, Max, _, _, _ int32 }
	}
	c.ID = m.ID
	copy(c.Name[:len(c.Name)-1], m.Name)
	for _, code := range m.Keys {
		c.Keys[code/8] |= 1 << (code % 8)
	}
	for code, rest := range m.Axes {
		c.Axes[code/8] |= 1 << (code % 8)
		c.State[code].Value, c.State[code].Min, c.State[code].Max = int32(rest*fullTilt), -fullTilt, fullTilt
	}
	return binary.Append(nil, binary.NativeEndian, c)
}

// Pad is a mock gamepad, which the game finds through the real GLFW.
type Pad struct {
	Model PadModel // as of the next time that it is plugged in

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
	return padIn(d.t, folder)
}

// OwnPad returns the pad that this very process sees, if it was started on a desktop that has one, or else nil.
func OwnPad(t testing.TB) *Pad {
	if folder := os.Getenv("MOCK_PAD_DIR"); folder != "" {
		return padIn(t, folder)
	}
	return nil
}

func padIn(t testing.TB, folder string) *Pad {
	pad := &Pad{Model: Xbox360(), t: t, device: filepath.Join(folder, "event0")}
	t.Cleanup(func() { pad.fifo.Close() })
	return pad
}

// Plug plugs the pad in.
func (p *Pad) Plug() {
	p.t.Helper()
	model, err := p.Model.encode()
	must(p.t, err)
	must(p.t, os.WriteFile(filepath.Join(filepath.Dir(p.device), "model"), model, 0o600))
	// The FIFO needs its writer before the game sees it, or it reads as unplugged.
	hidden := filepath.Join(filepath.Dir(p.device), "fifo")
	must(p.t, syscall.Mkfifo(hidden, 0o600))
	p.fifo, err = os.OpenFile(hidden, os.O_RDWR, 0)
	must(p.t, err)
	for range 8 { // each question about a new pad polls it, and would swallow a first press
		p.Set(Key(p.Model.Keys[len(p.Model.Keys)-1]), 0)
	}
	must(p.t, os.Link(hidden, p.device))
	must(p.t, os.Remove(hidden))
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
