package window

import (
	"image"
	"math"
	"testing"
)

// What needs a real window is tested end to end, in cmd/app/e2e.

func TestThePointerMapsToTheCentredField(t *testing.T) {
	for _, c := range []struct {
		name         string
		size, pixels image.Point
		x, y         float64
		wantX, wantY float64
	}{
		{"the field's own size", image.Pt(1280, 720), image.Pt(1280, 720), 100, 50, 100, 50},
		{"bars at the sides", image.Pt(2520, 1080), image.Pt(2520, 1080), 300, 1080, 0, 720},
		{"bars above and below", image.Pt(640, 480), image.Pt(640, 480), 640, 60, 1280, 0},
		{"on a bar", image.Pt(640, 480), image.Pt(640, 480), 320, 0, 640, -120},
		{"two pixels to a screen coordinate", image.Pt(640, 360), image.Pt(1280, 720), 160, 90, 320, 180},
		{"minimised", image.Pt(0, 0), image.Pt(0, 0), 5, 5, -1, -1},
	} {
		got := toField(c.size, c.pixels, c.x, c.y)
		if !(math.Hypot(float64(got.X)-c.wantX, float64(got.Y)-c.wantY) < 0.01) {
			t.Errorf("%s: %v, want {%v %v}", c.name, got, c.wantX, c.wantY)
		}
	}
}

func TestAWindowTooLargeForTheDesktopShrinksInProportion(t *testing.T) {
	for room, want := range map[image.Point]image.Point{
		{1920, 1080}: {1280, 720},
		{1366, 670}:  {1120, 630},
		{1024, 768}:  {1024, 576},
	} {
		if got := shrinkToFit(image.Pt(1280, 720), room); got != want {
			t.Errorf("on %v: %v, want %v", room, got, want)
		}
	}
}

func TestANewWindowIsCentredAndNeverPushedOffTheDesktop(t *testing.T) {
	for desktop, want := range map[image.Rectangle]image.Point{
		image.Rect(0, 0, 1920, 1080):  {320, 180},
		image.Rect(60, 30, 1340, 800): {60, 70},
		image.Rect(0, 0, 1280, 730):   {0, 10},
		image.Rect(0, 0, 1280, 720):   {0, 0},
		image.Rect(0, 0, 800, 600):    {0, 0},
	} {
		if got := place(image.Pt(1280, 720), desktop); got != want {
			t.Errorf("on %v: %v, want %v", desktop, got, want)
		}
	}
}

func TestAWindowMayLieAcrossMonitorsButNotMostlyOffThem(t *testing.T) {
	desktops := []image.Rectangle{image.Rect(0, 0, 1000, 800), image.Rect(1000, 0, 2000, 600)}
	for corner, want := range map[image.Point]bool{{700, 100}: true, {-20, 0}: true, {1700, 0}: false, {1100, 400}: false} {
		if got := inReach(image.Rect(0, 0, 640, 360).Add(corner), desktops); got != want {
			t.Errorf("at %v: %v", corner, got)
		}
	}
}
