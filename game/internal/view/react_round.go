package view

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/sim"
)

var middle = vec{sim.Width / 2, sim.Height / 2}

func (v *View) onWeather(_ *sim.World, e *sim.Event) { v.hud.shower.on = e.Type == sim.EventShower }

func (v *View) onCountdown(_ *sim.World, e *sim.Event) {
	v.hud.beat = 1
	v.playStep(audio.Tick, middle, sim.LastSeconds-e.Count)
	if e.Count == sim.LastSeconds {
		v.hud.announce(banner{title: "Ten seconds left", colour: cream, small: true}, 1.6)
	}
}

func (v *View) onDayStart(w *sim.World, _ *sim.Event) {
	v.ending, v.scars, v.hud.shower = ending{}, v.scars[:0], eased{}
	v.NoGarden = false
	v.hud.announceDay(w)
}

func (v *View) onDayEnd(w *sim.World, e *sim.Event) {
	v.ending = ending{outcome: survived}
	for i := range v.trails {
		if t := &v.trails[i]; t.flying && len(w.Meteors) == 0 { // night has cleared the sky
			v.fire(effectRipen, site{at: point(t.meteor.Pos), colour: gold})
		}
	}
	if e.Amount > 0 {
		const stars = 5
		bar := v.hud.bar.tip()
		v.say(label{at: vec{middle.X(), 0}, word: "City bonus +", number: e.Amount, size: 26, colour: mint}, 0)
		for i := range stars {
			share := e.Amount*(i+1)/stars - e.Amount*i/stars
			v.send(token{picture: art.MarkStar, colour: gold, scale: 1.2, from: bar, to: scoreIcon, points: share}, 0.07*float32(i))
		}
	}
	v.play(audio.GardenerCheer, point(w.Gardener.Pos))
	if w.Phase == sim.PhaseShop {
		v.hud.announce(banner{title: "Night falls", note: "The city stands", colour: gold}, endingBanner)
		v.play(audio.DayWon, middle)
	}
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
	v.hud.announce(banner{title: e.Card.Title(), note: "The city rises again", colour: gold}, 2)
	v.play(audio.Boost, middle)
}

func (v *View) onWon(*sim.World, *sim.Event) {
	v.ending = ending{outcome: won}
	v.hud.announce(banner{title: "The sky is quiet", note: "Seven dusks, and the city stands", colour: gold}, endingBanner)
	v.play(audio.SeasonWon, middle)
}

func (v *View) onOver(w *sim.World, _ *sim.Event) {
	if w.Fallen {
		v.ending = ending{outcome: fallen}
		v.hud.announce(banner{title: "The city has fallen", colour: warning}, endingBanner)
		v.play(audio.CityFallen, middle)
		return
	}
	if w.Options.Mode != sim.ModeSeason {
		v.hud.announce(banner{title: "Night falls", colour: gold}, endingBanner)
	}
	v.play(audio.Finish, middle)
}

func (v *View) onLesson(w *sim.World, _ *sim.Event) {
	v.fire(effectRipen, site{at: above(point(w.Gardener.Pos), 130), colour: gold})
	v.play(audio.LessonDone, middle)
}
