// Package scenery draws the place where the game is played: sky, ridges, city,
// water, soil and weather behind the cast, and a fringe of leaves in front of it.
// A landscape is one file and one row of [landscapes].
//
// What stands still goes in the list's cached Scenery layer. What moves goes in
// World, is small, and is worked out from the clock alone.
package scenery

import (
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// shoreY is the city's foot and the lake's far edge, here and in the sky shader.
const shoreY = 545

// Moment is what the scenery is told about the game.
type Moment struct {
	Land    Land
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
	blaze     float32 // from 0 to 1 as a fallen city catches fire
	revel     float32 // seconds since the celebration began
}

// Back draws everything behind the cast. It takes its colours from list.Uniforms,
// which must hold a whole look. The water mirrors the lights that are already in the list.
func (s *Scenery) Back(list *draw.List, now Moment) {
	s.advance(now)
	s.land, s.seen = landscapes[now.Land], list.Visible()
	s.light = lightOf(list.Uniforms, &s.now, s.blaze)
	list.Sky = draw.Sky{On: true, Day: now.Day, Hour: now.Hour, Clock: now.Clock}

	still, moving := &list.Scenery, &list.World
	s.drawClouds(still)
	s.drawVeil(still) // from here to the ground, all is on the landscape's page
	s.drawRidges(still)
	s.drawCity(still)
	s.drawGround(still)
	s.drawScaffolds(still)
	s.drawLitter(still)

	mark := moving.Mark()
	s.drawMovingStoreys(moving)
	s.drawCityLife(moving)
	if now.Dim {
		still.Rect(s.seen, shadow.Fade(0.62))
		moving.Since(mark).Light(draw.White.Mix(shadow, 0.62))
	} else {
		list.Ambient = s.light.ambient
		s.drawTravellers(moving)
		s.drawDrifts(moving)
	}
	s.drawFires(list)
	s.drawSkyLanterns(moving)
	s.drawGlints(moving, list.Lights)
	moving.Since(mark).Glow() // it is coloured for the hour already
	s.drawBounds(still)
	s.drawLamps(list)
}

// Front draws what is nearer than the cast, at the moment last given to Back.
func (s *Scenery) Front(list *draw.List) {
	if !s.now.Dim {
		s.drawFireflies(&list.World)
	}
	if s.now.Lean && s.wind() == 0 {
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
		case now.Won:
			ruin = 0
		}
		s.districts[i].approach(ruin, dt)
	}
	s.blaze = towards(s.blaze, curve.If(now.Fallen), dt/1.5)
	s.revel = (s.revel + dt) * curve.If(now.Won)
}
