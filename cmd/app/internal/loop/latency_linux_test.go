package loop

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// patch is a small square of the screen with the pointer in the middle of it.
type patch struct {
	t    testing.TB
	x    *xgb.Conn
	root xproto.Window
	last []byte
}

// The middle of the patch, which is on the bare hills in a window of 640x360 on botRound's screen.
const patchX, patchY, patchReach = 400, 290, 16

func openPatch(t testing.TB) *patch {
	x, err := xgb.NewConn()
	if err != nil || xtest.Init(x) != nil {
		t.Fatal("no X server with XTEST: ", err)
	}
	t.Cleanup(x.Close)
	p := &patch{t: t, x: x, root: xproto.Setup(x).DefaultScreen(x).Root}
	p.send(xproto.MotionNotify, 0)
	return p
}

// send returns when the X server has taken the event.
func (p *patch) send(event, button byte) {
	if err := xtest.FakeInputChecked(p.x, event, button, 0, p.root, patchX, patchY, 0).Check(); err != nil {
		p.t.Fatal(err)
	}
}

// changed reports whether the patch is plainly not as it was at the last call.
func (p *patch) changed() bool {
	now, err := xproto.GetImage(p.x, xproto.ImageFormatZPixmap, xproto.Drawable(p.root), patchX-patchReach, patchY-patchReach, 2*patchReach, 2*patchReach, math.MaxUint32).Reply()
	if err != nil {
		p.t.Fatal(err)
	}
	channels := 0
	for i, was := range p.last {
		if max(was, now.Data[i])-min(was, now.Data[i]) > 16 {
			channels++
		}
	}
	p.last = now.Data
	return channels > 12
}

// BenchmarkClickToScreen clicks between two frames of the real loop, at its own
// pace, and reads back from the X server whether the next one shows it. Before each
// click comes the same trial with no click, to show that the picture does not change by itself.
func BenchmarkClickToScreen(b *testing.B) {
	for _, fps := range []int{60, 144} {
		b.Run(fmt.Sprint("fps=", fps), func(b *testing.B) { clickToScreen(b, fps) })
	}
}

func clickToScreen(b *testing.B, fps int) {
	o := botRound(b)
	o.Game.Bot, o.Game.Mode, o.Game.Difficulty = "", "meteors", "easy"
	settings := "version = 1\n[video]\nquality = \"low\"\n[game]\nround_seconds = 300\n[assists]\nunfallable_city = true\n"
	if err := os.WriteFile(filepath.Join(o.Game.DataDir, "settings.toml"), []byte(settings), 0o644); err != nil {
		b.Fatal(err)
	}
	l := &loop{fps: fps}
	if err := l.open(o); err != nil {
		b.Fatal(err)
	}
	defer l.closeWindow()
	p := openPatch(b)
	shows := func() bool { l.frame(); return p.changed() }
	settle := func() {
		for calm, frames := 0, 0; calm < fps/3; calm, frames = calm+1, frames+1 {
			if frames > 30*fps {
				b.Fatal("the picture under the pointer never holds still")
			}
			if shows() {
				calm = 0
			}
		}
	}
	var clicks, shown, unprompted float64
	for b.Loop() {
		if settle(); shows() {
			unprompted++
			settle()
		}
		p.send(xproto.ButtonPress, 1)
		p.send(xproto.ButtonRelease, 1)
		if clicks++; shows() {
			shown++
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*shown/clicks, "%-in-first-frame")
	b.ReportMetric(100*unprompted/clicks, "%-with-no-click")
}
