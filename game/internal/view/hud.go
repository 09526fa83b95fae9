package view

import (
	"strconv"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/render/draw"
)

const (
	hudY       = 40
	captionY   = 60   // beneath the bars
	clockRight = 1194 // clear of the pause button
)

var scoreIcon = vec{42, hudY}

// The places of the bars. The city's moves aside for a goal: the ration, or a dusk's medals.
var (
	loneBar    = draw.Rect{X: 484, Y: 20, W: 312, H: 22}
	goalBar    = draw.Rect{X: 384, Y: 20, W: 290, H: 22}
	pairedBar  = draw.Rect{X: 760, Y: 20, W: 240, H: 22}
	exhibitBar = draw.Rect{X: (sim.StageLeft+sim.Width)/2 - 156, Y: 668, W: 312, H: 22}
)

// hud is the state of the figures round the field, which follow the world's with a little delay.
type hud struct {
	started    bool
	spare      float32 // the sky that a tall screen shows above the field, and the soil below: the HUD moves out into them
	score      counter
	bump, beat float32 // 1 when points have just landed, or a last second has just struck
	fruit      int
	picked     float32 // 1 when there is more of it, then falling
	bar        healthBar
	peril      eased
	ration     ration
	medals     medals
	boss       bossBar
	hand       hand
	banner     banner
	letters    []draw.Sprite // held back to go over the raised meteors
}

// counter is a figure that runs up to the world's.
type counter struct {
	shown float64
	goal  int
}

func (c *counter) settle() { c.shown = float64(c.goal) }

func (c *counter) advance(seconds float32, inFlight int) {
	if gap := float32(float64(c.goal-inFlight) - c.shown); gap > 0 {
		c.shown += float64(min(gap, curve.Approach(0, gap, 9, seconds)+30*seconds))
	}
	c.shown = min(c.shown, float64(c.goal))
}

func (c *counter) value() int { return int(c.shown + 0.5) }

// Spare returns how far above its usual place the top of the HUD was last drawn.
func (v *View) Spare() float32 { return v.hud.spare }

// basket returns where harvests fly to.
func (h *hud) basket() vec {
	if h.ration.due > 0 {
		return rationIcon
	}
	return scoreIcon
}

func (v *View) observeHUD(w *sim.World) {
	h := &v.hud
	if h.started && w.Fruit > h.fruit {
		h.picked = 1
	}
	h.score.goal, h.fruit = w.Score, w.Fruit
	h.ration.harvest.goal, h.ration.due = w.Today.Harvest, w.Today.Ration
	h.bar.value, h.bar.most = w.City.Health, w.City.MaxHealth
	h.peril.on = endangered(w)
	h.boss.follow(w)
	switch {
	case w.Options.Mode == sim.ModeExhibit:
		h.bar.place = exhibitBar
	case h.ration.due > 0 || v.hasMarks():
		h.bar.place = pairedBar
	default:
		h.bar.place = loneBar
	}
	if !h.started {
		h.started = true
		h.score.settle()
		h.ration.harvest.settle()
		h.bar.settle()
		if w.Options.Mode == sim.ModeSeason && w.Phase == sim.PhasePlaying && w.Clock < sim.Second {
			v.announceDay(w) // a new or continued season begins with no event
		}
	}
}

func (v *View) advanceHUD(seconds float32) {
	h, flying := &v.hud, v.inFlight()
	before := h.score.value()
	h.score.advance(seconds, flying.points)
	h.bar.advance(seconds, flying.health)
	v.advanceMedals(seconds, before)
	v.advanceRation(seconds, flying.harvest)
	v.advanceHand(seconds)
	h.boss.advance(seconds)
	drain(&h.bump, seconds*4)
	drain(&h.picked, seconds*1.5)
	drain(&h.beat, seconds*2)
	h.peril.advance(seconds * 3)
	h.banner.age += seconds
}

