//go:build linux

package rig

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xfixes"
	"github.com/jezek/xgb/xproto"

	"duskbloom/render/xvfb"
)

// The size of a desktop's screen. It is small, since software GL pays for every pixel in fullscreen, and not 16:9.
const (
	ScreenWidth  = 1440
	ScreenHeight = 900
)

func init() { xgb.Logger.SetOutput(io.Discard) }

// Desktop is one player's machine: a screen, a home, and whatever devices the test adds before a launch.
type Desktop struct {
	Home    string
	DataDir string   // given to the game as --data-dir, so it lasts from one launch to the next
	Env     []string // the environment of everything started here; append to it

	t    testing.TB
	x    *xgb.Conn
	root xproto.Window

	outer      *Desktop // has the keyboard, the mouse and the screen: this one, unless it is nested
	stopServer func()
}

// NewDesktop starts an X server and a window manager, which end with the test. It has no sound device.
func NewDesktop(t testing.TB) *Desktop {
	t.Helper()
	need(t, "Xvfb")
	server, err := xvfb.Start(ScreenWidth, ScreenHeight)
	must(t, err)
	t.Cleanup(server.Stop)

	d := newHome(t)
	d.stopServer = server.Stop
	d.connect(server.Display)
	d.manageWindows()
	return d
}

// newHome returns a desktop with no display yet.
func newHome(t testing.TB) *Desktop {
	t.Helper()
	need(t, "openbox", "xdotool", "wmctrl", "setxkbmap")
	d := &Desktop{t: t, Home: t.TempDir()}
	d.outer, d.DataDir = d, filepath.Join(d.Home, "data")
	d.Env = []string{
		"HOME=" + d.Home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8",
		"PULSE_SERVER=", "ALSA_CONFIG_PATH=" + d.Write("no-sound.conf", ""),
		"MESA_SHADER_CACHE_DIR=" + filepath.Join(built, "shader-cache"),
		"GORACE=halt_on_error=1",
	}
	return d
}

func (d *Desktop) connect(display string) {
	d.t.Helper()
	var err error
	d.x, err = xgb.NewConnDisplay(display)
	must(d.t, err)
	d.t.Cleanup(d.x.Close)
	d.root = xproto.Setup(d.x).DefaultScreen(d.x).Root
	d.Env = append(d.Env, "DISPLAY="+display)
}

func (d *Desktop) manageWindows() {
	d.t.Helper()
	ready := filepath.Join(d.Home, "openbox-ready")
	start(d.t, d.Command("openbox", "--sm-disable", "--startup", fmt.Sprintf("touch %q", ready)))
	Until(d.t, "the window manager", func() bool { return exists(ready) })
	d.Run("xdotool", "mousemove", "0", "0") // clear of the window, so that nothing starts hovered
}

// LogOut ends the X server under the programs that are using it.
func (d *Desktop) LogOut() { d.stopServer() }

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Write makes a file under the home folder and returns its path.
func (d *Desktop) Write(name, content string) string {
	d.t.Helper()
	path := filepath.Join(d.Home, name)
	must(d.t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(d.t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

// Settings writes the settings file that the next launch will read. The version line is added.
func (d *Desktop) Settings(toml string) {
	d.t.Helper()
	d.Write("data/settings.toml", "version = 1\n"+toml)
}

// Command prepares a program to run on this desktop, in its home folder.
func (d *Desktop) Command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env, cmd.Dir = d.Env, d.Home
	return cmd
}

// Run runs a program on this desktop, with arguments as fmt.Sprint gives them, and returns its output.
func (d *Desktop) Run(program string, args ...any) string {
	d.t.Helper()
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = fmt.Sprint(arg)
	}
	output, err := d.Command(program, words...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("%s %v: %v\n%s", program, words, err, output)
	}
	return string(output)
}

// SetDPI sets the scale that programs launched later will find; 96 is normal.
func (d *Desktop) SetDPI(dpi int) {
	d.t.Helper()
	value := fmt.Appendf(nil, "Xft.dpi:\t%d\n", dpi)
	must(d.t, xproto.ChangePropertyChecked(d.x, xproto.PropModeReplace, d.root,
		xproto.AtomResourceManager, xproto.AtomString, 8, uint32(len(value)), value).Check())
}

// Cursor is the pointer that the X server is really showing.
type Cursor struct {
	X, Y          int // on the screen
	Width, Height int
	Pixels        []uint32 // premultiplied ARGB
}

// Cursor asks the X server for its pointer.
func (d *Desktop) Cursor() Cursor {
	d.t.Helper()
	d.useExtension("XFIXES")
	_, err := xfixes.QueryVersion(d.x, 4, 0).Reply()
	must(d.t, err)
	reply, err := xfixes.GetCursorImage(d.x).Reply()
	must(d.t, err)
	return Cursor{int(reply.X), int(reply.Y), int(reply.Width), int(reply.Height), reply.CursorImage}
}

// useExtension stands for xgb's Init functions, which write to tables that every connection shares.
// Requests need only the opcode.
func (d *Desktop) useExtension(name string) {
	d.t.Helper()
	extension, err := xproto.QueryExtension(d.x, uint16(len(name)), name).Reply()
	must(d.t, err)
	d.x.Extensions[name] = extension.MajorOpcode
}

// property returns a window's property as 32-bit values, or none if it or the window has gone.
func (d *Desktop) property(window xproto.Window, name string) []uint32 {
	d.t.Helper()
	reply, err := xproto.GetProperty(d.x, false, window, d.atom(name), xproto.GetPropertyTypeAny, 0, 1<<20).Reply()
	if err != nil {
		return nil
	}
	values := make([]uint32, len(reply.Value)/4)
	for i := range values {
		values[i] = xgb.Get32(reply.Value[4*i:])
	}
	return values
}

func (d *Desktop) atom(name string) xproto.Atom {
	d.t.Helper()
	reply, err := xproto.InternAtom(d.x, false, uint16(len(name)), name).Reply()
	must(d.t, err)
	return reply.Atom
}
