package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

const (
	lowHealth = 0.3 // the share of its health at which the city is in danger
	lossHolds = 0.6 // seconds for which a bar shows what it has just lost, before that drains
)

var (
	cityBar = draw.Rect{X: 484, Y: 20, W: 312, H: 22}
	bossBar = draw.Rect{X: 520, Y: 78, W: 240, H: 15}
)

func healthShare(w *sim.World) float32 { return float32(w.City.Health) / float32(w.City.MaxHealth) }

func endangered(w *sim.World) bool {
	return w.HasMeteors() && w.Phase == sim.PhasePlaying && healthShare(w) <= lowHealth
}

// healthBar drops at once and trails its loss; it fills as each repair lands.
type healthBar struct {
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

// tip returns where the city's bar ends now.
func (h *healthBar) tip() vec { return vec{cityBar.X + cityBar.W*h.fill, cityBar.Y + cityBar.H/2} }

func (h *healthBar) draw(b *draw.Batch, r draw.Rect, colour draw.Color) {
	art.Plate(b, r.Inset(-1.5), r.H/2+1.5, ash.Mix(loam, 0.6).Mix(cream, h.mended).Mix(danger, h.struck))
	art.Plate(b, r, r.H/2, ink)
	inside := r.Inset(3)
	b.Crop(art.MarkBar, inside, h.trail, danger.Mix(cream, curve.If(colour == danger)))
	b.Crop(art.MarkBar, inside, min(h.fill, h.share(h.value)), colour.Mix(draw.White, 0.7*h.mended))
}

func (v *View) drawCityHealth(b *draw.Batch, w *sim.World) {
	h := &v.hud.bar
	x, y := cityBar.Centre()
	mark := b.Mark()
	h.draw(b, cityBar, amber.Mix(draw.Hex(0x7fe8b4), curve.Ramp(lowHealth, 0.55, h.fill)))
	b.Since(mark).Fade(1 - 0.45*v.Behind(w, cityBar))
	b.Text("0", cityBar.X-12, y, lettering(18, cream, draw.Right))
	b.Number(h.most, cityBar.X+cityBar.W+12, y, lettering(18, cream, draw.Left))

	var buffer [32]byte
	text, style := append(buffer[:0], "City "...), lettering(18, cream, draw.Centre)
	if v.hud.peril.on {
		text = append(buffer[:0], "In danger! City "...)
	}
	text = draw.AppendNumber(text, h.value)
	b.Bytes(text, x, y+27, style)
	if v.hud.peril.on {
		width, _ := b.Atlas.MeasureBytes(text, style)
		stamp(b, art.MarkAlert, vec{x - width/2 - 18, y + 27}, 0.56+0.1*v.pulse(1.2), 0, draw.White)
	}
	if !v.NoShake {
		b.Since(mark).Move(6*h.struck*h.struck*curve.Sin(v.clock*55), 0)
	}
}

// Behind says how far, from 0 to 1, a meteor has come behind a part of the HUD, which then lets it show through.
func (v *View) Behind(w *sim.World, r draw.Rect) (most float32) {
	for i := range w.Meteors {
		at := v.place(&w.Meteors[i].Body)
		outside := max(r.X-at.X(), at.X()-r.X-r.W, r.Y-at.Y(), at.Y()-r.Y-r.H)
		most = max(most, curve.Ease(34, 12, outside))
	}
	return most
}

// drawBossHealth shows the boss's health, cut into its phases.
func (v *View) drawBossHealth(b *draw.Batch, w *sim.World) {
	if v.hud.boss.level == 0 {
		return
	}
	x, y := bossBar.Centre()
	mark := b.Mark()
	v.hud.bossHealth.draw(b, bossBar, danger)
	for i := float32(1); i < sim.BossStages; i++ {
		notch := bossBar.X + 3 + (bossBar.W-6)*i/sim.BossStages
		b.Line(notch, bossBar.Y, notch, bossBar.Y+bossBar.H, 3, ink)
	}
	cast.Portrait(b, v.hud.bossKind, bossBar.X-20, y, 38, v.clock)
	if m := w.Boss(); m != nil {
		var buffer [32]byte
		text := draw.AppendNumber(append(append(buffer[:0], m.Kind.Info().Title...), ", phase "...), m.Stage+1)
		b.Bytes(text, bossBar.X+bossBar.W+10, y, lettering(16, cream, draw.Left))
	}
	size := curve.Arrive(v.hud.boss.level)
	b.Since(mark).Scale(x, y, size, size)
}

// drawPeril reddens the field's sides while the city is in danger, and for a moment at each impact.
func (v *View) drawPeril(b *draw.Batch) {
	const depth = 64
	strength := v.hud.peril.level * (0.25 + 0.3*v.pulse(1.2))
	if !v.NoFlashes {
		strength = max(strength, 0.6*v.hud.bar.struck)
	}
	if strength == 0 {
		return
	}
	for range 2 {
		b.Stretch(art.LightEdge, draw.Rect{X: -6, Y: -40, W: depth, H: sim.Height + 80}, light(danger, strength))
	}
	b.Since(b.Mark()-1).Scale(sim.Width/2, 0, -1, 1)
}
