package dialect

import (
	"cmp"
	"math"

	"duskbloom/shaders/internal/tunable"
)

// Buffers are judged over a picture of the usual size. A larger window is the player's own choice.
const usualWidth, usualHeight = 1280, 720

const largestBuffer = 4096

// Bytes is the memory that one run of the effect takes, with its programs.
func (e *Effect) Bytes() int64 {
	bytes := e.bytes
	for _, p := range e.passes {
		bytes += int64(len(p.shader.Fragment) + len(p.shader.Vertex))
	}
	return bytes
}

func (e *Effect) defaults() tunable.Values {
	values := tunable.Values{}
	for _, t := range e.Tunables {
		values[t.Name] = t.Default
	}
	return values
}

func (e *Effect) bufferBytes(width, height int, values tunable.Values) (bytes int64) {
	for _, b := range e.buffers {
		const sides = 2 // the renderer reads one while it writes the other
		w, h := b.size(width, height, values)
		perPixel := int64(4)
		if b.Float {
			perPixel = 16
		}
		bytes += sides * perPixel * int64(w) * int64(h)
	}
	return bytes
}

// size returns the size that a buffer asks for over a picture.
func (b buffer) size(width, height int, values tunable.Values) (int, int) {
	if b.source == fromCube {
		return cubeSide, cubeFaces * cubeSide
	}
	side := func(f formula, whole int) int {
		if f == nil {
			return int(float32(whole) * cmp.Or(b.Scale, 1))
		}
		if side := f(float64(width), float64(height), values); side >= 1 { // and so not NaN
			return int(min(side, largestBuffer))
		}
		return 1
	}
	return side(b.width, width), side(b.height, height)
}

// fit returns a buffer's size. Where a slider has taken the buffers past their room, all shrink alike.
func (r *Run) fit(b buffer, width, height int) (int, int) {
	w, h := b.size(width, height, r.values)
	if b.source == fromCube { // its faces must stay square, and a trial is timed by the picture's size
		if r.trial {
			w = min(w, w*width/usualWidth+1)
		}
		return w, cubeFaces * w
	}
	room := float64(r.room) * max(1, float64(width*height)/(usualWidth*usualHeight))
	scale := math.Sqrt(min(1, room/float64(r.bufferBytes(width, height, r.values))))
	return max(1, int(float64(w)*scale)), max(1, int(float64(h)*scale))
}
