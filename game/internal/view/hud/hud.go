// Package hud draws the figures round the field: score, clock, health, ration, medals, cards and banners, and the
// rewards that fly to them.
package hud

import (
	"strconv"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/fx"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/game/internal/view/query"
	"duskbloom/game/internal/view/sfx"
	"duskbloom/render/draw"
)

type vec = geom.Vec

const (
	hudY       = geom.HUDLine
	captionY   = hudY + 32 // of a warning beneath a bar
	figureY    = hudY - 9  // of a figure that has a name
	nameY      = hudY + 14 // and of that name, which moves down as far as the text is enlarged
	clockRight = 1194      // clear of the pause button
)

var scoreIcon, pearlIcon = vec{32, hudY}, vec{228, hudY}

// The places of the bars. The city's moves aside for a goal: the ration, or a dusk's medals.
var (
	loneBar    = draw.Rect{X: 484, Y: hudY - 14, W: 312, H: 28}
	goalBar    = draw.Rect{X: 384, Y: hudY - 14, W: 272, H: 28}
	pairedBar  = draw.Rect{X: 790, Y: hudY - 14, W: 220, H: 28}
	exhibitBar = draw.Rect{X: (sim.StageLeft+sim.Width)/2 - 156, Y: 674, W: 312, H: 28}
)

// HUD is the figures round the field, which follow the world's with a little delay.
type HUD struct {
	settings *paint.Settings
	fx       *fx.Effects
	labels   *fx.Labels
	sounds   *sfx.Queue

	started, playing bool
	margin           float32 // the sky that a tall screen shows above the field, and the soil below: the HUD moves out into them
	score            counter
	bump, beat       float32 // 1 when points have just landed, or a last second has just struck
	fruit            int
	tick, earned     int     // the pearls that came in the last tick
	picked           float32 // 1 when there is more of it, then falling
	city             healthBar
	lowHealth        curve.Toggle
	ration           ration
	medals           medals
	boss             bossBar
	hand             hand
	banner           banner
	pickups          curve.Pool[pickup]
	tallies          curve.Pool[tally]
	yields           [sim.Beds]sim.Yield // of each plant in the last tick, for the tally of its harvest
}

