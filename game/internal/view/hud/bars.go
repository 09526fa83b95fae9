package hud

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/paint"
	"duskbloom/game/internal/view/query"
	"duskbloom/render/draw"
)

const lossHolds = 0.6 // seconds for which a bar shows what it has just lost, before that drains

// healthBar drops at once and trails its loss; it fills as each repair lands.
type healthBar struct {
	place          draw.Rect
	value, most    int
	fill, trail    float32 // shares of the bar
	hold           float32
	struck, mended float32 // 1 at the moment, then falling
}

func (r *healthBar) share(value int) float32 {
	return curve.Ramp(0, float32(max(r.most, 1)), float32(value))
}

func (r *healthBar) settle() { r.fill, r.trail = r.share(r.value), r.share(r.value) }

func (r *healthBar) advance(seconds float32, inFlight int) {
	if share := r.share(r.value); share < r.fill {
		r.fill, r.hold = share, lossHolds
	} else if landed := r.share(r.value - inFlight); landed > r.fill {
		r.fill = min(landed, curve.Approach(r.fill, landed+0.01, 8, seconds))
	}
	if curve.Drain(&r.hold, seconds); r.hold == 0 {
		r.trail = curve.Approach(r.trail, r.fill-0.01, 4, seconds)
	}
	r.trail = max(r.trail, r.fill)
	curve.Drain(&r.struck, seconds*2.5)
	curve.Drain(&r.mended, seconds*2.5)
}

// tip returns where the bar ends now.
func (r *healthBar) tip() vec { return vec{r.place.X + r.place.W*r.fill, r.place.Y + r.place.H/2} }

func (r *healthBar) draw(b *draw.Batch, colour draw.Color) {
	inside := emptyBar(b, r.place, paint.Rim.Mix(paint.Cream, r.mended).Mix(paint.Danger, r.struck))
	b.Crop(art.MarkBar, inside, r.trail, paint.Danger.Mix(paint.Cream, curve.If(colour == paint.Danger)))
	b.Crop(art.MarkBar, inside, min(r.fill, r.share(r.value)), colour.Mix(draw.White, 0.7*r.mended))
}

// emptyBar draws an empty bar, and returns the room inside it.
func emptyBar(b *draw.Batch, r draw.Rect, edge draw.Color) draw.Rect {
	art.Plate(b, r.Inset(-1.5), r.H/2+1.5, edge)
	art.Plate(b, r, r.H/2, paint.Ink)
	return r.Inset(3)
}

// hatch rules stripes across part of a bar, between two shares of it: what is not there yet, or may not stay.
func hatch(b *draw.Batch, inside draw.Rect, from, to float32, c draw.Color) {
	const pitch, lean = 8, 5
	for x := max(inside.W*from+2, 5); x < min(inside.W*to, inside.W-3)-lean; x += pitch {
		b.Line(inside.X+x, inside.Y+inside.H-1, inside.X+x+lean, inside.Y+1, 3, c)
	}
}

func (h *HUD) drawCityHealth(f *paint.Frame) {
	b, bar := f.Batch, &h.city
	r, hunger := bar.place, query.HungerDamage(f.World)
	x, y := r.Centre()
	mark := b.Mark()
	bar.draw(b, paint.Amber.Mix(draw.Hex(0x7fe8b4), curve.Ramp(query.LowShare, 0.55, bar.fill)))
	hatch(b, r.Inset(3), bar.share(bar.value-hunger), bar.share(bar.value), paint.Ink)
	f.Write(f.Line().Add("0"), vec{r.X - 10, y}, 50, paint.Lettering(paint.SmallText, paint.Cream, draw.Right))
	f.Write(f.Line().Number(bar.most), vec{r.X + r.W + 10, y}, 50, paint.Lettering(paint.SmallText, paint.Cream, draw.Left))

	var status text.Message
	switch {
	case hunger >= bar.value && hunger > 0 && !f.Options.Unfallable:
		status = "City {health} would starve"
	case hunger > 0:
		status = "City {health}, -{loss} if unfed"
	case h.lowHealth.On:
		status = "In danger! City {health}"
	default:
		status = "City {health}"
	}
	line := f.Line().Message(status, paint.Amount("health", bar.value), paint.Amount("loss", hunger))
	at := vec{x, r.Y + captionY - loneBar.Y}
	if hunger == 0 && !h.lowHealth.On {
		f.Write(line, at, r.W, paint.Lettering(paint.SmallText, paint.Cream, draw.Centre))
	} else {
		width := f.Tag(line, at, r.W, paint.Lettering(paint.SmallText+2, draw.White, draw.Centre), paint.Danger.Mix(paint.Ink, 0.35))
		paint.Stamp(b, art.MarkAlert, at.Sub(vec{width/2 + 24, 0}), 0.7+0.1*f.Pulse(1.2), 0, draw.White)
	}
	if !f.NoShake {
		b.Since(mark).Move(6*bar.struck*bar.struck*curve.Sin(f.Time*55), 0)
	}
}

