package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

const (
	bannerY      = 220
	endingBanner = 1.5 // seconds; then a panel takes its place
)

// banner is a headline across the sky.
type banner struct {
	title  string
	number int // follows the title, unless it is 0
	note   string
	colour draw.Color
	small  bool // it comes in the thick of play
}

func (h *hud) announce(b banner, seconds float32) { h.banner = brief[banner]{it: b, life: seconds} }

func (h *hud) announceDay(w *sim.World) {
	h.announce(banner{title: "Day ", number: w.Day, note: w.Forecast.Weather.Title(), colour: gold}, 2.2)
}

func (v *View) drawBanner(b *draw.Batch) {
	shown := &v.hud.banner
	if shown.age >= shown.life {
		return
	}
	n := &shown.it
	in, out := curve.Ramp(0, 0.35, shown.age), curve.Ramp(shown.life, shown.life-0.25, shown.age)
	const x = sim.Width / 2
	y, size := float32(bannerY), float32(56)
	if n.small {
		y, size = 122, 28
	}
	var buffer [48]byte
	title := (&label{word: n.title, number: n.number}).text(buffer[:0])
	style := lettering(size, n.colour, draw.Centre)
	style.Spacing = curve.Lerp(0.25, 0.03, curve.Arrive(in))

	mark := b.Mark()
	b.Bytes(title, x, y, style)
	put(b, art.MarkFlourish, vec{x, y + size*0.78}, vec{curve.Arrive(in) * 1.3, 1}.Mul(size/56), 0, n.colour)
	if n.note != "" {
		b.Text(n.note, x, y+size*0.78+28, lettering(24, cream, draw.Centre))
	}
	b.Since(mark).Scale(x, y, 1, curve.Overshoot(in)*curve.Smooth(out))
}