// New returns a HUD that celebrates through the given effects, labels and sounds.
func New(settings *paint.Settings, effects *fx.Effects, labels *fx.Labels, sounds *sfx.Queue) *HUD {
	return &HUD{
		settings: settings, fx: effects, labels: labels, sounds: sounds,
		hand: hand{acts: make(curve.Pool[act], 0, 24)}, banner: banner{text: make(paint.Line, 0, 1024)},
		pickups: make(curve.Pool[pickup], 0, 32), tallies: make(curve.Pool[tally], 0, sim.Beds),
	}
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

// Margin returns how far above its usual place the top of the HUD was last drawn.
func (h *HUD) Margin() float32 { return h.margin }

// Reword puts the day's banner into a new language. Any other is brief, and ends.
func (h *HUD) Reword(w *sim.World) {
	if was := h.banner; was.ofDay {
		h.banner.showDay(w)
		h.banner.elapsed = was.elapsed
	} else {
		h.banner.elapsed = was.seconds
	}
}

// Announcing reports whether a banner is on show.
func (h *HUD) Announcing() bool { return h.banner.showing() && h.settings.Shows(paint.Banners) }

// Follow takes the world's figures as the goals of the HUD's. It comes before a tick's events.
func (h *HUD) Follow(w *sim.World) {
	if h.started && w.Fruit > h.fruit {
		h.picked, h.earned = 1, w.Fruit-h.fruit
	} else if w.Tick != h.tick {
		h.earned = 0
	}
	h.tick = w.Tick
	h.score.goal, h.fruit, h.playing = w.Score, w.Fruit, w.Phase == sim.PhasePlaying
	h.ration.harvest.goal, h.ration.due = w.Today.Harvest, w.Today.Ration
	h.city.value, h.city.most = w.City.Health, w.City.MaxHealth
	if w.City.Emptied() > 0 { // the bar keeps its scale, and shows what is lost
		h.city.most = w.Options.CityHealth
	}
	h.lowHealth.On = query.LowHealth(w)
	h.boss.follow(w)
	switch {
	case w.Options.Mode == sim.ModeExhibit:
		h.city.place = exhibitBar
	case (h.ration.due > 0 || h.hasMedals()) && h.settings.Shows(paint.Ration):
		h.city.place = pairedBar
	default:
		h.city.place = loneBar
	}
	if !h.started {
		h.started = true
		h.score.settle()
		h.ration.harvest.settle()
		h.city.settle()
		if w.Options.Mode == sim.ModeSeason && w.Phase == sim.PhasePlaying && w.Clock < sim.Second {
			h.banner.showDay(w) // a new or continued season begins with no event
		}
	}
}

// React answers an event.
func (h *HUD) React(w *sim.World, e *sim.Event) {
	h.banner.react(w, e)
	switch e.Type {
	case sim.EventHarvest:
		h.launchFruit(e, h.startTally(w, e))
	case sim.EventCard:
		if !addsToHarvest(e) { // or it waits for its turn in the tally
			h.lightCard(act{e.Card, e.Amount}, geom.Point(e.Pos))
		}
	case sim.EventRationMet:
		h.ration.met, h.ration.coached = true, w.Options.Mode == sim.ModeTutorial
	case sim.EventImpact, sim.EventHunger:
		if e.Amount != 0 {
			h.city.struck = 1
		}
	case sim.EventRepair:
		at := vec{geom.Root(e.Bed).X(), sim.ImpactY - 30}
		h.fx.Flash(fx.Flash{Picture: art.LightGlow, From: 1.2, To: 2, Life: 0.7, Colour: paint.Mint.Fade(0.6)}, at)
		h.launch(pickup{picture: art.BitHeart, colour: paint.Mint, scale: 1.2, from: at, to: h.city.tip(), reward: reward{health: e.Amount}}, 0.1)
	case sim.EventPop:
		if h.earned > 0 && e.Count > 0 && w.Town() != nil && h.settings.Shows(paint.Pearls) {
			h.earned = 0
			h.launch(pickup{picture: art.IconPearl, colour: draw.White, scale: 1.1, from: geom.Point(e.Pos), to: pearlIcon}, 0)
		}
	case sim.EventHurt:
		h.boss.health.struck = 1
	case sim.EventGlance:
		h.boss.glanced = max(h.boss.glanced, curve.If(e.Kind.Boss()))
	case sim.EventCountdown:
		h.beat = 1
	case sim.EventDayEnd:
		if e.Amount > 0 {
			h.labels.Show(fx.Label{At: h.city.tip(), Phrase: "City bonus +{number}", Number: e.Amount, Size: 22, Colour: paint.Mint}, 0)
			h.launchStars(h.city.tip(), e.Amount)
		}
	case sim.EventTriumph:
		at := vec{sim.Width / 2, bannerY}
		h.fx.Flash(fx.Flash{Picture: art.LightRays, From: 2, To: 9, Life: 1.4, Colour: paint.Gold, Glare: true}, at)
		h.launchStars(at, e.Amount)
	}
}

// Advance counts the figures up, and moves the animations on.
func (h *HUD) Advance(seconds float32) {
	h.advanceTallies(seconds)
	h.advancePickups(seconds)
	flying := h.inFlight()
	before := h.score.value()
	h.score.advance(seconds, flying.points)
	h.city.advance(seconds, flying.health)
	h.advanceMedals(seconds, before)
	h.advanceRation(seconds, flying.harvest)
	h.hand.advance(seconds)
	h.boss.advance(seconds)
	curve.Drain(&h.bump, seconds*4)
	curve.Drain(&h.picked, seconds*1.5)
	curve.Drain(&h.beat, seconds*2)
	h.lowHealth.Advance(seconds * 3)
	h.banner.elapsed += seconds
}

// Draw draws the points, the clock, the bars, the cards and the banners. An exhibit has only its health.
func (h *HUD) Draw(f *paint.Frame) {
	h.Follow(f.World) // a world may be drawn before it is first observed
	if f.HasMeteors() {
		h.drawLowHealth(f)
	}
	switch {
	case f.Options.Mode != sim.ModeExhibit:
		h.margin = -f.List.Visible().Y
		mark := f.Batch.Mark()
		h.drawTop(f)
		f.Batch.Since(mark).Move(0, -h.margin)
		f.HoldText(f.Batch, mark)
		h.boss.draw(f)
		h.drawHand(f)
		h.banner.draw(f)
	default:
		h.boss.draw(f)
		h.drawCityHealth(f)
	}
	h.drawPickups(f)
}

func (h *HUD) drawTop(f *paint.Frame) {
	if f.Shows(paint.Score) {
		h.drawScore(f)
	}
	if (f.Options.Mode == sim.ModeSeason || f.Level() != nil) && f.Shows(paint.Pearls) {
		h.drawPearls(f)
	}
	switch {
	case !f.Shows(paint.Ration):
	case h.ration.due > 0:
		h.drawRation(f)
	case h.hasMedals():
		h.drawMedals(f)
	}
	if f.HasMeteors() && f.Shows(paint.City) {
		h.drawCityHealth(f)
	}
	if f.Shows(paint.Clock) {
		h.drawClock(f)
	}
}

func (h *HUD) drawScore(f *paint.Frame) {
	swell := curve.Hump(h.bump * h.bump)
	paint.Stamp(f.Batch, art.IconStar, scoreIcon, 0.9+0.35*swell, 0.3*swell, draw.White)
	counting := curve.If(h.score.value() < h.score.goal)
	score := text.AppendShort(f.Line(), h.score.value(), 10*paint.ShortFrom)
	writeNamed(f, score, "Points", scoreIcon.X()+24, 146, paint.Lettering(28+4*swell, paint.Cream.Mix(paint.Gold, counting), draw.Left))
}

// writeNamed writes a figure of the top row, and beneath it what it counts.
func writeNamed(f *paint.Frame, figure paint.Line, name text.Message, x, room float32, style draw.Style) {
	f.Write(figure, vec{x, figureY}, room, style)
	f.Write(f.Line().Message(name), vec{x, nameY + f.Enlarge(0)}, room, paint.Lettering(paint.SmallText, paint.Cream, draw.Left))
}

func (h *HUD) drawPearls(f *paint.Frame) {
	paint.Stamp(f.Batch, art.IconPearl, pearlIcon, 0.85+0.25*curve.Hump(h.picked*h.picked), 0, draw.White)
	writeNamed(f, f.Line().Number(f.Fruit), "Pearls", pearlIcon.X()+22, 86, paint.Lettering(26+6*h.picked, paint.Cream.Mix(paint.Gold, h.picked), draw.Left))
}

// drawClock shows the time left, or where nothing limits it the time so far. Beneath it is the day, or else which of those it is.
func (h *HUD) drawClock(f *paint.Frame) {
	at, seconds, name := vec{clockRight, figureY}, int((f.TimeLeft()+sim.Second-1)/sim.Second), text.Message("Time left")
	rising := f.Options.Mode == sim.ModeMeteors || f.Level() != nil && f.SeasonDays() == 1 && f.Length == 0
	switch {
	case rising:
		seconds, name = int(f.Clock/sim.Second), "Time so far"
	case f.Options.Mode == sim.ModeSeason && f.Day > f.SeasonDays():
		name = "Day {day}"
	case f.Options.Mode == sim.ModeSeason || f.Level() != nil && f.SeasonDays() > 1:
		name = "Day {day} of {days}"
	case f.Length == 0:
		return
	}
	named := f.Line().Message(name, paint.Amount("day", f.Day), paint.Amount("days", f.SeasonDays()))
	if f.Length == 0 && !rising {
		f.Write(named, vec{clockRight, hudY}, 130, paint.Lettering(22, paint.Cream, draw.Right))
		return
	}
	f.Write(named, vec{clockRight, nameY + f.Enlarge(0)}, 130, paint.Lettering(paint.SmallText, paint.Cream, draw.Right))
	clock := append(strconv.AppendInt(f.Line(), int64(seconds/60), 10), ':', byte('0'+seconds%60/10), byte('0'+seconds%10))
	if f.Length == 0 || seconds > sim.LastSeconds || f.Phase != sim.PhasePlaying || !f.Can(sim.HandTends) && !f.Can(sim.HandShoots) {
		f.Write(clock, at, 130, paint.Lettering(28, paint.Cream, draw.Right))
		return
	}
	beat := h.beat * h.beat
	width := f.Write(clock, at, 104, paint.Lettering(30+8*beat, paint.Amber.Mix(paint.Cream, beat), draw.Right))
	paint.Stamp(f.Batch, art.MarkHourglass, at.Sub(vec{width + 18, 0}), 1.5, geom.Turn/2*curve.Smooth(h.beat), paint.Amber)
}
