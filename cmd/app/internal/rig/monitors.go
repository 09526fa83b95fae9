//go:build linux

package rig

import (
	"bufio"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Monitors is where the two monitors of NewTwoMonitors are, by their names for xrandr.
var Monitors = map[string]image.Rectangle{"DUMMY0": image.Rect(0, 0, 1024, 768), "DUMMY1": image.Rect(1024, 0, 1824, 600)}

// dummyConfig keeps Xorg away from the machine's own screens, keyboards and mice.
const dummyConfig = `
Section "ServerFlags"
	Option "AutoAddDevices" "off"
	Option "AutoAddGPU" "off"
EndSection
Section "Device"
	Identifier "card"
	Driver "dummy"
	VideoRam 32768
EndSection
Section "Screen"
	Identifier "screen"
	Device "card"
	DefaultDepth 24
EndSection
`

// NewTwoMonitors is NewDesktop on Xorg, which unlike Xvfb can have monitors come and go.
func NewTwoMonitors(t testing.TB) *Desktop {
	t.Helper()
	// Where Xorg on PATH is a wrapper, it lets only someone at the console start the real one.
	xorg := "Xorg"
	for _, unwrapped := range []string{"/usr/lib/xorg/Xorg", "/usr/libexec/Xorg", "/usr/lib/Xorg"} {
		if exists(unwrapped) {
			xorg = unwrapped
		}
	}
	need(t, xorg, "xrandr")
	d := newHome(t)
	announced, announce, err := os.Pipe()
	must(t, err)
	defer announced.Close()
	cmd := exec.Command(xorg, "-displayfd", "3", "-config", d.Write("xorg.conf", dummyConfig), "-configdir", d.Home,
		"-logfile", filepath.Join(d.Home, "xorg.log"), "-noreset", "-nolisten", "tcp")
	cmd.ExtraFiles = []*os.File{announce}
	server := start(t, cmd)
	announce.Close()
	d.stopServer = server.terminate
	t.Cleanup(d.stopServer)
	number, err := bufio.NewReader(announced).ReadString('\n')
	if err != nil {
		t.Fatalf("no display from Xorg: %s", server.stderr.String())
	}

	d.connect(":" + strings.TrimSpace(number))
	var layout []any
	for name, area := range Monitors {
		size := fmt.Sprintf("%dx%d", area.Dx(), area.Dy())
		d.Run("xrandr", "--addmode", name, size)
		layout = append(layout, "--output", name, "--mode", size, "--pos", fmt.Sprintf("%dx%d", area.Min.X, area.Min.Y))
	}
	d.Run("xrandr", layout...)
	// The dummy driver calls a new output disconnected until it is probed, and GLFW leaves such an output out.
	if probed := d.Run("xrandr"); strings.Count(probed, " connected") != len(Monitors) {
		t.Fatalf("not every monitor is connected:\n%s", probed)
	}
	d.manageWindows()
	return d
}

// terminate ends a server so that it removes its sockets.
func (p *process) terminate() {
	// It may have ended already, or sleep through the signal.
	defer time.AfterFunc(2*time.Second, func() { _ = p.Process.Kill() }).Stop()
	_ = p.Process.Signal(syscall.SIGTERM)
	<-p.done
}
