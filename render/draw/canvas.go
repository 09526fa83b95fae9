package draw

import "slices"

// Canvas is for renderers. It is a batch that is drawn into a target.
type Canvas struct {
	Batch
	Target *Target
}

// Into returns a batch that is drawn into t ahead of the rest of the frame, and after those of the targets
// that were asked for earlier. Its units are t's pixels if t has a Width and a Height, and otherwise the
// interface's. It is valid until the list is reset.
func (l *List) Into(t *Target) *Batch {
	n := slices.IndexFunc(l.Canvases, func(c *Canvas) bool { return c.Target == t })
	if n < 0 {
		n = len(l.Canvases)
		if l.Canvases = slices.Grow(l.Canvases, 1)[:n+1]; l.Canvases[n] == nil {
			l.Canvases[n] = new(Canvas)
		}
		c := l.Canvases[n]
		c.Reset()
		c.Atlas, c.Target = l.World.Atlas, t
	}
	return &l.Canvases[n].Batch
}

// Pasted is for renderers. It is the picture of a sprite that shows its run's Target: a unit square.
const Pasted = FirstGlyph - 1

// Paste draws a target so that it fills r, in a draw call of its own. It is one sprite, which a [Group]
// can turn or tint, but which cannot be copied elsewhere. A target pasted into itself shows what it held before.
func (b *Batch) Paste(t *Target, r Rect, c Color) {
	b.nextRun().Target = t
	x, y := r.Centre()
	b.Add(Sprite{X: x, Y: y, ScaleX: r.W, ScaleY: r.H, Color: c, Picture: Pasted})
	b.nextRun()
}
