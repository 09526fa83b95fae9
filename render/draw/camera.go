package draw

import "cmp"

// Camera moves the layers beneath Interface. Its zero value leaves them alone.
// While the sky is on, the camera looks at the kept picture of the sky and the
// scenery, whose edge repeats beyond the list's view.
type Camera struct {
	X, Y float32 // how far it has moved right and down
	Zoom float32 // about the field's centre; 0 means 1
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
	zoom := l.Camera.zoom()
	return x + l.Camera.X + (x-l.Width/2)*(1/zoom-1), y + l.Camera.Y + (y-l.Height/2)*(1/zoom-1)
}

// Seen is the part of the world that the camera shows.
func (l *List) Seen() Rect {
	view, zoom := l.Visible(), l.Camera.zoom()
	x, y := l.Unproject(view.X, view.Y)
	return Rect{x, y, view.W / zoom, view.H / zoom}
}

func (c Camera) zoom() float32 { return cmp.Or(max(c.Zoom, 0), 1) }
