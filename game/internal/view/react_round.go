package view

import (
	"slices"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

var middle = vec{sim.Width / 2, sim.Height / 2}

func (v *View) onCountdown(w *sim.World, e *sim.Event) {
	v.hud.beat = 1
	v.playStep(audio.Tick, middle, sim.LastSeconds-e.Count)
	if e.Count != sim.LastSeconds {
		return
	}
	line := v.headline().plural(text.Plural{"{count:Word} second left", "{count:Word} seconds left"}, e.Count)
	if short := w.Today.Ration - w.Today.Harvest; short > 0 {
		line = v.headline().plural(text.Plural{
			"{count:Word} second left, and {points} to harvest", "{count:Word} seconds left, and {points} to harvest",
		}, e.Count, amount("points", short))
	}
	v.remark(line, cream)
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
		v.say(label{at: v.hud.bar.tip(), phrase: "City bonus +{number}", number: e.Amount, size: 22, colour: mint}, 0)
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
	switch lines := v.headline().message("Night falls").line(); {
	case triumphant:
	case day.Boss != nil && !day.Broken && day.Ration > 0:
		v.announce(lines.message("{boss} was not broken, and struck the city", todaysBoss(w)), warning, EndingSeconds(w))
	case day.Ration > 0:
		v.announce(lines.message("The city is fed, and stands"), gold, EndingSeconds(w))
	default:
		v.announce(lines.message("The city stands"), gold, EndingSeconds(w))
	}
}

func todaysBoss(w *sim.World) text.Arg { return text.Msg("boss", describe.Title(w.Today.Boss)) }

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
	lines := v.headline().message("The city goes hungry").line()
	short := amount("points", w.Today.Ration-w.Today.Harvest)
	v.announce(lines.plural(text.Plural{"{points} short of the ration: {count} health lost"}, e.Amount, short), warning, EndingSeconds(w))
}

func (v *View) onTriumph(w *sim.World, e *sim.Event) {
	v.flash(flash{picture: art.LightRays, from: 2, to: 9, life: 1.4, colour: gold, glare: true}, vec{middle.X(), bannerY})
	v.sendStars(vec{middle.X(), bannerY}, e.Amount)
	lines := v.headline().message("Triumph!").line().message("{boss} is broken, and the city fed", todaysBoss(w))
	v.announce(lines.line().message("+{points} for the time left", amount("points", e.Amount)), gold, EndingSeconds(w))
}

func (v *View) onBuy(_ *sim.World, e *sim.Event) {
	if e.Card != nil { // a repair has an event of its own
		v.play(audio.CardBought, middle)
	}
}

func (v *View) onSecondDawn(_ *sim.World, e *sim.Event) {
	for district := range sim.Beds {
		v.fire(effectBoost, site{at: vec{root(district).X(), scarY}, colour: gold})
	}
	v.announce(v.headline().message(describe.CardTitle(e.Card)).line().message("The city rises again"), gold, 2)
	v.play(audio.Boost, middle)
}

func (v *View) onWon(w *sim.World, _ *sim.Event) {
	v.ending = ending{outcome: won}
	if !happened(w, sim.EventTriumph) {
		stood := text.Plural{"{count:Word} dusk, and the city stands", "{count:Word} dusks, and the city stands"}
		v.announce(v.headline().message("The sky is quiet").line().plural(stood, w.Day), gold, EndingSeconds(w))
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
		v.announce(v.headline().message("Night falls"), gold, EndingSeconds(w))
	}
	v.play(audio.Finish, middle)
}

// downfall says why the city fell.
func downfall(lines words, w *sim.World) words {
	day := &w.Today
	if w.Starved {
		lines = lines.message("The city has starved").line()
		harvest, due := amount("harvest", day.Harvest), amount("due", day.Ration)
		if day.Struck > 0 {
			return lines.plural(text.Plural{"The harvest was {harvest} of the {due} that it needed,\nand meteors did {count} damage"}, day.Struck, harvest, due)
		}
		return lines.message("The harvest was {harvest} of the {due} that it needed", harvest, due)
	}
	switch lines = lines.message("The city has fallen").line(); {
	case day.Boss != nil && !day.Broken && w.TimeLeft() == 0:
		return lines.message("{boss} was not broken by nightfall, and struck it", todaysBoss(w))
	case w.Options.Mode == sim.ModeSeason:
		return lines.plural(text.Plural{"Meteors did {count} damage today"}, day.Struck)
	}
	return lines.message("Too many meteors landed")
}

func (v *View) onLesson(w *sim.World, _ *sim.Event) {
	v.fire(effectRipen, site{at: above(point(w.Gardener.Pos), 130), colour: gold})
	v.play(audio.LessonDone, middle)
}
