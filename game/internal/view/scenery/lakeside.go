package scenery

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// lakeside is a town of spires and mills, under giant mushrooms.
var lakeside = landscape{
	music: audio.PlayMusic,
	far:   ridge{body: art.LakesideLandFar},
	mid: ridge{art.LakesideLandMid, []landmark{
		{art.LakesideLandElder, 112, 436, 1}, {art.LakesideLandBell, 14, 424, 0.8},
		{art.LakesideLandElder, 1166, 436, 0.86}, {art.LakesideLandBell, 1254, 418, 0.9},
		{art.LakesideLandElder, -140, 446, 1.25}, {art.LakesideLandElder, 1420, 452, 1.15},
	}},
	near: art.LakesideLandNear, mist: art.LakesideLandMist, quay: art.LakesideLandQuay, soil: art.LakesideLandSoil,
	districts: [sim.Beds]plan{
		{art.LakesideCityHarbourCrown, -12, -161},
		{art.LakesideCityPodsCrown, -12, -131},
		{art.LakesideCityGlasshouseCrown, 0, -108},
		{art.LakesideCityMillsCrown, -18, -127},
		{art.LakesideCitySpiresCrown, 24, -184},
		{art.LakesideCityPalaceCrown, 0, -198},
		{art.LakesideCityClockCrown, -8, -161},
		{art.LakesideCityTerracesCrown, 0, -113},
		{art.LakesideCityObservatoryCrown, -56, -89},
		{art.LakesideCityPagodaCrown, 2, -158},
	},
	beams:  []fixture{{0, -12, -129, 1}},
	rotor:  art.LifeRotor,
	rotors: []fixture{{3, -18, -108, 1}, {3, 32, -80, 0.72}},
	travellers: []traveller{
		{picture: art.LifeSaucer, count: 2, seconds: 48, y: 230, spread: 60, scale: 0.7, haze: 0.45, bob: 3},
		{picture: art.LifeAirship, count: 1, seconds: 190, y: 252, spread: 24, scale: 0.7, haze: 0.6, bob: 3},
		{picture: art.LifeSkiff, count: 5, seconds: 44, y: 420, spread: 56, scale: 0.9, haze: 0.15, bob: 3},
		{picture: art.LifeTram, count: 3, file: 23, seconds: 52, y: shoreY - 14, scale: 1, haze: 0.3},
	},
	drift:  look.Drift{Picture: look.Part(art.LifeFlake), Count: 14, VX: 9, VY: -4, Sway: 16, Size: 0.8, Colour: look.Colour{Color: draw.Hex(0xF0C8E8).Fade(0.4)}},
	sparks: draw.Hex(0xC8F898),
	fringe: [...]draw.Picture{art.LifeFern, art.LifeLeaf, art.LifeCurl, art.LifeTuft},
}
