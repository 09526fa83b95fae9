package scenery

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// oasis is a city of clay and tiles among dunes and mesas.
var oasis = landscape{
	music: audio.OasisMusic,
	tone:  draw.Hex(0xD8846C).Fade(0.4), deep: draw.Hex(0x48203E).Fade(0.5), clouds: -0.25,

	far: ridge{body: art.OasisLandFar},
	mid: ridge{art.OasisLandMid, []landmark{
		{art.OasisLandRibs, 120, 446, 0.85}, {art.OasisLandRing, 1092, 462, 0.95},
		{art.OasisLandRing, -150, 462, 0.6}, {art.OasisLandRibs, 1420, 456, 0.7},
	}},
	near: art.OasisLandNear, mist: art.OasisLandMist, quay: art.OasisLandQuay, soil: art.OasisLandSoil,
	districts: [sim.Beds]plan{
		{art.OasisCityGateCrown, -34, -142},
		{art.OasisCityWindcatchersCrown, 18, -139},
		{art.OasisCityBazaarCrown, 0, -124},
		{art.OasisCityMastCrown, -12, -131},
		{art.OasisCityZigguratCrown, 0, -152},
		{art.OasisCityTempleCrown, 0, -158},
		{art.OasisCityMirrorCrown, 8, -140},
		{art.OasisCityCisternCrown, 14, -143},
		{art.OasisCityHivesCrown, 2, -150},
		{art.OasisCityOrreryCrown, 0, -139},
	},
	beams: []fixture{{6, 8, -140, 0.8}},
	travellers: []traveller{
		{picture: art.LifeBalloon, count: 4, seconds: 260, y: 250, spread: 110, scale: 0.65, haze: 0.55, bob: 5},
		{picture: art.LifeStrider, count: 4, file: 34, seconds: 150, y: shoreY - 12, scale: 0.8, haze: 0.1, bob: 0.6},
		{picture: art.LifeFelucca, count: 2, seconds: 170, y: 566, spread: 26, scale: 0.9, haze: 0.3, bob: 0.6},
	},
	drift:  look.Drift{Picture: look.Part(art.LifeDash), Count: 22, Top: 470, VX: 90, VY: 3, Sway: 12, Size: 0.7, Colour: look.Colour{Color: draw.Hex(0xF0B088).Fade(0.22)}},
	sparks: draw.Hex(0xFFC878),
	fringe: [...]draw.Picture{art.LifeCactus, art.LifeAgave, art.LifeSedge, art.LifeSedge},
}
