package panel

import (
	"math"
	"slices"

	"duskbloom/render/draw"
)

// stopRoom is how far a graph's first and last stops are from its sides.
const stopRoom = 9

// stopX returns where the ith of some evenly spaced stops stands.
func stopX(r draw.Rect, i, stops int) float32 {
	return r.X + stopRoom + (r.W-2*stopRoom)*float32(i)/float32(max(stops-1, 1))
}

// addStops adds a graph, on which a press chooses the nearest stop.
func (p *Panel) addStops(r draw.Rect, label string, stops int, chosen *int) response {
	did := p.add(r, label, "")
	if did.began {
		*chosen = int((p.pointer.X-r.X-stopRoom)/(r.W-2*stopRoom)*float32(stops-1) + 0.5)
	}
	*chosen = max(min(*chosen, stops-1), 0)
	return did
}

// Curve adds a line through values from 0 to most, at even steps. It reports whether the chosen one has been dragged to another.
func (p *Panel) Curve(r draw.Rect, label string, values []float32, most float32, chosen *int) (dragged bool) {
	did, b := p.addStops(r, label, len(values), chosen), &p.Batch
	top := float32(2)
	for top < slices.Max(values) {
		top *= 2
	}
	if did.began {
		p.drag.top = top
	}
	floor, height := r.Y+r.H-stopRoom, r.H-2*stopRoom
	if did.Pointed {
		top = p.drag.top // or the scale would slip from under the pointer
	}
	if dragged = did.Pointed && !did.began && p.moved.Y != 0; dragged {
		values[*chosen] = clamp(float32(math.Round(float64((floor-p.pointer.Y)/height*top*50)))/50, 0, most)
	}
	y := func(value float32) float32 { return floor - height*min(value/top, 1) }
	p.plate(r, Well)
	for _, level := range [...]float32{0, 1, top} {
		b.Rect(draw.Rect{X: r.X, Y: y(level), W: r.W, H: 1}, ruleColour)
		b.Number(int(level), r.X+r.W/2, y(level), aligned(small, draw.Centre))
	}
	for i := range max(len(values)-1, 1) {
		b.Line(stopX(r, i, len(values)), y(values[i]), stopX(r, i+1, len(values)), y(values[min(i+1, len(values)-1)]), 2, Accent)
	}
	for i, value := range values {
		p.knob(stopX(r, i, len(values)), y(value), Accent, i == *chosen)
	}
	return dragged
}

// Gradient adds a band that runs through premultiplied colours at even steps, over squares that show where it is clear.
func (p *Panel) Gradient(r draw.Rect, label string, colours []draw.Color, chosen *int) {
	const strips, squares = 96, 32
	p.addStops(r, label, len(colours), chosen)
	band, b := draw.Rect{X: r.X + stopRoom, Y: r.Y + 3, W: r.W - 2*stopRoom, H: r.H - 21}, &p.Batch
	p.plate(r, Well)
	for i := range squares {
		b.Rect(draw.Rect{X: band.X + float32(i)*band.W/squares, Y: band.Y + float32(i%2)*band.H/2, W: band.W / squares, H: band.H / 2}, hoverColour)
	}
	for i := range strips {
		at := (float32(i) + 0.5) / strips * float32(len(colours)-1)
		colour := colours[int(at)].Mix(colours[min(int(at)+1, len(colours)-1)], at-float32(int(at)))
		b.Rect(draw.Rect{X: band.X + float32(i)*band.W/strips, Y: band.Y, W: band.W / strips, H: band.H}, colour)
	}
	for i, colour := range colours {
		p.knob(stopX(r, i, len(colours)), r.Y+r.H-9, colour, i == *chosen)
	}
}

func (p *Panel) knob(x, y float32, c draw.Color, chosen bool) {
	size, ring := float32(5), Dim.Color
	if chosen {
		size, ring = 7, draw.White
	}
	p.Batch.Circle(x, y, size, ring)
	p.Batch.Circle(x, y, size-1.5, Well)
	p.Batch.Circle(x, y, size-2.5, c)
}
