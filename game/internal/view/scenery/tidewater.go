package scenery

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// tidewater is a town of shells and huts on stilts, before sea stacks and the open sea.
var tidewater = landscape{
	music: audio.TidewaterMusic,
	tone:  draw.Hex(0x30A0D0).Fade(0.66), deep: draw.Hex(0x142C58).Fade(0.6), clouds: -0.1,

	far: ridge{body: art.TidewaterLandFar},
	mid: ridge{art.TidewaterLandMid, []landmark{
		{art.TidewaterLandWreck, 650, 464, 0.5}, {art.TidewaterLandCoral, 1270, 462, 0.9},
		{art.TidewaterLandCoral, -120, 444, 1}, {art.TidewaterLandWreck, 1430, 444, 0.9},
	}},
	near: art.TidewaterLandNear, mist: art.TidewaterLandMist, quay: art.TidewaterLandQuay, soil: art.TidewaterLandSoil,
	districts: [sim.Beds]plan{
		{art.TidewaterCityLightCrown, -6, -162},
		{art.TidewaterCityRookeryCrown, -2, -125},
		{art.TidewaterCityNetloftsCrown, -36, -124},
		{art.TidewaterCityHulkCrown, -2, -154},
		{art.TidewaterCityWhelkCrown, 1, -181},
		{art.TidewaterCityScallopCrown, 0, -154},
		{art.TidewaterCityTideclockCrown, -4, -162},
		{art.TidewaterCityPierCrown, 0, -138},
		{art.TidewaterCityNautilusCrown, 17, -132},
		{art.TidewaterCityUrchinsCrown, 14, -148},
	},
	beams:    []fixture{{0, -6, -139, 1.1}},
	chimneys: []fixture{{8, 17, -130, 0.6}},
	pennants: []fixture{{3, -26, -116, 0.6}},
	travellers: []traveller{
		{picture: art.LifeGulls, count: 3, seconds: 64, y: 250, spread: 130, scale: 0.75, haze: 0.45, bob: 6},
		{picture: art.LifeCrab, count: 4, file: 22, seconds: 190, y: shoreY - 13, scale: 0.7, haze: 0.2, bob: 0.4},
		{picture: art.LifeJunk, count: 2, seconds: 160, y: 564, spread: 22, scale: 0.95, haze: 0.25, bob: 1.2},
		{picture: art.LifeSerpent, count: 1, seconds: 95, y: 590, spread: 10, scale: 0.9, haze: 0.3, bob: 1},
	},
	drift:  look.Drift{Picture: look.Part(art.LifeBubble), Count: 20, Top: 400, VX: 7, VY: -13, Sway: 12, Size: 1.4, Colour: look.Colour{Color: draw.Hex(0xC8F0FF).Fade(0.5)}},
	sparks: draw.Hex(0x78F0E0),
	fringe: [...]draw.Picture{art.LifeKelp, art.LifeSeaFan, art.LifeKelp, art.LifeSedge},
}
