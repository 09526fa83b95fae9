package view

import (
	"cmp"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/sounds"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// chainBeat is the time between the scores of one chain, in seconds.
const chainBeat = 0.06

func (v *View) onSpawn(_ *sim.World, e *sim.Event) {
	v.cue(e.Kind, sounds.Arrive, point(e.Pos))
}

// shatter breaks something of a kind to pieces.
func (v *View) shatter(kind *sim.Kind, at vec) {
	fire := &look.OfKind(kind).Trail
	v.fire(effectPop, site{at: at, colour: cmp.Or(fire.Colour.Color, aqua).Mix(fire.Core.Color, 0.5)})
	v.fire(effectDebris, site{at: at, colour: fire.Debris.Color})
}

// award shows points where they were won. They grow larger and warmer along a chain.
func (v *View) award(points int, at vec, place int) {
	if points > 0 {
		heat := curve.Ramp(1, 5, float32(place))
		v.say(label{at: above(at, 48), sign: "+", number: points, size: curve.Lerp(25, 36, heat), colour: cream.Mix(gold, heat)}, chainBeat*float32(max(place-1, 0)))
	}
}

func (v *View) onPop(_ *sim.World, e *sim.Event) {
	at := point(e.Pos)
	v.shatter(e.Kind, at)
	if e.Count > 0 { // a guard's few points are not worth the clutter
		v.award(e.Amount, at, e.Count)
	}
	v.playStep(audio.Pop, at, e.Count-1)
	v.cue(e.Kind, sounds.Pop, at)
	v.camera.shake(0.26 * curve.If(e.Count > 0))
	if e.Kind.Boss() {
		for i := range 6 {
			shard := at.Add(polar(float32(i)*turn/6, 60))
			v.shatter(e.Kind, shard)
			v.fire(effectFirework, site{at: shard, colour: cast.Accent(e.Kind)})
		}
		v.camera.shake(1)
	}
}

// shockwave sends out a ring that stops at radius.
func (v *View) shockwave(at vec, radius float32, c draw.Color) {
	v.flash(flash{picture: art.LightRing, from: 0.3, to: radius / ringRadius, life: 0.36, colour: c}, at)
}

func (v *View) onBlast(w *sim.World, e *sim.Event) {
	at := point(e.Pos)
	v.shockwave(at, float32(e.Amount), cream)
	if e.Count < 2 || e != lastBlast(w) {
		return
	}
	v.fire(effectChain, site{at: at})
	v.camera.stop()
	v.camera.shake(0.3 + 0.06*float32(e.Count))
	if e.Count > 2 {
		v.say(label{at: above(at, -70), phrase: "Chain of {number}", number: e.Count, size: 24, colour: aqua}, chainBeat*float32(e.Count))
		v.play(audio.GardenerCheer, point(w.Gardener.Pos))
	}
}

// lastBlast returns the blast that closes a tick's chain. Aftershocks come before it, and tell of the same chain.
func lastBlast(w *sim.World) *sim.Event {
	for i := len(w.Events) - 1; i >= 0; i-- {
		if w.Events[i].Type == sim.EventBlast {
			return &w.Events[i]
		}
	}
	return nil
}

// What a miss costs.
const (
	missed  text.Message = "Miss: no blast, no stardust"
	hurried text.Message = "Too soon: no blast, no stardust"
)

func (v *View) onMiss(w *sim.World, e *sim.Event) {
	v.aim.missed, v.aim.jamSpan = point(e.Pos), w.Jam
	if w.Jam > 0 && !v.saying(missed) && !v.saying(hurried) {
		phrase := missed
		if haste := w.Rules.Click.Haste; haste > 0 && w.Reload > haste {
			phrase = hurried
		}
		v.say(label{at: above(v.aim.missed, 36), phrase: phrase, size: 22, colour: cream}, 0)
	}
	v.fire(effectMiss, site{at: v.aim.missed})
	v.play(audio.Miss, v.aim.missed)
}

func (v *View) onImpact(w *sim.World, e *sim.Event) {
	at := point(e.Pos)
	v.fire(effectImpact, site{at: at})
	v.scar(at.X())
	v.camera.shake(0.85)
	v.play(audio.Impact, at)
	v.play(audio.GardenerFlinch, point(w.Gardener.Pos))
	if e.Amount == 0 {
		return
	}
	v.say(label{at: above(at, 70), sign: "-", number: e.Amount, size: 30, colour: warning}, 0)
	v.hud.bar.struck = 1
	if w.City.Ruin(e.Bed) == 1 {
		v.play(audio.CityDark, at)
	}
	if endangered(w) {
		v.play(audio.LowHealth, middle)
	}
}

func (v *View) onRepair(_ *sim.World, e *sim.Event) {
	at := vec{root(e.Bed).X(), sim.ImpactY - 30}
	v.flash(flash{picture: art.LightGlow, from: 1.2, to: 2, life: 0.7, colour: mint.Fade(0.6)}, at)
	v.send(token{picture: art.BitHeart, colour: mint, scale: 1.2, from: at, to: v.hud.bar.tip(), reward: reward{health: e.Amount}}, 0.1)
	v.play(audio.Repair, at)
}

// onRain throws water from where the comet was to one of the beds beneath.
func (v *View) onRain(_ *sim.World, e *sim.Event) {
	from := point(e.Pos)
	if t := v.findTrail(e.ID); t != nil {
		from = point(t.meteor.Pos)
	}
	v.fire(effectRain, site{at: from, to: root(e.Bed)})
}

func (v *View) onDodge(_ *sim.World, e *sim.Event) {
	v.say(label{at: above(point(e.Pos), 30), sign: "!", size: 30, colour: cream}, 0)
	v.cue(e.Kind, sounds.Fright, point(e.Pos))
}

func (v *View) onHurt(_ *sim.World, e *sim.Event) {
	at := point(e.Pos)
	v.shatter(e.Kind, at.Add(polar(v.jitter(turn/2), 40)))
	v.award(e.Amount, above(at, 60), 1)
	v.hud.boss.health.struck = 1
	v.camera.shake(0.45)
	v.cue(e.Kind, sounds.Hurt, at)
}

func (v *View) onGlance(_ *sim.World, e *sim.Event) {
	v.hud.boss.glanced = 1
	v.fire(effectMiss, site{at: point(e.Pos)})
	v.cue(e.Kind, sounds.Shut, point(e.Pos))
}

func (v *View) onEnrage(_ *sim.World, e *sim.Event) {
	at := point(e.Pos)
	v.shockwave(at, 175, danger) // a ring alone: sparks would cover the meteors that it sheds at this moment
	v.camera.shake(0.9)
	v.cue(e.Kind, sounds.Enrage, at)
}

func (v *View) onAbduct(w *sim.World, e *sim.Event) {
	v.fire(effectFeeding, site{at: point(e.To), to: point(e.Pos)})
	v.say(label{at: point(e.To), phrase: "Taken!", size: 22, colour: cream}, 0)
	v.play(audio.GardenerFlinch, point(w.Gardener.Pos))
}

func (v *View) onDowned(w *sim.World, e *sim.Event) {
	at := point(e.Pos)
	v.shatter(e.Kind, at)
	v.shockwave(at, 60, aqua)
	v.award(e.Amount, at, 3)
	if e.Other != nil {
		v.fire(effectSeed, site{at: at, to: point(e.To)})
	}
	v.camera.shake(0.45)
	v.cue(e.Kind, sounds.Downed, at)
	v.play(audio.GardenerCheer, point(w.Gardener.Pos))
}

func (v *View) onEscape(_ *sim.World, e *sim.Event) {
	if e.Other != nil {
		v.say(label{at: point(e.Pos), phrase: "Stolen!", size: 22, colour: cast.Accent(e.Kind)}, 0)
	}
}

func (v *View) onSip(_ *sim.World, e *sim.Event) {
	for range 10 {
		v.fire(effectLift, site{at: point(e.To), to: point(e.Pos), colour: gold})
	}
	v.cue(e.Kind, sounds.Sip, point(e.Pos))
}