// drawLowHealth reddens the screen's sides while the city is in danger, and for a moment at each impact.
func (h *HUD) drawLowHealth(f *paint.Frame) {
	const depth = 64
	b, seen := f.Batch, f.List.Visible()
	strength := h.lowHealth.Level * (0.25 + 0.3*f.Pulse(1.2))
	if !f.NoFlashes {
		strength = max(strength, 0.6*h.city.struck)
	}
	if strength == 0 {
		return
	}
	for range 2 {
		b.Stretch(art.LightEdge, draw.Rect{X: seen.X - 6, Y: seen.Y - 40, W: depth, H: seen.H + 80}, paint.Light(paint.Danger, strength))
	}
	b.Since(b.Mark()-1).Scale(sim.Width/2, 0, -1, 1)
}

// bossBar is the health of the boss in the sky, or of the last, as its bar fades.
type bossBar struct {
	kind    *sim.Kind
	health  healthBar
	shown   curve.Toggle
	glanced float32 // 1 when a shot has just done nothing, then falling
}

func (r *bossBar) follow(w *sim.World) {
	r.health.place = draw.Rect{X: 500, Y: 90, W: 280, H: 18}
	if w.Options.Mode == sim.ModeExhibit {
		r.health.place = draw.Rect{X: 700, Y: 682, W: 240, H: 18}
	}
	m := w.Boss()
	if r.shown.On = m != nil; r.shown.On {
		r.kind, r.health.value, r.health.most = m.Kind, m.Health, m.MaxHealth
	} else if w.Today.Broken {
		r.health.value = 0
	}
}

func (r *bossBar) advance(seconds float32) {
	r.health.advance(seconds, 0)
	r.shown.Advance(seconds * 2)
	curve.Drain(&r.glanced, seconds*3)
}

// draw shows the boss's health, cut into its phases, and whether a shot would hurt it now.
func (r *bossBar) draw(f *paint.Frame) {
	if r.shown.Level == 0 {
		return
	}
	b := f.Batch
	box := r.health.place
	x, y := box.Centre()
	mark := b.Mark()
	r.health.draw(b, paint.Danger)
	for i := float32(1); i < sim.BossStages; i++ {
		notch := box.X + 3 + (box.W-6)*i/sim.BossStages
		b.Line(notch, box.Y, notch, box.Y+box.H, 3, paint.Ink)
	}
	f.Tag(f.Line().Message(describe.Title(r.kind)), vec{box.X - 16, y}, 220, paint.Lettering(20, paint.Cream, draw.Right), paint.Ink)
	if m := f.Boss(); m != nil {
		icon, state, colour := art.IconLock, describe.Shut(m.Kind), paint.Cream.Mix(paint.Warning, r.glanced)
		switch {
		case m.Open():
			icon, state, colour = art.MarkReticle, "Open: hit it!", paint.Gold
		case !m.Shut:
			state = "Shielded"
		}
		paint.Stamp(b, icon, vec{box.X + box.W + 26, y}, 0.62+0.4*r.glanced, 0, draw.White)
		f.Tag(f.Line().Message(state), vec{box.X + box.W + 54, y}, 280, paint.Lettering(20+3*r.glanced, colour, draw.Left), paint.Ink)
	}
	size := curve.Arrive(r.shown.Level)
	b.Since(mark).Scale(x, y, size, size)
}
