package window_test

import (
	"image"
	"runtime"
	"strings"
	"testing"

	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
	"duskbloom/render/window"
	"duskbloom/render/xvfb"
)

// X11, unlike macOS, lets any one thread run GLFW.
func TestRunDrawsFramesUntilAShaderIsAtFault(t *testing.T) {
	stop, err := xvfb.Ensure()
	if err != nil && !xvfb.Required() {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	defer stop()
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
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
