package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/render/draw"
)

const (
	lowHealth = 0.3 // the share of its health at which the city is in danger
	lossHolds = 0.6 // seconds for which a bar shows what it has just lost, before that drains
)

func healthShare(w *sim.World) float32 { return float32(w.City.Health) / float32(w.City.MaxHealth) }

func endangered(w *sim.World) bool {
	return w.HasMeteors() && w.Phase == sim.PhasePlaying && healthShare(w) <= lowHealth
}

// healthBar drops at once and trails its loss; it fills as each repair lands.
type healthBar struct {
	place          draw.Rect
	value, most    int
	fill, trail    float32 // shares of the bar
	hold           float32
	struck, mended float32 // 1 at the moment, then falling
}

func (h *healthBar) share(value int) float32 {
	return curve.Ramp(0, float32(max(h.most, 1)), float32(value))
}

func (h *healthBar) settle() { h.fill, h.trail = h.share(h.value), h.share(h.value) }

func (h *healthBar) advance(seconds float32, inFlight int) {
	if share := h.share(h.value); share < h.fill {
		h.fill, h.hold = share, lossHolds
	} else if landed := h.share(h.value - inFlight); landed > h.fill {
		h.fill = min(landed, curve.Approach(h.fill, landed+0.01, 8, seconds))
	}
	if drain(&h.hold, seconds); h.hold == 0 {
		h.trail = curve.Approach(h.trail, h.fill-0.01, 4, seconds)
	}
	h.trail = max(h.trail, h.fill)
	drain(&h.struck, seconds*2.5)
	drain(&h.mended, seconds*2.5)
}

// tip returns where the bar ends now.
func (h *healthBar) tip() vec { return vec{h.place.X + h.place.W*h.fill, h.place.Y + h.place.H/2} }

// trough draws an empty bar, and returns the room inside it.
func trough(b *draw.Batch, r draw.Rect, rim draw.Color) draw.Rect {
	art.Plate(b, r.Inset(-1.5), r.H/2+1.5, rim)
	art.Plate(b, r, r.H/2, ink)
	return r.Inset(3)
}

// hatch rules stripes across part of a bar, between two shares of it: what is not there yet, or may not stay.
func hatch(b *draw.Batch, inside draw.Rect, from, to float32, c draw.Color) {
	const pitch, lean = 8, 5
	for x := max(inside.W*from+2, 5); x < min(inside.W*to, inside.W-3)-lean; x += pitch {
		b.Line(inside.X+x, inside.Y+inside.H-1, inside.X+x+lean, inside.Y+1, 3, c)
	}
}

func (h *healthBar) draw(b *draw.Batch, colour draw.Color) {
	inside := trough(b, h.place, rim.Mix(cream, h.mended).Mix(danger, h.struck))
	b.Crop(art.MarkBar, inside, h.trail, danger.Mix(cream, curve.If(colour == danger)))
	b.Crop(art.MarkBar, inside, min(h.fill, h.share(h.value)), colour.Mix(draw.White, 0.7*h.mended))
}

func (v *View) drawCityHealth(b *draw.Batch, w *sim.World) {
	h := &v.hud.bar
	r, hunger := h.place, looming(w)
	x, y := r.Centre()
	mark := b.Mark()
	h.draw(b, amber.Mix(draw.Hex(0x7fe8b4), curve.Ramp(lowHealth, 0.55, h.fill)))
	hatch(b, r.Inset(3), h.share(h.value-hunger), h.share(h.value), ink)
	var buffer lineBuffer
	v.write(b, words(buffer[:0]).and("0"), vec{r.X - 10, y}, 50, lettering(smallText, cream, draw.Right))
	v.write(b, words(buffer[:0]).number(h.most), vec{r.X + r.W + 10, y}, 50, lettering(smallText, cream, draw.Left))

	var status text.Message
	switch {
	case hunger >= h.value && hunger > 0 && !w.Options.Unfallable:
		status = "City {health} would starve"
	case hunger > 0:
		status = "City {health}, -{loss} if unfed"
	case v.hud.peril.on:
		status = "In danger! City {health}"
	default:
		status = "City {health}"
	}
	line := words(buffer[:0]).message(status, amount("health", h.value), amount("loss", hunger))
	at := vec{x, r.Y + captionY - loneBar.Y}
	if hunger == 0 && !v.hud.peril.on {
		v.write(b, line, at, r.W, lettering(smallText, cream, draw.Centre))
	} else {
		width := v.tag(b, line, at, r.W, lettering(smallText+2, draw.White, draw.Centre), danger.Mix(ink, 0.35))
		stamp(b, art.MarkAlert, at.Sub(vec{width/2 + 24, 0}), 0.7+0.1*v.pulse(1.2), 0, draw.White)
	}
	if !v.NoShake {
		b.Since(mark).Move(6*h.struck*h.struck*curve.Sin(v.clock*55), 0)
	}
}

// drawPeril reddens the screen's sides while the city is in danger, and for a moment at each impact.
func (v *View) drawPeril(b *draw.Batch, seen draw.Rect) {
	const depth = 64
	strength := v.hud.peril.level * (0.25 + 0.3*v.pulse(1.2))
	if !v.NoFlashes {
		strength = max(strength, 0.6*v.hud.bar.struck)
	}
	if strength == 0 {
		return
	}
	for range 2 {
		b.Stretch(art.LightEdge, draw.Rect{X: seen.X - 6, Y: seen.Y - 40, W: depth, H: seen.H + 80}, light(danger, strength))
	}
	b.Since(b.Mark()-1).Scale(sim.Width/2, 0, -1, 1)
}
