package hud

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

const (
	pickupSeconds = 0.75
	mostFruits    = 4 // that fly from one harvest
)

// reward is what the world has counted and the HUD has yet to.
type reward struct{ points, harvest, health int }

// pickup is a reward in flight to the HUD, which counts it when it lands.
type pickup struct {
	picture       draw.Picture
	colour        draw.Color
	scale         float32
	from, via, to vec
	reward
}

func (h *HUD) launch(p pickup, delay float32) {
	p.to = geom.Above(p.to, h.margin)
	// It sets off sideways, clear of the points that rise from the same spot.
	p.via = vec{curve.Lerp(p.from.X(), p.to.X(), 0.7) + h.fx.Jitter(60), p.from.Y() + h.fx.Jitter(50)}
	h.pickups.Add(p, delay, pickupSeconds)
}

// launchFruit flies a harvest to the ration, or else to the score, with a fruit for each multiple.
func (h *HUD) launchFruit(e *sim.Event, delay float32) {
	fruit := pickup{picture: cast.Fruit(e.Kind), colour: draw.White, scale: 1, from: geom.FruitSpot(e.Bed), to: scoreIcon}
	if h.ration.due > 0 && h.settings.Shows(paint.Ration) {
		fruit.to = rationIcon
	}
	fruits := min(max(e.Count, 1), mostFruits)
	for i := range fruits {
		share := e.Amount*(i+1)/fruits - e.Amount*i/fruits
		fruit.reward = reward{points: share, harvest: share}
		h.launch(fruit, delay+0.08*float32(i))
	}
}

// launchStars flies points to the score.
func (h *HUD) launchStars(from vec, points int) {
	const stars = 5
	for i := range stars {
		share := points*(i+1)/stars - points*i/stars
		h.launch(pickup{picture: art.MarkStar, colour: paint.Gold, scale: 1.2, from: from, to: scoreIcon, reward: reward{points: share}}, 0.07*float32(i))
	}
}

func (h *HUD) advancePickups(seconds float32) {
	for i := range h.pickups {
		switch p := &h.pickups[i]; {
		case p.Age+seconds < p.Life:
		case p.Item.health > 0:
			h.city.mended = 1
		default:
			h.sounds.Play(audio.Points, p.Item.to.X(), int(h.bump*4))
			h.bump = 1
		}
	}
	h.pickups.Advance(seconds)
}

func (h *HUD) inFlight() (all reward) {
	for i := range h.pickups {
		p := &h.pickups[i].Item
		all = reward{all.points + p.points, all.harvest + p.harvest, all.health + p.health}
	}
	return all
}

func (p *pickup) at(progress float32) vec {
	// It hangs for a moment where it was won, then darts.
	progress = curve.Unit(progress)
	return mgl32.QuadraticBezierCurve2D(curve.Unit(progress*(0.45+0.55*progress*progress)), p.from, p.via, p.to)
}

func (h *HUD) drawPickups(f *paint.Frame) {
	const links, gap = 6, 0.022
	b := f.Batch
	for p, progress := range h.pickups.Running {
		for j := range links {
			back, left := progress-float32(j)*gap, 1-float32(j)/links
			paint.Ribbon(b, p.at(back+gap), p.at(back-gap), 14*left, paint.Light(paint.Gold.Mix(paint.Mint, curve.If(p.health > 0)), 0.7*left))
		}
		size := p.scale * curve.Overshoot(curve.Ramp(-0.05, 0.2, progress)) * curve.Lerp(1.1, 0.75, progress)
		paint.Stamp(b, p.picture, p.at(progress), size, 0.5*curve.Sin(progress*geom.Turn), p.colour)
	}
}
