package scenery

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// highmoor is a town of turf, stone and canvas, by a tarn on the downs.
var highmoor = landscape{
	music: audio.HighmoorMusic,
	tone:  draw.Hex(0x50AC90).Fade(0.66), deep: draw.Hex(0x102844).Fade(0.55), clouds: 0.15,

	far: ridge{body: art.HighmoorLandFar},
	mid: ridge{art.HighmoorLandMid, []landmark{
		{art.HighmoorLandThorn, 112, 424, 0.85}, {art.HighmoorLandTor, 1030, 446, 0.8},
		{art.HighmoorLandTor, -130, 416, 1}, {art.HighmoorLandThorn, 1440, 430, 1},
	}},
	near: art.HighmoorLandNear, mist: art.HighmoorLandMist, quay: art.HighmoorLandQuay, soil: art.HighmoorLandSoil,
	districts: [sim.Beds]plan{
		{art.HighmoorCityBrochCrown, -6, -140},
		{art.HighmoorCityCroftsCrown, 4, -119},
		{art.HighmoorCityKitewrightCrown, -2, -128},
		{art.HighmoorCityMillsCrown, -18, -131},
		{art.HighmoorCityHarpCrown, -35, -167},
		{art.HighmoorCityMootCrown, 14, -186},
		{art.HighmoorCityOrganCrown, -10, -154},
		{art.HighmoorCitySkydockCrown, 24, -158},
		{art.HighmoorCityHengeCrown, -6, -137},
		{art.HighmoorCityVaneCrown, 4, -168},
	},
	rotor:    art.LifeSails,
	rotors:   []fixture{{3, -18, -106, 1.15}, {3, 38, -70, 0.7}},
	chimneys: []fixture{{1, 19, -122, 0.6}, {0, 45, -44, 0.4}},
	pennants: []fixture{{5, 14, -179, 1.1}, {7, -24, -153, 0.7}, {9, 4, -161, 0.9}, {2, -44, -102, 0.6}},
	kites: []kite{
		{art.LifeKite, fixture{1, -24, -76, 1}, 190}, {art.LifeSwallowKite, fixture{2, -2, -124, 1.05}, 170},
		{art.LifeBoxKite, fixture{4, 38, -130, 1}, 120}, {art.LifeKite, fixture{6, 16, -122, 0.9}, 160},
		{art.LifeSwallowKite, fixture{8, 20, -120, 0.9}, 140},
	},
	travellers: []traveller{
		{picture: art.LifeSheep, count: 6, file: 25, seconds: 210, y: shoreY - 12, scale: 0.8, haze: 0.2, bob: 0.7},
		{picture: art.LifeSkimmer, count: 2, seconds: 46, y: 562, spread: 14, scale: 0.85, haze: 0.3, bob: 0.8},
	},
	drift:  look.Drift{Picture: look.Part(art.LifePetal), Count: 20, Top: 330, VX: 70, VY: 10, Sway: 22, Spin: 4, Size: 1, Colour: look.Colour{Color: draw.Hex(0xD8C890).Fade(0.6)}},
	sparks: draw.Hex(0xE8B8FF),
	fringe: [...]draw.Picture{art.LifePlumes, art.LifePlumes, art.LifeGrass, art.LifeGrass},
}
