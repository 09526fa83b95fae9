package window

import (
	"image"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// titleBar is room enough for the top of a window's frame.
const titleBar = 40

// primaryDesktop returns the first monitor's area less its taskbars, in screen coordinates,
// and how many of those go to a logical unit.
func primaryDesktop() (area image.Rectangle, scale float64) {
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return area, 1
	}
	x, y, width, height := monitor.GetWorkarea()
	contentScale, _ := monitor.GetContentScale()
	if runtime.GOOS == "darwin" || contentScale <= 0 {
		contentScale = 1
	}
	return image.Rect(x, y, x+width, y+height), float64(contentScale)
}

// shrinkToFit keeps a size's shape, and leaves room for a title bar.
func shrinkToFit(size, room image.Point) image.Point {
	return scaled(size, min(1, float64(room.X)/float64(size.X), float64(room.Y-titleBar)/float64(size.Y)))
}

// place returns the corner that centres a window, moved down for its title bar as far as there is room.
func place(size image.Point, desktop image.Rectangle) image.Point {
	spare := desktop.Size().Sub(size)
	return desktop.Min.Add(image.Pt(max(0, spare.X/2), max(0, spare.Y/2, min(titleBar, spare.Y))))
}

// monitorUnder returns the monitor that shows most of a window, or nil when there is none at all.
func monitorUnder(window image.Rectangle) (best *glfw.Monitor, itsMode *glfw.VidMode) {
	most := -1
	for _, monitor := range glfw.GetMonitors() {
		mode := monitor.GetVideoMode()
		if mode == nil {
			continue
		}
		shown := image.Rect(0, 0, mode.Width, mode.Height).Add(image.Pt(monitor.GetPos())).Intersect(window)
		if area := shown.Dx() * shown.Dy(); area > most {
			best, itsMode, most = monitor, mode, area
		}
	}
	return best, itsMode
}

func fastestRefreshRate() int {
	rate := 0
	for _, monitor := range glfw.GetMonitors() {
		if mode := monitor.GetVideoMode(); mode != nil {
			rate = max(rate, mode.RefreshRate)
		}
	}
	return rate
}
