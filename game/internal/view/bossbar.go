package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// bossBar is the health of the boss in the sky, or of the last, as its bar fades.
type bossBar struct {
	kind    *sim.Kind
	health  healthBar
	shown   eased
	glanced float32 // 1 when a shot has just done nothing, then falling
}

func (r *bossBar) follow(w *sim.World) {
	r.health.place = draw.Rect{X: 500, Y: 90, W: 280, H: 18}
	if w.Options.Mode == sim.ModeExhibit {
		r.health.place = draw.Rect{X: 700, Y: 682, W: 240, H: 18}
	}
	m := w.Boss()
	if r.shown.on = m != nil; r.shown.on {
		r.kind, r.health.value, r.health.most = m.Kind, m.Health, m.MaxHealth
	} else if w.Today.Broken {
		r.health.value = 0
	}
}

func (r *bossBar) advance(seconds float32) {
	r.health.advance(seconds, 0)
	r.shown.advance(seconds * 2)
	drain(&r.glanced, seconds*3)
}

// drawBossBar shows the boss's health, cut into its phases, and whether a shot would hurt it now.
func (v *View) drawBossBar(b *draw.Batch, w *sim.World) {
	boss := &v.hud.boss
	if boss.shown.level == 0 {
		return
	}
	r := boss.health.place
	x, y := r.Centre()
	mark := b.Mark()
	boss.health.draw(b, danger)
	for i := float32(1); i < sim.BossStages; i++ {
		notch := r.X + 3 + (r.W-6)*i/sim.BossStages
		b.Line(notch, r.Y, notch, r.Y+r.H, 3, ink)
	}
	var buffer lineBuffer
	v.tag(b, words(buffer[:0]).message(describe.Title(boss.kind)), vec{r.X - 16, y}, 220, lettering(20, cream, draw.Right), ink)
	if m := w.Boss(); m != nil {
		icon, state, colour := art.IconLock, describe.Shut(m.Kind), cream.Mix(warning, boss.glanced)
		switch {
		case m.Open():
			icon, state, colour = art.MarkReticle, "Open: hit it!", gold
		case !m.Shut:
			state = "Shielded"
		}
		stamp(b, icon, vec{r.X + r.W + 26, y}, 0.62+0.4*boss.glanced, 0, draw.White)
		v.tag(b, words(buffer[:0]).message(state), vec{r.X + r.W + 54, y}, 280, lettering(20+3*boss.glanced, colour, draw.Left), ink)
	}
	size := curve.Arrive(boss.shown.level)
	b.Since(mark).Scale(x, y, size, size)
}
