package view

import (
	"cmp"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/look"
	"duskbloom/game/internal/view/scenery"
	"duskbloom/render/draw"
)

// A flare is the light that an event throws for a moment.
type flare struct {
	radius, strength, seconds float32
	colour                    draw.Color // zero stands for the colour of the event's kind
	shadows                   bool
}

// flares has a row for each event that lights its surroundings.
var flares = map[sim.EventType]flare{
	sim.EventPop:     {radius: 140, strength: 0.6, seconds: 0.3},
	sim.EventBlast:   {radius: 280, strength: 0.45, seconds: 0.4, colour: amber},
	sim.EventImpact:  {radius: 340, strength: 1.5, seconds: 0.8, colour: firelight, shadows: true},
	sim.EventHarvest: {radius: 150, strength: 0.7, seconds: 0.5, colour: gold},
}

// firelight is deep, since a pale light on the pale horizon would make white.
var firelight = draw.Hex(0xff8438)

const (
	mostFlares = 6
	// leanReach is the largest light on a machine that pays for every pixel lit.
	leanReach = 110
)

func (v *View) observeFlare(e *sim.Event) {
	if f, ok := flares[e.Type]; ok {
		at := point(e.Pos)
		colour := cmp.Or(f.colour, look.OfKind(e.Kind).Trail.Colour.Color, aqua)
		v.flares.add(draw.Light{X: at.X(), Y: at.Y(), Radius: f.radius, Color: colour, Strength: f.strength, Shadows: f.shadows}, 0, f.seconds)
	}
}

// addLights lights the land and the garden with all in the world that shines. They count for more as the suns go.
func (v *View) addLights(list *draw.List, f *frame) {
	gloom := scenery.Gloom(f.hour)
	shine := func(at vec, radius float32, c draw.Color, strength float32) {
		list.Light(draw.Light{X: at.X(), Y: at.Y(), Radius: radius, Color: c, Strength: strength})
	}
	for i := range v.flares {
		if v.NoFlashes {
			break
		}
		l, left := v.flares[i].it, 1-v.flares[i].progress()
		l.Strength *= left * left
		list.Light(l)
	}
	for i := range f.Meteors {
		m := &f.Meteors[i]
		fire, at := &look.OfKind(m.Kind).Trail, v.place(&m.Body)
		// High up there is little for it to fall on.
		low := curve.Ease(60, 260+160*curve.If(v.Lean), at.Y())
		if flicker := v.pulse(5 + float32(m.ID%4)); low > 0 {
			shine(at, 100+1.3*m.Radius.Float(), fire.Colour.Mix(fire.Core.Color, 0.15), low*(0.4+0.15*flicker+0.3*curve.Ease(380, 470, at.Y())+0.5*gloom))
		}
	}
	for i := range v.scars {
		if burning := curve.Ease(scarBurns, 0.5, v.scars[i].age); burning > 0 {
			shine(above(v.scars[i].it, 20), 160, firelight, burning*(0.8+0.3*v.pulse(7)))
		}
	}
	if v.Lean {
		return // the rest would light half the screen; the garden's gleams stand in for it
	}
	for i := range f.Dust {
		shine(v.place(&f.Dust[i].Body), 80, gold, 0.3+0.5*gloom)
	}
	for i := range f.Creatures {
		c := &f.Creatures[i]
		shine(v.place(&c.Body), 90, cast.Accent(c.Kind), 0.5*gloom)
	}
	if f.HasGarden() {
		awake := 1 - v.night.level
		for i := range f.Plants {
			p, b := &f.Plants[i], &v.beds[i]
			strength := 0.3*b.fed + awake*gloom*(0.45+0.45*b.ripe.level)
			if p.Alive() {
				shine(above(root(i), 20+45*p.Growth()), 110+45*b.ripe.level, b.gleam, strength)
			}
		}
		x, _ := f.Gardener.Lerp(f.phase)
		shine(vec{x, sim.FeetY - 50}, 125, cream, 0.7*gloom*awake)
	}
}

// drawGleams draws the garden's own light on the land: a pool under each plant, and a halo behind ripe fruit.
// It changes slowly, so it goes in the kept picture, where it costs next to nothing.
func (v *View) drawGleams(still *draw.Batch, f *frame) {
	if !f.HasGarden() || v.Contrast {
		return
	}
	gloom := scenery.Gloom(f.hour) * (1 - v.night.level)
	for i := range f.Plants {
		b := &v.beds[i]
		glow(still, above(root(i), -14), vec{104, 34}, b.gleam.Fade(gloom*(0.25*b.alive.level+0.3*b.ripe.level)).Additive())
		glow(still, above(root(i), 115), vec{100, 120}, b.gleam.Fade(b.ripe.level*(0.1+0.34*gloom)*(1-v.night.level)).Additive())
	}
}

// tidyLights drops the lights that would not be seen, and keeps the rest within what the machine can pay for.
func (v *View) tidyLights(list *draw.List) {
	kept := list.Lights[:0]
	for _, l := range list.Lights {
		if v.Lean && !v.night.on {
			l.Radius = min(l.Radius, leanReach)
		}
		if l.Strength > 0.12 && !v.Contrast {
			kept = append(kept, l)
		}
	}
	list.Lights = kept
	if v.Lean && !v.Contrast && !v.night.on {
		list.Ambient = list.Ambient.Mix(cream, 0.55*scenery.Gloom(list.Sky.Hour)) // for the plants' own lights
	}
}
