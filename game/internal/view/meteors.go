package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/sounds"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// bodyShare is how much of a meteor's hit radius its body fills: the rest forgives the aim.
const bodyShare = 0.68

func bodyRadius(m *sim.Meteor) float32 { return m.Radius.Float() * bodyShare }

func (v *View) observeMeteors(w *sim.World) {
	for i := range v.trails {
		v.trails[i].flying = false
	}
	for i := range w.Meteors {
		m := &w.Meteors[i]
		t := v.trailOf(m)
		v.voiceChanges(w, &t.meteor, m)
		t.follow(m, len(w.Meteors))
		if fire := &look.OfKind(m.Kind).Trail; w.Phase == sim.PhasePlaying && every(7, w, m.ID) {
			v.fire(Effect(fire.Wake), site{at: t.behind(2 * bodyRadius(m)), colour: fire.Colour.Mix(fire.Core.Color, 0.7)})
		}
	}
}

// voiceChanges sounds what has come over a meteor since the last tick.
func (v *View) voiceChanges(w *sim.World, was, is *sim.Meteor) {
	at := point(is.Pos)
	if is.State == sim.Hunting && (was.State != sim.Hunting || was.Bed != is.Bed) {
		v.cue(is.Kind, sounds.Hunt, at)
	}
	if is.Shut != was.Shut && is.Age > sim.Second {
		v.turnBoss(is)
	}
	if is.Puller != 0 && was.Puller == 0 {
		v.cue(puller(w, is), sounds.Pull, at)
	}
	if is.Slowed && !was.Slowed && w.Frost == 0 {
		v.cue(slower(w, is), sounds.Slow, at)
	}
}

func (v *View) drawTrails(f *frame) {
	if v.Veiled {
		return
	}
	for i := range f.Meteors {
		v.trailOf(&f.Meteors[i]) // a world may be drawn before it is first observed
	}
	mark := f.world.Mark()
	for i := range v.trails {
		v.drawTrail(f, &v.trails[i])
	}
	wrap(f.world, mark)
}

func (v *View) drawMeteors(f *frame) {
	b := f.world
	v.drawLayer(f, bossLayer) // it never wraps, however far its tail reaches
	mark := b.Mark()
	for i := range f.Shots {
		shot := &f.Shots[i]
		at, angle := v.place(&shot.Body), heading(point(shot.Vel))
		link(b, at.Sub(polar(angle, 64)), at.Add(polar(angle, 10)), 9, light(mint, 0.8))
		stamp(b, art.BitDrop, at, 1.9, angle, ink)
		stamp(b, art.BitDrop, at.Add(polar(angle, 1)), 1.5, angle, mint)
	}
	v.drawLayer(f, commonLayer)
	v.drawLayer(f, hoverLayer)
	wrap(b, mark)
}

func (v *View) drawLayer(f *frame, layer int) {
	for i := range f.Meteors {
		if m := &f.Meteors[i]; v.layer(m) == layer {
			v.drawMeteor(f, m)
		}
	}
}

// The order in which meteors are drawn: a boss behind what it sheds, and the one that a click would hit in front.
const (
	bossLayer = iota
	commonLayer
	hoverLayer
)

func (v *View) layer(m *sim.Meteor) int {
	switch {
	case m.MaxHealth > 0:
		return bossLayer
	case m.ID == v.hover.ID:
		return hoverLayer
	}
	return commonLayer
}

func (v *View) drawMeteor(f *frame, m *sim.Meteor) {
	b, at := f.world, v.place(&m.Body)
	if m.Slowed {
		v.drawDrag(b, m, at)
	}
	if boss := f.Boss(); boss != nil && boss != m { // a dark ground, or rock on rock would be lost
		over := curve.Ramp(boss.Radius.Float()*2.7, boss.Radius.Float()*2.2, at.Sub(v.place(&boss.Body)).Len())
		stamp(b, draw.Disc, at, bodyRadius(m)*2.75, 0, ink.Fade(0.85*over))
	}
	v.figures.Meteor(b, m, at.X(), at.Y(), v.tint(m.ID))
}

// drawDrag shows thick air piling up beneath a slowed meteor.
func (v *View) drawDrag(b *draw.Batch, m *sim.Meteor, at vec) {
	for i := range 2 {
		t := curve.Fract(v.clock*1.2 + float32(i)/2)
		size := bodyRadius(m) / rippleReach * (1.2 + 0.9*t)
		put(b, art.LightRipple, above(at, -bodyRadius(m)*(0.9+0.6*t)), vec{size, 1.5}, 0, light(aqua, curve.Hump(t)))
	}
}

// tint returns the shader tint of a meteor or a creature.
func (v *View) tint(id sim.ID) draw.Color {
	if id == v.hover.ID {
		return hoverTint
	}
	return draw.Color{}
}
