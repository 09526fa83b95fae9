// Package lighting gives a picture its point lights, and keeps them within what the machine can pay for.
package lighting

import (
	"cmp"
	"slices"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/look"
	"duskbloom/game/internal/view/paint"
	"duskbloom/game/internal/view/scenery"
	"duskbloom/render/draw"
)

// A burst is the light that an event throws for a moment.
type burst struct {
	radius, strength, seconds float32
	colour                    draw.Color // zero stands for the colour of the event's kind
	shadows                   bool
}

// bursts has a row for each event that lights its surroundings.
var bursts = map[sim.EventType]burst{
	sim.EventPop:     {radius: 140, strength: 0.6, seconds: 0.3},
	sim.EventBlast:   {radius: 280, strength: 0.45, seconds: 0.4, colour: paint.Amber},
	sim.EventImpact:  {radius: 340, strength: 1.5, seconds: 0.8, colour: paint.Firelight, shadows: true},
	sim.EventHarvest: {radius: 150, strength: 0.7, seconds: 0.5, colour: paint.Gold},
}

// Lights is the light that events have lately thrown.
type Lights struct{ bursts curve.Pool[draw.Light] }

// New returns room for a view's lights.
func New() *Lights { return &Lights{make(curve.Pool[draw.Light], 0, 6)} }

// React starts the light of an event.
func (ls *Lights) React(e *sim.Event) {
	if f, ok := bursts[e.Type]; ok {
		at := geom.Point(e.Pos)
		colour := cmp.Or(f.colour, look.OfKind(e.Kind).Trail.Colour.Color, paint.Aqua)
		ls.bursts.Add(draw.Light{X: at.X(), Y: at.Y(), Radius: f.radius, Color: colour, Strength: f.strength, Shadows: f.shadows}, 0, f.seconds)
	}
}

// Advance lets it die down.
func (ls *Lights) Advance(seconds float32) { ls.bursts.Advance(seconds) }

// AddBright lights the land with events and meteors. They count for more as the suns go.
func (ls *Lights) AddBright(f *paint.Frame) {
	gloom := scenery.Gloom(f.Hour)
	for burst, t := range ls.bursts.Running {
		if l := *burst; !f.NoFlashes {
			l.Strength *= (1 - t) * (1 - t)
			f.List.Light(l)
		}
	}
	for i := range f.Meteors {
		m := &f.Meteors[i]
		fire, at := &look.OfKind(m.Kind).Trail, f.Place(&m.Body)
		// High up there is little for it to fall on.
		low := curve.Ease(60, 260+160*curve.If(f.LowQuality), at.Y())
		if flicker := f.Pulse(5 + float32(m.ID%4)); low > 0 {
			f.AddLight(at, 100+1.3*m.Radius.Float(), fire.Colour.Mix(fire.Core.Color, 0.15), low*(0.4+0.15*flicker+0.3*curve.Ease(380, 470, at.Y())+0.5*gloom))
		}
	}
}

// AddFaint lights it with stardust and creatures, on a machine that can pay for that.
func AddFaint(f *paint.Frame) {
	if f.LowQuality {
		return
	}
	gloom := scenery.Gloom(f.Hour)
	for i := range f.Dust {
		f.AddLight(f.Place(&f.Dust[i].Body), 80, paint.Gold, 0.3+0.5*gloom)
	}
	for i := range f.Creatures {
		c := &f.Creatures[i]
		f.AddLight(f.Place(&c.Body), 90, cast.Accent(c.Kind), 0.5*gloom)
	}
}

// Cull drops the lights that would not be seen, and keeps the rest within what the machine can pay for.
func Cull(f *paint.Frame) {
	const widestCheap = 110 // the largest light at low quality
	list := f.List
	kept := list.Lights[:0]
	for _, l := range list.Lights {
		if f.LowQuality && !f.Night.On {
			l.Radius = min(l.Radius, widestCheap)
		}
		if l.Strength > 0.12 && !f.HighContrast {
			kept = append(kept, l)
		}
	}
	list.Lights = kept
	if f.LowQuality && !f.HighContrast && !f.Night.On {
		list.Ambient = list.Ambient.Mix(paint.Cream, 0.55*scenery.Gloom(list.Sky.Hour)) // for the plants' own lights
	}
}

// DropHalos takes the light round each figure out of a picture of low quality. No clip or shadow may have begun since mark.
func DropHalos(f *paint.Frame, mark int) {
	isHalo := func(s draw.Sprite) bool { return s.Picture == art.CommonHaze && s.Color.A == 0 } // and not a shadow
	if b := f.Batch; f.LowQuality {
		b.Sprites = b.Sprites[:mark+len(slices.DeleteFunc(b.Since(mark), isHalo))]
	}
}
