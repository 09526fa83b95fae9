package draw

import (
	"cmp"
	"math"
)

// Camera moves the layers beneath Interface. Its zero value leaves them alone.
// While the sky is on, the camera looks at the kept picture of the sky and the
// scenery, whose edge repeats beyond the list's view.
type Camera struct {
	X, Y float32 // how far it has moved right and down
	Zoom float32 // about the field's centre; 0 means 1
	// Angle turns it clockwise about that centre, so the world seems to turn the other way.
	Angle float32
}

// Visible is the part of the plane that is on show: View, or else the field.
func (l *List) Visible() Rect {
	if l.View.W > 0 && l.View.H > 0 {
		return l.View
	}
	return Rect{W: l.Width, H: l.Height}
}

// Fill sets View to show the whole field, centred, in a framebuffer of the given
// size with no bars.
func (l *List) Fill(width, height int) {
	l.View = Rect{}
	if width > 0 && height > 0 {
		w := max(l.Width, l.Height*float32(width)/float32(height))
		h := max(l.Height, l.Width*float32(height)/float32(width))
		l.View = Rect{(l.Width - w) / 2, (l.Height - h) / 2, w, h}
	}
}

// Unproject returns the place in the world that the camera shows under a place on
// the interface. It leaves out the shake.
func (l *List) Unproject(x, y float32) (worldX, worldY float32) {
	dx, dy := x-l.Width/2, y-l.Height/2
	turnedX, turnedY := turn(dx, dy, l.Camera.Angle)
	return x + l.Camera.X + (turnedX/l.Camera.zoom() - dx), y + l.Camera.Y + (turnedY/l.Camera.zoom() - dy)
}

// Project is the reverse of [List.Unproject]: it places a label over a thing in the world.
func (l *List) Project(worldX, worldY float32) (x, y float32) {
	x, y = turn(worldX-l.Camera.X-l.Width/2, worldY-l.Camera.Y-l.Height/2, -l.Camera.Angle)
	return l.Width/2 + x*l.Camera.zoom(), l.Height/2 + y*l.Camera.zoom()
}

// Seen is the part of the world that the camera shows or, if it is turned, the upright rectangle round that.
func (l *List) Seen() Rect { return l.Framed().Turned(l.Camera.Angle) }

// Framed is for renderers. The camera shows this rectangle of the world, turned about its centre.
func (l *List) Framed() Rect {
	view, zoom := l.Visible(), l.Camera.zoom()
	x, y := l.Unproject(view.Centre())
	return Rect{x - view.W/zoom/2, y - view.H/zoom/2, view.W / zoom, view.H / zoom}
}

// Turned returns the upright rectangle that holds r when it is turned about its centre.
func (r Rect) Turned(angle float32) Rect {
	x, y := turn(r.W, r.H, angle)
	otherX, otherY := turn(r.W, -r.H, angle)
	w, h := max(x, -x, otherX, -otherX), max(y, -y, otherY, -otherY)
	return Rect{r.X - (w-r.W)/2, r.Y - (h-r.H)/2, w, h}
}

func turn(x, y, angle float32) (float32, float32) {
	sin, cos := math.Sincos(float64(angle))
	return x*float32(cos) - y*float32(sin), x*float32(sin) + y*float32(cos)
}

func (c Camera) zoom() float32 { return cmp.Or(max(c.Zoom, 0), 1) }