// DrawHUD adds the points, the clock, the bars, the cards and the banners to list. An exhibit has only its health.
func (v *View) DrawHUD(list *draw.List, w *sim.World) {
	v.observeHUD(w) // a world may be drawn before it is first observed
	b, h := &list.Interface, &v.hud
	if w.HasMeteors() {
		v.drawPeril(b, list.Visible())
	}
	switch {
	case w.Options.Mode != sim.ModeExhibit:
		h.spare = -list.Visible().Y
		mark := b.Mark()
		v.drawTop(b, w)
		b.Since(mark).Move(0, -h.spare)
		v.holdLetters(b, mark)
		v.drawHand(b, w)
		v.drawBanner(b)
	case h.boss.shown.level > 0:
		v.drawBossBar(b, w)
	default:
		v.drawCityHealth(b, w)
	}
	v.drawTokens(b)
}

func (v *View) drawTop(b *draw.Batch, w *sim.World) {
	if w.HasMeteors() {
		v.drawCityHealth(b, w)
		v.drawBossBar(b, w)
	}
	v.drawScore(b, w)
	v.drawClock(b, w)
	if v.hud.ration.due > 0 {
		v.drawRation(b, w)
	} else if v.hasMarks() {
		v.drawMedals(b)
	}
}

// drawScore shows the points, and in a season the fruit to spend.
func (v *View) drawScore(b *draw.Batch, w *sim.World) {
	const fruitX = 256
	h := &v.hud
	swell := curve.Hump(h.bump * h.bump)
	stamp(b, art.IconStar, scoreIcon, 1+0.35*swell, 0.3*swell, draw.White)
	counting := curve.If(h.score.value() < h.score.goal)
	var buffer lineBuffer
	score := draw.AppendShort(buffer[:0], h.score.value(), 10*shortFrom)
	v.write(b, score, scoreIcon.Add(vec{26, 0}), 164, lettering(34+4*swell, cream.Mix(gold, counting), draw.Left))
	if w.Options.Mode == sim.ModeSeason {
		stamp(b, art.SunberryFruit, vec{fruitX - 4, hudY - 9}, 0.72+0.22*curve.Hump(h.picked*h.picked), 0, draw.White)
		v.write(b, words(buffer[:0]).number(w.Fruit), vec{fruitX + 20, hudY - 9}, 54, lettering(24+6*h.picked, cream.Mix(gold, h.picked), draw.Left))
		v.write(b, words(buffer[:0]).message("Fruit"), vec{fruitX + 12, captionY}, 80, lettering(smallText, cream, draw.Centre))
	}
}

// drawClock shows the time left, or where nothing limits it the time lasted; and a season's day.
func (v *View) drawClock(b *draw.Batch, w *sim.World) {
	var buffer lineBuffer
	at, seconds := vec{clockRight, hudY}, int((w.TimeLeft()+sim.Second-1)/sim.Second)
	switch {
	case w.Options.Mode == sim.ModeSeason:
		day := text.Message("Day {day}")
		if w.Day <= w.SeasonDays() {
			day = "Day {day} of {days}"
		}
		v.write(b, words(buffer[:0]).message(day, amount("day", w.Day), amount("days", w.SeasonDays())), vec{clockRight, captionY + 2}, 130, lettering(smallText, cream, draw.Right))
		at = above(at, 9)
	case w.Options.Mode == sim.ModeMeteors:
		seconds = int(w.Clock / sim.Second)
	case w.Length == 0:
		return
	}
	clock := append(strconv.AppendInt(buffer[:0], int64(seconds/60), 10), ':', byte('0'+seconds%60/10), byte('0'+seconds%10))
	if w.Length == 0 || seconds > sim.LastSeconds || w.Phase != sim.PhasePlaying {
		v.write(b, clock, at, 130, lettering(34, cream, draw.Right))
		return
	}
	beat := v.hud.beat * v.hud.beat
	width := v.write(b, clock, at, 104, lettering(36+8*beat, amber.Mix(cream, beat), draw.Right))
	stamp(b, art.MarkHourglass, at.Sub(vec{width + 18, 0}), 1.5, turn/2*curve.Smooth(v.hud.beat), amber)
}
