package view

import (
	"slices"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/sim"
)

var middle = vec{sim.Width / 2, sim.Height / 2}

func (v *View) onCountdown(w *sim.World, e *sim.Event) {
	v.hud.beat = 1
	v.playStep(audio.Tick, middle, sim.LastSeconds-e.Count)
	if e.Count != sim.LastSeconds {
		return
	}
	text := v.headline().and("Ten seconds left")
	if short := w.Today.Ration - w.Today.Harvest; short > 0 {
		text = text.and(", and ").number(short).and(" to harvest")
	}
	v.remark(text, cream)
}

func (v *View) onDayStart(w *sim.World, _ *sim.Event) {
	v.ending, v.scars, v.NoGarden = ending{}, v.scars[:0], false
	v.announceDay(w)
}

func (v *View) onDayEnd(w *sim.World, e *sim.Event) {
	triumphant, day := happened(w, sim.EventTriumph), &w.Today
	for i := range v.trails {
		if t := &v.trails[i]; t.flying && len(w.Meteors) == 0 { // night has cleared the sky
			v.fire(effectRipen, site{at: point(t.meteor.Pos), colour: gold})
		}
	}
	if e.Amount > 0 {
		v.say(label{at: v.hud.bar.tip(), word: "City bonus +", number: e.Amount, size: 22, colour: mint}, 0)
		v.sendStars(v.hud.bar.tip(), e.Amount)
	}
	if day.Hunger > 0 {
		return // which has had its say
	}
	v.ending = ending{outcome: survived}
	v.play(audio.GardenerCheer, point(w.Gardener.Pos))
	if w.Phase != sim.PhaseShop {
		return
	}
	v.play(audio.DayWon, middle)
	switch text := v.headline().and("Night falls\n"); {
	case triumphant:
	case day.Boss != sim.NoKind && !day.Broken && day.Ration > 0:
		v.announce(text.and(day.Boss.Info().Title).and(" was not broken, and struck the city"), warning, EndingSeconds(w))
	case day.Ration > 0:
		v.announce(text.and("The city is fed, and stands"), gold, EndingSeconds(w))
	default:
		v.announce(text.and("The city stands"), gold, EndingSeconds(w))
	}
}

// sendStars flies points to the score.
func (v *View) sendStars(from vec, points int) {
	const stars = 5
	for i := range stars {
		share := points*(i+1)/stars - points*i/stars
		v.send(token{picture: art.MarkStar, colour: gold, scale: 1.2, from: from, to: scoreIcon, reward: reward{points: share}}, 0.07*float32(i))
	}
}

// happened reports whether the last tick had an event of a type.
func happened(w *sim.World, kind sim.EventType) bool {
	return slices.ContainsFunc(w.Events, func(e sim.Event) bool { return e.Type == kind })
}

func (v *View) onHunger(w *sim.World, e *sim.Event) {
	for district := range sim.Beds {
		v.fire(effectWilt, site{at: vec{root(district).X(), scarY}, colour: ash})
	}
	v.hud.bar.struck = 1
	v.camera.shake(0.5)
	v.play(audio.RationMissed, middle)
	text := v.headline().and("The city goes hungry\n").number(w.Today.Ration - w.Today.Harvest).and(" short of the ration: ")
	v.announce(text.number(e.Amount).and(" health lost"), warning, EndingSeconds(w))
}

func (v *View) onTriumph(w *sim.World, e *sim.Event) {
	v.flash(flash{picture: art.LightRays, from: 2, to: 9, life: 1.4, colour: gold, glare: true}, vec{middle.X(), bannerY})
	v.sendStars(vec{middle.X(), bannerY}, e.Amount)
	text := v.headline().and("Triumph!\n").and(w.Today.Boss.Info().Title).and(" is broken, and the city fed")
	v.announce(text.and("\n").signed(e.Amount).and(" for the time left"), gold, EndingSeconds(w))
}

func (v *View) onBuy(_ *sim.World, e *sim.Event) {
	if e.Card != sim.NoCard { // a repair has an event of its own
		v.play(audio.CardBought, middle)
	}
}

func (v *View) onSecondDawn(_ *sim.World, e *sim.Event) {
	for district := range sim.Beds {
		v.fire(effectBoost, site{at: vec{root(district).X(), scarY}, colour: gold})
	}
	v.announce(v.headline().and(e.Card.Title()).and("\nThe city rises again"), gold, 2)
	v.play(audio.Boost, middle)
}

func (v *View) onWon(w *sim.World, _ *sim.Event) {
	v.ending = ending{outcome: won}
	if !happened(w, sim.EventTriumph) {
		v.announce(v.headline().and("The sky is quiet\nSeven dusks, and the city stands"), gold, EndingSeconds(w))
	}
	v.play(audio.SeasonWon, middle)
}

func (v *View) onOver(w *sim.World, _ *sim.Event) {
	if w.Fallen {
		v.ending = ending{outcome: fallen}
		v.announce(downfall(v.headline(), w), warning, EndingSeconds(w))
		v.play(audio.CityFallen, middle)
		return
	}
	if w.Length > 0 && w.Options.Mode != sim.ModeSeason {
		v.announce(v.headline().and("Night falls"), gold, EndingSeconds(w))
	}
	v.play(audio.Finish, middle)
}

// downfall says why the city fell.
func downfall(text words, w *sim.World) words {
	switch day := &w.Today; {
	case w.Starved:
		text = text.and("The city has starved\nThe harvest was ").number(day.Harvest).and(" of the ").number(day.Ration).and(" that it needed")
		if day.Struck > 0 {
			text = text.and(",\nand meteors did ").number(day.Struck).and(" damage")
		}
		return text
	case day.Boss != sim.NoKind && !day.Broken && w.TimeLeft() == 0:
		return text.and("The city has fallen\n").and(day.Boss.Info().Title).and(" was not broken by nightfall, and struck it")
	case w.Options.Mode == sim.ModeSeason:
		return text.and("The city has fallen\nMeteors did ").number(day.Struck).and(" damage today")
	}
	return text.and("The city has fallen\nToo many meteors landed")
}

func (v *View) onLesson(w *sim.World, _ *sim.Event) {
	v.fire(effectRipen, site{at: above(point(w.Gardener.Pos), 130), colour: gold})
	v.play(audio.LessonDone, middle)
}
