package render

import (
	"image"

	"duskbloom/render/draw"
)

// Film is [Renderer.Draw], and returns the picture without its Overlay, at another size. The list is drawn
// once, so effects with feedback keep their pace, and at the larger of the two sizes.
func (r *Renderer) Film(list *draw.List, window, size image.Point) *image.RGBA {
	var large, small target
	defer large.delete()
	defer small.delete()
	shown := newFrame(list, 0, window)
	drawn := shown.screen.area.Size()
	if size.X > drawn.X {
		drawn = size
	}
	large.resize(drawn, sharp)
	small.resize(size, sharp)
	f := newFrame(list, large.framebuffer, drawn)
	f.tools, r.windowSize = shown.tools, window
	f.beforeOverlay = func() {
		small.write()
		blit(large.framebuffer, f.screen.area, image.Rectangle{Max: size})
		aim(0, image.Rectangle{Max: window})
		fill(0)
		blit(large.framebuffer, f.screen.area, shown.screen.area)
	}
	r.drawFrame(&f)
	small.write()
	return readPixels(size)
}
