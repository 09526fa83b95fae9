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
	contentScale, _ := monitor.GetContentScale()
	return workArea(monitor), screenScale(contentScale)
}

// screenScale turns a content scale into screen coordinates to a logical unit. On a Mac the two are the same.
func screenScale(contentScale float32) float64 {
	if runtime.GOOS == "darwin" || contentScale <= 0 {
		return 1
	}
	return float64(contentScale)
}

func workArea(monitor *glfw.Monitor) image.Rectangle {
	x, y, width, height := monitor.GetWorkarea()
	return image.Rect(0, 0, width, height).Add(image.Pt(x, y))
}

func workAreas() (areas []image.Rectangle) {
	for _, monitor := range glfw.GetMonitors() {
		areas = append(areas, workArea(monitor))
	}
	return areas
}

// inReach reports whether nearly all of a window is on the desktops. It may lie across two, or a little over an edge.
func inReach(window image.Rectangle, desktops []image.Rectangle) bool {
	shown := 0
	for _, desktop := range desktops {
		part := desktop.Intersect(window)
		shown += part.Dx() * part.Dy()
	}
	return 10*shown >= 9*window.Dx()*window.Dy()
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
