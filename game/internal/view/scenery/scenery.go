// Package scenery draws the place where the game is played: sky, ridges, city,
// water, soil and weather behind the cast, and a fringe of leaves in front of it.
// A landscape is one file and one row of [landscapes].
//
// What stands still goes in the list's cached Scenery layer. What moves goes in
// World, is small, and is worked out from the clock alone.
package scenery

import (
	"math"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// shoreY is the city's foot and the lake's far edge, here and in the sky shader.
const shoreY = 545

// Moment is what the scenery is told about the game.
type Moment struct {
	Land    look.Landscape
	Weather string            // the name of a kind of day; none is clear
	Clock   float32           // seconds; the scenery stands still while it does
	Hour    float32           // from 0, suns high, to 1, suns set, and on to Night
	Day     int               // seeds the clouds and stars
	Ruin    [sim.Beds]float32 // of each district, from 0 to 1
	Fallen  bool              // the whole city burns
	Won     bool              // the city celebrates
	Wraps   bool              // show where the field's sides are joined
	Lean    bool              // the machine pays for every pixel that moves
	Dim     bool              // for high contrast: dark and still, with the cast in full light
	Calm    bool              // the player wants no shaking
	Steady  bool              // or no flashes

	Empty [sim.Beds]bool // the districts that hunger has emptied
	Fed   bool           // the people come out to eat
	Grace float32        // seconds for which the city is shielded

	// A town's rule.
	Ground  string // of its special beds
	Special [sim.Beds]bool
	Tide    [sim.Beds]Tide
	Wind    float32 // from -1 to 1; it blows to the right
}

// shadow is what the land is dimmed towards.
var shadow = draw.Hex(0x08061C)

// Scenery remembers what it last showed, so that towers fall and rise smoothly.
// The zero value is ready, and shows its first moment as it is.
type Scenery struct {
	now       Moment
	started   bool
	land      *landscape
	seen      draw.Rect
	light     light
	districts [sim.Beds]district
	blaze     float32           // from 0 to 1 as a fallen city catches fire
	revel     float32           // seconds since the celebration began
	feast     float32           // from 0 to 1 as the people come out, and on to feastLasts
	shield    float32           // from 0 to 1 as it goes up
	wind      float32           // trails the moment's
	blown     float32           // the wind, summed over the seconds
	water     [sim.Beds]float32 // trails the tide

	fizzles    [8]fizzle
	nextFizzle int
}

// Back draws everything behind the cast. It takes its colours from list.Uniforms,
// which must hold a whole look. The water mirrors the lights that are already in the list.
func (s *Scenery) Back(list *draw.List, now Moment) {
	s.advance(now)
	s.land, s.seen = landscapes[now.Land], list.Visible()
	s.light = lightOf(list.Uniforms, &s.now, s.blaze)
	list.Sky = draw.Sky{On: true, Day: now.Day, Hour: now.Hour, Clock: now.Clock}

	still, moving := &list.Scenery, &list.World
	s.drawShade(still)
	s.drawClouds(still)
	s.drawVeil(still) // from here to the ground, all is on the landscape's page
	s.drawRidges(still)
	s.drawCity(still)
	s.drawGround(still)
	s.drawScaffolds(still)
	s.drawDressing(still)
	s.drawLitter(still)

	mark := moving.Mark()
	s.drawMovingStoreys(moving)
	s.drawCityLife(moving)
	s.drawFeast(moving)
	if now.Dim {
		still.Rect(s.seen, shadow.Fade(0.62))
		moving.Since(mark).Light(draw.White.Mix(shadow, 0.62))
	} else {
		list.Ambient = s.light.ambient
		s.drawTravellers(moving)
		s.drawKites(moving)
		s.drawDrifts(moving)
		s.drawGusts(moving)
	}
	s.lay(still, grounds[now.Ground].back, s.light.ground)
	s.drawShield(moving)
	s.drawBoats(moving)
	s.drawRipples(moving)
	s.drawWindsocks(moving)
	s.drawFires(list)
	s.drawSkyLanterns(moving)
	s.drawGlints(moving, list.Lights)
	moving.Since(mark).Glow() // it is coloured for the hour already
	s.drawBounds(still)
	s.drawLamps(list)
}

// Front draws what is nearer than the cast, at the moment last given to Back.
func (s *Scenery) Front(list *draw.List) {
	s.lay(&list.World, grounds[s.now.Ground].front, draw.White)
	s.drawTide(&list.World)
	s.drawFizzles(&list.World)
	if !s.now.Dim {
		s.drawFireflies(&list.World)
	}
	if s.now.Lean && s.now.weather().Wind == 0 {
		s.drawFringe(&list.Scenery, 0)
	} else {
		s.drawFringe(&list.World, s.now.Clock)
	}
}

func (s *Scenery) advance(now Moment) {
	dt := now.Clock - s.now.Clock
	if !s.started {
		dt = 10 // long enough for everything to have settled
	}
	dt = max(dt, 0) // the view's clock wraps
	s.now, s.started = now, true

	for i := range s.districts {
		ruin := now.Ruin[i]
		switch {
		case now.Fallen:
			ruin = 1
		case now.Won, now.Empty[i]: // an empty district stands whole, so that it is not taken for a hurt one
			ruin = 0
		}
		s.districts[i].approach(ruin, dt)
		s.districts[i].gone = towards(s.districts[i].gone, curve.If(now.Empty[i]), dt/voyageSeconds)
		s.water[i] = towards(s.water[i], float32(now.Tide[i]), 2*dt)
	}
	for i := range s.fizzles {
		curve.Drain(&s.fizzles[i].left, dt)
	}
	s.feast = min(s.feast+dt/feastSeconds, feastLasts) * curve.If(now.Fed)
	s.shield = towards(s.shield, curve.Ramp(0, 0.4, now.Grace), 8*dt)
	s.wind = towards(s.wind, now.Wind, dt)
	s.blown = float32(math.Mod(float64(s.blown+s.wind*dt), 3600)) // so that a float32 keeps it smooth
	s.blaze = towards(s.blaze, curve.If(now.Fallen), dt/1.5)
	s.revel = (s.revel + dt) * curve.If(now.Won)
}
