package window_test

import (
	"image"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"duskbloom/input"
	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
	"duskbloom/render/window"
	"duskbloom/render/xvfb"
)

func TestMain(m *testing.M) {
	var stop func()
	if stop, noDisplay = xvfb.Ensure(); noDisplay == nil {
		defer stop()
	}
	m.Run()
}

var noDisplay error

// X11, unlike macOS, lets any one thread run GLFW.
func needDisplay(t *testing.T) {
	if noDisplay != nil && !xvfb.Required() {
		t.Skip(noDisplay)
	} else if noDisplay != nil {
		t.Fatal(noDisplay)
	}
	runtime.LockOSThread()
	t.Cleanup(runtime.UnlockOSThread)
}

func TestRunDrawsFramesUntilAShaderIsAtFault(t *testing.T) {
	needDisplay(t)
	atlas, pictures, err := pack.Images(image.NewGray(image.Rect(0, 0, 8, 8)))
	if err != nil {
		t.Fatal(err)
	}
	broken, frames := &draw.Shader{Name: "mine", Fragment: "#version 410 core\nvoid main() { slip; }"}, 0
	err = window.Run("test", 64, 64, atlas, func(list *draw.List) {
		if frames++; frames > 3 {
			list.World.Shade(broken)
		}
		list.World.Place(pictures[0], 32, 32, 1, draw.White)
	})
	if frames <= 3 || err == nil || !strings.HasPrefix(err.Error(), "mine:2:") {
		t.Errorf("after %d frames: %v", frames, err)
	}
}

// The events are sent to the window itself, so the test moves nobody's real pointer.
func TestPlayGivesKeysAndTheMouseInTheFieldsUnits(t *testing.T) {
	needDisplay(t)
	server, err := xgb.NewConn()
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	atlas, _, _ := pack.Images()
	var presses []input.Press
	frames, held := 0, 0
	err = window.Play("test", 100, 100, atlas, func(f *window.Frame) {
		screen := glfw.GetCurrentContext()
		id := xproto.Window(screen.GetX11Window())
		if frames++; frames == 1 {
			screen.SetSize(400, 200) // the field is doubled, between bars of 100
		} else if f.Pixels.X == 400 && presses == nil {
			presses = []input.Press{}
			for _, event := range []xgb.Event{
				xproto.MotionNotifyEvent{Event: id, EventX: 150, EventY: 40},
				xproto.ButtonPressEvent{Event: id, Detail: 1, EventX: 150, EventY: 40},
				xproto.KeyPressEvent{Event: id, Detail: xproto.Keycode(glfw.GetKeyScancode(glfw.KeyLeft)), Time: 100},
			} {
				if err := xproto.SendEventChecked(server, false, id, 0, string(event.Bytes())).Check(); err != nil {
					t.Error(err)
				}
			}
		}
		if presses != nil {
			presses = append(presses, f.Input.Presses...)
		}
		if f.Input.Held(input.KeyLeft) && f.PointerX == 25 && f.Elapsed > 0 {
			held++
		}
		if held == 3 || f.Time > 30 {
			f.Quit()
		}
	})
	at := input.Point{X: 25, Y: 20}
	if want := []input.Press{{Button: input.MouseLeft, At: at}, {Button: input.KeyLeft, At: at}}; err != nil || held != 3 || !slices.Equal(presses, want) {
		t.Errorf("the presses are %v, and the key was held for %d frames: %v", presses, held, err)
	}
}
