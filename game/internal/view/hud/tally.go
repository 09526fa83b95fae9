package hud

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/fx"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

const (
	tallyBeat   = 0.24 // seconds for each step
	tallyHolds  = 1.05 // and for the total
	tallyHeight = 262  // above the soil, and clear of the signs
	tallyWidth  = 230
	mostSteps   = 10
)

// tally counts a harvest up through its stardust and its bonuses, above its bed.
type tally struct {
	at             vec
	steps          [mostSteps]step
	length, played int
	huge           int // the points that count as a very great harvest
}

// step is one line of the count: the points so far, and what made them so.
type step struct {
	points int
	cause  text.Message // the name of stardust, the plant or a card
	times  int          // if it multiplied them
	card   *sim.Card
}

func (t *tally) add(s step) {
	switch {
	case t.length > 0 && s.points == t.steps[t.length-1].points:
	case t.length == mostSteps:
		t.steps[mostSteps-1] = s
	default:
		t.steps[t.length] = s
		t.length++
	}
}

// Appraise notes what each plant is worth, since a harvest's event comes when its plant has gone. It follows a tick's events.
func (h *HUD) Appraise(w *sim.World) {
	for bed := range w.Plants {
		h.yields[bed] = w.Appraise(&w.Plants[bed])
	}
}

// startTally returns the seconds until the tally of a harvest reaches its total.
func (h *HUD) startTally(w *sim.World, harvest *sim.Event) float32 {
	paid, own := cardsBefore(w, harvest), harvest.Amount
	for i := range paid {
		own -= paid[i].Amount * int(curve.If(addsToHarvest(&paid[i])))
	}
	t := tally{at: h.tallyPlace(harvest.Bed), huge: 12 * w.Life(w.Rules.Cast.Crop).Points}
	if w.Today.Ration > 0 {
		t.huge = max(w.Today.Ration*2/5, t.huge/2)
	}
	if y := h.yields[harvest.Bed]; y.Points > 0 && y.Points*y.Multiple <= own {
		t.add(step{points: y.Points})
		t.add(step{points: y.Points * y.Multiple, cause: "Stardust", times: y.Multiple})
	}
	t.add(step{points: own, cause: describe.Title(harvest.Kind)})
	for i := range paid {
		if e := &paid[i]; addsToHarvest(e) {
			own += e.Amount
			t.add(step{points: own, cause: describe.CardTitle(e.Card), card: e.Card})
		}
	}
	seconds := tallyBeat * float32(t.length-1)
	h.tallies.Add(t, 0, seconds+tallyHolds)
	return seconds
}

// cardsBefore returns the run of cards' events that leads up to a harvest's. The ration may be met in between.
func cardsBefore(w *sim.World, harvest *sim.Event) []sim.Event {
	first := 0
	for i := range w.Events {
		if e := &w.Events[i]; e == harvest {
			return w.Events[first:i]
		} else if e.Type != sim.EventRationMet && (e.Type != sim.EventCard || e.Bed != harvest.Bed) {
			first = i + 1
		}
	}
	return nil
}

// tallyPlace finds room above a bed, clear of the other tallies.
func (h *HUD) tallyPlace(bed int) vec {
	const height, side = 84, 130
	at := vec{mgl32.Clamp(geom.Root(bed).X(), side, sim.Width-side), sim.RootY - tallyHeight}
	for at.Y() > fx.LabelCeiling+height && slices.ContainsFunc(h.tallies, func(other curve.Timed[tally]) bool {
		return other.Item.at.Y() == at.Y() && mgl32.Abs(other.Item.at.X()-at.X()) < tallyWidth && other.Life-other.Age > 0.2
	}) {
		at = geom.Above(at, height)
	}
	return at
}

// magnitude returns how great a step's points are, from 0 to 1.
func (t *tally) magnitude(s *step) float32 {
	return curve.Unit(float32(s.points) / float32(max(t.huge, 1)))
}

func (h *HUD) advanceTallies(seconds float32) {
	h.tallies.Advance(seconds)
	for i := range h.tallies {
		for t := &h.tallies[i].Item; t.played < t.length && h.tallies[i].Age >= tallyBeat*float32(t.played); t.played++ {
			h.playStep(t)
		}
	}
}

// playStep sounds a tally's next step, a note higher than the last. A great total bursts.
func (h *HUD) playStep(t *tally) {
	s := &t.steps[t.played]
	if s.card != nil && t.played > 0 {
		h.hand.run = t.played - 1
		h.lightCard(act{s.card, s.points - t.steps[t.played-1].points}, t.at)
	} else if t.played > 0 {
		h.sounds.Play(audio.CardAct, t.at.X(), t.played-1)
	}
	great := t.magnitude(s)
	if t.played < t.length-1 || great < 0.5 {
		return
	}
	h.fx.Flash(fx.Flash{Picture: art.LightRays, From: 0.8, To: 1 + 0.9*great, Life: 0.8, Colour: paint.Gold}, t.at)
	h.fx.Camera.Shake(0.55 * great)
	if great == 1 {
		h.fx.Fire("firework", fx.Site{At: t.at, Colour: paint.Gold})
		h.fx.Shockwave(t.at, 150, paint.Gold)
		h.sounds.Play(audio.GardenerCheer, t.at.X(), 0)
	}
}

// layout returns the step that a tally shows, how lately it came, where its figure and its cause stand, and their size.
func layout(shown *curve.Timed[tally]) (s *step, punch float32, figure, cause vec, size float32) {
	t := &shown.Item
	now := max(t.played-1, 0)
	s, punch = &t.steps[now], curve.Ramp(0.2, 0, shown.Age-tallyBeat*float32(now))
	left := shown.Life - shown.Age
	size = curve.Overshoot(curve.Ramp(-0.08, 0.16, shown.Age)) * curve.Ease(-0.24, 0.16, left)
	cause = geom.Above(t.at, 16*curve.Ramp(tallyHolds, 0, left))
	figure = geom.Above(cause, 20+(28+20*t.magnitude(s))/2)
	return s, punch, figure, cause, size
}

// explain adds what a step made of the points before it. Stardust multiplies, and all else adds, as the cards say.
func (s *step) explain(line paint.Line, before int) paint.Line {
	if line = line.Message(s.cause).Add(" "); s.times > 0 {
		return line.Add("×").Number(s.times)
	}
	return line.Signed(s.points - before)
}

// DrawTallies writes each tally's points so far, over what has just raised them.
func (h *HUD) DrawTallies(f *paint.Frame) {
	for i := range h.tallies {
		t := &h.tallies[i].Item
		s, punch, figure, cause, size := layout(&h.tallies[i])
		great, total := t.magnitude(s), t.played == t.length
		colour := paint.Cream.Mix(paint.Gold, curve.If(total)).Mix(draw.White, punch)
		paint.Glow(f.Batch, geom.Between(figure, cause, 0.4), vec{120, 54}.Mul(size), paint.Ink.Fade(0.7))
		f.Write(text.AppendShort(f.Line().Add("+"), s.points, 10*paint.ShortFrom), figure, 300, paint.Lettering(size*(28+20*great)*(1+0.3*punch*punch), colour, draw.Centre))
		if t.played > 1 && size > 0 {
			f.Write(s.explain(f.Line(), t.steps[t.played-2].points), cause, tallyWidth, paint.Lettering(size*(21+4*punch), paint.Cream, draw.Centre))
		}
	}
}
