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
	prop(art.PropHammer, 50, 4, 1.1).turned(-0.6).afloat(), prop(art.PropBurst, 16, -8, 0.36),
}}

// tableaux picture the cards that only edition 1 has.
var tableaux = map[string]*tableau{
	"motherlode": {dustSky, []figure{
		prop(art.PropRays, 0, -2, 1), prop(art.SunberryFruit, 0, -2, 1.9).afloat(), prop(art.PropGlitter, 0, 4, 1.35),
		prop(art.IconStar, -54, 40, 0.8).turned(-0.3), prop(art.IconStar, 54, 40, 0.8).turned(0.3),
	}},
	"perennials": {gardenSky, []figure{
		prop(art.PropAgain, 0, -4, 1.25), prop(art.PropShoot, -2, 34, 1), prop(art.SunberryFruit, 0, -26, 1).afloat(),
	}},
	"frost": {nightSky, []figure{
		prop(art.PropIcicles, 0, -67, 1), prop(art.PropRing, 0, 2, 1.2), flying(sim.KindIceComet, 0, 4, 104),
		prop(art.BitFlake, -64, -8, 1.2).afloat(), prop(art.BitFlake, 64, -20, 1).afloat(), prop(art.BitFlake, 62, 28, 1.4).afloat(),
	}},
	"salvage": {nightSky, []figure{
		prop(art.PropPour, -52, 40, 0.8).turned(0.5), prop(art.PropPour, 0, 46, 0.8), prop(art.PropPour, 52, 40, 0.8).turned(-0.5),
		prop(art.PropBurst, 28, -26, 0.8), flying(sim.KindUFO, -2, -22, 92).turned(-0.4),
		prop(art.PropCog, -62, -38, 0.9).afloat(), prop(art.PropCog, 66, -8, 0.7).afloat(),
	}},
	"trampoline": {blastSky, []figure{
		planted(sim.KindParasol, -30, 88), prop(art.PropDots, -22, -30, 0.8).turned(0.5),
		prop(art.PropPour, 48, 32, 0.9).afloat(), prop(art.PropBurst, 46, -34, 0.9), flying(sim.KindRock, 46, -36, 42),
	}},
	"carnivores": {pestSky, []figure{
		planted(sim.KindHerbivore, -28, 120), flying(sim.KindRock, 44, -28, 62).turned(1.1),
	}},
	"deep-roots": {gardenSky, []figure{
		prop(art.PropShield, 0, 50, 1.05), prop(art.PropRoots, 0, 38, 0.72), planted(sim.KindHeartroot, 0, 100),
		prop(art.PropBurst, 52, -18, 0.5), flying(sim.KindRock, 62, -36, 42).turned(0.6),
	}},
	"lullaby": {nightSky, []figure{
		prop(art.PropMoon, -58, -38, 1), planted(sim.KindSunberry, -58, 52), planted(sim.KindDriftbell, 2, 112),
		prop(art.PropSnore, 52, -36, 1.1).afloat(),
	}},
	"compost": {pestSky, []figure{
		planted(sim.KindSunberry, -60, 52), planted(sim.KindSunberry, 60, 52), flying(sim.KindWeed, 0, -22, 84).turned(0.3),
		prop(art.PropHeap, 0, 56, 0.9), prop(art.PropLeap, 14, 22, 0.75).turned(-0.6), prop(art.PropLeap, -14, 22, 0.75).mirrored().turned(0.6),
	}},
	"tame-burrowers": {pestSky, []figure{
		planted(sim.KindWeed, 52, 70), {kind: sim.KindBurrower, x: -24, y: 26, size: 104},
		prop(art.HeartrootFruit, -16, -40, 0.8).turned(0.2).afloat(),
	}},
	"crater-beds": {blastSky, []figure{
		flying(sim.KindRock, -58, -34, 46).turned(-0.5), prop(art.PropCrater, 0, 48, 1), {kind: sim.KindSunberry, y: 4, size: 100},
		prop(art.PropGlitter, 0, -6, 1.2),
	}},
}
