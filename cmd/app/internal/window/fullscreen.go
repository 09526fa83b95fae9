package window

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"
)

func (w *Window) setFullscreen(on bool) {
	if w.fullscreen = on; on {
		w.windowed = w.bounds()
		w.fillMonitor()
	} else {
		w.settle(w.windowed)
	}
}

// fillMonitor keeps the monitor's own mode, so that switching is quick and a crash leaves the desktop as it was.
func (w *Window) fillMonitor() {
	if monitor, mode := monitorUnder(w.windowed); monitor != nil {
		w.glfw.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
		w.setVSync(w.vsync) // some drivers forget it
	}
}

// settle makes the window an ordinary one, at a place or as near to it as the monitors now allow.
func (w *Window) settle(at image.Rectangle) {
	if monitor, _ := monitorUnder(at); monitor != nil && !inReach(at, workAreas()) {
		desktop := workArea(monitor)
		size := shrinkToFit(at.Size(), desktop.Size())
		at = image.Rectangle{Max: size}.Add(place(size, desktop))
	}
	w.glfw.SetMonitor(nil, at.Min.X, at.Min.Y, at.Dx(), at.Dy(), glfw.DontCare)
	w.setVSync(w.vsync)
}

// followMonitors brings the window back after a monitor has come or gone.
func (w *Window) followMonitors() {
	switch {
	case w.fullscreen && w.glfw.GetMonitor() == nil: // GLFW has made it a window, as large as the lost monitor
		w.fillMonitor()
	case !w.fullscreen && w.glfw.GetAttrib(glfw.Iconified) == glfw.False && !inReach(w.bounds(), workAreas()):
		w.settle(w.bounds())
	}
}

func (w *Window) bounds() image.Rectangle {
	return image.Rectangle{Max: w.size}.Add(image.Pt(w.glfw.GetPos()))
}
