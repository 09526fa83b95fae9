package view

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/audio"
	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

const (
	tokenSeconds = 0.75
	mostFruits   = 6 // that fly from one harvest
)

// reward is what the world has counted and the HUD has yet to.
type reward struct{ points, harvest, health int }

// token is a reward in flight to the HUD, which counts it when it lands.
type token struct {
	picture       draw.Picture
	colour        draw.Color
	scale         float32
	from, via, to vec
	reward
}

func (v *View) send(t token, delay float32) {
	t.to = above(t.to, v.hud.spare)
	// It sets off sideways, clear of the points that rise from the same spot.
	t.via = vec{curve.Lerp(t.from.X(), t.to.X(), 0.7) + v.jitter(60), t.from.Y() + v.jitter(50)}
	v.tokens.add(t, delay, tokenSeconds)
}

func (v *View) advanceTokens(seconds float32) {
	for i := range v.tokens {
		switch t := &v.tokens[i]; {
		case t.age+seconds < t.life:
		case t.it.health > 0:
			v.hud.bar.mended = 1
		default:
			v.playStep(audio.Points, t.it.to, int(v.hud.bump*4))
			v.hud.bump = 1
		}
	}
	v.tokens.advance(seconds)
}

func (v *View) inFlight() (all reward) {
	for i := range v.tokens {
		t := &v.tokens[i].it
		all = reward{all.points + t.points, all.harvest + t.harvest, all.health + t.health}
	}
	return all
}

func (t *token) at(progress float32) vec {
	// It hangs for a moment where it was won, then darts.
	progress = curve.Unit(progress)
	return mgl32.QuadraticBezierCurve2D(curve.Unit(progress*(0.45+0.55*progress*progress)), t.from, t.via, t.to)
}

func (v *View) drawTokens(b *draw.Batch) {
	const links, gap = 6, 0.022
	for i := range v.tokens {
		if v.tokens[i].age < 0 {
			continue
		}
		t, progress := &v.tokens[i].it, v.tokens[i].progress()
		for j := range links {
			back, left := progress-float32(j)*gap, 1-float32(j)/links
			link(b, t.at(back+gap), t.at(back-gap), 14*left, light(gold.Mix(mint, curve.If(t.health > 0)), 0.7*left))
		}
		size := t.scale * curve.Overshoot(curve.Ramp(-0.05, 0.2, progress)) * curve.Lerp(1.1, 0.75, progress)
		stamp(b, t.picture, t.at(progress), size, 0.5*curve.Sin(progress*turn), t.colour)
	}
}
