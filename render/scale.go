package render

import "image"

// worldScale returns the scale to draw the world at, given the one that Auto quality would like.
func (f *frame) worldScale(auto float32) float32 {
	switch {
	case len(f.Effects) > 0 || f.Overdraw: // they may count on every pixel
		return 1
	case f.WorldScale > 0:
		return min(f.WorldScale, 1)
	case f.steered && f.Calls == nil:
		return auto
	}
	return 1
}

// shrunk reports whether the frame's world is drawn smaller than the screen, and then enlarged.
func (r *Renderer) shrunk() bool { return r.stats.WorldScale < 1 }

func (r *Renderer) worldSize(f *frame) image.Point {
	side := func(full int) int { return max(round(float32(full)*r.stats.WorldScale), 1) }
	return image.Pt(side(f.screen.area.Dx()), side(f.screen.area.Dy()))
}
