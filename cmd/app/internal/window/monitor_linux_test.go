package window

import (
	"runtime"
	"strings"
	"testing"

	"duskbloom/cmd/app/internal/rig"
)

func TestAChangeOfRefreshRateIsFollowed(t *testing.T) {
	d := rig.NewTwoMonitors(t)
	d.Run("xrandr", "--output", "DUMMY1", "--off")
	t.Setenv("DISPLAY", strings.TrimSpace(d.Run("printenv", "DISPLAY")))
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	w, err := New()
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	for _, rate := range []int{30, 144} {
		d.Run("xrandr", "--newmode", rate, rate, 1024, 1050, 1100, 1250, 768, 770, 780, 800) // a frame is a million clocks
		d.Run("xrandr", "--addmode", "DUMMY0", rate)
		d.Run("xrandr", "--output", "DUMMY0", "--mode", rate)
		rig.Until(t, "the new rate", func() bool { return w.RefreshRate() == rate })
	}
}
