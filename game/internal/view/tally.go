package view

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cards"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

const (
	tallyBeat   = 0.24 // seconds for each multiplier
	tallyHolds  = 1.05 // and for the total
	tallyHeight = 262  // above the soil, and clear of the signs
	mostSteps   = 10
)

// tally counts a harvest up through its multipliers, above its bed.
type tally struct {
	at           vec
	steps        [mostSteps]step
	length, told int
	huge         int // the points that count as a very great harvest
}

// step is one line of the count: the points so far, and what made them so.
type step struct {
	points  int
	picture draw.Picture // of stardust or of the plant, unless it is a card's doing
	card    *sim.Card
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

// count starts the tally of a harvest, and returns the seconds until it reaches the total.
func (v *View) count(w *sim.World, harvest *sim.Event) float32 {
	paid, own := cardsBefore(w, harvest), harvest.Amount
	for i := range paid {
		own -= paid[i].Amount * int(curve.If(addsToHarvest(&paid[i])))
	}
	t := tally{at: v.tallyPlace(harvest.Bed), huge: 12 * w.Life(w.Rules.Cast.Crop).Points}
	if w.Today.Ration > 0 {
		t.huge = max(w.Today.Ration*2/5, t.huge/2)
	}
	if y := v.beds[harvest.Bed].yield; y.Points > 0 && y.Points*y.Multiple <= own {
		t.add(step{points: y.Points})
		t.add(step{points: y.Points * y.Multiple, picture: art.MarkStar})
	}
	t.add(step{points: own, picture: cast.Fruit(harvest.Kind)})
	for i := range paid {
		if e := &paid[i]; addsToHarvest(e) {
			own += e.Amount
			t.add(step{points: own, card: e.Card})
		}
	}
	seconds := tallyBeat * float32(t.length-1)
	v.tallies.add(t, 0, seconds+tallyHolds)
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
func (v *View) tallyPlace(bed int) vec {
	const width, height, side = 230, 98, 130
	at := vec{mgl32.Clamp(root(bed).X(), side, sim.Width-side), sim.RootY - tallyHeight}
	for at.Y() > labelCeiling+height && slices.ContainsFunc(v.tallies, func(other brief[tally]) bool {
		return other.it.at.Y() == at.Y() && mgl32.Abs(other.it.at.X()-at.X()) < width && other.life-other.age > 0.2
	}) {
		at = above(at, height)
	}
	return at
}

// grandeur returns how great a step's points are, from 0 to 1.
func (t *tally) grandeur(s *step) float32 {
	return curve.Unit(float32(s.points) / float32(max(t.huge, 1)))
}

func (v *View) advanceTallies(seconds float32) {
	v.tallies.advance(seconds)
	for i := range v.tallies {
		for t := &v.tallies[i].it; t.told < t.length && v.tallies[i].age >= tallyBeat*float32(t.told); t.told++ {
			v.tell(t)
		}
	}
}

// tell sounds a tally's next step, a note higher than the last. A great total bursts.
func (v *View) tell(t *tally) {
	s := &t.steps[t.told]
	if s.card != nil && t.told > 0 {
		v.hud.hand.run = t.told - 1
		v.lightCard(act{s.card, s.points - t.steps[t.told-1].points}, t.at)
	} else if t.told > 0 {
		v.playStep(audio.CardAct, t.at, t.told-1)
	}
	grand := t.grandeur(s)
	if t.told < t.length-1 || grand < 0.5 {
		return
	}
	v.flash(flash{picture: art.LightRays, from: 0.8, to: 1 + 0.9*grand, life: 0.8, colour: gold}, t.at)
	v.camera.shake(0.55 * grand)
	if grand == 1 {
		v.fire(effectFirework, site{at: t.at, colour: gold})
		v.shockwave(t.at, 150, gold)
		v.play(audio.GardenerCheer, t.at)
	}
}

// layout returns the step that a tally shows, how lately it came, where its figure and its cause stand, and their size.
func (v *View) layout(shown *brief[tally]) (s *step, punch float32, figure, cause vec, size float32) {
	t := &shown.it
	now := max(t.told-1, 0)
	s, punch = &t.steps[now], curve.Ramp(0.2, 0, shown.age-tallyBeat*float32(now))
	left := shown.life - shown.age
	size = curve.Overshoot(curve.Ramp(-0.08, 0.16, shown.age)) * curve.Ease(-0.24, 0.16, left)
	cause = above(t.at, 16*curve.Ramp(tallyHolds, 0, left))
	figure = above(cause, 24+(34+28*t.grandeur(s))/2)
	return s, punch, figure, cause, size
}

const causeGap = 22 // between a cause's picture and the middle of its line

// drawTallies writes each tally's points so far, over the multiplier that has just raised them.
func (v *View) drawTallies(b *draw.Batch) {
	var buffer [32]byte
	for i := range v.tallies {
		t := &v.tallies[i].it
		s, punch, figure, cause, size := v.layout(&v.tallies[i])
		grand, total := t.grandeur(s), t.told == t.length
		colour := cream.Mix(gold, curve.If(total)).Mix(draw.White, punch)
		glow(b, between(figure, cause, 0.4), vec{120 + 50*grand, 66}.Mul(size), ink.Fade(0.7))
		v.write(b, draw.AppendShort(words(buffer[:0]).and("+"), s.points, 10*shortFrom), figure, 300, lettering(size*(34+28*grand)*(1+0.3*punch*punch), colour, draw.Centre))
		if t.told < 2 || size == 0 {
			continue
		}
		factor := int(100*float64(s.points)/float64(max(t.steps[t.told-2].points, 1)) + 0.5)
		v.write(b, words(buffer[:0]).times(factor), cause.Sub(vec{4, 0}), 120, lettering(size*(27+8*punch), cream, draw.Left))
		if s.card == nil {
			stamp(b, s.picture, cause.Sub(vec{causeGap, 0}), size*(1+0.4*punch), 0, gold.Mix(draw.White, curve.If(s.picture != art.MarkStar)))
		}
	}
}

// drawTallyCards adds the card to each tally that is telling of one.
func (v *View) drawTallyCards(b *draw.Batch) {
	for i := range v.tallies {
		if s, punch, _, cause, size := v.layout(&v.tallies[i]); s.card != nil && size > 0 {
			cards.Token(b, s.card, cause.X()-causeGap-6, cause.Y(), 36*size, punch)
		}
	}
}
