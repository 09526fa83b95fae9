package scenery

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// fjord is a timber town under snow, between ice and high peaks.
var fjord = landscape{
	music: audio.FjordMusic,
	tone:  draw.Hex(0x5068B0).Fade(0.6), deep: draw.Hex(0x121E4C).Fade(0.6), clouds: -0.05,

	far: ridge{body: art.FjordLandFar},
	mid: ridge{art.FjordLandMid, []landmark{
		{art.FjordLandFir, 128, 446, 0.7}, {art.FjordLandSparTower, 1120, 440, 0.62},
		{art.FjordLandSparTower, -110, 430, 0.8}, {art.FjordLandFir, 1400, 452, 1},
	}},
	near: art.FjordLandNear, mist: art.FjordLandMist, quay: art.FjordLandQuay, soil: art.FjordLandSoil,
	districts: [sim.Beds]plan{
		{art.FjordCityWatchCrown, -8, -153},
		{art.FjordCityStiltsCrown, -2, -116},
		{art.FjordCityBathsCrown, -2, -107},
		{art.FjordCityShipyardCrown, 34, -125},
		{art.FjordCityStaveCrown, 0, -170},
		{art.FjordCityPalaceCrown, 0, -186},
		{art.FjordCityBelfryCrown, 4, -162},
		{art.FjordCityForgeCrown, -30, -125},
		{art.FjordCityCragCrown, -11, -133},
		{art.FjordCityKeepCrown, -4, -150},
	},
	beams:    []fixture{{0, -8, -116, 1}},
	chimneys: []fixture{{2, -2, -104, 0.8}, {7, -30, -124, 0.6}, {7, -10, -102, 0.5}},
	travellers: []traveller{
		{picture: art.LifeSkein, count: 2, seconds: 75, y: 240, spread: 80, scale: 0.8, haze: 0.3, bob: 3},
		{picture: art.LifeElk, count: 3, file: 40, seconds: 170, y: shoreY - 13, scale: 0.8, haze: 0.1, bob: 0.4},
		{picture: art.LifeLongboat, count: 2, seconds: 150, y: 566, spread: 24, scale: 1, haze: 0.25, bob: 0.6},
	},
	drift:  look.Drift{Picture: look.Part(art.LifeFlake), Count: 90, VX: 12, VY: 26, Sway: 14, Size: 1.6, Colour: look.Colour{Color: draw.Hex(0xE0EAFF).Fade(0.8)}},
	sparks: draw.Hex(0xA8E8FF),
	fringe: [...]draw.Picture{art.LifeBough, art.LifeBough, art.LifeSedge, art.LifeSedge},
}
