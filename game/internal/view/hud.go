package view

import (
	"strconv"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

const (
	hudY       = 40
	clockRight = 1194 // clear of the pause button
)

var scoreIcon = vec{42, hudY}

// hud is the state of the figures along the top, which follow the world's with a little delay.
type hud struct {
	started         bool
	score           float64 // as shown
	goal            int
	bump, beat      float32 // 1 when points have just landed, or a last second has just struck
	bar, bossHealth healthBar
	bossKind        sim.Kind // the last that came, whose bar may still be fading
	boss            eased
	peril           eased
	shower          eased
	banner          brief[banner]
}

func (v *View) observeHUD(w *sim.World) {
	h := &v.hud
	h.goal = w.Score
	h.bar.value, h.bar.most = w.City.Health, w.City.MaxHealth
	h.peril.on = endangered(w)
	m := w.Boss()
	if h.boss.on = m != nil; h.boss.on {
		h.bossKind = m.Kind
		h.bossHealth.value, h.bossHealth.most = m.Health, m.MaxHealth
	} else if h.boss.level > 0 {
		h.bossHealth.value = 0
	}
	if !h.started {
		h.started, h.score = true, float64(w.Score)
		h.bar.settle()
		if w.Options.Mode == sim.ModeSeason && w.Phase == sim.PhasePlaying && w.Clock < sim.Second {
			h.announceDay(w) // a new or continued season begins with no event
		}
	}
}

func (v *View) advanceHUD(seconds float32) {
	h := &v.hud
	points, health := v.inFlight()
	if gap := float32(float64(h.goal-points) - h.score); gap > 0 {
		h.score += float64(min(gap, curve.Approach(0, gap, 9, seconds)+30*seconds))
	}
	h.score = min(h.score, float64(h.goal))
	h.bar.advance(seconds, health)
	h.bossHealth.advance(seconds, 0)
	drain(&h.bump, seconds*4)
	drain(&h.beat, seconds*2)
	h.boss.advance(seconds * 2)
	h.peril.advance(seconds * 3)
	h.shower.advance(seconds * 4)
	h.banner.age += seconds
}

// DrawHUD adds the points, the clock, the city's health and the banners to list.
func (v *View) DrawHUD(list *draw.List, w *sim.World) {
	v.observeHUD(w) // a world may be drawn before it is first observed
	b := &list.Interface
	if w.HasMeteors() {
		v.drawPeril(b)
		v.drawCityHealth(b, w)
		v.drawBossHealth(b, w)
	}
	v.drawScore(b)
	if w.Length > 0 {
		v.drawClock(b, w)
	}
	v.drawShower(b, w)
	if w.Options.Mode == sim.ModeSeason {
		drawSeason(b, w)
	}
	v.drawTokens(b)
	v.drawBanner(b)
}

func (v *View) drawScore(b *draw.Batch) {
	swell := curve.Hump(v.hud.bump * v.hud.bump)
	stamp(b, art.IconStar, scoreIcon, 1+0.35*swell, 0.3*swell, draw.White)
	counting := curve.If(int(v.hud.score+0.5) < v.hud.goal)
	b.Number(int(v.hud.score+0.5), scoreIcon.X()+26, hudY, lettering(34+4*swell, cream.Mix(gold, counting), draw.Left))
}

func (v *View) drawClock(b *draw.Batch, w *sim.World) {
	seconds := int((w.TimeLeft() + sim.Second - 1) / sim.Second)
	var buffer [16]byte
	text := append(strconv.AppendInt(buffer[:0], int64(seconds/60), 10), ':', byte('0'+seconds%60/10), byte('0'+seconds%10))
	style := lettering(34, cream, draw.Right)
	if seconds <= sim.LastSeconds && w.Phase == sim.PhasePlaying {
		beat := v.hud.beat * v.hud.beat
		style = lettering(40+10*beat, amber.Mix(cream, beat), draw.Right)
		width, _ := b.Atlas.MeasureBytes(text, style)
		stamp(b, art.MarkHourglass, vec{clockRight - width - 20, hudY}, 1.6, turn/2*curve.Smooth(v.hud.beat), amber)
	}
	b.Bytes(text, clockRight, hudY, style)
}

// drawShower says, beneath the points, when meteors are coming thickly. Its absence is the time to garden.
func (v *View) drawShower(b *draw.Batch, w *sim.World) {
	if level := v.hud.shower.level; level > 0 && w.Length > 0 && w.Phase == sim.PhasePlaying {
		b.Text("Meteor shower!", scoreIcon.X()-16, hudY+36, lettering(17*curve.Overshoot(level), gold, draw.Left))
	}
}

// drawSeason shows the fruit in hand and the day.
func drawSeason(b *draw.Batch, w *sim.World) {
	const fruitX, dayX = 286, 968
	stamp(b, cast.Fruit(sim.KindSunberry), vec{fruitX, hudY}, 0.8, 0, draw.White)
	b.Number(w.Fruit, fruitX+22, hudY, lettering(24, cream, draw.Left))

	var buffer [24]byte
	b.Bytes(draw.AppendNumber(append(buffer[:0], "Day "...), w.Day), dayX, hudY-8, lettering(22, cream, draw.Centre))
	for day := 1; day <= sim.SeasonDays; day++ {
		x := dayX + 13*float32(day-(sim.SeasonDays+1)/2)
		if day <= w.Day {
			stamp(b, art.MarkStar, vec{x, hudY + 16}, 0.55, 0, gold)
		} else {
			b.Circle(x, hudY+16, 2, ash)
		}
	}
}
