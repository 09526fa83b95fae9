package cards

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/sim"
)

// Cards that go together share a sky.
var (
	dustSky   = sky{0x3A1C68, 0xE8788A}
	gardenSky = sky{0x14305C, 0x3C9C98}
	blastSky  = sky{0x2A1040, 0xB83C68}
	nightSky  = sky{0x141858, 0x5878D8}
	pestSky   = sky{0x38184C, 0xF89868}
)

var repairs = tableau{dustSky, []figure{
	planted(sim.KindCity, -14, 112), prop(art.LifeScaffold, -58, 52, 1),
	prop(art.CardHammer, 50, 4, 1.1).turned(-0.6).afloat(), prop(art.CardBurst, 16, -8, 0.36),
}}

var tableaux = [sim.CardCount]tableau{
	sim.CardSplash: {dustSky, []figure{
		planted(sim.KindSunberry, -58, 56), planted(sim.KindSunberry, 58, 56), planted(sim.KindSunberry, 0, 76),
		prop(art.CardLeap, 2, -22, 1), prop(art.CardLeap, -2, -22, 1).mirrored(), prop(art.CardPour, 0, -20, 0.9),
	}},
	sim.CardMotherlode: {dustSky, []figure{
		prop(art.CardRays, 0, -2, 1), prop(art.SunberryFruit, 0, -2, 1.9).afloat(), prop(art.CardGlitter, 0, 4, 1.35),
		prop(art.IconStar, -54, 40, 0.8).turned(-0.3), prop(art.IconStar, 54, 40, 0.8).turned(0.3),
	}},
	sim.CardOverripe: {pestSky, []figure{
		prop(art.CardBeam, 26, -26, 1.1).turned(0.45), flying(sim.KindUFO, 36, -34, 72).turned(0.25),
		prop(art.SunberryFruit, -8, 22, 1.6).turned(-0.2).afloat(), prop(art.CardHourglass, -58, -30, 1.15).turned(-0.2),
	}},
	sim.CardPollinators: {dustSky, []figure{
		planted(sim.KindSunberry, -56, 62), planted(sim.KindDriftbell, 52, 62),
		prop(art.CardGlitter, 0, -4, 1.25), flying(sim.KindMoth, 0, -12, 82).turned(0.15),
	}},
	sim.CardPerennials: {gardenSky, []figure{
		prop(art.CardAgain, 0, -4, 1.25), prop(art.CardShoot, -2, 34, 1), prop(art.SunberryFruit, 0, -26, 1).afloat(),
	}},
	sim.CardBouquet: {gardenSky, []figure{
		prop(art.SpitterFruit, -40, -18, 1.1).turned(-0.6), prop(art.DriftbellFruit, 40, -18, 1.1).turned(0.6),
		prop(art.ParasolFruit, -20, -40, 1.1).turned(-0.3), prop(art.HeartrootFruit, 20, -40, 1.1).turned(0.3),
		prop(art.SunberryFruit, 0, -18, 1.2), prop(art.CardPosy, 0, 26, 1),
	}},
	sim.CardAftershock: {blastSky, []figure{
		prop(art.CardRing, -38, 10, 1.1), prop(art.CardRing, 10, -22, 0.95), prop(art.CardRing, 50, 14, 0.8),
		prop(art.CardBurst, -38, 10, 1.1), prop(art.CardBurst, 10, -22, 0.75).turned(1), flying(sim.KindRock, 50, 12, 58),
	}},
	sim.CardSparkfall: {blastSky, []figure{
		prop(art.CardBurst, -56, -8, 0.55), prop(art.CardBurst, -12, -26, 0.7).turned(2), planted(sim.KindSunberry, 42, 44),
		prop(art.CardPour, 42, 14, 1).afloat(), prop(art.CardBurst, 42, -34, 0.9).turned(1),
	}},
	sim.CardFrost: {nightSky, []figure{
		prop(art.CardIcicles, 0, -67, 1), prop(art.CardRing, 0, 2, 1.2), flying(sim.KindIceComet, 0, 4, 104),
		prop(art.BitFlake, -64, -8, 1.2).afloat(), prop(art.BitFlake, 64, -20, 1).afloat(), prop(art.BitFlake, 62, 28, 1.4).afloat(),
	}},
	sim.CardSalvage: {nightSky, []figure{
		prop(art.CardPour, -52, 40, 0.8).turned(0.5), prop(art.CardPour, 0, 46, 0.8), prop(art.CardPour, 52, 40, 0.8).turned(-0.5),
		prop(art.CardBurst, 28, -26, 0.8), flying(sim.KindUFO, -2, -22, 92).turned(-0.4),
		prop(art.CardCog, -62, -38, 0.9).afloat(), prop(art.CardCog, 66, -8, 0.7).afloat(),
	}},
	sim.CardGlitterSpit: {gardenSky, []figure{
		planted(sim.KindSpitter, -42, 104), prop(art.CardDots, -26, -40, 0.9).turned(0.85),
		prop(art.CardPour, 44, 34, 1.1).afloat(), prop(art.CardBurst, 44, -32, 0.9), flying(sim.KindRock, 44, -34, 42),
	}},
	sim.CardTrampoline: {blastSky, []figure{
		planted(sim.KindParasol, -30, 88), prop(art.CardDots, -22, -30, 0.8).turned(0.5),
		prop(art.CardPour, 48, 32, 0.9).afloat(), prop(art.CardBurst, 46, -34, 0.9), flying(sim.KindRock, 46, -36, 42),
	}},
	sim.CardCarnivores: {pestSky, []figure{
		planted(sim.KindHerbivore, -28, 120), flying(sim.KindRock, 44, -28, 62).turned(1.1),
	}},
	sim.CardDeepRoots: {gardenSky, []figure{
		prop(art.CardShield, 0, 50, 1.05), prop(art.CardRoots, 0, 38, 0.72), planted(sim.KindHeartroot, 0, 100),
		prop(art.CardBurst, 52, -18, 0.5), flying(sim.KindRock, 62, -36, 42).turned(0.6),
	}},
	sim.CardLullaby: {nightSky, []figure{
		prop(art.CardMoon, -58, -38, 1), planted(sim.KindSunberry, -58, 52), planted(sim.KindDriftbell, 2, 112),
		prop(art.CardSnore, 52, -36, 1.1).afloat(),
	}},
	sim.CardSprinkler: {gardenSky, []figure{
		planted(sim.KindSunberry, -60, 46), planted(sim.KindParasol, 60, 46), prop(art.CardSpray, 4, -34, 1),
		prop(art.CardSpray, -4, -34, 1).mirrored(), planted(sim.KindGardener, 0, 92),
	}},
	sim.CardCompost: {pestSky, []figure{
		planted(sim.KindSunberry, -60, 52), planted(sim.KindSunberry, 60, 52), flying(sim.KindWeed, 0, -22, 84).turned(0.3),
		prop(art.CardHeap, 0, 56, 0.9), prop(art.CardLeap, 14, 22, 0.75).turned(-0.6), prop(art.CardLeap, -14, 22, 0.75).mirrored().turned(0.6),
	}},
	sim.CardTameBurrowers: {pestSky, []figure{
		planted(sim.KindWeed, 52, 70), {kind: sim.KindBurrower, x: -24, y: 26, size: 104},
		prop(art.HeartrootFruit, -16, -40, 0.8).turned(0.2).afloat(),
	}},
	sim.CardCraterBeds: {blastSky, []figure{
		flying(sim.KindRock, -58, -34, 46).turned(-0.5), prop(art.CardCrater, 0, 48, 1), {kind: sim.KindSunberry, y: 4, size: 100},
		prop(art.CardGlitter, 0, -6, 1.2),
	}},
	sim.CardSecondDawn: {dustSky, []figure{
		prop(art.CardSunrise, 0, 24, 1.08), planted(sim.KindCity, 0, 96),
	}},
}
