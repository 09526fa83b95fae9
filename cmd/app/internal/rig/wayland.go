//go:build linux

package rig

import (
	"fmt"
	"os"
	"regexp"
	"testing"
)

var xwaylandDisplay = regexp.MustCompile(`listening on display (:\d+)`)

// NewWayland is NewDesktop on Weston, where the game runs through XWayland. Weston fills the screen of another
// desktop, so that input and pictures pass through it as they do through a player's compositor.
func NewWayland(t testing.TB) *Desktop {
	t.Helper()
	need(t, "weston", "Xwayland")
	d := newHome(t)
	d.outer = NewDesktop(t)
	sockets, err := os.MkdirTemp("", "weston-") //nolint:usetesting // t.TempDir is too long a name for a socket
	must(t, err)
	t.Cleanup(func() { os.RemoveAll(sockets) })

	config := d.Write("weston.ini", "[core]\nidle-time=0\n[shell]\nstartup-animation=none\npanel-position=none\n")
	cmd := d.outer.Command("weston", "--backend=x11-backend.so", "--use-pixman", "--fullscreen", "--xwayland", "--config="+config,
		fmt.Sprint("--width=", ScreenWidth), fmt.Sprint("--height=", ScreenHeight))
	cmd.Env = append(cmd.Environ(), "XDG_RUNTIME_DIR="+sockets)
	weston := start(t, cmd)
	d.stopServer = weston.terminate
	t.Cleanup(d.stopServer)
	Until(t, "XWayland", func() bool {
		if weston.ended() {
			t.Fatalf("Weston ended: %s", weston.stderr.String())
		}
		return xwaylandDisplay.MatchString(weston.stderr.String())
	})
	d.connect(xwaylandDisplay.FindStringSubmatch(weston.stderr.String())[1])
	return d
}
