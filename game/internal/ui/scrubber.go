package ui

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/text"
	"duskbloom/render/draw"
)

// Scrub is what the player is doing to a scrubber.
type Scrub struct {
	Response
	To float32 // where the pointer has it, from 0 to 1, while it is Pointed
}

// Scrubber adds a bare track that stands for something long, with its knob at a value from 0 to 1.
func (u *UI) Scrubber(r draw.Rect, label text.Message, shown string, value float32) Scrub {
	did := u.Add(Widget{Kind: KindScrubber, Rect: r, Label: label, Text: shown, Value: value})
	return Scrub{did, max(0, min((u.pointer.X-r.X-knobReach)/(r.W-2*knobReach), 1))}
}

// Along returns the x of a value on a scrubber's track.
func Along(r draw.Rect, value float32) float32 { return r.X + knobReach + (r.W-2*knobReach)*value }

func paintScrubber(b *draw.Batch, w *Widget) {
	_, y := w.Rect.Centre()
	from, to, x := Along(w.Rect, 0), Along(w.Rect, 1), Along(w.Rect, w.Value)
	Plate(b, draw.Rect{X: from - 8, Y: y - 8, W: to - from + 16, H: 16}, Lilac.Fade(0.45))
	art.Track.Draw(b, draw.Rect{X: from - 7, Y: y - 7, W: to - from + 14, H: 14}, draw.White)
	art.Fill.Draw(b, draw.Rect{X: from - 5, Y: y - 5, W: x - from + 10, H: 10}, draw.White)
	b.Circle(x, y, 17*w.Glow, Gold.Fade(0.7))
	b.Place(art.SkinKnob, x, y, 0.8+0.15*w.Glow+0.1*w.Push, draw.White)
}
